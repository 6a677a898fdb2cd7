#include "gui/board/control_bar.hpp"

#include "gui/widgets/desktop.hpp"
#include "present/dressed_view.hpp"

namespace parlor::gui {
namespace {

constexpr int pictureSide = 34;
constexpr int buttonHeight = 42;
constexpr int border = 3;
constexpr int gapBeforeButtons = 14;

int widthOf(const wxWindow* control) { return control->GetEffectiveMinSize().x + 2 * border; }

}  // namespace

ControlBar::ControlBar(wxWindow* parent, Artist& artist, std::function<void(const Button&)> pressed,
                       std::function<void()> chosen)
    : wxPanel(parent), artist_(artist), pressed_(std::move(pressed)), chosen_(std::move(chosen)) {
  SetSizer(new wxBoxSizer(wxVERTICAL));
  paintWith(*this, [this](Canvas& canvas, const Rect& /*box*/) { paintHint(canvas); });
  Hide();
}

// The widgets stay for as long as their labels do, so that the keyboard's focus is not lost at each move.
void ControlBar::show(const View& view) {
  const bool same =
      view.choices == choices_ && std::ranges::equal(view.buttons, buttons_, {}, &Button::label, &Button::label);
  choices_ = view.choices;
  buttons_ = view.buttons;
  if (!same) rebuild();
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    wxButton& button = *pushButtons_[index];
    const std::string& refusal = buttons_[index].refusal;
    desktop::suggest(button, index == 0 && suggestsFirst(buttons_));
    desktop::dim(button, !refusal.empty());
    desktop::setAccessibleDescription(button, refusal);
    if (toWx(refusal) != button.GetToolTipText()) button.SetToolTip(toWx(refusal));
  }
}

void ControlBar::giveUpRoom() {
  if (isEmpty() && Hide()) GetParent()->Layout();
}

void ControlBar::rebuild() {
  GetSizer()->Clear();
  DestroyChildren();
  toggles_.clear();
  pushButtons_.clear();
  for (const Choice& choice : choices_) {
    auto* toggle =
        choice.look.empty()
            ? new wxToggleButton(this, wxID_ANY, toLabel(choice.label), wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT)
            : new wxBitmapToggleButton(this, wxID_ANY, artist_.bitmapOf(choice.look, pictureSide, *this),
                                       wxDefaultPosition, {pictureSide + 14, 44}, wxBU_EXACTFIT);
    desktop::setAccessibleName(*toggle, choice.label);
    toggle->Bind(wxEVT_TOGGLEBUTTON, [this, index = toggles_.size()](wxCommandEvent& /*event*/) { choose(index); });
    toggles_.push_back(toggle);
  }
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    wxButton* button = makeButton(this, buttons_[index].label, [this, index] { press(index); });
    button->SetMinSize(
        {std::max(button->GetTextExtent(button->GetLabel()).x + 36, index == 0 ? 96 : 64), buttonHeight});
    pushButtons_.push_back(button);
  }
  const auto kept = std::ranges::find(choices_, choice_, &Choice::label);
  if (!choose(kept == choices_.end() ? 0 : static_cast<std::size_t>(kept - choices_.begin()))) choice_.clear();
  if (!isEmpty()) Show();
  GetParent()->Layout();
  Layout();
}

void ControlBar::wrapTo(int width) {
  GetSizer()->Clear();
  if (isEmpty()) GetSizer()->AddSpacer(buttonHeight + 2 * border);
  wxSizer* row = nullptr;
  int room = 0;
  const auto add = [&](wxWindow* control) {
    if (widthOf(control) > room) {
      GetSizer()->Add(row = new wxBoxSizer(wxHORIZONTAL), wxSizerFlags().CentreHorizontal());
      room = width;
    }
    row->Add(control, wxSizerFlags().CentreVertical().Border(wxALL, border));
    room -= widthOf(control);
  };
  std::ranges::for_each(toggles_, add);
  // The buttons share the choices' row only if all of them fit in it.
  int needed = gapBeforeButtons;
  for (const wxButton* button : pushButtons_) needed += widthOf(button);
  if (needed > room)
    room = 0;
  else if (row != nullptr && !pushButtons_.empty())
    row->AddSpacer(gapBeforeButtons);
  std::ranges::for_each(pushButtons_, add);
  InvalidateBestSize();
}

void ControlBar::markHint(const std::string& label) {
  if (std::exchange(hinted_, label) != label) Refresh();
}

void ControlBar::paintHint(Canvas& canvas) const {
  const auto hinted = std::ranges::find(buttons_, hinted_, &Button::label);
  if (hinted == buttons_.end()) return;
  const wxRect box = pushButtons_[static_cast<std::size_t>(hinted - buttons_.begin())]->GetRect().Inflate(border);
  canvas.box({1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height}, 8).fill(Theme::win);
}

void ControlBar::refreshPictures() {
  for (std::size_t index = 0; index < toggles_.size(); ++index)
    if (!choices_[index].look.empty())
      toggles_[index]->SetBitmap(artist_.bitmapOf(choices_[index].look, pictureSide, *this));
}

bool ControlBar::choose(std::size_t index) {
  if (index >= choices_.size()) return false;
  for (wxToggleButton* toggle : toggles_) toggle->SetValue(toggle == toggles_[index]);
  if (std::exchange(choice_, choices_[index].label) != choice_) chosen_();
  return true;
}

bool ControlBar::press(std::size_t index) {
  if (index >= buttons_.size()) return false;
  pressed_(Button(buttons_[index]));
  return true;
}

bool ControlBar::focusFirstButton() {
  if (!pushButtons_.empty()) pushButtons_.front()->SetFocus();
  return !pushButtons_.empty();
}

}  // namespace parlor::gui
