#include "solver/teach/cdcl.h"

#include "life/box.h"
#include "life/memory.h"

#include <stdlib.h>

/* A decision looks at this many of the newest learned clauses. */
enum { RECENT_CLAUSES = 50 };

static void push(Numbers *numbers, int number) {
    numbers->items =
        memory_reserve(numbers->items, &numbers->capacity, numbers->count + 1, sizeof(int));
    numbers->items[numbers->count++] = number;
}

static Numbers *clauses_with(const Cdcl *cdcl, int literal) {
    return &cdcl->occurrences[cdcl->variable_count + literal];
}

static int clause_count(const Cdcl *cdcl) {
    return (int)cdcl->starts.count - 1;
}

static void record(Cdcl *cdcl, Step step) {
    cdcl->steps =
        memory_reserve(cdcl->steps, &cdcl->step_capacity, cdcl->step_count + 1, sizeof step);
    cdcl->steps[cdcl->step_count++] = step;
    cdcl->counts[step.kind]++;
    cdcl->reuses += step.reused;
}

void cdcl_init(Cdcl *cdcl, int variable_count) {
    *cdcl = (Cdcl){variable_count,
                   .occurrences = memory_new(2 * (size_t)variable_count + 1, sizeof(Numbers)),
                   .assignments = memory_new((size_t)variable_count + 1, sizeof(Assignment))};
    push(&cdcl->starts, 0);
    record(cdcl, (Step){STEP_START, .clause = NO_CLAUSE});
}

void cdcl_free(Cdcl *cdcl) {
    for (size_t i = 0; i < cdcl->step_count; i++)
        free(cdcl->steps[i].taken_back);
    for (int i = 0; cdcl->occurrences && i <= 2 * cdcl->variable_count; i++)
        free(cdcl->occurrences[i].items);
    free(cdcl->steps);
    free(cdcl->occurrences);
    free(cdcl->assignments);
    free(cdcl->literals.items);
    free(cdcl->starts.items);
    free(cdcl->short_clauses.items);
    free(cdcl->trail.items);
    free(cdcl->blamed.items);
}

static int store_clause(Cdcl *cdcl, const int *literals, int count) {
    int clause = clause_count(cdcl);
    for (int i = 0; i < count; i++) {
        push(&cdcl->literals, literals[i]);
        push(clauses_with(cdcl, literals[i]), clause);
    }
    push(&cdcl->starts, (int)cdcl->literals.count);
    return clause;
}

void cdcl_add_clause(Cdcl *cdcl, const int *literals, int count) {
    int clause = store_clause(cdcl, literals, count);
    cdcl->given_count++;
    if (count <= 1)
        push(&cdcl->short_clauses, clause);
}

/* Propagation: finding a clause with no choice left. */

enum { ALREADY_TRUE = -1 };

/* Returns how many literals of the clause can still become true, or ALREADY_TRUE. `open` gets one
 * of those literals. */
static int open_literals(const Cdcl *cdcl, int clause, int *open) {
    int count;
    const int *literals = cdcl_clause(cdcl, clause, &count);
    int open_count = 0;
    for (int i = 0; i < count; i++) {
        int value = cdcl->assignments[abs(literals[i])].literal;
        if (value == literals[i])
            return ALREADY_TRUE;
        if (value == 0) {
            *open = literals[i];
            open_count++;
        }
    }
    return open_count;
}

/* The newest clause that has at most `most_open` literals left, as a step. */
static bool find_among(const Cdcl *cdcl, const Numbers *clauses, int most_open, Step *step) {
    for (size_t i = clauses->count; i-- > 0;) {
        int literal = 0;
        int open = open_literals(cdcl, clauses->items[i], &literal);
        if (open != ALREADY_TRUE && open <= most_open) {
            *step = (Step){open ? STEP_PROPAGATION : STEP_CONFLICT, literal, clauses->items[i],
                           .reused = clauses->items[i] >= cdcl->given_count};
            return true;
        }
    }
    return false;
}

/* A clause can run out of choices only when one of its literals becomes false. Real solvers watch
 * two literals of each; this looks at every clause that has the literal, which is slower and
 * plainer. */
