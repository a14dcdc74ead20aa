#include "ui/model/file_names.h"

#include "io/path.h"
#include "life/memory.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void file_name_expand(const char *typed, char path[PROVENANCE_PATH]) {
    const char *home = getenv("HOME");
    scan_spaces(&typed);
    bool at_home = home && strncmp(typed, "~/", 2) == 0;
    snprintf(path, PROVENANCE_PATH, "%s%s", at_home ? home : "", typed + at_home);
    for (size_t end = strlen(path); end > 0 && path[end - 1] == ' ';)
        path[--end] = '\0';
}

static bool is_folder(const char *folder, const char *name) {
    struct stat file;
    OWNED(char, path) = memory_format("%s/%s", folder, name);
    return stat(path, &file) == 0 && S_ISDIR(file.st_mode);
}

/* In bytes, and never part of a character. */
static size_t shared_length(const char *a, const char *b, size_t most) {
    size_t length = 0;
    while (length < most && a[length] && a[length] == b[length])
        length++;
    while (length > 0 && (a[length] & 0xc0) == 0x80)
        length--;
    return length;
}

void file_name_complete(Model *model) {
    Prompt *prompt = &model->view.prompt;
    char path[PROVENANCE_PATH];
    file_name_expand(prompt->text, path);
    const char *begun = path_base(path);
    OWNED(char, folder) = memory_format("%.*s.", (int)(begun - path), path);
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    const char *first = NULL;
    size_t shared = SIZE_MAX;
    int matches = 0;
    char names[ERROR_TEXT / 2] = "";
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strncmp(name, begun, strlen(begun)) != 0 || (*name == '.' && !*begun))
            continue;
        first = first ? first : name;
        shared = shared_length(first, name, shared);
        matches++;
        TEXT_APPEND(names, "  %s", name);
    }
    size_t typed = strlen(prompt->text);
    while (typed > 0 && prompt->text[typed - 1] == ' ')
        typed--;
    if (first && shared >= strlen(begun))
        snprintf(prompt->text + typed, PROMPT_TEXT - typed, "%.*s%s", (int)(shared - strlen(begun)),
                 first + strlen(begun), matches == 1 && is_folder(folder, first) ? "/" : "");
    prompt->suggested = false;
    if (matches != 1)
        MODEL_SAY(model, matches ? "%d names:%s" : "no name starts like that", matches, names);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
}
