#include "solver/teach/narration.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { CENTRE = 1 << WINDOW_CENTRE };

/* The kinds of picture that Life forbids, and any of another rule. */
typedef enum {
    TOO_MANY,
    TOO_FEW,
    NO_BIRTH,
    UNWANTED_BIRTH,
    UNWANTED_SURVIVAL,
    OTHER_RULE,
    PICTURE_KINDS
} PictureKind;

/* Each follows "the target cell below it is alive". */
static const struct {
    const char *conflict, *neighbour_dead, *neighbour_alive, *centre;
} REASONS[PICTURE_KINDS] = {
    [TOO_MANY] = {"but in the parent it has four live neighbours, which is too many",
                  .neighbour_dead = "and already has three live neighbours"},
    [TOO_FEW] = {"but in the parent it has seven dead neighbours, so fewer than two live ones",
                 .neighbour_alive =
                     "so needs two live neighbours, and six of its eight are already dead"},
    [NO_BIRTH] =
        {"but in the parent it is dead with six dead neighbours, and a birth needs three live ones",
         .neighbour_alive =
             "but was dead, so needs three live neighbours, and five of its eight are already dead",
         .centre = "but has six dead neighbours, too many for a birth, so it must have survived"},
    [UNWANTED_BIRTH] =
        {"but in the parent it has exactly three live neighbours, which would make it alive",
         "and this last neighbour would be its third live one, which would make it alive",
         .neighbour_alive =
             "but has three live neighbours, and only this last one can make that four"},
    [UNWANTED_SURVIVAL] =
        {"but in the parent it is alive with two or three live neighbours, so it would survive",
         "but was alive, and with this as a second live neighbour it would survive",
         "but was alive, and would survive unless both its last neighbours bring the count from "
         "two to four",
         "but has two or three live neighbours, so a live cell here would survive"},
    [OTHER_RULE] = {"but under this rule the marked cells make it the opposite",
                    "and under this rule a live cell here would make it the opposite",
                    "and under this rule a dead cell here would make it the opposite",
                    "and under this rule nothing else here gives that"},
};

