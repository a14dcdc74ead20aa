/* SAT alone, one generation at a time, backtracking out of dead ends. */
#include "life/memory.h"
#include "solver/state/search_method.h"

#include <stdlib.h>

/* Quiet space asks three tiers of cells to be dead. Tier 0, the strongest preference, has the cells
 * with no life in the child's 5x5 round them. Tier 1 has the other dead cells of the child with no
 * live neighbour, and tier 2 those with one. */
enum { TIERS = 3 };

/* There is one formula for each generation, and the child's cells are assumptions. So what a
 * formula learns of dead ends still holds when the child changes. */
typedef struct {
    SearchState *search;
    Formula *formulas[MAX_DELTA + 1];
    Board tiers[TIERS]; /* for the generation being searched */
    bool interrupted;   /* the last call ran out of decisions, so the next one keeps `tiers` */
    int decisions_left;
    int deepest; /* the oldest generation that has been found */
} Stepwise;

static int tier_of(Space space, const Board *child, Cell cell) {
    int near = 0;
    int neighbours = 0;
    Box square = box_around(cell, 2);
    BOX_EACH (other, square) {
        bool live = board_get(child, space_wrap(space, other));
        near += live;
        neighbours += live && box_holds(box_around(cell, 1), other);
    }
    if (board_get(child, cell) || neighbours > 1)
        return TIERS;
    return near == 0 ? 0 : 1 + neighbours;
}

static void mark_tiers(const SearchState *search, int generation, Board tiers[TIERS]) {
    Space space = search->space;
    for (int i = 0; i < TIERS; i++)
        board_init(&tiers[i], space_box(space, generation));
    Box room = space_room(space, generation);
    BOX_EACH (cell, room) {
        int tier = tier_of(space, &search->work.board[generation - 1], cell);
        if (tier < TIERS && pin_map_state(&search->pins, generation, cell) == PIN_FREE)
            board_set(&tiers[tier], cell, search->policy.quiet_space);
    }
}

/* Finds the weakest tier that the refutation used, and frees its blamed cells. False if the
 * refutation used no tier. */
static bool relax(Formula *formula, int generation, Board tiers[TIERS], const Board *dead) {
    for (int i = TIERS - 1; i >= 0; i--) {
        LOCAL_BOARD(blamed);
        if (formula_blamed(formula, generation, dead, &tiers[i], &blamed) > 0) {
            board_subtract(&tiers[i], &blamed);
            return true;
        }
    }
    return false;
}

/* Frees the formulas furthest from `generation` until the others fit in memory. The dead ends that
 * they knew of may be met again, which costs time but never makes a proof wrong. */
static void make_room(Stepwise *stepwise, int generation) {
    int cells = 0;
    for (int away = 0; away < MAX_DELTA; away++)
        for (int g = generation - away; g <= generation + away; g += int_max(2 * away, 1)) {
            if (g < 1 || g > MAX_DELTA || (away > 0 && !stepwise->formulas[g]))
                continue;
            cells += box_area(space_box(stepwise->search->space, g));
            if (away > 0 && cells > stepwise->search->policy.stepwise_most_cells) {
                formula_free(stepwise->formulas[g]);
                stepwise->formulas[g] = NULL;
            }
        }
}

static FormulaPlan plan_of_step(const SearchState *search, int generation) {
    return formula_plan(search->problem.puzzle, generation - 1, NULL, generation, search->deadline);
}

/* NULL if the deadline passes before it is built. */
static Formula *formula_for(Stepwise *stepwise, int generation) {
    SearchState *search = stepwise->search;
    if (stepwise->formulas[generation])
        return stepwise->formulas[generation];
    make_room(stepwise, generation);
    FormulaPlan plan = plan_of_step(search, generation);
    plan.setup.seed = random_bits(&search->random);
    return stepwise->formulas[generation] = formula_build(&plan);
}

