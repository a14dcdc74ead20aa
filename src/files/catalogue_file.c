#include "files/catalogue_file.h"

#include "formats/board_rows.h"
#include "io/built_in.h"
#include "life/memory.h"

#include <stdlib.h>

static bool read_field(Text *text, const char *key, const char **value) {
    *value = text_line(text);
    if (!*value || !scan_word(value, key))
        return TEXT_ERROR(text, "expected %s", key);
    scan_spaces(value);
    return true;
}

static bool read_entry(Text *text, const char *line, CatalogueEntry *entry) {
    entry->orphan = scan_word(&line, "orphan");
    if (!entry->orphan && !scan_word(&line, "pattern"))
        return TEXT_ERROR(text, "expected orphan or pattern");
    scan_spaces(&line);
    snprintf(entry->name, sizeof entry->name, "%s", line);
    if (!read_field(text, "finder", &line))
        return false;
    snprintf(entry->finder, sizeof entry->finder, "%s", line);
    Box box = {0};
    if (!read_field(text, "year", &line) || !scan_int(&line, 1970, 9999, &entry->year) ||
        !read_field(text, "size", &line) ||
        !scan_int(&line, 1, SHAPE_MAX_MATCH_WIDTH, &box.width) || !scan_literal(&line, "x") ||
        !scan_int(&line, 1, SHAPE_MAX_MATCH_WIDTH, &box.height))
        return TEXT_ERROR(text, "expected the year, and then the size as WIDTHxHEIGHT");
    return board_rows_read(text, box, &entry->shape.live, &entry->shape.fixed);
}

Catalogue *catalogue_file_load(Error *error) {
    Source *source = source_open_text("orphans.txt", BUILT_IN_CATALOGUE, error);
    if (!source)
        return NULL;
    Catalogue *catalogue = memory_new(1, sizeof *catalogue);
    Text text;
    bool good = text_read(&text, source, error);
    for (const char *line; good && (line = text_line(&text));)
        if (*line && *line != '#')
            good = catalogue->count < CATALOGUE_MOST
                       ? read_entry(&text, line, &catalogue->entries[catalogue->count++])
                       : TEXT_ERROR(&text, "more entries than the limit of %d", CATALOGUE_MOST);
    text_free(&text);
    source_close(source);
    if (good)
        return catalogue;
    catalogue_free(catalogue);
    return NULL;
}
