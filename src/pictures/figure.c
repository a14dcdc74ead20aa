#include "pictures/figure.h"

#include "pictures/stroke_font.h"

#include <math.h>

enum {
    MARGIN = 40,
    GAP = 56, /* between boards; it holds the arrow */
    CAPTION_SIZE = 30,
    LABEL_SIZE = 24,
    CAPTION_ROOM = 52,
    LABEL_ROOM = 42,
    LEGEND_ROOM = 54,
    SWATCH = 24,
    BOARD_SIZE = 450,
    LARGEST_CELL = 36,
    SMALLEST_CELL = 4,
};

/* The marks are told apart by shape as well, and their hues by colour-blind people. */
enum {
    PAPER = 0xffffff,
    INK = 0x1f2430,
    FAINT = 0x6b7280,
    GRID = 0xd9dce3,
    DEAD = 0xf6f7f9,
    PIN = 0x0072b2,
    PIN_ON_LIVE = 0x56b4e9,
    PIN_GROUND = 0xd5eaf8,
    WRONG = 0xe8590c,
    ORPHAN_LIVE = 0x8e2f6b,
    ORPHAN_DEAD = 0xf2cfe4,
    DONT_CARE_LIVE = 0x7d7452,
    DONT_CARE_DEAD = 0xe6dcb0,
};

typedef struct {
    bool live, wrong, orphan, dont_care;
    PinState pin;
} CellMarks;

static const struct {
    const char *name;
    CellMarks marks;
} LEGEND[] = {
    {"pinned dead", {.pin = PIN_DEAD}},  {"pinned alive", {.live = true, .pin = PIN_ALIVE}},
    {"wrong", {.wrong = true}},          {"orphan", {.live = true, .orphan = true}},
    {"either way", {.dont_care = true}},
};
enum { LEGEND_COUNT = sizeof LEGEND / sizeof *LEGEND };

typedef struct {
    Box frame; /* the cells that every board has room for */
    int cell, columns, rows;
    int panel_width, panel_height;
    bool used[LEGEND_COUNT];
    int legend_width;
} Layout;

static CellMarks marks_of(const Figure *figure, int generation, Cell cell) {
    bool live = chain_get(figure->chain, generation, cell);
    CellMarks marks = {live, false, marks_get(figure->orphans, generation, cell),
                       generation == 0 && !target_matters(&figure->puzzle->target, cell),
                       pin_map_state(figure->pins, generation, cell)};
    if (generation == 0 && !marks.dont_care)
        marks.live = board_get(&figure->puzzle->target.live, cell);
    marks.wrong = marks.live != live || marks.pin == (live ? PIN_DEAD : PIN_ALIVE);
    return marks;
}

static int legend_item_width(int item) {
    return 2 * SWATCH + 16 + stroke_font_width((Label){0, 0, LABEL_SIZE, LEGEND[item].name});
}

static Layout lay_out(const Figure *figure, FigureKind kind) {
    Layout layout = {.frame = space_room(figure->puzzle->space, figure->oldest)};
    int count = kind == FIGURE_FRAME ? 1 : figure->oldest - figure->newest + 1;
    layout.columns = count <= 4 ? count : (int)ceil(sqrt(1.5 * count));
    layout.rows = (count + layout.columns - 1) / layout.columns;
    layout.cell = int_clamp(BOARD_SIZE / int_max(layout.frame.width, layout.frame.height),
                            SMALLEST_CELL, LARGEST_CELL);
    int widest_label = stroke_font_width((Label){0, 0, LABEL_SIZE, "start -32  000 live"});
    layout.panel_width = int_max(layout.frame.width * layout.cell + 1, widest_label);
    layout.panel_height = LABEL_ROOM + layout.frame.height * layout.cell + 1;
    for (int g = figure->newest; g <= figure->oldest; g++)
        BOX_EACH (cell, layout.frame) {
            CellMarks marks = marks_of(figure, g, cell);
            bool has[LEGEND_COUNT] = {marks.pin == PIN_DEAD, marks.pin == PIN_ALIVE, marks.wrong,
                                      marks.orphan, marks.dont_care};
            for (int i = 0; i < LEGEND_COUNT; i++)
                layout.used[i] |= has[i];
        }
    for (int i = 0; i < LEGEND_COUNT; i++)
        layout.legend_width += layout.used[i] ? legend_item_width(i) : 0;
    return layout;
}

static Rect bounds_of(const Figure *figure, const Layout *layout) {
    /* An SVG viewer's font may run a little wider than ours. */
    int caption = stroke_font_width((Label){0, 0, CAPTION_SIZE, figure->caption}) * 11 / 10;
    int boards = layout->columns * (layout->panel_width + GAP) - GAP;
    return (Rect){0, 0, 2 * MARGIN + int_max(boards, int_max(caption, layout->legend_width)),
                  2 * MARGIN + CAPTION_ROOM + layout->rows * (layout->panel_height + GAP / 3) -
                      GAP / 3 + (layout->legend_width ? LEGEND_ROOM : 0)};
}

Rect figure_bounds(const Figure *figure, FigureKind kind) {
    Layout layout = lay_out(figure, kind);
    return bounds_of(figure, &layout);
}

