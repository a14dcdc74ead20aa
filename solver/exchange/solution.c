#include "solver/exchange/solution.h"

#include "files/pin_boards.h"
#include "life/memory.h"
#include "solver/exchange/dimacs.h"

#include <stdlib.h>

struct Solution {
    Document *submission; /* NULL if the file's boards are in `starts`, for the ids from `id` on */
    int64_t id;
    Board *starts;
    size_t count;
};

static Board *only_start(Solution *solution) {
    solution->count = 1;
    return solution->starts = memory_new(1, sizeof(Board));
}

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
                        "its chain does not go back to -%d, or is for a board of another size or "
                        "with other terms",
                        puzzle->delta);
    board_copy(only_start(solution), &workspace->chain.board[puzzle->delta]);
    return true;
}

/* A start that this program wrote says what it was made for. */
static void adopt_terms(Document *puzzles, size_t index, const ListedPattern *start) {
    const Overrides *given = &puzzles->overrides;
    if (!start->caption.generation || puzzles->patterns.count == 0)
        return;
    bool listed = puzzles->patterns.count > 1;
    Space *space = listed ? &puzzles->patterns.items[index].puzzle.space : &puzzles->set.space;
    Space size = start->puzzle.space;
    if (!given->delta)
        puzzles->set.rows[index].delta = start->caption.generation;
    if (!given->has_edges && space->edges == EDGES_PLANE)
        space->edges = start->caption.edges;
    if (!given->has_rule && rule_is_life(&space->rule))
        space->rule = size.rule;
    int margin = (size.width - space->width) / 2;
    bool centred =
        size.width == space->width + 2 * margin && size.height == space->height + 2 * margin;
    if (!given->has_margin && space->edges == EDGES_PLANE && centred && margin >= 0 &&
        margin <= MAX_MARGIN)
        space->margin = margin;
    puzzles->rows_differ |= listed && !space_equal(*space, puzzles->set.space);
}

/* Of a chain's boards, the first is its start. But a file with a board for each of several puzzles
 * has their starts, in order. */
static bool take_patterns(Solution *solution, const Document *starts, Document *puzzles,
                          size_t index, Error *error) {
    const PatternList *list = &starts->patterns;
    bool chain =
        list->items[0].caption.generation && !list->items[list->count - 1].caption.generation;
    bool each = !chain && list->count == puzzles->patterns.count;
    size_t count = each ? list->count : 1;
    solution->id = each ? 0 : solution->id;
    solution->starts = memory_new(count, sizeof(Board));
    LOCAL(Workspace, work, workspace_free);
    for (size_t i = 0; i < count; i++) {
        adopt_terms(puzzles, each ? i : index, &list->items[i]);
        document_workspace(puzzles, each ? i : index, &work);
        if (!pin_boards_place_live(&solution->starts[solution->count++], &list->items[i], &work,
                                   starts->name, error))
            return false;
    }
    return true;
}

static bool read_answer(Solution *solution, Source *given, const Puzzle *puzzle, Error *error) {
    OWNED(Source, source) = given;
    LOCAL(Text, text, text_free);
    return text_read(&text, source, error) &&
           dimacs_read_answer(&text, puzzle, only_start(solution));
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
    LOCAL(Workspace, work, workspace_free);
    document_workspace(puzzles, index, &work);
    bool good = document->workspace ? take_workspace(solution, document, &work.puzzle, error)
                                    : take_patterns(solution, document, puzzles, index, error);
    document_free(document);
    return good;
}

Solution *solution_open(const char *path, Document *puzzles, size_t index, Error *error) {
    Source *source = source_open(path, NULL, error);
    if (!source)
        return NULL;
    Solution *solution = memory_new(1, sizeof *solution);
    LOCAL(Workspace, work, workspace_free);
    document_workspace(puzzles, index, &work);
    solution->id = work.puzzle.id;
    if (dimacs_recognise_answer(source_head(source).bytes)
            ? read_answer(solution, source, &work.puzzle, error)
            : read_document(solution, source, puzzles, index, error))
        return solution;
    solution_free(solution);
    return NULL;
}

void solution_free(Solution *solution) {
    if (!solution)
        return;
    document_free(solution->submission);
    for (size_t i = 0; i < solution->count; i++)
        board_free(&solution->starts[i]);
    free(solution->starts);
    free(solution);
}

bool solution_start(const Solution *solution, int64_t id, Board *start) {
    if (!solution->submission) {
        uint64_t place = (uint64_t)id - (uint64_t)solution->id;
        if (place < solution->count)
            board_copy(start, &solution->starts[place]);
        return place < solution->count;
    }
    size_t index;
    if (!puzzle_set_find(&solution->submission->set, id, &index))
        return false;
    puzzle_set_load(&solution->submission->set, index, LAYER_START, start);
    return true;
}
