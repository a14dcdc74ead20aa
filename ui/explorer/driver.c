#include "ui/explorer/driver.h"

#include "ui/actions/files.h"
#include "ui/actions/navigate.h"
#include "ui/model/open.h"
#include "ui/model/remembered.h"
#include "ui/model/row.h"
#include "ui/view/view.h"

bool driver_open(Driver *driver, ExplorerConfig *config, Error *error) {
    *driver = (Driver){.home = model_new(config), .scheduler.worker = worker_new(error)};
    driver->home->exports = export_jobs_new();
    driver->course = course_new(driver->home);
    return driver->scheduler.worker != NULL;
}

void driver_close(Driver *driver) {
    if (driver->scheduler.worker)
        worker_free(driver->scheduler.worker);
    export_jobs_free(driver->home->exports);
    course_free(driver->course);
    model_free(driver->home);
}

/* A lesson's file must not be able to write or open others, so it gets no prompt that could. */
static bool press_lessons_key(Driver *driver) {
    Event event = {.kind = EVENT_KEY};
    if (!course_next_key(driver->course, &event.key))
        return false;
    Model *model = driver_model(driver);
    if (event.key)
        input_handle(model, driver->screen, &driver->pointer, event);
    if (!model->view.prompt.harmless)
        model->view.prompt = (Prompt){0};
    while (model->view.playing)
        navigate_tick(model);
    return true;
}

void driver_settle(Driver *driver) {
    Model *model = driver_model(driver);
    if (driver->scheduler.model != model)
        scheduler_serve(&driver->scheduler, model);
    do
        scheduler_update(&driver->scheduler);
    while (course_check(driver->course) || press_lessons_key(driver));
    row_store_result(driver->home);
    remembered_update(driver->home);
    files_ask_blanks(model);
    layout_settle(model, driver->screen);
    if (model->view.mode == MODE_GALLERY && !screen_too_small(driver->screen))
        model->view.gallery.across = view_gallery_across(model, driver->screen);
    if (model->view.mode == MODE_HELP)
        model->view.help_page = int_min(model->view.help_page, view_help_last_page(driver->screen));
}

void driver_handle(Driver *driver, Event event) {
    if (event_is_input(event)) {
        driver->home->requests.leaving_once_written = false;
        course_interrupt(driver->course, event);
    }
    input_handle(driver_model(driver), driver->screen, &driver->pointer, event);
    driver_settle(driver);
}

static bool collect_exports(Driver *driver) {
    Model *home = driver->home;
    ExportResult result;
    if (!export_jobs_collect(home->exports, &result))
        return false;
    driver_model(driver)->view.message = result.message;
    model_offer(driver_model(driver), 0, 0);
    driver_model(driver)->view.message_is_warning = result.message_is_warning;
    if (result.submission && !result.written)
        solve_all_set_unexported(home->document.solve_all, true);
    /* A warning must not vanish with the screen. */
    if (home->requests.leaving_once_written && !result.message_is_warning)
        files_quit(home);
    else
        home->requests.leaving_once_written = false;
    return true;
}

bool driver_collect(Driver *driver) {
    bool changed = scheduler_collect(&driver->scheduler);
    changed |= collect_exports(driver);
    if (changed)
        driver_settle(driver);
    return changed;
}
