/* Text measured and broken into lines as the terminal will show it. In a lesson's prose, keys stand
 * between backticks, which take no room. */
#ifndef RETROLIFE_UI_TERMINAL_PROSE_H
#define RETROLIFE_UI_TERMINAL_PROSE_H

#include <wchar.h>

/* Takes one character from the text, and returns how many columns it needs. Whatever is not
 * printable comes out as a question mark. */
int prose_next(const char **text, wchar_t *c);
int prose_width(const char *text);

/* How many bytes go on a first line this wide, with the space that follows them. */
int prose_line(const char *text, int cols);
int prose_rows(const char *text, int cols);
/* Takes the backticks out, and returns the text. */
char *prose_without_marks(char *text);

#endif
