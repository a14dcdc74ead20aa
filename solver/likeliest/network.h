/* A small convolutional network that turns averaged beliefs into calibrated probabilities, for
 * Life.
 *
 * Every layer is a 3x3 convolution over CHANNELS numbers a cell. Each layer after the first adds
 * its result to its input. These functions keep no state, so any thread may call them. */
#ifndef RETROLIFE_SOLVER_LIKELIEST_NETWORK_H
#define RETROLIFE_SOLVER_LIKELIEST_NETWORK_H

#include "solver/likeliest/pasts.h"

enum { CHANNELS = 24, LAYERS = 5, TAPS = 9 * CHANNELS };

/* Stored weights are whole multiples of one part in this many. */
enum { NETWORK_PARTS = 256 };

typedef struct {
    float weights[TAPS][CHANNELS]; /* by a cell of the 3x3 and its channel, then by output */
    float bias[CHANNELS];
} Layer;

typedef struct {
    Layer layers[LAYERS];
    /* A cell's log odds are a weighted sum of its last layer and its inputs. */
    float from_last[CHANNELS], from_input[CHANNELS];
} Network;

enum { NETWORK_SIZE = sizeof(Network) / sizeof(float) };

/* CHANNELS numbers for each cell of a box, inside a frame of zeros. Zeroed, it has no cells. */
typedef struct {
    Box box;
    float *values;
} Planes;

void planes_free(Planes *planes);
/* All zeros. */
void planes_init(Planes *planes, Box box);

/* The cell may be in the frame. The next cell of a row follows it in memory. */
static inline float *planes_at(const Planes *planes, Cell cell) {
    return planes->values + (size_t)box_index(box_grow(planes->box, 2), cell) * CHANNELS;
}

/* The weights in network_weights.def. */
void network_load(Network *network);

/* What the network is shown, to judge one generation. */
void network_inputs(const Evidence *evidence, const Averages *averages, int generation,
                    Planes *inputs);

/* The layer's sums, before they are cut off at 0. */
void network_convolve(const Layer *layer, const Planes *from, Planes *to);

/* Fills in stages 1 to LAYERS from stage 0, the inputs. */
void network_run(const Network *network, Planes stages[LAYERS + 1]);
float network_log_odds(const Network *network, const Planes stages[LAYERS + 1], Cell cell);

#endif
