#include "ui/jobs/result_files.h"

#include "formats/pins_file.h"
#include "life/memory.h"
#include "life/rule_name.h"
#include "ui/jobs/state_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++)
        hash = random_scramble(hash + (unsigned char)*text);
    return hash;
}

const char *result_files_owner(const Document *document) {
    return *document->from.path ? document->from.path : document->name;
}

static uint64_t hash_terms(const Document *document, const Pins *pins) {
    const Space *space = &document->set.space;
    char text[2 * RULE_TEXT];
    snprintf(text, sizeof text, "%s %d %s %d %d %d", edges_name(space->edges), space->width,
             rule_name(&space->rule).text, (int)space->symmetry, space->max_population,
             document->overrides.delta);
    uint64_t hash = hash_text(0, text);
    hash = hash_text(hash, document->overrides.member ? document->overrides.member : "");
    for (size_t i = 0; i < pins->count; i++) {
        Pin numbered = pin_numbered(&pins->items[i], *space);
        hash = hash_text(hash, pins->items[i].off ? "" : pins_file_describe(&numbered).text);
        if (numbered.drawing && !numbered.off)
            hash = random_scramble(hash + numbered.drawing->hash);
    }
    for (int i = 0; i < board_word_count(&document->set.dont_care); i++)
        hash = random_scramble(hash + 1 + document->set.dont_care.words[i]);
    return hash;
}

char *result_file_path(const Document *document, const Pins *pins, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "results/%016" PRIx64 "-%016" PRIx64 ".journal",
             hash_text(0, result_files_owner(document)), hash_terms(document, pins));
    return state_folder_path(name, error);
}

int result_files_share(char *path) {
    state_folder_make_parents(path);
    OWNED(char, folder) = memory_format("%.*s", (int)(strrchr(path, '/') - path), path);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0)
        flock(descriptor, LOCK_SH);
    return descriptor;
}

bool result_files_take_alone(int descriptor) {
    return descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

static bool find_files(const char *pattern, glob_t *found, Error *error) {
    OWNED(char, folder) = state_folder_path("results", error);
    if (!folder)
        return false;
    state_folder_find(folder, pattern, found);
    return true;
}

void result_files_trim(const char *kept) {
    glob_t found;
    if (!find_files("*.journal", &found, &(Error){0}))
        return;
    for (;;) {
        const char *oldest = NULL;
        time_t oldest_time = 0;
        int64_t bytes = 0;
        for (size_t i = 0; i < found.gl_pathc; i++) {
            struct stat file;
            if (stat(found.gl_pathv[i], &file) != 0)
                continue;
            bytes += file.st_size;
            if (strcmp(found.gl_pathv[i], kept) != 0 && (!oldest || file.st_mtime < oldest_time)) {
                oldest = found.gl_pathv[i];
                oldest_time = file.st_mtime;
            }
        }
        if (bytes <= (int64_t)RESULT_FILES_MOST_MEGABYTES << 20 || !oldest || unlink(oldest) != 0)
            break;
    }
    globfree(&found);
}

bool result_files_forget(const char *owner, int *count, Error *error) {
    char pattern[64] = "*.journal";
    if (owner)
        snprintf(pattern, sizeof pattern, "%016" PRIx64 "-*.journal", hash_text(0, owner));
    glob_t found;
    if (!find_files(pattern, &found, error))
        return false;
    bool good = true;
    for (*count = 0; good && (size_t)*count < found.gl_pathc; ++*count)
        good = unlink(found.gl_pathv[*count]) == 0 ||
               ERROR_AT(error, found.gl_pathv[*count], 0, "cannot remove: %s", strerror(errno));
    globfree(&found);
    return good;
}
