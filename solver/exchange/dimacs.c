#include "solver/exchange/dimacs.h"

#include "formats/format.h"
#include "life/symmetry.h"
#include "solver/sat/formula_builder.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { FIRST_CELL = 2 };

typedef struct {
    FILE *stream; /* NULL while only counting */
    size_t clauses;
    Deadline until;
} Listing;

static void list_literal(void *context, int literal) {
    Listing *listing = context;
    listing->clauses += literal == 0;
    if (listing->stream && !ferror(listing->stream))
        fprintf(listing->stream, literal ? "%d " : "%d\n", literal);
}

static FormulaPlan plan_for(const Puzzle *puzzle, Deadline deadline) {
    FormulaPlan plan = formula_plan(puzzle, 0, &puzzle->target.live, puzzle->delta, deadline);
    plan.space.symmetry = SYMMETRY_C1; /* every cell has a variable of its own */
    plan.numbered = plan.any_size = true;
    return plan;
}

bool dimacs_fits(const Puzzle *puzzle) {
    FormulaPlan plan = plan_for(puzzle, (Deadline){0});
    return formula_plan_fits(&plan);
}

/* Returns the number of variables. */
static int list_clauses(Listing *listing, const Puzzle *puzzle, const PinMap *pins) {
    FormulaPlan plan = plan_for(puzzle, listing->until);
    plan.setup = (SatSetup){SAT_ENGINE_LISTING, .emit = list_literal, .context = listing};
    OWNED(Formula, formula) = formula_build(&plan);
    if (!formula)
        return 0;
    Sat *sat = formula_sat(formula);
    for (int g = puzzle->delta; g >= 1; g--) {
        Box room = space_room(puzzle->space, g);
        BOX_EACH (cell, room) {
            int live = formula_literal(formula, g, cell, true);
            if (marks_get(&pins->alive, g, cell))
                SAT_CLAUSE(sat, live);
            if (marks_get(&pins->dead, g, cell))
                SAT_CLAUSE(sat, -live);
            int first =
                formula_literal(formula, g, symmetry_representative(&puzzle->space, cell), true);
            if (first != live) {
                SAT_CLAUSE(sat, first, -live);
                SAT_CLAUSE(sat, -first, live);
            }
        }
    }
    return sat_variable_count(sat);
}

static bool write_output(FILE *stream, const FormatOutput *output) {
    const Puzzle *puzzle = output->figure.puzzle;
    Space space = puzzle->space;
    fprintf(stream, "c reverse Life: id %" PRId64 ", delta %d, %dx%d, edges %s\n", puzzle->id,
            puzzle->delta, space.width, space.height, edges_name(space.edges));
    fputs("c each cell is listed as: variable, generations back, row, column; true is alive\n",
          stream);
    int variable = FIRST_CELL;
    for (int g = puzzle->delta; g >= 1; g--) {
        Box room = space_room(space, g);
        BOX_EACH (cell, room)
            fprintf(stream, "c cell %d %d %d %d\n", variable++, g, cell.row, cell.col);
    }
    Listing counting = {.until = deadline_in(INFINITY, output->figure.cancelled)};
    int variables = list_clauses(&counting, puzzle, output->figure.pins);
    fprintf(stream, "p cnf %d %zu\n", variables, counting.clauses);
    list_clauses(&(Listing){.stream = stream, .until = counting.until}, puzzle,
                 output->figure.pins);
    return true;
}

double dimacs_estimate_bytes(const Puzzle *puzzle) {
    /* Measured, for each cell of a child that is known, and of one that is not. */
    static const double LITERALS[] = {260, 560};
    double literals = 0;
    double variables = 0;
    for (int g = 0; g < puzzle->delta; g++) {
        literals += LITERALS[g > 0] * box_area(space_box(puzzle->space, g));
        variables += 3 * box_area(space_box(puzzle->space, g + 1));
    }
    return literals * (log10(variables) + 0.9);
}

bool dimacs_recognise_answer(const char *text) {
    text += strspn(text, " \t\r\n");
    static const char *const OPENINGS[] = {"c", "s", "v", "SAT", "SATISFIABLE", "UNSAT", "INDET"};
    for (size_t i = 0; i < sizeof OPENINGS / sizeof *OPENINGS; i++)
        if (scan_word(&text, OPENINGS[i]))
            return strchr(" \t\r\n", *text) != NULL;
    return false;
}

static bool read_literals(Text *text, const char *at, Box room, Board *start, Board *given) {
    scan_literal(&at, "v");
    while (!scan_end(&at)) {
        int literal;
        if (!scan_int(&at, -INT32_MAX, INT32_MAX, &literal))
            return TEXT_ERROR(text, "\"%.20s\" is not a literal of a SAT solver's answer", at);
        int place = (literal < 0 ? -literal : literal) - FIRST_CELL;
        if (place >= 0 && place < box_area(room)) {
            board_set(start, box_cell(room, place), literal > 0);
            board_set(given, box_cell(room, place), true);
        }
    }
    return true;
}

bool dimacs_read_answer(Text *text, const Puzzle *puzzle, Board *start) {
    Box room = space_room(puzzle->space, puzzle->delta);
    LOCAL_BOARD(given);
    board_init(&given, room);
    board_init(start, room);
    for (const char *line; (line = text_line(text));) {
        const char *comment = line;
        /* CaDiCaL gives up in a comment. */
        bool gave_up =
            scan_word(&comment, "c") && scan_word(&comment, "UNKNOWN") && scan_end(&comment);
        scan_word(&line, "s");
        if (scan_literal(&line, "UNSAT"))
            return TEXT_ERROR(text, "the solver says unsatisfiable, so there is no start to read");
        if (gave_up || scan_word(&line, "UNKNOWN") || scan_literal(&line, "INDET"))
            return TEXT_ERROR(text, "the solver gave up, so there is no start to read");
        if (!scan_word(&line, "c") && !scan_literal(&line, "SAT") &&
            !read_literals(text, line, room, start, &given))
            return false;
    }
    return board_population(&given) == box_area(room) ||
           ERROR_AT(
               text->error, text->name, 0,
               "the answer gives %d of the start's %d cells: it is cut short, or is for another "
               "question",
               board_population(&given), box_area(room));
}

const FormatSpec FORMAT_SPEC_CNF = {
    "DIMACS CNF", {".cnf", ".dimacs"}, .slow = true, .write = write_output};
