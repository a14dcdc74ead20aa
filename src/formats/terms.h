/* A puzzle's terms in words, such as "edges torus". A workspace has one to a line. A pattern file
 * has those that its format cannot hold in comments: "retrolife: edges torus, rule B36/S23". */
#ifndef RETROLIFE_FORMATS_TERMS_H
#define RETROLIFE_FORMATS_TERMS_H

#include "formats/pattern_file.h"

/* Reads one of: edges, margin, rule, symmetry, max-population and delta. Refuses anything else. */
bool terms_read_setting(Text *text, const char *setting, Space *space, int *delta);

/* Applies the comments among the text's remaining lines to a pattern that has been read. */
bool terms_read_comments(Text text, PatternFile *file);

/* Adds a line to the comment that a pattern is written with, if the pattern is a target whose
 * delta, margin, symmetry or limit is not the usual one. */
enum { TERMS_TEXT = 96 };
void terms_add_to_comment(char *comment, size_t size, Space space, int delta);

/* What a format has no place for, other than its comments. */
typedef enum { NOTE_EDGES = 1, NOTE_RULE = 2, NOTE_DONT_CARE = 4 } TermsToNote;

/* Writes each line of `comment`, and then those terms of the pattern, each line after `prefix`. */
void terms_write_comments(FILE *stream, const char *prefix, const char *comment,
                          const Pattern *pattern, unsigned terms);

/* The comment which says that the blank cells of a LifeHistory pattern are free. */
#define TERMS_BLANK_FREE "retrolife: blank free"

#endif
