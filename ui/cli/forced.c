/* The forced command: the cells that are the same in every parent. */
#include "formats/board_rows.h"
#include "solver/analysis/parents.h"
#include "ui/command/json.h"
#include "ui/command/writing.h"

#include <string.h>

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

static Status find_forced(CommandInput *input, Format format, Error *error) {
    const char *path = input->options->text[OPTION_OUTPUT];
    /* A workspace keeps its delta, since its pins are laid out by generation. */
    if (!input->document->workspace)
        workspace_refit(&input->workspace, input->workspace.puzzle.space, 1);
    command_input_resolve_pins(input);
    if (!command_input_check(input, WHEN(ONE_PUZZLE), error))
        return STATUS_USAGE;
    if (!parents_fit(&input->workspace.puzzle, 1))
        return USAGE_ERROR(error, BOARD_TOO_LARGE "; try a part of the board, with --edges open");
    if (!command_input_begin_writing(input, JOURNAL_IF_PRESENT, error))
        return STATUS_BAD_INPUT;
    command_input_note_first(input->options, input->document);
    command_input_note_soft_unused(input, "forced cells");
    Question question = command_input_question(input);
    LOCAL(Forcing, forcing, forcing_free);
    forcing_find(input->cache, &question, &forcing);

    bool has_cells = forcing.result != SAT_NO;
    if (options_have(input->options, OPTION_JSON)) {
        json_print_forcing(&forcing);
    } else {
        if (!path || !has_cells || strcmp(path, "-") != 0)
            puts(forcing.outcome);
        if (!path && has_cells)
            board_rows_write_with_terms(stdout, &forcing.alive, &forcing.fixed,
                                        forcing.claim.space);
        fflush(stdout);
        print_summary(input, &forcing);
    }
    if (!has_cells)
        return STATUS_IMPOSSIBLE;
    if (path && !write_file(input, format, &forcing, error))
        return STATUS_BAD_INPUT;
    return forcing.result == SAT_YES ? STATUS_DONE : STATUS_OUT_OF_TIME;
}

Status command_forced(const Options *options, Error *error) {
    Format format;
    if (!writing_patch_format(options, &format))
        return USAGE_ERROR(error, "forced writes " PATCH_FORMATS);
    CommandInput *input = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    Status status = find_forced(input, format, error);
    command_input_free(input);
    return status;
}
