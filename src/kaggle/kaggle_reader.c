#include "kaggle/kaggle_reader.h"

#include "io/text.h"
#include "kaggle/kaggle_header.h"
#include "life/ascii.h"
#include "life/memory.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_TEXT = 64, WHOLE_DIGITS = 18 };

struct KaggleReader {
    Source *source;
    PuzzleSet *set;
    int delta;
    Table *table;
    bool has_header;
    KaggleHeader header;
    Board boards[LAYER_COUNT]; /* of the row being read */
    const TableRow *row;
    Error *error;
    ChanceRoom *room; /* NULL unless it reads probabilities */
    void *context;
};

#define FAIL(reader, ...)                                                                          \
    ERROR_AT((reader)->error, source_name((reader)->source), (reader)->row->line, __VA_ARGS__)

/* Copies a field without the spaces, no-break spaces included, that pad it. */
static void trim(const char *field, char text[NUMBER_TEXT]) {
    text_trim(text, NUMBER_TEXT, field, " \t\xc2\xa0");
}

/* Also as floating point, the way that pandas (1.0), R (1e+05) and spreadsheets (1,0) write it. */
static bool parse_whole(char text[NUMBER_TEXT], int64_t *number) {
    char *end;
    *number = strtoll(text, &end, 10);
    if (end == text || end - text > WHOLE_DIGITS || !strchr(".,eE", *end))
        return false;
    if (*end == '\0')
        return true;
    if (*end == ',')
        *end = '.';
    double value = strtod(text, &end);
    if (*end || fabs(value) > 0x1p53 || value != floor(value))
        return false;
    *number = (int64_t)value;
    return true;
}

/* 50,000 and 50.000 are fifty thousand to some and fifty to others. */
static bool may_group_thousands(const char *text) {
    const char *mark = strpbrk(text, ".,");
    return mark && mark - text <= 3 && *text != '0' && strlen(mark) == 4 &&
           strspn(mark + 1, "0123456789") == 3;
}

static bool read_number(KaggleReader *reader, size_t column, const char *name, int64_t *number) {
    const char *field = table_field(reader->row, column);
    char text[NUMBER_TEXT];
    trim(field, text);
    if (column == reader->header.id && may_group_thousands(text))
        return FAIL(reader,
                    "id \"%s\" is ambiguous; write it without a thousands separator or decimals",
                    text);
    return parse_whole(text, number) ||
           FAIL(reader, "%s is \"%.40s\", which is not a whole number", name, field);
}

static bool refuse_cell(KaggleReader *reader, SetLayer layer, Cell cell, const char *rule) {
    KaggleLayout layout = reader->header.layout;
    size_t column =
        reader->header.cells[layer][box_index(space_target_box(reader->set->space), cell)];
    if (column >= reader->row->written)
        return FAIL(reader, "the row is short: %zu fields where the header has %zu",
                    reader->row->written, reader->header.columns);
    char name[KAGGLE_NAME];
    Cell place = layout.edition == EDITION_2020 ? cell : (Cell){cell.col, cell.row};
    kaggle_column_name(layout.edition, layer, place.row * layout.side + place.col, name);
    return FAIL(reader, "%s is \"%.40s\", but %s", name, table_field(reader->row, column), rule);
}

static bool read_chances(KaggleReader *reader, Thousandths *cells) {
    Box box = space_target_box(reader->set->space);
    const size_t *column = reader->header.cells[LAYER_START];
    BOX_EACH (cell, box) {
        char text[NUMBER_TEXT];
        trim(table_field(reader->row, *column++), text);
        char *end = strchr(text, ',');
        if (end)
            *end = '.';
        double chance = strtod(text, &end);
        if (end == text || *end || !(chance >= 0 && chance <= 1))
            return refuse_cell(reader, LAYER_START, cell, "a probability must be from 0 to 1");
        *cells++ = (Thousandths)lround(1000 * chance);
    }
    return true;
}

static bool read_unusual_cell(KaggleReader *reader, SetLayer layer, Cell cell, bool *live) {
    size_t column =
        reader->header.cells[layer][box_index(space_target_box(reader->set->space), cell)];
    const char *field = table_field(reader->row, column);
    char text[NUMBER_TEXT];
    trim(field, text);
    int64_t number = 0;
    *live = ascii_equal(text, "true");
    if (*live || ascii_equal(text, "false"))
        return true;
    if (parse_whole(text, &number) && (number == 0 || number == 1)) {
        *live = number;
        return true;
    }
    return refuse_cell(reader, layer, cell, "a cell must be 0 or 1");
}

