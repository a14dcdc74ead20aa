/* How a batch spends its time, with the searches and the clock played by the test. */
#include "support.h"

#include "life/memory.h"
#include "solver/batch/cores.h"
#include "solver/batch/pool.h"
#include "solver/search/search.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_ROWS = 40, MOST_THREADS = 8 };

/* A row is exact after `rounds_needed` rounds, or never if that is 0. */
typedef struct {
    int rows, threads;
    double budget;
    double round_seconds;
    int rounds_needed[MOST_ROWS];
    bool impossible[MOST_ROWS];

    double spent, row_seconds[MOST_ROWS], closing_seconds[MOST_ROWS];
    int rounds[MOST_ROWS], attempts[MOST_ROWS], most_threads, hurried;
    size_t exact;
} Scenario;

/* Every target is a block, which is its own start. */
static void block_in(Space space, Board *board) {
    board_init(board, space_target_box(space));
    board_fill(board, (Box){1, 1, 2, 2}, true);
}

static double play_attempt(Scenario *scenario, const Batch *batch, const Attempt *attempt) {
    size_t row = attempt->index;
    scenario->attempts[row]++;
    scenario->hurried += attempt->hurried;
    scenario->most_threads = int_max(scenario->most_threads, attempt->threads);
    if (attempt->aim == AIM_CLOSEST) {
        scenario->closing_seconds[row] += attempt->seconds;
        return attempt->seconds;
    }
    assert_true(scenario->closing_seconds[row] == 0);
    assert_int_equal(attempt->first_round, scenario->rounds[row]);
    int needed = scenario->rounds_needed[row] - scenario->rounds[row];
    bool reaches = needed > 0 && needed <= attempt->most_rounds;
    double seconds = scenario->round_seconds * (reaches ? needed : attempt->most_rounds);
    scenario->rounds[row] += attempt->most_rounds;
    if (reaches && seconds <= attempt->seconds) {
        LOCAL_BOARD(start);
        block_in(batch->puzzles->space, &start);
        results_offer(batch->results, row, &start);
    }
    return fmin(seconds, attempt->seconds);
}

/* As many attempts as can begin do so, and then they all finish. */
static void play(Scenario *scenario) {
    PuzzleSet puzzles = {.space = {EDGES_TORUS, 6, 6, .margin = 0}, .has[LAYER_TARGET] = true};
    size_t places[MOST_ROWS];
    LOCAL_BOARD(target);
    block_in(puzzles.space, &target);
    for (int id = 0; id < scenario->rows; id++) {
        places[id] = puzzle_set_add(&puzzles, (PuzzleRow){.id = id, .delta = 3 - id % 2});
        puzzle_set_store(&puzzles, places[id], LAYER_TARGET, &target);
    }
    Batch batch = {&puzzles,
                   {places, puzzles.count},
                   &(Pins){0},
                   .seconds = INFINITY,
                   .budget = scenario->budget};
    batch.results = results_new(&puzzles, batch.pins, TIES_KEEP_FIRST);
    Schedule *schedule = schedule_new(&batch, scenario->threads);
    for (int running = 1; running > 0;) {
        Attempt attempts[MOST_THREADS + 1];
        int threads = 0;
        for (running = 0; schedule_next(schedule, &attempts[running]); running++) {
            threads += attempts[running].threads;
            assert_true(threads <= scenario->threads);
        }
        for (const Attempt *attempt = attempts; attempt < attempts + running; attempt++) {
            double seconds = play_attempt(scenario, &batch, attempt);
            scenario->spent += seconds;
            scenario->row_seconds[attempt->index] += seconds;
            results_add_work(batch.results, attempt->index,
                             (RowResult){.attempts = 1,
                                         .seconds = seconds,
                                         .impossible = scenario->impossible[attempt->index]});
            schedule_finish(schedule, attempt, seconds);
        }
    }
    scenario->exact = schedule_totals(schedule, TOTAL_ALL_ROWS).exact;
    schedule_free(schedule);
    results_free(batch.results);
    puzzle_set_free(&puzzles);
}

static void assert_nearly_reaches(double seconds, double bound) {
    assert_in_range(1000 * seconds, 990 * bound, 1000 * bound + 1);
}

