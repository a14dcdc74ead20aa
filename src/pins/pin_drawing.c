#include "pins/pin_drawing.h"

#include "life/memory.h"
#include "life/random.h"

#include <pthread.h>
#include <stdlib.h>

enum { BUCKETS = 1024 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const PinDrawing *known[BUCKETS]; /* lists of all the drawings, by their hash */

static uint64_t hash_cells(const PinDrawing *drawing) {
    Box box = drawing->dead.box;
    uint64_t hash = random_scramble((uint64_t)box.height << 32 | (uint64_t)box.width);
    for (int i = 0; i < board_word_count(&drawing->dead); i++)
        hash = random_scramble(random_scramble(hash + 1 + drawing->dead.words[i]) +
                               drawing->alive.words[i]);
    return hash;
}

static bool same_cells(const PinDrawing *a, const PinDrawing *b) {
    return a->hash == b->hash && box_equal(a->dead.box, b->dead.box) &&
           board_equal(&a->dead, &b->dead) && board_equal(&a->alive, &b->alive);
}

const PinDrawing *pin_drawing_of(const Board *dead, const Board *alive, Box area) {
    PinDrawing *drawing = memory_new(1, sizeof *drawing);
    board_reframe(&drawing->dead, area, dead);
    board_reframe(&drawing->alive, area, alive);
    drawing->dead.box = drawing->alive.box = (Box){0, 0, area.height, area.width};
    board_subtract(&drawing->dead, &drawing->alive);
    drawing->hash = hash_cells(drawing);

    pthread_mutex_lock(&lock);
    const PinDrawing **bucket = &known[drawing->hash % BUCKETS];
    const PinDrawing *same = *bucket;
    while (same && !same_cells(same, drawing))
        same = same->next;
    if (!same) {
        drawing->next = *bucket;
        *bucket = drawing;
    }
    pthread_mutex_unlock(&lock);
    if (!same)
        return drawing;
    board_free(&drawing->dead);
    board_free(&drawing->alive);
    free(drawing);
    return same;
}
