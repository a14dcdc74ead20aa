#include "solver/search/portfolio.h"

#include "life/memory.h"
#include "solver/search/guided_round.h"
#include "solver/search/sat_method.h"
#include "solver/search/turn_plan.h"
#include "solver/thread.h"

#include <stdlib.h>

static const struct {
    const SatMethod *method;
    Strategy shown_as;
} KINDS[TURN_KINDS] = {
    [TURN_GUIDED] = {NULL, STRATEGY_GUIDED},
    [TURN_PLAIN] = {&SAT_PLAIN, STRATEGY_WHOLE},
    [TURN_STEPWISE] = {&SAT_STEPWISE, STRATEGY_STEPWISE},
    [TURN_CONFINED] = {&SAT_CONFINED, STRATEGY_WHOLE},
};

typedef enum { TURN_WAITING, TURN_RUNNING, TURN_DONE } TurnStage;

typedef struct Turn {
    struct Turn *next;
    int number;
    TurnPlan plan;
    TurnStage stage;
    atomic_bool overtaken;
    int exact_to; /* as its plan knew it */
    Chain work;   /* the best chain that its plan knew of, and then its own */
    Answer answer;
    int64_t cost;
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
    SatRun sat_runs[TURN_KINDS];

    pthread_mutex_t lock; /* guards all below, the search's results, and the question's callbacks */
    pthread_cond_t changed;
    TurnPlanner planner;
    Turn *first, **last_link; /* those that the planner has not seen, in order */
    int planned;
    bool planned_all;
    const Turn *deciding; /* the earliest so far that decides the search; or NULL */
    int running;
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

/* Passes on only what is better than has been shown, so that the boards in view do not flicker. */
static void show_if_better(void *context, const Chain *chain) {
    Portfolio *portfolio = context;
    const SearchState *search = portfolio->search;
    pthread_mutex_lock(&portfolio->lock);
    if (chain->depth == search->delta) {
        int wrong = target_misses(&search->problem.puzzle->target, &chain->board[0], NULL);
        if (portfolio->shown_wrong < 0 || wrong < portfolio->shown_wrong) {
            portfolio->shown_wrong = wrong;
            search_show(search, chain, chain->depth);
        }
    } else if (chain->depth > portfolio->progress.reached) {
        report_progress(portfolio, (SearchProgress){chain->depth, portfolio->progress.at_work});
        if (portfolio->shown_wrong < 0 && !search->mending.words)
            search_show(search, chain, chain->depth);
    }
    pthread_mutex_unlock(&portfolio->lock);
}

static void pass_on_beliefs(void *context, const BeliefSnapshot *snapshot) {
    const Run *run = &((Portfolio *)context)->search->run;
    run->believed(run->context, snapshot);
}

/* Only the asker's own thread shows its beliefs. */
static Query question_for(Portfolio *portfolio, const SolverCache *cache) {
    const SearchState *search = portfolio->search;
    Run run = search->run;
    run.context = portfolio;
    run.progress = show_if_better;
    run.believed = run.believed && cache == search->cache ? pass_on_beliefs : NULL;
    run.retreated = NULL;
    run.advanced = NULL;
    return (Query){search->problem, search->policy, run};
}

static void enter_turn(const Portfolio *portfolio, Turn *turn, SearchState *search) {
    search->deadline = portfolio->search->deadline;
    search->deadline.overtaken = &turn->overtaken;
    search->exact_to = int_max(search->exact_to, turn->exact_to);
}

static void run_guided_turn(Portfolio *portfolio, Turn *turn, SolverCache *cache) {
    Query question = question_for(portfolio, cache);
    question.run.first_round += turn->plan.round;
    SearchState *search = search_state_of(cache, &question, &turn->answer);
    enter_turn(portfolio, turn, search);
    search->most_cost = turn->plan.most_cost;
    if (portfolio->search->mending.words)
        board_copy(&search->mending, &portfolio->search->mending);
    guided_round(search, question.run.first_round, turn->work.depth > 0 ? &turn->work : NULL);
    chain_copy(&turn->work, &search->work);
    turn->cost = search->cost;
    search_state_free(search);
}

static void run_sat_turn(Portfolio *portfolio, Turn *turn) {
    const SatMethod *method = KINDS[turn->plan.kind].method;
    SatRun *sat = &portfolio->sat_runs[turn->plan.kind];
    if (!sat->search) {
        Query question = question_for(portfolio, NULL);
        sat->search = search_state_of(NULL, &question, &sat->answer);
    }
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

/* Takes the first turn's results into the search, and drops it. */
static void see_first_turn(Portfolio *portfolio) {
    SearchState *search = portfolio->search;
    Turn *turn = portfolio->first;
    if (turn->stage == TURN_DONE && !atomic_load(&turn->overtaken)) {
        turn_planner_see(&portfolio->planner, search, turn->plan, &turn->work, turn->cost);
        search_take_answer(search, &turn->answer);
    }
    portfolio->first = turn->next;
    if (!turn->next)
        portfolio->last_link = &portfolio->first;
    chain_free(&turn->work);
    answer_free(&turn->answer);
    free(turn);
}

/* NULL if there are no more, or the next cannot be planned until another ends. */
static Turn *plan_turn(Portfolio *portfolio) {
    while (portfolio->first && portfolio->first->number <
                                   turn_planner_horizon(&portfolio->planner, portfolio->planned)) {
        if (portfolio->first->stage != TURN_DONE)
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
    turn->exact_to = portfolio->planner.exact_to;
    if (portfolio->planner.best.depth > 0)
        chain_copy(&turn->work, &portfolio->planner.best);
    return turn;
}

static bool can_start(const Portfolio *portfolio, const Turn *turn) {
    return turn->stage == TURN_WAITING && !atomic_load(&turn->overtaken) &&
           (turn->plan.kind == TURN_GUIDED ||
            portfolio->sat_runs[turn->plan.kind].turns_done == turn->plan.round);
}

/* The earliest that can start now, or NULL. */
static Turn *next_turn(Portfolio *portfolio) {
    if (deadline_passed(portfolio->search->deadline))
        return NULL;
    for (Turn *turn = portfolio->first; turn; turn = turn->next)
        if (can_start(portfolio, turn))
            return turn;
    for (Turn *turn;
         !portfolio->deciding && !portfolio->planned_all && (turn = plan_turn(portfolio));)
        if (can_start(portfolio, turn))
            return turn;
    return NULL;
}

static void finish_turn(Portfolio *portfolio, Turn *turn) {
    turn->stage = TURN_DONE;
    portfolio->sat_runs[turn->plan.kind].turns_done++;
    if (!outcome_decides(turn->answer.verdict.outcome) || atomic_load(&turn->overtaken))
        return;
    portfolio->deciding = turn;
    for (Turn *later = turn->next; later; later = later->next)
        atomic_store(&later->overtaken, true);
}

typedef struct {
    Portfolio *portfolio;
    SolverCache *cache;
    pthread_t thread;
} Helper;

/* Called, and returns, with the lock held. */
static void take_turns(Portfolio *portfolio, SolverCache *cache) {
    for (Turn *turn; (turn = next_turn(portfolio)) || portfolio->running > 0;) {
        if (!turn) {
            pthread_cond_wait(&portfolio->changed, &portfolio->lock);
            continue;
        }
        turn->stage = TURN_RUNNING;
        portfolio->running++;
        report_progress(portfolio, (SearchProgress){portfolio->progress.reached,
                                                    portfolio->progress.at_work |
                                                        1U << KINDS[turn->plan.kind].shown_as});
        pthread_mutex_unlock(&portfolio->lock);
        if (turn->plan.kind == TURN_GUIDED)
            run_guided_turn(portfolio, turn, cache);
        else
            run_sat_turn(portfolio, turn);
        pthread_mutex_lock(&portfolio->lock);
        portfolio->running--;
        finish_turn(portfolio, turn);
        pthread_cond_broadcast(&portfolio->changed);
    }
}

static void *help(void *context) {
    const Helper *helper = context;
    Portfolio *portfolio = helper->portfolio;
    pthread_mutex_lock(&portfolio->lock);
    take_turns(portfolio, helper->cache);
    pthread_mutex_unlock(&portfolio->lock);
    return NULL;
}

static void run_threads(Portfolio *portfolio) {
    SolverCache *cache = portfolio->search->cache;
    int wanted = portfolio->planner.tiled ? 0 : search_threads(portfolio->search) - 1;
    Helper *helpers = memory_new((size_t)wanted + 1, sizeof *helpers);
    int started = 0;
    pthread_mutex_lock(&portfolio->lock);
    for (; started < wanted; started++) {
        cache = solver_cache_helper(cache);
        helpers[started] = (Helper){portfolio, .cache = cache};
        if (!thread_start(&helpers[started].thread, help, &helpers[started]))
            break;
    }
    take_turns(portfolio, portfolio->search->cache);
    pthread_mutex_unlock(&portfolio->lock);
    while (started > 0)
        pthread_join(helpers[--started].thread, NULL);
    free(helpers);
}

void portfolio_run(SearchState *search) {
    Portfolio portfolio = {search, .last_link = &portfolio.first, .shown_wrong = -1,
                           .progress.reached = search->exact_to};
    pthread_mutex_init(&portfolio.lock, NULL);
    pthread_cond_init(&portfolio.changed, NULL);
    turn_planner_init(&portfolio.planner, search);
    run_threads(&portfolio);
    while (portfolio.first)
        see_first_turn(&portfolio);
    search->exact_to = portfolio.planner.exact_to;
    if (portfolio.planner.best.depth > 0)
        chain_copy(&search->work, &portfolio.planner.best);
    for (TurnKind kind = 0; kind < TURN_KINDS; kind++) {
        SatRun *sat = &portfolio.sat_runs[kind];
        if (!sat->search)
            continue;
        KINDS[kind].method->end(sat->run);
        search_state_free(sat->search);
        answer_free(&sat->answer);
    }
    turn_planner_free(&portfolio.planner);
    pthread_cond_destroy(&portfolio.changed);
    pthread_mutex_destroy(&portfolio.lock);
}
