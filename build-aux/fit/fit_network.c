/* Fits the network to minimise its log loss on true pasts. Some boards have pins or don't-care
 * cells, and some are deep or have other edges, so that the network is calibrated on those too. */
#include "build-aux/fit/fit.h"

#include "life/memory.h"
#include "solver/likeliest/network.h"
#include "solver/state/implied_pins.h"

#include <stdlib.h>

enum { BOARDS = 6000, STEPS = 6000, BATCH = 12, SEED = 1002, STEPS_PER_REPORT = 500 };
static const float MATRIX_RATE = 0.012F, OTHER_RATE = 0.004F, DECAY = 0.03F;

/* One generation of one board. */
typedef struct {
    Planes inputs;
    Board alive, judged; /* pinned cells are not judged */
} Example;

typedef struct {
    Example *items;
    size_t count, capacity;
} Examples;

static Box random_area(Space space, Random *random) {
    Cell centre = {random_below(random, space.height), random_below(random, space.width)};
    Box area = {centre.row - 4, centre.col - 4, 1 + random_below(random, 14),
                1 + random_below(random, 14)};
    return box_overlap(area, space_target_box(space));
}

/* Pins an area of one generation as it really was. */
static void reveal(const Chain *past, Random *random, PinMap *pins) {
    int generation = 1 + random_below(random, past->depth);
    Box area = random_area(pins->space, random);
    BOX_EACH (cell, area)
        board_set(&(chain_get(past, generation, cell) ? &pins->alive : &pins->dead)->at[generation],
                  cell, true);
    pins->any = pin_map_demands(pins, past->depth);
    implied_pins_add(pins, 1);
}

static void hide(Random *random, Puzzle *puzzle) {
    board_init(&puzzle->target.dont_care, puzzle->target.live.box);
    board_fill(&puzzle->target.dont_care, random_area(puzzle->space, random), true);
}

/* Most boards are as in 2014. A board with open edges is a piece of a torus. */
static void draw_board(int delta, Random *random, Puzzle *puzzle, Chain *past) {
    enum { PIECE = 14 };
    int kind = random_below(random, 16);
    if (kind > 2) {
        fit_draw(FIT_SPACE, delta, random, puzzle, past);
        return;
    }
    int side = kind == 0 ? 16 : PIECE + 2 * DRAWN_DEPTH;
    fit_draw((Space){.edges = EDGES_TORUS, .height = side, .width = side}, 0, random, puzzle, past);
    if (kind == 0)
        return;
    for (int g = 0; g <= past->depth; g++)
        past->board[g].box.top = past->board[g].box.left = -DRAWN_DEPTH;
    puzzle->space = (Space){.edges = EDGES_OPEN, .height = PIECE, .width = PIECE};
    chain_reframe(past, puzzle->space);
    board_copy(&puzzle->target.live, &past->board[0]);
}

/* Gives the boards the box of the inputs, and moves that to row 0, column 0. */
static void align(Example *example) {
    Box box = example->inputs.box;
    board_reframe(&example->alive, box, &example->alive);
    board_reframe(&example->judged, box, &example->judged);
    example->inputs.box = example->alive.box = example->judged.box =
        (Box){0, 0, box.height, box.width};
}

static void add_board(Pasts *pasts, Random *random, Examples *examples) {
    LOCAL_PUZZLE(puzzle);
    LOCAL_CHAIN(past);
    bool deep = random_below(random, 16) == 0;
    draw_board(deep ? 6 + random_below(random, MAX_DELTA - 5) : 0, random, &puzzle, &past);
    LOCAL_PIN_MAP(pins);
    pin_map_init(&pins, &(Pins){0}, puzzle.space, puzzle.delta);
    if (random_below(random, 16) == 0)
        reveal(&past, random, &pins);
    if (random_below(random, 16) == 0)
        hide(random, &puzzle);
    LOCAL_EVIDENCE(evidence);
    evidence_init(&evidence, &puzzle, &pins);
    LOCAL_AVERAGES(averages);
    pasts_average(pasts, &evidence, puzzle.delta, deadline_in(INFINITY, NULL), &averages);
    for (int g = puzzle.delta; g > 0;
         g -= g > DRAWN_DEPTH ? 1 + random_below(random, 1 + g / 2) : 1) {
        examples->items = memory_reserve(examples->items, &examples->capacity, examples->count + 1,
                                         sizeof(Example));
        Example *example = &examples->items[examples->count++];
        *example = (Example){0};
        network_inputs(&evidence, &averages, g, &example->inputs);
        board_copy(&example->alive, &past.board[g]);
        pin_map_fixed(&pins, g, &example->judged);
        board_invert(&example->judged);
        align(example);
    }
}

