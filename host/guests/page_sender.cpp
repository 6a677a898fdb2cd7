#include "guests/page_sender.hpp"

#include "model/secret_keys.hpp"
#include "sound/synthesis.hpp"

namespace parlor::guests {
namespace {

/// One JSON object of the parts that differ from those that were sent.
std::string changesSince(Parts& sent, const Parts& parts) {
  std::string text;
  for (const auto& [name, part] : parts) {
    const std::shared_ptr<const std::string> old = std::exchange(sent[name], part);
    if (old != part && (!old || *old != *part))
      text += fmt::format("{}\"{}\":{}", text.empty() ? '{' : ',', name, *part);
  }
  return text.empty() ? text : text + '}';
}

std::string messageOf(Sound sound) {
  std::string bytes;
  for (const std::int16_t sample : samplesOf({&sound, 1}))
    bytes += {static_cast<char>(sample), static_cast<char>(static_cast<std::uint16_t>(sample) >> 8)};
  return fmt::format(R"({{"sound":{{"name":"{}","rate":{},"pcm":"{}"}}}})", nameOf(sound), samplesASecond,
                     base64Of(bytes));
}

}  // namespace

void PageSender::addSounds(protocol::ConnectionId id, Page& page, const std::vector<Sound>& sounds) {
  for (const Sound sound : sounds)
    if (page.sentSounds.insert(sound).second) sounds_[sound].push_back(id);
}

void PageSender::addParts(protocol::ConnectionId id, Page& page, const Parts& parts,
                          const std::set<std::string>& pictureIds) {
  if (std::string text = changesSince(page.sent, parts); !text.empty()) texts_[std::move(text)].push_back(id);
  for (const std::string& picture : pictureIds)
    if (pictures_.find(picture) != nullptr && page.sentPictures.insert(picture).second)
      pictureIds_[picture].push_back(id);
}

void PageSender::sendAll(const Send& send) {
  for (auto& [sound, to] : sounds_) send(protocol::Deliver{std::move(to), messageOf(sound)});
  for (auto& [text, to] : texts_) send(protocol::Deliver{std::move(to), text});
  for (auto& [id, to] : pictureIds_)
    send(protocol::Deliver{std::move(to),
                           fmt::format(R"({{"picture":{{"id":"{}","png":"{}"}}}})", id, *pictures_.find(id))});
}

}  // namespace parlor::guests
