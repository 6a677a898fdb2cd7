#pragma once

#include <memory>
#include <mutex>

#include "protocol/connection.hpp"

namespace parlor {

/// Has parlor-painter turn SVG into pixels. Any threads may call it at once.
class PainterClient {
 public:
  explicit PainterClient(Path program) : program_(std::move(program)) {}

  /// Blocks. A painter that dies or is stopped is replaced, so an Error means that the picture always fails. Its text
  /// reads on from "a picture": "is not valid SVG ...".
  Pixels paint(const protocol::Paint& request, const Progress& progress = {});

  /// `paint` starts the process if none is running. This does so ahead of time.
  void startProcess() { process(); }
  /// The process ends when the result is destroyed and no `paint` uses it any more.
  std::shared_ptr<Connection> releaseProcess();

 private:
  std::shared_ptr<Connection> process();

  const Path program_;
  std::mutex mutex_;
  std::shared_ptr<Connection> connection_;
};

}  // namespace parlor
