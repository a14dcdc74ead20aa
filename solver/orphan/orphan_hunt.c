/* Every orphan holds a cell that any would-be parent gets wrong. So the guided search makes the
 * best parent it can, and windows are tried round the cells that it misses. */
#include "solver/orphan/orphan_hunt.h"

#include "solver/guided/chain_builder.h"
#include "solver/guided/tile.h"
#include "solver/guided/tiled_builder.h"
#include "solver/orphan/orphan_shrink.h"
#include "solver/search/search.h"

enum { FIRST_RADIUS = 7, LARGEST_RADIUS = 136 };

/* The board is moved to row 0, column 0, as the target of a puzzle of its own. */
typedef struct {
    const Question *asked;
    OrphanProgress *progress;
    Orphans *orphans;
    Cell origin; /* where the puzzle's top left lies on the real board */
    SearchState
        *search;    /* for that puzzle: its work is the board, and the best guess at a parent */
    Board taken;    /* the cells of the orphans found, and don't-care cells */
    Board suspects; /* missed cells that are not yet explained or cleared */
    Shape shape;    /* the orphan being shrunk */
} Hunter;

/* False if the board cannot be judged. */
static bool pose_puzzle(Hunter *hunter, const Board *board, const Board *dont_care,
                        Puzzle *puzzle) {
    Space space = hunter->asked->problem.puzzle->space;
    bool plane = space.edges == EDGES_PLANE;
    LOCAL_BOARD(used);
    board_copy(&used, board);
    if (dont_care)
        board_or(&used, dont_care);
    Box box = plane ? box_grow(board_live_box(&used), PLANE_PADDING) : board->box;
    if (int_max(box.height, box.width) + 2 > BOARD_MAX_SIDE)
        return false;
    hunter->origin = (Cell){box.top, box.left};
    puzzle->delta = 1;
    puzzle->space = space_resized(space, plane ? EDGES_OPEN : space.edges, box);
    Target *target = &puzzle->target;
    board_reframe(&target->live, box, board);
    board_reframe(&target->dont_care, box, dont_care ? dont_care : &target->dont_care);
    board_copy(&hunter->taken, &target->dont_care);
    orphans_mark(hunter->orphans, space, &hunter->taken);
    hunter->taken.box = target->live.box = target->dont_care.box = space_target_box(puzzle->space);
    return true;
}

/* PLANE_PADDING is known to be enough only for Life. Under another rule, a pattern on the plane is
 * known to have a parent only if some parent has just dead cells round it. */
static bool has_finite_parent(SolverCache *cache, Question question) {
    LOCAL_PUZZLE(finite);
    LOCAL_PIN_MAP(no_pins);
    LOCAL_ANSWER(answer);
    puzzle_copy(&finite, question.problem.puzzle);
    Space space = finite.space;
    space.edges = EDGES_PLANE;
    puzzle_set_space(&finite, space);
    pin_map_init(&no_pins, &(Pins){0}, space, 1);
    question.problem = (Problem){&finite, .pins = &no_pins};
    search_run(cache, &question, &answer);
    return answer.verdict.outcome == OUTCOME_SOLVED;
}

static void report(const Hunter *hunter) {
    if (hunter->progress)
        hunter->progress(hunter->asked->run.context, hunter->orphans);
}

/* Copies a window of a board, which may reach across seams, to row 0, column 0. */
static void cut_out(const Hunter *hunter, const Board *board, Box window, Board *piece) {
    board_init(piece, (Box){0, 0, window.height, window.width});
    BOX_EACH (cell, piece->box) {
        Cell from = space_wrap(hunter->search->space, cell_offset(cell, window.top, window.left));
        board_set(piece, cell, board_get(board, from));
    }
}

/* Makes the shape in hand the last orphan in the list, in its place on the real board. */
static void publish(void *context) {
    Hunter *hunter = context;
    Shape *shape = &hunter->orphans->items[hunter->orphans->count - 1].shape;
    shape_copy(shape, &hunter->shape);
    shape_trim(shape);
    Cell corner =
        space_wrap(hunter->search->space, (Cell){shape->fixed.box.top, shape->fixed.box.left});
    shape_move(shape, cell_offset(corner, hunter->origin.row, hunter->origin.col));
    report(hunter);
}

