/* Puzzles to solve on paper, and their answer key. */
#include "life/rule_name.h"
#include "solver/analysis/count.h"
#include "solver/batch/pose.h"
#include "solver/search/search.h"
#include "solver/teach/narration.h"
#include "ui/printed/printed.h"

enum {
    ARROW_PIXELS = SHEET_GAP_PIXELS + 1,
    LARGEST_BOARD_PIXELS = 400,
    CELL_PIXELS = 34,
    MOST_COUNTED = 1000
};

static const double SECONDS_TO_SOLVE = 30;
static const double SECONDS_TO_COUNT = 2;

/* The worked example's target, and its parent under Life. */
enum { EXAMPLE_SIDE = 5 };
static const Box LINE_ACROSS = {2, 1, 1, 3};
static const Box LINE_DOWN = {1, 2, 3, 1};

static void draw_line(Board *board, Space space, Box line) {
    board_init(board, space_target_box(space));
    BOX_EACH (cell, line)
        board_set(board, (Cell){cell.row % space.height, cell.col % space.width}, true);
}

/* A start with each cell's live neighbours counted, and what it becomes. */
static void add_try(Sheet *sheet, const Rule *rule, const char *name, Box line, const char *words) {
    Space space = {EDGES_DEAD, EXAMPLE_SIDE, EXAMPLE_SIDE, .rule = *rule};
    LOCAL_BOARD(start);
    LOCAL_CHAIN(chain);
    draw_line(&start, space, line);
    chain_from_start(&chain, space, 1, &start);
    size_t first = sheet->count;
    SheetCell *before = sheet_board(sheet, name, "", &start, start.box, CELL_PIXELS * EXAMPLE_SIDE);
    sheet_arrow(sheet);
    SheetCell *after =
        sheet_board(sheet, "becomes", "", &chain.board[0], start.box, CELL_PIXELS * EXAMPLE_SIDE);
    BOX_EACH (cell, start.box) {
        int i = box_index(start.box, cell);
        before[i].text[0] =
            (char)('0' + box_area(box_overlap(box_around(cell, 1), line)) - box_holds(line, cell));
        after[i].marks.wrong =
            rule_is_life(rule) && after[i].marks.live != box_holds(LINE_ACROSS, cell);
    }
    sheet_text(sheet, TEXT_BODY, "%s", words);
    sheet_keep_together(sheet, first);
}

static void add_example(Sheet *sheet, const Rule *rule) {
    sheet_text(sheet, TEXT_HEADING, "A worked example");
    if (rule_is_life(rule)) {
        add_try(
            sheet, rule, "first try", LINE_ACROSS,
            "The target is a line of three cells across. Guess a start, such as the target itself. "
            "Write in each cell how many of its neighbours are alive, and apply the rule. This "
            "line turns upright, so the four crossed cells are wrong.");
        add_try(sheet, rule, "second try", LINE_DOWN,
                "Change the guess, and count again. The middle cell has 2 live neighbours, so it "
                "stays alive. The two dead cells with a 3 come alive. The two ends have only 1, so "
                "they die. The result is the target, so this start is an answer.");
    } else {
        add_try(sheet, rule, "a guess", LINE_DOWN,
                "Guess a start. Write in each cell how many of its neighbours are alive, and apply "
                "the rule. If the result is not the target, change the guess and count again.");
    }
    sheet_text(sheet, TEXT_HEADING, "Puzzles");
}

void worksheet_begin(Worksheet *worksheet, const char *title, const Rule *rule) {
    *worksheet = (Worksheet){sheet_new(SHEET_A4, title), sheet_new(SHEET_A4, title), .rule = *rule};
    sheet_text(worksheet->tasks, TEXT_BODY, "Name: ______________________________");
    if (rule_is_life(rule))
        sheet_text(
            worksheet->tasks, TEXT_BODY,
            "Dark cells are alive, and each cell has eight neighbours. On the next board, a live "
            "cell stays alive if 2 or 3 of its neighbours are alive, and a dead cell comes alive "
            "if exactly 3 are. All others are dead.");
    else
        sheet_text(worksheet->tasks, TEXT_BODY,
                   "Dark cells are alive, and each cell has eight neighbours. The rule is %s.",
                   rule_name(rule).text);
    sheet_text(
        worksheet->tasks, TEXT_BODY,
        "Shade the blank grids so that each board becomes the next, and the last is the target.");
    add_example(worksheet->tasks, rule);
    sheet_text(worksheet->key, TEXT_HEADING, "Answer key");
    sheet_text(worksheet->key, TEXT_BODY,
               "Most puzzles have many answers. To check another, play it forward by the rule.");
}

