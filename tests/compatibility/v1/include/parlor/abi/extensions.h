/** @file
 * Optional abilities that make the computer player faster or wiser. The rules of game.h on threads and
 * lifetimes hold here too.
 */
#ifndef PARLOR_ABI_EXTENSIONS_H
#define PARLOR_ABI_EXTENSIONS_H

#include "basics.h"

/** The id of parlor_key_extension. */
#define PARLOR_EXTENSION_KEY "parlor.key"

/** Lets the solver merge positions, and solve games that loop. */
typedef struct parlor_key_extension {
  uint32_t size; /**< `sizeof` this struct. */
  /** Positions under the same options with equal keys have the same mover, moves and future. */
  uint64_t (*key)(const parlor_state* state);
} parlor_key_extension;

/** The id of parlor_playout_extension. */
#define PARLOR_EXTENSION_PLAYOUT "parlor.playout"

/** Plays a random game without crossing the boundary at each move. */
typedef struct parlor_playout_extension {
  uint32_t size; /**< `sizeof` this struct. */
  /** Makes even random moves, and outcomes by their weight, until the game is over or `limit` of them
   * are made. `seed` is its only source of chance. Unless `trace` is null, it gets every move and
   * outcome (room for `limit`). Returns how many moves the players made, outcomes not counted. */
  uint32_t (*play)(parlor_state* state, uint64_t seed, uint32_t limit, parlor_move* trace);
} parlor_playout_extension;

/** The host's watch over a long call. It is valid only during that call, on that thread. */
typedef struct parlor_monitor {
  uint32_t size; /**< `sizeof` this struct. */
  void* context; /**< The host's own. */
  /** Call it every few milliseconds with the share done, 0 to 1. When it returns 0, give up at once. */
  int32_t (*proceed)(const struct parlor_monitor* monitor, double done);
} parlor_monitor;

/** The id of parlor_oracle_extension. */
#define PARLOR_EXTENSION_ORACLE "parlor.oracle"

/** The game's own perfect player, for games without chance. */
typedef struct parlor_oracle_extension {
  uint32_t size; /**< `sizeof` this struct. */
  /** Writes the parlor_outcome that perfect play gives the player to move, and returns 1. Returns 0 if
   * it does not know or was told to give up. Called only while the game is not over. */
  int32_t (*evaluate)(const parlor_state* state, const parlor_monitor* monitor, int32_t* outcome);
} parlor_oracle_extension;

#endif
