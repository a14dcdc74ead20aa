/* Runs a batch from the command line, to its end or to a signal. */
#include "cli/solve.h"

#include "batch/export.h"
#include "batch/resume.h"
#include "batch/solution.h"
#include "cli/meter.h"

#include <signal.h>
#include <stdlib.h>

/* Between looks at the signal flag, in seconds. */
static const double POLL = 0.05;
static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static volatile sig_atomic_t ending_signal;

static void note_signal(int number) {
    ending_signal = number;
}

/* A signal that the caller ignores, as nohup does, stays ignored. */
static void handle_signals(void (*handler)(int)) {
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
        struct sigaction action;
        sigaction(ENDING_SIGNALS[i], NULL, &action);
        if (action.sa_handler != SIG_IGN)
            sigaction(ENDING_SIGNALS[i],
                      &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    }
}

static void print_notice(const char *text) {
    fprintf(stderr, "retrolife: %s\n", text);
}

static bool run(const Batch *batch, Resume *resume, Error *error) {
    Pool *pool = resume_tick(resume, error) ? pool_start(batch, error) : NULL;
    if (!pool)
        return false;
    Meter meter = meter_start(pool, batch->puzzles->space);
    bool good = true;
    while (good && !ending_signal && !pool_wait(pool, POLL)) {
        meter_tick(&meter, pool);
        good = resume_tick(resume, error);
    }
    meter_finish(&meter, pool_finish(pool));
    if (ending_signal && batch->journal)
        print_notice("stopped; the same command carries on from here");
    Error later;
    return resume_deliver(resume, good && !ending_signal, good ? error : &later) && good;
}

static bool teach(Recall *recall, const char *path, Space space, Error *error) {
    Document *known = document_open(path, (Overrides){0}, error);
    bool good =
        known &&
        ((known->set.has[LAYER_START] && known->set.has[LAYER_TARGET]) ||
         ERROR_AT(error, known->name, 0, "not a training file: --known needs starts and stops")) &&
        solution_check_submission(known, space, error) && document_load_all(known, error);
    if (good)
        recall_teach(recall, &known->set);
    document_free(known);
    return good;
}

static bool prepare(const Subject *subject, Batch *batch, Error *error) {
    const Options *options = subject->options;
    const PuzzleSet *puzzles = &subject->document->set;
    const char *known = options->text[OPTION_KNOWN];
    *batch = (Batch){
        .puzzles = puzzles,
        .pins = &subject->workspace.pins,
        .method = options->method,
        .seconds = subject_seconds(options, true),
        .budget = options->budget,
        .minimise = options_have(options, OPTION(MINIMISE)),
        .jobs = (int)options->number[OPTION_JOBS],
        .kernel = options->kernel,
        .recall = options_have(options, OPTION(NO_SHORTCUTS)) ? NULL : recall_new(puzzles->space),
    };
    batch->ledger = ledger_new(puzzles, batch->pins, batch->minimise);
    bool good = selection_rows(options->selection, subject->document, &batch->rows, error) &&
                (!known || teach(batch->recall, known, puzzles->space, error));
    for (Beside which = 0; good && which < BESIDE_COUNT; which++) {
        char *name = resume_name_beside(options->text[OPTION_OUTPUT], which);
        good = !name || subject_check_output(options, name, error);
        free(name);
    }
    return good;
}

Status solve_batch(const Subject *subject, Error *error) {
    const Options *options = subject->options;
    const Document *document = subject->document;
    const char *path = options->text[OPTION_OUTPUT];
    if (format_of(path) != FORMAT_CSV && format_of(path) != FORMAT_UNKNOWN)
        return USAGE_ERROR(error, "several puzzles make a .csv submission; --id picks one");
    if (!kaggle_can_hold(document->set.space))
        return USAGE_ERROR(error, "a submission needs square boards with torus or dead edges; --id "
                                  "picks one puzzle, for RLE");
    if (options_have(options, OPTION(KNOWN)) && options_have(options, OPTION(NO_SHORTCUTS)))
        return USAGE_ERROR(error, "give --known or --no-shortcuts, not both");
    Batch batch;
    Resume *resume = prepare(subject, &batch, error)
                         ? resume_open(&batch, path, document->from.edition, print_notice, error)
                         : NULL;
    handle_signals(note_signal);
    bool good = resume && run(&batch, resume, error);
    handle_signals(SIG_DFL);
    resume_close(resume);
    recall_free(batch.recall);
    ledger_free(batch.ledger);
    free(batch.rows.items);
    if (good && ending_signal)
        raise(ending_signal);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
