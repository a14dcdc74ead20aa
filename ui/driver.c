#include "ui/driver.h"

#include "ui/view.h"

bool driver_open(Driver *driver, Opening *opening, Error *error) {
    *driver = (Driver){.home = model_new(opening), .agenda.worker = worker_new(error)};
    driver->course = course_new(driver->home);
    return driver->agenda.worker != NULL;
}

void driver_close(Driver *driver) {
    if (driver->agenda.worker)
        worker_free(driver->agenda.worker);
    course_free(driver->course);
    model_free(driver->home);
}

void driver_settle(Driver *driver) {
    Model *model = driver_model(driver);
    if (driver->agenda.model != model)
        agenda_serve(&driver->agenda, model);
    do
        agenda_update(&driver->agenda);
    while (course_check(driver->course));
    layout_settle(model, driver->screen);
    model->help_line = int_min(model->help_line, view_help_last_line(driver->screen));
}

void driver_handle(Driver *driver, Event event) {
    input_handle(driver_model(driver), driver->screen, &driver->pointer, event);
    driver_settle(driver);
}

bool driver_collect(Driver *driver) {
    bool changed = agenda_collect(&driver->agenda);
    if (changed)
        driver_settle(driver);
    return changed;
}
