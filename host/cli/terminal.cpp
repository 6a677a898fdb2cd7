#include "cli/terminal.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "core/text.hpp"

namespace parlor::cli {
namespace {

std::size_t widthOf(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; }));
}

sigset_t justInterrupt() {
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGINT);
  return signals;
}

}  // namespace

void printLine(std::string_view text) { std::puts(printable(text).c_str()); }

void printError(std::string_view text) { std::fprintf(stderr, "parlor: %s\n", oneLine(text, 4000).c_str()); }

void printTable(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], widthOf(oneLine(row[column])));
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string cell = oneLine(row[column]);
      line.append(cell).append(column + 1 < row.size() ? widths[column] - widthOf(cell) + 2 : 0, ' ');
    }
    printLine(line);
  }
}

Interruption::Interruption() {
  const sigset_t signals = justInterrupt();
  ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  listener_ = std::jthread([this, signals] {
    int signal = 0;
    ::sigwait(&signals, &signal);
    source_.request_stop();
  });
}

Interruption::~Interruption() { ::pthread_kill(listener_.native_handle(), SIGINT); }

ProgressLine::ProgressLine(std::string activity, std::stop_token stop)
    : activity_(std::move(activity)), attention_{std::move(stop)} {
  if (::isatty(STDERR_FILENO) == 0) return;
  attention_.progress = [this](const protocol::Progress& progress) {
    shown_ = true;
    std::fprintf(stderr, "\r%s %3d%%", activity_.c_str(), static_cast<int>(progress.done * 100));
  };
}

ProgressLine::~ProgressLine() {
  if (shown_) std::fputs("\r\033[K", stderr);
}

}  // namespace parlor::cli
