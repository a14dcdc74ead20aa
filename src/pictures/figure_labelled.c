/* The usual style: each board under its name, with a caption, marks and their legend. */
#include "pictures/cell_painter.h"
#include "pictures/figure.h"

enum {
    MARGIN = 40,
    GAP = 56, /* between boards; it holds the arrow */
    CAPTION_SIZE = 30,
    LABEL_SIZE = 24,
    CAPTION_ROOM = 52,
    LABEL_ROOM = 42,
    LEGEND_ROOM = 54,
    SWATCH = 24,
    TITLE_SIZE = 44,
    TITLE_ROOM = 64,
};

static const struct {
    const char *name;
    CellMarks marks;
} LEGEND[] = {
    {"pinned dead", {.pin = PIN_DEAD}},
    {"pinned alive", {.live = true, .pin = PIN_ALIVE}},
    {"wrong", {.wrong = true}},
    {"orphan", {.live = true, .orphan = true}},
    {"either way", {.dont_care = true}},
    {"as preferred", {.pin = PIN_DEAD, .soft = true}},
    {"not as preferred", {.live = true, .pin = PIN_DEAD, .soft = true}},
};
enum { LEGEND_COUNT = sizeof LEGEND / sizeof *LEGEND };

typedef struct {
    Box frame; /* the cells that every board has room for */
    int cell, columns, rows, count;
    int top; /* of the caption */
    int panel_width, panel_height;
    bool used[LEGEND_COUNT];
    int legend_width;
} Layout;

typedef struct {
    const Figure *figure;
    int generation;
} Panel;

static CellMarks marks_of(const void *context, Cell cell) {
    const Figure *figure = ((const Panel *)context)->figure;
    int generation = ((const Panel *)context)->generation;
    const PictureStyle *style = figure->style;
    bool live = board_get(figure_board(figure, generation), cell);
    CellMarks marks = {.live = live};
    if (generation >= 0) {
        marks.orphan = marks_get(figure->orphans, generation, cell);
        marks.dont_care = generation == 0 && !target_matters(&figure->puzzle->target, cell);
        marks.pin = pin_map_state(figure->pins, generation, cell);
    }
    if (generation == 0 && !marks.dont_care)
        marks.live = board_get(&figure->puzzle->target.live, cell);
    marks.wrong = marks.live != live || marks.pin == (live ? PIN_DEAD : PIN_ALIVE);
    if (generation > 0 && figure->soft && marks.pin == PIN_FREE) {
        marks.pin = pin_map_state(figure->soft, generation, cell);
        marks.soft = marks.pin != PIN_FREE;
    }
    marks.has_fill = style->has_colours;
    marks.fill = marks.live ? style->live : style->dead;
    return marks;
}

static int legend_item_width(Painter *painter, int item) {
    return 2 * SWATCH + 16 +
           painter->measure(painter, (Label){0, 0, LABEL_SIZE, LEGEND[item].name});
}

static Layout lay_out(const Figure *figure, Painter *painter) {
    Layout layout = {figure_frame(figure), figure_cell_size(figure), figure_columns(figure),
                     .count = figure_board_count(figure)};
    layout.rows = (layout.count + layout.columns - 1) / layout.columns;
    layout.top = MARGIN + (*figure->style->title ? TITLE_ROOM : 0);
    int widest_label = painter->measure(painter, (Label){0, 0, LABEL_SIZE, "start -32  000 live"});
    layout.panel_width = int_max(layout.frame.width * layout.cell + 1, widest_label);
    layout.panel_height = LABEL_ROOM + layout.frame.height * layout.cell + 1;
    for (int g = int_max(figure->newest, 0); g <= figure->oldest; g++)
        BOX_EACH (cell, layout.frame) {
            CellMarks marks = marks_of(&(Panel){figure, g}, cell);
            PinState hard = marks.soft ? PIN_FREE : marks.pin;
            bool met = marks.live == (marks.pin == PIN_ALIVE);
            bool has[LEGEND_COUNT] = {hard == PIN_DEAD,  hard == PIN_ALIVE, marks.wrong,
                                      marks.orphan,      marks.dont_care,   marks.soft && met,
                                      marks.soft && !met};
            for (int i = 0; i < LEGEND_COUNT; i++)
                layout.used[i] |= has[i];
        }
    for (int i = 0; i < LEGEND_COUNT; i++)
        layout.legend_width += layout.used[i] ? legend_item_width(painter, i) : 0;
    return layout;
}

