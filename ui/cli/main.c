#include "config.h"
#include "solver/belief/kernel.h"
#include "ui/actions/actions.h"
#include "ui/cli/command.h"
#include "ui/cli/option_rules.h"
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
    OptionSet options;
} Command;

#define READING (OPTION(MEMBER) | OPTION(EDGES) | OPTION(RULE))
#define DRAWING                                                                                    \
    (OPTION(TEXT) | OPTION(CROP) | OPTION(WIDTH) | OPTION(DITHER) | OPTION(INVERT) | OPTION(BLANK))
#define STYLING                                                                                    \
    (OPTION(STYLE) | OPTION(CELL) | OPTION(COLOURS) | OPTION(FPS) | OPTION(PLAY_ON) | OPTION(TITLE))
#define CONSTRAINING (PIN_OPTIONS | OPTION(SYMMETRY) | OPTION(MAX_POPULATION))
#define ASKING                                                                                     \
    (READING | DRAWING | OPTION(ID) | OPTION(DELTA) | OPTION(MARGIN) | CONSTRAINING |              \
     OPTION(SEED) | OPTION(TIME) | OPTION(WORK) | OPTION(SET) | OPTION(STATISTICS))
#define SEARCHING (ASKING | OPTION(STRATEGY) | OPTION(QUIET_SPACE) | OPTION(JOBS))
#define CHOOSING (OPTION(IDS) | OPTION(SHARD))
#define BATCHING (CHOOSING | OPTION(BUDGET) | OPTION(KNOWN) | OPTION(NO_SHORTCUTS))
#define ALWAYS (OPTION(HELP) | OPTION(VERSION))

static const Command COMMANDS[] = {
    {"", "[FILE]", 0, 1, "Explore FILE; without it, ./test.csv or the sample.", command_explore,
     (SEARCHING & ~OPTION(STATISTICS)) | STYLING | OPTION(SOLUTION) | OPTION(NO_CATALOGUE)},
    {"learn", "[NUMBER|FILE]", 0, 1, "Take the lessons on how reverse Life works.", command_learn,
     0},
    {"solve", "FILE [-o OUT]", 1, 1, "Find starts: a submission for a CSV, RLE for a pattern.",
     command_solve,
     SEARCHING | BATCHING | OPTION(OUTPUT) | OPTION(VECTOR) | OPTION(ALTERNATIVES) |
         OPTION(MINIMISE) | OPTION(CLOSEST) | OPTION(DEEPEST) | OPTION(JSON)},
    {"score", "PUZZLES SUBMISSION", 2, 2, "Replay a submission and report its error.",
     command_score, READING | CHOOSING | OPTION(ID) | OPTION(DELTA) | PIN_OPTIONS | OPTION(JSON)},
    {"merge", "PUZZLES SUBMISSION... -o OUT", 2, INT32_MAX,
     "Keep the best row for each id, of several submissions.", command_merge,
     READING | OPTION(DELTA) | CONSTRAINING | OPTION(OUTPUT)},
    {"count", "FILE", 1, 1, "Count a puzzle's starts.", command_count,
     ASKING | OPTION(LIMIT) | OPTION(JSON)},
    {"orphan", "FILE", 1, 1, "Say whether a board has a parent, and show its orphans.",
     command_orphan,
     (ASKING & ~(CONSTRAINING | OPTION(DELTA) | OPTION(MARGIN))) | OPTION(NO_CATALOGUE) |
         OPTION(JSON)},
    {"step", "FILE --delta N", 1, 1, "Play a board forward, or convert it.", command_step,
     READING | DRAWING | OPTION(ID) | OPTION(STEPS) | OPTION(OUTPUT)},
    {"generate", "--count N", 0, 0, "Make puzzles by Kaggle's recipe.", command_generate,
     OPTION(COUNT) | OPTION(SIZE) | OPTION(TRAIN) | OPTION(SEED) | OPTION(DELTA) | OPTION(EDGES) |
         OPTION(RULE) | OPTION(OUTPUT)},
    {"export", "FILE -o OUT", 1, 1, "Write a board, chain or question in OUT's format.",
     command_export,
     SEARCHING | BATCHING | STYLING | OPTION(OUTPUT) | OPTION(SOLUTION) | OPTION(GENERATION) |
         OPTION(CHAIN) | OPTION(CLOSEST) | OPTION(DEEPEST) | OPTION(NO_CATALOGUE)},
    {"worksheet", "[NUMBER|FILE] -o OUT", 0, 1, "Make puzzles to print, and their answer key.",
     command_worksheet,
     OPTION(OUTPUT) | OPTION(COUNT) | OPTION(SIZE) | OPTION(DELTA) | OPTION(RULE) | OPTION(SEED) |
         OPTION(TITLE)},
    {"handout", "[NUMBER|FILE] -o OUT", 0, 1, "Write lessons as pages to print.", command_handout,
     OPTION(OUTPUT) | OPTION(TITLE)},
    {"forget", "[FILE]", 0, 1, "Remove the results that the explorer has stored for FILE.",
     command_forget, OPTION(ALL)},
};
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
    puts("\nOptions:");
    options_print_help(stdout, command->options | ALWAYS);
    if (general) {
        puts("\nKeys:");
        actions_print_keys(stdout);
    }
    puts(
        "\nExit status: 0 done, 1 bad input or I/O, 2 usage, 3 proved impossible,\n4 out of time.");
}

static Status run(const Command *command, char **arguments, Error *error) {
    Options options;
    if (!options_parse(&options, arguments, command->options | ALWAYS, error))
        return STATUS_USAGE;
    if (options_have(&options, OPTION(HELP))) {
        print_help(command);
        return STATUS_DONE;
    }
    if (options.lists_policy) {
        policy_print_table(stdout);
        return STATUS_DONE;
    }
    if (options_have(&options, OPTION(VERSION))) {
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
    bool has_words = options_have(&options, OPTION(TEXT));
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
