#include "solver/narrow/sample.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "solver/narrow/trail.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* A sample that went once round a torus would hardly ever meet its own beginning. So the torus is
 * cut open where the target is sparse. Once the open strip has a chain, the lines on both sides of
 * the cut are chosen again so that they join up. Each failure to join frees more lines. */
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

struct Sample {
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
    int doublings;  /* of the width, since the sample has died out nearby */
    int hard_until; /* the step after which one doubling is taken back */
};

Sample *sample_new(NarrowProblem problem, const Policy *policy, const Board *hint, Random random) {
    return memory_clone(&(Sample){problem, policy, hint, .random = random}, sizeof(Sample));
}

void sample_free(Sample *sample) {
    if (!sample)
        return;
    chain_free(&sample->open);
    pin_map_free(&sample->held);
    frontier_plan_free(&sample->plan);
    frontier_free(&sample->frontier);
    trail_free(&sample->trail);
    free(sample);
}

static int line_count(const Sample *sample) {
    Box room = space_room(sample->problem.space, sample->problem.oldest);
    return int_max(room.height, room.width);
}

static const PinMap *stage_pins(const Sample *sample) {
    return sample->stage == STAGE_JOIN ? &sample->held : sample->problem.pins;
}

/* Marks the lines of a torus that lie within `reach` of a cut. */
static void mark_near_cut(const Sample *sample, int cut, int reach, Board *cells) {
    Space space = sample->problem.space;
    Box lines = {cut - reach, 0, 2 * reach, int_min(space.height, space.width)};
    board_init(cells, space_target_box(space));
    space_mark(space, narrow_upright(space, lines), cells);
}

/* Of some random places to cut, the one with the least life nearby. After each failure, fewer
 * places are compared. */
static int choose_cut(Sample *sample) {
    LOCAL_BOARD(near);
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i <= int_min(line_count(sample), 64) / (1 + 4 * sample->failures); i++) {
        int cut = random_below(&sample->random, line_count(sample));
        mark_near_cut(sample, cut, int_min(SPARSE_REACH, line_count(sample) / 4), &near);
        board_and(&near, sample->problem.board);
        best = board_population(&near) < least ? cut : best;
        least = int_min(least, board_population(&near));
    }
    return best;
}

static void hold_far_lines(Sample *sample) {
    const NarrowProblem *problem = &sample->problem;
    LOCAL_BOARD(far);
    mark_near_cut(sample, sample->cut, sample->reach, &far);
    symmetry_close(&problem->space, &far);
    board_invert(&far);
    pin_map_copy(&sample->held, problem->pins, problem->oldest);
    sample->held.any = true;
    for (int g = problem->child + 1; g <= problem->oldest; g++)
        BOARD_EACH (cell, &far) {
            Marks *marks =
                chain_get(&sample->open, g, cell) ? &sample->held.alive : &sample->held.dead;
            board_set(&marks->at[g], cell, true);
        }
}

/* The widest reach leaves two lines held, so that the last free line does not touch the first. */
static int widest_reach(const Sample *sample) {
    return (line_count(sample) - 2) / 2;
}

static void enter(Sample *sample, Stage stage) {
    sample->stage = stage;
    sample->planned = false;
    sample->reach =
        int_min(stage == STAGE_JOIN ? sample->reach + REACH_STEP : FIRST_REACH - REACH_STEP,
                widest_reach(sample));
    if (stage == STAGE_OPEN)
        sample->cut = choose_cut(sample);
    if (stage == STAGE_JOIN)
        hold_far_lines(sample);
}

static void plan_stage(Sample *sample, Deadline deadline) {
    NarrowProblem problem = sample->problem;
    problem.pins = stage_pins(sample);
    FrontierLayout layout = {KEY_MOST_WORDS, sample->policy->sample_density,
                             sample->cut - (sample->stage == STAGE_JOIN ? sample->reach : 0),
                             sample->stage == STAGE_OPEN};
    frontier_plan_free(&sample->plan);
    sample->planned = frontier_plan_build(&problem, layout, deadline, &sample->plan);
    sample->dropped_any = false;
    sample->doublings = sample->hard_until = 0;
    trail_free(&sample->trail);
    if (sample->planned) {
        frontier_begin(&sample->frontier, &sample->plan, (Tally){.weight = 1});
        trail_add(&sample->trail, &sample->frontier, 1);
    } else if (!deadline_passed(deadline)) {
        bool may_cut = sample->stage == STAGE_WHOLE && space_wraps(problem.space);
        enter(sample, may_cut ? STAGE_OPEN : STAGE_HOPELESS);
    }
}

static size_t most_states(const Sample *sample) {
    return frontier_most_states(&sample->plan, sample->policy->sample_megabytes);
}

/* A step can double the states, and the trail needs room too. */
static size_t width_now(const Sample *sample) {
    size_t width = (size_t)sample->policy->first_sample
                   << int_min(sample->failures + sample->doublings, 30);
    size_t most = 1 + most_states(sample) / 8;
    return width < most ? width : most;
}

