#include "ui/command/command_input.h"

#include "files/catalogue_file.h"
#include "files/pin_boards.h"
#include "life/memory.h"
#include "solver/batch/batch.h"
#include "ui/command/writing.h"
#include "ui/explorer/explorer.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

double command_input_seconds(const Options *options) {
    double most = options->budget > 0 ? options->budget : INFINITY;
    if (options_have(options, OPTION_TIME))
        return fmin(options->seconds, most);
    return options_have(options, OPTION_BUDGET, OPTION_WORK) ? most : EXPLORER_USUAL_SECONDS;
}

double command_input_row_seconds(const Options *options) {
    if (options_have(options, OPTION_TIME))
        return options->seconds;
    /* The journal records a row's limit, and holds only finite numbers. */
    return options_have(options, OPTION_WORK) ? MOST_SECONDS : INFINITY;
}

Document *command_input_document(const Options *options, const char *path, Error *error) {
    Overrides overrides = options->overrides;
    overrides.as_start = options_have(options, OPTION_STEPS);
    if (options_have(options, OPTION_FIND))
        return document_of_box(options->find_box, overrides, error);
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
        (!options_have(options, OPTION_ID) ||
         document_find(document, options->number[OPTION_ID], index, error)))
        return document;
    document_free(document);
    return NULL;
}

void command_input_pick(CommandInput *input, size_t index) {
    chances_free(&input->chances);
    Workspace *workspace = &input->workspace;
    input->index = index;
    document_workspace(input->document, index, workspace);
    for (size_t i = 0; i < input->given_pins.count; i++)
        pins_append(&workspace->pins, input->given_pins.items[i]);
    command_input_resolve_pins(input);
}

bool command_input_rows(const Options *options, const Document *document, size_t index, Rows *rows,
                        Error *error) {
    if (command_input_chooses(options))
        return selection_rows(options->selection, document, rows, error);
    command_input_note_first(options, document);
    *rows = (Rows){memory_clone(&index, sizeof index), 1};
    return true;
}

Status command_input_each(CommandInput *input, Rows rows, PuzzleHandler *handle, void *context) {
    Status first = STATUS_DONE;
    for (size_t place = 0; place < rows.count; place++) {
        if (place > 0 && signals_received()) {
            fprintf(stderr, "retrolife: stopped after %zu of %zu puzzles\n", place, rows.count);
            return first == STATUS_DONE ? STATUS_OUT_OF_TIME : first;
        }
        command_input_pick(input, rows.items[place]);
        solver_cache_drop_formulas(input->cache);
        command_input_begin(input);
        Status status = handle(input, place, context);
        if (status == STATUS_BAD_INPUT)
            return status;
        first = first == STATUS_DONE ? status : first;
        if (ferror(stdout))
            break;
    }
    return first;
}

void command_input_print_id(const CommandInput *input, FILE *stream) {
    if (command_input_chooses(input->options))
        fprintf(stream, "id %" PRId64 ": ", input->workspace.puzzle.id);
}

void command_input_resolve_pins(CommandInput *input) {
    const Workspace *work = &input->workspace;
    pin_map_init(&input->pins, &work->pins, work->puzzle.space, work->puzzle.delta);
    pin_map_init_soft(&input->soft, &work->pins, work->puzzle.space, work->puzzle.delta);
}

Preferences command_input_preferences(const CommandInput *input) {
    return preferences_count(&input->soft, &input->workspace.chain);
}

void command_input_note_soft_unused(const CommandInput *input, const char *what) {
    if (input->soft.any)
        fprintf(stderr, "retrolife: soft pins play no part in %s\n", what);
}

bool command_input_load_pins(const Options *options, Document *document, size_t index, Pins *pins,
                             Error *error) {
    const char *path = options->text[OPTION_PINS];
    PinBoards boards = {options->text[OPTION_PIN_START], options->text[OPTION_PIN_DEAD],
                        options_have(options, OPTION_SOFT)};
    return (!path || document_load_pins(document, path, pins, error)) &&
           pin_boards_load(boards, document, index, pins, error);
}

/* A solution may set the delta and the margin, on which the pins depend. */
static bool take_puzzle(CommandInput *input, Error *error) {
    const char *solution = input->options->text[OPTION_SOLUTION];
    if (solution)
        input->solution = solution_open(solution, input->document, input->index, error);
    if (solution && !input->solution)
        return false;
    if (!command_input_load_pins(input->options, input->document, input->index, &input->given_pins,
                                 error))
        return false;
    command_input_pick(input, input->index);
    return true;
}

