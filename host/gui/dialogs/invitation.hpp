#pragma once

#include "gui/widgets/qr_code.hpp"

namespace parlor::gui {

/// A table's link, as text and as a QR code. While it is in sight it follows this computer's addresses, and if there
/// are several it offers them all.
class Invitation final : public wxPanel {
 public:
  /// It gives at least one, with the likeliest first.
  using Links = std::function<std::vector<std::string>()>;

  Invitation(wxWindow* parent, Links links);

  /// After this it asks for links no more.
  void stopWatching() { watch_.Stop(); }

 private:
  void showLinks();
  void showChosen();

  Links fetchLinks_;
  std::vector<std::string> links_;
  QrCode* code_;
  wxChoice* addresses_;
  wxTextCtrl* link_;
  wxTimer watch_;
};

}  // namespace parlor::gui
