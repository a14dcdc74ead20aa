/* What the explorer opens with. */
#ifndef RETROLIFE_UI_MODEL_CONFIG_H
#define RETROLIFE_UI_MODEL_CONFIG_H

#include "files/lesson_file.h"
#include "life/catalogue.h"
#include "solver/exchange/solution.h"
#include "solver/question.h"

enum { EXPLORER_USUAL_SECONDS = 30 };

/* The caller owns all of this, and frees whatever is there afterwards: opening
 * another file replaces the document, the solution and the pins. */
typedef struct {
    Document *document;
    size_t index;
    bool index_given;   /* otherwise it opens on the puzzle that was last in view */
    Solution *solution; /* or NULL */
    Pins pins;          /* for every puzzle of the document */
    const char *pins_path, *solution_path;
    Catalogue *catalogue;
    bool match_catalogue; /* otherwise it is only for stamping */
    Method method;        /* for the first puzzle; later ones inherit from the one before */
    int64_t work;         /* for one search; 0 for no limit */
    double seconds;
    int64_t discovery_work; /* unless 0, the only limit of a search for a new orphan */
    PictureStyle style;     /* of exports */
    PictureReading picture; /* for pictures that are opened */
    bool remembers;         /* edits, results and finished lessons, in the state folder */
    Lessons *lessons;
    bool learning;    /* it opens on the lessons: */
    int first_lesson; /* this one, from 1, or else their menu */
} ExplorerConfig;

#endif