static bool find_consequence(const Cdcl *cdcl, size_t *propagated, Step *step) {
    const Numbers *trail = &cdcl->trail;
    if (trail->count > 0 &&
        find_among(cdcl, clauses_with(cdcl, -trail->items[trail->count - 1]), 0, step))
        return true;
    if (cdcl->level == 0 && find_among(cdcl, &cdcl->short_clauses, 1, step))
        return true;
    for (; *propagated < trail->count; ++*propagated)
        if (find_among(cdcl, clauses_with(cdcl, -trail->items[*propagated]), 1, step))
            return true;
    return false;
}

/* Deciding: take a literal of the newest learned clause that is not yet true. If no recent one is
 * left, make the first open variable false. Returns 0 if all variables have values. */
static int choose_literal(const Cdcl *cdcl) {
    int oldest = int_max(cdcl->given_count, clause_count(cdcl) - RECENT_CLAUSES);
    int literal = 0;
    for (int clause = clause_count(cdcl) - 1; clause >= oldest; clause--)
        if (open_literals(cdcl, clause, &literal) != ALREADY_TRUE)
            return literal;
    for (int variable = 1; variable <= cdcl->variable_count; variable++)
        if (cdcl->assignments[variable].literal == 0)
            return -variable;
    return 0;
}

static Step plan_step(const Cdcl *cdcl, size_t *propagated) {
    const Step *last = cdcl_last_step(cdcl);
    Step step = {STEP_START, .clause = last->clause};
    if (last->kind >= STEP_SATISFIED || cdcl->counts[STEP_CONFLICT] > CDCL_MOST_CONFLICTS)
        return step;
    if (last->kind == STEP_CONFLICT || last->kind == STEP_TRACING) {
        step.kind = cdcl->level == 0 ? STEP_REFUTED : STEP_LEARNING;
    } else if (last->kind == STEP_LEARNING) {
        step.kind = STEP_BACKJUMP;
    } else if (last->kind == STEP_BACKJUMP) {
        step.kind = STEP_PROPAGATION;
        open_literals(cdcl, last->clause, &step.literal);
    } else if (!find_consequence(cdcl, propagated, &step)) {
        int literal = choose_literal(cdcl);
        step = (Step){literal ? STEP_DECISION : STEP_SATISFIED, literal, .clause = NO_CLAUSE};
    }
    return step;
}

StepKind cdcl_next_kind(const Cdcl *cdcl) {
    size_t propagated = cdcl->propagated;
    return plan_step(cdcl, &propagated).kind;
}

static void assign(Cdcl *cdcl, Assignment assignment) {
    cdcl->assignments[abs(assignment.literal)] = assignment;
    push(&cdcl->trail, assignment.literal);
}

static void unassign_newest(Cdcl *cdcl) {
    cdcl->assignments[abs(cdcl->trail.items[--cdcl->trail.count])] = (Assignment){0};
}

/* Learning: at first the literals of the clause in conflict are to blame. While more than one of
 * them is of the present level, the newest passes its blame to the rest of the clause that forced
 * it. The one that is left is called the first unique implication point, and comes last.
 *
 * This follows at most `most` reasons, and fills in `blamed`. It returns the literal of the trail
 * whose reason comes next, or 0 if none does. */
static int follow_reasons(Cdcl *cdcl, int conflict, int most) {
    bool *involved = memory_new((size_t)cdcl->variable_count + 1, sizeof *involved);
    const int *trail = cdcl->trail.items;
    int of_this_level = 0;
    size_t place = cdcl->trail.count;
    int clause = conflict;
    cdcl->blamed.count = 0;
    do {
        int count;
        const int *literals = cdcl_clause(cdcl, clause, &count);
        for (int i = 0; i < count; i++) {
            int variable = abs(literals[i]);
            int level = cdcl->assignments[variable].level;
            if (involved[variable] || level == 0) /* level 0 holds whatever is decided */
                continue;
            involved[variable] = true;
            if (level == cdcl->level)
                of_this_level++;
            else
                push(&cdcl->blamed, literals[i]);
        }
        while (!involved[abs(trail[--place])])
            continue;
        clause = cdcl->assignments[abs(trail[place])].reason;
    } while (--of_this_level > 0 && most-- > 0);
    for (size_t i = 0; i <= place; i++)
        if (involved[abs(trail[i])] && cdcl->assignments[abs(trail[i])].level == cdcl->level)
            push(&cdcl->blamed, -trail[i]);
    free(involved);
    return of_this_level > 0 ? trail[place] : 0;
}

