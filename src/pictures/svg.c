/* A drawing as SVG. It is written here, since cairo would turn its text into outlines. */
#include "pictures/drawing.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* Takes one character of UTF-8. Whatever is not printable comes out as a question mark. */
static wchar_t next_character(const char **text) {
    wchar_t c;
    size_t left = strlen(*text);
    size_t length = mbrtowc(&c, *text, left, &(mbstate_t){0});
    *text += length > left ? 1 : length;
    return length > left || !iswprint((wint_t)c) ? L'?' : c;
}

/* Anything but plain ASCII goes as a character reference, so the file is well formed whatever
 * bytes a name holds. */
static void write_text(FILE *stream, const char *text) {
    while (*text) {
        wchar_t c = next_character(&text);
        if (c < 0x7f && !strchr("<>&\"'", (int)c))
            fputc((int)c, stream);
        else
            fprintf(stream, "&#%d;", (int)c);
    }
}

/* The viewer picks the font, so this is a generous guess. */
static int measure(Painter *painter, Label label) {
    (void)painter;
    int hundredths = 0;
    for (const char *text = label.text; *text;) {
        wchar_t c = next_character(&text);
        hundredths += c > 0x7f                                      ? 55 * wcwidth(c)
                      : strchr(" .,:;ijlft", (int)c)                ? 29
                      : iswupper((wint_t)c) || c == 'm' || c == 'w' ? 70
                                                                    : 54;
    }
    return hundredths * label.size / 100;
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

bool svg_write(FILE *stream, const Drawing *drawing) {
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t usual = uselocale(utf8);
    Painter painter = {paint_rect, paint_line, paint_label, measure, stream};
    Rect bounds = drawing->bounds(drawing->subject, &painter);
    int height = bounds.height * drawing->pages;
    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
            "%d\" "
            "font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"round\">\n<title>",
            bounds.width, height, bounds.width, height);
    write_text(stream, drawing->title);
    fputs("</title>\n", stream);
    for (int page = 0; page < drawing->pages; page++) {
        if (page > 0)
            fprintf(stream, "<g transform=\"translate(0 %d)\">\n", page * bounds.height);
        drawing->draw(drawing->subject, page, &painter);
        if (page > 0)
            fputs("</g>\n", stream);
    }
    fputs("</svg>\n", stream);
    uselocale(usual);
    if (utf8)
        freelocale(utf8);
    return true;
}
