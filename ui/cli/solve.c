#include "ui/cli/solve.h"

#include "formats/pattern_sheet.h"
#include "solver/analysis/minimise.h"
#include "solver/analysis/parents.h"
#include "solver/claim.h"
#include "solver/exchange/export.h"
#include "solver/listing/lister.h"
#include "ui/command/certify.h"
#include "ui/command/json.h"
#include "ui/command/writing.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"

#include <stdlib.h>
#include <string.h>

#define SOLVE_WRITES ".csv, .rle, .cells, .grid, .lif, .pbm or .rlw"

static Format format_for(const CommandInput *input) {
    Format named = format_of(input->options->text[OPTION_OUTPUT]);
    if (named != FORMAT_UNKNOWN)
        return named;
    const Workspace *workspace = &input->workspace;
    return workspace->from.kaggle && !options_have(input->options, OPTION_DEEPEST, OPTION_SHEET) &&
                   kaggle_can_hold(workspace->puzzle.space)
               ? FORMAT_CSV
               : FORMAT_RLE;
}

static bool has_output_file(const Options *options) {
    return options->text[OPTION_OUTPUT] && strcmp(options->text[OPTION_OUTPUT], "-") != 0;
}

/* The input's chain is never half changed, so it can be written if memory runs out. */
static void take_smaller(void *context, const Chain *smaller) {
    CommandInput *input = context;
    solve_keep(input, NULL, smaller, input->answer.verdict);
}

void solve_minimise(CommandInput *input) {
    LOCAL_CHAIN(found);
    chain_copy(&found, &input->workspace.chain);
    LOCAL_CHAIN(smaller);
    chain_copy(&smaller, &found);
    LOCAL_PIN_MAP(held);
    Question question = command_input_question(input);
    problem_hold_preferences(&question.problem, &input->workspace.chain, &held);
    question.problem.hint = &found;
    question.run.progress = take_smaller;
    question.run.context = input;
    input->minimal = minimise_population(input->cache, &question, &smaller) && !input->soft.any;
    take_smaller(input, &smaller);
    const Chain *chain = &input->workspace.chain;
    if (input->soft.any) {
        fprintf(stderr, "population %d: the least found with the same preferred cells met\n",
                board_population(&chain->board[chain->depth]));
        return;
    }
    Claim claim = claim_of_starts(question.problem.puzzle, question.problem.pins);
    fprintf(stderr, "population %d: %s %s\n", board_population(&chain->board[chain->depth]),
            input->minimal ? "proved minimal" : "not proved minimal before",
            input->minimal ? claim_terms(&claim).text : command_input_stop_reason(input));
}

static bool is_row_of_submission(const CommandInput *input, const Export *export) {
    const Document *document = input->document;
    int delta = input->workspace.puzzle.delta;
    return export->format == FORMAT_CSV && document->from.kaggle && !document->workspace &&
           !options_have(input->options, OPTION_DEEPEST) &&
           (export->scope == SCOPE_USUAL ||
            (export->scope == SCOPE_GENERATION && export->generation == delta));
}

static bool write_result(CommandInput *input, const Export *export, Error *error) {
    if (is_row_of_submission(input, export) && destination_has_journal(input->destination))
        return input->goal == GOAL_LIKELIEST ? solve_add_likeliest_row(input, error)
                                             : solve_batch_add_row(input, error);
    if (signals_received() && export->verdict.outcome != OUTCOME_SOLVED &&
        destination_exists(input->destination))
        return ERROR_AT(error, input->options->text[OPTION_OUTPUT], 0,
                        "stopped with no exact start, so this file is left as it was");
    return export_write(input->destination, export, error);
}

static void write_chain_so_far(void *context) {
    CommandInput *input = context;
    Export export = input->rescue;
    export.verdict = input->answer.verdict;
    export.orphans = NULL; /* they may be half marked */
    /* Labels need Pango, which needs far more memory than is left. */
    if (format_is_picture(export.format) && export.format != FORMAT_SVG && !export.style.plain) {
        export.style.plain = true;
        if (export.scope != SCOPE_GENERATION && !format_spec(export.format)->animated) {
            export.scope = SCOPE_GENERATION; /* the whole chain would not fit either */
            export.generation = input->workspace.puzzle.delta;
        }
    }
    if (input->workspace.chain.depth == input->workspace.puzzle.delta)
        write_result(input, &export, &(Error){0});
}

void solve_write_if_memory_ends(CommandInput *input, const Export *export) {
    input->rescue = *export;
    out_of_memory_save_with(write_chain_so_far, input);
}

bool solve_write(CommandInput *input, const Export *export, Error *error) {
    /* A file can be begun again, but a stream would get the result twice. */
    if (!has_output_file(input->options))
        out_of_memory_save_with(NULL, NULL);
    bool good = write_result(input, export, error);
    out_of_memory_save_with(NULL, NULL);
    return good;
}

