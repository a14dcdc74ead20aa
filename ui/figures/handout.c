/* Lessons on paper: their boards, words, diagrams and tasks. */
#include "solver/teach/narration.h"
#include "ui/figures/printed.h"

#include <string.h>

enum { CELL_PIXELS = 24, LARGEST_BOARD_PIXELS = 290 };

static void add_boards(Sheet *sheet, const Workspace *work) {
    Box frame = space_room(work->puzzle.space, work->chain.depth);
    int cell = int_clamp(LARGEST_BOARD_PIXELS / int_max(frame.width, frame.height), 1, CELL_PIXELS);
    for (int g = work->chain.depth; g >= 0; g--) {
        Box box = space_room(work->puzzle.space, g);
        sheet_board(sheet, generation_name(g).text, "", workspace_board(work, g), box,
                    cell * int_max(box.width, box.height));
        if (g > 0)
            sheet_arrow(sheet);
    }
}

static void add_words(Sheet *sheet, TextKind kind, const char *label, const char *words) {
    char text[LESSON_TEXT];
    memcpy(text, words, sizeof text);
    /* With no colour to set them off, keys go in brackets. */
    bool opens = true;
    for (char *mark = text; (mark = strchr(mark, '`')); opens = !opens)
        *mark = opens ? '[' : ']';
    if (*text)
        sheet_text(sheet, kind, "%s%s", label, text);
}

Sheet *handout_of(LessonRange range, const char *title) {
    Sheet *sheet = sheet_new(SHEET_A4, title);
    sheet_text(sheet, TEXT_NOTE,
               "On paper, live cells are dark. The tasks are for the program: retrolife learn. "
               "Keys stand in [brackets].");
    for (int i = range.first; i < range.first + range.count; i++) {
        const Lesson *lesson = &range.lessons->items[i];
        sheet_text(sheet, TEXT_HEADING, "%d. %s", i + 1, lesson->title);
        for (const LessonStep *step = lesson->steps; step < lesson->steps + lesson->count; step++) {
            Document *board = step->board_at ? lessons_board(range.lessons, step) : NULL;
            if (board)
                add_boards(sheet, board->workspace);
            document_free(board);
            add_words(sheet, TEXT_BODY, "", step->text);
            for (int row = 0; row < step->diagram_rows; row++)
                sheet_text(sheet, TEXT_DIAGRAM, "%s", step->diagram[row]);
            add_words(sheet, TEXT_NOTE, "Task: ", step->task);
        }
    }
    return sheet;
}
