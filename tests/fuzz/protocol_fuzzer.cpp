// Whatever a runner sends is decoded and validated, or refused with an error.
#include "base/error.hpp"
#include "present/advice_wording.hpp"
#include "protocol/codec.hpp"
#include "rules/validation.hpp"

using namespace parlor;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  protocol::Decoder<protocol::Reply> decoder;
  decoder.feed({data, size});
  try {
    while (const auto message = decoder.next()) {
      if (const auto* replayed = std::get_if<protocol::Replayed>(&message->body)) {
        validate(protocol::Replay{.moves = std::vector<std::string>(replayed->steps.size(), "roll")}, *replayed, 2);
        spokenCells(dressed(replayed->snapshot.view, {.sides = {{"X"}, {"O"}}}, {{Human{}, 1}, {Human{}, 0}}));
      }
      if (const auto* description = std::get_if<protocol::Description>(&message->body)) validate(*description);
      if (const auto* advice = std::get_if<Advice>(&message->body)) {
        validate(protocol::Think{}, *advice, 2);
        reasonFor(*advice);
      }
    }
  } catch (const PluginError&) {
  } catch (const inspect::BrokenPromise&) {
  }
  return 0;
}
