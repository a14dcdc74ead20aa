/* The search for a parent, put to the teaching solver: one variable for each cell, true if it is
 * alive, and one clause for each picture that a window must not show. It heeds the rule, the edges,
 * the pins and don't-care cells, but no symmetry or limit on population. */
#ifndef RETROLIFE_SOLVER_TEACH_PARENT_SEARCH_H
#define RETROLIFE_SOLVER_TEACH_PARENT_SEARCH_H

#include "life/target.h"
#include "pins/pin_map.h"
#include "solver/teach/cdcl.h"
#include "solver/teach/forbidden.h"

typedef struct {
    bool pin;
    Cell cell; /* the pinned cell, or the child's cell whose window must not show `picture` */
    WindowPicture picture;
} ClauseOrigin;

typedef struct {
    Space space;
    int generation; /* of the parent */
    Target child;
    Box area;              /* the cells of the child that must come out right */
    Box frame;             /* holds all the cells that have variables */
    int *variables;        /* by cell of the frame; 0 for none */
    Cell *cells;           /* by variable */
    ClauseOrigin *origins; /* by given clause */
    size_t origin_capacity;
    Cdcl cdcl;
} ParentSearch;

enum { PARENT_SEARCH_MOST_CLAUSES = 250000 };

/* The pins must reach back to `generation`. NULL if the search would take more than
 * PARENT_SEARCH_MOST_CLAUSES. */
ParentSearch *parent_search_new(const PinMap *pins, int generation, const Target *child, Box area);
void parent_search_free(ParentSearch *search);

/* 0 if the search has no such cell. */
int parent_search_variable(const ParentSearch *search, Cell cell);

/* In a search of up to 26 cells, they are called a, b, c and so on, row by row. Otherwise 0. */
char parent_search_letter(const ParentSearch *search, Cell cell);

/* A box that holds the cells of both boards. */
static inline Box parent_search_view(const ParentSearch *search) {
    Box area = search->area;
    return box_include(box_include(search->frame, box_cell(area, 0)),
                       box_cell(area, box_area(area) - 1));
}

typedef enum { CELL_OUTSIDE, CELL_UNSET, CELL_DECIDED, CELL_PINNED, CELL_FORCED } CellStanding;
CellStanding parent_search_standing(const ParentSearch *search, Cell cell, bool *live);

/* The cells of a clause, as the picture that it forbids. On a torus, it is drawn in one piece. */
void parent_search_picture(const ParentSearch *search, int clause, Board *cells, Board *live);
/* The clause that explains the last step. While cells are being chosen, it is the clause that
 * forced `cell`. */
int parent_search_clause_in_view(const ParentSearch *search, Cell cell);
/* Whether the cell is in the clause. While reasons are being followed, whether the cell is to
 * blame. */
bool parent_search_marks(const ParentSearch *search, int clause, Cell cell);
/* Whether the clause comes from the window of this cell of the child. */
bool parent_search_clause_is_for(const ParentSearch *search, int clause, Cell cell);

#endif
