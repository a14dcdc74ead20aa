/* The main loop: wait, take what has come, change the model, draw it. */
#include "ui/explorer/explorer.h"

#include "ui/actions/navigate.h"
#include "ui/explorer/driver.h"
#include "ui/terminal/terminal.h"

#include "ui/actions/list_actions.h"
#include "ui/model/open.h"
#include "ui/model/remembered.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"
#include "ui/view/view.h"

#include <stdlib.h>

/* In seconds. */
static const double HEAD_START = 0.02;  /* of loading, so that a small file's faults come first */
static const double LOAD_SLICE = 0.003; /* of loading between looks at the keyboard */
static const double TICK = 0.1;         /* between redraws while something is going on */
static const double POLL =
    0.5; /* between looks at stored results, which may mean sorting the list */
static const double EXPORT_POLL = 0.01; /* between looks at whether an export has ended */

static const double CHANGES_LAST = 2.5; /* for which the cells that a step changed are marked */

enum { QUICKLY_SORTED = 2000 }; /* rows */

typedef struct {
    Driver driver;
    Terminal *terminal;

    Canvas canvas;

    double last_drawn, last_beat, next_poll;
    int timed_question; /* whose changes are shown, */
    double changes_end; /* and until when */
} Explorer;

static void measure(Explorer *explorer) {
    canvas_measure(&explorer->canvas);
    explorer->driver.screen = explorer->canvas.screen;
}

static void draw(Explorer *explorer) {
    Model *model = driver_model(&explorer->driver);
    measure(explorer);
    driver_settle(&explorer->driver);
    canvas_begin(&explorer->canvas);
    view_draw(&explorer->canvas, model);
    canvas_finish(&explorer->canvas, model->requests.wants_repaint);
    model->requests.wants_repaint = false;
    if (model->requests.clipboard)
        terminal_copy(explorer->terminal, model->requests.clipboard);
    free(model->requests.clipboard);
    model->requests.clipboard = NULL;
    explorer->last_drawn = deadline_clock();
}

static bool take_input(Explorer *explorer) {
    Driver *driver = &explorer->driver;
    bool any = false;
    for (Event event; !driver->home->requests.leaving && terminal_read(explorer->terminal, &event);
         any = true) {
        if (!driver_model(driver)->view.playing)
            explorer->last_beat = deadline_clock();
        measure(explorer);
        driver_handle(driver, event);
    }
    return any;
}

/* The time counts from the end of the step's search. A lesson may speak of the marks, so there they
 * stay. True if they have just gone. */
static bool fade_changes(Explorer *explorer, Model *model, double now) {
    if (model->view.changes != CHANGES_FRESH || model != explorer->driver.home)
        return false;
    if (explorer->timed_question != model->question || search_is_pending(&model->state->status))
        explorer->changes_end = now + CHANGES_LAST;
    explorer->timed_question = model->question;
    if (now >= explorer->changes_end)
        model->view.changes = CHANGES_HIDDEN;
    return model->view.changes == CHANGES_HIDDEN;
}

static bool take_time(Explorer *explorer) {
    Model *model = driver_model(&explorer->driver);
    double now = deadline_clock();
    bool changed = model->view.playing && now >= explorer->last_beat + navigate_beat(model);
    if (changed) {
        navigate_tick(model);
        explorer->last_beat = now;
    }
    changed |= fade_changes(explorer, model, now);
    if (now >= explorer->next_poll) {
        changed |= listing_poll(explorer->driver.home);
        changed |= model != explorer->driver.home && listing_poll(model);
        /* A small file's results are read in a moment. */
        explorer->next_poll =
            now + (model_set(explorer->driver.home)->count > QUICKLY_SORTED ? POLL : TICK / 2);
    }
    return remembered_poll(explorer->driver.home) || changed;
}

/* How long nothing needs doing unless something happens; negative for ever. */
static double idle_time(const Explorer *explorer) {
    const Model *home = explorer->driver.home;
    const Model *model = driver_model(&explorer->driver);
    if (document_loading(home->config->document))
        return 0;
    bool solving = result_store_busy(home->document.store) || remembered_busy(home) ||
                   solve_all_running(home->document.solve_all) ||
                   likeliest_rows_running(home->document.likeliest) ||
                   solve_all_running(model->document.solve_all);
    bool fading = model == home && model->view.changes == CHANGES_FRESH;
    double wait = model->requests.busy_seconds >= 0 || solving || fading ? TICK : -1;
    wait = export_jobs_pending(home->exports) ? EXPORT_POLL : wait;
    double to_beat = explorer->last_beat + navigate_beat(model) - deadline_clock();
    if (model->view.playing && (wait < 0 || to_beat < wait))
        wait = to_beat > 0 ? to_beat : 0;
    return wait;
}

/* A fault further down the file that was named ends the program as one at its top would, unless
 * the user is at work on an edit by then. */
static bool load_failed(const Model *home) {
    return *home->document.load_error.text && !home->document.opened_another;
}

static void run(Explorer *explorer) {
    Model *home = explorer->driver.home;
    draw(explorer);
    while (!home->requests.leaving) {
        terminal_wait(explorer->terminal, worker_descriptor(explorer->driver.scheduler.worker),
                      idle_time(explorer));
        if (signals_received())
            return;
        bool changed = driver_collect(&explorer->driver);
        changed |= take_input(explorer);
        changed |= take_time(explorer);
        if (!changed && document_loading(home->config->document)) {
            model_load(home, LOAD_SLICE);
            changed = !document_loading(home->config->document);
            home->requests.leaving |= load_failed(home) && model_edited_count(home) == 0;
        }
        if (changed || deadline_clock() - explorer->last_drawn >= TICK)
            draw(explorer);
    }
}

/* Every edit has been handed to the store already. */
static void give_terminal_back(void *unused) {
    (void)unused;
    terminal_rescue();
}

/* A signal leaves no time for a question. */
static void finish_remembering(Model *home) {
    Error error;
    int lost = remembered_finish(home, &error);
    if (lost > 0)
        fprintf(stderr, "retrolife: the last edits of %d puzzle%s could not be remembered. %s\n",
                lost, plural(lost), error.text);
    edit_store_free(home->edits);
    home->edits = NULL;
}

bool explorer_run(ExplorerConfig *config, Error *error) {
    Explorer explorer = {0};
    bool good = driver_open(&explorer.driver, config, error);
    Model *home = explorer.driver.home;
    model_load(home, HEAD_START);
    explorer.terminal = good && !load_failed(home) ? terminal_open(error) : NULL;
    if (explorer.terminal) {
        out_of_memory_save_with(give_terminal_back, NULL);
        canvas_init(&explorer.canvas);
        run(&explorer);
        terminal_close(explorer.terminal);
    }
    if (signals_received()) {
        export_jobs_cancel(home->exports);
        finish_remembering(home);
        export_jobs_free(home->exports);
        signals_die_if_received();
    }
    if (load_failed(home))
        *error = home->document.load_error;
    good = explorer.terminal && !load_failed(home);
    driver_close(&explorer.driver);
    return good;
}
