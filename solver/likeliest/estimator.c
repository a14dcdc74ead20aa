#include "solver/likeliest/estimator.h"

#include "life/memory.h"
#include "life/symmetry.h"
#include "solver/likeliest/calibration.h"
#include "solver/likeliest/network.h"
#include "solver/state/implied_pins.h"
#include "solver/thread.h"

#include <stdlib.h>

/* A board of more than WHOLE_CELLS is estimated in tiles, each with a rim of its neighbours' cells.
 */
enum { WHOLE_CELLS = 10000, TILE_SIDE = 80, TILE_RIM = 10 };

/* No free cell is called certain. */
static const float LEAST_CHANCE = 0.001F;

struct Estimator {
    Kernel kernel;
    Pasts *pasts;
    Network network;
    Calibration calibration;
};

Estimator *estimator_new(Kernel kernel) {
    Estimator *estimator = memory_new(1, sizeof *estimator);
    estimator->kernel = kernel;
    estimator->pasts = pasts_new(kernel);
    network_load(&estimator->network);
    return estimator;
}

void estimator_free(Estimator *estimator) {
    if (estimator)
        pasts_free(estimator->pasts);
    free(estimator);
}

/* One estimate under way. Until it is finished, `chances` holds log odds. */
typedef struct {
    const Estimator *estimator;
    const Evidence *whole;
    int newest, oldest;
    Chances *chances;
    Deadline deadline;
    atomic_int next_tile;
    atomic_bool late;
} Work;

/* Judges the cells of `wanted`. The part's row 0, column 0 lies at `origin` on the whole board. */
static void judge(Work *work, Pasts *pasts, const Evidence *part, Cell origin, Box wanted) {
    const Estimator *estimator = work->estimator;
    bool life = rule_is_life(&part->space.rule);
    LOCAL_AVERAGES(averages);
    Planes stages[LAYERS + 1] = {0};
    bool in_time = pasts_average(pasts, part, work->oldest, work->deadline, &averages);
    for (int g = work->newest; in_time && g <= work->oldest; g++) {
        if (life) {
            network_inputs(part, &averages, g, &stages[0]);
            network_run(&estimator->network, stages);
        }
        Chances *log_odds = &work->chances[g - work->newest];
        Box box = box_overlap(wanted, log_odds->box);
        BOX_EACH (cell, box) {
            Cell there = cell_offset(cell, -origin.row, -origin.col);
            *chances_at(log_odds, cell) =
                life ? network_log_odds(&estimator->network, stages, there)
                     : calibration_log_odds(&estimator->calibration, part, &averages, g, there);
        }
        in_time = g == work->oldest || !deadline_passed(work->deadline);
    }
    if (!in_time)
        atomic_store(&work->late, true);
    for (int i = 0; i <= LAYERS; i++)
        planes_free(&stages[i]);
}

static int tiles_across(int cells) {
    return (cells + TILE_SIDE - 1) / TILE_SIDE;
}

static int tile_count(const Work *work) {
    Box room = space_room(work->whole->space, work->oldest);
    return tiles_across(room.height) * tiles_across(room.width);
}

/* The cells that a tile judges. Tiles are of nearly equal size. */
static Box tile_box(const Work *work, int number) {
    Box room = space_room(work->whole->space, work->oldest);
    int rows = tiles_across(room.height);
    int cols = tiles_across(room.width);
    Cell place = {number / cols, number % cols};
    Cell first = {room.height * place.row / rows, room.width * place.col / cols};
    return (Box){room.top + first.row, room.left + first.col,
                 room.height * (place.row + 1) / rows - first.row,
                 room.width * (place.col + 1) / cols - first.col};
}

/* A tile shows two cells past a dead edge, so that the edge can be seen. */
static Box area_for(Space space, Box tile) {
    Box area = box_grow(tile, TILE_RIM);
    if (space_wraps(space))
        return area;
    return box_overlap(area, box_grow(space_room(space, 0), space.edges == EDGES_OPEN ? 0 : 2));
}

static void take_tiles(Work *work, Pasts *pasts) {
    LOCAL_EVIDENCE(part);
    for (int number; !atomic_load(&work->late) &&
                     (number = atomic_fetch_add(&work->next_tile, 1)) < tile_count(work);) {
        Box tile = tile_box(work, number);
        Box area = area_for(work->whole->space, tile);
        evidence_cut(&part, work->whole, area);
        judge(work, pasts, &part, (Cell){area.top, area.left}, tile);
    }
}

static void *help(void *context) {
    Work *work = context;
    Pasts *pasts = pasts_new(work->estimator->kernel);
    take_tiles(work, pasts);
    pasts_free(pasts);
    return NULL;
}

