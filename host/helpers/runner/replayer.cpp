#include "helpers/runner/replayer.hpp"

#include <map>
#include <parlor/inspect/view_reader.hpp>

#include "base/text.hpp"
#include "model/dice.hpp"
#include "model/secret_keys.hpp"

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

std::optional<Move> exactMove(const State& state, const MoveReader& reader) {
  return reader.isAtStartOfWord() ? state.findMove(reader.word()) : std::nullopt;
}

Error notLegal(std::size_t number, const std::string& word, const std::string& reason) {
  return Error(tr("move {}, \"{}\", is not legal: {}", number, oneLine(word, 64), reason));
}

}  // namespace

const inspect::Game& Replayer::game(const std::string& id) const {
  for (const inspect::Game& game : games_)
    if (game.info.id == id) return game;
  throw Error(tr("the plugin holds no game \"{}\"", id));
}

State Replayer::start(const std::string& id, const std::vector<std::int32_t>& options) const {
  const inspect::Game& rules = game(id);
  const int fewest = rules.info.fewestPlayers;
  if (options.size() != rules.valueCount() ||
      (fewest > 0 && (options.back() < fewest || options.back() > rules.seats())))
    throw Error(tr("the options do not fit the game"));
  return {rules, options};
}

const State& Replayer::reach(const Position& position, const Progress& progress) {
  const bool leadsThere = table_ && table_->state.game().info.id == position.game &&
                          table_->options == position.options && table_->steps == line_.size() &&
                          position.line.startsWith(line_);
  if (!leadsThere) {
    const State opening = start(position.game, position.options);
    table_.emplace(Table{position.options, opening, opening});
    line_ = {};
  }
  Table& table = *table_;
  while (table.steps < position.line.size()) {
    if (progress.stop.stop_requested()) {
      line_ = position.line.first(table.steps);  // The next request most likely wants to go on from here.
      throw Cancelled();
    }
    const std::string& name = position.line[table.steps].name;
    const std::optional<Move> move = table.state.findMove(name);
    if (!move) refuse(table, name, table.steps + 1, false);
    table.make(*move);
  }
  line_ = position.line;
  return table.state;
}

protocol::Replayed Replayer::replay(const protocol::Replay& request, const Progress& progress) {
  reach(request.position, progress);
  Table& table = table_.value();
  table.chanceKey = request.chanceKey;
  protocol::Replayed reply;
  std::vector<Step> made;
  MoveReader reader(request.moves);
  const Player player = table.state.isOver() ? nobody : table.state.toMove();
  for (std::size_t number = table.steps + 1, followed = 0; !progress.stop.stop_requested();) {
    const std::optional<Move> written = read(table, reader, request.seed, number);
    if (written) {
      made.push_back(table.make(*written));
      ++number;
    } else if (request.seed && table.isChanceToMove()) {
      made.push_back(table.make(table.drawOutcome(*request.seed)));
    } else if (const std::optional<Move> further = nextOf(request.sequel, followed++, table, player)) {
      made.push_back(table.make(*further));
      made.back().joined = made.size() > 1;
    } else {
      break;
    }
    reply.steps.push_back({made.back(), !written});
  }
  progress.checkIn(1);
  line_.append(made);
  reply.snapshot = table.snapshot();
  return reply;
}

std::optional<Move> Replayer::nextOf(const Sequel& sequel, std::size_t index, const Table& table, Player player) {
  if (index >= sequel.size()) return std::nullopt;
  const bool hasTurn = !table.state.isOver() && table.state.toMove() == player;
  if (index < sequel.moves.size()) {
    if (!hasTurn || !table.state.isLegal(sequel.moves[index])) throw Error(tr("Those moves cannot be made together"));
    return sequel.moves[index];
  }
  if (!hasTurn) return std::nullopt;
  inspect::MoveBuffer buffer;
  const std::span<Move> legal = table.state.legalMoves(buffer);
  return legal[scramble(scramble(sequel.lot) + index) % legal.size()];
}

