/* Boards, edges, pins and shapes. */
#include "support.h"

#include "life/forward.h"
#include "life/packed.h"
#include "life/rule_name.h"
#include "life/shape.h"
#include "pins/pin_resolve.h"
#include "pins/preferences.h"
#include "pins/verify.h"

TEST(step_agrees_with_the_naive_rule_for_every_size_and_edge) {
    static const int SIDES[] = {1, 2, 3, 4, 25, 31, 32, 63, 64, 65, 127, 128};
    Random random = random_new(1, 0);
    for (Edges edges = 0; edges < EDGES_COUNT; edges++)
        for (size_t i = 0; i < 144; i++) {
            Space space = {edges, SIDES[i / 12], SIDES[i % 12], .margin = 2};
            if (i % 5 == 0)
                space.rule = rule_from_counts((unsigned)random_bits(&random) & ~1U,
                                              (unsigned)random_bits(&random));
            LOCAL_BOARD(parent);
            LOCAL_BOARD(fast);
            LOCAL_BOARD(slow);
            board_init(&parent, space_box(space, 1));
            puzzle_soup(&parent, 0.4F, &random);
            space_step(space, &parent, &fast);
            naive_step(space, &parent, 1, &slow);
            assert_same_board(&fast, &slow);
        }
}

TEST(a_board_misses_only_the_cells_that_matter) {
    LOCAL_PUZZLE(puzzle);
    LOCAL_BOARD(board);
    LOCAL_BOARD(misses);
    board_from_rows(&puzzle.target.live, "OO..");
    board_from_rows(&board, "..OO");
    assert_int_equal(target_misses(&puzzle.target, &board, NULL), 4);
    board_from_rows(&puzzle.target.dont_care, ".OO.");
    assert_int_equal(target_misses(&puzzle.target, &board, &misses), 2);
    board_from_rows(&board, "O..O");
    assert_same_board(&misses, &board);
}

TEST(near_wraps_only_on_the_torus) {
    LOCAL_BOARD(corner);
    LOCAL_BOARD(near);
    board_init(&corner, (Box){0, 0, 70, 70});
    board_set(&corner, (Cell){0, 69}, true);
    space_near((Space){EDGES_TORUS, 70, 70, .margin = 0}, 1, &corner, 2, &near);
    assert_int_equal(board_population(&near), 25);
    assert_true(board_get(&near, (Cell){68, 1}));
    space_near((Space){EDGES_DEAD, 70, 70, .margin = 0}, 1, &corner, 2, &near);
    assert_int_equal(board_population(&near), 9);
    space_near((Space){EDGES_OPEN, 70, 70, .margin = 0}, 1, &corner, 2, &near);
    assert_int_equal(board_population(&near), 16);
}

TEST(a_packed_chain_unpacks_to_itself) {
    Space space = {EDGES_OPEN, 60, 61, .margin = 0};
    Random random = random_new(2, 0);
    LOCAL_CHAIN(chain);
    LOCAL_CHAIN(copy);
    chain_init(&chain, space, 4);
    puzzle_soup(&chain.board[4], 0.4F, &random);
    chain_replay(&chain, space, 4);
    PackedBoards *packed = boards_pack(chain.board, chain.depth);
    copy.depth = boards_unpack(copy.board, packed);
    free(packed);
    assert_int_equal(copy.depth, 4);
    for (int g = 0; g <= 4; g++)
        assert_same_board(&copy.board[g], &chain.board[g]);
}

TEST(a_later_pin_overrides_and_ranges_wrap) {
    LOCAL_PIN_MAP(map);
    Space space = {EDGES_TORUS, 25, 25, .margin = 0};
    Pins pins = {0};
    pins_append(&pins, (Pin){PIN_DEAD, 2, 3, {22, 10}, .last = {1, 14}});
    pins_append(&pins, (Pin){PIN_ALIVE, 3, 9, {0, 12}, .last = {0, 12}});
    pin_map_init(&map, &pins, space, 3);
    assert_int_equal(board_population(&map.dead.at[1]), 0);
    assert_int_equal(board_population(&map.dead.at[2]), 25);
    assert_int_equal(board_population(&map.dead.at[3]), 24);
    assert_int_equal(pin_map_state(&map, 3, (Cell){0, 12}), PIN_ALIVE);
    assert_int_equal(pin_map_state(&map, 4, (Cell){0, 12}), PIN_FREE);
    assert_int_equal(pins_active(&pins, 2), 1);
    pins_free(&pins);
}

