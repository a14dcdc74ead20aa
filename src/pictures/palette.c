#include "pictures/palette.h"

#include <stdlib.h>
#include <string.h>

enum { RGB = 0xffffff, EDGE_TOLERANCE = 18 };

/* Adds the colour, if there is room, unless one is within `tolerance` of it. */
static uint8_t place_of(Palette *palette, Colour colour, int tolerance) {
    uint8_t rgb[3] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
    int nearest = 0;
    int least = INT32_MAX;
    for (int i = 0; i < palette->count && least > 0; i++) {
        const uint8_t *known = palette->colours[i];
        int distance = abs(known[0] - rgb[0]) + abs(known[1] - rgb[1]) + abs(known[2] - rgb[2]);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    if (least <= tolerance || palette->count == PALETTE_COLOURS)
        return (uint8_t)nearest;
    memcpy(palette->colours[palette->count], rgb, sizeof rgb);
    return (uint8_t)palette->count++;
}

void palette_reduce(Palette *palette, const Colour *pixels, size_t count, uint8_t *places) {
    for (size_t i = 1; i + 2 < count && palette->count < PALETTE_COLOURS / 2; i++)
        if ((i == 1 || pixels[i] != pixels[i - 1]) && pixels[i] == pixels[i + 1] &&
            pixels[i] == pixels[i + 2])
            place_of(palette, pixels[i] & RGB, 0);
    for (size_t i = 0; i < count; i++)
        places[i] = i > 0 && pixels[i] == pixels[i - 1]
                        ? places[i - 1]
                        : place_of(palette, pixels[i] & RGB, EDGE_TOLERANCE);
}
