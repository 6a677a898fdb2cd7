#pragma once

#include "gui/widgets/toolkit.hpp"
#include "model/view.hpp"

namespace parlor::gui {

/// A still picture of a board, which is fetched and painted in the background.
class BoardPicture final : public wxWindow {
 public:
  /// It blocks, and gives a dressed view.
  using Source = std::function<View(const Progress&)>;

  BoardPicture(wxWindow* parent, wxSize size, Path painter, Background& background);

  /// If `source` fails, the picture is blank.
  void show(Source source);
  bool hasPicture() const { return picture_ != nullptr; }

  bool AcceptsFocus() const override { return false; }

 private:
  Path painter_;
  Image picture_;
  Task painting_;
};

}  // namespace parlor::gui
