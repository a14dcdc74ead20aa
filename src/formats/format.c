#include "formats/format.h"

#include "io/code_block.h"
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
    const char *dot = path + length_before_gzip(path) - 1;
    while (*dot != '.')
        dot--;
    return dot;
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

bool format_is_written(Format format) {
    return is_written(format_spec(format));
}

ExtensionList format_extensions(void) {
    ExtensionList list = {""};
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++)
        if (is_written(SPECS[format]))
            TEXT_APPEND(list.text, *list.text ? " %s" : "%s", SPECS[format]->extensions[0]);
    return list;
}

/* Text that people may try, by how its first line starts. */
static const char *unread_format(const TextHead *head) {
    static const char JSON[] =
        "JSON, which is not read; save the board as RLE, or as a grid or nested list of 0 and 1";
    static const char XML[] = "SVG or other XML, which is not read; save a picture as PNG";
    static const char LUA[] =
        "a Lua script, which is not read; run it in Golly and save the pattern as RLE";
    static const char *const STARTS[][2] = {
        {"{\"", JSON},
        {"{ \"", JSON},
        {"[{", JSON},
        {"<svg", XML},
        {"<?xml", XML},
        {"-- ", LUA},
        {"local g", LUA},
        {"@RULE", "a Golly rule table, which is not read; name a rule with --rule"},
        {"retrolife lesson", "a lesson, which retrolife learn opens"},
    };
    const char *line = head->first_row;
    if (text_head_has_comment(head, "#MCell"))
        return "an MCell file, which is not read; open it in Golly and save it as RLE";
    for (size_t i = 0; line && i < sizeof STARTS / sizeof *STARTS; i++)
        if (scan_literal(&line, STARTS[i][0]))
            return STARTS[i][1];
    return line && strcmp(line, "{") == 0 ? JSON : NULL;
}

/* `text` stands at `line`, its first row. */
static void explain_refusal(Text *text, const char *line) {
    Text rest = *text;
    const char *next = text_line(&rest);
    bool numbers = line && text_holds_only(line, "0123456789,;\t\" .");
    if (!line)
        (void)ERROR_AT(text->error, text->name, 0, "the file %s",
                       text->size ? "holds no board" : "is empty");
    else if (numbers && next && *next && text_holds_only(next, ".-#*XxOo? "))
        (void)TEXT_ERROR(text, "this looks like a size line, which may hold only the numbers of "
                               "rows and columns; correct it or delete it");
    else if (numbers)
        (void)TEXT_ERROR(text, "a table with no header, or a grid with more than 0 and 1 in it; "
                               "" FORMAT_HEADER_ADVICE);
    else
        (void)TEXT_ERROR(
            text, "neither a Kaggle CSV (no header with id and stop_0), a pattern (RLE, "
                  "plaintext, a grid, Life 1.05 or 1.06, macrocell, an apgcode) nor a workspace");
}

const FormatSpec *format_recognise(Text *text) {
    Text first = *text;
    const char *line = text_line(&first);
    bool ours = line && scan_word(&line, "retrolife"); /* any text may follow in it */
    int blocks = ours ? 0 : code_block_keep(text);
    TextHead head = {text, .rest = *text};
    head.first_row = text_head_next_row(&head.rest);
    if (FORMAT_SPEC_WORKSPACE.recognise(&head))
        return &FORMAT_SPEC_WORKSPACE;
    const char *refusal = unread_format(&head);
    for (Format format = 0; !refusal && format < FORMAT_UNWRITTEN; format++) {
        if (!SPECS[format]->recognise || !SPECS[format]->recognise(&head))
            continue;
        if (blocks < 2 || SPECS[format]->has_more)
            return SPECS[format];
        refusal = "it has several code blocks, and only RLE or apgcodes may be listed so; keep one";
    }
    if (refusal)
        error_format(text->error, text->name, 0, "%s", refusal);
    else
        explain_refusal(&head.rest, head.first_row);
    return NULL;
}
