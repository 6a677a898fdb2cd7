#include "gui/game_panel.hpp"

#include "core/presentation.hpp"
#include "gui/advice_marks.hpp"
#include "gui/control_bar.hpp"
#include "gui/desktop.hpp"
#include "gui/info_strip.hpp"
#include "gui/side_notes.hpp"

namespace parlor::gui {
namespace {

using Transition = Animator::Transition;

/// Joins whichever of `parts` there are into sentences.
std::string sentences(std::initializer_list<std::string> parts) {
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty() && !part.empty()) text += text.ends_with('.') || text.ends_with("…") ? " " : ". ";
    text += part;
  }
  return text;
}

}  // namespace

GamePanel::GamePanel(wxWindow* parent, const Path& painter, int threads, Hooks hooks)
    : wxPanel(parent),
      hooks_(std::move(hooks)),
      threads_(threads),
      artist_(
          painter,
          [this] {
            controls_->refreshPictures();
            Refresh();
          },
          [this](const std::string& problem) {
            if (match_ != nullptr) hooks_.problem(tr("A picture in {} {}", match_->game().name, problem));
          }),
      strip_(new InfoStrip(this, artist_)),
      grid_(new GameGrid(this, artist_, *this)),
      controls_(new ControlBar(
          this, artist_, [this](const Button& button) { buttonPressed(button); }, [this] { selectionCancelled(); })),
      notes_(new SideNotes(this)) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(strip_, wxSizerFlags().Expand().Border(wxTOP, 12));
  column->Add(grid_, wxSizerFlags(1).Expand());
  column->Add(controls_, wxSizerFlags().CentreHorizontal().Border(wxBOTTOM, 9));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(column, wxSizerFlags(1).Expand());
  row->Add(notes_, wxSizerFlags().Expand());
  SetSizer(row);
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { onKey(event); });
}

// The children use this panel's members, so they go first.
GamePanel::~GamePanel() {
  adviser_.reset();
  if (match_ != nullptr) match_->removeObserver(*this);
  match_ = nullptr;
  DestroyChildren();
}

// In a narrow window the notes give way to the board, and the controls wrap.
bool GamePanel::Layout() {
  constexpr int leastBoardWidth = 440;
  const int width = GetClientSize().x;
  const int besideNotes = width - notes_->GetMinWidth();
  notes_->Show(!notes_->isEmpty() && besideNotes >= leastBoardWidth);
  controls_->wrapTo(notes_->IsShown() ? besideNotes : width);
  return wxPanel::Layout();
}

void GamePanel::setMatch(Match* match) {
  const bool sameGame = match_ != nullptr && match != nullptr && match_->game().id == match->game().id;
  const bool sameBoard = sameGame && grid_->view().bounds == match->snapshot().view.bounds;
  if (match != nullptr && !sameGame) artist_.startAfresh();
  preview_.cancel();
  adviser_.reset();
  if (match_ != nullptr) match_->removeObserver(*this);
  match_ = match;
  news_.clear();
  if (match_ == nullptr) return grid_->show({}, Transition::jump);
  match_->addObserver(*this);
  adviser_.emplace(*match_, threads_, guiDispatcher(), [this] { turnChanged(); });
  showPosition(sameBoard ? Transition::compare : Transition::jump);
  if (!sameGame) controls_->refreshPictures();
  adviser_->setAnalysing(analysing_);
}

void GamePanel::setAnalysing(bool analysing) {
  analysing_ = analysing;
  if (adviser_) adviser_->setAnalysing(analysing);
}

void GamePanel::requestHint() {
  news_.clear();
  if (adviser_ && (match_->isPaused() || humanToMoveOrSayWhyNot() != nullptr)) adviser_->requestHint();
}

void GamePanel::focusPlay() {
  const bool playsOnCells =
      std::ranges::any_of(grid_->view().inputs, [](const Input& input) { return input.refusal.empty(); });
  if (playsOnCells || !controls_->focusFirstButton()) grid_->SetFocus();
}

void GamePanel::positionChanged(Change change) {
  news_ = change == Change::moved ? match_->news() : std::string();
  showPosition(change == Change::wentBack ? Transition::compare : Transition::move);
}

void GamePanel::showPosition(Transition transition) {
  const Snapshot& snapshot = match_->snapshot();
  const View& view = snapshot.view;
  preview_.cancel();
  grid_->show(view, animated_ && desktop::wantsAnimations() ? transition : Transition::jump);
  grid_->overlays().lastMove = snapshot.lastMoveCells;
  grid_->showResult(snapshot.result
                        ? oneLine(resultText(*snapshot.result, seatsOf(match_->game(), match_->record().setup.swapped)))
                        : "",
                    std::ranges::none_of(view.buttons, &Button::startsNextGame));
  const bool hadFocus = controls_->IsDescendant(FindFocus());
  controls_->show(view);
  notes_->show(view);
  if (hadFocus && !controls_->IsDescendant(FindFocus())) focusPlay();
}

