/* The one thread that does the explorer's searching. These functions are for the main thread, and
 * none of them but worker_free waits for a search. */
#ifndef RETROLIFE_UI_WORK_WORKER_H
#define RETROLIFE_UI_WORK_WORKER_H

#include "ui/work/task.h"

typedef struct Worker Worker;

Worker *worker_new(Error *error);
void worker_free(Worker *worker);

/* Readable when there are results to take. */
int worker_descriptor(const Worker *worker);

/* Takes the task, which may be NULL. The one before is cancelled, and nothing more is heard of it.
 */
void worker_submit(Worker *worker, Task *task);

/* Whether searches report their beliefs, from now on. */
void worker_want_map(Worker *worker, bool wanted);

/* Calls `use` with the present task, if its results have changed. */
bool worker_collect(Worker *worker, void (*use)(void *context, const Task *task), void *context);

#endif
