/// @file
/// The one header that a game in C++ includes.
#pragma once

#include "export.hpp"
#include "game_board.hpp"
#include "game_info.hpp"
#include "game_model.hpp"
#include "game_view.hpp"
#include "real_function.hpp"
