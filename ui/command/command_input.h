/* What a command works on: its file, the puzzle that it picks from there, and the pins. */
#ifndef RETROLIFE_UI_COMMAND_COMMAND_INPUT_H
#define RETROLIFE_UI_COMMAND_COMMAND_INPUT_H

#include "life/memory.h"
#include "pins/preferences.h"
#include "solver/analysis/diagnosis.h"
#include "solver/batch/batch.h"
#include "solver/exchange/export.h"
#include "solver/exchange/solution.h"
#include "solver/likeliest/estimator.h"
#include "solver/state/solver_cache.h"
#include "ui/command/command.h"
#include "ui/options/option_rules.h"

typedef struct {
    const Options *options;
    Document *document;
    size_t index; /* of the puzzle that is picked */
    Workspace
        workspace; /* the puzzle, the pins of the file and of the options, and any saved chain */
    PinMap pins, soft;        /* the workspace's hard pins, and its soft ones */
    Pins given_pins;          /* of --pins, --pin-dead and --pin-start */
    Solution *solution;       /* of --solution, or NULL */
    Destination *destination; /* NULL until command_input_begin_writing */
    Catalogue *catalogue;     /* NULL with --no-catalogue */
    SolverCache *cache;
    BatchGoal goal;       /* set by command_input_check */
    Estimator *estimator; /* NULL until it is needed */
    Chances chances;      /* of the start, once they have been estimated */
    Answer answer;
    Diagnosis diagnosis; /* if the answer is no exact chain */
    bool minimal;        /* --minimise proved that no start is smaller */
    Export rescue;       /* how to write the chain if memory runs out */
    Deadline deadline;   /* for one puzzle, from command_input_begin */
    Meter meter;         /* of all its searches */
} CommandInput;

/* Reads the whole file, and checks that the output can be written without harm to any input. */
CommandInput *command_input_open(const Options *options, Error *error);
/* Prints the statistics first, if they are asked for. */
void command_input_free(CommandInput *input);
OWNABLE(CommandInput, command_input_free)
/* Checks the options against what was read, and against whatever `more` the command knows. False is
 * a usage error. It also settles the goal. */
bool command_input_check(CommandInput *input, Circumstances more, Error *error);
/* Refuses a list of patterns that one table cannot hold. */
bool command_input_check_table(const CommandInput *input, Error *error);
/* Moves on to another puzzle of the file. */
void command_input_pick(CommandInput *input, size_t index);

/* Whether --ids or --shard chooses the puzzles. */
static inline bool command_input_chooses(const Options *options) {
    return options_have(options, OPTION_IDS, OPTION_SHARD);
}

/* Those puzzles; or else the one at `index`, with a note if that is just the first of several. */
bool command_input_rows(const Options *options, const Document *document, size_t index, Rows *rows,
                        Error *error);
/* Picks each of the rows in turn, starts its clock, and calls `handle` with its place among them.
 * A signal, or STATUS_BAD_INPUT, ends the walk. Returns the first status that is not STATUS_DONE.
 */
typedef Status PuzzleHandler(CommandInput *input, size_t place, void *context);
Status command_input_each(CommandInput *input, Rows rows, PuzzleHandler *handle, void *context);
/* Begins a line with "id 5: ", if the puzzles are chosen by --ids or --shard. */
void command_input_print_id(const CommandInput *input, FILE *stream);

/* Works out `pins` and `soft` again, for the workspace's terms and delta as they now are. */
void command_input_resolve_pins(CommandInput *input);
/* How well the workspace's chain meets the soft pins. */
Preferences command_input_preferences(const CommandInput *input);
/* Says, if there are soft pins, that they play no part in `what`, such as "a count". */
void command_input_note_soft_unused(const CommandInput *input, const char *what);

/* Starts the clock. From here on, a signal to end the program only stops the search. */
void command_input_begin(CommandInput *input);
/* The same, once it has the output's lock. */
bool command_input_begin_writing(CommandInput *input, JournalLocking journal, Error *error);
/* Why a search ended early: "time ran out", or "it was stopped". */
const char *command_input_stop_reason(const CommandInput *input);

/* Whether the command line leaves more than one puzzle to work on. */
bool command_input_is_batch(const CommandInput *input);
Question command_input_question(const CommandInput *input);

/* The words of --text, the empty box of --find, or else the file, as far as its first puzzle. */
Document *command_input_document(const Options *options, const char *path, Error *error);
/* Appends the pins of --pins, --pin-dead and --pin-start. The boards are placed over this row. */
bool command_input_load_pins(const Options *options, Document *document, size_t index, Pins *pins,
                             Error *error);
/* The first half of command_input_open: the file, and the place in it of the puzzle that is picked.
 */
Document *command_input_read(const Options *options, size_t *index, Error *error);
/* For commands that take one puzzle: says so if that means the first of several. */
void command_input_note_first(const Options *options, const Document *document);

/* The time limit for a single puzzle, and for a row of a batch. */
double command_input_seconds(const Options *options);
double command_input_row_seconds(const Options *options);

#endif
