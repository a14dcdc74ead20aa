#include "io/code_block.h"

#include "life/ascii.h"

#include <string.h>

static const struct {
    const char *opening, *closing;
} BLOCKS[] = {{"[code]", "[/code]"}, {"<code>", "</code>"}, {"<pre>", "</pre>"}, {"```", "```"}};

/* In either case, and not in a pattern's comment. Returns `end` if it is not there. */
static char *find(char *from, char *end, const char *mark) {
    for (char *line = from; line < end; line += strlen(line) + 1)
        for (char *at = line; line[strspn(line, "\r\n")] != '#' && (at = strchr(at, *mark)); at++)
            if (ascii_starts_with(at, mark))
                return at;
    return end;
}

static void blank(char *from, const char *end) {
    for (; from < end; from++)
        if (!strchr("\r\n", *from))
            *from = ' ';
}

int code_block_keep(Text *text) {
    char *end = text->bytes + text->size;
    int count = 0;
    for (size_t i = 0; count == 0 && i < sizeof BLOCKS / sizeof *BLOCKS; i++)
        for (char *from = text->bytes;; count++) {
            char *opening = find(from, end, BLOCKS[i].opening);
            char *inside = opening == end ? end : opening + strlen(BLOCKS[i].opening);
            char *closing = find(inside, end, BLOCKS[i].closing);
            if (closing == end)
                break;
            /* A fence may name a language. */
            if (*opening == '`' && text_holds_only(inside, "abcdefghijklmnopqrstuvwxyzRLE"))
                inside += strlen(inside);
            blank(from, inside);
            *closing = '\0';
            text->size = (size_t)(closing - text->bytes);
            from = closing + 1;
        }
    return count;
}