static SatResult find_parent(Stepwise *stepwise, int generation) {
    SearchState *search = stepwise->search;
    Formula *formula = formula_for(stepwise, generation);
    if (!formula)
        return SAT_UNKNOWN;
    Board *tiers = stepwise->tiers;
    LOCAL_BOARD(dead);
    if (!stepwise->interrupted)
        mark_tiers(search, generation, tiers);
    board_init(&dead, tiers[0].box);
    LOCAL_BOARD(matter);
    board_init_full(&matter, search->work.board[generation - 1].box);
    if (generation == 1)
        target_excuse(&search->target, &matter);
    SatResult result;
    do {
        formula_assume(formula, generation - 1, &search->work.board[generation - 1], &matter);
        formula_assume_pins(formula, &search->pins, generation, generation);
        for (int i = 0; i < TIERS; i++)
            formula_assume(formula, generation, &dead, &tiers[i]);
        Sat *sat = formula_sat(formula);
        int64_t before = sat_decisions(sat);
        result = sat_solve(sat, (Effort){int_max(stepwise->decisions_left, 0), search->deadline});
        stepwise->decisions_left -= 1 + (int)(sat_decisions(sat) - before);
    } while (result == SAT_NO && relax(formula, generation, tiers, &dead));
    stepwise->interrupted = result == SAT_UNKNOWN;
    return result;
}

/* The oldest board has no parent left. Forbids the combination of its cells that is to blame, and
 * drops that board. */
static void retreat(Stepwise *stepwise) {
    SearchState *search = stepwise->search;
    int depth = search->work.depth;
    const Board *dead_end = &search->work.board[depth];
    LOCAL_BOARD(cells);
    board_init_full(&cells, dead_end->box);
    formula_blamed(stepwise->formulas[depth + 1], depth, dead_end, &cells, &cells);
    if (search->run.retreated)
        search->run.retreated(search->run.context, depth, &cells);
    if (formula_for(stepwise, depth))
        formula_block(stepwise->formulas[depth], depth, dead_end, &cells, SAT_TRUE);
    search->work.depth--;
}

static void *begin(SearchState *search) {
    Stepwise *stepwise = memory_new(1, sizeof *stepwise);
    stepwise->search = search;
    return stepwise;
}

static void advance(void *run, int decisions) {
    Stepwise *stepwise = run;
    SearchState *search = stepwise->search;
    Chain *work = &search->work;
    stepwise->decisions_left = decisions;
    while (stepwise->decisions_left > 0 && !search_over(search)) {
        int generation = work->depth + 1;
        SatResult result = find_parent(stepwise, generation);
        if (result == SAT_UNKNOWN)
            return;
        if (result == SAT_YES) {
            chain_deepen(work, search->space, generation);
            formula_read(stepwise->formulas[generation], generation, &work->board[generation]);
            stepwise->deepest = int_max(stepwise->deepest, generation);
            search->exact_to = int_max(search->exact_to, generation);
            if (generation == search->delta)
                search_offer(search, &work->board[generation]);
        } else {
            search_blame(search, stepwise->formulas[generation], generation, generation);
            if (work->depth == search->kept)
                search_refuted(search, int_max(stepwise->deepest, search->kept) + 1);
            else
                retreat(stepwise);
        }
        if (!search_over(search))
            search_show(search, work, work->depth);
    }
}

static void end(void *run) {
    Stepwise *stepwise = run;
    for (int g = 0; g <= MAX_DELTA; g++)
        formula_free(stepwise->formulas[g]);
    for (int i = 0; i < TIERS; i++)
        board_free(&stepwise->tiers[i]);
    free(stepwise);
}

static bool supports(const SearchState *search) {
    FormulaPlan plan = plan_of_step(search, search->delta);
    return formula_plan_fits(&plan);
}

const SearchMethod SEARCH_BY_STEPWISE = {STRATEGY_STEPWISE, supports, NULL, begin, advance, end};