static Cell turn(Box square, Cell cell, int orientation) {
    int row = orientation & 1 ? square.height - 1 - cell.row : cell.row;
    int col = orientation & 2 ? square.width - 1 - cell.col : cell.col;
    return orientation & 4 ? (Cell){col, row} : (Cell){row, col};
}

/* The weights, and as many numbers for other purposes. */
typedef union {
    Network network;
    float all[NETWORK_SIZE];
} Numbers;

typedef struct {
    Numbers weights, gradient, momentum, squares;
    Layer reversed[LAYERS]; /* each carries a gradient back through its layer */
    Planes stages[LAYERS + 1];
    Planes slope, gated, carried; /* gradients of the loss at one stage */
    double loss, wrong, cells;    /* since the last report */
} Fit;

static void reverse_layers(Fit *fit) {
    for (int i = 0; i < LAYERS; i++)
        for (int tap = 0; tap < TAPS; tap++)
            for (int out = 0; out < CHANNELS; out++)
                fit->reversed[i].weights[(8 - tap / CHANNELS) * CHANNELS + out][tap % CHANNELS] =
                    fit->weights.network.layers[i].weights[tap][out];
}

/* The gradient of three rows of a layer's weights, from `tap` on. */
static void add_tap_gradients(const Planes *from, const Planes *slope, int tap, Layer *gradient) {
    float sums[3][CHANNELS];
    memcpy(sums, gradient->weights[tap], sizeof sums);
    for (int row = 0; row < from->box.height; row++) {
        const float *in =
            planes_at(from, (Cell){row - 1 + tap / (TAPS / 3), -1}) + tap % (TAPS / 3);
        const float *out = planes_at(slope, (Cell){row, 0});
        for (int col = 0; col < from->box.width; col++, in += CHANNELS, out += CHANNELS)
            for (int k = 0; k < CHANNELS; k++) {
                sums[0][k] += in[0] * out[k];
                sums[1][k] += in[1] * out[k];
                sums[2][k] += in[2] * out[k];
            }
    }
    memcpy(gradient->weights[tap], sums, sizeof sums);
}

static void back_through_layer(Fit *fit, int i) {
    Box box = fit->slope.box;
    Layer *gradient = &fit->gradient.network.layers[i];
    planes_init(&fit->gated, box);
    float kept = i > 0;
    BOX_EACH (cell, box) {
        const float *before = planes_at(&fit->stages[i], cell);
        const float *after = planes_at(&fit->stages[i + 1], cell);
        const float *slope = planes_at(&fit->slope, cell);
        float *restrict gated = planes_at(&fit->gated, cell);
        for (int k = 0; k < CHANNELS; k++) {
            gated[k] = (float)(after[k] > kept * before[k]) * slope[k];
            gradient->bias[k] += gated[k];
        }
    }
    for (int tap = 0; tap < TAPS; tap += 3)
        add_tap_gradients(&fit->stages[i], &fit->gated, tap, gradient);
    if (i == 0)
        return;
    network_convolve(&fit->reversed[i], &fit->gated, &fit->carried);
    BOX_EACH (cell, box)
        for (int k = 0; k < CHANNELS; k++)
            planes_at(&fit->slope, cell)[k] += planes_at(&fit->carried, cell)[k];
}

static void add_gradient(Fit *fit, const Example *example, int orientation) {
    Box box = example->inputs.box;
    const Network *network = &fit->weights.network;
    planes_init(&fit->stages[0], box);
    BOX_EACH (cell, box)
        memcpy(planes_at(&fit->stages[0], turn(box, cell, orientation)),
               planes_at(&example->inputs, cell), sizeof(float[CHANNELS]));
    network_run(network, fit->stages);
    planes_init(&fit->slope, box);
    BOARD_EACH (original, &example->judged) {
        Cell cell = turn(box, original, orientation);
        float chance = chance_of_log_odds(network_log_odds(network, fit->stages, cell));
        float excess = chance - (float)board_get(&example->alive, original);
        fit->loss -= logf(1.000001F - fabsf(excess));
        fit->wrong += fabsf(excess) > 0.5F;
        fit->cells++;
        for (int k = 0; k < CHANNELS; k++) {
            fit->gradient.network.from_last[k] += excess * planes_at(&fit->stages[LAYERS], cell)[k];
            fit->gradient.network.from_input[k] += excess * planes_at(&fit->stages[0], cell)[k];
            planes_at(&fit->slope, cell)[k] = excess * network->from_last[k];
        }
    }
    for (int i = LAYERS - 1; i >= 0; i--)
        back_through_layer(fit, i);
}

