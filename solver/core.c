#include "solver/core.h"

#include "life/memory.h"

void core_add(Core *core, Formula *formula, int generation, const Board *values,
              const Board *cells) {
    BOARD_EACH (cell, cells) {
        if (!formula_has(formula, generation, cell))
            continue;
        core->items = memory_reserve(core->items, &core->capacity, core->count + 1, sizeof(Demand));
        int literal = formula_literal(formula, generation, cell, board_get(values, cell));
        core->items[core->count++] = (Demand){generation, cell, literal, false};
    }
}

/* Leaves out demand `without`, unless that is past the end. */
static SatResult refute_without(Core *core, size_t without, Sat *sat, Effort effort) {
    for (size_t i = 0; i < core->count; i++)
        if (i != without)
            sat_assume(sat, core->items[i].literal);
    SatResult result = sat_solve(sat, effort);
    if (result != SAT_NO)
        return result;
    size_t kept = 0;
    for (size_t i = 0; i < core->count; i++)
        if (i != without && sat_blames(sat, core->items[i].literal))
            core->items[kept++] = core->items[i];
    core->count = kept;
    return result;
}

SatResult core_refute(Core *core, Formula *formula, Effort effort) {
    return refute_without(core, core->count, formula_sat(formula), effort);
}

bool core_shrink(Core *core, Formula *formula, Effort effort,
                 void (*shrunk)(void *context, const Core *core), void *context) {
    Sat *sat = formula_sat(formula);
    bool minimal = true;
    for (size_t i = 0; i < core->count;) {
        if (core->items[i].needed) {
            i++;
            continue;
        }
        SatResult result = refute_without(core, i, sat, effort);
        if (result == SAT_NO) {
            i = 0;
            if (shrunk)
                shrunk(context, core);
            continue;
        }
        minimal &= result == SAT_YES;
        core->items[i].needed = true;
    }
    return minimal;
}

void core_mark(const Core *core, int generation, Board *marks) {
    board_init(marks, marks->box);
    for (size_t i = 0; i < core->count; i++)
        if (core->items[i].generation == generation)
            board_set(marks, core->items[i].cell, true);
}
