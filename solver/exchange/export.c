#include "solver/exchange/export.h"

#include "formats/pins_file.h"
#include "life/memory.h"
#include "solver/exchange/dimacs.h"
#include "solver/sat/formula.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CAPTION_TEXT = VERDICT_TEXT + 96, HUGE_MEGABYTES = 100 };

const char *export_warning(Format format, Space space, const Board *dont_care, size_t pin_count) {
    const FormatSpec *spec = format_spec(format);
    if (format == FORMAT_PINS && pin_count > PINS_FILE_MOST)
        return "that is more pins than --pins reads; a workspace holds them all";
    if (spec->holds != HOLDS_BOARDS)
        return NULL;
    if (dont_care && !spec->holds_dont_care)
        return "this format cannot hold don't-care cells; .cells and .rlw do";
    if (!rule_is_life(&space.rule) && !spec->holds_rule)
        return "this format cannot hold the rule; give --rule when you open it";
    return spec->loses_edges && space.edges != EDGES_PLANE ? "plaintext cannot hold edges; RLE does"
                                                           : NULL;
}

const char *export_warning_for(const Export *export) {
    const Workspace *workspace = export->workspace;
    bool has_target = export->scope == SCOPE_CHAIN ||
                      (export->scope == SCOPE_GENERATION && export->generation == 0);
    return export_warning(export->format, workspace->puzzle.space,
                          has_target ? target_dont_care_in(&workspace->puzzle.target, 0) : NULL,
                          workspace->pins.count);
}

bool export_check_format(const char *path, Format format, Space space, Error *error) {
    if (format == FORMAT_UNKNOWN)
        return ERROR_AT(error, path, 0, "the extension names no format; use %s",
                        format_extensions().text);
    if (format == FORMAT_UNWRITTEN)
        return ERROR_AT(error, path, 0, "%s files are not written; use %s", strrchr(path, '.'),
                        format_extensions().text);
    if (format_spec(format)->missing_library)
        return ERROR_AT(error, path, 0, "this retrolife was built without %s; write .svg",
                        format_spec(format)->missing_library);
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

static void write_pattern(FILE *stream, const FormatSpec *format, const FormatOutput *output,
                          int generation) {
    const Workspace *workspace = output->workspace;
    Space space = workspace->puzzle.space;
    char comment[2 * CAPTION_TEXT];
    snprintf(comment, sizeof comment, "generation %d of %s", -generation, output->figure.caption);
    Pattern pattern = {0};
    pattern_from_board(&pattern, space, workspace_board(workspace, generation),
                       generation ? space_room(space, generation) : space_target_box(space),
                       workspace->from.origin);
    if (target_dont_care_in(&workspace->puzzle.target, generation))
        board_reframe(&pattern.dont_care, space_target_box(space),
                      &workspace->puzzle.target.dont_care);
    format->write_pattern(stream, &pattern, comment);
    pattern_free(&pattern);
}

static bool write_generations(FILE *stream, const Export *export, int oldest, int newest) {
    static const Marks NO_MARKS = {.depth = 0};
    const Workspace *workspace = export->workspace;
    const FormatSpec *format = format_spec(export->format);
    char caption[CAPTION_TEXT];
    write_caption(export, caption);
    LOCAL_PIN_MAP(pins);
    if (format->holds != HOLDS_BOARDS)
        pin_map_init(&pins, &workspace->pins, workspace->puzzle.space, workspace->puzzle.delta);
    FormatOutput output = {workspace,
                           {&workspace->puzzle, &workspace->chain, &pins,
                            export->orphans ? export->orphans : &NO_MARKS, oldest, newest, caption,
                            export->title, export->cancelled},
                           export->continues};
    if (format->write)
        return format->write(stream, &output);
    for (int g = oldest; g >= newest; g--)
        write_pattern(stream, format, &output, g);
    return true;
}

void export_start(FILE *stream, const Export *export) {
    int delta = export->workspace->puzzle.delta;
    write_generations(stream, export, delta, delta);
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
    if (export->format == FORMAT_CNF &&
        !formula_can_limit(workspace->puzzle.space, workspace->puzzle.delta))
        return ERROR_AT(
            error, path, 0,
            "not written: a limit of so many cells on so large a board takes too many clauses");
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    bool written = write_generations(stream, export, oldest, newest);
    if (format_spec(export->format)->slow && export->cancelled && atomic_load(export->cancelled))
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
