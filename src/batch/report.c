#include "batch/report.h"

#include <inttypes.h>

static const char *standing_of(Account account) {
    if (account_breaks_pins(account))
        return "breaks pins";
    if (account.impossible)
        return "impossible";
    return account.attempts > 0 ? "closest" : "untried";
}

bool report_write(Destination *destination, const PuzzleSet *puzzles, Ledger *ledger,
                  Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    fputs("id,delta,wrong_cells,cpu_seconds,outcome\n", stream);
    for (size_t i = 0; i < puzzles->count; i++) {
        Account account = ledger_account(ledger, i);
        if (account.has_start && !account_is_exact(account))
            fprintf(stream, "%" PRId64 ",%d,%d,%.2f,%s\n", puzzles->rows[i].id,
                    puzzles->rows[i].delta, account.verdict.wrong, account.seconds,
                    standing_of(account));
    }
    return destination_commit(destination, error);
}
