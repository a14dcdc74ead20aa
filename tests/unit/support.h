/* What the unit tests share: cmocka, small fixtures, and Life by brute force. */
#ifndef RETROLIFE_TESTS_UNIT_SUPPORT_H
#define RETROLIFE_TESTS_UNIT_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "files/document.h"
#include "pins/pin_map.h"
#include "solver/search/search.h"

/* Defines a test, and registers it before main runs. */
#define TEST(name)                                                                                 \
    static void name(void **unused);                                                               \
    __attribute__((constructor)) static void register_##name(void) {                               \
        register_test((struct CMUnitTest)cmocka_unit_test(name), __FILE__);                        \
    }                                                                                              \
    static void name(void **unused __attribute__((unused)))

void register_test(struct CMUnitTest test, const char *file);

/* A Life-like rule, from a bit for each number of neighbours. */
Rule rule_from_counts(unsigned births, unsigned survivals);

/* A limit that no test comes near, so that the clock decides nothing. */
Deadline no_hurry(void);

/* Rows of . and O, separated by slashes. */
void board_from_rows(Board *board, const char *rows);
/* Takes the target's size from `cells`, whose box starts at row 0, column 0. The rule stays. */
void puzzle_place_target(Puzzle *puzzle, Edges edges, int margin, const Board *cells);
void assert_same_board(const Board *actual, const Board *expected);

/* With all that it holds. */
void remove_folder(const char *path);

/* NULL, with the error set, if the text is refused. */
Document *open_text(const char *text, Error *error);

/* A question with all that it points to. The caller releases it with trial_free. */
typedef struct {
    Puzzle puzzle;
    Pins pins;
    PinMap pin_map;
    PolicyChanges changes;
    Question question;
    Answer answer;
    SolverCache *cache;
} Trial;

Trial *trial_new(void);
void trial_free(Trial *trial);
/* A 25x25 puzzle by Kaggle's recipe, with a population in this range. */
void trial_draw(Trial *trial, uint64_t seed, int delta, int least, int most);
/* Replaces the question's policy and run, but keeps its deadline. */
void trial_use(Trial *trial, Method method);
/* Changes a solver option, as --set does. Call it before trial_use. */
void trial_set(Trial *trial, const char *setting);
/* The question, under the pins as they are now. */
const Question *trial_question(Trial *trial);
Outcome trial_search(Trial *trial);

/* Brute force. These share no code with the program beyond getting and setting cells. */

/* What the hard pins demand of a cell, and what the soft pins prefer, in a chain `delta` deep. The
 * symmetry plays no part in these three. */
PinState naive_pin_state(const Pins *pins, Space space, int delta, int generation, Cell cell);
PinState naive_preferred_state(const Pins *pins, Space space, int delta, int generation, Cell cell);
int naive_unmet(const Puzzle *puzzle, const Pins *pins, const Board *start);
/* False if a cell is born where the plane has no room. */
bool naive_step(Space space, const Board *parent, int generation, Board *child);
/* Whether `board`, as the start at delta `from`, leads to `goal` as generation `to` and obeys the
 * pins. */
bool naive_leads_to(Space space, const Pins *pins, const Board *board, int from, const Board *goal,
                    int to);
/* The same under all the puzzle's terms. `goal` may be NULL. */
bool naive_solves(const Puzzle *puzzle, const Pins *pins, const Board *board, int from,
                  const Board *goal, int to);
/* Sets the room of a generation from the bits of a number. */
void naive_board(Space space, int generation, uint32_t bits, Board *board);

/* Steps `board` on to the next board of generation `from` that naive_solves accepts, in the order
 * of naive_board's numbers. `*next` starts at 0. False when there is no other. */
bool naive_next_solution(const Puzzle *puzzle, const Pins *pins, int from, const Board *goal,
                         int to, uint32_t *next, Board *board);

typedef struct {
    int count;
    int least_population;
    Board always, ever; /* alive in every one, and in any */
} Truth;

void truth_free(Truth *truth);
#define LOCAL_TRUTH(name) LOCAL(Truth, name, truth_free)

/* Tries every board of generation `from`. */
void naive_truth(const Puzzle *puzzle, const Pins *pins, int from, const Board *goal, int to,
                 Truth *truth);

#endif
