/* The C library through its public header. The Python package's tests cover more of its answers. */
#include "support.h"

#include "library/retrolife.h"
#include "solver/thread.h"

#include <string.h>

enum { SIDE = 4, CELLS = SIDE * SIDE };

static const unsigned char BLOCK[CELLS] = {0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0};
static const unsigned char DEAD_ROW[SIDE] = {0};

static retrolife *new_handle(const unsigned char *cells, int side) {
    retrolife *handle = retrolife_new();
    assert_int_equal(retrolife_set(handle, "time", "1000"), RETROLIFE_OK);
    assert_int_equal(retrolife_target(handle, &(retrolife_board){side, side, .cells = cells}),
                     RETROLIFE_OK);
    return handle;
}

static void assert_refused(const retrolife *handle, retrolife_status status, const char *cause) {
    assert_int_equal(status, RETROLIFE_ERROR);
    if (!strstr(retrolife_error(handle), cause))
        fail_msg("\"%s\" lacks \"%s\"", retrolife_error(handle), cause);
}

static uint32_t bits_of(const retrolife_board *board) {
    uint32_t bits = 0;
    for (int i = 0; i < CELLS; i++)
        bits |= (uint32_t)board->cells[i] << i;
    return bits;
}

TEST(the_library_lists_counts_and_forces_what_brute_force_does) {
    LOCAL_PUZZLE(puzzle);
    puzzle = (Puzzle){.delta = 1, .space = {EDGES_DEAD, SIDE, SIDE, .margin = 0}};
    board_from_rows(&puzzle.target.live, "..../.OO./.OO./....");
    Pin top_row = pin_new(PIN_DEAD, 1, 1, (Box){0, 0, 1, SIDE});
    Pins pins = {&top_row, 1, 1};
    LOCAL_TRUTH(truth);
    naive_truth(&puzzle, &pins, 1, &puzzle.target.live, 0, &truth);

    retrolife *handle = new_handle(BLOCK, SIDE);
    retrolife_set(handle, "edges", "dead");
    retrolife_pin(handle, RETROLIFE_START, &(retrolife_board){1, SIDE, .cells = DEAD_ROW});
    assert_int_equal(retrolife_count(handle), RETROLIFE_OK);
    assert_int_equal(strtol(retrolife_get(handle, "count", 0), NULL, 10), truth.count);
    assert_string_equal(retrolife_get(handle, "terms", 0),
                        "at delta 1 with dead edges under the pins");

    assert_int_equal(retrolife_forced(handle), RETROLIFE_OK);
    const unsigned char *forced = retrolife_get_board(handle, "forced", 0)->cells;
    for (int i = 0; i < CELLS; i++) {
        Cell cell = {i / SIDE, i % SIDE};
        bool always = board_get(&truth.always, cell);
        assert_int_equal(forced[i], always == board_get(&truth.ever, cell) ? always : 2);
    }

    bool *seen = calloc(1 << CELLS, sizeof *seen);
    int listed = 0;
    retrolife_status status = retrolife_solve(handle);
    retrolife_unpin(handle); /* the alternatives keep the pins of the solve */
    for (; status == RETROLIFE_OK; status = retrolife_alternative(handle), listed++) {
        uint32_t bits = bits_of(retrolife_get_board(handle, "chain", 1));
        LOCAL_BOARD(start);
        naive_board(puzzle.space, 1, bits, &start);
        assert_true(naive_solves(&puzzle, &pins, &start, 1, &puzzle.target.live, 0));
        assert_false(seen[bits]);
        seen[bits] = true;
    }
    assert_int_equal(status, RETROLIFE_IMPOSSIBLE);
    assert_int_equal(listed, truth.count);
    free(seen);
    retrolife_free(handle);
}

TEST(the_library_refuses_bad_arguments_and_goes_on) {
    retrolife *h = retrolife_new();
    retrolife_board block = {SIDE, SIDE, .cells = BLOCK};
    assert_refused(NULL, retrolife_solve(NULL), "NULL");
    assert_refused(h, retrolife_solve(h), "no target");
    assert_refused(h, retrolife_alternative(h), "needs an exact chain");
    assert_refused(h, retrolife_row(h, 0), "no batch");
    assert_refused(h, retrolife_target(h, NULL), "is NULL");
    assert_refused(h, retrolife_target(h, &(retrolife_board){1025, 1, .cells = BLOCK}),
                   "1 to 1024");
    assert_refused(h, retrolife_target(h, &(retrolife_board){-1, -1, .cells = BLOCK}), "-1 rows");
    assert_refused(h,
                   retrolife_target(h, &(retrolife_board){1, 2, .cells = (unsigned char[]){0, 7}}),
                   "7 at row 0, column 1");
    assert_refused(h, retrolife_set(h, "delta", "33"), "from 1 to 32");
    assert_refused(h, retrolife_set(h, "delta", NULL), "NULL");
    assert_refused(h, retrolife_set(h, "time", "nan"), "seconds");
    assert_refused(h, retrolife_set(h, "rule", "B3/S23/4"), "the rule");
    assert_refused(h, retrolife_set(h, "colour", "red"), "no option");
    assert_refused(h, retrolife_pin(h, 0, &block), "generation");
    assert_refused(h, retrolife_pin(h, 1, &(retrolife_board){1, 1, BLOCK, INT32_MAX, 0}),
                   "past any");
    assert_refused(h, retrolife_step(h, &block, -1), "not -1");
    assert_refused(h, retrolife_solve_many(h, SIZE_MAX, SIDE, SIDE, BLOCK, NULL), "1000000");
    assert_refused(h, retrolife_solve_many(h, 1, SIDE, SIDE, NULL, NULL), "is NULL");
    assert_refused(h, retrolife_solve_many(h, 1, SIDE, SIDE, BLOCK, (int[]){0}), "delta 0");

    retrolife_target(h, &block);
    retrolife_pin(h, 1, &(retrolife_board){SIDE, SIDE, BLOCK, .top = 1});
    assert_refused(h, retrolife_solve(h), "only rows 0 to 3");
    assert_null(retrolife_get(h, "outcome", 0));
    retrolife_unpin(h);
    assert_int_equal(retrolife_solve(h), RETROLIFE_OK);
    assert_string_equal(retrolife_get(h, "delta", 0), "1");
    assert_null(retrolife_get_board(h, "chain", 2));
    assert_null(retrolife_get(h, "chain", 0));
    /* A part of the last result may be an argument. */
    assert_int_equal(retrolife_step(h, retrolife_get_board(h, "chain", 1), 1), RETROLIFE_OK);
    assert_memory_equal(retrolife_get_board(h, "board", 0)->cells, BLOCK, CELLS);
    retrolife_free(h);
    retrolife_free(NULL);
}

