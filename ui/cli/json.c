#include "ui/cli/json.h"

#include "formats/board_rows.h"
#include "formats/pins_file.h"
#include "life/memory.h"
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "solver/analysis/clash.h"

#include <jansson.h>
#include <stdlib.h>

static void put_number(json_t *object, const char *name, json_int_t number) {
    json_object_set_new(object, name, json_integer(number));
}

static void put_preferences(json_t *object, Preferences preferences) {
    if (preferences.cells == 0)
        return;
    put_number(object, "preferred", preferences.cells);
    put_number(object, "unmet", preferences.unmet);
}

static void print(json_t *object) {
    json_dumpf(memory_checked(object), stdout, 0);
    putchar('\n');
    json_decref(object);
}

/* Text that is written to a stream, and then becomes a string. */
typedef struct {
    char *text;
    size_t size;
} Written;

static FILE *begin_string(Written *written) {
    return memory_checked(open_memstream(&written->text, &written->size));
}

static json_t *finish_string(Written *written, FILE *stream) {
    fclose(stream);
    json_t *string = json_string(written->text);
    free(written->text);
    return string;
}

static json_t *list_pins(const Pins *pins) {
    json_t *list = json_array();
    for (size_t i = 0; i < pins->count; i++) {
        char text[PIN_TEXT];
        pins_file_describe_briefly(&pins->items[i], text);
        json_array_append_new(list, json_pack("{ss si}", "pin", text, "line", pins->items[i].line));
    }
    return list;
}

static json_t *terms_of(Claim claim) {
    const Space *space = &claim.space;
    char rule[RULE_TEXT];
    rule_name(&space->rule, rule);
    json_t *terms =
        json_pack("{ss ss ss sb si si}", "edges", edges_name(space->edges), "rule", rule,
                  "symmetry", symmetry_name(space->symmetry), "pinned", claim.pinned, "first_delta",
                  claim.first_delta, "last_delta", claim.last_delta);
    if (space->edges == EDGES_PLANE)
        put_number(terms, "margin", space->margin);
    if (space->max_population)
        put_number(terms, "max_population", space->max_population);
    return terms;
}

void json_print_solve(const CommandInput *input) {
    const Workspace *work = &input->workspace;
    Verdict verdict = input->answer.verdict;
    char message[VERDICT_TEXT];
    verdict_describe(verdict, work->puzzle.space, message);
    json_t *object = json_pack("{ss ss si}", "outcome", outcome_name(verdict.outcome), "message",
                               message, "delta", work->puzzle.delta);
    if (work->from.kaggle)
        put_number(object, "id", work->puzzle.id);
    if (work->chain.depth > 0) {
        put_number(object, "wrong", verdict.wrong);
        put_preferences(object, command_input_preferences(input));
        put_number(object, "population", board_population(&work->chain.board[work->puzzle.delta]));
        Written written;
        FILE *stream = begin_string(&written);
        export_start(stream, &(Export){work, FORMAT_RLE, .verdict = verdict});
        json_object_set_new(object, "start", finish_string(&written, stream));
    }
    if (verdict.outcome == OUTCOME_IMPOSSIBLE) {
        json_object_set_new(object, "blamed", list_pins(&input->diagnosis.conflict.pins));
        json_object_set_new(object, "minimal", json_boolean(input->diagnosis.conflict.minimal));
        ClashText why = clash_describe(&work->puzzle, &work->pins, &input->diagnosis.conflict);
        json_object_set_new(object, "explanation", json_string(why.text));
    }
    if (outcome_is_proof(verdict.outcome))
        json_object_set_new(object, "terms", terms_of(verdict_claim(verdict, work->puzzle.space)));
    if (verdict.outcome == OUTCOME_SOLVED && options_have(input->options, OPTION_MINIMISE)) {
        json_object_set_new(object, "minimal", json_boolean(input->minimal));
        json_object_set_new(object, "terms",
                            terms_of(claim_of_starts(&work->puzzle, &input->pins)));
    }
    print(object);
}

void json_print_batch(BatchTotals totals) {
    json_t *object =
        json_pack("{ss}", "outcome", totals.exact == totals.total ? "solved" : "closest");
    put_number(object, "boards", (json_int_t)totals.total);
    put_number(object, "exact", (json_int_t)totals.exact);
    put_number(object, "wrong", (json_int_t)totals.wrong_cells);
    put_preferences(object, totals.preferences);
    print(object);
}

/* A count past 63 bits is a string of digits, which no reader will round. */
void json_print_count(Claim claim, StartCount counted) {
    char digits[START_COUNT_TEXT];
    start_count_describe((StartCount){counted.starts, .exact = true}, digits);
    print(json_pack("{ss si so so}", "outcome", counted.exact ? "exact" : "at least", "delta",
                    claim.first_delta, "terms", terms_of(claim), "count",
                    counted.starts <= INT64_MAX ? json_integer((json_int_t)counted.starts)
                                                : json_string(digits)));
}

void json_print_orphans(Claim claim, const Orphans *orphans) {
    json_t *list = json_array();
    for (const Orphan *orphan = orphans->items; orphan < orphans->items + orphans->count;
         orphan++) {
        Box box = orphan->shape.fixed.box;
        Written written;
        FILE *stream = begin_string(&written);
        board_rows_write(stream, &orphan->shape.live, &orphan->shape.fixed);
        json_array_append_new(list, json_pack("{ss? si si so}", "name",
                                              orphan->known ? orphan->known->name : NULL, "row",
                                              box.top, "column", box.left, "cells",
                                              finish_string(&written, stream)));
    }
    print(json_pack("{ss so so ss*}", "outcome", ancestry_name(orphans->ancestry), "orphans", list,
                    "terms", terms_of(claim), "explanation",
                    orphans->count > 0 ? ORPHAN_MEANING : NULL));
}
