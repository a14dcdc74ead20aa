/* Starts to choose from and compare: kept chains, the chain in view and alternatives. Zeroed, it is
 * empty. */
#ifndef RETROLIFE_UI_MODEL_GALLERY_H
#define RETROLIFE_UI_MODEL_GALLERY_H

#include "solver/verdict.h"
#include "workspace/kept_chains.h"

enum { GALLERY_MOST = KEPT_MOST + 1 + 47 };

typedef struct {
    char name[32];
    bool kept, in_view;
    int delta;
    Board start; /* in the box that the puzzle now gives it */
    bool judged;
    Verdict verdict; /* under the present target, pins and terms */
} GalleryItem;

typedef struct {
    GalleryItem items[GALLERY_MOST];
    int count;
    int chosen;
    int marked; /* distances are from this one */
    bool comparing;
    int across; /* thumbnails in a line on the screen */
} Gallery;

static inline void gallery_free(Gallery *gallery) {
    for (int i = 0; i < GALLERY_MOST; i++)
        board_free(&gallery->items[i].start);
}

#endif
