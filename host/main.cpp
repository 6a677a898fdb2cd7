#include "cli/run.hpp"
#include "gui/application.hpp"
#include "platform/machine.hpp"

int main(int argc, char** argv) {
  parlor::shareOneHeap();
  return parlor::cli::run({argv + 1, argv + argc}, parlor::gui::runWindow);
}
