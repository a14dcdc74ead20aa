/* The library's questions about all the ancestors of a target: counts, forced cells and orphans.
 * The search for a new orphan is here too, since it answers in the same form. */
#include "library/handle.h"

#include "solver/analysis/count.h"
#include "solver/analysis/forcing.h"
#include "solver/analysis/parents.h"
#include "solver/orphan/discovery.h"
#include "solver/orphan/orphan_find.h"
#include "solver/proof/refuted.h"

static retrolife_status count(retrolife *handle) {
    Reply *reply = &handle->reply;
    Question question = handle_question(handle);
    uint64_t limit = (uint64_t)handle->settings.number[SETTING_LIMIT];
    StartCount counted = count_starts(handle->cache, &question, limit);
    char digits[START_COUNT_TEXT];
    start_count_describe((StartCount){counted.starts, .exact = true}, digits);
    reply_text(reply, "outcome", 0, counted.exact ? "exact" : "at least");
    reply_text(reply, "count", 0, digits);
    reply_terms(reply, claim_of_starts(&handle->puzzle, &handle->hard));
    if (counted.too_large && !counted.exact)
        reply_text(reply, "explanation", 0, FORMULA_TOO_LARGE);
    return counted.exact || (limit && counted.starts == limit) ? RETROLIFE_OK
                                                               : RETROLIFE_UNFINISHED;
}

retrolife_status retrolife_count(retrolife *handle) {
    return handle_pose(handle) ? handle_run(handle, count) : RETROLIFE_ERROR;
}

static retrolife_status find_forced(retrolife *handle) {
    Reply *reply = &handle->reply;
    Question question = handle_question(handle);
    LOCAL(Forcing, forcing, forcing_free);
    forcing_find(handle->cache, &question, &forcing);
    reply_terms(reply, forcing.claim);
    reply_text(reply, "outcome", 0, forcing.outcome);
    if (forcing.result == SAT_NO)
        return RETROLIFE_IMPOSSIBLE;
    reply_board(reply, "forced", 0, forcing.alive.box, &forcing.alive, &forcing.fixed);
    reply_board(reply, "free", 0, forcing.free.box, &forcing.free, NULL);
    return forcing.result == SAT_YES ? RETROLIFE_OK : RETROLIFE_UNFINISHED;
}

retrolife_status retrolife_forced(retrolife *handle) {
    if (!handle_pose(handle))
        return RETROLIFE_ERROR;
    if (handle->puzzle.delta != 1)
        return HANDLE_ERROR(handle, "forced cells are a parent's, so the delta must be 1");
    if (!parents_fit(&handle->puzzle, 1))
        return HANDLE_ERROR(handle, BOARD_TOO_LARGE);
    return handle_run(handle, find_forced);
}

static retrolife_status reply_orphans(retrolife *handle, const Orphans *orphans) {
    Reply *reply = &handle->reply;
    LOCAL_CERTIFICATE(certificate);
    if (handle->settings.on[SETTING_CERTIFICATE] &&
        refuted_by_orphans(&handle->puzzle, orphans, &certificate))
        reply_certificate(reply, &certificate);
    reply_text(reply, "outcome", 0, ancestry_name(orphans->ancestry));
    reply_terms(reply, claim_of_ancestry(handle->puzzle.space));
    if (orphans->ancestry == ANCESTRY_GARDEN_OF_EDEN && orphans->edges_to_blame)
        reply_text(reply, "explanation", 0,
                   "it holds no orphan, so only its edges keep it from having a parent");
    for (int i = 0; i < orphans->count; i++) {
        const Orphan *orphan = &orphans->items[i];
        const Shape *shape = &orphan->shape;
        reply_board(reply, "orphan", i, shape->fixed.box, &shape->live, &shape->fixed);
        reply_number(reply, "minimal", i, orphan->minimal);
        if (orphan->known)
            reply_text(reply, "name", i, orphan->known->name);
    }
    return orphans->ancestry == ANCESTRY_UNDECIDED ? RETROLIFE_UNFINISHED : RETROLIFE_OK;
}

static retrolife_status find_orphans(retrolife *handle) {
    Question question = handle_question(handle);
    LOCAL_ORPHANS(orphans);
    orphans_find(handle->cache, &question, &handle->puzzle.target.live, 0, ORPHANS_ALL, &orphans,
                 NULL);
    if (orphans_settle_parent(handle->cache, &question, &orphans))
        reply_board(&handle->reply, "parent", 0, orphans.parent.box, &orphans.parent, NULL);
    return reply_orphans(handle, &orphans);
}

retrolife_status retrolife_orphans(retrolife *handle) {
    return handle_pose(handle) ? handle_run(handle, find_orphans) : RETROLIFE_ERROR;
}

static void count_tried(void *context, const Discovery *discovery) {
    retrolife *handle = context;
    atomic_store(&handle->done, (size_t)discovery->tried);
}

static retrolife_status discover(retrolife *handle) {
    Question question = handle_question(handle);
    question.run.context = handle;
    LOCAL_DISCOVERY(discovery);
    discovery_run(handle->cache, &question, &discovery, count_tried);
    reply_number(&handle->reply, "tried", 0, discovery.tried);
    return reply_orphans(handle, &discovery.orphans);
}

retrolife_status retrolife_find_orphan(retrolife *handle, int height, int width) {
    if (!handle_forget(handle))
        return RETROLIFE_ERROR;
    if (int_min(height, width) < 1 || int_max(height, width) > DISCOVERY_MOST_SIDE)
        return HANDLE_ERROR(handle,
                            "a box has 1 to %d rows and columns, and this one has %d and %d",
                            DISCOVERY_MOST_SIDE, height, width);
    Space *space = &handle->puzzle.space;
    if (!settings_space(&handle->settings, (Box){0, 0, height, width}, space, &handle->error) ||
        !handle_load_catalogue(handle))
        return RETROLIFE_ERROR;
    space->edges = EDGES_OPEN;
    return handle_run(handle, discover);
}
