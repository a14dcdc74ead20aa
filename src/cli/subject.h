/* What a command works on: its file, the puzzle that it picks from there, and the pins. */
#ifndef RETROLIFE_CLI_SUBJECT_H
#define RETROLIFE_CLI_SUBJECT_H

#include "batch/export.h"
#include "batch/solution.h"
#include "cli/options.h"
#include "solver/conflict.h"
#include "solver/solver.h"

typedef struct {
    const Options *options;
    Document *document;
    size_t index;        /* of the puzzle that is picked */
    Workspace workspace; /* the puzzle, the pins of the file and of --pins, and any saved chain */
    PinMap pins;         /* the workspace's */
    Solution *solution;  /* of --solution, or NULL */
    Destination *destination; /* NULL until subject_begin_writing */
    Catalogue *catalogue;     /* NULL with --no-catalogue */
    Solver *solver;
    Answer answer;
    Conflict conflict; /* if the answer is that the pins are impossible */
    Deadline deadline; /* for one puzzle, from subject_begin */
} Subject;

/* Reads the whole file, and checks that the output can be written without harm to any input. */
Subject *subject_open(const Options *options, Error *error);
void subject_free(Subject *subject);

/* Starts the clock. From here on, a signal to end the program only stops the search. */
void subject_begin(Subject *subject);
/* The same, once it has the output's lock. */
bool subject_begin_writing(Subject *subject, JournalLocking journal, Error *error);
/* Why a search ended early: "time ran out", or "it was stopped". */
const char *subject_stop_reason(void);

/* Whether the command line leaves more than one puzzle to work on. */
bool subject_is_batch(const Subject *subject);
Question subject_question(const Subject *subject);

/* The first half of subject_open: the file, and the place in it of the puzzle that is picked. */
Document *subject_read(const Options *options, size_t *index, Error *error);
/* For commands that take one puzzle: says so if that means the first of several. */
void subject_note_first(const Options *options, const Document *document);

double subject_seconds(const Options *options, bool batch);

#endif