static void add(Narration *narration, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

static void add(Narration *narration, const char *format, ...) {
    size_t used = strlen(narration->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(narration->text + used, sizeof narration->text - used, format, arguments);
    va_end(arguments);
}

GenerationName generation_name(int generation) {
    GenerationName name;
    snprintf(name.text, sizeof name.text, generation ? "-%d" : "target", generation);
    return name;
}

static const char *state_name(bool live) {
    return live ? "alive" : "dead";
}

static PictureKind kind_of(const ParentSearch *search, ClauseOrigin origin) {
    if (!rule_is_life(&search->space.rule))
        return OTHER_RULE;
    if (!board_get(&search->child.live, origin.cell))
        return origin.picture.cells & CENTRE ? UNWANTED_SURVIVAL : UNWANTED_BIRTH;
    return origin.picture.live ? TOO_MANY : origin.picture.cells & CENTRE ? NO_BIRTH : TOO_FEW;
}

static int learned_number(const ParentSearch *search, int clause) {
    return clause - search->cdcl.given_count + 1;
}

static void add_window_reason(Narration *narration, const ParentSearch *search, ClauseOrigin origin,
                              Cell cell, bool live) {
    /* Where the window's centre lies, as seen from each place in it. */
    static const char *const DIRECTIONS[WINDOW_CELLS] = {
        "below it to the right", "below it",          "below it to the left",
        "to its right",          "at the same place", "to its left",
        "above it to the right", "above it",          "above it to the left"};
    int place = 0;
    while (
        !(origin.picture.cells >> place & 1) ||
        !cell_equal(cell, space_wrap(search->space, box_cell(box_around(origin.cell, 1), place))))
        place++;
    PictureKind kind = kind_of(search, origin);
    add(narration, "the %s cell %s is %s, %s.", generation_name(search->generation - 1).text,
        DIRECTIONS[place], state_name(board_get(&search->child.live, origin.cell)),
        place == WINDOW_CENTRE ? REASONS[kind].centre
        : live                 ? REASONS[kind].neighbour_alive
                               : REASONS[kind].neighbour_dead);
}

static void add_cell(Narration *narration, const ParentSearch *search, Cell cell) {
    const Cdcl *cdcl = &search->cdcl;
    const Step *last = cdcl_last_step(cdcl);
    bool live;
    CellStanding standing = parent_search_standing(search, cell, &live);
    Assignment assignment = cdcl->assignments[parent_search_variable(search, cell)];
    bool newest = last->literal == assignment.literal;
    if (standing == CELL_OUTSIDE) {
        add(narration, "This cell plays no part in the search.");
    } else if (standing == CELL_UNDECIDED) {
        add(narration,
            "This cell is undecided. `a` decides that it is alive, and `d` that it is dead.");
    } else if (standing == CELL_DECIDED) {
        add(narration, "Decision %d: nothing more %s forced, so %s that this cell is %s.",
            assignment.level, newest ? "is" : "was",
            !newest         ? "the guess was"
            : last->by_hand ? "you guess"
                            : "the solver guesses",
            state_name(live));
    } else if (standing == CELL_PINNED) {
        add(narration, "This cell must be %s: it is pinned.", state_name(live));
    } else if (assignment.reason >= cdcl->given_count) {
        add(narration,
            "This cell must be %s: otherwise the forbidden picture of learned clause %d would be "
            "complete.%s",
            state_name(live), learned_number(search, assignment.reason),
            newest && last->reused
                ? " That saves work: the solver need not run into the same conflict again."
                : "");
    } else {
        add(narration, "This cell must be %s: ", state_name(live));
        add_window_reason(narration, search, search->origins[assignment.reason], cell, live);
    }
}

static void add_conflict(Narration *narration, const ParentSearch *search, int clause) {
    if (clause >= search->cdcl.given_count) {
        add(narration, "the marked cells show the forbidden picture of learned clause %d.",
            learned_number(search, clause));
        return;
    }
    ClauseOrigin origin = search->origins[clause];
    if (origin.pin)
        add(narration, "the cell at row %d, column %d is pinned the other way.", origin.cell.row,
            origin.cell.col);
    else
        add(narration, "the marked %s cell (row %d, column %d) must be %s, %s.",
            generation_name(search->generation - 1).text, origin.cell.row, origin.cell.col,
            state_name(board_get(&search->child.live, origin.cell)),
            REASONS[kind_of(search, origin)].conflict);
}

static void add_learning(Narration *narration, const ParentSearch *search, int clause) {
    enum { MOST_NAMED = 4 };
    int count;
    const int *literals = cdcl_clause(&search->cdcl, clause, &count);
    add(narration, "Following the reasons back from the conflict shows that no parent has ");
    for (int i = 0; count <= MOST_NAMED && i < count; i++) {
        Cell cell = search->cells[abs(literals[i])];
        add(narration, "%srow %d col %d %s",
            i == 0          ? ""
            : i + 1 < count ? ", "
                            : " and ",
            cell.row, cell.col, state_name(literals[i] < 0));
    }
    if (count > MOST_NAMED)
        add(narration, "the %d marked cells all as they are", count);
    add(narration, ". That forbidden picture is learned clause %d.",
        learned_number(search, clause));
}

static void add_backjump(Narration *narration, const Cdcl *cdcl) {
    const Step *last = cdcl_last_step(cdcl);
    int undone = last->level_before - cdcl->level;
    add(narration,
        "Jump back from level %d to level %d: it takes back %d decision%s, and all that was forced "
        "since. "
        "Now just one cell of the forbidden picture is undecided.",
        last->level_before, cdcl->level, undone, undone == 1 ? "" : "s");
}

Narration narrate(const ParentSearch *search, Cell cursor) {
    const Cdcl *cdcl = &search->cdcl;
    const Step *last = cdcl_last_step(cdcl);
    Narration narration = {""};
    if (cdcl->counts[STEP_CONFLICT] > CDCL_MOST_CONFLICTS) {
        add(&narration,
            "This small solver stops after %d conflicts, with no answer. Try a smaller selection.",
            CDCL_MOST_CONFLICTS);
    } else if (last->kind == STEP_START) {
        add(&narration,
            "All %d cells of the parent are undecided. They must satisfy %d clauses. `Space` makes "
            "one step.",
            cdcl->variable_count, cdcl->given_count);
    } else if (last->kind == STEP_CONFLICT || last->kind == STEP_REFUTED) {
        add(&narration,
            last->kind == STEP_CONFLICT
                ? "Conflict: "
                : "No decision is left to take back, so the search ends without a parent: ");
        add_conflict(&narration, search, last->clause);
    } else if (last->kind == STEP_LEARNING) {
        add_learning(&narration, search, last->clause);
    } else if (last->kind == STEP_BACKJUMP) {
        add_backjump(&narration, cdcl);
    } else {
        add(&narration, "%s",
            last->kind == STEP_SATISFIED
                ? "Every cell has a value, and no clause is broken: a parent is found. "
                : "");
        add_cell(&narration, search, cursor);
    }
    return narration;
}
