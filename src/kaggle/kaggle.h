/* What the two editions of Kaggle's competition call their columns, and how to write them. */
#ifndef RETROLIFE_KAGGLE_KAGGLE_H
#define RETROLIFE_KAGGLE_KAGGLE_H

#include "life/puzzle_set.h"

#include <stdio.h>

typedef enum {
    EDITION_2020, /* a torus, row by row, from stop_0 */
    EDITION_2014, /* dead edges, column by column, from stop.1 */
} Edition;

static inline Edges edition_edges(Edition edition) {
    return edition == EDITION_2020 ? EDGES_TORUS : EDGES_DEAD;
}

/* The edition whose puzzles have these edges, which must be torus or dead. */
static inline Edition edition_for(Edges edges) {
    return edges == EDGES_DEAD ? EDITION_2014 : EDITION_2020;
}

/* The cell in place `index` of a row, counting from 0. */
static inline Cell edition_cell(Edition edition, int side, int index) {
    return edition == EDITION_2020 ? (Cell){index / side, index % side}
                                   : (Cell){index % side, index / side};
}

/* A probability, from 0 to 1000. */
typedef uint16_t Thousandths;

enum { KAGGLE_NAME = 24 };
void kaggle_column_name(Edition edition, SetLayer layer, int index, char name[KAGGLE_NAME]);

/* Whether every generation is a square of one size, as a Kaggle file needs. */
bool kaggle_can_hold(Space space);

/* The kind of file being written. Puzzles have targets and a delta; a submission has starts. */
typedef struct {
    Edition edition;
    int side;
    bool has[LAYER_COUNT];
} KaggleLayout;

void kaggle_write_header(FILE *stream, KaggleLayout layout);
/* `boards` is by layer; those that the layout lacks may be NULL. */
void kaggle_write_row(FILE *stream, KaggleLayout layout, PuzzleRow row,
                      const Board *const boards[LAYER_COUNT]);

/* The whole of a set that has starts, as a submission. */
void kaggle_write_submission(FILE *stream, Edition edition, const PuzzleSet *starts);

#endif
