#include "solver/count.h"

#include "life/memory.h"
#include "solver/alternatives.h"
#include "solver/search.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Question *question;
    PinMap pins;
    Answer first; /* one chain, if a search found one */
    uint64_t limit;
    bool narrow; /* the frontier method has not yet failed */
    Census census;
} Counting;

static bool wants_more(const Counting *counting) {
    return counting->limit == 0 || counting->census.starts <= counting->limit;
}

/* Adds all the parents of a board of the second oldest generation, if that can be done at once. */
static bool add_parents(Counting *counting, const Board *child) {
    Count parents = 0;
    Count sum = 0;
    counting->narrow =
        counting->narrow &&
        frontier_count(&counting->pins, counting->question->puzzle->delta, child,
                       deadline_share(counting->question->deadline, 0.8), &parents) &&
        !__builtin_add_overflow(counting->census.starts, parents, &sum);
    if (counting->narrow)
        counting->census.starts = sum;
    return counting->narrow;
}

/* Lists the models of the whole formula. Each stands for itself, or if the board is narrow for all
 * the starts with the same child. */
static void list_models(Counting *counting) {
    const Question *question = counting->question;
    const Puzzle *puzzle = question->puzzle;
    int delta = puzzle->delta;
    Formula *formula = formula_whole(puzzle->space, 0, &puzzle->target, delta, question->deadline);
    for (int g = 1; formula && g <= counting->first.chain.depth; g++)
        formula_prefer(formula, g, &counting->first.chain.board[g]);
    while (formula && wants_more(counting)) {
        formula_assume_pins(formula, &counting->pins, 1, delta);
        SatResult result =
            sat_solve(formula_sat(formula), (Effort){SAT_NO_LIMIT, question->deadline});
        if (result != SAT_YES) {
            counting->census.exact = result == SAT_NO;
            break;
        }
        Board start;
        Board child;
        board_init(&start, space_box(puzzle->space, delta));
        formula_read(formula, delta, &start);
        space_step(puzzle->space, &start, &child);
        if (add_parents(counting, &child)) {
            formula_block(formula, delta - 1, &child, NULL, SAT_TRUE);
        } else {
            counting->census.starts++;
            formula_block(formula, delta, &start, NULL, SAT_TRUE);
        }
    }
    formula_free(formula);
}

/* The guided search gives PicoSAT a first model to work from, which it could not find by itself on
 * a large board. */
static void search_then_list(Counting *counting, Solver *solver) {
    Question first = *counting->question;
    first.deadline = deadline_share(first.deadline, 0.5);
    search_run(solver, &first, &counting->first);
    Outcome outcome = counting->first.verdict.outcome;
    counting->census.exact = outcome_is_proof(outcome);
    if (!counting->census.exact)
        list_models(counting);
    if (outcome == OUTCOME_SOLVED && counting->census.starts == 0)
        counting->census.starts = 1;
}

Census count_starts(Solver *solver, const Question *question, uint64_t limit) {
    const Puzzle *puzzle = question->puzzle;
    Counting *counting = memory_new(1, sizeof *counting);
    counting->question = question;
    counting->limit = limit;
    counting->narrow = true;
    pin_map_init(&counting->pins, question->pins, puzzle->space, puzzle->delta);
    counting->census.exact = puzzle->delta == 1 && add_parents(counting, &puzzle->target);
    if (!counting->census.exact)
        search_then_list(counting, solver);
    Census census = wants_more(counting) ? counting->census : (Census){limit, false};
    free(counting);
    return census;
}

void census_describe(Census census, char text[CENSUS_TEXT]) {
    char digits[40] = "";
    size_t first = sizeof digits - 1;
    do {
        digits[--first] = (char)('0' + (int)(census.starts % 10));
        census.starts /= 10;
    } while (census.starts);
    snprintf(text, CENSUS_TEXT, "%s%s", census.exact ? "" : "at least ", &digits[first]);
}
