// A position behind the C ABI, as a C++ value.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game.hpp"

namespace parlor::inspect {

using MoveBuffer = std::array<Move, PARLOR_MAX_MOVES>;

/// How a game ended, seat by seat. A seat that the game lacks has a draw.
using Outcomes = std::array<Outcome, limit::seats>;

struct NamedMove {
  Move move = 0;
  std::string name;
  bool operator==(const NamedMove&) const = default;
};

/// Copying it clones the position. It must not outlive its Game. Where a plugin's answer could not be
/// used safely, it throws a BrokenPromise.
class State {
 public:
  /// Throws RefusedOptions if the game does.
  State(const Game& game, std::span<const std::int32_t> options) : game_(&game) {
    std::array<char, PARLOR_TEXT_CAPACITY + 1> refusal{};
    state_ = game.table.create(options.data(), refusal.data());
    if (state_ == nullptr) throw RefusedOptions(refusal[0] == 0 ? "the game refuses these options" : refusal.data());
  }

  State(const State& other) : game_(other.game_), state_(table().clone(other.state_)) {
    if (state_ == nullptr) throw BrokenPromise("clone returned nothing");
  }

  State(State&& other) noexcept : game_(other.game_), state_(std::exchange(other.state_, nullptr)) {}

  /// Both must be of the same game and options.
  State& operator=(const State& other) {
    if (this != &other) table().assign(state_, other.state_);
    return *this;
  }

  State& operator=(State&& other) noexcept {
    std::swap(game_, other.game_);
    std::swap(state_, other.state_);
    return *this;
  }

  ~State() {
    if (state_ != nullptr) table().destroy(state_);
  }

  const Game& game() const { return *game_; }

  Player toMove() const {
    const Player player = table().to_move(state_);
    if (player < chance || player >= game_->seats()) [[unlikely]]
      fail("the player to move has no seat");
    return player;
  }

  std::span<Move> legalMoves(MoveBuffer& buffer) const {
    const std::uint32_t count = table().legal_moves(state_, buffer.data());
    if (count == 0) [[unlikely]]
      fail("the game is not over, but the player to move has no moves");
    if (count > buffer.size()) [[unlikely]]
      fail("more than the limit of 4,096 legal moves");
    return {buffer.data(), count};
  }

  void makeMove(Move move) { table().make_move(state_, move); }

  std::optional<Outcomes> result() const {
    std::array<std::int32_t, limit::seats> outcomes{};
    if (table().game_over(state_, outcomes.data()) == 0) return std::nullopt;
    return Outcomes{checked(outcomes[0]), checked(outcomes[1])};
  }

  std::string moveName(Move move) const {
    std::array<char, PARLOR_NAME_CAPACITY + 1> name{};
    table().move_name(state_, move, name.data());
    return name.data();
  }

  /// None once the game is over.
  std::vector<NamedMove> namedMoves() const {
    std::vector<NamedMove> named;
    if (result()) return named;
    MoveBuffer buffer;
    for (const Move move : legalMoves(buffer)) named.push_back({move, moveName(move)});
    return named;
  }

  /// The legal move with this name, in any letter case.
  std::optional<Move> findMove(std::string_view name) const {
    if (result()) return std::nullopt;
    MoveBuffer buffer;
    for (const Move move : legalMoves(buffer))
      if (sameName(moveName(move), name)) return move;
    return std::nullopt;
  }

  std::uint32_t chanceWeight(Move outcome) const {
    const std::uint32_t weight = table().chance_weight ? table().chance_weight(state_, outcome) : 1;
    if (weight == 0) fail("a chance outcome has a weight of 0");
    return weight;
  }

  std::string whyNot(const std::string& name) const {
    std::array<char, PARLOR_TEXT_CAPACITY + 1> reason{};
    if (table().why_not) table().why_not(state_, lowerCase(name).c_str(), reason.data());
    return reason.data();
  }

  void update(const parlor_view& sink) const { table().update(state_, &sink); }

  bool hasKey() const { return game_->keys.key != nullptr; }
  std::uint64_t key() const {
    game_->noteCall();
    return game_->keys.key(state_);
  }

  bool hasPlayout() const { return game_->playout.play != nullptr; }
  std::uint32_t playOut(std::uint64_t seed, std::uint32_t most, Move* trace = nullptr) {
    game_->noteCall();
    return game_->playout.play(state_, seed, most, trace);
  }

  bool hasOracle() const { return game_->oracle.evaluate != nullptr; }

  /// The oracle's verdict for the player to move. `proceed(done)` must not throw.
  template <class Proceed>
  std::optional<Outcome> askOracle(Proceed proceed) const {
    const parlor_monitor monitor{sizeof monitor, &proceed, [](const parlor_monitor* self, double done) {
                                   return std::int32_t{(*static_cast<Proceed*>(self->context))(done)};
                                 }};
    std::int32_t outcome = 0;
    if (game_->oracle.evaluate(state_, &monitor, &outcome) == 0) return std::nullopt;
    return checked(outcome);
  }

 private:
  const parlor_game& table() const {
    game_->noteCall();
    return game_->table;
  }

  [[noreturn, gnu::noinline]] static void fail(const char* problem) { throw BrokenPromise(problem); }

  static Outcome checked(std::int32_t outcome) {
    if (outcome < PARLOR_LOSS || outcome > PARLOR_WIN) [[unlikely]]
      fail("an outcome is neither a win, a draw nor a loss");
    return static_cast<Outcome>(outcome);
  }

  const Game* game_;
  parlor_state* state_ = nullptr;
};

/// The same ending, as the other player of two sees it.
constexpr Outcome reversed(Outcome outcome) { return static_cast<Outcome>(-static_cast<std::int32_t>(outcome)); }

/// "win", "draw" or "loss", as commands and files have them.
inline std::string nameOf(Outcome outcome) {
  return outcome == Outcome::win ? "win" : outcome == Outcome::draw ? "draw" : "loss";
}

}  // namespace parlor::inspect
