#include "solver/analysis/clash.h"

#include "life/rule_name.h"
#include "life/symmetry.h"
#include "pins/pins.h"
#include "pins/symmetry_clash.h"
#include "solver/state/implied_pins.h"

#include <stdio.h>
#include <string.h>

enum {
    NEIGHBOURS = WINDOW_CELLS - 1,
    /* How far from the conflict's cells a smaller clash is looked for. */
    REACH = 16,
    MOST_CELLS_NAMED = 2,
};

/* One cell, on which the pins of older generations force the wrong state. */
typedef struct {
    int generation;
    Cell cell;
    bool live;  /* as it must be */
    int oldest; /* the generation of the oldest pins that take part */
} Clash;

typedef struct {
    const Puzzle *puzzle;
    const Conflict *conflict;
    PinMap all, blamed;
    int depth; /* the oldest generation that has a cell to blame */
} Evidence;

/* What is known of a window: a bit for each cell that is alive, and for each that is open. */
typedef struct {
    unsigned alive, open;
} PinnedWindow;

static void evidence_free(Evidence *evidence) {
    pin_map_free(&evidence->all);
    pin_map_free(&evidence->blamed);
}

static void gather(Evidence *evidence, const Puzzle *puzzle, const Pins *pins,
                   const Conflict *conflict) {
    *evidence =
        (Evidence){puzzle, conflict, .depth = int_min(conflict->cells.depth, puzzle->delta)};
    while (evidence->depth > 0 && board_is_empty(&conflict->cells.at[evidence->depth]))
        evidence->depth--;
    pin_map_init(&evidence->all, pins, puzzle->space, puzzle->delta);
    pin_map_init(&evidence->blamed, &conflict->pins, puzzle->space, puzzle->delta);
    for (int g = 1; g <= puzzle->delta; g++) {
        board_and(&evidence->blamed.dead.at[g], &evidence->all.dead.at[g]);
        board_and(&evidence->blamed.alive.at[g], &evidence->all.alive.at[g]);
    }
}

static PinState known_state(const PinMap *map, int generation, Cell cell) {
    return box_holds(space_room(map->space, generation), cell)
               ? pin_map_state(map, generation, cell)
               : PIN_DEAD;
}

static PinnedWindow window_at(const PinMap *map, int generation, Cell centre) {
    PinnedWindow window = {0};
    for (int i = 0; i < WINDOW_CELLS; i++) {
        PinState state = known_state(
            map, generation, space_wrap(map->space, cell_offset(centre, i / 3 - 1, i % 3 - 1)));
        window.alive |= (unsigned)(state == PIN_ALIVE) << i;
        window.open |= (unsigned)(state == PIN_FREE) << i;
    }
    return window;
}

static PinState demanded(const Evidence *evidence, int generation, Cell cell) {
    const Target *target = &evidence->puzzle->target;
    if (generation > 0)
        return known_state(&evidence->blamed, generation, cell);
    if (!target_matters(target, cell))
        return PIN_FREE;
    return board_get(&target->live, cell) ? PIN_ALIVE : PIN_DEAD;
}

static void find_pinned(const PinMap *map, int generation, Board *pinned) {
    board_copy(pinned, &map->dead.at[generation]);
    board_or(pinned, &map->alive.at[generation]);
}

/* Plays the blamed pins of generation `oldest` forward for `steps` generations, within `region`.
 * True if they force some cell into a state that is not allowed. A cell that the Conflict marks is
 * preferred. */
static bool play_forward(const Evidence *evidence, const Board *region, int oldest, int steps,
                         Clash *clash) {
    Space space = evidence->puzzle->space;
    LOCAL_PIN_MAP(known);
    LOCAL_BOARD(cells);
    LOCAL_BOARD(within);
    pin_map_copy(&known, &evidence->blamed, oldest);
    bool found = false;
    for (int g = oldest - 1; g >= oldest - steps && !found; g--) {
        find_pinned(&known, g + 1, &cells);
        space_near(space, g, &cells, 1, &cells);
        board_reframe(&within, cells.box, region);
        board_and(&cells, &within);
        BOARD_EACH (cell, &cells) {
            PinnedWindow window = window_at(&known, g + 1, cell);
            PinState forced = implied_child(&space.rule, window.alive, window.open);
            PinState wanted = demanded(evidence, g, cell);
            if (forced == PIN_FREE || forced == wanted)
                continue;
            if (wanted == PIN_FREE) {
                board_set(&(forced == PIN_DEAD ? &known.dead : &known.alive)->at[g], cell, true);
                continue;
            }
            bool marked = marks_get(&evidence->conflict->cells, g, cell);
            if (marked || !found)
                *clash = (Clash){g, cell, wanted == PIN_ALIVE, oldest};
            found = true;
            if (marked)
                return true;
        }
    }
    return found;
}

