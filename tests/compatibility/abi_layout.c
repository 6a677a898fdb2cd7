/* The released layout of the ABI. A new member adds a line and moves ENDS_WITH; no other line may change. */
#include <parlor/abi.h>
#include <stddef.h>

#define SIZE_OF(type, member) sizeof(((type*)0)->member) /* NOLINT(bugprone-sizeof-expression) */
#define AT(type, member, offset, size) \
  _Static_assert(offsetof(type, member) == (offset) && SIZE_OF(type, member) == (size), #member " has moved")
#define ENDS_WITH(type, member) \
  _Static_assert(offsetof(type, member) + SIZE_OF(type, member) == sizeof(type), #type " ends in padding")
#define IS(constant, value) _Static_assert((constant) == (value), #constant " has changed")

#if UINTPTR_MAX == UINT64_MAX
AT(parlor_point, x, 0, 4);
AT(parlor_point, y, 4, 4);
ENDS_WITH(parlor_point, y);

AT(parlor_rect, x, 0, 4);
AT(parlor_rect, y, 4, 4);
AT(parlor_rect, width, 8, 4);
AT(parlor_rect, height, 12, 4);
ENDS_WITH(parlor_rect, height);

AT(parlor_look, size, 0, 4);
AT(parlor_look, stock, 8, 8);
AT(parlor_look, svg, 16, 8);
AT(parlor_look, text, 24, 8);
AT(parlor_look, color, 32, 4);
AT(parlor_look, flags, 36, 4);
ENDS_WITH(parlor_look, flags);

AT(parlor_board, size, 0, 4);
AT(parlor_board, surface, 4, 4);
AT(parlor_board, bounds, 8, 16);
ENDS_WITH(parlor_board, bounds);

AT(parlor_cell, size, 0, 4);
AT(parlor_cell, style, 4, 4);
AT(parlor_cell, name, 8, 8);
AT(parlor_cell, bounds, 16, 16);
AT(parlor_cell, corners, 32, 8);
AT(parlor_cell, corner_count, 40, 4);
AT(parlor_cell, label, 48, 8);
AT(parlor_cell, caption, 56, 8);
AT(parlor_cell, tooltip, 64, 8);
AT(parlor_cell, color, 72, 4);
AT(parlor_cell, reserved, 76, 4);
AT(parlor_cell, label_bounds, 80, 16);
ENDS_WITH(parlor_cell, label_bounds);

AT(parlor_piece, size, 0, 4);
AT(parlor_piece, owner, 4, 4);
AT(parlor_piece, id, 8, 8);
AT(parlor_piece, name, 16, 8);
AT(parlor_piece, look, 24, 8);
AT(parlor_piece, cell, 32, 8);
AT(parlor_piece, place, 40, 16);
ENDS_WITH(parlor_piece, place);

AT(parlor_movement, size, 0, 4);
AT(parlor_movement, flags, 4, 4);
AT(parlor_movement, piece, 8, 8);
AT(parlor_movement, look, 16, 8);
AT(parlor_movement, owner, 24, 4);
AT(parlor_movement, extent, 28, 4);
AT(parlor_movement, from, 32, 8);
AT(parlor_movement, to, 40, 8);
AT(parlor_movement, delay_ms, 48, 4);
AT(parlor_movement, duration_ms, 52, 4);
AT(parlor_movement, turns, 56, 4);
AT(parlor_movement, curve_count, 60, 4);
AT(parlor_movement, curve, 64, 8);
ENDS_WITH(parlor_movement, curve);

AT(parlor_input, size, 0, 4);
AT(parlor_input, move, 4, 4);
AT(parlor_input, cells, 8, 8);
AT(parlor_input, cell_count, 16, 4);
AT(parlor_input, click, 20, 4);
AT(parlor_input, choice, 24, 8);
AT(parlor_input, refusal, 32, 8);
AT(parlor_input, key, 40, 8);
AT(parlor_input, label, 48, 8);
AT(parlor_input, confirm, 56, 8);
AT(parlor_input, flags, 64, 4);
AT(parlor_input, reserved, 68, 4);
AT(parlor_input, then, 72, 8);
AT(parlor_input, then_count, 80, 4);
AT(parlor_input, unused, 84, 4);
ENDS_WITH(parlor_input, unused);

AT(parlor_button, size, 0, 4);
AT(parlor_button, move, 4, 4);
AT(parlor_button, label, 8, 8);
AT(parlor_button, flags, 16, 4);
AT(parlor_button, refusal, 24, 8);
AT(parlor_button, key, 32, 8);
AT(parlor_button, then, 40, 8);
AT(parlor_button, then_count, 48, 4);
AT(parlor_button, at_random, 52, 4);
AT(parlor_button, warning, 56, 8);
ENDS_WITH(parlor_button, warning);

AT(parlor_choice, size, 0, 4);
AT(parlor_choice, label, 8, 8);
AT(parlor_choice, look, 16, 8);
AT(parlor_choice, key, 24, 8);
ENDS_WITH(parlor_choice, key);

AT(parlor_text, size, 0, 4);
AT(parlor_text, label, 8, 8);
AT(parlor_text, text, 16, 8);
ENDS_WITH(parlor_text, text);

AT(parlor_chart, size, 0, 4);
AT(parlor_chart, value_count, 4, 4);
AT(parlor_chart, label, 8, 8);
AT(parlor_chart, values, 16, 8);
ENDS_WITH(parlor_chart, values);

AT(parlor_highlight, size, 0, 4);
AT(parlor_highlight, kind, 4, 4);
AT(parlor_highlight, cells, 8, 8);
AT(parlor_highlight, cell_count, 16, 4);
AT(parlor_highlight, reserved, 20, 4);
ENDS_WITH(parlor_highlight, reserved);

AT(parlor_view, size, 0, 4);
AT(parlor_view, viewer, 4, 4);
AT(parlor_view, context, 8, 8);
AT(parlor_view, add, 16, 8);
AT(parlor_view, flags, 24, 4);
AT(parlor_view, reserved, 28, 4);
ENDS_WITH(parlor_view, reserved);

AT(parlor_option, size, 0, 4);
AT(parlor_option, kind, 4, 4);
AT(parlor_option, key, 8, 8);
AT(parlor_option, label, 16, 8);
AT(parlor_option, minimum, 24, 4);
AT(parlor_option, maximum, 28, 4);
AT(parlor_option, initial, 32, 4);
AT(parlor_option, choice_count, 36, 4);
AT(parlor_option, choices, 40, 8);
ENDS_WITH(parlor_option, choices);

AT(parlor_seat, size, 0, 4);
AT(parlor_seat, name, 8, 8);
AT(parlor_seat, look, 16, 8);
ENDS_WITH(parlor_seat, look);

AT(parlor_game, size, 0, 4);
AT(parlor_game, flags, 4, 4);
AT(parlor_game, id, 8, 8);
AT(parlor_game, name, 16, 8);
AT(parlor_game, version, 24, 8);
AT(parlor_game, author, 32, 8);
AT(parlor_game, rules, 40, 8);
AT(parlor_game, seats, 48, 8);
AT(parlor_game, options, 56, 8);
AT(parlor_game, seat_count, 64, 4);
AT(parlor_game, option_count, 68, 4);
AT(parlor_game, removed_panels, 72, 4);
AT(parlor_game, create, 80, 8);
AT(parlor_game, clone, 88, 8);
AT(parlor_game, assign, 96, 8);
AT(parlor_game, destroy, 104, 8);
AT(parlor_game, to_move, 112, 8);
AT(parlor_game, legal_moves, 120, 8);
AT(parlor_game, make_move, 128, 8);
AT(parlor_game, game_over, 136, 8);
AT(parlor_game, move_name, 144, 8);
AT(parlor_game, update, 152, 8);
AT(parlor_game, chance_weight, 160, 8);
AT(parlor_game, why_not, 168, 8);
AT(parlor_game, extension, 176, 8);
AT(parlor_game, fewest_seats, 184, 4);
AT(parlor_game, usual_seats, 188, 4);
AT(parlor_game, summary, 192, 8);
AT(parlor_game, presets, 200, 8);
AT(parlor_game, preset_count, 208, 4);
AT(parlor_game, reserved, 212, 4);
ENDS_WITH(parlor_game, reserved);

AT(parlor_host, size, 0, 4);
AT(parlor_host, abi_version, 4, 4);
AT(parlor_host, fail, 8, 8);
AT(parlor_host, extension, 16, 8);
ENDS_WITH(parlor_host, extension);

AT(parlor_plugin, size, 0, 4);
AT(parlor_plugin, abi_version, 4, 4);
AT(parlor_plugin, games, 8, 8);
AT(parlor_plugin, game_count, 16, 4);
AT(parlor_plugin, reserved, 20, 4);
ENDS_WITH(parlor_plugin, reserved);

AT(parlor_key_extension, size, 0, 4);
AT(parlor_key_extension, key, 8, 8);
ENDS_WITH(parlor_key_extension, key);

AT(parlor_playout_extension, size, 0, 4);
AT(parlor_playout_extension, play, 8, 8);
ENDS_WITH(parlor_playout_extension, play);

AT(parlor_monitor, size, 0, 4);
AT(parlor_monitor, context, 8, 8);
AT(parlor_monitor, proceed, 16, 8);
ENDS_WITH(parlor_monitor, proceed);

AT(parlor_oracle_extension, size, 0, 4);
AT(parlor_oracle_extension, evaluate, 8, 8);
ENDS_WITH(parlor_oracle_extension, evaluate);

AT(parlor_heuristic_extension, size, 0, 4);
AT(parlor_heuristic_extension, value, 8, 8);
AT(parlor_heuristic_extension, is_quiet, 16, 8);
ENDS_WITH(parlor_heuristic_extension, is_quiet);

AT(parlor_table_extension, size, 0, 4);
AT(parlor_table_extension, scoring, 4, 4);
AT(parlor_table_extension, score, 8, 8);
AT(parlor_table_extension, ranks, 16, 8);
AT(parlor_table_extension, is_out, 24, 8);
AT(parlor_table_extension, move_words, 32, 8);
AT(parlor_table_extension, is_automatic, 40, 8);
ENDS_WITH(parlor_table_extension, is_automatic);

AT(parlor_seen, size, 0, 4);
AT(parlor_seen, sees_move, 4, 4);
AT(parlor_seen, facts, 8, 8);
AT(parlor_seen, fact_count, 16, 4);
AT(parlor_seen, reserved, 20, 4);
AT(parlor_seen, words, 24, 8);
ENDS_WITH(parlor_seen, words);

AT(parlor_secrets_extension, size, 0, 4);
AT(parlor_secrets_extension, observe, 8, 8);
AT(parlor_secrets_extension, settled, 16, 8);
ENDS_WITH(parlor_secrets_extension, settled);

AT(parlor_preset, size, 0, 4);
AT(parlor_preset, count, 4, 4);
AT(parlor_preset, name, 8, 8);
AT(parlor_preset, keys, 16, 8);
AT(parlor_preset, values, 24, 8);
ENDS_WITH(parlor_preset, values);

AT(parlor_shape, size, 0, 4);
AT(parlor_shape, kind, 4, 4);
AT(parlor_shape, bounds, 8, 16);
AT(parlor_shape, points, 24, 8);
AT(parlor_shape, point_count, 32, 4);
AT(parlor_shape, color, 36, 4);
AT(parlor_shape, text, 40, 8);
AT(parlor_shape, extent, 48, 4);
AT(parlor_shape, reserved, 52, 4);
ENDS_WITH(parlor_shape, reserved);

AT(parlor_facing, size, 0, 4);
AT(parlor_facing, seat, 4, 4);
AT(parlor_facing, turn, 8, 4);
ENDS_WITH(parlor_facing, turn);

AT(parlor_plain, size, 0, 4);
AT(parlor_plain, flags, 4, 4);
ENDS_WITH(parlor_plain, flags);

AT(parlor_call_out, size, 0, 4);
AT(parlor_call_out, flags, 4, 4);
AT(parlor_call_out, text, 8, 8);
ENDS_WITH(parlor_call_out, text);

#endif

IS(PARLOR_CHANCE, -1);
IS(PARLOR_NOBODY, -2);
IS(PARLOR_LOSS, -1);
IS(PARLOR_DRAW, 0);
IS(PARLOR_WIN, 1);
IS(PARLOR_MAX_MOVES, 4096);
IS(PARLOR_NAME_CAPACITY, 64);
IS(PARLOR_TEXT_CAPACITY, 512);
IS(PARLOR_SURFACE_PLAIN, 0);
IS(PARLOR_SURFACE_FELT, 1);
IS(PARLOR_SURFACE_RACK, 2);
IS(PARLOR_CELL_TILE, 0);
IS(PARLOR_CELL_LIGHT, 1);
IS(PARLOR_CELL_DARK, 2);
IS(PARLOR_CELL_HOLE, 3);
IS(PARLOR_CELL_OUTLINE, 4);
IS(PARLOR_CELL_BARE, 5);
IS(PARLOR_MOVEMENT_FROM, 1);
IS(PARLOR_MOVEMENT_TO, 2);
IS(PARLOR_CLICK_PRIMARY, 0);
IS(PARLOR_CLICK_SECONDARY, 1);
IS(PARLOR_BUTTON_STARTS_NEXT_GAME, 1);
IS(PARLOR_HIGHLIGHT_ACCENT, 0);
IS(PARLOR_HIGHLIGHT_WINNING_LINE, 1);
IS(PARLOR_HIGHLIGHT_INACTIVE, 2);
IS(PARLOR_ITEM_BOARD, 1);
IS(PARLOR_ITEM_CELL, 2);
IS(PARLOR_ITEM_PIECE, 3);
IS(PARLOR_ITEM_MOVEMENT, 4);
IS(PARLOR_ITEM_INPUT, 5);
IS(PARLOR_ITEM_BUTTON, 6);
IS(PARLOR_ITEM_CHOICE, 7);
IS(PARLOR_ITEM_FIELD, 8);
IS(PARLOR_ITEM_NOTE, 9);
IS(PARLOR_ITEM_CHART, 10);
IS(PARLOR_ITEM_HIGHLIGHT, 11);
IS(PARLOR_ITEM_MESSAGE, 12);
IS(PARLOR_OPTION_RANGE, 0);
IS(PARLOR_OPTION_CHOICE, 1);
IS(PARLOR_OPTION_SWITCH, 2);
IS(PARLOR_PANEL_PLAYERS, 1);
IS(PARLOR_PANEL_FIRST_MOVE, 2);
IS(PARLOR_PANEL_PIECES, 4);
IS(PARLOR_PANEL_DIFFICULTY, 8);
IS(PARLOR_GAME_NO_ADVICE, 1);
IS(PARLOR_GAME_ESSENTIAL_FLAGS, 2147418112);
IS(PARLOR_MAX_SEATS, 8);
IS(PARLOR_MAX_FACTS, 4096);
IS(PARLOR_SCORING_NONE, 0);
IS(PARLOR_SCORING_HIGH, 1);
IS(PARLOR_SCORING_LOW, 2);
IS(PARLOR_GAME_TABLE, 1048576);
IS(PARLOR_GAME_SECRETS, 2097152);
IS(PARLOR_COLOR_USUAL, 0);
IS(PARLOR_COLOR_RED, 1);
IS(PARLOR_COLOR_BLUE, 2);
IS(PARLOR_COLOR_GREEN, 3);
IS(PARLOR_COLOR_YELLOW, 4);
IS(PARLOR_COLOR_PURPLE, 5);
IS(PARLOR_COLOR_ORANGE, 6);
IS(PARLOR_COLOR_TEAL, 7);
IS(PARLOR_COLOR_PINK, 8);
IS(PARLOR_COLOR_BLACK, 9);
IS(PARLOR_COLOR_WHITE, 10);
IS(PARLOR_COLOR_GREY, 11);
IS(PARLOR_COLOR_BROWN, 12);
IS(PARLOR_COLOR_CREAM, 13);
IS(PARLOR_COLOR_PAPER, 14);
IS(PARLOR_COLOR_FAINT, 256);
IS(PARLOR_LOOK_CROWNED, 1);
IS(PARLOR_CELL_HEADING, 6);
IS(PARLOR_CELL_ENTRY, 7);
IS(PARLOR_CELL_OFFER, 8);
IS(PARLOR_INPUT_PATH, 1);
IS(PARLOR_INPUT_PREVIEW, 2);
IS(PARLOR_HIGHLIGHT_PICKED, 3);
IS(PARLOR_SHAPE_BOX, 0);
IS(PARLOR_SHAPE_POLYGON, 1);
IS(PARLOR_SHAPE_LINE, 2);
IS(PARLOR_SHAPE_TEXT, 3);
IS(PARLOR_TURN_NONE, 0);
IS(PARLOR_TURN_QUARTER, 1);
IS(PARLOR_TURN_HALF, 2);
IS(PARLOR_TURN_THREE_QUARTERS, 3);
IS(PARLOR_TURN_MIRROR, 4);
IS(PARLOR_PLAIN_NO_COORDINATES, 1);
IS(PARLOR_PLAIN_NO_LAST_MOVE, 2);
IS(PARLOR_CALL_OUT_BIG, 1);
IS(PARLOR_ITEM_SHAPE, 13);
IS(PARLOR_ITEM_FACING, 14);
IS(PARLOR_ITEM_PLAIN, 15);
IS(PARLOR_ITEM_CALL_OUT, 16);
IS(PARLOR_VIEW_SEES_ALL, 1);
