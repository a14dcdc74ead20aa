/* Symmetries of a board, by Logic Life Search's names. The cells that a symmetry maps on to each
 * other are an orbit, and its first cell, row by row, represents it. */
#ifndef RETROLIFE_LIFE_SYMMETRY_H
#define RETROLIFE_LIFE_SYMMETRY_H

#include "life/space.h"

#define SYMMETRY_NAMES "C1 C2 C4 D2- D2| D2/ D2\\ D4+ D4x D8"

const char *symmetry_name(Symmetry symmetry);
bool symmetry_parse(const char *name, Symmetry *symmetry);

/* A bit for each of its orientations, as window_turn numbers them. */
unsigned symmetry_orientations(Symmetry symmetry);

/* False for quarter turns and diagonal mirrors on a box that is not square. */
bool symmetry_fits(const Space *space);

Cell symmetry_image(const Space *space, Cell cell, int orientation);

typedef struct {
    Cell cells[8]; /* each once; the first is the one that was asked about */
    int count;
} Orbit;

Orbit symmetry_orbit(const Space *space, Cell cell);
Cell symmetry_representative(const Space *space, Cell cell);

/* These change a cell's whole orbit. */
void symmetry_set(const Space *space, Board *board, Cell cell, bool live);
void symmetry_toggle(const Space *space, Board *board, Cell cell);

/* Adds the orbit of every live cell. */
void symmetry_close(const Space *space, Board *board);

/* False if some live cell has a dead one in its orbit. */
bool symmetry_holds(const Space *space, const Board *board);

/* Looks for a cell of `live` that has a cell of `dead` in its orbit, and gives those two. */
bool symmetry_find_clash(const Space *space, const Board *live, const Board *dead, Cell clash[2]);

#endif