/* Brings `blamed` into line with the steps since the last conflict. Returns what follow_reasons
 * returns. */
static int retrace(Cdcl *cdcl) {
    const Step *last = cdcl_last_step(cdcl);
    int followed = 0;
    while (last[-followed].kind == STEP_TRACING)
        followed++;
    return follow_reasons(cdcl, last->clause, followed);
}

static int learn(Cdcl *cdcl, int conflict) {
    follow_reasons(cdcl, conflict, cdcl->variable_count);
    return store_clause(cdcl, cdcl->blamed.items, (int)cdcl->blamed.count);
}

/* Jumps to the lowest level at which all but the last literal of the learned clause are still
 * false. */
static void backjump(Cdcl *cdcl, Step *step) {
    int count;
    const int *literals = cdcl_clause(cdcl, step->clause, &count);
    cdcl->level = 0;
    for (int i = 0; i < count - 1; i++)
        cdcl->level = int_max(cdcl->level, cdcl->assignments[abs(literals[i])].level);
    const Numbers *trail = &cdcl->trail;
    size_t kept = 0;
    while (cdcl->assignments[abs(trail->items[kept])].level <= cdcl->level)
        kept++;
    step->taken_back = memory_new(trail->count - kept, sizeof(Assignment));
    while (trail->count > kept) {
        step->taken_back[step->taken_back_count++] =
            cdcl->assignments[abs(trail->items[trail->count - 1])];
        unassign_newest(cdcl);
    }
    cdcl->propagated = kept;
}

static void perform(Cdcl *cdcl, Step step, size_t propagated) {
    step.level_before = cdcl->level;
    step.propagated_before = cdcl->propagated;
    cdcl->propagated = propagated;
    cdcl->level += step.kind == STEP_DECISION;
    if (step.kind == STEP_DECISION || step.kind == STEP_PROPAGATION)
        assign(cdcl, (Assignment){step.literal, cdcl->level, step.clause});
    else if (step.kind == STEP_LEARNING)
        step.clause = learn(cdcl, step.clause);
    else if (step.kind == STEP_BACKJUMP)
        backjump(cdcl, &step);
    record(cdcl, step);
}

bool cdcl_step(Cdcl *cdcl) {
    size_t propagated = cdcl->propagated;
    Step step = plan_step(cdcl, &propagated);
    if (step.kind != STEP_START)
        perform(cdcl, step, propagated);
    return step.kind != STEP_START;
}

void cdcl_decide(Cdcl *cdcl, int literal) {
    perform(cdcl, (Step){STEP_DECISION, literal, NO_CLAUSE, .by_hand = true}, cdcl->trail.count);
}

bool cdcl_trace(Cdcl *cdcl) {
    int literal = cdcl_next_kind(cdcl) == STEP_LEARNING ? retrace(cdcl) : 0;
    if (literal == 0)
        return false;
    perform(cdcl, (Step){STEP_TRACING, literal, .clause = cdcl_last_step(cdcl)->clause},
            cdcl->propagated);
    retrace(cdcl);
    return true;
}

static void forget_newest_clause(Cdcl *cdcl) {
    int count;
    const int *literals = cdcl_clause(cdcl, clause_count(cdcl) - 1, &count);
    for (int i = 0; i < count; i++)
        clauses_with(cdcl, literals[i])->count--;
    cdcl->literals.count -= (size_t)count;
    cdcl->starts.count--;
}

bool cdcl_step_back(Cdcl *cdcl) {
    if (cdcl->step_count == 1)
        return false;
    Step step = cdcl->steps[--cdcl->step_count];
    cdcl->counts[step.kind]--;
    cdcl->reuses -= step.reused;
    cdcl->level = step.level_before;
    cdcl->propagated = step.propagated_before;
    if (step.kind == STEP_DECISION || step.kind == STEP_PROPAGATION)
        unassign_newest(cdcl);
    else if (step.kind == STEP_LEARNING)
        forget_newest_clause(cdcl);
    while (step.taken_back_count > 0)
        assign(cdcl, step.taken_back[--step.taken_back_count]);
    free(step.taken_back);
    if (cdcl_last_step(cdcl)->kind == STEP_TRACING)
        retrace(cdcl);
    return true;
}
