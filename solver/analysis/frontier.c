#include "solver/analysis/frontier.h"

#include "life/memory.h"
#include "life/random.h"
#include "life/rule.h"

#include <stdlib.h>

enum { SLOTS = 64, OUTSIDE = -1 };

/* Past this many, the tables take hundreds of megabytes. */
enum { MOST_STATES = 1300000 };

/* The cells in the order chosen: along the shorter side first. */
typedef struct {
    const PinMap *pins;
    int generation;
    const Board *child, *dont_care;
    Box room;
    bool by_columns;
    int *slots; /* by turn: the bit of a state that holds the cell while it is needed */
} Order;

/* A window, as far as it is known once a cell is chosen. */
typedef struct {
    int slots[9], known;
    bool possible[WINDOW_STATES]; /* by the values of its known cells: it can still yield its child
                                   */
} Check;

typedef struct {
    uint64_t state;
    Count ways; /* 0 in an empty place */
} Entry;

typedef struct {
    Entry *entries;
    size_t size; /* a power of two */
    size_t used;
} Table;

static int turn_of(const Order *order, Cell cell) {
    Box room = order->room;
    cell = space_wrap(order->pins->space, cell);
    if (!box_holds(room, cell))
        return OUTSIDE;
    return order->by_columns ? (cell.col - room.left) * room.height + cell.row - room.top
                             : box_index(room, cell);
}

static Cell cell_of(const Order *order, int turn) {
    Box room = order->room;
    return order->by_columns ? (Cell){room.top + turn % room.height, room.left + turn / room.height}
                             : box_cell(room, turn);
}

static bool is_checked(const Order *order, Cell centre) {
    centre = space_wrap(order->pins->space, centre);
    return box_holds(order->child->box, centre) &&
           !(order->dont_care && board_get(order->dont_care, centre));
}

/* The last turn at which a window that holds this cell gains a cell. */
static int last_needed(const Order *order, Cell cell) {
    int last = turn_of(order, cell);
    Box centres = box_around(cell, 1);
    BOX_EACH (centre, centres) {
        Box window = box_around(centre, 1);
        BOX_EACH (other, window)
            if (is_checked(order, centre))
                last = int_max(last, turn_of(order, other));
    }
    return last;
}

static void prepare_check(const Order *order, Cell centre, int turn, Check *check) {
    int places[WINDOW_CELLS]; /* in the window, of its known cells */
    unsigned unknown = 0;
    check->known = 0;
    for (int i = 0; i < WINDOW_CELLS; i++) {
        int other = turn_of(order, cell_offset(centre, i / 3 - 1, i % 3 - 1));
        if (other > turn) {
            unknown |= 1U << i;
        } else if (other != OUTSIDE) {
            places[check->known] = i;
            check->slots[check->known++] = order->slots[other];
        }
    }
    const Space *space = &order->pins->space;
    bool child = board_get(order->child, space_wrap(*space, centre));
    for (unsigned values = 0; values < 1U << check->known; values++) {
        unsigned window = 0;
        for (int i = 0; i < check->known; i++)
            window |= (values >> i & 1) << places[i];
        /* Through every subset of the unknown cells, until one gives the child. */
        unsigned rest = unknown;
        while (rest && rule_lives(&space->rule, window | rest) != child)
            rest = (rest - 1) & unknown;
        check->possible[values] = rule_lives(&space->rule, window | rest) == child;
    }
}

static bool passes(const Check *checks, int count, uint64_t state) {
    for (const Check *check = checks; check < checks + count; check++) {
        unsigned values = 0;
        for (int i = 0; i < check->known; i++)
            values |= (unsigned)(state >> check->slots[i] & 1) << i;
        if (!check->possible[values])
            return false;
    }
    return true;
}

/* With `most` states in it, it is at most two thirds full. */
static Table table_new(size_t most) {
    size_t size = 4;
    while (size < most + most / 2)
        size *= 2;
    return (Table){memory_new(size, sizeof(Entry)), size, 0};
}

/* False if the count overflows. */
static bool table_add(Table *table, uint64_t state, Count ways) {
    size_t at = random_scramble(state) & (table->size - 1);
    while (table->entries[at].ways && table->entries[at].state != state)
        at = (at + 1) & (table->size - 1);
    Entry *entry = &table->entries[at];
    table->used += !entry->ways;
    entry->state = state;
    return !__builtin_add_overflow(entry->ways, ways, &entry->ways);
}

/* Chooses one more cell in every state, and forgets all but the cells in `needed`. */
static bool advance(const Order *order, int turn, uint64_t needed, Table *table) {
    Cell cell = cell_of(order, turn);
    Check checks[9];
    int count = 0;
    Box centres = box_around(cell, 1);
    BOX_EACH (centre, centres)
        if (is_checked(order, centre))
            prepare_check(order, centre, turn, &checks[count++]);
    PinState pin = pin_map_state(order->pins, order->generation, cell);
    Table next = table_new(2 * table->used);
    bool fits = true;
    for (const Entry *entry = table->entries; entry < table->entries + table->size; entry++)
        for (uint64_t live = pin == PIN_ALIVE; entry->ways && live <= (pin != PIN_DEAD); live++) {
            uint64_t state = entry->state | live << order->slots[turn];
            if (passes(checks, count, state))
                fits &= table_add(&next, state & needed, entry->ways);
        }
    free(table->entries);
    *table = next;
    return fits && next.used <= MOST_STATES;
}

/* Gives each cell a slot, and fills needed[turn] with the slots in use after that turn. False if
 * there are too few. */
static bool assign_slots(Order *order, uint64_t *needed) {
    int until[SLOTS];
    uint64_t used = 0;
    for (int turn = 0; turn < box_area(order->room); turn++) {
        if (used == UINT64_MAX)
            return false;
        int slot = __builtin_ctzll(~used);
        order->slots[turn] = slot;
        until[slot] = last_needed(order, cell_of(order, turn));
        used |= UINT64_C(1) << slot;
        for (int i = 0; i < SLOTS; i++)
            if (used >> i & 1 && until[i] <= turn)
                used &= ~(UINT64_C(1) << i);
        needed[turn] = used;
    }
    return true;
}

bool frontier_count(const PinMap *pins, int generation, const Board *child, const Board *dont_care,
                    Deadline deadline, Count *count) {
    Box room = space_room(pins->space, generation);
    int turns = box_area(room);
    Order order = {pins,
                   generation,
                   child,
                   dont_care,
                   room,
                   room.height < room.width,
                   memory_new((size_t)turns, sizeof(int))};
    uint64_t *needed = memory_new((size_t)turns, sizeof *needed);
    Table table = table_new(1);
    bool counted = assign_slots(&order, needed) && table_add(&table, 0, 1);
    for (int turn = 0; counted && turn < turns; turn++) {
        meter_add(deadline.meter, COUNT_STATES, (int64_t)table.used);
        counted = !deadline_passed(deadline) && advance(&order, turn, needed[turn], &table);
    }
    *count = 0;
    for (size_t i = 0; counted && i < table.size; i++)
        *count += table.entries[i].ways; /* one state is left, or none */
    free(table.entries);
    free(needed);
    free(order.slots);
    return counted;
}
