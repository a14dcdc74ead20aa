/* A seeded monkey at the explorer, with the real worker thread and the real views. */
#include "support.h"

#include "files/catalogue_file.h"
#include "formats/workspace_file.h"
#include "life/memory.h"
#include "ui/actions/actions.h"
#include "ui/actions/files.h"
#include "ui/actions/list_actions.h"
#include "ui/actions/navigate.h"
#include "ui/explorer/driver.h"
#include "ui/model/open.h"
#include "ui/model/transition.h"
#include "ui/view/view.h"
#include "workspace/workspace_hash.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <unistd.h>

enum { EVENTS = 1500, EVENTS_BETWEEN_UNDOING = 300, PUZZLES = 4, PATIENCE_MS = 10 };

typedef struct {
    ExplorerConfig config;
    Driver driver;
    Canvas canvas;
    Random random;
    State scratch;
    int solved_seen, busy_seen;
} Monkey;

static Document *draw_puzzles(Edges edges, int side, Random *random) {
    Document *document = document_blank((Space){edges, side, side, .margin = 1}, 1);
    PuzzleSet *set = &document->set;
    for (int id = 1; id < PUZZLES; id++) {
        LOCAL_PUZZLE(puzzle);
        puzzle = (Puzzle){.space = {EDGES_DEAD, side, side, .margin = 0}};
        LOCAL_BOARD(start);
        while (!puzzle_draw(&puzzle, id, random, &start))
            continue;
        puzzle_set_store(set, puzzle_set_add(set, (PuzzleRow){.id = id, .delta = id}), LAYER_TARGET,
                         &puzzle.target.live);
    }
    return document;
}

/* Nothing that could name a file outside the scratch folder. */
static int prompt_key_at_random(Random *random) {
    static const char KEYS[] = "\n\n\n\033\033\t\177yyn123x ";
    return KEYS[random_below(random, sizeof KEYS - 1)];
}

/* A lesson or a blank board, once open, would take up most of the run. */
static int action_key_at_random(const Model *model, Random *random) {
    for (;;) {
        const Action *action = &ACTIONS[random_below(random, (int)ACTION_COUNT)];
        int key = action->keys[0];
        if (action->mode == model->view.mode && key &&
            ((key != 't' && key != 'B') || random_below(random, 6) == 0))
            return key;
    }
}

static Event event_at_random(Monkey *monkey) {
    Random *random = &monkey->random;
    const Model *model = driver_model(&monkey->driver);
    Screen screen = monkey->canvas.screen;
    int roll = random_below(random, 100);
    if (roll < 3) {
        resize_term(5 + random_below(random, 45), 30 + random_below(random, 120));
        canvas_measure(&monkey->canvas);
        monkey->driver.screen = monkey->canvas.screen;
        return (Event){.kind = EVENT_OTHER};
    }
    if (roll < 25) {
        Cell at = {random_below(random, screen.rows), random_below(random, screen.cols)};
        return (Event){(EventKind)(EVENT_CLICK + random_below(random, 3)), .at = at};
    }
    if (roll == 99)
        return (Event){EVENT_PASTE, .text = random_below(random, 2) ? "bo$2bo$3o!" : "O?\n.O\n"};
    if (prompt_is_open(&model->view.prompt))
        return (Event){.key = prompt_key_at_random(random)};
    if (model->view.mode == MODE_FINDER && roll < 60)
        return (Event){.key = 'a' + random_below(random, 26)};
    return (Event){.key = roll < 28 ? random_below(random, PRESS_WHEEL_DOWN)
                                    : action_key_at_random(model, random)};
}

static void assert_opening_state(const Model *model, const State *state) {
    LOCAL_PUZZLE(config);
    puzzle_set_get(model_set(model), model->document.index, &config);
    assert_same_board(&state->work.puzzle.target.live, &config.target.live);
    assert_int_equal(state->work.puzzle.delta, config.delta);
    const Workspace *saved = model->config->document->workspace;
    assert_int_equal(state->work.pins.count, saved ? saved->pins.count : 0);
    assert_true(saved || !state_has_toggles(state));
}

/* The hard pins as the naive checks take them: rectangles of one state, in numbered generations. */
static void spell_out_pins(const Workspace *work, Pins *plain) {
    for (size_t i = 0; i < work->pins.count; i++) {
        Pin pin = work->pins.items[i];
        if (pin.soft || pin.off)
            continue;
        if (pin.start)
            pin.newest = pin.oldest = work->puzzle.delta;
        if (!pin.drawing) {
            pins_append(plain, pin);
            continue;
        }
        BOX_EACH (cell, pin.drawing->alive.box) {
            Cell at = cell_offset(cell, pin.first.row, pin.first.col);
            at = space_wrap(work->puzzle.space, at);
            bool alive = board_get(&pin.drawing->alive, cell);
            if (alive || board_get(&pin.drawing->dead, cell))
                pins_append(plain, pin_new(alive ? PIN_ALIVE : PIN_DEAD, pin.newest, pin.oldest,
                                           box_between(at, at)));
        }
    }
}

static void assert_consistent(Monkey *monkey) {
    const Model *model = driver_model(&monkey->driver);
    const Workspace *work = &model->state->work;
    const Puzzle *puzzle = &work->puzzle;
    assert_in_range(model->view.focus, 0, puzzle->delta);
    assert_in_range(work->chain.depth, 0, puzzle->delta);
    assert_true(model->view.mode == MODE_WATCH ||
                box_holds(space_room(puzzle->space, puzzle->delta), model->view.cursor));
    const char *broken = transition_broken_invariant(model);
    if (broken)
        fail_msg("no longer true: %s", broken);
    monkey->busy_seen += model->requests.busy_seconds >= 0;
    if (model->state->status.verdict.outcome == OUTCOME_SOLVED) {
        monkey->solved_seen++;
        assert_int_equal(work->chain.depth, puzzle->delta);
        LOCAL(Pins, pins, pins_free);
        spell_out_pins(work, &pins);
        for (int g = 1; g <= puzzle->delta; g++)
            assert_true(naive_solves(puzzle, &pins, &work->chain.board[g], g,
                                     workspace_board(work, g - 1), g - 1));
    }
    snapshot_restore(model_history_of(model, model->document.index)->steps.items[0],
                     &monkey->scratch);
    assert_opening_state(model, &monkey->scratch);
}

