/* The library's likeliest past: probabilities, and the start that they favour. */
#include "library/handle.h"

/* An estimate always ends, so it has no time limit unless one is given. */
static bool estimate(retrolife *handle, int newest, Chances *chances) {
    Question question = handle_question(handle);
    EstimateRequest request = {&handle->puzzle, &handle->hard, question.run.seed,
                               question.run.threads, question.run.deadline};
    if (handle->settings.seconds == 0)
        request.deadline.at = INFINITY;
    if (!handle->estimator)
        handle->estimator = estimator_new(kernel_fastest());
    return estimator_generations(handle->estimator, &request, newest, handle->puzzle.delta,
                                 chances);
}

static retrolife_status find_probabilities(retrolife *handle) {
    Chances chances[MAX_DELTA] = {0};
    bool done = estimate(handle, 1, chances);
    reply_terms(&handle->reply, claim_of_starts(&handle->puzzle, &handle->hard));
    LOCAL_BOARD(likeliest);
    for (int g = 1; g <= handle->puzzle.delta; g++) {
        Chances *each = &chances[g - 1];
        if (done) {
            chances_likeliest(each, each->box, &likeliest);
            reply_board(&handle->reply, "likeliest", g, each->box, &likeliest, NULL);
            reply_probabilities(&handle->reply, each->alive, (size_t)box_area(each->box));
        }
        chances_free(each);
    }
    return done ? RETROLIFE_OK : RETROLIFE_UNFINISHED;
}

retrolife_status retrolife_probabilities(retrolife *handle) {
    return handle_pose(handle) ? handle_run(handle, find_probabilities) : RETROLIFE_ERROR;
}

const float *retrolife_get_probabilities(const retrolife *handle, int generation) {
    const ReplyPart *part =
        handle ? reply_find(&handle->reply, "likeliest", generation, true) : NULL;
    return part ? part->probabilities : NULL;
}

retrolife_status handle_solve_likeliest(retrolife *handle) {
    const Puzzle *puzzle = &handle->puzzle;
    LOCAL_CHANCES(chances);
    if (!estimate(handle, puzzle->delta, &chances))
        return reply_verdict(&handle->reply, puzzle, &handle->hard, NULL,
                             (Verdict){.outcome = OUTCOME_UNDECIDED}, &(Chain){0});
    LOCAL_BOARD(start);
    chances_likeliest(&chances, space_box(puzzle->space, puzzle->delta), &start);
    reply_likeliest(&handle->reply, puzzle, &handle->hard, &start);
    return RETROLIFE_OK;
}
