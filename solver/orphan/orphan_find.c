#include "solver/orphan/orphan_find.h"

void orphans_find(SolverCache *cache, const Question *question, const Board *board,
                  OrphanScope scope, Orphans *orphans, OrphanProgress *progress) {
    orphans_match(question->catalogue, question->puzzle->space, board, orphans);
    if (progress && orphans->count > 0)
        progress(question->context, orphans);
    if (scope == ORPHANS_ALL || (scope == ORPHANS_ANY && orphans->count == 0))
        orphans_hunt(cache, question, board, orphans, progress);
}
