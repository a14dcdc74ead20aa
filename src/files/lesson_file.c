#include "files/lesson_file.h"

#include "formats/workspace_file.h"
#include "io/built_in.h"
#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

enum { VERSION = 3, LARGEST = 1000000000 };

static const char *const FACT_NAMES[FACT_COUNT] = {
    [FACT_FOCUS] = "focus",
    [FACT_ROW] = "row",
    [FACT_COLUMN] = "column",
    [FACT_INSPECTOR] = "inspector",
    [FACT_MAP] = "map",
    [FACT_STRATEGY] = "strategy",
    [FACT_SOLVED] = "solved",
    [FACT_IMPOSSIBLE] = "impossible",
    [FACT_NO_PREDECESSOR] = "no-predecessor",
    [FACT_DEAD_END] = "dead-end",
    [FACT_RETREATS] = "retreats",
    [FACT_ORPHANS] = "orphans",
    [FACT_DELTA] = "delta",
    [FACT_PINS] = "pins",
    [FACT_EDITS] = "edits",
    [FACT_TOGGLES] = "toggles",
    [FACT_WRONG] = "wrong",
    [FACT_CHANGES] = "changes",
    [FACT_ALTERNATIVE] = "alternative",
    [FACT_STARTS] = "starts",
    [FACT_FORCED] = "forced",
    [FACT_ALIVE] = "alive",
    [FACT_BORN] = "born",
    [FACT_PLAYED] = "played",
    [FACT_WATCHING] = "watching",
    [FACT_BY_HAND] = "by-hand",
    [FACT_WORDS] = "words",
    [FACT_UNMET] = "unmet",
    [FACT_DISCOVERED] = "discovered",
    [FACT_DECISIONS] = "decisions",
    [FACT_OWN_DECISIONS] = "own-decisions",
    [FACT_PROPAGATIONS] = "propagations",
    [FACT_CONFLICTS] = "conflicts",
    [FACT_TRACED] = "traced",
    [FACT_LEARNED] = "learned",
    [FACT_JUMPS] = "jumps",
    [FACT_REUSED] = "reused",
    [FACT_WATCHED_PARENT] = "watched-parent",
    [FACT_WATCHED_NONE] = "watched-none",
};

typedef struct {
    Lessons *lessons;
    Text *text;
    Lesson *lesson;
    char *prose; /* the field that an indented line carries on, or NULL */
} Reading;

static bool scan_condition(const char **at, Fact end, Condition *condition) {
    *condition = (Condition){0, 1, LARGEST};
    while (condition->fact < end && !scan_word(at, FACT_NAMES[condition->fact]))
        condition->fact++;
    bool above = scan_literal(at, ">=");
    bool below = !above && scan_literal(at, "<=");
    int number = 0;
    if (above || below || scan_literal(at, "=")) {
        if (!scan_int(at, -LARGEST, LARGEST, &number))
            return false;
        condition->least = below ? -LARGEST : number;
        condition->most = above ? LARGEST : number;
    }
    return condition->fact < end;
}

static bool read_conditions(Text *text, const char *at, Fact end, Conditions *conditions) {
    for (; !scan_end(&at); scan_literal(&at, ",")) {
        const char *term = at;
        if (conditions->count == CONDITIONS_MOST)
            return TEXT_ERROR(text, "more terms than the limit of %d", CONDITIONS_MOST);
        if (!scan_condition(&at, end, &conditions->items[conditions->count++]))
            return TEXT_ERROR(text, "\"%.20s\" is not a term such as %s", term,
                              end == FACT_COUNT ? "solved or pins>=2" : "focus=1 or inspector");
    }
    return true;
}

static bool add_prose(Reading *reading, char *field, const char *line) {
    scan_spaces(&line);
    size_t used = strlen(field);
    reading->prose = field;
    return snprintf(field + used, LESSON_TEXT - used, "%s%s", used ? " " : "", line) <
               (int)(LESSON_TEXT - used) ||
           TEXT_ERROR(reading->text, "a text is longer than the limit of %d bytes",
                      LESSON_TEXT - 1);
}

static LessonStep *last_step(const Reading *reading) {
    return &reading->lesson->steps[reading->lesson->count - 1];
}

static bool check_step(const Reading *reading) {
    const LessonStep *step = last_step(reading);
    if (!*reading->lesson->title || !reading->lesson->steps[0].board_at || !*step->text)
        return TEXT_ERROR(reading->text,
                          "a lesson needs a title, a workspace, and a text after each workspace");
    return !*step->task == !step->goal.count ||
           TEXT_ERROR(reading->text,
                      "the step before this needs both a task and a goal, or neither");
}

static bool add_step(Reading *reading) {
    Lesson *lesson = reading->lesson;
    if (lesson->count == LESSON_MOST_STEPS)
        return TEXT_ERROR(reading->text, "more steps than the limit of %d", LESSON_MOST_STEPS);
    lesson->steps =
        memory_reserve(lesson->steps, &lesson->capacity, lesson->count + 1, sizeof(LessonStep));
    lesson->steps[lesson->count++] = (LessonStep){0};
    return true;
}

/* A workspace, a setting or a text begins a new step if the last already has its text. */
static bool open_step(Reading *reading) {
    return !*last_step(reading)->text || (check_step(reading) && add_step(reading));
}

