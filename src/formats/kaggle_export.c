/* One puzzle or chain as a Kaggle CSV. */
#include "formats/format.h"

/* A puzzle file's column names say what its edges are; a submission's follow its puzzles'. */
static Edition edition_of(const Workspace *workspace, KaggleLayout layout) {
    return workspace->from.kaggle && !layout.has[LAYER_TARGET]
               ? workspace->from.edition
               : edition_for(workspace->puzzle.space.edges);
}

/* A start makes a submission, and the target a puzzle file. A chain makes a training file with a
 * row for each generation, whose id and delta are how far back it lies. Among several chains, the
 * id is the puzzle's. */
static bool write_output(FILE *stream, const FormatOutput *output) {
    const Workspace *workspace = output->workspace;
    const Puzzle *puzzle = &workspace->puzzle;
    int oldest = output->figure.oldest;
    int newest = output->figure.newest;
    KaggleLayout layout = {.side = puzzle->space.width,
                           .has = {[LAYER_START] = oldest > 0, [LAYER_TARGET] = newest == 0}};
    layout.edition = edition_of(workspace, layout);
    if (!output->continues)
        kaggle_write_header(stream, layout);
    for (int g = oldest; g > newest || g == oldest; g--) {
        PuzzleRow row = {.id = oldest > newest && !output->names_id ? g : puzzle->id,
                         .delta = oldest > newest ? g : puzzle->delta};
        kaggle_write_row(stream, layout, row,
                         (const Board *[]){&puzzle->target.live, workspace_board(workspace, g)});
    }
    return true;
}

const FormatSpec FORMAT_SPEC_CSV = {"Kaggle CSV", {".csv"}, HOLDS_BOARDS, .write = write_output};
