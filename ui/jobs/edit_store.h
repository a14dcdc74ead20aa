/* Writes the user's edits, and the place of the last puzzle, to the state folder. A thread of its
 * own does the writing, so no key waits for the disk. These functions are for the main thread.
 *
 * A slot is one version of one puzzle's edits. Each write makes a new file, which replaces the
 * slot's last file, unless another explorer wrote that file and is still running. */
#ifndef RETROLIFE_UI_JOBS_EDIT_STORE_H
#define RETROLIFE_UI_JOBS_EDIT_STORE_H

#include "ui/jobs/edit_files.h"

typedef struct EditStore EditStore;
typedef struct EditSlot EditSlot;

EditStore *edit_store_new(void);
/* Finishes the writing first. It accepts NULL. */
void edit_store_free(EditStore *store);

/* A slot for the puzzle that has this id and hash. It carries on from the file `from`, unless that
 * has a time of 0. The store owns the slot. */
EditSlot *edit_store_add_slot(EditStore *store, int64_t id, uint64_t puzzle, EditName from,
                              const EditLabel *label);
/* Copies the workspace, in place of any that still waits. With NULL, the slot's file is removed. */
void edit_store_put(EditStore *store, EditSlot *slot, const Workspace *work, EditSearch search);
/* See ui/jobs/last_puzzle.h. */
void edit_store_put_place(EditStore *store, uint64_t table, int64_t id);

/* Whether anything waits to be written. */
bool edit_store_busy(EditStore *store);
/* Tries again whatever has failed, and waits for all writing. Returns how many slots have still
 * failed and are not excused; `error` then has the cause. */
int edit_store_finish(EditStore *store, Error *error);
/* True once for each slot that starts to fail. */
bool edit_store_take_failure(EditStore *store, Error *error);
/* The user has saved what the slot holds elsewhere, or will go without it. NULL means every slot.
 */
void edit_store_excuse(EditStore *store, EditSlot *slot);

/* False also if it is excused. */
bool edit_slot_failed(EditStore *store, const EditSlot *slot);
/* Of its last file. */
EditName edit_slot_name(EditStore *store, const EditSlot *slot);

#endif
