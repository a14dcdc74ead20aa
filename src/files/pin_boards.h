/* Board files that are laid over a puzzle's start: as pins, or as the start itself. */
#ifndef RETROLIFE_FILES_PIN_BOARDS_H
#define RETROLIFE_FILES_PIN_BOARDS_H

#include "files/document.h"

/* Either path may be NULL. */
typedef struct {
    const char *start; /* what is known of the start: live, dead, and ? for free */
    const char *dead;  /* its live cells are dead in every generation before the target */
    bool soft;
} PinBoards;

/* Appends one drawn pin for each file that pins any cell. The files are placed over this row. */
bool pin_boards_load(PinBoards boards, const Document *puzzles, size_t index, Pins *pins,
                     Error *error);

/* The pattern's live cells, in the room of the start of `work`. A pattern of just that size fills
 * the room. Any other lies where its file says, as the target does. `name` is the file's. */
bool pin_boards_place_live(Board *live, const ListedPattern *pattern, const Workspace *work,
                           const char *name, Error *error);

#endif
