/* What a command works on: its file, the puzzle that it picks from there, and the pins. */
#ifndef RETROLIFE_CLI_SUBJECT_H
#define RETROLIFE_CLI_SUBJECT_H

#include "batch/export.h"
#include "cli/options.h"
#include "solver/solver.h"

typedef struct {
    const Options *options;
    Document *document;
    Workspace workspace; /* the puzzle, the pins of the file and of --pins, and any saved chain */
    Solver *solver;
    Answer answer;
    Deadline deadline; /* for one puzzle, from when the file was read */
} Subject;

/* Reads the whole file, and checks that the output can be written without harm to any input. */
Subject *subject_open(const Options *options, Error *error);
void subject_free(Subject *subject);

/* Whether the command line leaves more than one puzzle to work on. */
bool subject_is_batch(const Subject *subject);
Question subject_question(const Subject *subject);

/* The first half of subject_open: the file, and the place in it of the puzzle that is picked. */
Document *subject_read(const Options *options, size_t *index, Error *error);
/* For commands that take one puzzle: says so if that means the first of several. */
void subject_note_first(const Options *options, const Document *document);
/* Warns if the format cannot hold the edges. */
void subject_note_lost_edges(Format format, Edges edges);
/* Refuses a path that is one of the command's inputs, or cannot be written. */
bool subject_check_output(const Options *options, const char *output, Error *error);
double subject_seconds(const Options *options, bool batch);

#endif
