#include "guests/table_record.hpp"

#include <nlohmann/json.hpp>

namespace parlor::guests {
namespace {

constexpr const char* settingsKey = "table";
constexpr int recordVersion = 1;

std::string textOf(const TableRecord& record) {
  nlohmann::json stored{{"version", recordVersion},
                        {"secret", record.secret},
                        {"listen", record.address.listen},
                        {"port", record.address.port.value_or(0)},
                        {"public_url", record.address.publicUrl},
                        {"open_in_window", record.isOpenInWindow},
                        {"match", record.match},
                        {"chance_key", record.chanceKey},
                        {"counted", record.isCounted},
                        {"guest_seats", record.guestSeats},
                        {"wins", record.wins},
                        {"hints", record.allowsHints},
                        {"people", nlohmann::json::array()},
                        {"chat", nlohmann::json::array()}};
  for (const auto& [token, name, seat, wantsToPlay] : record.people)
    stored["people"].push_back({{"token", token}, {"name", name}, {"seat", seat}, {"plays", wantsToPlay}});
  for (const auto& [name, text] : record.chat) stored["chat"].push_back({{"name", name}, {"text", text}});
  return stored.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::optional<TableRecord> lastTable(const Preferences& preferences) {
  const std::string text = preferences.text(settingsKey);
  if (text.empty()) return std::nullopt;
  try {
    const nlohmann::json stored = nlohmann::json::parse(text);
    if (stored.at("version") != recordVersion) return std::nullopt;
    TableRecord record{.secret = stored.at("secret"),
                       .address = {stored.at("listen"), stored.at("port").get<int>(), stored.at("public_url")},
                       .isOpenInWindow = stored.at("open_in_window"),
                       .match = stored.at("match"),
                       .chanceKey = stored.at("chance_key"),
                       .isCounted = stored.at("counted"),
                       .guestSeats = stored.at("guest_seats"),
                       .wins = stored.at("wins"),
                       .allowsHints = stored.at("hints")};
    for (const nlohmann::json& person : stored.at("people"))
      record.people.push_back({person.at("token"), person.at("name"), person.at("seat"), person.at("plays")});
    for (const nlohmann::json& line : stored.at("chat")) record.chat.push_back({line.at("name"), line.at("text")});
    return record;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

bool storeTable(Preferences& preferences, const std::optional<TableRecord>& record) {
  const std::string text = record ? textOf(*record) : "";
  if (text == preferences.text(settingsKey)) return false;
  preferences.setText(settingsKey, text);
  return true;
}

}  // namespace parlor::guests
