#include "solver/narrow/frontier_plan.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <limits.h>
#include <stdlib.h>

/* In place of a cell's step. */
enum { KNOWN_DEAD = -1, KNOWN_ALIVE = -2, NO_STEP_YET = -3 };

typedef struct {
    int generation; /* of its nine cells */
    Cell centre;
    int first_step, order;
} Window;

typedef struct {
    const NarrowProblem *problem;
    FrontierLayout layout;
    FrontierPlan *plan;
    int *step_of[MAX_DELTA + 1];       /* by a cell's place in its room */
    int free_from[KEY_MOST_WORDS][64]; /* the step from which each bit of a key is unused */
} Builder;

static int *step_place(const Builder *builder, int generation, Cell cell) {
    Box room = space_room(builder->problem->space, generation);
    return &builder->step_of[generation][box_index(room, cell)];
}

static int step_of(const Builder *builder, int generation, Cell cell) {
    const NarrowProblem *problem = builder->problem;
    cell = space_wrap(problem->space, cell);
    if (generation == problem->child)
        return board_get(problem->board, cell) ? KNOWN_ALIVE : KNOWN_DEAD;
    return box_holds(space_room(problem->space, generation), cell)
               ? *step_place(builder, generation, cell)
               : KNOWN_DEAD;
}

/* Gives a cell and its orbit a step, unless they have one or are pinned. */
static void add_cell(Builder *builder, int generation, Cell cell) {
    const NarrowProblem *problem = builder->problem;
    FrontierPlan *plan = builder->plan;
    if (step_of(builder, generation, cell) != NO_STEP_YET)
        return;
    Orbit orbit = symmetry_orbit(&problem->space, cell);
    bool dead = false;
    bool alive = false;
    for (int i = 0; i < orbit.count; i++) {
        dead |= marks_get(&problem->pins->dead, generation, orbit.cells[i]);
        alive |= marks_get(&problem->pins->alive, generation, orbit.cells[i]);
    }
    plan->contradictory |= dead && alive;
    int step = dead ? KNOWN_DEAD : alive ? KNOWN_ALIVE : plan->step_count++;
    if (step >= 0)
        plan->steps[step] = (FrontierStep){generation, .cell = cell};
    for (int i = 0; i < orbit.count; i++)
        *step_place(builder, generation, orbit.cells[i]) = step;
}

/* Line by line, and in each line from the oldest generation to the newest. */
static void order_cells(Builder *builder) {
    const NarrowProblem *problem = builder->problem;
    Space space = problem->space;
    Box box = narrow_upright(space, space_room(space, problem->oldest));
    int first = box.top + builder->layout.first_line;
    for (int line = first; line < first + box.height; line++)
        for (int g = problem->oldest; g > problem->child; g--)
            for (int place = box.left; place < box.left + box.width; place++)
                add_cell(builder, g, space_wrap(space, narrow_cell(space, line, place)));
}

/* Fills in the demand, and the step of each of its levels. */
static void read_window(const Builder *builder, Window window, Demand *demand, int *steps) {
    *demand = (Demand){0};
    for (int i = 0; i <= WINDOW_CELLS; i++) {
        int step = i == WINDOW_CELLS ? step_of(builder, window.generation - 1, window.centre)
                                     : step_of(builder, window.generation,
                                               cell_offset(window.centre, i / 3 - 1, i % 3 - 1));
        demand->alive |= (unsigned)(step == KNOWN_ALIVE) << i;
        if (step < 0)
            continue;
        int level = 0;
        while (level < demand->levels && steps[level] < step)
            level++;
        if (level == demand->levels || steps[level] != step) {
            for (int later = demand->levels++; later > level; later--) {
                steps[later] = steps[later - 1];
                demand->cells[later] = demand->cells[later - 1];
            }
            steps[level] = step;
            demand->cells[level] = 0;
        }
        demand->cells[level] |= 1U << i;
    }
}

static bool child_matters(const NarrowProblem *problem, int generation, Cell cell) {
    return generation > problem->child || !problem->dont_care ||
           !board_get(problem->dont_care, cell);
}

