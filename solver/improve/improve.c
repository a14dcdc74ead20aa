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
    Redraft *try;
    Fault fault; /* the ways for wrong cells serve for broken pins too */
    float first_penalty, most_penalty;
    /* On a large board, the way begins charged with this much work for each wrong cell. */
    int head_start;
} WAYS[IMPROVER_WAYS] = {
    {redraft_whole, FAULT_WRONG, 7, 9, 0},          {anneal, FAULT_WRONG, 0, 0, 1000},
    {redraft_over_pins, FAULT_WRONG, 4, 10, 10000}, {redraft_wide, FAULT_WRONG, 6, 10, 5000},
    {redraft_narrow, FAULT_WRONG, 4, 10, 2500},     {redraft_soft_wide, FAULT_UNMET, 4, 10, 0},
    {redraft_soft_narrow, FAULT_UNMET, 4, 10, 0},   {redraft_hint, FAULT_CHANGED, 2.4F, 3, 0},
};

static int cells_of(const SearchState *search) {
    return box_area(space_room(search->space, 0));
}

static bool is_large(const SearchState *search) {
    return !search->held && search->space.symmetry == SYMMETRY_C1 &&
           cells_of(search) > search->policy.improve_tiled_cells;
}

/* On a small board a wide region is the whole board already. */
static bool way_suits(const SearchState *search, int way) {
    int side = 2 * search->policy.wide_radius + 1;
    return WAYS[way].try != redraft_whole || (cells_of(search) > 2 * side * side &&
                                              cells_of(search) <= search->policy.whole_draft_cells);
}

Score improver_offer(Improver *improver, SearchState *search, const Board *start) {
    LOCAL_CHAIN(chain);
    chain_from_start(&chain, search->space, search->delta, start);
    Score score = score_chain(search, &chain);
    for (int i = 0; !improver->search && i < IMPROVER_WAYS; i++) {
        improver->ways[i].penalty = WAYS[i].first_penalty;
        improver->ways[i].work =
            is_large(search) ? WAYS[i].head_start * (int64_t)score.of[FAULT_WRONG] : 0;
    }
    if (improver->search && score_compare(score, improver->score) >= 0)
        return score;
    improver->search = search;
    improver->score = score;
    chain_copy(&improver->chain, &chain);
    return score;
}

void improver_free(Improver *improver) {
    chain_free(&improver->chain);
}

/* The way that has had the least work. */
static int next_way(const Improver *improver, Fault fault) {
    int next = -1;
    for (int i = 0; i < IMPROVER_WAYS; i++)
        if (WAYS[i].fault == (fault == FAULT_BROKEN ? FAULT_WRONG : fault) &&
            way_suits(improver->search, i) &&
            (next < 0 || improver->ways[i].work < improver->ways[next].work))
            next = i;
    return next;
}

/* Replays a trial's start, and keeps it unless it is worse. While there is a worse fault, changes
 * from the hint do not count, so that the search can drift. */
static void keep_unless_worse(Improver *improver, Chain *trial) {
    const SearchState *search = improver->search;
    chain_replay(trial, search->space, search->delta);
    Score score = score_chain(search, trial);
    Score judged = score;
    if (score_worst(improver->score) < FAULT_CHANGED)
        judged.of[FAULT_CHANGED] = improver->score.of[FAULT_CHANGED];
    if (score_compare(judged, improver->score) <= 0) {
        improver->score = score;
        chain_copy(&improver->chain, trial);
    }
}

/* A rough start's few misses spoil many cells, and annealing often moves them out of harm's way. */
static void anneal_if_promising(const Improver *improver, Chain *trial) {
    SearchState *search = improver->search;
    chain_replay(trial, search->space, search->delta);
    if (cells_of(search) <= search->policy.improve_tiled_cells &&
        score_chain(search, trial).of[FAULT_WRONG] <
            (int)(search->policy.promising_ratio * (float)improver->score.of[FAULT_WRONG]))
        anneal_chain(search, trial);
}

/* One try in one way, on a board or a tile. The improver takes the trial unless it is worse. */
static RedraftEnding try_way(Improver *improver, int way, float penalty) {
    SearchState *search = improver->search;
    meter_add(search->deadline.meter, COUNT_IMPROVEMENTS, 1);
    LOCAL_CHAIN(trial);
    chain_copy(&trial, &improver->chain);
    RedraftEnding ending =
        WAYS[way].try(search, &trial, penalty * (0.8F + 0.4F * random_unit(&search->random)));
    if (ending == REDRAFT_ROUGH)
        anneal_if_promising(improver, &trial);
    if (ending <= REDRAFT_ROUGH)
        keep_unless_worse(improver, &trial);
    return ending;
}

typedef struct {
    Fault fault;
    int way;
    float penalty;
} TileTry;

static int improve_tile(const void *context, Tile *tile) {
    const TileTry *try = context;
    SearchState *search = tile->search;
    tile_stand_alone(tile);
    LOCAL(Improver, improver, improver_free);
    improver_offer(&improver, search, &search->work.board[search->delta]);
    if (score_worst(improver.score) <= try->fault &&
        (try->fault <= FAULT_WRONG || score_worst(improver.score) == try->fault))
        try_way(&improver, try->way, try->penalty * (0.7F + 0.6F * random_unit(&search->random)));
    chain_copy(&search->work, &improver.chain);
    return search->delta;
}

/* The same way in each tile that has the fault. */
static void try_in_tiles(Improver *improver, TileTry try) {
    SearchState *search = improver->search;
    LOCAL_BOARD(faulty);
    LOCAL_BOARD(part);
    score_locate(search, &improver->chain, try.fault, &faulty);
    LOCAL(Tiling, grid, tiling_free);
    LOCAL(Tiling, tiling, tiling_free);
    tiling = (Tiling){.reach = 2 * search->delta,
                      .frame = 2 * search->delta,
                      .work = improve_tile,
                      .context = &try};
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
    keep_unless_worse(improver, &trial);
}

bool improver_try(Improver *improver) {
    SearchState *search = improver->search;
    const Policy *policy = &search->policy;
    Score before = improver->score;
    Fault fault = score_worst(before);
    int way = next_way(improver, fault);
    float *penalty = &improver->ways[way].penalty;
    Meter meter = {.whole = search->deadline.meter};
    search->deadline.meter = &meter;
    RedraftEnding ending = REDRAFT_NO_GAIN;
    bool tiled = is_large(search) && fault < FAULT_CHANGED && WAYS[way].try != redraft_whole;
    if (tiled)
        try_in_tiles(improver, (TileTry){fault, way, *penalty});
    else
        ending = try_way(improver, way, *penalty);
    search->deadline.meter = meter.whole;

    int gain = before.of[fault] - improver->score.of[fault];
    bool eases =
        ending == REDRAFT_FAILED || (ending == REDRAFT_ROUGH && WAYS[way].try != redraft_whole);
    if (eases)
        *penalty = fmaxf(*penalty / policy->penalty_step, 0.5F);
    else if (gain == 0 && !tiled && ending != REDRAFT_ROUGH)
        *penalty = fminf(*penalty * policy->penalty_step, WAYS[way].most_penalty);
    improver->ways[way].work += 1 + meter.work / (gain > 0 ? policy->gain_discount + gain / 4 : 1);
    improver->fruitless = gain > 0 ? 0 : improver->fruitless + 1;
    return score_compare(improver->score, before) < 0;
}
