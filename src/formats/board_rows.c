#include "formats/board_rows.h"

#include "life/rule_name.h"

#include <string.h>

void board_rows_write(FILE *stream, const Board *live, const Board *fixed) {
    Box box = live->box;
    char line[BOARD_MAX_SIDE + 1];
    for (int row = 0; row < box.height; row++) {
        memset(line, '.', (size_t)box.width);
        for (int word = 0; word < live->stride; word++) {
            int at = row * live->stride + word;
            for (uint64_t bits = live->words[at]; bits; bits &= bits - 1)
                line[64 * word + __builtin_ctzll(bits)] = 'O';
        }
        for (int col = 0; fixed && col < box.width; col++)
            if (!board_get(fixed, (Cell){box.top + row, box.left + col}))
                line[col] = '?';
        line[box.width] = '\n';
        fwrite(line, 1, (size_t)box.width + 1, stream);
    }
}

void board_rows_write_with_terms(FILE *stream, const Board *live, const Board *fixed, Space space) {
    board_rows_write(stream, live, fixed);
    if (!rule_is_life(&space.rule))
        fprintf(stream, "# retrolife: rule %s\n", rule_name(&space.rule).text);
    if (space.edges != EDGES_PLANE)
        fprintf(stream, "# retrolife: edges %s\n", edges_name(space.edges));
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
