#include "guests/receipts.hpp"

#include <algorithm>

namespace parlor::guests {

Receipts::Receipt& Receipts::of(const std::string& page) {
  constexpr std::size_t mostPages = 512;
  const auto known = std::ranges::find(receipts_, page, &Receipt::page);
  if (known == receipts_.end())
    receipts_.push_front({page});
  else
    receipts_.splice(receipts_.begin(), receipts_, known);
  if (receipts_.size() > mostPages) receipts_.pop_back();
  return receipts_.front();
}

}  // namespace parlor::guests
