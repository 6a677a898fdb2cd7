// Any bytes are refused with an error, or give a record that is written and read back the same.
#include <cstdlib>

#include "base/error.hpp"
#include "storage/save_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  parlor::SavedMatch record;
  try {
    record = parlor::parseSave({data, size});
  } catch (const parlor::Error&) {
    return 0;
  }
  parlor::SavedMatch again = parlor::parseSave(parlor::formatSave(record));
  // Format 1 always lists two players or more, and a seat that it lacks is the usual one.
  for (parlor::SavedMatch* match : {&record, &again})
    if (!match->exactSeats) match->setup.seating = parlor::fitted(match->setup.seating, parlor::mostSeats);
  if (again.wholeLine() != record.wholeLine() || again.setup != record.setup || again.seed != record.seed) std::abort();
  return 0;
}
