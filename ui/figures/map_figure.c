#include "solver/teach/narration.h"
#include "ui/figures/figures.h"
#include "ui/model/map_view.h"

const char *figure_obstacle_of_map(const Model *model) {
    LOCAL_CHANCES(map);
    return map_view_copy(model, 1, &map) ? NULL : "there is no likelihood map yet; m works it out";
}

/* From paper to dark blue. */
Colour figure_shade_of_chance(int percent) {
    static const int DARKEST[] = {0x0b, 0x3c, 0x7a};
    Colour colour = 0;
    for (int i = 0; i < 3; i++)
        colour = colour << 8 | (Colour)(0xff + (DARKEST[i] - 0xff) * percent / 100);
    return colour;
}

static SheetCell cell_of(int percent) {
    SheetCell cell = {.marks = {.live = percent >= 55,
                                .has_fill = true,
                                .fill = figure_shade_of_chance(percent)}};
    if (percent >= 10 && percent < 90)
        snprintf(cell.text, sizeof cell.text, "%d", percent);
    return cell;
}

Sheet *figure_of_map(const Model *model) {
    const Workspace *work = &model->state->work;
    Sheet *sheet = figure_begin(model, "How likely each cell is to be alive");
    for (int g = work->puzzle.delta; g >= 1; g--) {
        LOCAL_CHANCES(map);
        if (!map_view_copy(model, g, &map))
            continue;
        Box box = map.box;
        SheetCell *cells =
            sheet_grid(sheet, generation_name(g).text, "", box, FIGURE_BOARD_PIXELS * 4 / 3);
        BOX_EACH (cell, box)
            cells[box_index(box, cell)] = cell_of((int)lroundf(100 * chances_get(&map, cell)));
        sheet_arrow(sheet);
    }
    sheet_board(sheet, "target", "", &work->puzzle.target.live, space_room(work->puzzle.space, 0),
                FIGURE_BOARD_PIXELS * 4 / 3);
    sheet_text(sheet, TEXT_NOTE,
               model->view.past.shown ? "Each cell's chance in percent, given the target, if the "
                                        "board came from a random soup."
                                      : "Each cell's chance in percent, given the next board, as "
                                        "belief propagation estimates it.");
    SheetCell *scale =
        sheet_grid(sheet, "from 0% to 100%", "", (Box){0, 0, 1, 11}, FIGURE_BOARD_PIXELS);
    for (int i = 0; i <= 10; i++)
        scale[i] = cell_of(10 * i);
    return sheet;
}
