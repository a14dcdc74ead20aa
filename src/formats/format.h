/* The table of file formats. */
#ifndef RETROLIFE_FORMATS_FORMAT_H
#define RETROLIFE_FORMATS_FORMAT_H

#include "io/text_head.h"
#include "life/pattern.h"
#include "pictures/figure.h"
#include "workspace/workspace.h"

/* Each is a FormatSpec named FORMAT_SPEC_NAME. A file is read by the first that recognises it. A
 * Kaggle CSV is too large to hold whole, so files/document.c tries that first, as a stream; and a
 * picture is told by its signature. */
#define FORMATS(X)                                                                                 \
    X(MACROCELL)                                                                                   \
    X(APGCODE)                                                                                     \
    X(GRID)                                                                                        \
    X(LIFE_105)                                                                                    \
    X(LIFE_106)                                                                                    \
    X(RLE)                                                                                         \
    X(PLAINTEXT)                                                                                   \
    X(ORPHAN_REPORT)                                                                               \
    X(CSV)                                                                                         \
    X(PBM)                                                                                         \
    X(SVG)                                                                                         \
    X(PNG)                                                                                         \
    X(GIF)                                                                                         \
    X(PDF)                                                                                         \
    X(CNF)                                                                                         \
    X(PINS)                                                                                        \
    X(WORKSPACE)

#define FORMAT_CONSTANT(NAME) FORMAT_##NAME,
typedef enum {
    FORMATS(FORMAT_CONSTANT) FORMAT_UNWRITTEN, /* an extension names it, but it is not written */
    FORMAT_UNKNOWN,
} Format;

typedef enum { HOLDS_OTHER, HOLDS_BOARDS, HOLDS_PICTURE } FormatHolds;

/* What a writer is given. It borrows all that it points to. */
typedef struct {
    const Workspace *workspace;
    Figure figure;  /* the generations to write, and all else that is known of them */
    bool continues; /* another start, or another chain, has been written before it */
    bool names_id;  /* the file holds several puzzles' chains */
} FormatOutput;

enum { FORMAT_MOST_EXTENSIONS = 3 };

typedef struct {
    const char *name;
    const char *extensions[FORMAT_MOST_EXTENSIONS];
    FormatHolds holds;
    bool animated;
    bool binary;                 /* so it is not written as .gz */
    bool every_cell;             /* dead cells take room too, so a huge box is refused */
    bool slow;                   /* writing may take long, and heeds the figure's `cancelled` */
    const char *missing_library; /* that this build would need */

    /* A format that is read has a recogniser, and one of the readers. */
    bool (*recognise)(const TextHead *head);
    bool (*read_pattern)(Text *text, Pattern *pattern);
    /* Set if that reader stops at a pattern's end by itself: whether `rest` has another. */
    bool (*has_more)(Text rest);
    bool (*read_workspace)(Text *text, Workspace *workspace);

    /* A format that is written has one of these. A pattern is sorted. Its comment is a caption of
     * one line, to which terms_add_to_comment may have added another. */
    void (*write_pattern)(FILE *stream, const Pattern *pattern, const char *comment);
    /* False if a library failed. A failed write shows in the stream's error flag. */
    bool (*write)(FILE *stream, const FormatOutput *output);
    bool (*paint)(FILE *stream, const Drawing *drawing); /* the same, for a picture */
} FormatSpec;

#define DECLARE_FORMAT(NAME) extern const FormatSpec FORMAT_SPEC_##NAME;
FORMATS(DECLARE_FORMAT)

/* Empty for FORMAT_UNWRITTEN and FORMAT_UNKNOWN. */
const FormatSpec *format_spec(Format format);

/* The format to write a file of this name in. `path` may be NULL. */
Format format_of(const char *path);

/* The same where there is no usual format to fall back on, so that .txt can mean a grid. */
Format format_of_export(const char *path);
bool format_path_is_gzip(const char *path);
/* Such as ".png" or ".png.gz". There must be one. */
const char *format_extension(const char *path);

#define FORMAT_HEADER_ADVICE                                                                       \
    "a table's first row must name its columns, as in id,delta,stop_0,stop_1,... for puzzles or "  \
    "id,start_0,start_1,... for a submission"

/* The format that a text is in. NULL, with the text's error set, if it is in none that is read. */
const FormatSpec *format_recognise(Text *text);

bool format_is_written(Format format);

static inline bool format_is_board(Format format) {
    return format_spec(format)->holds == HOLDS_BOARDS;
}

static inline bool format_is_picture(Format format) {
    return format_spec(format)->holds == HOLDS_PICTURE;
}

/* One for each format that is written, with spaces between. */
typedef struct {
    char text[160];
} ExtensionList;

ExtensionList format_extensions(void);

#endif
