// What a run of the checks reports.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace parlor::inspect {

/// How to reach a position from the command line.
struct Route {
  std::vector<std::string> settings;  ///< `key=value`, for options that differ from their default.
  std::vector<std::string> moves;
  int players = 0;                  ///< 0 for the usual number.
  std::optional<int> viewer{};      ///< For a leak: a seat, or a spectator if it is negative.
  std::vector<std::string> twin{};  ///< For a leak: other moves, which should look the same to the viewer.
  std::string promise{};            ///< Set just before calling something that only this promise calls.
};

struct Finding {
  std::string promise;
  std::string problem{};  ///< Empty if the promise was kept.
  Route route{};
};

/// An SVG that the game showed. Only the host can tell whether it is valid.
struct Picture {
  std::shared_ptr<const std::string> svg;
  std::string wearer;  ///< Such as `the piece "king"`.
  Route route;
};

struct Findings {
  static constexpr std::size_t mostPictures = 200;

  std::vector<Finding> findings;  ///< One for each promise.
  std::size_t positions = 0;      ///< How many were inspected.
  bool complete = true;           ///< False if time ran out before all that were planned.
  std::vector<Picture> pictures{};
};

}  // namespace parlor::inspect
