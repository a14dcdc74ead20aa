#include "solver/sat/core.h"

#include "life/memory.h"

void core_add(Core *core, Formula *formula, int generation, const Board *values,
              const Board *cells) {
    BOARD_EACH (cell, cells) {
        if (!formula_has(formula, generation, cell))
            continue;
        core->items =
            memory_reserve(core->items, &core->capacity, core->count + 1, sizeof(Assumption));
        int literal = formula_literal(formula, generation, cell, board_get(values, cell));
        core->items[core->count++] = (Assumption){generation, cell, literal, false};
    }
}

/* Tries to refute the core without its first `spared` untested demands. On success, keeps only the
 * needed demands and those that the refutation used. */
static SatResult refute_without(Core *core, size_t spared, Sat *sat, Effort effort) {
    size_t tried = 0;
    for (size_t i = 0; i < core->count; i++)
        if (core->items[i].needed)
            SAT_CLAUSE(sat, core->items[i].literal);
        else if (++tried > spared)
            sat_assume(sat, core->items[i].literal);
    SatResult result = sat_solve(sat, effort);
    if (result != SAT_NO)
        return result;
    size_t kept = 0;
    tried = 0;
    for (size_t i = 0; i < core->count; i++)
        if (core->items[i].needed || (++tried > spared && sat_blames(sat, core->items[i].literal)))
            core->items[kept++] = core->items[i];
    core->count = kept;
    return result;
}

SatResult core_refute(Core *core, Formula *formula, Effort effort) {
    return refute_without(core, 0, formula_sat(formula), effort);
}

static Assumption *first_untested(const Core *core) {
    for (size_t i = 0; i < core->count; i++)
        if (!core->items[i].needed)
            return &core->items[i];
    return NULL;
}

/* Refutations are the costly part, and unneeded demands come in runs. So each success doubles the
 * number of demands left out, and each failure halves it. */
bool core_shrink(Core *core, Formula *formula, Effort effort, CoreWatch watch) {
    bool minimal = true;
    size_t spared = 1;
    for (Assumption *first; (first = first_untested(core));) {
        if (deadline_passed(effort.deadline))
            return false;
        SatResult result = refute_without(core, spared, formula_sat(formula), effort);
        if (result == SAT_NO) {
            spared *= 2;
            if (watch.shrunk)
                watch.shrunk(watch.context, core);
            continue;
        }
        if (spared == 1) {
            minimal &= result == SAT_YES;
            first->needed = true;
        }
        spared = (spared + 1) / 2;
        if (result == SAT_YES && watch.nearly_met)
            watch.nearly_met(watch.context, core);
    }
    return minimal;
}

void core_mark(const Core *core, int generation, Board *marks) {
    board_init(marks, marks->box);
    for (size_t i = 0; i < core->count; i++)
        if (core->items[i].generation == generation)
            board_set(marks, core->items[i].cell, true);
}
