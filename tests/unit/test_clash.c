/* The sentence about a conflict is read back, and each thing that it says is checked by brute
 * force.
 */
#include "support.h"

#include "life/rule_name.h"
#include "life/symmetry.h"
#include "solver/analysis/clash.h"

#include <stdio.h>
#include <string.h>

static ClashText explain(Trial *trial, Conflict *conflict) {
    if (trial_search(trial) == OUTCOME_IMPOSSIBLE)
        conflict_explain(trial->cache, trial_question(trial), &trial->pins, &trial->answer,
                         conflict, NULL);
    if (trial->answer.verdict.outcome != OUTCOME_IMPOSSIBLE)
        return (ClashText){""};
    clash_narrow(&trial->puzzle, &trial->pins, conflict);
    return clash_describe(&trial->puzzle, &trial->pins, conflict);
}

/* Calls `visit` with every chain that obeys the terms, whatever it leads to. */
static void each_chain(const Puzzle *puzzle, void (*visit)(const Chain *, void *), void *context) {
    Space space = puzzle->space;
    LOCAL_CHAIN(chain);
    chain_init(&chain, space, puzzle->delta);
    for (uint32_t bits = 0; bits < 1U << box_area(space_room(space, puzzle->delta)); bits++) {
        naive_board(space, puzzle->delta, bits, &chain.board[puzzle->delta]);
        if (!symmetry_holds(&space, &chain.board[puzzle->delta]))
            continue;
        for (int g = puzzle->delta; g > 0; g--)
            naive_step(space, &chain.board[g], g, &chain.board[g - 1]);
        visit(&chain, context);
    }
}

typedef struct {
    const Trial *trial;
    const Marks *cells;
} Marked;

static void assert_a_marked_cell_is_missed(const Chain *chain, void *context) {
    const Marked *marked = context;
    int missed = 0;
    for (int g = 0; g <= marked->cells->depth; g++)
        BOARD_EACH (cell, &marked->cells->at[g])
            missed += chain_get(chain, g, cell) != board_get(g ? &marked->trial->pin_map.alive.at[g]
                                                               : &marked->trial->puzzle.target.live,
                                                             cell);
    assert_true(missed > 0);
}

/* The number after these words, in digits or spelt out; or -1. */
static int number_after(const char *text, const char *words) {
    static const char *const NUMBERS[] = {"no ",   "one ", "two ",   "three ", "four ",
                                          "five ", "six ", "seven ", "eight "};
    const char *at = strstr(text, words);
    if (!at)
        return -1;
    at += strlen(words);
    for (int i = 0; i < 9; i++)
        if (strncmp(at, NUMBERS[i], strlen(NUMBERS[i])) == 0)
            return i;
    return *at >= '0' && *at <= '9' ? (int)strtol(at, NULL, 10) : -1;
}

/* Tries every window that the pins allow. */
static void check_window(const Trial *trial, const char *text, int generation, Cell centre,
                         bool live) {
    Space space = trial->puzzle.space;
    int least = 8;
    int most = 0;
    int windows = 0;
    for (unsigned window = 0; window < WINDOW_STATES; window++) {
        bool allowed = true;
        for (int i = 0; i < WINDOW_CELLS; i++) {
            Cell cell = space_wrap(space, cell_offset(centre, i / 3 - 1, i % 3 - 1));
            PinState state = pin_map_state(&trial->pin_map, generation, cell);
            allowed &= window >> i & 1
                           ? state != PIN_DEAD && box_holds(space_room(space, generation), cell)
                           : state != PIN_ALIVE;
        }
        if (!allowed)
            continue;
        bool centre_lives = window >> WINDOW_CENTRE & 1;
        int count = __builtin_popcount(window) - centre_lives;
        least = int_min(least, count);
        most = int_max(most, count);
        windows++;
        assert_int_not_equal(rule_lives(&space.rule, window), live);
        assert_null(strstr(text, centre_lives ? "leave it dead" : "leave it alive"));
    }
    text = strstr(text, " at row");
    if (strstr(text, "all nine")) {
        assert_int_equal(windows, 1);
        assert_int_equal(most, strstr(text, "are pinned dead") ? 0 : 8);
    } else if (strstr(text, " no live")) {
        assert_int_equal(most, 0);
    } else if (least == most) {
        assert_int_equal(number_after(text, "exactly "), most);
    } else if (least == 0) {
        assert_int_equal(number_after(text, "at most "), most);
    } else if (most == 8) {
        assert_int_equal(number_after(text, "at least "), least);
    } else {
        assert_int_equal(number_after(text, strstr(text, " with ") ? " with " : "leave it "),
                         least);
        assert_int_equal(number_after(text, most == least + 1 ? " or " : " to "), most);
    }
    if (rule_is_life(&space.rule) && live)
        assert_true(strstr(text, "all nine") || strstr(text, least > 3 ? "too many" : "too few"));
}

