/* One puzzle's search, and how it ended in words. */
#include "ui/cli/solve_report.h"

#include "formats/pins_file.h"
#include "pins/symmetry_clash.h"
#include "solver/analysis/clash.h"
#include "solver/search/search.h"
#include "ui/process/out_of_memory.h"

#include <unistd.h>

enum { MOST_PINS_LISTED = 10 };

void solve_keep(CommandInput *input, const Puzzle *puzzle, const Chain *chain, Verdict verdict) {
    Workspace *workspace = &input->workspace;
    LOCAL_PUZZLE(new_puzzle);
    LOCAL_CHAIN(new_chain);
    if (puzzle)
        puzzle_copy(&new_puzzle, puzzle);
    chain_copy(&new_chain, chain);

    out_of_memory_hold();
    if (puzzle) {
        Puzzle old_puzzle = workspace->puzzle;
        workspace->puzzle = new_puzzle;
        new_puzzle = old_puzzle;
    }
    Chain old_chain = workspace->chain;
    workspace->chain = new_chain;
    new_chain = old_chain;
    workspace->toggled.depth = 0;
    input->answer.verdict = verdict;
    out_of_memory_release();
}

static void keep_if_better(void *context, const Chain *shown) {
    CommandInput *input = context;
    const Workspace *workspace = &input->workspace;
    int delta = workspace->puzzle.delta;
    int64_t unmet = command_input_preferences(input).unmet;
    if (shown->depth < delta || (input->answer.verdict.outcome == OUTCOME_SOLVED && unmet == 0))
        return;
    LOCAL_CHAIN(chain);
    Verdict verdict =
        verdict_of_start(&workspace->puzzle, &input->pins, &shown->board[delta], &chain);
    int gain = input->answer.verdict.wrong - verdict.wrong;
    if (verdict.outcome != OUTCOME_UNDECIDED &&
        (workspace->chain.depth == 0 || gain > 0 ||
         (gain == 0 && preferences_count(&input->soft, &chain).unmet < unmet)))
        solve_keep(input, NULL, &chain, verdict);
}

static void take_answer(CommandInput *input, const Answer *answer) {
    solve_keep(input, NULL, &answer->chain, answer->verdict);
    answer_copy(&input->answer, answer);
}

void solve_at_delta(CommandInput *input, StartKind kind) {
    LOCAL_CHAIN(earlier);
    chain_copy(&earlier, &input->workspace.chain);
    workspace_drop_chain(&input->workspace);
    input->answer.verdict = (Verdict){.outcome = OUTCOME_UNDECIDED};
    Question question = command_input_question(input);
    question.problem.hint = earlier.depth > 0 ? &earlier : NULL;
    if (kind == START_NATURAL)
        policy_apply(&question.policy, PRESET_NATURAL);
    question.run.progress = keep_if_better;
    question.run.context = input;
    const Pins *pins = &input->workspace.pins;
    question.run.deadline = diagnosis_leave_time(&question, pins);
    LOCAL_ANSWER(answer);
    search_run(input->cache, &question, &answer);
    take_answer(input, &answer);
    if (answer.verdict.outcome == OUTCOME_SOLVED)
        return;

    question = command_input_question(input);
    diagnose(input->cache, &question, (DiagnosisRequest){DIAGNOSE_ALL, pins, .earlier = &earlier},
             &answer, &input->diagnosis);
    take_answer(input, &answer);
    if (answer.verdict.outcome == OUTCOME_IMPOSSIBLE)
        clash_narrow(question.problem.puzzle, pins, &input->diagnosis.conflict);
}

void solve_search(CommandInput *input, StartKind kind) {
    if (input->goal == GOAL_LIKELIEST)
        solve_likeliest(input);
    else if (options_have(input->options, OPTION_DEEPEST))
        solve_deepest(input);
    else
        solve_at_delta(input, kind);
}

static void print_cells(FILE *stream, const Board *cells) {
    BOARD_EACH (cell, cells)
        fprintf(stream, " %d,%d", cell.row, cell.col);
    fputc('\n', stream);
}

static void print_pin(FILE *stream, const Pin *pin) {
    PinText words = pins_file_describe(pin);
    if (pin->line)
        fprintf(stream, "  %-44s # line %d\n", words.text, pin->line);
    else
        fprintf(stream, "  %-44s # %s\n", words.text,
                OPTIONS[pin->start ? OPTION_PIN_START : OPTION_PIN_DEAD].name);
}

static void print_stuck(const CommandInput *input) {
    const Pins *behind = &input->diagnosis.stuck.behind;
    if (!input->pins.any)
        return;
    fprintf(stderr, "the search failed near row %d, column %d; ", input->diagnosis.stuck.near.row,
            input->diagnosis.stuck.near.col);
    if (input->answer.reached > 0)
        fprintf(stderr, "one chain was exact back to -%d\n", input->answer.reached);
    else
        fputs("no exact parent was found\n", stderr);
    fputs(behind->count ? "pins in the past of the wrong cells:\n"
                        : "no pin lies in the past of the wrong cells\n",
          stderr);
    for (size_t i = 0; i < behind->count && i < MOST_PINS_LISTED; i++)
        print_pin(stderr, &behind->items[i]);
    if (behind->count > MOST_PINS_LISTED)
        fprintf(stderr, "  and %zu more\n", behind->count - MOST_PINS_LISTED);
    if (input->diagnosis.lift.found) {
        fputs("an exact chain was found without this pin; a longer search may find one with it:\n",
              stderr);
        print_pin(stderr, &input->diagnosis.lift.pin);
    }
}