TEST(pruning_changes_no_pinned_cell) {
    LOCAL_PIN_MAP(before);
    LOCAL_PIN_MAP(after);
    Space space = {EDGES_DEAD, 4, 4, .margin = 0};
    Random random = random_new(3, 0);
    Pins pins = {0};
    for (int i = 0; i < 300; i++) {
        Box board = space_target_box(space);
        Box area = box_between(box_cell(board, random_below(&random, 16)),
                               box_cell(board, random_below(&random, 16)));
        int newest = 1 + random_below(&random, 2);
        pins_append(&pins, pin_new((PinState)random_below(&random, 3), newest,
                                   newest + random_below(&random, 2), area));
        pin_map_init(&before, &pins, space, 3);
        pins_prune(&pins, space);
        pin_map_init(&after, &pins, space, 3);
        for (int g = 1; g <= 3; g++) {
            assert_same_board(&after.dead.at[g], &before.dead.at[g]);
            assert_same_board(&after.alive.at[g], &before.alive.at[g]);
        }
    }
    assert_in_range(pins.count, 1, 48);
    pins_free(&pins);
}

TEST(overlapping_pins_resolve_as_if_painted_in_order) {
    LOCAL_PIN_MAP(map);
    for (Edges edges = 0; edges < EDGES_COUNT; edges++) {
        Space space = {edges, 21, 70, .margin = 2};
        Random random = random_new(3, edges);
        Pins pins = {0};
        while (pins.count < 40) {
            int oldest = 1 + random_below(&random, 5);
            Box room = space_room(space, oldest);
            Cell a = box_cell(room, random_below(&random, box_area(room)));
            Cell b = box_cell(room, random_below(&random, box_area(room)));
            Pin pin = {(PinState)random_below(&random, 3), 1 + random_below(&random, oldest),
                       oldest, a, .last = b};
            pins_append(&pins, space_wraps(space)
                                   ? pin
                                   : pin_new(pin.state, pin.newest, oldest, box_between(a, b)));
            pin_map_init(&map, &pins, space, 4);
            for (int g = 1; g <= 4; g++)
                BOX_EACH (cell, map.dead.at[g].box)
                    assert_int_equal(pin_map_state(&map, g, cell),
                                     naive_pin_state(&pins, space, 4, g, cell));
        }
        pins_free(&pins);
    }
}

/* Of any kind, on a small torus. */
static Pin random_pin(Random *random, Space space) {
    Box board = space_target_box(space);
    int newest = 1 + random_below(random, 3);
    Pin pin = pin_new((PinState)random_below(random, 4), newest, newest + random_below(random, 2),
                      box_between(box_cell(board, random_below(random, box_area(board))),
                                  box_cell(board, random_below(random, box_area(board)))));
    if (pin.state == PIN_DRAWN) {
        LOCAL_BOARD(dead);
        LOCAL_BOARD(alive);
        board_init(&dead, board);
        board_init(&alive, board);
        for (int i = 0; i < 4; i++)
            board_set(i % 2 ? &dead : &alive,
                      box_cell(board, random_below(random, box_area(board))), true);
        pin = pin_new_drawn(&dead, &alive, pin.newest, pin.oldest, space);
        BOX_EACH (cell, board)
            assert_int_equal(pin_covers(&pin, space, cell),
                             board_get(&dead, cell) || board_get(&alive, cell));
        Pin again = pin_new_drawn(&dead, &alive, pin.newest, pin.oldest, space);
        assert_true(pins_equal(&(Pins){&pin, 1, 1}, &(Pins){&again, 1, 1}));
    }
    pin.soft = pin.state != PIN_FREE && random_below(random, 2);
    pin = pin_moved(&pin, space, random_below(random, 9) - 4, random_below(random, 9) - 4);
    return random_below(random, 4) ? pin : pin_on_start(pin);
}

TEST(pins_of_every_kind_resolve_as_if_painted_even_after_pruning) {
    Space space = {EDGES_TORUS, 4, 5, .margin = 0};
    Random random = random_new(5, 0);
    LOCAL_PIN_MAP(hard);
    LOCAL_PIN_MAP(soft);
    LOCAL(Pins, all, pins_free);
    LOCAL(Pins, pruned, pins_free);
    while (all.count < 200) {
        pins_append(&all, random_pin(&random, space));
        pins_append(&pruned, all.items[all.count - 1]);
        pins_prune(&pruned, space);
        int delta = 1 + random_below(&random, 6);
        pin_map_init(&hard, &pruned, space, delta);
        pin_map_init_soft(&soft, &pruned, space, delta);
        for (int g = 1; g <= delta; g++)
            BOX_EACH (cell, space_target_box(space)) {
                assert_int_equal(pin_map_state(&hard, g, cell),
                                 naive_pin_state(&all, space, delta, g, cell));
                assert_int_equal(pin_map_state(&soft, g, cell),
                                 naive_preferred_state(&all, space, delta, g, cell));
            }
    }
    assert_in_range(pruned.count, 1, 100);
}

