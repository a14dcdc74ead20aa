#include "solver/sat/formula.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <stdlib.h>

enum { CELLS_PER_CLOCK_CHECK = 128 };

typedef struct {
    Box room;         /* empty until the generation is first used */
    int *cells;       /* by place in the room; 0 before the cell is mentioned */
    Box counted;      /* every cell that can be the first of a domino */
    PairCount *pairs; /* by place in `counted`: the domino across, and the one down */
    bool fixed;
    Board values;  /* for a fixed generation, the constants, */
    Board except;  /* and the cells that are not fixed */
    Literals used; /* the places that have variables */
} Layer;

struct Formula {
    Space space;
    Sat *sat;
    RuleCover *cover; /* NULL for Life */
    Layer layers[MAX_DELTA + 1];
};

Formula *formula_new(Space space, SatSetup setup) {
    Formula *formula = memory_new(1, sizeof *formula);
    formula->space = space;
    formula->sat = sat_new(setup);
    if (!rule_is_life(&space.rule)) {
        formula->cover = memory_new(1, sizeof *formula->cover);
        encoding_cover(&space.rule, formula->cover);
    }
    return formula;
}

void formula_free(Formula *formula) {
    if (!formula)
        return;
    for (int g = 0; g <= MAX_DELTA; g++) {
        Layer *layer = &formula->layers[g];
        if (!layer->cells)
            continue;
        free(layer->cells);
        free(layer->pairs);
        board_free(&layer->values);
        board_free(&layer->except);
        free(layer->used.items);
    }
    sat_free(formula->sat);
    free(formula->cover);
    free(formula);
}

Sat *formula_sat(const Formula *formula) {
    return formula->sat;
}

static Layer *layer_of(Formula *formula, int generation) {
    Layer *layer = &formula->layers[generation];
    if (!layer->cells) {
        layer->room = space_room(formula->space, generation);
        layer->cells = memory_new((size_t)box_area(layer->room), sizeof *layer->cells);
        layer->counted = box_grow(space_box(formula->space, generation), 1);
        layer->pairs = memory_new(2 * (size_t)box_area(layer->counted), sizeof *layer->pairs);
    }
    return layer;
}

void formula_fix(Formula *formula, int generation, const Board *values, const Board *except) {
    Layer *layer = layer_of(formula, generation);
    layer->fixed = true;
    board_copy(&layer->values, values);
    if (!except)
        return;
    board_copy(&layer->except, except);
    if (generation > 0)
        symmetry_close(&formula->space, &layer->except);
}

static int place_of(const Formula *formula, int generation, Cell cell) {
    if (generation > 0 && formula->space.symmetry != SYMMETRY_C1)
        cell = symmetry_representative(&formula->space, cell);
    return box_index(formula->layers[generation].room, cell);
}

static int live_literal(Formula *formula, int generation, Cell cell) {
    Layer *layer = layer_of(formula, generation);
    cell = space_wrap(formula->space, cell);
    if (!box_holds(layer->room, cell))
        return SAT_FALSE;
    if (layer->fixed && !board_get(&layer->except, cell))
        return board_get(&layer->values, cell) ? SAT_TRUE : SAT_FALSE;
    int place = place_of(formula, generation, cell);
    if (!layer->cells[place]) {
        layer->cells[place] = sat_variable(formula->sat);
        literals_add(&layer->used, place);
    }
    return layer->cells[place];
}

int formula_literal(Formula *formula, int generation, Cell cell, bool live) {
    int literal = live_literal(formula, generation, cell);
    return live ? literal : -literal;
}

bool formula_has(const Formula *formula, int generation, Cell cell) {
    const Layer *layer = &formula->layers[generation];
    return box_holds(layer->room, cell) && layer->cells[place_of(formula, generation, cell)];
}

static PairCount *domino_at(Formula *formula, int generation, Cell first, bool down) {
    Layer *layer = layer_of(formula, generation);
    return &layer->pairs[2 * box_index(layer->counted, space_wrap(formula->space, first)) + down];
}

PairCount formula_domino(Formula *formula, int generation, Cell first, bool down) {
    return *domino_at(formula, generation, first, down);
}

static PairCount count_domino(Formula *formula, int generation, Cell first, bool down) {
    PairCount *count = domino_at(formula, generation, first, down);
    if (!count->at_least[0]) {
        int a = live_literal(formula, generation, first);
        int b = live_literal(formula, generation, cell_offset(first, down, !down));
        *count = encoding_count_pair(formula->sat, a, b);
    }
    return *count;
}

