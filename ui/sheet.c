#include "ui/sheet.h"

#include "life/memory.h"

#include <stdlib.h>
#include <string.h>

void snapshots_put(Snapshots *list, size_t index, Snapshot *snapshot) {
    list->items = memory_reserve(list->items, &list->capacity, index + 1, sizeof(Snapshot *));
    if (index < list->count)
        snapshot_free(list->items[index]);
    else
        list->count++;
    list->items[index] = snapshot;
}

void snapshots_cut(Snapshots *list, size_t count) {
    while (list->count > count)
        snapshot_free(list->items[--list->count]);
}

Sheet *sheet_new(const State *first) {
    Sheet *sheet = memory_new(1, sizeof *sheet);
    sheet->saved_edit = first->edit;
    sheet_amend(sheet, first);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    if (!sheet)
        return;
    snapshots_cut(&sheet->steps, 0);
    snapshots_cut(&sheet->alternatives, 0);
    free(sheet->saved_as);
    free(sheet->steps.items);
    free(sheet->alternatives.items);
    free(sheet);
}

void sheet_push(Sheet *sheet, const State *state) {
    Snapshots *steps = &sheet->steps;
    snapshots_cut(steps, ++sheet->step);
    if (steps->count > SHEET_MOST_KEPT) {
        snapshot_free(steps->items[1]);
        sheet->step = --steps->count;
        memmove(&steps->items[1], &steps->items[2], (steps->count - 1) * sizeof(Snapshot *));
    }
    sheet_amend(sheet, state);
}

void sheet_amend(Sheet *sheet, const State *state) {
    snapshots_put(&sheet->steps, sheet->step, snapshot_take(state));
    if (state->standing.sequence == 0 || state->standing.sequence != sheet->sequence)
        return;
    Snapshots *alternatives = &sheet->alternatives;
    snapshots_put(alternatives, (size_t)state->standing.alternative, snapshot_take(state));
    if (alternatives->count > SHEET_MOST_KEPT)
        snapshots_put(alternatives, alternatives->count - SHEET_MOST_KEPT - 1, NULL);
}
