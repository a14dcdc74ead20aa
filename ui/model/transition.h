/* Every change to the explorer's state. No other file writes to it.
 *
 * A transition is either a new undo step, which includes the search that it starts, or a correction
 * of the present step as that search reports. */
#ifndef RETROLIFE_UI_MODEL_TRANSITION_H
#define RETROLIFE_UI_MODEL_TRANSITION_H

#include "solver/orphan/discovery.h"
#include "ui/model/model.h"

void transition_init(Model *model);
void transition_free(Model *model);

/* Whether the state keeps the rules that every transition must. NULL if so, else the broken one. */
const char *transition_broken_invariant(const Model *model);

/* Opening the row at the document's index. */

/* As the file has it, with the method of the puzzle before. A `start` is shown as it is, even if it
 * is wrong; with NULL, one is searched for. `origin` is said of it. */
void transition_begin_history(Model *model, const Board *start, const char *origin);
/* Gives any row a history that starts from remembered edits. The state stays as it is. */
void transition_recall_history(Model *model, size_t index, const Workspace *edited,
                               EditSearch stored);
/* Makes the history's present step the state, as after an undo. */
void transition_resume_history(Model *model);

/* New undo steps. Those that start a search first turn any toggled cells into drawn pins,
 * one for each generation. */

void transition_set_target(Model *model, const Target *target);
/* For a space of the same size, which the workspace fits. */
void transition_set_space(Model *model, Space space);
/* Replays the newer generations from it, and drops their toggles. It starts no search. */
void transition_set_generation(Model *model, int generation, const Board *board,
                               const Board *toggled);
void transition_add_pin(Model *model, Pin pin);
/* `pins` must be among the state's, in the same order. */
void transition_lift_pins(Model *model, const Pins *pins);
/* Likewise. The search goes on from the last exact chain, if that obeys the pins that stay hard. */
void transition_soften_pins(Model *model, const Pins *pins);
/* With NULL, removes it. */
void transition_replace_pin(Model *model, size_t place, const Pin *pin);
/* Keeps a chain, for which there must be room; or if it is kept, lets it go. The search stays as it
 * is. */
void transition_toggle_kept(Model *model, int delta, const Board *start);
/* Shows the chain that a start leads to, exact or not. */
void transition_show_start(Model *model, int delta, const Board *start);
/* Lifts its pin, and takes its chain. */
void transition_take_lift(Model *model, const Lift *lift);
void transition_pin_toggles(Model *model);
/* Makes other work on the same puzzle the state. Its board may have another size. */
void transition_adopt(Model *model, const Workspace *saved);
/* Goes back to the row as the file has it. `start` is as for transition_begin_history. */
void transition_revert(Model *model, const Board *start);
void transition_set_delta(Model *model, int delta);
/* Drops the chain, and searches by this method. */
void transition_set_method(Model *model, Method method);
/* For a solved chain that meets every soft pin, another chain; otherwise the same search or
 * minimising again, for longer. */
void transition_search_again(Model *model);
void transition_minimise(Model *model);
void transition_climb(Model *model);
/* Begins a search for a new orphan, which replaces the target. The board is first made as large as
 * `box`, which must hold it. */
void transition_discover(Model *model, Box box);
/* After a proof: searches again, for the closest chain. */
void transition_find_closest(Model *model);
void transition_revisit_alternative(Model *model, int number);
/* Takes generations 1 to `generation` of a chain as the next alternative. */
void transition_add_alternative(Model *model, const Chain *chain, int generation, double seconds);

/* Corrections of the present step. */

/* Says what the user did to make it, such as "pinned 4 cells dead in -2". */
void transition_describe(Model *model, const char *happened);
#define TRANSITION_DESCRIBE(model, ...)                                                            \
    do {                                                                                           \
        char happened_[HAPPENED_TEXT];                                                             \
        snprintf(happened_, sizeof happened_, __VA_ARGS__);                                        \
        transition_describe(model, happened_);                                                     \
    } while (0)
/* For a lesson: the method of searches to come. */
void transition_preset_method(Model *model, Method method);
/* Makes the chain in view the first of a new sequence of alternatives, unless it is in the latest.
 */
void transition_begin_alternatives(Model *model);
/* Ends the pending search, keeping what it has found, and drops the requests that wait on it. */
void transition_stop(Model *model);

/* What the worker has found so far for the pending search. It borrows all that it points to. */
typedef struct {
    const Puzzle *puzzle;     /* of a climb: the one that the chain solves; otherwise NULL */
    const Chain *chain;       /* or NULL */
    const Conflict *conflict; /* or NULL */
    bool done;                /* only then do the rest mean anything */
    Verdict verdict;
    double seconds;
    int reached;
    bool dead_end, too_large, out_of_work, own_cycle;
    bool proved_best; /* there is no smaller start, or no deeper one */
    Claim no_deeper;  /* the terms of a climb's proof */
} SearchUpdate;

void transition_take_update(Model *model, const SearchUpdate *update);
/* The same for a search for a new orphan, which transition_stop ends. */
void transition_take_discovery(Model *model, const Discovery *discovery);

#endif