/* Under a symmetry, the windows of an orbit mostly demand the same, and the first is enough. */
static bool is_needed(const Builder *builder, Window window) {
    const NarrowProblem *problem = builder->problem;
    int child = window.generation - 1;
    Cell first = symmetry_representative(&problem->space, window.centre);
    return child_matters(problem, child, window.centre) &&
           (cell_equal(first, window.centre) || !child_matters(problem, child, first) ||
            step_of(builder, child, first) != step_of(builder, child, window.centre));
}

/* Whether the window would join the last line of a cut torus to the first. */
static bool crosses_cut(const Builder *builder, Cell centre) {
    Space space = builder->problem->space;
    int line = narrow_lines_are_columns(space) ? centre.col : centre.row;
    int lines = int_max(space.height, space.width);
    return builder->layout.cut && int_wrap(line + 1 - builder->layout.first_line, lines) < 2;
}

static int compare_windows(const void *first, const void *second) {
    const Window *a = first;
    const Window *b = second;
    return a->first_step != b->first_step ? a->first_step - b->first_step : a->order - b->order;
}

/* In the order that they open. Returns how many. */
static int list_windows(const Builder *builder, Window *windows) {
    const NarrowProblem *problem = builder->problem;
    int count = 0;
    for (int g = problem->child + 1; g <= problem->oldest; g++) {
        Box box = space_box(problem->space, g - 1);
        BOX_EACH (centre, box) {
            Window window = {g, centre, .order = count};
            Demand demand;
            int steps[DIAGRAM_MOST_LEVELS] = {0};
            if (crosses_cut(builder, centre) || !is_needed(builder, window))
                continue;
            read_window(builder, window, &demand, steps);
            window.first_step = steps[0];
            windows[count++] = window;
        }
    }
    qsort(windows, (size_t)count, sizeof *windows, compare_windows);
    return count;
}

/* Finds room in the key for a node's number, from step `first` to step `last`. */
static bool reserve_field(Builder *builder, int nodes, int first, int last, FieldChange *field) {
    int bits = 1;
    while (1 << bits < nodes)
        bits++;
    for (int word = 0; word < builder->layout.most_words; word++) {
        int *free_from = builder->free_from[word];
        for (int bit = 0, run = 0; bit < 64; bit++) {
            run = free_from[bit] <= first ? run + 1 : 0;
            if (run < bits)
                continue;
            *field = (FieldChange){.mask = (uint16_t)((1 << bits) - 1),
                                   .word = (uint8_t)word,
                                   .shift = (uint8_t)(bit + 1 - bits)};
            for (int i = field->shift; i <= bit; i++)
                free_from[i] = last + 1;
            builder->plan->words = int_max(builder->plan->words, word + 1);
            return true;
        }
    }
    return false;
}

/* Makes room for two edges for each node. Returns the index of the first edge. */
static uint32_t add_edges(FrontierPlan *plan, int nodes) {
    size_t first = plan->edge_count;
    plan->edge_count += 2 * (size_t)nodes;
    plan->edges = memory_reserve(plan->edges, &plan->edge_capacity, plan->edge_count, sizeof(Edge));
    return (uint32_t)first;
}

static void add_change(FrontierPlan *plan, FieldChange field, int step, uint32_t edges) {
    plan->changes =
        memory_reserve(plan->changes, &plan->change_capacity, plan->change_count + 1, sizeof field);
    field.step = step;
    field.edges = edges;
    plan->changes[plan->change_count++] = field;
}

static bool add_window(Builder *builder, Window window) {
    FrontierPlan *plan = builder->plan;
    Demand demand;
    Diagram diagram;
    int steps[DIAGRAM_MOST_LEVELS] = {0};
    read_window(builder, window, &demand, steps);
    plan->contradictory |=
        !diagram_build(&builder->problem->space.rule, &demand, builder->layout.density, &diagram);
    if (plan->contradictory || demand.levels == 0)
        return true;
    int nodes = 0;
    for (int level = 0; level < demand.levels; level++)
        nodes = int_max(nodes, diagram.nodes[level]);
    FieldChange field;
    if (!reserve_field(builder, nodes, steps[0], steps[demand.levels - 1], &field))
        return false;
    for (int level = 0; level < demand.levels; level++) {
        uint32_t edges = add_edges(plan, diagram.nodes[level]);
        memcpy(&plan->edges[edges], diagram.edges[level],
               (size_t)diagram.nodes[level] * sizeof diagram.edges[level][0]);
        add_change(plan, field, steps[level], edges);
    }
    return true;
}

