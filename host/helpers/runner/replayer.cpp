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
  const bool leadsThere = played_ && played_->state.game().info.id == position.game &&
                          played_->options == position.options && played_->steps == line_.size() &&
                          position.line.startsWith(line_);
  if (!leadsThere) {
    const State opening = start(position.game, position.options);
    played_.emplace(Played{position.options, opening, opening});
    line_ = {};
  }
  Played& played = *played_;
  while (played.steps < position.line.size()) {
    if (progress.stop.stop_requested()) {
      line_ = position.line.first(played.steps);  // The next request most likely wants to go on from here.
      throw Cancelled();
    }
    const std::string& name = position.line[played.steps].name;
    const std::optional<Move> move = played.state.findMove(name);
    if (!move) refuse(played, name, played.steps + 1, false);
    played.make(*move);
  }
  line_ = position.line;
  return played.state;
}

protocol::Replayed Replayer::replay(const protocol::Replay& request, const Progress& progress) {
  reach(request.position, progress);
  Played& played = played_.value();
  played.chanceKey = request.chanceKey;
  protocol::Replayed reply;
  std::vector<Step> made;
  MoveReader reader(request.moves);
  const Player player = played.state.isOver() ? nobody : played.state.toMove();
  for (std::size_t number = played.steps + 1, followed = 0; !progress.stop.stop_requested();) {
    const std::optional<Move> written = read(played, reader, request.seed, number);
    if (written) {
      made.push_back(played.make(*written));
      ++number;
    } else if (request.seed && played.isChanceToMove()) {
      made.push_back(played.make(played.drawOutcome(*request.seed)));
    } else if (const std::optional<Move> further = nextOf(request.sequel, followed++, played, player)) {
      made.push_back(played.make(*further));
      made.back().joined = made.size() > 1;
    } else {
      break;
    }
    reply.steps.push_back({made.back(), !written});
  }
  progress.checkIn(1);
  line_.append(made);
  reply.snapshot = played.snapshot();
  return reply;
}

std::optional<Move> Replayer::nextOf(const Sequel& sequel, std::size_t index, const Played& played, Player player) {
  if (index >= sequel.size()) return std::nullopt;
  const bool hasTurn = !played.state.isOver() && played.state.toMove() == player;
  if (index < sequel.moves.size()) {
    if (!hasTurn || !played.state.isLegal(sequel.moves[index])) throw Error(tr("Those moves cannot be made together"));
    return sequel.moves[index];
  }
  if (!hasTurn) return std::nullopt;
  inspect::MoveBuffer buffer;
  const std::span<Move> legal = played.state.legalMoves(buffer);
  return legal[scramble(scramble(sequel.lot) + index) % legal.size()];
}

// Nothing if the text has ended, or if it leaves the next outcome to the seed.
std::optional<Move> Replayer::read(const Played& played, MoveReader& reader, const std::optional<std::uint64_t>& seed,
                                   std::size_t number) {
  if (reader.atEnd()) return std::nullopt;
  const bool canDraw = seed && played.isChanceToMove();
  const auto isExactAfterDrawing = [&] {
    for (Played later = played; later.isChanceToMove() && later.steps < maxMatchSteps;) {
      later.make(later.drawOutcome(seed.value_or(0)));
      if (exactMove(later.state, reader)) return true;
    }
    return false;
  };
  do {
    if (const std::optional<Move> move = exactMove(played.state, reader)) {
      reader.takeWord();
      return move;
    }
    if (reader.atEnd() || (canDraw && isExactAfterDrawing())) return std::nullopt;
  } while (reader.skipFiller());

  const std::vector<NamedMove> legal = played.state.namedMoves();
  const std::vector<std::string> names = namesOf(legal);
  std::vector<MoveReader::Reading> readings = reader.readings(names);
  if (readings.size() > 1) {
    std::erase_if(readings, [&](const MoveReader::Reading& reading) {
      State next = played.state;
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
  if (!canDraw) refuse(played, reader.word(), number, false);

  // It is a move for after the draw, unless it is plainly meant as an outcome.
  Played later = played;
  later.make(later.drawOutcome(seed.value_or(0)));
  if (reader.resembles(names) && !reader.resembles(namesOf(later.state.namedMoves())))
    refuse(played, reader.word(), number, true);
  return std::nullopt;
}

void Replayer::refuse(const Played& played, const std::string& word, std::size_t number, bool seeded) {
  if (played.state.result()) throw notLegal(number, word, tr("the game is already over"));
  const std::vector<std::string> legal = namesOf(played.state.namedMoves());
  if (seeded) throw notLegal(number, word, tr("chance has no such outcome; its outcomes are {}", listOf(legal, 6)));
  if (const std::string reason = played.state.whyNot(word); !reason.empty()) throw notLegal(number, word, reason);
  if (played.isChanceToMove())
    throw notLegal(number, word, tr("chance moves next, so give a seed or one of its outcomes: {}", listOf(legal, 6)));
  throw notLegal(number, word, tr("the legal moves are {}", listOf(legal)));
}

Step Replayer::Played::make(Move move) {
  if (steps == maxMatchSteps) throw Error(tr("a match is limited to 100,000 moves"));
  Step step{state.moveName(move), state.toMove(), state.moveWords(move), state.hasAutomaticMove()};
  for (Player seat = 0; state.game().hasSecrets() && seat <= state.seats(); ++seat) {
    StepReport& report = step.reports.emplace_back();
    report.observed = state.observe(move, seat < state.seats() ? seat : nobody, &report.words);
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

Move Replayer::Played::drawOutcome(std::uint64_t seed) const {
  inspect::MoveBuffer buffer;
  const std::span<Move> outcomes = state.legalMoves(buffer);
  std::vector<std::uint32_t> weights;
  for (const Move outcome : outcomes) weights.push_back(state.chanceWeight(outcome));
  return outcomes[parlor::drawOutcome(chanceKey.empty() ? seed : keyedSeed(chanceKey, chanceEvents), chanceEvents,
                                      weights)];
}

Snapshot Replayer::Played::snapshot() const {
  PrivateView whole = privateViewOf(inspect::referee);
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
      snapshot.privateViews.push_back(privateViewOf({seat < state.seats() ? seat : nobody, seesAll}));
  return snapshot;
}

PrivateView Replayer::Played::privateViewOf(Viewer viewer) const {
  PrivateView seen{inspect::readView(state, viewer)};
  if (lastMove && state.seats() > 1 && seen.view.marksLastMove)
    seen.lastMoveCells = cellsOf(*lastMove, inspect::readView(beforeLastMove, viewer), seen.view);
  return seen;
}

}  // namespace parlor::runner
