/* libretrolife: Conway's Game of Life, backwards. retrolife(3) has the details.
 *
 * Give a handle a target, options and pins, ask it a question, and read the result. A handle
 * belongs to one thread at a time, and separate handles are independent. The library prints
 * nothing and changes no signal's handler. If memory runs out, it calls abort(). */
#ifndef RETROLIFE_H
#define RETROLIFE_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

typedef struct retrolife retrolife;

typedef enum {
    RETROLIFE_ERROR = -1,     /* a bad argument; retrolife_error gives the cause */
    RETROLIFE_OK = 0,         /* from a question: it has a full answer */
    RETROLIFE_IMPOSSIBLE = 1, /* proved: there is no such chain */
    RETROLIFE_UNFINISHED = 2, /* time ran out, or the callback stopped it; nothing is proved */
} retrolife_status;

/* A free cell may be either dead or alive. In a target, it is a don't-care cell. */
enum { RETROLIFE_DEAD = 0, RETROLIFE_ALIVE = 1, RETROLIFE_FREE = 2 };

typedef struct {
    int height, width;
    const unsigned char *cells; /* a byte for each, row by row */
    int top, left;              /* where the first cell lies; the target's first is at 0, 0 */
} retrolife_board;

const char *retrolife_version(void);
retrolife *retrolife_new(void);
void retrolife_free(retrolife *handle);
const char *retrolife_error(const retrolife *handle);

/* The problem. Each function copies what it is given. Options have the names and values of the
 * command line's, such as "delta", "3". Generations count back from the target: 1 is its parent. */
enum { RETROLIFE_EVERY_GENERATION = -1, RETROLIFE_START = -2 };
retrolife_status retrolife_set(retrolife *handle, const char *name, const char *value);
retrolife_status retrolife_target(retrolife *handle, const retrolife_board *target);
retrolife_status retrolife_pin(retrolife *handle, int generation, const retrolife_board *cells);
retrolife_status retrolife_prefer(retrolife *handle, int generation, const retrolife_board *cells);
void retrolife_unpin(retrolife *handle);

/* While a question runs, this is called on the asking thread, many times a second. It stops the
 * search by returning nonzero, and must not use the handle. `done` counts a batch's rows, or the
 * patterns that retrolife_find_orphan has tried. */
typedef int retrolife_callback(void *context, size_t done);
void retrolife_watch(retrolife *handle, retrolife_callback *callback, void *context);

/* The questions. Each replaces the result. */
retrolife_status retrolife_solve(retrolife *handle);
retrolife_status retrolife_alternative(retrolife *handle); /* one more start, after a solve */
retrolife_status retrolife_count(retrolife *handle);
retrolife_status retrolife_forced(retrolife *handle);
retrolife_status retrolife_orphans(retrolife *handle);
retrolife_status retrolife_find_orphan(retrolife *handle, int height, int width); /* a new one */
retrolife_status retrolife_probabilities(retrolife *handle);
retrolife_status retrolife_step(retrolife *handle, const retrolife_board *board, int generations);
/* Solves a batch of targets of one size. retrolife_row then makes one of them the result. */
retrolife_status retrolife_solve_many(retrolife *handle, size_t count, int height, int width,
                                      const unsigned char *targets, const int *deltas);
retrolife_status retrolife_row(retrolife *handle, size_t row);

/* The result, by name: the text "outcome", say, or the board "chain" with a generation as `index`.
 * Where there is only one of a name, `index` is 0. They return NULL if the result has no such part.
 * What they return lasts until the next question. */
const char *retrolife_get(const retrolife *handle, const char *name, int index);
const retrolife_board *retrolife_get_board(const retrolife *handle, const char *name, int index);
/* After retrolife_probabilities: the chance that each cell of the board "likeliest" was alive. */
const float *retrolife_get_probabilities(const retrolife *handle, int generation);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
