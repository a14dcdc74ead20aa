#include "ui/jobs/likeliest_rows.h"

#include "life/memory.h"

#include <stdlib.h>

struct LikeliestRows {
    Batch batch;
    EstimatePool *pool; /* NULL when it is not running; while it runs, it guards all below */
    size_t done_before; /* of the rows that were last wanted */
    PuzzleSet starts;
    bool *done;
    LikeliestScore scores[MAX_DELTA + 1];
};

static void add_to_score(LikeliestRows *rows, size_t index, LikeliestScore change) {
    LikeliestScore *lines[] = {&rows->scores[0],
                               &rows->scores[rows->batch.puzzles->rows[index].delta]};
    for (int i = 0; i < 2; i++) {
        lines[i]->boards += change.boards;
        lines[i]->done += change.done;
        lines[i]->wrong += change.wrong;
        lines[i]->judged += change.judged;
    }
}

/* `chances` is NULL for a start that was stored, whose expected error is not known. */
static void keep(LikeliestRows *rows, size_t index, const Board *start, const Chances *chances) {
    if (rows->done[index])
        return;
    rows->done[index] = true;
    puzzle_set_store(&rows->starts, index, LAYER_START, start);
    LikeliestScore change = {.done = 1};
    if (rows->batch.puzzles->has[LAYER_START]) {
        LOCAL_BOARD(truth);
        puzzle_set_load(rows->batch.puzzles, index, LAYER_START, &truth);
        change.wrong = board_distance(&truth, start) - board_population(&truth);
    } else if (chances) {
        change.wrong = chances_expected_wrong(chances);
        change.judged = 1;
    }
    add_to_score(rows, index, change);
}

static void take_entry(void *context, const JournalEntry *entry, bool delivered) {
    (void)delivered;
    LikeliestRows *rows = context;
    size_t index;
    if (puzzle_set_find(rows->batch.puzzles, entry->id, &index) &&
        entry->question == batch_question(&rows->batch, index))
        keep(rows, index, entry->start, NULL);
}

LikeliestRows *likeliest_rows_new(Batch batch) {
    const PuzzleSet *puzzles = batch.puzzles;
    LikeliestRows *rows = memory_new(1, sizeof *rows);
    rows->batch = (Batch){puzzles,
                          .pins = batch.pins,
                          .goal = GOAL_LIKELIEST,
                          .jobs = batch.jobs,
                          .kernel = kernel_fastest(),
                          .journal = batch.journal};
    rows->done = memory_new(puzzles->count, sizeof(bool));
    puzzle_set_init_starts(&rows->starts, puzzles);
    LOCAL_BOARD(truth);
    for (size_t i = 0; i < puzzles->count; i++) {
        if (puzzles->has[LAYER_START])
            puzzle_set_load(puzzles, i, LAYER_START, &truth);
        add_to_score(rows, i,
                     (LikeliestScore){.boards = 1,
                                      .wrong = board_population(&truth),
                                      .judged = puzzles->has[LAYER_START]});
    }
    if (batch.journal)
        journal_read(batch.journal, space_target_box(puzzles->space), take_entry, rows);
    return rows;
}

void likeliest_rows_free(LikeliestRows *rows) {
    if (!rows)
        return;
    likeliest_rows_stop(rows);
    free(rows->batch.rows.items);
    puzzle_set_free(&rows->starts);
    free(rows->done);
    free(rows);
}

static void take_estimate(void *context, size_t index, const Chances *chances, double seconds) {
    LikeliestRows *rows = context;
    const Batch *batch = &rows->batch;
    LOCAL_BOARD(start);
    chances_likeliest(chances, chances->box, &start);
    keep(rows, index, &start, chances);
    if (batch->journal)
        journal_append(batch->journal,
                       &(JournalEntry){batch->puzzles->rows[index].id, batch_question(batch, index),
                                       .seconds = seconds, .start = &start});
}

bool likeliest_rows_run(LikeliestRows *rows, Rows wanted, Error *error) {
    free(rows->batch.rows.items);
    Rows *left = &rows->batch.rows;
    *left = (Rows){wanted.items, 0};
    for (size_t i = 0; i < wanted.count; i++)
        if (!rows->done[wanted.items[i]])
            left->items[left->count++] = wanted.items[i];
    rows->done_before = wanted.count - left->count;
    rows->pool = estimate_pool_start(&rows->batch, take_estimate, rows, error);
    return rows->pool != NULL;
}

size_t likeliest_rows_update(LikeliestRows *rows) {
    EstimateTotals totals = estimate_pool_totals(rows->pool);
    if (totals.over)
        likeliest_rows_stop(rows);
    return rows->done_before + totals.done;
}

void likeliest_rows_stop(LikeliestRows *rows) {
    if (rows->pool)
        estimate_pool_finish(rows->pool);
    rows->pool = NULL;
}

bool likeliest_rows_running(const LikeliestRows *rows) {
    return rows && rows->pool;
}

void likeliest_rows_score(LikeliestRows *rows, LikeliestScore scores[MAX_DELTA + 1]) {
    if (rows->pool)
        estimate_pool_hold(rows->pool);
    memcpy(scores, rows->scores, sizeof rows->scores);
    if (rows->pool)
        estimate_pool_release(rows->pool);
}

void likeliest_rows_copy(LikeliestRows *rows, PuzzleSet *starts) {
    *starts = (PuzzleSet){.space = rows->starts.space, .has[LAYER_START] = true};
    LOCAL_BOARD(start);
    if (rows->pool)
        estimate_pool_hold(rows->pool);
    for (size_t i = 0; i < rows->starts.count; i++) {
        if (!rows->done[i])
            continue;
        puzzle_set_load(&rows->starts, i, LAYER_START, &start);
        puzzle_set_store(starts, puzzle_set_add(starts, rows->starts.rows[i]), LAYER_START, &start);
    }
    if (rows->pool)
        estimate_pool_release(rows->pool);
}

void likeliest_rows_take(LikeliestRows *rows, const PuzzleSet *starts) {
    LOCAL_BOARD(start);
    for (size_t i = 0, index; i < starts->count; i++) {
        puzzle_set_load(starts, i, LAYER_START, &start);
        if (puzzle_set_find(rows->batch.puzzles, starts->rows[i].id, &index))
            keep(rows, index, &start, NULL);
    }
}
