/* Some starts of one puzzle, to be written as a JSON list like that of `solve --alternatives`.
 * Zeroed, a list is empty. */
#ifndef RETROLIFE_UI_JOBS_START_LIST_H
#define RETROLIFE_UI_JOBS_START_LIST_H

#include "workspace/workspace.h"

#include <stdio.h>

typedef struct {
    char *name;
    int delta;
    Board start;
} ListedStart;

typedef struct {
    ListedStart *items;
    size_t count, capacity;
} StartList;

void start_list_add(StartList *list, const char *name, int delta, const Board *start);
void start_list_free(StartList *list);

/* Each start is replayed, and judged by the workspace's target, terms and pins. */
void start_list_write(FILE *stream, const StartList *list, const Workspace *workspace);

#endif
