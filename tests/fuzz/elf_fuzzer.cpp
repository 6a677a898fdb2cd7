#include "catalog/elf_check.hpp"
#include "core/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    parlor::requireSharedLibrary({data, size});
  } catch (const parlor::Error&) {
  }
  return 0;
}
