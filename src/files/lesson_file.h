/* Lessons: boards, a few sentences, and tasks with goals. man/retrolife.5 has the format. */
#ifndef RETROLIFE_FILES_LESSON_FILE_H
#define RETROLIFE_FILES_LESSON_FILE_H

#include "files/document.h"
#include "io/text.h"

/* What a goal can ask of the explorer. A step can set those before FACT_SETTABLE. */
typedef enum {
    FACT_FOCUS,
    FACT_ROW,
    FACT_COLUMN,
    FACT_INSPECTOR,
    FACT_MAP,
    FACT_STRATEGY,
    FACT_WATCHING,
    FACT_SETTABLE,
    FACT_SOLVED = FACT_SETTABLE,
    FACT_IMPOSSIBLE,
    FACT_NO_PREDECESSOR,
    FACT_DEAD_END,
    FACT_RETREATS,
    FACT_ORPHANS,
    FACT_DELTA,
    FACT_PINS,
    FACT_EDITS,
    FACT_TOGGLES,
    FACT_WRONG,
    FACT_CHANGES,
    FACT_ALTERNATIVE,
    FACT_STARTS,
    FACT_FORCED,
    FACT_ALIVE,
    FACT_BORN,
    FACT_PLAYED,
    FACT_BY_HAND,
    FACT_WORDS,
    FACT_UNMET,
    FACT_DISCOVERED,
    FACT_DECISIONS, /* from here on, they are of the watched solver */
    FACT_OWN_DECISIONS,
    FACT_PROPAGATIONS,
    FACT_CONFLICTS,
    FACT_TRACED,
    FACT_LEARNED,
    FACT_JUMPS,
    FACT_REUSED,
    FACT_WATCHED_PARENT,
    FACT_WATCHED_NONE,
    FACT_COUNT,
} Fact;

typedef struct {
    Fact fact;
    int least, most;
} Condition;

enum {
    CONDITIONS_MOST = 8,
    LESSONS_MOST = 64,
    LESSON_MOST_STEPS = 50,
    LESSON_TEXT = 600,
    DIAGRAM_ROWS = 8,
    DIAGRAM_COLS = 32
};

typedef struct {
    Condition items[CONDITIONS_MOST];
    int count;
} Conditions;

typedef struct {
    size_t board_at; /* where its workspace lies in the file; 0 if it keeps the one before */
    Conditions setting, goal;
    char text[LESSON_TEXT], task[LESSON_TEXT], hint[LESSON_TEXT];
    char diagram[DIAGRAM_ROWS][DIAGRAM_COLS + 1]; /* in ASCII, beside the text */
    int diagram_rows;
    char answer[LESSON_TEXT]; /* keys that perform the task; may be empty */
} LessonStep;

typedef struct {
    char title[LESSON_TEXT];
    LessonStep *steps;
    size_t count, capacity;
} Lesson;

typedef struct {
    Text text;
    Lesson items[LESSONS_MOST];
    int count;
} Lessons;

/* Takes the source, which may be NULL if opening it failed. */
Lessons *lesson_file_read(Source *source, Error *error);
Lessons *lesson_file_built_in(Error *error);
void lessons_free(Lessons *lessons);

/* The next key of an answer: a character, or one of these. 0 at the end, or if it is no key. */
enum { ANSWER_UP = -1, ANSWER_DOWN = -2, ANSWER_LEFT = -3, ANSWER_RIGHT = -4, ANSWER_HOME = -5 };
int lesson_answer_key(const char **at);

/* The board of a step that has one. The caller frees it. */
Document *lessons_board(const Lessons *lessons, const LessonStep *step);

#endif
