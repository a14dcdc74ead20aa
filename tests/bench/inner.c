/* What cannot be timed from outside the program: inner step | inner size | inner direct FILE */
#include "files/document.h"
#include "solver/guided/chain_builder.h"
#include "solver/state/search_state.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS = 10000000, SIDE = 25, LARGE_SIDE = 100, LARGE_BOARDS = 4 };

static void time_step(void) {
    Random random = random_new(1, 0);
    LOCAL_BOARD(board);
    board_init(&board, (Box){0, 0, SIDE, SIDE});
    puzzle_soup(&board, 0.4F, &random);
    double began = deadline_thread_seconds();
    for (int i = 0; i < STEPS; i++)
        space_step((Space){EDGES_TORUS, SIDE, SIDE, .margin = 0}, &board, &board);
    printf("%.1f\n", (deadline_thread_seconds() - began) / STEPS * 1e9);
}

/* The mean seconds for one guided attempt at delta 3, on soups of one density. */
static double attempt_seconds(SolverCache *cache, int side, int boards) {
    double began = deadline_thread_seconds();
    for (int id = 0; id < boards; id++) {
        LOCAL_PUZZLE(puzzle);
        puzzle = (Puzzle){id, 3, .space = {EDGES_TORUS, side, side, .margin = 0}};
        Random random = random_new(1, (uint64_t)id);
        board_init(&puzzle.target.live, space_target_box(puzzle.space));
        puzzle_soup(&puzzle.target.live, 0.55F, &random);
        for (int i = 0; i < 5 + puzzle.delta; i++)
            space_step(puzzle.space, &puzzle.target.live, &puzzle.target.live);
        LOCAL_PIN_MAP(no_pins);
        pin_map_init(&no_pins, &(Pins){0}, puzzle.space, puzzle.delta);
        Question question = question_new((Problem){&puzzle, .pins = &no_pins}, (Method){0},
                                         deadline_in(INFINITY, NULL));
        SearchState *search = search_state_new(cache, &question, NULL);
        ChainBuilder builder = chain_builder_for(search);
        chain_builder_complete(&builder, &search->work, search->delta);
        search_state_free(search);
    }
    return (deadline_thread_seconds() - began) / boards;
}

static void time_sizes(void) {
    SolverCache *cache = solver_cache_new(kernel_fastest());
    attempt_seconds(cache, SIDE, 1); /* learns the priors */
    double small = attempt_seconds(cache, SIDE, 16 * LARGE_BOARDS);
    printf("%f %f\n", small, attempt_seconds(cache, LARGE_SIDE, LARGE_BOARDS));
    solver_cache_free(cache);
}

/* The 190 clauses of one cell: each names a set of neighbours, as the bits of `some`. */
static void encode_directly(Sat *sat, const int neighbours[8], int centre, int child) {
    for (unsigned some = 0; some < 256; some++) {
        int size = __builtin_popcount(some);
        int clause[10] = {size == 2 || size == 3 ? child : -child};
        size_t count = 1;
        for (int i = 0; i < 8; i++)
            if (some >> i & 1)
                clause[count++] = size == 7 ? neighbours[i] : -neighbours[i];
            else if (size == 2 || size == 3)
                clause[count++] = neighbours[i];
        if (size == 2) {
            clause[count++] = -centre;
            sat_clause(sat, clause, count);
            clause[0] = -child;
            clause[count - 1] = centre;
        }
        if ((size >= 2 && size <= 4) || size == 7)
            sat_clause(sat, clause, count);
    }
}

static bool solve_directly(const Puzzle *puzzle) {
    Box box = puzzle->target.live.box;
    Sat *sat = sat_new((SatSetup){.engine = SAT_ENGINE_PICOSAT});
    int first = sat_variable(sat);
    BOX_EACH (cell, box) {
        int neighbours[8];
        for (int i = 0; i < 8; i++) {
            int place = i + (i >= 4);
            Cell other = cell_offset(cell, place / 3 - 1, place % 3 - 1);
            neighbours[i] = first + box_index(box, space_wrap(puzzle->space, other));
        }
        encode_directly(sat, neighbours, first + box_index(box, cell),
                        board_get(&puzzle->target.live, cell) ? SAT_TRUE : SAT_FALSE);
    }
    bool solved = sat_solve(sat, (Effort){SAT_NO_LIMIT, deadline_in(INFINITY, NULL)}) == SAT_YES;
    LOCAL_BOARD(board);
    board_init(&board, box);
    BOX_EACH (cell, box)
        board_set(&board, cell, solved && sat_holds(sat, first + box_index(box, cell)));
    sat_free(sat);
    space_step(puzzle->space, &board, &board);
    return board_equal(&board, &puzzle->target.live);
}

static bool solve_file_directly(const char *path) {
    Error error;
    Document *document = document_open(path, (Overrides){0}, &error);
    bool good = document && document_load_all(document, &error);
    for (size_t i = 0; good && i < document->set.count; i++) {
        LOCAL_PUZZLE(puzzle);
        puzzle_set_get(&document->set, i, &puzzle);
        good = solve_directly(&puzzle) || ERROR_AT(&error, path, 0, "no parent on a torus");
    }
    if (!good)
        fprintf(stderr, "%s\n", error.text);
    document_free(document);
    return good;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "step") == 0)
        time_step();
    else if (argc == 2 && strcmp(argv[1], "size") == 0)
        time_sizes();
    else
        return argc == 3 && solve_file_directly(argv[2]) ? 0 : 1;
    return 0;
}
