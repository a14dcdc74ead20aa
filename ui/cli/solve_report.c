/* One puzzle's search, and how it ended in words. */
#include "ui/cli/solve.h"

#include "formats/pins_file.h"
#include "solver/search/search.h"

#include <unistd.h>

void solve_search(CommandInput *input, StartKind kind) {
    Question question = command_input_question(input);
    question.method.natural = kind == START_NATURAL;
    search_run(input->cache, &question, &input->answer);
    chain_copy(&input->workspace.chain, &input->answer.chain);
    input->workspace.toggled.depth = 0;
    question = command_input_question(input);
    if (input->answer.verdict.outcome == OUTCOME_IMPOSSIBLE)
        conflict_explain(input->cache, &question, &input->workspace.pins, &input->answer,
                         &input->conflict, NULL);
}

static void print_cells(const Board *cells) {
    BOARD_EACH (cell, cells)
        printf(" %d,%d", cell.row, cell.col);
    putchar('\n');
}

static void print_conflict(const Conflict *conflict) {
    printf("pins to blame (%s):\n", conflict->minimal ? "a minimal set" : "not proved minimal");
    for (size_t i = 0; i < conflict->pins.count; i++) {
        char text[PIN_TEXT];
        pins_file_describe(&conflict->pins.items[i], text);
        printf("  %-44s # line %d\n", text, conflict->pins.items[i].line);
    }
    puts("cells that clash, as row,column:");
    for (int g = conflict->cells.depth; g >= 0; g--) {
        if (board_is_empty(&conflict->cells.at[g]))
            continue;
        if (g > 0)
            printf("  generation -%d:", g);
        else
            printf("  target:");
        print_cells(&conflict->cells.at[g]);
    }
}

Status solve_report(const CommandInput *input) {
    const Answer *answer = &input->answer;
    Outcome outcome = answer->verdict.outcome;
    char verdict[VERDICT_TEXT];
    verdict_describe(answer->verdict, input->workspace.puzzle.space, verdict);
    /* A proof is the result, so it goes where results go; but a person sees the verdict either way.
     */
    if (!outcome_is_proof(outcome) || !isatty(STDOUT_FILENO))
        fprintf(stderr, "%s\n", verdict);
    if (outcome_is_proof(outcome))
        puts(verdict);
    if (outcome == OUTCOME_IMPOSSIBLE)
        print_conflict(&input->conflict);
    if (answer->too_large && outcome != OUTCOME_SOLVED)
        fputs("retrolife: " FORMULA_TOO_LARGE ", so there was no search; try --strategy guided\n",
              stderr);

    if (outcome_is_proof(outcome))
        return STATUS_IMPOSSIBLE;
    return outcome == OUTCOME_SOLVED ? STATUS_DONE : STATUS_OUT_OF_TIME;
}
