#include "support.h"

#include "life/memory.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

Deadline no_hurry(void) {
    return deadline_in(3600, NULL);
}

Rule rule_from_counts(unsigned births, unsigned survivals) {
    Rule rule = {0};
    for (unsigned window = 0; window < WINDOW_STATES; window++) {
        unsigned centre = 1U << WINDOW_CENTRE;
        rule_set(&rule, window,
                 (window & centre ? survivals : births) >> __builtin_popcount(window & ~centre) &
                     1);
    }
    return rule;
}

void board_from_rows(Board *board, const char *rows) {
    int width = (int)strcspn(rows, "/");
    board_init(board, (Box){0, 0, ((int)strlen(rows) + 1) / (width + 1), width});
    BOX_EACH (cell, board->box)
        board_set(board, cell, rows[cell.row * (width + 1) + cell.col] == 'O');
}

void puzzle_place_target(Puzzle *puzzle, Edges edges, int margin, const Board *cells) {
    puzzle->space = space_resized(puzzle->space, edges, cells->box);
    puzzle->space.margin = margin;
    board_reframe(&puzzle->target.live, space_box(puzzle->space, 0), cells);
}

void assert_same_board(const Board *actual, const Board *expected) {
    assert_memory_equal(&actual->box, &expected->box, sizeof(Box));
    assert_int_equal(board_distance(actual, expected), 0);
}

Document *open_text(const char *text, Error *error) {
    Document *document =
        document_from_source(source_open_text("in", text, error), (Overrides){0}, error);
    if (!document || document_load_all(document, error))
        return document;
    document_free(document);
    return NULL;
}

Trial *trial_new(void) {
    Trial *trial = memory_new(1, sizeof *trial);
    trial->cache = solver_cache_new(kernel_fastest());
    trial->question =
        question_new((Problem){&trial->puzzle, .pins = &trial->pin_map}, (Method){0}, no_hurry());
    return trial;
}

void trial_free(Trial *trial) {
    pins_free(&trial->pins);
    pin_map_free(&trial->pin_map);
    puzzle_free(&trial->puzzle);
    answer_free(&trial->answer);
    solver_cache_free(trial->cache);
    free(trial);
}

void trial_draw(Trial *trial, uint64_t seed, int delta, int least, int most) {
    Random random = random_new(seed, 0);
    LOCAL_BOARD(start);
    trial->puzzle.space = space_resized(trial->puzzle.space, EDGES_TORUS, (Box){0, 0, 25, 25});
    while (!puzzle_draw(&trial->puzzle, delta, &random, &start) ||
           board_population(&trial->puzzle.target.live) < least ||
           board_population(&trial->puzzle.target.live) > most)
        continue;
}

void trial_use(Trial *trial, Method method) {
    method.changes = &trial->changes;
    trial->question = question_new(trial->question.problem, method, trial->question.run.deadline);
}

void trial_set(Trial *trial, const char *setting) {
    char fault[POLICY_FAULT_TEXT];
    if (!policy_changes_parse(&trial->changes, setting, fault))
        fail_msg("%s", fault);
    trial_use(trial, (Method){0});
}

const Question *trial_question(Trial *trial) {
    pin_map_init(&trial->pin_map, &trial->pins, trial->puzzle.space, trial->puzzle.delta);
    return &trial->question;
}

Outcome trial_search(Trial *trial) {
    search_run(trial->cache, trial_question(trial), &trial->answer);
    return trial->answer.verdict.outcome;
}

static bool naive_get(Space space, const Board *board, int row, int col) {
    if (space.edges == EDGES_TORUS)
        return board_get(
            board, (Cell){(row + space.height) % space.height, (col + space.width) % space.width});
    return board_get(board, (Cell){row, col});
}

bool naive_step(Space space, const Board *parent, int generation, Board *child) {
    Box room = space_room(space, generation - 1);
    bool fits = true;
    board_init(child, space_box(space, generation - 1));
    BOX_EACH (cell, child->box) {
        int around = 0;
        unsigned window = 0;
        for (int i = 0; i < 9; i++) {
            bool near = naive_get(space, parent, cell.row + i / 3 - 1, cell.col + i % 3 - 1);
            around += i != 4 && near;
            window |= (unsigned)near << i;
        }
        bool live = (around == 3 || (around == 2 && board_get(parent, cell))) !=
                    (space.rule.unlike_life[window / 64] >> window % 64 & 1);
        board_set(child, cell, live);
        fits &= !live || box_holds(room, cell);
    }
    return fits;
}

