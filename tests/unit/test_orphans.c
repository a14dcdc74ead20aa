/* The catalogue, and the hunt for orphans that it does not have. */
#include "support.h"

#include "files/catalogue_file.h"
#include "solver/orphan/orphan_find.h"

#include <string.h>

static Orphans found;

static Catalogue *load_catalogue(void) {
    Error error;
    Catalogue *catalogue = catalogue_file_load(&error);
    assert_non_null(catalogue);
    return catalogue;
}

static const Shape *shape_named(const Catalogue *catalogue, const char *name) {
    int i = 0;
    while (strcmp(catalogue->entries[i].name, name) != 0)
        i++;
    return &catalogue->entries[i].shape;
}

/* Whether the shape, less one cell if that is within it, has a parent with open edges. */
static SatResult has_parent(const Shape *shape, Cell without) {
    LOCAL_SHAPE(moved);
    shape_copy(&moved, shape);
    board_set(&moved.fixed, without, false);
    shape_move(&moved, (Cell){0, 0});
    Formula *formula =
        formula_new((Space){EDGES_OPEN, moved.live.box.height, moved.live.box.width, .margin = 0},
                    (SatSetup){.engine = SAT_ENGINE_PICOSAT});
    formula_fix(formula, 0, &moved.live, NULL);
    formula_link(formula, 1, &moved.fixed, no_hurry());
    SatResult result = sat_solve(formula_sat(formula), (Effort){SAT_NO_LIMIT, no_hurry()});
    formula_free(formula);
    return result;
}

static void stamp(const Shape *shape, Cell corner, Space space, Board *board) {
    LOCAL_SHAPE(moved);
    shape_copy(&moved, shape);
    shape_move(&moved, corner);
    shape_stamp(&moved, space, board);
}

TEST(picosat_proves_every_orphan_in_the_catalogue) {
    static const int POPULATIONS[] = {226, 143, 81, 72, 69, 45, 56, 57, 139, 50, 298};
    Catalogue *catalogue = load_catalogue();
    for (int i = 0; i < catalogue->count; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        if ((size_t)i < sizeof POPULATIONS / sizeof *POPULATIONS)
            assert_int_equal(board_population(&entry->shape.live), POPULATIONS[i]);
        else
            assert_false(entry->orphan); /* a common pattern to stamp */
        if (entry->orphan)
            assert_int_equal(has_parent(&entry->shape, (Cell){-1, -1}), SAT_NO);
    }
    catalogue_free(catalogue);
}

TEST(orphans_are_named_any_way_round_and_across_seams) {
    Catalogue *catalogue = load_catalogue();
    Random random = random_new(1, 0);
    Space space = {EDGES_TORUS, 47, 70, .margin = 0};
    for (int i = 0; i < catalogue->count * SHAPE_ORIENTATIONS; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i / SHAPE_ORIENTATIONS];
        LOCAL_SHAPE(turned);
        LOCAL_BOARD(board);
        shape_orient(&turned, &entry->shape, i % SHAPE_ORIENTATIONS);
        board_init(&board, space_target_box(space));
        puzzle_soup(&board, 0.4F, &random);
        Cell corner = i % 3 ? box_cell(board.box, random_below(&random, 47 * 70)) : (Cell){44, 66};
        stamp(&turned, corner, space, &board);
        orphans_match(catalogue, space, &board, NULL, &found);
        assert_int_equal(found.count, entry->orphan);
        if (!entry->orphan)
            continue;
        assert_ptr_equal(found.items[0].known, entry);
        Box box = found.items[0].shape.fixed.box;
        assert_true(cell_equal((Cell){box.top, box.left}, corner));
        board_toggle(&board, space_wrap(space, cell_offset(corner, 2, 2)));
        orphans_match(catalogue, space, &board, NULL, &found);
        assert_int_equal(found.count, 0);
    }
    catalogue_free(catalogue);
}

/* Past dead edges nothing is known, but past the plane's everything is dead. */
TEST(only_the_plane_lends_dead_cells_to_a_match) {
    Catalogue *catalogue = load_catalogue();
    LOCAL_BOARD(cut);
    board_reframe(&cut, (Box){0, 0, 12, 13}, &shape_named(catalogue, "Garden of Eden 3")->live);
    board_reframe(&cut, board_live_box(&cut), &cut);
    int count = catalogue->count;
    catalogue->count = 1;
    Shape *padded = &catalogue->entries[0].shape;
    board_reframe(&padded->live, box_grow(cut.box, 1), &cut);
    board_init_full(&padded->fixed, padded->live.box);
    for (Edges edges = EDGES_DEAD; edges < EDGES_COUNT; edges++) {
        orphans_match(catalogue, (Space){edges, cut.box.height, cut.box.width, .margin = 0}, &cut,
                      NULL, &found);
        assert_int_equal(found.count, edges == EDGES_PLANE);
    }
    catalogue->count = count;
    catalogue_free(catalogue);
}

static void count_report(void *reports, const Orphans *orphans) {
    *(int *)reports += orphans->count > 0;
}

TEST(two_unknown_orphans_are_both_found_and_shrunk) {
    Catalogue *catalogue = load_catalogue();
    Trial *trial = trial_new();
    Space space = {EDGES_TORUS, 25, 30, .margin = 0};
    LOCAL_BOARD(board);
    board_init(&board, space_target_box(space));
    stamp(shape_named(catalogue, "Flower of Eden"), (Cell){20, 25}, space, &board);
    stamp(shape_named(catalogue, "Garden of Eden 6"), (Cell){8, 10}, space, &board);
    int reports = 0;
    trial->puzzle.space = space;
    trial->question.run.context = &reports;
    orphans_find(trial->cache, &trial->question, &board, 0, ORPHANS_ALL, &found, count_report);
    assert_int_equal(found.ancestry, ANCESTRY_ORPHAN);
    assert_int_equal(found.count, 2);
    assert_true(reports > 2);
    for (int i = 0; i < found.count; i++) {
        const Shape *shape = &found.items[i].shape;
        assert_true(found.items[i].minimal);
        assert_int_equal(has_parent(shape, (Cell){-1, -1}), SAT_NO);
        BOARD_EACH (cell, &shape->fixed) {
            assert_int_equal(board_get(&shape->live, cell),
                             board_get(&board, space_wrap(space, cell)));
            if (i == 0)
                assert_int_equal(has_parent(shape, cell), SAT_YES);
        }
    }
    trial_free(trial);
    catalogue_free(catalogue);
}

TEST(a_dead_end_proves_nothing_of_the_target) {
    Catalogue *catalogue = load_catalogue();
    Trial *trial = trial_new();
    Puzzle *puzzle = &trial->puzzle;
    *puzzle = (Puzzle){.delta = 2, .space = {EDGES_TORUS, 25, 25, .margin = 0}};
    LOCAL_CHAIN(hint);
    chain_init(&hint, puzzle->space, 1);
    stamp(shape_named(catalogue, "Flower of Eden"), (Cell){7, 7}, puzzle->space, &hint.board[1]);
    chain_replay(&hint, puzzle->space, 1);
    board_copy(&puzzle->target.live, &hint.board[0]);
    trial->question.problem.hint = &hint;
    trial->question.problem.kept = 1;
    assert_int_equal(trial_search(trial), OUTCOME_UNDECIDED);
    assert_true(trial->answer.dead_end);
    trial->question.problem.kept = 0;
    assert_int_equal(trial_search(trial), OUTCOME_SOLVED);
    trial_free(trial);
    catalogue_free(catalogue);
}
