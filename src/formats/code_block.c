#include "formats/code_block.h"

#include "life/ascii.h"

#include <string.h>

static const struct {
    const char *opening, *closing;
} BLOCKS[] = {{"[code]", "[/code]"}, {"<code>", "</code>"}, {"<pre>", "</pre>"}, {"```", "```"}};

/* In either case, and not in a pattern's comment. Returns `end` if it is not there. */
static char *find(char *from, char *end, const char *mark) {
    for (char *line = from; line < end; line += strlen(line) + 1)
        for (char *at = line; *line != '#' && (at = strchr(at, *mark)); at++)
            if (ascii_starts_with(at, mark))
                return at;
    return end;
}

static void blank(char *from, const char *end) {
    for (; from < end; from++)
        *from = *from ? ' ' : '\0';
}

void code_block_keep(Text *text) {
    char *end = text->bytes + text->size;
    for (size_t i = 0; i < sizeof BLOCKS / sizeof *BLOCKS; i++) {
        char *opening = find(text->bytes, end, BLOCKS[i].opening);
        char *inside = opening == end ? end : opening + strlen(BLOCKS[i].opening);
        char *closing = find(inside, end, BLOCKS[i].closing);
        if (closing == end)
            continue;
        /* A fence may name a language. */
        if (*opening == '`' && text_holds_only(inside, "abcdefghijklmnopqrstuvwxyzRLE"))
            inside += strlen(inside);
        blank(text->bytes, inside);
        *closing = '\0';
        text->size = (size_t)(closing - text->bytes);
        return;
    }
}
