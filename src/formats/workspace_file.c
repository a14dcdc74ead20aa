#include "formats/workspace_file.h"

#include "formats/board_rows.h"
#include "formats/pattern_file.h"
#include "formats/pins_file.h"
#include "formats/terms.h"
#include "life/rule_name.h"
#include "life/symmetry.h"

#include <inttypes.h>
#include <string.h>

static const char *next_line(Text *text) {
    const char *line = text_line(text);
    while (line && (!*line || *line == '#'))
        line = text_line(text);
    return line;
}

static bool scan_mark(const char **at) {
    return scan_word(at, "retrolife") && scan_word(at, "workspace");
}

bool workspace_recognise(const char *text) {
    text += strspn(text, " \t\r\n");
    return scan_mark(&text);
}

static bool read_version(Text *text) {
    const char *line = next_line(text);
    int version = 0;
    if (!line || !scan_mark(&line) || !scan_int(&line, 1, INT32_MAX, &version))
        return TEXT_ERROR(text, "the first line should read: retrolife workspace %d",
                          WORKSPACE_VERSION);
    return version <= WORKSPACE_VERSION ||
           TEXT_ERROR(text, "workspace version %d needs a newer retrolife; this one reads up to %d",
                      version, WORKSPACE_VERSION);
}

static bool scan_edition(const char **at, Provenance *from) {
    from->kaggle = true;
    from->edition = scan_word(at, "2014") ? EDITION_2014 : EDITION_2020;
    return from->edition == EDITION_2014 || scan_word(at, "2020");
}

static bool read_setting(Text *text, const char *line, Workspace *workspace) {
    Space *space = &workspace->puzzle.space;
    Provenance *from = &workspace->from;
    const char *at = line;
    bool good = false;
    if (scan_word(&at, "file")) {
        scan_spaces(&at);
        snprintf(from->path, sizeof from->path, "%s", at);
        return true;
    }
    if (scan_word(&at, "id"))
        good = scan_number(&at, &workspace->puzzle.id);
    else if (scan_word(&at, "size"))
        good = scan_int(&at, 1, TARGET_MAX_SIDE, &space->width) && scan_literal(&at, "x") &&
               scan_int(&at, 1, TARGET_MAX_SIDE, &space->height);
    else if (scan_word(&at, "origin"))
        good = scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &from->origin.row) &&
               scan_int(&at, -PATTERN_FURTHEST, PATTERN_FURTHEST, &from->origin.col);
    else if (scan_word(&at, "kaggle"))
        good = scan_edition(&at, from);
    return (good && scan_end(&at)) ||
           terms_read_setting(text, line, space, &workspace->puzzle.delta);
}

static bool read_puzzle(Text *text, Workspace *workspace) {
    Puzzle *puzzle = &workspace->puzzle;
    puzzle->space.margin = DEFAULT_MARGIN;
    const char *line;
    while ((line = next_line(text)) && !scan_word(&line, "target"))
        if (!read_setting(text, line, workspace))
            return false;
    if (!line || !puzzle->delta || !puzzle->space.width)
        return TEXT_ERROR(text, "a workspace needs a size and a delta, and then its target");
    LOCAL_BOARD(cells);
    if (!board_rows_read(text, space_box(puzzle->space, 0), &puzzle->target.live, &cells))
        return false;
    board_invert(&cells);
    int dont_care = board_population(&cells);
    board_reframe(&cells, space_target_box(puzzle->space), &cells);
    if (dont_care > 0)
        target_add_dont_care(&puzzle->target, &cells);
    return board_population(&cells) == dont_care ||
           TEXT_ERROR(text, "the target has a ? in its margin");
}

static bool read_generation(Text *text, const char *at, Workspace *workspace) {
    Chain *chain = &workspace->chain;
    int next = chain->depth + 1;
    if (!scan_int(&at, next, int_min(next, workspace->puzzle.delta), &chain->depth))
        return TEXT_ERROR(text, "generations go in order from 1 to the delta");
    return board_rows_read(text, space_box(workspace->puzzle.space, next), &chain->board[next],
                           NULL);
}

static bool read_toggle(Text *text, const char *at, Workspace *workspace) {
    int generation;
    Cell cell;
    if (!scan_int(&at, 1, workspace->chain.depth, &generation) ||
        !scan_int(&at, -BOARD_MAX_SIDE, BOARD_MAX_SIDE, &cell.row) ||
        !scan_int(&at, -BOARD_MAX_SIDE, BOARD_MAX_SIDE, &cell.col) ||
        !box_holds(space_room(workspace->puzzle.space, generation), cell))
        return TEXT_ERROR(text, "expected a generation that is listed above, and then a row and a "
                                "column of that generation");
    marks_deepen(&workspace->toggled, workspace->puzzle.space, generation);
    board_set(&workspace->toggled.at[generation], cell, true);
    return true;
}

