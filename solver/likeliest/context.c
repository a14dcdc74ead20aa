#include "solver/likeliest/context.h"

#include "life/memory.h"

#include <stdlib.h>

enum { RADIUS = 2, SIDE = 2 * RADIUS + 1, PLACES = SIDE * SIDE };

/* The first clue of each group. The others follow, by their place in the 5x5. */
enum { CLUE_ALWAYS = 0, CLUE_LIVE = 1, CLUE_OUTSIDE = CLUE_LIVE + PLACES };

static const struct {
    int group;
    Cell offset;
} KINDS[CLUE_KINDS] = {
    {CLUE_ALWAYS, {0, 0}},  {CLUE_LIVE, {0, 1}},    {CLUE_LIVE, {1, 1}},
    {CLUE_LIVE, {0, 2}},    {CLUE_LIVE, {1, 2}},    {CLUE_LIVE, {2, 2}},
    {CLUE_OUTSIDE, {0, 0}}, {CLUE_OUTSIDE, {0, 1}}, {CLUE_OUTSIDE, {0, 2}},
};

static const LogWeight FITTED[CLUE_KINDS * WINDOW_STATES] = {
#include "solver/likeliest/context_weights.def"
};

/* Clues may raise a weight by this much before it reaches the kernel's limit. */
enum { HEADROOM = 8 * LOG_ONE };

/* Windows that have the same prior and the same clues share a table, which saves cache. */
enum { RECENT_TABLES = 256 };

typedef struct {
    const LogWeight *prior;
    uint64_t clues; /* a bit for each */
    const LogWeight *table;
} Recent;

struct Context {
    LogWeight by_clue[CLUE_COUNT][WINDOW_STATES]; /* laid out for the kernel */
    LogWeight (*tables)[WINDOW_STATES];
    size_t capacity;
};

Context *context_new(void) {
    Context *context = memory_new(1, sizeof *context);
    ContextWeights weights;
    memcpy(weights.at, FITTED, sizeof FITTED);
    context_use_weights(context, &weights);
    return context;
}

void context_free(Context *context) {
    free(context->tables);
    free(context);
}

int context_clue(int kind, int orientation) {
    if (KINDS[kind].group == CLUE_ALWAYS)
        return CLUE_ALWAYS;
    int row = RADIUS + (orientation & 1 ? -1 : 1) * KINDS[kind].offset.row;
    int col = RADIUS + (orientation & 2 ? -1 : 1) * KINDS[kind].offset.col;
    return KINDS[kind].group + (orientation & 4 ? col * SIDE + row : row * SIDE + col);
}

void context_use_weights(Context *context, const ContextWeights *weights) {
    for (int orientation = 0; orientation < 8; orientation++)
        for (unsigned state = 0; state < WINDOW_STATES; state++) {
            int index = kernel_weight_index((int)window_turn(state, orientation));
            for (int kind = 0; kind < CLUE_KINDS; kind++)
                context->by_clue[context_clue(kind, orientation)][index] = weights->at[kind][state];
        }
}

typedef enum { SEEN_DEAD, SEEN_LIVE, SEEN_OUTSIDE, SEEN_UNKNOWN } Seen;

static Seen look_at(const Evidence *evidence, int generation, const Board *child, Cell cell) {
    cell = space_wrap(evidence->space, cell);
    if (!box_holds(child->box, cell))
        return evidence->space.edges == EDGES_OPEN ? SEEN_UNKNOWN : SEEN_OUTSIDE;
    if (board_get(&evidence->outside.at[generation - 1], cell))
        return SEEN_OUTSIDE;
    if (board_get(&evidence->unchecked.at[generation - 1], cell))
        return SEEN_UNKNOWN;
    return board_get(child, cell) ? SEEN_LIVE : SEEN_DEAD;
}

/* `seen` points at the top left of a 5x5, in rows of `stride` cells. */
static uint64_t clues_in(const uint8_t *seen, int stride) {
    uint64_t clues = 1;
    for (int row = 0; row < SIDE; row++)
        for (int col = 0; col < SIDE; col++) {
            Seen cell = seen[row * stride + col];
            if (cell == SEEN_UNKNOWN)
                return 0;
            clues |= (uint64_t)(cell == SEEN_LIVE) << (CLUE_LIVE + row * SIDE + col);
            clues |= (uint64_t)(cell == SEEN_OUTSIDE && (row == RADIUS || col == RADIUS))
                     << (CLUE_OUTSIDE + row * SIDE + col);
        }
    /* The rule already speaks for the child cell at the centre. */
    return clues & ~(UINT64_C(1) << (CLUE_LIVE + PLACES / 2));
}

int context_clues(const Evidence *evidence, int generation, const Board *child, Cell centre,
                  int clues[CLUE_COUNT]) {
    uint8_t seen[PLACES] = {0};
    Box box = box_around(centre, RADIUS);
    BOX_EACH (cell, box)
        seen[box_index(box, cell)] = (uint8_t)look_at(evidence, generation, child, cell);
    int count = 0;
    for (uint64_t rest = clues_in(seen, SIDE); rest; rest &= rest - 1)
        clues[count++] = __builtin_ctzll(rest);
    return count;
}

static void fill_table(const Context *context, const LogWeight *restrict prior, uint64_t clues,
                       LogWeight *restrict table) {
    for (int i = 0; i < WINDOW_STATES; i++)
        table[i] = (LogWeight)(prior[i] - HEADROOM);
    for (; clues; clues &= clues - 1) {
        const LogWeight *restrict extra = context->by_clue[__builtin_ctzll(clues)];
        for (int i = 0; i < WINDOW_STATES; i++)
            table[i] = (LogWeight)(table[i] + extra[i]);
    }
    for (int i = 0; i < WINDOW_STATES; i++)
        table[i] = (LogWeight)int_clamp(table[i], 0, WEIGHT_TOP);
}

void context_apply(Context *context, const Evidence *evidence, int generation, const Board *child,
                   Sites *sites) {
    Box box = box_grow(sites->grid, RADIUS);
    uint8_t *seen = memory_new((size_t)box_area(box), 1);
    BOX_EACH (cell, box)
        seen[box_index(box, cell)] = (uint8_t)look_at(evidence, generation, child, cell);
    context->tables =
        memory_reserve(context->tables, &context->capacity, sites->count, sizeof *context->tables);
    size_t used = 0;
    Recent recent[RECENT_TABLES] = {0};
    for (Site *site = sites->items; site < sites->items + sites->count; site++) {
        uint64_t clues =
            clues_in(&seen[box_index(box, cell_offset(site->cell, -RADIUS, -RADIUS))], box.width);
        if (site->mirrored || !clues)
            continue;
        Recent *like = &recent[random_scramble(clues) % RECENT_TABLES];
        if (like->clues != clues || like->prior != site->window.weights) {
            fill_table(context, site->window.weights, clues, context->tables[used]);
            *like = (Recent){site->window.weights, clues, context->tables[used++]};
        }
        site->window.weights = like->table;
    }
    free(seen);
}
