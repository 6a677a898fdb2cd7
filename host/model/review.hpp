// What the coach makes of a match.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/line.hpp"
#include "model/standing.hpp"

namespace parlor {

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };

/// The word in commands: "best", ...
std::string nameOf(Grade grade);

/// One move of one player. Points are the mover's, as far as the mover could know them.
struct Judgement {
  std::size_t ply = 0;
  Player player = 0;
  std::string move{};
  std::string best{};  ///< Empty until the move is judged.
  bool hadChoice = false;
  double bestPoints = 0;
  double points = 0;
  bool exact = false;                   ///< Both are proven.
  std::optional<Outcome> couldForce{};  ///< What best play is proven to give.
  std::optional<Outcome> left{};        ///< The same, after the move.

  bool isJudged() const { return !best.empty(); }
  double loss() const { return bestPoints - points; }
  Grade grade() const;
  bool isSlip() const { return grade() >= Grade::inaccuracy; }
  bool operator==(const Judgement&) const = default;
};

/// One point of a chart.
struct Prospect {
  std::size_t index = 0;  ///< Of the move after which it stands.
  double points = 0;
  double before = 0;  ///< With the best move.
};

struct Review {
  /// A review of `line` with no move judged yet.
  Review(const Line& line, std::size_t seats, bool hasSecrets);

  std::vector<Judgement> moves;
  /// Two players who see the same: what one of them gains, the other loses.
  bool isTwoSided;
  std::size_t steps;
  Standings ending{};  ///< Empty if the game was not played to its end.

  /// One player, who plays for a score. Points are then the share of usual games that end with a lower one.
  bool isAboutScore() const { return ending.size() == 1 && ending[0].score; }
  std::size_t countOf(Player seat, Grade grade) const;
  /// The expected points that `seat` has given away in all.
  double lossOf(Player seat) const;
  /// The points that `seat` gained from all that was not a judged move: chance, and unless the game is two-sided, what
  /// was hidden and what the others did. Nothing if there was no such thing.
  std::optional<double> luckOf(Player seat) const;
  std::vector<Prospect> chancesOf(Player seat) const;
  /// The index of the costliest slip of any of `seats`, or else of anyone's.
  std::optional<std::size_t> turningPoint(const std::vector<Player>& seats) const;

  bool operator==(const Review&) const = default;

 private:
  /// Whether `move` tells how `seat` stood.
  bool tellsOf(const Judgement& move, Player seat) const {
    return move.hadChoice && (move.player == seat || isTwoSided);
  }
};

}  // namespace parlor
