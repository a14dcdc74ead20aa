/* Handlers for keeping chains, and for the gallery. */
#include "ui/actions/actions.h"
#include "ui/model/gallery_items.h"
#include "ui/model/transition.h"

/* False if it is refused. */
static bool toggle_kept(Model *model, int delta, const Board *start) {
    const KeptChains *kept = &model->state->work.kept;
    bool full = kept->count == KEPT_MOST && kept_find(kept, delta, start) < 0;
    if (full)
        MODEL_WARN_OFFERING(model, 'G', 0,
                            "%d chains are kept, which is the limit, so remove one in the gallery",
                            KEPT_MOST);
    else
        transition_toggle_kept(model, delta, start);
    return !full;
}

void gallery_keep_in_view(Model *model, int argument) {
    (void)argument;
    const Workspace *work = &model->state->work;
    if (search_is_pending(&model->state->status))
        MODEL_WARN(model, "a chain can be kept only after its search has ended");
    else if (model->findings.unbroken < work->puzzle.delta)
        MODEL_WARN(model, "there is no whole chain to keep");
    else if (toggle_kept(model, work->puzzle.delta, &work->chain.board[work->puzzle.delta]))
        MODEL_SAY_OFFERING(model, 'G', 0, "%s", model->state->happened);
}

/* On a large board only the chosen one is replayed, so that no key waits long. */
static void judge(Model *model) {
    enum { MOST_CELLS = 400000 };
    Gallery *gallery = &model->view.gallery;
    int cells = 0;
    for (GalleryItem *item = gallery->items; item < gallery->items + gallery->count; item++) {
        cells = int_min(cells + box_area(item->start.box) * item->delta, MOST_CELLS);
        if (!item->judged && (cells < MOST_CELLS || item == &gallery->items[gallery->chosen]))
            gallery_judge(model, item);
    }
}

void gallery_open(Model *model, int argument) {
    (void)argument;
    Gallery *gallery = &model->view.gallery;
    gallery_gather(model, GALLERY_MOST, gallery);
    gallery->comparing = false;
    judge(model);
    if (gallery->count == 0)
        MODEL_SAY_OFFERING(model, '*', 0, "no chain has been kept yet");
    else
        navigate_mode(model, MODE_GALLERY);
}

void gallery_close(Model *model, int argument) {
    (void)argument;
    if (!model->view.gallery.comparing)
        model->view.mode = MODE_BOARDS;
    model->view.gallery.comparing = false;
}

void gallery_move(Model *model, int by) {
    Gallery *gallery = &model->view.gallery;
    gallery->chosen = int_clamp(gallery->chosen + by, 0, gallery->count - 1);
    judge(model);
}

void gallery_move_lines(Model *model, int by) {
    gallery_move(model, by * model->view.gallery.across);
}

void gallery_mark(Model *model, int argument) {
    (void)argument;
    Gallery *gallery = &model->view.gallery;
    gallery->marked = gallery->chosen;
    MODEL_SAY_OFFERING(model, 'c', 0, "%s is now the chain that others are compared with",
                       gallery->items[gallery->marked].name);
}

void gallery_compare(Model *model, int argument) {
    (void)argument;
    Gallery *gallery = &model->view.gallery;
    if (!gallery->comparing && gallery->chosen == gallery->marked)
        MODEL_SAY(model, "this is the marked chain, so move to another one to compare them");
    else
        gallery->comparing = !gallery->comparing;
}

void gallery_keep(Model *model, int argument) {
    (void)argument;
    GalleryItem *item = &model->view.gallery.items[model->view.gallery.chosen];
    if (!toggle_kept(model, item->delta, &item->start))
        return;
    item->kept = kept_find(&model->state->work.kept, item->delta, &item->start) >= 0;
    MODEL_SAY(model, "%s", model->state->happened);
}

void gallery_show(Model *model, int argument) {
    (void)argument;
    const GalleryItem *item = &model->view.gallery.items[model->view.gallery.chosen];
    model->view.mode = MODE_BOARDS;
    transition_show_start(model, item->delta, &item->start);
    TRANSITION_DESCRIBE(model, "went to %s", item->name);
}
