#include "solver/belief/soups.h"

#include "life/box.h"
#include "life/memory.h"
#include "life/random.h"
#include "solver/belief/prior.h"
#include "solver/tuning.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS = SOUP_COUNT / 64, SIDE = 16, DENSITY_BITS = 5 };

/* One cell of every soup. */
typedef struct {
    uint64_t words[WORDS];
} Slice;

typedef struct {
    Slice cells[SIDE][SIDE];
} Grid;

/* A rule as a binary decision diagram. Nodes 0 and 1 are the constants. */
typedef struct {
    int cell, if_dead, if_live;
} Node;

struct Soups {
    bool is_life;
    Node nodes[WINDOW_STATES];
    int node_count, root;
    Slice *node_values;
    Grid *by_age[PRIOR_MAX_AGE + 1]; /* on a torus; NULL until needed */
    Grid scratch[2];
    Slice dead, alive;
};

static int node_for(Soups *soups, Node wanted) {
    if (wanted.if_dead == wanted.if_live)
        return wanted.if_dead;
    for (int i = 2; i < soups->node_count; i++)
        if (memcmp(&soups->nodes[i], &wanted, sizeof wanted) == 0)
            return i;
    soups->nodes[soups->node_count] = wanted;
    return soups->node_count++;
}

static void build_diagram(Soups *soups, const Rule *rule) {
    int level[WINDOW_STATES];
    for (unsigned window = 0; window < WINDOW_STATES; window++)
        level[window] = rule_lives(rule, window);
    soups->node_count = 2;
    for (int cell = WINDOW_CELLS - 1; cell >= 0; cell--)
        for (int i = 0; i < 1 << cell; i++)
            level[i] = node_for(soups, (Node){cell, level[i], level[i | 1 << cell]});
    soups->root = level[0];
    soups->node_values = memory_new((size_t)soups->node_count, sizeof(Slice));
    soups->node_values[1] = soups->alive;
}

Soups *soups_new(const Rule *rule) {
    Soups *soups = memory_new(1, sizeof *soups);
    memset(&soups->alive, 0xff, sizeof soups->alive);
    soups->is_life = rule_is_life(rule);
    if (!soups->is_life)
        build_diagram(soups, rule);
    return soups;
}

void soups_free(Soups *soups) {
    if (!soups)
        return;
    for (int age = 0; age <= PRIOR_MAX_AGE; age++)
        free(soups->by_age[age]);
    free(soups->node_values);
    free(soups);
}

static void step_life(const Slice *const window[WINDOW_CELLS], Slice *restrict child) {
    for (int w = 0; w < WORDS; w++) {
        uint64_t ones[3];
        uint64_t twos[3];
        for (int row = 0; row < 3; row++) {
            uint64_t a = window[3 * row]->words[w];
            uint64_t b = row == 1 ? 0 : window[3 * row + 1]->words[w];
            uint64_t c = window[3 * row + 2]->words[w];
            ones[row] = a ^ b ^ c;
            twos[row] = (a & b) | (c & (a ^ b));
        }
        uint64_t odd = ones[0] ^ ones[1] ^ ones[2];
        uint64_t carry = (ones[0] & ones[1]) | (ones[2] & (ones[0] ^ ones[1]));
        uint64_t one_pair =
            (twos[0] ^ twos[1] ^ twos[2] ^ carry) & ~((twos[0] & twos[1]) | (twos[2] & carry));
        child->words[w] = one_pair & (odd | window[WINDOW_CENTRE]->words[w]);
    }
}

static void step_cell(Soups *soups, const Slice *const window[WINDOW_CELLS], Slice *child) {
    if (soups->is_life) {
        step_life(window, child);
        return;
    }
    Slice *values = soups->node_values;
    for (int i = 2; i < soups->node_count; i++) {
        Node node = soups->nodes[i];
        Slice value;
        for (int w = 0; w < WORDS; w++) {
            uint64_t live = window[node.cell]->words[w];
            value.words[w] =
                (live & values[node.if_live].words[w]) | (~live & values[node.if_dead].words[w]);
        }
        values[i] = value;
    }
    *child = values[soups->root];
}

/* Each bit of the density, from the lowest, either halves the chance of life or that of death. */
static void fill_at_random(Grid *grid) {
    Random random = random_new(0, 1);
    int density = (int)(TUNING.prior_density * (1 << DENSITY_BITS) + 0.5F);
    for (int i = 0; i < SIDE * SIDE; i++)
        for (int w = 0; w < WORDS; w++) {
            uint64_t *word = &grid->cells[i / SIDE][i % SIDE].words[w];
            for (int bit = 0; bit < DENSITY_BITS; bit++)
                *word = density >> bit & 1 ? *word | random_bits(&random)
                                           : *word & random_bits(&random);
        }
}

