/* What `retrolife orphan` prints, read back as its first orphan. */
#include "formats/pattern_file.h"

#include <string.h>

static bool recognise(const TextHead *head) {
    return head->first_row && strcmp(head->first_row, "orphan") == 0;
}

/* An orphan has no parent whatever surrounds it, so its edges are open. */
static bool read_first_orphan(Text *text, Pattern *pattern) {
    const char *line = text_line(text);
    while (line && !scan_word(&line, "rows"))
        line = text_line(text);
    pattern->edges = EDGES_OPEN;
    int row = 0;
    for (; (line = text_line(text)) && *line; row++)
        if (!plaintext_read_row(text, line, (Cell){row, 0}, ".", BOX_ALL_CELLS, pattern))
            return false;
    return row > 0 || TEXT_ERROR(text, "expected an orphan's rows and columns, and then its cells");
}

const FormatSpec FORMAT_SPEC_ORPHAN_REPORT = {"orphan report", .holds = HOLDS_BOARDS,
                                              .recognise = recognise,
                                              .read_pattern = read_first_orphan};