/* The fewer generations a clash spans, the easier it is to see. */
static bool find_clash(const Evidence *evidence, Clash *clash) {
    Space space = evidence->puzzle->space;
    LOCAL_BOARD(region);
    board_init(&region, space_box(space, evidence->depth));
    for (int g = 1; g <= evidence->depth; g++)
        BOARD_EACH (cell, &evidence->conflict->cells.at[g])
            board_set(&region, cell, true);
    space_near(space, evidence->depth, &region, REACH, &region);
    for (int oldest = 1; oldest <= evidence->depth; oldest++)
        if (play_forward(evidence, &region, oldest, 1, clash))
            return true;
    for (int oldest = 2; oldest <= evidence->depth; oldest++)
        if (play_forward(evidence, &region, oldest, oldest, clash))
            return true;
    return false;
}

/* The clash's cell, and the pinned cells that it depends on. */
static void mark_clash(const PinMap *map, const Clash *clash, int depth, Marks *cells) {
    LOCAL_BOARD(pinned);
    marks_init(cells, map->space, depth);
    board_set(&cells->at[clash->generation], clash->cell, true);
    for (int g = clash->generation + 1; g <= clash->oldest; g++) {
        space_mark(map->space, box_around(clash->cell, g - clash->generation), &cells->at[g]);
        find_pinned(map, g, &pinned);
        board_and(&cells->at[g], &pinned);
    }
}

void clash_narrow(const Puzzle *puzzle, const Pins *pins, Conflict *conflict) {
    LOCAL(Evidence, evidence, evidence_free);
    gather(&evidence, puzzle, pins, conflict);
    SymmetryClash images;
    Clash clash;
    if (puzzle_find_symmetry_clash(puzzle, pins, &images) || !find_clash(&evidence, &clash))
        return;
    mark_clash(&evidence.blamed, &clash, conflict->cells.depth, &conflict->cells);
    for (int g = 1; g <= conflict->cells.depth; g++)
        symmetry_close(&puzzle->space, &conflict->cells.at[g]);
}

#define SAY(words, ...)                                                                            \
    snprintf(strchr((words)->text, 0), sizeof((words)->text) - strlen((words)->text), __VA_ARGS__)

static void say_pinned_cells(ClashText *words, const Marks *cells, int newest) {
    int count = marks_count(cells, newest);
    int oldest = cells->depth;
    while (newest < oldest && board_is_empty(&cells->at[newest]))
        newest++;
    while (newest < oldest && board_is_empty(&cells->at[oldest]))
        oldest--;
    SAY(words, "%d pinned cell%s in ", count, count == 1 ? "" : "s");
    SAY(words, newest == oldest ? "generation -%d" : "generations -%d to -%d", newest, oldest);
}

static void say_demand(ClashText *words, Space space, const Clash *clash) {
    Cell cell = clash->cell;
    if (!box_holds(space_room(space, clash->generation), cell))
        SAY(words, "the cell at row %d, column %d is past the margin and must stay dead", cell.row,
            cell.col);
    else if (clash->generation == 0)
        SAY(words, "the target's cell at row %d, column %d is %s", cell.row, cell.col,
            alive_or_dead(clash->live));
    else
        SAY(words, "the cell at row %d, column %d is pinned %s in generation -%d", cell.row,
            cell.col, alive_or_dead(clash->live), clash->generation);
}

/* A bit for each number of live neighbours with which the centre's next state can be `live`. */
static unsigned counts_that_give(const Rule *rule, PinnedWindow window, bool live) {
    unsigned centre = 1U << WINDOW_CENTRE;
    unsigned counts = 0;
    for (unsigned cells = 0; cells < WINDOW_STATES; cells++)
        if (((cells ^ window.alive) & centre & ~window.open) == 0 &&
            rule_lives(rule, cells) == live)
            counts |= 1U << __builtin_popcount(cells & ~centre);
    return counts;
}

