#include "ui/jobs/last_puzzle.h"

#include "io/output.h"
#include "io/text.h"
#include "life/memory.h"
#include "ui/jobs/state_folder.h"
#include "workspace/workspace_hash.h"

#include <inttypes.h>

uint64_t last_puzzle_table(const PuzzleSet *set) {
    LOCAL_BOARD(target);
    puzzle_set_load(set, 0, LAYER_TARGET, &target);
    return workspace_hash_board((uint64_t)set->rows[0].id, &target);
}

static char *path_of(uint64_t table) {
    char name[32];
    snprintf(name, sizeof name, "places/%016" PRIx64, table);
    return state_folder_path(name, &(Error){0});
}

bool last_puzzle_read(uint64_t table, int64_t *id) {
    OWNED(char, path) = path_of(table);
    FILE *file = path ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    char line[32];
    const char *at = fgets(line, sizeof line, file);
    fclose(file);
    return at && scan_number(&at, id);
}

void last_puzzle_write(uint64_t table, int64_t id) {
    OWNED(char, path) = path_of(table);
    if (!path)
        return;
    state_folder_make_parents(path);
    Error error;
    Output output;
    if (output_open(&output, path, &error)) {
        output.skip_sync = true;
        fprintf(output.stream, "%" PRId64 "\n", id);
        output_commit(&output, &error);
    }
}