void GamePanel::turnChanged() {
  strip_->show(*match_);
  showMarks();
  showStatus();
}

void GamePanel::moveRefused(const std::string& reason) {
  news_ = reason;
  showStatus();
}

void GamePanel::showStatus() {
  if (match_ == nullptr || !adviser_) return;
  const ViewCell* focused = cellNamed(grid_->view(), grid_->shownOverlays().focus);
  const std::string wait = match_->isBusy()     ? tr("Waiting for {}…", match_->game().name)
                           : match_->isPaused() ? tr("Paused: Move > Play On continues from here")
                                                : std::string();
  // Without a mouse there are no tooltips, so the focused cell's is shown here.
  hooks_.status(
      sentences({news_, match_->status(), wait, adviser_->remark(), focused == nullptr ? "" : focused->tooltip}));
}

void GamePanel::showMarks() {
  if (!adviser_) return;
  const HumanPlayer* mover = humanToMove();
  const Snapshot& snapshot = match_->snapshot();
  Overlays& overlays = grid_->overlays();
  overlays.selection = mover == nullptr ? std::vector<std::string>() : mover->selection();
  overlays.targets = mover == nullptr ? std::vector<std::string>() : mover->targets(controls_->choice());
  const std::optional<Advice>& hint = adviser_->hint();
  overlays.hint = hint ? cellsOfMove(snapshot, hint->move) : std::vector<std::string>();
  const Button* hinted = hint ? snapshot.buttonFor(hint->move) : nullptr;
  controls_->markHint(hinted == nullptr ? "" : hinted->label);

  const std::optional<Advice>& analysis = adviser_->analysis();
  AnalysisMarks marks = analysis ? marksOf(*analysis, snapshot, overlays.selection) : AnalysisMarks();
  overlays.ratings = std::move(marks.ratings);
  for (const std::string& cell : overlays.selection) marks.remarks[cell] = tr("selected");
  for (const std::string& cell : overlays.targets)
    marks.remarks[cell] = sentences({tr("can move here"), marks.remarks[cell]});
  grid_->annotate(marks.remarks);
}

HumanPlayer* GamePanel::humanToMove() const {
  return match_ == nullptr ? nullptr : dynamic_cast<HumanPlayer*>(match_->awaited());
}

HumanPlayer* GamePanel::humanToMoveOrSayWhyNot() {
  if (match_ != nullptr && humanToMove() == nullptr)
    moveRefused(match_->snapshot().result ? tr("The game is over") : tr("It is not your turn"));
  return humanToMove();
}

void GamePanel::cellClicked(const std::string& cell, Click click) {
  HumanPlayer* mover = humanToMoveOrSayWhyNot();
  if (mover == nullptr) return;
  news_.clear();
  mover->selectCell(cell, click, controls_->choice());
  if (news_.empty() && !mover->selection().empty())
    news_ = tr("Picked {}: it can go to {}", mover->selection().back(), listOf(mover->targets(controls_->choice()), 8));
  grid_->overlays().preview.reset();
  turnChanged();
}

void GamePanel::buttonPressed(const Button& button) {
  if (button.startsNextGame && button.refusal.empty()) return hooks_.playAgain(button.move);
  if (HumanPlayer* mover = humanToMoveOrSayWhyNot()) mover->pressButton(button);
}

void GamePanel::cellPointedAt(const std::string& cell) {
  preview_.cancel();
  grid_->overlays().preview.reset();
  if (!grid_->shownOverlays().focus.empty()) showStatus();
  const HumanPlayer* mover = humanToMove();
  const NamedMove* move = mover == nullptr ? nullptr : mover->moveAt(cell, controls_->choice());
  const bool clickable = move != nullptr || (mover != nullptr && mover->canPickUp(cell, controls_->choice()));
  grid_->SetCursor(clickable ? wxCursor(wxCURSOR_HAND) : wxNullCursor);
  if (move == nullptr) return;
  preview_.start([referee = match_->referee(), position = match_->position(),
                  name = move->name](const Attention& attention) { return referee.preview(position, name, attention); },
                 [this](View view) {
                   grid_->overlays().preview = dressed(std::move(view), match_->game(), match_->record().setup.swapped);
                 },
                 [](const Trouble& /*trouble*/) { /* It is reported if the move is really made. */ });
}

void GamePanel::selectionCancelled() {
  HumanPlayer* mover = humanToMove();
  if (mover == nullptr) return;
  if (!mover->selection().empty()) news_.clear();
  mover->clearSelection();
  cellPointedAt(grid_->shownOverlays().hover);
  turnChanged();
}

void GamePanel::onKey(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (key == WXK_RETURN && event.GetModifiers() == wxMOD_CONTROL && controls_->press(0)) return;
  if (key >= '1' && key <= '9' && !event.HasAnyModifiers() && controls_->choose(static_cast<std::size_t>(key - '1')))
    return desktop::announce(*this, tr("{} selected", controls_->choice()));
  event.Skip();
}

}  // namespace parlor::gui
