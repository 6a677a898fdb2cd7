// Talking to a terminal. Whatever is printed through here cannot command it.
#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "base/progress.hpp"

namespace parlor::cli {

void printLine(std::string_view text = {});
void printError(std::string_view text);
/// Prints nothing for empty text.
void warnOf(std::string_view text);

/// Pads each column to its widest cell.
std::string formatTable(const std::vector<std::vector<std::string>>& rows);
void printTable(const std::vector<std::vector<std::string>>& rows);

/// Throws an Error if anything that was printed could not be written.
void finishOutput();

/// Shows how far long work has got, if standard error is a terminal, and wipes that when it is done.
class ProgressLine {
 public:
  ProgressLine(std::string activity, std::stop_token stop);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  const Progress& progress() const { return progress_; }

 private:
  std::string activity_;
  std::atomic<bool> shown_ = false;
  Progress progress_;
};

}  // namespace parlor::cli
