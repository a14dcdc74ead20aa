#include "formats/pin_grid.h"

#include "formats/board_rows.h"

#include <string.h>

#define ALIVE "Oo*1Xx"
#define DEAD ".0"
#define CELLS ALIVE DEAD "?"
#define SEPARATORS " \t,;"

/* Other programs draw live cells as #, which would start a comment here. */
static bool is_drawn_with_hashes(const char *line) {
    return strchr(line, '#') && line[1] && text_holds_only(line, "#" DEAD "?" SEPARATORS);
}

static bool is_skipped(const char *line) {
    return text_holds_only(line, SEPARATORS) || (*line == '#' && !is_drawn_with_hashes(line));
}

/* Every other line of a pins file or a workspace starts with a word, and none with two cells. */
static bool starts_with_word(const char *line) {
    size_t letters = strspn(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    size_t cells = strspn(line, CELLS);
    return letters > cells && cells < 2;
}

/* NULL at the end of the grid. */
static const char *next_row(Text *text) {
    Text ahead = *text;
    const char *line = text_line(&ahead);
    while (line && is_skipped(line))
        line = text_line(&ahead);
    if (!line || starts_with_word(line))
        return NULL;
    *text = ahead;
    return line;
}

static bool count_cells(Text *text, const char *row, int *count) {
    if (is_drawn_with_hashes(row))
        return TEXT_ERROR(text, "# starts a comment; draw a live cell as O");
    const char *end = row + strspn(row, CELLS SEPARATORS);
    if (*end && *end != '#')
        return TEXT_ERROR(
            text, "a drawn pin's cells are O (alive), . (dead) and ? (free), not \"%.12s\"", end);
    *count = 0;
    for (; row < end; row++)
        *count += strchr(CELLS, *row) != NULL;
    return true;
}

static bool measure(Text text, Box *box) {
    *box = (Box){0};
    for (const char *row; (row = next_row(&text)); box->height++) {
        int width = 0;
        if (!count_cells(&text, row, &width))
            return false;
        if (box->height > 0 && width != box->width)
            return TEXT_ERROR(&text,
                              "this row has %d cells, and the drawn pin's first row has %d; ? is a "
                              "cell that is not pinned",
                              width, box->width);
        if (width > BOARD_MAX_SIDE || box->height == BOARD_MAX_SIDE)
            return TEXT_ERROR(&text, "the drawn pin is larger than any board");
        box->width = width;
    }
    return box->height > 0 ||
           TEXT_ERROR(&text,
                      "a drawn pin's rows must follow it, such as .O? for dead, alive and free");
}

const PinDrawing *pin_grid_read(Text *text) {
    Box box;
    if (!measure(*text, &box))
        return NULL;
    LOCAL_BOARD(dead);
    LOCAL_BOARD(alive);
    board_init(&dead, box);
    board_init(&alive, box);
    for (int row = 0; row < box.height; row++) {
        const char *at = next_row(text);
        for (int col = 0; col < box.width; col++, at++) {
            at += strspn(at, SEPARATORS);
            board_set(&dead, (Cell){row, col}, strchr(DEAD, *at) != NULL);
            board_set(&alive, (Cell){row, col}, strchr(ALIVE, *at) != NULL);
        }
    }
    return pin_drawing_of(&dead, &alive, box);
}

void pin_grid_write(FILE *stream, const PinDrawing *drawing) {
    LOCAL_BOARD(pinned);
    board_copy(&pinned, &drawing->dead);
    board_or(&pinned, &drawing->alive);
    board_rows_write(stream, &drawing->alive, &pinned);
}
