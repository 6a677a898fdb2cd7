#include "gui/frame/gallery.hpp"

#include "gui/widgets/artist.hpp"
#include "gui/widgets/desktop.hpp"
#include "paint/board_painter.hpp"
#include "present/dressed_view.hpp"
#include "rules/rules_client.hpp"

namespace parlor::gui {
namespace {

constexpr Point pictureSize{176, 140};
const wxSize cardSize(204, 196);
constexpr int scrollStep = 16;
constexpr int cardGap = 14;

Pixels pictureOfGame(const CatalogGame& game, const Places& places, const RunnerPolicy& policy, const Theme& theme,
                     double scale, const Progress& progress) {
  const RulesClient rules = RulesClient::open(game.file, game.info.id, {policy.program, policy.confined}, progress);
  const View view = dressed(rules.sample(progress), rules.game());
  PainterClient painter(places.painter());
  return pixelsOf(finishedPicture({view, pictureSize, scale, theme}, painter, progress));
}

wxBitmap blankPicture() {
  return toBitmap(pixelsOf(makeImage(static_cast<int>(pictureSize.x), static_cast<int>(pictureSize.y))), 1);
}

}  // namespace

Gallery::Gallery(wxWindow* parent, Background& background, Places places, RunnerPolicy policy, Hooks hooks)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, cardSize, wxVSCROLL | wxTAB_TRAVERSAL),
      places_(std::move(places)),
      policy_(std::move(policy)),
      hooks_(std::move(hooks)),
      title_(makeHeading(this, tr("Pick a game"), 1.6F)),
      examplesTitle_(makeHeading(this, tr("More to add"), 1.2F)),
      examplesTask_(background),
      pictureTask_(background) {
  SetScrollRate(0, scrollStep);
  examplesTitle_->Hide();
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    layOut();
    event.Skip();
  });
}

void Gallery::show(const Listing& listing) {
  installed_ = listing.games;
  updateCards();
  if (std::exchange(started_, true)) return;
  examplesTask_.start(
      [folder = places_.examples(), policy = policy_](const Progress& progress) {
        return Catalog({folder}, {}, policy).complete(progress.stop).games;
      },
      [this](std::vector<CatalogGame> examples) {
        examples_ = std::move(examples);
        updateCards();
      },
      [](const Error& /*error*/) {});
}

// Cards that are still wanted stay as they are, with their pictures and the focus.
void Gallery::updateCards() {
  std::vector<Card> old = std::exchange(cards_, {});
  const auto place = [&](const CatalogGame& game, bool installed) {
    const auto kept =
        std::ranges::find_if(old, [&](const Card& card) { return card.installed == installed && card.game == game; });
    wxWindow* previous = cards_.empty() ? title_ : cards_.back().window;
    cards_.push_back(kept == old.end() ? makeCard(game, installed) : *kept);
    cards_.back().window->MoveAfterInTabOrder(previous);
    if (kept != old.end()) old.erase(kept);
  };
  for (const CatalogGame& game : installed_) place(game, true);
  for (const CatalogGame& game : examples_)
    if (std::ranges::none_of(installed_, [&](const CatalogGame& other) { return other.info.id == game.info.id; }))
      place(game, false);
  for (const Card& card : old) card.window->Destroy();
  layOut();
  fetchNextPicture();
}

Gallery::Card Gallery::makeCard(const CatalogGame& game, bool installed) {
  constexpr std::size_t longestTitle = 24;
  const std::string name = oneLine(game.info.name, longestTitle);
  if (installed) {
    wxButton* button = makeButton(this, name, [play = hooks_.play, id = game.info.id] { play(id); });
    button->SetFont(button->GetFont().Bold());
    button->SetBitmap(blankPicture(), wxTOP);
    desktop::setAccessibleName(*button, game.info.name);
    return {game, true, button, [button](const wxBitmap& picture) { button->SetBitmap(picture, wxTOP); }};
  }
  auto* panel = new wxPanel(this);
  auto* image = new wxStaticBitmap(panel, wxID_ANY, blankPicture());
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(makeHeading(panel, name), wxSizerFlags(1).CentreVertical());
  wxButton* add = makeButton(panel, tr("Add"), [hook = hooks_.add, file = game.file] { hook(file); });
  add->SetMinSize({60, wxDefaultCoord});
  desktop::setAccessibleDescription(*add, game.info.name);
  row->Add(add);
  // wx scrolls to a card that takes the focus, but not to a button within one.
  add->Bind(wxEVT_SET_FOCUS, [this, panel](wxFocusEvent& event) {
    const int hidden = panel->GetRect().GetBottom() + cardGap - GetClientSize().y;
    if (hidden > 0) Scroll(0, GetViewStart().y + hidden / scrollStep + 1);
    event.Skip();
  });
  panel->SetSizer(new wxBoxSizer(wxVERTICAL));
  panel->GetSizer()->Add(image, wxSizerFlags().CentreHorizontal().Border(wxTOP | wxBOTTOM, 7));
  panel->GetSizer()->Add(row, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, 12));
  paintWith(*panel, [](Canvas& canvas, const Rect& box) { canvas.box(box, 6).fill(currentTheme().ink.faded(0.05)); });
  return {game, false, panel, [image](const wxBitmap& picture) { image->SetBitmap(picture); }};
}

void Gallery::layOut() {
  const int width = GetClientSize().x;
  const int columns = std::clamp((width - cardGap) / (cardSize.x + cardGap), 1,
                                 std::max(static_cast<int>(std::max(installed_.size(), examples_.size())), 1));
  const int left = std::max((width - columns * (cardSize.x + cardGap) + cardGap) / 2, 0);
  int y = 22;
  for (wxStaticText* heading : {title_, examplesTitle_}) {
    const auto belongs = [&](const Card& card) { return card.installed == (heading == title_); };
    heading->Show(heading == title_ || std::ranges::any_of(cards_, belongs));
    if (!heading->IsShown()) continue;
    heading->SetSize(wxRect(CalcScrolledPosition({left, y}), heading->GetBestSize()), wxSIZE_ALLOW_MINUS_ONE);
    y += heading->GetBestSize().y + cardGap;
    int placed = 0;
    for (const Card& card : cards_) {
      if (!belongs(card)) continue;
      const wxPoint corner(left + placed % columns * (cardSize.x + cardGap),
                           y + placed / columns * (cardSize.y + cardGap));
      card.window->SetSize(wxRect(CalcScrolledPosition(corner), cardSize), wxSIZE_ALLOW_MINUS_ONE);
      ++placed;
    }
    y += (placed + columns - 1) / columns * (cardSize.y + cardGap) + cardGap;
  }
  SetVirtualSize(width, y);
}

void Gallery::fetchNextPicture() {
  const auto card = std::ranges::find(cards_, false, &Card::pictured);
  if (pictureTask_.isRunning() || card == cards_.end()) return;
  card->pictured = true;
  const double scale = GetContentScaleFactor();
  pictureTask_.start(
      [game = card->game, places = places_, policy = policy_, &theme = currentTheme(),
       scale](const Progress& progress) { return pictureOfGame(game, places, policy, theme, scale, progress); },
      [this, game = card->game, scale](const Pixels& picture) {
        for (const Card& shown : cards_)
          if (shown.game == game) shown.setPicture(toBitmap(picture, scale));
        fetchNextPicture();
      },
      // The card stays blank. What is wrong is told to whoever opens the game.
      [this](const Error& /*error*/) { fetchNextPicture(); });
}

}  // namespace parlor::gui
