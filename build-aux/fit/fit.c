#include "build-aux/fit/fit.h"

#include <stdlib.h>

void fit_draw(Space space, int delta, Random *random, Puzzle *puzzle, Chain *past) {
    puzzle->space = space;
    LOCAL_BOARD(start);
    while (!puzzle_draw(puzzle, delta, random, &start))
        continue;
    chain_from_start(past, puzzle->space, puzzle->delta, &start);
}

void fit_print(const int16_t *numbers, size_t count) {
    enum { PER_LINE = 24 };
    puts("/* Written by `make weights`; see build-aux/fit. */");
    for (size_t i = 0; i < count; i++)
        printf("%d,%s", numbers[i], (i + 1) % PER_LINE == 0 || i + 1 == count ? "\n" : "");
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "context") == 0)
        fit_context();
    else if (argc == 2 && strcmp(argv[1], "network") == 0)
        fit_network();
    else {
        fputs("usage: fit context|network\n", stderr);
        return EXIT_FAILURE;
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
