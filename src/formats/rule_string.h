/* The rule as pattern files spell it, such as "B3/S23:T25,25". */
#ifndef RETROLIFE_FORMATS_RULE_STRING_H
#define RETROLIFE_FORMATS_RULE_STRING_H

#include "io/text.h"
#include "life/space.h"

/* Sets the space's rule and edges, and for a bounded surface its size. Refuses, by name, any other
 * kind of rule, and any surface but the plane, a torus and a bounded plane. */
bool rule_string_read(Text *text, const char *rule, Space *space);

#endif
