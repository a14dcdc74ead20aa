#include "batch/report.h"

#include "io/output.h"

#include <inttypes.h>

static const char *standing_of(Account account) {
    if (account.breaks_pins)
        return "breaks pins";
    if (account.impossible)
        return "impossible";
    return account.attempts > 0 ? "closest" : "untried";
}

bool report_write(const char *path, const PuzzleSet *puzzles, Ledger *ledger, Error *error) {
    Output output;
    if (!output_open(&output, path, error))
        return false;
    fputs("id,delta,wrong_cells,cpu_seconds,outcome\n", output.stream);
    for (size_t i = 0; i < puzzles->count; i++) {
        Account account = ledger_account(ledger, i);
        if (account.has_start && !account_is_exact(account))
            fprintf(output.stream, "%" PRId64 ",%d,%d,%.2f,%s\n", puzzles->rows[i].id,
                    puzzles->rows[i].delta, account.wrong, account.seconds, standing_of(account));
    }
    return output_commit(&output, error);
}
