/* --deepest: the search that goes as far back as time allows. */
#include "solver/analysis/climb.h"
#include "solver/search/search.h"
#include "ui/cli/solve.h"

static void print_record(void *began, const Record *record) {
    const Puzzle *puzzle = &record->puzzle;
    fprintf(stderr, "delta %d: %d live", puzzle->delta,
            board_population(&record->chain.board[puzzle->delta]));
    if (puzzle->space.edges == EDGES_PLANE)
        fprintf(stderr, ", margin %d", puzzle->space.margin);
    fprintf(stderr, ", %.1f s\n", deadline_clock() - *(const double *)began);
}

void solve_deepest(CommandInput *input) {
    Workspace *workspace = &input->workspace;
    double began = deadline_clock();
    Question question = command_input_question(input);
    question.context = &began;
    Climb climb = {&workspace->pins, input->options->overrides.has_margin, print_record};
    LOCAL(Record, record, record_free);
    Space last;
    Verdict ending = climb_run(input->cache, &question, &climb, &record, &last);
    bool found = record.chain.depth > 0;
    if (found && outcome_is_proof(ending.outcome)) {
        char text[VERDICT_TEXT];
        verdict_describe(ending, last, text);
        fprintf(stderr, "%s\n", text);
    }
    workspace_refit(workspace, found ? record.puzzle.space : last, found ? record.puzzle.delta : 1);
    workspace->toggled.depth = 0;
    pin_map_init(&input->pins, &workspace->pins, workspace->puzzle.space, workspace->puzzle.delta);
    workspace_drop_chain(workspace);
    if (found)
        chain_copy(&workspace->chain, &record.chain);
    chain_copy(&input->answer.chain, &workspace->chain);
    input->answer.verdict =
        found ? verdict_of_chain(&workspace->puzzle, &input->pins, &workspace->chain) : ending;
    if (input->answer.verdict.outcome == OUTCOME_IMPOSSIBLE) {
        question = command_input_question(input);
        search_run(input->cache, &question, &input->answer); /* for the cells to blame */
        if (input->answer.verdict.outcome == OUTCOME_IMPOSSIBLE)
            conflict_explain(input->cache, &question, &workspace->pins, &input->answer,
                             &input->conflict, NULL);
    }
}