static void check_sentence(const Trial *trial, const Marks *cells, const char *text) {
    Cell cell = {number_after(text, "at row "), number_after(text, "column ")};
    if (strstr(text, "clash") || strstr(text, "no way")) {
        const char *count = strstr(text, " pinned cell");
        while (count > text && count[-1] != ' ')
            count--;
        assert_int_equal(number_after(count, ""), marks_count(cells, 1));
        assert_int_equal(int_max(number_after(count, "with "), 0), board_population(&cells->at[0]));
        if (strstr(text, "at row"))
            assert_true(board_get(&cells->at[0], cell));
        else if (strstr(text, "in rows"))
            assert_int_equal(number_after(text, "rows "), board_live_box(&cells->at[0]).top);
        return;
    }
    bool live = strstr(text, " is alive") || strstr(text, " is pinned alive");
    int generation =
        strstr(text, "the target's")
            ? 0
            : number_after(text, live ? "alive in generation -" : "dead in generation -");
    assert_true(marks_get(cells, generation, cell));
    assert_int_equal(board_population(&cells->at[0]), generation == 0);
    if (generation == 0)
        assert_int_equal(board_get(&trial->puzzle.target.live, cell), live);
    else
        assert_int_equal(pin_map_state(&trial->pin_map, generation, cell),
                         live ? PIN_ALIVE : PIN_DEAD);
    if (!strstr(text, "forced to be"))
        check_window(trial, text, generation + 1, cell, live);
    else if (trial->puzzle.space.symmetry == SYMMETRY_C1)
        assert_int_equal(number_after(text, " by "), marks_count(cells, generation + 1));
}

static void draw_question(Trial *trial, Random *random) {
    static const char *const RULES[] = {"B3/S23", "B3/S23", "B36/S125", "B2-a3/S12"};
    Puzzle *puzzle = &trial->puzzle;
    Space *space = &puzzle->space;
    *space = (Space){random_below(random, 2) ? EDGES_TORUS : EDGES_DEAD, 3, 4,
                     .symmetry = random_below(random, 5) ? SYMMETRY_C1 : SYMMETRY_C2};
    assert_null(rule_parse(RULES[random_below(random, 4)], &space->rule));
    puzzle->delta = 1 + random_below(random, 2);
    Board *target = &puzzle->target.live;
    board_init(target, space_target_box(*space));
    puzzle_soup(target, 0.3F, random);
    symmetry_close(space, target);
    for (int g = 0; g < puzzle->delta; g++)
        space_step(*space, target, target);
    for (int i = random_below(random, 3); i >= 0; i--) {
        int generation = 1 + random_below(random, puzzle->delta);
        Cell first = {random_below(random, 2), random_below(random, 3)};
        Cell last = {1 + random_below(random, 2), 1 + random_below(random, 3)};
        pins_append(&trial->pins, pin_new(random_below(random, 3) ? PIN_DEAD : PIN_ALIVE,
                                          generation, generation, box_between(first, last)));
    }
}

TEST(the_sentence_about_a_clash_is_true) {
    static const char *const KINDS[] = {
        "all nine",  "too few",    "too many",     "so it comes", "forced to be",
        "is pinned", "clash with", "and the edge", "in rule",     "with symmetry"};
    enum { KIND_COUNT = sizeof KINDS / sizeof *KINDS };
    int seen[KIND_COUNT] = {0};
    Random random = random_new(23, 0);
    for (int round = 0; round < 200; round++) {
        Trial *trial = trial_new();
        draw_question(trial, &random);
        LOCAL_CONFLICT(conflict);
        ClashText words = explain(trial, &conflict);
        if (*words.text && !strstr(words.text, "break symmetry")) {
            check_sentence(trial, &conflict.cells, words.text);
            each_chain(&trial->puzzle, assert_a_marked_cell_is_missed,
                       &(Marked){trial, &conflict.cells});
        }
        for (int i = 0; i < KIND_COUNT; i++)
            seen[i] += strstr(words.text, KINDS[i]) != NULL;
        trial_free(trial);
    }
    for (int i = 0; i < KIND_COUNT; i++)
        assert_true(seen[i] > 0);
}
