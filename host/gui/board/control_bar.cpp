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

ControlBar::ControlBar(wxWindow* parent, Artist& artist, Hooks hooks)
    : wxPanel(parent), artist_(artist), hooks_(std::move(hooks)) {
  SetSizer(new wxBoxSizer(wxVERTICAL));
  paintWith(*this, [this](Canvas& canvas, const Rect& /*box*/) { paintHint(canvas); });
  Hide();
}

// The widgets stay for as long as their labels do, so that the keyboard's focus is not lost at each move.
void ControlBar::show(const Controls& controls) {
  const Controls before = std::exchange(shown_, controls);
  if (before.tools != shown_.tools ||
      !std::ranges::equal(before.buttons, shown_.buttons, {}, &Button::label, &Button::label))
    rebuild();
  if (before.hinted != shown_.hinted) Refresh();
  showTool();
  for (std::size_t index = 0; index < shown_.buttons.size(); ++index) {
    wxButton& button = *pushButtons_[index];
    const std::string& refusal = shown_.buttons[index].refusal;
    desktop::suggest(button, index == 0 && suggestsFirst(shown_.buttons));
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
  for (const Choice& choice : shown_.tools) {
    auto* toggle =
        choice.look.empty()
            ? new wxToggleButton(this, wxID_ANY, toLabel(choice.label), wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT)
            : new wxBitmapToggleButton(this, wxID_ANY, artist_.bitmapOf(choice.look, pictureSide, *this),
                                       wxDefaultPosition, {pictureSide + 14, 44}, wxBU_EXACTFIT);
    desktop::setAccessibleName(*toggle, choice.label);
    toggle->Bind(wxEVT_TOGGLEBUTTON, [this, label = choice.label](wxCommandEvent& /*event*/) {
      showTool();  // The toggle has changed itself, but only the desk says which tool is in hand.
      CallAfter([this, label] { hooks_.chosen(label); });
    });
    toggles_.push_back(toggle);
  }
  for (std::size_t index = 0; index < shown_.buttons.size(); ++index) {
    const std::string& label = shown_.buttons[index].label;
    wxButton* button =
        makeButton(this, label, [this, label] { hooks_.pressed(label, std::exchange(isDoubleClicking_, false)); });
    button->Bind(wxEVT_LEFT_DCLICK, [this](wxMouseEvent& event) {
      isDoubleClicking_ = true;
      event.Skip();
    });
    button->SetMinSize(
        {std::max(button->GetTextExtent(button->GetLabel()).x + 36, index == 0 ? 96 : 64), buttonHeight});
    pushButtons_.push_back(button);
  }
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

void ControlBar::showTool() {
  for (std::size_t index = 0; index < toggles_.size(); ++index)
    toggles_[index]->SetValue(shown_.tools[index].label == shown_.tool);
}

void ControlBar::paintHint(Canvas& canvas) const {
  const auto hinted = std::ranges::find(shown_.buttons, shown_.hinted, &Button::label);
  if (hinted == shown_.buttons.end()) return;
  const wxRect box = pushButtons_[static_cast<std::size_t>(hinted - shown_.buttons.begin())]->GetRect().Inflate(border);
  canvas.box({1.0 * box.x, 1.0 * box.y, 1.0 * box.width, 1.0 * box.height}, 8).fill(Theme::win);
}

void ControlBar::refreshPictures() {
  for (std::size_t index = 0; index < toggles_.size(); ++index)
    if (!shown_.tools[index].look.empty())
      toggles_[index]->SetBitmap(artist_.bitmapOf(shown_.tools[index].look, pictureSide, *this));
}

bool ControlBar::focusFirstButton() {
  if (!pushButtons_.empty()) pushButtons_.front()->SetFocus();
  return !pushButtons_.empty();
}

}  // namespace parlor::gui
