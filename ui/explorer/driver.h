/* The explorer without its terminal: events and the worker's reports go in, and the model to draw
 * comes out. For the main thread. */
#ifndef RETROLIFE_UI_EXPLORER_DRIVER_H
#define RETROLIFE_UI_EXPLORER_DRIVER_H

#include "ui/explorer/input.h"
#include "ui/lessons/course.h"
#include "ui/work/scheduler.h"

typedef struct {
    Model *home;
    Course *course;
    Scheduler scheduler;
    Pointer pointer;
    Screen screen; /* its owner keeps this up to date */
} Driver;

/* Borrows the config. Call driver_close either way. */
bool driver_open(Driver *driver, ExplorerConfig *config, Error *error);
void driver_close(Driver *driver);

static inline Model *driver_model(const Driver *driver) {
    return course_shown(driver->course);
}

/* Brings the worker, the lesson and the scroll positions into line with the model. The next two
 * end with this, so that each key meets a model that is up to date. */
void driver_settle(Driver *driver);
void driver_handle(Driver *driver, Event event);
/* True if the worker or an export had anything to report. */
bool driver_collect(Driver *driver);

#endif
