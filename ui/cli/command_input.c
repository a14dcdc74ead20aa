#include "ui/cli/command_input.h"

#include "files/catalogue_file.h"
#include "life/memory.h"
#include "solver/batch/batch.h"
#include "ui/cli/writing.h"
#include "ui/explorer/explorer.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

double command_input_seconds(const Options *options) {
    double most = options->budget > 0 ? options->budget : INFINITY;
    if (options_have(options, OPTION(TIME)))
        return fmin(options->seconds, most);
    return options->budget > 0 ? most : EXPLORER_USUAL_SECONDS;
}

double command_input_row_seconds(const Options *options) {
    if (options_have(options, OPTION(TIME)))
        return options->seconds;
    return options->budget > 0 ? INFINITY : BATCH_USUAL_SECONDS;
}

Document *command_input_document(const Options *options, const char *path, Error *error) {
    Overrides overrides = options->overrides;
    overrides.as_start = options_have(options, OPTION(STEPS));
    const char *words = options->text[OPTION_TEXT];
    return words ? document_from_words(words, overrides, error)
                 : document_open(path, overrides, error);
}

Document *command_input_read(const Options *options, size_t *index, Error *error) {
    if (!writing_check(options, error))
        return NULL;
    Document *document = command_input_document(options, options->operands[0], error);
    *index = 0;
    if (document && *document->note)
        fprintf(stderr, "retrolife: %s: %s\n", document->name, document->note);
    if (document && document_load_all(document, error) &&
        (!options_have(options, OPTION(ID)) ||
         document_find(document, options->number[OPTION_ID], index, error)))
        return document;
    document_free(document);
    return NULL;
}

/* A solution may set the delta and the margin, on which the pins depend. */
static bool take_puzzle(CommandInput *input, Error *error) {
    const char *solution = input->options->text[OPTION_SOLUTION];
    const char *pins = input->options->text[OPTION_PINS];
    Workspace *workspace = &input->workspace;
    if (solution)
        input->solution = solution_open(solution, input->document, input->index, error);
    if (solution && !input->solution)
        return false;
    Pins given = {0};
    bool good = !pins || document_load_pins(input->document, pins, &given, error);
    document_workspace(input->document, input->index, workspace);
    for (size_t i = 0; i < given.count; i++)
        pins_append(&workspace->pins, given.items[i]);
    pins_free(&given);
    pin_map_init(&input->pins, &workspace->pins, workspace->puzzle.space, workspace->puzzle.delta);
    return good;
}

static bool load_catalogue(CommandInput *input, Error *error) {
    if (options_have(input->options, OPTION(NO_CATALOGUE)))
        return true;
    input->catalogue = catalogue_file_load(error);
    return input->catalogue != NULL;
}

CommandInput *command_input_open(const Options *options, Error *error) {
    CommandInput *input = memory_new(1, sizeof *input);
    input->options = options;
    input->cache = solver_cache_new(options->kernel);
    input->document = command_input_read(options, &input->index, error);
    if (input->document && document_check_targets(input->document, error) &&
        take_puzzle(input, error) && load_catalogue(input, error))
        return input;
    command_input_free(input);
    return NULL;
}

void command_input_begin(CommandInput *input) {
    signals_catch();
    input->deadline = deadline_in(command_input_seconds(input->options), signals_stop_flag());
}

bool command_input_begin_writing(CommandInput *input, JournalLocking journal, Error *error) {
    input->destination = writing_open(input->options, input->document, journal, error);
    command_input_begin(input);
    return input->destination != NULL;
}

const char *command_input_stop_reason(void) {
    return signals_received() ? "it was stopped" : "time ran out";
}

void command_input_free(CommandInput *input) {
    out_of_memory_save_with(NULL, NULL);
    destination_close(input->destination);
    solution_free(input->solution);
    document_free(input->document);
    workspace_free(&input->workspace);
    pin_map_free(&input->pins);
    answer_free(&input->answer);
    conflict_free(&input->conflict);
    stuck_free(&input->stuck);
    lift_free(&input->lift);
    catalogue_free(input->catalogue);
    solver_cache_free(input->cache);
    free(input);
}

bool command_input_is_batch(const CommandInput *input) {
    return options_have(input->options, OPTION(IDS) | OPTION(SHARD)) ||
           (!options_have(input->options, OPTION(ID)) && input->document->set.count > 1);
}

void command_input_note_first(const Options *options, const Document *document) {
    if (!options_have(options, OPTION(ID)) && document->set.count > 1)
        fprintf(stderr,
                "retrolife: taking id %" PRId64 ", the first of %zu puzzles; --id picks another\n",
                document->set.rows[0].id, document->set.count);
}

Question command_input_question(const CommandInput *input) {
    const Workspace *workspace = &input->workspace;
    return (Question){
        .puzzle = &workspace->puzzle,
        .pins = &input->pins,
        .method = input->options->method,
        .deadline = input->deadline,
        .catalogue = input->catalogue,
        .always_chain = options_have(input->options, OPTION(CLOSEST)),
        .hint = workspace->chain.depth > 0 ? &workspace->chain : NULL,
    };
}
