#include "solver/analysis/deepen.h"

#include "solver/search/search.h"
#include "solver/tuning.h"

/* True if that settles it: with a chain, or with a dead end. */
static bool search_behind_kept(SolverCache *cache, const Question *question, Answer *answer,
                               Orphans *orphans) {
    Question behind = *question;
    behind.most_rounds = TUNING.deepen_rounds;
    behind.deadline = deadline_share(question->deadline, TUNING.deepen_share);
    search_run(cache, &behind, answer);
    if (answer->verdict.outcome == OUTCOME_SOLVED)
        return true;
    behind.deadline = deadline_share(question->deadline, TUNING.deepen_orphan_share);
    orphans_find(cache, &behind, &question->hint->board[question->kept], question->kept,
                 ORPHANS_ANY, orphans, NULL);
    answer->dead_end = orphans->count > 0;
    return answer->dead_end;
}

void deepen_search(SolverCache *cache, const Question *question, Answer *answer, Orphans *orphans) {
    if (question->kept > 0 && search_behind_kept(cache, question, answer, orphans))
        return;
    Question afresh = *question;
    afresh.kept = 0;
    search_run(cache, &afresh, answer);
}
