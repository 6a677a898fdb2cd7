#include "benchmarks/peers.hpp"

#include <nlohmann/json.hpp>
#include <regex>

#include "benchmarks/dialogue.hpp"
#include "support/system.hpp"

namespace parlor::test {
namespace {

struct Peer {
  explicit Peer(const std::vector<std::string>& command) : dialogue(command, home / "") {}

  Scratch home;
  Dialogue dialogue;
};

std::vector<Step> stepsOf(const LoadedMatch& match) {
  return match.state.timeline.line.steps(0, match.state.timeline.cursor);
}

/// Backgammon's checkers, each side's in its own numbering: 0 is off, and 25 the bar.
struct Checkers {
  static constexpr int bar = 25;
  using Side = std::array<int, bar + 1>;
  static constexpr Side start{0, 0, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0};

  std::array<Side, 2> sides{start, start};

  /// Takes our `24/18` and `5/off6`, and gnubg's `bar/20*/14` and `8/5(2)`.
  void play(Player player, const std::string& move) {
    static const std::regex point("bar|off\\d?|\\d+");
    const std::size_t bracket = move.find('(');
    const std::string path = move.substr(0, bracket);
    std::vector<int> points;
    for (std::sregex_iterator next(path.begin(), path.end(), point), end; next != end; ++next)
      points.push_back(next->str() == "bar" ? bar : next->str().starts_with("off") ? 0 : std::stoi(next->str()));
    for (int times = bracket == std::string::npos ? 1 : move[bracket + 1] - '0'; times > 0; --times)
      for (std::size_t stop = 1; stop < points.size(); ++stop) hop(player, points[stop - 1], points[stop]);
  }

  void hop(Player player, int from, int to) {
    --sides[player][from];
    ++sides[player][to];
    if (Side& other = sides[1 - player]; to != 0) other[bar] += std::exchange(other[bar - to], 0);
  }

  /// Whether the player's checkers can still get there by moving forwards.
  bool canBecome(const Checkers& goal, Player player) const {
    int spare = 0;
    for (int point = bar; point > 0 && spare >= 0; --point) spare += sides[player][point] - goal.sides[player][point];
    return spare >= 0;
  }

  std::string forGnubg(Player mover) const {
    std::string board = std::to_string(sides[mover][bar]);
    for (int point = 1; point < bar; ++point)
      board += fmt::format(" {}", sides[mover][point] - sides[1 - mover][bar - point]);
    return fmt::format("{} {}", board, sides[1 - mover][bar]);
  }
};

/// The first of the single moves that finish the mover's turn at `goal`.
std::optional<std::string> firstHopTo(const Checkers& goal, const Checkers& checkers, const LoadedMatch& at) {
  const Player mover = at.snapshot.toMove;
  for (const NamedMove& move : at.snapshot.legalMoves) {
    Checkers moved = checkers;
    moved.play(mover, move.name);
    if (!moved.canBecome(goal, mover)) continue;
    LoadedMatch next = at;
    advance(next, move.name);
    if (next.snapshot.toMove == mover ? firstHopTo(goal, moved, next).has_value() : moved.sides == goal.sides)
      return move.name;
  }
  return std::nullopt;
}

}  // namespace

Contestant fairyStockfish(const std::string& limit) {
  const auto peer = std::make_shared<Peer>(std::vector<std::string>{"/usr/games/fairy-stockfish"});
  peer->dialogue.ask("uci\nsetoption name UCI_Variant value breakthrough\nucinewgame\nisready", "readyok");
  return [peer, limit](const LoadedMatch& at) {
    std::string moves = movesOf(at.state);
    std::erase(moves, '-');
    const std::string best =
        peer->dialogue.ask(fmt::format("position startpos moves {}\ngo {}", moves, limit), "bestmove ");
    return best.substr(0, 2) + "-" + best.substr(2, 2);
  };
}

Contestant grhino(int level) {
  const auto peer =
      std::make_shared<Peer>(std::vector<std::string>{"/usr/games/gtp-rhino", "-l", std::to_string(level), "-b", "0"});
  return [peer](const LoadedMatch& at) {
    const std::array colours{"black", "white"};
    peer->dialogue.ask("clear_board", "=");
    for (const Step& step : stepsOf(at))
      if (step.name != "pass") peer->dialogue.ask(fmt::format("play {} {}", colours.at(step.player), step.name), "=");
    return lowerCase(trimmed(peer->dialogue.ask(fmt::format("genmove {}", colours.at(at.snapshot.toMove)), "=")));
  };
}

Contestant gnubg() {
  const auto peer = std::make_shared<Peer>(std::vector<std::string>{"/usr/games/gnubg", "-t", "-q"});
  peer->dialogue.ask(
      "set player 0 human\nset player 1 human\nset cube use off\nset evaluation chequerplay evaluation plies 0\n"
      "set evaluation chequerplay evaluation cubeful off\nnew game",
      "Match ID");
  return [peer](const LoadedMatch& at) {
    Checkers now;
    Checkers atRoll;
    std::string dice;
    for (const Step& step : stepsOf(at)) {
      if (step.player == chance) std::tie(atRoll, dice) = std::tie(now, step.name);
      if (step.player != chance) now.play(step.player, step.name);
    }
    const Player mover = at.snapshot.toMove;
    const std::string answer = peer->dialogue.ask(fmt::format("set turn 1\nset board simple {}\nset dice {} {}\nhint 1",
                                                              atRoll.forGnubg(mover), dice[0], dice[2]),
                                                  "1. Cubeless 0-ply");
    for (const std::string& move : splitList(answer.substr(0, answer.find("Eq.")))) atRoll.play(mover, move);
    const std::optional<std::string> hop = firstHopTo(atRoll, now, at);
    if (!hop) throw Error(fmt::format("gnubg's {} is not legal after {}", answer, movesOf(at.state)));
    return *hop;
  };
}

Contestant otherParlor(const Path& program, const Duel& duel, double seconds) {
  std::vector<std::string> command{program,  "hint",      duel.plugin, "--game", duel.game,
                                   "--json", "--threads", "1",         "--time", std::to_string(seconds)};
  for (const auto& [key, value] : duel.options) command.push_back(fmt::format("--set={}={}", key, value));
  return [command, home = std::make_shared<Scratch>()](const LoadedMatch& at) {
    std::vector<std::string> asked = command;
    asked.push_back("--moves=" + movesOf(at.state));
    const Finished hint = run(asked, home->environment());
    if (hint.status != 0) throw Error(hint.err);
    return nlohmann::json::parse(hint.out).at("move").get<std::string>();
  };
}

}  // namespace parlor::test
