/* How a batch spends its time, with the searches and the clock played by the test. */
#include "support.h"

#include "life/memory.h"
#include "solver/batch/cores.h"
#include "solver/batch/schedule.h"

#include <math.h>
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

TEST(the_tightest_quota_above_a_control_group_limits_the_cores) {
    static const char *const FOLDERS[] = {"", "/a", "/a/b"};
    static const char *const QUOTAS[] = {"800000 100000", "150000 100000", "max 100000"};
    char root[] = "/tmp/retrolife-groups-XXXXXX";
    assert_non_null(mkdtemp(root));
    assert_int_equal(cores_in_quota(root, "/"), INT32_MAX);
    for (int i = 0; i < 3; i++) {
        char path[100];
        snprintf(path, sizeof path, "%s%s", root, FOLDERS[i]);
        mkdir(path, 0700);
        snprintf(path, sizeof path, "%s%s/cpu.max", root, FOLDERS[i]);
        FILE *file = memory_checked(fopen(path, "w"));
        fprintf(file, "%s\n", QUOTAS[i]);
        fclose(file);
    }
    assert_int_equal(cores_in_quota(root, "/"), 8);
    assert_int_equal(cores_in_quota(root, "/a/b"), 2);
    remove_folder(root);
}

SUITE(schedule, cmocka_unit_test(a_budget_is_used_up_and_not_passed),
      cmocka_unit_test(later_rounds_go_where_the_most_cells_are_wrong),
      cmocka_unit_test(
          under_a_tight_budget_every_row_has_a_turn_and_the_hard_ones_get_what_the_easy_leave),
      cmocka_unit_test(the_tightest_quota_above_a_control_group_limits_the_cores));
