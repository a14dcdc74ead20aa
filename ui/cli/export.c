#include "solver/exchange/export.h"

#include "pins/delta_pins.h"
#include "solver/exchange/solution.h"
#include "solver/orphan/orphan_find.h"
#include "ui/cli/solve.h"
#include "ui/command/writing.h"
#include "ui/process/signals.h"

#include <inttypes.h>
#include <stdlib.h>

static bool find_start(const CommandInput *input, int64_t id, Board *start, Error *error) {
    return solution_start(input->solution, id, start) ||
           ERROR_AT(error, input->options->text[OPTION_SOLUTION], 0, "no start for id %" PRId64,
                    id);
}

static bool take_solution(CommandInput *input, Error *error) {
    Workspace *workspace = &input->workspace;
    LOCAL_BOARD(start);
    bool good = find_start(input, workspace->puzzle.id, &start, error);
    if (good) {
        chain_from_start(&workspace->chain, workspace->puzzle.space, workspace->puzzle.delta,
                         &start);
        workspace->toggled.depth = 0;
    }

    return good;
}

/* Copies the chosen rows of a solution to a clean submission. */
static Status export_solution_rows(CommandInput *input, Error *error) {
    const Document *document = input->document;
    LOCAL(Rows, rows, rows_free);
    PuzzleSet starts = {.space = document->set.space, .has[LAYER_START] = true};
    DeltaPins *pins = delta_pins_new(&input->workspace.pins, starts.space);
    Preferences preferences = {0};
    size_t breaking = 0;
    size_t exact = 0;
    bool good = command_input_check_table(input, error) &&
                selection_rows(input->options->selection, document, &rows, error);
    for (size_t i = 0; good && i < rows.count; i++) {
        PuzzleRow row = document->set.rows[rows.items[i]];
        LOCAL_BOARD(start);
        good = find_start(input, row.id, &start, error);
        if (!good)
            break;
        puzzle_set_store(&starts, puzzle_set_add(&starts, row), LAYER_START, &start);
        LOCAL_CHAIN(chain);
        LOCAL_PUZZLE(puzzle);
        puzzle_set_get(&document->set, rows.items[i], &puzzle);
        Outcome outcome =
            verdict_of_start(&puzzle, delta_pins_hard(pins, row.delta), &start, &chain).outcome;
        preferences_add(&preferences, preferences_count(delta_pins_soft(pins, row.delta), &chain));
        exact += outcome == OUTCOME_SOLVED;
        breaking += outcome == OUTCOME_UNDECIDED;
    }
    if (good)
        fprintf(stderr, "%zu of %zu exact\n", exact, rows.count);
    if (good)
        solve_report_preferences(preferences);
    if (good && breaking > 0)
        fprintf(stderr, "retrolife: %zu of these starts break%s the pins or the terms\n", breaking,
                breaking == 1 ? "s" : "");
    good = good && command_input_begin_writing(input, JOURNAL_IF_PRESENT, error) &&
           export_submission(input->destination, document->from.edition, &starts, error);
    delta_pins_free(pins);
    puzzle_set_free(&starts);

    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

/* Marks the catalogue's orphans in every generation, and any others that explain a proof. */
static void mark_orphans(const CommandInput *input, Verdict verdict, Marks *marks) {
    const Workspace *workspace = &input->workspace;
    Question question = command_input_question(input);
    OrphanScope scope = verdict.outcome == OUTCOME_NO_PREDECESSOR ? ORPHANS_ANY : ORPHANS_NAMED;
    LOCAL_ORPHANS(orphans);
    marks_init(marks, workspace->puzzle.space, workspace->chain.depth);
    for (int g = 0; g <= marks->depth; g++) {
        orphans_find(input->cache, &question, workspace_board(workspace, g), g, scope, &orphans,
                     NULL);
        orphans_mark(&orphans, workspace->puzzle.space, &marks->at[g]);
    }
}

/* A workspace's own chain is what its owner saw and chose, so it goes out as it is. But if the
 * command line sets a term, the chain must be exact under that. If the command line gives soft
 * pins, the chain must meet them too. */
static bool has_saved_chain(const CommandInput *input) {
    const Workspace *workspace = &input->workspace;
    if (workspace->chain.depth < workspace->puzzle.delta ||
        options_have(input->options, OPTION_DEEPEST) ||
        input->options->number[OPTION_GOAL] == GOAL_LIKELIEST)
        return false;
    if (pins_soft(&input->given_pins, workspace->puzzle.delta) > 0 &&
        command_input_preferences(input).unmet > 0)
        return false;
    Verdict verdict = verdict_of_chain(&workspace->puzzle, &input->pins, &workspace->chain);
    return !options_have(input->options, OPTION_DELTA, OPTION_EDGES, OPTION_MARGIN, OPTION_RULE,
                         OPTION_SYMMETRY, OPTION_MAX_POPULATION, PIN_OPTIONS) ||
           verdict.outcome == OUTCOME_SOLVED;
}

static bool needs_search(const CommandInput *input, const Export *export) {
    return !options_have(input->options, OPTION_SOLUTION) && export->format != FORMAT_CNF &&
           export->format != FORMAT_PINS && !has_saved_chain(input) &&
           !(export->scope == SCOPE_GENERATION && export->generation == 0);
}

/* Searches, unless the chain is given. Either way it reports how the chain stands. */
static Status find_chain(CommandInput *input, Export *export) {
    const Workspace *workspace = &input->workspace;
    if (needs_search(input, export)) {
        solve_search(input, START_NATURAL);
        export->verdict = input->answer.verdict;
        return solve_report(input);
    }
    export->verdict = verdict_of_chain(&workspace->puzzle, &input->pins, &workspace->chain);
    if (workspace->chain.depth > 0)
        fprintf(stderr, "%s%s\n", verdict_describe(export->verdict, workspace->puzzle.space).text,
                export->verdict.outcome == OUTCOME_UNDECIDED
                    ? ": the chain is broken, or breaks a pin"
                    : "");
    if (export->format == FORMAT_CNF)
        command_input_note_soft_unused(input, "a formula");
    else
        solve_report_preferences(command_input_preferences(input));
    return STATUS_DONE;
}

typedef struct {
    Export export;
    FILE *stream;
    Error *error;
} Chains;

/* A puzzle that has no chain is left out. */
static Status write_next_chain(CommandInput *input, size_t place, void *context) {
    (void)place;
    Chains *chains = context;
    if (options_have(input->options, OPTION_SOLUTION) && !take_solution(input, chains->error))
        return STATUS_BAD_INPUT;
    command_input_print_id(input, stderr);
    Status status = find_chain(input, &chains->export);
    if (input->workspace.chain.depth == 0)
        return status;
    if (!chains->export.continues)
        writing_warn(export_warning_for(&chains->export));
    export_chain(chains->stream, &chains->export);
    chains->export.continues = true;
    return status;
}

static Status export_chains(CommandInput *input, Export export, Error *error) {
    const char *path = input->options->text[OPTION_OUTPUT];
    export.names_id = true;
    Chains chains = {export, .error = error};
    LOCAL(Rows, rows, rows_free);
    if (command_input_rows(input->options, input->document, input->index, &rows, error) &&
        (export.format != FORMAT_CSV || command_input_check_table(input, error)) &&
        export_check_format(path, export.format, input->document->set.space, error) &&
        command_input_begin_writing(input, JOURNAL_IF_PRESENT, error))
        chains.stream = destination_begin(input->destination, error);
    Status status = chains.stream ? command_input_each(input, rows, write_next_chain, &chains)
                                  : STATUS_BAD_INPUT;
    if (status == STATUS_BAD_INPUT || !chains.export.continues)
        return status;
    if (signals_received() && destination_exists(input->destination)) {
        error_format(error, path, 0,
                     "stopped before the last chain, so this file is left as it was");
        return STATUS_BAD_INPUT;
    }
    return destination_commit(input->destination, error) ? status : STATUS_BAD_INPUT;
}

static Status export_one(CommandInput *input, Export *export, Marks *marks, Error *error) {
    const Options *options = input->options;
    const Workspace *workspace = &input->workspace;
    const char *path = options->text[OPTION_OUTPUT];
    if (export->generation > workspace->puzzle.delta)
        return USAGE_ERROR(error, "--generation is past the delta, which is %d",
                           workspace->puzzle.delta);
    if (!export_check_format(path, export->format, workspace->puzzle.space, error) ||
        (options_have(options, OPTION_SOLUTION) && !take_solution(input, error)) ||
        !command_input_begin_writing(input, JOURNAL_IF_PRESENT, error))
        return STATUS_BAD_INPUT;
    char size[SIZE_TEXT];
    if (export_is_huge(export->format, &workspace->puzzle, size))
        fprintf(stderr, "retrolife: the formula will take %s\n", size);

    bool searches = needs_search(input, export);
    if (searches)
        solve_write_if_memory_ends(input, export);
    Status status = find_chain(input, export);
    if (searches && workspace->chain.depth == 0) {
        if (format_is_board(export->format))
            return status;
        export->scope = SCOPE_USUAL; /* with no chain, a picture shows the target and why */
    }
    writing_warn(export_warning_for(export));
    bool plain = format_is_picture(export->format) && export->style.plain;
    if (plain && status != STATUS_DONE && workspace->chain.depth == 0) {
        fputs("retrolife: there is no chain to show, so nothing is written; --closest finds one\n",
              stderr);
        return status;
    }
    if (format_is_picture(export->format) && !plain)
        mark_orphans(input, export->verdict, marks);
    return solve_write(input, export, error) ? status : STATUS_BAD_INPUT;
}

static Status export_subject(CommandInput *input, Export export, Error *error) {
    const Options *options = input->options;
    bool chains = export.scope == SCOPE_CHAIN && format_is_board(export.format) &&
                  command_input_chooses(options);
    bool holds_one = !chains && (export.format != FORMAT_CSV || export.scope != SCOPE_USUAL);
    bool several = command_input_is_batch(input) && !holds_one;
    if (!command_input_check(
            input,
            (several ? WHEN(SEVERAL_PUZZLES) : WHEN(ONE_PUZZLE)) |
                WHEN_IF(holds_one, TO_ONE_PUZZLE) | WHEN_IF(chains, PATTERN_LIST) |
                WHEN_IF((!several || chains) && has_saved_chain(input), SAVED_CHAIN),
            error))
        return STATUS_USAGE;
    export.workspace = &input->workspace;
    export.title = input->document->name;
    if (chains)
        return export_chains(input, export, error);
    if (several)
        return options_have(options, OPTION_SOLUTION) ? export_solution_rows(input, error)
                                                      : solve_batch(input, error);
    command_input_note_first(options, input->document);
    LOCAL_MARKS(orphans);
    export.orphans = &orphans;
    export.cancelled = signals_stop_flag();
    return export_one(input, &export, &orphans, error);
}

Status command_export(const Options *options, Error *error) {
    Export export = {.format = format_of_export(options->text[OPTION_OUTPUT]),
                     .style = options->style,
                     .generation = abs((int)options->number[OPTION_GENERATION])};
    if (export.format == FORMAT_UNKNOWN || export.format == FORMAT_UNWRITTEN)
        return USAGE_ERROR(error, "export needs -o OUT, ending in one of %s",
                           format_extensions().text);
    if (options_have(options, OPTION_GENERATION, OPTION_CHAIN))
        export.scope = options_have(options, OPTION_CHAIN) ? SCOPE_CHAIN : SCOPE_GENERATION;
    OWNED(CommandInput, input) = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    return export_subject(input, export, error);
}
