/* Pages for a class: worksheets with their answer keys, and lessons as a handout. The caller frees
 * the sheets. */
#ifndef RETROLIFE_UI_PRINTED_PRINTED_H
#define RETROLIFE_UI_PRINTED_PRINTED_H

#include "files/lesson_file.h"
#include "pictures/sheet.h"
#include "solver/state/solver_cache.h"

typedef struct {
    Sheet *tasks, *key;
    int count; /* of puzzles */
    Rule rule; /* that is given at the top */
} Worksheet;

enum { WORKSHEET_MOST_SIDE = 40, WORKSHEET_MOST_PUZZLES = 100 };

/* Which lessons of a file. */
typedef struct {
    Lessons *lessons;
    int first, count;
} LessonRange;

/* With the rule, and a worked example. */
void worksheet_begin(Worksheet *worksheet, const char *title, const Rule *rule);
void worksheet_free(Worksheet *worksheet);
/* Small puzzles with dead edges, the easiest first. */
void worksheet_add_generated(Worksheet *worksheet, SolverCache *cache, Space space, int delta,
                             int count, uint64_t seed);
/* Every board of the lessons that is small enough to draw by hand, and is not its own answer. */
void worksheet_add_lessons(Worksheet *worksheet, SolverCache *cache, LessonRange range);

/* Takes the lessons as a student would, and draws each step as it then stands. NULL after an error.
 */
Sheet *handout_of(LessonRange range, const char *title, Error *error);

#endif
