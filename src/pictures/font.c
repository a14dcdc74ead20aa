#include "pictures/font.h"

#include "config.h"
#include "io/built_in.h"
#include "pictures/system_font.h"

#include <string.h>

enum { WIDTH = 5, HEIGHT = 7, PITCH = WIDTH + 1, LINE_PITCH = HEIGHT + 2, BLOCK_CHARACTERS = 16 };

/* Counts only the lines of the file that hold cells. */
static const char *font_line(int number) {
    const char *line = BUILT_IN_FONT;
    while (strchr("#\n", *line) || number-- > 0)
        line = strchr(line, '\n') + 1;
    return line;
}

static void draw_character(char character, Cell corner, Board *board) {
    int index = character - ' ';
    for (int row = 0; row < HEIGHT; row++) {
        const char *cells = font_line(index / BLOCK_CHARACTERS * HEIGHT + row);
        for (int col = 0; col < WIDTH; col++)
            board_set(board, cell_offset(corner, row, col),
                      cells[index % BLOCK_CHARACTERS * PITCH + col] == 'O');
    }
}

static int line_length(const char *line) {
    return (int)strcspn(line, "\r\n");
}

static const char *next_line(const char *line) {
    line += line_length(line);
    return line + (strncmp(line, "\r\n", 2) == 0) + (*line != '\0');
}

static const char NO_WORDS[] = "there are no words to draw";

static bool check_characters(const char *words, Error *error) {
    for (const unsigned char *at = (const unsigned char *)words; *at; at++)
        if ((*at < ' ' && *at != '\n' && *at != '\r') || *at == 0x7f)
            return ERROR_AT(error, NULL, 0, "no font has the control character with code %d", *at);
    return words[strspn(words, " \r\n")] || ERROR_AT(error, NULL, 0, "%s", NO_WORDS);
}

static bool check_size(Box box, Error *error) {
    return int_max(box.height, box.width) <= TARGET_MAX_SIDE ||
           ERROR_AT(error, NULL, 0, "the words take %dx%d cells, past the limit of %dx%d",
                    box.width, box.height, TARGET_MAX_SIDE, TARGET_MAX_SIDE);
}

/* `first` is the first character that is not ASCII. */
static bool draw_beyond_ascii(const char *words, const char *first, Board *board, Error *error) {
#if HAVE_CAIRO
    (void)first;
    return system_font_draw(words, check_size, board, error) &&
           (!board_is_empty(board) || ERROR_AT(error, NULL, 0, "%s", NO_WORDS));
#else
    (void)words;
    (void)board;
    int length = 1;
    while ((first[length] & 0xc0) == 0x80)
        length++; /* the rest of a UTF-8 character */
    return ERROR_AT(
        error, NULL, 0,
        "built without Pango, so no font has \"%.*s\"; open a picture of the words instead", length,
        first);
#endif
}

bool font_draw(const char *words, Board *board, Error *error) {
    if (!check_characters(words, error))
        return false;
    for (const char *at = words; *at; at++)
        if ((unsigned char)*at > 0x7f)
            return draw_beyond_ascii(words, at, board, error);
    int lines = 0;
    int longest = 0;
    for (const char *line = words; *line; line = next_line(line), lines++)
        longest = int_max(longest, line_length(line));
    Box box = {0, 0, lines * LINE_PITCH - (LINE_PITCH - HEIGHT), longest * PITCH - 1};
    if (!check_size(box, error))
        return false;
    board_init(board, box);
    int top = 0;
    for (const char *line = words; *line; line = next_line(line), top += LINE_PITCH)
        for (int i = 0, length = line_length(line); i < length; i++)
            draw_character(line[i], (Cell){top, (longest - length) * PITCH / 2 + i * PITCH}, board);
    return true;
}
