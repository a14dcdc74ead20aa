#include "formats/pattern_sheet.h"

#include "formats/format.h"

enum { ACROSS = 10, GAP = 4, ROUNDED_TO = 10 };

static int pitch(const PatternSheet *sheet, int side) {
    return (side + 2 * sheet->delta + GAP + ROUNDED_TO - 1) / ROUNDED_TO * ROUNDED_TO;
}

PatternSheet pattern_sheet_new(Space space, int delta) {
    return (PatternSheet){{.edges = EDGES_PLANE, .rule = space.rule}, space, .delta = delta};
}

void pattern_sheet_free(PatternSheet *sheet) {
    pattern_free(&sheet->pattern);
}

void pattern_sheet_add(PatternSheet *sheet, const Board *start) {
    Box room = space_room(sheet->space, sheet->delta);
    int down = sheet->count / ACROSS * pitch(sheet, room.height);
    int across = sheet->count % ACROSS * pitch(sheet, room.width);
    BOARD_EACH (cell, start)
        pattern_add(&sheet->pattern, cell_offset(cell, down, across));
    sheet->count++;
}

void pattern_sheet_write(FILE *stream, PatternSheet *sheet) {
    Box room = space_room(sheet->space, sheet->delta);
    char comment[160];
    snprintf(comment, sizeof comment,
             "a sheet of %d start%s, %d to a row, %d columns and %d rows apart", sheet->count,
             plural(sheet->count), ACROSS, pitch(sheet, room.width), pitch(sheet, room.height));
    pattern_sort(&sheet->pattern);
    FORMAT_SPEC_RLE.write_pattern(stream, &sheet->pattern, comment);
}

const char *pattern_sheet_warning(Space space) {
    return space.edges == EDGES_TORUS || space.edges == EDGES_DEAD
               ? "a sheet lies on the plane, but these starts depend on their boards' edges"
               : NULL;
}
