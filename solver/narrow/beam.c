#include "solver/narrow/beam.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "solver/narrow/trail.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* A beam that went once round a torus would hardly ever meet its own beginning. So the torus is cut
 * open where the target is sparse. Once the open strip has a chain, the lines on both sides of the
 * cut are chosen again so that they join up. Each failure to join frees more lines. */
enum { FIRST_REACH = 4, REACH_STEP = 2, LAST_REACH = 12, SPARSE_REACH = 8 };

/* Crowded states can seldom be reached from the other side of a cut, and make ugly starts. */
static const float SPARSE_ODDS = 0.6F;

typedef enum {
    STAGE_WHOLE, /* the problem as it is. On a torus, this ends as soon as a state must be dropped
                  */
    STAGE_OPEN,
    STAGE_JOIN,
    STAGE_HOPELESS, /* the keys would be too long */
} Stage;

struct Beam {
    NarrowProblem problem;
    const Policy *policy;
    const Board *hint;
    Random random;
    int failures; /* tries that have been given up */

    Stage stage;
    int cut;     /* the first line after the cut */
    int reach;   /* this many lines on each side of the cut are chosen again */
    Chain open;  /* of the open strip */
    PinMap held; /* the pins, and the lines of `open` that are not chosen again */

    bool planned, dropped_any;
    FrontierPlan plan;
    Frontier frontier;
    Trail trail;
    int doublings;  /* of the width, since the beam has died out nearby */
    int hard_until; /* the step after which one doubling is taken back */
};

Beam *beam_new(NarrowProblem problem, const Policy *policy, const Board *hint, Random random) {
    return memory_clone(&(Beam){problem, policy, hint, .random = random}, sizeof(Beam));
}

void beam_free(Beam *beam) {
    if (!beam)
        return;
    chain_free(&beam->open);
    pin_map_free(&beam->held);
    frontier_plan_free(&beam->plan);
    frontier_free(&beam->frontier);
    trail_free(&beam->trail);
    free(beam);
}

static int line_count(const Beam *beam) {
    Box room = space_room(beam->problem.space, beam->problem.oldest);
    return int_max(room.height, room.width);
}

static const PinMap *stage_pins(const Beam *beam) {
    return beam->stage == STAGE_JOIN ? &beam->held : beam->problem.pins;
}

/* Marks the lines of a torus that lie within `reach` of a cut. */
static void mark_near_cut(const Beam *beam, int cut, int reach, Board *cells) {
    Space space = beam->problem.space;
    Box lines = {cut - reach, 0, 2 * reach, int_min(space.height, space.width)};
    board_init(cells, space_target_box(space));
    space_mark(space, narrow_upright(space, lines), cells);
}

/* Of some random places to cut, the one with the least life nearby. After each failure, fewer
 * places are compared. */
static int choose_cut(Beam *beam) {
    LOCAL_BOARD(near);
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i <= int_min(line_count(beam), 64) / (1 + 4 * beam->failures); i++) {
        int cut = random_below(&beam->random, line_count(beam));
        mark_near_cut(beam, cut, int_min(SPARSE_REACH, line_count(beam) / 4), &near);
        board_and(&near, beam->problem.board);
        best = board_population(&near) < least ? cut : best;
        least = int_min(least, board_population(&near));
    }
    return best;
}

static void hold_far_lines(Beam *beam) {
    const NarrowProblem *problem = &beam->problem;
    LOCAL_BOARD(far);
    mark_near_cut(beam, beam->cut, beam->reach, &far);
    symmetry_close(&problem->space, &far);
    board_invert(&far);
    pin_map_copy(&beam->held, problem->pins, problem->oldest);
    beam->held.any = true;
    for (int g = problem->child + 1; g <= problem->oldest; g++)
        BOARD_EACH (cell, &far) {
            Marks *marks = chain_get(&beam->open, g, cell) ? &beam->held.alive : &beam->held.dead;
            board_set(&marks->at[g], cell, true);
        }
}

/* The widest reach leaves two lines held, so that the last free line does not touch the first. */
static int widest_reach(const Beam *beam) {
    return (line_count(beam) - 2) / 2;
}

static void enter(Beam *beam, Stage stage) {
    beam->stage = stage;
    beam->planned = false;
    beam->reach = int_min(stage == STAGE_JOIN ? beam->reach + REACH_STEP : FIRST_REACH - REACH_STEP,
                          widest_reach(beam));
    if (stage == STAGE_OPEN)
        beam->cut = choose_cut(beam);
    if (stage == STAGE_JOIN)
        hold_far_lines(beam);
}

