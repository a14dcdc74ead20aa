/* The best start known for each row of a table, as the file has it and under the pins that it was
 * opened with. They are kept in a journal from one run to the next. A stored start counts only if
 * its row and terms are unchanged, and it is replayed like any other; no stored proof is believed.
 *
 * These functions are for the main thread. All accept NULL, for a document that has no store. */
#ifndef RETROLIFE_UI_JOBS_RESULT_STORE_H
#define RETROLIFE_UI_JOBS_RESULT_STORE_H

#include "solver/batch/batch.h"
#include "solver/exchange/solution.h"

typedef struct ResultStore ResultStore;

typedef enum { STORE_IN_MEMORY, STORE_ON_DISK } StorePlace;

/* Borrows all; `solution` may be NULL. NULL unless a submission can hold the document's boards. */
ResultStore *result_store_new(const Document *document, const Pins *pins, const Solution *solution,
                              StorePlace place);
void result_store_free(ResultStore *store);

/* Call often. Once the document is loaded, this reads the journal on a thread of its own. True if
 * results may have changed; any news for the user is then in `message`. */
bool result_store_poll(ResultStore *store, Error *message, bool *warning);
/* Whether it needs polling soon. */
bool result_store_busy(const ResultStore *store);
/* The document must be loaded. Waits for that thread, and gives a batch that adds to the store. */
Batch result_store_batch(ResultStore *store);
/* The same, for the results alone. */
Results *result_store_wait(ResultStore *store);
/* Takes a submission, loaded or not, and offers its rows on that thread. The document must be
 * loaded. */
void result_store_merge(ResultStore *store, Document *submission);

void result_store_offer(ResultStore *store, size_t index, const Board *start, double seconds);
/* It does not wait for the rest of the journal to be read. */
bool result_store_start(ResultStore *store, size_t index, Board *start);
/* These know only what has been read so far. The score is false until the document is loaded. */
RowResult result_store_row(const ResultStore *store, size_t index);
bool result_store_score(const ResultStore *store, Score *score);

/* Of the journal; NULL if results are not being kept on disk. */
const char *result_store_path(const ResultStore *store);

#endif
