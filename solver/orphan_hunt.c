/* Every orphan holds a cell that any would-be parent gets wrong. So the guided search makes the
 * best parent it can, and windows are tried round the cells that it misses. */
#include "solver/orphan.h"

#include "life/memory.h"
#include "life/puzzle.h"
#include "solver/core.h"
#include "solver/guided.h"
#include "solver/tuning.h"

#include <stdlib.h>

/* A pattern is a Garden of Eden of the plane exactly when it is an orphan with this many dead cells
 * round it (Salo and Törmä). */
enum { PLANE_PADDING = 4, FIRST_RADIUS = 7, MOST_DOUBLINGS = 12 };

/* The board is moved to row 0, column 0, as the target of a puzzle of its own. */
typedef struct {
    const Hunt *hunt;
    Orphans *orphans;
    Space space;
    Cell origin; /* where its top left lies on the real board */
    PinMap no_pins;
    Random random;
    Chain chain;    /* the board, and the best guess at a parent */
    Board taken;    /* the cells of the orphans found */
    Board suspects; /* missed cells that are not yet explained or cleared */
    Box window;     /* the one being tried */
} Hunter;

static bool set_ground(Hunter *hunter) {
    const Hunt *hunt = hunter->hunt;
    bool plane = hunt->space.edges == EDGES_PLANE;
    Box box = plane ? box_grow(board_live_box(hunt->board), PLANE_PADDING) : hunt->board->box;
    if (int_max(box.height, box.width) + 2 > BOARD_MAX_SIDE)
        return false;
    hunter->origin = (Cell){box.top, box.left};
    hunter->space = (Space){plane ? EDGES_OPEN : hunt->space.edges, box.height, box.width, 0};
    Board *board = &hunter->chain.board[0];
    board_reframe(board, box, hunt->board);
    board->box = space_target_box(hunter->space);
    board_init(&hunter->taken, box);
    for (int i = 0; i < hunter->orphans->count; i++)
        shape_mark(&hunter->orphans->items[i].shape, hunt->space, &hunter->taken);
    hunter->taken.box = board->box;
    pin_map_init(&hunter->no_pins, &(Pins){0}, hunter->space, 1);
    return true;
}

/* Copies a box of a board, which may reach across seams, to one whose box is `to`. */
static void cut_out(const Hunter *hunter, const Board *board, Box to, Board *piece) {
    board_init(piece, to);
    BOX_EACH (cell, to) {
        Cell from = cell_offset(cell, hunter->window.top, hunter->window.left);
        board_set(piece, cell, board_get(board, space_wrap(hunter->space, from)));
    }
}

/* Makes the core, which is of the window, the last orphan in the list. */
static void publish(void *context, const Core *core) {
    Hunter *hunter = context;
    Shape *shape = &hunter->orphans->items[hunter->orphans->count - 1].shape;
    Box box = {0, 0, hunter->window.height, hunter->window.width};
    cut_out(hunter, &hunter->chain.board[0], box, &shape->live);
    shape->fixed.box = box;
    core_mark(core, 0, &shape->fixed);
    shape_trim(shape);
    Cell corner =
        space_wrap(hunter->space, cell_offset((Cell){hunter->window.top, hunter->window.left},
                                              shape->fixed.box.top, shape->fixed.box.left));
    shape_move(shape, cell_offset(corner, hunter->origin.row, hunter->origin.col));
    if (hunter->hunt->progress)
        hunter->hunt->progress(hunter->hunt->context, hunter->orphans);
}

static void record_orphan(Hunter *hunter, Formula *formula, Core *core) {
    Orphan *orphan = &hunter->orphans->items[hunter->orphans->count++];
    hunter->orphans->ancestry = ANCESTRY_ORPHAN;
    orphan->known = NULL;
    orphan->minimal = false;
    publish(hunter, core);
    Effort effort = {SAT_NO_LIMIT, hunter->hunt->deadline};
    orphan->minimal = core_shrink(core, formula, effort, publish, hunter);
    for (size_t i = 0; i < core->count; i++) {
        Cell cell = cell_offset(core->items[i].cell, hunter->window.top, hunter->window.left);
        board_set(&hunter->taken, space_wrap(hunter->space, cell), true);
    }
}

/* Cells far from the middle of the window are the likeliest to be spare, so they are tried first.
 */
static void add_from_outside_in(Core *core, Formula *formula, const Board *values,
                                const Board *cells) {
    Board left;
    board_copy(&left, cells);
    for (Box inner = box_grow(cells->box, -1); !board_is_empty(&left);
         inner = box_grow(inner, -1)) {
        Board ring;
        board_copy(&ring, &left);
        board_fill(&ring, inner, false);
        core_add(core, formula, 0, values, &ring);
        board_subtract(&left, &ring);
    }
}

/* Whether the window's cells, less those of orphans already found, have a parent with open edges.
 * If they have none, that is one more orphan. */
static SatResult try_window(Hunter *hunter, Box window, int decisions) {
    hunter->window = window;
    Space space = {EDGES_OPEN, window.height, window.width, 0};
    Board values;
    Board cells;
    Board guess;
    cut_out(hunter, &hunter->chain.board[0], space_box(space, 0), &values);
    cut_out(hunter, &hunter->taken, values.box, &cells);
    cut_out(hunter, &hunter->chain.board[1], space_box(space, 1), &guess);
    board_invert(&cells);

    Formula *formula = formula_new(space, random_bits(&hunter->random));
    formula_link(formula, 1, &cells);
    Core core = {0};
    add_from_outside_in(&core, formula, &values, &cells);
    if (getenv("PREF"))
        formula_prefer(formula, 1, &guess);
    SatResult result = core_refute(&core, formula, (Effort){decisions, hunter->hunt->deadline});
    if (result == SAT_NO)
        record_orphan(hunter, formula, &core);
    free(core.items);
    formula_free(formula);
    return result;
}

