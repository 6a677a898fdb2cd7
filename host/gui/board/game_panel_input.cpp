// How GamePanel turns clicks and keys into moves.
#include "gui/board/control_bar.hpp"
#include "gui/board/game_panel.hpp"
#include "gui/widgets/desktop.hpp"

namespace parlor::gui {

MoveComposer GamePanel::composer() const { return {shown_.view, shown_.legalMoves, controls_->choice()}; }

HumanPlayer* GamePanel::humanToMove() const {
  return match_ == nullptr ? nullptr : dynamic_cast<HumanPlayer*>(match_->awaited());
}

bool GamePanel::isHumansTurnOrSayWhyNot() {
  if (humanToMove() == nullptr) tell(shown_.result.empty() ? tr("It is not your turn") : tr("The game is over"));
  return humanToMove() != nullptr;
}

// Input that comes while a move is on its way waits for it, so that quick clicks are not lost.
void GamePanel::whenIdle(std::function<void()> input) {
  constexpr std::size_t mostWaiting = 8;
  if (match_ == nullptr) return;
  if (waitingInput_.size() < mostWaiting) waitingInput_.push_back(std::move(input));
  takeWaitingInput();
}

void GamePanel::takeWaitingInput() {
  while (!waitingInput_.empty() && !match_->isBusy()) {
    const std::function<void()> input = std::move(waitingInput_.front());
    waitingInput_.pop_front();
    input();
  }
}

void GamePanel::act(const Composed& composed) {
  news_.clear();
  grid_->overlays().preview.reset();
  preview_.cancel();
  std::visit(Overloaded{[this](const CompleteMove& move) {
                          selection_.clear();
                          humanToMove()->play(move.name);
                        },
                        [this](const PartialMove& partial) {
                          selection_ = partial.selection;
                          tell(selection_.empty() ? ""
                                                  : tr("Picked {}: it can go to {}", selection_.back(),
                                                       listOf(composer().targets(selection_), 8)));
                          showMarks();
                        },
                        [this](const Refusal& refusal) { tell(refusal.reason); }},
             composed);
}

void GamePanel::cellClicked(const std::string& cell, Click click) {
  whenIdle([this, cell, click, choice = controls_->choice()] {
    if (isHumansTurnOrSayWhyNot())
      act(MoveComposer(shown_.view, shown_.legalMoves, choice).click(selection_, cell, click));
  });
}

// By its label, since the button may mean something else by the time that its press is taken.
void GamePanel::buttonPressed(const Button& pressed) {
  whenIdle([this, label = pressed.label, move = pressed.move] {
    const std::vector<Button>& buttons = shown_.view.buttons;
    auto button = std::ranges::find_if(buttons, [&](const Button& b) { return b.label == label && b.move == move; });
    if (button == buttons.end()) button = std::ranges::find(buttons, label, &Button::label);
    if (button == buttons.end()) return;
    if (button->startsNextGame && button->refusal.empty()) return hooks_.playAgain(button->move);
    if (isHumansTurnOrSayWhyNot()) act(composer().press(*button));
  });
}

void GamePanel::requestHint() {
  whenIdle([this] {
    news_.clear();
    if (adviser_ && (match_->isPaused() || isHumansTurnOrSayWhyNot())) adviser_->requestHint();
  });
}

void GamePanel::cellPointedAt(const std::string& cell) {
  preview_.cancel();
  grid_->overlays().preview.reset();
  if (!grid_->shownOverlays().focus.empty()) showStatus();
  const Composed click = humanToMove() == nullptr || cell.empty() ? Refusal{} : composer().click(selection_, cell);
  grid_->SetCursor(std::holds_alternative<Refusal>(click) ? wxNullCursor : wxCursor(wxCURSOR_HAND));
  const auto* move = std::get_if<CompleteMove>(&click);
  if (move == nullptr) return;
  preview_.start([rules = match_->rules(), position = match_->state().position(),
                  name = move->name](const Progress& progress) { return rules.preview(position, name, progress); },
                 [this](View view) {
                   grid_->overlays().preview = dressed(std::move(view), match_->game(), match_->state().setup.seating);
                 },
                 [](const Error& /*error*/) { /* It is reported if the move is really made. */ });
}

void GamePanel::selectionCancelled() {
  if (humanToMove() == nullptr) return;
  if (!selection_.empty()) act(PartialMove{});
  cellPointedAt(grid_->shownOverlays().hover);
}

void GamePanel::onKey(wxKeyEvent& event) {
  const bool enter = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
  if (enter && event.GetModifiers() == wxMOD_CONTROL && controls_->press(0)) return;
  const std::optional<int> digit = desktop::digitOf(event);
  if (digit && controls_->choose(static_cast<std::size_t>(*digit - 1)))
    return speak(tr("{} selected", controls_->choice()));
  event.Skip();
}

}  // namespace parlor::gui
