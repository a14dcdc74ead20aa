#include "solver/analysis/deepen.h"

#include "solver/search/search.h"

/* True if it finds a chain or a dead end, so that no more search is needed. */
static bool search_behind_kept(SolverCache *cache, const Question *question, Answer *answer,
                               Orphans *orphans) {
    Question behind = *question;
    behind.policy.most_rounds = question->policy.deepen_rounds;
    behind.run.deadline = deadline_share(question->run.deadline, question->policy.deepen_share);
    search_run(cache, &behind, answer);
    if (answer->verdict.outcome == OUTCOME_SOLVED)
        return true;
    behind.run.deadline =
        deadline_share(question->run.deadline, question->policy.deepen_orphan_share);
    orphans_find(cache, &behind, &question->problem.hint->board[question->problem.kept],
                 question->problem.kept, ORPHANS_ANY, orphans, NULL);
    answer->dead_end = orphans->count > 0;
    return answer->dead_end;
}

void deepen_search(SolverCache *cache, const Question *question, Answer *answer, Orphans *orphans) {
    if (question->problem.kept > 0 && search_behind_kept(cache, question, answer, orphans))
        return;
    Question afresh = *question;
    afresh.problem.kept = 0;
    search_run(cache, &afresh, answer);
}
