/* The explorer, as the command line sees it. */
#ifndef RETROLIFE_UI_EXPLORER_EXPLORER_H
#define RETROLIFE_UI_EXPLORER_EXPLORER_H

#include "files/lesson_file.h"
#include "life/catalogue.h"
#include "solver/exchange/solution.h"
#include "solver/question.h"

enum { EXPLORER_USUAL_SECONDS = 30 };

/* What it opens with. The caller owns all of this, and frees whatever is there afterwards: opening
 * another file replaces the document, the solution and the pins. */
typedef struct {
    Document *document;
    size_t index;
    Solution *solution; /* or NULL */
    Pins pins;          /* for every puzzle of the document */
    const char *pins_path, *solution_path;
    Catalogue *catalogue;
    bool match_catalogue; /* otherwise it is only for stamping */
    Method method;
    double seconds;
    Lessons *lessons;
    bool learning;    /* it opens on the lessons: */
    int first_lesson; /* this one, from 1, or else their menu */
} ExplorerConfig;

/* Runs until the user leaves. After a fatal signal it tidies up and dies of that signal. */
bool explorer_run(ExplorerConfig *config, Error *error);

void explorer_print_keys(FILE *stream);

#endif
