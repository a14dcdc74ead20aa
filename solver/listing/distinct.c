/* Two methods take turns. One picks a new parent, and then searches for the rest of its chain. That
 * works on large boards, but a parent may lead nowhere. The other has one formula for the whole
 * chain, so it can prove that no more are left. */
#include "solver/listing/distinct.h"

#include "life/memory.h"
#include "solver/analysis/parents.h"
#include "solver/listing/likeness.h"
#include "solver/search/search.h"

#include <stdlib.h>

typedef enum { BAN_EXACTLY, BAN_ALIKE } BanKind;

typedef struct {
    BanKind kind;
    Board parent;
} Ban;

struct Distinct {
    Puzzle puzzle;
    PinMap pins;
    Question question;
    Random random;
    Motions motions;
    Ban *bans;
    size_t ban_count, ban_capacity;

    Parents *parents;                 /* or NULL */
    Formula *whole;                   /* or NULL */
    size_t parents_know, whole_knows; /* how many of the bans each formula has been given */
    bool passed_over; /* some parent was dropped with no proof that it leads nowhere */
    int failures;     /* parents that have led nowhere since the last chain */
};

Distinct *distinct_new(const Question *question) {
    const Puzzle *puzzle = question->problem.puzzle;
    Distinct *distinct = memory_new(1, sizeof *distinct);
    puzzle_copy(&distinct->puzzle, puzzle);
    pin_map_copy(&distinct->pins, question->problem.pins, puzzle->delta);
    distinct->question = *question;
    distinct->question.problem = (Problem){&distinct->puzzle, .pins = &distinct->pins};
    distinct->random = random_new(question->run.seed, (uint64_t)puzzle->id);
    likeness_find_motions(puzzle, &distinct->motions);
    return distinct;
}

void distinct_free(Distinct *distinct) {
    if (!distinct)
        return;
    puzzle_free(&distinct->puzzle);
    pin_map_free(&distinct->pins);
    free(distinct->motions.items);
    for (size_t i = 0; i < distinct->ban_count; i++)
        board_free(&distinct->bans[i].parent);
    free(distinct->bans);
    parents_free(distinct->parents);
    formula_free(distinct->whole);
    free(distinct);
}

static void add_ban(Distinct *distinct, BanKind kind, const Board *parent) {
    distinct->bans = memory_reserve(distinct->bans, &distinct->ban_capacity,
                                    distinct->ban_count + 1, sizeof(Ban));
    Ban *ban = &distinct->bans[distinct->ban_count++];
    *ban = (Ban){.kind = kind};
    board_copy(&ban->parent, parent);
}

void distinct_exclude(Distinct *distinct, const Board *parent) {
    add_ban(distinct, BAN_EXACTLY, parent);
}

void distinct_seen(Distinct *distinct, const Board *parent) {
    add_ban(distinct, BAN_ALIKE, parent);
}

static void block_alike(const Distinct *distinct, Formula *formula, const Board *parent) {
    Space space = distinct->puzzle.space;
    LOCAL_BOARD(needed);
    LOCAL_BOARD(image);
    LOCAL_BOARD(outside);
    board_copy(&needed, parent);
    likeness_strip(&distinct->puzzle, &needed);
    for (size_t i = 0; i < distinct->motions.count; i++) {
        if (likeness_move(space, distinct->motions.items[i], &needed, &image))
            formula_block(formula, 1, &image, &image, SAT_TRUE);
        likeness_move(space, distinct->motions.items[i], parent, &image);
        board_copy(&outside, &image);
        board_invert(&outside);
        formula_block(formula, 1, &image, &outside, SAT_TRUE);
    }
}

/* Gives a formula the bans that it lacks. `parents` is the formula's owner, or NULL. */
static void catch_up(const Distinct *distinct, Formula *formula, Parents *parents, size_t *known) {
    for (; *known < distinct->ban_count; ++*known) {
        const Ban *ban = &distinct->bans[*known];
        if (ban->kind == BAN_ALIKE)
            block_alike(distinct, formula, &ban->parent);
        else if (parents)
            parents_block(parents, &ban->parent);
        else
            formula_block(formula, 1, &ban->parent, NULL, SAT_TRUE);
    }
}

