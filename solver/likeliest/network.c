#include "solver/likeliest/network.h"

#include "life/memory.h"

#include <stdlib.h>

static const int16_t FITTED[NETWORK_SIZE] = {
#include "solver/likeliest/network_weights.def"
};

void planes_free(Planes *planes) {
    free(planes->values);
    *planes = (Planes){0};
}

void planes_init(Planes *planes, Box box) {
    free(planes->values);
    planes->box = box;
    planes->values = memory_new((size_t)box_area(box_grow(box, 2)), sizeof(float[CHANNELS]));
}

void network_load(Network *network) {
    for (size_t i = 0; i < NETWORK_SIZE; i++) {
        float weight = (float)FITTED[i] / NETWORK_PARTS;
        memcpy((char *)network + i * sizeof weight, &weight, sizeof weight);
    }
}

/* Changing these channels means fitting the network again. */
enum {
    IN_ROOM,
    IN_TARGET,
    IN_UNKNOWN, /* the target's cell is don't-care, or past an open edge */
    IN_PINNED,
    IN_NEAR_PINNED, /* in the generation before or after */
    IN_MEAN,        /* of the oldest generation that was drawn */
    IN_LOG_ODDS,    /* the log odds of IN_MEAN, if that generation is the one to judge */
    IN_DEEP_LOG_ODDS,
    IN_CHILD_MEAN,
    IN_CHILD_LOG_ODDS,
    IN_GRANDCHILD_MEAN,
    IN_PARENT_MEAN, /* of the target's parent */
    IN_PARENT_LOG_ODDS,
    IN_IN_PHASE, /* the target or its parent, whichever is an even number of steps away */
    IN_DOUBT,
    IN_DENSITY, /* of the target, within DENSITY_RADIUS */
    IN_AGE,
    IN_DEPTH,
    IN_ODD,
    IN_GENERATION, /* the first of DRAWN_DEPTH, of which one is set */
};
_Static_assert(IN_GENERATION + DRAWN_DEPTH == CHANNELS, "the inputs fill the channels");

enum { DENSITY_RADIUS = 7 };

static float density_round(const Evidence *evidence, Cell cell) {
    Box area = box_overlap(box_around(cell, DENSITY_RADIUS), space_room(evidence->space, 0));
    return box_area(area) == 0
               ? 0
               : (float)board_population_in(&evidence->target, area) / (float)box_area(area);
}

static bool is_pinned(const Evidence *evidence, int generation, Cell cell) {
    return pin_map_state(&evidence->pins, generation, cell) != PIN_FREE;
}

/* From about -1.5 to 1.5. */
static float scaled_log_odds(float chance) {
    return log_odds_of_chance(chance) / 4;
}

static void describe_cell(const Evidence *evidence, const Averages *averages, int generation,
                          Cell cell, float in[CHANNELS]) {
    int drawn = int_min(generation, DRAWN_DEPTH);
    float mean = chances_get(&averages->mean[drawn], cell);
    float child = chances_get(&averages->mean[drawn - 1], cell);
    float parent = chances_get(&averages->mean[1], cell);
    in[IN_ROOM] = 1;
    in[IN_TARGET] = board_get(&evidence->target, cell);
    in[IN_UNKNOWN] =
        !box_holds(evidence->target.box, cell) || marks_get(&evidence->unchecked, 0, cell);
    in[IN_PINNED] = is_pinned(evidence, generation, cell);
    in[IN_NEAR_PINNED] =
        is_pinned(evidence, generation - 1, cell) || is_pinned(evidence, generation + 1, cell);
    in[IN_MEAN] = 2 * mean;
    in[drawn == generation ? IN_LOG_ODDS : IN_DEEP_LOG_ODDS] = scaled_log_odds(mean);
    in[IN_CHILD_MEAN] = 2 * child;
    in[IN_CHILD_LOG_ODDS] = drawn > 1 ? scaled_log_odds(child) : 0;
    in[IN_GRANDCHILD_MEAN] = drawn > 1 ? 2 * chances_get(&averages->mean[drawn - 2], cell) : 0;
    in[IN_PARENT_MEAN] = parent;
    in[IN_PARENT_LOG_ODDS] = scaled_log_odds(parent);
    in[IN_IN_PHASE] = generation % 2 ? parent : in[IN_TARGET];
    in[IN_DOUBT] = 4 * mean * (1 - mean);
    in[IN_DENSITY] = 4 * density_round(evidence, cell);
    in[IN_AGE] = 1 - 3 / (3 + (float)(evidence->delta - generation));
    in[IN_DEPTH] = 2 - 2 * (float)drawn / (float)generation;
    in[IN_ODD] = drawn < generation && generation % 2;
    in[IN_GENERATION + drawn - 1] = 1;
}

