#include "gui/options_dialog.hpp"

#include "gui/desktop.hpp"
#include "play/opening.hpp"

namespace parlor::gui {
namespace {

enum Players { onePlayer, twoPlayers, noPlayers };

}  // namespace

OptionsDialog::OptionsDialog(wxWindow* parent, Referee referee, Setup setup)
    : wxDialog(parent, wxID_ANY, toWx(tr("Options"))),
      referee_(std::move(referee)),
      setup_(std::move(setup)),
      refusal_(new wxStaticText(this, wxID_ANY, {})) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  const wxSizerFlags section = wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxTOP, 14);
  for (wxSizer* panels : {makeDefaultPanels(), makeGamePanels()})
    column->Add(panels, panels->IsEmpty() ? wxSizerFlags() : section);
  const bool empty = defaultPanels_.empty() && gamePanels_.empty();
  refusal_->SetLabelText(toWx(empty ? tr("{} has no options.", referee_.game().name)
                                    : tr("A change starts a new game. Undo brings this one back.")));
  column->Add(refusal_, section);
  column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags().Expand().Border(wxTOP | wxBOTTOM, 14));
  SetSizerAndFit(column);
  CentreOnParent();
  enablePanels();
  Bind(wxEVT_RADIOBUTTON, [this](wxCommandEvent& /*event*/) { enablePanels(); });
  Bind(
      wxEVT_BUTTON, [this](wxCommandEvent& /*event*/) { confirm(); }, wxID_OK);
}

wxSizer* OptionsDialog::makeDefaultPanels() {
  const GameInfo& game = referee_.game();
  const auto& [first, second] = setup_.players;
  const bool solo = game.seats.size() == 1;
  const int humans = (first == human ? 1 : 0) + (second == human && !solo ? 1 : 0);
  const int humanSeat = humans == 1 && first != human ? 1 : 0;
  initial_ = {{Panel::players, humans == 1   ? onePlayer
                               : humans == 2 ? twoPlayers
                                             : noPlayers},
              {Panel::firstMove, humanSeat},
              {Panel::pieces, setup_.swapped ? 1 - humanSeat : humanSeat},
              {Panel::difficulty, static_cast<int>(first.value_or(second.value_or(Level::medium)))}};

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const auto add = [&](Panel panel, const Option& option) {
    if (std::ranges::count(game.removedPanels, panel) > 0) return;
    if (!row->IsEmpty()) row->AddSpacer(10);
    row->Add(defaultPanels_[panel] = new OptionPanel(this, option, initial_[panel]), wxSizerFlags().Expand());
  };
  if (solo) {
    // Only the command line can seat the computer alone, and this is the way back.
    initial_[Panel::firstMove] = first == human ? 0 : 1;
    if (first != human) add(Panel::firstMove, Option::choice("first", tr("Who plays"), {tr("You"), tr("Computer")}));
    return row;
  }
  std::vector<std::string> levels;
  std::ranges::transform(allLevels, std::back_inserter(levels), titleOf);
  add(Panel::players,
      Option::choice("players", tr("Players"), {tr("One player"), tr("Two players"), tr("Watch the computer")}));
  add(Panel::firstMove, Option::choice("first", tr("Who goes first"), {tr("You"), tr("Computer")}));
  add(Panel::pieces, Option::choice("pieces", tr("Your piece"), {game.seats[0].name, game.seats[1].name}));
  add(Panel::difficulty, Option::choice("difficulty", tr("Difficulty"), levels));
  return row;
}

wxSizer* OptionsDialog::makeGamePanels() {
  const std::vector<Option>& options = referee_.game().options;
  const std::vector<std::int32_t> values = parseOptions(referee_.game(), setup_.options);
  const int columns = std::clamp(static_cast<int>(options.size()), 1, options.size() > 12 ? 6 : 3);
  auto* grid = new wxFlexGridSizer(columns, 10, 10);
  for (int column = 0; column < columns; ++column) grid->AddGrowableCol(static_cast<std::size_t>(column), 1);
  for (std::size_t index = 0; index < options.size(); ++index)
    grid->Add(gamePanels_.emplace_back(new OptionPanel(this, options[index], values[index])), wxSizerFlags().Expand());
  return grid;
}

int OptionsDialog::valueOf(Panel panel) const {
  return defaultPanels_.contains(panel) ? defaultPanels_.at(panel)->value() : initial_.at(panel);
}

void OptionsDialog::enablePanels() {
  const bool solo = referee_.game().seats.size() == 1;
  for (const auto& [panel, window] : defaultPanels_) {
    if (panel == Panel::firstMove) window->Enable(solo || valueOf(Panel::players) == onePlayer);
    if (panel == Panel::difficulty) window->Enable(valueOf(Panel::players) != twoPlayers);
  }
}

std::optional<Setup> OptionsDialog::changedSetup() const {
  Setup setup = setup_;
  std::vector<std::int32_t> values;
  std::ranges::transform(gamePanels_, std::back_inserter(values), &OptionPanel::value);
  setup.options = settingsOf(referee_.game(), values);
  if (std::ranges::any_of(defaultPanels_, [](const auto& entry) { return entry.second->isChanged(); })) {
    const int players = referee_.game().seats.size() == 1 ? onePlayer : valueOf(Panel::players);
    const int humanSeat = players == onePlayer ? valueOf(Panel::firstMove) : 0;
    setup.players.fill(players == twoPlayers ? human
                                             : allLevels.at(static_cast<std::size_t>(valueOf(Panel::difficulty))));
    if (players == onePlayer) setup.players.at(static_cast<std::size_t>(humanSeat)) = human;
    if (defaultPanels_.contains(Panel::pieces)) setup.swapped = valueOf(Panel::pieces) != humanSeat;
  }
  return setup == setup_ ? std::nullopt : std::optional(setup);
}

void OptionsDialog::confirm() {
  const std::optional<Setup> setup = changedSetup();
  if (!setup) return EndModal(wxID_OK);
  confirming_.start(
      [referee = referee_, setup = *setup](const Attention& attention) {
        return openMatch(referee, {referee.game().id, setup}, attention);
      },
      [this](const Opening& /*accepted*/) {
        if (IsModal()) EndModal(wxID_OK);
      },
      [this](const Trouble& trouble) {
        refusal_->SetFont(GetFont().Bold());
        setWrapped(*refusal_, trouble.text, std::max(GetClientSize().x - 28, 300));
        desktop::announce(*refusal_, trouble.text);
        GetSizer()->SetSizeHints(this);
      });
  confirming_.hurry();
}

}  // namespace parlor::gui
