#include "formats/board_rows.h"

#include <string.h>

void board_rows_write(FILE *stream, const Board *live, const Board *fixed) {
    BOX_EACH (cell, live->box) {
        char state = board_get(live, cell) ? 'O' : '.';
        fputc(!fixed || board_get(fixed, cell) ? state : '?', stream);
        if (cell.col == live->box.left + live->box.width - 1)
            fputc('\n', stream);
    }
}

bool board_rows_read(Text *text, Box box, Board *live, Board *fixed) {
    board_init(live, box);
    if (fixed)
        board_init(fixed, box);
    for (int row = 0; row < box.height; row++) {
        const char *line = text_line(text);
        while (line && !*line)
            line = text_line(text);
        if (!line || strspn(line, fixed ? "Oo.?" : "Oo.") != (size_t)box.width || line[box.width])
            return TEXT_ERROR(text, "expected row %d of %d of a board: %d cells, each . or O",
                              row + 1, box.height, box.width);
        for (int col = 0; col < box.width; col++) {
            Cell cell = {box.top + row, box.left + col};
            board_set(live, cell, line[col] == 'O' || line[col] == 'o');
            if (fixed)
                board_set(fixed, cell, line[col] != '?');
        }
    }
    return true;
}
