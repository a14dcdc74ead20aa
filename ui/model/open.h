/* Makes a model, and opens files and puzzles in it. */
#ifndef RETROLIFE_UI_MODEL_OPEN_H
#define RETROLIFE_UI_MODEL_OPEN_H

#include "ui/model/model.h"

/* Borrows the config, and goes to its puzzle. */
Model *model_new(ExplorerConfig *config);
void model_free(Model *model);

void model_open_puzzle(Model *model, size_t index);
/* Takes the document, in place of the one before, and goes to the puzzle that was last in view. */
void model_open_document(Model *model, Document *document);
/* The same for another reading of the open file. Every row gets `pins`, which must not be the
 * config's own. It goes to the row at `index`. */
void model_reopen_document(Model *model, Document *document, const Pins *pins, size_t index);
/* Says what the blank cells of the open LifeHistory patch mean, and begins the search. */
void model_settle_blanks(Model *model, BlankMeaning meaning);
/* Removes what is stored for the open file. Puzzles that have been opened keep their chains. */
bool model_forget_results(Model *model, Error *error);
/* Loads for about `seconds`, or to the end. */
void model_load(Model *model, double seconds);
/* Loads as far as the row with this id. False if there is none. */
bool model_find(Model *model, int64_t id, size_t *index);
int model_edited_count(const Model *model);

#endif