static bool begin_lesson(Reading *reading, const char *at) {
    Lessons *lessons = reading->lessons;
    if (reading->lesson && !check_step(reading))
        return false;
    int version;
    if (!scan_int(&at, 1, VERSION, &version))
        return TEXT_ERROR(reading->text, "this retrolife reads lessons of versions 1 to %d",
                          VERSION);
    if (lessons->count == LESSONS_MOST)
        return TEXT_ERROR(reading->text, "more lessons than the limit of %d", LESSONS_MOST);
    reading->lesson = &lessons->items[lessons->count++];
    return add_step(reading);
}

static bool read_board(Reading *reading, const char *line) {
    Text *text = reading->text;
    text->next = last_step(reading)->board_at = (size_t)(line - text->bytes);
    text->line--;
    OWNED(Document, board) = document_from_workspace(text);
    return board != NULL;
}

int lesson_answer_key(const char **at) {
    static const struct {
        const char *name;
        int key;
    } NAMED[] = {{"Space", ' '},        {"Enter", '\n'},       {"Up", ANSWER_UP},
                 {"Down", ANSWER_DOWN}, {"Left", ANSWER_LEFT}, {"Right", ANSWER_RIGHT},
                 {"Home", ANSWER_HOME}, {"Esc", '\033'}};
    for (size_t i = 0; i < sizeof NAMED / sizeof *NAMED; i++)
        if (scan_word(at, NAMED[i].name))
            return NAMED[i].key;
    scan_spaces(at);
    return **at > ' ' && **at <= '~' && strchr(" \t", (*at)[1]) ? *(*at)++ : 0;
}

/* A bar marks where the row begins, so that it can start with spaces. */
static bool read_diagram_row(Reading *reading, const char *line) {
    LessonStep *step = last_step(reading);
    bool good = scan_literal(&line, "|") && strlen(line) <= DIAGRAM_COLS &&
                step->diagram_rows < DIAGRAM_ROWS;
    if (good)
        snprintf(step->diagram[step->diagram_rows++], DIAGRAM_COLS + 1, "%s", line);
    return good || TEXT_ERROR(reading->text,
                              "a diagram has up to %d rows, each a | and up to %d characters",
                              DIAGRAM_ROWS, DIAGRAM_COLS);
}

static bool read_answer(Reading *reading, const char *line) {
    const char *at = line;
    while (lesson_answer_key(&at))
        continue;
    if (*at)
        return TEXT_ERROR(reading->text,
                          "\"%.20s\" is not a key; write single characters, Space, Enter, Esc, Up, "
                          "Down, Left, Right or Home, with spaces between",
                          at);
    bool added = add_prose(reading, last_step(reading)->answer, line);
    reading->prose = NULL;
    return added;
}

static bool scan_field(const char **at, const char *name) {
    const char *after = *at;
    bool found = scan_word(&after, name) && scan_literal(&after, ":");
    *at = found ? after : *at;
    return found;
}

static bool read_line(Reading *reading, const char *line, bool indented) {
    Text *text = reading->text;
    char *prose = reading->prose;
    const char *at = line;
    reading->prose = NULL;
    if (scan_word(&at, "retrolife") && scan_word(&at, "lesson"))
        return begin_lesson(reading, at);
    if (!reading->lesson)
        return TEXT_ERROR(text, "the first line should read: retrolife lesson %d", VERSION);
    if (workspace_recognise(line))
        return open_step(reading) && read_board(reading, line);
    if (scan_field(&line, "title"))
        return add_prose(reading, reading->lesson->title, line);
    if (scan_field(&line, "set"))
        return open_step(reading) &&
               read_conditions(text, line, FACT_SETTABLE, &last_step(reading)->setting);
    if (scan_field(&line, "text"))
        return open_step(reading) && add_prose(reading, last_step(reading)->text, line);
    if (scan_field(&line, "task"))
        return add_prose(reading, last_step(reading)->task, line);
    if (scan_field(&line, "hint"))
        return add_prose(reading, last_step(reading)->hint, line);
    if (scan_field(&line, "answer"))
        return read_answer(reading, line);
    if (scan_field(&line, "diagram"))
        return read_diagram_row(reading, line);
    if (scan_field(&line, "goal"))
        return read_conditions(text, line, FACT_COUNT, &last_step(reading)->goal);
    if (indented && prose)
        return add_prose(reading, prose, line);
    return TEXT_ERROR(
        text, "expected title:, set:, text:, diagram:, task:, hint:, answer: or goal:; indent "
              "a line that carries one on");
}

Lessons *lesson_file_read(Source *source, Error *error) {
    if (!source)
        return NULL;
    Lessons *lessons = memory_new(1, sizeof *lessons);
    Text *text = &lessons->text;
    Reading reading = {.lessons = lessons, .text = text};
    bool good = text_read(text, source, error);
    source_close(source);
    for (const char *line; good && (line = text_line(text));)
        if (*line && *line != '#')
            good = read_line(&reading, line, text_indent(text, line) > 0);
    if (good &&
        (reading.lesson ? check_step(&reading) : TEXT_ERROR(text, "the file holds no lesson")))
        return lessons;
    lessons_free(lessons);
    return NULL;
}

Lessons *lesson_file_built_in(Error *error) {
    return lesson_file_read(source_open_text("lessons", BUILT_IN_LESSONS, error), error);
}

void lessons_free(Lessons *lessons) {
    if (!lessons)
        return;
    for (int i = 0; i < lessons->count; i++)
        free(lessons->items[i].steps);
    text_free(&lessons->text);
    free(lessons);
}

Document *lessons_board(const Lessons *lessons, const LessonStep *step) {
    Error unused; /* it has been read once already */
    Text text = lessons->text;
    text.next = step->board_at;
    text.error = &unused;
    return document_from_workspace(&text);
}
