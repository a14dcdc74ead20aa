/* Reads PBM, and with it PGM, PPM and PAM, through libnetpbm. */
#include "life/memory.h"
#include "pictures/image.h"

#include <netpbm/pam.h>
#include <setjmp.h>

/* The library reports a fault through a function that is given nothing else, and then jumps. */
static Error fault;

static void note_fault(const char *message) {
    error_format(&fault, NULL, 0, "%s", message);
}

static Pixel pixel_of(const struct pam *pam, const sample *samples) {
    unsigned levels[4];
    for (unsigned i = 0; i < pam->depth; i++)
        levels[i] = (unsigned)(samples[i] * UINT8_MAX / pam->maxval);
    return (Pixel){pam->depth < 3 ? (uint8_t)levels[0]
                                  : image_light(levels[0], levels[1], levels[2]),
                   pam->depth % 2 ? UINT8_MAX : (uint8_t)levels[pam->depth - 1]};
}

static bool read_pixels(FILE *stream, Image *image, tuple *volatile *row) {
    enum { WIDEST = 100000 }; /* a row takes the library 40 bytes a pixel */
    struct pam pam;
    pnm_readpaminit(stream, &pam, (int)(offsetof(struct pam, tuple_type) + sizeof pam.tuple_type));
    if (pam.depth < 1 || pam.depth > 4 || pam.width > WIDEST)
        image->most_pixels = 0;
    if (!image_allocate(image, pam.width, pam.height))
        return false;
    *row = pnm_allocpamrow(&pam);
    for (Pixel *pixel = image->pixels; pixel < image->pixels + image->width * image->height;) {
        pnm_readpamrow(&pam, *row);
        for (int col = 0; col < pam.width; col++)
            *pixel++ = pixel_of(&pam, (*row)[col]);
    }
    return true;
}

bool netpbm_decode(Chunk file, Image *image, Error *error) {
    FILE *stream = memory_checked(fmemopen((char *)file.bytes, file.size, "r"));
    tuple *volatile row = NULL;
    volatile bool good = false;
    jmp_buf on_fault;
    pm_setusererrormsgfn(note_fault);
    pm_setjmpbuf(&on_fault);
    if (setjmp(on_fault) == 0)
        good = read_pixels(stream, image, &row);
    else
        error_format(error, image->name, 0, "cannot read the Netpbm picture: %.200s", fault.text);
    pm_setjmpbuf(NULL);
    pnm_freepamrow(row);
    fclose(stream);
    return good;
}