void worksheet_free(Worksheet *worksheet) {
    sheet_free(worksheet->tasks);
    sheet_free(worksheet->key);
}

static const char *edges_note(Edges edges) {
    static const char *const NOTES[] = {[EDGES_TORUS] = "the edges wrap round",
                                        [EDGES_DEAD] = "dead beyond the edge",
                                        [EDGES_PLANE] = "an endless board",
                                        [EDGES_OPEN] = "only these cells count"};
    return NOTES[edges];
}

/* With no chain, the grids before the target are blank. `chain` may be NULL. */
static void add_boards(Sheet *sheet, int number, const Workspace *work, const Chain *chain,
                       const char *note) {
    const Puzzle *puzzle = &work->puzzle;
    Box frame = space_room(puzzle->space, puzzle->delta);
    int across = int_min(puzzle->delta + 1, 3);
    int most =
        int_min(LARGEST_BOARD_PIXELS, (SHEET_LINE_PIXELS + ARROW_PIXELS) / across - ARROW_PIXELS);
    int cell = int_min(CELL_PIXELS, most / int_max(frame.width, frame.height));
    LOCAL_PIN_MAP(pins);
    pin_map_init(&pins, &work->pins, puzzle->space, puzzle->delta);
    for (int g = puzzle->delta; g >= 0; g--) {
        Box box = space_room(puzzle->space, g);
        char name[48];
        if (g == puzzle->delta)
            snprintf(name, sizeof name, "%d.  start", number);
        else
            snprintf(name, sizeof name, "%s", generation_name(g).text);
        SheetCell *cells = sheet_grid(sheet, name, g == puzzle->delta ? note : "", box,
                                      cell * int_max(box.width, box.height));
        BOX_EACH (at, box)
            cells[box_index(box, at)].marks = (CellMarks){
                .live = g ? chain && chain_get(chain, g, at) : board_get(&puzzle->target.live, at),
                .dont_care = g == 0 && !target_matters(&puzzle->target, at),
                .pin = pin_map_state(&pins, g, at)};
        if (g > 0)
            sheet_arrow(sheet);
    }
}

/* The workspace's own chain is the answer if it is exact; otherwise one is searched for. */
static void add_puzzle(Worksheet *worksheet, SolverCache *cache, const Workspace *work) {
    const Puzzle *puzzle = &work->puzzle;
    LOCAL_PIN_MAP(pins);
    LOCAL_ANSWER(answer);
    pin_map_init(&pins, &work->pins, puzzle->space, puzzle->delta);
    Question question = question_new((Problem){puzzle, .pins = &pins}, (Method){.natural = true},
                                     deadline_in(SECONDS_TO_SOLVE, NULL));
    chain_copy(&answer.chain, &work->chain);
    answer.verdict = verdict_of_chain(puzzle, &pins, &work->chain);
    if (answer.verdict.outcome != OUTCOME_SOLVED)
        search_run(cache, &question, &answer);
    char note[VERDICT_TEXT];
    bool solved = answer.verdict.outcome == OUTCOME_SOLVED;
    question.run.deadline = deadline_in(SECONDS_TO_COUNT, NULL);
    StartCount counted = solved ? count_starts(cache, &question, MOST_COUNTED) : (StartCount){0};
    if (!solved)
        snprintf(note, sizeof note,
                 outcome_is_proof(answer.verdict.outcome) ? "proved: there is none"
                                                          : "none was found");
    else if (!counted.exact || counted.starts > MOST_COUNTED)
        snprintf(note, sizeof note, "one of %d or more",
                 counted.starts > MOST_COUNTED ? MOST_COUNTED : int_max((int)counted.starts, 1));
    else
        snprintf(note, sizeof note, counted.starts == 1 ? "the only answer" : "one of %d",
                 (int)counted.starts);
    worksheet->count++;
    char terms[2 * RULE_TEXT];
    snprintf(terms, sizeof terms,
             rule_equal(&puzzle->space.rule, &worksheet->rule) ? "%s" : "%s; rule %s",
             edges_note(puzzle->space.edges), rule_name(&puzzle->space.rule).text);
    add_boards(worksheet->tasks, worksheet->count, work, NULL, terms);
    add_boards(worksheet->key, worksheet->count, work, solved ? &answer.chain : NULL, note);
}

