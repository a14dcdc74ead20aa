#include "solver/belief/prior.h"

#include "life/puzzle.h"
#include "life/rule.h"

#include <math.h>
#include <string.h>

enum { COUNTED_SIDE = 64 };

/* Subsets of a window's cells, as masks over its nine bits. A side is 2x3 cells, and a corner is
 * 2x2. CORNERS[i] lies within SIDES[i]. */
static const int SIDES[4] = {0077, 0770, 0333, 0666};
static const int CORNERS[4] = {0033, 0660, 0330, 0066};

static void count_windows(PriorRecipe recipe, const Rule *rule, int age,
                          double counts[WINDOW_STATES]) {
    Random random = random_new(0, 0);
    LOCAL_BOARD(soup);
    board_init(&soup, (Box){0, 0, COUNTED_SIDE, COUNTED_SIDE});
    for (int i = 0; i < recipe.soups; i++) {
        puzzle_soup(&soup, recipe.density, &random);
        for (int step = 0; step < age; step++)
            step_board(rule, &soup, BORDER_WRAPS, &soup);
        for (int row = 0; row + 2 < COUNTED_SIDE; row++) {
            const uint64_t *rows = &soup.words[row];
            for (int col = 0; col + 2 < COUNTED_SIDE; col++)
                counts[(rows[0] >> col & 7) | (rows[1] >> col & 7) << 3 |
                       (rows[2] >> col & 7) << 6]++;
        }
    }
}

/* Windows overlap: each side is shared by two of them, and each corner by four. For each state of
 * each side, this gives count(corner) / count(side)^2. */
static void weigh_overlaps(const double counts[WINDOW_STATES], double overlaps[4][WINDOW_STATES]) {
    memset(overlaps, 0, 4 * sizeof *overlaps);
    for (int state = 0; state < WINDOW_STATES; state++)
        for (int i = 0; i < 4; i++)
            overlaps[i][state & SIDES[i]] += counts[state];
    for (int i = 0; i < 4; i++) {
        double *sides = overlaps[i];
        double corners[WINDOW_STATES] = {0};
        /* (side - 1) & mask is the next lower state of the mask's cells. */
        for (int k = 0, side = 0; k < MESSAGE_STATES; k++, side = (side - 1) & SIDES[i])
            corners[side & CORNERS[i]] += sides[side];
        for (int k = 0, side = 0; k < MESSAGE_STATES; k++, side = (side - 1) & SIDES[i])
            sides[side] = corners[side & CORNERS[i]] / (sides[side] * sides[side]);
    }
}

/* The logarithm to base 2, within 0.005. Unlike the C library's log2, it rounds alike on every
 * machine. */
static double rough_log2(double value) {
    int exponent;
    double fraction = 2 * frexp(value, &exponent) - 1;
    return exponent - 1 + fraction + fraction * (1 - fraction) * (0.4228 - 0.156 * fraction);
}

void prior_weigh(PriorRecipe recipe, const double counts[WINDOW_STATES],
                 LogWeight weights[WINDOW_STATES]) {
    double overlaps[4][WINDOW_STATES];
    weigh_overlaps(counts, overlaps);
    double logs[WINDOW_STATES];
    double largest = -HUGE_VAL;
    for (int state = 0; state < WINDOW_STATES; state++) {
        double fourth_power = 1;
        for (int i = 0; i < 4; i++)
            fourth_power *= counts[state] * overlaps[i][state & SIDES[i]];
        logs[state] = rough_log2(fourth_power) / 4;
        largest = logs[state] > largest ? logs[state] : largest;
    }
    for (int state = 0; state < WINDOW_STATES; state++) {
        int below = (int)lrint((largest - logs[state]) * recipe.power * LOG_ONE);
        weights[kernel_weight_index(state)] = (LogWeight)int_max(WEIGHT_TOP - below, 0);
    }
}

static void learn(PriorRecipe recipe, const Rule *rule, int age, Prior *prior) {
    double seen[WINDOW_STATES] = {0};
    count_windows(recipe, rule, age, seen);
    double counts[WINDOW_STATES] = {0};
    double total = 0;
    for (int state = 0; state < WINDOW_STATES; state++) {
        for (int orientation = 0; orientation < 8; orientation++)
            counts[state] += seen[window_turn((unsigned)state, orientation)] + 0.1;
        total += counts[state];
    }
    prior_weigh(recipe, counts, prior->weights[CHILD_ANY]);
    for (int state = 0; state < WINDOW_STATES; state++) {
        bool lives = rule_lives(rule, (unsigned)state);
        int at = kernel_weight_index(state);
        LogWeight weight = prior->weights[CHILD_ANY][at];
        prior->weights[lives ? CHILD_LIVE : CHILD_DEAD][at] = weight;
        prior->weights[lives ? CHILD_DEAD : CHILD_LIVE][at] =
            prior_penalise(weight, recipe.rule_penalty);
        prior->of_state[state] = weight;
        prior->chance[state] = counts[state] / total;
    }
}

const Prior *priors_get(Priors *priors, const Rule *rule, int age) {
    if (!rule_equal(rule, &priors->rule))
        *priors = (Priors){priors->recipe, .rule = *rule};
    age = int_min(age, PRIOR_MAX_AGE);
    if (!priors->learnt[age])
        learn(priors->recipe, rule, age, &priors->by_age[age]);
    priors->learnt[age] = true;
    return &priors->by_age[age];
}

int64_t prior_of_board(const Prior *prior, Space space, const Board *board) {
    Box box = board->box;
    int64_t sum = 0;
    for (int row = box.top; row < box.top + box.height; row++) {
        unsigned window = space_window(space, board, (Cell){row, box.left - 1});
        int rows[3];
        for (int i = 0; i < 3; i++)
            rows[i] = space_wrap(space, (Cell){row + i - 1, box.left}).row;
        for (int col = box.left; col < box.left + box.width; col++) {
            int next = space_wrap(space, (Cell){row, col + 1}).col;
            window = window >> 1 & 0333;
            for (int i = 0; i < 3; i++)
                window |= (unsigned)board_get(board, (Cell){rows[i], next}) << (3 * i + 2);
            sum += prior->of_state[window] - prior->of_state[0];
        }
    }
    return sum;
}