static int steps_a_line(const Sample *sample) {
    int lines = sample->stage == STAGE_JOIN ? int_max(2 * sample->reach, 1) : line_count(sample);
    return 1 + sample->plan.step_count / lines;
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

/* Keeping only the heaviest states would fill the sample with near copies, which all die at the
 * same place. So a light state is kept by chance, in proportion to its weight, and then weighs
 * more. */
static void thin_sample(Sample *sample, size_t width) {
    States *states = &sample->frontier.states;
    size_t words = (size_t)sample->plan.words;
    float sure = sure_weight(states, width);
    float owed = random_unit(&sample->random);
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
    sample->dropped_any = true;
}

/* How much better it is for the step's cell to be alive than dead. Near the held lines, a join
 * favours the open strip's chain. A mend favours the hint, until the sample has had to be widened
 * twice. */
static float odds_of_life(const Sample *sample, const FrontierStep *step) {
    float lean = sample->policy->sample_lean;
    int line = narrow_cell(sample->problem.space, step->cell.row, step->cell.col).row;
    int past_cut = int_wrap(line - sample->cut, line_count(sample));
    if (sample->stage == STAGE_JOIN && past_cut > 1 && past_cut < sample->reach)
        return chain_get(&sample->open, step->generation, step->cell) ? lean : 1 / lean;
    if (step->generation == sample->problem.oldest && sample->hint &&
        sample->failures + sample->doublings < 2)
        return board_get(sample->hint, step->cell) ? lean : 1 / lean;
    return SPARSE_ODDS;
}

static void take_step(Sample *sample) {
    Frontier *frontier = &sample->frontier;
    States *states = &frontier->states;
    if (states->count > width_now(sample) + width_now(sample) / 4)
        thin_sample(sample, width_now(sample));
    /* The noise breaks ties, so that each seed gives another chain. */
    float odds = odds_of_life(sample, &sample->plan.steps[frontier->step]) *
                 (0.95F + 0.1F * random_unit(&sample->random));
    frontier_weigh_step(frontier, (float[2]){2 / (1 + odds), 2 * odds / (1 + odds)});
    if (frontier->step % (TRAIL_SPACING / 2) == 0 && states->count > 0) {
        /* The weight gained on earlier lines says little about the lines ahead, so it fades. */
        float top = heaviest(states).weight;
        for (size_t i = 0; i < states->count; i++)
            states->tallies[i].weight = sqrtf(states->tallies[i].weight / top);
    }
    if (frontier->step % TRAIL_SPACING == 0)
        trail_add(&sample->trail, frontier, most_states(sample));
    if (frontier->step > sample->hard_until && sample->doublings > 0) {
        sample->doublings--;
        sample->hard_until = frontier->step + steps_a_line(sample);
    }
}

/* Most of a board is easy, so the sample is widened only round the place where it died out. */
static void go_back(Sample *sample) {
    Frontier *frontier = &sample->frontier;
    int line = steps_a_line(sample);
    sample->doublings++;
    sample->hard_until = int_max(sample->hard_until, frontier->step + 2 * line);
    int lines = sample->policy->sample_back_lines + sample->doublings;
    trail_go_back(&sample->trail, frontier, int_max(frontier->step - lines * line, 0));
    sample->dropped_any = frontier->step > 0;
}

static void read_chain(const Sample *sample, Chain *chain) {
    const NarrowProblem *problem = &sample->problem;
    chain_init(chain, problem->space, problem->oldest);
    trail_read(&sample->trail, &sample->frontier, heaviest(&sample->frontier.states),
               &problem->space, chain);
    for (int g = problem->child + 1; g <= problem->oldest; g++)
        pin_map_impose(stage_pins(sample), g, &chain->board[g]);
}

static SatResult after_dying_out(Sample *sample) {
    if (!sample->dropped_any && sample->stage != STAGE_JOIN)
        return SAT_NO;
    bool joins = sample->stage == STAGE_JOIN;
    if (sample->dropped_any &&
        sample->doublings < (joins ? sample->reach / 2 : sample->policy->sample_doublings)) {
        go_back(sample);
    } else if (joins && sample->reach < int_min(widest_reach(sample), LAST_REACH)) {
        enter(sample, STAGE_JOIN);
    } else {
        sample->failures++;
        enter(sample, STAGE_WHOLE);
    }
    return SAT_UNKNOWN;
}

static SatResult after_last_step(Sample *sample, Board *start) {
    if (sample->stage == STAGE_OPEN) {
        read_chain(sample, &sample->open);
        enter(sample, STAGE_JOIN);
        return SAT_UNKNOWN;
    }
    LOCAL_CHAIN(chain);
    read_chain(sample, &chain);
    board_copy(start, &chain.board[chain.depth]);
    return SAT_YES;
}

SatResult sample_advance(Sample *sample, int64_t work, Deadline deadline, Board *start) {
    const Frontier *frontier = &sample->frontier;
    SatResult result = SAT_UNKNOWN;
    while (result == SAT_UNKNOWN && work > 0 && sample->stage != STAGE_HOPELESS &&
           !deadline_passed(deadline)) {
        int64_t states = (int64_t)frontier->states.count;
        if (!sample->planned) {
            plan_stage(sample, deadline);
            work -= (sample->plan.step_count + 1) * meter_work_of(COUNT_DIAGRAMS);
        } else if (states == 0) {
            result = after_dying_out(sample);
        } else if (frontier->step == sample->plan.step_count) {
            result = after_last_step(sample, start);
        } else if (sample->stage == STAGE_WHOLE && space_wraps(sample->problem.space) &&
                   frontier->states.count > width_now(sample)) {
            enter(sample, STAGE_OPEN);
        } else {
            meter_add(deadline.meter, COUNT_STATES, states);
            work -= states * meter_work_of(COUNT_STATES);
            take_step(sample);
        }
    }
    return result;
}
