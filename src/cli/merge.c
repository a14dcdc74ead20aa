#include "batch/export.h"
#include "batch/ledger.h"
#include "batch/score.h"
#include "batch/solution.h"
#include "cli/command.h"
#include "cli/subject.h"
#include "cli/writing.h"

#include <inttypes.h>
#include <stdlib.h>

static bool take_submission(Ledger *ledger, const PuzzleSet *puzzles, const char *path,
                            Error *error) {
    Document *submission = solution_open_submission(path, puzzles->space, error);
    bool good = submission && solution_check_ids(submission, puzzles, error);
    if (good)
        ledger_offer_all(ledger, &submission->set);
    document_free(submission);
    return good;
}

static void print_summary(Ledger *ledger, const PuzzleSet *puzzles) {
    ScoreLine merged = {0};
    size_t pinless = 0;
    size_t first_missing = 0;
    for (size_t i = puzzles->count; i-- > 0;) {
        Account account = ledger_account(ledger, i);
        first_missing = account.has_start ? first_missing : i;
        merged.boards += account.has_start;
        merged.exact += account_is_exact(account);
        merged.wrong_cells += (size_t)account.verdict.wrong;
        pinless += account_breaks_pins(account);
    }
    fprintf(
        stderr, "%zu of %zu merged, %zu exact, error %.6f\n", merged.boards, puzzles->count,
        merged.exact,
        score_error(merged.wrong_cells, merged.boards, box_area(space_target_box(puzzles->space))));
    if (pinless > 0)
        fprintf(stderr, "%zu break the pins: no submission has a start that obeys them\n", pinless);
    if (merged.boards < puzzles->count)
        fprintf(stderr,
                "%zu in no submission, from id %" PRId64 " on; solve with this output adds them\n",
                puzzles->count - merged.boards, puzzles->rows[first_missing].id);
}

static bool merge(const Subject *subject, Error *error) {
    const Options *options = subject->options;
    const PuzzleSet *puzzles = &subject->document->set;
    Ledger *ledger = ledger_new(puzzles, &subject->workspace.pins, false);
    bool good = true;
    for (int i = 1; good && i < options->operand_count; i++)
        good = take_submission(ledger, puzzles, options->operands[i], error);
    good =
        good && ledger_write(ledger, subject->destination, subject->document->from.edition, error);
    if (good)
        print_summary(ledger, puzzles);
    ledger_free(ledger);
    return good;
}

Status command_merge(const Options *options, Error *error) {
    if (!writing_allows_csv(options))
        return USAGE_ERROR(error, "merge writes a .csv submission");
    Subject *subject = subject_open(options, error);
    if (!subject)
        return STATUS_BAD_INPUT;
    bool good = export_check_format(subject->document->name, FORMAT_CSV,
                                    subject->document->set.space, error) &&
                subject_begin_writing(subject, JOURNAL_IF_PRESENT, error) && merge(subject, error);
    subject_free(subject);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
