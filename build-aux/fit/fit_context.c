/* Fits the context weights by gradient ascent on the likelihood of true parents. For each clue, the
 * gradient is the window's true state less the belief about it. */
#include "build-aux/fit/fit.h"

#include "life/memory.h"

#include <stdlib.h>

enum { BOARDS = 24000, BATCH = 16, SEED = 1001 };
static const float RATE = 0.12F; /* of AdaGrad, in log odds to base 2 */

typedef struct {
    int index[WINDOW_STATES];                  /* of each state's weight in the kernel */
    int turned[8][WINDOW_STATES];              /* the same, for the state in each orientation */
    int message[SIDE_COUNT][WINDOW_STATES];    /* by that index: its place in each side's message */
    float gradient[CLUE_COUNT][WINDOW_STATES]; /* by that index too */
    float weights[CLUE_KINDS][WINDOW_STATES], squares[CLUE_KINDS][WINDOW_STATES];
    ContextWeights rounded;
} Fit;

static void fill_tables(Fit *fit) {
    for (int state = 0; state < WINDOW_STATES; state++) {
        int index = fit->index[state] = kernel_weight_index(state);
        for (int turn = 0; turn < 8; turn++)
            fit->turned[turn][state] = kernel_weight_index((int)window_turn((unsigned)state, turn));
        for (Side side = 0; side < SIDE_COUNT; side++)
            for (int i = 0; i < MESSAGE_STATES; i++)
                if (kernel_message_cells(side, i) ==
                    (state & kernel_message_cells(side, MESSAGE_STATES - 1)))
                    fit->message[side][index] = i;
    }
}

static void window_beliefs(const Fit *fit, const Window *window, float beliefs[WINDOW_STATES]) {
    int logs[WINDOW_STATES];
    int largest = 0;
    for (int i = 0; i < WINDOW_STATES; i++) {
        logs[i] = window->weights[i];
        for (Side side = 0; side < SIDE_COUNT; side++)
            logs[i] += window->inbox->from[side][fit->message[side][i]];
        largest = int_max(largest, logs[i]);
    }
    float total = 0;
    for (int i = 0; i < WINDOW_STATES; i++) {
        int below = largest - logs[i];
        beliefs[i] = below < 14 * LOG_ONE ? exp2f((float)-below / LOG_ONE) : 0;
        total += beliefs[i];
    }
    for (int i = 0; i < WINDOW_STATES; i++)
        beliefs[i] /= total;
}

static void add_gradient(Fit *fit, const Evidence *evidence, const Sites *sites,
                         const Board *parent) {
    for (const Site *site = sites->items; site < sites->items + sites->count; site++) {
        if (!site->free)
            continue;
        float surplus[WINDOW_STATES];
        window_beliefs(fit, &site->window, surplus);
        surplus[fit->index[space_window(evidence->space, parent, site->cell)]] -= 1;
        int clues[CLUE_COUNT];
        int count = context_clues(evidence, 1, &evidence->target, site->cell, clues);
        for (int k = 0; k < count; k++)
            for (int i = 0; i < WINDOW_STATES; i++)
                fit->gradient[clues[k]][i] -= surplus[i];
    }
}

/* Summed in double precision, so that states which mirror each other get the same gradient. */
static void take_step(Fit *fit, float rate) {
    for (int kind = 0; kind < CLUE_KINDS; kind++)
        for (int state = 0; state < WINDOW_STATES; state++) {
            double sum = 0;
            for (int turn = 0; turn < 8; turn++)
                sum += fit->gradient[context_clue(kind, turn)][fit->turned[turn][state]];
            float *square = &fit->squares[kind][state];
            *square += (float)(sum * sum);
            fit->weights[kind][state] += rate * (float)sum / sqrtf(*square + 20);
            fit->rounded.at[kind][state] = (LogWeight)lroundf(fit->weights[kind][state] * LOG_ONE);
        }
    memset(fit->gradient, 0, sizeof fit->gradient);
}

void fit_context(void) {
    Fit *fit = memory_new(1, sizeof *fit);
    fill_tables(fit);
    Pasts *pasts = pasts_new(kernel_fastest());
    Random random = random_new(SEED, 0);
    LOCAL_PUZZLE(puzzle);
    LOCAL_CHAIN(past);
    LOCAL_PIN_MAP(pins);
    LOCAL_EVIDENCE(evidence);
    LOCAL_AVERAGES(averages);
    for (int done = 0; done < BOARDS; done += BATCH) {
        context_use_weights(pasts_context(pasts), &fit->rounded);
        for (int i = 0; i < BATCH; i++) {
            fit_draw(FIT_SPACE, 1, &random, &puzzle, &past);
            pin_map_init(&pins, &(Pins){0}, puzzle.space, 1);
            evidence_init(&evidence, &puzzle, &pins);
            pasts_average(pasts, &evidence, 1, deadline_in(INFINITY, NULL), &averages);
            add_gradient(fit, &evidence, pasts_sites(pasts), &past.board[1]);
        }
        take_step(fit, RATE * fminf(1, 2 * (1 - (float)done / BOARDS)));
    }
    int16_t numbers[CLUE_KINDS * WINDOW_STATES];
    memcpy(numbers, fit->rounded.at, sizeof numbers);
    fit_print(numbers, sizeof numbers / sizeof *numbers);
    pasts_free(pasts);
    free(fit);
}
