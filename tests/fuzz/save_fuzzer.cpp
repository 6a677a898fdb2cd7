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
  const parlor::SavedMatch again = parlor::parseSave(parlor::formatSave(record));
  if (again.wholeLine() != record.wholeLine() || again.setup != record.setup || again.seed != record.seed) std::abort();
  return 0;
}