static Box window_around(Space space, Cell cell, int radius) {
    if (!space_wraps(space))
        return box_overlap(box_around(cell, radius), space_target_box(space));
    int height = int_min(2 * radius + 1, space.height);
    int width = int_min(2 * radius + 1, space.width);
    return (Box){cell.row - height / 2, cell.col - width / 2, height, width};
}

/* Tries ever larger windows round a suspect. SAT_YES if even the whole board has a parent. */
static SatResult examine(Hunter *hunter, Cell cell, int decisions) {
    for (int radius = FIRST_RADIUS;; radius += radius / 3) {
        Box window = window_around(hunter->space, cell, radius);
        SatResult result = try_window(hunter, window, decisions);
        if (result != SAT_YES || box_area(window) == box_area(hunter->taken.box))
            return result;
    }
}

static void examine_suspects(Hunter *hunter, int decisions) {
    board_subtract(&hunter->suspects, &hunter->taken);
    BOARD_EACH (cell, &hunter->suspects) {
        if (hunter->orphans->count == ORPHANS_MOST || deadline_passed(hunter->hunt->deadline))
            return;
        if (examine(hunter, cell, decisions) == SAT_YES) {
            /* Off the torus, that window was the whole board, and so clears every suspect. */
            Board cleared;
            board_init(&cleared, hunter->suspects.box);
            space_mark(hunter->space,
                       box_around(cell, space_wraps(hunter->space) ? 2 : BOARD_MAX_SIDE), &cleared);
            board_subtract(&hunter->suspects, &cleared);
        }
        board_subtract(&hunter->suspects, &hunter->taken);
    }
}

/* An orphan on a torus lies within the board as cut open at some place, so try them all. */
static void try_every_cut(Hunter *hunter) {
    Box box = space_target_box(hunter->space);
    SatResult result = SAT_YES;
    int cuts = space_wraps(hunter->space) ? box_area(box) : 1;
    for (int i = 0; i < cuts && result == SAT_YES; i++) {
        Cell corner = box_cell(box, i);
        result =
            try_window(hunter, (Box){corner.row, corner.col, box.height, box.width}, SAT_NO_LIMIT);
    }
    hunter->orphans->edges_to_blame = result == SAT_YES;
}

/* With no orphan in sight, the question is whether the board has a parent under its own edges. */
static void judge_whole(Hunter *hunter, Solver *solver, int decisions) {
    const Hunt *hunt = hunter->hunt;
    Formula *formula =
        solver_formula(solver, hunter->space, 0, &hunter->chain.board[0], 1, hunt->deadline);
    SatResult result = formula
                           ? sat_solve(formula_sat(formula), (Effort){decisions, hunt->deadline})
                           : SAT_UNKNOWN;
    if (result == SAT_YES)
        hunter->orphans->ancestry = ANCESTRY_HAS_PARENT;
    if (result != SAT_NO)
        return;
    /* With open edges, the whole board is itself the orphan. */
    if (hunter->space.edges != EDGES_OPEN)
        hunter->orphans->ancestry = ANCESTRY_GARDEN_OF_EDEN;
    if (hunt->progress)
        hunt->progress(hunt->context, hunter->orphans);
    try_every_cut(hunter);
}

static bool guess_parent(Hunter *hunter, Solver *solver) {
    Guide guide = {
        .space = hunter->space,
        .delta = 1,
        .pins = &hunter->no_pins,
        .belief = solver_belief(solver),
        .priors = solver_priors(solver),
        .random = &hunter->random,
        .deadline = deadline_share(hunter->hunt->deadline, 0.5),
    };
    hunter->chain.depth = 0;
    guided_complete(&guide, &hunter->chain);
    return chain_misses(&hunter->chain, hunter->space, 1, &hunter->suspects) == 0;
}

static bool has_life_left(const Hunter *hunter) {
    Board left;
    board_copy(&left, &hunter->chain.board[0]);
    board_subtract(&left, &hunter->taken);
    return !board_is_empty(&left);
}

static void run(Hunter *hunter, Solver *solver) {
    Orphans *orphans = hunter->orphans;
    if (guess_parent(hunter, solver)) {
        orphans->ancestry = ANCESTRY_HAS_PARENT;
        return;
    }
    for (int round = 0; !deadline_passed(hunter->hunt->deadline); round++) {
        int decisions = TUNING.orphan_decisions << int_min(round, MOST_DOUBLINGS);
        examine_suspects(hunter, decisions);
        if (orphans->count == 0)
            judge_whole(hunter, solver, decisions);
        if (orphans->count > 0 ? board_is_empty(&hunter->suspects) || orphans->count == ORPHANS_MOST
                               : orphans->ancestry != ANCESTRY_UNDECIDED)
            return;
    }
}

void orphans_hunt(Solver *solver, const Hunt *hunt, Orphans *orphans) {
    Hunter *hunter = memory_new(1, sizeof *hunter);
    hunter->hunt = hunt;
    hunter->orphans = orphans;
    hunter->random = random_new(hunt->seed, 0);
    if (set_ground(hunter) && (orphans->count == 0 || has_life_left(hunter)))
        run(hunter, solver);
    free(hunter);
}
