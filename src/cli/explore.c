#include "cli/explore.h"
#include "cli/subject.h"
#include "io/built_in.h"
#include "io/catalogue_file.h"
#include "io/pins_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Document *open_document(const Options *options, bool learning, Error *error) {
    const char *path = options->operands[0];
    if (learning || (!path && access("test.csv", F_OK) != 0))
        return document_from_source(source_open_text("generated sample", BUILT_IN_SAMPLE, error),
                                    options->overrides, error);
    Document *document = document_open(path ? path : "test.csv", options->overrides, error);
    /* A pipe could keep keys waiting, and the keys may have to come from where it does. */
    if (document && !*document->from.path && !document_load_all(document, error)) {
        document_free(document);
        return NULL;
    }
    return document;
}

static bool prepare(const Options *options, Opening *opening, Error *error) {
    Document *document = opening->document = open_document(options, opening->learning, error);
    if (!document || !document_check_targets(document, error))
        return false;
    if (options_have(options, OPTION(ID)) &&
        !document_find(document, options->number[OPTION_ID], &opening->index, error))
        return false;
    if (opening->solution_path) {
        opening->solution = solution_open(opening->solution_path, document, opening->index, error);
        if (!opening->solution)
            return false;
    }
    if (opening->pins_path &&
        !pins_file_load(opening->pins_path, document->set.space, &opening->pins, error))
        return false;
    opening->catalogue = catalogue_file_load(error);
    return opening->catalogue != NULL;
}

Status explore_with(const Options *options, Opening opening, Error *error) {
    opening.pins_path = options->text[OPTION_PINS];
    opening.solution_path = options->text[OPTION_SOLUTION];
    opening.match_catalogue = !options_have(options, OPTION(NO_CATALOGUE));
    opening.method = options->method;
    opening.seconds = subject_seconds(options, false);
    bool good =
        opening.lessons && prepare(options, &opening, error) && explorer_run(&opening, error);
    document_free(opening.document);
    solution_free(opening.solution);
    pins_free(&opening.pins);
    lessons_free(opening.lessons);
    catalogue_free(opening.catalogue);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status command_explore(const Options *options, Error *error) {
    return explore_with(options, (Opening){.lessons = lesson_file_built_in(error)}, error);
}
