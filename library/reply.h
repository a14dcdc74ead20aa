/* The result of a question, as the library's user reads it: texts and boards, each with a name and
 * an index. A new kind of result needs new names, and no new function. Zeroed, a reply is empty;
 * its owner releases it with reply_clear. Names are borrowed. */
#ifndef RETROLIFE_LIBRARY_REPLY_H
#define RETROLIFE_LIBRARY_REPLY_H

#include "library/retrolife.h"
#include "solver/proof/certificate.h"
#include "solver/verdict.h"

typedef struct {
    const char *name;
    int index;
    bool is_board;
    void *bytes; /* the text, or the board's cells */
    retrolife_board board;
    float *probabilities; /* for each cell of the board; or NULL */
} ReplyPart;

typedef struct {
    ReplyPart *parts;
    size_t count, capacity;
} Reply;

void reply_clear(Reply *reply);
/* NULL if there is no such part. Of two with one name and index, the later one counts. */
const ReplyPart *reply_find(const Reply *reply, const char *name, int index, bool is_board);

void reply_text(Reply *reply, const char *name, int index, const char *text);
void reply_number(Reply *reply, const char *name, int index, int64_t number);
/* The cells of `area`. Those that are not in `known` are free, unless `known` is NULL. */
void reply_board(Reply *reply, const char *name, int index, Box area, const Board *live,
                 const Board *known);
/* Copies them into the board that was added last. */
void reply_probabilities(Reply *reply, const float *probabilities, size_t count);
/* The terms in words, and each by itself. */
void reply_terms(Reply *reply, Claim claim);
/* Adds nothing if it is too large. */
void reply_certificate(Reply *reply, const Certificate *certificate);

/* How a search ended, with its terms and with the chain, whose depth is 0 if there is none. `soft`
 * may be NULL. */
retrolife_status reply_verdict(Reply *reply, const Puzzle *puzzle, const PinMap *pins,
                               const PinMap *soft, Verdict verdict, const Chain *chain);

/* The same for a likeliest start, which has its chain even if that breaks a pin. */
void reply_likeliest(Reply *reply, const Puzzle *puzzle, const PinMap *pins, const Board *start);

#endif
