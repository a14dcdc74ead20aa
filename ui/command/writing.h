/* A command's output, and the checks on it that all commands share. */
#ifndef RETROLIFE_UI_COMMAND_WRITING_H
#define RETROLIFE_UI_COMMAND_WRITING_H

#include "solver/exchange/export.h"
#include "ui/options/options.h"

/* Refuses a path that is one of the inputs on the command line, or cannot be written. */
bool writing_check(const Options *options, Error *error);

/* Waits for the output's lock. From here on, a signal to end the program only sets the flag of
 * ui/process/signals.h. `document` is what the command has read, or NULL. */
Destination *writing_open(const Options *options, const Document *document, JournalLocking journal,
                          Error *error);
/* The same for the file of --certificate. */
Destination *writing_open_certificate(const Options *options, const Document *document,
                                      Error *error);
/* The same for the file of --probabilities. */
Destination *writing_open_probabilities(const Options *options, const Document *document,
                                        JournalLocking journal, Error *error);

/* Whether the output's extension names CSV, or no format at all. */
bool writing_allows_csv(const Options *options);
/* Prints an export_warning, unless it is NULL. */
void writing_warn(const char *warning);
/* Commits a Destination when memory runs out; see out_of_memory_save_with. */
void writing_commit_so_far(void *destination);

/* A pattern of which only some cells are known, such as forced cells or an orphan. */
typedef struct {
    Space space;
    const Board *live, *fixed; /* in one box */
    Cell origin;
    const char *comment;
} Patch;

#define PATCH_FORMATS ".rle, .cells or .grid"
/* The format for a patch that the output's extension names; RLE if it names none. False if it names
 * a format that holds no patch. */
bool writing_patch_format(const Options *options, Format *format);
/* A cell that is not fixed becomes a don't-care cell, so the patch can be a target in turn. */
bool writing_patch(Destination *destination, Format format, Patch patch, Error *error);

#endif
