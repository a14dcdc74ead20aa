/* How a batch spends its time, with the searches and the clock played by the test. */
#include "support.h"

#include "life/memory.h"
#include "solver/batch/cores.h"
#include "solver/batch/pool.h"

#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROWS = 3, THREADS = 2, BUDGET = 100 };

typedef struct {
    double cpu_used;
    int rounds[ROWS];
} Spending;

/* No job finds anything, so the rows stay 0, 4 and 40 cells wrong. Two jobs run at a time, and each
 * takes all that it is given, up to `longest`. */
static Spending spend_budget(double longest) {
    static const int POPULATIONS[ROWS] = {0, 4, 40};
    PuzzleSet puzzles = {.space = {EDGES_TORUS, 50, 50, .margin = 0}, .has[LAYER_TARGET] = true};
    for (int id = 0; id < ROWS; id++) {
        LOCAL_BOARD(target);
        board_init(&target, space_target_box(puzzles.space));
        board_fill(&target, (Box){0, 0, 1, POPULATIONS[id]}, true);
        puzzle_set_store(&puzzles, puzzle_set_add(&puzzles, (PuzzleRow){.id = id, .delta = 3}),
                         LAYER_TARGET, &target);
    }
    Batch batch = {
        &puzzles, {(size_t[]){0, 1, 2}, ROWS}, &(Pins){0}, .seconds = INFINITY, .budget = BUDGET};
    batch.results = results_new(&puzzles, batch.pins, TIES_KEEP_FIRST);
    for (size_t i = 0; i < ROWS; i++)
        results_offer_obvious(batch.results, i);

    Schedule *schedule = schedule_new(&batch, THREADS);
    Spending spending = {0};
    for (int running = THREADS; running > 0 && spending.cpu_used < 2 * BUDGET;) {
        Job jobs[THREADS];
        for (running = 0;
             running < THREADS && schedule_next(schedule, spending.cpu_used, &jobs[running]);)
            running++;
        for (const Job *job = jobs; job < jobs + running; job++) {
            double seconds = fmin(job->seconds, longest);
            spending.cpu_used += seconds;
            assert_int_equal(job->first_round, spending.rounds[job->index]);
            spending.rounds[job->index] += job->most_rounds;
            results_add_work(batch.results, job->index,
                             (RowResult){.attempts = 1, .seconds = seconds});
            schedule_finish(schedule, job, seconds);
        }
    }
    schedule_free(schedule);
    results_free(batch.results);
    puzzle_set_free(&puzzles);
    return spending;
}

TEST(a_budget_is_used_up_and_not_passed) {
    assert_in_range(1000 * spend_budget(INFINITY).cpu_used, 990 * BUDGET, 1000 * BUDGET);
    assert_in_range(1000 * spend_budget(0.1).cpu_used, 990 * BUDGET, 1000 * BUDGET);
}

TEST(later_rounds_go_where_the_most_cells_are_wrong) {
    Spending spending = spend_budget(0.1);
    assert_int_equal(spending.rounds[0], 0);
    assert_true(spending.rounds[1] > 1);
    assert_true(spending.rounds[2] > spending.rounds[1]);
}

/* One row in ten would take for ever, and the others end well within their part. */
TEST(under_a_tight_budget_every_row_has_a_turn_and_the_hard_ones_get_what_the_easy_leave) {
    enum { MANY = 2000 };
    PuzzleSet puzzles = {.space = {EDGES_TORUS, 5, 5, .margin = 0}, .has[LAYER_TARGET] = true};
    Batch batch = {&puzzles,
                   {memory_new(MANY, sizeof(size_t)), MANY},
                   &(Pins){0},
                   .seconds = INFINITY,
                   .budget = BUDGET};
    for (size_t i = 0; i < MANY; i++)
        batch.rows.items[i] = puzzle_set_add(&puzzles, (PuzzleRow){.id = (int64_t)i, .delta = 1});
    batch.results = results_new(&puzzles, batch.pins, TIES_KEEP_FIRST);
    Schedule *schedule = schedule_new(&batch, 1);
    double part = (double)BUDGET / MANY;
    double used = 0;
    int generous = 0;
    for (int turn = 0; turn < MANY; turn++) {
        Job job;
        assert_true(schedule_next(schedule, used, &job) && job.first_pass);
        bool hard = job.index < MANY / 10;
        double seconds = hard ? job.seconds : fmin(job.seconds, part / 2);
        generous += hard && seconds > 3 * part;
        used += seconds;
        schedule_finish(schedule, &job, seconds);
    }
    assert_true(used <= BUDGET);
    assert_true(generous > MANY / 12);
    schedule_free(schedule);
    results_free(batch.results);
    free(batch.rows.items);
    puzzle_set_free(&puzzles);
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
