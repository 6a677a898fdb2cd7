#include "cli/run.hpp"
#include "gui/application.hpp"

int main(int argc, char** argv) { return parlor::cli::run({argv + 1, argv + argc}, parlor::gui::runWindow); }
