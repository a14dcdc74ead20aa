/* For each kind of proof, the part of the question that was refuted, ready to be written. */
#ifndef RETROLIFE_SOLVER_PROOF_REFUTED_H
#define RETROLIFE_SOLVER_PROOF_REFUTED_H

#include "solver/orphan/orphan.h"
#include "solver/proof/certificate.h"
#include "solver/question.h"
#include "solver/state/solver_cache.h"

/* After a search that ended in a proof. While the question has time left, this looks for a small
 * part of the board that is refuted by itself: an orphan, or the cells round the blamed pins. */
void refuted_by_search(SolverCache *cache, const Question *question, Verdict verdict,
                       const Marks *blamed, Certificate *certificate);

/* After a proof that no start has fewer than `least` live cells. `least` is above 0. */
void refuted_by_minimum(const Question *question, int least, Certificate *certificate);

/* Takes the first of the target's orphans, or the whole of a Garden of Eden. False if the target
 * has no orphan and is no Garden of Eden. */
bool refuted_by_orphans(const Puzzle *puzzle, const Orphans *orphans, Certificate *certificate);

#endif