static void print_conflict(FILE *stream, const Workspace *work, const Conflict *conflict) {
    fprintf(stream, "pins to blame (%s):\n",
            conflict->minimal ? "a minimal set" : "not proved minimal");
    for (size_t i = 0; i < conflict->pins.count; i++)
        print_pin(stream, &conflict->pins.items[i]);
    fputs("cells that clash, as row,column:\n", stream);
    for (int g = conflict->cells.depth; g >= 0; g--) {
        if (board_is_empty(&conflict->cells.at[g]))
            continue;
        if (g > 0)
            fprintf(stream, "  generation -%d:", g);
        else
            fprintf(stream, "  target:");
        print_cells(stream, &conflict->cells.at[g]);
    }
    fprintf(stream, "%s\n", clash_describe(&work->puzzle, &work->pins, conflict).text);
}

static void print_obstacles(const CommandInput *input) {
    const Workspace *workspace = &input->workspace;
    const Answer *answer = &input->answer;
    SymmetryClash clash;
    /* The sentence about a conflict covers pins that break the symmetry. */
    if (answer->verdict.outcome != OUTCOME_IMPOSSIBLE &&
        puzzle_find_symmetry_clash(&workspace->puzzle, &workspace->pins, &clash)) {
        char text[CLASH_TEXT];
        symmetry_clash_describe(&clash, workspace->puzzle.space.symmetry, text);
        fprintf(stderr, "%s\n", text);
    }
    if (answer->verdict.outcome == OUTCOME_CLOSEST)
        print_stuck(input);
    if (input->diagnosis.wider_margin)
        fprintf(stderr, "%san exact chain was found with --margin %d\n",
                outcome_is_proof(answer->verdict.outcome) ? "the margin is too narrow: " : "",
                input->diagnosis.wider_margin);
    Claim claim = verdict_claim(answer->verdict, workspace->puzzle.space);
    if (outcome_is_proof(answer->verdict.outcome) && !claim_covers_deeper(&claim) &&
        !options_have(input->options, OPTION_DEEPEST))
        fputs("this proof is for one delta only; another --delta may have a start\n", stderr);
    if (outcome_is_proof(answer->verdict.outcome) && answer->chain.depth > 0)
        fprintf(stderr, "the closest start found gets %d cell%s wrong\n", answer->verdict.wrong,
                plural(answer->verdict.wrong));
}

void solve_report_preferences(Preferences preferences) {
    if (preferences.cells > 0)
        fprintf(stderr, "%s\n", preferences_describe(preferences).text);
}

Status solve_report(const CommandInput *input) {
    if (input->goal == GOAL_LIKELIEST)
        return solve_report_likeliest(input);
    const Answer *answer = &input->answer;
    Outcome outcome = answer->verdict.outcome;
    VerdictText verdict = verdict_describe(answer->verdict, input->workspace.puzzle.space);
    if (outcome == OUTCOME_SOLVED && options_have(input->options, OPTION_DEEPEST)) {
        fprintf(stderr, "solved at delta %d\n", input->workspace.puzzle.delta);
        solve_report_preferences(command_input_preferences(input));
        return STATUS_DONE;
    }
    if (outcome == OUTCOME_CLOSEST && answer->verdict.wrong <= solve_most_wrong(input)) {
        fprintf(stderr, "reached delta %d with %d cell%s wrong, of the %d allowed\n",
                input->workspace.puzzle.delta, answer->verdict.wrong, plural(answer->verdict.wrong),
                solve_most_wrong(input));
        return STATUS_DONE;
    }
    print_obstacles(input);
    /* With --closest, standard output may be needed for the start. */
    FILE *results = (answer->chain.depth > 0 && !input->options->text[OPTION_OUTPUT]) ||
                            options_have(input->options, OPTION_JSON)
                        ? stderr
                        : stdout;
    /* A proof is the result, so it goes where results go; but a person sees the verdict either way.
     */
    if (!outcome_is_proof(outcome) || (results == stdout && !isatty(STDOUT_FILENO)))
        fprintf(stderr, "%s\n", verdict.text);
    if (outcome_is_proof(outcome))
        fprintf(results, "%s\n", verdict.text);
    if (outcome == OUTCOME_IMPOSSIBLE)
        print_conflict(results, &input->workspace, &input->diagnosis.conflict);
    if (outcome == OUTCOME_SOLVED)
        solve_report_preferences(command_input_preferences(input));
    if (answer->too_large && outcome != OUTCOME_SOLVED)
        fputs("retrolife: " FORMULA_TOO_LARGE ", so there was no search; try --strategy guided\n",
              stderr);

    if (outcome_is_proof(outcome))
        return STATUS_IMPOSSIBLE;
    return outcome == OUTCOME_SOLVED ? STATUS_DONE : STATUS_OUT_OF_TIME;
}
