#include "solver/teach/narration.h"

#include "pins/pins.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { CENTRE = 1 << WINDOW_CENTRE, MOST_NAMED = 8 };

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
                  .neighbour_dead = "and in the parent it already has three live neighbours"},
    [TOO_FEW] = {"but in the parent it has seven dead neighbours, so fewer than two live ones",
                 .neighbour_alive =
                     "which takes at least two live neighbours, but six of its eight are dead"},
    [NO_BIRTH] =
        {"but in the parent it is dead with six dead neighbours, and a birth needs three live ones",
         .neighbour_alive =
             "and was born, which takes three live neighbours, but five of its eight are dead",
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

CellName narration_cell_name(const ParentSearch *search, Cell cell) {
    CellName name = {{parent_search_letter(search, cell)}};
    if (!*name.text)
        snprintf(name.text, sizeof name.text, "(%d,%d)", cell.row, cell.col);
    return name;
}

typedef enum { WANT_DEAD = 1, WANT_ALIVE = 2, WANT_EITHER = 3 } Wanted;

static bool has_literal(const int *literals, int count, int literal) {
    for (int i = 0; i < count; i++)
        if (literals[i] == literal)
            return true;
    return false;
}

/* Names the cells that some literals want dead, or alive, row by row: "a, b or c". Returns how many
 * there are. */
static int add_names(Narration *narration, const ParentSearch *search, const int *literals,
                     int count, Wanted wanted, const char *last_joint) {
    int total = 0;
    for (int i = 0; i < count; i++)
        total += (wanted & (literals[i] > 0 ? WANT_ALIVE : WANT_DEAD)) != 0;
    for (int variable = 1, named = 0; named < total; variable++)
        if ((wanted & WANT_ALIVE && has_literal(literals, count, variable)) ||
            (wanted & WANT_DEAD && has_literal(literals, count, -variable))) {
            add(narration, "%s%s",
                named == 0          ? ""
                : named + 1 < total ? ", "
                                    : last_joint,
                narration_cell_name(search, search->cells[variable]).text);
            named++;
        }
    return total;
}

Narration narrate_clause(const ParentSearch *search, int clause) {
    int count;
    const int *literals = cdcl_clause(&search->cdcl, clause, &count);
    Narration narration = {""};
    if (count > MOST_NAMED)
        return narration;
    int dead = add_names(&narration, search, literals, count, WANT_DEAD, " or ");
    if (dead > 0)
        add(&narration, dead < count ? " is dead, or " : " is dead");
    if (add_names(&narration, search, literals, count, WANT_ALIVE, " or ") > 0)
        add(&narration, " is alive");
    return narration;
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
    char letter[2] = {parent_search_letter(search, origin.cell)};
    add(narration, "the %s cell %s is %s, %s.", generation_name(search->generation - 1).text,
        *letter ? letter : DIRECTIONS[place],
        alive_or_dead(board_get(&search->child.live, origin.cell)),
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
    CellName name = narration_cell_name(search, cell);
    if (standing == CELL_OUTSIDE) {
        add(narration, "This cell plays no part in the search.");
    } else if (standing == CELL_UNSET) {
        add(narration, "Cell %s is unset. Press `a` to guess that it is alive, or `d` for dead.",
            name.text);
    } else if (standing == CELL_DECIDED) {
        add(narration, "Decision %d: nothing more %s forced, so %s that cell %s is %s.",
            assignment.level, newest ? "is" : "was",
            !newest         ? "the guess was"
            : last->by_hand ? "you guess"
                            : "the solver guesses",
            name.text, alive_or_dead(live));
    } else if (standing == CELL_PINNED) {
        add(narration, "Cell %s must be %s: it is pinned.", name.text, alive_or_dead(live));
    } else if (assignment.reason >= cdcl->given_count) {
        add(narration, "Cell %s must be %s: every other statement of learned clause %d is false.%s",
            name.text, alive_or_dead(live), learned_number(search, assignment.reason),
            newest && last->reused
                ? " That saves work: the solver need not run into the same conflict again."
                : "");
    } else {
        add(narration, "Cell %s must be %s: ", name.text, alive_or_dead(live));
        add_window_reason(narration, search, search->origins[assignment.reason], cell, live);
    }
}

static void add_conflict(Narration *narration, const ParentSearch *search, int clause) {
    if (clause >= search->cdcl.given_count) {
        add(narration, "every statement of learned clause %d is false.",
            learned_number(search, clause));
        return;
    }
    ClauseOrigin origin = search->origins[clause];
    if (origin.pin)
        add(narration, "cell %s is pinned the other way.",
            narration_cell_name(search, origin.cell).text);
    else
        add(narration, "the marked %s cell %s must be %s, %s.",
            generation_name(search->generation - 1).text,
            narration_cell_name(search, origin.cell).text,
            alive_or_dead(board_get(&search->child.live, origin.cell)),
            REASONS[kind_of(search, origin)].conflict);
}

static void add_tracing(Narration *narration, const ParentSearch *search) {
    const Cdcl *cdcl = &search->cdcl;
    add_cell(narration, search, search->cells[abs(cdcl_last_step(cdcl)->literal)]);
    add(narration, " Now to blame: ");
    if (cdcl->blamed.count > MOST_NAMED)
        add(narration, "the %zu marked cells", cdcl->blamed.count);
    else
        add_names(narration, search, cdcl->blamed.items, (int)cdcl->blamed.count, WANT_EITHER,
                  " and ");
    add(narration, ".");
}

static void add_learning(Narration *narration, const ParentSearch *search, int clause) {
    Narration words = narrate_clause(search, clause);
    add(narration,
        "No parent has the marked cells all as they are now. So the solver learns clause %d: ",
        learned_number(search, clause));
    add(narration, *words.text ? "\"%s\"." : "%sat least one of them must change.", words.text);
}

static void add_backjump(Narration *narration, const Cdcl *cdcl) {
    const Step *last = cdcl_last_step(cdcl);
    int undone = last->level_before - cdcl->level;
    add(narration,
        "The solver jumps back from level %d to level %d. It takes back %d decision%s, and every "
        "cell that was forced since. Now just one cell of the learned clause is unset.",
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
            "All %d cells of the parent are unset. They must satisfy %d clauses. `Space` makes "
            "one step.",
            cdcl->variable_count, cdcl->given_count);
    } else if (last->kind == STEP_CONFLICT || last->kind == STEP_REFUTED) {
        add(&narration,
            last->kind == STEP_CONFLICT
                ? "Conflict: "
                : "No decision is left to take back, so the search ends without a parent: ");
        add_conflict(&narration, search, last->clause);
    } else if (last->kind == STEP_TRACING) {
        add_tracing(&narration, search);
    } else if (last->kind == STEP_LEARNING) {
        add_learning(&narration, search, last->clause);
    } else if (last->kind == STEP_BACKJUMP) {
        add_backjump(&narration, cdcl);
    } else {
        if (last->kind == STEP_SATISFIED)
            add(&narration, "Every cell is set, and every clause is true: a parent is found. ");
        add_cell(&narration, search, cursor);
    }
    return narration;
}
