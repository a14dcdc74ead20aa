/* The two ways of solving, which `solve` and `export` share. */
#ifndef RETROLIFE_UI_CLI_SOLVE_H
#define RETROLIFE_UI_CLI_SOLVE_H

#include "ui/command/command.h"
#include "ui/command/command_input.h"

typedef enum { START_ANY, START_NATURAL } StartKind;

/* Searches, leaving the answer and any conflict in the input, and the chain in its workspace. */
void solve_search(CommandInput *input, StartKind kind);

/* Makes a chain the input's, and so the one that is written if memory runs out. `puzzle` is the
 * one that it is for, or NULL for the input's own. A searching thread may call this. */
void solve_keep(CommandInput *input, const Puzzle *puzzle, const Chain *chain, Verdict verdict);

/* Makes the start of the input's exact chain smaller, and says how small. */
void solve_minimise(CommandInput *input);

/* What solve_search does for --deepest. It changes the workspace's delta, and perhaps its margin.
 */
void solve_deepest(CommandInput *input);

/* Says how the search ended, with the conflict if there is one, and returns the status for that. */
Status solve_report(const CommandInput *input);

/* Until solve_write, running out of memory writes the input's chain, if that is whole. */
void solve_write_if_memory_ends(CommandInput *input, const Export *export);
/* Writes one puzzle's export. Its row joins any submission that a batch keeps there. A search that
 * a signal stopped short of an exact chain replaces no file. */
bool solve_write(CommandInput *input, const Export *export, Error *error);

/* Solves the chosen patterns of a list, and writes their starts in a board format. */
Status solve_list(CommandInput *input, Format format, Error *error);
/* Solves the chosen rows and writes their submission. */
Status solve_batch(CommandInput *input, Error *error);
/* Adds the start of the input's chain to the submission of an earlier batch, if it is better. */
bool solve_batch_add_row(CommandInput *input, Error *error);

/* What the command line asks of a batch. It has no rows and no results yet. */
Batch solve_batch_for(CommandInput *input, BatchGoal goal);

/* Leaves the start's probabilities in the input. False if a limit passed first. */
bool solve_estimate(CommandInput *input);
/* What solve_search and solve_report do for --goal likeliest. */
void solve_likeliest(CommandInput *input);
Status solve_report_likeliest(const CommandInput *input);
/* As solve_batch_add_row, but the likeliest start always takes the row's place. */
bool solve_add_likeliest_row(CommandInput *input, Error *error);
/* Writes one puzzle's file of --probabilities. */
Status solve_write_probabilities(CommandInput *input, Error *error);
/* Estimates a batch's rows. It writes the submission if that is the goal, and any probabilities. */
bool solve_estimate_batch(CommandInput *input, Rows rows, Error *error);

/* Prints "52 of 64 preferred cells are met", unless no cell is preferred. */
void solve_report_preferences(Preferences preferences);

#endif