static Rect bounds_of(const Figure *figure, const Layout *layout, Painter *painter) {
    int text = int_max(painter->measure(painter, (Label){0, 0, CAPTION_SIZE, figure->caption}),
                       painter->measure(painter, (Label){0, 0, TITLE_SIZE, figure->style->title}));
    int boards = layout->columns * (layout->panel_width + GAP) - GAP;
    return (Rect){0, 0, 2 * MARGIN + int_max(boards, int_max(text, layout->legend_width)),
                  layout->top + MARGIN + CAPTION_ROOM +
                      layout->rows * (layout->panel_height + GAP / 3) - GAP / 3 +
                      (layout->legend_width ? LEGEND_ROOM : 0)};
}

Rect figure_labelled_bounds(const void *subject, Painter *painter) {
    Layout layout = lay_out(subject, painter);
    return bounds_of(subject, &layout, painter);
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
    else if (generation < 0)
        snprintf(name, sizeof name, "+%d", -generation);
    snprintf(
        live, sizeof live, "%d live",
        board_population(generation ? figure_board(figure, generation) : &puzzle->target.live));
    Label label = {at.x, at.y + LABEL_ROOM - 12, LABEL_SIZE, name};
    painter->label(painter, label, COLOUR_INK);
    painter->label(painter,
                   (Label){at.x + painter->measure(painter, label) + 16, label.y, LABEL_SIZE, live},
                   COLOUR_FAINT);

    Box room = space_room(puzzle->space, int_max(generation, 0));
    at.x += (room.left - layout->frame.left) * layout->cell;
    at.y += LABEL_ROOM + (room.top - layout->frame.top) * layout->cell;
    cell_paint_board(painter, at, room, layout->cell, marks_of, &(Panel){figure, generation});
}

static void draw_surround(const Figure *figure, const Layout *layout, Painter *painter) {
    Rect bounds = bounds_of(figure, layout, painter);
    painter->rect(painter, bounds, COLOUR_PAPER);
    bool titled = *figure->style->title;
    if (titled)
        painter->label(painter,
                       (Label){MARGIN, MARGIN + TITLE_SIZE - 8, TITLE_SIZE, figure->style->title},
                       COLOUR_INK);
    painter->label(painter,
                   (Label){MARGIN, layout->top + CAPTION_SIZE - 6, CAPTION_SIZE, figure->caption},
                   titled ? COLOUR_FAINT : COLOUR_INK);
    Rect swatch = {MARGIN, bounds.height - MARGIN - SWATCH, SWATCH, SWATCH};
    for (int i = 0; i < LEGEND_COUNT; i++) {
        if (!layout->used[i])
            continue;
        painter->rect(painter, (Rect){swatch.x - 1, swatch.y - 1, SWATCH + 2, SWATCH + 2},
                      COLOUR_GRID);
        cell_paint(painter, swatch, LEGEND[i].marks);
        Label label = {swatch.x + SWATCH + 10, swatch.y + SWATCH - 4, LABEL_SIZE, LEGEND[i].name};
        painter->label(painter, label, COLOUR_FAINT);
        swatch.x += legend_item_width(painter, i);
    }
}

static Rect panel_place(const Layout *layout, int index) {
    return (Rect){MARGIN + index % layout->columns * (layout->panel_width + GAP),
                  layout->top + CAPTION_ROOM +
                      index / layout->columns * (layout->panel_height + GAP / 3),
                  layout->panel_width, layout->panel_height};
}

void figure_labelled_draw(const void *subject, int frame, Painter *painter) {
    const Figure *figure = subject;
    Layout layout = lay_out(figure, painter);
    draw_surround(figure, &layout, painter);
    for (int index = 0; index < layout.count; index++) {
        Rect at = panel_place(&layout, index);
        draw_panel(figure, &layout, figure->oldest - frame - index, at, painter);
        if (index % layout.columns > 0)
            cell_paint_arrow(painter, at.x - GAP / 2.0, at.y + (at.height + LABEL_ROOM) / 2.0);
    }
}
