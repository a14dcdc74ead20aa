/* --deepest: the search that goes as far back as time allows. */
#include "solver/analysis/climb.h"
#include "ui/cli/solve_report.h"

typedef struct {
    CommandInput *input;
    double began;
} Climbing;

static void keep_record(CommandInput *input, const Record *record) {
    const Puzzle *puzzle = &record->puzzle;
    LOCAL_PIN_MAP(pins);
    pin_map_init(&pins, &input->workspace.pins, puzzle->space, puzzle->delta);
    solve_keep(input, puzzle, &record->chain, verdict_of_chain(puzzle, &pins, &record->chain));
}

static void take_record(void *context, const Record *record) {
    const Climbing *climbing = context;
    const Puzzle *puzzle = &record->puzzle;
    keep_record(climbing->input, record);
    fprintf(stderr, "delta %d: %d live", puzzle->delta,
            board_population(&record->chain.board[puzzle->delta]));
    int wrong = climbing->input->answer.verdict.wrong;
    if (wrong > 0)
        fprintf(stderr, ", %d wrong", wrong);
    if (puzzle->space.edges == EDGES_PLANE)
        fprintf(stderr, ", margin %d", puzzle->space.margin);
    fprintf(stderr, ", %.1f s\n", deadline_clock() - climbing->began);
}

/* With no chain at any delta, the answer is the one for delta 1. */
static void answer_without_record(CommandInput *input, const Summit *summit) {
    Workspace *workspace = &input->workspace;
    Verdict *verdict = &input->answer.verdict;
    workspace_refit(workspace, summit->proved ? summit->claim.space : workspace->puzzle.space, 1);
    workspace_drop_chain(workspace);
    command_input_resolve_pins(input);
    *verdict = (Verdict){.outcome = OUTCOME_UNDECIDED};
    if (options_have(input->options, OPTION_CLOSEST) || (summit->proved && summit->claim.pinned))
        solve_at_delta(input, START_ANY); /* for the closest chain, or the pins to blame */

    Claim claim = verdict_claim(*verdict, workspace->puzzle.space);
    if (summit->proved && !summit->claim.pinned) {
        verdict->outcome = OUTCOME_NO_PREDECESSOR;
        verdict->proof_delta = 1;
    } else if (!summit->proved && outcome_is_proof(verdict->outcome) &&
               !claim_covers_deeper(&claim)) {
        /* The question was about every delta, and this proof does not settle it. */
        *verdict = verdict_of_chain(&workspace->puzzle, &input->pins, &workspace->chain);
    }
}

int solve_most_wrong(const CommandInput *input) {
    Space space = input->workspace.puzzle.space;
    return (int)input->options->number[OPTION_MAX_WRONG] +
           (int)(input->options->wrong_percent * space.height * space.width / 100);
}

void solve_deepest(CommandInput *input) {
    Workspace *workspace = &input->workspace;
    Climbing climbing = {input, deadline_clock()};
    Question question = command_input_question(input);
    question.run.context = &climbing;
    /* Depth comes first. The rest of the time goes to the soft pins, at the deepest delta. */
    if (pins_soft(&workspace->pins, MAX_DELTA) > 0)
        question.run.deadline = deadline_share(question.run.deadline, 0.5);
    input->answer.verdict =
        verdict_of_chain(question.problem.puzzle, question.problem.pins, &workspace->chain);
    Climb climb = {&workspace->pins, input->options->overrides.has_margin, take_record,
                   solve_most_wrong(input)};
    LOCAL(Record, record, record_free);
    Summit summit = climb_run(input->cache, &question, &climb, &record);
    bool found = record.chain.depth > 0;
    Claim first = claim_of_proof(summit.claim.space, 1, summit.claim.pinned);
    if (summit.proved && (found || !claim_covers_deeper(&first))) {
        fprintf(stderr, "%s\n", proof_describe(summit.claim).text);
    }
    if (!found && climb.most_wrong > 0)
        fprintf(stderr, "no start with at most %d wrong cell%s was found before %s\n",
                climb.most_wrong, plural(climb.most_wrong), command_input_stop_reason(input));
    if (!found) {
        answer_without_record(input, &summit);
        return;
    }
    keep_record(input, &record);
    command_input_resolve_pins(input);
    chain_copy(&input->answer.chain, &record.chain);
    if (input->answer.verdict.wrong == 0 && command_input_preferences(input).unmet > 0)
        solve_at_delta(input, START_ANY);
}
