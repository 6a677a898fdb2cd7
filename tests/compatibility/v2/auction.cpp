// A game as release 2 lets one be written: several seats, secrets, scores, a heuristic and the newer view items.
#include <parlor/tabletop.hpp>

using namespace parlor;
using namespace parlor::tabletop;

class Auction final : public TableGame, public Secrets, public Heuristic {
 public:
  static GameInfo info() {
    return {.id = "auction",
            .name = "Auction",
            .version = "2.0",
            .rules = "Two dice set the prize. Each player seals a card, and the highest that stands alone takes it.",
            .seats = {{"Red", Look::counter()},
                      {"Blue", Look::counter()},
                      {"Green", Look::counter().crowned()},
                      {"White", Look::counter().in(Color::white)}},
            .options = {Option::range("lots", "Lots", 2, 8, 4)},
            .fewestPlayers = 3,
            .usualPlayers = 4,
            .scoring = Scoring::highWins,
            .summary = "Outbid the others, but never match them.",
            .presets = {{"Short", {{"lots", 2}}}}};
  }

  explicit Auction(const Options& options) : TableGame(options), lots_(options["lots"]) {
    for (Deck& hand : hands_)
      for (int rank = 2; rank < lots_ + 3; ++rank) hand.add(Card(rank, Suit::hearts));
  }

  Player toMove() const override { return isThrowing() ? chance : turn_; }

  void legalMoves(MoveList& moves) const override {
    isThrowing() ? Dice::addThrows(moves, 2) : hands_[turn_].addTo(moves);
  }

  std::uint32_t chanceWeight(Move move) const override { return Dice(move).weight(); }

  void makeMove(Move move) override {
    if (isThrowing()) {
      prize_ = Dice(move);
      return;
    }
    bids_[turn_] = move;
    taker_ = nobody;
    if ((turn_ = playerAfter(turn_)) == 0) sell();
  }

  std::optional<Result> gameOver() const override {
    return lots_ == 0 ? std::optional(highestScoreWins()) : std::nullopt;
  }

  int score(Player player) const override { return points_[player]; }
  double heuristic(Player player) const override { return points_[player] * certainWin / 100; }
  bool isQuiet() const override { return turn_ == 0; }
  std::string moveName(Move move) const override { return isThrowing() ? Dice(move).name("-") : Card(move).name(); }
  std::string moveWords(Move move) const override { return isThrowing() ? "" : "bid the " + Card(move).words(); }

  void observe(Move /*move*/, Player /*viewer*/, Seen& seen) const override {
    if (isThrowing()) return seen.move();
    if (turn_ + 1 < players()) return seen.words("sealed a bid");
    seen.move();
    for (Player other = 0; other < turn_; ++other) seen.fact(other << 16 | bids_[other]);
  }

  bool settled() const override { return isThrowing(); }

  void update(GameView& view) const override {
    view.board(Surface::felt, {0, 0, 10, 8});
    view.hideCoordinates();
    view.hideLastMove();
    view.facing(0, Turn::none);
    view.box({3.6, 2.4, 2.8, 1.4}, faint(Color::black), 0.2);
    view.text({0.5, 2.8, 3, 0.6}, "Prize", Color::white);
    int index = 0;
    for (const int face : prize_.faces()) {
      show(view, {.id = "die " + std::to_string(index + 1), .face = face, .place = {3.9 + 1.2 * index, 2.6, 1, 1}});
      ++index;
    }
    showBids(view);
    if (view.viewer() != spectator) showHand(view, view.viewer());
    if (taker_ != nobody && lots_ == 0) view.bigMoment("The last lot goes to " + nameOf(taker_));
    if (taker_ != nobody && lots_ > 0) view.callOut("Sold to " + nameOf(taker_));
  }

 private:
  bool isThrowing() const { return prize_.size() == 0; }

  void sell() {
    for (Player player = 0; player < players(); ++player) {
      hands_[player].remove(Card(bids_[player]));
      const bool standsAlone = std::count(bids_.begin(), bids_.begin() + players(), bids_[player]) == 1;
      if (standsAlone && (taker_ == nobody || bids_[player] > bids_[taker_])) taker_ = player;
    }
    if (taker_ != nobody) points_[taker_] += prize_.sum();
    prize_ = {};
    --lots_;
  }

  void showBids(GameView& view) const {
    Table sheet{.bounds = {0.5, 0.5, 9, 1.4}, .headingWidth = 1.4, .rows = {{{"Seat"}}, {{"Bid"}}}};
    for (Player player = 0; player < players(); ++player) {
      sheet.rows[0].push_back({.text = nameOf(player), .color = faint(colorOfSeat(player))});
      sheet.rows[1].push_back({player >= turn_ ? "" : view.knows(player) ? Card(bids_[player]).name() : "sealed"});
    }
    view.table(sheet);
  }

  void showHand(GameView& view, Player player) const {
    const bool bids = !gameOver() && toMove() == player;
    int index = 0;
    for (const Card card : hands_[player]) {
      const Rect place = fan({0.5, 4.8, 9, 2.6}, hands_[player].size(), index++);
      view.cell({.name = card.name(), .bounds = place, .style = CellStyle::bare});
      view.piece({.id = card.name(), .name = card.words(), .look = card.look(), .cell = card.name(), .place = place});
      if (bids) view.input({.move = card.move(), .cells = {card.name()}, .key = std::to_string(index)});
    }
    if (!bids) return;
    view.button({.label = "Any Card", .key = "a", .atRandom = 1});
    view.button({.label = "Highest", .move = listMoves().back(), .warning = "You have only one such card."});
  }

  int lots_;
  Dice prize_;
  std::array<Deck, 4> hands_{};
  std::array<Move, 4> bids_{};
  std::array<int, 4> points_{};
  Player turn_ = 0;
  Player taker_ = nobody;
};

PARLOR_EXPORT_GAME(Auction)