static void step_torus(Soups *soups, const Grid *parent, Grid *child) {
    for (int row = 0; row < SIDE; row++)
        for (int col = 0; col < SIDE; col++) {
            const Slice *window[WINDOW_CELLS];
            for (int i = 0; i < WINDOW_CELLS; i++)
                window[i] = &parent->cells[(row + i / 3) % SIDE][(col + i % 3) % SIDE];
            step_cell(soups, window, &child->cells[row][col]);
        }
}

static const Grid *soups_of_age(Soups *soups, int wanted) {
    const Grid *grid = NULL;
    int age = 0;
    do {
        if (!soups->by_age[age]) {
            Grid *fresh = soups->by_age[age] = memory_new(1, sizeof(Grid));
            if (grid)
                step_torus(soups, grid, fresh);
            else
                fill_at_random(fresh);
        }
        grid = soups->by_age[age];
    } while (age++ < wanted);
    return grid;
}

/* One bit of each byte. */
static inline uint64_t byte_bits(uint64_t word, int shift) {
    return word >> shift & 0x0101010101010101U;
}

static void count_states(const Slice *const window[WINDOW_CELLS], int counts[WINDOW_STATES]) {
    memset(counts, 0, WINDOW_STATES * sizeof *counts);
    for (int shift = 0; shift < 8; shift++) {
        Slice low = {{0}}; /* a byte for each of an eighth of the soups: its first eight cells */
        Slice high;
        for (int i = 0; i < 8; i++)
            for (int w = 0; w < WORDS; w++)
                low.words[w] |= byte_bits(window[i]->words[w], shift) << i;
        for (int w = 0; w < WORDS; w++)
            high.words[w] = byte_bits(window[8]->words[w], shift);
        for (size_t k = 0; k < sizeof low; k++)
            counts[((const uint8_t *)&low)[k] | ((const uint8_t *)&high)[k] << 8]++;
    }
}

/* The cells of one layer, wherever each is held. */
typedef struct {
    const Slice *cells[CONE_MOST_SIDE][CONE_MOST_SIDE];
} Layer;

static void window_at(const Layer *layer, int top, int left, const Slice *window[WINDOW_CELLS]) {
    for (int i = 0; i < WINDOW_CELLS; i++)
        window[i] = layer->cells[top + i / 3][left + i % 3];
}

/* NULL unless the cell is pinned. */
static const Slice *pinned(const Soups *soups, const PinCone *cone, int layer, int row, int col) {
    if (cone->dead[layer][row] >> col & 1)
        return &soups->dead;
    return cone->alive[layer][row] >> col & 1 ? &soups->alive : NULL;
}

static const Slice *deepest_cell(Soups *soups, const PinCone *cone, Cell cell) {
    const Slice *usual = &soups_of_age(soups, cone->age)->cells[cell.row][cell.col];
    if (!(cone->dense[cell.row] >> cell.col & 1))
        return usual;
    Slice *dense = &soups->scratch[cone->depth & 1].cells[cell.row][cell.col];
    const Slice *random = &soups_of_age(soups, 0)->cells[cell.row][cell.col];
    *dense = *usual;
    for (int i = 1; i <= cone->halvings; i++)
        for (int w = 0; w < WORDS; w++)
            dense->words[w] |= random->words[(w + i) % WORDS];
    return dense;
}

/* Layer `k` of the cone, from the one behind it, which the deepest does not have. */
static void fill_layer(Soups *soups, const PinCone *cone, int k, const Layer *behind,
                       Layer *layer) {
    Box box = {0, 0, 3 + 2 * k, 3 + 2 * k};
    BOX_EACH (cell, box) {
        const Slice **slice = &layer->cells[cell.row][cell.col];
        *slice = pinned(soups, cone, k, cell.row, cell.col);
        if (!*slice && k == cone->depth) {
            *slice = deepest_cell(soups, cone, cell);
        } else if (!*slice) {
            const Slice *window[WINDOW_CELLS];
            Slice *child = &soups->scratch[k & 1].cells[cell.row][cell.col];
            window_at(behind, cell.row, cell.col, window);
            step_cell(soups, window, child);
            *slice = child;
        }
    }
}

void soups_count(Soups *soups, const PinCone *cone, int counts[WINDOW_STATES]) {
    Layer layers[2] = {0};
    for (int k = cone->depth; k >= 0; k--)
        fill_layer(soups, cone, k, &layers[~k & 1], &layers[k & 1]);
    const Slice *window[WINDOW_CELLS];
    window_at(&layers[0], 0, 0, window);
    count_states(window, counts);
}
