#include "solver/batch/likeliest_file.h"

#include "files/lost_rows.h"
#include "life/memory.h"

#include <stdlib.h>

typedef enum { ROW_ABSENT, ROW_FILLED, ROW_DONE } RowState;

struct LikeliestFile {
    const Batch *batch;
    Destination *destination;
    Edition edition;
    Journal *journal; /* or NULL */
    PuzzleSet starts; /* a row for each puzzle, and then the old file's other rows */
    RowState *states; /* for each puzzle */
};

static void take_old_rows(LikeliestFile *file) {
    const PuzzleSet *old = destination_old_rows(file->destination);
    if (!old || !old->has[LAYER_START] || old->space.width != file->starts.space.width)
        return;
    LOCAL_BOARD(start);
    for (size_t i = 0, index; i < old->count; i++) {
        if (puzzle_set_find(&file->starts, old->rows[i].id, &index))
            file->states[index] = ROW_FILLED;
        else
            index = puzzle_set_add(&file->starts, old->rows[i]);
        puzzle_set_load(old, i, LAYER_START, &start);
        puzzle_set_store(&file->starts, index, LAYER_START, &start);
    }
}

/* Once a run has delivered its output, the journal restores only the rows that the output still
 * has. So deleting the output starts afresh. */
static void take_entry(void *context, const JournalEntry *entry, bool delivered) {
    LikeliestFile *file = context;
    size_t index;
    size_t row;
    if (!puzzle_set_find(file->batch->puzzles, entry->id, &index) ||
        entry->made_for != batch_puzzle(file->batch, index))
        return;
    destination_release_row(file->destination, entry->id, entry->start);
    if (entry->question != batch_question(file->batch, index) ||
        (delivered && !lost_rows_find_start(destination_old_rows(file->destination), entry->id,
                                            entry->start, &row)))
        return;
    puzzle_set_store(&file->starts, index, LAYER_START, entry->start);
    file->states[index] = ROW_DONE;
}

/* A placeholder has only the cells that are pinned alive. Overwriting an earlier run's placeholder
 * needs no backup. */
static void fill_in_placeholders(LikeliestFile *file) {
    const Batch *batch = file->batch;
    DeltaPins *pins = delta_pins_new(batch->pins, file->starts.space);
    for (size_t i = 0; i < batch->rows.count; i++) {
        size_t index = batch->rows.items[i];
        const PuzzleRow *row = &batch->puzzles->rows[index];
        const Board *placeholder = &delta_pins_hard(pins, row->delta)->alive.at[row->delta];
        destination_release_row(file->destination, row->id, placeholder);
        if (file->states[index] != ROW_ABSENT)
            continue;
        puzzle_set_store(&file->starts, index, LAYER_START, placeholder);
        file->states[index] = ROW_FILLED;
    }
    delta_pins_free(pins);
}

LikeliestFile *likeliest_file_open(const Batch *batch, Destination *destination, Edition edition,
                                   Error *error) {
    LikeliestFile *file = memory_new(1, sizeof *file);
    *file = (LikeliestFile){batch, destination, edition,
                            .states = memory_new(batch->puzzles->count, sizeof(RowState))};
    if (!destination_open_journal(destination, &file->journal, error)) {
        likeliest_file_close(file);
        return NULL;
    }
    destination_forbid_replay(destination);
    puzzle_set_init_starts(&file->starts, batch->puzzles);
    take_old_rows(file);
    if (file->journal)
        journal_read(file->journal, space_target_box(file->starts.space), take_entry, file);
    fill_in_placeholders(file);
    return file;
}

void likeliest_file_close(LikeliestFile *file) {
    if (!file)
        return;
    journal_close(file->journal);
    puzzle_set_free(&file->starts);
    free(file->states);
    free(file);
}

bool likeliest_file_has(const LikeliestFile *file, size_t index) {
    return file->states[index] == ROW_DONE;
}

void likeliest_file_put(LikeliestFile *file, size_t index, const Board *start, double cpu_seconds) {
    const Batch *batch = file->batch;
    puzzle_set_store(&file->starts, index, LAYER_START, start);
    file->states[index] = ROW_DONE;
    LOCAL_BOARD(copy);
    board_copy(&copy, start);
    if (file->journal)
        journal_append(file->journal,
                       &(JournalEntry){batch->puzzles->rows[index].id, batch_question(batch, index),
                                       .seconds = cpu_seconds, .start = &copy,
                                       .made_for = batch_puzzle(batch, index)});
}

void likeliest_file_get(const LikeliestFile *file, size_t index, Board *start) {
    puzzle_set_load(&file->starts, index, LAYER_START, start);
}

bool likeliest_file_sync(LikeliestFile *file, Error *error) {
    return !file->journal || journal_sync(file->journal, error);
}

bool likeliest_file_write(LikeliestFile *file, bool complete, Error *error) {
    FILE *stream = destination_begin(file->destination, error);
    if (!stream)
        return false;
    KaggleLayout layout = {file->edition, file->starts.space.width, {[LAYER_START] = true}};
    kaggle_write_header(stream, layout);
    LOCAL_BOARD(start);
    for (size_t i = 0; i < file->starts.count; i++) {
        if (i < file->batch->puzzles->count && file->states[i] == ROW_ABSENT)
            continue;
        likeliest_file_get(file, i, &start);
        kaggle_write_row(stream, layout, file->starts.rows[i], (const Board *[]){NULL, &start});
    }
    if (!destination_commit(file->destination, error))
        return false;
    if (complete && file->journal)
        journal_mark_delivered(file->journal);
    return likeliest_file_sync(file, error);
}
