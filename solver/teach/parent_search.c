#include "solver/teach/parent_search.h"

#include "life/memory.h"

#include <stdlib.h>

static Cell window_cell(const ParentSearch *search, Cell centre, int place) {
    return space_wrap(search->space, box_cell(box_around(centre, 1), place));
}

int parent_search_variable(const ParentSearch *search, Cell cell) {
    return box_holds(search->frame, cell) ? search->variables[box_index(search->frame, cell)] : 0;
}

char parent_search_letter(const ParentSearch *search, Cell cell) {
    int variable = parent_search_variable(search, space_wrap(search->space, cell));
    return (char)(variable && search->cdcl.variable_count <= 'z' - 'a' + 1 ? 'a' + variable - 1
                                                                           : 0);
}

/* Every cell that some window takes in, and that has room to be alive, row by row. */
static int number_cells(ParentSearch *search) {
    LOCAL_BOARD(used);
    board_init(&used, space_room(search->space, search->generation));
    space_mark(search->space, box_grow(search->area, 1), &used);
    search->frame = board_live_box(&used);
    search->variables = memory_new((size_t)box_area(search->frame) + 1, sizeof(int));
    search->cells = memory_new((size_t)board_population(&used) + 1, sizeof(Cell));
    int count = 0;
    BOARD_EACH (cell, &used) {
        search->variables[box_index(search->frame, cell)] = ++count;
        search->cells[count] = cell;
    }
    return count;
}

static void add_clause(ParentSearch *search, const int *literals, int count, ClauseOrigin origin) {
    size_t clause = (size_t)search->cdcl.given_count;
    search->origins =
        memory_reserve(search->origins, &search->origin_capacity, clause + 1, sizeof origin);
    search->origins[clause] = origin;
    cdcl_add_clause(&search->cdcl, literals, count);
}

/* "Some cell differs from the picture." A cell with no variable is dead, and on a tiny torus one
 * cell may have several places in a window; either can make the clause true from the start. */
static void forbid(ParentSearch *search, Cell centre, const int variables[WINDOW_CELLS],
                   WindowPicture picture) {
    int literals[WINDOW_CELLS];
    int count = 0;
    for (int place = 0; place < WINDOW_CELLS; place++) {
        if (!(picture.cells >> place & 1))
            continue;
        bool live = picture.live >> place & 1;
        int literal = live ? -variables[place] : variables[place];
        int same = 0;
        while (same < count && abs(literals[same]) != variables[place])
            same++;
        if ((literal == 0 && live) || (same < count && literals[same] != literal))
            return;
        if (literal != 0 && same == count)
            literals[count++] = literal;
    }
    add_clause(search, literals, count, (ClauseOrigin){false, centre, picture});
}

static void add_windows(ParentSearch *search, const ForbiddenPictures forbidden[2]) {
    BOX_EACH (centre, search->area) {
        int variables[WINDOW_CELLS];
        for (int place = 0; place < WINDOW_CELLS; place++)
            variables[place] = parent_search_variable(search, window_cell(search, centre, place));
        const ForbiddenPictures *pictures = &forbidden[board_get(&search->child.live, centre)];
        for (int i = 0; target_matters(&search->child, centre) && i < pictures->count; i++)
            forbid(search, centre, variables, pictures->items[i]);
    }
}

/* The solver looks at the newest clauses first, so these come last, and last to first. */
static void add_pins(ParentSearch *search, const PinMap *pins) {
    for (int variable = search->cdcl.variable_count; variable > 0; variable--) {
        Cell cell = search->cells[variable];
        if (marks_get(&pins->dead, search->generation, cell))
            add_clause(search, &(int){-variable}, 1, (ClauseOrigin){.pin = true, .cell = cell});
        if (marks_get(&pins->alive, search->generation, cell))
            add_clause(search, &variable, 1, (ClauseOrigin){.pin = true, .cell = cell});
    }
}