static void report_listing(const CommandInput *input, int count, SatResult result) {
    const Options *options = input->options;
    Claim claim = claim_of_starts(&input->workspace.puzzle, &input->pins);
    if (result == SAT_NO)
        fprintf(stderr, "%d start%s: there are no more %s%s%s\n", count, plural(count),
                options_have(options, OPTION_DISTINCT) ? "distinct ones " : "",
                input->soft.any ? "with the same preferred cells met" : claim_terms(&claim).text,
                options_have(options, OPTION_FORCE_CHANGE)
                    ? ", except through the pattern's own cycle"
                    : "");
    if (result == SAT_UNKNOWN)
        fprintf(stderr, "%d start%s: %s before another was found\n", count, plural(count),
                command_input_stop_reason(input));
}

/* Unless it `writes`, the starts go only into the JSON. */
static Status list_alternatives(CommandInput *input, Export export, bool writes, Error *error) {
    const Options *options = input->options;
    FILE *stream = writes ? destination_begin(input->destination, error) : stdout;
    if (!stream)
        return STATUS_BAD_INPUT;
    const Puzzle *puzzle = &input->workspace.puzzle;
    Chain *chain = &input->workspace.chain;
    Question question = command_input_question(input);
    Lister *lister = lister_new(&question, chain,
                                (Variety){options_have(options, OPTION_DISTINCT),
                                          options_have(options, OPTION_FORCE_CHANGE)});
    PatternSheet sheet = pattern_sheet_new(puzzle->space, puzzle->delta);
    int count = 0;
    SatResult result = SAT_YES;
    while (result == SAT_YES && !ferror(stream)) {
        export.verdict = verdict_of_chain(puzzle, &input->pins, chain);
        if (export.verdict.outcome != OUTCOME_SOLVED)
            abort(); /* the formula and the rule disagree: no answer can be trusted */
        export.continues = count > 0;
        if (options_have(options, OPTION_JSON))
            json_list_start(input, count);
        if (options_have(options, OPTION_SHEET)) {
            pattern_sheet_add(&sheet, &chain->board[chain->depth]);
        } else if (writes) {
            export_start(stream, &export);
            out_of_memory_save_with(writing_commit_so_far, input->destination);
        }
        if (++count == options->number[OPTION_ALTERNATIVES])
            break;
        result = lister_next(lister, input->cache, chain, question.run.deadline);
    }
    out_of_memory_save_with(NULL, NULL);
    lister_free(lister);
    if (options_have(options, OPTION_JSON))
        json_end_starts(result == SAT_NO && !input->soft.any);
    if (options_have(options, OPTION_SHEET)) {
        pattern_sheet_write(stream, &sheet);
        writing_warn(pattern_sheet_warning(puzzle->space));
    }
    pattern_sheet_free(&sheet);
    if (writes && !destination_commit(input->destination, error))
        return STATUS_BAD_INPUT;
    report_listing(input, count, result);
    return result == SAT_UNKNOWN ? STATUS_OUT_OF_TIME : STATUS_DONE;
}

/* False, having said so, if it is proved that every chain goes through the pattern's own cycle. */
static bool force_change(CommandInput *input) {
    Question question = command_input_question(input);
    LOCAL_CHAIN(chain);
    chain_copy(&chain, &input->workspace.chain);
    SatResult result = lister_force_change(input->cache, &question, &chain);
    Verdict verdict = verdict_of_chain(question.problem.puzzle, &input->pins, &chain);
    if (result != SAT_YES) {
        chain.depth = 0;
        verdict = (Verdict){.outcome = OUTCOME_UNDECIDED};
    }
    solve_keep(input, NULL, &chain, verdict);
    chain_copy(&input->answer.chain, &chain);
    if (result != SAT_NO)
        return true;
    char message[VERDICT_TEXT];
    Outcome outcome = lister_only_cycle(&question, message);
    if (options_have(input->options, OPTION_JSON))
        json_print_only_cycle(input, outcome, message);
    else
        puts(message);
    return false;
}

static void note_own_cycle(const CommandInput *input) {
    Question question = command_input_question(input);
    if (input->answer.verdict.outcome == OUTCOME_SOLVED &&
        !options_have(input->options, OPTION_MINIMISE, OPTION_DEEPEST) &&
        !board_is_empty(&input->workspace.puzzle.target.live) &&
        lister_is_own_cycle(&question, &input->workspace.chain))
        fputs("the parent is only the pattern's own previous phase; --force-change finds another\n",
              stderr);
}

