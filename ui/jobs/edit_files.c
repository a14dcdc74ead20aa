#include "ui/jobs/edit_files.h"

#include "formats/board_rows.h"
#include "formats/workspace_file.h"
#include "io/output.h"
#include "io/path.h"
#include "life/memory.h"
#include "ui/jobs/state_folder.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void set_title(EditLabel *label, const char *name) {
    snprintf(label->title, sizeof label->title, "%.*s", EDIT_TITLE_TEXT - 1, path_base(name));
    error_defuse(label->title);
}

void edit_label_of_path(const char *path, EditLabel *label) {
    *label = (EditLabel){0};
    set_title(label, path);
    snprintf(label->path, sizeof label->path, "%s", path);
    error_defuse(label->path);
    struct stat file;
    if (stat(path, &file) == 0)
        label->identity = random_scramble(random_scramble(file.st_ino) + (uint64_t)file.st_mtime);
}

void edit_label_of(const Document *document, EditLabel *label) {
    edit_label_of_path(document->path, label);
    set_title(label, document->name);
}

static void spell(EditName name, char text[EDIT_NAME_TEXT]) {
    snprintf(text, EDIT_NAME_TEXT, "%" PRId64 "_%016" PRIx64 "_%" PRId64 "_%d.rlw", name.id,
             name.puzzle, name.time, name.writer);
}

/* False for any name that `spell` would not give. */
static bool parse_name(const char *text, EditName *name) {
    char *at;
    name->id = strtoll(text, &at, 10);
    name->puzzle = strtoull(at + (*at == '_'), &at, 16);
    name->time = strtoll(at + (*at == '_'), &at, 10);
    name->writer = (int)strtol(at + (*at == '_'), &at, 10);
    char spelt[EDIT_NAME_TEXT];
    spell(*name, spelt);
    return name->time > 0 && strcmp(spelt, text) == 0;
}

static int compare_names(const void *left, const void *right) {
    const EditName *a = left;
    const EditName *b = right;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    if (a->time != b->time)
        return a->time > b->time ? -1 : 1;
    return (a->writer > b->writer) - (a->writer < b->writer);
}

EditNames edit_names_find(const int64_t *id) {
    OWNED(char, folder) = state_folder_path("edits", &(Error){0});
    if (!folder)
        return (EditNames){0};
    char pattern[EDIT_NAME_TEXT] = "*.rlw";
    if (id)
        snprintf(pattern, sizeof pattern, "%" PRId64 "_*.rlw", *id);
    glob_t found;
    state_folder_find(folder, pattern, &found);
    EditNames names = {memory_new(found.gl_pathc + 1, sizeof(EditName)), 0};
    for (size_t i = 0; i < found.gl_pathc; i++)
        names.count += parse_name(strrchr(found.gl_pathv[i], '/') + 1, &names.items[names.count]);
    qsort(names.items, names.count, sizeof(EditName), compare_names);
    globfree(&found);
    return names;
}

void edit_names_free(EditNames *names) {
    free(names->items);
    *names = (EditNames){0};
}

bool edit_names_equal(EditName a, EditName b) {
    return a.id == b.id && a.puzzle == b.puzzle && a.time == b.time && a.writer == b.writer;
}

char *edit_file_path(EditName name, Error *error) {
    char text[sizeof "edits/" + EDIT_NAME_TEXT] = "edits/";
    spell(name, text + strlen(text));
    return state_folder_path(text, error);
}

/* A value is the rest of its line, with any spaces that it has. */
static void read_comment(char *line, EditLabel *label) {
    error_defuse(line);
    const char *at = line;
    if (scan_literal(&at, "# edits of: "))
        snprintf(label->title, sizeof label->title, "%s", at);
    else if (scan_literal(&at, "# path: "))
        snprintf(label->path, sizeof label->path, "%s", at);
    else if (scan_literal(&at, "# identity: "))
        label->identity = strtoull(at, NULL, 16);
    else if (scan_literal(&at, "# searching"))
        label->search.again = true;
    else if (scan_literal(&at, "# closest"))
        label->search.closest = true;
}

