// Whatever a runner sends is decoded and validated, or refused with an error.
#include "core/error.hpp"
#include "core/presentation.hpp"
#include "protocol/codec.hpp"

using namespace parlor;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  protocol::Decoder<protocol::Reply> decoder;
  decoder.feed({data, size});
  try {
    while (const auto message = decoder.next()) {
      if (const auto* snapshot = std::get_if<Snapshot>(&message->body)) {
        inspect::validate(snapshot->view, 2);
        spokenCells(dressed(snapshot->view, {}, true));
      }
      if (const auto* description = std::get_if<protocol::Description>(&message->body))
        for (const GameInfo& game : description->games) inspect::validate(game);
    }
  } catch (const Fault&) {
  } catch (const inspect::Flaw&) {
  }
  return 0;
}
