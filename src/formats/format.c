#include "formats/format.h"

#include "formats/code_block.h"
#include "formats/unread_text.h"
#include "life/ascii.h"

#include <string.h>

#define FORMAT_ROW(NAME) &FORMAT_SPEC_##NAME,
static const FormatSpec *const SPECS[] = {FORMATS(FORMAT_ROW)};

const FormatSpec *format_spec(Format format) {
    static const FormatSpec NONE = {0};
    return format < FORMAT_UNWRITTEN ? SPECS[format] : &NONE;
}

static bool is_written(const FormatSpec *spec) {
    return spec->write || spec->write_pattern || spec->holds == HOLDS_PICTURE;
}

static bool ends_in(const char *path, size_t length, const char *extension) {
    return length >= strlen(extension) &&
           ascii_starts_with(path + length - strlen(extension), extension);
}

bool format_path_is_gzip(const char *path) {
    return path && ends_in(path, strlen(path), ".gz");
}

static size_t length_before_gzip(const char *path) {
    return strlen(path) - (format_path_is_gzip(path) ? strlen(".gz") : 0);
}

const char *format_extension(const char *path) {
    return memrchr(path, '.', length_before_gzip(path));
}

Format format_of(const char *path) {
    static const char *const UNWRITTEN[] = {
        ".mcl", ".pgm",     ".ppm", ".pnm",  ".bmp",  ".jpg", ".jpeg", ".tif",  ".tiff", ".webp",
        ".mp4", ".json",    ".xml", ".html", ".yaml", ".tsv", ".xls",  ".xlsx", ".ods",  ".npy",
        ".npz", ".parquet", ".xz",  ".bz2",  ".zst",  ".zip", ".tar",  ".tgz",  ".7z",
    };
    if (!path)
        return FORMAT_UNKNOWN;
    size_t length = length_before_gzip(path);
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++) {
        const FormatSpec *spec = SPECS[format];
        for (int i = 0; i < FORMAT_MOST_EXTENSIONS && spec->extensions[i]; i++)
            if (ends_in(path, length, spec->extensions[i]))
                return is_written(spec) && !(spec->binary && path[length]) ? format
                                                                           : FORMAT_UNWRITTEN;
    }
    for (size_t i = 0; i < sizeof UNWRITTEN / sizeof *UNWRITTEN; i++)
        if (ends_in(path, length, UNWRITTEN[i]))
            return FORMAT_UNWRITTEN;
    return FORMAT_UNKNOWN;
}

Format format_of_export(const char *path) {
    return path && ends_in(path, length_before_gzip(path), ".txt") ? FORMAT_GRID : format_of(path);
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

/* `text` stands at `line`, its first row. */
static void explain_refusal(Text *text, const char *line) {
    if (!line)
        (void)ERROR_AT(text->error, text->name, 0, "the file %s",
                       text->size ? "holds no board" : "is empty");
    else if (text_holds_only(line, "0123456789,;\t\" ."))
        (void)TEXT_ERROR(text, "a table with no header, or a grid with more than 0 and 1 in it; a "
                               "table's first row must name the columns: id, "
                               "delta, stop_0 and so on");
    else
        (void)TEXT_ERROR(
            text, "neither a Kaggle CSV (no header with id and stop_0), a pattern (RLE, "
                  "plaintext, a grid, Life 1.05 or 1.06, macrocell, an apgcode) nor a workspace");
}

const FormatSpec *format_recognise(Text *text) {
    Text first = *text;
    const char *line = text_line(&first);
    bool ours = line && scan_word(&line, "retrolife"); /* any text may follow in it */
    if (!ours)
        code_block_keep(text);
    TextHead head = {text, .rest = *text};
    do
        head.first_row = text_line(&head.rest);
    while (head.first_row && strchr("#!", *head.first_row)); /* a blank line matches too */
    if (FORMAT_SPEC_WORKSPACE.recognise(&head))
        return &FORMAT_SPEC_WORKSPACE;
    if (unread_text_refuse(&head))
        return NULL;
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++)
        if (SPECS[format]->recognise && SPECS[format]->recognise(&head))
            return SPECS[format];
    explain_refusal(&head.rest, head.first_row);
    return NULL;
}
