#include "solver/exchange/export.h"

#include "config.h"
#include "formats/pattern_file.h"
#include "formats/pins_file.h"
#include "life/ascii.h"
#include "life/memory.h"
#include "pictures/figure.h"
#include "solver/exchange/dimacs.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CAPTION_TEXT = 160, HUGE_MEGABYTES = 100 };

Format format_of(const char *path) {
    static const struct {
        const char *extension;
        Format format;
    } EXTENSIONS[] = {
        {".rle", FORMAT_RLE},       {".cells", FORMAT_PLAINTEXT}, {".csv", FORMAT_CSV},
        {".svg", FORMAT_SVG},       {".png", FORMAT_PNG},         {".gif", FORMAT_GIF},
        {".cnf", FORMAT_CNF},       {".dimacs", FORMAT_CNF},      {".pins", FORMAT_PINS},
        {".rlw", FORMAT_WORKSPACE},
    };
    static const char *const UNWRITTEN[] = {
        ".lif",  ".life", ".mc",  ".mcl",  ".pbm",  ".pgm", ".ppm", ".pnm",  ".bmp",
        ".jpg",  ".jpeg", ".tif", ".tiff", ".webp", ".pdf", ".mp4", ".json", ".xml",
        ".html", ".yaml", ".tsv", ".xls",  ".xlsx", ".ods", ".npy", ".npz",  ".parquet",
        ".gz",   ".xz",   ".bz2", ".zst",  ".zip",  ".tar", ".tgz", ".7z",
    };
    const char *extension = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; extension && i < sizeof EXTENSIONS / sizeof *EXTENSIONS; i++)
        if (ascii_equal(extension, EXTENSIONS[i].extension))
            return EXTENSIONS[i].format;
    for (size_t i = 0; extension && i < sizeof UNWRITTEN / sizeof *UNWRITTEN; i++)
        if (ascii_equal(extension, UNWRITTEN[i]))
            return FORMAT_UNWRITTEN;
    return FORMAT_UNKNOWN;
}

const char *export_warning(Format format, Edges edges, size_t pin_count) {
    if (format == FORMAT_PINS && pin_count > PINS_FILE_MOST)
        return "that is more pins than --pins reads; a workspace holds them all";
    return format == FORMAT_PLAINTEXT && edges != EDGES_PLANE
               ? "plaintext cannot hold edges; RLE does"
               : NULL;
}

bool export_check_format(const char *path, Format format, Space space, Error *error) {
    if (format == FORMAT_UNKNOWN)
        return ERROR_AT(error, path, 0, "the extension names no format; use " EXPORT_EXTENSIONS);
    if (format == FORMAT_UNWRITTEN)
        return ERROR_AT(error, path, 0, "%s files are not written; use " EXPORT_EXTENSIONS,
                        strrchr(path, '.'));
    if (format == FORMAT_PNG && !HAVE_LIBPNG)
        return ERROR_AT(error, path, 0, "this retrolife was built without libpng; write .svg");
    if (format == FORMAT_GIF && !HAVE_GIFLIB)
        return ERROR_AT(error, path, 0, "this retrolife was built without giflib; write .svg");
    return format != FORMAT_CSV || kaggle_can_hold(space) ||
           ERROR_AT(error, path, 0,
                    "a Kaggle CSV holds only square boards with torus or dead edges; write .rle");
}

static void write_caption(const Export *export, char text[CAPTION_TEXT]) {
    const Puzzle *puzzle = &export->workspace->puzzle;
    char verdict[VERDICT_TEXT];
    verdict_describe(export->verdict, puzzle->space, verdict);
    int used = export->workspace->from.kaggle
                   ? snprintf(text, CAPTION_TEXT, "id %" PRId64 ", ", puzzle->id)
                   : 0;
    snprintf(text + used, (size_t)(CAPTION_TEXT - used), "delta %d, %s%s, %s", puzzle->delta,
             edges_name(puzzle->space.edges),
             puzzle->space.edges == EDGES_DEAD || puzzle->space.edges == EDGES_OPEN ? " edges" : "",
             verdict);
}

static void write_pattern(FILE *stream, const Export *export, int generation) {
    const Workspace *workspace = export->workspace;
    Space space = workspace->puzzle.space;
    char caption[CAPTION_TEXT];
    char comment[2 * CAPTION_TEXT];
    write_caption(export, caption);
    snprintf(comment, sizeof comment, "generation %d of %s", -generation, caption);
    Pattern pattern = {0};
    pattern_from_board(&pattern, space, workspace_board(workspace, generation),
                       generation ? space_room(space, generation) : space_target_box(space),
                       workspace->from.origin);
    (export->format == FORMAT_RLE ? rle_write : plaintext_write)(stream, &pattern, comment);
    pattern_free(&pattern);
}

static KaggleLayout layout_of(const Workspace *workspace, bool starts, bool targets) {
    /* A puzzle file's column names say what its edges are; a submission's follow its puzzles'. */
    bool follows = workspace->from.kaggle && !targets;
    return (KaggleLayout){follows ? workspace->from.edition
                                  : edition_for(workspace->puzzle.space.edges),
                          workspace->puzzle.space.width,
                          {[LAYER_START] = starts, [LAYER_TARGET] = targets}};
}

