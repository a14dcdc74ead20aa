#include "solver/analysis/conflict.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "pins/pin_resolve.h"
#include "solver/sat/core.h"
#include "solver/search/search.h"

#include <stdlib.h>

void conflict_free(Conflict *conflict) {
    pins_free(&conflict->pins);
    marks_free(&conflict->cells);
}

void conflict_copy(Conflict *to, const Conflict *from) {
    pins_copy(&to->pins, &from->pins);
    marks_copy(&to->cells, &from->cells);
    to->minimal = from->minimal;
}

void conflict_from_proof(const Pins *pins, Space space, const Marks *cells, Conflict *conflict) {
    bool *blamed = memory_new(pins->count, sizeof *blamed);
    marks_copy(&conflict->cells, cells);
    for (int g = 1; g <= cells->depth; g++) {
        symmetry_close(&space, &conflict->cells.at[g]);
        PinResolution resolution = {pins,
                                    space,
                                    g,
                                    .cells = &conflict->cells.at[g],
                                    .delta = cells->depth,
                                    .has_last_word = blamed};
        pins_resolve(&resolution);
    }
    for (size_t i = 0; i < pins->count; i++)
        blamed[i] &= pins->items[i].state != PIN_FREE;
    pins_copy(&conflict->pins, pins);
    pins_keep(&conflict->pins, blamed);
    conflict->minimal = false;
    free(blamed);
}

typedef struct {
    const Question *question;
    Conflict *conflict;
    bool *tried;  /* for each pin of the Conflict: a search without that pin found no proof */
    PinMap given; /* the cells that the pins name, without the rest of their orbits */
    PinMap fewer; /* the demands of the conflict's pins but one */
    Answer trial;
    Chain solved; /* the last chain found, which is the hint for the next search */
} ConflictSearch;

/* Tries to refute just the blamed cells and the target within `radius` of them, back to `depth`. On
 * success the Conflict's cells become a minimal set of those cells. Pinned cells are dropped first,
 * and then cells of the target. */
static bool narrow_within(ConflictSearch *search, int radius, int depth) {
    const Puzzle *puzzle = search->question->problem.puzzle;
    Space space = puzzle->space;
    Marks *cells = &search->conflict->cells;
    LOCAL_BOARD(window);
    board_init(&window, space_box(space, depth));
    for (int g = 1; g <= depth; g++)
        BOARD_EACH (cell, &cells->at[g])
            board_set(&window, cell, true);
    space_near(space, depth, &window, radius, &window);
    FormulaPlan plan = formula_plan(puzzle, 0, NULL, depth, search->question->run.deadline);
    plan.window = &window;
    OWNED(Formula, formula) = formula_build(&plan);
    if (!formula)
        return false;

    Core core = {0};
    for (int g = depth; g >= 1; g--)
        core_add(&core, formula, g, &search->question->problem.pins->alive.at[g], &cells->at[g]);
    board_reframe(&window, puzzle->target.live.box, &window);
    target_excuse(&puzzle->target, &window);
    core_add(&core, formula, 0, &puzzle->target.live, &window);
    Effort effort = {search->question->policy.conflict_decisions,
                     deadline_share(search->question->run.deadline, 0.25)};
    bool refuted = core_refute(&core, formula, effort) == SAT_NO;
    if (refuted) {
        core_shrink(&core, formula, effort, (CoreWatch){0});
        for (int g = 0; g <= cells->depth; g++)
            core_mark(&core, g, &cells->at[g]);
    }
    free(core.items);
    return refuted;
}

/* Resolves the pins `some` in one generation, but only where they agree with the whole list, `all`.
 * `within` limits the cells, or is NULL. `demands`, unless NULL, gets the cells that are demanded.
 * `has_last_word` is as in a PinResolution. */
static void resolve_agreeing(const PinMap *all, const Pins *some, int generation,
                             const Board *within, PinMap *demands, bool *has_last_word) {
    for (PinState state = PIN_DEAD; state <= PIN_ALIVE; state++) {
        LOCAL_BOARD(cells);
        board_copy(&cells, &(state == PIN_DEAD ? &all->dead : &all->alive)->at[generation]);
        if (within)
            board_and(&cells, within);
        PinResolution resolution = {some,       all->space,
                                    generation, {true, true, true},
                                    &cells,     .has_last_word = has_last_word};
        resolution.ignored[state] = false;
        resolution.delta = all->dead.depth;
        if (demands)
            resolution.by_state[state] =
                &(state == PIN_DEAD ? &demands->dead : &demands->alive)->at[generation];
        pins_resolve(&resolution);
    }
}

