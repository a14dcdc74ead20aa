#include "solver/analysis/climb.h"

#include "solver/search/search.h"

void record_free(Record *record) {
    puzzle_free(&record->puzzle);
    chain_free(&record->chain);
}

static void widen(Puzzle *puzzle, Chain *chain, int margin) {
    Space space = puzzle->space;
    space.margin = int_clamp(margin, space.margin, MAX_MARGIN);
    puzzle_set_space(puzzle, space);
    chain_reframe(chain, space);
}

/* Adds the proof for one more delta to those since the record. */
static void add_proof(Summit *summit, Claim proof) {
    Claim *claim = &summit->claim;
    if (claim->first_delta > 0) {
        proof.first_delta = claim->first_delta;
        proof.pinned |= claim->pinned;
    }
    *claim = proof;
    summit->proved = claim_covers_deeper(claim);
}

Summit climb_run(SolverCache *cache, const Question *question, const Climb *climb, Record *record) {
    LOCAL_PUZZLE(puzzle);
    LOCAL_CHAIN(hint);
    LOCAL_PIN_MAP(pins);
    LOCAL_ANSWER(answer);
    puzzle_copy(&puzzle, question->problem.puzzle);
    if (question->problem.hint)
        answer.verdict = verdict_of_chain(&puzzle, question->problem.pins, question->problem.hint);
    if (answer.verdict.outcome == OUTCOME_SOLVED)
        chain_copy(&hint, question->problem.hint);
    else
        chain_init(&hint, puzzle.space, 0);
    puzzle_copy(&record->puzzle, &puzzle);
    chain_copy(&record->chain, &hint);

    bool may_widen = puzzle.space.edges == EDGES_PLANE && !climb->fixed_margin;
    Deadline for_first =
        deadline_share(question->run.deadline, question->policy.closest_after_proof ? 0.5 : 1);
    Summit summit = {0};
    while (hint.depth < MAX_DELTA && !summit.proved) {
        puzzle.delta = int_max(hint.depth, summit.claim.last_delta) + 1;
        if (may_widen)
            widen(&puzzle, &hint,
                  space_reach(puzzle.space, &hint.board[hint.depth]) + question->policy.climb_room);
        pin_map_init(&pins, climb->pins, puzzle.space, puzzle.delta);
        Question deeper = {{&puzzle, &pins, .hint = hint.depth > 0 ? &hint : NULL},
                           question->policy,
                           {hint.depth > 0 ? question->run.deadline : for_first, question->run.seed,
                            .threads = question->run.threads,
                            .catalogue = question->run.catalogue}};
        policy_apply(&deeper.policy, PRESET_CLIMBING);
        search_run(cache, &deeper, &answer);
        if (answer.verdict.outcome == OUTCOME_SOLVED) {
            chain_copy(&hint, &answer.chain);
            puzzle_copy(&record->puzzle, &puzzle);
            chain_copy(&record->chain, &hint);
            climb->recorded(question->run.context, record);
            summit = (Summit){0};
        } else if (outcome_is_proof(answer.verdict.outcome)) {
            add_proof(&summit, verdict_claim(answer.verdict, puzzle.space));
        } else {
            break;
        }
        if (summit.proved && may_widen && puzzle.space.margin < MAX_MARGIN) {
            summit = (Summit){0};
            widen(&puzzle, &hint, 2 * puzzle.space.margin + 1);
        }
    }
    return summit;
}
