/* One search under way: what all the strategies share, and the only ways in which they can change
 * its answer. It belongs to one thread. */
#ifndef RETROLIFE_SOLVER_STATE_SEARCH_STATE_H
#define RETROLIFE_SOLVER_STATE_SEARCH_STATE_H

#include "solver/question.h"
#include "solver/state/solver_cache.h"

typedef struct {
    SolverCache *cache;
    Problem problem;
    Policy policy;
    Run run;
    Answer *answer;

    /* From the problem. */
    Space space;
    int delta;
    int kept;       /* generations up to this one stay as they are; 0 keeps only the target */
    PinMap pins;    /* as they were given. Proofs and verdicts use only these */
    PinMap implied; /* see search_implied_pins */
    Target target;  /* with what the symmetry implies for its don't-care cells */

    Random random;
    Deadline deadline; /* of the present stage, which may be sooner than the run's */
    Chain work;        /* the chain being built; at first, the target and any kept generations */
    int exact_to;      /* some chain is known to be exact back to this generation */
    int64_t most_work; /* no rework begins once the deadline's meter shows this; 0 for no limit */
    const Chain *lead; /* in a turn, the furthest chain that any method has found; or NULL */
    const atomic_int *idle_threads; /* in a turn, the portfolio's idle threads; otherwise NULL */

    /* For a tile of a large board; otherwise NULL. */
    const Marks *held;      /* cells that must stay as they are */
    const Marks *unchecked; /* cells that their parents need not produce */
} SearchState;

/* Borrows the cache, the answer and all that the question points to. Resets the answer, if given,
 * to undecided. */
SearchState *search_state_new(SolverCache *cache, const Question *question, Answer *answer);
void search_state_free(SearchState *search);
OWNABLE(SearchState, search_state_free)

/* Takes `work` back to the target and the kept generations. */
void search_restart(SearchState *search);

static inline bool search_decided(const SearchState *search) {
    return answer_suffices(search->answer, &search->problem);
}

static inline bool search_over(const SearchState *search) {
    return search_decided(search) || deadline_passed(search->deadline);
}

/* The given pins, and those that they imply for newer generations. These steer the guided search.
 */
const PinMap *search_implied_pins(SearchState *search);

/* How many threads may work on the search. */
static inline int search_threads(const SearchState *search) {
    return search->deadline.limited
               ? 1
               : int_clamp(search->run.threads, 1, search->policy.most_threads);
}

/* The cells of a generation that may come out either way, or NULL. */
static inline const Board *search_dont_care(const SearchState *search, int generation) {
    return search->unchecked ? &search->unchecked->at[generation]
                             : target_dont_care_in(&search->target, generation);
}

/* In a tile, removes from `cells` those that the tile must not change. */
static inline void search_spare_held(const SearchState *search, int generation, Board *cells) {
    if (search->held)
        board_subtract(cells, &search->held->at[generation]);
}

/* The cells of generation - 1 that matter, and that `generation` does not produce. Returns how
 * many. */
int search_misses(const SearchState *search, const Chain *chain, int generation, Board *misses);

/* The plan for a formula of the whole board, from the target or the oldest kept generation back to
 * `oldest`. */
FormulaPlan search_formula_plan(const SearchState *search, int oldest);

/* Passes the chain's generations up to `depth` to the run's `progress` callback. */
void search_show(const SearchState *search, const Chain *chain, int depth);

/* Replays a start, and makes it the answer if it obeys the pins and is the best so far. */
void search_offer(SearchState *search, const Board *start);
/* Adds the pins that the formula's last refutation used, in these generations, to the blame. */
void search_blame(SearchState *search, Formula *formula, int newest, int oldest);
/* Records that no chain reaches `generation` under the blamed pins. */
void search_refuted(SearchState *search, int generation);
/* As search_refuted, for a method that cannot tell which pins it used. It blames them all. */
void search_refuted_under_all_pins(SearchState *search, int generation);

/* Makes the model of a formula for the whole board, back to `generation`, the search's `work`, and
 * offers it if it reaches the start. */
void search_take_model(SearchState *search, const Formula *formula, int generation);

/* Takes the chain and any proof of another search for the same question. It shows nothing. */
void search_take_answer(SearchState *search, const Answer *other);

#endif
