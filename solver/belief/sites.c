#include "solver/belief/sites.h"

#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64, ABSENT = -1 };

/* The log odds of a cell that is not free. */
enum { CERTAIN = 30 * LOG_ONE };

static const Cell STEPS[SIDE_COUNT] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void sites_init(Sites *sites) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int orientation = 0; orientation < 8; orientation++)
            mirror_turn(side, orientation, &sites->turns[side][orientation]);
        for (int i = 0; i < MESSAGE_STATES; i++)
            sites->message_cells[side][i] = (uint16_t)kernel_message_cells(side, i);
    }
}

void sites_free(Sites *sites) {
    free(sites->items);
    free(sites->inbox_memory);
    free(sites->weight_memory);
    free(sites->places);
    free(sites->relays);
}

/* The first messages know only which cells are held still. */
static void fill_inbox(const Sites *sites, Inbox *restrict inbox, unsigned free_cells,
                       unsigned values) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const uint16_t *cells = sites->message_cells[side];
        uint16_t held = (uint16_t)(cells[MESSAGE_STATES - 1] & ~free_cells);
        for (int i = 0; i < MESSAGE_STATES; i++)
            inbox->from[side][i] = (cells[i] ^ values) & held ? 0 : MESSAGE_TOP;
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
    Cell nearest = box_clamp(parent->box, cell);
    int col = nearest.col - parent->box.left;
    Site site = {.cell = cell,
                 .word = (nearest.row - parent->box.top) * parent->stride + col / 64,
                 .bit = (uint8_t)(col % 64),
                 .free = board_get(task->free, cell)};
    site.mirrored = task->space.symmetry != SYMMETRY_C1 &&
                    !cell_equal(symmetry_representative(&task->space, cell), cell);
    site.window.weights = task->prior->weights[child_kind(task, cell)];
    if (!site.free)
        site.bias = board_get(parent, cell) ? CERTAIN : -CERTAIN;
    for (int i = 0; site.free && i < BELIEF_BIASES; i++)
        if (task->biases[i].cells && board_get(task->biases[i].cells, cell))
            site.bias += in_log_units(task->biases[i].by);
    return site;
}

static void place_sites(Sites *sites, const BeliefTask *task, const Board *parent) {
    sites->space = task->space;
    sites->count = sites->relay_count = 0;
    sites->grid = box_grow(parent->box, !space_wraps(task->space));
    LOCAL_BOARD(needed);
    board_reframe(&needed, sites->grid, task->free);
    step_spread(&needed, space_border(task->space));
    size_t area = (size_t)box_area(sites->grid);
    sites->places = memory_reserve(sites->places, &sites->place_capacity, area, sizeof(int));
    memset(sites->places, ABSENT, area * sizeof(int));
    sites->items = memory_reserve(sites->items, &sites->capacity, (size_t)board_population(&needed),
                                  sizeof(Site));
    BOARD_EACH (cell, &needed) {
        sites->places[box_index(sites->grid, cell)] = (int)sites->count;
        sites->items[sites->count++] = new_site(task, parent, cell);
    }
}

/* Adds the relays for the message that the window round `cell` gets from `side`. */
static void add_relays(Sites *sites, Cell cell, Side side, Inbox *inboxes) {
    const Space *space = &sites->space;
    Cell first = symmetry_representative(space, cell);
    for (unsigned others = symmetry_orientations(space->symmetry) & ~1U; others;
         others &= others - 1) {
        int orientation = __builtin_ctz(others);
        const MessageTurn *turn = &sites->turns[side][orientation];
        if (!cell_equal(symmetry_image(space, cell, orientation), first) ||
            (cell_equal(cell, first) && turn->side == side))
            continue;
        sites->relays = memory_reserve(sites->relays, &sites->relay_capacity,
                                       sites->relay_count + 1, sizeof(Relay));
        sites->relays[sites->relay_count++] =
            (Relay){side % 2 ? DIRECTION_BACK : DIRECTION_FORWARD, turn,
                    inboxes[sites->places[box_index(sites->grid, cell)]].from[side],
                    &inboxes[sites->places[box_index(sites->grid, first)]]};
    }
}

