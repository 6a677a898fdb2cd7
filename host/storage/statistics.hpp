#pragma once

#include <string>
#include <vector>

#include "storage/archive.hpp"

namespace parlor {

struct Tally {
  int won = 0;
  int lost = 0;
  int drawn = 0;
  int streak = 0;  ///< Wins in a row, up to the latest match.
  int bestStreak = 0;

  int played() const { return won + lost + drawn; }
  void add(Outcome outcome);

  /// For a table: the columns' titles, and a row.
  static std::vector<std::string> titles();
  std::vector<std::string> figures() const;
};

struct LevelStatistics {
  std::string opponent;
  bool assisted = false;
  Tally tally;

  /// "Medium", "Two players, assisted".
  std::string title() const;
};

struct GameStatistics {
  std::string game;
  Tally total;  ///< Without the assisted matches.
  Tally assisted;
  std::vector<LevelStatistics> levels;
};

/// By game id. It counts the first ending of each match in which a human played; `history` comes newest first.
std::vector<GameStatistics> statisticsOf(const std::vector<HistoryEntry>& history);

/// A HistoryEntry's opponent, for people.
std::string opponentTitle(const std::string& opponent);

}  // namespace parlor
