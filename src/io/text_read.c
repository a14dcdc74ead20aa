/* Kept apart from text.c, so that the library can scan text without linking any decompressor. */
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

bool text_read(Text *text, Source *source, Error *error) {
    *text = (Text){.error = error};
    if (source_content(source) != CONTENT_TEXT)
        return ERROR_AT(error, source_name(source), 0, "a picture, not plain text");
    size_t size;
    char *bytes = source_read_rest(source, TEXT_MOST_MEGABYTES, &size, error);
    if (!bytes)
        return false;
    if (memchr(bytes, '\0', size)) {
        free(bytes);
        return ERROR_AT(error, source_name(source), 0, "binary data, not plain text");
    }
    text_take(text, source_name(source), bytes, size, error);
    return true;
}
