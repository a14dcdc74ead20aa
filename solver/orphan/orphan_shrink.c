#include "solver/orphan/orphan_shrink.h"

#include "solver/orphan/needed_cells.h"
#include "solver/sat/core.h"

#include <stdlib.h>

typedef struct {
    const Shrinking *shrinking;
    Formula *formula;
    Shape *original;
    Shape shape; /* at row 0, column 0 */
    Board needed;
} Shrinker;

static void take_core(void *context, const Core *core) {
    Shrinker *shrinker = context;
    core_mark(core, 0, &shrinker->shape.fixed);
    board_copy(&shrinker->original->fixed, &shrinker->shape.fixed);
    shrinker->original->fixed.box = shrinker->original->live.box;
    shrinker->shrinking->shrunk(shrinker->shrinking->context);
}
static void walk_from_model(void *context, Core *core) {
    Shrinker *shrinker = context;
    LOCAL_BOARD(parent);
    board_init(&parent, box_grow(shrinker->needed.box, 1));
    formula_read(shrinker->formula, 1, &parent);
    needed_cells_walk(shrinker->shrinking->policy, &shrinker->shrinking->space.rule,
                      &shrinker->shape, &parent, shrinker->shrinking->random, &shrinker->needed);
    for (size_t i = 0; i < core->count; i++)
        core->items[i].needed |= board_get(&shrinker->needed, core->items[i].cell);
}

/* Cells on the rim are the likeliest to be unneeded, and each one dropped makes the later tests
 * easier. */
static void add_from_outside_in(Core *core, Formula *formula, const Shape *shape) {
    LOCAL_BOARD(left);
    board_copy(&left, &shape->fixed);
    for (Box inner = box_grow(board_live_box(&left), -1); !board_is_empty(&left);
         inner = box_grow(inner, -1)) {
        LOCAL_BOARD(ring);
        board_copy(&ring, &left);
        board_fill(&ring, inner, false);
        core_add(core, formula, 0, &shape->live, &ring);
        board_subtract(&left, &ring);
    }
}

Formula *orphan_formula(Space space, const Board *cells, SatEngine engine, Random *random,
                        Deadline deadline) {
    return formula_build(&(FormulaPlan){space_resized(space, EDGES_OPEN, cells->box), .delta = 1,
                                        .oldest = 1, .window = cells,
                                        .setup = {.engine = engine, .seed = random_bits(random)},
                                        .deadline = deadline, .any_size = true});
}

bool orphan_shrink(const Shrinking *shrinking, Shape *shape) {
    Shrinker shrinker = {shrinking, .original = shape};
    shape_copy(&shrinker.shape, shape);
    shape_move(&shrinker.shape, (Cell){0, 0});
    Formula *formula = shrinker.formula =
        orphan_formula(shrinking->space, &shrinker.shape.fixed, shrinking->engine,
                       shrinking->random, shrinking->deadline);
    if (!formula) {
        shape_free(&shrinker.shape);
        return false;
    }
    board_init(&shrinker.needed, shrinker.shape.fixed.box);
    Core core = {0};
    add_from_outside_in(&core, formula, &shrinker.shape);
    bool minimal = core_shrink(&core, formula, (Effort){SAT_NO_LIMIT, shrinking->deadline},
                               (CoreWatch){take_core, walk_from_model, &shrinker});
    shape_free(&shrinker.shape);
    board_free(&shrinker.needed);
    free(core.items);
    formula_free(formula);
    return minimal;
}
