#include "pins/delta_pins.h"

#include "life/memory.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    PinMap hard, soft;
} Resolved;

struct DeltaPins {
    Pins pins;
    Space space;
    pthread_mutex_t lock;
    Resolved *by_delta[MAX_DELTA + 1]; /* each is made when it is first asked for */
};

DeltaPins *delta_pins_new(const Pins *pins, Space space) {
    DeltaPins *maps = memory_new(1, sizeof *maps);
    pins_copy(&maps->pins, pins);
    maps->space = space;
    pthread_mutex_init(&maps->lock, NULL);
    return maps;
}

void delta_pins_free(DeltaPins *maps) {
    if (!maps)
        return;
    for (int delta = 0; delta <= MAX_DELTA; delta++)
        if (maps->by_delta[delta]) {
            pin_map_free(&maps->by_delta[delta]->hard);
            pin_map_free(&maps->by_delta[delta]->soft);
            free(maps->by_delta[delta]);
        }
    pthread_mutex_destroy(&maps->lock);
    pins_free(&maps->pins);
    free(maps);
}

static const Resolved *resolve(DeltaPins *maps, int delta) {
    pthread_mutex_lock(&maps->lock);
    Resolved *resolved = maps->by_delta[delta];
    if (!resolved) {
        resolved = maps->by_delta[delta] = memory_new(1, sizeof *resolved);
        pin_map_init(&resolved->hard, &maps->pins, maps->space, delta);
        pin_map_init_soft(&resolved->soft, &maps->pins, maps->space, delta);
    }
    pthread_mutex_unlock(&maps->lock);
    return resolved;
}

const PinMap *delta_pins_hard(DeltaPins *maps, int delta) {
    return &resolve(maps, delta)->hard;
}

const PinMap *delta_pins_soft(DeltaPins *maps, int delta) {
    return pin_map_if_any(&resolve(maps, delta)->soft);
}