static bool in_range(int value, int first, int last) {
    return first <= last ? value >= first && value <= last : value >= first || value <= last;
}

/* False if the pin says nothing of the cell. */
static bool naive_pin_says(const Pin *pin, Space space, Cell cell, PinState *state) {
    if ((!pin->all_rows && !in_range(cell.row, pin->first.row, pin->last.row)) ||
        (!pin->all_columns && !in_range(cell.col, pin->first.col, pin->last.col)))
        return false;
    *state = pin->state;
    if (pin->state != PIN_DRAWN)
        return true;
    Cell within = {cell.row - pin->first.row, cell.col - pin->first.col};
    within.row += within.row < 0 ? space.height : 0; /* it wraps round a torus */
    within.col += within.col < 0 ? space.width : 0;
    *state = board_get(&pin->drawing->alive, within) ? PIN_ALIVE : PIN_DEAD;
    return *state == PIN_ALIVE || board_get(&pin->drawing->dead, within);
}

static PinState naive_last_word(const Pins *pins, Space space, int delta, int generation, Cell cell,
                                bool soft) {
    PinState state = PIN_FREE;
    if (!box_holds(space_room(space, generation), cell))
        return state;
    for (const Pin *pin = pins->items; pin && pin < pins->items + pins->count; pin++) {
        bool holds =
            pin->start ? generation == delta : in_range(generation, pin->newest, pin->oldest);
        PinState said;
        if (holds && !pin->off && naive_pin_says(pin, space, cell, &said) &&
            (said == PIN_FREE || (bool)pin->soft == soft))
            state = said;
    }
    return state;
}

PinState naive_pin_state(const Pins *pins, Space space, int delta, int generation, Cell cell) {
    return naive_last_word(pins, space, delta, generation, cell, false);
}

PinState naive_preferred_state(const Pins *pins, Space space, int delta, int generation,
                               Cell cell) {
    if (naive_pin_state(pins, space, delta, generation, cell) != PIN_FREE)
        return PIN_FREE;
    return naive_last_word(pins, space, delta, generation, cell, true);
}

int naive_unmet(const Puzzle *puzzle, const Pins *pins, const Board *start) {
    LOCAL_CHAIN(chain);
    const Board *board = start;
    int unmet = 0;
    for (int g = puzzle->delta; g > 0; g--) {
        BOX_EACH (cell, board->box)
            unmet += naive_preferred_state(pins, puzzle->space, puzzle->delta, g, cell) ==
                     (board_get(board, cell) ? PIN_DEAD : PIN_ALIVE);
        naive_step(puzzle->space, board, g, &chain.board[g - 1]);
        board = &chain.board[g - 1];
    }
    return unmet;
}

static bool naive_obeys(const Pins *pins, Space space, int delta, const Board *board,
                        int generation) {
    BOX_EACH (cell, board->box) {
        PinState state = naive_pin_state(pins, space, delta, generation, cell);
        if (state != PIN_FREE && board_get(board, cell) != (state == PIN_ALIVE))
            return false;
    }
    return true;
}

bool naive_leads_to(Space space, const Pins *pins, const Board *board, int from, const Board *goal,
                    int to) {
    LOCAL_CHAIN(chain);
    for (int g = from; g > to; g--) {
        if (!naive_obeys(pins, space, from, board, g) ||
            !naive_step(space, board, g, &chain.board[g - 1]))
            return false;
        board = &chain.board[g - 1];
    }
    return !goal || board_equal(board, goal);
}

/* By what generates each: mirrors in a horizontal line, a vertical one and the two diagonals, a
 * half turn and a quarter turn. */
static bool naive_symmetric(Space space, const Board *board) {
    static const char *const MOVES[] = {"", "2", "4", "-", "|", "/", "\\", "-|", "/\\", "-\\"};
    for (const char *move = MOVES[space.symmetry]; *move; move++)
        BOARD_EACH (cell, board) {
            int below = space.height - 1 - cell.row;
            int right = space.width - 1 - cell.col;
            Cell images[] = {{below, right},    {cell.col, below}, {below, cell.col},
                             {cell.row, right}, {right, below},    {cell.col, cell.row}};
            static const char NAMES[] = "24-|/\\";
            if (!board_get(board, images[strchr(NAMES, *move) - NAMES]))
                return false;
        }
    return true;
}

