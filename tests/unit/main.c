/* Runs every TEST as one group. An argument picks the tests of one source file, as make check does,
 * or else picks tests by name, with * and ? as wildcards. */
#include "support.h"

#include <string.h>

enum { MOST_TESTS = 512 };

static struct CMUnitTest tests[MOST_TESTS];
static const char *files[MOST_TESTS];
static size_t count;

void register_test(struct CMUnitTest test, const char *file) {
    if (count == MOST_TESTS)
        abort();
    files[count] = file;
    tests[count++] = test;
}

static void keep_tests_of(const char *file) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (strcmp(strrchr(files[i], '/'), strrchr(file, '/')) == 0)
            tests[kept++] = tests[i];
    count = kept;
}

int main(int argc, char **argv) {
    if (argc > 1 && strchr(argv[1], '/'))
        keep_tests_of(argv[1]);
    else if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return count == 0 || _cmocka_run_group_tests("unit", tests, count, NULL, NULL) != 0;
}
