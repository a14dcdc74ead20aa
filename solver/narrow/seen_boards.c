#include "solver/narrow/seen_boards.h"

#include "life/memory.h"
#include "life/symmetry.h"

#include <stdlib.h>

/* The table grows to 24 MB, which holds every board of a 5x5 torus up to its images. */
enum { FIRST_ENTRIES = 1 << 8, MOST_ENTRIES = 1 << 20, PROBES = 8 };

/* A board is moved in pieces of four bits. */
enum { PIECE_BITS = 4, PIECE_VALUES = 1 << PIECE_BITS };

typedef struct {
    SmallBoard name;
    uint64_t starts;
    int generation; /* 0 in an empty entry */
} Entry;

struct SeenBoards {
    /* For each motion in turn and each piece of a board, the images of that piece's values. */
    SmallBoard (*images)[PIECE_VALUES];
    size_t image_count, image_capacity;
    size_t pieces;
    bool steady; /* every generation is under the same terms */
    Entry *entries;
    size_t size, added;
};

static Cell image_of(const Space *space, Cell cell, int orientation, Cell shift) {
    return space_wrap(*space,
                      cell_offset(symmetry_image(space, cell, orientation), shift.row, shift.col));
}

static bool keeps_marks(const NarrowProblem *problem, const Marks *marks, int orientation,
                        Cell shift) {
    for (int g = problem->child + 2; g <= problem->oldest; g++)
        BOARD_EACH (cell, &marks->at[g])
            if (!marks_get(marks, g, image_of(&problem->space, cell, orientation, shift)))
                return false;
    return true;
}

static void add_motion(SeenBoards *seen, const Space *space, int orientation, Cell shift) {
    size_t first = seen->image_count;
    seen->image_count += seen->pieces;
    seen->images = memory_reserve(seen->images, &seen->image_capacity, seen->image_count,
                                  sizeof *seen->images);
    memset(&seen->images[first], 0, seen->pieces * sizeof *seen->images);
    Box room = space_room(*space, 1);
    BOX_EACH (cell, room) {
        int from = small_bit_of(*space, cell);
        int to = small_bit_of(*space, image_of(space, cell, orientation, shift));
        for (SmallBoard value = 0; value < PIECE_VALUES; value++)
            seen->images[first + (size_t)from / PIECE_BITS][value] |=
                (value >> from % PIECE_BITS & 1) << to;
    }
}

SeenBoards *seen_boards_new(const NarrowProblem *problem) {
    const Space *space = &problem->space;
    SeenBoards *seen = memory_new(1, sizeof *seen);
    seen->size = FIRST_ENTRIES;
    seen->entries = memory_new(seen->size, sizeof(Entry));
    seen->steady = !space->max_population && !pin_map_demands(problem->pins, problem->oldest);
    seen->pieces = (size_t)(box_area(space_room(*space, 1)) + PIECE_BITS - 1) / PIECE_BITS;
    int orientations = space->symmetry != SYMMETRY_C1 ? 0 : space->height == space->width ? 8 : 4;
    Box shifts = space_wraps(*space) ? space_target_box(*space) : (Box){0, 0, 1, 1};
    for (int orientation = 0; orientation < orientations; orientation++)
        BOX_EACH (shift, shifts)
            if (keeps_marks(problem, &problem->pins->dead, orientation, shift) &&
                keeps_marks(problem, &problem->pins->alive, orientation, shift))
                add_motion(seen, space, orientation, shift);
    return seen;
}

void seen_boards_free(SeenBoards *seen) {
    free(seen->images);
    free(seen->entries);
    free(seen);
}

SmallBoard seen_boards_name(const SeenBoards *seen, SmallBoard board, int *tries) {
    SmallBoard least = board;
    for (size_t first = 0; first < seen->image_count; first += seen->pieces) {
        SmallBoard image = 0;
        for (size_t piece = 0; piece < seen->pieces; piece++)
            image |= seen->images[first + piece][(board >> PIECE_BITS * piece) % PIECE_VALUES];
        least = image < least ? image : least;
    }
    *tries -= (int)(seen->image_count / 8);
    return least;
}

/* The board's entry, or else the one that it would take. */
static Entry *entry_for(const SeenBoards *seen, SmallBoard name) {
    size_t first = (size_t)random_scramble(name);
    for (size_t i = 0; i < PROBES; i++) {
        Entry *entry = &seen->entries[(first + i) & (seen->size - 1)];
        if (entry->generation == 0 || entry->name == name)
            return entry;
    }
    return &seen->entries[first & (seen->size - 1)];
}

static void grow(SeenBoards *seen) {
    Entry *old = seen->entries;
    size_t old_size = seen->size;
    seen->size *= 4;
    seen->entries = memory_new(seen->size, sizeof(Entry));
    for (size_t i = 0; i < old_size; i++)
        if (old[i].generation > 0)
            *entry_for(seen, old[i].name) = old[i];
    free(old);
}

void seen_boards_add(SeenBoards *seen, SmallBoard name, int generation, uint64_t starts) {
    if (3 * seen->added > seen->size && seen->size < MOST_ENTRIES)
        grow(seen);
    Entry *entry = entry_for(seen, name);
    seen->added += entry->generation == 0;
    *entry = (Entry){name, starts, generation};
}

/* A board with no ancestor three steps back has none four steps back either. */
bool seen_boards_recall(const SeenBoards *seen, SmallBoard name, int generation, uint64_t *starts) {
    const Entry *entry = entry_for(seen, name);
    *starts = entry->starts;
    return entry->name == name &&
           (entry->generation == generation ||
            (seen->steady && entry->starts == 0 && entry->generation > generation));
}
