// Talking to a terminal. Whatever is printed through here cannot command it.
#pragma once

#include <string>
#include <thread>
#include <vector>

#include "catalog/connection.hpp"

namespace parlor::cli {

void printLine(std::string_view text = {});
void printError(std::string_view text);

/// Pads each column to its widest cell.
void printTable(const std::vector<std::vector<std::string>>& rows);

/// Turns Ctrl-C into a stop request. Make it before any other thread starts.
class Interruption {
 public:
  Interruption();
  ~Interruption();

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread listener_;
};

/// Shows how far long work has got, if standard error is a terminal, and wipes that when it is done.
class ProgressLine {
 public:
  ProgressLine(std::string activity, std::stop_token stop);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  const Attention& attention() const { return attention_; }

 private:
  std::string activity_;
  bool shown_ = false;
  Attention attention_;
};

}  // namespace parlor::cli