/* "kept DELTA BEYOND", where the start's rows reach that far past the target on every side. */
static bool read_kept(Text *text, const char *at, Workspace *workspace) {
    int delta;
    int beyond;
    if (!scan_int(&at, 1, MAX_DELTA, &delta) || !scan_int(&at, 0, MAX_DELTA, &beyond) ||
        !scan_end(&at))
        return TEXT_ERROR(
            text, "expected the kept chain's delta, and how far its start reaches past the target");
    if (workspace->kept.count == KEPT_MOST)
        return TEXT_ERROR(text, "more kept chains than the limit of %d", KEPT_MOST);
    LOCAL_BOARD(start);
    if (!board_rows_read(text, box_grow(space_target_box(workspace->puzzle.space), beyond), &start,
                         NULL))
        return false;
    kept_add(&workspace->kept, delta, &start);
    return true;
}

static bool read_pin(Text *text, const char *line, Workspace *workspace) {
    LOCAL_BOARD(dont_care);
    bool good =
        pins_file_read_line(text, line, workspace->puzzle.space, &workspace->pins, &dont_care);
    target_add_dont_care(&workspace->puzzle.target, &dont_care);
    return good;
}

bool workspace_read(Text *text, Workspace *workspace) {
    if (!read_version(text) || !read_puzzle(text, workspace))
        return false;
    Space space = workspace->puzzle.space;
    marks_init(&workspace->toggled, space, 0);
    workspace_drop_chain(workspace);
    bool good = true;
    for (const char *line; good && (line = next_line(text));) {
        if (scan_word(&line, "end")) {
            if (workspace->chain.depth > 0)
                chain_replay(&workspace->chain, space, 1);
            return true;
        }
        if (scan_word(&line, "generation"))
            good = read_generation(text, line, workspace);
        else if (scan_word(&line, "kept"))
            good = read_kept(text, line, workspace);
        else if (scan_word(&line, "toggled"))
            good = read_toggle(text, line, workspace);
        else
            good = read_pin(text, line, workspace);
    }
    return good && TEXT_ERROR(text, "the workspace is cut short: its last line should be \"end\"");
}

static void write_settings(FILE *stream, const Workspace *workspace) {
    const Puzzle *puzzle = &workspace->puzzle;
    const Provenance *from = &workspace->from;
    fprintf(stream, "id %" PRId64 "\ndelta %d\nsize %dx%d\nedges %s\n", puzzle->id, puzzle->delta,
            puzzle->space.width, puzzle->space.height, edges_name(puzzle->space.edges));
    if (puzzle->space.edges == EDGES_PLANE)
        fprintf(stream, "margin %d\n", puzzle->space.margin);
    if (!rule_is_life(&puzzle->space.rule))
        fprintf(stream, "rule %s\n", rule_name(&puzzle->space.rule).text);
    if (puzzle->space.symmetry != SYMMETRY_C1)
        fprintf(stream, "symmetry %s\n", symmetry_name(puzzle->space.symmetry));
    if (puzzle->space.max_population)
        fprintf(stream, "max-population %d\n", puzzle->space.max_population);
    if (from->origin.row || from->origin.col)
        fprintf(stream, "origin %d %d\n", from->origin.row, from->origin.col);
    if (from->kaggle)
        fprintf(stream, "kaggle %s\n", from->edition == EDITION_2014 ? "2014" : "2020");
    if (*from->path) {
        Provenance safe = *from;
        error_defuse(safe.path);
        fprintf(stream, "file %s\n", safe.path);
    }
}

void workspace_write(FILE *stream, const Workspace *workspace) {
    fprintf(stream, "retrolife workspace %d\n", WORKSPACE_VERSION);
    write_settings(stream, workspace);
    fputs("\ntarget\n", stream);
    LOCAL_BOARD(matter);
    board_init_full(&matter, workspace->puzzle.target.live.box);
    target_excuse(&workspace->puzzle.target, &matter);
    board_rows_write(stream, &workspace->puzzle.target.live,
                     target_has_dont_care(&workspace->puzzle.target) ? &matter : NULL);
    if (workspace->pins.count > 0) {
        fputc('\n', stream);
        pins_file_write(stream, &workspace->pins);
    }
    for (int g = 1; g <= workspace->chain.depth; g++) {
        fprintf(stream, "\ngeneration %d\n", g);
        board_rows_write(stream, &workspace->chain.board[g], NULL);
        if (g <= workspace->toggled.depth)
            BOARD_EACH (cell, &workspace->toggled.at[g])
                fprintf(stream, "toggled %d %d %d\n", g, cell.row, cell.col);
    }
    for (int i = 0; i < workspace->kept.count; i++) {
        const KeptChain *kept = &workspace->kept.items[i];
        fprintf(stream, "\nkept %d %d\n", kept->delta, -kept->start.box.top);
        board_rows_write(stream, &kept->start, NULL);
    }
    fputs("\nend\n", stream);
}

static bool recognise(const TextHead *head) {
    return head->first_row && workspace_recognise(head->first_row);
}

static bool write_output(FILE *stream, const FormatOutput *output) {
    workspace_write(stream, output->workspace);
    return true;
}

const FormatSpec FORMAT_SPEC_WORKSPACE = {"workspace",
                                          {".rlw"},
                                          .recognise = recognise,
                                          .read_workspace = workspace_read,
                                          .write = write_output};
