#include "solver/belief/soups.h"

#include "life/box.h"
#include "life/memory.h"
#include "life/random.h"
#include "solver/belief/prior.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS = SOUP_COUNT / 64, SIDE = SOUP_SIDE, DENSITY_BITS = 5 };

/* One cell of every soup. */
typedef struct {
    uint64_t words[WORDS];
} Slice;

typedef struct {
    Slice cells[SIDE][SIDE];
} Grid;

/* A slice, and a hash of all that it was made from. */
typedef struct {
    uint64_t key;
    const Slice *slice;
} KeyedSlice;

/* Slices are kept until the next cone might not fit, and then all are dropped. */
enum {
    MOST_SLICES = 4096,
    SLOTS = 2 * MOST_SLICES,
    CONE_MOST_SLICES = (CONE_MOST_DEPTH + 1) * CONE_MOST_SIDE * CONE_MOST_SIDE,
};

enum { KEY_FREE_SLOT, KEY_DEAD, KEY_ALIVE, KEY_FIRST_SOUP };

/* A rule as a binary decision diagram. Nodes 0 and 1 are the constants. */
typedef struct {
    int cell, if_dead, if_live;
} Node;

struct Soups {
    float density;
    bool is_life;
    Node nodes[WINDOW_STATES];
    int node_count, root;
    Slice *node_values;
    Grid *by_age[PRIOR_MAX_AGE + 1]; /* on a torus; NULL until needed */
    KeyedSlice slots[SLOTS];
    Slice kept[MOST_SLICES];
    int kept_count;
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

Soups *soups_new(const Rule *rule, float density) {
    Soups *soups = memory_new(1, sizeof *soups);
    soups->density = density;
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

/* Builds the chance of life from its binary digits, lowest first. A 0 halves the chance of life, by
 * an AND with random bits. A 1 halves the chance of death, by an OR. */
static void fill_at_random(Grid *grid, float chance) {
    Random random = random_new(0, 1);
    int density = (int)(chance * (1 << DENSITY_BITS) + 0.5F);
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
                fill_at_random(fresh, soups->density);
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

/* Sets `*fresh` to the slice if it has yet to be filled in, and otherwise to NULL. */
static KeyedSlice slice_for(Soups *soups, uint64_t key, Slice **fresh) {
    size_t at = key % SLOTS;
    while (soups->slots[at].key != KEY_FREE_SLOT && soups->slots[at].key != key)
        at = (at + 1) % SLOTS;
    *fresh = soups->slots[at].key == key ? NULL : &soups->kept[soups->kept_count++];
    if (*fresh)
        soups->slots[at] = (KeyedSlice){key, *fresh};
    return soups->slots[at];
}

typedef struct {
    KeyedSlice cells[CONE_MOST_SIDE][CONE_MOST_SIDE];
} Layer;

static void window_at(const Layer *layer, Cell corner, const Slice *window[WINDOW_CELLS]) {
    for (int i = 0; i < WINDOW_CELLS; i++)
        window[i] = layer->cells[corner.row + i / 3][corner.col + i % 3].slice;
}

/* Makes a cell of layer `k` alive, or dead, in all but about one soup in 2 to the `halvings`. */
static KeyedSlice lean(Soups *soups, const PinCone *cone, int k, Cell cell, KeyedSlice usual,
                       bool live, int halvings) {
    int row = (cone->corner.row + cone->depth - k + cell.row) % SIDE;
    int col = (cone->corner.col + cone->depth - k + cell.col) % SIDE;
    int first = 1 + 16 * (cone->depth - k);
    Slice *leaning;
    KeyedSlice found =
        slice_for(soups,
                  random_scramble(usual.key + (unsigned)(row | col << 6 | first << 12 |
                                                         halvings << 20 | live << 28)),
                  &leaning);
    const Slice *random = &soups_of_age(soups, 0)->cells[row][col];
    for (int w = 0; leaning && w < WORDS; w++) {
        uint64_t imposed = 0;
        for (int i = 0; i < halvings; i++)
            imposed |= random->words[(w + first + i) % WORDS];
        leaning->words[w] =
            live ? usual.slice->words[w] | imposed : usual.slice->words[w] & ~imposed;
    }
    return found;
}

static KeyedSlice deepest_cell(Soups *soups, const PinCone *cone, Cell cell) {
    int row = (cone->corner.row + cell.row) % SIDE;
    int col = (cone->corner.col + cell.col) % SIDE;
    KeyedSlice usual = {
        random_scramble(KEY_FIRST_SOUP + (unsigned)(row | col << 8 | cone->age << 16)),
        &soups_of_age(soups, cone->age)->cells[row][col]};
    return cone->halvings > 0 && cone->dense[cell.row] >> cell.col & 1
               ? lean(soups, cone, cone->depth, cell, usual, true, cone->halvings)
               : usual;
}

static KeyedSlice stepped_cell(Soups *soups, const Layer *behind, Cell cell) {
    uint64_t key = 0;
    for (int row = cell.row; row < cell.row + 3; row++) {
        const KeyedSlice *parents = &behind->cells[row][cell.col];
        key = random_scramble(key + parents[0].key + 0x10001 * parents[1].key +
                              0x100000001 * parents[2].key);
    }
    Slice *child;
    KeyedSlice found = slice_for(soups, key, &child);
    if (child) {
        const Slice *window[WINDOW_CELLS];
        window_at(behind, cell, window);
        step_cell(soups, window, child);
    }
    return found;
}

/* Layer `k` of the cone, from the one behind it, which the deepest does not have. */
static void fill_layer(Soups *soups, const PinCone *cone, int k, const Layer *behind,
                       Layer *layer) {
    Box box = {0, 0, 3 + 2 * k, 3 + 2 * k};
    BOX_EACH (cell, box) {
        KeyedSlice *slice = &layer->cells[cell.row][cell.col];
        if (cone->dead[k][cell.row] >> cell.col & 1)
            *slice = (KeyedSlice){KEY_DEAD, &soups->dead};
        else if (cone->alive[k][cell.row] >> cell.col & 1)
            *slice = (KeyedSlice){KEY_ALIVE, &soups->alive};
        else if (k == cone->depth)
            *slice = deepest_cell(soups, cone, cell);
        else
            *slice = stepped_cell(soups, behind, cell);
        bool live = cone->soft_alive[k][cell.row] >> cell.col & 1;
        if (live || cone->soft_dead[k][cell.row] >> cell.col & 1)
            *slice = lean(soups, cone, k, cell, *slice, live, cone->soft_halvings);
    }
}

void soups_count(Soups *soups, const PinCone *cone, int counts[WINDOW_STATES]) {
    if (soups->kept_count + CONE_MOST_SLICES > MOST_SLICES) {
        memset(soups->slots, 0, sizeof soups->slots);
        soups->kept_count = 0;
    }
    Layer layers[2] = {0};
    for (int k = cone->depth; k >= 0; k--)
        fill_layer(soups, cone, k, &layers[~k & 1], &layers[k & 1]);
    const Slice *window[WINDOW_CELLS];
    window_at(&layers[0], (Cell){0, 0}, window);
    count_states(window, counts);
}
