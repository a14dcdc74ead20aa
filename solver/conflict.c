#include "solver/conflict.h"

#include "life/memory.h"
#include "solver/core.h"
#include "solver/search.h"
#include "solver/tuning.h"

#include <stdlib.h>

bool conflict_blames(const Chain *cells, const Pins *pins, size_t index, Space space) {
    for (int g = 1; g <= cells->depth && pins->items[index].state != PIN_FREE; g++) {
        Board owned;
        pins_owned(pins, index, space, g, &owned);
        board_and(&owned, &cells->board[g]);
        if (!board_is_empty(&owned))
            return true;
    }
    return false;
}

typedef struct {
    const Question *question;
    Conflict *conflict;
    PinMap map;    /* of all the question's pins */
    Pins suspects; /* the same list, with the pins that are cleared lifted */
    Answer trial;
    Chain solved; /* the last chain found, from which the next is soon mended */
} Investigation;

/* Tries to refute the blamed cells and the target within `radius` of them, back to `depth`. On
 * success the conflict becomes a minimal part of that: pins are dropped first, then the target. */
static bool narrow_within(Investigation *inquest, int radius, int depth) {
    const Puzzle *puzzle = inquest->question->puzzle;
    Space space = puzzle->space;
    Chain *cells = &inquest->conflict->cells;
    Board window;
    board_init(&window, space_box(space, depth));
    for (int g = 1; g <= depth; g++)
        BOARD_EACH (cell, &cells->board[g])
            board_set(&window, cell, true);
    space_near(space, depth, &window, radius, &window);
    if (board_population(&window) * depth > TUNING.formula_most_cells)
        return false;

    Formula *formula = formula_new(space, 1);
    Core core = {0};
    for (int g = 1; g <= depth; g++)
        formula_link(formula, g, &window);
    for (int g = depth; g >= 1; g--)
        core_add(&core, formula, g, &inquest->map.alive.board[g], &cells->board[g]);
    core_add(&core, formula, 0, &puzzle->target, &window);
    Effort effort = {TUNING.conflict_decisions, deadline_share(inquest->question->deadline, 0.25)};
    bool refuted = core_refute(&core, formula, effort) == SAT_NO;
    if (refuted) {
        core_shrink(&core, formula, effort, (CoreWatch){0});
        for (int g = 0; g <= cells->depth; g++)
            core_mark(&core, g, &cells->board[g]);
    }
    free(core.items);
    formula_free(formula);
    return refuted;
}

/* Takes a proof's blamed cells as the conflict, in the smallest setting in which they still clash.
 */
static void narrow(Investigation *inquest, const Answer *proof) {
    static const int RADII[] = {1, 3, 8, BOARD_MAX_SIDE};
    Space space = inquest->question->puzzle->space;
    Chain *cells = &inquest->conflict->cells;
    chain_copy(cells, &proof->blamed);
    int oldest = cells->depth;
    while (oldest > 1 && board_is_empty(&cells->board[oldest]))
        oldest--;
    int deepest = int_max(oldest, proof->verdict.proof_delta);
    bool narrowed = false;
    for (size_t i = 0; i < sizeof RADII / sizeof *RADII && !narrowed; i++)
        narrowed = narrow_within(inquest, RADII[i], oldest) ||
                   (deepest > oldest && narrow_within(inquest, RADII[i], deepest));
    for (size_t i = 0; i < inquest->suspects.count; i++)
        if (!conflict_blames(cells, inquest->question->pins, i, space))
            inquest->suspects.items[i].state = PIN_FREE;
}

/* Searches under all the suspects but one. */
static Outcome try_without(Investigation *inquest, Solver *solver, size_t index) {
    Pin *pin = &inquest->suspects.items[index];
    PinState state = pin->state;
    int left = 0;
    for (size_t i = index; i < inquest->suspects.count; i++)
        left += inquest->suspects.items[i].state != PIN_FREE;
    Question question = {
        .puzzle = inquest->question->puzzle,
        .pins = &inquest->suspects,
        .method = {.seed = inquest->question->method.seed},
        .deadline = deadline_share(inquest->question->deadline, left > 2 ? 2.0 / left : 0.9),
        .hint = inquest->solved.depth > 0 ? &inquest->solved : inquest->question->hint,
    };
    pin->state = PIN_FREE;
    search_run(solver, &question, &inquest->trial);
    Outcome outcome = inquest->trial.verdict.outcome;
    if (!outcome_is_proof(outcome))
        pin->state = state;
    if (outcome == OUTCOME_SOLVED)
        chain_copy(&inquest->solved, &inquest->trial.chain);
    return outcome;
}

void conflict_explain(Solver *solver, const Question *question, Answer *answer, Conflict *conflict,
                      void (*rough)(void *context, const Conflict *conflict)) {
    Investigation *inquest = memory_new(1, sizeof *inquest);
    inquest->question = question;
    inquest->conflict = conflict;
    pin_map_init(&inquest->map, question->pins, question->puzzle->space, question->puzzle->delta);
    pins_copy(&inquest->suspects, question->pins);
    conflict->minimal = false;
    narrow(inquest, answer);
    if (rough)
        rough(question->context, conflict);

    bool minimal = true;
    for (size_t i = 0; i < inquest->suspects.count; i++) {
        if (inquest->suspects.items[i].state == PIN_FREE)
            continue;
        Outcome outcome = try_without(inquest, solver, i);
        if (outcome_is_proof(outcome)) {
            answer->verdict.proof_delta = inquest->trial.verdict.proof_delta;
            narrow(inquest, &inquest->trial);
        } else {
            minimal &= outcome == OUTCOME_SOLVED;
        }
    }
    conflict->minimal = minimal;
    if (chain_population(&conflict->cells, 1) == 0)
        answer->verdict.outcome = OUTCOME_NO_PREDECESSOR;
    pins_free(&inquest->suspects);
    free(inquest);
}
