#include "cli/subject.h"

#include "batch/batch.h"
#include "cli/writing.h"
#include "io/catalogue_file.h"
#include "io/pins_file.h"
#include "life/memory.h"
#include "ui/explorer.h"
#include "ui/signals.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

double subject_seconds(const Options *options, bool batch) {
    double most = options->budget > 0 && !batch ? options->budget : INFINITY;
    if (options_have(options, OPTION(TIME)))
        return fmin(options->seconds, most);
    if (options->budget > 0)
        return most;
    return batch ? BATCH_USUAL_SECONDS : EXPLORER_USUAL_SECONDS;
}

Document *subject_read(const Options *options, size_t *index, Error *error) {
    if (!writing_check(options, error))
        return NULL;
    Document *document = document_open(options->operands[0], options->overrides, error);
    *index = 0;
    if (document && document_load_all(document, error) &&
        (!options_have(options, OPTION(ID)) ||
         document_find(document, options->number[OPTION_ID], index, error)))
        return document;
    document_free(document);
    return NULL;
}

/* A solution may set the delta and the margin, on which the pins depend. */
static bool take_puzzle(Subject *subject, Error *error) {
    const char *solution = subject->options->text[OPTION_SOLUTION];
    const char *pins = subject->options->text[OPTION_PINS];
    Workspace *workspace = &subject->workspace;
    if (solution)
        subject->solution = solution_open(solution, subject->document, subject->index, error);
    if (solution && !subject->solution)
        return false;
    document_workspace(subject->document, subject->index, workspace);
    if (pins && !pins_file_load(pins, workspace->puzzle.space, &workspace->pins, error))
        return false;
    pin_map_init(&subject->pins, &workspace->pins, workspace->puzzle.space,
                 workspace->puzzle.delta);
    return true;
}

static bool load_catalogue(Subject *subject, Error *error) {
    if (options_have(subject->options, OPTION(NO_CATALOGUE)))
        return true;
    subject->catalogue = catalogue_file_load(error);
    return subject->catalogue != NULL;
}

Subject *subject_open(const Options *options, Error *error) {
    Subject *subject = memory_new(1, sizeof *subject);
    subject->options = options;
    subject->solver = solver_new(options->kernel);
    subject->document = subject_read(options, &subject->index, error);
    if (subject->document && document_check_targets(subject->document, error) &&
        take_puzzle(subject, error) && load_catalogue(subject, error))
        return subject;
    subject_free(subject);
    return NULL;
}

void subject_begin(Subject *subject) {
    signals_catch();
    subject->deadline = deadline_in(subject_seconds(subject->options, false), signals_stop_flag());
}

bool subject_begin_writing(Subject *subject, JournalLocking journal, Error *error) {
    subject->destination = writing_open(subject->options, subject->document, journal, error);
    subject_begin(subject);
    return subject->destination != NULL;
}

const char *subject_stop_reason(void) {
    return signals_received() ? "it was stopped" : "time ran out";
}

void subject_free(Subject *subject) {
    destination_close(subject->destination);
    solution_free(subject->solution);
    document_free(subject->document);
    workspace_free(&subject->workspace);
    pin_map_free(&subject->pins);
    answer_free(&subject->answer);
    conflict_free(&subject->conflict);
    catalogue_free(subject->catalogue);
    solver_free(subject->solver);
    free(subject);
}

bool subject_is_batch(const Subject *subject) {
    return options_have(subject->options, OPTION(IDS) | OPTION(SHARD)) ||
           (!options_have(subject->options, OPTION(ID)) && subject->document->set.count > 1);
}

void subject_note_first(const Options *options, const Document *document) {
    if (!options_have(options, OPTION(ID)) && document->set.count > 1)
        fprintf(stderr,
                "retrolife: taking id %" PRId64 ", the first of %zu puzzles; --id picks another\n",
                document->set.rows[0].id, document->set.count);
}

Question subject_question(const Subject *subject) {
    const Workspace *workspace = &subject->workspace;
    return (Question){
        .puzzle = &workspace->puzzle,
        .pins = &subject->pins,
        .method = subject->options->method,
        .deadline = subject->deadline,
        .catalogue = subject->catalogue,
        .hint = workspace->chain.depth > 0 ? &workspace->chain : NULL,
    };
}
