#include "cli/run.hpp"

#include <csignal>
#include <cstdio>
#include <map>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "core/kernel.hpp"
#include "core/text.hpp"

namespace parlor::cli {
namespace {

// A wrong game, option or move is reported here, before any window opens.
WindowStart prepareWindow(const Arguments& arguments) {
  Context context(arguments, {});
  WindowStart start{context.places, nullptr, {arguments.threads}};
  if (arguments.subject.empty()) {
    if (context.describesMatch()) throw UsageError(tr("--set, --moves, --seed and --players need a GAME"));
  } else if (context.describesMatch()) {
    start.opening = context.openMatch();
  } else {
    start.game = context.openMatch().referee;
  }
  start.catalog = context.takeCatalog();
  return start;
}

ExitStatus runCommand(const Arguments& arguments) {
  static const std::map<std::string_view, ExitStatus (*)(Context&)> commands{
      {"list", list},         {"show", show},   {"perft", perft},     {"solve", solve},    {"hint", hint},
      {"simulate", simulate}, {"check", check}, {"install", install}, {"new", newProject}, {"stats", stats}};
  const Interruption interruption;
  Context context(arguments, interruption.token());
  const ExitStatus status = commands.at(arguments.command)(context);
  if (std::fflush(stdout) != 0) throw Error(tr("cannot write the output: {}", lastSystemError()));
  return status;
}

}  // namespace

int run(std::vector<std::string> words, const std::function<void(WindowStart)>& openWindow) {
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an error to report, like a full disk.
  try {
    const std::optional<Arguments> arguments = parseArguments(std::move(words));
    if (!arguments) return done;
    const std::string warning =
        arguments->unconfined ? tr("plugins are unconfined, and can do anything that you can.") : confinementWarning();
    if (!warning.empty()) printError(tr("warning: {}", warning));
    if (arguments->command != "play") return runCommand(*arguments);
    openWindow(prepareWindow(*arguments));
    return done;
  } catch (const Cancelled&) {
    printError(tr("interrupted"));
    return interrupted;
  } catch (const UsageError& error) {
    printError(error.what());
    return wrongUsage;
  } catch (const std::exception& error) {
    printError(error.what());
    return failed;
  }
}

}  // namespace parlor::cli
