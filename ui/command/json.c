#include "ui/command/json.h"

#include "formats/pins_file.h"
#include "life/memory.h"
#include "solver/analysis/clash.h"
#include "ui/jobs/json_values.h"

#include <stdlib.h>

static void put_preferences(json_t *object, Preferences preferences) {
    if (preferences.cells == 0)
        return;
    json_put_number(object, "preferred", preferences.cells);
    json_put_number(object, "unmet", preferences.unmet);
}

static void print(json_t *object) {
    json_dumpf(memory_checked(object), stdout, 0);
    putchar('\n');
    json_decref(object);
}

/* The rows are printed one by one, since there may be a million. */
static void print_row(json_t *object, int64_t id, size_t place) {
    json_t *row = json_pack("{sI}", "id", (json_int_t)id);
    json_object_update(row, object);
    fputs(place > 0 ? ", " : "", stdout);
    json_dumpf(memory_checked(row), stdout, 0);
    json_decref(row);
    json_decref(object);
}

static void print_for(const CommandInput *input, size_t place, json_t *object) {
    if (command_input_chooses(input->options))
        print_row(object, input->workspace.puzzle.id, place);
    else
        print(object);
}

Status json_each(CommandInput *input, Rows rows, PuzzleHandler *handle, void *context) {
    bool wraps = options_have(input->options, OPTION_JSON) && command_input_chooses(input->options);
    fputs(wraps ? "{\"rows\": [" : "", stdout);
    Status status = command_input_each(input, rows, handle, context);
    fputs(wraps ? "]}\n" : "", stdout);
    return status;
}

static json_t *list_pins(const Pins *pins) {
    json_t *list = json_array();
    for (size_t i = 0; i < pins->count; i++) {
        json_array_append_new(list, json_pack("{ss si}", "pin",
                                              pins_file_describe_briefly(&pins->items[i]).text,
                                              "line", pins->items[i].line));
    }
    return list;
}

static json_t *solve_object(const CommandInput *input) {
    const Workspace *work = &input->workspace;
    Verdict verdict = input->answer.verdict;
    json_t *object =
        json_pack("{ss ss si}", "outcome", outcome_name(verdict.outcome), "message",
                  verdict_describe(verdict, work->puzzle.space).text, "delta", work->puzzle.delta);
    if (work->from.kaggle)
        json_put_number(object, "id", work->puzzle.id);
    if (input->goal == GOAL_LIKELIEST)
        json_object_set_new(object, "goal", json_string("likeliest"));
    if (input->goal == GOAL_LIKELIEST && input->chances.alive)
        json_put_number(object, "expected_wrong", llround(chances_expected_wrong(&input->chances)));
    if (work->chain.depth > 0) {
        json_put_number(object, "wrong", verdict.wrong);
        put_preferences(object, command_input_preferences(input));
        json_put_number(object, "population",
                        board_population(&work->chain.board[work->puzzle.delta]));
        json_object_set_new(object, "start", json_of_start(work, verdict));
    }
    if (verdict.outcome == OUTCOME_IMPOSSIBLE) {
        json_object_set_new(object, "blamed", list_pins(&input->diagnosis.conflict.pins));
        json_object_set_new(object, "minimal", json_boolean(input->diagnosis.conflict.minimal));
        ClashText why = clash_describe(&work->puzzle, &work->pins, &input->diagnosis.conflict);
        json_object_set_new(object, "explanation", json_string(why.text));
    }
    if (outcome_is_proof(verdict.outcome))
        json_object_set_new(object, "terms",
                            json_of_terms(verdict_claim(verdict, work->puzzle.space)));
    if (verdict.outcome == OUTCOME_SOLVED && options_have(input->options, OPTION_MINIMISE)) {
        json_object_set_new(object, "minimal", json_boolean(input->minimal));
        json_object_set_new(object, "terms",
                            json_of_terms(claim_of_starts(&work->puzzle, &input->pins)));
    }
    return object;
}

void json_print_solve(const CommandInput *input) {
    print(solve_object(input));
}

static json_t *terms_of_listing(const CommandInput *input) {
    json_t *terms = json_of_terms(claim_of_starts(&input->workspace.puzzle, &input->pins));
    if (options_have(input->options, OPTION_FORCE_CHANGE))
        json_object_set_new(terms, "force_change", json_true());
    if (options_have(input->options, OPTION_DISTINCT))
        json_object_set_new(terms, "distinct", json_true());
    return terms;
}

void json_print_only_cycle(const CommandInput *input, Outcome outcome, const char *message) {
    print(json_pack("{ss ss si so}", "outcome", outcome_name(outcome), "message", message, "delta",
                    input->workspace.puzzle.delta, "terms", terms_of_listing(input)));
}

/* The starts are printed one by one, since there may be a million. */
void json_list_start(const CommandInput *input, int place) {
    if (place == 0) {
        json_t *object = solve_object(input);
        json_object_set_new(object, "terms", terms_of_listing(input));
        putchar('{');
        json_dumpf(memory_checked(object), stdout, JSON_EMBED);
        json_decref(object);
    }
    fputs(place == 0 ? ", \"starts\": [" : ", ", stdout);
    json_t *start = json_of_start(&input->workspace, input->answer.verdict);
    json_dumpf(memory_checked(start), stdout, JSON_ENCODE_ANY);
    json_decref(start);
}

