/* --goal likeliest and --probabilities, for one puzzle and for a batch. */
#include "ui/cli/solve.h"

#include "life/memory.h"
#include "solver/batch/chance_file.h"
#include "solver/batch/estimate_pool.h"
#include "solver/batch/likeliest_file.h"
#include "solver/likeliest/estimator.h"
#include "ui/command/json.h"
#include "ui/command/progress_line.h"
#include "ui/command/writing.h"
#include "ui/process/signals.h"

#include <stdlib.h>
#include <time.h>

static const struct timespec POLL = {0, 10000000};
/* In seconds. */
static const double SYNC_INTERVAL = 0.5, OUTPUT_INTERVAL = 120;

/* An estimate always ends, so it has no time limit unless one is given. */
bool solve_estimate(CommandInput *input) {
    const Options *options = input->options;
    if (input->chances.alive)
        return true;
    EstimateRequest request = {&input->workspace.puzzle, &input->pins, options->method.seed,
                               options->method.threads, input->deadline};
    if (!options_have(options, OPTION_TIME, OPTION_BUDGET))
        request.deadline.at = INFINITY;
    if (!input->estimator)
        input->estimator = estimator_new(options->kernel);
    if (estimator_start(input->estimator, &request, &input->chances))
        return true;
    chances_free(&input->chances);
    return false;
}

void solve_likeliest(CommandInput *input) {
    Workspace *workspace = &input->workspace;
    const Puzzle *puzzle = &workspace->puzzle;
    workspace->chain.depth = workspace->toggled.depth = 0;
    input->answer.verdict = (Verdict){.outcome = OUTCOME_UNDECIDED};
    if (!solve_estimate(input))
        return;
    LOCAL_BOARD(start);
    chances_likeliest(&input->chances, space_box(puzzle->space, puzzle->delta), &start);
    input->answer.verdict = verdict_of_start(puzzle, &input->pins, &start, &workspace->chain);
}

static Status report_no_estimate(const CommandInput *input) {
    fprintf(stderr, "undecided: %s before the probabilities were estimated\n",
            command_input_stop_reason(input));
    return STATUS_OUT_OF_TIME;
}

Status solve_report_likeliest(const CommandInput *input) {
    if (!input->chances.alive)
        return report_no_estimate(input);
    Verdict verdict = input->answer.verdict;
    command_input_note_soft_unused(input, "the likeliest past");
    fprintf(stderr, "likeliest start: about %.0f of its %d cells will differ from the true start\n",
            chances_expected_wrong(&input->chances), box_area(input->chances.box));
    if (verdict.outcome == OUTCOME_SOLVED)
        fputs("solved: it also replays to the target\n", stderr);
    else if (verdict.outcome == OUTCOME_CLOSEST)
        fprintf(stderr, "played forward, it misses %d cell%s of the target\n", verdict.wrong,
                plural(verdict.wrong));
    else
        fputs("played forward, it breaks a pin or a term\n", stderr);
    return STATUS_DONE;
}

/* The puzzle's row joins any others that the file has. */
static bool write_as_row(CommandInput *input, Destination *destination, Error *error) {
    const Workspace *workspace = &input->workspace;
    const Puzzle *puzzle = &workspace->puzzle;
    LOCAL(PuzzleSet, alone, puzzle_set_free);
    alone = (PuzzleSet){.space = puzzle->space, .has[LAYER_TARGET] = true};
    puzzle_set_store(&alone,
                     puzzle_set_add(&alone, (PuzzleRow){puzzle->id, .delta = puzzle->delta}),
                     LAYER_TARGET, &puzzle->target.live);
    board_copy(&alone.dont_care, &puzzle->target.dont_care);
    bool table = input->document->from.kaggle && !input->document->workspace;
    Batch batch = solve_batch_for(input, GOAL_LIKELIEST);
    batch.puzzles = table ? batch.puzzles : &alone;
    Edition edition =
        workspace->from.kaggle ? workspace->from.edition : edition_for(puzzle->space.edges);
    ChanceFile *file = chance_file_open(&batch, destination, edition, error);
    if (file)
        chance_file_put(file, table ? input->index : 0, &input->chances, 0);
    bool good = file && chance_file_write(file, error);
    chance_file_close(file);
    return good;
}

Status solve_write_probabilities(CommandInput *input, Error *error) {
    if (!solve_estimate(input))
        return report_no_estimate(input);
    OWNED(Destination, destination) =
        writing_open_probabilities(input->options, input->document, JOURNAL_IF_PRESENT, error);
    bool good = destination && (kaggle_can_hold(input->workspace.puzzle.space)
                                    ? write_as_row(input, destination, error)
                                    : chance_file_write_grid(destination, &input->chances, error));
    return good ? STATUS_DONE : STATUS_BAD_INPUT;
}

bool solve_add_likeliest_row(CommandInput *input, Error *error) {
    const Chain *chain = &input->workspace.chain;
    Batch batch = solve_batch_for(input, GOAL_LIKELIEST);
    LikeliestFile *file =
        likeliest_file_open(&batch, input->destination, input->document->from.edition, error);
    if (file)
        likeliest_file_put(file, input->index, &chain->board[chain->depth], 0);
    bool good = file && likeliest_file_write(file, false, error);
    likeliest_file_close(file);
    return good;
}

/* What a batch of estimates writes. Either may be NULL. */
typedef struct {
    LikeliestFile *starts;
    ChanceFile *chances;
    bool resumable; /* the outputs are files, and not a stream */
} Outputs;