static bool read_board(KaggleReader *reader, SetLayer layer, Board *board) {
    Box box = space_target_box(reader->set->space);
    board_init(board, box);
    const size_t *column = reader->header.cells[layer];
    const TableRow row = *reader->row;
    BOX_EACH (cell, box) {
        const char *field = table_field(&row, *column++);
        bool live = field[0] & 1;
        if (((field[0] & ~1) != '0' || field[1]) && !read_unusual_cell(reader, layer, cell, &live))
            return false;
        board->words[cell.row * board->stride + (cell.col >> 6)] |= (live ? UINT64_C(1) : 0)
                                                                    << (cell.col & 63);
    }
    return true;
}

static bool read_id_and_delta(KaggleReader *reader, PuzzleRow *row) {
    const KaggleHeader *header = &reader->header;
    const PuzzleSet *set = reader->set;
    size_t earlier;
    if (!read_number(reader, header->id, "id", &row->id))
        return false;
    if (puzzle_set_find(set, row->id, &earlier))
        return FAIL(reader, "id %" PRId64 " is repeated; it was first on line %d", row->id,
                    set->rows[earlier].line);
    if (reader->delta || !set->has[LAYER_TARGET]) {
        row->delta = int_max(reader->delta, 1);
        return true;
    }
    int64_t delta;
    if (!read_number(reader, header->delta, "delta", &delta))
        return false;
    row->delta = (int)delta;
    return (delta >= 1 && delta <= MAX_DELTA) ||
           FAIL(reader, "delta is %" PRId64 ", outside the limits of 1 to %d", delta, MAX_DELTA);
}

static bool read_puzzle(KaggleReader *reader) {
    PuzzleSet *set = reader->set;
    if (reader->row->count > reader->header.columns)
        return FAIL(reader, "the row is long: %zu fields where the header has %zu",
                    reader->row->count, reader->header.columns);
    if (set->count == PUZZLE_SET_MOST)
        return FAIL(reader, "more puzzles than the limit of %d", PUZZLE_SET_MOST);
    Board *boards = reader->boards;
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        if (set->has[layer] && !read_board(reader, layer, &boards[layer]))
            return false;
    PuzzleRow row = {.line = reader->row->line};
    if (!read_id_and_delta(reader, &row))
        return false;
    size_t index = puzzle_set_add(set, row);
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        if (set->has[layer])
            puzzle_set_store(set, index, layer, &boards[layer]);
    return !reader->room || read_chances(reader, reader->room(reader->context, index));
}

static bool read_header(KaggleReader *reader) {
    reader->has_header = true;
    if (!kaggle_header_read(&reader->header, reader->row, source_name(reader->source),
                            reader->error))
        return false;
    KaggleLayout layout = reader->header.layout;
    reader->set->space =
        (Space){edition_edges(layout.edition), layout.side, layout.side, .margin = DEFAULT_MARGIN};
    if (reader->room)
        return (layout.has[LAYER_START] && !layout.has[LAYER_TARGET]) ||
               FAIL(reader, "not a table of probabilities: that has start columns and no others");
    memcpy(reader->set->has, layout.has, sizeof layout.has);
    return reader->header.delta != SIZE_MAX || reader->delta || !layout.has[LAYER_TARGET] ||
           FAIL(reader, "the header has no delta column; add one, or give --delta");
}

static bool take_row(void *context, const TableRow *row, Error *error) {
    KaggleReader *reader = context;
    reader->row = row;
    reader->error = error;
    return reader->has_header ? read_puzzle(reader) : read_header(reader);
}

KaggleReader *kaggle_reader_new(Source *source, PuzzleSet *set, int delta) {
    TableStart start;
    if (!kaggle_header_find(source_head(source).bytes, &start))
        return NULL;
    KaggleReader *reader = memory_new(1, sizeof *reader);
    *reader = (KaggleReader){.source = source, .set = set, .delta = delta};
    reader->table = table_new(source_name(source), start, take_row, reader);
    return reader;
}

void kaggle_reader_free(KaggleReader *reader) {
    if (!reader)
        return;
    table_free(reader->table);
    kaggle_header_free(&reader->header);
    for (SetLayer layer = 0; layer < LAYER_COUNT; layer++)
        board_free(&reader->boards[layer]);
    free(reader);
}

void kaggle_reader_take_chances(KaggleReader *reader, ChanceRoom *room, void *context) {
    reader->room = room;
    reader->context = context;
}

bool kaggle_reader_advance(KaggleReader *reader, bool *done, Error *error) {
    Chunk chunk;
    if (!source_read(reader->source, &chunk, error) || !table_feed(reader->table, chunk, error))
        return false;
    *done = chunk.size == 0;
    return !*done || reader->set->count > 0 ||
           ERROR_AT(error, source_name(reader->source), 0, "there are no rows below the header");
}

Edition kaggle_reader_edition(const KaggleReader *reader) {
    return reader->header.layout.edition;
}
