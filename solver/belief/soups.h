/* Thousands of small soups at once, played forward under pins. A word holds one cell of 64 soups.
 * It belongs to one thread at a time. */
#ifndef RETROLIFE_SOLVER_BELIEF_SOUPS_H
#define RETROLIFE_SOLVER_BELIEF_SOUPS_H

#include "life/box.h"
#include "life/rule.h"

enum {
    SOUP_COUNT = 8192,
    SOUP_SIDE = 16, /* of a torus */
    CONE_MOST_DEPTH = 6,
    CONE_MOST_SIDE = 3 + 2 * CONE_MOST_DEPTH,
};

/* The pinned cells among those that a window depends on. Layer k is k generations older than the
 * window, and is 3 + 2k cells square; each row is a bit for each column. */
typedef struct {
    int depth;
    int age;     /* of the soups at the deepest layer, before its pins are imposed */
    Cell corner; /* where in those soups that layer begins */

    uint16_t dead[CONE_MOST_DEPTH + 1][CONE_MOST_SIDE];
    uint16_t alive[CONE_MOST_DEPTH + 1][CONE_MOST_SIDE];
    /* Soft pins are imposed on only some of the soups. */
    uint16_t soft_dead[CONE_MOST_DEPTH + 1][CONE_MOST_SIDE];
    uint16_t soft_alive[CONE_MOST_DEPTH + 1][CONE_MOST_SIDE];
    int soft_halvings;              /* a soft pin skips about one soup in 2 to this power */
    uint16_t dense[CONE_MOST_SIDE]; /* cells of the deepest layer that are alive more often */
    /* The chance that a `dense` cell is dead is halved this many times. */
    int halvings;
} PinCone;

typedef struct Soups Soups;

Soups *soups_new(const Rule *rule, float density);
void soups_free(Soups *soups);

/* Imposes each layer's pins and steps, from the deepest on, and counts the states of the window.
 * The same soups are used every time, and cells that an overlapping cone has stepped are not
 * stepped again. */
void soups_count(Soups *soups, const PinCone *cone, int counts[WINDOW_STATES])
    __attribute__((nonnull));

#endif
