#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

namespace parlor::test {

inline void report(const std::string& measure, double value, const std::string& unit, const std::string& target = {}) {
  fmt::print("{:<66} {:>9.3f} {:<5}{}\n", measure, value, unit, target.empty() ? "" : "  target: " + target);
  std::fflush(stdout);
}

inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

template <class Work>
double secondsFor(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace parlor::test
