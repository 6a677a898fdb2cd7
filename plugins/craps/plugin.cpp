#include "casino_craps.hpp"
#include "craps.hpp"

PARLOR_EXPORT_GAME(craps::Craps, craps::CasinoCraps)
