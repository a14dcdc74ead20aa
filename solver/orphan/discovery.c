#include "solver/orphan/discovery.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "solver/orphan/candidate.h"
#include "solver/orphan/orphan_shrink.h"
#include "solver/state/jobs.h"
#include "solver/thread.h"

#include <stdlib.h>

enum { REMEMBERED_CANDIDATES = 1 << 16, MOST_REHEATS = 8 };
enum { FLIPS_A_DECISION = 100 }; /* tried in the time of one SAT decision */

/* What a trial's box is chosen for. */
typedef enum {
    AIM_FIRST,   /* any orphan at all */
    AIM_RIVAL,   /* an orphan that may shrink further than the best did */
    AIM_SMALLER, /* an orphan that is smaller than the best even before it is shrunk */
    AIM_COUNT
} Aim;

typedef struct {
    const Question *question;
    DiscoveryProgress *progress;
    PatchCounts counts;

    Jobs jobs; /* its lock guards the rest */
    Discovery *discovery;
    int64_t begun;             /* trials */
    int64_t effort[AIM_COUNT]; /* of the finished trials, in SAT decisions */
    uint64_t *seen;            /* hashes of recent candidates */
} Search;

/* The making, testing and shrinking of one candidate. */
typedef struct {
    Search *search;
    Aim aim;
    Space space;
    Random random;
    Meter meter;
    Deadline deadline;
    Shape shape;
} Trial;

void discovery_free(Discovery *discovery) {
    orphans_free(&discovery->orphans);
    shape_free(&discovery->latest);
}

void discovery_copy(Discovery *to, const Discovery *from) {
    orphans_copy(&to->orphans, &from->orphans);
    shape_copy(&to->latest, &from->latest);
    to->tried = from->tried;
}

int discovery_size(const Discovery *discovery) {
    const Orphans *orphans = &discovery->orphans;
    return orphans->count > 0 ? board_population(&orphans->items[0].shape.fixed) : 0;
}

static int area_of(Space space) {
    return space.height * space.width;
}

/* Takes a line off the longer side, or off both sides if the symmetry needs a square. */
static Space next_smaller(Space space) {
    do {
        if (space.height >= space.width)
            space.height--;
        else
            space.width--;
    } while (!symmetry_fits(&space));
    return space;
}

/* Shrinks the box that was asked for until it has at most `cells` cells. */
static Space box_of_at_most(const Search *search, int cells) {
    Space asked = search->question->problem.puzzle->space;
    Space space = space_resized(asked, EDGES_OPEN, space_target_box(asked));
    space.symmetry = asked.symmetry;
    cells = int_clamp(cells, 1, search->question->policy.find_most_cells);
    while (area_of(space) > cells || int_max(space.height, space.width) > DISCOVERY_MOST_SIDE)
        space = next_smaller(space);
    return space;
}

/* Small boxes come first, since a large orphan is slow to prove and to shrink. */
static Space box_for(const Search *search, Aim aim) {
    const Policy *policy = &search->question->policy;
    int best = discovery_size(search->discovery);
    if (aim == AIM_FIRST) {
        int64_t growth = search->begun * policy->find_growth;
        return box_of_at_most(search, growth < policy->find_most_cells
                                          ? policy->find_first_cells + (int)growth
                                          : policy->find_most_cells);
    }
    if (aim == AIM_SMALLER)
        return box_of_at_most(search, best - 1);
    Space space = box_of_at_most(search, policy->find_most_cells);
    while (area_of(next_smaller(space)) > best)
        space = next_smaller(space);
    return space;
}

/* With no symmetry asked for, any will do. In a box of 11x11, the symmetries in this list give
 * orphans several times as often as no symmetry does. Mirrors along the rows or columns give
 * fewer. */