/* A torus is shown with as much of its far side as the network can see. */
void network_inputs(const Evidence *evidence, const Averages *averages, int generation,
                    Planes *inputs) {
    Space space = evidence->space;
    Box box = box_grow(space_room(space, generation), space_wraps(space) ? LAYERS : 0);
    planes_init(inputs, box);
    BOX_EACH (place, box) {
        Cell cell = space_wrap(space, place);
        if (!marks_get(&evidence->outside, generation, cell))
            describe_cell(evidence, averages, generation, cell, planes_at(inputs, place));
    }
}

/* Two cells at a time keep the vector registers full. The second may lie in the frame. */
static void convolve_pair(const Layer *layer, const Planes *from, Cell cell,
                          float sums[restrict 2][CHANNELS]) {
    float left[CHANNELS];
    float right[CHANNELS];
    memcpy(left, layer->bias, sizeof left);
    memcpy(right, layer->bias, sizeof right);
    for (int row = 0; row < 3; row++) {
        const float *in = planes_at(from, cell_offset(cell, row - 1, -1));
        for (int tap = 0; tap < TAPS / 3; tap++) {
            const float *weights = layer->weights[row * TAPS / 3 + tap];
            for (int out = 0; out < CHANNELS; out++) {
                left[out] += in[tap] * weights[out];
                right[out] += in[tap + CHANNELS] * weights[out];
            }
        }
    }
    memcpy(sums[0], left, sizeof left);
    memcpy(sums[1], right, sizeof right);
}

void network_convolve(const Layer *layer, const Planes *from, Planes *to) {
    Box box = from->box;
    planes_init(to, box);
    for (int row = box.top; row < box.top + box.height; row++)
        for (int done = 0; done < box.width; done += 2) {
            Cell cell = {row, box.left + done};
            float sums[2][CHANNELS];
            convolve_pair(layer, from, cell, sums);
            memcpy(planes_at(to, cell), sums, done + 1 < box.width ? sizeof sums : sizeof *sums);
        }
}

void network_run(const Network *network, Planes stages[LAYERS + 1]) {
    Box box = stages[0].box;
    for (int i = 0; i < LAYERS; i++) {
        network_convolve(&network->layers[i], &stages[i], &stages[i + 1]);
        BOX_EACH (cell, box) {
            const float *restrict before = planes_at(&stages[i], cell);
            float *restrict after = planes_at(&stages[i + 1], cell);
            float in_room = planes_at(&stages[0], cell)[IN_ROOM];
            float kept = i > 0;
            for (int k = 0; k < CHANNELS; k++)
                after[k] = in_room * (after[k] > 0 ? after[k] : 0) + kept * before[k];
        }
    }
}

float network_log_odds(const Network *network, const Planes stages[LAYERS + 1], Cell cell) {
    const float *last = planes_at(&stages[LAYERS], cell);
    const float *input = planes_at(&stages[0], cell);
    float sum = 4 * input[IN_LOG_ODDS];
    for (int k = 0; k < CHANNELS; k++)
        sum += network->from_last[k] * last[k] + network->from_input[k] * input[k];
    return sum;
}
