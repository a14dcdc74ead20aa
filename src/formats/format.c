#include "formats/format.h"

#include "life/ascii.h"

#include <string.h>

#define FORMAT_ROW(NAME) &FORMAT_SPEC_##NAME,
static const FormatSpec *const SPECS[] = {FORMATS(FORMAT_ROW)};

const FormatSpec *format_spec(Format format) {
    static const FormatSpec NONE = {0};
    return format < FORMAT_UNWRITTEN ? SPECS[format] : &NONE;
}

static bool is_written(const FormatSpec *spec) {
    return spec->write || spec->write_pattern;
}

Format format_of(const char *path) {
    static const char *const UNWRITTEN[] = {
        ".mc",  ".mcl",  ".pbm",  ".pgm", ".ppm", ".pnm",  ".bmp",     ".jpg",  ".jpeg",
        ".tif", ".tiff", ".webp", ".pdf", ".mp4", ".json", ".xml",     ".html", ".yaml",
        ".tsv", ".xls",  ".xlsx", ".ods", ".npy", ".npz",  ".parquet", ".gz",   ".xz",
        ".bz2", ".zst",  ".zip",  ".tar", ".tgz", ".7z",
    };
    const char *extension = path ? strrchr(path, '.') : NULL;
    if (!extension)
        return FORMAT_UNKNOWN;
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++)
        for (int i = 0; i < FORMAT_MOST_EXTENSIONS && SPECS[format]->extensions[i]; i++)
            if (ascii_equal(extension, SPECS[format]->extensions[i]))
                return is_written(SPECS[format]) ? format : FORMAT_UNWRITTEN;
    for (size_t i = 0; i < sizeof UNWRITTEN / sizeof *UNWRITTEN; i++)
        if (ascii_equal(extension, UNWRITTEN[i]))
            return FORMAT_UNWRITTEN;
    return FORMAT_UNKNOWN;
}

ExtensionList format_extensions(void) {
    ExtensionList list = {""};
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++) {
        size_t used = strlen(list.text);
        if (is_written(SPECS[format]))
            snprintf(list.text + used, sizeof list.text - used, used ? " %s" : "%s",
                     SPECS[format]->extensions[0]);
    }
    return list;
}

bool text_head_has_comment(const TextHead *head, const char *start) {
    Text text = *head->whole;
    for (const char *line; (line = text_line(&text)) && line != head->first_row;)
        if (scan_literal(&line, start))
            return true;
    return false;
}

/* `text` stands at `line`, its first row. */
static void explain_refusal(Text *text, const char *line) {
    if (!line)
        (void)ERROR_AT(text->error, text->name, 0, "the file %s",
                       text->size ? "holds no board" : "is empty");
    else if (text_holds_only(line, "01,;\t "))
        (void)TEXT_ERROR(text, "a grid of 0 and 1, or a table with no header; write a pattern with "
                               ". and O, or name the columns: id, delta, stop_0 and so on");
    else if (text_holds_only(line, "0123456789,;\t\" ."))
        (void)TEXT_ERROR(text, "a table with no header; the first row must name the columns: id, "
                               "delta, stop_0 and so on");
    else
        (void)TEXT_ERROR(text,
                         "neither a Kaggle CSV (no header with id and stop_0), a pattern (RLE, "
                         "plaintext, Life 1.05 or 1.06) nor a workspace");
}

const FormatSpec *format_recognise(Text *text) {
    TextHead head = {text, .rest = *text};
    do
        head.first_row = text_line(&head.rest);
    while (head.first_row && strchr("#!", *head.first_row)); /* a blank line matches too */
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++)
        if (SPECS[format]->recognise && SPECS[format]->recognise(&head))
            return SPECS[format];
    explain_refusal(&head.rest, head.first_row);
    return NULL;
}