static void plan_stage(Beam *beam, Deadline deadline) {
    NarrowProblem problem = beam->problem;
    problem.pins = stage_pins(beam);
    FrontierLayout layout = {KEY_MOST_WORDS, beam->policy->beam_density,
                             beam->cut - (beam->stage == STAGE_JOIN ? beam->reach : 0),
                             beam->stage == STAGE_OPEN};
    frontier_plan_free(&beam->plan);
    beam->planned = frontier_plan_build(&problem, layout, deadline, &beam->plan);
    beam->dropped_any = false;
    beam->doublings = beam->hard_until = 0;
    trail_free(&beam->trail);
    if (beam->planned) {
        frontier_begin(&beam->frontier, &beam->plan, (Tally){.weight = 1});
        trail_add(&beam->trail, &beam->frontier, 1);
    } else if (!deadline_passed(deadline)) {
        bool may_cut = beam->stage == STAGE_WHOLE && space_wraps(problem.space);
        enter(beam, may_cut ? STAGE_OPEN : STAGE_HOPELESS);
    }
}

static size_t most_states(const Beam *beam) {
    return frontier_most_states(&beam->plan, beam->policy->beam_megabytes);
}

/* A step can double the states, and the trail needs room too. */
static size_t width_now(const Beam *beam) {
    size_t width = (size_t)beam->policy->first_beam
                   << int_min(beam->failures + beam->doublings, 30);
    size_t most = 1 + most_states(beam) / 8;
    return width < most ? width : most;
}

static int steps_a_line(const Beam *beam) {
    int lines = beam->stage == STAGE_JOIN ? int_max(2 * beam->reach, 1) : line_count(beam);
    return 1 + beam->plan.step_count / lines;
}

static Tally heaviest(const States *states) {
    const Tally *found = states->tallies;
    for (size_t i = 1; i < states->count; i++)
        if (states->tallies[i].weight > found->weight)
            found = &states->tallies[i];
    return *found;
}

/* The weight from which a state is sure to be kept, if about `width` are to be. */
static float sure_weight(const States *states, size_t width) {
    double sure = INFINITY;
    for (int round = 0; round < 3; round++) {
        size_t heavy = 0;
        double rest = 0;
        for (size_t i = 0; i < states->count; i++) {
            float weight = states->tallies[i].weight;
            heavy += weight > sure;
            rest += weight > sure ? 0 : weight;
        }
        sure = heavy < width && rest > 0 ? rest / (double)(width - heavy) : sure;
    }
    return (float)sure;
}

/* Keeping only the heaviest states would fill the beam with near copies, which all die at the same
 * place. So a light state is kept by chance, in proportion to its weight, and then weighs more. */
static void thin_beam(Beam *beam, size_t width) {
    States *states = &beam->frontier.states;
    size_t words = (size_t)beam->plan.words;
    float sure = sure_weight(states, width);
    float owed = random_unit(&beam->random);
    size_t kept = 0;
    for (size_t i = 0; i < states->count; i++) {
        Tally tally = states->tallies[i];
        float share = tally.weight < sure ? tally.weight / sure : 1;
        tally.weight = tally.weight < sure ? sure : tally.weight;
        states->tallies[kept] = tally;
        for (size_t word = 0; word < words; word++)
            states->keys[kept * words + word] = states->keys[i * words + word];
        owed += share;
        bool keeps = owed >= 1;
        owed -= (float)keeps;
        kept += keeps;
    }
    states->count = kept;
    beam->dropped_any = true;
}

/* How much better it is for the step's cell to be alive than dead. Near the held lines, a join
 * favours the open strip's chain. A mend favours the hint, until the beam has had to be widened
 * twice. */
static float odds_of_life(const Beam *beam, const FrontierStep *step) {
    float lean = beam->policy->beam_lean;
    int line = narrow_cell(beam->problem.space, step->cell.row, step->cell.col).row;
    int past_cut = int_wrap(line - beam->cut, line_count(beam));
    if (beam->stage == STAGE_JOIN && past_cut > 1 && past_cut < beam->reach)
        return chain_get(&beam->open, step->generation, step->cell) ? lean : 1 / lean;
    if (step->generation == beam->problem.oldest && beam->hint &&
        beam->failures + beam->doublings < 2)
        return board_get(beam->hint, step->cell) ? lean : 1 / lean;
    return SPARSE_ODDS;
}

