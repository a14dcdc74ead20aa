/* Reads a Kaggle test, training or submission file into a set, a chunk at a time. */
#ifndef RETROLIFE_KAGGLE_KAGGLE_READER_H
#define RETROLIFE_KAGGLE_KAGGLE_READER_H

#include "io/source.h"
#include "kaggle/kaggle.h"

typedef struct KaggleReader KaggleReader;

/* NULL if the source does not look like one. Borrows the source and the set. A `delta` other than 0
 * replaces the file's. */
KaggleReader *kaggle_reader_new(Source *source, PuzzleSet *set, int delta);
void kaggle_reader_free(KaggleReader *reader);

/* Gives room for the cells of the set's row `index`, row by row. */
typedef Thousandths *ChanceRoom(void *context, size_t index);
/* Call before any reading. The start columns are then read as probabilities, and the set gets the
 * ids alone. */
void kaggle_reader_take_chances(KaggleReader *reader, ChanceRoom *room, void *context);

/* Reads one more chunk, and sets `done` after the last. */
bool kaggle_reader_advance(KaggleReader *reader, bool *done, Error *error);

/* Known once the set has a row. */
Edition kaggle_reader_edition(const KaggleReader *reader);

#endif