TEST(under_a_symmetry_the_later_soft_pin_takes_the_whole_orbit) {
    Space space = {EDGES_DEAD, 4, 4, .symmetry = SYMMETRY_C2};
    Pin list[] = {pin_new(PIN_DEAD, 1, 1, (Box){0, 0, 4, 4}),
                  pin_new(PIN_ALIVE, 1, 1, (Box){0, 1, 1, 1}),
                  pin_new(PIN_ALIVE, 1, 1, (Box){1, 1, 1, 1})};
    list[0].soft = list[1].soft = true;
    LOCAL_PIN_MAP(soft);
    pin_map_init_soft(&soft, &(Pins){list, 3, 3}, space, 1);
    LOCAL_BOARD(expected);
    board_from_rows(&expected, ".O../..../..../..O.");
    assert_same_board(&soft.alive.at[1], &expected);
    board_from_rows(&expected, "O.OO/O.OO/OO.O/OO.O");
    assert_same_board(&soft.dead.at[1], &expected);

    LOCAL_CHAIN(chain);
    board_from_rows(&expected, "O.../.O../..O./...O");
    chain_from_start(&chain, space, 1, &expected);
    assert_int_equal(pin_map_broken(&soft, &chain), 4);
    assert_string_equal(preferences_describe(preferences_count(&soft, &chain)).text,
                        "10 of 14 preferred cells are met");
}

TEST(verify_refuses_a_wrong_cell_and_a_broken_pin) {
    LOCAL_PIN_MAP(map);
    LOCAL_PUZZLE(puzzle);
    puzzle = (Puzzle){.delta = 2};
    LOCAL_BOARD(blinker);
    LOCAL_CHAIN(chain);
    Pins pins = {0};
    board_from_rows(&blinker, "...../...../.OOO./...../.....");
    puzzle_place_target(&puzzle, EDGES_TORUS, 0, &blinker);
    chain_from_start(&chain, puzzle.space, 2, &blinker);
    pin_map_init(&map, &pins, puzzle.space, 2);
    assert_true(verify_chain(&puzzle, &map, &chain));
    board_toggle(&chain.board[1], (Cell){4, 0});
    assert_false(verify_chain(&puzzle, &map, &chain));
    board_toggle(&chain.board[1], (Cell){4, 0});
    pins_append(&pins, pin_new(PIN_DEAD, 1, 1, (Box){1, 2, 1, 1}));
    pin_map_init(&map, &pins, puzzle.space, 2);
    assert_false(verify_chain(&puzzle, &map, &chain));
    pins_free(&pins);
}

static void play_rows(Pattern *pattern, const char *rows, int steps) {
    LOCAL_BOARD(board);
    board_from_rows(&board, rows);
    pattern_from_board(pattern, (Space){.edges = EDGES_PLANE}, &board, board.box, (Cell){0, 0});
    assert_true(forward_play(pattern, steps, NULL));
}

TEST(the_plane_grows_and_skips_ahead) {
    Pattern pattern = {0};
    play_rows(&pattern, ".OO/OO./.O.", 1103); /* the R-pentomino, when it has just settled */
    assert_int_equal(pattern.count, 116);
    pattern_free(&pattern);
    play_rows(&pattern, ".O./..O/OOO", FORWARD_MOST_STEPS);
    assert_int_equal(pattern.count, 5);
    assert_true(
        box_equal(pattern.box, (Box){FORWARD_MOST_STEPS / 4, FORWARD_MOST_STEPS / 4, 3, 3}));
    pattern_free(&pattern);
    play_rows(&pattern, "OOO", 999999999);
    assert_true(box_equal(pattern_live_box(&pattern), (Box){-1, 1, 3, 1}));
    pattern_free(&pattern);
}

TEST(a_set_finds_its_rows_by_id) {
    PuzzleSet set = {.space = {EDGES_TORUS, 3, 70, .margin = 0}, .has[LAYER_TARGET] = true};
    LOCAL_BOARD(board);
    board_init(&board, space_target_box(set.space));
    for (int i = 0; i < 200; i++) {
        board_set(&board, box_cell(board.box, i), true);
        puzzle_set_store(&set, puzzle_set_add(&set, (PuzzleRow){.id = 7 * i - 50}), LAYER_TARGET,
                         &board);
    }
    size_t index = 0;
    assert_false(puzzle_set_find(&set, 0, &index));
    assert_true(puzzle_set_find(&set, 7 * 199 - 50, &index));
    LOCAL_BOARD(loaded);
    puzzle_set_load(&set, index, LAYER_TARGET, &loaded);
    assert_same_board(&loaded, &board);
    assert_int_equal(set.rows[10].population, 11);
    puzzle_set_free(&set);
}

TEST(a_rule_may_leave_out_a_half_or_its_letter) {
    static const char *const SPELLINGS[][2] = {
        {"B2", "B2/S"},      {"B234", "B234/S"},  {"S23", "B/S23"},    {"B3/23", "B3/S23"},
        {"23/B3", "B3/S23"}, {"3/S23", "B3/S23"}, {"S23/3", "B3/S23"}, {"23/3", "B3/S23"},
    };
    Rule rule;
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++) {
        assert_null(rule_parse(SPELLINGS[i][0], &rule));
        assert_string_equal(rule_name(&rule).text, SPELLINGS[i][1]);
    }
    assert_non_null(rule_parse("23", &rule));
    assert_non_null(rule_parse("B3/B6", &rule));
    assert_non_null(rule_parse("B3/S23/4", &rule));
}
