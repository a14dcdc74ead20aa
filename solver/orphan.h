/* Finds the orphans on a board: by name from the catalogue, and by PicoSAT on open windows. */
#ifndef RETROLIFE_SOLVER_ORPHAN_H
#define RETROLIFE_SOLVER_ORPHAN_H

#include "life/catalogue.h"
#include "solver/solver.h"

enum { ORPHANS_MOST = 32 };

typedef struct {
    Shape shape;                 /* in its place on the board */
    const CatalogueEntry *known; /* or NULL */
    bool minimal;                /* proved: with any one cell freed, it has a parent */
} Orphan;

typedef enum {
    ANCESTRY_UNDECIDED,
    ANCESTRY_HAS_PARENT,
    ANCESTRY_GARDEN_OF_EDEN, /* no parent under these edges, and no orphan found */
    ANCESTRY_ORPHAN,
} Ancestry;

/* Zeroed before first use. */
typedef struct {
    Ancestry ancestry;
    bool edges_to_blame; /* of a Garden of Eden: it is proved to hold no orphan */
    int count;
    Orphan items[ORPHANS_MOST];
} Orphans;

/* "orphan", "garden of eden", "has a parent" or "undecided". */
const char *ancestry_name(Ancestry ancestry);

void orphans_free(Orphans *orphans);
#define LOCAL_ORPHANS(name) LOCAL(Orphans, name, orphans_free)
void orphans_copy(Orphans *to, const Orphans *from);

/* The catalogue's orphans alone; quick enough for every edit. `catalogue` may be NULL. */
void orphans_match(const Catalogue *catalogue, Space space, const Board *board, Orphans *orphans);

typedef struct {
    Space space;
    const Board *board; /* any generation */
    uint64_t seed;
    Deadline deadline;
    /* If set, called on the hunting thread as orphans are found and tightened. */
    void (*progress)(void *context, const Orphans *orphans);
    void *context;
} Hunt;

/* Adds, to the result of orphans_match, orphans that share no cell with those. On the plane the
 * board is judged with 4 dead cells round it, whatever the margin. */
void orphans_hunt(Solver *solver, const Hunt *hunt, Orphans *orphans);

#endif
