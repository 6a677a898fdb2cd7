#pragma once

#include <cstdint>
#include <list>
#include <string>

namespace parlor::guests {

/// Remembers how far each page has got, across its connections. A page numbers its inputs and sends again those that
/// were not acknowledged, so this is what makes each count once.
class Receipts {
 public:
  struct Receipt {
    std::string page;
    std::uint64_t lastInput = 0;
    std::string token{};  ///< The connection may have been cut before the page heard of it.
  };

  /// It makes one for a page that has none. The pages that were heard from longest ago are forgotten.
  Receipt& of(const std::string& page);

 private:
  std::list<Receipt> receipts_;
};

}  // namespace parlor::guests
