#include "kaggle/kaggle_header.h"

#include "io/text.h"
#include "life/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ABSENT SIZE_MAX

typedef struct {
    SetLayer layer;
    Edition edition;
    int64_t index; /* from 0 in both editions */
} CellColumn;

static bool scan_cell_column(const char **at, CellColumn *column) {
    column->layer = scan_literal(at, "start") ? LAYER_START : LAYER_TARGET;
    if (column->layer == LAYER_TARGET && !scan_literal(at, "stop"))
        return false;
    char mark = **at;
    if ((mark != '_' && mark != '.' && mark != ' ') || !isdigit((unsigned char)(*at)[1]))
        return false;
    ++*at;
    column->edition = mark == '.' ? EDITION_2014 : EDITION_2020;
    scan_number(at, &column->index);
    column->index -= column->edition == EDITION_2014;
    return true;
}

/* NumPy starts its header with a hash. */
static const char *column_name(const TableRow *row, size_t column) {
    const char *name = table_field(row, column);
    scan_literal(&name, "#");
    return name;
}

static bool is_cell_column(const char *name, CellColumn *column) {
    return scan_cell_column(&name, column) && scan_end(&name);
}

static bool is_named(const char *name, const char *wanted) {
    return scan_word(&name, wanted) && scan_end(&name);
}

static bool names_a_column(const char *field) {
    scan_literal(&field, "#");
    scan_literal(&field, "\"");
    CellColumn column;
    if (!scan_word(&field, "id") && !scan_word(&field, "delta") &&
        !scan_cell_column(&field, &column))
        return false;
    field += strspn(field, "\" ");
    return strchr(",;\t|\r\n", *field) != NULL;
}

bool kaggle_header_find(const char *text, TableStart *start) {
    start->line = 1;
    for (const char *line = text; *line; start->line++) {
        const char *end = line + strcspn(line, "\r\n");
        for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
            int named = 0;
            for (const char *at = line; at < end; at++)
                named += (at == line || at[-1] == *delimiter) && names_a_column(at);
            *start = (TableStart){(size_t)(line - text), start->line, *delimiter};
            if (named >= 2)
                return true;
        }
        line = end + (strncmp(end, "\r\n", 2) == 0) + (*end != '\0');
    }
    return false;
}

typedef struct {
    KaggleHeader *header;
    const TableRow *row;
    const char *file;
    Error *error;
} Reading;

#define FAIL(reading, ...)                                                                         \
    ERROR_AT((reading)->error, (reading)->file, (reading)->row->line, __VA_ARGS__)

/* The size of the board follows from the highest numbered column. */
static bool find_layout(const Reading *reading) {
    KaggleLayout *layout = &reading->header->layout;
    int64_t cells = 0;
    for (size_t i = 0; i < reading->row->count; i++) {
        CellColumn column;
        const char *name = column_name(reading->row, i);
        if (!is_cell_column(name, &column))
            continue;
        if (cells > 0 && column.edition != layout->edition)
            return FAIL(reading, "%.40s mixes the names of 2020 (stop_0) and 2014 (stop.1)", name);
        if (column.index < 0)
            return FAIL(reading,
                        "%.40s: names with a dot count from 1, as in 2014; for the 2020 "
                        "layout, write an underscore",
                        name);
        if (column.index >= (int64_t)TARGET_MAX_SIDE * TARGET_MAX_SIDE)
            return FAIL(reading, "%.40s is past the limit of %dx%d cells", name, TARGET_MAX_SIDE,
                        TARGET_MAX_SIDE);
        layout->edition = column.edition;
        layout->has[column.layer] = true;
        cells = column.index >= cells ? column.index + 1 : cells;
    }
    if (cells == 0)
        return FAIL(reading, "the header has no cell columns, such as stop_0 or start_0");
    while ((int64_t)layout->side * layout->side < cells)
        layout->side++;
    return true;
}

static bool place_columns(const Reading *reading) {
    KaggleHeader *header = reading->header;
    int side = header->layout.side;
    for (size_t i = 0; i < reading->row->count; i++) {
        const char *name = column_name(reading->row, i);
        size_t *slot = NULL;
        CellColumn column;
        if (is_named(name, "id")) {
            slot = &header->id;
        } else if (is_named(name, "delta")) {
            slot = &header->delta;
        } else if (is_cell_column(name, &column)) {
            Cell cell = edition_cell(column.edition, side, (int)column.index);
            slot = &header->cells[column.layer][cell.row * side + cell.col];
        }
        if (slot && *slot != ABSENT)
            return FAIL(reading, "the header has two columns named %.40s", name);
        if (slot)
            *slot = i;
    }
    return true;
}

static bool check_complete(const Reading *reading) {
    const KaggleHeader *header = reading->header;
    KaggleLayout layout = header->layout;
    if (header->id == ABSENT)
        return FAIL(reading, "the header has no id column");
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        for (int index = 0; layout.has[layer] && index < layout.side * layout.side; index++) {
            Cell cell = edition_cell(layout.edition, layout.side, index);
            if (header->cells[layer][cell.row * layout.side + cell.col] != ABSENT)
                continue;
            char name[KAGGLE_NAME];
            kaggle_column_name(layout.edition, layer, index, name);
            return FAIL(reading,
                        "the header has no column %s, so its cells do not make a square board",
                        name);
        }
    return true;
}

bool kaggle_header_read(KaggleHeader *header, const TableRow *row, const char *file, Error *error) {
    *header = (KaggleHeader){.columns = row->count, .id = ABSENT, .delta = ABSENT};
    Reading reading = {header, row, file, error};
    if (!find_layout(&reading))
        return false;
    size_t cells = (size_t)header->layout.side * (size_t)header->layout.side;
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++) {
        header->cells[layer] = memory_new(cells, sizeof(size_t));
        for (size_t i = 0; i < cells; i++)
            header->cells[layer][i] = ABSENT;
    }
    return place_columns(&reading) && check_complete(&reading);
}

void kaggle_header_free(KaggleHeader *header) {
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        free(header->cells[layer]);
}