/* Dominoes start on even rows and columns, so that neighbouring windows share them. */
static void link_by_dominoes(Formula *formula, int generation, Cell cell) {
    int partner_row = cell.row & 1 ? -1 : 1;
    int partner_col = cell.col & 1 ? -1 : 1;
    Cell block = {cell.row & ~1, cell.col & ~1};
    Cell singles[2] = {cell_offset(cell, 0, partner_col),
                       cell_offset(cell, -partner_row, -partner_col)};
    PairCount parts[NEIGHBOUR_PARTS];
    parts[0] = count_domino(formula, generation, (Cell){cell.row - 1, block.col}, false);
    parts[1] = count_domino(formula, generation, (Cell){cell.row + 1, block.col}, false);
    parts[2] = count_domino(formula, generation, (Cell){block.row, cell.col - partner_col}, true);
    for (int i = 0; i < 2; i++)
        parts[3 + i] = encoding_count_pair(
            formula->sat, live_literal(formula, generation, singles[i]), SAT_FALSE);
    int child = live_literal(formula, generation - 1, cell);
    encoding_life(formula->sat, parts, live_literal(formula, generation, cell), child);
}

static void link_cell(Formula *formula, int generation, Cell cell) {
    if (!formula->cover) {
        link_by_dominoes(formula, generation, cell);
        return;
    }
    int window[WINDOW_CELLS];
    for (int i = 0; i < WINDOW_CELLS; i++)
        window[i] = live_literal(formula, generation, cell_offset(cell, i / 3 - 1, i % 3 - 1));
    encoding_any_rule(formula->sat, formula->cover, window,
                      live_literal(formula, generation - 1, cell));
}

/* Whether the symmetry gives this cell the same clauses as an earlier one. */
static bool repeats_another(Formula *formula, int generation, Cell cell) {
    if (formula->space.symmetry == SYMMETRY_C1)
        return false;
    Cell first = symmetry_representative(&formula->space, cell);
    return !cell_equal(first, cell) &&
           live_literal(formula, generation, first) == live_literal(formula, generation, cell);
}

bool formula_link(Formula *formula, int generation, const Board *cells, Deadline deadline) {
    Box box = space_box(formula->space, generation - 1);
    LOCAL_BOARD(all);
    if (!cells)
        board_init_full(&all, box);
    int linked = 0;
    BOARD_EACH (cell, cells ? cells : &all) {
        if (linked++ % CELLS_PER_CLOCK_CHECK == 0 && deadline_passed(deadline))
            return false;
        if (cells ? box_holds(box, cell) : !repeats_another(formula, generation - 1, cell))
            link_cell(formula, generation, cell);
    }
    meter_add(deadline.meter, COUNT_LINKS, linked);
    return true;
}

/* Calls `use` with the literal for each variable's value in `values`, within `cells` if given. */
static void each_value(Formula *formula, int generation, const Board *values, const Board *cells,
                       void (*use)(Sat *, int)) {
    const Layer *layer = &formula->layers[generation];
    for (size_t i = 0; i < layer->used.count; i++) {
        int place = layer->used.items[i];
        Cell cell = box_cell(layer->room, place);
        if (!cells || board_get(cells, cell))
            use(formula->sat, board_get(values, cell) ? layer->cells[place] : -layer->cells[place]);
    }
}

void formula_prefer(Formula *formula, int generation, const Board *values) {
    each_value(formula, generation, values, NULL, sat_prefer);
}

void formula_assume(Formula *formula, int generation, const Board *values, const Board *cells) {
    each_value(formula, generation, values, cells, sat_assume);
}

void formula_assume_pins(Formula *formula, const PinMap *pins, int newest, int oldest) {
    for (int g = newest; pins->any && g <= oldest; g++) {
        formula_assume(formula, g, &pins->alive.at[g], &pins->alive.at[g]);
        formula_assume(formula, g, &(Board){0}, &pins->dead.at[g]);
    }
}

void formula_block(Formula *formula, int generation, const Board *values, const Board *cells,
                   int guard) {
    Literals clause = {0};
    literals_add(&clause, -guard);
    Box room = space_room(formula->space, generation);
    BOX_EACH (cell, room)
        if (!cells || board_get(cells, cell))
            literals_add(&clause,
                         formula_literal(formula, generation, cell, !board_get(values, cell)));
    sat_clause(formula->sat, clause.items, clause.count);
    free(clause.items);
}

void formula_read(const Formula *formula, int generation, Board *board) {
    const Layer *layer = &formula->layers[generation];
    for (size_t i = 0; i < layer->used.count; i++) {
        int place = layer->used.items[i];
        symmetry_set(&formula->space, board, box_cell(layer->room, place),
                     sat_holds(formula->sat, layer->cells[place]));
    }
}

int formula_blamed(Formula *formula, int generation, const Board *values, const Board *cells,
                   Board *blamed) {
    LOCAL_BOARD(found);
    board_init(&found, cells->box);
    BOARD_EACH (cell, cells)
        if (formula_has(formula, generation, cell)) {
            int literal = formula_literal(formula, generation, cell, board_get(values, cell));
            board_set(&found, cell, sat_blames(formula->sat, literal));
        }
    board_copy(blamed, &found);
    return board_population(blamed);
}
