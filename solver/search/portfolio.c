#include "solver/search/portfolio.h"

#include "life/memory.h"
#include "solver/guided/guided_round.h"
#include "solver/search/turn_plan.h"
#include "solver/state/jobs.h"
#include "solver/thread.h"

#include <stdlib.h>

typedef enum { TURN_WAITING, TURN_RUNNING, TURN_DONE } TurnStage;

typedef struct Turn {
    struct Turn *next;
    int number;
    TurnPlan plan;
    TurnStage stage;
    /* Set to stop the turn, once another turn's answer has won. */
    atomic_bool overtaken;
    int exact_to; /* the planner's exact_to when this turn was planned */
    Chain work;   /* at first the planner's best chain, and afterwards this turn's own */
    Answer answer;
    Meter meter;
} Turn;

/* A SAT method's search, which carries on from turn to turn. */
typedef struct {
    Answer answer;
    SearchState *search;
    void *run;
    int turns_done;
} SatRun;

typedef struct {
    SearchState *search;
    SatRun sat_runs[METHOD_COUNT];

    Jobs jobs; /* its lock guards all below, the search's results, and the run's callbacks */
    TurnPlanner planner;
    Turn *first, **last_link; /* the turns that the planner has not seen yet, in order */
    int planned;
    bool planned_all;
    const Turn *sat_answer; /* the earliest SAT turn so far that has found a chain; or NULL */
    SearchProgress progress;
    int shown_wrong; /* of the closest chain that has been shown; -1 for none */
} Portfolio;

static void report_progress(Portfolio *portfolio, SearchProgress progress) {
    const Run *run = &portfolio->search->run;
    bool changed = progress.reached != portfolio->progress.reached ||
                   progress.at_work != portfolio->progress.at_work;
    portfolio->progress = progress;
    if (changed && run->advanced)
        run->advanced(run->context, progress);
}

/* Shows a chain only if it is better than those already shown, so that the boards in view do not
 * flicker. */
static void show_if_better(void *context, const Chain *chain) {
    Portfolio *portfolio = context;
    const SearchState *search = portfolio->search;
    bool has_whole_hint = search->problem.hint && search->problem.hint->depth >= search->delta;
    HOLD(&portfolio->jobs.lock);
    if (chain->depth == search->delta) {
        int wrong = target_misses(&search->problem.puzzle->target, &chain->board[0], NULL);
        if (portfolio->shown_wrong < 0 || wrong < portfolio->shown_wrong) {
            portfolio->shown_wrong = wrong;
            search_show(search, chain, chain->depth);
        }
    } else if (chain->depth > portfolio->progress.reached) {
        report_progress(portfolio, (SearchProgress){chain->depth, portfolio->progress.at_work});
        if (portfolio->shown_wrong < 0 && !has_whole_hint)
            search_show(search, chain, chain->depth);
    }
}

static void pass_on_beliefs(void *context, const BeliefSnapshot *snapshot) {
    const Run *run = &((Portfolio *)context)->search->run;
    run->believed(run->context, snapshot);
}

/* The question for one turn, whose callbacks go through the portfolio. Only the asker's own thread
 * shows its beliefs. */
static Question question_for(Portfolio *portfolio, const SolverCache *cache) {
    const SearchState *search = portfolio->search;
    Run run = search->run;
    if (search->policy.show_steps)
        return (Question){search->problem, search->policy, run};
    run.context = portfolio;
    run.progress = show_if_better;
    run.believed = run.believed && cache == search->cache ? pass_on_beliefs : NULL;
    run.retreated = NULL;
    run.advanced = NULL;
    return (Question){search->problem, search->policy, run};
}

static void enter_turn(const Portfolio *portfolio, Turn *turn, SearchState *search) {
    search->deadline = portfolio->search->deadline;
    search->deadline.overtaken = &turn->overtaken;
    turn->meter.whole = search->deadline.meter;
    search->deadline.meter = &turn->meter;
    search->exact_to = int_max(search->exact_to, turn->exact_to);
    search->idle_threads = &portfolio->jobs.idle;
    search->lead = turn->work.depth > 0 ? &turn->work : NULL;
}

static void run_guided_turn(Portfolio *portfolio, Turn *turn, SolverCache *cache) {
    Question question = question_for(portfolio, cache);
    question.run.first_round += turn->plan.round;
    OWNED(SearchState, search) = search_state_new(cache, &question, &turn->answer);
    enter_turn(portfolio, turn, search);
    search->most_work = turn->plan.most_work;
    guided_round(search, question.run.first_round, search->lead);
    chain_copy(&turn->work, &search->work);
}

static void run_sat_turn(Portfolio *portfolio, Turn *turn, SolverCache *cache) {
    const SearchMethod *method = turn_method(turn->plan.method);
    SatRun *sat = &portfolio->sat_runs[turn->plan.method];
    if (!sat->search) {
        Question question = question_for(portfolio, NULL);
        sat->search = search_state_new(cache, &question, &sat->answer);
    }
    sat->search->cache = cache;
    solver_cache_use_policy(cache, &sat->search->policy);
    enter_turn(portfolio, turn, sat->search);
    if (!sat->run)
        sat->run = method->begin(sat->search);
    meter_add(sat->search->deadline.meter, COUNT_SAT_TURNS, 1);
    method->advance(sat->run, turn->plan.decisions);
    if (sat->answer.verdict.outcome == OUTCOME_SOLVED)
        guided_round_tidy(sat->search);
    answer_copy(&turn->answer, &sat->answer);
    chain_copy(&turn->work, &sat->search->work);
}

