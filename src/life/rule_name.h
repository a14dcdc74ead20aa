/* Rules by name: Life-like ones such as B36/S23, and isotropic ones in Alan Hensel's notation, such
 * as B2-a/S12. */
#ifndef RETROLIFE_LIFE_RULE_NAME_H
#define RETROLIFE_LIFE_RULE_NAME_H

#include "life/rule.h"

enum { RULE_TEXT = 160 };

/* Returns NULL, or else what is wrong, in words that follow "the rule NAME". */
const char *rule_parse(const char *name, Rule *rule);

typedef struct {
    char text[RULE_TEXT];
} RuleName;

RuleName rule_name(const Rule *rule);

#endif
