/* Handlers that write files (files_out.c), open others or leave (files_in.c), and give the open
 * one another shape (reshape.c). Each first asks about whatever could cost work. */
#ifndef RETROLIFE_UI_ACTIONS_FILES_H
#define RETROLIFE_UI_ACTIONS_FILES_H

#include "ui/actions/actions.h"

#define LESSON_KEEPS_ITS_BOARD "a lesson keeps its own board, so leave the lesson first"
#define BLANKS_QUESTION "this patch's blank cells are (free or dead)"

/* Calls `answered` at once if leaving the open file costs no work, and otherwise asks first. */
void files_confirm_leaving(Model *model, const char *action, void (*answered)(Model *, bool));
/* Takes the document, which replaces the open one once the user has agreed to any loss. `action`
 * names that in the question. */
void files_offer(Model *model, Document *document, const char *action);
/* If the open file is a LifeHistory patch, asks what its blank cells mean until it is told. */
void files_ask_blanks(Model *model);
/* Reads the answer to that question, or has the prompt refuse it. */
bool files_read_blanks(Model *model, const char *text, BlankMeaning *meaning);
/* Gives the puzzle in view these edges; or every puzzle, in a table that can be read again. */
void reshape_edges(Model *model, Edges edges);
/* For a row of a table whose history has an `earlier` one, or a `later` one. */
void reshape_undo_edges(Model *model);
void reshape_redo_edges(Model *model);
/* Reads the open picture again, by the present settings. */
void files_reopen(Model *model);
/* Waits for any export. It asks first only if some work could not be stored. */
void files_quit(Model *model);

#endif