static void take_step(Beam *beam) {
    Frontier *frontier = &beam->frontier;
    States *states = &frontier->states;
    if (states->count > width_now(beam) + width_now(beam) / 4)
        thin_beam(beam, width_now(beam));
    /* The noise breaks ties, so that each seed gives another chain. */
    float odds = odds_of_life(beam, &beam->plan.steps[frontier->step]) *
                 (0.95F + 0.1F * random_unit(&beam->random));
    frontier_weigh_step(frontier, (float[2]){2 / (1 + odds), 2 * odds / (1 + odds)});
    if (frontier->step % (TRAIL_SPACING / 2) == 0 && states->count > 0) {
        /* The weight gained on earlier lines says little about the lines ahead, so it fades. */
        float top = heaviest(states).weight;
        for (size_t i = 0; i < states->count; i++)
            states->tallies[i].weight = sqrtf(states->tallies[i].weight / top);
    }
    if (frontier->step % TRAIL_SPACING == 0)
        trail_add(&beam->trail, frontier, most_states(beam));
    if (frontier->step > beam->hard_until && beam->doublings > 0) {
        beam->doublings--;
        beam->hard_until = frontier->step + steps_a_line(beam);
    }
}

/* Most of a board is easy, so the beam is widened only round the place where it died out. */
static void go_back(Beam *beam) {
    Frontier *frontier = &beam->frontier;
    int line = steps_a_line(beam);
    beam->doublings++;
    beam->hard_until = int_max(beam->hard_until, frontier->step + 2 * line);
    int lines = beam->policy->beam_back_lines + beam->doublings;
    trail_go_back(&beam->trail, frontier, int_max(frontier->step - lines * line, 0));
    beam->dropped_any = frontier->step > 0;
}

static void read_chain(const Beam *beam, Chain *chain) {
    const NarrowProblem *problem = &beam->problem;
    chain_init(chain, problem->space, problem->oldest);
    trail_read(&beam->trail, &beam->frontier, heaviest(&beam->frontier.states), &problem->space,
               chain);
    for (int g = problem->child + 1; g <= problem->oldest; g++)
        pin_map_impose(stage_pins(beam), g, &chain->board[g]);
}

static SatResult after_dying_out(Beam *beam) {
    if (!beam->dropped_any && beam->stage != STAGE_JOIN)
        return SAT_NO;
    bool joins = beam->stage == STAGE_JOIN;
    if (beam->dropped_any &&
        beam->doublings < (joins ? beam->reach / 2 : beam->policy->beam_doublings)) {
        go_back(beam);
    } else if (joins && beam->reach < int_min(widest_reach(beam), LAST_REACH)) {
        enter(beam, STAGE_JOIN);
    } else {
        beam->failures++;
        enter(beam, STAGE_WHOLE);
    }
    return SAT_UNKNOWN;
}

static SatResult after_last_step(Beam *beam, Board *start) {
    if (beam->stage == STAGE_OPEN) {
        read_chain(beam, &beam->open);
        enter(beam, STAGE_JOIN);
        return SAT_UNKNOWN;
    }
    LOCAL_CHAIN(chain);
    read_chain(beam, &chain);
    board_copy(start, &chain.board[chain.depth]);
    return SAT_YES;
}

SatResult beam_advance(Beam *beam, int64_t work, Deadline deadline, Board *start) {
    const Frontier *frontier = &beam->frontier;
    SatResult result = SAT_UNKNOWN;
    while (result == SAT_UNKNOWN && work > 0 && beam->stage != STAGE_HOPELESS &&
           !deadline_passed(deadline)) {
        int64_t states = (int64_t)frontier->states.count;
        if (!beam->planned) {
            plan_stage(beam, deadline);
            work -= (beam->plan.step_count + 1) * meter_work_of(COUNT_DIAGRAMS);
        } else if (states == 0) {
            result = after_dying_out(beam);
        } else if (frontier->step == beam->plan.step_count) {
            result = after_last_step(beam, start);
        } else if (beam->stage == STAGE_WHOLE && space_wraps(beam->problem.space) &&
                   frontier->states.count > width_now(beam)) {
            enter(beam, STAGE_OPEN);
        } else {
            meter_add(deadline.meter, COUNT_STATES, states);
            work -= states * meter_work_of(COUNT_STATES);
            take_step(beam);
        }
    }
    return result;
}
