// A short seeded run of each fuzzer, starting from real input.
#include "protocol/codec.hpp"
#include "storage/save_file.hpp"
#include "support/in_process.hpp"

namespace parlor::test {
namespace {

void fuzz(const std::string& fuzzer, const Names& seeds) {
  const Scratch scratch;
  for (std::size_t index = 0; index < seeds.size(); ++index)
    scratch.write(fmt::format("corpus/{}", index), seeds[index]);
  const Finished finished = run({prefix() / "bin" / (fuzzer + "_fuzzer"), "-seed=1", "-runs=30000",
                                 "-artifact_prefix=" + prefix().string() + "/", scratch / "corpus"});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, HasSubstr("Done 30000 runs"));
}

TEST(Fuzz, TheProtocolDecoder) {
  using Message = protocol::Message<protocol::Reply>;
  using protocol::encode;
  fuzz("protocol", {encode(Message{1, protocol::Replayed{{}, position("tictactoe", "a1 a2 b1 b2 c1").snapshot}}),
                    encode(Message{2, protocol::Replayed{{{{"roll", 0}}}, position("craps", "roll 2-2").snapshot}}),
                    encode(Message{3, protocol::Description{{loadedHere("encore").info}}}),
                    encode(Message{4, Advice{"a1", true, {{"a1"}}}})});
}

TEST(Fuzz, TheElfCheck) { fuzz("elf", {readFile(fixture("no-game"), 1), "MZ", "<html>"}); }

TEST(Fuzz, TheSaveReader) {
  fuzz("save", {formatSave(position("chomp", "d3 b4").state.saved()),
                R"({"Format": "1", "game": "x", "moves": "a, b", "seed": 7.0, "players": ["easy"]})"});
}

}  // namespace
}  // namespace parlor::test
