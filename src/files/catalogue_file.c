#include "files/catalogue_file.h"

#include "formats/board_rows.h"
#include "io/built_in.h"
#include "life/memory.h"

#include <string.h>

static bool read_field(Text *text, const char *line, CatalogueEntry *entry) {
    char *field = scan_word(&line, "finder") ? entry->finder
                  : scan_word(&line, "kind") ? entry->kind
                                             : NULL;
    if (!field)
        return (scan_word(&line, "year") && scan_int(&line, 1969, 9999, &entry->year)) ||
               TEXT_ERROR(text, "expected kind, finder, year or size");
    scan_spaces(&line);
    snprintf(field, CATALOGUE_TEXT, "%s", line);
    return true;
}

static bool read_entry(Text *text, const char *line, CatalogueEntry *entry) {
    entry->orphan = scan_word(&line, "orphan");
    if (!entry->orphan && !scan_word(&line, "pattern"))
        return TEXT_ERROR(text, "expected orphan or pattern");
    scan_spaces(&line);
    snprintf(entry->name, sizeof entry->name, "%s", line);
    snprintf(entry->kind, sizeof entry->kind, entry->orphan ? "no parent" : "no grandparent");
    while ((line = text_line(text)) && !scan_word(&line, "size"))
        if (!read_field(text, line, entry))
            return false;
    Box box = {0};
    if (!line || !scan_int(&line, 1, SHAPE_MAX_MATCH_WIDTH, &box.width) ||
        !scan_literal(&line, "x") || !scan_int(&line, 1, SHAPE_MAX_MATCH_WIDTH, &box.height))
        return TEXT_ERROR(text, "expected the size as WIDTHxHEIGHT");
    return board_rows_read(text, box, &entry->shape.live, &entry->shape.fixed);
}

Catalogue *catalogue_file_load(Error *error) {
    Catalogue *catalogue = memory_new(1, sizeof *catalogue);
    Text text;
    size_t size = strlen(BUILT_IN_CATALOGUE);
    text_take(&text, "orphans.txt", memory_clone(BUILT_IN_CATALOGUE, size + 1), size, error);
    bool good = true;
    for (const char *line; good && (line = text_line(&text));)
        if (*line && *line != '#')
            good = catalogue->count < CATALOGUE_MOST
                       ? read_entry(&text, line, &catalogue->entries[catalogue->count++])
                       : TEXT_ERROR(&text, "more entries than the limit of %d", CATALOGUE_MOST);
    text_free(&text);
    if (good)
        return catalogue;
    catalogue_free(catalogue);
    return NULL;
}
