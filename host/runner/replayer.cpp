#include "runner/replayer.hpp"

#include <map>
#include <parlor/inspect/view_reader.hpp>

#include "core/dice.hpp"
#include "core/text.hpp"

namespace parlor::runner {
namespace {

using inspect::State;

/// Where a move shows: the one piece that it brought or moved, or else the cells that were clicked.
std::vector<std::string> cellsOf(Move move, const View& before, const View& after) {
  std::map<std::string_view, std::string_view> oldCells;
  for (const Piece& piece : before.pieces) oldCells[piece.id] = piece.cell;
  std::vector<const Piece*> changed;
  for (const Piece& piece : after.pieces)
    if (piece.owner != nobody && !piece.cell.empty() && oldCells[piece.id] != piece.cell) changed.push_back(&piece);
  if (changed.size() == 1) {
    const std::string from(oldCells[changed[0]->id]);
    return from.empty() ? std::vector{changed[0]->cell} : std::vector{from, changed[0]->cell};
  }
  for (const Input& input : before.inputs)
    if (input.move == move && input.refusal.empty()) return input.cells;
  return {};
}

}  // namespace

const inspect::Game& Replayer::game(const std::string& id) const {
  for (const inspect::Game& game : games_)
    if (game.info.id == id) return game;
  throw Error(tr("the plugin holds no game \"{}\"", id));
}

const State& Replayer::reach(const Position& position, std::optional<std::uint64_t> seed,
                             const engine::Watcher& watcher) {
  if (!line_ || !leadsTo(*line_, position)) {
    const inspect::Game& rules = game(position.game);
    if (position.options.size() != rules.info.options.size()) throw Error(tr("the options do not fit the game"));
    const State start(rules, position.options);
    line_.emplace(Line{position.options, start, start});
  }
  Line& line = *line_;
  engine::Budget signsOfLife(watcher, {}, engine::Budget::noTimeLimit);
  const auto canDraw = [&] { return seed && !line.state.result() && line.state.toMove() == chance; };
  for (std::size_t next = line.steps.size(); next < position.moves.size() || canDraw(); signsOfLife.spend(1)) {
    const std::optional<Move> move =
        next < position.moves.size() ? line.state.findMove(position.moves[next]) : std::nullopt;
    if (move) {
      make(line, *move);
      ++next;
    } else if (canDraw()) {
      drawChance(line, seed.value_or(0));
    } else {
      refuse(line, position.moves[next], next + 1);
    }
  }
  return line.state;
}

Snapshot Replayer::snapshot() const {
  const Line& line = line_.value();
  Snapshot snapshot{line.steps, nobody, line.state.result(), line.state.namedMoves(), inspect::readView(line.state)};
  if (!snapshot.result) snapshot.toMove = line.state.toMove();
  if (line.lastMove && line.state.game().seats() > 1)
    snapshot.lastMoveCells = cellsOf(*line.lastMove, inspect::readView(line.beforeLastMove), snapshot.view);
  return snapshot;
}

bool Replayer::leadsTo(const Line& line, const Position& position) {
  return line.state.game().info.id == position.game && line.options == position.options &&
         line.steps.size() <= position.moves.size() &&
         std::equal(line.steps.begin(), line.steps.end(), position.moves.begin(),
                    [](const Step& step, const std::string& name) { return step.name == name; });
}

void Replayer::make(Line& line, Move move) {
  if (line.steps.size() == maxMatchMoves) throw Error(tr("a match is limited to 100,000 moves"));
  const Player mover = line.state.toMove();
  line.steps.push_back({line.state.moveName(move), mover});
  if (mover == chance) {
    ++line.chanceEvents;
  } else {
    line.beforeLastMove = line.state;
    line.lastMove = move;
  }
  line.state.makeMove(move);
}

void Replayer::drawChance(Line& line, std::uint64_t seed) {
  inspect::MoveBuffer buffer;
  const std::span<Move> outcomes = line.state.legalMoves(buffer);
  std::vector<std::uint32_t> weights;
  for (const Move outcome : outcomes) weights.push_back(line.state.chanceWeight(outcome));
  make(line, outcomes[drawOutcome(seed, line.chanceEvents, weights)]);
}

void Replayer::refuse(const Line& line, const std::string& name, std::size_t number) {
  const auto refusal = [&](const std::string& reason) {
    return Error(tr("move {}, \"{}\", is not legal: {}", number, oneLine(name, 64), reason));
  };
  if (line.state.result()) throw refusal(tr("the game is already over"));
  if (const std::string reason = line.state.whyNot(name); !reason.empty()) throw refusal(reason);
  const std::vector<std::string> legal = namesOf(line.state.namedMoves());
  if (line.state.toMove() == chance)
    throw refusal(tr("chance moves next, so give a seed or one of its outcomes: {}", listOf(legal, 6)));
  throw refusal(tr("the legal moves are {}", listOf(legal)));
}

}  // namespace parlor::runner
