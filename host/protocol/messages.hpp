// What the host and its helper processes say to each other. Both ends come from the same build, so the
// protocol has no version and is free to change.
#pragma once

#include <cstdint>
#include <optional>
#include <parlor/check/checker.hpp>
#include <string>
#include <variant>
#include <vector>

#include "core/advice.hpp"
#include "core/pixels.hpp"
#include "core/position.hpp"

namespace parlor::protocol {

inline constexpr int socketDescriptor = 3;
inline constexpr int pluginDescriptor = 4;
inline constexpr const char* unconfinedFlag = "--unconfined";

// Replies. A request gets any number of Progress, and then its own `Reply` or a Failure.

struct Description {
  std::vector<GameInfo> games;
};

struct Counts {
  std::vector<std::uint64_t> nodes;
};

struct Findings {
  std::vector<inspect::Finding> findings;
};

/// A sign of life.
struct Progress {
  double done = 0;
  inspect::Route route;  ///< Where a check has got to.
};

/// With request id 0, these are a helper's last words.
struct Failure {
  bool pluginsFault = false;
  std::string text;
};

using Reply = std::variant<Progress, Failure, Description, Snapshot, View, Advice, Counts, Totals, Findings, Pixels>;

// Requests. Each carries all that it needs, so a restarted runner can answer it just as well.

struct Describe {
  using Reply = Description;
};

struct Replay {
  using Reply = Snapshot;
  Position position;
  std::optional<std::uint64_t> seed;  ///< Draws the chance outcomes that the moves leave out.
};

/// The view after one more move. It stops at a chance event.
struct Preview {
  using Reply = View;
  Position position;
  std::string move;
};

/// A view from the middle of some game, for the gallery.
struct Sample {
  using Reply = View;
  std::string game;
};

struct Think {
  using Reply = Advice;
  Position position;
  Search search;
};

struct Perft {
  using Reply = Counts;
  Position position;
  int depth = 0;
};

struct Simulate {
  using Reply = Totals;
  Position position;
  Tournament tournament;
};

struct Check {
  using Reply = Findings;
  std::string game;
  std::uint64_t seed = 0;
};

/// For parlor-painter.
struct Paint {
  using Reply = Pixels;
  std::string svg;
  int width = 0;
  int height = 0;
  std::uint32_t currentColor = 0;
};

/// Ends the request with the same id early. That request still gets a reply.
struct Cancel {};

using Request = std::variant<Cancel, Describe, Replay, Preview, Sample, Think, Perft, Simulate, Check, Paint>;

template <class Body>
struct Message {
  std::uint32_t id = 0;
  Body body;
};

}  // namespace parlor::protocol
