#include "kaggle/kaggle.h"

#include <inttypes.h>

static const SetLayer COLUMN_ORDER[LAYER_COUNT] = {LAYER_START, LAYER_TARGET};

void kaggle_column_name(Edition edition, SetLayer layer, int index, char name[KAGGLE_NAME]) {
    snprintf(name, KAGGLE_NAME, "%s%c%d", layer == LAYER_START ? "start" : "stop",
             edition == EDITION_2020 ? '_' : '.', index + (edition == EDITION_2014));
}

bool kaggle_can_hold(Space space) {
    return space.height == space.width && box_equal(space_room(space, 1), space_target_box(space));
}

void kaggle_write_header(FILE *stream, KaggleLayout layout) {
    fputs(layout.has[LAYER_TARGET] ? "id,delta" : "id", stream);
    for (int i = 0; i < LAYER_COUNT; i++)
        for (int index = 0; layout.has[COLUMN_ORDER[i]] && index < layout.side * layout.side;
             index++) {
            char name[KAGGLE_NAME];
            kaggle_column_name(layout.edition, COLUMN_ORDER[i], index, name);
            fprintf(stream, ",%s", name);
        }
    fputc('\n', stream);
}

static void write_cells(FILE *stream, KaggleLayout layout, const Board *board) {
    char text[2 * TARGET_MAX_SIDE];
    for (int line = 0; line < layout.side; line++) {
        char *at = text;
        for (int i = 0; i < layout.side; i++) {
            *at++ = ',';
            *at++ =
                board_get(board, edition_cell(layout.edition, layout.side, line * layout.side + i))
                    ? '1'
                    : '0';
        }
        fwrite(text, 1, (size_t)(at - text), stream);
    }
}

void kaggle_write_row(FILE *stream, KaggleLayout layout, PuzzleRow row,
                      const Board *const boards[LAYER_COUNT]) {
    fprintf(stream, "%" PRId64, row.id);
    if (layout.has[LAYER_TARGET])
        fprintf(stream, ",%d", row.delta);
    for (int i = 0; i < LAYER_COUNT; i++)
        if (layout.has[COLUMN_ORDER[i]])
            write_cells(stream, layout, boards[COLUMN_ORDER[i]]);
    fputc('\n', stream);
}

void kaggle_write_submission(FILE *stream, Edition edition, const PuzzleSet *starts) {
    KaggleLayout layout = {edition, starts->space.width, {[LAYER_START] = true}};
    kaggle_write_header(stream, layout);
    for (size_t i = 0; i < starts->count; i++) {
        LOCAL_BOARD(start);
        puzzle_set_load(starts, i, LAYER_START, &start);
        kaggle_write_row(stream, layout, starts->rows[i], (const Board *[]){NULL, &start});
    }
}
