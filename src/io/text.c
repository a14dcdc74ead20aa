#include "io/text.h"

#include "life/ascii.h"
#include "life/memory.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Web pages and word processors put this where people see a space. */
static const char NO_BREAK_SPACE[] = "\xc2\xa0";

static bool is_space(char c) {
    return c == ' ' || c == '\t';
}

/* What stands for each space and each tab that a line ended in. No line can hold these. */
#define TRAILING_SPACE "\n"
#define TRAILING_TAB "\r"

/* Ends each line with a NUL. Any spaces and tabs at its end go after the NUL, as marks. */
static void split_lines(Text *text) {
    char *bytes = text->bytes = memory_checked(realloc(text->bytes, text->size + 2));
    size_t kept = 0;
    size_t line = 0;
    for (size_t i = 0; i < text->size || kept > line; i++) {
        char c = bytes[i];
        if (strncmp(&bytes[i], NO_BREAK_SPACE, 2) == 0) {
            c = ' ';
            i++;
        }
        if (c && c != '\r' && c != '\n') {
            bytes[kept++] = c;
            continue;
        }
        i += c == '\r' && bytes[i + 1] == '\n';
        size_t end = kept;
        for (; end > line && is_space(bytes[end - 1]); end--)
            bytes[end] = *(bytes[end - 1] == ' ' ? TRAILING_SPACE : TRAILING_TAB);
        bytes[end] = '\0';
        line = ++kept;
    }
    bytes[kept] = '\0';
    text->size = kept;
}

void text_take(Text *text, const char *name, char *bytes, size_t size, Error *error) {
    *text = (Text){.size = size, .error = error};
    text->bytes = bytes;
    snprintf(text->name, sizeof text->name, "%s", name);
    split_lines(text);
}

void text_free(Text *text) {
    free(text->bytes);
    text->bytes = NULL;
}

const char *text_line(Text *text) {
    if (text->next >= text->size)
        return NULL;
    const char *line = text->bytes + text->next;
    text->next += strlen(line) + 1;
    text->next += strspn(text->bytes + text->next, TRAILING_SPACE TRAILING_TAB);
    text->line++;
    scan_spaces(&line);
    return line;
}

int text_indent(const Text *text, const char *line) {
    const char *start = line;
    while (start > text->bytes && is_space(start[-1]))
        start--;
    return (int)(line - start);
}

int text_trailing(const char *line, char blank) {
    const char *mark = blank == ' ' ? TRAILING_SPACE : TRAILING_TAB;
    return (int)strspn(line + strlen(line) + 1, mark);
}

void scan_spaces(const char **at) {
    while (is_space(**at))
        ++*at;
}

bool scan_literal(const char **at, const char *literal) {
    scan_spaces(at);
    bool found = ascii_starts_with(*at, literal);
    if (found)
        *at += strlen(literal);
    return found;
}

bool scan_word(const char **at, const char *word) {
    const char *after = *at;
    bool found = scan_literal(&after, word) && !isalnum((unsigned char)*after);
    if (found)
        *at = after;
    return found;
}

bool scan_number(const char **at, int64_t *number) {
    scan_spaces(at);
    char *end;
    *number = strtoll(*at, &end, 10);
    bool found = end != *at;
    *at = end;
    return found;
}

bool scan_int(const char **at, int least, int most, int *number) {
    int64_t wide;
    bool found = scan_number(at, &wide) && wide >= least && wide <= most;
    if (found)
        *number = (int)wide;
    return found;
}

bool scan_end(const char **at) {
    scan_spaces(at);
    return **at == '\0';
}

bool scan_edges(const char **at, Edges *edges) {
    for (*edges = 0; *edges < EDGES_COUNT; ++*edges)
        if (scan_word(at, edges_name(*edges)))
            return true;
    return false;
}

bool text_holds_only(const char *line, const char *letters) {
    return line[strspn(line, letters)] == '\0';
}

void text_append(char *text, size_t size, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

void text_trim(char *trimmed, size_t size, const char *text, const char *padding) {
    snprintf(trimmed, size, "%s", text + strspn(text, padding));
    for (size_t end = strlen(trimmed); end > 0 && strchr(padding, trimmed[end - 1]);)
        trimmed[--end] = '\0';
}
