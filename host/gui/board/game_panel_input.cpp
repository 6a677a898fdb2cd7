// How GamePanel turns clicks and keys into moves.
#include "gui/board/control_bar.hpp"
#include "gui/board/game_panel.hpp"
#include "gui/board/move_list.hpp"
#include "gui/board/review_panel.hpp"
#include "gui/widgets/desktop.hpp"

namespace parlor::gui {
namespace {

/// `view` with the top piece of the first cell of `way` standing in the last.
View withPieceLed(View view, const Selection& way) {
  const auto piece = std::ranges::find(view.pieces.rbegin(), view.pieces.rend(), way.front(), &Piece::cell);
  if (piece == view.pieces.rend()) return view;
  const Point goal = cellNamed(view, way.back())->bounds.centre();
  piece->place = {goal.x - piece->place.width / 2, goal.y - piece->place.height / 2, piece->place.width,
                  piece->place.height};
  piece->cell = way.back();
  return view;
}

/// The name that a game gives to this key, if it may use it.
std::string nameOfKey(const wxKeyEvent& event) {
  static const std::map<int, std::string> named{{WXK_LEFT, "left"},   {WXK_NUMPAD_LEFT, "left"},
                                                {WXK_RIGHT, "right"}, {WXK_NUMPAD_RIGHT, "right"},
                                                {WXK_UP, "up"},       {WXK_NUMPAD_UP, "up"},
                                                {WXK_DOWN, "down"},   {WXK_NUMPAD_DOWN, "down"},
                                                {WXK_SPACE, "space"}, {'0', "0"},
                                                {WXK_NUMPAD0, "0"}};
  const int key = event.GetKeyCode();
  if (const std::optional<int> digit = desktop::digitOf(event)) return std::to_string(*digit);
  if (event.HasAnyModifiers()) return {};
  if (key >= 'A' && key <= 'Z') return {static_cast<char>(key - 'A' + 'a')};
  return named.contains(key) ? named.at(key) : "";
}

}  // namespace

MoveComposer GamePanel::composer() const { return {shown_.view, shown_.legalMoves, controls_->choice()}; }

HumanPlayer* GamePanel::humanToMove() const {
  GamePlayer* awaited = match_ == nullptr || awaitedAtScreen() ? nullptr : match_->awaited();
  return awaited != nullptr && awaited->isLocalHuman() ? dynamic_cast<HumanPlayer*>(awaited) : nullptr;
}

bool GamePanel::isHumansTurnOrSayWhyNot() {
  if (humanToMove() == nullptr)
    refuse(awaitedAtScreen() ? "" : shown_.result.empty() ? tr("It is not your turn") : tr("The game is over"));
  return humanToMove() != nullptr;
}

void GamePanel::takeScreen() {
  const std::optional<Player> next = match_ == nullptr ? std::nullopt : awaitedAtScreen();
  if (!next) return;
  screen_.handTo(*next);
  showPosition(Animator::Transition::jump);
  news_ = shown_.news;
  showWait();
  speak(sentences({news_, shown_.status}));
  setAnalysing(analysing_);
  focusPlay();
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
  grid_->messages().showRefusal({});
  grid_->overlays().preview.reset();
  preview_.cancel();
  setQuestion({});
  std::visit(Overloaded{[this](const CompleteMove& move) { humanToMove()->play(move.name, move.sequel); },
                        [this](const PartialMove& partial) { select(partial.selection); },
                        [this](const Question& question) { setQuestion(question); },
                        [this](const Refusal& refusal) { refuse(refusal.reason); }},
             composed);
}

void GamePanel::select(Selection selection) {
  const MoveComposer moves = composer();
  const bool wasLed = selection_.size() > 1 && moves.isOnPath(selection_);
  selection_ = std::move(selection);
  if (const bool isLed = selection_.size() > 1 && moves.isOnPath(selection_); isLed || wasLed) {
    grid_->show(isLed ? withPieceLed(shown_.view, selection_) : shown_.view,
                animated_ ? Animator::Transition::compare : Animator::Transition::jump);
    grid_->overlays().lastMove = shown_.lastMoveCells;
  }
  controls_->show({.buttons = moves.buttons(selection_), .choices = shown_.view.choices});
  if (selection_.empty())
    tell({});
  else if (moves.isPickable(selection_[0]))
    tell(tr("Picked {}", listOf(selection_)));
  else
    tell(tr("Picked {}: it can go to {}", selection_.back(), listOf(moves.targets(selection_), 8)));
  showMarks();
}

void GamePanel::setQuestion(Question question) {
  if (question.answers.empty() && answers_.empty()) return;
  answers_ = std::move(question.answers);
  controls_->show(answers_.empty() ? shown_.view : View{.buttons = answers_});
  if (answers_.empty()) return focusPlay();
  controls_->focusFirstButton();
  refuse(question.text);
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
    const std::vector<Button>& buttons = answers_.empty() ? shown_.view.buttons : answers_;
    auto button = std::ranges::find_if(buttons, [&](const Button& b) { return b.label == label && b.move == move; });
    if (button == buttons.end()) button = std::ranges::find(buttons, label, &Button::label);
    if (button == buttons.end()) return;
    if (button->startsNextGame && button->refusal.empty()) return hooks_.playAgain(button->move);
    if (isHumansTurnOrSayWhyNot()) act(composer().press(*button, selection_));
  });
}

