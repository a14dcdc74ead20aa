#include "solver/analysis/different.h"

#include "life/symmetry.h"
#include "solver/search/search.h"

#include <math.h>

/* Left to itself, the search finds much the same start again. So each try pins dead a share of the
 * known starts' live cells, from this table. If the last known start has 100 live cells, the tries
 * go on until a start differs in more than 50. Once any other start is found, they also end when
 * two tries have failed. */
static const float SHARES[] = {0, 0.05F, 0.1F, 0.2F, 0.35F, 0.5F, 0.7F, 1};
enum { TRIES = sizeof SHARES / sizeof *SHARES, MOST_FAILURES = 2 };

/* A try with pins may take this many seconds, plus twice the time of the first try. */
static const double LEAST_SECONDS = 0.5;

static int distance_to_nearest(const Board *start, const Board *known, int count) {
    int nearest = INT32_MAX;
    for (int i = 0; i < count; i++)
        nearest = int_min(nearest, board_distance(start, &known[i]));
    return nearest;
}

static void pin_some_dead(PinMap *pins, int delta, const Board *known, int count, float share,
                          Random *random) {
    Board *dead = &pins->dead.at[delta];
    BOARD_EACH (cell, &known[count - 1])
        if (random_unit(random) < share)
            symmetry_set(&pins->space, dead, cell, true);
    for (int i = 0; i < count - 1; i++)
        BOARD_EACH (cell, &known[i])
            if (random_unit(random) < share / (float)count)
                symmetry_set(&pins->space, dead, cell, true);
    board_subtract(dead, &pins->alive.at[delta]);
    pins->any = pin_map_demands(pins, delta);
}

int different_find(SolverCache *cache, const Question *question, const Board *known, int count,
                   Chain *chain) {
    int delta = question->problem.puzzle->delta;
    int enough = board_population(&known[count - 1]) / 2 + 1;
    Random random = random_new(question->run.seed, (uint64_t)count);
    double began = deadline_clock();
    double seconds = deadline_seconds_left(question->run.deadline);
    int best = 0;
    int failures = 0;
    for (int try = 0; try < TRIES && best < enough && !deadline_passed(question->run.deadline) &&
                      (failures < MOST_FAILURES || best == 0);
         try++) {
        LOCAL_PIN_MAP(pins);
        pin_map_copy(&pins, question->problem.pins, delta);
        pin_some_dead(&pins, delta, known, count, SHARES[try], &random);
        double share = fmin(1, seconds / deadline_seconds_left(question->run.deadline));
        Question steered =
            question_aside(question, (Problem){question->problem.puzzle, .pins = &pins},
                           deadline_share(question->run.deadline, share));
        steered.run.seed = random_bits(&random);
        policy_apply(&steered.policy, PRESET_SEEDED);
        LOCAL_ANSWER(answer);
        search_run(cache, &steered, &answer);
        seconds = try == 0 ? LEAST_SECONDS + 2 * (deadline_clock() - began) : seconds;
        bool solved = answer.verdict.outcome == OUTCOME_SOLVED;
        int distance = solved ? distance_to_nearest(&answer.chain.board[delta], known, count) : 0;
        failures += !solved;
        if (distance > best) {
            best = distance;
            chain_copy(chain, &answer.chain);
        }
    }
    return best;
}