enum { SOUP_SIDE = 16, SOUP_CELLS = SOUP_SIDE * SOUP_SIDE };

static void draw_target(uint64_t seed, int delta, unsigned char cells[SOUP_CELLS]) {
    LOCAL_PUZZLE(puzzle);
    LOCAL_BOARD(start);
    puzzle.space = (Space){EDGES_TORUS, SOUP_SIDE, .width = SOUP_SIDE};
    Random random = random_new(seed, 0);
    while (!puzzle_draw(&puzzle, delta, &random, &start))
        continue;
    for (int i = 0; i < SOUP_CELLS; i++)
        cells[i] = board_get(&puzzle.target.live, (Cell){i / SOUP_SIDE, i % SOUP_SIDE});
}

typedef struct {
    unsigned char targets[3][SOUP_CELLS];
    unsigned char start[SOUP_CELLS], last_row_start[SOUP_CELLS];
    bool solved;
} Errand;

/* It asserts nothing, since cmocka belongs to the main thread. */
static void *run_errand(void *context) {
    Errand *errand = context;
    retrolife *h = retrolife_new();
    retrolife_set(h, "time", "1000");
    retrolife_target(h, &(retrolife_board){SOUP_SIDE, SOUP_SIDE, .cells = errand->targets[0]});
    errand->solved = retrolife_solve(h) == RETROLIFE_OK;
    if (errand->solved)
        memcpy(errand->start, retrolife_get_board(h, "chain", 1)->cells, SOUP_CELLS);
    errand->solved &=
        retrolife_solve_many(h, 3, SOUP_SIDE, SOUP_SIDE, (unsigned char *)errand->targets, NULL) ==
            RETROLIFE_OK &&
        retrolife_row(h, 2) == RETROLIFE_OK;
    if (errand->solved)
        memcpy(errand->last_row_start, retrolife_get_board(h, "chain", 1)->cells, SOUP_CELLS);
    retrolife_free(h);
    return NULL;
}

TEST(the_library_gives_the_same_answers_on_separate_threads) {
    Errand errands[3] = {0};
    pthread_t threads[3];
    for (int i = 0; i < 9; i++)
        draw_target((uint64_t)i % 3, 1, errands[i / 3].targets[i % 3]);
    run_errand(&errands[0]);
    assert_true(errands[0].solved);
    for (int i = 1; i < 3; i++)
        assert_true(thread_start(&threads[i], run_errand, &errands[i]));
    for (int i = 1; i < 3; i++) {
        pthread_join(threads[i], NULL);
        assert_memory_equal(&errands[i], &errands[0], sizeof *errands);
    }
}

static int stop_at_third_call(void *calls, size_t done) {
    (void)done;
    return ++*(int *)calls >= 3;
}

TEST(the_library_stops_when_its_callback_says_so) {
    unsigned char cells[SOUP_CELLS];
    draw_target(1, 2, cells);
    retrolife *handle = new_handle(cells, SOUP_SIDE);
    int calls = 0;
    retrolife_watch(handle, stop_at_third_call, &calls);
    retrolife_set(handle, "delta", "2");
    assert_int_equal(retrolife_count(handle), RETROLIFE_UNFINISHED);
    assert_string_equal(retrolife_get(handle, "outcome", 0), "at least");

    retrolife_watch(handle, NULL, NULL);
    assert_int_equal(retrolife_solve(handle), RETROLIFE_OK);
    retrolife_free(handle);
}

TEST(the_library_finds_a_new_orphan_without_a_target) {
    retrolife *handle = retrolife_new();
    assert_refused(handle, retrolife_find_orphan(handle, 0, 5), "1 to 64");
    assert_refused(handle, retrolife_find_orphan(handle, 5, 65), "1 to 64");
    retrolife_set(handle, "work", "20000");
    retrolife_set(handle, "set", "find_patch_rows=2");
    assert_int_equal(retrolife_find_orphan(handle, 3, 3), RETROLIFE_UNFINISHED);
    assert_string_equal(retrolife_get(handle, "outcome", 0), "undecided");
    retrolife_set(handle, "rule", "B8/S");
    assert_int_equal(retrolife_find_orphan(handle, 1, 4), RETROLIFE_OK);
    const retrolife_board *orphan = retrolife_get_board(handle, "orphan", 0);
    assert_int_equal(orphan->width, 2);
    assert_memory_equal(orphan->cells, "\1\1", 2);
    retrolife_set(handle, "symmetry", "C4");
    assert_refused(handle, retrolife_find_orphan(handle, 3, 4), "square");
    retrolife_free(handle);
}
