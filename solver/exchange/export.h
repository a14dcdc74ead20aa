/* Writes a board, a chain or a question in the format that a file name's extension names. */
#ifndef RETROLIFE_SOLVER_EXCHANGE_EXPORT_H
#define RETROLIFE_SOLVER_EXCHANGE_EXPORT_H

#include "files/destination.h"
#include "formats/format.h"
#include "solver/question.h"

typedef enum {
    /* The start for a board format, and the whole chain for a picture. A plain picture that is not
     * animated has only the board that the chain ends on. */
    SCOPE_USUAL,
    SCOPE_GENERATION,
    SCOPE_CHAIN,
} Scope;

/* Borrows all that it points to. */
typedef struct {
    const Workspace *workspace;
    Format format;
    Scope scope;
    int generation; /* for SCOPE_GENERATION */
    Verdict verdict;
    const char *title;
    const Marks *orphans;         /* cells to mark in a picture, or NULL */
    const atomic_bool *cancelled; /* stops a picture or a formula; may be NULL */
    PictureStyle style;
    bool continues; /* for export_start and export_chain: something is already written */
    bool names_id;  /* the file holds several puzzles' chains, so each board says whose it is */
} Export;

/* Whether the format can hold this puzzle at all, whatever is found for it. */
bool export_check_format(const char *path, Format format, Space space, Error *error);

bool export_write(Destination *destination, const Export *export, Error *error);
/* For any other drawing than a chain's. */
bool export_drawing(Destination *destination, Format format, const Drawing *drawing, Error *error);
/* If the file will be huge, says how large, as in "about 2.6 GB". */
enum { SIZE_TEXT = 32 };
bool export_is_huge(Format format, const Puzzle *puzzle, char size[SIZE_TEXT]);

/* Writes one generation in a board format. The chain must have that generation. */
void export_generation(FILE *stream, const Export *export, int generation);
/* Writes the start in a board format. Call it again to write several starts to one stream. */
void export_start(FILE *stream, const Export *export);
/* Writes the whole chain in a board format. Call it again to write several puzzles' chains to one
 * stream. */
void export_chain(FILE *stream, const Export *export);

/* A set of starts, as a submission. */
bool export_submission(Destination *destination, Edition edition, const PuzzleSet *starts,
                       Error *error);

/* Why the file would not read back as it is meant; NULL if it would. */
const char *export_warning_for(const Export *export);
/* As export_warning_for, without an Export. `dont_care` is NULL unless a target with don't-care
 * cells is written. */
const char *export_warning(Format format, Space space, const Board *dont_care, size_t pin_count);

#endif
