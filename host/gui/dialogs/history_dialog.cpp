#include "gui/dialogs/history_dialog.hpp"

#include <wx/notebook.h>

#include "gui/widgets/desktop.hpp"
#include "paint/charts.hpp"

namespace parlor::gui {
namespace {

std::string resultOf(const HistoryEntry& entry) {
  if (!entry.outcome) return entry.over ? tr("Finished") : tr("Unfinished");
  std::string text = tr("Drawn");
  if (entry.outcome != Outcome::draw) {
    const bool won = entry.outcome == Outcome::win;
    const bool hasOneHuman = entry.opponent != nameOf(Human{}) && entry.opponent != HistoryEntry::watched;
    text = hasOneHuman ? (won ? tr("Won") : tr("Lost")) : (won ? tr("First player won") : tr("First player lost"));
  }
  if (entry.seats > 2)
    text = tr(entry.outcome == Outcome::draw ? "Tied {} of {}" : "{} of {}", ordinal(entry.rank), entry.seats);
  if (entry.score) text = entry.seats == 1 ? tr("Scored {}", *entry.score) : tr("{} with {}", text, *entry.score);
  return entry.assisted ? tr("{}, assisted", text) : text;
}

}  // namespace

HistoryDialog::HistoryDialog(wxWindow* parent, std::vector<HistoryEntry> history, Listing listing, Page page)
    : wxDialog(parent, wxID_ANY, toWx(tr("History and Statistics")), wxDefaultPosition, {940, 540},
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      history_(std::move(history)),
      listing_(std::move(listing)) {
  auto* book = new wxNotebook(this, wxID_ANY);
  matches_ = new TextTable(
      book, tr("Matches"),
      {{tr("When"), 150}, {tr("Game"), 160}, {tr("Opponent"), 120}, {tr("Result"), 200}, {tr("Moves"), 60}},
      [this](std::size_t row, std::size_t column) { return historyText(row, column); });
  matches_->setRowCount(history_.size());
  matches_->selectRow(0);
  matches_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent& /*event*/) { EndModal(wxID_OK); });
  book->AddPage(matches_, toLabel(tr("History")));
  book->AddPage(makeStatisticsPage(book), toLabel(tr("Statistics")), page == Page::statistics);

  auto* open = new wxButton(this, wxID_OK, toLabel(tr("Open Match")));
  open->Enable(page == Page::history && !history_.empty());
  book->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED,
             [this, open](wxBookCtrlEvent& event) { open->Enable(event.GetSelection() == 0 && !history_.empty()); });
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(new wxButton(this, wxID_CLOSE));
  buttons->Add(open, wxSizerFlags().Border(wxLEFT, 8));
  SetEscapeId(wxID_CLOSE);
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(book, wxSizerFlags(1).Expand().Border(wxLEFT | wxRIGHT | wxTOP, 12));
  GetSizer()->Add(buttons, wxSizerFlags().Right().Border(wxALL, 12));
  CentreOnParent();
}

std::optional<HistoryEntry> HistoryDialog::chosenMatch() const {
  const std::optional<std::size_t> row = matches_->selectedRow();
  return row ? std::optional(history_.at(*row)) : std::nullopt;
}

std::string HistoryDialog::gameName(const std::string& id) const {
  const CatalogGame* game = listing_.find(id);
  return game == nullptr ? id : game->info.name;
}

std::string HistoryDialog::historyText(std::size_t row, std::size_t column) const {
  const HistoryEntry& entry = history_.at(row);
  const std::array cells{fromWx(wxDateTime(static_cast<time_t>(entry.milliseconds / 1000)).Format("%Y-%m-%d %H:%M")),
                         gameName(entry.game), opponentTitle(entry.opponent), resultOf(entry),
                         std::to_string(entry.moves)};
  return cells.at(column);
}

wxWindow* HistoryDialog::makeStatisticsPage(wxWindow* parent) {
  constexpr std::size_t mostBars = 8;
  std::vector<std::vector<std::string>> rows;
  std::vector<ResultBar> bars;
  for (const GameStatistics& game : statisticsOf(history_)) {
    if (game.total.played() > 0)
      bars.push_back({gameName(game.game), game.total.won, game.total.drawn, game.total.lost});
    for (const LevelStatistics& level : game.levels) {
      rows.push_back({gameName(game.game), level.title()});
      std::ranges::copy(level.tally.figures(), std::back_inserter(rows.back()));
      std::ranges::copy(level.tally.scoreFigures(), std::back_inserter(rows.back()));
    }
  }
  std::ranges::stable_sort(bars, std::greater(), [](const ResultBar& bar) { return bar.won + bar.drawn + bar.lost; });
  bars.resize(std::min(bars.size(), mostBars));

  auto* page = new wxPanel(parent);
  auto* chart = new wxWindow(page, wxID_ANY, wxDefaultPosition, {-1, 30 * std::max(static_cast<int>(bars.size()), 1)});
  desktop::setAccessibleName(*chart, tr("Results by game"), desktop::Role::chart);
  chart->DisableFocusFromKeyboard();
  paintWith(*chart, [bars, anyAssisted = !rows.empty()](Canvas& canvas, const Rect& box) {
    if (bars.empty())
      canvas.text(
          anyAssisted ? tr("Assisted matches are counted apart, below.") : tr("No match has been finished yet."), box,
          {14, false, currentTheme().quietInk});
    paintResultBars(canvas, box, bars, currentTheme());
  });
  std::vector<TextTable::Column> columns{{tr("Game"), 150}, {tr("Opponent"), 170}};
  for (const std::string& title : Tally::titles()) columns.push_back({title, title.size() > 6 ? 92 : 64});
  for (const std::string& title : Tally::scoreTitles()) columns.push_back({title, 92});
  auto* table = new TextTable(page, tr("Statistics"), columns,
                              [rows](std::size_t row, std::size_t column) { return rows.at(row).at(column); });
  table->setRowCount(rows.size());
  page->SetSizer(new wxBoxSizer(wxVERTICAL));
  page->GetSizer()->Add(chart, wxSizerFlags().Expand().Border(wxALL, 14));
  page->GetSizer()->Add(table, wxSizerFlags(1).Expand());
  return page;
}

}  // namespace parlor::gui
