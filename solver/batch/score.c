#include "solver/batch/score.h"

#include "pins/delta_pins.h"
#include "solver/verdict.h"

#include <inttypes.h>

double score_error(size_t bad_cells, size_t boards, int cells) {
    return boards ? (double)bad_cells / ((double)boards * cells) : 0;
}

static void add_row(Score *score, const PinMap *no_pins, DeltaPins *pins, const PuzzleSet *puzzles,
                    size_t index, const Board *start) {
    LOCAL_PUZZLE(puzzle);
    puzzle_set_get(puzzles, index, &puzzle);
    LOCAL_CHAIN(chain);
    Verdict verdict = verdict_of_start(&puzzle, no_pins, start, &chain);
    score->breaking_pins += pin_map_broken(delta_pins_hard(pins, puzzle.delta), &chain) > 0;
    preferences_add(&score->preferences,
                    preferences_count(delta_pins_soft(pins, puzzle.delta), &chain));
    int unlike = 0;
    int population = 0;
    if (puzzles->has[LAYER_START]) {
        LOCAL_BOARD(truth);
        puzzle_set_load(puzzles, index, LAYER_START, &truth);
        unlike = board_distance(&truth, start);
        population = board_population(&truth);
    }
    ScoreLine *lines[] = {&score->by_delta[puzzle.delta], &score->all};
    for (size_t i = 0; i < 2; i++) {
        lines[i]->boards++;
        lines[i]->exact += verdict.outcome == OUTCOME_SOLVED;
        lines[i]->wrong_cells += (size_t)verdict.wrong;
        lines[i]->unlike_truth += (size_t)unlike;
        lines[i]->true_population += (size_t)population;
    }
}

bool score_submission(const Document *puzzles, Rows rows, const Pins *pins,
                      const Document *submission, Score *score, Error *error) {
    const PuzzleSet *starts = &submission->set;
    *score = (Score){.cells = box_area(space_target_box(puzzles->set.space))};
    LOCAL_PIN_MAP(no_pins);
    pin_map_init(&no_pins, &(Pins){0}, puzzles->set.space, MAX_DELTA);
    for (size_t i = 0, index; i < starts->count; i++)
        score->extra_ids += !puzzle_set_find(&puzzles->set, starts->rows[i].id, &index);
    DeltaPins *maps = delta_pins_new(pins, puzzles->set.space);
    bool good = true;
    for (size_t i = 0; good && i < rows.count; i++) {
        int64_t id = puzzles->set.rows[rows.items[i]].id;
        size_t index = 0;
        good = puzzle_set_find(starts, id, &index) ||
               ERROR_AT(error, submission->name, 0, "no row for id %" PRId64 "%s", id,
                        rows.count == puzzles->set.count
                            ? "; to score only some, give --ids or --shard"
                            : "");
        if (good) {
            LOCAL_BOARD(start);
            puzzle_set_load(starts, index, LAYER_START, &start);
            add_row(score, &no_pins, maps, &puzzles->set, rows.items[i], &start);
        }
    }
    delta_pins_free(maps);
    return good;
}
