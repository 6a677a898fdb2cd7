// How the host names a position, and what a runner tells of it.
#pragma once

#include <cstdint>
#include <optional>
#include <parlor/inspect/state.hpp>
#include <string>
#include <vector>

namespace parlor {

using inspect::NamedMove;
using inspect::Outcomes;
using inspect::View;

/// The most moves in a match, chance outcomes included.
inline constexpr std::size_t maxMatchMoves = 100'000;

struct Position {
  std::string game;
  std::vector<std::int32_t> options;
  std::vector<std::string> moves;
};

/// A move that was made, as its game spells it.
struct Step {
  std::string name;
  Player player = 0;
  bool operator==(const Step&) const = default;
};

struct Snapshot {
  std::vector<Step> steps;
  Player toMove = nobody;  ///< `nobody` once the game is over.
  std::optional<Outcomes> result;
  std::vector<NamedMove> legalMoves;
  View view;
  std::vector<std::string> lastMoveCells;

  /// The legal move with this number, or null.
  const NamedMove* find(Move move) const {
    const auto found = std::ranges::find(legalMoves, move, &NamedMove::move);
    return found == legalMoves.end() ? nullptr : &*found;
  }

  /// The legal move with this name in any letter case, or null.
  const NamedMove* find(std::string_view name) const {
    const auto found =
        std::ranges::find_if(legalMoves, [&](const NamedMove& move) { return inspect::sameName(move.name, name); });
    return found == legalMoves.end() ? nullptr : &*found;
  }

  /// The input, or the button, that makes the legal move with this name; null if there is none.
  const Input* inputFor(std::string_view name) const { return controlFor(view.inputs, name); }
  const Button* buttonFor(std::string_view name) const { return controlFor(view.buttons, name); }

 private:
  template <class Control>
  const Control* controlFor(const std::vector<Control>& controls, std::string_view name) const {
    const NamedMove* legal = controls.empty() ? nullptr : find(name);  // analysis asks this of every move
    if (legal == nullptr) return nullptr;
    for (const Control& control : controls)
      if (control.move == legal->move && control.refusal.empty()) return &control;
    return nullptr;
  }
};

inline std::vector<std::string> namesOf(const auto& moves) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const auto& move : moves) names.push_back(move.name);
  return names;
}

}  // namespace parlor
