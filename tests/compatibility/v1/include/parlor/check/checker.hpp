// Walks through a game's positions in search of broken promises.
#pragma once

#include <deque>
#include <functional>

#include "promises.hpp"

namespace parlor::inspect {

/// How to reach a position from the command line.
struct Route {
  std::vector<std::string> settings;  ///< `key=value`, for options that differ from their default.
  std::vector<std::string> moves;
  bool operator==(const Route&) const = default;
};

struct Finding {
  std::string promise;
  std::string flaw;  ///< Empty if the promise was kept.
  Route route;
  bool operator==(const Finding&) const = default;
};

class Checker {
 public:
  /// `aboutToVisit` hears of each position before the game is led there, in case it does not survive.
  Checker(const Game& game, std::uint64_t seed, std::function<void(const Route&)> aboutToVisit = {})
      : game_(game), random_(seed), aboutToVisit_(std::move(aboutToVisit)) {}

  /// One finding for each promise.
  std::vector<Finding> run() {
    for (const Promise& promise : promises) findings_.push_back({promise.name, {}, {}});
    findings_.push_back({"options", {}, {}});
    for (const std::vector<std::int32_t>& options : spreadOfOptions()) {
      Trial trial{game_, options};
      try {
        announce(trial, {});
        tryShortLines(trial);
        tryRandomGames(trial);
      } catch (const RefusedOptions& refusal) {
        if (options == defaultOptions(game_.info))
          findings_.back().flaw = std::string("it refuses its own defaults: ") + refusal.what();
      }
    }
    return findings_;
  }

 private:
  using Line = std::vector<NamedMove>;

  static constexpr std::size_t longestGame = 300;

  // Fewer positions of a large board, so that the work is much the same for any game.
  static std::size_t positionsToVisit(const Trial& trial) {
    std::size_t items = 10;
    try {
      const View view = readView(State(trial.game, trial.options));
      items += view.cells.size() + view.pieces.size() + view.inputs.size();
    } catch (const Flaw&) {
      return 1;  // The first visit reports it.
    }
    return std::max<std::size_t>(60'000 / items, 20);
  }

  std::set<std::vector<std::int32_t>> spreadOfOptions() {
    std::set<std::vector<std::int32_t>> spread{defaultOptions(game_.info)};
    for (int kind = 0; kind < 6; ++kind) {
      std::vector<std::int32_t> values;
      for (const Option& option : game_.info.options) {
        const auto span = static_cast<std::uint64_t>(std::int64_t{option.maximum} - option.minimum + 1);
        const auto any = static_cast<std::int32_t>(option.minimum + static_cast<std::int64_t>(random_.next() % span));
        values.push_back(kind == 0 ? option.minimum : kind == 1 ? option.maximum : any);
      }
      spread.insert(values);
    }
    return spread;
  }

  // Breadth first, so that an early fault is found by its shortest line.
  void tryShortLines(Trial& trial) {
    const std::size_t shortLines = positionsToVisit(trial) / 8;
    std::deque<Line> lines{{}};
    for (std::size_t queued = 1; !lines.empty(); lines.pop_front()) {
      announce(trial, lines.front());
      const std::optional<State> state = trial.replay(lines.front());
      if (!state || !inspect({trial, lines.front(), *state})) continue;
      for (const NamedMove& move : state->namedMoves())
        if (queued++ < shortLines) lines.emplace_back(lines.front()).push_back(move);
    }
  }

  void tryRandomGames(Trial& trial) {
    for (auto budget = static_cast<std::ptrdiff_t>(positionsToVisit(trial)); budget > 0; --budget) {
      State state(game_, trial.options);
      for (Line line; inspect({trial, line, state}) && !state.result() && line.size() < longestGame;) {
        const std::vector<NamedMove> moves = state.namedMoves();
        --budget;
        line.push_back(moves[random_.below(static_cast<std::uint32_t>(moves.size()))]);
        announce(trial, line);
        state.makeMove(line.back().move);
      }
    }
  }

  /// Whether the position is sound enough to go on from.
  bool inspect(const Visit& visit) {
    for (std::size_t index = 0; index < promises.size(); ++index) {
      const std::string flaw = flawAt(promises[index], visit);
      if (flaw.empty()) continue;
      Finding& finding = findings_[index];
      if (finding.flaw.empty() || visit.moves.size() < finding.route.moves.size())
        finding = shortened(promises[index], visit, flaw);
      if (promises[index].foundation) return false;
    }
    return true;
  }

  static std::string flawAt(const Promise& promise, const Visit& visit) {
    try {
      promise.verify(visit);
      return {};
    } catch (const Flaw& flaw) {
      return flaw.what();
    }
  }

  // Drops one move or two for as long as the promise stays broken.
  Finding shortened(const Promise& promise, const Visit& visit, std::string flaw) {
    Line line = visit.moves;
    const auto dropOneOrTwo = [&] {
      for (std::ptrdiff_t first = 0; first < std::ssize(line); ++first) {
        for (std::ptrdiff_t second = first; second < std::min(std::ssize(line), first + 8); ++second) {
          Line shorter = line;
          if (second != first) shorter.erase(shorter.begin() + second);
          shorter.erase(shorter.begin() + first);
          if (std::string found = flawAfter(promise, visit.trial, shorter); !found.empty()) {
            line = std::move(shorter);
            flaw = std::move(found);
            return true;
          }
        }
      }
      return false;
    };
    while (dropOneOrTwo()) continue;
    return {promise.name, flaw, route(visit.trial, line)};
  }

  std::string flawAfter(const Promise& promise, Trial& trial, const Line& line) {
    announce(trial, line);
    try {
      const std::optional<State> state = trial.replay(line);
      return state ? flawAt(promise, {trial, line, *state}) : std::string();
    } catch (const Flaw&) {
      return {};  // The line runs through some other fault.
    }
  }

  Route route(const Trial& trial, const Line& line) const {
    Route route;
    for (std::size_t index = 0; index < trial.options.size(); ++index) {
      const Option& option = game_.info.options[index];
      if (trial.options[index] != option.initial)
        route.settings.push_back(option.key + "=" + optionText(option, trial.options[index]));
    }
    for (const NamedMove& move : line) route.moves.push_back(move.name);
    return route;
  }

  void announce(const Trial& trial, const Line& line) const {
    if (aboutToVisit_) aboutToVisit_(route(trial, line));
  }

  const Game& game_;
  Random random_;
  std::function<void(const Route&)> aboutToVisit_;
  std::vector<Finding> findings_;
};

}  // namespace parlor::inspect