bool GamePanel::keyTyped(const std::string& key) {
  if (match_ == nullptr || !composer().type(key, selection_)) return false;
  whenIdle([this, key] {
    const std::optional<Composed> composed = composer().type(key, selection_);
    if (composed && isHumansTurnOrSayWhyNot()) act(*composed);
  });
  return true;
}

void GamePanel::requestHint() {
  whenIdle([this] {
    if (adviser_ && (match_->isPaused() || isHumansTurnOrSayWhyNot())) adviser_->requestHint();
  });
}

void GamePanel::cellPointedAt(const std::string& cell) {
  preview_.cancel();
  grid_->overlays().preview.reset();
  if (answers_.empty() && !cell.empty()) grid_->messages().showRefusal({});
  if (adviser_) showRatings(composer());
  const Composed click = humanToMove() == nullptr || cell.empty() ? Refusal{} : composer().click(selection_, cell);
  grid_->SetCursor(std::holds_alternative<Refusal>(click) ? wxNullCursor : wxCursor(wxCURSOR_HAND));
  const auto* move = std::get_if<CompleteMove>(&click);
  // A preview shows pieces, so it has nothing to say about a score sheet.
  if (move == nullptr || (match_->game().hasSecrets && !move->mayBePreviewed) ||
      isInTable(*cellNamed(shown_.view, cell)))
    return;
  preview_.start([rules = match_->rules(), position = match_->state().position(),
                  name = move->name](const Progress& progress) { return rules.preview(position, name, progress); },
                 [this](View view) {
                   grid_->overlays().preview = std::make_shared<const View>(dressed(
                       std::move(view), match_->game(), match_->state().setup.seating, flipped_, viewer().seat));
                 },
                 [](const Error& /*error*/) { /* It is reported if the move is really made. */ });
}

void GamePanel::selectionCancelled() {
  if (humanToMove() == nullptr) return;
  if (!selection_.empty() || !answers_.empty()) act(PartialMove{});
  cellPointedAt(grid_->shownOverlays().hover);
}

void GamePanel::onKey(wxKeyEvent& event) {
  const bool enter = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
  if (enter && event.GetModifiers() == wxMOD_CONTROL && controls_->press(0)) return;
  if (event.GetKeyCode() == WXK_ESCAPE && !answers_.empty()) return selectionCancelled();
  const bool isBesideBoard = (moves_ != nullptr && moves_->IsDescendant(FindFocus())) ||
                             (review_ != nullptr && review_->IsDescendant(FindFocus()));
  if (event.GetKeyCode() == WXK_ESCAPE && review_ != nullptr && selection_.empty())
    return CallAfter([this] { closeReview(); });
  if (!isBesideBoard && keyTyped(nameOfKey(event))) return;
  const std::optional<int> digit = desktop::digitOf(event);
  const Choice* byKey = isBesideBoard ? nullptr : composer().choiceFor(nameOfKey(event));
  if (byKey != nullptr ? controls_->choose(static_cast<std::size_t>(byKey - shown_.view.choices.data()))
                       : digit && controls_->choose(static_cast<std::size_t>(*digit - 1)))
    return speak(tr("{} selected", controls_->choice()));
  event.Skip();
}

}  // namespace parlor::gui
