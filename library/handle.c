#include "library/handle.h"

#include "config.h"
#include "files/catalogue_file.h"
#include "life/memory.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_SECONDS = 30 };

const char *retrolife_version(void) {
    return PACKAGE_VERSION;
}

retrolife *retrolife_new(void) {
    retrolife *handle = memory_new(1, sizeof *handle);
    handle->settings = settings_new();
    handle->cache = solver_cache_new(kernel_fastest());
    return handle;
}

void retrolife_free(retrolife *handle) {
    if (!handle_forget(handle))
        return;
    retrolife_unpin(handle);
    target_free(&handle->target);
    puzzle_free(&handle->puzzle);
    pin_map_free(&handle->hard);
    pin_map_free(&handle->soft);
    catalogue_free(handle->catalogue);
    estimator_free(handle->estimator);
    solver_cache_free(handle->cache);
    free(handle);
}

const char *retrolife_error(const retrolife *handle) {
    return handle ? handle->error.text : "the handle is NULL";
}

retrolife_status retrolife_set(retrolife *handle, const char *name, const char *value) {
    if (!handle)
        return RETROLIFE_ERROR;
    if (!name || !value)
        return HANDLE_ERROR(handle, "an option's %s is NULL", name ? "value" : "name");
    return settings_set(&handle->settings, name, value, &handle->error) ? RETROLIFE_OK
                                                                        : RETROLIFE_ERROR;
}

const char *retrolife_get(const retrolife *handle, const char *name, int index) {
    const ReplyPart *part = handle && name ? reply_find(&handle->reply, name, index, false) : NULL;
    return part ? part->bytes : NULL;
}

const retrolife_board *retrolife_get_board(const retrolife *handle, const char *name, int index) {
    const ReplyPart *part = handle && name ? reply_find(&handle->reply, name, index, true) : NULL;
    return part ? &part->board : NULL;
}

bool handle_forget(retrolife *handle) {
    if (!handle)
        return false;
    reply_clear(&handle->reply);
    chain_free(&handle->chain);
    lister_free(handle->lister);
    handle->lister = NULL;
    results_free(handle->results);
    handle->results = NULL;
    puzzle_set_free(&handle->rows);
    solver_cache_drop_formulas(handle->cache);
    return true;
}

bool handle_pose(retrolife *handle) {
    if (!handle_forget(handle))
        return false;
    const Settings *settings = &handle->settings;
    Puzzle *puzzle = &handle->puzzle;
    Error *error = &handle->error;
    Space space;
    puzzle->delta = (int)settings->number[SETTING_DELTA];
    if (box_area(handle->target.live.box) == 0)
        return ERROR_AT(error, NULL, 0, "there is no target; give one with retrolife_target");
    if (!settings_space(settings, handle->target.live.box, &space, error) ||
        !handle_check_pins(handle, space, puzzle->delta))
        return false;
    target_free(&puzzle->target);
    target_copy(&puzzle->target, &handle->target);
    puzzle_set_space(puzzle, space);
    pin_map_init(&handle->hard, &handle->pins, space, puzzle->delta);
    pin_map_init_soft(&handle->soft, &handle->pins, space, puzzle->delta);
    return handle_load_catalogue(handle);
}

bool handle_load_catalogue(retrolife *handle) {
    if (!handle->catalogue)
        handle->catalogue = catalogue_file_load(&handle->error);
    return handle->catalogue != NULL;
}

Question handle_question(retrolife *handle) {
    const Settings *settings = &handle->settings;
    double seconds = fmin(settings_seconds(settings, USUAL_SECONDS),
                          settings->budget > 0 ? settings->budget : INFINITY);
    Deadline deadline = deadline_with_work(deadline_in(seconds, &handle->cancelled), &handle->meter,
                                           settings->number[SETTING_WORK]);
    Problem problem = {&handle->puzzle, &handle->hard, .soft = pin_map_if_any(&handle->soft)};
    Question question = question_new(problem, settings_method(settings), deadline);
    question.policy.closest_after_proof |= settings->on[SETTING_CLOSEST];
    question.run.catalogue = settings->on[SETTING_NO_CATALOGUE] ? NULL : handle->catalogue;
    return question;
}
