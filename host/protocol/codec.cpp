#include "protocol/codec.hpp"

#include "protocol/bytes.hpp"

namespace parlor::protocol {
namespace {

using Length = std::uint32_t;

template <class Body>
std::string frame(const Message<Body>& message, Writer& writer) {
  writer.write(Length{});
  writer.write(message);
  if (writer.bytes.size() > longestFrame) throw Error(tr("a message is past the limit of {} MB", longestFrame >> 20));
  const auto length = static_cast<Length>(writer.bytes.size() - sizeof(Length));
  std::memcpy(writer.bytes.data(), &length, sizeof length);
  return std::move(writer.bytes);
}

}  // namespace

std::string Encoder::encode(const Message<Request>& message) {
  Writer writer;
  writer.lastLine = lastLine_;
  std::string bytes = frame(message, writer);
  lastLine_ = std::move(writer.lastLine);
  return bytes;
}

std::string encode(const Message<Reply>& message) {
  Writer writer;
  return frame(message, writer);
}

template <class Body>
void Decoder<Body>::feed(std::string_view bytes) {
  buffer_.erase(0, std::exchange(consumed_, 0));
  buffer_ += bytes;
}

template <class Body>
std::optional<Message<Body>> Decoder<Body>::next() {
  const std::string_view waiting = std::string_view(buffer_).substr(consumed_);
  if (waiting.size() < sizeof(Length)) return std::nullopt;
  const auto length = Reader(waiting.substr(0, sizeof(Length))).readWhole<Length>();
  if (length > longestFrame) Reader::reject();
  if (waiting.size() < sizeof(Length) + length) return std::nullopt;
  consumed_ += sizeof(Length) + length;
  Reader reader(waiting.substr(sizeof(Length), length));
  reader.lastLine = std::move(lastLine_);
  auto message = reader.readWhole<Message<Body>>();
  lastLine_ = std::move(reader.lastLine);
  return message;
}

template class Decoder<Request>;
template class Decoder<Reply>;

}  // namespace parlor::protocol
