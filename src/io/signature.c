#include "io/signature.h"

#include <stdbool.h>
#include <string.h>

#define MARK(offset, bytes) offset, bytes, sizeof(bytes) - 1
#define UNREAD(what, advice)                                                                       \
    { CONTENT_UNREAD, what ", which is not read; " advice }
#define PICTURE(what) UNREAD(what " picture", "save it as PNG")
#define ARCHIVE(what) UNREAD(what " file", "unpack it first")
#define UTF_16                                                                                     \
    { CONTENT_UNREAD, "UTF-16 text; save it as UTF-8" }

static const struct {
    size_t offset;
    const char *bytes;
    size_t size;
    Signature signature;
} MARKS[] = {
    {MARK(0, "PK\3\4"), {CONTENT_ZIP, NULL}},
    {MARK(0, "PK\5\6"), {CONTENT_ZIP, NULL}},
    {MARK(0, "\x1f\x8b"), {CONTENT_COMPRESSED, NULL}},
    {MARK(0, "\3757zXZ"), {CONTENT_COMPRESSED, NULL}},
    {MARK(0, "\x89PNG"), {CONTENT_PNG, NULL}},
    {MARK(0, "GIF87a"), {CONTENT_GIF, NULL}},
    {MARK(0, "GIF89a"), {CONTENT_GIF, NULL}},
    {MARK(0, "\xff\xd8\xff"), {CONTENT_JPEG, NULL}},
    {MARK(0, "\xff\xfe"), UTF_16},
    {MARK(0, "\xfe\xff"), UTF_16},
    {MARK(0, "II*\0"), PICTURE("a TIFF")},
    {MARK(0, "MM\0*"), PICTURE("a TIFF")},
    {MARK(8, "WEBPVP8"), PICTURE("a WebP")},
    {MARK(4, "ftyphei"), PICTURE("a HEIC")},
    {MARK(4, "ftypavif"), PICTURE("an AVIF")},
    {MARK(0, "%PDF-"), UNREAD("a PDF", "save the picture in it as PNG")},
    {MARK(4, "1AY&SY"), ARCHIVE("a bzip2")},
    {MARK(0, "\x28\xb5\x2f\xfd"), ARCHIVE("a Zstandard")},
    {MARK(0, "7z\xbc\xaf"), ARCHIVE("a 7-Zip")},
    {MARK(0, "Rar!\x1a"), ARCHIVE("a RAR")},
    {MARK(257, "ustar\0"), ARCHIVE("a tar")},
    {MARK(257, "ustar  \0"), ARCHIVE("a tar")},
    {MARK(0, "\x93NUMPY"), UNREAD("a NumPy .npy file", "write it with numpy.savetxt")},
    {MARK(0, "PAR1\x15"), UNREAD("a Parquet file", "save it as CSV")},
    {MARK(0, "\xd0\xcf\x11\xe0"), UNREAD("an Excel or Word file", "save it as CSV")},
};

Signature signature_of(Chunk head) {
    const char *bytes = head.bytes;
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
        if (MARKS[i].offset + MARKS[i].size <= head.size &&
            memcmp(bytes + MARKS[i].offset, MARKS[i].bytes, MARKS[i].size) == 0)
            return MARKS[i].signature;
    if (head.size > 2 && bytes[0] == 'P' && bytes[1] >= '1' && bytes[1] <= '7' && bytes[2] &&
        strchr(" \t\r\n", bytes[2]))
        return (Signature){CONTENT_NETPBM, NULL};
    if (!memchr(bytes, '\0', head.size))
        return (Signature){CONTENT_TEXT, NULL};
    if (bytes[0] == 'B' && bytes[1] == 'M')
        return (Signature)PICTURE("a BMP");
    return (Signature){CONTENT_UNREAD, "binary data or UTF-16: not plain text, and no picture or "
                                       "archive that is read; if it is text, save it as UTF-8"};
}
