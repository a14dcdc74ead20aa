#include "solver/belief/local_prior.h"

#include "life/memory.h"
#include "life/random.h"
#include "solver/belief/soups.h"

#include <stdlib.h>
#include <string.h>

/* Each cached prior takes 1 KB. When the cache is full, all of them are dropped. */
enum { MOST_KEPT = 8192, SLOTS = 2 * MOST_KEPT };

/* A free cell between cells that are pinned dead was probably left free because it is needed. So
 * most variants halve its chance of being dead, `gap_halvings` times. `smoothing` adds that many
 * soups' worth of the usual prior. Less smoothing is truer to the pins, but makes beliefs less
 * stable. */
typedef struct {
    int gap_halvings, smoothing;
} Variant;

static const Variant VARIANTS[] = {{3, 1000}, {0, 100000}, {6, 8000},
                                   {1, 1000}, {3, 20000},  {6, 1000}};

enum { VARIANT_COUNT = sizeof VARIANTS / sizeof *VARIANTS, GAP_REACH = 4, LEAST_SEEN = 30 };

typedef struct {
    uint64_t key; /* a hash of the cone; 0 for a free slot */
    LogWeight *weights;
} Slot;

struct LocalPriors {
    Priors *priors;
    Rule rule;
    Soups *soups;                         /* NULL until needed */
    ChildKind wrong_child[WINDOW_STATES]; /* by the index of a weight */
    Slot slots[SLOTS];
    int kept;
};

LocalPriors *local_priors_new(Priors *priors) {
    LocalPriors *local = memory_new(1, sizeof *local);
    local->priors = priors;
    return local;
}

static void drop_weights(LocalPriors *local) {
    for (int i = 0; local->kept > 0; i++) {
        local->kept -= local->slots[i].key != 0;
        free(local->slots[i].weights);
        local->slots[i] = (Slot){0};
    }
}

static void drop_all(LocalPriors *local) {
    drop_weights(local);
    soups_free(local->soups);
}

void local_priors_free(LocalPriors *local) {
    drop_all(local);
    free(local);
}

static void use_rule(LocalPriors *local, const Rule *rule) {
    if (local->soups && rule_equal(rule, &local->rule))
        return;
    drop_all(local);
    local->rule = *rule;
    local->soups = soups_new(rule, local->priors->recipe.density);
    for (int state = 0; state < WINDOW_STATES; state++)
        local->wrong_child[kernel_weight_index(state)] =
            rule_lives(rule, (unsigned)state) ? CHILD_DEAD : CHILD_LIVE;
}

static bool has_border(Space space) {
    return space.edges == EDGES_DEAD || space.edges == EDGES_PLANE;
}

static int depth_behind(const PinnedPast *past) {
    return int_min(past->delta - past->generation, CONE_MOST_DEPTH);
}

void local_priors_reach(const PinnedPast *past, Board *cells) {
    const PinMap *pins = past->pins;
    Space space = pins->space;
    int depth = depth_behind(past);
    board_init(cells, space_box(space, past->generation + depth));
    for (int g = past->generation + depth; (pins->any || past->soft) && g > past->generation; g--) {
        board_or(cells, &pins->dead.at[g]);
        board_or(cells, &pins->alive.at[g]);
        if (past->soft) {
            board_or(cells, &past->soft->dead.at[g]);
            board_or(cells, &past->soft->alive.at[g]);
        }
        space_near(space, g - 1, cells, 1, cells);
    }
    space_near(space, past->generation, cells, 1, cells);
    if (depth == 0 || !has_border(space))
        return;
    LOCAL_BOARD(border);
    board_init_full(&border, cells->box);
    board_fill(&border, box_grow(space_room(space, past->generation), -1 - depth), false);
    board_or(cells, &border);
}

/* Cells past an edge count as pinned dead. Layer 0 is the window itself. Its pins are left to
 * belief propagation, which obeys them exactly. Only a dead edge applies in layer 0, since births
 * past it really are discarded. */