void json_end_starts(bool complete) {
    printf("], \"complete\": %s}\n", complete ? "true" : "false");
}

static json_t *row_of_batch(const Batch *batch, size_t index) {
    Verdict verdict = results_verdict(batch->results, index);
    json_t *row = json_pack("{ss si si}", "outcome", outcome_name(verdict.outcome), "delta",
                            batch->puzzles->rows[index].delta, "wrong", verdict.wrong);
    RowResult result = results_row(batch->results, index);
    put_preferences(row, result.preferences);
    if (batch->warm_up)
        json_put_number(row, "warm_up", result.warm_up);
    if (outcome_is_proof(verdict.outcome))
        json_object_set_new(row, "terms",
                            json_of_terms(verdict_claim(verdict, batch->puzzles->space)));
    return row;
}

void json_print_batch(const Batch *batch, BatchTotals totals, const char *report) {
    json_t *object =
        json_pack("{ss}", "outcome", totals.exact == totals.total ? "solved" : "closest");
    json_put_number(object, "boards", (json_int_t)totals.total);
    json_put_number(object, "exact", (json_int_t)totals.exact);
    json_put_number(object, "wrong", (json_int_t)totals.wrong_cells);
    if (batch->goal == GOAL_LIKELIEST) {
        json_object_set_new(object, "goal", json_string("likeliest"));
        json_put_number(object, "estimated", (json_int_t)totals.done);
    }
    if (batch->warm_up) {
        json_put_number(object, "warm_up", batch->warm_up);
        json_put_number(object, "warmed_up", (json_int_t)totals.warmed);
    }
    put_preferences(object, totals.preferences);
    if (report)
        json_object_set_new(object, "report", json_string(report));
    putchar('{');
    json_dumpf(memory_checked(object), stdout, JSON_EMBED);
    json_decref(object);
    fputs(", \"rows\": [", stdout);
    for (size_t place = 0; place < batch->rows.count; place++) {
        size_t index = batch->rows.items[place];
        print_row(row_of_batch(batch, index), batch->puzzles->rows[index].id, place);
    }
    puts("]}");
}

/* A count past 63 bits is a string of digits, which no reader will round. */
void json_print_count(const CommandInput *input, size_t place, Claim claim, StartCount counted) {
    char digits[START_COUNT_TEXT];
    start_count_describe((StartCount){counted.starts, .exact = true}, digits);
    print_for(input, place,
              json_pack("{ss si so so}", "outcome", counted.exact ? "exact" : "at least", "delta",
                        claim.first_delta, "terms", json_of_terms(claim), "count",
                        counted.starts <= INT64_MAX ? json_integer((json_int_t)counted.starts)
                                                    : json_string(digits)));
}

static json_t *describe_orphans(Claim claim, const Orphans *orphans) {
    json_t *list = json_array();
    for (const Orphan *orphan = orphans->items; orphan < orphans->items + orphans->count;
         orphan++) {
        json_t *item = json_pack("{ss?}", "name", orphan->known ? orphan->known->name : NULL);
        json_object_update_new(item, json_of_cells(&orphan->shape.live, &orphan->shape.fixed));
        json_array_append_new(list, item);
    }
    return json_pack("{ss so so ss*}", "outcome", ancestry_name(orphans->ancestry), "orphans", list,
                     "terms", json_of_terms(claim), "explanation",
                     orphans->count > 0 ? ORPHAN_MEANING : NULL);
}

void json_print_orphans(const CommandInput *input, size_t place, Claim claim,
                        const Orphans *orphans, bool whole_parent) {
    json_t *object = describe_orphans(claim, orphans);
    if (orphans->ancestry == ANCESTRY_HAS_PARENT) {
        json_t *parent = json_of_cells(&orphans->parent, NULL);
        json_object_set_new(parent, "whole", json_boolean(whole_parent));
        json_object_set_new(object, "parent", parent);
    }
    print_for(input, place, object);
}

void json_print_discovery(const Discovery *discovery, Claim claim) {
    const Orphans *orphans = &discovery->orphans;
    json_t *object = describe_orphans(claim, orphans);
    json_put_number(object, "tried", discovery->tried);
    if (orphans->count > 0) {
        json_put_number(object, "size", discovery_size(discovery));
        json_object_set_new(object, "minimal", json_boolean(orphans->items[0].minimal));
    }
    print(object);
}

void json_print_forcing(const CommandInput *input, size_t place, const Forcing *forcing) {
    json_t *object =
        json_pack("{ss so}", "outcome", forcing->outcome, "terms", json_of_terms(forcing->claim));
    if (forcing->result != SAT_NO) {
        int alive = board_population(&forcing->alive);
        int fixed = board_population(&forcing->fixed);
        json_object_update_new(object, json_of_cells(&forcing->alive, &forcing->fixed));
        json_put_number(object, "alive", alive);
        json_put_number(object, "dead", fixed - alive);
        json_put_number(object, "undecided",
                        box_area(forcing->fixed.box) - fixed - board_population(&forcing->free));
    }
    print_for(input, place, object);
}