static Colour fill_of(CellMarks marks) {
    if (marks.orphan)
        return marks.live ? ORPHAN_LIVE : ORPHAN_DEAD;
    if (marks.dont_care)
        return marks.live ? DONT_CARE_LIVE : DONT_CARE_DEAD;
    if (marks.live)
        return INK;
    return marks.pin == PIN_DEAD ? PIN_GROUND : DEAD;
}

static void draw_cell(Painter *painter, Rect at, CellMarks marks) {
    painter->rect(painter, at, fill_of(marks));
    if (marks.pin != PIN_FREE) {
        int inset = at.width * 3 / 8;
        Rect dot = {at.x + inset, at.y + inset, at.width - 2 * inset, at.height - 2 * inset};
        painter->rect(painter, dot, marks.live ? PIN_ON_LIVE : PIN);
    }
    if (marks.wrong) {
        double near = 0.2 * at.width;
        double far = 0.8 * at.width;
        double width = fmax(2, 0.2 * at.width);
        painter->line(painter, (Line){at.x + near, at.y + near, at.x + far, at.y + far, width},
                      WRONG);
        painter->line(painter, (Line){at.x + near, at.y + far, at.x + far, at.y + near, width},
                      WRONG);
    }
}

static void draw_panel(const Figure *figure, const Layout *layout, int generation, Rect at,
                       Painter *painter) {
    if (figure->cancelled && atomic_load(figure->cancelled))
        return;
    const Puzzle *puzzle = figure->puzzle;
    char name[32] = "target";
    char live[32];
    if (generation > 0)
        snprintf(name, sizeof name, "%s-%d", generation == puzzle->delta ? "start " : "",
                 generation);
    snprintf(
        live, sizeof live, "%d live",
        board_population(generation ? &figure->chain->board[generation] : &puzzle->target.live));
    Label label = {at.x, at.y + LABEL_ROOM - 12, LABEL_SIZE, name};
    painter->label(painter, label, INK);
    painter->label(painter,
                   (Label){at.x + stroke_font_width(label) + 16, label.y, LABEL_SIZE, live}, FAINT);

    Box room = space_room(puzzle->space, generation);
    int size = layout->cell;
    int left = at.x + (room.left - layout->frame.left) * size;
    int top = at.y + LABEL_ROOM + (room.top - layout->frame.top) * size;
    painter->rect(painter, (Rect){left, top, room.width * size + 1, room.height * size + 1}, GRID);
    BOX_EACH (cell, room) {
        Rect inside = {left + (cell.col - room.left) * size + 1,
                       top + (cell.row - room.top) * size + 1, size - 1, size - 1};
        draw_cell(painter, inside, marks_of(figure, generation, cell));
    }
}

static void draw_arrow(Painter *painter, double x, double y) {
    painter->line(painter, (Line){x - 13, y, x + 13, y, 3}, FAINT);
    for (int side = -1; side <= 1; side += 2)
        painter->line(painter, (Line){x + 4, y + 9 * side, x + 13, y, 3}, FAINT);
}

static void draw_surround(const Figure *figure, const Layout *layout, Painter *painter) {
    Rect bounds = bounds_of(figure, layout);
    painter->rect(painter, bounds, PAPER);
    painter->label(painter,
                   (Label){MARGIN, MARGIN + CAPTION_SIZE - 6, CAPTION_SIZE, figure->caption}, INK);
    Rect swatch = {MARGIN, bounds.height - MARGIN - SWATCH, SWATCH, SWATCH};
    for (int i = 0; i < LEGEND_COUNT; i++) {
        if (!layout->used[i])
            continue;
        painter->rect(painter, (Rect){swatch.x - 1, swatch.y - 1, SWATCH + 2, SWATCH + 2}, GRID);
        draw_cell(painter, swatch, LEGEND[i].marks);
        Label label = {swatch.x + SWATCH + 10, swatch.y + SWATCH - 4, LABEL_SIZE, LEGEND[i].name};
        painter->label(painter, label, FAINT);
        swatch.x += legend_item_width(i);
    }
}

static Rect panel_place(const Layout *layout, int index) {
    return (Rect){MARGIN + index % layout->columns * (layout->panel_width + GAP),
                  MARGIN + CAPTION_ROOM +
                      index / layout->columns * (layout->panel_height + GAP / 3),
                  layout->panel_width, layout->panel_height};
}

void figure_draw(const Figure *figure, Painter *painter) {
    Layout layout = lay_out(figure, FIGURE_STILL);
    draw_surround(figure, &layout, painter);
    for (int g = figure->oldest; g >= figure->newest; g--) {
        int index = figure->oldest - g;
        Rect at = panel_place(&layout, index);
        draw_panel(figure, &layout, g, at, painter);
        if (index % layout.columns > 0)
            draw_arrow(painter, at.x - GAP / 2.0, at.y + (at.height + LABEL_ROOM) / 2.0);
    }
}

void figure_draw_frame(const Figure *figure, int generation, Painter *painter) {
    Layout layout = lay_out(figure, FIGURE_FRAME);
    draw_surround(figure, &layout, painter);
    draw_panel(figure, &layout, generation, panel_place(&layout, 0), painter);
}
