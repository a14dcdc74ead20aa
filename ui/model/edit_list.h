/* The menu of all remembered edits. Zeroed, it is empty. */
#ifndef RETROLIFE_UI_MODEL_EDIT_LIST_H
#define RETROLIFE_UI_MODEL_EDIT_LIST_H

#include "ui/jobs/edit_files.h"

#include <stdlib.h>

typedef struct {
    EditName name;
    char title[EDIT_TITLE_TEXT];
    bool in_view; /* these are the edits that the boards show */
    bool related; /* they have the id of the puzzle in view, and its contents or its file */
} ListedEdit;

typedef struct {
    ListedEdit *items;
    int count, chosen;
    /* Of the chosen one. If it cannot be read there is no preview, and `fault` says why. */
    EditLabel label;
    Document *preview;
    Error fault;
} EditList;

static inline void edit_list_free(EditList *list) {
    free(list->items);
    document_free(list->preview);
    *list = (EditList){0};
}

#endif
