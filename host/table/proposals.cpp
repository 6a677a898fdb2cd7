#include "table/proposals.hpp"

#include "base/text.hpp"
#include "present/narration.hpp"

namespace parlor {

int Proposals::propose(Proposal proposal) {
  const int number = proposal.number = ++lastNumber_;
  if (open_.emplace_back(std::move(proposal)).awaited.empty()) settle(number, true, {});
  return number;
}

const Proposal* Proposals::find(Proposal::Kind kind) const {
  const auto found = std::ranges::find(open_, kind, &Proposal::kind);
  return found == open_.end() ? nullptr : &*found;
}

void Proposals::answer(PersonId person, int number, bool agrees) {
  const auto proposal = std::ranges::find(open_, number, &Proposal::number);
  if (proposal == open_.end()) return;
  const std::string name = roster_.nameOf(person);
  const std::string subject = roster_.nameOf(proposal->person);
  const bool isAsked = proposal->awaited.erase(person) > 0;
  if (proposal->kind == Proposal::Kind::claim) {
    if (!isAsked) return;
    return settle(number, agrees,
                  agrees ? tr("{} let {} continue in another browser", name, subject)
                         : tr("{} did not let another browser continue as {}", name, subject));
  }
  const bool isUndo = proposal->kind == Proposal::Kind::undo;
  if (isAsked && !agrees)
    settle(number, false, isUndo ? tr("{} would rather play on", name) : tr("{} is not ready to play again", name));
  else if (isAsked && proposal->awaited.empty())
    settle(number, true, {});
  else if (person == proposal->person && !agrees)
    settle(number, false, isUndo ? tr("{} no longer asks to undo", name) : tr("{} no longer asks to play again", name));
}

void Proposals::keepWaitingOnlyFor(Proposal::Kind kind, const std::function<bool(PersonId)>& hasASay) {
  const auto proposal = std::ranges::find(open_, kind, &Proposal::kind);
  if (proposal == open_.end()) return;
  std::erase_if(proposal->awaited, std::not_fn(hasASay));
  if (proposal->awaited.empty()) settle(proposal->number, true, {});
}

void Proposals::lapse(const std::function<bool(const Proposal&)>& isOvertaken) {
  for (const Proposal& proposal : std::vector(open_)) {
    if (!isOvertaken(proposal)) continue;
    const std::string name = roster_.nameOf(proposal.person);
    const bool isUndo = proposal.kind == Proposal::Kind::undo;
    settle(proposal.number, false, isUndo ? tr("The game has moved on, so {}'s Undo has lapsed", name) : "");
  }
}

Prompt Proposals::promptFor(PersonId person) const {
  for (const Proposal& proposal : open_) {
    if (!proposal.awaited.contains(person)) continue;
    if (proposal.kind == Proposal::Kind::rematch) return {proposal.number, proposal.question, tr("I Am Ready")};
    return {proposal.number, proposal.question, tr("Allow"), tr("Refuse")};
  }
  for (const Proposal& proposal : open_) {
    if (proposal.kind == Proposal::Kind::claim) continue;
    const bool isOwn = proposal.person == person;
    const std::string awaited = awaitedText(proposal);
    const std::string text =
        proposal.kind == Proposal::Kind::rematch ? tr("The next game waits for {}, still looking at this one", awaited)
        : isOwn                                  ? tr("Waiting for {} to allow your Undo", awaited)
                : tr("Waiting for {} to allow {}'s Undo", awaited, roster_.nameOf(proposal.person));
    return {proposal.number, text, {}, isOwn ? tr("Withdraw") : ""};
  }
  return {};
}

void Proposals::settle(int number, bool isAgreed, const std::string& line) {
  const auto found = std::ranges::find(open_, number, &Proposal::number);
  if (found == open_.end()) return;
  const Proposal proposal = std::move(*found);
  open_.erase(found);
  if (!line.empty()) listener_.tell(line);
  listener_.settled(proposal, isAgreed);
}

std::string Proposals::awaitedText(const Proposal& proposal) const {
  std::vector<std::string> names;
  for (const PersonId person : proposal.awaited)
    names.push_back(roster_.isPresent(person) ? roster_.nameOf(person) : tr("{} (away)", roster_.nameOf(person)));
  return inProse(std::move(names));
}

}  // namespace parlor
