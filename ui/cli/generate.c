#include "ui/command/command.h"
#include "ui/command/writing.h"
#include "ui/process/signals.h"

enum { USUAL_SIDE = 25, MOST_DRAWS = 10000 };

static bool write_puzzles(FILE *stream, const Options *options, Error *error) {
    Edges edges = options->overrides.edges;

    int side = options_have(options, OPTION_SIZE) ? (int)options->number[OPTION_SIZE] : USUAL_SIDE;
    KaggleLayout layout = {
        edition_for(edges),
        side,
        {[LAYER_TARGET] = true, [LAYER_START] = options_have(options, OPTION_TRAIN)}};
    kaggle_write_header(stream, layout);
    LOCAL_PUZZLE(puzzle);
    puzzle.space = (Space){edges, side, side, .rule = options->overrides.rule};
    for (int64_t id = 0;
         id < options->number[OPTION_COUNT] && !ferror(stream) && !signals_received(); id++) {
        /* A stream of its own, unrelated to the one that the solver uses for this id. */
        Random random = random_new(~options->method.seed, (uint64_t)id);
        LOCAL_BOARD(start);
        for (int draws = 1; !puzzle_draw(&puzzle, options->overrides.delta, &random, &start);
             draws++)
            if (draws == MOST_DRAWS)
                return ERROR_AT(error, NULL, 0, "under this rule, %d soups in a row died out",
                                draws);
        kaggle_write_row(stream, layout, (PuzzleRow){.id = id, .delta = puzzle.delta},
                         (const Board *[]){&puzzle.target.live, &start});
    }
    return true;
}

Status command_generate(const Options *options, Error *error) {
    Edges edges = options->overrides.edges;
    if (!options_have(options, OPTION_COUNT))
        return USAGE_ERROR(error, "generate needs --count N");
    if (edges != EDGES_TORUS && edges != EDGES_DEAD)
        return USAGE_ERROR(error, "a Kaggle file has torus or dead edges");
    if (!writing_allows_csv(options))
        return USAGE_ERROR(error, "generate writes a .csv of puzzles; step converts one of them");
    OWNED(Destination, destination) = writing_open(options, NULL, JOURNAL_IF_PRESENT, error);
    FILE *stream = destination ? destination_begin(destination, error) : NULL;
    bool good = stream && write_puzzles(stream, options, error) &&
                (signals_received() || destination_commit(destination, error));
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
