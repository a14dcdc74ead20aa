#include "solver/improve/improve.h"

#include "solver/guided/tile.h"
#include "solver/improve/anneal.h"
#include "solver/improve/redraft.h"

#include <math.h>

static RedraftEnding anneal(SearchState *search, Chain *chain, float penalty) {
    (void)penalty;
    anneal_chain(search, chain);
    return REDRAFT_EXACT;
}

/* The ways of trying. Each fault has several, because no one way suits every board. A low penalty
 * leaves many cells at fault, and a high one leaves no exact chain. So the penalty rises after a
 * try that gained nothing, and falls after one that failed. */
static const struct {
    Fault fault; /* those for wrong cells serve for broken pins too */
    Redraft *try;
    float first_penalty, most_penalty;
} WAYS[IMPROVER_WAYS] = {
    {FAULT_WRONG, redraft_over_pins, 4, 10}, {FAULT_WRONG, anneal, 0, 0},
    {FAULT_WRONG, redraft_wide, 6, 10},      {FAULT_WRONG, redraft_narrow, 4, 10},
    {FAULT_UNMET, redraft_soft_wide, 4, 10}, {FAULT_UNMET, redraft_soft_narrow, 4, 10},
    {FAULT_CHANGED, redraft_hint, 2.4F, 3},
};

void improver_offer(Improver *improver, SearchState *search, const Board *start) {
    LOCAL_CHAIN(chain);
    chain_from_start(&chain, search->space, search->delta, start);
    Score score = score_chain(search, &chain);
    for (int i = 0; !improver->search && i < IMPROVER_WAYS; i++)
        improver->ways[i].penalty = WAYS[i].first_penalty;
    if (improver->search && score_compare(score, improver->score) >= 0)
        return;
    improver->search = search;
    improver->score = score;
    chain_copy(&improver->chain, &chain);
}

void improver_free(Improver *improver) {
    chain_free(&improver->chain);
}

/* The way that has had the least work. */
static int next_way(const Improver *improver, Fault fault) {
    int next = -1;
    for (int i = 0; i < IMPROVER_WAYS; i++)
        if (WAYS[i].fault == (fault == FAULT_BROKEN ? FAULT_WRONG : fault) &&
            (next < 0 || improver->ways[i].work < improver->ways[next].work))
            next = i;
    return next;
}

/* Replays a trial's start, and keeps it unless it is worse. While there is a worse fault, changes
 * from the hint do not count, so that the search can drift. True if the trial is better. */
static bool keep_unless_worse(Improver *improver, Chain *trial) {
    const SearchState *search = improver->search;
    chain_replay(trial, search->space, search->delta);
    Score score = score_chain(search, trial);
    Score judged = score;
    if (score_worst(improver->score) < FAULT_CHANGED)
        judged.of[FAULT_CHANGED] = improver->score.of[FAULT_CHANGED];
    int order = score_compare(judged, improver->score);
    if (order <= 0) {
        improver->score = score;
        chain_copy(&improver->chain, trial);
    }
    return order < 0;
}

/* A rough start's few misses spoil many cells, and annealing often moves them out of harm's way. */
static void anneal_if_promising(const Improver *improver, Chain *trial) {
    SearchState *search = improver->search;
    chain_replay(trial, search->space, search->delta);
    if (!search->held &&
        score_chain(search, trial).of[FAULT_WRONG] <
            (int)(search->policy.promising_ratio * (float)improver->score.of[FAULT_WRONG]))
        anneal_chain(search, trial);
}

static bool try_once(Improver *improver) {
    SearchState *search = improver->search;
    const Policy *policy = &search->policy;
    int way = next_way(improver, score_worst(improver->score));
    float *penalty = &improver->ways[way].penalty;
    Meter meter = {.whole = search->deadline.meter};
    search->deadline.meter = &meter;
    meter_add(&meter, COUNT_IMPROVEMENTS, 1);
    LOCAL_CHAIN(trial);
    chain_copy(&trial, &improver->chain);
    RedraftEnding ending =
        WAYS[way].try(search, &trial, *penalty * (0.8F + 0.4F * random_unit(&search->random)));
    if (ending == REDRAFT_ROUGH)
        anneal_if_promising(improver, &trial);
    search->deadline.meter = meter.whole;

    bool gained = ending <= REDRAFT_ROUGH && keep_unless_worse(improver, &trial);
    if (ending == REDRAFT_ROUGH || ending == REDRAFT_FAILED)
        *penalty = fmaxf(*penalty / policy->penalty_step, 0.5F);
    else if (!gained)
        *penalty = fminf(*penalty * policy->penalty_step, WAYS[way].most_penalty);
    improver->ways[way].work += meter.work / (gained ? policy->gain_discount : 1);
    return gained;
}

static int improve_tile(const void *context, Tile *tile) {
    const Improver *whole = context;
    SearchState *search = tile->search;
    tile_stand_alone(tile);
    LOCAL(Improver, improver, improver_free);
    improver_offer(&improver, search, &search->work.board[search->delta]);
    for (int i = 0; i < search->policy.tile_tries && !deadline_passed(search->deadline) &&
                    score_worst(improver.score) <= score_worst(whole->score);
         i++)
        try_once(&improver);
    chain_copy(&search->work, &improver.chain);
    return search->delta;
}

static bool try_tiles(Improver *improver) {
    SearchState *search = improver->search;
    LOCAL_BOARD(faulty);
    LOCAL_BOARD(part);
    score_locate(search, &improver->chain, score_worst(improver->score), &faulty);
    LOCAL(Tiling, grid, tiling_free);
    LOCAL(Tiling, tiling, tiling_free);
    tiling = (Tiling){.reach = 2 * search->delta,
                      .frame = 2 * search->delta,
                      .work = improve_tile,
                      .context = improver};
    /* The side varies, so that the cuts fall in other places each time. */
    tiling_add_grid(&grid, faulty.box,
                    search->policy.improve_tile_side + random_below(&search->random, 8));
    for (size_t i = 0; i < grid.count; i++) {
        board_reframe(&part, grid.cores[i], &faulty);
        if (!board_is_empty(&part))
            tiling_add(&tiling, grid.cores[i]);
    }
    LOCAL_CHAIN(trial);
    chain_copy(&trial, &improver->chain);
    tiling_run(&tiling, search, &trial);
    return keep_unless_worse(improver, &trial);
}

bool improver_try(Improver *improver) {
    bool tiled = tiles_suit(improver->search) && score_worst(improver->score) < FAULT_CHANGED;
    bool gained = tiled ? try_tiles(improver) : try_once(improver);
    improver->fruitless = gained ? 0 : improver->fruitless + 1;
    return gained;
}
