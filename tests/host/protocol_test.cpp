#include "protocol/codec.hpp"
#include "support/testing.hpp"

namespace parlor::test {
namespace {

using namespace protocol;

TEST(Protocol, AViewCrossesUnchangedHoweverItsBytesAreSplit) {
  const View view = position("casino-craps", "pass:5 place-6:5 roll 2-2 come:5 roll 3-4").snapshot.view;
  Decoder<Reply> decoder;
  std::vector<Message<Reply>> received;
  for (const char byte : encode(Message<Reply>{7, view})) {
    decoder.feed({&byte, 1});
    if (auto message = decoder.next()) received.push_back(*message);
  }
  ASSERT_EQ(received.size(), 1U);
  EXPECT_EQ(received[0].id, 7U);
  EXPECT_TRUE(std::get<View>(received[0].body) == view);
}

TEST(Protocol, AnSvgCrossesOnceHoweverManyPiecesWearIt) {
  View view;
  view.pieces.assign(100, {.look = Look::svg(std::string(100'000, 'x'))});
  EXPECT_LT(encode(Message<Reply>{1, view}).size(), 120'000U);
}

TEST(Protocol, ARequestCarriesOnlyTheStepsThatAreNew) {
  Position position{"standoff"};
  position.line.append(std::vector<Step>(50'000, {"wait", 0}));
  Encoder encoder;
  Decoder<Request> decoder;
  decoder.feed(encoder.encode({1, Measure{position}}));
  decoder.next();
  position.line = position.line.first(49'990);
  position.line.append({{"step", 1}});
  const std::string second = encoder.encode({2, Measure{position}});
  decoder.feed(second);
  EXPECT_LT(second.size(), 100U);
  EXPECT_TRUE(std::get<Measure>(decoder.next().value().body).position.line == position.line);
}

TEST(Protocol, AClaimOfMoreThanIsThereIsGarbage) {
  std::string frame = encode(Message<Reply>{1, Counts{{1, 2}}});
  frame.replace(12, 4, "\xff\xff\xff\xff");
  Decoder<Reply> decoder;
  decoder.feed(frame);
  EXPECT_THROW(decoder.next(), PluginError);
}

}  // namespace
}  // namespace parlor::test