static void read_layer(const PinnedPast *past, Cell centre, int layer, PinCone *cone) {
    Space space = past->pins->space;
    int generation = past->generation + layer;
    Box box = box_around(centre, 1 + layer);
    Box room = space_room(space, generation);
    bool bounded = layer > 0 ? has_border(space) : space.edges == EDGES_DEAD;
    BOX_EACH (cell, box) {
        PinState state = layer > 0 && past->pins->any
                             ? pin_map_state(past->pins, generation, space_wrap(space, cell))
                             : PIN_FREE;
        if (bounded && !box_holds(room, cell))
            state = PIN_DEAD;
        bool soft = state == PIN_FREE && layer > 0 && past->soft;
        if (soft)
            state = pin_map_state(past->soft, generation, space_wrap(space, cell));
        if (state == PIN_FREE)
            continue;
        uint16_t(*rows)[CONE_MOST_SIDE] = state == PIN_DEAD
                                              ? (soft ? cone->soft_dead : cone->dead)
                                              : (soft ? cone->soft_alive : cone->alive);
        rows[layer][cell.row - box.top] |= (uint16_t)(1U << (cell.col - box.left));
        cone->soft_halvings = soft ? past->soft_halvings : cone->soft_halvings;
        cone->depth = layer;
    }
}

static bool dead_pin_towards(const PinMap *pins, int generation, Cell cell, int rows, int cols) {
    for (int i = 1; i <= GAP_REACH; i++)
        if (pin_map_state(pins, generation,
                          space_wrap(pins->space, cell_offset(cell, i * rows, i * cols))) ==
            PIN_DEAD)
            return true;
    return false;
}

static void read_gaps(const PinnedPast *past, Cell centre, PinCone *cone) {
    const PinMap *pins = past->pins;
    int generation = past->generation + cone->depth;
    Box box = box_around(centre, 1 + cone->depth);
    BOX_EACH (cell, box) {
        Cell at = {cell.row - box.top, cell.col - box.left};
        if ((cone->dead[cone->depth][at.row] | cone->alive[cone->depth][at.row]) >> at.col & 1)
            continue;
        for (int down = 0; down <= 1; down++)
            if (dead_pin_towards(pins, generation, cell, down, !down) &&
                dead_pin_towards(pins, generation, cell, -down, -!down))
                cone->dense[at.row] |= (uint16_t)(1U << at.col);
    }
}

static uint64_t hash_of(const PinCone *cone) {
    uint64_t hash =
        random_scramble(1U + (unsigned)(cone->depth | cone->age << 8 | cone->halvings << 16 |
                                        cone->corner.row << 20 | cone->corner.col << 26));
    hash += (uint64_t)cone->soft_halvings << 60;
    for (int layer = 0; layer <= cone->depth; layer++)
        for (int row = 0; row < 3 + 2 * layer; row++)
            hash = random_scramble(hash + 1 + cone->dead[layer][row] +
                                   ((uint64_t)cone->alive[layer][row] << 16) +
                                   ((uint64_t)cone->soft_dead[layer][row] << 32) +
                                   ((uint64_t)cone->soft_alive[layer][row] << 48));
    for (int row = 0; row < 3 + 2 * cone->depth; row++)
        hash = random_scramble(hash + 1 + cone->dense[row]);
    return hash;
}

/* The usual chances, tilted cell by cell towards how often each was seen alive. A cell that has
 * been tilted is summed out, which halves the states for the next. */