static void take_estimate(void *context, size_t index, const Chances *chances, double seconds) {
    const Outputs *outputs = context;
    if (outputs->chances)
        chance_file_put(outputs->chances, index, chances, seconds);
    if (!outputs->starts || likeliest_file_has(outputs->starts, index))
        return;
    LOCAL_BOARD(start);
    chances_likeliest(chances, chances->box, &start);
    likeliest_file_put(outputs->starts, index, &start, seconds);
}

/* A row whose probabilities are on file needs no second estimate for its start. */
static Rows rows_to_do(const Batch *batch, const Outputs *outputs) {
    Rows rows = {.items = memory_new(batch->rows.count + 1, sizeof(size_t))};
    LOCAL_BOARD(start);
    for (size_t i = 0; i < batch->rows.count; i++) {
        size_t index = batch->rows.items[i];
        bool lacks_start = outputs->starts && !likeliest_file_has(outputs->starts, index);
        if (outputs->chances ? !chance_file_has(outputs->chances, index) : lacks_start) {
            rows.items[rows.count++] = index;
        } else if (lacks_start) {
            chance_file_likeliest(outputs->chances, index, &start);
            likeliest_file_put(outputs->starts, index, &start, 0);
        }
    }
    return rows;
}

static bool write_outputs(const Outputs *outputs, bool with_starts, bool complete, Error *error) {
    bool good = !outputs->chances || chance_file_write(outputs->chances, error);
    Error later;
    return (!outputs->starts || !with_starts ||
            likeliest_file_write(outputs->starts, complete, good ? error : &later)) &&
           good;
}

static bool watch(EstimatePool *pool, const Outputs *outputs, EstimateLine *line, Error *error) {
    double next_sync = 0;
    double next_output = deadline_clock() + OUTPUT_INTERVAL;
    bool good = true;
    for (EstimateTotals totals;
         good && !signals_received() && !(totals = estimate_pool_totals(pool)).over;
         nanosleep(&POLL, NULL)) {
        estimate_line_tick(line, totals);
        double now = deadline_clock();
        if (outputs->starts && now >= next_sync) {
            next_sync = now + SYNC_INTERVAL;
            good = likeliest_file_sync(outputs->starts, error);
        }
        if (good && now >= next_output) {
            estimate_pool_hold(pool);
            good = write_outputs(outputs, outputs->resumable, false, error);
            estimate_pool_release(pool);
            next_output = deadline_clock() + OUTPUT_INTERVAL;
        }
    }
    return good;
}

static void print_json(const Batch *batch, const LikeliestFile *starts, size_t done) {
    BatchTotals totals = {.total = batch->rows.count, .done = done};
    Batch replayed = *batch;
    replayed.results = results_new(batch->puzzles, batch->pins, TIES_KEEP_FIRST);
    LOCAL_BOARD(start);
    for (size_t i = 0; i < batch->rows.count; i++) {
        size_t index = batch->rows.items[i];
        likeliest_file_get(starts, index, &start);
        results_offer(replayed.results, index, &start);
        RowResult result = results_row(replayed.results, index);
        totals.exact += row_result_is_exact(result);
        totals.wrong_cells += (size_t)result.verdict.wrong;
    }
    json_print_batch(&replayed, totals, NULL);
    results_free(replayed.results);
}

static bool run(const CommandInput *input, const Batch *batch, Outputs *outputs, Error *error) {
    Batch rest = *batch;
    rest.rows = rows_to_do(batch, outputs);
    EstimateLine line = estimate_line_start(batch, batch->rows.count - rest.rows.count);
    EstimatePool *pool = estimate_pool_start(&rest, take_estimate, outputs, error);
    bool good = pool && watch(pool, outputs, &line, error);
    if (pool) {
        EstimateTotals totals = estimate_pool_finish(pool);
        size_t left = rest.rows.count - totals.done;
        estimate_line_finish(&line, totals);
        if (left > 0)
            fprintf(stderr, "retrolife: %s, so %zu row%s no estimate%s\n",
                    good && !signals_received() ? "a limit was reached" : "stopped", left,
                    left == 1 ? " has" : "s have",
                    outputs->resumable ? "; the same command carries on from here" : "");
        Error later;
        good = write_outputs(outputs, true, left == 0, good ? error : &later) && good;
        if (good && outputs->starts && options_have(input->options, OPTION_JSON))
            print_json(batch, outputs->starts, batch->rows.count - left);
    }
    free(rest.rows.items);
    return good;
}

bool solve_estimate_batch(CommandInput *input, Rows rows, Error *error) {
    const Options *options = input->options;
    Edition edition = input->document->from.edition;
    Batch batch = solve_batch_for(input, GOAL_LIKELIEST);
    batch.rows = rows;
    Outputs outputs = {.resumable = input->goal != GOAL_LIKELIEST ||
                                    destination_has_journal(input->destination)};
    OWNED(Destination, destination) = NULL;
    bool good = true;
    if (input->goal == GOAL_LIKELIEST) {
        command_input_note_soft_unused(input, "the likeliest past");
        outputs.starts = likeliest_file_open(&batch, input->destination, edition, error);
        good = outputs.starts != NULL;
    }
    if (good && options_have(options, OPTION_PROBABILITIES)) {
        destination = writing_open_probabilities(options, input->document, JOURNAL_CREATED, error);
        outputs.chances =
            destination ? chance_file_open(&batch, destination, edition, error) : NULL;
        good = outputs.chances != NULL;
    }
    good = good && run(input, &batch, &outputs, error);
    likeliest_file_close(outputs.starts);
    chance_file_close(outputs.chances);
    return good;
}
