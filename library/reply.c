#include "library/reply.h"

#include "life/memory.h"
#include "life/rule_name.h"
#include "life/symmetry.h"
#include "pins/preferences.h"

#include <inttypes.h>
#include <stdlib.h>

void reply_clear(Reply *reply) {
    for (size_t i = 0; i < reply->count; i++) {
        free(reply->parts[i].bytes);
        free(reply->parts[i].probabilities);
    }
    free(reply->parts);
    *reply = (Reply){0};
}

const ReplyPart *reply_find(const Reply *reply, const char *name, int index, bool is_board) {
    for (size_t i = reply->count; i-- > 0;) {
        const ReplyPart *part = &reply->parts[i];
        if (part->index == index && part->is_board == is_board && strcmp(part->name, name) == 0)
            return part;
    }
    return NULL;
}

static void add(Reply *reply, ReplyPart part) {
    reply->parts = memory_reserve(reply->parts, &reply->capacity, reply->count + 1, sizeof part);
    reply->parts[reply->count++] = part;
}

void reply_text(Reply *reply, const char *name, int index, const char *text) {
    add(reply, (ReplyPart){name, index, .bytes = memory_clone(text, strlen(text) + 1)});
}

void reply_number(Reply *reply, const char *name, int index, int64_t number) {
    add(reply, (ReplyPart){name, index, .bytes = memory_format("%" PRId64, number)});
}

void reply_board(Reply *reply, const char *name, int index, Box area, const Board *live,
                 const Board *known) {
    unsigned char *cells = memory_new((size_t)box_area(area), 1);
    BOX_EACH (cell, area)
        cells[box_index(area, cell)] =
            known && !board_get(known, cell) ? RETROLIFE_FREE : board_get(live, cell);
    retrolife_board board = {area.height, area.width, cells, area.top, area.left};
    add(reply, (ReplyPart){name, index, true, cells, .board = board});
}

void reply_probabilities(Reply *reply, const float *probabilities, size_t count) {
    reply->parts[reply->count - 1].probabilities =
        memory_clone(probabilities, count * sizeof(float));
}

void reply_terms(Reply *reply, Claim claim) {
    const Space *space = &claim.space;
    reply_text(reply, "terms", 0, claim_delta_and_terms(&claim).text);
    reply_text(reply, "edges", 0, edges_name(space->edges));
    reply_text(reply, "rule", 0, rule_name(&space->rule).text);
    reply_text(reply, "symmetry", 0, symmetry_name(space->symmetry));
    reply_number(reply, "pinned", 0, claim.pinned);
    reply_number(reply, "first-delta", 0, claim.first_delta);
    reply_number(reply, "last-delta", 0, claim.last_delta);
    if (space->edges == EDGES_PLANE)
        reply_number(reply, "margin", 0, space->margin);
    if (space->max_population)
        reply_number(reply, "max-population", 0, space->max_population);
}

static void add_chain(Reply *reply, const Puzzle *puzzle, const PinMap *soft, const Chain *chain) {
    for (int g = 0; g <= chain->depth; g++)
        reply_board(reply, "chain", g, space_room(puzzle->space, g), &chain->board[g], NULL);
    LOCAL_BOARD(misses);
    reply_number(reply, "wrong", 0, target_misses(&puzzle->target, &chain->board[0], &misses));
    reply_board(reply, "misses", 0, space_room(puzzle->space, 0), &misses, NULL);
    Preferences preferences = preferences_count(soft, chain);
    reply_number(reply, "preferred", 0, preferences.cells);
    reply_number(reply, "unmet", 0, preferences.unmet);
}

retrolife_status reply_verdict(Reply *reply, const Puzzle *puzzle, const PinMap *pins,
                               const PinMap *soft, Verdict verdict, const Chain *chain) {
    bool proved = outcome_is_proof(verdict.outcome);
    reply_text(reply, "outcome", 0, outcome_name(verdict.outcome));
    reply_text(reply, "message", 0, verdict_describe(verdict, puzzle->space).text);
    reply_number(reply, "delta", 0, puzzle->delta);
    reply_terms(reply,
                proved ? verdict_claim(verdict, puzzle->space) : claim_of_starts(puzzle, pins));
    if (chain->depth == puzzle->delta && verdict.outcome != OUTCOME_UNDECIDED)
        add_chain(reply, puzzle, soft, chain);
    if (proved)
        return RETROLIFE_IMPOSSIBLE;
    return verdict.outcome == OUTCOME_SOLVED ? RETROLIFE_OK : RETROLIFE_UNFINISHED;
}

void reply_certificate(Reply *reply, const Certificate *certificate) {
    if (!certificate_fits(certificate))
        return;
    char *text;
    size_t size;
    FILE *stream = memory_checked(open_memstream(&text, &size));
    certificate_write(stream, certificate);
    fclose(stream);
    reply_text(reply, "certificate", 0, memory_checked(text));
    free(text);
}

void reply_likeliest(Reply *reply, const Puzzle *puzzle, const PinMap *pins, const Board *start) {
    LOCAL_CHAIN(chain);
    Verdict verdict = verdict_of_start(puzzle, pins, start, &chain);
    reply_verdict(reply, puzzle, pins, NULL, verdict, &chain);
    if (verdict.outcome == OUTCOME_UNDECIDED)
        add_chain(reply, puzzle, NULL, &chain);
}
