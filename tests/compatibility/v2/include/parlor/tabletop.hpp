/// @file
/// The header for a table game: all of game.hpp, with more players, scores, dice, cards and pieces that move.
#pragma once

#include "game.hpp"
#include "tabletop/cards.hpp"
#include "tabletop/dice.hpp"
#include "tabletop/heuristic.hpp"
#include "tabletop/piece_grid.hpp"
#include "tabletop/secrets.hpp"
#include "tabletop/table_game.hpp"