static void judge_in_tiles(Work *work, int threads) {
    int wanted = work->deadline.limited ? 0 : int_clamp(threads, 1, tile_count(work)) - 1;
    pthread_t *helpers = memory_new((size_t)wanted + 1, sizeof *helpers);
    int started = 0;
    while (started < wanted && thread_start(&helpers[started], help, work))
        started++;
    take_tiles(work, work->estimator->pasts);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    free(helpers);
}

static void share_within_orbits(const Space *space, Chances *log_odds) {
    BOX_EACH (cell, log_odds->box) {
        if (!cell_equal(symmetry_representative(space, cell), cell))
            continue;
        Orbit orbit = symmetry_orbit(space, cell);
        float sum = 0;
        for (int i = 0; i < orbit.count; i++)
            sum += chances_get(log_odds, orbit.cells[i]);
        for (int i = 0; i < orbit.count; i++)
            *chances_at(log_odds, orbit.cells[i]) = sum / (float)orbit.count;
    }
}

static float chance_under(const PinMap *pins, int generation, const Chances *log_odds, Cell cell,
                          float shift) {
    PinState state = pins->any ? pin_map_state(pins, generation, cell) : PIN_FREE;
    return state == PIN_FREE ? chance_of_log_odds(chances_get(log_odds, cell) + shift)
                             : (float)(state == PIN_ALIVE);
}

/* Whether both the expected population and that of the likeliest board are within the limit. */
static bool within_limit(const Evidence *evidence, const Chances *log_odds, float shift) {
    double expected = 0;
    int likely = 0;
    BOX_EACH (cell, log_odds->box) {
        float chance = chance_under(&evidence->pins, evidence->delta, log_odds, cell, shift);
        expected += chance;
        likely += chance > 0.5F;
    }
    return expected <= evidence->space.max_population && likely <= evidence->space.max_population;
}

/* Under a limit on population, the log odds of all the start's cells are lowered by the same
 * amount. Returns the smallest such shift that meets the limit. */
static float shift_for_limit(const Evidence *evidence, const Chances *log_odds) {
    if (!evidence->space.max_population || within_limit(evidence, log_odds, 0))
        return 0;
    float enough = -40;
    float too_little = 0;
    for (int i = 0; i < 16; i++) {
        float middle = (enough + too_little) / 2;
        *(within_limit(evidence, log_odds, middle) ? &enough : &too_little) = middle;
    }
    return enough;
}

/* Turns log odds into probabilities that obey the pins and the terms. */
static void finish(const Evidence *evidence, int generation, Chances *chances) {
    if (evidence->space.symmetry != SYMMETRY_C1)
        share_within_orbits(&evidence->space, chances);
    float shift = generation == evidence->delta ? shift_for_limit(evidence, chances) : 0;
    BOX_EACH (cell, chances->box) {
        float chance = chance_under(&evidence->pins, generation, chances, cell, shift);
        float least =
            pin_map_state(&evidence->pins, generation, cell) == PIN_FREE ? LEAST_CHANCE : 0;
        *chances_at(chances, cell) = fminf(fmaxf(chance, least), 1 - least);
    }
}

bool estimator_generations(Estimator *estimator, const EstimateRequest *request, int newest,
                           int oldest, Chances *chances) {
    const Puzzle *puzzle = request->puzzle;
    Space space = puzzle->space;
    if (!rule_is_life(&space.rule) && !calibration_learn(&estimator->calibration, estimator->pasts,
                                                         space, puzzle->delta, request->deadline))
        return false;
    LOCAL_EVIDENCE(evidence);
    evidence_init(&evidence, puzzle, request->pins);
    evidence.seed = request->seed;
    implied_pins_add(&evidence.pins, 1);
    for (int g = newest; g <= oldest; g++)
        chances_init(&chances[g - newest], space_room(space, g));
    Work work = {estimator, &evidence, newest, oldest, chances, .deadline = request->deadline};
    Box room = space_room(space, oldest);
    if (box_area(space_room(space, 1)) <= WHOLE_CELLS)
        judge(&work, estimator->pasts, &evidence, (Cell){0, 0}, room);
    else
        judge_in_tiles(&work, request->threads);
    if (atomic_load(&work.late))
        return false;
    for (int g = newest; g <= oldest; g++)
        finish(&evidence, g, &chances[g - newest]);
    return true;
}

bool estimator_start(Estimator *estimator, const EstimateRequest *request, Chances *start) {
    int delta = request->puzzle->delta;
    return estimator_generations(estimator, request, delta, delta, start);
}
