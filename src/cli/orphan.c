#include "solver/orphan.h"

#include "cli/command.h"
#include "cli/subject.h"
#include "io/catalogue_file.h"
#include "io/drawing.h"
#include "life/memory.h"

#include <stdlib.h>

static void print_orphan(const Orphan *orphan, Space space) {
    if (orphan->known)
        printf("%s (%s, %d)\n", orphan->known->name, orphan->known->finder, orphan->known->year);
    Box box = orphan->shape.fixed.box;
    Cell last = space_wrap(space, (Cell){box.top + box.height - 1, box.left + box.width - 1});
    printf("rows %d-%d, columns %d-%d", box.top, last.row, box.left, last.col);
    if (!orphan->known)
        printf("; %d cells, %s%s", board_population(&orphan->shape.fixed),
               orphan->minimal ? "minimal" : "not fully shrunk before ",
               orphan->minimal ? "" : subject_stop_reason());
    putchar('\n');
    drawing_write(stdout, &orphan->shape.live, &orphan->shape.fixed);
}

static void print_from(const Orphans *orphans, int first, Space space) {
    if (first == 0)
        puts(ancestry_name(orphans->ancestry));
    for (int i = first; i < orphans->count; i++) {
        if (i > 0)
            putchar('\n');
        print_orphan(&orphans->items[i], space);
    }
    if (orphans->ancestry == ANCESTRY_GARDEN_OF_EDEN)
        printf("no parent with %s edges; %s%s\n", edges_name(space.edges),
               orphans->edges_to_blame ? "it holds no orphan, so the edges are to blame"
                                       : "no orphan was found before ",
               orphans->edges_to_blame ? "" : subject_stop_reason());
    fflush(stdout);
}

static Status examine(const Subject *subject, const Catalogue *catalogue) {
    const Puzzle *puzzle = &subject->workspace.puzzle;
    Orphans *orphans = memory_new(1, sizeof *orphans);
    orphans_match(catalogue, puzzle->space, &puzzle->target.live, orphans);
    /* Named ones are known at once; the hunt for others can take a while. */
    int named = orphans->count;
    if (named > 0)
        print_from(orphans, 0, puzzle->space);
    Hunt hunt = {
        puzzle->space, &puzzle->target.live, subject->options->method.seed, subject->deadline, NULL,
        NULL};
    orphans_hunt(subject->solver, &hunt, orphans);
    print_from(orphans, named, puzzle->space);
    Status status = orphans->ancestry == ANCESTRY_UNDECIDED ? STATUS_OUT_OF_TIME : STATUS_DONE;
    orphans_free(orphans);
    free(orphans);
    return status;
}

Status command_orphan(const Options *options, Error *error) {
    Subject *subject = subject_open(options, error);
    if (!subject)
        return STATUS_BAD_INPUT;
    subject_note_first(options, subject->document);
    subject_begin(subject);
    Catalogue *catalogue = catalogue_file_load(error);
    Status status = STATUS_BAD_INPUT;
    if (catalogue)
        status = examine(subject, options_have(options, OPTION(NO_CATALOGUE)) ? NULL : catalogue);
    catalogue_free(catalogue);
    subject_free(subject);
    return status;
}
