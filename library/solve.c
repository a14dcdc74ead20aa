/* The library's search for one chain, and for alternatives to it. */
#include "library/handle.h"

#include "pins/symmetry_clash.h"
#include "solver/analysis/clash.h"
#include "solver/analysis/diagnosis.h"
#include "solver/analysis/minimise.h"
#include "solver/analysis/parents.h"
#include "solver/proof/refuted.h"
#include "solver/search/search.h"

#include <stdlib.h>

/* Replays the chain's start, so that nothing is called solved on a formula's word. */
static retrolife_status reply_exact_chain(retrolife *handle) {
    const Puzzle *puzzle = &handle->puzzle;
    LOCAL_CHAIN(replayed);
    Verdict verdict =
        verdict_of_start(puzzle, &handle->hard, &handle->chain.board[puzzle->delta], &replayed);
    if (verdict.outcome != OUTCOME_SOLVED)
        abort(); /* the formula and the rule disagree: no answer can be trusted */
    return reply_verdict(&handle->reply, puzzle, &handle->hard, pin_map_if_any(&handle->soft),
                         verdict, &replayed);
}

static void reply_conflict(retrolife *handle, Conflict *conflict) {
    Reply *reply = &handle->reply;
    clash_narrow(&handle->puzzle, &handle->pins, conflict);
    reply_text(reply, "explanation", 0,
               clash_describe(&handle->puzzle, &handle->pins, conflict).text);
    reply_number(reply, "minimal", 0, conflict->minimal);
    for (size_t i = 0; i < conflict->pins.count; i++)
        reply_number(reply, "blamed", (int)i, conflict->pins.items[i].line);
}

static void reply_obstacles(retrolife *handle, const Answer *answer, Diagnosis *diagnosis) {
    Reply *reply = &handle->reply;
    SymmetryClash clash;
    if (answer->verdict.outcome == OUTCOME_IMPOSSIBLE) {
        reply_conflict(handle, &diagnosis->conflict);
    } else if (puzzle_find_symmetry_clash(&handle->puzzle, &handle->pins, &clash)) {
        char text[CLASH_TEXT];
        symmetry_clash_describe(&clash, handle->puzzle.space.symmetry, text);
        reply_text(reply, "explanation", 0, text);
    } else if (answer->too_large) {
        reply_text(reply, "explanation", 0, FORMULA_TOO_LARGE "; try the guided strategy");
    }
    if (diagnosis->wider_margin)
        reply_number(reply, "wider-margin", 0, diagnosis->wider_margin);
}

static void minimise(retrolife *handle, Question question, const Chain *found) {
    LOCAL_PIN_MAP(held);
    problem_hold_preferences(&question.problem, found, &held);
    question.problem.hint = found;
    bool minimal = minimise_population(handle->cache, &question, &handle->chain);
    reply_number(&handle->reply, "minimal", 0, minimal && !handle->soft.any);
    int least = board_population(&handle->chain.board[handle->chain.depth]);
    if (minimal && !handle->soft.any && least > 0 && handle->settings.on[SETTING_CERTIFICATE]) {
        LOCAL_CERTIFICATE(certificate);
        refuted_by_minimum(&question, least, &certificate);
        reply_certificate(&handle->reply, &certificate);
    }
}

static retrolife_status force_change(retrolife *handle, const Question *question) {
    SatResult result = lister_force_change(handle->cache, question, &handle->chain);
    if (result == SAT_YES)
        return reply_exact_chain(handle);
    handle->chain.depth = 0;
    reply_verdict(&handle->reply, &handle->puzzle, &handle->hard, NULL,
                  (Verdict){.outcome = OUTCOME_UNDECIDED}, &handle->chain);
    if (result == SAT_UNKNOWN)
        return RETROLIFE_UNFINISHED;
    char message[VERDICT_TEXT];
    reply_text(&handle->reply, "outcome", 0, outcome_name(lister_only_cycle(question, message)));
    reply_text(&handle->reply, "message", 0, message);
    return RETROLIFE_IMPOSSIBLE;
}

