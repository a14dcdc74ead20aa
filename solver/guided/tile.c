#include "solver/guided/tile.h"

#include "life/memory.h"
#include "solver/state/jobs.h"

typedef enum { TILE_WAITING, TILE_RUNNING, TILE_DONE } TileStage;

typedef struct {
    const Tiling *tiling;
    SearchState *search;
    uint64_t seed;
    Box *areas; /* of each tile, with its frame */

    Jobs jobs; /* its lock guards all below */
    Chain *chain;
    TileStage *stages;
    size_t first_unfinished;
} TileRun;

bool tiles_suit(const SearchState *search) {
    return !search->held && search->space.symmetry == SYMMETRY_C1 &&
           box_area(space_room(search->space, 0)) > search->policy.tiled_cells;
}

void tiling_add(Tiling *tiling, Box core) {
    tiling->cores =
        memory_reserve(tiling->cores, &tiling->capacity, tiling->count + 1, sizeof core);
    tiling->cores[tiling->count++] = core;
}

/* How many tiles lie along one side. It is 1 or even, so that odd and even tiles alternate round a
 * torus. */
static int parts_of(int length, int side) {
    return length < 3 * side / 2 ? 1 : 2 * ((length + 2 * side - 1) / (2 * side));
}

void tiling_add_grid(Tiling *tiling, Box box, int side) {
    Box grid = {0, 0, parts_of(box.height, side), parts_of(box.width, side)};
    for (int colour = 0; colour < 4; colour++)
        BOX_EACH (at, grid) {
            int top = at.row * box.height / grid.height;
            int left = at.col * box.width / grid.width;
            if (at.row % 2 * 2 + at.col % 2 == colour)
                tiling_add(tiling, (Box){box.top + top, box.left + left,
                                         (at.row + 1) * box.height / grid.height - top,
                                         (at.col + 1) * box.width / grid.width - left});
        }
}

/* A core with its reach and frame. If that would span a whole torus in one direction, it has no
 * frame in that direction. */
static Box area_of(const SearchState *search, const Tiling *tiling, Box core) {
    Space space = search->space;
    Box area = box_grow(core, tiling->reach + tiling->frame);
    if (!space_wraps(space))
        return box_overlap(area, space_box(space, search->delta));
    if (area.height >= space.height)
        area = (Box){0, area.left, space.height, area.width};
    if (area.width >= space.width)
        area = (Box){area.top, 0, area.height, space.width};
    return area;
}

/* The tile's cells that are at least `by` from any side at which it was cut. */
static Box inside_cuts(const SearchState *search, Box area, int by) {
    Box whole = space_box(search->space, search->delta);
    bool wraps = space_wraps(search->space);
    int top = (wraps ? area.height < whole.height : area.top > whole.top) * by;
    int left = (wraps ? area.width < whole.width : area.left > whole.left) * by;
    int bottom = wraps ? top : (area.top + area.height < whole.top + whole.height) * by;
    int right = wraps ? left : (area.left + area.width < whole.left + whole.width) * by;
    return (Box){top, left, area.height - top - bottom, area.width - left - right};
}

enum { IMAGES = 9 };

/* On a torus, one of nine copies of a box: shifted by -1, 0 or 1 times the board's size in each
 * direction. With other edges, image 0 is the box and the rest are empty. */
static Box image_of(Space space, Box box, int image) {
    if (!space_wraps(space))
        return image == 0 ? box : (Box){0};
    box.top += (image / 3 - 1) * space.height;
    box.left += (image % 3 - 1) * space.width;
    return box;
}

static bool boxes_meet(Space space, Box a, Box b) {
    for (int image = 0; image < IMAGES; image++)
        if (box_area(box_overlap(image_of(space, a, image), b)) > 0)
            return true;
    return false;
}

/* `cut` copies the tile's `area` from a board of the large search. `fill` marks a box of the large
 * board on a tile's board. */
static void cut(Space space, Box area, const Board *whole, Board *part) {
    board_init(part, (Box){0, 0, area.height, area.width});
    LOCAL_BOARD(piece);
    for (int image = 0; image < IMAGES; image++) {
        Box moved = image_of(space, area, image);
        if (box_area(box_overlap(moved, whole->box)) == 0)
            continue;
        board_reframe(&piece, moved, whole);
        piece.box = part->box;
        board_or(part, &piece);
    }
}