bool edit_file_read_label(EditName name, EditLabel *label, Error *error) {
    *label = (EditLabel){0};
    OWNED(char, path) = edit_file_path(name, error);
    OWNED(Source, source) = path ? source_open(path, NULL, error) : NULL;
    if (!source)
        return false;
    for (const char *at = source_head(source).bytes; *at == '#'; at += strspn(at, "\r\n")) {
        int length = (int)strcspn(at, "\r\n");
        char line[PROVENANCE_PATH + 32];
        snprintf(line, sizeof line, "%.*s", length, at);
        read_comment(line, label);
        at += length;
    }
    return true;
}

/* A don't-care cell is still alive or dead, and shows it when it is made to matter again. A
 * workspace has only a question mark for it, so the whole target follows the workspace's end. */
static const char WHOLE_TARGET[] = "whole target";

static bool read_whole_target(Text *text, Board *live) {
    const char *line = text_line(text);
    return !line || strcmp(line, WHOLE_TARGET) != 0 || board_rows_read(text, live->box, live, NULL);
}

static void write_whole_target(FILE *stream, const Target *target) {
    if (!target_has_dont_care(target))
        return;
    fprintf(stream, "%s\n", WHOLE_TARGET);
    board_rows_write(stream, &target->live, NULL);
}

Document *edit_file_open(EditName name, Error *error) {
    OWNED(char, path) = edit_file_path(name, error);
    OWNED(Source, source) = path ? source_open(path, NULL, error) : NULL;
    LOCAL(Text, text, text_free);
    Document *document =
        source && text_read(&text, source, error) ? document_from_workspace(&text) : NULL;
    if (!document || read_whole_target(&text, &document->workspace->puzzle.target.live))
        return document;
    document_free(document);
    return NULL;
}

static void write_label(FILE *stream, const EditLabel *label) {
    fprintf(stream, "# edits of: %s\n", label->title);
    if (*label->path)
        fprintf(stream, "# path: %s\n# identity: %016" PRIx64 "\n", label->path, label->identity);
    if (label->search.again)
        fputs("# searching\n", stream);
    if (label->search.closest)
        fputs("# closest\n", stream);
}

/* The old file gets the new name first, so that a crash never leaves both. If another explorer has
 * replaced it already, there is nothing to rename, and each then has a version of its own. */
static bool commit_over(Output *output, const char *path, EditName replaced, Error *error) {
    OWNED(char, old) = replaced.time ? edit_file_path(replaced, error) : NULL;
    bool moved = old && rename(old, path) == 0;
    bool good = output_commit(output, error);
    if (moved && !good)
        rename(path, old);
    return good;
}

bool edit_file_write(EditName name, EditName replaced, const EditLabel *label,
                     const Workspace *work, Error *error) {
    OWNED(char, path) = edit_file_path(name, error);
    if (!path)
        return false;
    state_folder_make_parents(path);
    OWNED(char, folder) = memory_format("%.*s", (int)(strrchr(path, '/') - path), path);
    Output output;
    bool good = output_open(&output, path, error);
    if (good) {
        output.skip_sync = true;
        write_label(output.stream, label);
        workspace_write(output.stream, work);
        write_whole_target(output.stream, &work->puzzle.target);
        good = output_flush(&output, error) && commit_over(&output, path, replaced, error);
        output_abandon(&output);
    }
    /* The file's own name would mean nothing to the user, and would crowd out the cause. */
    const char *cause = good ? NULL : strrchr(error->text, ':');
    if (cause) {
        OWNED(char, kept) = memory_format("%s", cause + 1 + (cause[1] == ' '));
        error_format(error, NULL, 0, "%s in %s", kept, folder);
    }
    return good;
}

void edit_file_sync(EditName name) {
    OWNED(char, path) = edit_file_path(name, &(Error){0});
    if (path)
        output_sync(path);
}

bool edit_file_remove(EditName name, Error *error) {
    OWNED(char, path) = edit_file_path(name, error);
    return path && (unlink(path) == 0 || errno == ENOENT ||
                    ERROR_AT(error, path, 0, "cannot remove: %s", strerror(errno)));
}
