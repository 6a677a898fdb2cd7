#include "catalog/referee.hpp"

#include "core/text.hpp"

namespace parlor {
namespace {

using inspect::Flaw;

void require(bool sound, const char* flaw) {
  if (!sound) throw Flaw(flaw);
}

bool isOutcome(Outcome outcome) { return outcome >= Outcome::loss && outcome <= Outcome::win; }

// A runner may respell moves and fill in chance, but it may not rewrite the match.
bool tellsTheSameStory(const std::vector<Step>& steps, const protocol::Replay& request) {
  const std::vector<std::string>& asked = request.position.moves;
  std::size_t matched = 0;
  for (const Step& step : steps) {
    if (matched < asked.size() && inspect::sameName(step.name, asked[matched]))
      ++matched;
    else if (step.player != chance || !request.seed)
      return false;
  }
  return matched == asked.size() && steps.size() <= maxMatchMoves;
}

void verify(const protocol::Replay& request, const Snapshot& snapshot, int seats) {
  const auto isMover = [&](Player player) { return player >= chance && player < seats; };
  const auto isNamed = [](const auto& move) { return inspect::isMoveName(move.name); };
  require(std::ranges::all_of(snapshot.steps, isNamed) && std::ranges::all_of(snapshot.legalMoves, isNamed),
          "a move's name is empty, or has a space, a comma or bad UTF-8 in it");
  require(std::ranges::all_of(snapshot.steps, isMover, &Step::player) && tellsTheSameStory(snapshot.steps, request),
          "it reported other moves than those that were made");
  if (snapshot.result)
    require(
        snapshot.toMove == nobody && snapshot.legalMoves.empty() && std::ranges::all_of(*snapshot.result, isOutcome),
        "it reported a result that makes no sense");
  else
    require(isMover(snapshot.toMove) && !snapshot.legalMoves.empty() && !(request.seed && snapshot.toMove == chance),
            "it reported nobody who can move");
  inspect::require::atMost(snapshot.legalMoves.size(), PARLOR_MAX_MOVES, "legal moves");
  inspect::require::atMost(snapshot.lastMoveCells.size(), inspect::limit::steps, "clicks in an input");
  inspect::validate(snapshot.view, seats);
}

void verify(const auto& /*request*/, const View& view, int seats) { inspect::validate(view, seats); }

void verify(const protocol::Think& /*request*/, const Advice& advice, int /*seats*/) {
  const auto isShare = [](double share) { return share >= 0 && share <= 1; };
  const auto isSound = [&](const Verdict& verdict) {
    return inspect::isMoveName(verdict.move) && isOutcome(verdict.atLeast) && isOutcome(verdict.atMost) &&
           isShare(verdict.score);
  };
  require(advice.verdicts.size() <= PARLOR_MAX_MOVES && std::ranges::all_of(advice.verdicts, isSound) &&
              std::ranges::count(advice.verdicts, advice.move, &Verdict::move) > 0 &&
              isShare(advice.winProbability.value_or(0)),
          "its search gave an answer that makes no sense");
}

// Counts and findings are only ever printed.
template <class Request, class Reply>
void verify(const Request& /*request*/, const Reply& /*reply*/, int /*seats*/) {}

}  // namespace

template <class Request>
typename Request::Reply Referee::ask(const Request& request, const Attention& attention) const {
  try {
    typename Request::Reply reply = plugin_->call(request, attention);
    verify(request, reply, static_cast<int>(game_.seats.size()));
    return reply;
  } catch (const Flaw& flaw) {
    throw Fault(oneLine(tr("{} broke a rule of the SDK: {}", game_.name, flaw.what())));
  } catch (const Fault& fault) {
    throw Fault(oneLine(game_.name + " " + fault.what()));
  }
}

Referee Referee::open(const Path& file, const std::string& id, const RunnerPolicy& policy, const Attention& attention) {
  try {
    auto plugin = std::make_shared<Plugin>(file, policy);
    for (GameInfo& game : plugin->describe(attention))
      if (id.empty() || game.id == id) return {std::move(plugin), std::move(game)};
    throw Error(tr("it holds no game \"{}\"", id));
  } catch (const Error& error) {
    throw Error(file.string() + ": " + error.what());
  }
}

Snapshot Referee::replay(const Position& position, std::optional<std::uint64_t> seed,
                         const Attention& attention) const {
  return ask(protocol::Replay{position, seed}, attention);
}

View Referee::preview(const Position& position, const std::string& move, const Attention& attention) const {
  return ask(protocol::Preview{position, move}, attention);
}

View Referee::sample(const Attention& attention) const { return ask(protocol::Sample{game_.id}, attention); }

Advice Referee::think(const Position& position, const Search& search, const Attention& attention) const {
  return ask(protocol::Think{position, search}, attention);
}

std::vector<std::uint64_t> Referee::perft(const Position& position, int depth, const Attention& attention) const {
  return ask(protocol::Perft{position, depth}, attention).nodes;
}

Totals Referee::simulate(const Position& position, const Tournament& tournament, const Attention& attention) const {
  return ask(protocol::Simulate{position, tournament}, attention);
}

std::vector<inspect::Finding> Referee::check(std::uint64_t seed, const std::stop_token& stop) const {
  inspect::Route reached;
  try {
    const auto follow = [&](const protocol::Progress& progress) { reached = progress.route; };
    std::vector<inspect::Finding> findings = ask(protocol::Check{game_.id, seed}, {stop, follow}).findings;
    findings.push_back({"survives"});
    return findings;
  } catch (const Error& fault) {
    return {{"survives", fault.what(), reached}};
  }
}

}  // namespace parlor
