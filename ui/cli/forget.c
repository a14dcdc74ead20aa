#include "ui/cli/command.h"
#include "ui/jobs/lesson_progress.h"
#include "ui/jobs/result_files.h"
#include "ui/jobs/state_folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Status command_forget(const Options *options, Error *error) {
    const char *file = options->operands[0];
    bool all = options_have(options, OPTION(ALL));
    if (all == (file != NULL))
        return USAGE_ERROR(error, "name the puzzle file whose results to forget, or give --all");
    char *owner = all ? NULL : realpath(file, NULL);
    if (!all && !owner) {
        error_format(error, file, 0, "%s", strerror(errno));
        return STATUS_BAD_INPUT;
    }
    int count = 0;
    char *folder = state_folder_path("results", error);
    bool good = folder && result_files_forget(owner, &count, error) &&
                (!all || lesson_progress_forget(error));
    if (good)
        fprintf(stderr, "removed %d journal%s from %s\n", count, count == 1 ? "" : "s", folder);
    free(folder);
    free(owner);
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}
