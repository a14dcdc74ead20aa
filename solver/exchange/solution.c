#include "solver/exchange/solution.h"

#include "life/memory.h"
#include "solver/exchange/dimacs.h"

#include <inttypes.h>
#include <stdlib.h>

struct Solution {
    Document *submission; /* or else the next two */
    int64_t id;
    Board start;
};

bool solution_check_submission(const Document *document, Space space, Error *error) {
    const PuzzleSet *set = &document->set;
    if (!set->has[LAYER_START])
        return ERROR_AT(error, document->name, 0,
                        "not a submission: it has no start_0 or start.1 column");
    if (set->space.width != space.width || set->space.height != space.height)
        return ERROR_AT(error, document->name, 0,
                        "its boards are %dx%d, but the puzzles' are %dx%d", set->space.width,
                        set->space.height, space.width, space.height);
    return true;
}

static bool load_submission(Document *document, Space space, Error *error) {
    return solution_check_submission(document, space, error) && document_load_all(document, error);
}

bool solution_check_ids(const Document *submission, const PuzzleSet *puzzles, Error *error) {
    size_t index;
    for (size_t i = 0; i < submission->set.count; i++) {
        const PuzzleRow *row = &submission->set.rows[i];
        if (!puzzle_set_find(puzzles, row->id, &index))
            return ERROR_AT(error, submission->name, row->line,
                            "id %" PRId64 " is not among the puzzles", row->id);
    }
    return true;
}

Document *solution_open_submission(const char *path, Space space, Error *error) {
    Document *document = document_open(path, (Overrides){.delta = 1}, error);
    if (!document || load_submission(document, space, error))
        return document;
    document_free(document);
    return NULL;
}

static bool take_workspace(Solution *solution, const Document *document, const Puzzle *puzzle,
                           Error *error) {
    const Workspace *workspace = document->workspace;
    if (workspace->chain.depth < puzzle->delta ||
        !space_equal(workspace->puzzle.space, puzzle->space))
        return ERROR_AT(error, document->name, 0,
                        "it has no generation -%d for a board like this one", puzzle->delta);
    board_copy(&solution->start, &workspace->chain.board[puzzle->delta]);
    return true;
}

/* A pattern of just the start's size fills it. Any other lies where its file says, as the target
 * does. */
static bool take_pattern(Solution *solution, const Document *document, const Puzzle *puzzle,
                         Cell target_origin, Error *error) {
    Box room = space_room(puzzle->space, puzzle->delta);
    Board *start = &solution->start;
    puzzle_set_load(&document->set, 0, LAYER_TARGET, start);
    bool fills = start->box.height == room.height && start->box.width == room.width;
    start->box.top = fills ? room.top : document->from.origin.row - target_origin.row;
    start->box.left = fills ? room.left : document->from.origin.col - target_origin.col;
    int population = board_population(start);
    board_reframe(start, room, start);
    return board_population(start) == population ||
           ERROR_AT(error, document->name, 0, "the pattern does not fit the start's %dx%d cells",
                    room.width, room.height);
}

/* A pattern file has no delta or margin of its own, and only RLE can have edges. */
static void adopt_terms(Document *puzzles, const Document *start) {
    const Overrides *given = &puzzles->overrides;
    Space *space = &puzzles->set.space;
    if (!start->caption.generation || puzzles->from.kaggle || puzzles->workspace)
        return;
    if (!given->delta)
        puzzles->set.rows[0].delta = start->caption.generation;
    if (!given->has_edges && space->edges == EDGES_PLANE)
        space->edges = start->caption.edges;
    int margin = (start->set.space.width - space->width) / 2;
    bool centred = start->set.space.width == space->width + 2 * margin &&
                   start->set.space.height == space->height + 2 * margin;
    if (!given->has_margin && space->edges == EDGES_PLANE && centred && margin >= 0 &&
        margin <= MAX_MARGIN)
        space->margin = margin;
}

static bool read_answer(Solution *solution, Source *source, const Puzzle *puzzle, Error *error) {
    Text text;
    bool good =
        text_read(&text, source, error) && dimacs_read_answer(&text, puzzle, &solution->start);
    text_free(&text);
    source_close(source);
    return good;
}

static bool read_document(Solution *solution, Source *source, Document *puzzles, size_t index,
                          Error *error) {
    Document *document = document_from_source(source, (Overrides){.as_start = true}, error);
    if (!document)
        return false;
    if (document->from.kaggle && !document->workspace) {
        solution->submission = document;
        return load_submission(document, puzzles->set.space, error);
    }
    adopt_terms(puzzles, document);
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(&puzzles->set, index, &puzzle);
    bool good = document->workspace
                    ? take_workspace(solution, document, &puzzle, error)
                    : take_pattern(solution, document, &puzzle, puzzles->from.origin, error);
    document_free(document);
    return good;
}

Solution *solution_open(const char *path, Document *puzzles, size_t index, Error *error) {
    Source *source = source_open(path, NULL, error);
    if (!source)
        return NULL;
    Solution *solution = memory_new(1, sizeof *solution);
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(&puzzles->set, index, &puzzle);
    solution->id = puzzle.id;
    if (dimacs_recognise_answer(source_head(source).bytes)
            ? read_answer(solution, source, &puzzle, error)
            : read_document(solution, source, puzzles, index, error))
        return solution;
    solution_free(solution);
    return NULL;
}

void solution_free(Solution *solution) {
    if (!solution)
        return;
    document_free(solution->submission);
    board_free(&solution->start);
    free(solution);
}

bool solution_start(const Solution *solution, int64_t id, Board *start) {
    if (!solution->submission) {
        board_copy(start, &solution->start);
        return id == solution->id;
    }
    size_t index;
    if (!puzzle_set_find(&solution->submission->set, id, &index))
        return false;
    puzzle_set_load(&solution->submission->set, index, LAYER_START, start);
    return true;
}
