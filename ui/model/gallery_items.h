/* Fills a gallery from the model. */
#ifndef RETROLIFE_UI_MODEL_GALLERY_ITEMS_H
#define RETROLIFE_UI_MODEL_GALLERY_ITEMS_H

#include "ui/model/model.h"

/* The kept chains, and then the newest alternatives, up to `most` of those; each start comes once.
 * The chain in view is both chosen and marked. Nothing is judged yet. */
void gallery_gather(const Model *model, int most, Gallery *gallery);
void gallery_judge(const Model *model, GalleryItem *item);

typedef struct {
    char figures[48]; /* "160 live, 42 away" */
    char flaw[48];    /* empty if it solves the puzzle in view */
} GalleryCaption;
GalleryCaption gallery_caption(const Model *model, const Gallery *gallery, int place);

#endif
