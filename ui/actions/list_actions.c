#include "ui/actions/list_actions.h"

#include "life/memory.h"
#include "solver/batch/cores.h"
#include "ui/model/listed_rows.h"
#include "ui/model/open.h"

void listing_open(Model *model, int argument) {
    (void)argument;
    model->view.mode = MODE_LIST;
    if (model_scores_likeliest(model) && !result_store_busy(model->document.store))
        listing_likeliest(model);
    listed_rows_rebuild(model, model->document.index);
}

void listing_sort(Model *model, int column) {
    Listing *listing = &model->view.listing;
    listing->descending =
        listing->sorted && listing->column == (Column)column && !listing->descending;
    listing->sorted = true;
    listing->column = (Column)column;
    listed_rows_rebuild(model, SIZE_MAX);
}

void listing_sort_next(Model *model, int argument) {
    (void)argument;
    listing_sort(model, (int)(model->view.listing.column + 1) % COLUMN_COUNT);
}

void listing_reverse(Model *model, int argument) {
    (void)argument;
    model->view.listing.descending = !model->view.listing.descending;
    listed_rows_rebuild(model, SIZE_MAX);
}

void listing_move(Model *model, int lines) {
    Listing *listing = &model->view.listing;
    listing->selected =
        (size_t)int_clamp((int)listing->selected + lines, 0, (int)listing->count - 1);
}

void listing_move_pages(Model *model, int pages) {
    listing_move(model, pages * model->view.page);
}

void listing_choose(Model *model, int argument) {
    (void)argument;
    const Listing *listing = &model->view.listing;
    if (listing->count == 0)
        return;
    model->view.mode = MODE_BOARDS;
    if (listing->rows[listing->selected].index != model->document.index)
        model_open_puzzle(model, listing->rows[listing->selected].index);
}

static void set_filter(Model *model, const char *text) {
    model->view.prompt.refused = model->view.message_is_warning =
        !listing_set_filter(&model->view.listing, text, &model->view.message);
    if (!model->view.prompt.refused)
        listed_rows_rebuild(model, SIZE_MAX);
}

void listing_ask_filter(Model *model, int argument) {
    (void)argument;
    prompt_ask(&model->view.prompt, "filter (such as delta=5 pop>100 unsolved)", "", set_filter);
}

LikeliestRows *listing_likeliest(Model *model) {
    if (!model->document.likeliest) {
        Batch batch = result_store_batch(model->document.store);
        batch.jobs = int_max(1, cores_usable() - 1); /* one is left for the puzzle in view */
        model->document.likeliest = likeliest_rows_new(batch);
    }
    return model->document.likeliest;
}

static void start_solve_all(Model *model) {
    const Listing *listing = &model->view.listing;
    Rows rows = {memory_new(listing->count, sizeof(size_t)), listing->count};
    for (size_t i = 0; i < listing->count; i++)
        rows.items[i] = listing->rows[i].index;
    Error error;
    if (model_scores_likeliest(model)) {
        model->document.likeliest_wanted = rows.count;
        model->document.likeliest_done = 0;
        if (!likeliest_rows_run(listing_likeliest(model), rows, &error))
            MODEL_WARN(model, "%s", error.text);
        return;
    }
    if (!model->document.solve_all)
        model->document.solve_all = solve_all_new(result_store_batch(model->document.store));
    if (!solve_all_run(model->document.solve_all, rows, model->state->settings.method, &error))
        MODEL_WARN(model, "%s", error.text);
}

void listing_solve_all(Model *model, int argument) {
    (void)argument;
    if (solve_all_running(model->document.solve_all)) {
        solve_all_stop(model->document.solve_all);
        MODEL_SAY_OFFERING(model, 'a', 'e', "stopped solving the list");
    } else if (likeliest_rows_running(model->document.likeliest)) {
        likeliest_rows_stop(model->document.likeliest);
        MODEL_SAY_OFFERING(model, 'a', 'e', "stopped estimating the likeliest pasts");
    } else if (document_loading(model->config->document)) {
        MODEL_WARN(model, "the file is still loading");
    } else if (!model->document.store) {
        MODEL_WARN(model, "solve all is for square boards with torus or dead edges");
    } else if (model->view.listing.count == 0) {
        MODEL_WARN_OFFERING(model, 'f', 0, "no puzzle passes the filter");
    } else {
        start_solve_all(model);
    }
}

static bool poll_solve_all(Model *model) {
    SolveAll *all = model->document.solve_all;
    if (!solve_all_running(all))
        return false;
    BatchTotals before = solve_all_totals(all);
    solve_all_update(all);
    BatchTotals totals = solve_all_totals(all);
    if (!solve_all_running(all))
        MODEL_SAY_OFFERING(model, model->view.mode == MODE_LIST ? 'e' : 'b',
                           model->view.mode == MODE_LIST && totals.exact < totals.total ? 'a' : 0,
                           "solved %zu of the %zu listed puzzles exactly", totals.exact,
                           totals.total);
    bool changed = totals.done != before.done || totals.wrong_cells != before.wrong_cells ||
                   totals.unfinished != before.unfinished;
    model->view.listing.outcomes_stale |= changed;
    return changed || !solve_all_running(all);
}

/* The stored starts are taken up when the list is first seen, since its score needs them. */
static bool poll_likeliest(Model *model) {
    DocumentState *document = &model->document;
    if (model_scores_likeliest(model) && !document->likeliest && model->view.mode == MODE_LIST &&
        !result_store_busy(document->store))
        return listing_likeliest(model) != NULL;
    if (!likeliest_rows_running(document->likeliest))
        return false;
    size_t before = document->likeliest_done;
    document->likeliest_done = likeliest_rows_update(document->likeliest);
    if (likeliest_rows_running(document->likeliest))
        return document->likeliest_done != before;
    MODEL_SAY_OFFERING(model, model->view.mode == MODE_LIST ? 'e' : 'b', 0,
                       "each of the %zu listed puzzles has its likeliest past",
                       document->likeliest_done);
    return true;
}

bool listing_poll(Model *model) {
    bool stored = result_store_poll(model->document.store, &model->view.message,
                                    &model->view.message_is_warning);
    model->view.listing.outcomes_stale |= stored;
    bool estimated = poll_likeliest(model);
    return poll_solve_all(model) || stored || estimated;
}
