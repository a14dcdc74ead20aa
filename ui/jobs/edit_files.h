/* The files that hold remembered edits, in "edits" in the state folder. Each is a workspace, under
 * comments that say whose edits it holds. man/retrolife.5 has the format. Any thread may call
 * these.
 */
#ifndef RETROLIFE_UI_JOBS_EDIT_FILES_H
#define RETROLIFE_UI_JOBS_EDIT_FILES_H

#include "files/document.h"

enum { EDIT_NAME_TEXT = 96, EDIT_TITLE_TEXT = 256 };

/* In place of a puzzle's hash, for a crash copy, which does not record the puzzle as it was. */
enum { EDIT_PUZZLE_UNKNOWN = 0 };

/* What the name of a file says. */
typedef struct {
    int64_t id;
    uint64_t puzzle; /* the workspace_hash of the puzzle before any edit */
    int64_t time;    /* of writing, in microseconds since 1970; 0 if there is no such file */
    int writer;      /* tells one run of the explorer from another */
} EditName;

/* What the search is to do when the edits are opened. */
typedef struct {
    bool again;   /* it has yet to end, or its proof must be found again */
    bool closest; /* the closest chain was asked for, so a proof does not drop the chain */
} EditSearch;

/* What its comments say. */
typedef struct {
    char title[EDIT_TITLE_TEXT]; /* such as "test.csv" or "new board" */
    char path[PROVENANCE_PATH];  /* of the puzzle's file; empty if it had none */
    uint64_t identity;           /* of that file; see edit_label_of */
    EditSearch search;
} EditLabel;

typedef struct {
    EditName *items;
    size_t count;
} EditNames;

/* The file's identity is made of its inode and its time of change, which a move keeps and a copy
 * does not. */
void edit_label_of(const Document *document, EditLabel *label);
/* The same for a path that may no longer exist. */
void edit_label_of_path(const char *path, EditLabel *label);

/* The edits of puzzles with this id, or with NULL all. They are in order of id, and then
 * newest first. */
EditNames edit_names_find(const int64_t *id);
void edit_names_free(EditNames *names);
bool edit_names_equal(EditName a, EditName b);

/* The caller frees it. NULL as for state_folder_path. */
char *edit_file_path(EditName name, Error *error);
/* After an error the label is empty. */
bool edit_file_read_label(EditName name, EditLabel *label, Error *error);
/* A document that holds the workspace; or NULL. */
Document *edit_file_open(EditName name, Error *error);

/* Writes the file `name`, which takes the place of `replaced` in one step. The file is safe from a
 * crash at once, and from a power cut after edit_file_sync. */
bool edit_file_write(EditName name, EditName replaced, const EditLabel *label,
                     const Workspace *work, Error *error);
void edit_file_sync(EditName name);
/* A file that is already gone is no error. */
bool edit_file_remove(EditName name, Error *error);

#endif