ParentSearch *parent_search_new(const PinMap *pins, int generation, const Target *child, Box area) {
    ForbiddenPictures *forbidden = memory_new(2, sizeof *forbidden);
    for (int live = 0; live <= 1; live++)
        forbidden_pictures(&pins->space.rule, live, &forbidden[live]);
    ParentSearch *search = NULL;
    if ((int64_t)box_area(area) * int_max(forbidden[0].count, forbidden[1].count) <=
        PARENT_SEARCH_MOST_CLAUSES) {
        search = memory_new(1, sizeof *search);
        *search = (ParentSearch){pins->space, generation, .area = area};
        target_copy(&search->child, child);
        cdcl_init(&search->cdcl, number_cells(search));
        add_windows(search, forbidden);
        add_pins(search, pins);
    }
    free(forbidden);
    return search;
}

void parent_search_free(ParentSearch *search) {
    if (!search)
        return;
    cdcl_free(&search->cdcl);
    target_free(&search->child);
    free(search->variables);
    free(search->cells);
    free(search->origins);
    free(search);
}

CellStanding parent_search_standing(const ParentSearch *search, Cell cell, bool *live) {
    int variable = parent_search_variable(search, cell);
    Assignment assignment = search->cdcl.assignments[variable];
    *live = assignment.literal > 0;
    if (assignment.literal == 0)
        return variable ? CELL_UNSET : CELL_OUTSIDE;
    if (assignment.reason == NO_CLAUSE)
        return CELL_DECIDED;
    return assignment.reason < search->cdcl.given_count && search->origins[assignment.reason].pin
               ? CELL_PINNED
               : CELL_FORCED;
}

static Cell nearest_copy(Space space, Cell cell, Cell near) {
    if (!space_wraps(space))
        return cell;
    return (Cell){near.row - space.height / 2 +
                      int_wrap(cell.row - near.row + space.height / 2, space.height),
                  near.col - space.width / 2 +
                      int_wrap(cell.col - near.col + space.width / 2, space.width)};
}

void parent_search_picture(const ParentSearch *search, int clause, Board *cells, Board *live) {
    int count;
    const int *literals = cdcl_clause(&search->cdcl, clause, &count);
    Cell near = search->cells[count ? abs(literals[count - 1]) : 0];
    Box box = {0};
    for (int i = 0; i < count; i++)
        box = box_include(box, nearest_copy(search->space, search->cells[abs(literals[i])], near));
    board_init(cells, box);
    board_init(live, box);
    for (int i = 0; i < count; i++) {
        Cell cell = nearest_copy(search->space, search->cells[abs(literals[i])], near);
        board_set(cells, cell, true);
        board_set(live, cell, literals[i] < 0);
    }
}

int parent_search_clause_in_view(const ParentSearch *search, Cell cell) {
    const Step *last = cdcl_last_step(&search->cdcl);
    if (last->kind == STEP_TRACING)
        return search->cdcl.assignments[abs(last->literal)].reason;
    if (last->kind >= STEP_CONFLICT && last->kind != STEP_SATISFIED)
        return last->clause;
    Assignment assignment = search->cdcl.assignments[parent_search_variable(search, cell)];
    return assignment.literal ? assignment.reason : NO_CLAUSE;
}

bool parent_search_marks(const ParentSearch *search, int clause, Cell cell) {
    int count = 0;
    const int *literals = clause == NO_CLAUSE ? NULL : cdcl_clause(&search->cdcl, clause, &count);
    if (cdcl_last_step(&search->cdcl)->kind == STEP_TRACING) {
        literals = search->cdcl.blamed.items;
        count = (int)search->cdcl.blamed.count;
    }
    int variable = parent_search_variable(search, cell);
    for (int i = 0; i < count; i++)
        if (abs(literals[i]) == variable)
            return true;
    return false;
}

bool parent_search_clause_is_for(const ParentSearch *search, int clause, Cell cell) {
    return clause != NO_CLAUSE && clause < search->cdcl.given_count &&
           !search->origins[clause].pin && cell_equal(search->origins[clause].cell, cell);
}