static Status solve_single(CommandInput *input, Error *error) {
    const Options *options = input->options;
    const char *path = options->text[OPTION_OUTPUT];
    Space space = input->workspace.puzzle.space;
    Export export = {&input->workspace, format_for(input), .title = input->document->name};
    if (options->number[OPTION_ALTERNATIVES] > 1 &&
        !parents_fit(&input->workspace.puzzle, input->workspace.puzzle.delta))
        return USAGE_ERROR(error, "--alternatives: " BOARD_TOO_LARGE
                                  "; another --seed gives another start");
    if (options_have(options, OPTION_FORCE_CHANGE) && !parents_fit(&input->workspace.puzzle, 1))
        return USAGE_ERROR(error, "--force-change: " BOARD_TOO_LARGE);
    if (options_have(options, OPTION_SHEET) && export.format != FORMAT_RLE)
        return USAGE_ERROR(error, "--sheet writes .rle, and --output names another format");
    if (!export_check_format(path, export.format, space, error) ||
        !command_input_begin_writing(input, JOURNAL_IF_PRESENT, error))
        return STATUS_BAD_INPUT;

    if (options_have(options, OPTION_PROBABILITIES)) {
        Status written = solve_write_probabilities(input, error);
        if (written != STATUS_DONE)
            return written;
    }
    bool writes = has_output_file(options) || !options_have(options, OPTION_JSON);
    if (writes)
        solve_write_if_memory_ends(input, &export);
    Deadline whole = input->deadline;
    if ((options_have(options, OPTION_DEEPEST) || input->soft.any) &&
        options_have(options, OPTION_MINIMISE, OPTION_ALTERNATIVES, OPTION_FORCE_CHANGE))
        input->deadline = deadline_share(whole, 0.5); /* the first search would take it all */
    solve_search(input, options_have(options, OPTION_MINIMISE, OPTION_ALTERNATIVES) ? START_NATURAL
                                                                                    : START_ANY);
    input->deadline = whole;
    if (input->answer.verdict.outcome == OUTCOME_SOLVED &&
        options_have(options, OPTION_FORCE_CHANGE) && !force_change(input))
        return STATUS_IMPOSSIBLE;
    Status status = solve_report(input);
    note_own_cycle(input);
    export.verdict = input->answer.verdict;
    if (status == STATUS_DONE && options_have(options, OPTION_MINIMISE))
        solve_minimise(input);
    if (writes && input->workspace.chain.depth > 0)
        writing_warn(export_warning_for(&export));
    if (status == STATUS_DONE && options_have(options, OPTION_ALTERNATIVES))
        return list_alternatives(input, export, writes, error);
    if (options_have(options, OPTION_JSON))
        json_print_solve(input);
    if (input->workspace.chain.depth == 0 || !writes)
        return status;
    return solve_write(input, &export, error) ? status : STATUS_BAD_INPUT;
}

static Status solve_input(CommandInput *input, Error *error) {
    const Options *options = input->options;
    const char *path = options->text[OPTION_OUTPUT];
    bool several = command_input_is_batch(input);
    bool list = several && !input->document->from.kaggle && format_of(path) != FORMAT_CSV;
    Format format = format_for(input);
    bool holds_one = list ? !format_is_board(format) : !writing_allows_csv(options);
    if (!command_input_check(input,
                             (several ? WHEN(SEVERAL_PUZZLES) : WHEN(ONE_PUZZLE)) |
                                 WHEN_IF(list, PATTERN_LIST) | WHEN_IF(holds_one, TO_ONE_PUZZLE),
                             error))
        return STATUS_USAGE;
    if (list && holds_one)
        return USAGE_ERROR(error, "a workspace holds one puzzle: pick it with --id");
    if (list)
        return solve_list(input, format, error);
    if (several)
        return solve_batch(input, error);
    Status status = solve_single(input, error);
    if (status == STATUS_BAD_INPUT || status == STATUS_USAGE)
        return status;
    return certify_solve(input, error) ? status : STATUS_BAD_INPUT;
}

Status command_solve(const Options *options, Error *error) {
    const char *path = options->text[OPTION_OUTPUT];
    Format format = format_of(path);
    if (format == FORMAT_UNWRITTEN)
        return USAGE_ERROR(error, "%s files are not written; solve writes " SOLVE_WRITES,
                           format_extension(path));
    if (format != FORMAT_UNKNOWN && !format_is_board(format) && format != FORMAT_WORKSPACE)
        return USAGE_ERROR(error, "solve writes " SOLVE_WRITES "; export writes the others");
    const char *second = options->text[OPTION_PROBABILITIES];
    if (second && format_of(second) != FORMAT_CSV && format_of(second) != FORMAT_UNKNOWN)
        return USAGE_ERROR(error, "--probabilities writes a .csv");
    if (second && strcmp(second, "-") == 0 &&
        (!has_output_file(options) || options_have(options, OPTION_JSON)))
        return USAGE_ERROR(error, "--probabilities - needs standard output to itself; give -o OUT, "
                                  "and no --json");
    OWNED(CommandInput, input) = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    return solve_input(input, error);
}
