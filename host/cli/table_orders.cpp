#include "cli/table_orders.hpp"

#include "base/text.hpp"
#include "cli/terminal.hpp"

namespace parlor::cli {
namespace {

std::string possibleOrders() {
  return formatTable({{"who", tr("List the seats and the spectators")},
                      {"seat N LEVEL", tr("Give seat N, counted from 0, to the computer")},
                      {"seat N guest", tr("Free it for whoever joins next")},
                      {"remove NAME", tr("Send someone away")},
                      {"hints on|off", tr("Allow hints, or not")},
                      {"game ID", tr("Play another game with the same people")},
                      {"say TEXT", tr("Add a line to the chat")}});
}

std::string whoIsAt(const guests::Table& table) {
  std::vector<std::vector<std::string>> rows;
  const Seating seating = table.match() == nullptr ? Seating() : table.match()->state().setup.seating;
  for (const Occupant& occupant : seating) {
    const auto seat = static_cast<Player>(rows.size());
    const guests::Person* person = table.personAt(seat);
    const std::string guest = person == nullptr ? tr("free") : table.isPresent(*person) ? tr("here") : tr("away");
    rows.push_back({std::to_string(seat), table.nameAt(seat), isGuest(occupant) ? guest : nameOf(occupant.controller)});
  }
  for (const guests::Person& person : table.record().people)
    if (person.seat == nobody && table.isPresent(person)) rows.push_back({"-", person.name, tr("watching")});
  return formatTable(rows);
}

void reseat(guests::Table& table, const std::vector<std::string>& words) {
  const auto seats = table.match() == nullptr ? 0 : std::ssize(table.match()->state().setup.seating);
  const Player seat = words.size() == 2 && words[0].size() == 1 ? words[0][0] - '0' : nobody;
  if (seat < 0 || seat >= seats)
    throw Error(tr("seat takes a number from 0 to {}, and then guest or a level", seats - 1));
  const Controller controller = parseController(words[1]);
  if (isHuman(controller)) throw Error(tr("there is no window for a human: use guest, or a level of the computer"));
  table.giveSeat(seat, controller);
}

void sendAway(guests::Table& table, const std::string& name) {
  const std::vector<guests::Person>& people = table.record().people;
  const auto person = std::ranges::find(people, name, &guests::Person::name);
  if (person == people.end()) throw Error(tr("nobody here is called \"{}\"", oneLine(name, 80)));
  table.remove(std::string(person->token));
}

}  // namespace

std::string obeyHost(std::string_view line, guests::Table& table, Session& session) {
  const std::string typed = trimmed(line);
  const std::string order = lowerCase(typed.substr(0, typed.find(' ')));
  const std::string rest = trimmed(std::string_view(typed).substr(order.size()));
  if (order == "who") return whoIsAt(table);
  if (order == "seat")
    reseat(table, splitList(rest));
  else if (order == "remove")
    sendAway(table, rest);
  else if (order == "hints" && (rest == "on" || rest == "off"))
    table.allowHints(rest == "on");
  else if (order == "game" && !rest.empty())
    session.pickGame(lowerCase(rest));
  else if (order == "say")
    table.say(tr("Host"), rest);
  else if (!order.empty())
    return possibleOrders();
  return {};
}

}  // namespace parlor::cli
