#include "ui/terminal/canvas_board.h"

#include <curses.h>

/* Cells this large have a line between them. */
enum { LEAST_DOTS_WITH_GRID = 5, BRAILLE_COLS = 2, BRAILLE_ROWS = 4 };

typedef struct {
    Box view;
    CellScale scale;
    CellStyler *styler;
    void *context;
} Scene;

static int inner_dots(CellScale scale) {
    return scale.dots - (scale.dots >= LEAST_DOTS_WITH_GRID);
}

static CellStyle dot_style(const Scene *scene, int down, int across) {
    CellScale scale = scene->scale;
    Box cells = {scene->view.top + down / scale.dots * scale.cells,
                 scene->view.left + across / scale.dots * scale.cells, scale.cells, scale.cells};
    cells = box_overlap(cells, scene->view);
    if (box_area(cells) == 0)
        return (CellStyle){.absent = true};
    CellStyle style = scene->styler(scene->context, cells);
    if (down % scale.dots >= inner_dots(scale) || across % scale.dots >= inner_dots(scale))
        return (CellStyle){.absent = style.absent, .grid = GRID_BETWEEN};
    if (scale.dots > 1)
        style.grid = scale.dots < LEAST_DOTS_WITH_GRID && (cells.top + cells.left) % 2 != 0
                         ? GRID_ODD
                         : GRID_EVEN;
    return style;
}

/* Each goes in a character that lies wholly within its cell, near the middle. */
static void draw_signs(const Canvas *canvas, Cell at, const Scene *scene) {
    int dots = scene->scale.dots;
    int inset = (inner_dots(scene->scale) - 2) / 2;
    for (int down = 0; down < scene->view.height * dots; down += dots)
        for (int across = 0; across < scene->view.width * dots; across += dots) {
            CellStyle style = dot_style(scene, down, across);
            canvas_cell(canvas, cell_offset(at, (down + inset + 1) / 2, across + inset), CELLS_WIDE,
                        style, style);
        }
}

void canvas_board(const Canvas *canvas, Cell at, Box view, CellScale scale, CellStyler *styler,
                  void *context) {
    Scene scene = {view, scale, styler, context};
    CellSize size = !scale.blocks ? CELLS_PLAIN : scale.dots == 1 ? CELLS_HALF : CELLS_DOTS;
    for (int row = 0; scale.dots != 2 && row < scale_rows(scale, view.height); row++)
        for (int col = 0; col < scale_cols(scale, view.width); col++) {
            CellStyle upper = dot_style(&scene, scale.blocks ? 2 * row : row, col);
            CellStyle lower = scale.blocks ? dot_style(&scene, 2 * row + 1, col) : upper;
            /* A large cell keeps its colour, and only its sign shows the cursor. */
            upper.cursor &= size != CELLS_DOTS;
            lower.cursor &= size != CELLS_DOTS;
            canvas_cell(canvas, cell_offset(at, row, col), size, upper, lower);
        }
    if (scale.dots >= 2)
        draw_signs(canvas, at, &scene);
}

CellStyle canvas_density(const Board *board, Box cells) {
    enum { LOOKS_ALIVE = 15 };
    int percent = (100 * board_population_in(board, cells) + box_area(cells) - 1) / box_area(cells);
    return (CellStyle){.live = percent >= LOOKS_ALIVE,
                       .mark = box_area(cells) > 1 ? MARK_DENSITY : MARK_NONE,
                       .percent = percent};
}

static bool fits(CellScale scale, Box frame, Box area) {
    return scale_cols(scale, frame.width) <= area.width &&
           scale_rows(scale, frame.height) <= area.height;
}

/* Braille shows every cell in a quarter of the room that half blocks need. */
static bool takes_braille(CellScale scale, const Thumbnail *thumbnail) {
    return scale.blocks && scale.cells == BRAILLE_COLS && box_area(thumbnail->highlight) == 0;
}

static CellScale thumbnail_scale(Screen screen, Box area, const Thumbnail *thumbnail) {
    CellScale scale = {screen.blocks ? int_max(thumbnail->most_dots, 1) : 1, 1, screen.blocks};
    while (scale.dots > 1 && !fits(scale, thumbnail->frame, area))
        scale.dots--;
    while (scale.cells < BOARD_MAX_SIDE && !fits(scale, thumbnail->frame, area))
        scale.cells++;
    return scale;
}

Box canvas_thumbnail_place(Screen screen, Box area, const Thumbnail *thumbnail) {
    CellScale scale = thumbnail_scale(screen, area, thumbnail);
    return box_overlap(area, (Box){area.top, area.left, scale_rows(scale, thumbnail->frame.height),
                                   scale_cols(scale, thumbnail->frame.width)});
}

static CellStyle thumbnail_style(void *context, Box cells) {
    const Thumbnail *thumbnail = context;
    CellStyle style = canvas_density(thumbnail->board, cells);
    if (thumbnail->other && box_area(cells) == 1 &&
        board_get(thumbnail->other, box_cell(cells, 0)) != style.live)
        style.mark = MARK_CHANGED;
    style.absent = thumbnail->fixed && board_population_in(thumbnail->fixed, cells) == 0;
    style.selected = box_area(box_overlap(cells, thumbnail->highlight)) > 0;
    return style;
}

static void draw_braille(const Canvas *canvas, Box place, const Thumbnail *thumbnail) {
    static const int BITS[BRAILLE_ROWS * BRAILLE_COLS] = {0, 3, 1, 4, 2, 5, 6, 7};
    canvas_use_colours(A_NORMAL, canvas->colours == 256 ? 255 : COLOR_WHITE,
                       canvas->colours == 256 ? 235 : COLOR_BLACK);
    BOX_EACH (at, place) {
        Box cells = {thumbnail->frame.top + (at.row - place.top) * BRAILLE_ROWS,
                     thumbnail->frame.left + (at.col - place.left) * BRAILLE_COLS, BRAILLE_ROWS,
                     BRAILLE_COLS};
        wchar_t dots = L'\u2800';
        for (int i = 0; i < box_area(cells); i++)
            dots |= board_get(thumbnail->board, box_cell(cells, i)) << BITS[i];
        mvaddnwstr(at.row, at.col, &dots, 1);
    }
}

Box canvas_thumbnail(const Canvas *canvas, Box area, const Thumbnail *thumbnail) {
    CellScale scale = thumbnail_scale(canvas->screen, area, thumbnail);
    Box place = canvas_thumbnail_place(canvas->screen, area, thumbnail);
    Thumbnail shown = *thumbnail;
    if (box_area(place) > 0 && takes_braille(scale, thumbnail))
        draw_braille(canvas, place, thumbnail);
    else if (box_area(place) > 0)
        canvas_board(canvas, (Cell){area.top, area.left}, thumbnail->frame, scale, thumbnail_style,
                     &shown);
    return place;
}