static void write_generation(FILE *stream, const Export *export, int generation, bool first) {
    const Workspace *workspace = export->workspace;
    if (export->format != FORMAT_CSV) {
        write_pattern(stream, export, generation);
        return;
    }
    /* The target alone makes a puzzle file. */
    KaggleLayout layout = layout_of(workspace, generation > 0, generation == 0);
    const Board *board = workspace_board(workspace, generation);
    if (first)
        kaggle_write_header(stream, layout);
    kaggle_write_row(stream, layout,
                     (PuzzleRow){workspace->puzzle.id, 0, workspace->puzzle.delta, 0},
                     (const Board *[]){board, board});
}

void export_start(FILE *stream, const Export *export, bool first) {
    write_generation(stream, export, export->workspace->puzzle.delta, first);
}

/* A training file with a row for each generation, whose id and delta are how far back it lies. */
static void write_chain_rows(FILE *stream, const Workspace *workspace) {
    KaggleLayout layout = layout_of(workspace, true, true);
    kaggle_write_header(stream, layout);
    for (int g = workspace->chain.depth; g >= 1; g--)
        kaggle_write_row(
            stream, layout, (PuzzleRow){.id = g, .delta = g},
            (const Board *[]){&workspace->puzzle.target.live, &workspace->chain.board[g]});
}

static bool write_picture(FILE *stream, const Export *export, const PinMap *pins, int oldest,
                          int newest) {
    static const Marks NO_MARKS = {.depth = 0};
    const Workspace *workspace = export->workspace;
    char caption[CAPTION_TEXT];
    write_caption(export, caption);
    Figure figure = {&workspace->puzzle,
                     &workspace->chain,
                     pins,
                     export->orphans ? export->orphans : &NO_MARKS,
                     oldest,
                     newest,
                     caption,
                     export->title,
                     export->cancelled};
#if HAVE_LIBPNG
    if (export->format == FORMAT_PNG)
        return png_file_write(stream, &figure);
#endif
#if HAVE_GIFLIB
    if (export->format == FORMAT_GIF)
        return gif_write(stream, &figure);
#endif
    return svg_write(stream, &figure);
}

static bool write_any(FILE *stream, const Export *export, int oldest, int newest) {
    const Workspace *workspace = export->workspace;
    LOCAL_PIN_MAP(map);
    PinMap *pins = &map;
    pin_map_init(pins, &workspace->pins, workspace->puzzle.space, workspace->puzzle.delta);
    bool written = true;
    if (format_is_picture(export->format))
        written = write_picture(stream, export, pins, oldest, newest);
    else if (export->format == FORMAT_CNF)
        dimacs_write(stream, &workspace->puzzle, pins, export->cancelled);
    else if (export->format == FORMAT_PINS)
        pins_file_write(stream, &workspace->pins);
    else if (export->format == FORMAT_WORKSPACE)
        workspace_write(stream, workspace);
    else if (export->format == FORMAT_CSV && oldest > newest)
        write_chain_rows(stream, workspace);
    else
        for (int g = oldest; g >= newest; g--)
            write_generation(stream, export, g, true);

    return written;
}

bool export_is_huge(Format format, const Puzzle *puzzle, char size[SIZE_TEXT]) {
    double megabytes = format == FORMAT_CNF ? dimacs_estimate_bytes(puzzle) / 1e6 : 0;
    snprintf(size, SIZE_TEXT, megabytes < 1000 ? "about %.0f MB" : "about %.1f GB",
             megabytes < 1000 ? 10 * round(megabytes / 10) : megabytes / 1000);
    return megabytes >= HUGE_MEGABYTES;
}

bool export_write(Destination *destination, const Export *export, Error *error) {
    const char *path = destination_request(destination)->path;
    const Workspace *workspace = export->workspace;
    if (!export_check_format(path, export->format, workspace->puzzle.space, error))
        return false;
    int oldest = workspace->chain.depth;
    int newest = 0;
    if (export->scope == SCOPE_GENERATION)
        oldest = newest = export->generation;
    else if (export->scope == SCOPE_USUAL && format_is_board(export->format))
        oldest = newest = workspace->puzzle.delta;
    if (oldest > workspace->chain.depth &&
        (format_is_board(export->format) || format_is_picture(export->format)))
        return ERROR_AT(error, path, 0, "not written: there is no generation -%d to export",
                        oldest);

    if (export->format == FORMAT_CSV && newest == 0 && workspace->puzzle.space.edges == EDGES_PLANE)
        return ERROR_AT(error, path, 0,
                        "a Kaggle CSV holds only puzzles with torus or dead edges; write .rle");
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    bool written = write_any(stream, export, oldest, newest);
    bool stoppable = format_is_picture(export->format) || export->format == FORMAT_CNF;
    if (stoppable && export->cancelled && atomic_load(export->cancelled))
        return ERROR_AT(error, path, 0, "stopped, and not written");
    if (written || ferror(stream))
        return destination_commit(destination, error);
    return ERROR_AT(error, path, 0, "the picture could not be encoded");
}

bool export_submission(Destination *destination, Edition edition, const PuzzleSet *starts,
                       Error *error) {
    if (!export_check_format(destination_request(destination)->path, FORMAT_CSV, starts->space,
                             error))
        return false;
    FILE *stream = destination_begin(destination, error);
    if (stream)
        kaggle_write_submission(stream, edition, starts);
    return stream && destination_commit(destination, error);
}
