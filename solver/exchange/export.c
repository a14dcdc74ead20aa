#include "solver/exchange/export.h"

#include "formats/pins_file.h"
#include "formats/terms.h"
#include "life/memory.h"
#include "solver/exchange/dimacs.h"
#include "solver/sat/formula.h"

#include <inttypes.h>
#include <math.h>

enum { CAPTION_TEXT = VERDICT_TEXT + 96, HUGE_MEGABYTES = 100 };

/* Every other format that is read back records the terms. */
static bool has_no_comments(Format format) {
    return format == FORMAT_CSV || format == FORMAT_LIFE_106;
}

const char *export_warning(Format format, Space space, const Board *dont_care, size_t pin_count) {
    if (format == FORMAT_PINS && pin_count > PINS_FILE_MOST)
        return "that is more pins than --pins reads; a workspace holds them all";
    if (!has_no_comments(format))
        return NULL;
    if (dont_care)
        return "this format cannot hold don't-care cells; RLE can";
    if (!rule_is_life(&space.rule))
        return "this format cannot hold the rule; give --rule when you open it";
    return format == FORMAT_LIFE_106 && space.edges != EDGES_PLANE
               ? "this format cannot hold edges; RLE can"
               : NULL;
}

/* What a format without comments loses of a target, beyond what it loses of any board. */
static const char *target_warning(Format format, const Puzzle *puzzle) {
    Space space = puzzle->space;
    if (space.symmetry != SYMMETRY_C1 || space.max_population)
        return "this format cannot hold a symmetry or a limit on population; RLE can";
    if (format == FORMAT_CSV)
        return NULL;
    if (puzzle->delta != 1 || space.margin != DEFAULT_MARGIN)
        return "this format cannot hold the delta or the margin; RLE can";
    return box_equal(board_live_box(&puzzle->target.live), space_target_box(space))
               ? NULL
               : "this format cannot hold the dead rows and columns round a target; RLE can";
}

const char *export_warning_for(const Export *export) {
    const Puzzle *puzzle = &export->workspace->puzzle;
    bool has_target = export->scope == SCOPE_CHAIN ||
                      (export->scope == SCOPE_GENERATION && export->generation == 0);
    const char *warning = export_warning(
        export->format, puzzle->space, has_target ? target_dont_care_in(&puzzle->target, 0) : NULL,
        export->workspace->pins.count);
    return !warning && has_target && has_no_comments(export->format)
               ? target_warning(export->format, puzzle)
               : warning;
}

