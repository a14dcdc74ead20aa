/* Lays a sheet out in lines and pages, and paints it. Every pass walks the whole sheet. */
#include "life/memory.h"
#include "pictures/sheet.h"

#include <stdlib.h>
#include <string.h>

/* In pixels, of which a PDF has two to a point. */
enum {
    A4_WIDTH = 1190,
    A4_HEIGHT = 1684,
    A4_MARGIN = 90,
    FIGURE_WIDTH = 1400,
    FIGURE_MARGIN = 40,
    GAP = SHEET_GAP_PIXELS, /* between boards; it holds an arrow */
    LINE_GAP = 26,
    NAME_SIZE = 22,
    NOTE_SIZE = 19,
    SMALLEST_LETTERED = 18,
    COLOUR_FRAME = 0xe8590c,
    COLOUR_PRINTED_GRID = 0x8b919e,
};

static const struct {
    int size, above;
    Colour colour;
} TEXTS[TEXT_KINDS] = {
    [TEXT_TITLE] = {40, 0, COLOUR_INK},   [TEXT_HEADING] = {29, 30, COLOUR_INK},
    [TEXT_BODY] = {22, 10, COLOUR_INK},   [TEXT_NOTE] = {20, 8, COLOUR_FAINT},
    [TEXT_DIAGRAM] = {22, 0, COLOUR_INK},
};

typedef struct {
    const Sheet *sheet;
    Painter *painter; /* it measures throughout, and paints only the wanted page */
    int wanted;
    int margin, width; /* of the paper */
    int page, y, right;
    int indent; /* of text that stands beside boards */
} Flow;

/* Lines must break alike when pages are counted and when they are painted, whatever the font. So
 * text is measured by a rule that is generous for the usual ones. */
static int text_width(const char *text, size_t length, int size) {
    int hundredths = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char c = (unsigned char)text[i];
        hundredths += c >= 0x80                         ? 34
                      : strchr(" .,:;'ijlftr()", c)     ? 35
                      : c < 'a' || c == 'm' || c == 'w' ? 72
                                                        : 58;
    }
    return hundredths * size / 100;
}

/* The bytes that go on a line. A word that is too long for one is broken between characters. */
static size_t first_line(const char *text, int size, int width) {
    size_t fits = 0;
    size_t at_space = 0;
    for (size_t end = 1; text[end - 1] && text_width(text, end, size) <= width; end++) {
        fits = (text[end] & 0xc0) == 0x80 ? fits : end;
        at_space = text[end] == ' ' || !text[end] ? end : at_space;
    }
    return at_space ? at_space : fits;
}

static void make_room(Flow *flow, int height) {
    if (flow->sheet->paper == SHEET_A4 && flow->y > flow->margin &&
        flow->y + height > A4_HEIGHT - flow->margin) {
        flow->page++;
        flow->y = flow->margin;
    }
}

static void put_label(Flow *flow, Label label, Colour colour) {
    flow->right =
        int_max(flow->right, label.x + text_width(label.text, strlen(label.text), label.size));
    if (flow->page == flow->wanted && *label.text)
        flow->painter->label(flow->painter, label, colour);
}

static void flow_diagram(Flow *flow, const char *text, int size) {
    make_room(flow, size);
    for (int col = 0; *text && flow->page == flow->wanted; col++) {
        char letter[5] = {*text++};
        for (int i = 1; i < 4 && (*text & 0xc0) == 0x80; i++)
            letter[i] = *text++;
        Label label = {0, flow->y + size, size, letter};
        label.x = flow->margin + (flow->indent ? flow->indent : GAP) + col * size * 7 / 10 -
                  flow->painter->measure(flow->painter, label) / 2;
        if (*letter != ' ')
            put_label(flow, label, COLOUR_INK);
    }
    flow->y += size * 6 / 5;
}

static void flow_text(Flow *flow, const SheetItem *item) {
    int size = TEXTS[item->kind].size;
    flow->y += TEXTS[item->kind].above;
    if (item->kind == TEXT_DIAGRAM) {
        flow_diagram(flow, item->text, size);
        return;
    }
    for (const char *text = item->text; *text; text += *text == ' ') {
        size_t length = first_line(text, size, flow->width - 2 * flow->margin - flow->indent);
        char *line = memory_format("%.*s", (int)length, text);
        make_room(flow, size * 7 / 5);
        put_label(flow, (Label){flow->margin + flow->indent, flow->y + size, size, line},
                  TEXTS[item->kind].colour);
        flow->y += size * 7 / 5;
        text += length;
        free(line);
    }
}

