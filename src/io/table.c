#include "io/table.h"

#include "life/memory.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

/* Spaces and empty rows take no memory, but an endless run of them must still end. */
enum { MOST_IDLE_BYTES = 16 << 20, MOST_LINES = 100000000, MOST_ROW_BYTES = 32 << 20 };

struct Table {
    struct csv_parser parser;
    const char *name;
    TableSink *sink;
    void *context;
    Error *error;
    bool failed;
    size_t to_skip;
    size_t idle_bytes; /* fed since the last row that held anything, less those of long fields */

    int line;        /* on which the present row began */
    int inner_lines; /* line ends inside its quoted fields */
    bool after_return;
    char *text;
    size_t used, text_capacity;
    unsigned *starts;
    size_t count, start_capacity;
};

#define FAIL(table, ...)                                                                           \
    ((table)->failed =                                                                             \
         (table)->failed || !ERROR_AT((table)->error, (table)->name, (table)->line, __VA_ARGS__))

static void refuse_long_field(Table *table) {
    FAIL(table, "a field is longer than the limit of %d bytes; is a quote left open?",
         TABLE_MOST_FIELD);
}

/* Kept out of line, so that take_field has no registers to save. */
__attribute__((noinline)) static void take_long_field(Table *table, const char *field,
                                                      size_t size) {
    size_t used = table->used;
    if (size > TABLE_MOST_FIELD) {
        refuse_long_field(table);
    } else if (table->count == TABLE_MOST_COLUMNS || used > MOST_ROW_BYTES) {
        FAIL(table, "the row is longer than the limit of %d columns or %d MB", TABLE_MOST_COLUMNS,
             MOST_ROW_BYTES >> 20);
    } else if (size > 0 && memchr(field, '\0', size)) {
        FAIL(table, "binary data, not plain text");
    } else {
        table->text = memory_reserve(table->text, &table->text_capacity, used + size + 1, 1);
        table->starts = memory_reserve(table->starts, &table->start_capacity, table->count + 1,
                                       sizeof *table->starts);
        table->idle_bytes -= size < table->idle_bytes ? size : 0;
        for (size_t i = 0; i < size; i++) {
            table->text[used + i] = field[i];
            table->inner_lines += field[i] == '\n';
        }
        table->text[used + size] = '\0';
        table->starts[table->count++] = (unsigned)used;
        table->used += size + 1;
    }
}

/* Nearly every field is one digit, and a large file has thirty million. */
static void take_field(void *bytes, size_t size, void *context) {
    Table *table = context;
    const char *field = bytes;
    size_t used = table->used;
    if (size != 1 || *field <= ' ' || used + 2 > table->text_capacity ||
        table->count == table->start_capacity || table->count == TABLE_MOST_COLUMNS) {
        take_long_field(table, field, size);
        return;
    }
    table->starts[table->count++] = (unsigned)used;
    table->used = used + 2;
    char *copy = table->text + used;
    copy[0] = *field;
    copy[1] = '\0';
}

static void end_row(int terminator, void *context) {
    Table *table = context;
    TableRow row = {table->text, table->starts, table->count, table->count, table->line};
    bool second_half = terminator == '\n' && table->after_return && row.count == 0;
    table->after_return = terminator == '\r';
    while (row.count > 0 && !*table_field(&row, row.count - 1))
        row.count--;
    if (row.count > 0 && !table->failed) {
        table->failed = !table->sink(table->context, &row, table->error);
        table->idle_bytes = 0;
    }
    if (table->line > MOST_LINES)
        FAIL(table, "more lines than the limit of %d", MOST_LINES);
    table->line += table->inner_lines + !second_half;
    table->inner_lines = 0;
    table->count = table->used = 0;
}

static int only_space(unsigned char c) {
    return c == ' ';
}

Table *table_new(const char *name, TableStart start, TableSink *sink, void *context) {
    Table *table = memory_new(1, sizeof *table);
    csv_init(&table->parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&table->parser, (unsigned char)start.delimiter);
    csv_set_blk_size(&table->parser, TABLE_MOST_FIELD);
    if (start.delimiter == '\t')
        csv_set_space_func(&table->parser, only_space);
    table->name = name;
    table->sink = sink;
    table->context = context;
    table->line = start.line;
    table->to_skip = start.offset;
    return table;
}

void table_free(Table *table) {
    if (!table)
        return;
    csv_free(&table->parser);
    free(table->text);
    free(table->starts);
    free(table);
}

bool table_feed(Table *table, Chunk chunk, Error *error) {
    table->error = error;
    chunk = (Chunk){chunk.bytes + table->to_skip, chunk.size - table->to_skip};
    table->to_skip = 0;
    table->idle_bytes += chunk.size;
    if (chunk.size == 0) {
        if (csv_fini(&table->parser, take_field, end_row, table) != 0)
            FAIL(table, "a quote is opened and never closed");
    } else if (csv_parse(&table->parser, chunk.bytes, chunk.size, take_field, end_row, table) !=
               chunk.size) {
        if (csv_error(&table->parser) == CSV_EPARSE)
            FAIL(table, "a stray quote in column %zu", table->count + 1);
        else
            FAIL(table, "%s", csv_strerror(csv_error(&table->parser)));
    } else if (table->idle_bytes > MOST_IDLE_BYTES) {
        FAIL(table, "more consecutive blank space than the limit of %d MB", MOST_IDLE_BYTES >> 20);
    } else if (csv_get_buffer_size(&table->parser) > 2 * (size_t)TABLE_MOST_FIELD) {
        refuse_long_field(table);
    }
    return !table->failed;
}
