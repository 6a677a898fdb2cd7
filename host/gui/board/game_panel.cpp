#include "gui/board/game_panel.hpp"

#include "gui/board/control_bar.hpp"
#include "gui/board/info_strip.hpp"
#include "gui/board/move_list.hpp"
#include "gui/board/review_panel.hpp"
#include "gui/board/side_notes.hpp"
#include "gui/widgets/desktop.hpp"
#include "present/advice_marks.hpp"
#include "present/advice_wording.hpp"
#include "present/sound_cues.hpp"
#include "sound/speaker.hpp"

namespace parlor::gui {
namespace {

using Transition = Animator::Transition;

constexpr int leastBoardWidth = 440;
constexpr int leastWidthInReview = 340;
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
      notes_(new SideNotes(this)),
      column_(new wxBoxSizer(wxVERTICAL)) {
  column_->Add(strip_, wxSizerFlags().Expand().Border(wxTOP, 12));
  column_->Add(grid_, wxSizerFlags(1).Expand());
  column_->Add(controls_, wxSizerFlags().CentreHorizontal().Border(wxBOTTOM, 9));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(column_, wxSizerFlags(1).Expand());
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

// In a narrow window the notes, and then the move list, give way to the board, and a review goes beneath it.
bool GamePanel::Layout() {
  int width = GetClientSize().x;
  const bool isBeside = width - ReviewPanel::usualWidth >= leastWidthInReview;
  if (review_ != nullptr) {
    if (wxSizer* holder = review_->GetContainingSizer()) holder->Detach(review_);
    (isBeside ? GetSizer() : column_)->Add(review_, wxSizerFlags().Expand());
    review_->SetMinSize(isBeside ? wxSize(ReviewPanel::usualWidth, 0) : wxSize(0, GetClientSize().y * 2 / 5));
    if (isBeside) width -= ReviewPanel::usualWidth;
  }
  if (moves_ != nullptr) {
    moves_->SetMinSize({std::min(moves_->wantedWidth(), width * 2 / 5), 0});
    moves_->Show(moves_->GetMinWidth() >= leastListWidth && (review_ == nullptr || isBeside));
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
  removeReview();
  match_ = match;
  screen_ = {};
  news_.clear();
  if (match_ == nullptr) return grid_->show({}, Transition::jump);
  series_.begin(match_->state());
  adviser_.emplace(*match_, threads_, background_, [this](const AdviceRequest& request) { showAdvice(request); });
  subscription_ = match_->subscribe([this](const MatchEvent& event) { handle(event); });
  showPosition(sameBoard ? Transition::compare : Transition::jump);
  if (!sameGame) {
    controls_->giveUpRoom();
    controls_->refreshPictures();
  }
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
                   const Presentation before = shown_;
                   if (change.cause == Cause::move) series_.count(match_->snapshot().standings);
                   showPosition(change.cause == Cause::stepBack ? Transition::compare : Transition::move);
                   if (change.cause == Cause::move && audible_ && IsShown()) playSounds(soundsOfMove(before, shown_));
                   news_ = change.cause == Cause::move ? sentences({shown_.news, std::exchange(remark_, {})}) : "";
                   if (review_ == nullptr) speak(change.cause == Cause::move ? shown_.spoken : shown_.status);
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
                 [this](const MoveRefused& refusal) { refuse(refusal.reason); },
                 [this](const GameFailed& /*event*/) { waitingInput_.clear(); }},
      event);
}

void GamePanel::showPosition(Transition transition) {
  if (match_->snapshot().isOver() || review_ != nullptr) screen_.setTryingAgain(false);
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
  if (!animated_ || !desktop::wantsAnimations()) transition = Transition::jump;
  grid_->show(view, transition);
  grid_->overlays().lastMove = shown_.lastMoveCells;
  grid_->messages().showRefusal({});
  showBanner(transition == Transition::move);
  const bool hadFocus = controls_->IsDescendant(FindFocus());
  controls_->show(view);
  if (!shown_.result.empty()) controls_->giveUpRoom();  // to the banner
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
  followInReview();
  showMarks();
  showStatus();
  if (!waitingInput_.empty()) CallAfter([this] { takeWaitingInput(); });
}

void GamePanel::showAdvice(const AdviceRequest& request) {
  showMarks();
  if (!adviser_ || request.progress) return;
  speak(&request == &adviser_->hint() ? remarkOnHint(request) : remarkOnAnalysis(request, shown_));
}

void GamePanel::tell(const std::string& news) {
  news_ = news;
  showStatus();
  speak(news);
}

void GamePanel::refuse(const std::string& reason) {
  grid_->messages().showRefusal(reason);
  speak(reason);
}

void GamePanel::speak(const std::string& text) {
  if (IsShown()) speech_.say(text);
}

void GamePanel::showStatus() {
  if (!adviser_) return;
  const bool isSlow = match_->isBusy() && !slowAnswer_.IsRunning();
  const bool isPaused = match_->isPaused() && review_ == nullptr;
  hooks_.status(sentences({news_, shown_.status,
                           isSlow     ? tr("Waiting for {}…", match_->game().name)
                           : isPaused ? tr("Paused: Move > Play On continues from here")
                                      : ""}));
}

void GamePanel::showMarks() {
  if (!adviser_) return;
  const MoveComposer moves = composer();
  Overlays& overlays = grid_->overlays();
  const auto& [path, picked, targets] = moves.marksFor(selection_);
  std::tie(overlays.selection, overlays.picked, overlays.targets) = std::tie(path, picked, targets);

  const Judgement* reviewed = review_ == nullptr ? nullptr : review_->selectedMove();
  if (reviewed != nullptr && (reviewed->ply != match_->ply() || !reviewed->hadChoice)) reviewed = nullptr;
  const std::optional<Advice>& hint = adviser_->hint().advice;
  const std::string best = hint ? hint->move : reviewed != nullptr ? reviewed->best : "";
  overlays.hint = moves.cellsFor(best);
  overlays.played = moves.cellsFor(reviewed != nullptr && reviewed->move != best ? reviewed->move : "");
  const Button* hinted = moves.buttonFor(best);
  controls_->markHint(hinted == nullptr ? "" : hinted->label);
  grid_->messages().showAdvice(adviser_->hint().wasMade() ? remarkOnHint(adviser_->hint())
                               : reviewed != nullptr && !overlays.played.empty()
                                   ? tr("Played {}, in red. Better was {}, in green", reviewed->move, best)
                                   : remarkOnAnalysis(adviser_->analysis(), shown_));
  showRatings(moves);

  std::map<std::string, std::string> remarks;
  if (const std::optional<Advice>& analysis = adviser_->analysis().advice)
    for (const auto& [cell, verdict] : verdictsByCell(*analysis, moves, overlays.selection))
      remarks[cell] = describe(verdict, *analysis);
  for (const std::string& cell : selection_) remarks[cell] = tr("selected");
  for (const std::string& cell : overlays.targets) remarks[cell] = sentences({tr("can move here"), remarks[cell]});
  grid_->annotate(remarks);
}

// These follow the pointer.
void GamePanel::showRatings(const MoveComposer& moves) {
  Overlays& overlays = grid_->overlays();
  const ViewCell* pointedAt = cellNamed(shown_.view, overlays.hover);
  std::string tip = pointedAt == nullptr ? "" : pointedAt->tooltip;
  overlays.ratings.clear();
  if (const std::optional<Advice>& analysis = adviser_->analysis().advice) {
    for (const auto& [cell, verdict] :
         bestOf(verdictsByCell(*analysis, moves, overlays.selection), *analysis, overlays.hover)) {
      if (std::optional<Rating> rating = ratingOf(cell, verdict, *analysis))
        overlays.ratings.push_back(std::move(*rating));
      if (cell == overlays.hover) tip = sentences({tr("{}: {}", verdict.move, describe(verdict, *analysis)), tip});
    }
    if (tip.empty() && !overlays.ratings.empty()) tip = legendOf(*analysis);
  }
  grid_->messages().showTip(tip);
}

}  // namespace parlor::gui
