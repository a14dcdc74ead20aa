#include "kaggle/chance_table.h"

#include "kaggle/kaggle_reader.h"
#include "life/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

static size_t row_size(const ChanceTable *table) {
    return (size_t)box_area(space_target_box(table->rows.space));
}

void chance_table_free(ChanceTable *table) {
    puzzle_set_free(&table->rows);
    free(table->cells);
    *table = (ChanceTable){0};
}

const Thousandths *chance_table_find(const ChanceTable *table, int64_t id) {
    size_t index;
    return puzzle_set_find(&table->rows, id, &index) ? &table->cells[index * row_size(table)]
                                                     : NULL;
}

static Thousandths *room_for_row(void *context, size_t index) {
    ChanceTable *table = context;
    size_t size = row_size(table);
    table->cells =
        memory_reserve(table->cells, &table->capacity, index + 1, size * sizeof(Thousandths));
    return memset(&table->cells[index * size], 0, size * sizeof(Thousandths));
}

Thousandths *chance_table_add(ChanceTable *table, int64_t id) {
    size_t index;
    return puzzle_set_find(&table->rows, id, &index)
               ? &table->cells[index * row_size(table)]
               : room_for_row(table, puzzle_set_add(&table->rows, (PuzzleRow){.id = id}));
}

/* It may stop early once it has more than `enough` rows. */
static bool read_rows(ChanceTable *table, const char *path, size_t enough, Error *error) {
    OWNED(Source, source) = source_open(path, NULL, error);
    if (!source)
        return false;
    KaggleReader *reader = kaggle_reader_new(source, &table->rows, 1);
    bool good = reader || ERROR_AT(error, source_name(source), 0,
                                   "not a table of probabilities: it has no submission's header");
    if (good)
        kaggle_reader_take_chances(reader, room_for_row, table);
    for (bool done = false; good && !done && table->rows.count <= enough;)
        good = kaggle_reader_advance(reader, &done, error);
    kaggle_reader_free(reader);
    return good;
}

bool chance_table_read(ChanceTable *table, const char *path, Error *error) {
    return read_rows(table, path, SIZE_MAX, error);
}

bool chance_table_recognise(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    LOCAL(ChanceTable, table, chance_table_free);
    read_rows(&table, path, 0, &(Error){0});
    for (size_t i = 0; table.cells && i < row_size(&table); i++)
        if (table.cells[i] % 1000 != 0)
            return true;
    return false;
}

void chance_table_format(Thousandths chance, char text[CHANCE_TEXT]) {
    text[0] = (char)('0' + chance / 1000);
    text[1] = '.';
    text[2] = (char)('0' + chance / 100 % 10);
    text[3] = (char)('0' + chance / 10 % 10);
    text[4] = (char)('0' + chance % 10);
}

static void write_row(FILE *stream, const ChanceTable *table, Edition edition, int64_t id) {
    const Thousandths *cells = chance_table_find(table, id);
    if (!cells)
        return;
    Box box = space_target_box(table->rows.space);
    fprintf(stream, "%" PRId64, id);
    char text[(1 + CHANCE_TEXT) * TARGET_MAX_SIDE];
    for (int line = 0; line < box.width; line++) {
        char *at = text;
        for (int i = 0; i < box.width; i++, at += CHANCE_TEXT) {
            *at++ = ',';
            Cell cell = edition_cell(edition, box.width, line * box.width + i);
            chance_table_format(cells[box_index(box, cell)], at);
        }
        fwrite(text, 1, (size_t)(at - text), stream);
    }
    fputc('\n', stream);
}

void chance_table_write(FILE *stream, const ChanceTable *table, Edition edition,
                        const PuzzleSet *order) {
    kaggle_write_header(stream,
                        (KaggleLayout){edition, table->rows.space.width, {[LAYER_START] = true}});
    for (size_t i = 0; i < order->count; i++)
        write_row(stream, table, edition, order->rows[i].id);
    for (size_t i = 0, index; i < table->rows.count; i++)
        if (!puzzle_set_find(order, table->rows.rows[i].id, &index))
            write_row(stream, table, edition, table->rows.rows[i].id);
}
