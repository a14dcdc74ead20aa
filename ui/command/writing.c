#include "ui/command/writing.h"

#include "ui/process/signals.h"

#include <string.h>

static void print_notice(void *context, const char *text) {
    (void)context;
    fprintf(stderr, "retrolife: %s\n", text);
}

/* The submissions that are merged are not among the inputs, as no row of theirs gets worse. */
static DestinationRequest request_for(const Options *options, const Document *document) {
    return (DestinationRequest){
        .path = options->text[OPTION_OUTPUT],
        .inputs = {options->operands[0], options->text[OPTION_PINS], options->text[OPTION_SOLUTION],
                   options->text[OPTION_KNOWN], options->text[OPTION_PIN_START],
                   options->text[OPTION_PIN_DEAD],
                   document && *document->from.path ? document->from.path : NULL},
        .puzzles = document && document->set.has[LAYER_TARGET] ? &document->set : NULL,
        .cancelled = signals_stop_flag(),
        .notice = print_notice,
    };
}

static bool check_certificate(DestinationRequest request, const char *path, Error *error) {
    DestinationRequest beside_output = {path, .inputs = {request.path}};
    bool named_twice = request.path && strcmp(path, request.path) == 0;
    if (strcmp(path, "-") == 0 || named_twice)
        return ERROR_AT(error, path, 0, "--certificate needs a file of its own");
    request.path = path;
    return destination_check(&request, error) && destination_check(&beside_output, error);
}

static bool check_probabilities(DestinationRequest request, const char *path, Error *error) {
    if (destination_paths_clash(request.path, path))
        return ERROR_AT(error, path, 0, "-o names this file too; the probabilities need their own");
    request.path = path;
    return destination_check(&request, error);
}

bool writing_check(const Options *options, Error *error) {
    DestinationRequest request = request_for(options, NULL);
    const char *certificate = options->text[OPTION_CERTIFICATE];
    const char *probabilities = options->text[OPTION_PROBABILITIES];
    return destination_check(&request, error) &&
           (!probabilities || check_probabilities(request, probabilities, error)) &&
           (!certificate || check_certificate(request, certificate, error));
}

Destination *writing_open_certificate(const Options *options, const Document *document,
                                      Error *error) {
    DestinationRequest request = request_for(options, document);
    if (!check_certificate(request, options->text[OPTION_CERTIFICATE], error))
        return NULL;
    request.path = options->text[OPTION_CERTIFICATE];
    return destination_open(&request, error);
}

Destination *writing_open(const Options *options, const Document *document, JournalLocking journal,
                          Error *error) {
    DestinationRequest request = request_for(options, document);
    request.journal = journal;
    signals_catch();
    return destination_open(&request, error);
}

Destination *writing_open_probabilities(const Options *options, const Document *document,
                                        JournalLocking journal, Error *error) {
    DestinationRequest request = request_for(options, document);
    request.path = options->text[OPTION_PROBABILITIES];
    request.journal = journal;
    return destination_open(&request, error);
}

bool writing_allows_csv(const Options *options) {
    Format format = format_of(options->text[OPTION_OUTPUT]);
    return format == FORMAT_CSV || format == FORMAT_UNKNOWN;
}

void writing_warn(const char *warning) {
    if (warning)
        print_notice(NULL, warning);
}

bool writing_patch_format(const Options *options, Format *format) {
    *format = format_of_export(options->text[OPTION_OUTPUT]);
    if (*format == FORMAT_UNKNOWN)
        *format = FORMAT_RLE;
    return *format == FORMAT_RLE || *format == FORMAT_PLAINTEXT || *format == FORMAT_GRID;
}

bool writing_patch(Destination *destination, Format format, Patch patch, Error *error) {
    FILE *stream = destination_begin(destination, error);
    if (!stream)
        return false;
    LOCAL(Pattern, pattern, pattern_free);
    pattern_from_board(&pattern, patch.space, patch.live, patch.live->box, patch.origin);
    if (board_population(patch.fixed) < box_area(patch.fixed->box)) {
        board_copy(&pattern.dont_care, patch.fixed);
        board_invert(&pattern.dont_care);
        pattern.dont_care.box.top = pattern.dont_care.box.left = 0;
    }
    format_spec(format)->write_pattern(stream, &pattern, patch.comment);
    writing_warn(export_warning(format, patch.space,
                                pattern.dont_care.words ? &pattern.dont_care : NULL, 0));
    return destination_commit(destination, error);
}

void writing_commit_so_far(void *destination) {
    destination_commit(destination, &(Error){0});
}
