#include "solver/narrow/small_board.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <stdlib.h>

/* One line of a child, with one more cell at each end for the plane's ring. */
typedef struct {
    unsigned alive, matters;
} ChildLine;

typedef struct {
    ChildLine child;
    LineSet *thirds; /* by the outer line and then the middle one */
} Table;

struct LineTables {
    Space space;
    Box room; /* upright */
    /* The third lines that make one cell of the child alive. It is indexed by that cell's place,
     * and by the three cells round that place in the outer line and in the middle line. */
    LineSet makes_alive[SMALL_MOST_WIDTH + 2][8][8];
    uint8_t representative[SMALL_MOST_CELLS];
    Table *items;
    size_t count, capacity;
};

static Box upright_room(Space space) {
    return narrow_upright(space, space_room(space, 1));
}

bool small_space_fits(Space space) {
    Box room = upright_room(space);
    return space.edges != EDGES_OPEN && room.width <= SMALL_MOST_WIDTH &&
           box_area(room) <= SMALL_MOST_CELLS;
}

int small_bit_of(Space space, Cell cell) {
    return box_index(upright_room(space), narrow_cell(space, cell.row, cell.col));
}

SmallBoard small_board_pack(Space space, const Board *board) {
    SmallBoard packed = 0;
    BOARD_EACH (cell, board)
        if (box_holds(space_room(space, 1), cell))
            packed |= UINT64_C(1) << small_bit_of(space, cell);
    return packed;
}

void small_board_unpack(Space space, SmallBoard packed, Board *board) {
    Box room = upright_room(space);
    board_init(board, space_box(space, 1));
    for (; packed; packed &= packed - 1) {
        Cell place = box_cell(room, __builtin_ctzll(packed));
        board_set(board, narrow_cell(space, place.row, place.col), true);
    }
}

/* The three cells of a line round a place of the child's line, where the ring is place 0. */
static unsigned triple_at(const LineTables *tables, unsigned line, int place) {
    int width = tables->room.width;
    unsigned padded = line << 2;
    if (space_wraps(tables->space))
        padded |= line >> (width - 1) << 1 | (line & 1) << (width + 2);
    return padded >> place & 7;
}

LineTables *line_tables_new(Space space) {
    LineTables *tables = memory_new(1, sizeof *tables);
    tables->space = space;
    tables->room = upright_room(space);
    for (int place = 0; place < tables->room.width + 2; place++)
        for (unsigned third = 0; third < 1U << tables->room.width; third++)
            for (unsigned known = 0; known < 64; known++)
                tables->makes_alive[place][known % 8][known / 8] |=
                    (LineSet)rule_lives(&space.rule, known | triple_at(tables, third, place) << 6)
                    << third;
    Box room = space_room(space, 1);
    BOX_EACH (cell, room)
        tables->representative[small_bit_of(space, cell)] =
            (uint8_t)small_bit_of(space, symmetry_representative(&space, cell));
    return tables;
}

void line_tables_free(LineTables *tables) {
    for (size_t i = 0; tables && i < tables->count; i++)
        free(tables->items[i].thirds);
    if (tables)
        free(tables->items);
    free(tables);
}

static LineSet find_thirds(const LineTables *tables, ChildLine child, unsigned outer,
                           unsigned middle) {
    LineSet thirds = UINT64_MAX;
    for (unsigned rest = child.matters; rest; rest &= rest - 1) {
        int place = __builtin_ctz(rest);
        LineSet alive = tables->makes_alive[place][triple_at(tables, outer, place)]
                                           [triple_at(tables, middle, place)];
        thirds &= child.alive >> place & 1 ? alive : ~alive;
    }
    return thirds;
}

static const LineSet *table_for(LineTables *tables, ChildLine child) {
    for (const Table *table = tables->items; tables->count && table < tables->items + tables->count;
         table++)
        if (table->child.alive == child.alive && table->child.matters == child.matters)
            return table->thirds;
    int width = tables->room.width;
    LineSet *thirds = memory_new((size_t)1 << 2 * width, sizeof *thirds);
    for (unsigned pair = 0; pair < 1U << 2 * width; pair++)
        thirds[pair] = find_thirds(tables, child, pair >> width, pair % (1U << width));
    tables->items =
        memory_reserve(tables->items, &tables->capacity, tables->count + 1, sizeof(Table));
    tables->items[tables->count++] = (Table){child, thirds};
    return thirds;
}

/* The lines that can lie on one side of `middle`, with `outer` on the other. A rule treats mirror
 * images alike, so the sides can be either way round. */
static LineSet thirds_of(const SmallParents *parents, int child_line, unsigned outer,
                         unsigned middle) {
    return parents->thirds[child_line + 1][outer << parents->tables->room.width | middle];
}

