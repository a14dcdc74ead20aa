/* Runs a batch from the command line, to its end or to a signal. */
#include "ui/cli/solve.h"

#include "solver/batch/resume.h"
#include "solver/exchange/solution.h"
#include "solver/sat/formula_builder.h"
#include "ui/command/json.h"
#include "ui/command/progress_line.h"
#include "ui/command/writing.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"

#include <stdlib.h>
#include <unistd.h>

/* Between looks at the signal flag, in seconds. */
static const double POLL = 0.05;
static void deliver_so_far(void *resume) {
    if (isatty(STDERR_FILENO))
        fputs("\r\033[K", stderr); /* over the line of progress */
    resume_deliver(resume, RUN_CUT_SHORT, &(Error){0});
}

static bool run(const Batch *batch, Resume *resume, BatchTotals *totals, Error *error) {
    if (!resume_tick(resume, error))
        return false;
    out_of_memory_save_with(deliver_so_far, resume);
    ProgressLine line = progress_line_start(batch);
    Pool *pool = pool_start(batch, batch_journal_row, error);
    bool good = pool != NULL;
    if (pool) {
        while (good && !signals_received() && !pool_wait(pool, POLL)) {
            progress_line_tick(&line, pool);
            good = resume_tick(resume, error);
        }
        *totals = pool_finish(pool);
        progress_line_finish(&line, *totals);
    }
    out_of_memory_save_with(NULL, NULL);
    if (signals_received() && batch->journal)
        fputs("retrolife: stopped; the same command carries on from here\n", stderr);
    Error later;
    return pool &&
           resume_deliver(resume, good && !signals_received() ? RUN_COMPLETE : RUN_CUT_SHORT,
                          good ? error : &later) &&
           good;
}

static bool teach(StartCache *start_cache, const char *path, Space space, Error *error) {
    OWNED(Document, known) = document_open(path, (Overrides){0}, error);
    bool good =
        known &&
        ((known->set.has[LAYER_START] && known->set.has[LAYER_TARGET]) ||
         ERROR_AT(error, known->name, 0, "not a training file: --known needs starts and stops")) &&
        solution_check_submission(known, space, error) && document_load_all(known, error);
    if (good)
        start_cache_add_training(start_cache, &known->set);
    return good;
}

Batch solve_batch_for(CommandInput *input, BatchGoal goal) {
    const Options *options = input->options;
    return (Batch){
        .puzzles = &input->document->set,
        .goal = goal,
        .pins = &input->workspace.pins,
        .method = options->method,
        .seconds = command_input_row_seconds(options),
        .wall_time = options_have(options, OPTION_TIME),
        .budget = options->budget,
        .work = options->number[OPTION_WORK],
        .meter = &input->meter,
        .minimise = options_have(options, OPTION_MINIMISE),
        .warm_up = (int)options->number[OPTION_WARM_UP],
        .jobs = (int)options->number[OPTION_JOBS],
        .kernel = options->kernel,
    };
}

/* With no rows yet. */
static Batch batch_for(CommandInput *input) {
    Batch batch = solve_batch_for(input, GOAL_EXACT);
    batch.results = results_new(batch.puzzles, batch.pins,
                                batch.minimise ? TIES_KEEP_SMALLER : TIES_KEEP_FIRST);
    return batch;
}

bool solve_batch_add_row(CommandInput *input, Error *error) {
    const Chain *chain = &input->workspace.chain;
    Batch batch = batch_for(input);
    Resume *resume = resume_open(&batch, input->destination, input->document->from.edition, error);
    if (results_offer(batch.results, input->index, &chain->board[chain->depth]))
        batch_journal_row(&batch, input->index, (RowResult){0}, !input->solution);
    results_add_work(batch.results, input->index,
                     (RowResult){.attempts = 1, .seconds = deadline_thread_seconds()});
    bool good = resume && resume_deliver(resume, RUN_CUT_SHORT, error);
    resume_close(resume);
    results_free(batch.results);
    return good;
}

static void note_rows_too_large(const Batch *batch) {
    size_t count = 0;
    for (size_t i = 0;
         (batch->method.strategy == STRATEGY_WHOLE || batch->method.strategy == STRATEGY_SAT) &&
         i < batch->rows.count;
         i++) {
        int delta = batch->puzzles->rows[batch->rows.items[i]].delta;
        count += !formula_plan_fits(&(FormulaPlan){batch->puzzles->space, delta, .oldest = delta});
    }
    if (count > 0)
        fprintf(stderr, "retrolife: for %zu row%s " FORMULA_TOO_LARGE "; try --strategy guided\n",
                count, plural(count));
}

static bool prepare(CommandInput *input, Batch *batch, Error *error) {
    const Options *options = input->options;
    const char *known = options->text[OPTION_KNOWN];
    Space space = batch->puzzles->space;
    batch->start_cache = options_have(options, OPTION_NO_SHORTCUTS) ? NULL : start_cache_new(space);
    if (!selection_rows(options->selection, input->document, &batch->rows, error) ||
        !batch_check_warm_up(batch, error) ||
        (known && !teach(batch->start_cache, known, space, error)))
        return false;
    note_rows_too_large(batch);
    return command_input_begin_writing(input, JOURNAL_CREATED, error) &&
           (!options_have(options, OPTION_PROBABILITIES) ||
            solve_estimate_batch(input, batch->rows, error));
}

static Status solve_likeliest_batch(CommandInput *input, Error *error) {
    LOCAL(Rows, rows, rows_free);
    bool good = selection_rows(input->options->selection, input->document, &rows, error) &&
                command_input_begin_writing(input, JOURNAL_CREATED, error) &&
                solve_estimate_batch(input, rows, error);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status solve_batch(CommandInput *input, Error *error) {
    const Options *options = input->options;
    const Document *document = input->document;
    if (!writing_allows_csv(options))
        return USAGE_ERROR(error, "several puzzles make a .csv submission; --id picks one");
    if (!kaggle_can_hold(document->set.space))
        return USAGE_ERROR(error, "a submission needs square boards with torus or dead edges; --id "
                                  "picks one puzzle, for RLE");
    if (!command_input_check_table(input, error))
        return STATUS_BAD_INPUT;
    if (input->goal == GOAL_LIKELIEST)
        return solve_likeliest_batch(input, error);
    Batch batch = batch_for(input);
    Resume *resume = prepare(input, &batch, error)
                         ? resume_open(&batch, input->destination, document->from.edition, error)
                         : NULL;

    BatchTotals totals = {0};
    bool good = resume && run(&batch, resume, &totals, error);
    size_t lacking = totals.total - (batch.warm_up ? totals.warmed : totals.exact);
    const char *report = good && lacking > 0 ? resume_report_path(resume) : NULL;
    if (report)
        fprintf(stderr, "%s lists the %zu row%s %s\n", report, lacking,
                lacking == 1 ? " that is" : "s that are",
                batch.warm_up ? "not exact, or short of the whole warm-up" : "not exact");
    if (good && options_have(options, OPTION_JSON))
        json_print_batch(&batch, totals, report);

    resume_close(resume);
    start_cache_free(batch.start_cache);
    results_free(batch.results);
    free(batch.rows.items);

    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
