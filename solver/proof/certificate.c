#include "solver/proof/certificate.h"

#include "life/memory.h"
#include "life/rule_name.h"
#include "life/symmetry.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_CELLS = 60000, MOST_COUNTERS = 5000000 };

/* "If the cells in `known` are as in `state`, the centre is next `lives`." Bits are a window's. */
typedef struct {
    unsigned known, state;
    bool lives;
} Case;

typedef struct {
    const Certificate *certificate;
    Space space;
    int delta;
    Box box;        /* holds every cell of every generation that a clause can name */
    int *variables; /* for each generation and cell of the box; 0 if it has none */
    int variable_count;
    Case *cases;
    size_t case_count, case_capacity;
    FILE *stream; /* NULL while the variables and clauses are only counted */
    int64_t clause_count;
    int first_counter; /* the variables before it are cells */
    int counter_count;
} Writer;

void certificate_free(Certificate *certificate) {
    puzzle_free(&certificate->puzzle);
    pin_map_free(&certificate->pins);
    board_free(&certificate->part);
}

bool certificate_fits(const Certificate *certificate) {
    const Puzzle *puzzle = &certificate->puzzle;
    int64_t room = box_area(space_room(puzzle->space, puzzle->delta));
    return board_population(&certificate->part) * puzzle->delta <= MOST_CELLS &&
           (certificate->most_alive >= room || room * certificate->most_alive <= MOST_COUNTERS);
}

/* Tries every state of the window's other cells. */
static bool case_holds(const Rule *rule, Case each) {
    unsigned others = (WINDOW_STATES - 1) & ~each.known;
    for (unsigned live = others; live; live = (live - 1) & others)
        if (rule_lives(rule, each.state | live) != each.lives)
            return false;
    return rule_lives(rule, each.state) == each.lives;
}

/* Every case that holds and that names no cell needlessly. Each of the 512 windows fits one. */
static void list_cases(Writer *writer) {
    const Rule *rule = &writer->space.rule;
    for (unsigned known = 0; known < WINDOW_STATES; known++)
        for (unsigned state = 0; state <= known; state++) {
            if (state & ~known)
                continue;
            Case each = {known, state, rule_lives(rule, state)};
            bool wanted = case_holds(rule, each);
            for (unsigned bit = 1; wanted && bit < WINDOW_STATES; bit *= 2)
                wanted = !(known & bit) ||
                         !case_holds(rule, (Case){known & ~bit, state & ~bit, each.lives});
            if (!wanted)
                continue;
            writer->cases = memory_reserve(writer->cases, &writer->case_capacity,
                                           writer->case_count + 1, sizeof each);
            writer->cases[writer->case_count++] = each;
        }
}

static int *slot(const Writer *writer, int generation, Cell cell) {
    return &writer->variables[generation * box_area(writer->box) + box_index(writer->box, cell)];
}

static int variable(Writer *writer, int generation, Cell cell) {
    int *known = slot(writer, generation, space_wrap(writer->space, cell));
    if (!*known)
        *known = ++writer->variable_count;
    return *known;
}

static void clause(Writer *writer, const int *literals, int count) {
    writer->clause_count++;
    if (!writer->stream)
        return;
    for (int i = 0; i < count; i++)
        fprintf(writer->stream, "%d ", literals[i]);
    fputs("0\n", writer->stream);
}