static int board_width(const SheetItem *item) {
    return int_max(item->box.width * item->cell_size + 1,
                   int_max(text_width(item->text, strlen(item->text), NAME_SIZE),
                           text_width(item->note, strlen(item->note), NOTE_SIZE)));
}

static int board_height(const SheetItem *item) {
    return 3 * NAME_SIZE / 2 + item->box.height * item->cell_size +
           (*item->note ? 3 * NOTE_SIZE / 2 : 0);
}

static CellMarks marks_of(const void *context, Cell cell) {
    const SheetItem *item = context;
    const SheetCell *own = &item->cells[box_index(item->box, cell)];
    return own->absent ? (CellMarks){.has_fill = true, .fill = COLOUR_PAPER} : own->marks;
}

static void paint_frame(Painter *painter, Rect at, int thickness, Colour colour) {
    painter->rect(painter, (Rect){at.x, at.y, at.width, thickness}, colour);
    painter->rect(painter, (Rect){at.x, at.y + at.height - thickness, at.width, thickness}, colour);
    painter->rect(painter, (Rect){at.x, at.y, thickness, at.height}, colour);
    painter->rect(painter, (Rect){at.x + at.width - thickness, at.y, thickness, at.height}, colour);
}

static void paint_cells(const Flow *flow, const SheetItem *item, Rect at) {
    Painter *painter = flow->painter;
    int size = item->cell_size;
    cell_paint_board(painter, at, item->box, size, marks_of, item);
    for (int i = 0; size >= SMALLEST_LETTERED / 3 && i < box_area(item->box); i++) {
        const SheetCell *cell = &item->cells[i];
        Rect square = {at.x + i % item->box.width * size, at.y + i / item->box.width * size,
                       size + 1, size + 1};
        if (cell->framed)
            paint_frame(painter, square, int_max(2, size / 10), COLOUR_FRAME);
        else if (flow->sheet->paper == SHEET_A4 && !cell->absent && size >= SMALLEST_LETTERED)
            paint_frame(painter, square, 1, COLOUR_PRINTED_GRID);
        if (*cell->text && size >= SMALLEST_LETTERED) {
            Label label = {0, square.y + size * 7 / 10, size / 2, cell->text};
            label.x = square.x + (size + 2 - painter->measure(painter, label)) / 2;
            painter->label(painter, label, cell->marks.live ? COLOUR_PAPER : COLOUR_INK);
        }
    }
}

static void flow_board(Flow *flow, const SheetItem *item, int x, int drop) {
    int top = flow->y + 3 * NAME_SIZE / 2 + drop;
    int height = item->box.height * item->cell_size;
    put_label(flow, (Label){x, flow->y + NAME_SIZE, NAME_SIZE, item->text}, COLOUR_INK);
    put_label(flow, (Label){x, top + height + NOTE_SIZE + 6, NOTE_SIZE, item->note}, COLOUR_FAINT);
    flow->right = int_max(flow->right, x + board_width(item));
    if (flow->page != flow->wanted)
        return;
    paint_cells(flow, item, (Rect){x, top, 0, 0});
    if (item->arrow)
        cell_paint_arrow(flow->painter, x + board_width(item) + GAP / 2.0, top + height / 2.0);
}

/* How many boards from `first` go on a line, and its height. A line ends at an arrow only if it
 * must. */
static size_t boards_in_line(const Flow *flow, size_t first, int *height) {
    const SheetItem *items = &flow->sheet->items[first];
    size_t fit = 0;
    size_t whole = 0;
    for (int x = 2 * flow->margin; first + fit < flow->sheet->count && items[fit].cells; x += GAP) {
        x += board_width(&items[fit]);
        if (fit > 0 && x > flow->width)
            break;
        whole = items[fit++].arrow ? whole : fit;
    }
    fit = whole ? whole : fit;
    *height = 0;
    for (size_t i = 0; i < fit; i++)
        *height = int_max(*height, board_height(&items[i]));
    return fit;
}