static bool load_catalogue(CommandInput *input, Error *error) {
    if (options_have(input->options, OPTION_NO_CATALOGUE))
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

/* The 2014 competition scored a start against the true one. */
static BatchGoal goal_for(const CommandInput *input, bool several) {
    if (options_have(input->options, OPTION_GOAL))
        return (BatchGoal)input->options->number[OPTION_GOAL];
    const Document *document = input->document;
    bool of_2014 = document->from.kaggle && document->from.edition == EDITION_2014;
    return several && of_2014 && !options_have(input->options, OPTION_SOLUTION) ? GOAL_LIKELIEST
                                                                                : GOAL_EXACT;
}

bool command_input_check(CommandInput *input, Circumstances more, Error *error) {
    input->goal = goal_for(input, more & WHEN(SEVERAL_PUZZLES));
    const Puzzle *puzzle = &input->workspace.puzzle;
    bool all_alike = !input->document->rows_differ || !(more & WHEN(SEVERAL_PUZZLES));
    return option_rules_check(
        input->options,
        more | WHEN_IF(all_alike && puzzle->space.edges != EDGES_PLANE, NOT_PLANE) |
            WHEN_IF(input->goal == GOAL_LIKELIEST, LIKELIEST) |
            WHEN_IF(target_has_dont_care(&puzzle->target), DONT_CARE),
        error);
}

bool command_input_check_table(const CommandInput *input, Error *error) {
    return !input->document->rows_differ ||
           ERROR_AT(error, input->document->name, 0,
                    "its patterns differ in size or terms, so no submission can hold their starts");
}

void command_input_begin(CommandInput *input) {
    signals_catch();
    input->deadline =
        deadline_with_work(deadline_in(command_input_seconds(input->options), signals_stop_flag()),
                           &input->meter, input->options->number[OPTION_WORK]);
}

bool command_input_begin_writing(CommandInput *input, JournalLocking journal, Error *error) {
    input->destination = writing_open(input->options, input->document, journal, error);
    if (input->destination && options_have(input->options, OPTION_DEEPEST) &&
        destination_has_journal(input->destination))
        return ERROR_AT(error, input->options->text[OPTION_OUTPUT], 0,
                        "this is a batch's submission, and a start from --deepest is for another "
                        "delta than its row; name another file");
    if (input->destination && input->goal == GOAL_LIKELIEST)
        destination_forbid_replay(input->destination);
    command_input_begin(input);
    return input->destination != NULL;
}

const char *command_input_stop_reason(const CommandInput *input) {
    if (signals_received())
        return "it was stopped";
    return deadline_work_left(input->deadline) <= 0 || isinf(input->deadline.at)
               ? "the work limit was reached"
               : "time ran out";
}

void command_input_free(CommandInput *input) {
    if (options_have(input->options, OPTION_STATISTICS) && input->deadline.meter)
        meter_print(stderr, &input->meter);
    out_of_memory_save_with(NULL, NULL);
    destination_close(input->destination);
    solution_free(input->solution);
    document_free(input->document);
    workspace_free(&input->workspace);
    pin_map_free(&input->pins);
    pin_map_free(&input->soft);
    pins_free(&input->given_pins);
    estimator_free(input->estimator);
    chances_free(&input->chances);
    answer_free(&input->answer);
    diagnosis_free(&input->diagnosis);
    catalogue_free(input->catalogue);
    solver_cache_free(input->cache);
    free(input);
}

/* A table may happen to have one row, and is still a batch if the options are those of one. */
bool command_input_is_batch(const CommandInput *input) {
    const Document *document = input->document;
    bool table = document->from.kaggle && !document->workspace;
    return command_input_chooses(input->options) ||
           (table && options_have(input->options, OPTION_KNOWN, OPTION_NO_SHORTCUTS)) ||
           (!options_have(input->options, OPTION_ID) && document->set.count > 1);
}

void command_input_note_first(const Options *options, const Document *document) {
    if (!options_have(options, OPTION_ID) && document->set.count > 1)
        fprintf(stderr,
                "retrolife: taking id %" PRId64 ", the first of %zu puzzles; --id picks another\n",
                document->set.rows[0].id, document->set.count);
}

Question command_input_question(const CommandInput *input) {
    const Workspace *workspace = &input->workspace;
    Problem problem = {&workspace->puzzle, &input->pins,
                       workspace->chain.depth > 0 ? &workspace->chain : NULL,
                       .soft = pin_map_if_any(&input->soft)};
    Question question = question_new(problem, input->options->method, input->deadline);
    question.policy.closest_after_proof |= options_have(input->options, OPTION_CLOSEST);
    question.run.catalogue = input->catalogue;
    return question;
}
