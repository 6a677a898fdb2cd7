// `parlor host`: a table with no window.
#include "base/event_loop.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/table_orders.hpp"
#include "guests/open_table.hpp"
#include "model/secret_keys.hpp"
#include "platform/console.hpp"

namespace parlor::cli {
namespace {

OpenedMatch newMatchFor(const Context& context) {
  Context::Described match = context.describeMatch();
  Seating& seating = match.saved.setup.seating;
  if (std::ranges::any_of(context.arguments.players, isHuman))
    throw UsageError(tr("host has no window for a human: use guest, or a level of the computer"));
  if (seating.empty()) seating = seatingOf(std::vector<Controller>(match.rules.game().usualSeats, Guest{}));
  for (Occupant& occupant : seating)
    if (isHuman(occupant.controller)) occupant.controller = Guest{};
  if (!context.arguments.seed) match.saved.chanceKey = freshSecret(bitsInAChanceKey);
  return MatchLoader(context.profile, {context.stop}).import(match.rules, match.saved);
}

}  // namespace

ExitStatus host(Context& context) {
  const Arguments& arguments = context.arguments;
  guests::OpenTable::Plan plan{.address = arguments.table, .fixedDice = arguments.seed.has_value()};
  if (arguments.subject.empty()) {
    if (context.hasMatchFlags()) throw UsageError(tr("--set, --moves, --seed, --players and --names need a GAME"));
    plan.last = guests::lastTable(context.profile->preferences);
    if (!plan.last) throw Error(tr("there is no table to reopen: name a game"));
  }
  OpenedMatch opened =
      plan.last ? MatchLoader(context.profile, {context.stop}).open(source::History{plan.last->match}).value()
                : newMatchFor(context);

  EventLoop loop;
  Session session(context.profile, {arguments.threads}, loop.background());
  const Subscription problems = session.subscribe([](const SessionEvent& event) {
    if (const auto* failure = std::get_if<OpeningFailed>(&event)) printError(failure->problem);
    if (const auto* warning = std::get_if<StorageWarning>(&event); warning != nullptr && !warning->text.empty())
      printError(warning->text);
  });
  guests::OpenTable table(session, *context.profile, loop.background(), plan);
  session.adopt(std::move(opened));
  if (arguments.json)
    printJson({{"url", table.url()}});
  else
    printLine(tr(
        "Friends join at {}\nType help for what a host can do. Ctrl-C stops the table, and `parlor host` reopens it.",
        table.url()));
  finishOutput();

  const Subscription talk = table.table().subscribe([&](const guests::TableEvent& event) {
    const auto* said = std::get_if<guests::Said>(&event);
    if (said == nullptr || arguments.json) return;
    printLine(said->line.name.empty() ? said->line.text : said->line.name + ": " + said->line.text);
    std::fflush(stdout);
  });
  const auto obey = [&](const std::string& line) {
    try {
      if (const std::string answer = obeyHost(line, table.table(), session); !answer.empty()) printLine(answer);
      std::fflush(stdout);
    } catch (const Error& refusal) {
      printError(refusal.what());
    }
  };
  const Interest running;
  const TypedLines typed([&obey, dispatch = loop.background().dispatcher(running.token())](const std::string& line) {
    dispatch([&obey, line] { obey(line); });
  });
  loop.run(context.stop);
  return done;
}

}  // namespace parlor::cli
