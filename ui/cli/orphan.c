#include "ui/cli/orphan.h"

#include "formats/board_rows.h"
#include "life/rule_name.h"
#include "solver/analysis/clash.h"
#include "solver/orphan/orphan_find.h"
#include "ui/command/certify.h"
#include "ui/command/json.h"

void orphan_print(const CommandInput *input, const Orphan *orphan) {
    Space space = input->workspace.puzzle.space;
    if (orphan->known)
        printf("%s (%s, %d)\n", orphan->known->name, orphan->known->finder, orphan->known->year);
    Box box = orphan->shape.fixed.box;
    Cell last = space_wrap(space, (Cell){box.top + box.height - 1, box.left + box.width - 1});
    printf("rows %d-%d, columns %d-%d", box.top, last.row, box.left, last.col);
    if (!orphan->known)
        printf("; %d cells, %s%s", board_population(&orphan->shape.fixed),
               orphan->minimal ? "minimal" : "not fully shrunk before ",
               orphan->minimal ? "" : command_input_stop_reason(input));
    putchar('\n');
    board_rows_write(stdout, &orphan->shape.live, &orphan->shape.fixed);
}

void orphan_print_verdict(const CommandInput *input, const Orphans *orphans) {
    const Rule *rule = &input->workspace.puzzle.space.rule;
    command_input_print_id(input, stdout);
    puts(ancestry_name(orphans->ancestry));
    if (orphans->count > 0 && !rule_is_life(rule))
        printf("# retrolife: rule %s\n", rule_name(rule).text);
}

static void print_from(const CommandInput *input, const Orphans *orphans, int first) {
    Space space = input->workspace.puzzle.space;
    if (first == 0)
        orphan_print_verdict(input, orphans);
    for (int i = first; i < orphans->count; i++) {
        if (i > 0)
            putchar('\n');
        orphan_print(input, &orphans->items[i]);
    }
    Claim claim = claim_of_ancestry(space);
    if (orphans->ancestry == ANCESTRY_GARDEN_OF_EDEN)
        printf("no parent %s; %s%s\n", claim_terms(&claim).text,
               orphans->edges_to_blame
                   ? "it holds no orphan, so only its edges keep it from having a parent"
                   : "no orphan was found before ",
               orphans->edges_to_blame ? "" : command_input_stop_reason(input));
    fflush(stdout);
}

static void print_parent(const CommandInput *input, const Board *parent, bool whole) {
    Box box = parent->box;
    Space space = input->workspace.puzzle.space;
    printf("rows %d to %d, columns %d to %d%s\n", box.top, box.top + box.height - 1, box.left,
           box.left + box.width - 1, whole ? "" : "; the parent goes on past these cells");
    if (!whole)
        space.edges = EDGES_OPEN;
    board_rows_write_with_terms(stdout, parent, NULL, space);
    fflush(stdout);
}

typedef struct {
    const CommandInput *input;
    int printed; /* orphans so far */
} Printing;

/* Named ones are known at once; the hunt for others can take a while. */
static void print_named(void *context, const Orphans *orphans) {
    Printing *printing = context;
    if (printing->printed > 0 || orphans->count == 0 || !orphans->items[0].known)
        return;
    print_from(printing->input, orphans, 0);
    printing->printed = orphans->count;
}

typedef struct {
    bool printed_any;
    Error *error;
} Walk;

static Status find_in_one(CommandInput *input, size_t place, void *context) {
    Walk *walk = context;
    bool json = options_have(input->options, OPTION_JSON);
    Question question = command_input_question(input);
    Printing printing = {input, 0};
    question.run.context = &printing;
    LOCAL_ORPHANS(orphans);
    orphans_find(input->cache, &question, &question.problem.puzzle->target.live, 0, ORPHANS_ALL,
                 &orphans, json ? NULL : print_named);
    bool whole = orphans_settle_parent(input->cache, &question, &orphans);
    if (json)
        json_print_orphans(input, place, claim_of_ancestry(input->workspace.puzzle.space), &orphans,
                           whole);
    else
        print_from(input, &orphans, printing.printed);
    if (!json && orphans.ancestry == ANCESTRY_HAS_PARENT)
        print_parent(input, &orphans.parent, whole);
    walk->printed_any |= orphans.count > 0 && !json;
    if (!certify_orphans(input, &orphans, walk->error))
        return STATUS_BAD_INPUT;
    return orphans.ancestry == ANCESTRY_UNDECIDED ? STATUS_OUT_OF_TIME : STATUS_DONE;
}

Status command_orphan(const Options *options, Error *error) {
    if (options_have(options, OPTION_FIND))
        return orphan_find_new(options, error);
    OWNED(CommandInput, input) = command_input_open(options, error);
    if (!input)
        return STATUS_BAD_INPUT;
    LOCAL(Rows, rows, rows_free);
    Walk walk = {false, error};
    Status status = command_input_rows(options, input->document, input->index, &rows, error)
                        ? json_each(input, rows, find_in_one, &walk)
                        : STATUS_BAD_INPUT;
    if (walk.printed_any)
        fputs(ORPHAN_MEANING "; `retrolife learn 9` shows why\n", stderr);
    return status;
}