/* The lines that can follow those before `line`. */
static LineSet choices_for(SmallParents *parents, int line) {
    const uint8_t *lines = parents->lines;
    int last = parents->tables->room.height - 1;
    LineSet choices = parents->allowed[line];
    if (space_wraps(parents->tables->space) && line < 2)
        return choices;
    if (space_wraps(parents->tables->space) && line == 2)
        parents->closing = thirds_of(parents, 0, lines[1], lines[0]) & parents->allowed[last];
    choices &=
        thirds_of(parents, line - 1, line > 1 ? lines[line - 2] : 0, line ? lines[line - 1] : 0);
    return line == last || !parents->closing ? choices & parents->closing : choices;
}

static void restart(SmallParents *parents) {
    parents->closing = thirds_of(parents, parents->tables->room.height, 0, 0);
    parents->line = 0;
    parents->untried[0] = choices_for(parents, 0);
}

void small_parents_begin(SmallParents *parents, SmallBoard child) {
    LineTables *tables = parents->tables;
    Box room = tables->room;
    unsigned inside = (1U << room.width) - 1;
    unsigned ring = tables->space.edges == EDGES_PLANE ? 4 * inside + 3 : 0;
    parents->thirds[0] = parents->thirds[room.height + 1] = table_for(tables, (ChildLine){0, ring});
    for (int line = 0; line < room.height; line++, child >>= room.width)
        parents->thirds[line + 1] =
            table_for(tables, (ChildLine){((unsigned)child & inside) << 1, inside << 1 | ring});
    restart(parents);
}

/* Unlike a later child, the problem's own board may have don't-care cells. */
static void begin_with_board(SmallParents *parents, const NarrowProblem *problem) {
    Box room = parents->tables->room;
    for (int line = -1; line <= room.height; line++) {
        ChildLine child = {0};
        for (int place = 0; place < room.width + 2; place++) {
            Cell cell = narrow_cell(problem->space, room.top + line, room.left + place - 1);
            bool matters = box_holds(problem->board->box, cell) &&
                           !(problem->dont_care && board_get(problem->dont_care, cell));
            child.matters |= (unsigned)matters << place;
            child.alive |= (unsigned)board_get(problem->board, cell) << place;
        }
        parents->thirds[line + 1] = table_for(parents->tables, child);
    }
    restart(parents);
}

void small_parents_init(SmallParents *parents, LineTables *tables, const NarrowProblem *problem,
                        int generation) {
    int most = generation == problem->oldest ? problem->space.max_population : 0;
    *parents = (SmallParents){tables, most ? most : SMALL_MOST_CELLS, .line = -1};
    SmallBoard dead = small_board_pack(tables->space, &problem->pins->dead.at[generation]);
    SmallBoard alive = small_board_pack(tables->space, &problem->pins->alive.at[generation]);
    int width = tables->room.width;
    for (int line = 0; line < tables->room.height; line++, dead >>= width, alive >>= width)
        for (SmallBoard value = 0; value < 1U << width; value++)
            if (((value & dead) | (~value & alive)) % (1U << width) == 0)
                parents->allowed[line] |= UINT64_C(1) << value;
    if (generation == problem->child + 1)
        begin_with_board(parents, problem);
}

/* Whether the lines, all chosen, give the child's last line and its first. */
static bool ends_well(const SmallParents *parents) {
    const uint8_t *lines = parents->lines;
    int last = parents->tables->room.height - 1;
    if (!space_wraps(parents->tables->space))
        return thirds_of(parents, last, last ? lines[last - 1] : 0, lines[last]) & 1;
    return thirds_of(parents, last, lines[last ? last - 1 : 0], lines[last]) >> lines[0] &
           thirds_of(parents, 0, lines[last ? 1 : 0], lines[0]) >> lines[last] & 1;
}

static bool obeys_terms(const SmallParents *parents, SmallBoard *parent) {
    const LineTables *tables = parents->tables;
    SmallBoard board = 0;
    for (int line = 0; line < tables->room.height; line++)
        board |= (SmallBoard)parents->lines[line] << line * tables->room.width;
    for (int i = 0; tables->space.symmetry != SYMMETRY_C1 && i < box_area(tables->room); i++)
        if ((board >> i ^ board >> tables->representative[i]) & 1)
            return false;
    *parent = board;
    return __builtin_popcountll(board) <= parents->most_alive;
}

bool small_parents_next(SmallParents *parents, int *tries, SmallBoard *parent) {
    int last = parents->tables->room.height - 1;
    int line = parents->line;
    int left = *tries;
    bool found = false;
    while (!found && line >= 0 && left > 0) {
        LineSet untried = parents->untried[line];
        if (!untried) {
            line--;
            continue;
        }
        left--;
        parents->lines[line] = (uint8_t)__builtin_ctzll(untried);
        parents->untried[line] = untried & (untried - 1);
        if (line == last) {
            found = ends_well(parents) && obeys_terms(parents, parent);
        } else {
            parents->untried[line + 1] = choices_for(parents, line + 1);
            line += parents->untried[line + 1] != 0;
        }
    }
    parents->line = line;
    *tries = left;
    return found;
}
