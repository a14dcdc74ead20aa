#include "solver/belief/belief.h"

#include "life/memory.h"
#include "solver/belief/mirror.h"
#include "solver/tuning.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, ABSENT = -1, SWEEPS_PER_SNAPSHOT = 16 };

/* The log odds, base 2, of a cell that is not free. */
static const float CERTAIN = 30;

/* A window that holds a free cell. */
typedef struct {
    Window window;
    Cell cell;
    bool free;
    bool mirrored;     /* another window represents its orbit, so it is never updated */
    size_t relays_end; /* its relays follow those of the site before */
    float bias;        /* log odds from the task's biases */
    float log_odds;    /* of the centre, as last computed */
} Site;

/* A message that a site sends, which is also passed on in another orientation. */
typedef struct {
    const MessageTurn *turn;
    const float *from;
    Inbox *to;
} Relay;

struct Belief {
    Kernel kernel;
    Site *sites;
    size_t count, site_capacity;
    void *inbox_memory;
    size_t inbox_capacity;
    void *weight_memory; /* for the sites that have local priors */
    size_t weight_capacity;
    int64_t updates;
    Space space;
    MessageTurn turns[SIDE_COUNT][8];
    Relay *relays;
    size_t relay_count, relay_capacity;
    Box grid;    /* the centres of all windows that can hold a cell of the parent */
    int *places; /* by place in the grid: a site's index, or ABSENT */
    size_t place_capacity;
    float unheard[MESSAGE_STATES]; /* takes the messages to absent neighbours */
};

static const Cell STEPS[SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

Belief *belief_new(Kernel kernel) {
    Belief *belief = memory_new(1, sizeof *belief);
    belief->kernel = kernel;
    for (int i = 0; i < SIDE_COUNT * 8; i++)
        mirror_turn((Side)(i / 8), i % 8, &belief->turns[i / 8][i % 8]);
    return belief;
}

void belief_free(Belief *belief) {
    free(belief->sites);
    free(belief->inbox_memory);
    free(belief->weight_memory);
    free(belief->places);
    free(belief->relays);
    free(belief);
}

/* Both within 0.01, and unlike the C library's, the same on every machine. */
static float rough_log2(float value) {
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    float fraction = (float)(bits & 0x7fffff) * 0x1p-23F;
    return (float)((bits >> 23) - 127) + fraction + 0.346F * fraction * (1 - fraction);
}

static float rough_exp2(float power) {
    float shifted = power + 127;
    float fraction = shifted - (float)(int)shifted;
    int32_t bits = (int32_t)((shifted - 0.34F * fraction * (1 - fraction)) * 0x1p23F);
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The first messages know only which cells are held still. */
static void fill_inbox(Inbox *inbox, int free_cells, int values) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int held = kernel_message_cells(side, MESSAGE_STATES - 1) & ~free_cells;
        float even = MESSAGE_SUM / (float)(MESSAGE_STATES >> __builtin_popcount((unsigned)held));
        for (int i = 0; i < MESSAGE_STATES; i++) {
            bool agrees = !held || !((kernel_message_cells(side, i) ^ values) & held);
            inbox->from[side][i] = agrees ? even : MESSAGE_SUM * MESSAGE_FLOOR / MESSAGE_STATES;
        }
    }
}

static ChildKind child_kind(const BeliefTask *task, Cell cell) {
    if (!box_holds(task->child->box, cell) || (task->dont_care && board_get(task->dont_care, cell)))
        return CHILD_ANY;
    return board_get(task->child, cell) ? CHILD_LIVE : CHILD_DEAD;
}

/* Room for `count` items, which are at least a cache line each, starting on one. */
static void *reserve_aligned(void **memory, size_t *capacity, size_t count, size_t size) {
    *memory = memory_reserve(*memory, capacity, count + 1, size);
    return (char *)*memory + -(uintptr_t)*memory % CACHE_LINE;
}

static Site new_site(const BeliefTask *task, const Board *parent, Cell cell) {
    Site site = {.cell = cell, .free = board_get(task->free, cell)};
    site.mirrored = !cell_equal(symmetry_representative(&task->space, cell), cell);
    site.window.weights = task->prior->weights[child_kind(task, cell)];
    if (!site.free)
        site.bias = board_get(parent, cell) ? CERTAIN : -CERTAIN;
    for (int i = 0; site.free && i < BELIEF_BIASES; i++)
        if (task->biases[i].cells && board_get(task->biases[i].cells, cell))
            site.bias += task->biases[i].by;
    return site;
}

static void place_sites(Belief *belief, const BeliefTask *task, const Board *parent) {
    belief->space = task->space;
    belief->relay_count = 0;
    belief->grid = box_grow(parent->box, !space_wraps(task->space));
    size_t area = (size_t)box_area(belief->grid);
    belief->places = memory_reserve(belief->places, &belief->place_capacity, area, sizeof(int));
    belief->sites = memory_reserve(belief->sites, &belief->site_capacity, area, sizeof(Site));
    belief->count = 0;
    BOX_EACH (cell, belief->grid) {
        bool needed = (int)space_window(task->space, task->free, cell) != 0;
        belief->places[box_index(belief->grid, cell)] = needed ? (int)belief->count : ABSENT;
        if (needed)
            belief->sites[belief->count++] = new_site(task, parent, cell);
    }
}

