/* How the search for the chain in view stands. It is part of the state, so undoing to a state whose
 * search never ended starts that search again. */
#ifndef RETROLIFE_UI_MODEL_SEARCH_STATUS_H
#define RETROLIFE_UI_MODEL_SEARCH_STATUS_H

#include "solver/verdict.h"

typedef enum {
    /* Waiting for the worker. */
    SEARCH_RUNNING,    /* for any chain */
    SEARCH_DEEPENING,  /* for older generations behind the kept ones if possible, else any chain */
    SEARCH_REBUILDING, /* for older generations behind the kept ones, or nothing */
    SEARCH_EXPLAINING, /* the pins are impossible, and the fewest to blame are being found */
    SEARCH_MINIMISING,
    SEARCH_CLIMBING, /* as far back as time allows; each record becomes the puzzle and its chain */
    /* For a new orphan. The target is the smallest so far, or else the latest candidate. */
    SEARCH_DISCOVERING,
    /* At rest. */
    SEARCH_NOT_MADE, /* the chain is from a file or an edit */
    SEARCH_STOPPED,  /* by the user */
    SEARCH_ENDED,    /* with an answer, or because time ran out */
    SEARCH_DEAD_END, /* proved: the kept generations lead no further back */
    SEARCH_MINIMISED,
    SEARCH_CLIMBED,
} SearchPhase;

/* The phase says which member of the union, if any, means something. */
typedef struct {
    SearchPhase phase;
    Verdict verdict;
    double seconds; /* spent on this chain so far */
    union {
        struct {
            int kept;
        } deepening, rebuilding, dead_end;
        struct {
            bool too_large;   /* it gave up at once, since its formula would not fit in memory */
            bool out_of_work; /* the limit on work ended it, and not the limit on time */
            int reached;      /* some chain was exact back to this generation */
            bool own_cycle;   /* the exact chain's parent is only the pattern's previous phase */
        } ended;
        struct {
            bool proved;
        } minimised;
        struct {
            bool proved; /* that there is no deeper start */
            Claim claim; /* the terms of that proof */
        } climbed;
        struct {
            int64_t tried; /* candidates */
            int cells;     /* of the smallest orphan so far; 0 if there is none */
            bool minimal;
        } discovering;
    };
} SearchStatus;

static inline bool search_is_pending(const SearchStatus *status) {
    return status->phase < SEARCH_NOT_MADE;
}

/* Whether the worker is looking for a chain. */
static inline bool search_wants_chain(const SearchStatus *status) {
    return status->phase <= SEARCH_REBUILDING;
}

static inline bool search_found_own_cycle(const SearchStatus *status) {
    return status->phase == SEARCH_ENDED && status->verdict.outcome == OUTCOME_SOLVED &&
           status->ended.own_cycle;
}

/* The generations, all exact, that the search must leave as they are. */
static inline int search_kept(const SearchStatus *status) {
    switch (status->phase) {
    case SEARCH_DEEPENING:
        return status->deepening.kept;
    case SEARCH_REBUILDING:
        return status->rebuilding.kept;
    case SEARCH_DEAD_END:
        return status->dead_end.kept;
    default:
        return 0;
    }
}

#endif
