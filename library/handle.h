/* What lies behind the library's opaque handle, and how a question is asked of it.
 *
 * A question checks its arguments on the caller's thread, and then gives handle_run a function that
 * searches and fills in the reply. */
#ifndef RETROLIFE_LIBRARY_HANDLE_H
#define RETROLIFE_LIBRARY_HANDLE_H

#include "library/reply.h"
#include "library/settings.h"
#include "life/pattern.h"
#include "solver/batch/results.h"
#include "solver/likeliest/estimator.h"
#include "solver/listing/lister.h"
#include "solver/state/solver_cache.h"

struct retrolife {
    /* What the user has given. */
    Settings settings;
    Target target; /* its box is empty until one is given */
    Pins pins;     /* the handle owns their drawings; a pin's `line` is its place in the list */
    retrolife_callback *callback;
    void *context;

    /* The last question: its puzzle and pins, and what is kept for the calls that follow it. */
    Puzzle puzzle;
    PinMap hard, soft;
    Chain chain; /* the last exact one; its depth is 0 if there is none */
    Lister *lister;
    PuzzleSet rows;
    Results *results;    /* of the rows; or NULL */
    bool rows_likeliest; /* their goal */
    Pattern playing;     /* what retrolife_step plays, */
    int steps;           /* and how far */
    Reply reply;
    Error error;

    SolverCache *cache;
    Catalogue *catalogue; /* NULL until it is needed */
    Estimator *estimator; /* likewise */
    Meter meter;
    atomic_bool cancelled;
    atomic_size_t done; /* for the callback */
};

/* Sets the handle's error. Its value is RETROLIFE_ERROR. */
#define HANDLE_ERROR(handle, ...)                                                                  \
    (error_format(&(handle)->error, NULL, 0, __VA_ARGS__), RETROLIFE_ERROR)

/* Checks a board from the user and reads it, in a box at its own top and left. `what` names the
 * board in an error. */
bool handle_read_board(retrolife *handle, const char *what, const retrolife_board *board,
                       int most_side, Board *live, Board *free_cells);

/* Drops all that is left of the last question. False if `handle` is NULL. */
bool handle_forget(retrolife *handle);
/* Checks that every pin lies in some generation of a chain this deep. */
bool handle_check_pins(retrolife *handle, Space space, int delta);
/* Begins a question about the target: sets the puzzle, and resolves the pins. */
bool handle_pose(retrolife *handle);
/* Part of that: loads the catalogue, unless the handle has it. */
bool handle_load_catalogue(retrolife *handle);
/* The question that was posed. Its time starts now. */
Question handle_question(retrolife *handle);

/* Runs `work` on a thread that is fit for the solver, and calls the callback until that ends. */
typedef retrolife_status HandleWork(retrolife *handle);
retrolife_status handle_run(retrolife *handle, HandleWork *work);

/* What retrolife_solve runs if the goal is the likeliest past. */
HandleWork handle_solve_likeliest;

#endif
