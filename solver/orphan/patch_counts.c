/* Parents are counted row by row, as with a transfer matrix. A state is two rows of the parent,
 * with the older row in the low bits. A patch is cut below its middle row. The parents of the two
 * parts must agree on one state, so the patch's count is a sum of products. */
#include "solver/orphan/patch_counts.h"

#include "life/box.h"
#include "life/memory.h"

#include <math.h>
#include <stdlib.h>

/* The most rows of a patch on either side of its middle row. */
enum { MOST_SIDE_ROWS = PATCH_MOST_ROWS / 2 };

/* For the patches of one width. */
typedef struct {
    int cols, parent_cols;
    size_t child_rows, parent_rows, states;    /* how many there are of each */
    float weights[1 << (PATCH_MOST_COLS + 2)]; /* of each row of a parent */
    uint8_t *children;                         /* the row that a state and one more row produce */
    float
        *layers[MOST_SIDE_ROWS + 1]; /* by the rows in a patch: a count for each patch and state */
} Counter;

/* Adds one row below a patch with these counts. The counts for each such row go `stride` apart. */
static void extend(const Counter *counter, const float *from, float *to, size_t stride) {
    for (size_t state = 0; state < counter->states; state++) {
        float count = from[state] * counter->weights[state & (counter->parent_rows - 1)];
        const uint8_t *children = &counter->children[state * counter->parent_rows];
        float *next = &to[state >> counter->parent_cols];
        for (size_t row = 0; count > 0 && row < counter->parent_rows; row++)
            next[children[row] * stride + (row << counter->parent_cols)] += count;
    }
}

static void tabulate_children(Counter *counter, const Rule *rule) {
    bool lives[WINDOW_STATES];
    for (unsigned window = 0; window < WINDOW_STATES; window++)
        lives[window] = rule_lives(rule, window);
    counter->children = memory_new(counter->states, counter->parent_rows);
    int width = counter->parent_cols;
    for (size_t i = 0; i < counter->states * counter->parent_rows; i++) {
        size_t top = i >> width, middle = i >> 2 * width, bottom = i;
        for (int col = 0; col < counter->cols; col++) {
            size_t window = (top >> col & 7) | (middle >> col & 7) << 3 | (bottom >> col & 7) << 6;
            counter->children[i] |= (uint8_t)(lives[window] << col);
        }
    }
}

static Counter counter_new(const Rule *rule, int cols, float live_weight) {
    Counter counter = {cols, cols + 2, (size_t)1 << cols, (size_t)4 << cols,
                       .states = (size_t)16 << 2 * cols};
    counter.weights[0] = 1;
    for (size_t row = 1; row < counter.parent_rows; row++)
        counter.weights[row] = counter.weights[row & (row - 1)] * live_weight;
    tabulate_children(&counter, rule);
    counter.layers[0] = memory_new(counter.states, sizeof(float));
    for (size_t state = 0; state < counter.states; state++)
        counter.layers[0][state] = 1;
    for (int rows = 0; rows < MOST_SIDE_ROWS; rows++) {
        size_t size = counter.states << rows * cols;
        counter.layers[rows + 1] = memory_new(size << cols, sizeof(float));
        for (size_t at = 0; at < size; at += counter.states)
            extend(&counter, &counter.layers[rows][at], &counter.layers[rows + 1][at], size);
    }
    return counter;
}

static void counter_free(Counter *counter) {
    free(counter->children);
    for (int rows = 0; rows <= MOST_SIDE_ROWS; rows++)
        free(counter->layers[rows]);
}

/* The counts of the patches that can lie below the cut, by state and then by patch. They are a
 * layer upside down, and include the weights of the state's own two rows. */
