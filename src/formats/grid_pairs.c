#include "formats/grid_pairs.h"

#include "formats/grid_row.h"

#include <string.h>

bool grid_pairs_scan(const char *line, int64_t *x, int64_t *y) {
    return scan_number(&line, x) && *line && strchr(" \t", *line) && scan_number(&line, y) &&
           scan_end(&line);
}

/* A grid has only 0 and 1, below any size line. A list of cells does not repeat a cell. */
Pairs grid_pairs_in(Text text) {
    unsigned seen = 0; /* a bit for each pair of 0 and 1 */
    bool repeated = false;
    bool sized = false;
    int64_t size[2] = {0};
    int rows = 0;
    int blanks;
    for (const char *line; (line = grid_row_next(&text, &blanks));) {
        int64_t x;
        int64_t y;
        if (!grid_pairs_scan(line, &x, &y))
            return PAIRS_NOT;
        if ((uint64_t)x <= 1 && (uint64_t)y <= 1) {
            repeated |= seen >> (2 * x + y) & 1;
            seen |= 1U << (2 * x + y);
            rows++;
        } else if (rows > 0 || sized) {
            return PAIRS_COORDINATES;
        } else {
            sized = true;
            size[0] = x;
            size[1] = y;
        }
    }
    if (repeated)
        return PAIRS_NOT;
    bool size_fits =
        rows > 0 && ((size[0] == 2 && size[1] == rows) || (size[1] == 2 && size[0] == rows));
    return sized && !size_fits ? PAIRS_COORDINATES : PAIRS_AMBIGUOUS;
}

/* `pattern` may be NULL. */
static bool read_pairs(const char *at, Pattern *pattern) {
    bool beyond_bits = false;
    while (*(at += strspn(at, ", \t\n")) == '[' || *at == '(') {
        Cell cell;
        at += 1 + strspn(at + 1, " \t\n");
        bool good = scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &cell.col);
        at += strspn(at, ", \t\n");
        good = good && scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &cell.row);
        at += strspn(at, " \t\n");
        if (!good || (*at != ']' && *at != ')'))
            return false;
        at++;
        beyond_bits |= (unsigned)cell.col > 1 || (unsigned)cell.row > 1;
        if (pattern)
            pattern_file_put(pattern, cell, 1, CELL_LIVE);
    }
    return *at == ']' && beyond_bits;
}

bool grid_pairs_read_list(const char *list, Pattern *pattern) {
    return read_pairs(list, NULL) && read_pairs(list, pattern);
}
