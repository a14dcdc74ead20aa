/* `orphan --find`: searches a box for a new orphan. */
#include "solver/orphan/discovery.h"
#include "ui/cli/orphan.h"
#include "ui/command/certify.h"
#include "ui/command/json.h"
#include "ui/command/progress_line.h"
#include "ui/command/writing.h"

#include <inttypes.h>
#include <string.h>

static void show_progress(void *line, const Discovery *discovery) {
    discovery_line_tick(line, discovery);
}

static void print_catalogue_line(const CommandInput *input, const Orphan *orphan) {
    const CatalogueEntry *known = orphan->known;
    if (known)
        printf("in the catalogue, apart from its orientation or unneeded cells: %s (%s, %d)\n",
               known->name, known->finder, known->year);
    else if (!rule_is_life(&input->workspace.puzzle.space.rule))
        puts("not in the catalogue, which holds only Life's orphans");
    else if (input->catalogue)
        puts("not in the catalogue, in any rotation or reflection");
}

static void print_result(const CommandInput *input, const Discovery *discovery) {
    const Orphans *orphans = &discovery->orphans;
    orphan_print_verdict(input, orphans);
    if (orphans->count > 0) {
        print_catalogue_line(input, &orphans->items[0]);
        orphan_print(input, &(Orphan){orphans->items[0].shape, NULL, orphans->items[0].minimal});
    }
    fflush(stdout);
}

static void print_summary(const CommandInput *input, const Discovery *discovery) {
    fprintf(stderr, "tried %" PRId64 " pattern%s", discovery->tried, plural(discovery->tried));
    if (discovery->orphans.count > 0)
        fputs("; the smallest orphan that was found is the result\n", stderr);
    else
        fprintf(stderr, ", and found no orphan before %s; the box may still hold one\n",
                command_input_stop_reason(input));
}

static bool write_file(CommandInput *input, Format format, const Orphan *orphan, Error *error) {
    LOCAL_SHAPE(shape);
    shape_copy(&shape, &orphan->shape);
    shape_move(&shape, (Cell){0, 0});
    Space space = space_resized(input->workspace.puzzle.space, EDGES_OPEN, shape.fixed.box);
    char comment[64];
    snprintf(comment, sizeof comment, "an orphan of %d cells%s", board_population(&shape.fixed),
             orphan->minimal ? ", minimal" : "");
    return writing_patch(input->destination, format,
                         (Patch){space, &shape.live, &shape.fixed, (Cell){0, 0}, comment}, error);
}

static Status search(CommandInput *input, Format format, Error *error) {
    const char *path = input->options->text[OPTION_OUTPUT];
    if (!command_input_begin_writing(input, JOURNAL_IF_PRESENT, error))
        return STATUS_BAD_INPUT;
    Question question = command_input_question(input);
    DiscoveryLine line = discovery_line_start();
    question.run.context = &line;
    LOCAL_DISCOVERY(discovery);
    discovery_run(input->cache, &question, &discovery, show_progress);
    discovery_line_finish(&line);

    const Orphans *orphans = &discovery.orphans;
    bool found = orphans->count > 0;
    if (options_have(input->options, OPTION_JSON))
        json_print_discovery(&discovery, claim_of_ancestry(input->workspace.puzzle.space));
    else if (!found || !path || strcmp(path, "-") != 0)
        print_result(input, &discovery);
    print_summary(input, &discovery);
    if ((found && path && !write_file(input, format, &orphans->items[0], error)) ||
        !certify_orphans(input, orphans, error))
        return STATUS_BAD_INPUT;
    return found ? STATUS_DONE : STATUS_OUT_OF_TIME;
}

Status orphan_find_new(const Options *options, Error *error) {
    Format format;
    if (!writing_patch_format(options, &format))
        return USAGE_ERROR(error, "orphan --find writes " PATCH_FORMATS);
    CommandInput *input = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    Status status = search(input, format, error);
    command_input_free(input);
    return status;
}
