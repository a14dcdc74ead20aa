#include "solver/analysis/climb.h"

#include "solver/guided/beam.h"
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

/* One climb under way. */
typedef struct {
    SolverCache *cache;
    const Question *question;
    const Climb *climb;
    Record *record;
    Puzzle puzzle; /* at the delta being tried, */
    PinMap pins;
    Chain hint; /* and the record's chain within that puzzle's margin */
    Answer answer;
    int stalls; /* how often a search for one more generation has used up its rounds */
} Climber;

static void climber_free(Climber *climber) {
    puzzle_free(&climber->puzzle);
    pin_map_free(&climber->pins);
    chain_free(&climber->hint);
    answer_free(&climber->answer);
}

static bool may_widen(const Climber *climber) {
    return climber->puzzle.space.edges == EDGES_PLANE && !climber->climb->fixed_margin;
}

static Question question_at(Climber *climber, int delta, Deadline deadline) {
    const Question *asked = climber->question;
    Puzzle *puzzle = &climber->puzzle;
    Chain *hint = &climber->hint;
    puzzle->delta = delta;
    /* A search for many more generations needs more room than a search for one. */
    int room = asked->policy.climb_room * int_min(delta - hint->depth, 3);
    if (may_widen(climber))
        widen(puzzle, hint, space_reach(puzzle->space, &hint->board[hint->depth]) + room);
    pin_map_init(&climber->pins, climber->climb->pins, puzzle->space, delta);
    Question question = {{puzzle, &climber->pins, .hint = hint->depth > 0 ? hint : NULL},
                         asked->policy,
                         {deadline, asked->run.seed, .threads = asked->run.threads,
                          .catalogue = asked->run.catalogue}};
    policy_apply(&question.policy, PRESET_CLIMBING);
    return question;
}

static void set_record(Climber *climber, const Chain *chain) {
    chain_copy(&climber->hint, chain);
    puzzle_copy(&climber->record->puzzle, &climber->puzzle);
    chain_copy(&climber->record->chain, chain);
    climber->climb->recorded(climber->question->run.context, climber->record);
}

/* Until there is a record, half of the time is kept for a closest chain that the caller wants. */
static Deadline deadline_for_step(const Climber *climber, Deadline deadline) {
    bool keeps_half = climber->hint.depth == 0 && climber->question->policy.closest_after_proof;
    return deadline_share(deadline, keeps_half ? 0.5 : 1);
}

/* A beam's chains are records at whatever depth they reach, so no term may depend on the delta. On
 * a small board, the time is better spent on SAT, which can prove that the record stands. */
static bool may_begin_again(const Climber *climber) {
    const Puzzle *puzzle = &climber->puzzle;
    const Policy *policy = &climber->question->policy;
    int cells = box_area(space_room(puzzle->space, 1));
    return climber->hint.depth > 0 && climber->climb->pins->count == 0 &&
           !puzzle->space.max_population && policy->guided_share > 0 &&
           cells <= policy->beam_cells &&
           (may_widen(climber) || cells * puzzle->delta > policy->provable_cells);
}

static void take_if_deeper(void *context, const Chain *found) {
    Climber *climber = context;
    if (found->depth <= climber->hint.depth)
        return;
    LOCAL_CHAIN(chain);
    climber->puzzle.delta = found->depth;
    Verdict verdict =
        verdict_of_start(&climber->puzzle, &climber->pins, &found->board[found->depth], &chain);
    if (verdict.outcome == OUTCOME_SOLVED)
        set_record(climber, &chain);
    climber->puzzle.delta = MAX_DELTA;
}

/* The record's newer generations were chosen long ago, and may be what holds it back. So a beam
 * goes back from the target as far as it can, and is wider each time. */
static void begin_again(Climber *climber, Deadline deadline) {
    Question question = question_at(climber, MAX_DELTA, deadline);
    const Policy *policy = &question.policy;
    question.problem.hint = NULL;
    question.run.first_round = ++climber->stalls;
    question.run.progress = take_if_deeper;
    question.run.context = climber;
    SearchState *search = search_state_new(climber->cache, &question, &climber->answer);
    ChainBuilder builder = chain_builder_for(search);
    builder.start_age = policy->climb_age;
    if (beam_supports(search) &&
        !beam_build(&builder, beam_tries(policy, climber->stalls - 1), search_threads(search)))
        take_if_deeper(climber, &search->work);
    search_state_free(search);
}

