#include "solver/batch/chance_file.h"

#include "kaggle/chance_table.h"
#include "life/memory.h"

#include <stdlib.h>

struct ChanceFile {
    const Batch *batch;
    Destination *destination;
    Edition edition;
    Journal *journal; /* or NULL */
    Box box;
    ChanceTable table;
    bool *done;       /* for each puzzle */
    PuzzleSet merged; /* the ids that chance_file_merge has taken */
    size_t replaced;  /* rows of the old file whose numbers have changed */
    bool unreadable;  /* the old file is no table of probabilities for boards of this size */
};

static size_t row_bytes(const ChanceFile *file) {
    return (size_t)box_area(file->box) * sizeof(Thousandths);
}

static uint64_t hash_of(const ChanceFile *file, const Thousandths *cells) {
    uint64_t hash = 0;
    for (int i = 0; i < box_area(file->box); i++)
        hash = random_scramble(hash + 1 + cells[i]);
    return hash;
}

static void take_entry(void *context, const JournalEntry *entry, bool delivered) {
    (void)delivered;
    ChanceFile *file = context;
    const Thousandths *cells = chance_table_find(&file->table, entry->id);
    size_t index;
    if (cells && puzzle_set_find(file->batch->puzzles, entry->id, &index))
        file->done[index] |= entry->question == batch_question(file->batch, index) &&
                             entry->made_for == hash_of(file, cells);
}

static bool read_table(const ChanceFile *file, const char *path, ChanceTable *table, Error *error) {
    return chance_table_read(table, path, error) &&
           (table->rows.space.width == file->box.width ||
            ERROR_AT(error, path, 0, "its boards are %dx%d, but the puzzles' are %dx%d",
                     table->rows.space.width, table->rows.space.height, file->box.width,
                     file->box.height));
}

ChanceFile *chance_file_open(const Batch *batch, Destination *destination, Edition edition,
                             Error *error) {
    ChanceFile *file = memory_new(1, sizeof *file);
    *file =
        (ChanceFile){batch, destination, edition, .box = space_target_box(batch->puzzles->space),
                     .done = memory_new(batch->puzzles->count, sizeof(bool))};
    if (!destination_open_journal(destination, &file->journal, error)) {
        chance_file_close(file);
        return NULL;
    }
    file->unreadable =
        destination_exists(destination) &&
        !read_table(file, destination_request(destination)->path, &file->table, &(Error){0});
    if (file->unreadable)
        chance_table_free(&file->table);
    file->table.rows.space = batch->puzzles->space;
    if (file->journal)
        journal_read(file->journal, file->box, take_entry, file);
    return file;
}

void chance_file_close(ChanceFile *file) {
    if (!file)
        return;
    journal_close(file->journal);
    chance_table_free(&file->table);
    puzzle_set_free(&file->merged);
    free(file->done);
    free(file);
}

bool chance_file_has(const ChanceFile *file, size_t index) {
    return file->done[index];
}

void chance_file_likeliest(const ChanceFile *file, size_t index, Board *start) {
    const Thousandths *cells =
        chance_table_find(&file->table, file->batch->puzzles->rows[index].id);
    board_init(start, file->box);
    BOX_EACH (cell, file->box)
        board_set(start, cell, cells[box_index(file->box, cell)] > 500);
}

static bool differs(const ChanceFile *file, int64_t id, const Thousandths *cells) {
    const Thousandths *held = chance_table_find(&file->table, id);
    return held && memcmp(held, cells, row_bytes(file)) != 0;
}

static void store(ChanceFile *file, int64_t id, const Thousandths *cells) {
    file->replaced += differs(file, id, cells);
    memcpy(chance_table_add(&file->table, id), cells, row_bytes(file));
}

void chance_file_put(ChanceFile *file, size_t index, const Chances *start, double cpu_seconds) {
    int64_t id = file->batch->puzzles->rows[index].id;
    Thousandths *cells = memory_new(1, row_bytes(file));
    for (int i = 0; i < box_area(file->box); i++)
        cells[i] = (Thousandths)chance_in_thousandths(start->alive[i]);
    store(file, id, cells);
    file->done[index] = true;
    LOCAL_BOARD(likeliest);
    chances_likeliest(start, file->box, &likeliest);
    if (file->journal)
        journal_append(file->journal, &(JournalEntry){id, batch_question(file->batch, index),
                                                      .seconds = cpu_seconds, .start = &likeliest,
                                                      .made_for = hash_of(file, cells)});
    free(cells);
}

bool chance_file_merge(ChanceFile *file, const char *path, size_t *repeated, Error *error) {
    LOCAL(ChanceTable, other, chance_table_free);
    if (!read_table(file, path, &other, error))
        return false;
    for (size_t i = 0, index; i < other.rows.count; i++) {
        int64_t id = other.rows.rows[i].id;
        const Thousandths *cells = chance_table_find(&other, id);
        if (puzzle_set_find(&file->merged, id, &index)) {
            *repeated += differs(file, id, cells);
            continue;
        }
        puzzle_set_add(&file->merged, other.rows.rows[i]);
        store(file, id, cells);
        if (puzzle_set_find(file->batch->puzzles, id, &index))
            file->done[index] = true;
    }
    return true;
}

/* A loop that writes one puzzle after another to the same name must not leave a backup of each. */
bool chance_file_write(ChanceFile *file, Error *error) {
    if (file->table.rows.count == 0)
        return true;
    FILE *stream = destination_begin(file->destination, error);
    if (!stream)
        return false;
    chance_table_write(stream, &file->table, file->edition, file->batch->puzzles);
    Error loss;
    const char *path = destination_request(file->destination)->path;
    if (file->unreadable)
        error_format(&loss, path, 0, "not a table of probabilities for these boards");
    else
        error_format(&loss, path, 0, "%zu row%s with other probabilities would be lost",
                     file->replaced, file->replaced == 1 ? "" : "s");
    bool loses = file->unreadable || (file->replaced > 0 && file->table.rows.count > 1);
    return destination_commit_judged(file->destination, loses ? &loss : NULL, error) &&
           (!file->journal || journal_sync(file->journal, error));
}

bool chance_file_write_grid(Destination *destination, const Chances *chances, Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    Box box = chances->box;
    BOX_EACH (cell, box) {
        char text[CHANCE_TEXT + 1];
        chance_table_format((Thousandths)chance_in_thousandths(chances_get(chances, cell)), text);
        text[CHANCE_TEXT] = cell.col + 1 < box.left + box.width ? ',' : '\n';
        fwrite(text, 1, sizeof text, stream);
    }
    return destination_commit(destination, error);
}