static Space with_any_symmetry(Space space, Random *random) {
    static const Symmetry HELPFUL[] = {SYMMETRY_C1, SYMMETRY_C2, SYMMETRY_D2_RISING,
                                       SYMMETRY_D4_CROSS};
    space.symmetry = HELPFUL[random_below(random, sizeof HELPFUL / sizeof *HELPFUL)];
    if (!symmetry_fits(&space))
        space.symmetry = SYMMETRY_C2;
    return space;
}

static Aim next_aim(const Search *search) {
    if (search->discovery->orphans.count == 0)
        return AIM_FIRST;
    double rival = (double)search->effort[AIM_RIVAL], smaller = (double)search->effort[AIM_SMALLER];
    return rival < search->question->policy.find_rival_share * (rival + smaller) ? AIM_RIVAL
                                                                                 : AIM_SMALLER;
}

static void *take_trial(void *owner, SolverCache *cache) {
    (void)cache;
    Search *search = owner;
    const Run *run = &search->question->run;
    if (deadline_passed(run->deadline) || discovery_size(search->discovery) == 1)
        return NULL;
    Trial *trial = memory_new(1, sizeof *trial);
    trial->search = search;
    trial->aim = next_aim(search);
    trial->space = box_for(search, trial->aim);
    trial->random = random_new(run->seed, (uint64_t)search->begun++);
    if (trial->space.symmetry == SYMMETRY_C1)
        trial->space = with_any_symmetry(trial->space, &trial->random);
    trial->meter.whole = run->deadline.meter;
    trial->deadline = run->deadline;
    trial->deadline.meter = &trial->meter;
    return trial;
}

/* Effort is counted in decisions. The meter's units of work would share the time unfairly, because
 * a decision in shrinking is slow. */
static void finish_trial(void *owner, void *job) {
    Trial *trial = job;
    ((Search *)owner)->effort[trial->aim] +=
        trial->meter.counts[COUNT_DECISIONS] + trial->meter.counts[COUNT_FLIPS] / FLIPS_A_DECISION;
    shape_free(&trial->shape);
    free(trial);
}

/* A hash that is the same for all turns and mirror images of the shape. */
static uint64_t hash_of(const Shape *shape) {
    uint64_t least = UINT64_MAX;
    LOCAL_SHAPE(turned);
    for (int orientation = 0; orientation < SHAPE_ORIENTATIONS; orientation++) {
        shape_orient(&turned, shape, orientation);
        uint64_t hash = (uint64_t)turned.live.box.width;
        for (int i = 0; i < board_word_count(&turned.live); i++)
            hash = random_scramble(hash) + turned.live.words[i] + 1;
        least = hash < least ? hash : least;
    }
    return least;
}