static void fill(Space space, Box area, Box box, Board *part) {
    box.top -= area.top;
    box.left -= area.left;
    for (int image = 0; image < IMAGES; image++)
        board_fill(part, image_of(space, box, image), true);
}

/* The cells of a tile that lie past one box of the large board, or within `by` of a cut. */
static void mark_outside(const SearchState *search, Box area, Box box, int by, Board *outside) {
    LOCAL_BOARD(inner);
    board_init(&inner, (Box){0, 0, area.height, area.width});
    board_fill(&inner, inside_cuts(search, area, by), true);
    board_init(outside, inner.box);
    fill(search->space, area, box, outside);
    board_and(outside, &inner);
    board_invert(outside);
}

/* A tile that touches no dead edge is treated as a torus, which needs no local priors. Wrapping at
 * a cut does no harm, since the cells there are never checked. */
static Space tile_space(const SearchState *search, Box area) {
    Space space = search->space;
    Box inner = box_grow(space_box(space, search->delta), -1);
    bool at_border = (space.edges == EDGES_DEAD || space.edges == EDGES_PLANE) &&
                     !box_equal(box_overlap(area, inner), area);
    return space_resized(space, at_border ? EDGES_DEAD : EDGES_TORUS, area);
}

static void cut_pins(const SearchState *search, const PinMap *whole, Box area, PinMap *pins) {
    Space space = search->space;
    pins->dead.depth = pins->alive.depth = search->delta;
    for (int g = 0; g <= search->delta; g++) {
        cut(space, area, &whole->dead.at[g], &pins->dead.at[g]);
        cut(space, area, &whole->alive.at[g], &pins->alive.at[g]);
        if (space.edges == EDGES_PLANE && g > 0) {
            LOCAL_BOARD(ring);
            mark_outside(search, area, space_room(space, g), 0, &ring);
            board_or(&pins->dead.at[g], &ring);
        }
    }
    pins->any = pin_map_demands(pins, search->delta);
}

/* Played forward, a tile goes wrong from its cuts inwards, a cell in each generation. */
static void cut_target(const SearchState *search, Box area, Tile *tile) {
    Target *target = &tile->puzzle.target;
    LOCAL_BOARD(dont_care);
    cut(search->space, area, &search->target.live, &target->live);
    cut(search->space, area, &search->target.dont_care, &dont_care);
    mark_outside(search, area, space_box(search->space, 0), search->delta, &target->dont_care);
    board_or(&target->dont_care, &dont_care);
    board_or(&tile->unchecked.at[0], &dont_care);
}

static void open_tile(const TileRun *run, SolverCache *cache, Tile *tile) {
    size_t index = tile->index;
    SearchState *search = run->search;
    const Tiling *tiling = run->tiling;
    Space space = search->space;
    Box area = run->areas[index];
    tile->puzzle = (Puzzle){.delta = search->delta, .space = tile_space(search, area)};
    tile->before.depth = run->chain->depth;
    for (int g = 0; g <= run->chain->depth; g++) {
        cut(space, area, &run->chain->board[g], &tile->before.board[g]);
        mark_outside(search, area, space_box(space, g), tiling->frame, &tile->held.at[g]);
        mark_outside(search, area, space_box(space, g), 1, &tile->unchecked.at[g]);
    }
    cut_target(search, area, tile);
    board_init(&tile->core, tile->before.board[0].box);
    board_init(&tile->pending, tile->core.box);
    for (size_t i = index; i < tiling->count; i++)
        if (boxes_meet(space, tiling->cores[i], area))
            fill(space, area, tiling->cores[i], i == index ? &tile->core : &tile->pending);

    LOCAL_PIN_MAP(pins);
    pins.space = tile->puzzle.space;
    cut_pins(search, search_implied_pins(search), area, &pins);
    Question question = {
        {&tile->puzzle, &pins, .hint = NULL}, search->policy, {.deadline = search->deadline}};
    tile->search = search_state_new(cache, &question, NULL);
    tile->search->problem.pins = &tile->search->pins;
    tile->search->random = random_new(run->seed, index);
    tile->search->kept = search->kept;
    tile->search->held = &tile->held;
    tile->search->unchecked = &tile->unchecked;
    chain_copy(&tile->search->work, &tile->before);
    if (search->problem.soft) {
        cut_pins(search, search->problem.soft, area, &tile->soft);
        tile->soft.space = tile->puzzle.space;
        tile->search->problem.soft = &tile->soft;
    }
}

