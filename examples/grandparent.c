/* Prints a board that turns into a glider in two generations, with one corner kept dead.
 *
 *     cc grandparent.c $(pkg-config --cflags --libs retrolife) -o grandparent */
#include <retrolife.h>
#include <stdio.h>

int main(void) {
    static const unsigned char GLIDER[6][6] = {{0}, {0, 0, 1}, {0, 0, 0, 1}, {0, 1, 1, 1}};
    static const unsigned char CORNER[2][2] = {{RETROLIFE_DEAD}};
    retrolife_board target = {.height = 6, .width = 6, .cells = (const unsigned char *)GLIDER};
    retrolife_board corner = {.height = 2, .width = 2, .cells = (const unsigned char *)CORNER};

    retrolife *solver = retrolife_new();
    retrolife_status status = RETROLIFE_ERROR;
    if (retrolife_set(solver, "delta", "2") == RETROLIFE_OK &&
        retrolife_target(solver, &target) == RETROLIFE_OK &&
        retrolife_pin(solver, RETROLIFE_EVERY_GENERATION, &corner) == RETROLIFE_OK)
        status = retrolife_solve(solver);

    if (status == RETROLIFE_OK) {
        const retrolife_board *start = retrolife_get_board(solver, "chain", 2);
        for (int i = 0; i < start->height * start->width; i++)
            printf("%c%s", start->cells[i] ? 'O' : '.', (i + 1) % start->width ? "" : "\n");
    } else {
        fprintf(stderr, "%s\n",
                status == RETROLIFE_ERROR ? retrolife_error(solver)
                                          : retrolife_get(solver, "message", 0));
    }
    retrolife_free(solver);
    return status != RETROLIFE_OK;
}
