/* Patterns as they are copied from a forum or a web page. */
#ifndef RETROLIFE_IO_CODE_BLOCK_H
#define RETROLIFE_IO_CODE_BLOCK_H

#include "io/text.h"

/* If the text has [code] or <pre> tags or code fences, blanks all that lies outside such blocks.
 * Returns how many there are. Lines keep their numbers up to the end of the first. */
int code_block_keep(Text *text);

#endif
