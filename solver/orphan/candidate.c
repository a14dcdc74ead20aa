#include "solver/orphan/candidate.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <math.h>
#include <stdlib.h>

/* One patch of the pattern, whose count is a factor of the estimate. */
typedef struct {
    const LogCount *table;
    unsigned cells;
    int power;
} Factor;

/* The bits that a move flips in one factor's patch. */
typedef struct {
    unsigned factor, bits;
} Effect;

/* A flip of one orbit of the symmetry. It is kept at the place of the orbit's first cell. */
typedef struct {
    int cell_count; /* 0 at the other places */
    Effect *effects;
    size_t count, capacity;
} Move;

struct Candidate {
    Space space;
    Board cells;
    Move *moves;
    Factor *factors;
    size_t factor_count, factor_capacity;
};

static bool is_tabulated(const PatchCounts *counts, Box patch) {
    return int_max(patch.height, patch.width) <= counts->most_rows &&
           int_min(patch.height, patch.width) <= counts->most_cols;
}

/* Inclusion and exclusion over the patch, grown by one cell on each choice of its four sides. */
static int power_of(const PatchCounts *counts, Box whole, Box patch) {
    int power = 0;
    for (int sides = 0; sides < 16; sides++) {
        int up = sides & 1, down = sides >> 1 & 1, left = sides >> 2 & 1, right = sides >> 3;
        Box grown = {patch.top - up, patch.left - left, patch.height + up + down,
                     patch.width + left + right};
        if (is_tabulated(counts, grown) && box_equal(box_overlap(grown, whole), grown))
            power += (up + down + left + right) % 2 ? -1 : 1;
    }
    return power;
}

static void add_effect(Move *move, Effect effect) {
    if (move->count > 0 && move->effects[move->count - 1].factor == effect.factor) {
        move->effects[move->count - 1].bits |= effect.bits;
        return;
    }
    move->effects = memory_reserve(move->effects, &move->capacity, move->count + 1, sizeof effect);
    move->effects[move->count++] = effect;
}

/* `move_of` gives the move that flips each cell. */
static void add_factor(Candidate *candidate, const PatchCounts *counts, Box patch,
                       const int *move_of) {
    Box whole = candidate->cells.box;
    int power = power_of(counts, whole, patch);
    if (power == 0)
        return;
    bool transposed = patch.width > patch.height;
    int rows = int_max(patch.height, patch.width), cols = int_min(patch.height, patch.width);
    Factor factor = {counts->of[rows][cols], 0, power};
    BOX_EACH (cell, patch) {
        int row = cell.row - patch.top, col = cell.col - patch.left;
        unsigned bit = 1U << (transposed ? col * cols + row : row * cols + col);
        factor.cells |= board_get(&candidate->cells, cell) ? bit : 0;
        add_effect(&candidate->moves[move_of[box_index(whole, cell)]],
                   (Effect){(unsigned)candidate->factor_count, bit});
    }
    candidate->factors = memory_reserve(candidate->factors, &candidate->factor_capacity,
                                        candidate->factor_count + 1, sizeof factor);
    candidate->factors[candidate->factor_count++] = factor;
}

Candidate *candidate_new(const PatchCounts *counts, Space space, Random *random) {
    Candidate *candidate = memory_new(1, sizeof *candidate);
    Box whole = space_target_box(space);
    candidate->space = space;
    candidate->moves = memory_new((size_t)box_area(whole), sizeof(Move));
    board_init(&candidate->cells, whole);
    int *move_of = memory_new((size_t)box_area(whole), sizeof *move_of);
    BOX_EACH (cell, whole) {
        int move = box_index(whole, symmetry_representative(&space, cell));
        move_of[box_index(whole, cell)] = move;
        if (candidate->moves[move].cell_count++ == 0)
            symmetry_set(&space, &candidate->cells, cell, random_below(random, 2));
    }
    BOX_EACH (cell, whole)
        for (int rows = 1; rows <= int_min(PATCH_MOST_ROWS, whole.height - cell.row); rows++)
            for (int cols = 1; cols <= int_min(PATCH_MOST_ROWS, whole.width - cell.col); cols++)
                add_factor(candidate, counts, (Box){cell.row, cell.col, rows, cols}, move_of);
    free(move_of);
    return candidate;
}

void candidate_free(Candidate *candidate) {
    for (int i = 0; i < box_area(candidate->cells.box); i++)
        free(candidate->moves[i].effects);
    free(candidate->moves);
    free(candidate->factors);
    board_free(&candidate->cells);
    free(candidate);
}

static int rise_from(const Candidate *candidate, const Move *move) {
    int rise = 0;
    for (const Effect *effect = move->effects; effect < move->effects + move->count; effect++) {
        const Factor *factor = &candidate->factors[effect->factor];
        rise += factor->power *
                (factor->table[factor->cells ^ effect->bits] - factor->table[factor->cells]);
    }
    return rise;
}

static void sweep(Candidate *candidate, float temperature, Random *random) {
    Box whole = candidate->cells.box;
    for (int place = 0; place < box_area(whole); place++) {
        const Move *move = &candidate->moves[place];
        if (move->cell_count == 0)
            continue;
        float allowed =
            -temperature * LOG_COUNT_ONE * (float)move->cell_count * logf(1 - random_unit(random));
        if (rise_from(candidate, move) > (int)allowed)
            continue;
        for (size_t i = 0; i < move->count; i++)
            candidate->factors[move->effects[i].factor].cells ^= move->effects[i].bits;
        symmetry_toggle(&candidate->space, &candidate->cells, box_cell(whole, place));
    }
}

void candidate_anneal(Candidate *candidate, Cooling cooling, Random *random, Deadline deadline) {
    for (int i = 1; i <= cooling.sweeps && !deadline_passed(deadline); i++) {
        float done = (float)i / (float)cooling.sweeps;
        sweep(candidate, cooling.first + done * (cooling.last - cooling.first), random);
        meter_add(deadline.meter, COUNT_FLIPS, box_area(candidate->cells.box));
    }
}

const Board *candidate_cells(const Candidate *candidate) {
    return &candidate->cells;
}

double candidate_log_parents(const Candidate *candidate) {
    int64_t sum = 0;
    for (size_t i = 0; i < candidate->factor_count; i++) {
        const Factor *factor = &candidate->factors[i];
        sum += (int64_t)factor->power * factor->table[factor->cells];
    }
    return (double)sum / LOG_COUNT_ONE;
}