TEST(a_budget_is_used_up_and_not_passed) {
    static const double ROUND_SECONDS[] = {0.001, 0.1, 1000};
    for (int threads = 1; threads <= MOST_THREADS; threads *= 2)
        for (size_t i = 0; i < sizeof ROUND_SECONDS / sizeof *ROUND_SECONDS; i++) {
            Scenario scenario = {3, threads, 100, .round_seconds = ROUND_SECONDS[i]};
            play(&scenario);
            assert_nearly_reaches(scenario.spent, 100);
        }
}

TEST(with_no_limits_the_inexact_rows_get_as_long_again_as_the_first_pass) {
    Scenario scenario = {MOST_ROWS, 2, .round_seconds = 0.5};
    for (int row = 2; row < MOST_ROWS; row++)
        scenario.rounds_needed[row] = 3;
    play(&scenario);
    assert_int_equal(scenario.exact, MOST_ROWS - 2);
    assert_nearly_reaches(scenario.spent, 2 * ((MOST_ROWS - 2) * 1.5 + 2 * BATCH_USUAL_SECONDS));
}

TEST(a_small_file_gets_the_least_time_after_its_first_pass) {
    Scenario scenario = {1, 1, .round_seconds = 0.3};
    play(&scenario);
    assert_nearly_reaches(scenario.spent,
                          BATCH_USUAL_SECONDS + POLICY_DEFAULTS.least_later_seconds);
}

TEST(every_row_gets_the_whole_first_pass_however_hard_the_others_are) {
    Scenario scenario = {MOST_ROWS, 2, .round_seconds = 0.9};
    play(&scenario);
    for (int row = 0; row < MOST_ROWS; row++)
        assert_true(scenario.row_seconds[row] >= BATCH_USUAL_SECONDS);
}

/* A limit of 8 rounds on each row would finish 32 rows, in 13.6 s. */
TEST(a_budget_finishes_the_rows_that_a_limit_on_each_row_would) {
    Scenario scenario = {MOST_ROWS, 2, 13.6, .round_seconds = 0.1};
    for (int row = 0; row < MOST_ROWS; row++)
        scenario.rounds_needed[row] = (int[]){0, 1, 1, 2, 5}[row % 5];
    play(&scenario);
    assert_int_equal(scenario.exact, 32);
}

TEST(only_a_short_budget_hurries_and_it_takes_the_rows_of_least_delta_first) {
    Scenario ample = {MOST_ROWS, 1, 100, .round_seconds = 0.1};
    Scenario tight = {MOST_ROWS, 1, 2.05, .round_seconds = 0.1};
    for (int row = 0; row < MOST_ROWS; row++)
        ample.rounds_needed[row] = tight.rounds_needed[row] = 1;
    play(&ample);
    play(&tight);
    assert_int_equal(ample.hurried, 0);
    assert_true(tight.hurried > 0);
    assert_int_equal(tight.exact, MOST_ROWS / 2);
    assert_true(tight.attempts[MOST_ROWS - 1] == 1 && tight.attempts[MOST_ROWS - 2] == 0);
}

TEST(the_last_row_gets_every_thread_and_then_the_time_for_its_closest_chain) {
    Scenario scenario = {3, MOST_THREADS, 100, 0.1, .rounds_needed = {1, 0, 1}};
    play(&scenario);
    assert_int_equal(scenario.most_threads, MOST_THREADS);
    assert_true(scenario.closing_seconds[0] == 0 && scenario.closing_seconds[1] > 10);
}

TEST(a_row_that_is_proved_impossible_gets_no_more_time) {
    Scenario scenario = {2, 1, 100, 0.1, .impossible = {true, false}};
    play(&scenario);
    assert_int_equal(scenario.attempts[0], 1);
    assert_true(scenario.attempts[1] > 1);
}

