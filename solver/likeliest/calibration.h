/* Corrects averaged beliefs under a rule that the network was not fitted to. The correction is a
 * logistic regression on that rule's own soups, made when it is first needed. */
#ifndef RETROLIFE_SOLVER_LIKELIEST_CALIBRATION_H
#define RETROLIFE_SOLVER_LIKELIEST_CALIBRATION_H

#include "solver/likeliest/pasts.h"

enum { CALIBRATION_TERMS = 8 };

/* A plain value. Zeroed, it has learnt nothing. */
typedef struct {
    Space soups;
    bool learnt[MAX_DELTA + 1];                                     /* by delta */
    float weights[MAX_DELTA + 1][MAX_DELTA + 1][CALIBRATION_TERMS]; /* by delta and generation */
} Calibration;

/* Fits the correction for puzzles of this delta in this space. False if the deadline passed
 * first. */
bool calibration_learn(Calibration *calibration, Pasts *pasts, Space space, int delta,
                       Deadline deadline);

float calibration_log_odds(const Calibration *calibration, const Evidence *evidence,
                           const Averages *averages, int generation, Cell cell);

#endif
