#include "engine/proof_search.hpp"

#include <algorithm>
#include <bit>

namespace parlor::engine {
namespace {

constexpr std::size_t historySize = 1 << 14;
constexpr std::int16_t anyDepth = std::numeric_limits<std::int16_t>::max();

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

bool isSettled(const std::vector<Verdict>& verdicts, Goal goal) {
  if (goal != Goal::chooseMove) return std::ranges::all_of(verdicts, &Verdict::proven);
  return std::ranges::any_of(verdicts, [](const Verdict& verdict) { return verdict.atLeast == Outcome::win; }) ||
         std::ranges::all_of(verdicts, &Verdict::proven);
}

ProofSearch::ProofSearch(const State& root) : root_(root), history_(historySize) {}

ProofSearch::Ending ProofSearch::deepen(std::vector<Verdict>& verdicts, Goal goal, int deepest, Budget budget) {
  budget_ = &budget;
  const std::span<Move> legal = root_.legalMoves(buffer_);
  const std::vector<Move> moves(legal.begin(), legal.end());
  if (moves.size() != verdicts.size()) throw inspect::Flaw("its legal moves change from one call to the next");
  learnsOrder_ = moves.size() > fewMoves;
  try {
    for (; depth_ <= deepest; finishedDepth_ = std::exchange(depth_, depthAfter(depth_, moves.size()))) {
      for (std::size_t index = 0; index < moves.size(); ++index) {
        examine(verdicts[index], moves[index], finishedDepth_);
        if (depth_ > finishedDepth_ + 1 && isSettled(verdicts, goal)) return Ending::settled;
      }
      if (isSettled(verdicts, goal)) return Ending::settled;
    }
    return Ending::deepEnough;
  } catch (const OutOfBudget&) {
    return Ending::outOfBudget;
  } catch (const MetChance&) {
    return Ending::metChance;
  }
}

void ProofSearch::examine(Verdict& verdict, Move move, int previousDepth) {
  const Player mover = root_.toMove();
  State next = root_;
  next.makeMove(move);
  for (const Outcome outcome : {Outcome::win, Outcome::loss}) {
    const bool winning = outcome == Outcome::win;
    if (verdict.proven() || (winning ? verdict.atMost : verdict.atLeast) != outcome) continue;
    const int answer = ask(next, winning ? mover : opponent(mover), winning ? depth_ - 1 : depth_);
    if (answer == never) (winning ? verdict.atMost : verdict.atLeast) = Outcome::draw;
    if (answer < 0) continue;
    verdict.prove(outcome);
    const int moves = winning ? answer + 1 : answer;
    verdict.movesToWin = moves <= previousDepth + 1 ? moves : 0;  // otherwise a shorter win may exist
  }
}

int ProofSearch::ask(const State& state, Player winner, int depth) {
  winner_ = winner;
  if (const auto result = state.result()) return seenBy(winner, (*result)[0]) == Outcome::win ? 0 : never;
  return search(state, keyOf(state), depth, 0);
}

std::optional<int> ProofSearch::recall(const ProofTable::Entry* entry, int depth) {
  if (entry == nullptr || (entry->forced ? entry->depth > depth : entry->depth < depth)) return std::nullopt;
  return entry->forced ? entry->depth : entry->depth == anyDepth ? never : notYet;
}

int ProofSearch::search(const State& state, std::uint64_t key, int depth, std::size_t ply) {
  const Player mover = state.toMove();
  if (mover == chance) throw MetChance();
  const bool attacking = mover == winner_;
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
  if (!budget_->spend(std::ssize(moves))) throw OutOfBudget();
  const int cost = attacking ? 1 : 0;

  // Moves that end the game come first, since one of them often settles the question.
  children.clear();
  for (const Move move : moves) {
    const auto slot = static_cast<std::uint32_t>(children.size());
    if (slot == states.size()) states.push_back(state);
    State& next = states[slot] = state;
    next.makeMove(move);
    if (const auto result = next.result()) {
      const bool reached = seenBy(winner_, (*result)[0]) == Outcome::win;
      if (reached != attacking) continue;
      best = move;
      return reached ? cost : never;
    }
    children.push_back({move, slot, 0, 0});
  }
  for (Child& child : children) {
    table_.prefetch(child.key = keyOf(states[child.slot]));
    if (learnsOrder_) child.priority = historyOf(attacking, child.move);
    if (hasBest && child.move == best) child.priority = Budget::noWorkLimit;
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
  return winner_ == 0 ? scramble(state.key()) : ~scramble(state.key());
}

std::int64_t& ProofSearch::historyOf(bool attacking, Move move) {
  const std::uint32_t side = attacking == (winner_ == 0) ? 0 : 1;
  return history_[(static_cast<std::uint32_t>(move) * 2 + side) % historySize];
}

}  // namespace parlor::engine
