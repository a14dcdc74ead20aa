#include "cli/subject.h"

#include "batch/batch.h"
#include "io/output.h"
#include "io/pins_file.h"
#include "life/memory.h"
#include "ui/explorer.h"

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

/* The submissions that are merged may be written over, as no row of theirs gets worse. */
bool subject_check_output(const Options *options, const char *output, Error *error) {
    const char *inputs[] = {options->operands[0], options->text[OPTION_PINS],
                            options->text[OPTION_SOLUTION], options->text[OPTION_KNOWN]};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
        if (output_would_replace(output, inputs[i]))
            return ERROR_AT(error, output, 0, "this is an input, and will not be overwritten");
    return output_check(output, error);
}

Document *subject_read(const Options *options, size_t *index, Error *error) {
    if (!subject_check_output(options, options->text[OPTION_OUTPUT], error))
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

Subject *subject_open(const Options *options, Error *error) {
    Subject *subject = memory_new(1, sizeof *subject);
    size_t index;
    subject->options = options;
    subject->solver = solver_new(options->kernel);
    subject->document = subject_read(options, &index, error);
    subject->deadline = deadline_in(subject_seconds(options, false), NULL);
    if (subject->document && document_check_targets(subject->document, error)) {
        Workspace *workspace = &subject->workspace;
        const char *pins = options->text[OPTION_PINS];
        document_workspace(subject->document, index, workspace);
        if (!pins || pins_file_load(pins, workspace->puzzle.space, &workspace->pins, error))
            return subject;
    }
    subject_free(subject);
    return NULL;
}

void subject_free(Subject *subject) {
    document_free(subject->document);
    pins_free(&subject->workspace.pins);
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

void subject_note_lost_edges(Format format, Edges edges) {
    if (export_loses_edges(format, edges))
        fputs("retrolife: " EXPORT_PLAINTEXT_WARNING "\n", stderr);
}

Question subject_question(const Subject *subject) {
    const Workspace *workspace = &subject->workspace;
    return (Question){
        .puzzle = &workspace->puzzle,
        .pins = &workspace->pins,
        .method = subject->options->method,
        .deadline = subject->deadline,
        .hint = workspace->chain.depth > 0 ? &workspace->chain : NULL,
    };
}
