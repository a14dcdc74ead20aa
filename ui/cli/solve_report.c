/* One puzzle's search, and how it ended in words. */
#include "ui/cli/solve.h"

#include "formats/pins_file.h"
#include "life/symmetry.h"
#include "solver/search/search.h"
#include "solver/tuning.h"

#include <unistd.h>

enum { MOST_PINS_LISTED = 10 };

void solve_search(CommandInput *input, StartKind kind) {
    if (options_have(input->options, OPTION(DEEPEST))) {
        solve_deepest(input);
        return;
    }
    Question question = command_input_question(input);
    question.method.natural = kind == START_NATURAL;
    const Pins *pins = &input->workspace.pins;
    int active = pins_active(pins, question.puzzle->delta);
    if ((active > 0 && active <= TUNING.most_lifts) || stuck_margin_can_grow(question.puzzle))
        question.deadline = deadline_share(question.deadline, 1 - TUNING.lift_share);
    search_run(input->cache, &question, &input->answer);
    LOCAL_CHAIN(earlier);
    chain_copy(&earlier, &input->workspace.chain);
    chain_copy(&input->workspace.chain, &input->answer.chain);
    input->workspace.toggled.depth = 0;
    question = command_input_question(input);
    if (input->answer.verdict.outcome == OUTCOME_IMPOSSIBLE)
        conflict_explain(input->cache, &question, pins, &input->answer, &input->conflict, NULL);
    if (input->answer.verdict.outcome == OUTCOME_CLOSEST) {
        stuck_locate(question.puzzle, pins, question.pins, &input->answer.chain, &input->stuck);
        stuck_try_lifting(input->cache, &question, pins, &input->stuck, &earlier, &input->lift);
    }
    if (input->answer.verdict.outcome != OUTCOME_SOLVED && stuck_margin_can_grow(question.puzzle))
        input->wider_margin = stuck_try_margin(input->cache, &question, pins);
}

static void print_cells(FILE *stream, const Board *cells) {
    BOARD_EACH (cell, cells)
        fprintf(stream, " %d,%d", cell.row, cell.col);
    fputc('\n', stream);
}

static void print_pin(FILE *stream, const Pin *pin) {
    char text[PIN_TEXT];
    pins_file_describe(pin, text);
    fprintf(stream, "  %-44s # line %d\n", text, pin->line);
}

static void print_stuck(const CommandInput *input) {
    const Pins *behind = &input->stuck.behind;
    if (!input->pins.any)
        return;
    fprintf(stderr, "stuck near row %d, column %d, with ", input->stuck.near.row,
            input->stuck.near.col);
    if (input->answer.reached > 0)
        fprintf(stderr, "a chain exact back to -%d\n", input->answer.reached);
    else
        fputs("no exact parent found\n", stderr);
    fputs(behind->count ? "pins behind the wrong cells:\n" : "no pin lies behind the wrong cells\n",
          stderr);
    for (size_t i = 0; i < behind->count && i < MOST_PINS_LISTED; i++)
        print_pin(stderr, &behind->items[i]);
    if (behind->count > MOST_PINS_LISTED)
        fprintf(stderr, "  and %zu more\n", behind->count - MOST_PINS_LISTED);
    if (input->lift.found) {
        fputs("an exact chain was found without this pin; a longer search may find one with it:\n",
              stderr);
        print_pin(stderr, &input->lift.pin);
    }
}

static void print_conflict(FILE *stream, const Conflict *conflict) {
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
}

static void print_obstacles(const CommandInput *input) {
    const Workspace *workspace = &input->workspace;
    const Answer *answer = &input->answer;
    SymmetryClash clash;
    if (puzzle_find_symmetry_clash(&workspace->puzzle, &workspace->pins, &clash)) {
        char text[CLASH_TEXT];
        symmetry_clash_describe(&clash, workspace->puzzle.space.symmetry, text);
        fprintf(stderr, "%s\n", text);
    }
    if (answer->verdict.outcome == OUTCOME_CLOSEST)
        print_stuck(input);
    if (input->wider_margin)
        fprintf(stderr, "the margin is in the way: an exact chain was found with --margin %d\n",
                input->wider_margin);
    if (outcome_is_proof(answer->verdict.outcome) && answer->chain.depth > 0)
        fprintf(stderr, "the closest start found gets %d cell%s wrong\n", answer->verdict.wrong,
                answer->verdict.wrong == 1 ? "" : "s");
}

Status solve_report(const CommandInput *input) {
    const Answer *answer = &input->answer;
    Outcome outcome = answer->verdict.outcome;
    char verdict[VERDICT_TEXT];
    verdict_describe(answer->verdict, input->workspace.puzzle.space, verdict);
    if (outcome == OUTCOME_SOLVED && options_have(input->options, OPTION(DEEPEST))) {
        fprintf(stderr, "solved at delta %d\n", input->workspace.puzzle.delta);
        return STATUS_DONE;
    }
    print_obstacles(input);
    /* With --closest, standard output may be needed for the start. */
    FILE *results = (answer->chain.depth > 0 && !input->options->text[OPTION_OUTPUT]) ||
                            WANTS_JSON(input->options)
                        ? stderr
                        : stdout;
    /* A proof is the result, so it goes where results go; but a person sees the verdict either way.
     */
    if (!outcome_is_proof(outcome) || (results == stdout && !isatty(STDOUT_FILENO)))
        fprintf(stderr, "%s\n", verdict);
    if (outcome_is_proof(outcome))
        fprintf(results, "%s\n", verdict);
    if (outcome == OUTCOME_IMPOSSIBLE)
        print_conflict(results, &input->conflict);
    if (answer->too_large && outcome != OUTCOME_SOLVED)
        fputs("retrolife: " FORMULA_TOO_LARGE ", so there was no search; try --strategy guided\n",
              stderr);

    if (outcome_is_proof(outcome))
        return STATUS_IMPOSSIBLE;
    return outcome == OUTCOME_SOLVED ? STATUS_DONE : STATUS_OUT_OF_TIME;
}
