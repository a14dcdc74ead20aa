#include "io/text_head.h"

#include <string.h>

bool text_head_is_row(const char *line) {
    return *line && !strchr("#!%", *line);
}

bool text_head_has_comment(const TextHead *head, const char *start) {
    Text text = *head->whole;
    for (const char *line; (line = text_line(&text)) && line != head->first_row;)
        if (scan_literal(&line, start))
            return true;
    return false;
}

const char *text_head_next_row(Text *text) {
    const char *line = text_line(text);
    while (line && !text_head_is_row(line))
        line = text_line(text);
    return line;
}
