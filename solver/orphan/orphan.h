/* What is known of the orphans on a board. */
#ifndef RETROLIFE_SOLVER_ORPHAN_ORPHAN_H
#define RETROLIFE_SOLVER_ORPHAN_ORPHAN_H

#include "life/catalogue.h"

enum { ORPHANS_MOST = 32 };

/* A pattern is a Garden of Eden of the plane exactly when it is an orphan with this many dead cells
 * round it (Salo and Törmä). */
enum { PLANE_PADDING = 4 };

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
    bool edges_to_blame; /* for a Garden of Eden: it is proved to hold no orphan */
    /* Set with ANCESTRY_HAS_PARENT. On the plane this parent produces the pattern and the dead
     * cells near it, but may need more life further out. */
    Board parent;
    int count;
    Orphan items[ORPHANS_MOST];
} Orphans;

/* "orphan", "garden of eden", "has a parent" or "undecided". */
const char *ancestry_name(Ancestry ancestry);

void orphans_free(Orphans *orphans);
#define LOCAL_ORPHANS(name) LOCAL(Orphans, name, orphans_free)
void orphans_copy(Orphans *to, const Orphans *from);

void orphans_mark(const Orphans *orphans, Space space, Board *marks);

/* The catalogue's orphans alone; quick enough for every edit. `catalogue` and `dont_care` may be
 * NULL. */
void orphans_match(const Catalogue *catalogue, Space space, const Board *board,
                   const Board *dont_care, Orphans *orphans);

/* Called on the searching thread, with the question's context, as orphans are found and shrunk. */
typedef void OrphanProgress(void *context, const Orphans *orphans);

#endif