#define CLAUSE(writer, ...)                                                                        \
    clause(writer, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/* The cell of `generation` follows from its window one generation further back. */
static void apply_rule(Writer *writer, int generation, Cell cell) {
    int window[WINDOW_CELLS];
    int child = variable(writer, generation, cell);
    for (int i = 0; i < WINDOW_CELLS; i++)
        window[i] = variable(writer, generation + 1, cell_offset(cell, i / 3 - 1, i % 3 - 1));
    for (const Case *each = writer->cases; each < writer->cases + writer->case_count; each++) {
        int literals[WINDOW_CELLS + 1];
        int count = 0;
        for (int i = 0; i < WINDOW_CELLS; i++)
            if (each->known >> i & 1)
                literals[count++] = each->state >> i & 1 ? -window[i] : window[i];
        literals[count++] = each->lives ? child : -child;
        clause(writer, literals, count);
    }
}

static void apply_symmetry(Writer *writer, int generation) {
    Box room = space_room(writer->space, generation);
    BOX_EACH (cell, room) {
        int own = *slot(writer, generation, cell);
        int first =
            own ? variable(writer, generation, symmetry_representative(&writer->space, cell)) : 0;
        if (first == own)
            continue;
        CLAUSE(writer, -own, first);
        CLAUSE(writer, own, -first);
    }
}

static void fix_known_cells(Writer *writer, int generation) {
    const Target *target = &writer->certificate->puzzle.target;
    const PinMap *pins = &writer->certificate->pins;
    BOX_EACH (cell, writer->box) {
        int own = *slot(writer, generation, cell);
        if (!own)
            continue;
        if (!box_holds(space_room(writer->space, generation), cell))
            CLAUSE(writer, -own);
        else if (generation == 0 && target_matters(target, cell))
            CLAUSE(writer, board_get(&target->live, cell) ? own : -own);
        if (board_get(&pins->dead.at[generation], cell))
            CLAUSE(writer, -own);
        if (board_get(&pins->alive.at[generation], cell))
            CLAUSE(writer, own);
    }
}

static bool has_limit(const Writer *writer) {
    int most = writer->certificate->most_alive;
    return most != CERTIFICATE_NO_LIMIT &&
           most < box_area(space_room(writer->space, writer->delta));
}

/* Sinz's sequential counter. write_header explains its variables. */
static void limit_population(Writer *writer) {
    int most = writer->certificate->most_alive;
    Box room = space_room(writer->space, writer->delta);
    writer->first_counter = writer->variable_count + 1;
    writer->counter_count = box_area(room) * most;
    for (int i = 0; i < box_area(room); i++) {
        int cell = variable(writer, writer->delta, box_cell(room, i));
        int here = writer->first_counter + i * most;
        int before = here - most;
        if (most == 0) {
            CLAUSE(writer, -cell);
            continue;
        }
        CLAUSE(writer, -cell, here);
        for (int j = 0; i > 0 && j < most; j++) {
            CLAUSE(writer, -(before + j), here + j);
            if (j + 1 < most)
                CLAUSE(writer, -cell, -(before + j), here + j + 1);
            else
                CLAUSE(writer, -cell, -(before + j));
        }
    }
}

static void write_clauses(Writer *writer) {
    const Certificate *certificate = writer->certificate;
    Box room = space_room(writer->space, writer->delta);
    for (int i = 0; has_limit(writer) && i < box_area(room); i++)
        variable(writer, writer->delta, box_cell(room, i));
    for (int g = 0; g < writer->delta; g++)
        BOARD_EACH (cell, &certificate->part)
            if (box_holds(space_box(writer->space, g), cell))
                apply_rule(writer, g, cell);
    for (int g = 0; g <= writer->delta; g++) {
        if (g > 0)
            apply_symmetry(writer, g);
        fix_known_cells(writer, g);
    }
    if (has_limit(writer))
        limit_population(writer);
}

static void write_header(const Writer *writer, FILE *stream) {
    static const char *const EDGES[EDGES_COUNT] = {
        [EDGES_TORUS] = "The board is a torus: its opposite edges are joined.",
        [EDGES_DEAD] = "Every cell past the board's edges is always dead.",
        [EDGES_PLANE] = "The board lies on the plane. Every cell past its margin must stay dead.",
        [EDGES_OPEN] = "The edges are open: the cells round the board may be anything.",
    };
    Space space = writer->space;
    fprintf(stream,
            "c A certificate from retrolife. If this formula is unsatisfiable, then no board\n"
            "c turns into the target in %d generation(s) under the terms below.\n"
            "c The target has %d rows and %d columns, counted from 0. The rule is %s.\nc %s\n",
            writer->delta, space.height, space.width, rule_name(&space.rule).text,
            EDGES[space.edges]);
    if (space.edges == EDGES_PLANE)
        fprintf(stream, "c The margin is %d.\n", space.margin);
    fprintf(stream,
            "c The rule is applied to %d cells a generation at most; leaving out others only\n"
            "c makes the formula easier to satisfy. Each such cell has %zu clauses. Each says:\n"
            "c if these cells of its 3x3 window were so, then the cell (the last literal) is so.\n"
            "c A clause of one literal is a cell of the target%s or a cell past the edges.\n",
            board_population(&writer->certificate->part), writer->case_count,
            pin_map_demands(&writer->certificate->pins, writer->delta) ? ", a pinned cell," : "");
    if (space.symmetry != SYMMETRY_C1)
        fprintf(stream, "c Symmetry %s: two clauses make a cell equal to one of its images.\n",
                symmetry_name(space.symmetry));
    if (has_limit(writer))
        fprintf(stream, "c The oldest generation has at most %d live cells.\n",
                writer->certificate->most_alive);
    if (writer->counter_count > 0)
        fprintf(stream,
                "c Variable %d + %d * i + j is true if more than j of variables 1 to i + 1 are.\n",
                writer->first_counter, writer->certificate->most_alive);
    fputs("c Each variable below is true if its cell is alive. Generation 0 is the target.\n"
          "c cell VARIABLE GENERATION ROW COLUMN\n",
          stream);
    for (int g = 0; g <= writer->delta; g++)
        BOX_EACH (cell, writer->box)
            if (*slot(writer, g, cell))
                fprintf(stream, "c cell %d %d %d %d\n", *slot(writer, g, cell), -g, cell.row,
                        cell.col);
    fprintf(stream, "p cnf %d %" PRId64 "\n", writer->variable_count + writer->counter_count,
            writer->clause_count);
}

void certificate_write(FILE *stream, const Certificate *certificate) {
    const Puzzle *puzzle = &certificate->puzzle;
    Writer writer = {certificate, puzzle->space, puzzle->delta,
                     .box = box_grow(space_box(puzzle->space, puzzle->delta), 1)};
    writer.variables =
        memory_new((size_t)box_area(writer.box) * (size_t)(writer.delta + 1), sizeof(int));
    list_cases(&writer);
    write_clauses(&writer);
    write_header(&writer, stream);
    writer.stream = stream;
    write_clauses(&writer);
    free(writer.variables);
    free(writer.cases);
}
