/* Patterns as they are copied from a forum or a web page. */
#ifndef RETROLIFE_FORMATS_CODE_BLOCK_H
#define RETROLIFE_FORMATS_CODE_BLOCK_H

#include "io/text.h"

/* If the text has [code] or <pre> tags or a code fence, blanks all that lies outside the first such
 * block. Lines keep their numbers. */
void code_block_keep(Text *text);

#endif
