/* A number that stands for all that a workspace holds, apart from the path of its file. It is the
 * same after the workspace has been saved and read again.
 *
 * Remembered edits are filed under this number, so it must never change from one release to the
 * next. A new term may add to it only when that term is in use. */
#ifndef RETROLIFE_WORKSPACE_WORKSPACE_HASH_H
#define RETROLIFE_WORKSPACE_WORKSPACE_HASH_H

#include "workspace/workspace.h"

uint64_t workspace_hash(const Workspace *workspace);
/* Mixes a board's live cells into a hash. All empty boards are alike. */
uint64_t workspace_hash_board(uint64_t hash, const Board *board);

#endif