static void record_orphan(Hunter *hunter) {
    Orphan *orphan = &hunter->orphans->items[hunter->orphans->count++];
    hunter->orphans->ancestry = ANCESTRY_ORPHAN;
    orphan->known = NULL;
    orphan->minimal = false;
    shape_trim(&hunter->shape);

    publish(hunter);
    Shrinking shrinking = {hunter->search->space,
                           &hunter->search->random,
                           hunter->asked->run.deadline,
                           publish,
                           hunter,
                           &hunter->search->policy,
                           SAT_ENGINE_PICOSAT};
    orphan->minimal = orphan_shrink(&shrinking, &hunter->shape);
    shape_mark(&hunter->shape, hunter->search->space, &hunter->taken);
}

/* Whether the window's cells, less those of orphans already found, have a parent with open edges.
 * If they have none, that is one more orphan. */
static SatResult try_window(Hunter *hunter, Box window, int decisions) {
    Shape *shape = &hunter->shape;
    cut_out(hunter, &hunter->search->work.board[0], window, &shape->live);
    cut_out(hunter, &hunter->taken, window, &shape->fixed);
    board_invert(&shape->fixed);
    Deadline deadline = hunter->asked->run.deadline;
    OWNED(Formula, formula) = orphan_formula(hunter->search->space, &shape->fixed,
                                             SAT_ENGINE_PICOSAT, &hunter->search->random, deadline);
    if (!formula)
        return SAT_UNKNOWN;
    formula_assume(formula, 0, &shape->live, &shape->fixed);
    SatResult result = sat_solve(formula_sat(formula), (Effort){decisions, deadline});
    if (result == SAT_NO) {
        formula_blamed(formula, 0, &shape->live, &shape->fixed, &shape->fixed);
        shape_move(shape, (Cell){window.top, window.left});
        record_orphan(hunter);
    }
    return result;
}

static Box window_around(Space space, Cell cell, int radius) {
    if (!space_wraps(space))
        return box_overlap(box_around(cell, radius), space_target_box(space));
    int height = int_min(2 * radius + 1, space.height);
    int width = int_min(2 * radius + 1, space.width);
    return (Box){cell.row - height / 2, cell.col - width / 2, height, width};
}

/* Tries a window of this radius round each suspect. Suspects that are close together share one
 * window. A suspect is cleared if its window is the whole board and has a parent. */
static void examine_suspects(Hunter *hunter, int radius, int decisions) {
    LOCAL_BOARD(untried);
    board_subtract(&hunter->suspects, &hunter->taken);
    board_copy(&untried, &hunter->suspects);
    BOARD_EACH (cell, &untried) {
        if (hunter->orphans->count == ORPHANS_MOST || deadline_passed(hunter->asked->run.deadline))
            return;
        Box window = window_around(hunter->search->space, cell, radius);
        bool whole = box_area(window) == box_area(untried.box);
        SatResult result = try_window(hunter, window, decisions);
        LOCAL_BOARD(covered);
        board_init(&covered, untried.box);
        /* Off the torus, the whole board is the same window for every suspect. */
        int reach = whole && !space_wraps(hunter->search->space) ? BOARD_MAX_SIDE
                                                                 : radius - FIRST_RADIUS + 1;
        if (result != SAT_NO)
            space_mark(hunter->search->space, box_around(cell, reach), &covered);
        if (result == SAT_YES && whole)
            board_subtract(&hunter->suspects, &covered);
        board_subtract(&hunter->suspects, &hunter->taken);
        board_subtract(&untried, &covered);
        board_and(&untried, &hunter->suspects);
    }
}

/* A window that only just holds an orphan is much the quickest to refute, so small ones go first.
 */
static void examine_outwards(Hunter *hunter, int decisions) {
    int side = int_max(hunter->search->space.height, hunter->search->space.width);
    int covering = space_wraps(hunter->search->space) ? side / 2 : side;
    for (int radius = FIRST_RADIUS, last = -1; last < covering && last < LARGEST_RADIUS;
         radius += radius / 3) {
        examine_suspects(hunter, radius, decisions);
        last = radius;
    }
}

/* An orphan on a torus may lie across the seams. So this cuts the torus open at every place in
 * turn. */
static void try_every_cut(Hunter *hunter) {
    Box box = space_target_box(hunter->search->space);
    SatResult result = SAT_YES;
    int cuts = space_wraps(hunter->search->space) ? box_area(box) : 1;
    for (int i = 0; i < cuts && result == SAT_YES; i++) {
        Cell corner = box_cell(box, i);
        result =
            try_window(hunter, (Box){corner.row, corner.col, box.height, box.width}, SAT_NO_LIMIT);
    }
    hunter->orphans->edges_to_blame = result == SAT_YES;
}

