#include "ui/command/certify.h"

#include "solver/proof/refuted.h"
#include "ui/command/writing.h"

static bool note_no_proof(void) {
    fputs("retrolife: nothing was refuted, so no certificate is written\n", stderr);
    return true;
}

static bool write_file(const CommandInput *input, const Certificate *certificate, Error *error) {
    if (!certificate_fits(certificate))
        return ERROR_AT(error, input->options->text[OPTION_CERTIFICATE], 0,
                        "not written: " CERTIFICATE_TOO_LARGE);
    OWNED(Destination, destination) =
        writing_open_certificate(input->options, input->document, error);
    FILE *stream = destination ? destination_begin(destination, error) : NULL;
    if (stream)
        certificate_write(stream, certificate);
    return stream && destination_commit(destination, error);
}

bool certify_solve(CommandInput *input, Error *error) {
    if (!options_have(input->options, OPTION_CERTIFICATE))
        return true;
    Question question = command_input_question(input);
    const Chain *chain = &input->workspace.chain;
    int least = input->minimal ? board_population(&chain->board[chain->depth]) : 0;
    LOCAL_CERTIFICATE(certificate);
    if (outcome_is_proof(input->answer.verdict.outcome))
        refuted_by_search(input->cache, &question, input->answer.verdict,
                          &input->diagnosis.conflict.cells, &certificate);
    else if (least > 0)
        refuted_by_minimum(&question, least, &certificate);
    else
        return note_no_proof();
    return write_file(input, &certificate, error);
}

bool certify_orphans(const CommandInput *input, const Orphans *orphans, Error *error) {
    if (!options_have(input->options, OPTION_CERTIFICATE))
        return true;
    LOCAL_CERTIFICATE(certificate);
    return refuted_by_orphans(&input->workspace.puzzle, orphans, &certificate)
               ? write_file(input, &certificate, error)
               : note_no_proof();
}
