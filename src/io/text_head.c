#include "io/text_head.h"

bool text_head_has_comment(const TextHead *head, const char *start) {
    Text text = *head->whole;
    for (const char *line; (line = text_line(&text)) && line != head->first_row;)
        if (scan_literal(&line, start))
            return true;
    return false;
}