static retrolife_status solve(retrolife *handle) {
    bool minimises = handle->settings.on[SETTING_MINIMISE];
    Question question = handle_question(handle);
    Question first = question;
    if (minimises)
        policy_apply(&first.policy, PRESET_NATURAL);
    if ((minimises || handle->settings.on[SETTING_FORCE_CHANGE]) &&
        handle->soft.any) /* the soft pins would take all the time */
        first.run.deadline = deadline_share(first.run.deadline, 0.5);
    first.run.deadline = diagnosis_leave_time(&first, &handle->pins);
    LOCAL_ANSWER(answer);
    LOCAL(Diagnosis, diagnosis, diagnosis_free);
    search_run(handle->cache, &first, &answer);
    diagnose(handle->cache, &question,
             (DiagnosisRequest){DIAGNOSE_ALL, &handle->pins, .earlier = &(Chain){0}}, &answer,
             &diagnosis);
    if (outcome_is_proof(answer.verdict.outcome) && handle->settings.on[SETTING_CERTIFICATE]) {
        LOCAL_CERTIFICATE(certificate);
        refuted_by_search(handle->cache, &question, answer.verdict, &diagnosis.conflict.cells,
                          &certificate);
        reply_certificate(&handle->reply, &certificate);
    }
    if (answer.verdict.outcome != OUTCOME_SOLVED) {
        reply_obstacles(handle, &answer, &diagnosis);
        return reply_verdict(&handle->reply, &handle->puzzle, &handle->hard, question.problem.soft,
                             answer.verdict, &answer.chain);
    }
    chain_copy(&handle->chain, &answer.chain);
    if (handle->settings.on[SETTING_FORCE_CHANGE])
        return force_change(handle, &question);
    if (minimises)
        minimise(handle, question, &answer.chain);
    return reply_exact_chain(handle);
}

retrolife_status retrolife_solve(retrolife *handle) {
    if (!handle_pose(handle))
        return RETROLIFE_ERROR;
    const bool *on = handle->settings.on;
    if (on[SETTING_FORCE_CHANGE] &&
        (on[SETTING_MINIMISE] || on[SETTING_CERTIFICATE] || handle->settings.likeliest))
        return HANDLE_ERROR(
            handle, "force-change does not go with minimise, certificate or the likeliest past");
    if (on[SETTING_FORCE_CHANGE] && !parents_fit(&handle->puzzle, 1))
        return HANDLE_ERROR(handle, "force-change: " BOARD_TOO_LARGE);
    return handle_run(handle, handle->settings.likeliest ? handle_solve_likeliest : solve);
}

static retrolife_status find_alternative(retrolife *handle) {
    Question question = handle_question(handle);
    LOCAL_PIN_MAP(held);
    problem_hold_preferences(&question.problem, &handle->chain, &held);
    const bool *on = handle->settings.on;
    if (!handle->lister)
        handle->lister = lister_new(&question, &handle->chain,
                                    (Variety){on[SETTING_DISTINCT], on[SETTING_FORCE_CHANGE]});
    SatResult result =
        lister_next(handle->lister, handle->cache, &handle->chain, question.run.deadline);
    if (result == SAT_YES)
        return reply_exact_chain(handle);
    reply_text(&handle->reply, "outcome", 0, result == SAT_NO ? "no more" : "undecided");
    reply_terms(&handle->reply, claim_of_starts(&handle->puzzle, question.problem.pins));
    return result == SAT_NO ? RETROLIFE_IMPOSSIBLE : RETROLIFE_UNFINISHED;
}

retrolife_status retrolife_alternative(retrolife *handle) {
    if (!handle)
        return RETROLIFE_ERROR;
    reply_clear(&handle->reply);
    if (handle->chain.depth == 0)
        return HANDLE_ERROR(handle, "an alternative needs an exact chain from retrolife_solve");
    if (!parents_fit(&handle->puzzle, handle->puzzle.delta))
        return HANDLE_ERROR(handle, BOARD_TOO_LARGE "; another seed gives another start");
    return handle_run(handle, find_alternative);
}