static SatResult next_parent(Distinct *distinct, Chain *draft, Deadline deadline) {
    board_copy(&draft->board[0], &distinct->puzzle.target.live);
    if (!distinct->parents)
        distinct->parents = parents_new(&distinct->puzzle, &distinct->pins, draft, 1,
                                        &distinct->question.policy, deadline);
    if (!distinct->parents)
        return SAT_UNKNOWN;
    catch_up(distinct, parents_formula(distinct->parents), distinct->parents,
             &distinct->parents_know);
    return parents_next(distinct->parents, &distinct->random, deadline, &draft->board[1]);
}

/* Searches for the older generations behind the draft's new parent. The draft still has those of
 * another parent, and they serve as a hint. */
static bool complete(Distinct *distinct, SolverCache *cache, Chain *draft, Deadline deadline) {
    chain_replay(draft, distinct->puzzle.space, 1);
    if (distinct->puzzle.delta == 1)
        return true;
    Problem problem = {&distinct->puzzle, &distinct->pins, draft, .kept = 1};
    Question question =
        question_aside(&distinct->question, problem,
                       deadline_share(deadline, distinct->question.policy.deepen_share));
    policy_suggest(&question.policy, POLICY_most_rounds, 1 + int_min(distinct->failures, 100));
    LOCAL_ANSWER(answer);
    search_run(cache, &question, &answer);
    if (answer.verdict.outcome == OUTCOME_SOLVED &&
        board_equal(&answer.chain.board[1], &draft->board[1])) {
        chain_copy(draft, &answer.chain);
        return true;
    }
    distinct->passed_over |= !answer.dead_end;
    distinct->failures++;
    parents_block(distinct->parents, &draft->board[1]);
    return false;
}

static SatResult solve_whole(Distinct *distinct, Chain *draft, Effort effort) {
    const Puzzle *puzzle = &distinct->puzzle;
    FormulaPlan plan =
        formula_plan(puzzle, 0, &puzzle->target.live, puzzle->delta, effort.deadline);
    if (!distinct->whole)
        distinct->whole = formula_build(&plan);
    if (!distinct->whole)
        return SAT_UNKNOWN;
    catch_up(distinct, distinct->whole, NULL, &distinct->whole_knows);
    formula_assume_pins(distinct->whole, &distinct->pins, 1, puzzle->delta);
    SatResult result = sat_solve(formula_sat(distinct->whole), effort);
    if (result == SAT_YES) {
        formula_read(distinct->whole, puzzle->delta, &draft->board[puzzle->delta]);
        chain_replay(draft, puzzle->space, puzzle->delta);
    }
    return result;
}

SatResult distinct_next(Distinct *distinct, SolverCache *cache, Chain *chain, Deadline deadline) {
    const Puzzle *puzzle = &distinct->puzzle;
    const Policy *policy = &distinct->question.policy;
    bool small = box_area(space_room(puzzle->space, puzzle->delta)) * puzzle->delta <=
                 policy->provable_cells;
    LOCAL_CHAIN(draft);
    chain_copy(&draft, chain);
    SatResult result = SAT_UNKNOWN;
    for (distinct->failures = 0; result == SAT_UNKNOWN && !deadline_passed(deadline);) {
        result = next_parent(distinct, &draft, deadline);
        if (result == SAT_NO && distinct->passed_over)
            result = solve_whole(distinct, &draft, (Effort){SAT_NO_LIMIT, deadline});
        else if (result == SAT_YES && !complete(distinct, cache, &draft, deadline)) {
            Effort effort = {sat_doubled(policy->proof_decisions, distinct->failures / 2),
                             deadline};
            result = small ? solve_whole(distinct, &draft, effort) : SAT_UNKNOWN;
            continue;
        }
        break;
    }
    if (result == SAT_YES)
        chain_copy(chain, &draft);
    return result;
}
