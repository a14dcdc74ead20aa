/* The main loop: wait, take what has come, change the model, draw it. */
#include "ui/explorer.h"

#include "ui/agenda.h"
#include "ui/input.h"
#include "ui/navigate.h"
#include "ui/recovery.h"
#include "ui/terminal.h"
#include "ui/view.h"

#include <signal.h>

/* In seconds. */
static const double HEAD_START = 0.02;  /* of loading, so that a small file's faults come first */
static const double LOAD_SLICE = 0.003; /* of loading between looks at the keyboard */
static const double TICK = 0.1;         /* between redraws while something is going on */
static const double POLL = 0.5;  /* between looks at solve all, which may mean sorting the list */
static const double BEAT = 0.45; /* for each generation when playing */

typedef struct {
    Model *model;
    Terminal *terminal;
    Canvas canvas;
    Agenda agenda;
    Recovery *recovery;
    Pointer pointer;
    double last_drawn, next_beat, next_poll;
} Explorer;

/* After every single change, so that the next key meets a model that is up to date. */
static void settle(Explorer *explorer) {
    Model *model = explorer->model;
    canvas_measure(&explorer->canvas);
    agenda_update(&explorer->agenda);
    layout_settle(model, explorer->canvas.screen);
    model->help_line = int_min(model->help_line, view_help_last_line(explorer->canvas.screen));
    recovery_update(explorer->recovery, model);
}

static void draw(Explorer *explorer) {
    settle(explorer);
    canvas_begin(&explorer->canvas);
    view_draw(&explorer->canvas, explorer->model);
    canvas_finish(&explorer->canvas, explorer->model->wants_repaint);
    explorer->model->wants_repaint = false;
    explorer->last_drawn = deadline_clock();
}

static bool take_input(Explorer *explorer) {
    Model *model = explorer->model;
    bool any = false;
    for (Event event; !model->leaving && terminal_read(explorer->terminal, &event); any = true) {
        bool was_playing = model->playing;
        input_handle(model, explorer->canvas.screen, &explorer->pointer, event);
        if (!was_playing)
            explorer->next_beat = deadline_clock() + BEAT;
        settle(explorer);
    }
    return any;
}

/* How long nothing needs doing unless something happens; negative for ever. */
static double idle_time(const Explorer *explorer) {
    const Model *model = explorer->model;
    if (document_loading(model->opening->document))
        return 0;
    double wait = model->busy_seconds >= 0 || solve_all_running(model->solve_all) ? TICK : -1;
    double to_beat = explorer->next_beat - deadline_clock();
    if (model->playing && (wait < 0 || to_beat < wait))
        wait = to_beat > 0 ? to_beat : 0;
    return wait;
}

/* A fault further down the file that was named ends the program as one at its top would, unless
 * there is work to lose by then. */
static bool load_failed(const Explorer *explorer) {
    const Model *model = explorer->model;
    return *model->load_error.text && !model->opened_another;
}

static void run(Explorer *explorer) {
    Model *model = explorer->model;
    recovery_offer(model);
    draw(explorer);
    while (!model->leaving) {
        terminal_wait(explorer->terminal, worker_descriptor(explorer->agenda.worker),
                      idle_time(explorer));
        if (terminal_ending_signal())
            return;
        bool changed = agenda_collect(&explorer->agenda);
        if (changed)
            settle(explorer);
        changed |= take_input(explorer);
        if (deadline_clock() >= explorer->next_poll) {
            changed |= solve_all_poll(model);
            explorer->next_poll = deadline_clock() + POLL;
        }
        if (model->playing && deadline_clock() >= explorer->next_beat) {
            navigate_tick(model);
            explorer->next_beat += BEAT;
            changed = true;
        }
        if (!changed && document_loading(model->opening->document)) {
            model_load(model, LOAD_SLICE);
            changed = !document_loading(model->opening->document);
            model->leaving |= load_failed(explorer) && model_unsaved_count(model) == 0;
        }
        if (changed || deadline_clock() - explorer->last_drawn >= TICK)
            draw(explorer);
    }
}

bool explorer_run(Opening *opening, Error *error) {
    Explorer explorer = {.model = model_new(opening), .recovery = recovery_new()};
    Model *model = explorer.model;
    model_load(model, HEAD_START);
    Worker *worker = load_failed(&explorer) ? NULL : worker_new(error);
    explorer.agenda = (Agenda){.model = model, .worker = worker};
    explorer.terminal = worker ? terminal_open(error) : NULL;
    if (explorer.terminal) {
        canvas_init(&explorer.canvas);
        run(&explorer);
        terminal_close(explorer.terminal);
    }
    int ending = terminal_ending_signal();
    recovery_free(explorer.recovery, ending != 0);
    if (ending)
        raise(ending);
    if (worker)
        worker_free(worker);
    if (load_failed(&explorer))
        *error = model->load_error;
    bool good = explorer.terminal && !load_failed(&explorer);
    model_free(model);
    return good;
}
