#include "solver/likeliest/calibration.h"

#include "life/memory.h"

#include <stdlib.h>

enum { SOUPS = 64, SIDE = 16, CELLS = SOUPS * SIDE * SIDE, MOST_DRAWS = 20, NEWTON_STEPS = 10 };
enum { TERMS = CALIBRATION_TERMS };

typedef struct {
    float terms[TERMS];
    bool alive;
} Example;

static float mean_round(Space space, const Chances *chances, Cell centre, int radius) {
    Box box = box_around(centre, radius);
    float sum = 0;
    BOX_EACH (cell, box)
        sum += chances_get(chances, space_wrap(space, cell));
    return sum / (float)box_area(box);
}

static void describe(Space space, const Averages *averages, int generation, Cell cell,
                     float terms[TERMS]) {
    const Chances *drawn = &averages->mean[int_min(generation, DRAWN_DEPTH)];
    float mean = chances_get(drawn, cell);
    float target_near = mean_round(space, &averages->mean[0], cell, 3);
    const float all[TERMS] = {
        1,
        log_odds_of_chance(mean),
        mean,
        log_odds_of_chance(mean_round(space, drawn, cell, 2)),
        target_near,
        log_odds_of_chance(target_near),
        chances_get(&averages->mean[0], cell),
        chances_get(&averages->mean[1], cell),
    };
    memcpy(terms, all, sizeof all);
}

static float weigh(const float weights[TERMS], const float terms[TERMS]) {
    float sum = 0;
    for (int i = 0; i < TERMS; i++)
        sum += weights[i] * terms[i];
    return sum;
}

/* Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
static void eliminate(double rows[TERMS][TERMS + 1]) {
    for (int pivot = 0; pivot < TERMS; pivot++)
        for (int row = 0; row < TERMS; row++) {
            double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (int col = 0; col <= TERMS; col++)
                rows[row][col] -= factor * rows[pivot][col];
        }
}

/* Newton's method, with a ridge that keeps the weights finite. */
static void regress(const Example *examples, float weights[TERMS]) {
    memset(weights, 0, TERMS * sizeof *weights);
    for (int step = 0; step < NEWTON_STEPS; step++) {
        double rows[TERMS][TERMS + 1] = {0};
        for (int i = 0; i < TERMS; i++) {
            rows[i][i] = 1;
            rows[i][TERMS] = -weights[i];
        }
        for (const Example *example = examples; example < examples + CELLS; example++) {
            float chance = chance_of_log_odds(weigh(weights, example->terms));
            for (int i = 0; i < TERMS; i++) {
                for (int j = 0; j < TERMS; j++)
                    rows[i][j] += chance * (1 - chance) * example->terms[i] * example->terms[j];
                rows[i][TERMS] += ((float)example->alive - chance) * example->terms[i];
            }
        }
        eliminate(rows);
        for (int i = 0; i < TERMS; i++)
            weights[i] += (float)(rows[i][TERMS] / rows[i][i]);
    }
}

/* Fills in CELLS examples for each generation, from the newest. */
static bool gather(Pasts *pasts, Space space, int delta, Deadline deadline, Example *examples) {
    Random random = random_new(0, (uint64_t)delta);
    LOCAL_PUZZLE(puzzle);
    puzzle.space = space;
    LOCAL_PIN_MAP(pins);
    pin_map_init(&pins, &(Pins){0}, space, delta);
    LOCAL_BOARD(start);
    LOCAL_CHAIN(past);
    LOCAL_EVIDENCE(evidence);
    LOCAL_AVERAGES(averages);
    for (int soup = 0; soup < SOUPS; soup++) {
        for (int draws = 1; !puzzle_draw(&puzzle, delta, &random, &start) && draws < MOST_DRAWS;)
            draws++;
        chain_from_start(&past, space, delta, &start);
        evidence_init(&evidence, &puzzle, &pins);
        if (!pasts_average(pasts, &evidence, delta, deadline, &averages))
            return false;
        for (int g = 1; g <= delta; g++)
            BOX_EACH (cell, start.box) {
                Example *example =
                    &examples[(g - 1) * CELLS + soup * SIDE * SIDE + box_index(start.box, cell)];
                describe(space, &averages, g, cell, example->terms);
                example->alive = chain_get(&past, g, cell);
            }
    }
    return true;
}

bool calibration_learn(Calibration *calibration, Pasts *pasts, Space space, int delta,
                       Deadline deadline) {
    Edges edges = space.edges == EDGES_DEAD ? EDGES_DEAD : EDGES_TORUS;
    Space soups = space_resized(space, edges, (Box){0, 0, SIDE, SIDE});
    if (!space_equal(soups, calibration->soups))
        *calibration = (Calibration){.soups = soups};
    if (calibration->learnt[delta])
        return true;
    /* Whichever puzzle comes first must not be charged for this work. */
    deadline.meter = NULL;
    Example *examples = memory_new((size_t)delta * CELLS, sizeof *examples);
    calibration->learnt[delta] = gather(pasts, soups, delta, deadline, examples);
    for (int g = 1; calibration->learnt[delta] && g <= delta; g++)
        regress(&examples[(size_t)(g - 1) * CELLS], calibration->weights[delta][g]);
    free(examples);
    return calibration->learnt[delta];
}

float calibration_log_odds(const Calibration *calibration, const Evidence *evidence,
                           const Averages *averages, int generation, Cell cell) {
    float terms[TERMS];
    describe(evidence->space, averages, generation, cell, terms);
    return weigh(calibration->weights[evidence->delta][generation], terms);
}