/* The edges for an orbit of `size` cells, where a node is the number of live cells so far. */
static uint32_t add_counting_edges(FrontierPlan *plan, int most, int size) {
    uint32_t first = add_edges(plan, most + 1);
    Edge *edge = &plan->edges[first];
    for (int node = 0; node <= most; node++) {
        *edge++ = (Edge){1, 0};
        *edge++ = (Edge){node + size <= most ? 1 : 0, (uint16_t)(node ^ (node + size))};
    }
    return first;
}

static bool limit_population(Builder *builder) {
    const NarrowProblem *problem = builder->problem;
    FrontierPlan *plan = builder->plan;
    int most = problem->space.max_population;
    if (most == 0 || most >= box_area(space_room(problem->space, problem->oldest)))
        return true;
    most -= board_population(&problem->pins->alive.at[problem->oldest]);
    plan->contradictory |= most < 0;
    if (plan->contradictory)
        return true;
    FieldChange field;
    if (!reserve_field(builder, most + 1, 0, plan->step_count, &field))
        return false;
    uint32_t by_size[4]; /* an orbit has 1, 2, 4 or 8 cells */
    for (int i = 0; i < 4; i++)
        by_size[i] = add_counting_edges(plan, most, 1 << i);
    for (int step = 0; step < plan->step_count; step++) {
        unsigned size = (unsigned)symmetry_orbit(&problem->space, plan->steps[step].cell).count;
        if (plan->steps[step].generation == problem->oldest)
            add_change(plan, field, step, by_size[__builtin_ctz(size)]);
    }
    return true;
}

static void sort_changes_by_step(FrontierPlan *plan) {
    FieldChange *sorted = memory_new(plan->change_count + 1, sizeof *sorted);
    for (size_t i = 0; i < plan->change_count; i++)
        plan->steps[plan->changes[i].step].change_count++;
    for (int step = 0, first = 0; step < plan->step_count; step++) {
        plan->steps[step].first_change = first;
        first += plan->steps[step].change_count;
        plan->steps[step].change_count = 0;
    }
    for (size_t i = 0; i < plan->change_count; i++) {
        FrontierStep *step = &plan->steps[plan->changes[i].step];
        sorted[step->first_change + step->change_count++] = plan->changes[i];
    }
    free(plan->changes);
    plan->changes = sorted;
}

bool frontier_plan_build(const NarrowProblem *problem, FrontierLayout layout, Deadline deadline,
                         FrontierPlan *plan) {
    size_t area = (size_t)box_area(space_box(problem->space, problem->oldest));
    size_t cells = area * (size_t)(problem->oldest - problem->child);
    if (cells > FRONTIER_MOST_CELLS)
        return false;
    Builder builder = {problem, layout, .plan = plan};
    int *steps = memory_new(cells, sizeof *steps);
    for (size_t i = 0; i < cells; i++)
        steps[i] = NO_STEP_YET;
    for (int g = problem->child + 1; g <= problem->oldest; g++)
        builder.step_of[g] = &steps[area * (size_t)(problem->oldest - g)];
    plan->steps = memory_new(cells, sizeof *plan->steps);
    plan->words = 1;
    order_cells(&builder);
    Window *windows = memory_new(cells, sizeof *windows);
    int count = list_windows(&builder, windows);
    bool built = limit_population(&builder);
    for (int i = 0; built && !plan->contradictory && i < count; i++) {
        meter_add(deadline.meter, COUNT_DIAGRAMS, 1);
        built = !deadline_passed(deadline) && add_window(&builder, windows[i]);
    }
    sort_changes_by_step(plan);
    free(windows);
    free(steps);
    return built;
}

void frontier_plan_free(FrontierPlan *plan) {
    free(plan->steps);
    free(plan->changes);
    free(plan->edges);
    *plan = (FrontierPlan){0};
}
