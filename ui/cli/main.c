#include "config.h"
#include "solver/belief/kernel.h"
#include "ui/actions/actions.h"
#include "ui/command/command.h"
#include "ui/options/completion.h"
#include "ui/options/option_rules.h"
#include "ui/process/out_of_memory.h"
#include "ui/process/signals.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *operands;
    int least_operands, most_operands;
    const char *summary;
    CommandRun *run;
    Commands bit; /* the rows of option_table.def name it by this */
} Command;

/* clang-format off */
static const Command COMMANDS[] = {
    {"explore", "[FILE]", 0, 1, "Open the explorer on FILE, or on ./test.csv or a sample.", command_explore, FOR_EXPLORE},
    {"learn", "[NUMBER|FILE]", 0, 1, "Take the lessons on how reverse Life works.", command_learn, FOR_LEARN},
    {"solve", "FILE [-o OUT]", 1, 1, "Find starts: a submission for a CSV, RLE for a pattern.", command_solve, FOR_SOLVE},
    {"score", "PUZZLES SUBMISSION", 2, 2, "Replay a submission and report its error.", command_score, FOR_SCORE},
    {"merge", "PUZZLES SUBMISSION... -o OUT", 2, INT32_MAX, "Keep the best row for each id, of several submissions.", command_merge, FOR_MERGE},
    {"count", "FILE", 1, 1, "Count a puzzle's starts.", command_count, FOR_COUNT},
    {"forced", "FILE", 1, 1, "Show the cells that are the same in every parent.", command_forced, FOR_FORCED},
    {"orphan", "FILE", 1, 1, "Say whether a board has a parent, or --find a new orphan.", command_orphan, FOR_ORPHAN},
    {"step", "FILE --delta N", 1, 1, "Play a board forward, or convert it.", command_step, FOR_STEP},
    {"generate", "--count N", 0, 0, "Make puzzles by Kaggle's recipe.", command_generate, FOR_GENERATE},
    {"export", "FILE -o OUT", 1, 1, "Write a board, chain or question in OUT's format.", command_export, FOR_EXPORT},
    {"worksheet", "[NUMBER|FILE] -o OUT", 0, 1, "Make puzzles to print, and their answer key.", command_worksheet, FOR_WORKSHEET},
    {"handout", "[NUMBER|FILE] -o OUT", 0, 1, "Write lessons as pages to print.", command_handout, FOR_HANDOUT},
    {"forget", "[FILE]", 0, 1, "Remove the results that the explorer has stored for FILE.", command_forget, FOR_FORGET},
};
/* clang-format on */
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

/* NULL if the word names none. */
static const Command *find_command(const char *word) {
    for (size_t i = 0; word && i < COMMAND_COUNT; i++)
        if (strcmp(word, COMMANDS[i].name) == 0)
            return &COMMANDS[i];
    return NULL;
}

/* This must fit a screen of 80x24, with a line left for the prompt. */
static void print_overview(void) {
    puts("Usage: retrolife [COMMAND] [FILE] [OPTION]...\n"
         "Conway's Game of Life, backwards. With no command, the explorer opens.\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        printf("  %-10s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    puts("\nFILE is a Kaggle CSV or zip, a pattern, a picture, a workspace, or - for stdin.\n"
         "New to this? Start with: retrolife learn\n"
         "For a command's options: retrolife COMMAND --help. For the rest: man retrolife");
}

static void print_help(const Command *command) {
    printf("Usage: retrolife %s %s [OPTION]...\n%s\n", command->name, command->operands,
           command->summary);
    option_table_print(stdout, command->bit);
    if (command->bit == FOR_EXPLORE) {
        puts("\nKeys:");
        actions_print_keys(stdout);
    }
    puts("\nExit status: 0 done, 1 bad input or I/O, 2 usage, 3 proved impossible,\n"
         "4 out of time or work.");
}

static void print_completion(void) {
    NamedCommand named[COMMAND_COUNT];
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        named[i] = (NamedCommand){COMMANDS[i].name, COMMANDS[i].bit};
    completion_print(stdout, named, COMMAND_COUNT);
}

/* `named` is NULL if the command line names no command. */
static Status run(const Command *named, char **arguments, Error *error) {
    const Command *command = named ? named : &COMMANDS[0];
    Options options;
    if (!options_parse(&options, arguments, command->bit, error))
        return STATUS_USAGE;
    if (options_have(&options, OPTION_HELP)) {
        if (named)
            print_help(command);
        else
            print_overview();
        return STATUS_DONE;
    }
    if (options_have(&options, OPTION_COMPLETION)) {
        print_completion();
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
    if (!named && options.operand_count > 1)
        return USAGE_ERROR(error, "\"%s\" is not a command, and the explorer opens one file",
                           options.operands[0]);
    bool has_words = options_have(&options, OPTION_TEXT);
    if (has_words && options.operand_count > 0)
        return USAGE_ERROR(error,
                           "--text takes the place of FILE; put words with spaces in quotes");
    bool has_box = options_have(&options, OPTION_FIND);
    if (has_box && options.operand_count > 0)
        return USAGE_ERROR(error, "--find takes the place of FILE; write its box as in 12x12");
    if (options.operand_count + has_words + has_box < command->least_operands ||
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
    Error error = {0};
    Status status = run(command, argv + (argc > 0) + (command != NULL), &error);
    if (status == STATUS_BAD_INPUT && error.misuse)
        status = STATUS_USAGE;
    if (status != STATUS_BAD_INPUT && (fflush(stdout) != 0 || ferror(stdout))) {
        error_format(&error, "standard output", 0, "cannot write: %s", strerror(errno));
        status = STATUS_BAD_INPUT;
    }
    if (status == STATUS_BAD_INPUT)
        fprintf(stderr, "retrolife: %s\n", error.text);
    if (status == STATUS_USAGE)
        fprintf(stderr, "retrolife: %s (see retrolife %s%s--help)\n", error.text,
                command ? command->name : "", command ? " " : "");
    signals_die_if_received();
    return (int)status;
}
