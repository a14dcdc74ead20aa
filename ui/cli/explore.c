/* The commands that open the explorer, and make it forget what it has stored. */
#include "ui/cli/explore.h"

#include "files/catalogue_file.h"
#include "io/built_in.h"
#include "life/memory.h"
#include "ui/command/command.h"
#include "ui/command/command_input.h"
#include "ui/jobs/lesson_progress.h"
#include "ui/jobs/result_files.h"
#include "ui/jobs/state_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Document *open_document(const Options *options, bool learning, Error *error) {
    const char *path = options->operands[0];
    if (learning || (!path && !options->text[OPTION_TEXT] && access("test.csv", F_OK) != 0))
        return document_from_source(source_open_text("generated sample", BUILT_IN_SAMPLE, error),
                                    options->overrides, error);
    Document *document = command_input_document(options, path ? path : "test.csv", error);
    /* A pipe could keep keys waiting, and the keys may have to come from where it does. */
    if (document && !*document->from.path && !document_load_all(document, error)) {
        document_free(document);
        return NULL;
    }
    return document;
}

static bool prepare(const Options *options, ExplorerConfig *config, Error *error) {
    Document *document = config->document = open_document(options, config->learning, error);
    /* The explorer asks what a patch's blanks mean. */
    if (!document ||
        (!document_blanks_unsaid(document) && !document_check_targets(document, error)))
        return false;
    if (options_have(options, OPTION_ID) &&
        !document_find(document, options->number[OPTION_ID], &config->index, error))
        return false;
    if (config->solution_path) {
        config->solution = solution_open(config->solution_path, document, config->index, error);
        if (!config->solution)
            return false;
    }
    if (!command_input_load_pins(options, document, config->index, &config->pins, error))
        return false;
    config->catalogue = catalogue_file_load(error);
    return config->catalogue != NULL;
}

Status explore_with(const Options *options, ExplorerConfig config, Error *error) {
    config.pins_path = options->text[OPTION_PINS];
    config.solution_path = options->text[OPTION_SOLUTION];
    config.match_catalogue = !options_have(options, OPTION_NO_CATALOGUE);
    config.method = options->method;
    config.work = options->number[OPTION_WORK];
    config.style = options->style;
    config.picture = options->overrides.picture;
    config.remembers = true;
    config.index_given = options_have(options, OPTION_ID);
    config.seconds = command_input_seconds(options);
    bool good = config.lessons && prepare(options, &config, error) && explorer_run(&config, error);
    document_free(config.document);
    solution_free(config.solution);
    pins_free(&config.pins);
    lessons_free(config.lessons);
    catalogue_free(config.catalogue);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status command_explore(const Options *options, Error *error) {
    return explore_with(options, (ExplorerConfig){.lessons = lesson_file_built_in(error)}, error);
}

Status command_forget(const Options *options, Error *error) {
    const char *file = options->operands[0];
    bool all = options_have(options, OPTION_ALL);
    if (all == (file != NULL))
        return USAGE_ERROR(error, "name the puzzle file whose results to forget, or give --all");
    OWNED(char, owner) = all ? NULL : realpath(file, NULL);
    if (!all && !owner) {
        error_format(error, file, 0, "%s", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    int count = 0;
    OWNED(char, folder) = state_folder_path("results", error);
    bool good = folder && result_files_forget(owner, &count, error) &&
                (!all || lesson_progress_forget(error));
    if (good)
        fprintf(stderr, "removed %d journal%s from %s\n", count, plural(count), folder);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