// Nothing if the text has ended, or if it leaves the next outcome to the seed.
std::optional<Move> Replayer::read(const Table& table, MoveReader& reader, const std::optional<std::uint64_t>& seed,
                                   std::size_t number) {
  if (reader.atEnd()) return std::nullopt;
  const bool canDraw = seed && table.isChanceToMove();
  const auto isExactAfterDrawing = [&] {
    for (Table later = table; later.isChanceToMove() && later.steps < maxMatchSteps;) {
      later.make(later.drawOutcome(seed.value_or(0)));
      if (exactMove(later.state, reader)) return true;
    }
    return false;
  };
  do {
    if (const std::optional<Move> move = exactMove(table.state, reader)) {
      reader.takeWord();
      return move;
    }
    if (reader.atEnd() || (canDraw && isExactAfterDrawing())) return std::nullopt;
  } while (reader.skipFiller());

  const std::vector<NamedMove> legal = table.state.namedMoves();
  const std::vector<std::string> names = namesOf(legal);
  std::vector<MoveReader::Reading> readings = reader.readings(names);
  if (readings.size() > 1) {
    std::erase_if(readings, [&](const MoveReader::Reading& reading) {
      State next = table.state;
      next.makeMove(legal[reading.name].move);
      return !reader.canGoOn(reading, namesOf(next.namedMoves()));
    });
  }
  if (readings.size() == 1) {
    reader.take(readings[0]);
    return legal[readings[0].name].move;
  }
  if (readings.size() > 1) {
    std::vector<std::string> meanings;
    meanings.reserve(readings.size());
    for (const MoveReader::Reading& reading : readings) meanings.push_back(names[reading.name]);
    throw Error(tr("move {}, \"{}\", could mean any of {}", number, oneLine(reader.word(), 64), listOf(meanings)));
  }
  if (!canDraw) refuse(table, reader.word(), number, false);

  // It is a move for after the draw, unless it is plainly meant as an outcome.
  Table later = table;
  later.make(later.drawOutcome(seed.value_or(0)));
  if (reader.resembles(names) && !reader.resembles(namesOf(later.state.namedMoves())))
    refuse(table, reader.word(), number, true);
  return std::nullopt;
}

void Replayer::refuse(const Table& table, const std::string& word, std::size_t number, bool seeded) {
  if (table.state.result()) throw notLegal(number, word, tr("the game is already over"));
  const std::vector<std::string> legal = namesOf(table.state.namedMoves());
  if (seeded) throw notLegal(number, word, tr("chance has no such outcome; its outcomes are {}", listOf(legal, 6)));
  if (const std::string reason = table.state.whyNot(word); !reason.empty()) throw notLegal(number, word, reason);
  if (table.isChanceToMove())
    throw notLegal(number, word, tr("chance moves next, so give a seed or one of its outcomes: {}", listOf(legal, 6)));
  throw notLegal(number, word, tr("the legal moves are {}", listOf(legal)));
}

Step Replayer::Table::make(Move move) {
  if (steps == maxMatchSteps) throw Error(tr("a match is limited to 100,000 moves"));
  Step step{state.moveName(move), state.toMove(), state.moveWords(move), state.hasAutomaticMove()};
  for (Player seat = 0; state.game().hasSecrets() && seat <= state.seats(); ++seat) {
    Sighting& sighting = step.sightings.emplace_back();
    sighting.observed = state.observe(move, seat < state.seats() ? seat : nobody, &sighting.words);
  }
  if (step.player == chance) {
    ++chanceEvents;
  } else {
    beforeLastMove = state;
    lastMove = move;
  }
  ++steps;
  state.makeMove(move);
  return step;
}

Move Replayer::Table::drawOutcome(std::uint64_t seed) const {
  inspect::MoveBuffer buffer;
  const std::span<Move> outcomes = state.legalMoves(buffer);
  std::vector<std::uint32_t> weights;
  for (const Move outcome : outcomes) weights.push_back(state.chanceWeight(outcome));
  return outcomes[parlor::drawOutcome(chanceKey.empty() ? seed : keyedSeed(chanceKey, chanceEvents), chanceEvents,
                                      weights)];
}

Snapshot Replayer::Table::snapshot() const {
  Sight whole = sightOf(inspect::referee);
  Snapshot snapshot{.legalMoves = {state.namedMoves()},
                    .view = std::move(whole.view),
                    .lastMoveCells = std::move(whole.lastMoveCells)};
  const std::optional<inspect::Outcomes> outcomes = state.result();
  const inspect::PerSeat ranks = outcomes ? state.ranks(*outcomes) : inspect::PerSeat();
  for (Player seat = 0; seat < state.seats(); ++seat) {
    const auto index = static_cast<std::size_t>(seat);
    const std::optional<int> score = state.game().hasScores() ? std::optional(state.score(seat)) : std::nullopt;
    if (score) snapshot.scores.push_back(*score);
    if (state.isOut(seat)) snapshot.out.push_back(seat);
    if (outcomes) snapshot.standings.push_back({(*outcomes)[index], ranks[index], score});
  }
  snapshot.toMove = outcomes ? nobody : state.toMove();
  snapshot.automatic = state.hasAutomaticMove();
  for (const bool seesAll : {false, true})
    for (Player seat = 0; state.game().hasSecrets() && seat <= state.seats(); ++seat)
      snapshot.sights.push_back(sightOf({seat < state.seats() ? seat : nobody, seesAll}));
  return snapshot;
}

Sight Replayer::Table::sightOf(Viewer viewer) const {
  Sight sight{inspect::readView(state, viewer)};
  if (lastMove && state.seats() > 1 && sight.view.marksLastMove)
    sight.lastMoveCells = cellsOf(*lastMove, inspect::readView(beforeLastMove, viewer), sight.view);
  return sight;
}

}  // namespace parlor::runner
