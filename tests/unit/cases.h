/* Seeded puzzles under all four edges and all terms, small enough for brute force. */
#ifndef RETROLIFE_TESTS_UNIT_CASES_H
#define RETROLIFE_TESTS_UNIT_CASES_H

#include "support.h"

enum { CASES = 390 };

Trial *hasty_trial_new(void);
Trial *draw_case(int number, Truth *truth);
void draw_pin(Trial *trial, Random *random);
void vary_pin(Pin *pin, const Puzzle *puzzle, Random *random);

/* The starts of the trial's target by brute force, under these pins and at this delta. */
int count_under(const Trial *trial, const Pins *pins, int delta);
void assert_start_solves(const Trial *trial, const Chain *chain);
/* The trial's answer must be a start if there is one, and otherwise a true proof. */
void check_answer(const Trial *trial, const Truth *truth);

#endif