/* Whatever the state is, it must come back whole from the file that remembers it. */
static void assert_can_be_remembered(const Workspace *work) {
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    workspace_write(stream, work);
    fclose(stream);
    Error error;
    Source *source = source_open_text("edits", bytes, &error);
    Text text;
    assert_true(text_read(&text, source, &error));
    Document *read = document_from_workspace(&text);
    if (!read || workspace_hash(read->workspace) != workspace_hash(work))
        fail_msg("%s:\n%s", read ? "it came back changed" : error.text, bytes);
    document_free(read);
    text_free(&text);
    source_close(source);
    free(bytes);
}

static void undo_everything(Monkey *monkey) {
    Model *model = driver_model(&monkey->driver);
    model->view.prompt = (Prompt){0};
    navigate_mode(model, MODE_BOARDS);
    driver_settle(&monkey->driver);
    while (model_history_of(model, model->document.index)->step > 0)
        driver_handle(&monkey->driver, (Event){.key = 'u'});
    assert_opening_state(model, model->state);
}

static void play(Monkey *monkey) {
    Driver *driver = &monkey->driver;
    for (int i = 1; i <= EVENTS; i++) {
        /* Random keys would never spell these out. */
        if (random_below(&monkey->random, 40) == 0 &&
            driver_model(driver)->view.mode == MODE_BOARDS) {
            reshape_edges(driver_model(driver), (Edges)random_below(&monkey->random, EDGES_COUNT));
            driver_settle(driver);
        }
        driver_handle(driver, event_at_random(monkey));
        assert_consistent(monkey);
        struct pollfd report = {worker_descriptor(driver->scheduler.worker), POLLIN, 0};
        if (driver_model(driver)->requests.busy_seconds >= 0 && random_below(&monkey->random, 2))
            poll(&report, 1, PATIENCE_MS);
        driver_collect(driver);
        listing_poll(driver->home);
        if (driver_model(driver)->view.playing)
            navigate_tick(driver_model(driver));
        assert_consistent(monkey);
        assert_can_be_remembered(&driver_model(driver)->state->work);
        canvas_begin(&monkey->canvas);
        view_draw(&monkey->canvas, driver_model(driver));
        if (i % EVENTS_BETWEEN_UNDOING == 0)
            undo_everything(monkey);
    }
}

static void run_monkey(Edges edges, uint64_t seed) {
    static const int SIDES[] = {7, 12, 9, 20};
    Error error;
    Monkey *monkey = memory_new(1, sizeof *monkey);
    monkey->random = random_new(seed, edges);
    monkey->config = (ExplorerConfig){
        .document = draw_puzzles(edges, SIDES[(edges + seed) % 4], &monkey->random),
        .method.strategy = (Strategy)((edges + seed) % STRATEGY_COUNT),
        .method.threads = 2,
        .index = 2,
        .catalogue = catalogue_file_load(&error),
        .match_catalogue = true,
        .seconds = 600,
        .lessons = lesson_file_built_in(&error)};
    canvas_init(&monkey->canvas);
    assert_true(driver_open(&monkey->driver, &monkey->config, &error));
    monkey->driver.screen = monkey->canvas.screen;
    driver_settle(&monkey->driver);
    play(monkey);
    assert_true(monkey->solved_seen > 0 && monkey->busy_seen > 0);
    driver_close(&monkey->driver);
    document_free(monkey->config.document);
    lessons_free(monkey->config.lessons);
    catalogue_free(monkey->config.catalogue);
    state_free(&monkey->scratch);
    free(monkey);
}

/* MONKEY_SEED gives another run. */
TEST(a_monkey_leaves_the_model_consistent) {
    char scratch[] = "/tmp/retrolife-monkey-XXXXXX";
    char *before = getcwd(NULL, 0);
    assert_non_null(mkdtemp(scratch));
    assert_int_equal(chdir(scratch), 0);
    setlocale(LC_CTYPE, "C.UTF-8");
    FILE *nowhere = fopen("/dev/null", "r+");
    SCREEN *screen = newterm("xterm-256color", nowhere, nowhere);
    assert_non_null(screen);
    const char *seed = getenv("MONKEY_SEED");
    for (Edges edges = 0; edges < EDGES_COUNT; edges++)
        run_monkey(edges, seed ? strtoull(seed, NULL, 10) : 1);
    endwin();
    delscreen(screen);
    fclose(nowhere);
    assert_int_equal(chdir(before), 0);
    free(before);
    remove_folder(scratch);
}

TEST(undo_keeps_the_opening_state_and_the_newest_steps) {
    State *state = memory_new(1, sizeof *state);
    History *history = history_new(state);
    for (state->edit = 1; state->edit <= 3 * HISTORY_MOST_KEPT; state->edit++)
        history_push(history, state);
    assert_int_equal(history->steps.count, HISTORY_MOST_KEPT + 1);
    assert_int_equal(history->steps.items[0]->edit, 0);
    assert_int_equal(history->steps.items[1]->edit, 2 * HISTORY_MOST_KEPT + 1);
    assert_int_equal(history_current(history)->edit, 3 * HISTORY_MOST_KEPT);
    history_free(history);
    free(state);
}
