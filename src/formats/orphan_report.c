/* What `retrolife orphan` and `retrolife forced` print, read back as the first grid in it: an
 * orphan, a parent or the forced cells. */
#include "formats/pattern_file.h"

#include <string.h>

static bool recognise(const TextHead *head) {
    static const char *const VERDICTS[] = {"orphan", "has a parent", "self-forcing",
                                           "not self-forcing", "undecided"};
    for (size_t i = 0; head->first_row && i < sizeof VERDICTS / sizeof *VERDICTS; i++)
        if (strcmp(head->first_row, VERDICTS[i]) == 0)
            return true;
    return false;
}

static bool read_first_grid(Text *text, Pattern *pattern) {
    /* An orphan has no parent whatever surrounds it, so its edges are open. */
    pattern->edges = EDGES_PLANE;
    const char *line = text_line(text);
    for (; line && !(*line && strchr("O.?", *line) && !strchr(line, ' ')); line = text_line(text))
        if (strcmp(line, "orphan") == 0)
            pattern->edges = EDGES_OPEN;
    int row = 0;
    for (; line && *line && *line != '#'; line = text_line(text), row++)
        if (!plaintext_read_row(text, line, (Cell){row, 0}, ".", BOX_ALL_CELLS, pattern))
            return false;
    return row > 0 || TEXT_ERROR(text, "expected rows of cells in O, . and ? after the verdict");
}

const FormatSpec FORMAT_SPEC_ORPHAN_REPORT = {"orphan report", .holds = HOLDS_BOARDS,
                                              .recognise = recognise,
                                              .read_pattern = read_first_grid};