/* For the message that the window round `cell` gets from `side`. */
static void add_relays(Belief *belief, Cell cell, Side side, Inbox *inboxes) {
    const Space *space = &belief->space;
    Cell first = symmetry_representative(space, cell);
    for (unsigned others = symmetry_orientations(space->symmetry) & ~1U; others;
         others &= others - 1) {
        int orientation = __builtin_ctz(others);
        const MessageTurn *turn = &belief->turns[side][orientation];
        if (!cell_equal(symmetry_image(space, cell, orientation), first) ||
            (cell_equal(cell, first) && turn->side == side))
            continue;
        belief->relays = memory_reserve(belief->relays, &belief->relay_capacity,
                                        belief->relay_count + 1, sizeof(Relay));
        belief->relays[belief->relay_count++] =
            (Relay){turn, inboxes[belief->places[box_index(belief->grid, cell)]].from[side],
                    &inboxes[belief->places[box_index(belief->grid, first)]]};
    }
}

static void connect_sites(Belief *belief, const BeliefTask *task, const Board *parent) {
    Inbox *inboxes = reserve_aligned(&belief->inbox_memory, &belief->inbox_capacity, belief->count,
                                     sizeof(Inbox));
    for (size_t i = 0; i < belief->count; i++) {
        Site *site = &belief->sites[i];
        fill_inbox(&inboxes[i], (int)space_window(task->space, task->free, site->cell),
                   (int)space_window(task->space, parent, site->cell));
        site->window.inbox = &inboxes[i];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell next =
                space_wrap(task->space, cell_offset(site->cell, STEPS[side].row, STEPS[side].col));
            int place = box_holds(belief->grid, next)
                            ? belief->places[box_index(belief->grid, next)]
                            : ABSENT;
            site->window.outbox[side] =
                place == ABSENT ? belief->unheard : inboxes[place].from[side ^ 1];
            if (place != ABSENT && !site->mirrored)
                add_relays(belief, next, side ^ 1, inboxes);
        }
        site->relays_end = belief->relay_count;
    }
}

static bool in_reach(const Board *reach, const Site *site) {
    return board_get(reach, box_clamp(reach->box, site->cell));
}

/* For the sites that have a local prior, or that lie across a line of symmetry. */
static void use_own_weights(Belief *belief, const BeliefTask *task) {
    LOCAL_BOARD(reach);
    board_init(&reach, task->free->box);
    if (task->local)
        local_priors_reach(&task->past, &reach);
    if (board_is_empty(&reach) && task->space.symmetry == SYMMETRY_C1)
        return;
    size_t most = 0;
    for (const Site *site = belief->sites; site < belief->sites + belief->count; site++)
        most += !site->mirrored &&
                (in_reach(&reach, site) || mirror_folds_window(&task->space, site->cell));
    float *weights = reserve_aligned(&belief->weight_memory, &belief->weight_capacity, most,
                                     WINDOW_STATES * sizeof(float));
    for (Site *site = belief->sites; site < belief->sites + belief->count; site++) {
        if (site->mirrored)
            continue;
        bool local = in_reach(&reach, site) && !deadline_passed(task->deadline) &&
                     local_priors_get(task->local, &task->past, site->cell,
                                      child_kind(task, site->cell), weights);
        bool folded = mirror_folds_window(&task->space, site->cell);
        if (folded && !local)
            memcpy(weights, site->window.weights, WINDOW_STATES * sizeof(float));
        if (folded)
            mirror_fold_weights(&task->space, site->cell, weights);
        if (local || folded) {
            site->window.weights = weights;
            weights += WINDOW_STATES;
        }
    }
}

static float clamp(float value, float limit) {
    return value > limit ? limit : value < -limit ? -limit : value;
}

/* Reinforcement: a share of a free cell's log odds is added to its bias, so that it slowly settles.
 */
static void update_site(const Belief *belief, Site *site, float reinforcement, Random *random) {
    float lean = site->bias;
    if (site->free)
        lean += reinforcement * clamp(site->log_odds, TUNING.belief_clamp) +
                TUNING.belief_noise * (2 * random_unit(random) - 1);
    float lesser = rough_exp2(-fabsf(lean));
    float odds = belief->kernel.update(&site->window, lean > 0 ? lesser : 1, lean > 0 ? 1 : lesser);
    site->log_odds = rough_log2(odds);
}

/* What a sweep leaves for the next. */
typedef struct {
    Board guess;
    Board undecided;  /* windows that hold a doubtful cell */
    Board unfinished; /* windows that have a miss within reach */
} Progress;

