/* Any file that the program opens, as a set of puzzles. A large one loads a little at a time. */
#ifndef RETROLIFE_FILES_DOCUMENT_H
#define RETROLIFE_FILES_DOCUMENT_H

#include "files/pattern_list.h"
#include "kaggle/kaggle_reader.h"
#include "life/memory.h"
#include "pictures/picture_input.h"
#include "workspace/workspace.h"

/* What the blank cells of a LifeHistory patch mean. */
typedef enum { BLANK_UNSAID, BLANK_DEAD, BLANK_FREE } BlankMeaning;

/* What the command line says in place of the file. Zeroed, it says nothing. */
typedef struct {
    const char *member; /* of a zip */
    int delta;
    bool has_edges, has_margin, has_rule, has_symmetry;
    Edges edges;
    int margin;
    Rule rule;
    Symmetry symmetry;
    int max_population;
    BlankMeaning blank;
    bool crop;
    PictureReading picture;
    bool picture_or_not; /* a file that is no picture is read without that, and not refused */
    bool as_start;       /* it may be as large as a start is, with the margin round a target */
} Overrides;

typedef struct {
    char name[ERROR_TEXT];
    char path[PROVENANCE_PATH]; /* of the file itself, absolute; empty if it was not a file */
    Provenance from;            /* for a workspace, this names the file that its puzzle came from */
    PuzzleSet set;
    Workspace *workspace; /* if the file was one */
    PatternList patterns; /* if it was one or more patterns, or a picture */
    /* The patterns differ in size or terms. The set then has them only padded to one size, and
     * document_workspace has each as it is. */
    bool rows_differ;
    char note[ERROR_TEXT]; /* for the user: how a picture was read; or empty */

    Overrides overrides;
    bool picture, words, blank; /* it was made from one of these */
    Source *source;             /* NULL once there is no more to load */
    KaggleReader *reader;
} Document;

/* These return once the first puzzle is there. Release the document with document_free. */
Document *document_open(const char *path, Overrides overrides, Error *error);
/* Takes the source, which may be NULL if opening it failed. */
Document *document_from_source(Source *source, Overrides overrides, Error *error);
/* NULL unless the file has a Kaggle header. No row is loaded yet. */
Document *document_open_table(const char *path, Error *error);
/* Reads a workspace that lies within a longer text, from its next line. */
Document *document_from_workspace(Text *text);
/* Words in the built-in font, as a pattern. */
Document *document_from_words(const char *words, Overrides overrides, Error *error);
/* An empty board of this size, with open edges. */
Document *document_of_box(Box size, Overrides overrides, Error *error);
/* One empty board. */
Document *document_blank(Space space, int delta);

void document_free(Document *document);
OWNABLE(Document, document_free)

static inline bool document_loading(const Document *document) {
    return document->source != NULL;
}

/* After an error, the rows before it stay and loading is over. */
bool document_load_more(Document *document, Error *error);
bool document_load_all(Document *document, Error *error);

/* A row as a workspace: its puzzle, and whatever pins and chain the file holds.  */
void document_workspace(const Document *document, size_t index, Workspace *workspace);

/* Whether it is a LifeHistory patch whose blank cells could be dead or free. */
bool document_blanks_unsaid(const Document *document);
/* Says which, as Overrides.blank would have. */
void document_settle_blanks(Document *document, BlankMeaning meaning);

/* Refuses what cannot be searched: a submission, which has starts but nothing to reach, and a patch
 * whose blanks are unsaid. */
bool document_check_targets(const Document *document, Error *error);
/* Loads as far as that id. */
bool document_find(Document *document, int64_t id, size_t *index, Error *error);

/* Appends a pins file to `pins`. Any don't-care cells that it names become those of every target.
 */
bool document_load_pins(Document *document, const char *path, Pins *pins, Error *error);

#endif
