/* The program, loaded once and then forked for each command. Loading its libraries takes much
 * longer than a small command does, and tests/test_options.py runs thousands of those.
 *
 * Each line of standard input is a folder and then the arguments, separated by tabs. The command
 * runs in that folder, and prints to the files "stdout" and "stderr" there. The answer is a line
 * with the exit status, or minus the signal that ended the command. */
int program_main(int argc, char **argv);
#define main program_main
#include "ui/cli/main.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 64, LONGEST_LINE = 4096, GIVE_UP_SECONDS = 120 };

/* The folder stands where the program's name would. */
static int run_line(char *line) {
    char *words[MOST_WORDS + 1] = {0};
    int count = 0;
    for (char *word = strtok(line, "\t\n"); word && count < MOST_WORDS; word = strtok(NULL, "\t\n"))
        words[count++] = word;
    if (count == 0 || chdir(words[0]) != 0 || !freopen("/dev/null", "r", stdin) ||
        !freopen("stdout", "w", stdout) || !freopen("stderr", "w", stderr))
        abort();
    alarm(GIVE_UP_SECONDS);
    return program_main(count, words);
}

int main(void) {
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, stdin);) {
        pid_t child = fork();
        if (child == 0)
            return run_line(line);
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0)
            return EXIT_FAILURE;
        printf("%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
