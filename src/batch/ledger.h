/* The best start known for each puzzle of a set, and the work that has gone into it. Every start is
 * replayed on its way in, wherever it comes from. Any thread may use a ledger. */
#ifndef RETROLIFE_BATCH_LEDGER_H
#define RETROLIFE_BATCH_LEDGER_H

#include "batch/selection.h"
#include "io/destination.h"
#include "solver/verdict.h"

typedef struct Ledger Ledger;

typedef struct {
    bool has_start;
    Verdict verdict; /* of that start */
    bool impossible; /* proved, with or without pins */

    int attempts;
    double seconds; /* of CPU time, in all the attempts */
    double allowed; /* the longest limit that the present run has seen out */
} Account;

static inline bool account_is_exact(Account account) {
    return account.verdict.outcome == OUTCOME_SOLVED;
}

static inline bool account_breaks_pins(Account account) {
    return account.has_start && account.verdict.outcome == OUTCOME_UNDECIDED;
}

/* Borrows the puzzles, which must all be loaded, and the pins. With `prefer_small`, a start is also
 * better than one with as many wrong cells if it has fewer live ones. */
Ledger *ledger_new(const PuzzleSet *puzzles, const Pins *pins, bool prefer_small);
void ledger_free(Ledger *ledger);
/* For every delta. */
const PinMap *ledger_pins(const Ledger *ledger);

/* Keeps the start if it is better. Obeying the pins comes before being exact. */
void ledger_offer(Ledger *ledger, size_t index, const Board *start);
/* Offers what takes no search, so that the row has some start. */
void ledger_offer_obvious(Ledger *ledger, size_t index);
/* Offers each row of a submission. Those whose ids the puzzles lack are kept as they are; returns
 * how many that is. */
size_t ledger_offer_all(Ledger *ledger, const PuzzleSet *submission);
/* Adds the attempts, seconds, limit and proof of `work` to the row's. */
void ledger_charge(Ledger *ledger, size_t index, Account work);

Account ledger_account(Ledger *ledger, size_t index);
bool ledger_start(Ledger *ledger, size_t index, Board *start);

/* Writes every row that has a start as a submission, in the puzzles' order. */
bool ledger_write(Ledger *ledger, Destination *destination, Edition edition, Error *error);

#endif