static Summit climb_exactly(Climber *climber, Deadline deadline) {
    Deadline for_first = deadline_for_step(climber, deadline);
    Puzzle *puzzle = &climber->puzzle;
    const Verdict *verdict = &climber->answer.verdict;
    Summit summit = {0};
    while (climber->hint.depth < MAX_DELTA && !summit.proved) {
        Question deeper =
            question_at(climber, int_max(climber->hint.depth, summit.claim.last_delta) + 1,
                        climber->hint.depth > 0 ? deadline : for_first);
        bool brief = may_begin_again(climber);
        if (brief)
            policy_suggest(&deeper.policy, POLICY_most_rounds, deeper.policy.climb_rounds);
        deeper.run.seed += random_scramble((uint64_t)climber->stalls);
        search_run(climber->cache, &deeper, &climber->answer);
        if (verdict->outcome == OUTCOME_SOLVED) {
            set_record(climber, &climber->answer.chain);
            summit = (Summit){0};
        } else if (outcome_is_proof(verdict->outcome)) {
            add_proof(&summit, verdict_claim(*verdict, puzzle->space));
        } else if (brief && !deadline_passed(deadline)) {
            begin_again(climber, deadline);
        } else {
            break;
        }
        if (summit.proved && may_widen(climber) && puzzle->space.margin < MAX_MARGIN) {
            summit = (Summit){0};
            widen(puzzle, &climber->hint, 2 * puzzle->space.margin + 1);
        }
    }
    return summit;
}

/* Searches, and replays what is found against the true target. True if that is close enough. */
static bool search_within(Climber *climber, const Question *question, Chain *chain) {
    const Chain *found = &climber->answer.chain;
    search_run(climber->cache, question, &climber->answer);
    if (found->depth == 0)
        return false;
    Verdict verdict =
        verdict_of_start(&climber->puzzle, &climber->pins, &found->board[found->depth], chain);
    return verdict.outcome != OUTCOME_UNDECIDED && verdict.wrong <= climber->climb->most_wrong;
}

/* A step first leaves the record's wrong cells alone, and adds as few as it can in a part of the
 * time. If that makes too many, the rest of the time may go to mending any of them. */
static bool step_inexactly(Climber *climber) {
    Deadline deadline = deadline_for_step(climber, climber->question->run.deadline);
    Question question =
        question_at(climber, climber->hint.depth + 1,
                    deadline_share(deadline, climber->question->policy.inexact_step_share));
    policy_apply(&question.policy, PRESET_INEXACT);
    LOCAL_PUZZLE(excused);
    LOCAL_BOARD(wrong);
    LOCAL_CHAIN(chain);
    puzzle_copy(&excused, &climber->puzzle);
    if (question.problem.hint) {
        target_misses(&excused.target, &climber->hint.board[0], &wrong);
        target_add_dont_care(&excused.target, &wrong);
    }
    question.problem.puzzle = &excused;
    if (!search_within(climber, &question, &chain)) {
        LOCAL_CHAIN(too_wrong);
        chain_copy(&too_wrong, &climber->answer.chain);
        question.problem =
            (Problem){&climber->puzzle, &climber->pins, too_wrong.depth > 0 ? &too_wrong : NULL,
                      .tolerated = climber->climb->most_wrong};
        question.run.deadline = deadline;
        question.run.first_round++;
        if (!search_within(climber, &question, &chain))
            return false;
    }
    set_record(climber, &chain);
    return true;
}

Summit climb_run(SolverCache *cache, const Question *question, const Climb *climb, Record *record) {
    const Problem *problem = &question->problem;
    LOCAL(Climber, climber, climber_free);
    climber = (Climber){cache, question, climb, .record = record};
    puzzle_copy(&climber.puzzle, problem->puzzle);
    if (problem->hint &&
        verdict_of_chain(problem->puzzle, problem->pins, problem->hint).outcome == OUTCOME_SOLVED)
        chain_copy(&climber.hint, problem->hint);
    else
        chain_init(&climber.hint, problem->puzzle->space, 0);
    puzzle_copy(&record->puzzle, &climber.puzzle);
    chain_copy(&record->chain, &climber.hint);
    if (climb->most_wrong == 0)
        return climb_exactly(&climber, question->run.deadline);

    climb_exactly(&climber,
                  deadline_share(question->run.deadline, question->policy.exact_climb_share));
    puzzle_copy(&climber.puzzle, &record->puzzle); /* a proof may have widened it in vain */
    chain_copy(&climber.hint, &record->chain);
    while (climber.hint.depth < MAX_DELTA && !deadline_passed(question->run.deadline) &&
           step_inexactly(&climber))
        continue;
    return (Summit){0};
}