/* Takes the results of the oldest listed turn into the search, and frees that turn. */
static void see_first_turn(Portfolio *portfolio) {
    SearchState *search = portfolio->search;
    Turn *turn = portfolio->first;
    if (turn->stage == TURN_DONE && !atomic_load(&turn->overtaken)) {
        turn_planner_see(&portfolio->planner, search, turn->plan, &turn->work, turn->meter.work);
        search_take_answer(search, &turn->answer);
    }
    portfolio->first = turn->next;
    if (!turn->next)
        portfolio->last_link = &portfolio->first;
    chain_free(&turn->work);
    answer_free(&turn->answer);
    free(turn);
}

/* Returns NULL if no turns are left, or if the next cannot be planned until a running turn ends. */
static Turn *plan_turn(Portfolio *portfolio) {
    while (portfolio->first && portfolio->first->number <
                                   turn_planner_horizon(&portfolio->planner, portfolio->planned)) {
        if (portfolio->first->stage != TURN_DONE || portfolio->first == portfolio->sat_answer)
            return NULL;
        see_first_turn(portfolio);
    }
    TurnPlan plan;
    portfolio->planned_all = !turn_planner_next(&portfolio->planner, portfolio->search, &plan);
    if (portfolio->planned_all)
        return NULL;
    Turn *turn = *portfolio->last_link = memory_new(1, sizeof *turn);
    portfolio->last_link = &turn->next;
    turn->number = portfolio->planned++;
    turn->plan = plan;
    atomic_store(&turn->overtaken, portfolio->sat_answer && plan.method != METHOD_GUIDED);
    turn->exact_to = portfolio->planner.standing.exact_to;
    if (portfolio->planner.best.depth > 0)
        chain_copy(&turn->work, &portfolio->planner.best);
    return turn;
}

static bool can_start(const Portfolio *portfolio, const Turn *turn) {
    return turn->stage == TURN_WAITING && !atomic_load(&turn->overtaken) &&
           (turn->plan.method == METHOD_GUIDED ||
            portfolio->sat_runs[turn->plan.method].turns_done == turn->plan.round);
}

/* The earliest turn that can start now, or NULL. */
static Turn *next_turn(Portfolio *portfolio) {
    if (deadline_passed(portfolio->search->deadline))
        return NULL;
    for (Turn *turn = portfolio->first; turn; turn = turn->next)
        if (can_start(portfolio, turn))
            return turn;
    for (Turn *turn; !portfolio->planned_all && (turn = plan_turn(portfolio));)
        if (can_start(portfolio, turn))
            return turn;
    return NULL;
}

static void finish_turn(void *owner, void *job) {
    Portfolio *portfolio = owner;
    Turn *turn = job;
    turn->stage = TURN_DONE;
    portfolio->sat_runs[turn->plan.method].turns_done++;
    if (!answer_suffices(&turn->answer, &portfolio->search->problem) ||
        atomic_load(&turn->overtaken))
        return;
    bool solved = !outcome_is_proof(turn->answer.verdict.outcome);
    bool by_sat = solved && turn->plan.method != METHOD_GUIDED;
    portfolio->sat_answer = by_sat ? turn : NULL;
    portfolio->planned_all |= !by_sat;
    for (Turn *other = portfolio->first; other; other = other->next) {
        bool later = other->number > turn->number;
        bool is_sat = other->plan.method != METHOD_GUIDED;
        if (by_sat ? later && is_sat : later || (solved && is_sat))
            atomic_store(&other->overtaken, true);
    }
}

static void *take_turn(void *owner, SolverCache *cache) {
    (void)cache;
    Portfolio *portfolio = owner;
    Turn *turn = next_turn(portfolio);
    if (!turn)
        return NULL;
    turn->stage = TURN_RUNNING;
    SearchProgress progress = portfolio->progress;
    progress.at_work |= 1U << turn_method(turn->plan.method)->shown_as;
    report_progress(portfolio, progress);
    return turn;
}

static void run_turn(void *portfolio, void *job, SolverCache *cache) {
    Turn *turn = job;
    if (turn->plan.method == METHOD_GUIDED)
        run_guided_turn(portfolio, turn, cache);
    else
        run_sat_turn(portfolio, turn, cache);
}

void portfolio_run(SearchState *search) {
    Portfolio portfolio = {search, .jobs = {take_turn, run_turn, finish_turn, .owner = &portfolio},
                           .last_link = &portfolio.first, .shown_wrong = -1,
                           .progress.reached = search->exact_to};
    search->answer->too_large = !turn_planner_init(&portfolio.planner, search);
    jobs_run(&portfolio.jobs, search->cache, portfolio.planner.tiled ? 1 : search_threads(search));
    while (portfolio.first)
        see_first_turn(&portfolio);
    search->exact_to = portfolio.planner.standing.exact_to;
    if (portfolio.planner.best.depth > 0)
        chain_copy(&search->work, &portfolio.planner.best);
    for (MethodId kind = 0; kind < METHOD_COUNT; kind++) {
        SatRun *sat = &portfolio.sat_runs[kind];
        if (!sat->search)
            continue;
        turn_method(kind)->end(sat->run);
        search_state_free(sat->search);
        answer_free(&sat->answer);
    }
    turn_planner_free(&portfolio.planner);
}