/* Keeps just enough of the conflict's pins to demand its cells. */
static void drop_uninvolved(ConflictSearch *search) {
    Conflict *conflict = search->conflict;
    bool *involved = memory_new(conflict->pins.count, sizeof *involved);
    for (int g = 1; g <= conflict->cells.depth; g++)
        resolve_agreeing(&search->given, &conflict->pins, g, &conflict->cells.at[g], NULL,
                         involved);
    size_t kept = 0;
    for (size_t i = 0; i < conflict->pins.count; i++)
        if (involved[i])
            search->tried[kept++] = search->tried[i];
    pins_keep(&conflict->pins, involved);
    free(involved);
}

/* Makes a proof's blamed cells the Conflict's cells, and narrows them to the smallest area in which
 * they still clash. */
static void narrow(ConflictSearch *search, const Answer *proof) {
    static const int RADII[] = {1, 3, 8, BOARD_MAX_SIDE};
    Marks *cells = &search->conflict->cells;
    marks_copy(cells, &proof->blamed);
    int oldest = cells->depth;
    while (oldest > 1 && board_is_empty(&cells->at[oldest]))
        oldest--;
    int deepest = int_max(oldest, proof->verdict.proof_delta);
    bool narrowed = false; /* pins that the symmetry contradicts need no narrowing */
    LOCAL_BOARD(clashes);
    for (int g = 1; g <= cells->depth; g++)
        if (pin_map_clashes(search->question->problem.pins, g, &clashes) > 0) {
            board_and(&clashes, &cells->at[g]);
            narrowed |= !board_is_empty(&clashes);
        }
    for (size_t i = 0; i < sizeof RADII / sizeof *RADII && !narrowed; i++)
        narrowed = narrow_within(search, RADII[i], oldest) ||
                   (deepest > oldest && narrow_within(search, RADII[i], deepest));
    for (int g = 1; g <= cells->depth; g++)
        symmetry_close(&search->given.space, &cells->at[g]);
    drop_uninvolved(search);
}

/* Searches under all the Conflict's pins but one. If that search is impossible too, the pin is
 * dropped. */
static Outcome try_without(ConflictSearch *search, SolverCache *cache, size_t index) {
    const Puzzle *puzzle = search->question->problem.puzzle;
    Pins *pins = &search->conflict->pins;
    PinState state = pins->items[index].state;
    pins->items[index].state = PIN_FREE; /* so that resolve_agreeing passes it over */
    pin_map_init(&search->fewer, &(Pins){0}, puzzle->space, puzzle->delta);
    for (int g = 1; g <= puzzle->delta; g++)
        resolve_agreeing(&search->given, pins, g, NULL, &search->fewer, NULL);
    search->fewer.any = pin_map_demands(&search->fewer, puzzle->delta);
    pin_map_close(&search->fewer);
    double left = (double)(pins->count - index);
    const Chain *hint = search->solved.depth > 0 ? &search->solved : search->question->problem.hint;
    Question question =
        question_aside(search->question, (Problem){puzzle, &search->fewer, .hint = hint},
                       deadline_share(search->question->run.deadline, left > 2 ? 2 / left : 0.9));
    question.policy.mend_tries = 0;
    search_run(cache, &question, &search->trial);
    Outcome outcome = search->trial.verdict.outcome;
    if (!outcome_is_proof(outcome))
        pins->items[index].state = state;
    if (outcome == OUTCOME_SOLVED)
        chain_copy(&search->solved, &search->trial.chain);
    return outcome;
}

void conflict_explain(SolverCache *cache, const Question *question, const Pins *pins,
                      Answer *answer, Conflict *conflict,
                      void (*rough)(void *context, const Conflict *conflict)) {
    ConflictSearch search = {question, conflict, .tried = memory_new(pins->count, sizeof(bool))};
    pin_map_init_as_given(&search.given, pins, question->problem.puzzle->space,
                          question->problem.puzzle->delta);
    pins_copy(&conflict->pins, pins);
    conflict->minimal = false;
    narrow(&search, answer);
    if (rough)
        rough(question->run.context, conflict);

    bool minimal = true;
    size_t next = 0;
    while (next < conflict->pins.count && !deadline_passed(question->run.deadline)) {
        if (search.tried[next]) {
            next++;
            continue;
        }
        Outcome outcome = try_without(&search, cache, next);
        if (outcome_is_proof(outcome)) {
            answer->verdict.proof_delta = search.trial.verdict.proof_delta;
            narrow(&search, &search.trial);
            next = 0;
        } else {
            minimal &= outcome == OUTCOME_SOLVED;
            search.tried[next++] = true;
        }
    }
    conflict->minimal = minimal && next == conflict->pins.count;
    if (conflict->pins.count == 0)
        answer->verdict.outcome = OUTCOME_NO_PREDECESSOR;
    verdict_limit_proof(&answer->verdict, question->problem.puzzle, &search.given);
    pin_map_free(&search.given);
    pin_map_free(&search.fewer);
    answer_free(&search.trial);
    chain_free(&search.solved);
    free(search.tried);
}
