#include "batch/ledger.h"

#include "life/memory.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

struct Ledger {
    const PuzzleSet *puzzles;
    bool prefer_small;
    PinMap pins; /* for every delta, since a batch's boards are all of one size */

    pthread_mutex_t lock; /* guards all below */
    PuzzleSet starts;     /* a row for each puzzle, and then those that have none */
    Account *accounts;
};

Ledger *ledger_new(const PuzzleSet *puzzles, const Pins *pins, bool prefer_small) {
    Ledger *ledger = memory_new(1, sizeof *ledger);
    ledger->puzzles = puzzles;
    ledger->prefer_small = prefer_small;
    pin_map_init(&ledger->pins, pins, puzzles->space, MAX_DELTA);
    pthread_mutex_init(&ledger->lock, NULL);
    ledger->starts = (PuzzleSet){.space = puzzles->space, .has[LAYER_START] = true};
    for (size_t i = 0; i < puzzles->count; i++)
        puzzle_set_add(&ledger->starts, puzzles->rows[i]);
    ledger->accounts = memory_new(puzzles->count, sizeof(Account));
    return ledger;
}

void ledger_free(Ledger *ledger) {
    if (!ledger)
        return;
    pthread_mutex_destroy(&ledger->lock);
    puzzle_set_free(&ledger->starts);
    pin_map_free(&ledger->pins);
    free(ledger->accounts);
    free(ledger);
}

static bool beats(const Ledger *ledger, size_t index, Account offered, const Board *start) {
    Account held = ledger->accounts[index];
    if (!held.has_start || account_breaks_pins(held) != account_breaks_pins(offered))
        return !held.has_start || account_breaks_pins(held);
    if (held.verdict.wrong != offered.verdict.wrong || !ledger->prefer_small)
        return offered.verdict.wrong < held.verdict.wrong;
    LOCAL_BOARD(old);
    puzzle_set_load(&ledger->starts, index, LAYER_START, &old);
    return board_population(start) < board_population(&old);
}

void ledger_offer(Ledger *ledger, size_t index, const Board *start) {
    LOCAL_PUZZLE(puzzle);
    LOCAL_CHAIN(chain);
    puzzle_set_get(ledger->puzzles, index, &puzzle);
    Account offered = {.verdict = verdict_of_start(&puzzle, &ledger->pins, start, &chain),
                       .has_start = true};
    pthread_mutex_lock(&ledger->lock);
    if (beats(ledger, index, offered, start)) {
        Account *account = &ledger->accounts[index];
        account->has_start = true;
        account->verdict = offered.verdict;
        puzzle_set_store(&ledger->starts, index, LAYER_START, start);
    }
    pthread_mutex_unlock(&ledger->lock);
}

void ledger_offer_obvious(Ledger *ledger, size_t index) {
    ledger_offer(ledger, index, &ledger->pins.alive.at[ledger->puzzles->rows[index].delta]);
}

size_t ledger_offer_all(Ledger *ledger, const PuzzleSet *submission) {
    size_t strangers = 0;
    for (size_t i = 0; i < submission->count; i++) {
        LOCAL_BOARD(start);
        size_t index;
        puzzle_set_load(submission, i, LAYER_START, &start);
        if (puzzle_set_find(ledger->puzzles, submission->rows[i].id, &index)) {
            ledger_offer(ledger, index, &start);
            continue;
        }
        strangers++;
        pthread_mutex_lock(&ledger->lock);
        PuzzleSet *starts = &ledger->starts;
        if (!puzzle_set_find(starts, submission->rows[i].id, &index))
            puzzle_set_store(starts, puzzle_set_add(starts, submission->rows[i]), LAYER_START,
                             &start);
        pthread_mutex_unlock(&ledger->lock);
    }
    return strangers;
}

void ledger_charge(Ledger *ledger, size_t index, Account work) {
    pthread_mutex_lock(&ledger->lock);
    Account *account = &ledger->accounts[index];
    account->attempts += work.attempts;
    account->seconds += work.seconds;
    account->allowed = fmax(account->allowed, work.allowed);
    account->impossible |= work.impossible;
    pthread_mutex_unlock(&ledger->lock);
}

Account ledger_account(Ledger *ledger, size_t index) {
    pthread_mutex_lock(&ledger->lock);
    Account account = ledger->accounts[index];
    pthread_mutex_unlock(&ledger->lock);
    return account;
}

bool ledger_start(Ledger *ledger, size_t index, Board *start) {
    pthread_mutex_lock(&ledger->lock);
    bool has = index >= ledger->puzzles->count || ledger->accounts[index].has_start;
    if (has)
        puzzle_set_load(&ledger->starts, index, LAYER_START, start);
    pthread_mutex_unlock(&ledger->lock);
    return has;
}

bool ledger_write(Ledger *ledger, Destination *destination, Edition edition, Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    const PuzzleSet *starts = &ledger->starts;
    KaggleLayout layout = {edition, starts->space.width, {[LAYER_START] = true}};
    kaggle_write_header(stream, layout);
    for (size_t i = 0; i < starts->count; i++) {
        LOCAL_BOARD(start);
        if (ledger_start(ledger, i, &start))
            kaggle_write_row(stream, layout, starts->rows[i], (const Board *[]){NULL, &start});
    }
    return destination_commit(destination, error);
}

const PinMap *ledger_pins(const Ledger *ledger) {
    return &ledger->pins;
}