bool export_check_format(const char *path, Format format, Space space, Error *error) {
    if (format == FORMAT_UNKNOWN)
        return ERROR_AT(error, path, 0, "the extension names no format; use %s",
                        format_extensions().text);
    if (format == FORMAT_UNWRITTEN)
        return ERROR_AT(error, path, 0, "%s files are not written; use %s", format_extension(path),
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
    int used = export->workspace->from.kaggle || export->names_id
                   ? snprintf(text, CAPTION_TEXT, "id %" PRId64 ", ", puzzle->id)
                   : 0;
    snprintf(text + used, (size_t)(CAPTION_TEXT - used), "delta %d, %s%s, %s", puzzle->delta,
             edges_name(puzzle->space.edges),
             puzzle->space.edges == EDGES_DEAD || puzzle->space.edges == EDGES_OPEN ? " edges" : "",
             verdict_describe(export->verdict, puzzle->space).text);
}

static void write_pattern(FILE *stream, const FormatSpec *format, const Workspace *workspace,
                          const Board *board, int generation, const char *caption) {
    const Puzzle *puzzle = &workspace->puzzle;
    Space space = puzzle->space;
    Cell origin = workspace->from.origin;
    char comment[2 * CAPTION_TEXT + TERMS_TEXT];
    snprintf(comment, sizeof comment, "generation %d of %s", -generation, caption);
    if (generation == 0)
        terms_add_to_comment(comment, sizeof comment, space, puzzle->delta);
    LOCAL(Pattern, pattern, pattern_free);
    pattern_from_board(&pattern, space, board,
                       generation ? space_room(space, generation) : space_target_box(space),
                       origin);
    if (target_dont_care_in(&puzzle->target, generation)) {
        Box box = pattern.box;
        board_reframe(&pattern.dont_care,
                      (Box){box.top - origin.row, box.left - origin.col, box.height, box.width},
                      &puzzle->target.dont_care);
        pattern.dont_care.box.top = pattern.dont_care.box.left = 0;
    }
    format->write_pattern(stream, &pattern, comment);
}

/* What a picture reads back as, in RLE: an animation's first board, or a still picture's last. A
 * labelled figure marks where the chain misses the target, so it stands for the target. */
static char *pattern_of(const Figure *figure, const Workspace *workspace) {
    int generation = figure->animated ? figure->oldest : figure->newest;
    char *text;
    size_t size;
    FILE *stream = memory_checked(open_memstream(&text, &size));
    write_pattern(stream, &FORMAT_SPEC_RLE, workspace,
                  figure->style->plain ? figure_board(figure, generation)
                                       : workspace_board(workspace, generation),
                  generation, figure->caption);
    fclose(stream);
    return memory_checked(text);
}

/* Borrows the caption and the pins. */
static Figure figure_of(const Export *export, int oldest, int newest, const char *caption,
                        const PinMap *pins) {
    static const Marks NO_MARKS = {.depth = 0};
    const Workspace *workspace = export->workspace;
    return (Figure){&workspace->puzzle,
                    &workspace->chain,
                    pins,
                    export->orphans ? export->orphans : &NO_MARKS,
                    oldest,
                    newest,
                    caption,
                    export->title,
                    export->cancelled,
                    &export->style,
                    .animated = format_spec(export->format)->animated};
}

static bool write_generations(FILE *stream, const Export *export, int oldest, int newest) {
    const Workspace *workspace = export->workspace;
    const FormatSpec *format = format_spec(export->format);
    char caption[CAPTION_TEXT];
    write_caption(export, caption);
    LOCAL_PIN_MAP(pins);
    if (format->holds != HOLDS_BOARDS)
        pin_map_init(&pins, &workspace->pins, workspace->puzzle.space, workspace->puzzle.delta);
    FormatOutput output = {workspace, figure_of(export, oldest, newest, caption, &pins),
                           export->continues, export->names_id};
    if (format->write)
        return format->write(stream, &output);
    for (int g = oldest; g >= newest; g--) {
        /* A grid has no caption of its own to part it from the one before. */
        bool follows = g < oldest || export->continues;
        if (export->format == FORMAT_GRID && export->names_id)
            fprintf(stream, "%s# generation %d of id %" PRId64 "\n", follows ? "\n" : "", -g,
                    workspace->puzzle.id);
        else if (export->format == FORMAT_GRID && follows)
            fprintf(stream, "\n# generation %d\n", -g);
        write_pattern(stream, format, workspace, workspace_board(workspace, g), g, caption);
    }
    return true;
}

static bool finish_writing(Destination *destination, FILE *stream, bool written,
                           const atomic_bool *cancelled, Error *error) {
    const char *path = destination_request(destination)->path;
    if (cancelled && atomic_load(cancelled))
        return ERROR_AT(error, path, 0, "stopped, and not written");
    if (written || ferror(stream))
        return destination_commit(destination, error);
    return ERROR_AT(error, path, 0, "the picture could not be encoded; try .svg");
}

bool export_drawing(Destination *destination, Format format, const Drawing *drawing, Error *error) {
    FILE *stream = destination_begin(destination, error);
    return stream &&
           finish_writing(destination, stream, format_spec(format)->paint(stream, drawing),
                          drawing->cancelled, error);
}

static bool write_picture(Destination *destination, const Export *export, int oldest, int newest,
                          Error *error) {
    const Workspace *workspace = export->workspace;
    char caption[CAPTION_TEXT];
    write_caption(export, caption);
    LOCAL_PIN_MAP(pins);
    pin_map_init(&pins, &workspace->pins, workspace->puzzle.space, workspace->puzzle.delta);
    LOCAL_PIN_MAP(soft);
    pin_map_init_soft(&soft, &workspace->pins, workspace->puzzle.space, workspace->puzzle.delta);
    Figure figure = figure_of(export, oldest, newest, caption, &pins);
    figure.soft = pin_map_if_any(&soft);
    Box frame = figure_frame(&figure);
    int side =
        int_max(frame.width, frame.height) * figure_cell_size(&figure) * figure_columns(&figure);
    if (side > DRAWING_MOST_SIDE)
        return ERROR_AT(
            error, destination_request(destination)->path, 0,
            "not written: %d pixels a side is past the limit of %d; give a smaller --cell", side,
            DRAWING_MOST_SIDE);
    OWNED(char, pattern) = pattern_of(&figure, workspace);
    figure_play_on(&figure);
    Drawing drawing = figure_drawing(&figure);
    drawing.pattern = pattern;
    bool good = export_drawing(destination, export->format, &drawing, error);
    figure_free(&figure);
    return good;
}

void export_generation(FILE *stream, const Export *export, int generation) {
    write_generations(stream, export, generation, generation);
}

void export_start(FILE *stream, const Export *export) {
    export_generation(stream, export, export->workspace->puzzle.delta);
}

void export_chain(FILE *stream, const Export *export) {
    write_generations(stream, export, export->workspace->chain.depth, 0);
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
    else if (export->scope == SCOPE_USUAL && format_is_picture(export->format) &&
             export->style.plain && !format_spec(export->format)->animated)
        oldest = 0;
    if (oldest > workspace->chain.depth &&
        (format_is_board(export->format) || format_is_picture(export->format)))
        return ERROR_AT(error, path, 0, "not written: there is no generation -%d to export",
                        oldest);

    if (export->format == FORMAT_CSV && newest == 0 && workspace->puzzle.space.edges == EDGES_PLANE)
        return ERROR_AT(error, path, 0,
                        "a Kaggle CSV holds only puzzles with torus or dead edges; write .rle");
    if (export->format == FORMAT_CNF && !dimacs_fits(&workspace->puzzle))
        return ERROR_AT(
            error, path, 0,
            "not written: this limit on population needs too many clauses on so large a board");
    if (format_is_picture(export->format))
        return write_picture(destination, export, oldest, newest, error);
    FILE *stream = destination_begin(destination, error);
    return stream &&
           finish_writing(destination, stream, write_generations(stream, export, oldest, newest),
                          format_spec(export->format)->slow ? export->cancelled : NULL, error);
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