static void progress_free(Progress *progress) {
    board_free(&progress->guess);
    board_free(&progress->undecided);
    board_free(&progress->unfinished);
}

/* Returns how many of the child's cells the new guess misses. */
static int sweep(Belief *belief, const BeliefTask *task, int number, Random *random,
                 Progress *progress) {
    float reinforcement =
        task->uncommitted ? 0 : TUNING.belief_reinforcement * (float)number / (float)task->sweeps;
    const Board *due =
        number % TUNING.belief_refresh == 0 ? &progress->unfinished : &progress->undecided;
    LOCAL_BOARD(doubtful);
    board_init(&doubtful, progress->guess.box);
    for (size_t i = 0; i < belief->count; i++) {
        Site *site = &belief->sites[i];
        if (!site->mirrored && board_get(due, box_clamp(doubtful.box, site->cell))) {
            float before = site->log_odds;
            belief->updates++;
            update_site(belief, site, reinforcement, random);
            for (size_t k = i > 0 ? site[-1].relays_end : 0; k < site->relays_end; k++)
                mirror_pass_on(belief->relays[k].turn, belief->relays[k].from,
                               belief->relays[k].to);
            if (!site->free)
                continue;
            if (task->space.symmetry == SYMMETRY_C1)
                board_set(&progress->guess, site->cell, site->log_odds > 0);
            else
                symmetry_set(&task->space, &progress->guess, site->cell, site->log_odds > 0);
            if (fabsf(before) < TUNING.belief_sure || fabsf(site->log_odds) < TUNING.belief_sure)
                board_set(&doubtful, site->cell, true);
        }
    }
    LOCAL_BOARD(misses);
    space_step(task->space, &progress->guess, &misses);
    board_xor(&misses, task->child);
    if (task->dont_care)
        board_subtract(&misses, task->dont_care);
    symmetry_close(&task->space, &doubtful);
    step_spread(&doubtful, space_border(task->space));
    /* A small board stops as soon as it is exact, and so does each part of a large one. */
    if (!task->uncommitted && number % TUNING.belief_refresh == TUNING.belief_refresh - 1 &&
        int_max(misses.box.height, misses.box.width) > TUNING.belief_small_side)
        space_near(task->space, task->generation, &misses, TUNING.belief_reach,
                   &progress->unfinished);
    board_copy(&progress->undecided, &doubtful);
    board_and(&progress->undecided, &progress->unfinished);
    return board_population(&misses);
}

int64_t belief_choose(Belief *belief, const BeliefTask *task, Random *random, Board *parent) {
    place_sites(belief, task, parent);
    connect_sites(belief, task, parent);
    use_own_weights(belief, task);
    belief->updates = 0;
    for (size_t i = 0; i < belief->count; i++)
        belief->sites[i].bias += task->jitter * (2 * random_unit(random) - 1);
    LOCAL(Progress, progress, progress_free);
    board_copy(&progress.guess, parent);
    board_init_full(&progress.undecided, parent->box);
    board_init_full(&progress.unfinished, parent->box);
    int fewest = box_area(parent->box) + 1;
    BeliefSnapshot snapshot = {belief, &progress.guess, task->generation,
                               2 * board_population(task->free) >
                                   box_area(space_room(task->space, task->generation))};
    for (int i = 0; i < task->sweeps && !deadline_passed(task->deadline); i++) {
        int missed = sweep(belief, task, i, random, &progress);
        if (missed < fewest) {
            fewest = missed;
            board_copy(parent, &progress.guess);
        }
        bool last = i + 1 == task->sweeps || (fewest == 0 && !task->uncommitted);
        if (task->watch.see && (last || (i % SWEEPS_PER_SNAPSHOT == 0 && !task->uncommitted)))
            task->watch.see(task->watch.context, &snapshot);
        if (last)
            break;
    }
    return belief->updates;
}

void likelihood_free(Likelihood *likelihood) {
    free(likelihood->percent);
    *likelihood = (Likelihood){0};
}

void likelihood_copy(Likelihood *to, const Likelihood *from) {
    likelihood_free(to);
    *to = (Likelihood){from->box, memory_clone(from->percent, (size_t)box_area(from->box))};
}

void belief_read(const BeliefSnapshot *snapshot, Likelihood *likelihood) {
    Box box = snapshot->guess->box;
    free(likelihood->percent);
    likelihood->box = box;
    likelihood->percent = memory_new((size_t)box_area(box), 1);
    BOX_EACH (cell, box)
        likelihood->percent[box_index(box, cell)] = board_get(snapshot->guess, cell) ? 100 : 0;
    for (size_t i = 0; i < snapshot->belief->count; i++) {
        const Site *site = &snapshot->belief->sites[i];
        Orbit orbit = symmetry_orbit(&snapshot->belief->space, site->cell);
        for (int k = 0; site->free && !site->mirrored && k < orbit.count; k++)
            likelihood->percent[box_index(box, orbit.cells[k])] =
                (uint8_t)lroundf(100 / (1 + exp2f(-site->log_odds)));
    }
}