void tile_stand_alone(Tile *tile) {
    SearchState *search = tile->search;
    search->unchecked = NULL;
    LOCAL_BOARD(reached);
    board_copy(&reached, &tile->held.at[search->delta]);
    board_invert(&reached);
    for (int g = search->delta; g >= 1; g--) {
        board_copy(&tile->held.at[g], &reached);
        board_invert(&tile->held.at[g]);
        board_and(&search->pins.dead.at[g], &reached);
        board_and(&search->pins.alive.at[g], &reached);
        if (search->problem.soft) {
            board_and(&tile->soft.dead.at[g], &reached);
            board_and(&tile->soft.alive.at[g], &reached);
        }
        step_spread(&reached, space_border(search->space));
    }
}

static void close_tile(TileRun *run, Tile *tile) {
    Box area = run->areas[tile->index];
    for (int g = tile->newest_changed; g > 0 && g <= tile->before.depth; g++) {
        Board *changes = &tile->before.board[g];
        board_xor(changes, &tile->search->work.board[g]);
        board_subtract(changes, &tile->held.at[g]);
        BOARD_EACH (cell, changes)
            board_toggle(&run->chain->board[g],
                         space_wrap(run->search->space, cell_offset(cell, area.top, area.left)));
    }
    search_state_free(tile->search);
    board_free(&tile->core);
    board_free(&tile->pending);
    marks_free(&tile->held);
    marks_free(&tile->unchecked);
    puzzle_free(&tile->puzzle);
    chain_free(&tile->before);
    pin_map_free(&tile->soft);
}

static bool can_start(const TileRun *run, size_t index) {
    if (run->stages[index] != TILE_WAITING)
        return false;
    for (size_t i = index; i-- > run->first_unfinished;)
        if (run->stages[i] != TILE_DONE &&
            boxes_meet(run->search->space, run->areas[i], run->areas[index]))
            return false;
    return true;
}

static void *take_tile(void *owner, SolverCache *cache) {
    TileRun *run = owner;
    size_t index = run->first_unfinished;
    while (index < run->tiling->count && !can_start(run, index))
        index++;
    if (index == run->tiling->count || deadline_passed(run->search->deadline))
        return NULL;
    Tile *tile = memory_new(1, sizeof *tile);
    tile->index = index;
    run->stages[index] = TILE_RUNNING;
    open_tile(run, cache, tile);
    meter_add(run->search->deadline.meter, COUNT_TILES, 1);
    return tile;
}

static void work_on_tile(void *owner, void *job, SolverCache *cache) {
    (void)cache;
    const Tiling *tiling = ((const TileRun *)owner)->tiling;
    Tile *tile = job;
    tile->newest_changed = tiling->work(tiling->context, tile);
}

static void finish_tile(void *owner, void *job) {
    TileRun *run = owner;
    Tile *tile = job;
    run->stages[tile->index] = TILE_DONE;
    while (run->first_unfinished < run->tiling->count &&
           run->stages[run->first_unfinished] == TILE_DONE)
        run->first_unfinished++;
    close_tile(run, tile);
    free(tile);
}

void tiling_run(const Tiling *tiling, SearchState *search, Chain *chain) {
    if (tiling->count == 0)
        return;
    TileRun run = {tiling,
                   search,
                   random_bits(&search->random),
                   memory_new(tiling->count, sizeof(Box)),
                   {take_tile, work_on_tile, finish_tile, .owner = &run},
                   chain,
                   .stages = memory_new(tiling->count, sizeof(TileStage))};
    for (size_t i = 0; i < tiling->count; i++)
        run.areas[i] = area_of(search, tiling, tiling->cores[i]);
    jobs_run(&run.jobs, search->cache, int_min(search_threads(search), (int)tiling->count));
    free(run.areas);
    free(run.stages);
}
