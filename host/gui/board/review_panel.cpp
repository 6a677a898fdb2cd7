#include "gui/board/review_panel.hpp"

#include "gui/widgets/desktop.hpp"
#include "paint/charts.hpp"
#include "present/presentation.hpp"
#include "present/review_wording.hpp"

namespace parlor::gui {
namespace {

/// The nearest slip before (-1) or after (1) `from`.
std::optional<std::size_t> slipBeside(const Review& review, std::optional<std::size_t> from, int direction) {
  const auto count = std::ssize(review.moves);
  const std::ptrdiff_t start = from ? static_cast<std::ptrdiff_t>(*from) : direction > 0 ? -1 : count;
  for (std::ptrdiff_t index = start + direction; index >= 0 && index < count; index += direction)
    if (review.moves[static_cast<std::size_t>(index)].isSlip()) return index;
  return std::nullopt;
}

}  // namespace

ReviewPanel::ReviewPanel(wxWindow* parent, const RulesClient& rules, const MatchState& match, Players players,
                         int threads, Background& background, Hooks hooks)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, {usualWidth, usualWidth}, wxVSCROLL | wxTAB_TRAVERSAL),
      players_(std::move(players)),
      hooks_(std::move(hooks)),
      reviewer_(rules, match, threads, background, [this] { reviewChanged(); }) {
  SetScrollRate(0, 12);
  makeControls();
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    CallAfter([this] { show(); });
    event.Skip();
  });
  show();
  chart_->SetFocus();
}

void ReviewPanel::makeControls() {
  SetSizer(new wxBoxSizer(wxVERTICAL));
  const auto add = [&](auto* item, int above) {
    GetSizer()->AddSpacer(above);
    GetSizer()->Add(item, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, 12));
    return item;
  };
  wxSizer* header = add(new wxBoxSizer(wxHORIZONTAL), 12);
  header->Add(makeHeading(this, tr("Review"), 1.3F), wxSizerFlags(1).CentreVertical());
  stop_ = makeButton(this, tr("Stop"), [this] {
    reviewer_.isRunning() ? reviewer_.stop() : reviewer_.goOn();
    show();
  });
  header->Add(stop_, wxSizerFlags().Border(wxRIGHT, 6));
  // Through the parent, since closing destroys this panel.
  header->Add(makeButton(this, tr("Close"), [this] { GetParent()->CallAfter(hooks_.close); }));

  chart_ = add(new wxWindow(this, wxID_ANY, wxDefaultPosition, {-1, 116}, wxWANTS_CHARS), 8);
  paintWith(*chart_, [this](Canvas& canvas, const Rect& box) {
    paintChances(canvas, box, reviewer_.review(), chartedSeat(), selected_, currentTheme());
    if (chart_->HasFocus()) canvas.box(inset(box, 1), 8).stroke(currentTheme().ink.faded(0.3), 1);
  });
  chart_->Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    chart_->SetFocus();
    const Rect box{0, 0, 1.0 * chart_->GetSize().x, 1.0 * chart_->GetSize().y};
    if (!reviewer_.review().moves.empty()) select(moveNearest(event.GetX(), box, reviewer_.review()));
  });
  chart_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { onChartKey(event); });
  progress_ = add(new wxStaticText(this, wxID_ANY, {}), 4);
  desktop::dim(*progress_, true);

  moveTitle_ = add(makeHeading(this, {}), 12);
  move_ = add(new wxStaticText(this, wxID_ANY, {}), 2);
  wxSizer* slips = add(new wxBoxSizer(wxHORIZONTAL), 8);
  slipButtons_ = {makeButton(this, tr("Earlier Slip"), [this] { selectSlip(-1); }),
                  makeButton(this, tr("Later Slip"), [this] { selectSlip(1); })};
  slips->Add(slipButtons_[0], wxSizerFlags(1).Border(wxRIGHT, 6));
  slips->Add(slipButtons_[1], wxSizerFlags(1));
  tryAgain_ = add(makeButton(this, tr("Try Again"),
                             [this] {
                               if (const Judgement* move = selectedMove())
                                 GetParent()->CallAfter([again = hooks_.tryAgain, chosen = *move] { again(chosen); });
                             }),
                  6);
  desktop::suggest(*tryAgain_);
  summary_ = add(new wxStaticText(this, wxID_ANY, {}), 14);
}

void ReviewPanel::reviewChanged() {
  const std::optional<std::size_t> turn = reviewer_.review().turningPoint(players_.here);
  if (reviewer_.isComplete()) hooks_.speak(sentences({tr("The review is complete"), summaryText()}));
  if (!selected_ && turn && !reviewer_.isRunning()) return select(*turn);
  if (selected_ && !isSelectedJudged_ && selectedMove()->isJudged()) return select(*selected_);
  show();
}

