#include "engine/proof_search.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace parlor::engine {
namespace {

constexpr std::size_t historySize = 1 << 14;
constexpr std::int16_t anyDepth = std::numeric_limits<std::int16_t>::max();

constexpr std::int64_t tableNanos = 15;

struct OutOfBudget {};
struct MetChance {};

// With so few moves, the order in which a game lists them beats what the search can learn, and the end of
// the game is often in reach.
constexpr std::size_t fewMoves = 8;
constexpr int exactDepth = 5;

// One move at a time while that is cheap, since it makes "wins in 3" exact.
int depthAfter(int depth, std::size_t moves) {
  if (moves <= fewMoves) return depth < exactDepth ? depth + 1 : depth * 5;
  return depth < 8 ? depth + 1 : depth * 2;
}

}  // namespace

ProofSearch::ProofSearch(Inquiry& inquiry)
    : inquiry_(inquiry),
      rootMover_(inquiry.root.toMove()),
      learnsOrder_(inquiry.moves.size() > fewMoves),
      history_(historySize) {}

ProofSearch::Stop ProofSearch::deepen(int deepest, AtChance atChance, Budget& budget) {
  budget_ = &budget;
  atChance_ = atChance;
  const std::vector<inspect::NamedMove>& moves = inquiry_.moves;
  try {
    for (; depth_ <= deepest; finishedDepth_ = std::exchange(depth_, depthAfter(depth_, moves.size()))) {
      for (std::size_t index = 0; index < moves.size(); ++index) {
        examine(index, {Outcome::win, Outcome::loss}, finishedDepth_);
        if (depth_ > finishedDepth_ + 1 && inquiry_.isSettled()) return Stop::settled;
      }
      if (inquiry_.isSettled()) return Stop::settled;
    }
    return Stop::deepEnough;
  } catch (const OutOfBudget&) {
    return Stop::outOfBudget;
  } catch (const MetChance&) {
    return Stop::metChance;
  }
}

template <class Work>
bool ProofSearch::lookAt(int depth, Budget& budget, Work work) {
  budget_ = &budget;
  atChance_ = AtChance::goOn;
  try {
    for (depth_ = 1; depth_ <= depth; ++depth_) work();
    return true;
  } catch (const OutOfBudget&) {
    return false;
  }
}

bool ProofSearch::findWin(int depth, Budget& budget) {
  return lookAt(depth, budget, [&] {
    for (std::size_t index = 0; index < inquiry_.moves.size(); ++index) examine(index, {Outcome::win}, depth_ - 1);
  });
}

bool ProofSearch::findLoss(std::size_t index, int depth, Budget& budget) {
  return lookAt(depth, budget, [&] { examine(index, {Outcome::loss}, depth_ - 1); });
}

void ProofSearch::examine(std::size_t index, std::initializer_list<Outcome> outcomes, int previousDepth) {
  Verdict& verdict = inquiry_.advice.verdicts[index];
  if (verdict.proven()) return;
  spend(inquiry_.traits.costs.tryMoveNanos);
  State next = inquiry_.root;
  next.makeMove(inquiry_.moves[index].move);
  for (const Outcome outcome : outcomes) {
    const bool winning = outcome == Outcome::win;
    if (verdict.proven() || (winning ? verdict.atMost : verdict.atLeast) != outcome) continue;
    const int answer = ask(next, outcome, winning ? depth_ - 1 : depth_);
    if (answer == never) (winning ? verdict.atMost : verdict.atLeast) = Outcome::draw;
    if (answer < 0) continue;
    verdict.prove(outcome);
    verdict.endsGame = next.result().has_value();
    const int moves = winning ? answer + 1 : answer;
    verdict.movesToWin = moves <= previousDepth + 1 ? moves : 0;  // otherwise a shorter win may exist
  }
}

int ProofSearch::ask(const State& state, Outcome goal, int depth) {
  goal_ = goal;
  if (const std::optional<Ending> ending = endingOf(state)) return ending->outcomeOf(rootMover_) == goal ? 0 : never;
  return search(state, keyOf(state), depth, 0);
}

void ProofSearch::spend(std::int64_t nanos) {
  if (!budget_->spend(nanos)) throw OutOfBudget();
}

std::optional<int> ProofSearch::recall(const ProofTable::Entry* entry, int depth) {
  if (entry == nullptr || (entry->forced ? entry->depth > depth : entry->depth < depth)) return std::nullopt;
  return entry->forced ? entry->depth : entry->depth == anyDepth ? never : notYet;
}

