#include "solver/teach/narration.h"
#include "ui/figures/figures.h"
#include "ui/terminal/prose.h"

#include <stdlib.h>
#include <string.h>

/* By dead and live. */
static const Colour DECIDED[] = {0xfbe3b0, 0x8a5a00};
enum { UNSET = 0xc9cdd6, PICTURE_CELL_PIXELS = 36 };

static SheetCell cell_of(const ParentSearch *search, Cell cell, int clause) {
    bool live;
    CellStanding standing = parent_search_standing(search, cell, &live);
    SheetCell drawn = {.marks.live = live,
                       .absent = standing == CELL_OUTSIDE,
                       .framed = parent_search_marks(search, clause, cell)};
    drawn.marks.has_fill = standing == CELL_UNSET || standing == CELL_DECIDED;
    drawn.marks.fill = standing == CELL_UNSET ? UNSET : DECIDED[live];
    drawn.text[0] = parent_search_letter(search, cell);
    if (standing != CELL_OUTSIDE && !*drawn.text)
        snprintf(drawn.text, sizeof drawn.text, standing == CELL_UNSET ? "?" : "%u",
                 (unsigned)search->cdcl.assignments[parent_search_variable(search, cell)].level %
                     1000);
    return drawn;
}

static void add_learned(Sheet *sheet, const ParentSearch *search, int clause, int cell_pixels) {
    LOCAL_BOARD(cells);
    LOCAL_BOARD(live);
    parent_search_picture(search, clause, &cells, &live);
    char name[48];
    snprintf(name, sizeof name, "learned clause %d forbids", clause - search->cdcl.given_count + 1);
    int pixels = int_min(int_min(PICTURE_CELL_PIXELS, cell_pixels) *
                             int_max(cells.box.width, cells.box.height),
                         FIGURE_BOARD_PIXELS);
    SheetCell *drawn = sheet_board(sheet, name, "", &live, cells.box, pixels);
    BOX_EACH (cell, cells.box) {
        drawn[box_index(cells.box, cell)].framed = board_get(&cells, cell);
        drawn[box_index(cells.box, cell)].absent = !board_get(&cells, cell);
        if (board_get(&cells, cell))
            drawn[box_index(cells.box, cell)].text[0] = parent_search_letter(search, cell);
    }
}

static bool is_blaming(const ParentSearch *search) {
    StepKind last = cdcl_last_step(&search->cdcl)->kind;
    return last >= STEP_CONFLICT && last != STEP_SATISFIED;
}

void figure_add_watched_boards(Sheet *sheet, const Model *model, int pixels) {
    const ParentSearch *search = model->view.watched;
    int clause = parent_search_clause_in_view(search, model->view.cursor);
    Box box = parent_search_view(search);
    SheetCell *parent = sheet_grid(sheet, "parent", "", box, pixels);
    sheet_arrow(sheet);
    SheetCell *child = sheet_board(sheet, generation_name(search->generation - 1).text, "",
                                   &search->child.live, box, pixels);
    BOX_EACH (cell, box) {
        int i = box_index(box, cell);
        parent[i] = cell_of(search, cell, clause);
        /* A forced cell is in its own clause, but is not one of its own causes. */
        parent[i].framed &= is_blaming(search) || !cell_equal(cell, model->view.cursor);
        child[i].absent = !box_holds(search->area, cell);
        child[i].marks.dont_care = !target_matters(&search->child, cell);
        child[i].framed = parent_search_clause_is_for(search, clause, cell);
        if (!child[i].absent)
            child[i].text[0] = parent_search_letter(search, cell);
    }
    if (clause >= search->cdcl.given_count)
        add_learned(sheet, search, clause, pixels / int_max(box.width, box.height));
}

/* Each level's cells, in the order in which they were set. */
static void add_trail(Sheet *sheet, const ParentSearch *search) {
    const Cdcl *cdcl = &search->cdcl;
    char text[1024] = "";
    int level = -1;
    bool forcing = false;
    for (size_t i = 0; i < cdcl->trail.count; i++) {
        int variable = abs(cdcl->trail.items[i]);
        Assignment assignment = cdcl->assignments[variable];
        CellName name = narration_cell_name(search, search->cells[variable]);
        size_t used = strlen(text);
        if (assignment.reason == NO_CLAUSE)
            snprintf(text + used, sizeof text - used, "%s level %d: %s %s", used ? ";" : "",
                     assignment.level, name.text, assignment.literal > 0 ? "alive" : "dead");
        else
            snprintf(text + used, sizeof text - used, "%s %s",
                     level < 0 ? " no guess, forces"
                     : forcing ? ","
                               : ", forces",
                     name.text);
        level = assignment.level;
        forcing = assignment.reason != NO_CLAUSE;
    }
    if (*text)
        sheet_text(sheet, TEXT_NOTE, "Trail:%s.", text);
}

void figure_add_watched_words(Sheet *sheet, const Model *model, TextKind narration_kind,
                              bool with_trail) {
    const ParentSearch *search = model->view.watched;
    bool lettered = parent_search_letter(search, search->cells[1]);
    Narration narration = narrate(search, model->view.cursor);
    sheet_text(sheet, narration_kind, "The solver says: %s", prose_without_marks(narration.text));
    if (lettered && with_trail)
        add_trail(sheet, search);
    sheet_text(sheet, TEXT_NOTE, "Grey: unset.%s%s%s",
               search->cdcl.level > 0 ? " Yellow or brown: guessed dead or alive." : "",
               parent_search_clause_in_view(search, model->view.cursor) == NO_CLAUSE ? ""
               : is_blaming(search) ? " Frame: to blame."
                                    : " Frame: causes.",
               lettered ? "" : " A number is a cell's level.");
}

Sheet *figure_of_watch(const Model *model) {
    const Cdcl *cdcl = &model->view.watched->cdcl;
    Sheet *sheet = figure_begin(model, "A SAT solver looks for a parent");
    figure_add_watched_boards(sheet, model, FIGURE_BOARD_PIXELS);
    figure_add_watched_words(sheet, model, TEXT_BODY, true);
    sheet_text(sheet, TEXT_NOTE,
               "Dark cells are alive. Decisions: %d. Propagations: %d. Conflicts: %d. Learned "
               "clauses: %d.",
               cdcl->counts[STEP_DECISION], cdcl->counts[STEP_PROPAGATION],
               cdcl->counts[STEP_CONFLICT], cdcl->counts[STEP_LEARNING]);
    return sheet;
}
