#include "ui/model/gallery_items.h"

/* Returns the item with this start, which is named only if it is new. */
static GalleryItem *add(const Model *model, Gallery *gallery, int delta, const Board *start,
                        const char *name, int number) {
    GalleryItem *item = &gallery->items[gallery->count];
    board_reframe(&item->start, space_box(model->state->work.puzzle.space, delta), start);
    for (GalleryItem *same = gallery->items; same < item; same++)
        if (same->delta == delta && board_equal(&same->start, &item->start))
            return same;
    *item = (GalleryItem){.delta = delta, .start = item->start};
    snprintf(item->name, sizeof item->name, number ? "%s %d" : "%s", name, number);
    gallery->count++;
    return item;
}

void gallery_gather(const Model *model, int most, Gallery *gallery) {
    const Workspace *work = &model->state->work;
    const Snapshots *alternatives = &model_history(model)->alternatives;
    gallery->count = gallery->chosen = gallery->marked = 0;
    for (int i = 0; i < work->kept.count; i++)
        add(model, gallery, work->kept.items[i].delta, &work->kept.items[i].start, "kept", i + 1)
            ->kept = true;
    LOCAL_CHAIN(chain);
    most = int_min(most, GALLERY_MOST - KEPT_MOST - 1);
    for (int i = int_max(0, (int)alternatives->count - most); i < (int)alternatives->count; i++) {
        const Snapshot *snapshot = alternatives->items[i];
        if (!snapshot || snapshot->status.verdict.outcome != OUTCOME_SOLVED)
            continue;
        snapshot_chain(snapshot, &chain);
        add(model, gallery, chain.depth, &chain.board[chain.depth], "alternative", i + 1);
    }
    if (model->findings.unbroken < work->puzzle.delta)
        return;
    GalleryItem *item = add(model, gallery, work->puzzle.delta,
                            &work->chain.board[work->puzzle.delta], "this chain", 0);
    item->in_view = true;
    gallery->chosen = gallery->marked = (int)(item - gallery->items);
}

void gallery_judge(const Model *model, GalleryItem *item) {
    const Workspace *work = &model->state->work;
    LOCAL_PUZZLE(puzzle);
    LOCAL_PIN_MAP(pins);
    LOCAL_CHAIN(chain);
    puzzle_copy(&puzzle, &work->puzzle);
    puzzle.delta = item->delta;
    if (item->delta != work->puzzle.delta)
        pin_map_init(&pins, &work->pins, puzzle.space, item->delta);
    item->verdict =
        verdict_of_start(&puzzle, item->delta != work->puzzle.delta ? &pins : &model->findings.pins,
                         &item->start, &chain);
    item->judged = true;
}

GalleryCaption gallery_caption(const Model *model, const Gallery *gallery, int place) {
    const GalleryItem *item = &gallery->items[place];
    GalleryCaption caption = {"", ""};
    snprintf(caption.figures, sizeof caption.figures, "%d live, %d away",
             board_population(&item->start),
             board_distance_anywhere(&item->start, &gallery->items[gallery->marked].start));
    if (item->judged && item->verdict.outcome != OUTCOME_SOLVED)
        snprintf(caption.flaw, sizeof caption.flaw,
                 item->verdict.outcome == OUTCOME_CLOSEST ? "%d wrong" : "no longer allowed",
                 item->verdict.wrong);
    else if (item->delta != model->state->work.puzzle.delta)
        snprintf(caption.flaw, sizeof caption.flaw, "delta %d", item->delta);
    return caption;
}
