#include "pictures/figure.h"

#include "life/memory.h"

#include <math.h>
#include <stdlib.h>

/* In pixels: the longer side that a board aims for, and the most that a cell takes unasked. */
enum {
    LABELLED_SIDE = 450,
    LABELLED_CELL = 36,
    PLAIN_SIDE = 900,
    PLAIN_CELL = 24,
    GRID_CELL = 4,
    MOST_GRID_CELLS = 160
};
enum { PLAIN_PADDING = 2 };

void figure_play_on(Figure *figure) {
    int count = figure->animated && figure->newest == 0 ? figure->style->play_on : 0;
    Space space = figure->puzzle->space;
    LOCAL_BOARD(board);
    board_copy(&board, figure_board(figure, 0));
    /* Where nothing ends the board, it is played with room round it, and then cut to the frame. */
    if (space.edges == EDGES_PLANE || space.edges == EDGES_OPEN) {
        int room = (BOARD_MAX_SIDE - int_max(board.box.height, board.box.width)) / 2;
        board_reframe(&board, box_grow(board.box, int_min(count, room)), &board);
        space.edges = EDGES_DEAD;
    }
    figure->later = memory_new((size_t)count + 1, sizeof(Board));
    for (int i = 0; i < count; i++, figure->newest--) {
        space_step(space, &board, &board);
        board_copy(&figure->later[i], &board);
    }
}

void figure_free(Figure *figure) {
    for (int i = 0; i < -figure->newest; i++)
        board_free(&figure->later[i]);
    free(figure->later);
}

const Board *figure_board(const Figure *figure, int generation) {
    if (generation < 0)
        return &figure->later[-generation - 1];
    return figure->chain->depth > 0 ? &figure->chain->board[generation]
                                    : &figure->puzzle->target.live;
}

/* A plain picture on the plane keeps the target in the middle, with as much of the margin as the
 * chain uses. */
Box figure_frame(const Figure *figure) {
    Space space = figure->puzzle->space;
    if (!figure->style->plain || space.edges != EDGES_PLANE)
        return space_room(space, figure->oldest);
    Box target = space_target_box(space);
    int down = 0;
    int across = 0;
    for (int g = int_max(figure->newest, 0); g <= figure->oldest; g++) {
        Box live = board_live_box(figure_board(figure, g));
        down = int_max(down, int_max(-live.top, live.top + live.height - target.height));
        across = int_max(across, int_max(-live.left, live.left + live.width - target.width));
    }
    Box used = {-down, -across, target.height + 2 * down, target.width + 2 * across};
    return box_grow(used, figure->animated ? PLAIN_PADDING : 0);
}

int figure_cell_size(const Figure *figure) {
    Box frame = figure_frame(figure);
    int side = int_max(frame.width, frame.height);
    if (figure->style->cell)
        return figure->style->cell;
    if (figure->style->plain || side > MOST_GRID_CELLS)
        return int_clamp(PLAIN_SIDE / side, 1,
                         side > MOST_GRID_CELLS && !figure->style->plain ? GRID_CELL - 1
                                                                         : PLAIN_CELL);
    return int_clamp(LABELLED_SIDE / side, GRID_CELL, LABELLED_CELL);
}

int figure_columns(const Figure *figure) {
    int count = figure_board_count(figure);
    return count <= 4 ? count : (int)ceil(sqrt(1.5 * count));
}

/* In hundredths of a second. It waits at the start, and rests on the target. */
static int duration(const void *subject, int frame) {
    enum {
        LABELLED_FRAME = 60,
        LABELLED_REST = 160,
        PLAIN_FRAME = 20,
        PLAIN_START = 80,
        PLAIN_REST = 300
    };
    const Figure *figure = subject;
    const PictureStyle *style = figure->style;
    int usual = style->fps > 0 ? (int)lround(100 / style->fps)
                : style->plain ? PLAIN_FRAME
                               : LABELLED_FRAME;
    if (frame == figure->oldest - int_max(figure->newest, 0))
        return int_max(2 * usual, style->plain ? PLAIN_REST : LABELLED_REST);
    if (style->fps > 0 && figure->oldest == 1)
        return usual; /* the start is then the only frame whose time --fps can set */
    return frame > 0 ? usual : int_max(usual, style->plain ? PLAIN_START : LABELLED_REST);
}

Drawing figure_drawing(const Figure *figure) {
    bool plain = figure->style->plain;
    return (Drawing){
        .subject = figure,
        .bounds = plain ? figure_plain_bounds : figure_labelled_bounds,
        .draw = plain ? figure_plain_draw : figure_labelled_draw,
        .pages = figure->animated ? figure->oldest - figure->newest + 1 : 1,
        .duration = duration,
        .title = *figure->style->title ? figure->style->title : figure->title,
        .cancelled = figure->cancelled,
    };
}
