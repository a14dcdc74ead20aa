/* Reading patterns, and seeded round trips through every format that can be read back. */
#include "support.h"

#include "config.h"
#include "formats/pattern_file.h"
#include "formats/pins_file.h"
#include "formats/workspace_file.h"
#include "life/symmetry.h"
#include "solver/exchange/export.h"

#include <string.h>

enum { ROUNDS = 200, SEVERAL_WORDS = 140 };

static void assert_reads_as(const char *text, const char *rows) {
    Error error;
    Document *document = open_text(text, &error);
    if (!document) {
        fail_msg("%s: %s", text, error.text);
        return;
    }
    LOCAL_BOARD(board);
    LOCAL_BOARD(expected);
    puzzle_set_load(&document->set, 0, LAYER_TARGET, &board);
    board_from_rows(&expected, rows);
    assert_same_board(&board, &expected);
    document_free(document);
}

TEST(patterns_read_as_their_authors_meant) {
    static const char *const CASES[][2] = {
        {"o2$o!", "O/./O"},
        {"4o!", "OOOO"},
        {"x=3, y=3\nbo!", ".O./.../..."},
        {"x =3 ,y= 1 , rule = b3/s23\n3o!", "OOO"},
        {"x = 1, y = 1\n2o$bo!", "OO/.O"},
        {"x = 3, y = 2\no$3o!", "O../OOO"},
        {"  #C note\n  x = 2, y = 2\n  o$\n  bo!\n", "O./.O"},
        {"x = 2, y = 2, rule = 23/3\r1\ro$bo!\rtrailing words", "O./.O"},
        {"\xef\xbb\xbfx = 12, y = 1\r\n1\r\n1bo!", "...........O"},
        {"x = 2, y = 2\n2o$2o", "OO/OO"},
        {"x = 5, y = 1, rule = LifeHistory\nABCDE!", "O.O.O"},
        {"x = 1, y = 1, rule = B3/S23:T3,3\no!", ".../.O./..."},
        {"#CXRLE Pos=-2,-1\nx = 1, y = 1, rule = B3/S23:P4,2\no!", "O.../...."},
        {"#Life 1.06\n-1 0\n0 0\n1 0\n", "OOO"},
        {"0 1\n0 2\n0 2\n", "O/O"},
        {"#Life 1.05\n#D note\n#N\n#P -1 -1\n*\n.\n#P 1 1\n*\n", "O../.../..O"},
        {"!Name: ragged\n\n.O\n\nOOO  \n\n", ".O./.../OOO"},
        {"*.\n.*", "O./.O"},
        {"OOO", "OOO"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++)
        assert_reads_as(CASES[i][0], CASES[i][1]);
}

TEST(faults_are_named_with_their_line) {
    static const char *const CASES[][2] = {
        {"x = 1, y = 1, rule = B036/S23\no!", "in:1: the rule B036/S23 has B0"},
        {"#r 23/36/4\no!", "in:1: the rule 23/36/4 has more than two states"},
        {"#Life 1.05\n#R 125/036\n*", "in:2: the rule 125/036"},
        {"#C\nx = 1, y = 1, rule = B3/S23:K4*,4\no!", "in:2: the surface :K4*,4 is a Klein bottle"},
        {"x = 1, y = 1, rule = B3/S23:T0,7\no!", "cylinder"},
        {"x = 1, y = 1, rule = B3/S23:T4+1,4\no!", "shifted torus"},
        {"x = 3, y = 1, rule = B3/S23:T2,2\n3o!", "outside the rule's 2x2"},
        {"x = 1000000000, y = 1\no!", "limit of 1024x1024"},
        {"99999999999o!", "limit of 1024"},
        {"1000$100$o!", "is 1x1101, larger than the limit of 1024x1024; with --crop"},
        {"#Life 1.06\n0 0\n5000 0\n", "in: the pattern is 5001x1, larger than the limit"},
        {"x = 3, y = 3\nbo$2b", "cut short"},
        {"x = 3, y = 3\nbo$\n2z!", "in:3: 'z' is not part of RLE"},
        {".O.\n.\033.\n", "in:2: '?' is not a cell"},
        {"\n", "holds no board"},
        {"2,1,0\n3,1,1\n", "a table with no header"},
        {"retrolife workspace 3\n", "version 3 needs a newer retrolife"},
        {"retrolife workspace 1\nsize 1x1\ndelta 1\ntarget\nO\n", "cut short"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Error error;
        assert_null(open_text(CASES[i][0], &error));
        if (!strstr(error.text, CASES[i][1]))
            fail_msg("%s: %s", CASES[i][0], error.text);
    }
}

static Cell draw_cell(Box box, Random *random) {
    return box_cell(box, random_below(random, box_area(box)));
}

static void draw_workspace(Workspace *work, int round) {
    Random random = random_new(13, (uint64_t)round);
    Puzzle *puzzle = &work->puzzle;
    int most = round % 10 ? 12 : SEVERAL_WORDS;
    puzzle_free(puzzle);
    *puzzle =
        (Puzzle){.id = random_below(&random, 2000) - 1000, .delta = 1 + random_below(&random, 4)};
    puzzle->space = (Space){(Edges)(round % EDGES_COUNT), 1 + random_below(&random, most),
                            1 + random_below(&random, most), .margin = random_below(&random, 4)};
    work->from =
        (Provenance){round % 2, (Edition)(round % 4 == 3), {round - 99, 7 - round}, "/a b/c.csv"};
    board_init(&puzzle->target.live, space_target_box(puzzle->space));
    puzzle_soup(&puzzle->target.live, random_unit(&random), &random);
    board_reframe(&puzzle->target.live, space_box(puzzle->space, 0), &puzzle->target.live);
    chain_init(&work->chain, puzzle->space, random_below(&random, puzzle->delta + 1));
    marks_init(&work->toggled, puzzle->space, work->chain.depth);
    for (int g = 1; g <= work->chain.depth; g++) {
        puzzle_soup(&work->chain.board[g], 0.3F, &random);
        board_toggle(&work->toggled.at[g], draw_cell(space_room(puzzle->space, g), &random));
    }
    work->pins.count = 0;
    for (int i = 0; i < 6; i++) {
        int newest = 1 + i % 3;
        Box room = space_room(puzzle->space, newest);
        Pin pin = {(PinState)(i % 3), newest, i % 2 ? newest : MAX_DELTA, draw_cell(room, &random),
                   .last = draw_cell(room, &random)};
        if (!space_wraps(puzzle->space))
            pin = pin_new(pin.state, pin.newest, pin.oldest, box_between(pin.first, pin.last));
        pins_append(&work->pins, pin);
    }
}

/* Writing goes to `stream`; reread closes it and opens what was written. */
typedef struct {
    FILE *stream;
    char *text;
    size_t size;
} Memory;

static FILE *begin_writing(Memory *memory) {
    return memory->stream = open_memstream(&memory->text, &memory->size);
}

static Document *reread(Memory *memory) {
    fclose(memory->stream);
    Error error;
    Document *document = open_text(memory->text, &error);
    if (!document) {
        fail_msg("%s", error.text);
        abort();
    }
    free(memory->text);
    return document;
}

/* A puzzle with every kind of term, and a start for it. */
static void draw_terms(Workspace *work, int round) {
    draw_workspace(work, round);
    Random random = random_new(15, (uint64_t)round);
    Puzzle *puzzle = &work->puzzle;
    Space *space = &puzzle->space;
    work->from.kaggle = false;
    work->pins.count = 0;
    if (random_below(&random, 2))
        space->rule = rule_from_counts((unsigned)random_below(&random, 256) << 1,
                                       (unsigned)random_below(&random, 512));
    space->symmetry = (Symmetry)random_below(&random, SYMMETRY_COUNT);
    if (!symmetry_fits(space))
        space->symmetry = SYMMETRY_C1;
    space->max_population = random_below(&random, 2) * random_below(&random, 99);
    LOCAL_BOARD(cells);
    board_init(&cells, space_target_box(*space));
    puzzle_soup(&cells, (float)random_below(&random, 3) / 2, &random);
    target_add_dont_care(&puzzle->target, &cells);
    target_excuse(&puzzle->target, &puzzle->target.live);
    board_init(&cells, space_room(*space, puzzle->delta));
    puzzle_soup(&cells, 0.3F, &random);
    chain_from_start(&work->chain, *space, puzzle->delta, &cells);
    work->toggled.depth = 0;
}

/* Through a descriptor's name, a file is written as a stream, with no wait for the disk. */
static void export_and_open(const Export *export, Workspace *read) {
    FILE *file = tmpfile();
    assert_non_null(file);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    Error error;
    Destination *destination = destination_open(&(DestinationRequest){.path = path}, &error);
    bool written = destination && export_write(destination, export, &error);
    destination_close(destination);
    Document *document = written ? document_open(path, (Overrides){0}, &error) : NULL;
    if (!document || !document_check_targets(document, &error)) {
        fail_msg("%s", error.text);
        return;
    }
    document_workspace(document, 0, read);
    document_free(document);
    fclose(file);
}

static void assert_same_puzzle(const Workspace *read, const Export *export) {
    const Puzzle *puzzle = &export->workspace->puzzle;
    assert_true(space_equal(read->puzzle.space, puzzle->space));
    assert_int_equal(read->puzzle.delta, puzzle->delta);
    assert_int_equal(
        board_distance_anywhere(&read->puzzle.target.dont_care, &puzzle->target.dont_care), 0);
    assert_same_board(&read->puzzle.target.live, &puzzle->target.live);
}

static void assert_same_start(Workspace *read, const Workspace *work) {
    Space space = work->puzzle.space;
    Box room = space_room(space, work->puzzle.delta);
    assert_int_equal(read->puzzle.space.edges, space.edges);
    assert_true(rule_equal(&read->puzzle.space.rule, &space.rule));
    assert_int_equal(read->puzzle.space.height, room.height);
    assert_int_equal(read->puzzle.space.width, room.width);
    Board *start = &read->puzzle.target.live;
    start->box.top += room.top;
    start->box.left += room.left;
    assert_int_equal(board_distance_anywhere(start, &work->chain.board[work->puzzle.delta]), 0);
}

/* Leaves only what a format without comments can hold. */
static void simplify_for(Format format, Workspace *work, int round) {
    Puzzle *puzzle = &work->puzzle;
    int side = puzzle->space.width;
    LOCAL_BOARD(cells);
    board_reframe(&cells, (Box){0, 0, side, side}, &puzzle->target.live);
    board_set(&cells, (Cell){0, 0}, true);
    board_set(&cells, (Cell){side - 1, side - 1}, true);
    int delta = format == FORMAT_CSV ? puzzle->delta : 1;
    Edges edges = format != FORMAT_CSV ? EDGES_PLANE : round % 4 == 1 ? EDGES_TORUS : EDGES_DEAD;
    puzzle_free(puzzle);
    *puzzle = (Puzzle){.delta = delta};
    puzzle_place_target(puzzle, edges, DEFAULT_MARGIN, &cells);
}

static bool is_read_back(Format format) {
    const FormatSpec *spec = format_spec(format);
    if (format == FORMAT_PNG || format == FORMAT_GIF || format == FORMAT_PBM)
        return format == FORMAT_PBM ? HAVE_NETPBM : !spec->missing_library;
    return format == FORMAT_CSV || format == FORMAT_WORKSPACE || spec->write_pattern;
}

/* Only a format that has no comments may give a warning in place of the same puzzle. */
TEST(whatever_is_written_reads_back_as_the_same_puzzle) {
    LOCAL(Workspace, work, workspace_free);
    LOCAL(Workspace, read, workspace_free);
    for (Format format = 0; format < FORMAT_UNWRITTEN; format++) {
        bool picture = format_is_picture(format);
        bool bare = format == FORMAT_CSV || format == FORMAT_LIFE_106;
        int compared = 0;
        for (int round = 1; is_read_back(format) && round < (picture ? 10 : ROUNDS); round++) {
            draw_terms(&work, round);
            if (bare && round % 2)
                simplify_for(format, &work, round);
            Export export = {
                &work,
                format,
                SCOPE_GENERATION,
                work.puzzle.delta,
                .title = "a title",
                .style = {round % 3 > 0, 1 + round % 5, true, 0xfefefe, 0xffffff, .fps = 0}};
            if (!bare && format != FORMAT_WORKSPACE) {
                export_and_open(&export, &read);
                assert_same_start(&read, &work);
            }
            workspace_drop_chain(&work);
            export.generation = 0;
            assert_true(bare || !export_warning_for(&export));
            if (export_warning_for(&export) ||
                !export_check_format("a", format, work.puzzle.space, &(Error){0}) ||
                (format == FORMAT_CSV && work.puzzle.space.edges == EDGES_PLANE))
                continue;
            export_and_open(&export, &read);
            assert_same_puzzle(&read, &export);
            compared++;
        }
        assert_true(!is_read_back(format) || compared >= 9);
    }
}

TEST(life_105_and_106_give_the_cells_written) {
    static Workspace work;
    for (int round = 0; round < 2 * ROUNDS; round++) {
        draw_workspace(&work, round / 2);
        Board *cells = &work.puzzle.target.live;
        board_set(cells, (Cell){0, 0}, true);
        Memory memory;
        fprintf(begin_writing(&memory), "#Life 1.0%d\n", 5 + round % 2);
        BOARD_EACH (cell, cells)
            fprintf(memory.stream, round % 2 ? "%d %d\n" : "#P %d %d\n*\n", cell.col - 9,
                    cell.row - 4);
        Document *document = reread(&memory);
        LOCAL_BOARD(board);
        puzzle_set_load(&document->set, 0, LAYER_TARGET, &board);
        board_reframe(cells, board_live_box(cells), cells);
        assert_same_board(&board, cells);
        assert_true(cell_equal(document->from.origin, (Cell){-4, -9}));
        document_free(document);
    }
    workspace_free(&work);
}

TEST(kaggle_files_survive_a_round_trip) {
    for (int round = 0; round < ROUNDS; round++) {
        Random random = random_new(14, (uint64_t)round);
        int side = 1 + random_below(&random, round % 20 ? 26 : SEVERAL_WORDS);
        KaggleLayout layout = {(Edition)(round % 2), side, {round % 3 != 0, round % 3 != 1}};
        static Board boards[LAYER_COUNT];
        for (SetLayer layer = 0; layer < LAYER_COUNT; layer++) {
            board_init(&boards[layer], (Box){0, 0, side, side});
            puzzle_soup(&boards[layer], 0.5F, &random);
        }
        Memory memory;
        PuzzleRow row = {.id = (int64_t)(random_bits(&random) >> 10),
                         .delta = 1 + round % MAX_DELTA};
        kaggle_write_header(begin_writing(&memory), layout);
        kaggle_write_row(memory.stream, layout, row, (const Board *[]){&boards[0], &boards[1]});
        Document *document = reread(&memory);
        assert_int_equal(document->from.edition, layout.edition);
        assert_int_equal(document->set.rows[0].id, row.id);
        assert_int_equal(document->set.rows[0].delta, layout.has[LAYER_TARGET] ? row.delta : 1);
        for (SetLayer layer = 0; layer < LAYER_COUNT; layer++) {
            LOCAL_BOARD(board);
            assert_int_equal(document->set.has[layer], layout.has[layer]);
            if (!layout.has[layer])
                continue;
            puzzle_set_load(&document->set, 0, layer, &board);
            assert_same_board(&board, &boards[layer]);
        }
        document_free(document);
    }
}

/* Its pins are in the pins file's own form, so this covers that too. */
TEST(a_workspace_survives_a_round_trip) {
    static Workspace work;
    for (int round = 0; round < ROUNDS; round++) {
        draw_workspace(&work, round);
        Memory memory;
        workspace_write(begin_writing(&memory), &work);
        Document *document = reread(&memory);
        const Workspace *read = document->workspace;
        assert_true(space_equal(read->puzzle.space, work.puzzle.space));
        assert_int_equal(read->puzzle.id, work.puzzle.id);
        assert_int_equal(read->puzzle.delta, work.puzzle.delta);
        assert_int_equal(read->from.kaggle, work.from.kaggle);
        assert_int_equal(read->from.edition, work.from.edition);
        assert_true(cell_equal(read->from.origin, work.from.origin));
        assert_string_equal(read->from.path, work.from.path);
        assert_same_board(&read->puzzle.target.live, &work.puzzle.target.live);
        assert_int_equal(read->chain.depth, work.chain.depth);
        for (int g = 1; g <= work.chain.depth; g++) {
            assert_same_board(&read->chain.board[g], &work.chain.board[g]);
            assert_same_board(&read->toggled.at[g], &work.toggled.at[g]);
        }
        assert_int_equal(read->pins.count, work.pins.count);
        for (size_t i = 0; i < work.pins.count; i++)
            assert_memory_equal(&read->pins.items[i], &work.pins.items[i], offsetof(Pin, line));
        document_free(document);
    }
    workspace_free(&work);
}
