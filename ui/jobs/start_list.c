#include "ui/jobs/start_list.h"

#include "life/memory.h"
#include "ui/jobs/json_values.h"

#include <stdlib.h>

void start_list_add(StartList *list, const char *name, int delta, const Board *start) {
    list->items =
        memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(ListedStart));
    ListedStart *item = &list->items[list->count++];
    *item = (ListedStart){memory_format("%s", name), .delta = delta};
    board_copy(&item->start, start);
}

void start_list_free(StartList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].name);
        board_free(&list->items[i].start);
    }
    free(list->items);
}

void start_list_write(FILE *stream, const StartList *list, const Workspace *workspace) {
    LOCAL(Workspace, work, workspace_free);
    LOCAL_PIN_MAP(pins);
    workspace_copy(&work, workspace);
    Puzzle *puzzle = &work.puzzle;
    pin_map_init(&pins, &work.pins, puzzle->space, puzzle->delta);
    json_t *starts = json_array();
    json_t *chains = json_array();
    json_t *object = json_pack("{si so so so sb}", "delta", puzzle->delta, "terms",
                               json_of_terms(claim_of_starts(puzzle, &pins)), "starts", starts,
                               "chains", chains, "complete", false);
    for (const ListedStart *item = list->items; item < list->items + list->count; item++) {
        puzzle->delta = item->delta;
        pin_map_init(&pins, &work.pins, puzzle->space, item->delta);
        Verdict verdict = verdict_of_start(puzzle, &pins, &item->start, &work.chain);
        json_array_append_new(starts, json_of_start(&work, verdict));
        json_array_append_new(
            chains, json_pack("{ss si ss si si}", "name", item->name, "delta", item->delta,
                              "outcome", outcome_name(verdict.outcome), "wrong",
                              target_misses(&puzzle->target, &work.chain.board[0], NULL),
                              "population", board_population(&item->start)));
    }
    json_dumpf(memory_checked(object), stream, 0);
    fputc('\n', stream);
    json_decref(object);
}
