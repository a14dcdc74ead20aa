/* Tells what a file is from its first bytes, where it is not plain text. */
#ifndef RETROLIFE_IO_SIGNATURE_H
#define RETROLIFE_IO_SIGNATURE_H

#include "io/chunk.h"

typedef enum {
    CONTENT_TEXT,
    CONTENT_ZIP,
    CONTENT_COMPRESSED, /* with gzip or xz */
    CONTENT_PNG,
    CONTENT_GIF,
    CONTENT_JPEG,
    CONTENT_NETPBM,
    CONTENT_UNREAD,
} Content;

typedef struct {
    Content content;
    const char *refusal; /* for CONTENT_UNREAD: what it is, and what to do */
} Signature;

Signature signature_of(Chunk head);

#endif