static void tilt(const double usual[WINDOW_STATES], const int seen[WINDOW_STATES],
                 double tilted[WINDOW_STATES]) {
    double chances[WINDOW_STATES];
    int counts[WINDOW_STATES];
    memcpy(chances, usual, sizeof chances);
    memcpy(counts, seen, sizeof counts);
    double factors[WINDOW_CELLS][2];
    for (int cell = WINDOW_CELLS - 1; cell >= 0; cell--) {
        int half = 1 << cell;
        for (int live = 0; live <= 1; live++) {
            int wanted = LEAST_SEEN;
            double present = 0;
            for (int state = live * half; state < (live + 1) * half; state++) {
                wanted += counts[state];
                present += chances[state];
            }
            factors[cell][live] = wanted / present / SOUP_COUNT;
        }
        for (int state = 0; state < half; state++) {
            chances[state] =
                chances[state] * factors[cell][0] + chances[state + half] * factors[cell][1];
            counts[state] += counts[state + half];
        }
    }
    tilted[0] = 1;
    for (int cell = 0; cell < WINDOW_CELLS; cell++)
        for (int state = 0; state < 1 << cell; state++) {
            tilted[state | 1 << cell] = tilted[state] * factors[cell][1];
            tilted[state] *= factors[cell][0];
        }
    for (int state = 0; state < WINDOW_STATES; state++)
        tilted[state] *= usual[state];
}

/* States that the soups never showed need some weight too, so the usual prior is added. It must be
 * tilted towards the counts first. Otherwise a whole region could ignore the older pins for one
 * small penalty. */
static void learn(LocalPriors *local, const PinCone *cone, int smoothing,
                  LogWeight weights[WINDOW_STATES]) {
    int seen[WINDOW_STATES];
    soups_count(local->soups, cone, seen);
    double counts[WINDOW_STATES];
    tilt(priors_get(local->priors, &local->rule, cone->age + cone->depth)->chance, seen, counts);
    for (int state = 0; state < WINDOW_STATES; state++)
        counts[state] = seen[state] + smoothing * counts[state];
    prior_weigh(local->priors->recipe, counts, weights);
}

static const LogWeight *weights_for(LocalPriors *local, const PinCone *cone, int smoothing) {
    if (local->kept == MOST_KEPT)
        drop_weights(local);
    uint64_t key = random_scramble(hash_of(cone) + (uint64_t)smoothing) | 1;
    size_t at = (key >> 1) % SLOTS;
    while (local->slots[at].key && local->slots[at].key != key)
        at = (at + 1) % SLOTS;
    Slot *slot = &local->slots[at];
    if (!slot->key) {
        *slot = (Slot){key, memory_new(WINDOW_STATES, sizeof(LogWeight))};
        local->kept++;
        learn(local, cone, smoothing, slot->weights);
    }
    return slot->weights;
}

bool local_priors_get(LocalPriors *local, const PinnedPast *past, Cell centre, ChildKind child,
                      LogWeight weights[WINDOW_STATES]) {
    PinCone cone = {0};
    for (int layer = 0; layer <= depth_behind(past); layer++)
        read_layer(past, centre, layer, &cone);
    if (cone.depth == 0)
        return false;
    Variant variant = VARIANTS[past->variant % VARIANT_COUNT];
    if (past->pins->any && variant.gap_halvings > 0)
        read_gaps(past, centre, &cone);
    /* Along an edge, cones are alike and share one prior. Among pins they differ, but overlap. */
    if (past->pins->any || past->soft)
        cone.corner = (Cell){(centre.row - cone.depth) & (SOUP_SIDE - 1),
                             (centre.col - cone.depth) & (SOUP_SIDE - 1)};
    cone.halvings = variant.gap_halvings;
    cone.age = int_clamp(past->age, cone.depth, PRIOR_MAX_AGE) - cone.depth;
    use_rule(local, &past->pins->space.rule);
    const LogWeight *any_child = weights_for(local, &cone, variant.smoothing);
    int penalty = local->priors->recipe.rule_penalty;
    for (int i = 0; i < WINDOW_STATES; i++)
        weights[i] =
            (LogWeight)(child == local->wrong_child[i] ? prior_penalise(any_child[i], penalty)
                                                       : any_child[i]);
    return true;
}
