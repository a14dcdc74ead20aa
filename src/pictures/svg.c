/* A figure as SVG. */
#include "io/error.h"
#include "pictures/figure.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* Anything but plain ASCII goes as a character reference, so the file is well formed whatever
 * bytes a name holds. */
static void write_text(FILE *stream, const char *text) {
    mbstate_t state = {0};
    for (const char *end = text + strlen(text); text < end;) {
        wchar_t c;
        size_t length = mbrtowc(&c, text, (size_t)(end - text), &state);
        if (length > (size_t)(end - text) || !iswprint((wint_t)c)) {
            state = (mbstate_t){0};
            length = 1;
            c = '?';
        }
        if (c < 0x7f && !strchr("<>&\"'", (int)c))
            fputc((int)c, stream);
        else
            fprintf(stream, "&#%d;", (int)c);
        text += length;
    }
}

static void paint_rect(Painter *painter, Rect rect, Colour colour) {
    fprintf(painter->surface,
            "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", rect.x, rect.y,
            rect.width, rect.height, colour);
}

static void paint_line(Painter *painter, Line line, Colour colour) {
    fprintf(painter->surface,
            "<path d=\"M%.1f %.1fL%.1f %.1f\" stroke-width=\"%.1f\" stroke=\"#%06x\"/>\n", line.x0,
            line.y0, line.x1, line.y1, line.width, colour);
}

static void paint_label(Painter *painter, Label label, Colour colour) {
    fprintf(painter->surface, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06x\">", label.x,
            label.y, label.size * 9 / 10, colour);
    write_text(painter->surface, label.text);
    fputs("</text>\n", painter->surface);
}

bool svg_write(FILE *stream, const Figure *figure) {
    Rect bounds = figure_bounds(figure, FIGURE_STILL);
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\" "
            "font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"round\">\n<title>",
            bounds.width, bounds.height, bounds.width, bounds.height);
    write_text(stream, figure->title);
    fputs("</title>\n", stream);
    figure_draw(figure, &(Painter){paint_rect, paint_line, paint_label, stream});
    fputs("</svg>\n", stream);
    return true;
}