static float *counts_below(const Counter *counter, int rows) {
    size_t patches = (size_t)1 << rows * counter->cols;
    float *below = memory_new(counter->states * patches, sizeof(float));
    for (size_t patch = 0; patch < patches; patch++) {
        size_t turned = rows < 2 ? patch
                                 : patch >> counter->cols | (patch & (counter->child_rows - 1))
                                                                << counter->cols;
        const float *counts = &counter->layers[rows][turned * counter->states];
        for (size_t state = 0; state < counter->states; state++) {
            size_t older = state & (counter->parent_rows - 1),
                   newer = state >> counter->parent_cols;
            below[state * patches + patch] = counts[newer | older << counter->parent_cols] *
                                             counter->weights[older] * counter->weights[newer];
        }
    }
    return below;
}

static size_t mirrored(size_t patch, int cols) {
    size_t image = 0;
    for (; patch; patch &= patch - 1) {
        int bit = __builtin_ctzl(patch);
        image |= (size_t)1 << (bit + cols - 1 - 2 * (bit % cols));
    }
    return image;
}

static void add_scaled(float *restrict sums, const float *restrict terms, float factor,
                       size_t count) {
    for (size_t i = 0; i < count; i++)
        sums[i] += factor * terms[i];
}

/* For one top part, with each middle row and then each of `bottoms` bottom parts. */
static float *count_with_top(const Counter *counter, const float *top, const float *below,
                             size_t bottoms) {
    float *above = memory_new(counter->child_rows * counter->states, sizeof(float));
    float *sums = memory_new(counter->child_rows * bottoms, sizeof(float));
    extend(counter, top, above, counter->states);
    for (size_t state = 0; state < counter->states; state++)
        for (size_t middle = 0; middle < counter->child_rows; middle++)
            if (above[middle * counter->states + state] > 0)
                add_scaled(&sums[middle * bottoms], &below[state * bottoms],
                           above[middle * counter->states + state], bottoms);
    free(above);
    return sums;
}

static LogCount log_count(double count) {
    return count > 0 ? (LogCount)fmax(rint(log2(count) * LOG_COUNT_ONE), LOG_COUNT_LEAST)
                     : LOG_COUNT_LEAST;
}

/* A patch has as many parents as its mirror image, which saves half of the work. */
static LogCount *tabulate(const Counter *counter, int rows, Deadline deadline) {
    int cols = counter->cols;
    int bottom_rows = int_min(rows - 1, MOST_SIDE_ROWS), top_rows = rows - 1 - bottom_rows;
    size_t tops = (size_t)1 << top_rows * cols, bottoms = (size_t)1 << bottom_rows * cols;
    LogCount *table = memory_new((size_t)1 << rows * cols, sizeof *table);
    float *below = counts_below(counter, bottom_rows);
    for (size_t top = 0; top < tops && !deadline_passed(deadline); top++) {
        if (mirrored(top, cols) < top)
            continue;
        float *sums = count_with_top(counter, &counter->layers[top_rows][top * counter->states],
                                     below, bottoms);
        for (size_t i = 0; i < counter->child_rows * bottoms; i++) {
            size_t patch = top + tops * (i / bottoms + counter->child_rows * (i % bottoms));
            table[patch] = table[mirrored(patch, cols)] = log_count(sums[i]);
        }
        free(sums);
        meter_add(deadline.meter, COUNT_STATES, (int64_t)(counter->child_rows * counter->states));
    }
    free(below);
    return table;
}

bool patch_counts_build(PatchCounts *counts, const Rule *rule, const Policy *policy,
                        Deadline deadline) {
    counts->most_rows = policy->find_patch_rows;
    counts->most_cols = int_min(counts->most_rows, PATCH_MOST_COLS);
    for (int cols = 1; cols <= counts->most_cols && !deadline_passed(deadline); cols++) {
        Counter counter = counter_new(rule, cols, policy->find_live_weight);
        for (int rows = cols; rows <= counts->most_rows && !deadline_passed(deadline); rows++)
            counts->of[rows][cols] = tabulate(&counter, rows, deadline);
        counter_free(&counter);
    }
    return !deadline_passed(deadline);
}

void patch_counts_free(PatchCounts *counts) {
    for (int rows = 0; rows <= PATCH_MOST_ROWS; rows++)
        for (int cols = 0; cols <= PATCH_MOST_COLS; cols++)
            free(counts->of[rows][cols]);
}
