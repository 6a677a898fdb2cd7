// Writes and reads plain values member by member. A type takes part through `members` below.
#pragma once

#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "protocol/messages.hpp"

namespace parlor::protocol {

template <class Type, class... Candidates>
concept OneOf = (std::is_same_v<std::remove_const_t<Type>, Candidates> || ...);

/// References to all of a struct's members. A structured binding must name every one, so a member that is
/// added but not listed here fails to compile.
template <class Value>
auto members(Value& value) {
  using namespace inspect;
  if constexpr (OneOf<Value, Describe, Cancel>) {
    return std::tuple();
  } else if constexpr (OneOf<Value, Description, Counts, Findings, Sample>) {
    auto& [a] = value;
    return std::tie(a);
  } else if constexpr (OneOf<Value, Point, Seat, Choice, LabelledText, Chart, Mark, NamedMove, Step, Route, Progress,
                             Failure, Replay, Preview, Think, Perft, Simulate, Check, Message<Request>,
                             Message<Reply>>) {
    auto& [a, b] = value;
    return std::tie(a, b);
  } else if constexpr (OneOf<Value, Look, Position, Finding, Pixels>) {
    auto& [a, b, c] = value;
    return std::tie(a, b, c);
  } else if constexpr (OneOf<Value, Rect, Button, Tournament, Paint>) {
    auto& [a, b, c, d] = value;
    return std::tie(a, b, c, d);
  } else if constexpr (OneOf<Value, Input, Totals>) {
    auto& [a, b, c, d, e] = value;
    return std::tie(a, b, c, d, e);
  } else if constexpr (OneOf<Value, Piece, Snapshot, Verdict, Advice>) {
    auto& [a, b, c, d, e, f] = value;
    return std::tie(a, b, c, d, e, f);
  } else if constexpr (OneOf<Value, ViewCell, Option, Search>) {
    auto& [a, b, c, d, e, f, g] = value;
    return std::tie(a, b, c, d, e, f, g);
  } else if constexpr (OneOf<Value, GameInfo>) {
    auto& [a, b, c, d, e, f, g, h, i] = value;
    return std::tie(a, b, c, d, e, f, g, h, i);
  } else if constexpr (OneOf<Value, Movement>) {
    auto& [a, b, c, d, e, f, g, h, i, j] = value;
    return std::tie(a, b, c, d, e, f, g, h, i, j);
  } else if constexpr (OneOf<Value, View>) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = value;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m);
  } else {
    return std::apply([](auto&... member) { return std::tie(member...); }, value);  // a tuple or array
  }
}

template <class Value>
concept Scalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

using SharedText = std::shared_ptr<const std::string>;

class Writer {
 public:
  std::string bytes;

  template <class Value>
  void write(const Value& value) {
    if constexpr (Scalar<Value>)
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    else
      std::apply([this](const auto&... member) { (this->write(member), ...); }, members(value));
  }

  void write(const std::string& text) {
    writeCount(text.size());
    bytes += text;
  }

  void write(const RealFunction& curve) { write(curve.samples()); }

  // An SVG crosses once, however many pieces wear it.
  void write(const SharedText& text) {
    if (!text) return writeCount(0);
    const auto [entry, isNew] = shared_.emplace(text.get(), shared_.size() + 1);
    writeCount(entry->second);
    if (isNew) write(*text);
  }

  template <class Element>
  void write(const std::vector<Element>& elements) {
    writeCount(elements.size());
    for (const Element& element : elements) write(element);
  }

  template <class Value>
  void write(const std::optional<Value>& value) {
    write(value.has_value());
    if (value) write(*value);
  }

  template <class... Values>
  void write(const std::variant<Values...>& value) {
    writeCount(value.index());
    std::visit([this](const auto& alternative) { this->write(alternative); }, value);
  }

 private:
  void writeCount(std::size_t count) { write(static_cast<std::uint32_t>(count)); }

  std::map<const std::string*, std::size_t> shared_;
};

/// Trusts nothing: it allocates only for bytes that are really there, and throws a Fault at nonsense.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : bytes_(bytes) {}

  [[noreturn]] static void reject() { throw Fault(tr("sent garbage in place of an answer")); }

  /// Reads a value that must take up all of the bytes.
  template <class Value>
  Value readWhole() {
    Value value{};
    read(value);
    if (!bytes_.empty()) reject();
    return value;
  }

 private:
  template <class Value>
  void read(Value& value) {
    if constexpr (Scalar<Value>)
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    else
      std::apply([this](auto&... member) { (this->read(member), ...); }, members(value));
  }

  void read(bool& flag) { flag = take(1)[0] != 0; }

  void read(std::string& text) { text = take(readCount()); }

  void read(RealFunction& curve) {
    std::vector<float> samples;
    read(samples);
    curve = RealFunction(std::move(samples));
  }

  void read(SharedText& text) {
    const std::size_t number = readCount();
    if (number > shared_.size() + 1) reject();
    if (number > shared_.size()) shared_.push_back(std::make_shared<const std::string>(take(readCount())));
    text = number == 0 ? nullptr : shared_[number - 1];
  }

  template <class Element>
  void read(std::vector<Element>& elements) {
    elements.clear();
    for (std::size_t count = readCount(); count > 0; --count) read(elements.emplace_back());
  }

  template <class Value>
  void read(std::optional<Value>& value) {
    bool present = false;
    read(present);
    if (present) read(value.emplace());
  }

  template <class... Values>
  void read(std::variant<Values...>& value) {
    const std::size_t wanted = readCount();
    std::size_t index = 0;
    const bool known = ((index++ == wanted && (read(value.template emplace<Values>()), true)) || ...);
    if (!known) reject();
  }

  std::size_t readCount() {
    std::uint32_t count = 0;
    read(count);
    return count;
  }

  std::string_view take(std::size_t count) {
    if (count > bytes_.size()) reject();
    const std::string_view taken = bytes_.substr(0, count);
    bytes_.remove_prefix(count);
    return taken;
  }

  std::string_view bytes_;
  std::vector<SharedText> shared_;
};

}  // namespace parlor::protocol
