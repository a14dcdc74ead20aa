/* The program, loaded once and then forked for each command. Loading its libraries takes much
 * longer than a small command does, and the tests run thousands of those. See tests/forking.py.
 *
 * Usage: forker STDOUT-FILE STDERR-FILE SECONDS. Standard input has, for each command, the number
 * of words that follow, the command's own input, a folder and then the arguments, each ended by a
 * NUL. The command runs in that folder, and prints to the two files. The answer is a line with the
 * exit status, or minus the signal that ended the command. SIGALRM ends it after SECONDS. */
int program_main(int argc, char **argv);
#define main program_main
#include "ui/cli/main.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 1000 };

/* NULL at the end of the input. */
static char *read_word(void) {
    char *word = NULL;
    if (getdelim(&word, &(size_t){0}, '\0', stdin) > 0)
        return word;
    free(word);
    return NULL;
}

/* The input must fit a pipe. The folder stands where the program's name would. The program reorders
 * its arguments, so it gets a copy of the list. */
static int run_words(char **own, const char *input, int count, char **words) {
    int ends[2];
    if (pipe(ends) != 0 || write(ends[1], input, strlen(input)) < 0 || close(ends[1]) != 0 ||
        dup2(ends[0], STDIN_FILENO) < 0 || close(ends[0]) != 0 || chdir(words[0]) != 0 ||
        !freopen(own[1], "w", stdout) || !freopen(own[2], "w", stderr))
        abort();
    setbuf(stderr, NULL);
    alarm((unsigned)strtol(own[3], NULL, 10));
    return program_main(count, memcpy(words + count + 1, words, (size_t)count * sizeof *words));
}

int main(int argc, char **argv) {
    static char *words[2 * MOST_WORDS + 2];
    for (char *number; argc == 4 && (number = read_word());) {
        int count = (int)strtol(number, NULL, 10);
        free(number);
        if (count < 2 || count > MOST_WORDS)
            return EXIT_FAILURE;
        memset(words, 0, sizeof words);
        for (int i = 0; i < count; i++)
            words[i] = read_word();
        pid_t child = fork();
        if (child == 0)
            return run_words(argv, words[0], count - 1, words + 1);
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0)
            return EXIT_FAILURE;
        for (int i = 0; i < count; i++)
            free(words[i]);
        printf("%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
