#include "solver/belief/prior.h"

#include "life/puzzle.h"
#include "life/rule.h"
#include "solver/tuning.h"

#include <math.h>

enum { SOUP_SIDE = 64 };

/* Subsets of a window's cells, as masks over its nine bits. */
static const int SIDES[4] = {0077, 0770, 0333, 0666};
static const int CORNERS[4] = {0033, 0066, 0330, 0660};

static void count_windows(const Rule *rule, int age, double counts[WINDOW_STATES]) {
    Random random = random_new(0, 0);
    LOCAL_BOARD(soup);
    board_init(&soup, (Box){0, 0, SOUP_SIDE, SOUP_SIDE});
    for (int i = 0; i < TUNING.prior_soups; i++) {
        puzzle_soup(&soup, TUNING.prior_density, &random);
        for (int step = 0; step < age; step++)
            step_board(rule, &soup, BORDER_WRAPS, &soup);
        for (int row = 0; row + 2 < SOUP_SIDE; row++) {
            const uint64_t *rows = &soup.words[row];
            for (int col = 0; col + 2 < SOUP_SIDE; col++)
                counts[(rows[0] >> col & 7) | (rows[1] >> col & 7) << 3 |
                       (rows[2] >> col & 7) << 6]++;
        }
    }
}

/* For each state, the product over four subsets of how common its cells there are. */
static void multiply_marginals(const double counts[WINDOW_STATES], const int masks[4],
                               double product[WINDOW_STATES]) {
    for (int state = 0; state < WINDOW_STATES; state++)
        product[state] = 1;
    for (int i = 0; i < 4; i++) {
        double marginal[WINDOW_STATES] = {0};
        for (int state = 0; state < WINDOW_STATES; state++)
            marginal[state & masks[i]] += counts[state];
        for (int state = 0; state < WINDOW_STATES; state++)
            product[state] *= marginal[state & masks[i]];
    }
}

/* To base 2, within 0.005. Unlike the C library's, it rounds alike everywhere. */
static double rough_log2(double value) {
    int exponent;
    double fraction = 2 * frexp(value, &exponent) - 1;
    return exponent - 1 + fraction + fraction * (1 - fraction) * (0.4228 - 0.156 * fraction);
}

LogWeight prior_penalise(LogWeight weight) {
    return (LogWeight)int_max(weight - TUNING.rule_penalty * LOG_ONE, 0);
}

void prior_weigh(const double counts[WINDOW_STATES], LogWeight weights[WINDOW_STATES]) {
    /* Windows overlap: each side is shared by two of them and each corner by four. */
    double sides[WINDOW_STATES];
    double corners[WINDOW_STATES];
    multiply_marginals(counts, SIDES, sides);
    multiply_marginals(counts, CORNERS, corners);
    double logs[WINDOW_STATES];
    double largest = -HUGE_VAL;
    for (int state = 0; state < WINDOW_STATES; state++) {
        logs[state] = rough_log2(counts[state]) - rough_log2(sides[state]) / 2 +
                      rough_log2(corners[state]) / 4;
        largest = fmax(largest, logs[state]);
    }
    for (int state = 0; state < WINDOW_STATES; state++) {
        int below = (int)lround((largest - logs[state]) * TUNING.prior_power * LOG_ONE);
        weights[kernel_weight_index(state)] = (LogWeight)int_max(WEIGHT_TOP - below, 0);
    }
}

static void learn(const Rule *rule, int age, Prior *prior) {
    double seen[WINDOW_STATES] = {0};
    count_windows(rule, age, seen);
    double counts[WINDOW_STATES] = {0};
    double total = 0;
    for (int state = 0; state < WINDOW_STATES; state++) {
        for (int orientation = 0; orientation < 8; orientation++)
            counts[state] += seen[window_turn((unsigned)state, orientation)] + 0.1;
        total += counts[state];
    }
    prior_weigh(counts, prior->weights[CHILD_ANY]);
    for (int state = 0; state < WINDOW_STATES; state++) {
        bool lives = rule_lives(rule, (unsigned)state);
        int at = kernel_weight_index(state);
        LogWeight weight = prior->weights[CHILD_ANY][at];
        prior->weights[lives ? CHILD_LIVE : CHILD_DEAD][at] = weight;
        prior->weights[lives ? CHILD_DEAD : CHILD_LIVE][at] = prior_penalise(weight);
        prior->chance[state] = counts[state] / total;
    }
}

const Prior *priors_get(Priors *priors, const Rule *rule, int age) {
    if (!rule_equal(rule, &priors->rule))
        *priors = (Priors){.rule = *rule};
    age = int_min(age, PRIOR_MAX_AGE);
    if (!priors->learnt[age])
        learn(rule, age, &priors->by_age[age]);
    priors->learnt[age] = true;
    return &priors->by_age[age];
}
