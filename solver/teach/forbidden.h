/* The rule as plain clauses: the smallest pictures that a cell's window must not show, if the cell
 * is to come out as it should. */
#ifndef RETROLIFE_SOLVER_TEACH_FORBIDDEN_H
#define RETROLIFE_SOLVER_TEACH_FORBIDDEN_H

#include "life/rule.h"

/* Some cells of a window, numbered as in life/rule.h, and which of those are alive. */
typedef struct {
    unsigned short cells, live;
} WindowPicture;

/* No rule has more than there are pictures of six cells. */
enum { FORBIDDEN_MOST = 5376 };

typedef struct {
    WindowPicture items[FORBIDDEN_MOST];
    int count;
} ForbiddenPictures;

/* Those with the fewest cells come first. */
void forbidden_pictures(const Rule *rule, bool comes_out_alive, ForbiddenPictures *pictures);

static inline bool window_shows(unsigned window, WindowPicture picture) {
    return (window & picture.cells) == picture.live;
}

#endif