static void say_window(ClashText *words, const PinMap *map, const Clash *clash) {
    static const char *const NUMBERS[] = {"no",   "one", "two",   "three", "four",
                                          "five", "six", "seven", "eight"};
    Space space = map->space;
    PinnedWindow window = window_at(map, clash->oldest, clash->cell);
    bool at_edge = !space_wraps(space) &&
                   box_area(box_overlap(box_around(clash->cell, 1),
                                        space_room(space, clash->oldest))) < WINDOW_CELLS;
    if (!at_edge && !window.open && (window.alive == 0 || window.alive == WINDOW_STATES - 1)) {
        SAY(words, ", and all nine cells of its window in generation -%d are pinned %s",
            clash->oldest, alive_or_dead(window.alive));
        return;
    }
    unsigned centre = 1U << WINDOW_CENTRE;
    int least = __builtin_popcount(window.alive & ~centre);
    int most = least + __builtin_popcount(window.open & ~centre);
    unsigned possible = (2U << most) - (1U << least);
    SAY(words, ", but in generation -%d the pins%s leave it ", clash->oldest,
        at_edge ? " and the edge" : "");
    /* The centre's own state is named only if that matters. */
    unsigned good = counts_that_give(&space.rule, (PinnedWindow){.open = centre}, clash->live);
    if (good & possible && !(window.open & centre)) {
        good = counts_that_give(&space.rule, window, clash->live);
        SAY(words, "%s with ", alive_or_dead(window.alive & centre));
    }
    int last = most == NEIGHBOURS ? least : most;
    if (least == most)
        SAY(words, most ? "exactly %s" : "%s", NUMBERS[most]);
    else if (least > 0 && most < NEIGHBOURS)
        SAY(words, most == least + 1 ? "%s or %s" : "%s to %s", NUMBERS[least], NUMBERS[most]);
    else if (last > 0)
        SAY(words, least ? "at least %s" : "at most %s", NUMBERS[last]);
    else
        SAY(words, "any number of");
    SAY(words, " live neighbour%s", last == 1 ? "" : "s");
    if (good & possible)
        SAY(words, ", placed so that it comes out %s", alive_or_dead(!clash->live));
    else if (clash->live && good && good % (1U << least) == 0)
        SAY(words, ", which is too few");
    else if (clash->live && good && good >> most == 0)
        SAY(words, ", which is too many");
    else
        SAY(words, ", so it comes out %s", alive_or_dead(!clash->live));
}

static void say_larger_clash(ClashText *words, const Marks *cells) {
    const Board *target = &cells->at[0];
    int count = board_population(target);
    bool one_pinned = marks_count(cells, 1) == 1;
    say_pinned_cells(words, cells, 1);
    /* A conflict that has not been narrowed marks no cell of the target, though some take part. */
    if (count == 0) {
        SAY(words, " leave%s no way to reach the target", one_pinned ? "s" : "");
        return;
    }
    SAY(words, " clash%s with %d cell%s of the target, ", one_pinned ? "es" : "", count,
        count == 1 ? "" : "s");
    for (int i = 0; count <= MOST_CELLS_NAMED && i < count; i++) {
        Cell cell = board_nth_live(target, i);
        SAY(words, "%sat row %d, column %d", i == 0 ? "" : " and ", cell.row, cell.col);
    }
    if (count > MOST_CELLS_NAMED) {
        Box box = board_live_box(target);
        SAY(words, box.height > 1 ? "in rows %d to %d" : "in row %d", box.top,
            box.top + box.height - 1);
        SAY(words, box.width > 1 ? ", columns %d to %d" : ", column %d", box.left,
            box.left + box.width - 1);
    }
}

ClashText clash_describe(const Puzzle *puzzle, const Pins *pins, const Conflict *conflict) {
    Space space = puzzle->space;
    ClashText words = {""};
    SymmetryClash images;
    if (puzzle_find_symmetry_clash(puzzle, pins, &images)) {
        symmetry_clash_describe(&images, space.symmetry, words.text);
        return words;
    }
    LOCAL(Evidence, evidence, evidence_free);
    gather(&evidence, puzzle, pins, conflict);
    Clash clash;
    bool small = find_clash(&evidence, &clash);
    if (!rule_is_life(&space.rule))
        SAY(&words, "in rule %s, ", rule_name(&space.rule).text);
    if (space.symmetry != SYMMETRY_C1)
        SAY(&words, "with symmetry %s, ", symmetry_name(space.symmetry));
    if (!small) {
        if (space.max_population)
            SAY(&words, "with a start of at most %d cell%s, ", space.max_population,
                space.max_population == 1 ? "" : "s");
        say_larger_clash(&words, &conflict->cells);
        return words;
    }
    say_demand(&words, space, &clash);
    /* On a torus narrower than a window, one cell is several neighbours. */
    bool narrow = space_wraps(space) && int_min(space.height, space.width) < 3;
    if (clash.oldest == clash.generation + 1 && !narrow) {
        say_window(&words, &evidence.all, &clash);
    } else {
        LOCAL_MARKS(cells);
        mark_clash(&evidence.blamed, &clash, clash.oldest, &cells);
        SAY(&words, ", but it is forced to be %s by ", alive_or_dead(!clash.live));
        say_pinned_cells(&words, &cells, clash.generation + 1);
    }
    return words;
}