bool naive_solves(const Puzzle *puzzle, const Pins *pins, const Board *board, int from,
                  const Board *goal, int to) {
    Space space = puzzle->space;
    if (from == puzzle->delta && space.max_population &&
        board_population(board) > space.max_population)
        return false;
    LOCAL_CHAIN(chain);
    for (int g = from; g > to; g--) {
        if (!naive_symmetric(space, board) || !naive_obeys(pins, space, puzzle->delta, board, g) ||
            !naive_step(space, board, g, &chain.board[g - 1]))
            return false;
        board = &chain.board[g - 1];
    }
    BOX_EACH (cell, board->box)
        if (goal && board_get(board, cell) != board_get(goal, cell) &&
            !(to == 0 && board_get(&puzzle->target.dont_care, cell)))
            return false;
    return true;
}

void naive_board(Space space, int generation, uint32_t bits, Board *board) {
    Box room = space_room(space, generation);
    board_init(board, space_box(space, generation));
    BOX_EACH (cell, room) {
        board_set(board, cell, bits & 1);
        bits >>= 1;
    }
}

/* The number that naive_board turns into these cells of the room. */
static uint32_t naive_number(Space space, int generation, const Board *board) {
    Box room = space_room(space, generation);
    uint32_t bits = 0;
    BOX_EACH (cell, room)
        bits |= (uint32_t)board_get(board, cell) << box_index(room, cell);
    return bits;
}

static const uint32_t NOT_STEPPED = UINT32_MAX, ESCAPES = UINT32_MAX - 1;

/* What naive_step makes of each board of one generation, by their numbers. */
typedef struct Children {
    struct Children *next;
    Space space;
    int generation;
    uint32_t of[];
} Children;

/* Many puzzles share a size and a rule, so the tables are kept. */
static Children *children_in(Space space, int generation) {
    static Children *known;
    space.symmetry = SYMMETRY_C1;
    space.max_population = 0;
    generation = space.edges == EDGES_OPEN ? generation : 1;
    for (Children *each = known; each; each = each->next)
        if (each->generation == generation && space_equal(each->space, space))
            return each;
    size_t bytes = sizeof(uint32_t) << box_area(space_room(space, generation));
    Children *fresh = memset(memory_new(1, sizeof *fresh + bytes), 0xff, sizeof *fresh + bytes);
    fresh->next = known;
    fresh->space = space;
    fresh->generation = generation;
    return known = fresh;
}

static uint32_t child_of(Children *children, uint32_t bits) {
    if (children->of[bits] == NOT_STEPPED) {
        LOCAL_BOARD(parent);
        LOCAL_BOARD(child);
        naive_board(children->space, children->generation, bits, &parent);
        children->of[bits] = naive_step(children->space, &parent, children->generation, &child)
                                 ? naive_number(children->space, children->generation - 1, &child)
                                 : ESCAPES;
    }
    return children->of[bits];
}

/* The tables only rule out boards that do not reach the goal. naive_solves judges the others. */
bool naive_next_solution(const Puzzle *puzzle, const Pins *pins, int from, const Board *goal,
                         int to, uint32_t *next, Board *board) {
    Space space = puzzle->space;
    Children *children[MAX_DELTA + 1];
    for (int g = from; g > to; g--)
        children[g] = children_in(space, g);
    uint32_t wanted = goal ? naive_number(space, to, goal) : 0;
    uint32_t matter = goal ? ~(to == 0 ? naive_number(space, 0, &puzzle->target.dont_care) : 0) : 0;
    for (uint32_t end = 1U << box_area(space_room(space, from)); *next < end;) {
        uint32_t bits = (*next)++;
        uint32_t reached = bits;
        for (int g = from; g > to && reached != ESCAPES; g--)
            reached = child_of(children[g], reached);
        if (reached == ESCAPES || (reached ^ wanted) & matter)
            continue;
        naive_board(space, from, bits, board);
        if (naive_solves(puzzle, pins, board, from, goal, to))
            return true;
    }
    return false;
}

void truth_free(Truth *truth) {
    board_free(&truth->always);
    board_free(&truth->ever);
}

void naive_truth(const Puzzle *puzzle, const Pins *pins, int from, const Board *goal, int to,
                 Truth *truth) {
    Space space = puzzle->space;
    truth->count = 0;
    truth->least_population = INT32_MAX;
    naive_board(space, from, UINT32_MAX, &truth->always);
    naive_board(space, from, 0, &truth->ever);
    LOCAL_BOARD(board);
    for (uint32_t next = 0; naive_next_solution(puzzle, pins, from, goal, to, &next, &board);) {
        truth->count++;
        truth->least_population = int_min(truth->least_population, board_population(&board));
        board_and(&truth->always, &board);
        board_or(&truth->ever, &board);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void remove_folder(const char *path) {
    nftw(path, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}
