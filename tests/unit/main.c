/* Runs every TEST as one group. An argument picks tests by name, with * and ? as wildcards. */
#include "support.h"

enum { MOST_TESTS = 512 };

static struct CMUnitTest tests[MOST_TESTS];
static size_t count;

void register_test(struct CMUnitTest test) {
    if (count == MOST_TESTS)
        abort();
    tests[count++] = test;
}

int main(int argc, char **argv) {
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests("unit", tests, count, NULL, NULL) != 0;
}
