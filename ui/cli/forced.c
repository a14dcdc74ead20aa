/* The forced command: the cells that are the same in every parent. */
#include "formats/board_rows.h"
#include "solver/analysis/parents.h"
#include "ui/command/json.h"
#include "ui/command/writing.h"

#include <stdlib.h>
#include <string.h>

#define TOO_LARGE BOARD_TOO_LARGE "; try a part of the board, with --edges open"

static bool write_file(CommandInput *input, Format format, const Forcing *forcing, Error *error) {
    char comment[2 * VERDICT_TEXT];
    snprintf(comment, sizeof comment, "forced cells of generation -1%s: %s %s",
             forcing->result == SAT_YES ? "" : ", as far as they were decided", forcing->outcome,
             claim_terms(&forcing->claim).text);
    Patch patch = {forcing->claim.space, &forcing->alive, &forcing->fixed,
                   input->workspace.from.origin, comment};
    return writing_patch(input->destination, format, patch, error);
}

static void print_summary(const CommandInput *input, const Forcing *forcing) {
    ClaimText terms = claim_terms(&forcing->claim);
    if (forcing->result == SAT_NO) {
        fprintf(stderr, "there is no parent %s\n", terms.text);
        return;
    }
    Box room = forcing->fixed.box;
    int alive = board_population(&forcing->alive);
    int fixed = board_population(&forcing->fixed);
    fprintf(stderr, "%d cells are alive and %d are dead in every parent %s\n", alive, fixed - alive,
            terms.text);
    if (room.top != 0)
        fprintf(stderr, "the grid begins at row %d, column %d\n", room.top, room.left);
    if (forcing->result == SAT_UNKNOWN)
        fprintf(stderr, "%s before %d of the cells shown as ? were decided\n",
                command_input_stop_reason(input),
                box_area(room) - fixed - board_population(&forcing->free));
}

typedef struct {
    Format format;
    Error *error;
} Walk;

/* A workspace keeps its delta, since its pins are laid out by generation. */
static void ask_for_parents(CommandInput *input) {
    if (!input->document->workspace)
        workspace_refit(&input->workspace, input->workspace.puzzle.space, 1);
    command_input_resolve_pins(input);
}

static Status force_one(CommandInput *input, size_t place, void *context) {
    const Walk *walk = context;
    const char *path = input->options->text[OPTION_OUTPUT];
    ask_for_parents(input);
    /* The patterns of a list may differ in size. */
    if (!parents_fit(&input->workspace.puzzle, 1)) {
        error_format(walk->error, NULL, 0, TOO_LARGE);
        return STATUS_BAD_INPUT;
    }
    if (place == 0)
        command_input_note_soft_unused(input, "forced cells");
    Question question = command_input_question(input);
    LOCAL(Forcing, forcing, forcing_free);
    forcing_find(input->cache, &question, &forcing);

    bool has_cells = forcing.result != SAT_NO;
    if (options_have(input->options, OPTION_JSON)) {
        json_print_forcing(input, place, &forcing);
    } else {
        command_input_print_id(input, stdout);
        if (!path || !has_cells || strcmp(path, "-") != 0)
            puts(forcing.outcome);
        if (!path && has_cells)
            board_rows_write_with_terms(stdout, &forcing.alive, &forcing.fixed,
                                        forcing.claim.space);
        fflush(stdout);
        command_input_print_id(input, stderr);
        print_summary(input, &forcing);
    }
    if (!has_cells)
        return STATUS_IMPOSSIBLE;
    if (path && !write_file(input, walk->format, &forcing, walk->error))
        return STATUS_BAD_INPUT;
    return forcing.result == SAT_YES ? STATUS_DONE : STATUS_OUT_OF_TIME;
}

static Status force_each(CommandInput *input, Format format, Error *error) {
    bool several = command_input_chooses(input->options);
    ask_for_parents(input);
    if (!command_input_check(input, several ? WHEN(SEVERAL_PUZZLES) : WHEN(ONE_PUZZLE), error))
        return STATUS_USAGE;
    if (!several && !parents_fit(&input->workspace.puzzle, 1))
        return USAGE_ERROR(error, TOO_LARGE);
    LOCAL(Rows, rows, rows_free);
    if (!command_input_begin_writing(input, JOURNAL_IF_PRESENT, error) ||
        !command_input_rows(input->options, input->document, input->index, &rows, error))
        return STATUS_BAD_INPUT;
    return json_each(input, rows, force_one, &(Walk){format, error});
}

Status command_forced(const Options *options, Error *error) {
    Format format;
    if (!writing_patch_format(options, &format))
        return USAGE_ERROR(error, "forced writes " PATCH_FORMATS);
    OWNED(CommandInput, input) = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    return force_each(input, format, error);
}
