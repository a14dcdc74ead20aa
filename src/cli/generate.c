#include "cli/command.h"
#include "io/output.h"

enum { USUAL_SIDE = 25 };

Status command_generate(const Options *options, Error *error) {
    Edges edges = options->overrides.edges;
    if (!options_have(options, OPTION(COUNT)))
        return USAGE_ERROR(error, "generate needs --count N");
    if (edges != EDGES_TORUS && edges != EDGES_DEAD)
        return USAGE_ERROR(error, "a Kaggle file has torus or dead edges");
    Output output;
    if (!output_open(&output, options->text[OPTION_OUTPUT], error))
        return STATUS_BAD_INPUT;

    int side = options_have(options, OPTION(SIZE)) ? (int)options->number[OPTION_SIZE] : USUAL_SIDE;
    KaggleLayout layout = {
        edges == EDGES_DEAD ? EDITION_2014 : EDITION_2020,
        side,
        {[LAYER_TARGET] = true, [LAYER_START] = options_have(options, OPTION(TRAIN))}};
    kaggle_write_header(output.stream, layout);
    Puzzle puzzle = {.space = {edges, side, side, 0}};
    for (int64_t id = 0; id < options->number[OPTION_COUNT] && !ferror(output.stream); id++) {
        /* A stream of its own, unrelated to the one that the solver uses for this id. */
        Random random = random_new(~options->method.seed, (uint64_t)id);
        Board start;
        while (!puzzle_draw(&puzzle, options->overrides.delta, &random, &start))
            continue;
        kaggle_write_row(output.stream, layout, (PuzzleRow){.id = id, .delta = puzzle.delta},
                         (const Board *[]){&puzzle.target, &start});
    }
    return output_commit(&output, error) ? STATUS_DONE : STATUS_BAD_INPUT;
}
