#include "gui/board/game_panel.hpp"

#include "gui/board/control_bar.hpp"
#include "gui/board/info_strip.hpp"
#include "gui/board/move_list.hpp"
#include "gui/board/side_notes.hpp"
#include "gui/widgets/desktop.hpp"
#include "present/advice_marks.hpp"
#include "present/advice_wording.hpp"

namespace parlor::gui {
namespace {

using Transition = Animator::Transition;

constexpr int leastBoardWidth = 440;
constexpr int leastListWidth = 200;
constexpr int slowAnswerMilliseconds = 300;

std::optional<Rating> ratingOf(const std::string& cell, const Verdict& verdict, const Advice& advice) {
  if (isOnlyRanked(verdict)) return Rating{.cell = cell, .rank = advice.rankOf(verdict)};
  if (verdict.odds) return Rating{cell, std::nullopt, verdict.score, true};
  if (verdict.proven()) return Rating{cell, verdict.atLeast, verdict.score};
  return verdict.simulations > 0 ? std::optional(Rating{cell, std::nullopt, verdict.score}) : std::nullopt;
}

}  // namespace

GamePanel::GamePanel(wxWindow* parent, Background& background, const Path& painter, int threads, Hooks hooks)
    : wxPanel(parent),
      hooks_(std::move(hooks)),
      background_(background),
      threads_(threads),
      artist_(
          painter, background,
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
  slowAnswer_.Bind(wxEVT_TIMER, [this](wxTimerEvent& /*event*/) { showStatus(); });
}

// The children use this panel's members, so they go first.
GamePanel::~GamePanel() {
  adviser_.reset();
  match_ = nullptr;
  DestroyChildren();
}

// In a narrow window the notes, and then the move list, give way to the board. The cards and controls wrap.
bool GamePanel::Layout() {
  int width = GetClientSize().x;
  if (moves_ != nullptr) {
    moves_->SetMinSize({std::min(moves_->wantedWidth(), width * 2 / 5), 0});
    moves_->Show(moves_->GetMinWidth() >= leastListWidth);
    if (moves_->IsShown()) width -= moves_->GetMinWidth();
  }
  notes_->Show(!notes_->isEmpty() && width - notes_->GetMinWidth() >= leastBoardWidth);
  if (notes_->IsShown()) width -= notes_->GetMinWidth();
  strip_->wrapTo({width, GetClientSize().y});
  controls_->wrapTo(width);
  return wxPanel::Layout();
}

void GamePanel::setMatch(Match* match) {
  const bool sameGame = match_ != nullptr && match != nullptr && match_->game().id == match->game().id;
  const bool sameBoard = sameGame && grid_->view().bounds == match->snapshot().view.bounds;
  if (match != nullptr && !sameGame) artist_.startAfresh();
  preview_.cancel();
  adviser_.reset();
  subscription_.reset();
  waitingInput_.clear();
  match_ = match;
  screen_ = {};
  news_.clear();
  if (match_ == nullptr) return grid_->show({}, Transition::jump);
  adviser_.emplace(*match_, threads_, background_, [this](const Enquiry& enquiry) { showAdvice(enquiry); });
  subscription_ = match_->subscribe([this](const MatchEvent& event) { handle(event); });
  showPosition(sameBoard ? Transition::compare : Transition::jump);
  if (!sameGame) controls_->refreshPictures();
  showWait();
  speak(shown_.status);
  adviser_->setAnalysing(analysing_);
}

void GamePanel::setAnalysing(bool analysing) {
  analysing_ = analysing;
  if (adviser_) adviser_->setAnalysing(analysing);
}

void GamePanel::setFlipped(bool flipped) {
  flipped_ = flipped;
  if (match_ == nullptr) return;
  showPosition(Transition::compare);
  showWait();
}

void GamePanel::showMoveList(bool shown) {
  if (moves_ != nullptr) std::exchange(moves_, nullptr)->Destroy();
  if (shown) {
    moves_ = new MoveListPanel(this, [this](std::size_t steps) {
      if (match_ != nullptr) match_->goTo(steps);
    });
    GetSizer()->Add(moves_, wxSizerFlags().Expand());
    moves_->show(shown_.history);
  }
  Layout();
  if (shown && match_ != nullptr && !moves_->IsShown()) tell(tr("The move list shows in a wider window"));
}

void GamePanel::focusPlay() {
  const bool playsOnCells = std::ranges::any_of(shown_.view.inputs, &std::string::empty, &Input::refusal);
  if (playsOnCells || !controls_->focusFirstButton()) grid_->SetFocus();
}

void GamePanel::handle(const MatchEvent& event) {
  using Cause = PositionChanged::Cause;
  std::visit(
      Overloaded{[this](const PositionChanged& change) {
                   showPosition(change.cause == Cause::stepBack ? Transition::compare : Transition::move);
                   news_ = change.cause == Cause::move ? sentences({shown_.news, std::exchange(remark_, {})}) : "";
                   speak(change.cause == Cause::move ? shown_.spoken : shown_.status);
                 },
                 [this](const PlayersRenamed& /*event*/) {
                   showPosition(Transition::jump);
                   showWait();
                 },
                 [this](const PlayerRemarked& remark) { remark_ = remark.text; },
                 [this](const WaitChanged& /*event*/) { showWait(); },
                 [this](const ThinkingAdvanced& /*event*/) {
                   strip_->show(presentPlayers(*match_, you()), shown_.view.fields);
                 },
                 [this](const MoveRefused& refusal) { tell(refusal.reason); },
                 [this](const GameFailed& /*event*/) { waitingInput_.clear(); }},
      event);
}

void GamePanel::showPosition(Transition transition) {
  shown_ = present(*match_, flipped_, viewer(), you());
  adviser_->setViewer(viewer());
  if (awaitedAtScreen()) {
    shown_.status = tr("Pass to {}", shown_.mover);
    shown_.spoken = sentences({shown_.news, shown_.status});
    waitingInput_.clear();
    transition = Transition::jump;  // Nothing of the last player's may linger.
  }
  const View& view = shown_.view;
  selection_ = composer().firstSelection();
  answers_.clear();
  preview_.cancel();
  grid_->show(view, animated_ && desktop::wantsAnimations() ? transition : Transition::jump);
  grid_->overlays().lastMove = shown_.lastMoveCells;
  if (awaitedAtScreen())
    grid_->showBanner(oneLine(shown_.status), tr("I am {}", oneLine(shown_.mover)));
  else
    grid_->showBanner(oneLine(shown_.result),
                      std::ranges::any_of(view.buttons, &Button::startsNextGame) ? "" : tr("Play Again"));
  const bool hadFocus = controls_->IsDescendant(FindFocus());
  controls_->show(view);
  notes_->show(view);
  if (hadFocus && !controls_->IsDescendant(FindFocus())) focusPlay();
}

void GamePanel::showWait() {
  strip_->show(presentPlayers(*match_, you()), shown_.view.fields);
  // Most answers come at once, and a status that flickered at every move would only distract.
  if (match_->isBusy()) {
    slowAnswer_.StartOnce(slowAnswerMilliseconds);
    return;
  }
  slowAnswer_.Stop();
  if (moves_ != nullptr) moves_->show(shown_.history);
  showMarks();
  showStatus();
  if (!waitingInput_.empty()) CallAfter([this] { takeWaitingInput(); });
}

void GamePanel::showAdvice(const Enquiry& enquiry) {
  showMarks();
  showStatus();
  if (!adviser_ || enquiry.progress) return;
  speak(&enquiry == &adviser_->hint() ? remarkOnHint(enquiry) : remarkOnAnalysis(enquiry, shown_));
}

void GamePanel::tell(const std::string& news) {
  news_ = news;
  showStatus();
  speak(news);
}

void GamePanel::speak(const std::string& text) {
  if (IsShown()) speech_.say(text);
}

void GamePanel::showStatus() {
  if (!adviser_) return;
  const ViewCell* focused = cellNamed(shown_.view, grid_->shownOverlays().focus);
  const std::string wait = match_->isBusy() && !slowAnswer_.IsRunning() ? tr("Waiting for {}…", match_->game().name)
                           : match_->isPaused() ? tr("Paused: Move > Play On continues from here")
                                                : std::string();
  const std::string advice =
      adviser_->hint().wasMade() ? remarkOnHint(adviser_->hint()) : remarkOnAnalysis(adviser_->analysis(), shown_);
  // Without a mouse there are no tooltips, so the focused cell's is shown here.
  hooks_.status(sentences({news_, shown_.status, wait, advice, focused == nullptr ? "" : focused->tooltip}));
}

void GamePanel::showMarks() {
  if (!adviser_) return;
  const MoveComposer moves = composer();
  Overlays& overlays = grid_->overlays();
  const auto& [path, picked, targets] = moves.marksFor(selection_);
  std::tie(overlays.selection, overlays.picked, overlays.targets) = std::tie(path, picked, targets);
  const std::optional<Advice>& hint = adviser_->hint().advice;
  overlays.hint = hint ? moves.cellsFor(hint->move) : Selection();
  const Button* hinted = hint ? moves.buttonFor(hint->move) : nullptr;
  controls_->markHint(hinted == nullptr ? "" : hinted->label);

  std::map<std::string, std::string> remarks;
  overlays.ratings.clear();
  if (const std::optional<Advice>& analysis = adviser_->analysis().advice) {
    for (const auto& [cell, verdict] : verdictsByCell(*analysis, moves, overlays.selection)) {
      remarks[cell] = describe(verdict, *analysis);
      if (std::optional<Rating> rating = ratingOf(cell, verdict, *analysis))
        overlays.ratings.push_back(std::move(*rating));
    }
  }
  for (const std::string& cell : selection_) remarks[cell] = tr("selected");
  for (const std::string& cell : overlays.targets) remarks[cell] = sentences({tr("can move here"), remarks[cell]});
  grid_->annotate(remarks);
}

}  // namespace parlor::gui
