/* Runs every suite as one group. An argument picks tests by name, with * and ? as wildcards. */
#include "support.h"

enum { MOST_TESTS = 256 };

int main(int argc, char **argv) {
    const Suite *suites[] = {&life_suite,   &formats_suite,  &belief_suite,      &claims_suite,
                             &search_suite, &orphans_suite,  &insight_suite,     &monkey_suite,
                             &keys_suite,   &schedule_suite, &transitions_suite, &pinned_suite,
                             &teach_suite};
    struct CMUnitTest tests[MOST_TESTS];
    size_t count = 0;
    for (size_t i = 0; i < sizeof suites / sizeof(Suite *); i++)
        for (size_t k = 0; k < suites[i]->count; k++)
            tests[count++] = suites[i]->tests[k];
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests("unit", tests, count, NULL, NULL) != 0;
}
