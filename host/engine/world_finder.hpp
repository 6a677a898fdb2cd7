#pragma once

#include "engine/world.hpp"

namespace parlor::engine {

/// Repairs `world`, which may be empty, until it fits: simulated annealing. False if the budget or the tries run out
/// first. Otherwise the tester's state is where the world leads.
bool makeFit(World& world, WorldTester& tester, Random& random, Budget& budget, int mostTries);

/// How much worse a world may be, and still be taken at this temperature.
int drawSlack(double temperature, Random& random);

}  // namespace parlor::engine
