/* Makes a model, and opens files and puzzles in it. */
#ifndef RETROLIFE_UI_MODEL_OPEN_H
#define RETROLIFE_UI_MODEL_OPEN_H

#include "ui/model/model.h"

/* Borrows the config, and goes to its puzzle. */
Model *model_new(ExplorerConfig *config);
void model_free(Model *model);

void model_open_puzzle(Model *model, size_t index);
/* Takes the document, and forgets the one before. */
void model_open_document(Model *model, Document *document);
/* Removes what is stored for the open file. Puzzles that have been opened keep their chains. */
bool model_forget_results(Model *model, Error *error);
/* Loads for about `seconds`, or to the end. */
void model_load(Model *model, double seconds);
/* Loads as far as the row with this id. False if there is none. */
bool model_find(Model *model, int64_t id, size_t *index);
int model_unsaved_count(const Model *model);

#endif
