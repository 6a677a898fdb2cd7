#include "helpers/runner/memory_keeper.hpp"

namespace parlor::runner {

engine::Memory MemoryKeeper::takeFor(const Position& position) {
  std::unique_lock lock(mutex_);
  std::optional<Kept> kept = std::exchange(kept_, std::nullopt);
  lock.unlock();
  if (!kept || kept->position.game != position.game || kept->position.options != position.options) return {};
  engine::Memory& memory = kept->memory;
  constexpr std::size_t deeperThanAnyBranch = 64;
  const std::size_t known = kept->position.line.size();
  if (!position.line.startsWith(kept->position.line) || position.line.size() > known + deeperThanAnyBranch)
    return {.odds = memory.odds, .endings = memory.endings};
  for (const std::string& name : position.line.names(known, position.line.size())) {
    const std::optional<Move> move = kept->state.findMove(name);
    if (!move) return {};
    memory.follow(*move);
    kept->state.makeMove(*move);
  }
  return std::move(memory);
}

void MemoryKeeper::keep(engine::Memory memory, Position position, inspect::State root, const std::string& move) {
  const std::optional<Move> chosen =
      memory.trees.empty() && !memory.odds && !memory.endings ? std::nullopt : root.findMove(move);
  if (!chosen) return;
  memory.follow(*chosen);
  position.line.append({{move, root.toMove()}});
  root.makeMove(*chosen);
  const std::scoped_lock lock(mutex_);
  kept_ = Kept{std::move(memory), std::move(position), std::move(root)};
}

std::optional<engine::Belief> MemoryKeeper::takeFor(const protocol::ThinkBlind& request) {
  const std::scoped_lock lock(mutex_);
  const bool isRepeatable = request.search.repeatable && request.search.seconds == 0;
  if (isRepeatable || rulesOfBeliefs_ != std::pair(request.game, request.options)) return std::nullopt;
  return std::exchange(beliefs_[request.record.seat], std::nullopt);
}

void MemoryKeeper::keep(std::optional<engine::Belief> belief, const protocol::ThinkBlind& request) {
  const std::scoped_lock lock(mutex_);
  const std::pair rules(request.game, request.options);
  if (std::exchange(rulesOfBeliefs_, rules) != rules) beliefs_.clear();
  beliefs_[request.record.seat] = std::move(belief);
}

}  // namespace parlor::runner