static bool claim_as_new(Search *search, const Shape *shape) {
    uint64_t hash = hash_of(shape);
    uint64_t *slot = &search->seen[random_scramble(hash) % REMEMBERED_CANDIDATES];
    HOLD(&search->jobs.lock);
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

/* In a small box with much symmetry, annealing keeps ending at the same few patterns. A repeated
 * pattern is annealed again, ending at a higher temperature each time. False if no new pattern
 * comes. */
static bool make_candidate(Trial *trial) {
    const Policy *policy = &trial->search->question->policy;
    Candidate *candidate = candidate_new(&trial->search->counts, trial->space, &trial->random);
    Cooling cooling = {policy->find_first_heat, policy->find_last_heat, policy->find_sweeps};
    board_init_full(&trial->shape.fixed, space_target_box(trial->space));
    bool is_new = false;
    for (int reheats = 0; reheats <= MOST_REHEATS && !is_new; reheats++) {
        candidate_anneal(candidate, cooling, &trial->random, trial->deadline);
        board_copy(&trial->shape.live, candidate_cells(candidate));
        is_new = claim_as_new(trial->search, &trial->shape);
        cooling.last += policy->find_first_heat / MOST_REHEATS;
        cooling.sweeps = 1 + policy->find_sweeps / MOST_REHEATS;
    }
    candidate_free(candidate);
    return is_new;
}

/* In HighLife, CaDiCaL refutes a box of 16x16 about five times as fast as PicoSAT does. */
static SatEngine engine_for(const Trial *trial) {
    return area_of(trial->space) >= trial->search->question->policy.find_long_cells
               ? SAT_ENGINE_FOR_LONG_SEARCH
               : SAT_ENGINE_PICOSAT;
}

static bool is_refuted(Trial *trial) {
    Space space = trial->space;
    space.symmetry = SYMMETRY_C1; /* a parent need not have the pattern's symmetry */
    OWNED(Formula, formula) = formula_build(
        &(FormulaPlan){space, .delta = 1, .oldest = 1, .board = &trial->shape.live,
                       .setup = {.engine = engine_for(trial), .seed = random_bits(&trial->random)},
                       .deadline = trial->deadline});
    Effort effort = {trial->search->question->policy.find_decisions, trial->deadline};
    return formula && sat_solve(formula_sat(formula), effort) == SAT_NO;
}

static void place_in_box(const Trial *trial, Shape *placed) {
    Space asked = trial->search->question->problem.puzzle->space;
    shape_copy(placed, &trial->shape);
    shape_move(placed, (Cell){(asked.height - trial->space.height) / 2,
                              (asked.width - trial->space.width) / 2});
    shape_trim(placed);
}

static void report(const Search *search) {
    if (search->progress)
        search->progress(search->question->run.context, search->discovery);
}

static void count_trial(const Trial *trial) {
    Search *search = trial->search;
    HOLD(&search->jobs.lock);
    search->discovery->tried++;
    place_in_box(trial, &search->discovery->latest);
    report(search);
}

/* Of two orphans of one size, one that is known to be minimal is the better. */
static void offer_orphan(const Trial *trial, bool minimal) {
    Search *search = trial->search;
    const Question *question = search->question;
    Orphans *orphans = &search->discovery->orphans;
    Orphan *best = &orphans->items[0];
    HOLD(&search->jobs.lock);
    int gain = discovery_size(search->discovery) - board_population(&trial->shape.fixed);
    if (orphans->count == 0 || gain > 0 || (gain == 0 && minimal && !best->minimal)) {
        orphans->ancestry = ANCESTRY_ORPHAN;
        orphans->count = 1;
        place_in_box(trial, &best->shape);
        best->minimal = minimal;
        best->known = catalogue_identify(question->run.catalogue, trial->space, &best->shape);
        report(search);
    }
}

static void offer_unfinished(void *trial) {
    offer_orphan(trial, false);
}

static void run_trial(void *owner, void *job, SolverCache *cache) {
    (void)cache;
    const Search *search = owner;
    Trial *trial = job;
    if (!make_candidate(trial) || deadline_passed(trial->deadline))
        return;
    count_trial(trial);
    if (!is_refuted(trial))
        return;
    offer_unfinished(trial);
    Shrinking shrinking = {trial->space,     &trial->random, trial->deadline,
                           offer_unfinished, trial,          &search->question->policy,
                           engine_for(trial)};
    offer_orphan(trial, orphan_shrink(&shrinking, &trial->shape));
}

void discovery_run(SolverCache *cache, const Question *question, Discovery *discovery,
                   DiscoveryProgress *progress) {
    const Run *run = &question->run;
    Search search = {question, progress, .discovery = discovery,
                     .seen = memory_new(REMEMBERED_CANDIDATES, sizeof(uint64_t))};
    search.jobs = (Jobs){take_trial, run_trial, finish_trial, .owner = &search};
    if (patch_counts_build(&search.counts, &question->problem.puzzle->space.rule, &question->policy,
                           run->deadline))
        jobs_run(&search.jobs, cache, run->deadline.limited ? 1 : int_max(run->threads, 1));
    patch_counts_free(&search.counts);
    free(search.seen);
}
