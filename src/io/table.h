/* CSV through libcsv, as rows of fields with their line numbers. A table belongs to one thread. */
#ifndef RETROLIFE_IO_TABLE_H
#define RETROLIFE_IO_TABLE_H

#include "io/source.h"

/* The columns are enough for a start and a target of the largest size. */
enum { TABLE_MOST_FIELD = 4096, TABLE_MOST_COLUMNS = 2100000 };

typedef struct Table Table;

/* The fields lie end to end in `text`, each followed by a NUL. */
typedef struct {
    const char *text;
    const unsigned *starts; /* of each field */
    size_t count;           /* without any empty fields at the end; never 0 */
    size_t written;         /* with them */
    int line;
} TableRow;

static inline const char *table_field(const TableRow *row, size_t column) {
    return column < row->count ? row->text + row->starts[column] : "";
}

/* Returns false, having set the error, to stop. */
typedef bool TableSink(void *context, const TableRow *row, Error *error);

/* Where in the first chunk the table begins, and how it is written. */
typedef struct {
    size_t offset;
    int line;
    char delimiter;
} TableStart;

/* Borrows `name`. */
Table *table_new(const char *name, TableStart start, TableSink *sink, void *context);
void table_free(Table *table);

/* An empty chunk ends the table. */
bool table_feed(Table *table, Chunk chunk, Error *error);

#endif
