/* One chain of a beam search, and how good it is. A contender owns its chain, which is exact but
 * perhaps for its oldest generation. Zeroed, it is ready to be written. */
#ifndef RETROLIFE_SOLVER_GUIDED_CONTENDER_H
#define RETROLIFE_SOLVER_GUIDED_CONTENDER_H

#include "solver/guided/move.h"

typedef struct {
    Chain chain;
    int misses;     /* of the oldest generation */
    int64_t weight; /* the logarithm of that generation's prior, in the kernel's units */
    int tries;      /* at taking it a generation further */
} Contender;

void contender_free(Contender *contender);
void contender_copy(Contender *to, const Contender *from);

/* Sets `misses` and `weight` from the chain. */
void contender_judge(const ChainBuilder *builder, Contender *contender);

/* Two chains of one depth often differ in several places that lie too far apart to affect one
 * another. In each such place, the contender takes the other's cells if they miss fewer cells. With
 * `by_weight`, it also takes cells that miss as many and weigh more. */
void contender_cross(const ChainBuilder *builder, Contender *contender, const Contender *other,
                     bool by_weight);

/* Chooses the two oldest generations again round one miss, and takes whatever is better. */
void contender_retry_miss(const ChainBuilder *builder, Contender *contender);

#endif