/* Whether copying the target would solve the puzzle, as it does for a block or an empty board. */
static bool is_own_answer(const Workspace *work) {
    const Puzzle *puzzle = &work->puzzle;
    LOCAL_BOARD(start);
    LOCAL_CHAIN(chain);
    LOCAL_PIN_MAP(pins);
    board_reframe(&start, space_box(puzzle->space, puzzle->delta), &puzzle->target.live);
    chain_from_start(&chain, puzzle->space, puzzle->delta, &start);
    pin_map_init(&pins, &work->pins, puzzle->space, puzzle->delta);
    return verdict_of_chain(puzzle, &pins, &chain).outcome == OUTCOME_SOLVED;
}

/* A set of ids serves to tell whether a target has come before, in any pose. */
static bool is_new(PuzzleSet *earlier, const Board *target) {
    int64_t key = (int64_t)(pose_find(target).key >> 1);
    if (puzzle_set_find(earlier, key, &(size_t){0}))
        return false;
    puzzle_set_add(earlier, (PuzzleRow){.id = key});
    return true;
}

/* A start of that many cells, whose target is not too sparse, nor a copy of any older board. */
static bool draw_puzzle(Workspace *work, int cells, Random *random) {
    Puzzle *puzzle = &work->puzzle;
    Box box = space_target_box(puzzle->space);
    /* The cells keep together, or most would only die. */
    int side = int_min(box.width, 3 + cells / 4);
    Box near = {(box.height - side) / 2, (box.width - side) / 2, side, side};
    LOCAL_BOARD(start);
    board_init(&start, box);
    for (int i = 0; i < cells; i++)
        board_set(&start, box_cell(near, random_below(random, box_area(near))), true);
    chain_from_start(&work->chain, puzzle->space, puzzle->delta, &start);
    board_copy(&puzzle->target.live, &work->chain.board[0]);
    bool good = 2 * board_population(&puzzle->target.live) >= cells - 1;
    for (int g = 1; g <= puzzle->delta; g++)
        good &= !board_equal(&work->chain.board[g], &puzzle->target.live);
    return good && !is_own_answer(work);
}

void worksheet_add_generated(Worksheet *worksheet, SolverCache *cache, Space space, int delta,
                             int count, uint64_t seed) {
    enum { FEWEST_CELLS = 3, MOST_DRAWS = 20000 };
    LOCAL(Workspace, work, workspace_free);
    LOCAL(PuzzleSet, earlier, puzzle_set_free);
    work.puzzle = (Puzzle){.delta = delta, .space = space};
    LOCAL_BOARD(example);
    draw_line(&example, space, LINE_ACROSS);
    is_new(&earlier, &example);
    Random random = random_new(seed, 0);
    int fewest = FEWEST_CELLS + delta - 1;
    int most = int_max(fewest, space.width * space.height / 3);
    for (int i = 0; i < count; i++)
        for (int draw = 0; draw < MOST_DRAWS; draw++) {
            int cells = fewest + (most - fewest) * i / int_max(count - 1, 1) +
                        draw * FEWEST_CELLS / MOST_DRAWS;
            if (!draw_puzzle(&work, cells, &random) || !is_new(&earlier, &work.puzzle.target.live))
                continue;
            add_puzzle(worksheet, cache, &work);
            break;
        }
}

void worksheet_add_lessons(Worksheet *worksheet, SolverCache *cache, LessonRange range) {
    for (const Lesson *lesson = &range.lessons->items[range.first];
         lesson < &range.lessons->items[range.first + range.count]; lesson++)
        for (const LessonStep *step = lesson->steps; step < lesson->steps + lesson->count; step++) {
            Document *board = step->board_at ? lessons_board(range.lessons, step) : NULL;
            const Puzzle *puzzle = board ? &board->workspace->puzzle : NULL;
            Box frame = puzzle ? space_room(puzzle->space, puzzle->delta) : (Box){0};
            if (puzzle && !board_is_empty(&puzzle->target.live) &&
                int_max(frame.width, frame.height) <= WORKSHEET_MOST_SIDE &&
                !is_own_answer(board->workspace))
                add_puzzle(worksheet, cache, board->workspace);
            document_free(board);
        }
}