static void connect_sites(Sites *sites, const BeliefTask *task, const Board *parent) {
    Inbox *inboxes = sites->inboxes =
        reserve_aligned(&sites->inbox_memory, &sites->inbox_capacity, sites->count, sizeof(Inbox));
    LOCAL_BOARD(near_held);
    board_reframe(&near_held, sites->grid, task->free);
    board_invert(&near_held);
    step_spread(&near_held, space_border(task->space));
    for (size_t i = 0; i < sites->count; i++) {
        Site *site = &sites->items[i];

        bool all_free = !board_get(&near_held, site->cell);
        fill_inbox(sites, &inboxes[i],
                   all_free ? WINDOW_STATES - 1 : space_window(task->space, task->free, site->cell),
                   all_free ? 0 : space_window(task->space, parent, site->cell));
        site->window.inbox = &inboxes[i];
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Cell next =
                space_wrap(task->space, cell_offset(site->cell, STEPS[side].row, STEPS[side].col));
            int place =
                box_holds(sites->grid, next) ? sites->places[box_index(sites->grid, next)] : ABSENT;
            site->window.outbox[side] =
                place == ABSENT ? sites->unheard : inboxes[place].from[side ^ 1];
            if (place != ABSENT && task->space.symmetry != SYMMETRY_C1 && !site->mirrored)
                add_relays(sites, next, side ^ 1, inboxes);
        }
        site->relays_end = (int)sites->relay_count;
    }
}

static bool in_reach(const Board *reach, const Site *site) {
    return board_get(reach, box_clamp(reach->box, site->cell));
}

static bool is_soft(const BeliefTask *task, const Site *site) {
    return task->soft && board_get(task->soft, site->cell);
}

/* Lowers the weights, which are for any child, of the states that get a soft child wrong. */
static void soften(const BeliefTask *task, Cell cell, LogWeight *restrict weights) {
    const LogWeight *any = task->prior->weights[CHILD_ANY];
    const LogWeight *right = task->prior->weights[board_get(task->child, cell)];
    int penalty = in_log_units(task->soft_penalty);
    for (int i = 0; i < WINDOW_STATES; i++)
        weights[i] = (LogWeight)int_max(weights[i] - (right[i] < any[i] ? penalty : 0), 0);
}

/* For the sites that have a local prior or a soft child, or that lie across a line of symmetry. */
static void use_own_weights(Sites *sites, const BeliefTask *task) {
    LOCAL_BOARD(reach);
    board_init(&reach, task->free->box);
    if (task->local)
        local_priors_reach(&task->past, &reach);
    if (board_is_empty(&reach) && task->space.symmetry == SYMMETRY_C1 && !task->soft)
        return;
    size_t most = 0;
    for (const Site *site = sites->items; site < sites->items + sites->count; site++)
        most += !site->mirrored && (in_reach(&reach, site) || is_soft(task, site) ||
                                    mirror_folds_window(&task->space, site->cell));
    LogWeight *weights = reserve_aligned(&sites->weight_memory, &sites->weight_capacity, most,
                                         WINDOW_STATES * sizeof *weights);
    for (Site *site = sites->items; site < sites->items + sites->count; site++) {
        if (site->mirrored)
            continue;
        bool local = in_reach(&reach, site) && !deadline_passed(task->deadline) &&
                     local_priors_get(task->local, &task->past, site->cell,
                                      child_kind(task, site->cell), weights);
        meter_add(task->deadline.meter, COUNT_LOCAL_PRIORS, local);
        bool folded = mirror_folds_window(&task->space, site->cell);
        if (!local && !folded && !is_soft(task, site))
            continue;
        if (!local)
            memcpy(weights, site->window.weights, WINDOW_STATES * sizeof *weights);
        if (is_soft(task, site))
            soften(task, site->cell, weights);
        if (folded)
            mirror_fold_weights(&task->space, site->cell, task->policy->rule_penalty, weights);
        site->window.weights = weights;
        weights += WINDOW_STATES;
    }
}

void sites_build(Sites *sites, const BeliefTask *task, const Board *parent) {
    place_sites(sites, task, parent);
    connect_sites(sites, task, parent);
    use_own_weights(sites, task);
}