static void newton_schulz_step(float matrix[TAPS][CHANNELS]) {
    float gram[CHANNELS][CHANNELS] = {0};
    for (int tap = 0; tap < TAPS; tap++)
        for (int j = 0; j < CHANNELS; j++)
            for (int k = 0; k < CHANNELS; k++)
                gram[j][k] += matrix[tap][j] * matrix[tap][k];
    for (int tap = 0; tap < TAPS; tap++) {
        float cubed[CHANNELS] = {0};
        for (int j = 0; j < CHANNELS; j++)
            for (int k = 0; k < CHANNELS; k++)
                cubed[k] += matrix[tap][j] * gram[j][k];
        for (int k = 0; k < CHANNELS; k++)
            matrix[tap][k] = 1.9F * matrix[tap][k] - 0.9F * cubed[k];
    }
}

/* Brings every singular value near to 1. */
static void orthogonalise(float matrix[TAPS][CHANNELS]) {
    float size = 1e-12F;
    for (int tap = 0; tap < TAPS; tap++)
        for (int k = 0; k < CHANNELS; k++)
            size += matrix[tap][k] * matrix[tap][k];
    for (int tap = 0; tap < TAPS; tap++)
        for (int k = 0; k < CHANNELS; k++)
            matrix[tap][k] /= sqrtf(size);
    for (int round = 0; round < 8; round++)
        newton_schulz_step(matrix);
}

/* The layers' matrices follow Muon, and the few other weights follow Adam. */
static void take_step(Fit *fit, int step) {
    float pace = fminf((float)(step + 1) / 100, fminf(1, 1.4F * (1 - (float)step / STEPS)));
    Numbers *change = &fit->gradient;
    for (int i = 0; i < NETWORK_SIZE; i++) {
        float gradient = fit->gradient.all[i];
        fit->momentum.all[i] += 0.08F * (gradient - fit->momentum.all[i]);
        fit->squares.all[i] += 0.01F * (gradient * gradient - fit->squares.all[i]);
        change->all[i] = OTHER_RATE * fit->momentum.all[i] / sqrtf(fit->squares.all[i] + 1e-8F);
    }
    for (int i = 0; i < LAYERS; i++) {
        float(*matrix)[CHANNELS] = change->network.layers[i].weights;
        memcpy(matrix, fit->momentum.network.layers[i].weights, sizeof(float[TAPS][CHANNELS]));
        orthogonalise(matrix);
        for (int tap = 0; tap < TAPS; tap++)
            for (int k = 0; k < CHANNELS; k++)
                matrix[tap][k] =
                    MATRIX_RATE *
                    (matrix[tap][k] + DECAY * fit->weights.network.layers[i].weights[tap][k]);
    }
    for (int i = 0; i < NETWORK_SIZE; i++)
        fit->weights.all[i] -= pace * change->all[i];
    fit->gradient = (Numbers){0};
}

static void train(Fit *fit, const Examples *examples, Random *random) {
    for (int i = 0; i < LAYERS; i++)
        for (int tap = 0; tap < TAPS; tap++)
            for (int k = 0; k < CHANNELS; k++)
                fit->weights.network.layers[i].weights[tap][k] =
                    0.16F * (random_unit(random) - 0.5F);
    for (int step = 0; step < STEPS; step++) {
        reverse_layers(fit);
        for (int i = 0; i < BATCH; i++) {
            const Example *example = &examples->items[random_below(random, (int)examples->count)];
            add_gradient(fit, example, random_below(random, 8));
        }
        take_step(fit, step);
        if ((step + 1) % STEPS_PER_REPORT == 0) {
            fprintf(stderr, "step %d of %d: log loss %.4f, error %.4f, %.0f CPU s\n", step + 1,
                    STEPS, fit->loss / fit->cells, fit->wrong / fit->cells,
                    deadline_process_seconds());
            fit->loss = fit->wrong = fit->cells = 0;
        }
    }
}

void fit_network(void) {
    static Examples examples;
    static Fit fit;
    static int16_t rounded[NETWORK_SIZE];
    Random random = random_new(SEED, 0);
    Pasts *pasts = pasts_new(kernel_fastest());
    for (int i = 0; i < BOARDS; i++)
        add_board(pasts, &random, &examples);
    pasts_free(pasts);
    train(&fit, &examples, &random);
    for (int i = 0; i < NETWORK_SIZE; i++)
        rounded[i] = (int16_t)lroundf(fit.weights.all[i] * NETWORK_PARTS);
    fit_print(rounded, NETWORK_SIZE);
}