int ProofSearch::search(const State& state, std::uint64_t key, int depth, std::size_t ply) {
  const Player mover = state.toMove();
  if (mover == chance) {
    inquiry_.traits.hasChance = true;
    if (atChance_ == AtChance::stop) throw MetChance();
    return notYet;
  }
  const bool attacking = (mover == rootMover_) == (goal_ == Outcome::win);
  // The second limit ends lines in which the defender moves again and again.
  if ((attacking && depth == 0) || ply > static_cast<std::size_t>(depth_) * 4) return notYet;

  const ProofTable::Entry* known = table_.find(key);
  if (const std::optional<int> answer = recall(known, depth)) return *answer;
  Move best = known != nullptr ? known->best : 0;
  const std::int64_t workBefore = work_;
  const int answer = searchMoves(state, attacking, depth, ply, best, known != nullptr);
  if (state.hasKey()) {
    const auto bound = static_cast<std::int16_t>(answer >= 0 ? answer : answer == never ? anyDepth : depth);
    const auto effort = static_cast<std::uint8_t>(std::bit_width(static_cast<std::uint64_t>(work_ - workBefore)));
    table_.store({key, best, bound, answer >= 0, effort});
  }
  return answer;
}

int ProofSearch::searchMoves(const State& state, bool attacking, int depth, std::size_t ply, Move& best, bool hasBest) {
  if (ply == plies_.size()) plies_.emplace_back();
  auto& [states, children] = plies_[ply];
  const std::span<Move> moves = state.legalMoves(buffer_);
  work_ += std::ssize(moves);
  const Costs& costs = inquiry_.traits.costs;
  spend(costs.randomMoveNanos);
  const int cost = attacking ? 1 : 0;

  // A last move must end the game, and the one that did so before most likely does again.
  const bool isLastMove = learnsOrder_ && attacking && depth == 1;
  if (const auto again = isLastMove ? std::ranges::find(moves, lastWinningMove_) : moves.end(); again != moves.end())
    std::iter_swap(moves.begin(), again);

  // Moves that end the game come first, since one of them often settles the question.
  children.clear();
  for (const Move move : moves) {
    const auto slot = static_cast<std::uint32_t>(children.size());
    if (slot == states.size()) {
      if (++statesHeld_ * costs.stateBytes > inquiry_.mostBytes) throw OutOfBudget();
      states.push_back(state);
    }
    spend(costs.tryMoveNanos + tableNanos);
    State& next = states[slot] = state;
    next.makeMove(move);
    if (const auto result = next.result()) {
      const bool reached = (*result)[static_cast<std::size_t>(rootMover_)] == goal_;
      if (reached != attacking) continue;
      best = move;
      if (reached) lastWinningMove_ = move;
      return reached ? cost : never;
    }
    // With no move left for the attacker, any that hands over the turn holds out.
    if (learnsOrder_ && !attacking && depth == 0 && next.toMove() == 1 - state.toMove()) return notYet;
    children.push_back({move, slot, 0, 0});
  }
  for (Child& child : children) {
    table_.prefetch(child.key = keyOf(states[child.slot]));
    if (learnsOrder_) child.priority = historyOf(attacking, child.move);
    if (hasBest && child.move == best) child.priority = std::numeric_limits<std::int64_t>::max();
  }
  // The table may already know a move that settles it.
  for (const Child& child : children) {
    const std::optional<int> known = recall(table_.find(child.key), depth - cost);
    if (!known || (*known >= 0) != attacking) continue;
    best = child.move;
    return attacking ? *known + cost : *known;
  }

  int answer = attacking ? never : 0;
  for (auto rest = children.begin(); rest != children.end(); ++rest) {
    const auto first = std::ranges::max_element(rest, children.end(), {}, &Child::priority);
    std::rotate(rest, first, first + 1);
    const std::int64_t workBefore = work_;
    const int found = search(states[rest->slot], rest->key, depth - cost, ply + 1);
    if ((found >= 0) == attacking) {
      best = rest->move;
      historyOf(attacking, best) += work_ - workBefore;
      return attacking ? found + cost : found;
    }
    answer = std::max(answer, found);
  }
  return answer;
}

std::uint64_t ProofSearch::keyOf(const State& state) const {
  if (!state.hasKey()) return 0;
  return goal_ == Outcome::win ? scramble(state.key()) : ~scramble(state.key());
}

std::int64_t& ProofSearch::historyOf(bool attacking, Move move) {
  const std::uint32_t side = attacking == (goal_ == Outcome::win) ? 0 : 1;
  return history_[(static_cast<std::uint32_t>(move) * 2 + side) % historySize];
}

}  // namespace parlor::engine
