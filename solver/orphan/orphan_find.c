#include "solver/orphan/orphan_find.h"

void orphans_find(SolverCache *cache, const Question *question, const Board *board, int generation,
                  OrphanScope scope, Orphans *orphans, OrphanProgress *progress) {
    const Board *dont_care = target_dont_care_in(&question->problem.puzzle->target, generation);
    orphans_match(question->run.catalogue, question->problem.puzzle->space, board, dont_care,
                  orphans);
    if (progress && orphans->count > 0)
        progress(question->run.context, orphans);
    if (scope == ORPHANS_ALL || (scope == ORPHANS_ANY && orphans->count == 0))
        orphans_hunt(cache, question, board, dont_care, orphans, progress);
}
