#include "config.h"
#include "solver/belief/kernel.h"
#include "ui/actions/actions.h"
#include "ui/cli/command.h"
#include "ui/options/option_rules.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

typedef struct {
    const char *name; /* empty for the explorer */
    const char *operands;
    int least_operands, most_operands;
    const char *summary;
    CommandRun *run;
    Commands bit; /* the rows of option_table.def name it by this */
} Command;

/* clang-format off */
static const Command COMMANDS[] = {
    {"", "[FILE]", 0, 1, "Explore FILE; without it, ./test.csv or the sample.", command_explore, FOR_EXPLORE},
    {"learn", "[NUMBER|FILE]", 0, 1, "Take the lessons on how reverse Life works.", command_learn, FOR_LEARN},
    {"solve", "FILE [-o OUT]", 1, 1, "Find starts: a submission for a CSV, RLE for a pattern.", command_solve, FOR_SOLVE},
    {"score", "PUZZLES SUBMISSION", 2, 2, "Replay a submission and report its error.", command_score, FOR_SCORE},
    {"merge", "PUZZLES SUBMISSION... -o OUT", 2, INT32_MAX, "Keep the best row for each id, of several submissions.", command_merge, FOR_MERGE},
    {"count", "FILE", 1, 1, "Count a puzzle's starts.", command_count, FOR_COUNT},
    {"orphan", "FILE", 1, 1, "Say whether a board has a parent, and show its orphans.", command_orphan, FOR_ORPHAN},
    {"step", "FILE --delta N", 1, 1, "Play a board forward, or convert it.", command_step, FOR_STEP},
    {"generate", "--count N", 0, 0, "Make puzzles by Kaggle's recipe.", command_generate, FOR_GENERATE},
    {"export", "FILE -o OUT", 1, 1, "Write a board, chain or question in OUT's format.", command_export, FOR_EXPORT},
    {"worksheet", "[NUMBER|FILE] -o OUT", 0, 1, "Make puzzles to print, and their answer key.", command_worksheet, FOR_WORKSHEET},
    {"handout", "[NUMBER|FILE] -o OUT", 0, 1, "Write lessons as pages to print.", command_handout, FOR_HANDOUT},
    {"forget", "[FILE]", 0, 1, "Remove the results that the explorer has stored for FILE.", command_forget, FOR_FORGET},
};
/* clang-format on */
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static const Command *find_command(const char *name) {
    for (size_t i = 1; name && i < COMMAND_COUNT; i++)
        if (strcmp(name, COMMANDS[i].name) == 0)
            return &COMMANDS[i];
    return &COMMANDS[0];
}

static void print_help(const Command *command) {
    bool general = !*command->name;
    printf("Usage: retrolife %s%s%s [OPTION]...\n", command->name, general ? "" : " ",
           command->operands);
    if (general)
        puts("       retrolife COMMAND ...\n\nConway's Game of Life, backwards.");
    printf("%s\n", command->summary);
    if (general) {
        puts("FILE is a Kaggle CSV or zip, a pattern, a picture or a workspace;\n- is standard "
             "input.\n\n"
             "Commands (each has its own --help):");
        for (size_t i = 1; i < COMMAND_COUNT; i++)
            printf("  %-9s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    }
    option_table_print(stdout, command->bit);
    if (general) {
        puts("\nKeys:");
        actions_print_keys(stdout);
    }
    puts(
        "\nExit status: 0 done, 1 bad input or I/O, 2 usage, 3 proved impossible,\n4 out of time.");
}

static Status run(const Command *command, char **arguments, Error *error) {
    Options options;
    if (!options_parse(&options, arguments, command->bit, error))
        return STATUS_USAGE;
    if (options_have(&options, OPTION_HELP)) {
        print_help(command);
        return STATUS_DONE;
    }
    if (options.lists_policy) {
        policy_print_table(stdout);
        return STATUS_DONE;
    }
    if (options_have(&options, OPTION_VERSION)) {
        printf("retrolife %s\nvector code: %s\n", PACKAGE_VERSION, kernel_fastest().name);
        printf("optional formats:%s%s%s%s%s%s%s\n", HAVE_LIBARCHIVE ? " zip" : "",
               HAVE_LIBPNG && HAVE_CAIRO ? " png" : "", HAVE_GIFLIB && HAVE_CAIRO ? " gif" : "",
               HAVE_LIBARCHIVE ? " gz xz" : "", HAVE_CAIRO ? " pdf" : "",
               HAVE_TURBOJPEG ? " jpeg" : "", HAVE_NETPBM ? " pbm" : "");
        return STATUS_DONE;
    }
    if (!*command->name && options.operand_count > 1)
        return USAGE_ERROR(error, "\"%s\" is not a command, and the explorer opens one file",
                           options.operands[0]);
    bool has_words = options_have(&options, OPTION_TEXT);
    if (has_words && options.operand_count > 0)
        return USAGE_ERROR(error,
                           "--text takes the place of FILE; put words with spaces in quotes");
    if (options.operand_count + has_words < command->least_operands ||
        options.operand_count > command->most_operands)
        return USAGE_ERROR(error, "usage: retrolife %s %s", command->name, command->operands);
    if (!option_rules_check(&options, 0, error))
        return STATUS_USAGE;
    return command->run(&options, error);
}

int main(int argc, char **argv) {
    /* Only the character set: numbers are read and written the same way everywhere. */
    setlocale(LC_CTYPE, "");
    signal(SIGXFSZ, SIG_IGN); /* so that a quota is an error like a full disk */
    signal(SIGPIPE, SIG_DFL); /* so that a closed pipe ends it quietly, whatever the caller set */
    out_of_memory_install();
    const Command *command = find_command(argc > 1 ? argv[1] : NULL);
    Error error;
    Status status = run(command, argv + (argc > 0) + (*command->name != '\0'), &error);
    if (status != STATUS_BAD_INPUT && (fflush(stdout) != 0 || ferror(stdout))) {
        error_format(&error, "standard output", 0, "cannot write: %s", strerror(errno));
        status = STATUS_BAD_INPUT;
    }
    if (status == STATUS_BAD_INPUT)
        fprintf(stderr, "retrolife: %s\n", error.text);
    if (status == STATUS_USAGE)
        fprintf(stderr, "retrolife: %s (see retrolife %s%s--help)\n", error.text, command->name,
                *command->name ? " " : "");
    signals_die_if_received();
    return (int)status;
}