/* A paragraph, or one line of boards. Returns the next item. */
static size_t flow_line(Flow *flow, size_t i) {
    const SheetItem *items = flow->sheet->items;
    if (!items[i].cells) {
        flow_text(flow, &items[i]);
        return i + 1;
    }
    int height;
    size_t end = i + boards_in_line(flow, i, &height);
    flow->y += LINE_GAP / 2;
    make_room(flow, height);
    /* A board's rows stand level with those of the larger board that becomes it. */
    const SheetItem *oldest = &items[i];
    for (int x = flow->margin; i < end; x += board_width(&items[i++]) + GAP) {
        bool level = box_equal(box_overlap(oldest->box, items[i].box), items[i].box);
        flow_board(flow, &items[i], x,
                   level ? (items[i].box.top - oldest->box.top) *
                               int_min(oldest->cell_size, items[i].cell_size)
                         : 0);
        oldest = items[i].arrow ? oldest : &items[i + 1];
    }
    flow->y += height + LINE_GAP / 2;
    return end;
}

static void flow_together(Flow *flow, size_t first) {
    const SheetItem *items = flow->sheet->items;
    size_t end = first + items[first].together;
    size_t i = first;
    flow->y += LINE_GAP / 2;
    Flow top = *flow;
    int width = -GAP;
    for (size_t k = first; k < end && items[k].cells; k++)
        width += board_width(&items[k]) + GAP;
    while (i < end && items[i].cells)
        i = flow_line(flow, i);
    int below_boards = flow->y;
    if (width > 0 && width <= SHEET_NARROW_PIXELS + LINE_GAP && flow->page == top.page) {
        flow->indent = width + 3 * LINE_GAP / 2;
        flow->y = top.y;
    }
    while (i < end)
        i = flow_line(flow, i);
    flow->y = flow->page == top.page ? int_max(flow->y, below_boards) : flow->y;
    flow->indent = 0;
}

/* Of what must stay on one page with this item. */
static int height_from(const Flow *flow, size_t i) {
    Flow trial = {flow->sheet, .wanted = -1, flow->margin, flow->width, .y = flow->margin};
    if (i < flow->sheet->count && flow->sheet->items[i].together)
        flow_together(&trial, i);
    else if (i < flow->sheet->count)
        flow_line(&trial, i);
    return trial.page ? A4_HEIGHT : trial.y - flow->margin;
}

static Flow flow_sheet(const Sheet *sheet, int wanted, Painter *painter) {
    enum { HEADING_ROOM = 80 };
    int margin = sheet->paper == SHEET_A4 ? A4_MARGIN : FIGURE_MARGIN;
    Flow flow = {
        sheet,      painter, wanted, margin, sheet->paper == SHEET_A4 ? A4_WIDTH : FIGURE_WIDTH,
        .y = margin};
    for (size_t i = 0; i < sheet->count;) {
        const SheetItem *item = &sheet->items[i];
        if (item->new_page)
            make_room(&flow, A4_HEIGHT);
        if (item->together) {
            make_room(&flow, height_from(&flow, i));
            flow_together(&flow, i);
            i += item->together;
            continue;
        }
        /* A heading stays with what follows it. */
        if (item->kind == TEXT_HEADING)
            make_room(&flow, HEADING_ROOM + height_from(&flow, i + 1));
        i = flow_line(&flow, i);
    }
    return flow;
}

static Rect bounds(const void *subject, Painter *painter) {
    const Sheet *sheet = subject;
    if (sheet->paper == SHEET_A4)
        return (Rect){0, 0, A4_WIDTH, A4_HEIGHT};
    Flow flow = flow_sheet(sheet, -1, painter);
    return (Rect){0, 0, flow.right + flow.margin, flow.y + flow.margin};
}

static void draw(const void *subject, int page, Painter *painter) {
    painter->rect(painter, bounds(subject, painter), COLOUR_PAPER);
    Flow flow = flow_sheet(subject, page, painter);
    char number[32];
    snprintf(number, sizeof number, "%d of %d", page + 1, flow.page + 1);
    if (flow.page > 0)
        painter->label(painter,
                       (Label){A4_MARGIN, A4_HEIGHT - A4_MARGIN + 2 * NOTE_SIZE, NOTE_SIZE, number},
                       COLOUR_FAINT);
}

static int duration(const void *subject, int page) {
    enum { THREE_SECONDS = 300 };
    (void)subject, (void)page;
    return THREE_SECONDS;
}

Drawing sheet_drawing(const Sheet *sheet) {
    return (Drawing){sheet,    bounds,
                     draw,     flow_sheet(sheet, -1, NULL).page + 1,
                     duration, .title = sheet->items[0].text};
}
