// Compares what Parlor prints today with what a release printed. Later releases may only add.
#pragma once

#include <nlohmann/json.hpp>

#include "support/testing.hpp"

namespace parlor::test {

/// In `frozen`, "<number>", "<string>" and the like stand for a value that differs from run to run. An object may have
/// gained keys, and a list of objects may have gained items.
inline bool keeps(const nlohmann::json& now, const nlohmann::json& frozen) {
  if (frozen.is_string() && frozen == "<" + std::string(now.type_name()) + ">") return true;
  if (frozen.is_object()) {
    for (const auto& [key, value] : frozen.items())
      if (!now.contains(key) || !keeps(now[key], value)) return false;
    return now.is_object();
  }
  if (frozen.is_number_float()) return now.is_number() && std::abs(now.get<double>() - frozen.get<double>()) < 1e-9;
  if (!frozen.is_array() || frozen.empty() || !frozen[0].is_object()) return now == frozen;
  auto next = frozen.begin();
  for (const nlohmann::json& item : now)
    if (next != frozen.end() && keeps(item, *next)) ++next;
  return next == frozen.end();
}

/// Runs each `command` of the file in `home`, as the words after `parlor`, and expects its `output`.
inline void expectFrozenOutputs(const Path& samples, const Scratch& home) {
  for (const nlohmann::json& sample : nlohmann::json::parse(readFile(samples, 1))) {
    const std::string command = sample["command"];
    const Finished finished =
        run({"sh", "-c", R"(cd "$HOME" && "$0" )" + command + " --json", parlorProgram()}, home.environment());
    ASSERT_EQ(finished.status, 0) << command << "\n" << finished.err;
    EXPECT_TRUE(keeps(nlohmann::json::parse(finished.out), sample["output"])) << command << "\n" << finished.out;
  }
}

}  // namespace parlor::test
