/* The patterns of a file as puzzles, each with its own size and terms. Most files have one. */
#ifndef RETROLIFE_FILES_PATTERN_LIST_H
#define RETROLIFE_FILES_PATTERN_LIST_H

#include "formats/pattern_file.h"

typedef struct {
    Puzzle puzzle; /* its target's boards are in the target's box, without any margin */
    Cell origin;   /* of the target's top left, in the file */
    bool patch;    /* its don't-care cells are LifeHistory's blanks, which may be meant as dead */
    PatternCaption caption;
} ListedPattern;

/* Zeroed, it is empty; its owner releases it with pattern_list_free. */
typedef struct {
    ListedPattern *items;
    size_t count, capacity;
    int height, width; /* of a box that would hold any of them */
} PatternList;

void pattern_list_free(PatternList *list);

/* How a pattern is taken. */
typedef struct {
    bool crop;
    int most_side;
    const char *name; /* of the file, for messages */
} PatternTaking;

/* Adds every pattern of a text. */
bool pattern_list_read(PatternList *list, const FormatSpec *format, Text *text,
                       PatternTaking taking);
/* Adds a board, with the terms in the comments of a text. */
bool pattern_list_add_board(PatternList *list, const Board *board, const Text *comments,
                            PatternTaking taking);

#endif