void ReviewPanel::select(std::size_t index) {
  selected_ = index;
  isSelectedJudged_ = selectedMove()->isJudged();
  show();
  hooks_.selected(*selectedMove());
  hooks_.speak(sentences({fromWx(moveTitle_->GetLabelText()), moveText()}));
}

void ReviewPanel::follow(std::size_t ply) {
  const std::vector<Judgement>& moves = reviewer_.review().moves;
  const auto found = std::ranges::find(moves, ply, &Judgement::ply);
  selected_ = found == moves.end() ? std::nullopt : std::optional<std::size_t>(found - moves.begin());
  show();
}

void ReviewPanel::selectSlip(int direction) {
  if (const std::optional<std::size_t> slip = slipBeside(reviewer_.review(), selected_, direction)) select(*slip);
}

void ReviewPanel::onChartKey(wxKeyEvent& event) {
  const std::size_t count = reviewer_.review().moves.size();
  const int key = event.GetKeyCode();
  if (key == WXK_TAB) {
    chart_->Navigate(event.ShiftDown() ? wxNavigationKeyEvent::IsBackward : wxNavigationKeyEvent::IsForward);
  } else if (count > 0 && key == WXK_LEFT) {
    select(std::max<std::size_t>(selected_.value_or(count), 1) - 1);
  } else if (count > 0 && key == WXK_RIGHT) {
    select(selected_ ? std::min(*selected_ + 1, count - 1) : 0);
  } else {
    event.Skip();
  }
}

void ReviewPanel::show() {
  const Review& review = reviewer_.review();
  const Judgement* move = selectedMove();
  const int width = GetClientSize().x - 30;
  const bool isTurn = selected_ && !reviewer_.isRunning() && selected_ == review.turningPoint(players_.here);
  moveTitle_->SetLabelText(toWx(!selected_ ? ""
                                : isTurn   ? tr("The game turned at move {}", *selected_ + 1)
                                           : tr("Move {}", *selected_ + 1)));
  moveTitle_->Show(move != nullptr);
  setWrapped(*move_, moveText(), width);
  setWrapped(*progress_, progressText(), width);
  setWrapped(*summary_, summaryText(), width);
  desktop::setAccessibleName(*chart_, tr("{}. Left and Right step through the moves", progressText()),
                             desktop::Role::chart);
  if (stop_->HasFocus() && reviewer_.isComplete()) chart_->SetFocus();
  stop_->Show(!reviewer_.isComplete());
  stop_->SetLabel(toLabel(reviewer_.isRunning() ? tr("Stop") : tr("Go On")));
  desktop::dim(*slipButtons_[0], !slipBeside(review, selected_, -1));
  desktop::dim(*slipButtons_[1], !slipBeside(review, selected_, 1));
  tryAgain_->Show(players_.mayTryAgain && move != nullptr && move->hadChoice &&
                  std::ranges::count(players_.here, move->player) > 0);
  chart_->Refresh();
  FitInside();
  Layout();
}

std::string ReviewPanel::progressText() const {
  if (!reviewer_.problem().empty()) return reviewer_.problem();
  if (!reviewer_.isComplete())
    return tr("Looked at {} of {} moves", reviewer_.judged(), reviewer_.review().moves.size());
  const std::string whose =
      chartedSeat() == you() ? tr("Your") : tr("{}'s", players_.names.at(static_cast<std::size_t>(chartedSeat())));
  return reviewer_.review().isAboutScore() ? tr("{} chances to beat a usual score", whose) : tr("{} chances", whose);
}

std::string ReviewPanel::summaryText() const {
  if (reviewer_.judged() == 0) return {};
  std::string text;
  for (Player seat = 0; seat < std::ssize(players_.names); ++seat)
    text += fmt::format("{}: {}\n", seat == you() ? tr("You") : oneLine(players_.names[static_cast<std::size_t>(seat)]),
                        slipsText(reviewer_.review(), seat));
  if (reviewer_.isComplete()) text += "\n" + skillAndLuckText(reviewer_.review(), chartedSeat(), players_.names, you());
  return trimmed(text);
}

std::string ReviewPanel::moveText() const {
  if (const Judgement* move = selectedMove())
    return sentences({verdictText(*move, players_.names, you()), costText(*move)});
  const bool isClean = reviewer_.isComplete() && !reviewer_.review().turningPoint({});
  return isClean ? tr("No move was found that turned the game.") : tr("Click the chart to see a move.");
}

}  // namespace parlor::gui