/* The parent is generation 1 of the search's work. */
static void record_parent(Hunter *hunter) {
    Board *parent = &hunter->orphans->parent;
    hunter->orphans->ancestry = ANCESTRY_HAS_PARENT;
    board_copy(parent, &hunter->search->work.board[1]);
    parent->box.top += hunter->origin.row;
    parent->box.left += hunter->origin.col;
}

/* With no orphan in sight, the question is whether the board has a parent under its own edges. */
static void judge_whole(Hunter *hunter, int decisions) {
    FormulaPlan plan = search_formula_plan(hunter->search, 1);
    plan.deadline = hunter->asked->run.deadline;
    Formula *formula = solver_cache_formula(hunter->search->cache, &plan);
    SatResult result =
        formula ? sat_solve(formula_sat(formula), (Effort){decisions, hunter->asked->run.deadline})
                : SAT_UNKNOWN;
    if (result == SAT_YES) {
        chain_deepen(&hunter->search->work, hunter->search->space, 1);
        formula_read(formula, 1, &hunter->search->work.board[1]);
        record_parent(hunter);
    }
    if (result != SAT_NO)
        return;
    /* With open edges, the whole board is itself the orphan. */
    if (hunter->search->space.edges != EDGES_OPEN)
        hunter->orphans->ancestry = ANCESTRY_GARDEN_OF_EDEN;
    report(hunter);
    try_every_cut(hunter);
}

static bool guess_parent(Hunter *hunter) {
    SearchState *search = hunter->search;
    ChainBuilder builder = chain_builder_for(search);
    builder.no_rework = box_area(hunter->taken.box) <= hunter->search->policy.provable_cells;
    search->deadline = deadline_share(hunter->asked->run.deadline, 0.5);
    if (tiles_suit(search))
        tiled_add_generation(&builder, &search->work);
    else
        chain_builder_complete(&builder, &search->work, 1);
    return search_misses(search, &search->work, 1, &hunter->suspects) == 0;
}

static bool has_life_left(const Hunter *hunter) {
    LOCAL_BOARD(left);
    board_copy(&left, &hunter->search->work.board[0]);
    board_subtract(&left, &hunter->taken);
    return !board_is_empty(&left);
}

static void run(Hunter *hunter) {
    Orphans *orphans = hunter->orphans;
    if (guess_parent(hunter)) {
        record_parent(hunter);
        return;
    }
    for (int round = 0; !deadline_passed(hunter->asked->run.deadline); round++) {
        int decisions = sat_doubled(hunter->search->policy.orphan_decisions, round);
        examine_outwards(hunter, decisions);
        if (orphans->count == 0)
            judge_whole(hunter, decisions);
        if (orphans->count > 0 ? board_is_empty(&hunter->suspects) || orphans->count == ORPHANS_MOST
                               : orphans->ancestry != ANCESTRY_UNDECIDED)
            return;
    }
}

void orphans_hunt(SolverCache *cache, const Question *question, const Board *board,
                  const Board *dont_care, Orphans *orphans, OrphanProgress *progress) {
    Hunter hunter = {question, progress, .orphans = orphans};
    LOCAL_PUZZLE(puzzle);
    if (!pose_puzzle(&hunter, board, dont_care, &puzzle))
        return;
    LOCAL_PIN_MAP(no_pins);
    pin_map_init(&no_pins, &(Pins){0}, puzzle.space, 1);
    Question posed =
        question_aside(question, (Problem){&puzzle, .pins = &no_pins}, question->run.deadline);
    policy_apply(&posed.policy, PRESET_NOISY);
    hunter.search = search_state_new(cache, &posed, NULL);
    if (orphans->count == 0 || has_life_left(&hunter))
        run(&hunter);
    Space space = question->problem.puzzle->space;
    if (orphans->ancestry == ANCESTRY_HAS_PARENT && space.edges == EDGES_PLANE &&
        !rule_is_life(&space.rule) && !has_finite_parent(cache, posed))
        orphans->ancestry = ANCESTRY_UNDECIDED;
    search_state_free(hunter.search);
    board_free(&hunter.taken);
    board_free(&hunter.suspects);
    shape_free(&hunter.shape);
}
