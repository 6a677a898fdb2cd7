#include "gui/control_bar.hpp"

#include "gui/desktop.hpp"

namespace parlor::gui {
namespace {

constexpr int pictureSide = 36;

}  // namespace

ControlBar::ControlBar(wxWindow* parent, Artist& artist, std::function<void(const Button&)> pressed,
                       std::function<void()> chosen)
    : wxPanel(parent), artist_(artist), pressed_(std::move(pressed)), chosen_(std::move(chosen)) {
  SetSizer(new wxBoxSizer(wxHORIZONTAL));
  Hide();
}

// The widgets stay for as long as their labels do, so that the keyboard's focus is not lost at each move.
void ControlBar::show(const View& view) {
  const bool same =
      view.choices == choices_ && std::ranges::equal(view.buttons, buttons_, {}, &Button::label, &Button::label);
  choices_ = view.choices;
  buttons_ = view.buttons;
  if (!same) rebuild();
}

void ControlBar::rebuild() {
  GetSizer()->Clear(true);
  toggles_.clear();
  firstButton_ = nullptr;
  const wxSizerFlags spaced = wxSizerFlags().CentreVertical().Border(wxLEFT | wxRIGHT, 3);
  for (const Choice& choice : choices_) {
    auto* toggle =
        choice.look.empty()
            ? new wxToggleButton(this, wxID_ANY, toLabel(choice.label), wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT)
            : new wxBitmapToggleButton(this, wxID_ANY, artist_.bitmapOf(choice.look, pictureSide, *this));
    desktop::setAccessibleName(*toggle, choice.label);
    toggle->Bind(wxEVT_TOGGLEBUTTON, [this, index = toggles_.size()](wxCommandEvent& /*event*/) { choose(index); });
    GetSizer()->Add(toggles_.emplace_back(toggle), spaced);
  }
  if (!choices_.empty() && !buttons_.empty()) GetSizer()->AddSpacer(20);
  for (std::size_t index = 0; index < buttons_.size(); ++index) {
    wxButton* button = makeButton(this, buttons_[index].label, [this, index] { press(index); });
    if (index == 0) desktop::suggest(*(firstButton_ = button));
    button->SetMinSize({std::max(button->GetBestSize().x, index == 0 ? 110 : 0), 42});
    GetSizer()->Add(button, spaced);
  }
  const auto kept = std::ranges::find(choices_, choice_, &Choice::label);
  if (!choose(kept == choices_.end() ? 0 : static_cast<std::size_t>(kept - choices_.begin()))) choice_.clear();
  Show(!choices_.empty() || !buttons_.empty());
  InvalidateBestSize();
  GetParent()->Layout();
  Layout();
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
  if (firstButton_ != nullptr) firstButton_->SetFocus();
  return firstButton_ != nullptr;
}

}  // namespace parlor::gui