/* A round of another number that began from the target would choose another parent. */
TEST(a_slice_carries_on_from_the_chain_of_the_slices_before_it) {
    Trial *trial = trial_new();
    trial_draw(trial, 1, 5, 60, 100);
    trial_set(trial, "closest=0");
    trial_use(trial, (Method){0});
    assert_int_equal(trial_search(trial), OUTCOME_SOLVED);
    LOCAL_CHAIN(lead);
    chain_copy(&lead, &trial->answer.chain);
    lead.depth = 4;

    Question question = *trial_question(trial);
    question.policy.most_rounds = 1;
    /* Round 4 goes on from the best chain. Tidying, or many reworks, could change generation 1. */
    question.run.first_round = 4;
    question.policy.tidy_most_work = question.policy.small_pattern = -1;
    question.policy.rework_tries = 1;
    LOCAL_ANSWER(answer);
    search_carry_on(trial->cache, &question, &lead, &answer);
    const Chain *reached = answer.verdict.outcome == OUTCOME_SOLVED ? &answer.chain : &lead;
    assert_int_equal(reached->depth, 5);
    assert_same_board(&reached->board[1], &trial->answer.chain.board[1]);
    trial_free(trial);
}

/* Reading this file would have used up the budget, and so would writing its submission. */
TEST(a_budget_pays_for_searching_alone) {
    static const double SMALL_BUDGET = 0.2;
    PuzzleSet puzzles = {.space = {EDGES_TORUS, 25, 25, .margin = 0}, .has[LAYER_TARGET] = true};
    for (int id = 0; id < 20000; id++)
        puzzle_set_add(&puzzles, (PuzzleRow){.id = id, .delta = 1});
    Batch batch = {&puzzles,
                   {(size_t[]){0}, 1},
                   &(Pins){0},
                   .seconds = INFINITY,
                   .budget = SMALL_BUDGET,
                   .kernel = kernel_fastest()};
    batch.results = results_new(&puzzles, batch.pins, TIES_KEEP_FIRST);
    while (deadline_process_seconds() < SMALL_BUDGET)
        continue;
    Pool *pool = pool_start(&batch, batch_journal_row, &(Error){0});
    while (!pool_wait(pool, 1))
        continue;
    pool_finish(pool);
    assert_true(results_row(batch.results, 0).attempts > 0);
    results_free(batch.results);
    puzzle_set_free(&puzzles);
}

static void write_group(const char *root, const char *group, const char *name, const char *text) {
    char path[100];
    snprintf(path, sizeof path, "%s%s", root, group);
    mkdir(path, 0700);
    snprintf(path, sizeof path, "%s%s/%s", root, group, name);
    FILE *file = memory_checked(fopen(path, "w"));
    fprintf(file, "%s\n", text);
    fclose(file);
}

static int cores_of_member(const char *root, const char *membership) {
    FILE *file = memory_checked(fmemopen((char *)membership, strlen(membership), "r"));
    int cores = cores_in_quota(root, file);
    fclose(file);
    return cores;
}

TEST(the_tightest_quota_above_a_control_group_limits_the_cores) {
    char root[] = "/tmp/retrolife-groups-XXXXXX";
    assert_non_null(mkdtemp(root));
    assert_int_equal(cores_of_member(root, "0::/\n"), INT32_MAX);
    write_group(root, "", "cpu.max", "800000 100000");
    write_group(root, "/a", "cpu.max", "150000 100000");
    write_group(root, "/a/b", "cpu.max", "max 100000");
    assert_int_equal(cores_of_member(root, "0::/\n"), 8);
    assert_int_equal(cores_of_member(root, "0::/a/b\n"), 2);
    remove_folder(root);
}

TEST(a_quota_of_version_1_limits_the_cores) {
    char root[] = "/tmp/retrolife-groups-XXXXXX";
    assert_non_null(mkdtemp(root));
    write_group(root, "/cpu", "cpu.cfs_quota_us", "-1");
    write_group(root, "/cpu", "cpu.cfs_period_us", "100000");
    write_group(root, "/cpu/job", "cpu.cfs_quota_us", "250000");
    write_group(root, "/cpu/job", "cpu.cfs_period_us", "100000");
    assert_int_equal(cores_of_member(root, "5:cpuset:/job\n4:cpu,cpuacct:/\n"), INT32_MAX);
    assert_int_equal(cores_of_member(root, "5:cpuset:/\n4:cpuacct,cpu:/job/step\n0::/\n"), 3);
    remove_folder(root);
}
