/* Workspaces: one puzzle as edited, with its pins and its chain. */
#ifndef RETROLIFE_WORKSPACE_WORKSPACE_H
#define RETROLIFE_WORKSPACE_WORKSPACE_H

#include "kaggle/kaggle.h"
#include "life/chain.h"
#include "life/marks.h"
#include "pins/pins.h"
#include "workspace/kept_chains.h"

enum { PROVENANCE_PATH = 4096 };

/* Where a puzzle came from, so that what is written of it matches. */
typedef struct {
    bool kaggle;
    Edition edition;            /* if it is from Kaggle */
    Cell origin;                /* of the target's top left, in its pattern file */
    char path[PROVENANCE_PATH]; /* absolute; empty if it was not a file */
} Provenance;

/* Zeroed before first use. */
typedef struct {
    Provenance from;
    Puzzle puzzle;
    Pins pins;
    Chain chain;     /* as in view: it may be partial, inexact or edited */
    Marks toggled;   /* cells of the chain toggled by hand and not yet pinned */
    KeptChains kept; /* each in the box that it had when it was kept */
} Workspace;

void workspace_free(Workspace *workspace);
void workspace_copy(Workspace *to, const Workspace *from);
void workspace_drop_chain(Workspace *workspace);

/* A generation as it is shown: for 0 that is the target, wherever the chain leads. */
static inline const Board *workspace_board(const Workspace *workspace, int generation) {
    return generation ? &workspace->chain.board[generation] : &workspace->puzzle.target.live;
}

/* Whether its pins and its target's live cells lie within the room that these terms give. */
bool workspace_fits(const Workspace *workspace, Space space);
/* Other terms or another delta leave the chain as no more than a hint. */
void workspace_refit(Workspace *workspace, Space space, int delta);

/* The smallest box for the target that loses nothing. It holds the live and don't-care cells, and
 * leaves room for the pins and the kept chains. */
Box workspace_cropped_box(const Workspace *workspace);
/* Makes that box the target's. Everything stays on the same cells of the pattern. */
void workspace_crop(Workspace *workspace, Box box);

#endif
