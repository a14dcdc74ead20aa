/* Reading patterns, and seeded round trips through every format that can be read back. */
#include "support.h"

#include "formats/pattern_file.h"
#include "formats/pins_file.h"
#include "formats/workspace_file.h"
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

TEST(rle_and_plaintext_survive_a_round_trip) {
    static Workspace work;
    for (int round = 0; round < 2 * ROUNDS; round++) {
        bool rle = round % 2;
        draw_workspace(&work, round / 2);
        Space space = work.puzzle.space;
        Pattern pattern = {0};
        pattern_from_board(&pattern, space, &work.puzzle.target.live, space_target_box(space),
                           work.from.origin);
        Memory memory;
        (rle ? FORMAT_SPEC_RLE.write_pattern
             : FORMAT_SPEC_PLAINTEXT.write_pattern)(begin_writing(&memory), &pattern, "a comment");
        Document *document = reread(&memory);
        LOCAL_BOARD(board);
        puzzle_set_load(&document->set, 0, LAYER_TARGET, &board);
        assert_true(box_equal(board.box, space_target_box(space)));
        board_reframe(&board, work.puzzle.target.live.box, &board);
        assert_same_board(&board, &work.puzzle.target.live);
        bool bounded = space.edges == EDGES_TORUS || space.edges == EDGES_DEAD;
        assert_int_equal(document->set.space.edges, rle && bounded ? space.edges : EDGES_PLANE);
        assert_true(
            cell_equal(document->from.origin, rle && !bounded ? work.from.origin : (Cell){0, 0}));
        document_free(document);
        pattern_free(&pattern);
    }
    workspace_free(&work);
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

SUITE(formats, cmocka_unit_test(patterns_read_as_their_authors_meant),
      cmocka_unit_test(faults_are_named_with_their_line),
      cmocka_unit_test(rle_and_plaintext_survive_a_round_trip),
      cmocka_unit_test(life_105_and_106_give_the_cells_written),
      cmocka_unit_test(kaggle_files_survive_a_round_trip),
      cmocka_unit_test(a_workspace_survives_a_round_trip));
