#include "ui/printed/step_figure.h"

#include "life/memory.h"
#include "solver/teach/narration.h"
#include "ui/figures/figures.h"
#include "ui/model/inspection.h"
#include "ui/model/map_view.h"
#include "ui/terminal/prose.h"
#include "ui/view/cell_marks.h"

#include <stdlib.h>
#include <string.h>

/* The sizes of a cell, in pixels. */
enum { LARGEST_CELL = 40, SMALLEST_BESIDE_TEXT = 18, LARGEST_ABOVE_TEXT = 22, SMALLEST_CELL = 6 };

/* How each mark is printed. A sign keeps the marks apart on a printer that has no colours. */
static const struct {
    const char *look;    /* in the legend; NULL for a mark that is not printed */
    const char *sign[2]; /* by dead and live */
    Colour fill[2];      /* 0 for the usual */
} PRINTED[MARK_COUNT] = {
    [MARK_STALE] = {.look = "Faded", .fill = {COLOUR_PAPER, 0x9aa0ab}},
    [MARK_UNKNOWN] = {.look = "Grey", .fill = {0xdfe2e8, 0xdfe2e8}},
    [MARK_CHANGED] = {"Plus or minus", {"-", "+"}, {0xd5f0d8, 0x1d6b33}},
    [MARK_CONE] = {"Star", {"*", "*"}, {0xcdeeee, 0x0f5c5c}},
    [MARK_FREE] = {"Question mark", {"?", "?"}, {0xdfe2e8, 0x6b7280}},
    [MARK_FORCED] = {"Equals sign", {"=", "="}, {0xd5f0d8, 0x1d6b33}},
    [MARK_BLAMED] = {"Red", {"!", "!"}, {0xfbd0c8, 0x9c1f12}},
    [MARK_LIKELY] = {.look = "Blue"},
    [MARK_DONT_CARE] = {.look = "Sand"},
    [MARK_PREFERRED] = {.look = "Dash"},
    [MARK_UNMET] = {.look = "Slash"},
    [MARK_PINNED] = {.look = "Dot"},
    [MARK_PINNED_ALWAYS] = {.look = "Dot"},
    [MARK_ORPHAN] = {.look = "Purple (alive) or pink (dead)"},
    [MARK_BROKEN] = {.look = "Cross"},
    [MARK_WRONG] = {.look = "Cross"},
};

static SheetCell cell_of(CellStyle style) {
    Mark mark = style.mark;
    bool soft = mark == MARK_PREFERRED || mark == MARK_UNMET;
    SheetCell cell = {.absent = style.absent,
                      .marks = {.live = style.live,
                                .wrong = mark == MARK_WRONG || mark == MARK_BROKEN,
                                .orphan = mark == MARK_ORPHAN,
                                .dont_care = mark == MARK_DONT_CARE,
                                .soft = soft,
                                .fill = PRINTED[mark].fill[style.live]}};
    if (soft || mark == MARK_PINNED || mark == MARK_PINNED_ALWAYS)
        cell.marks.pin = style.live == (mark != MARK_UNMET) ? PIN_ALIVE : PIN_DEAD;
    if (PRINTED[mark].sign[0])
        cell.text[0] = *PRINTED[mark].sign[style.live];
    if (mark == MARK_LIKELY) {
        cell.marks.fill = figure_shade_of_chance(style.percent);
        if (style.percent >= 10 && style.percent < 90)
            cell.text[0] = (char)('0' + style.percent / 10);
    }
    cell.marks.has_fill = cell.marks.fill != 0;
    return cell;
}

/* For boards that are so many cells across in all. They go beside the text if they can. */
static int cell_pixels(int boards, int across, int down) {
    int gaps = (boards - 1) * SHEET_GAP_PIXELS + boards;
    int beside = int_min((SHEET_NARROW_PIXELS - gaps) / across, SHEET_NARROW_PIXELS / down);
    if (beside >= SMALLEST_BESIDE_TEXT)
        return int_min(beside, LARGEST_CELL);
    int above = int_clamp((SHEET_LINE_PIXELS - gaps) / across, SMALLEST_CELL, LARGEST_ABOVE_TEXT);
    return int_clamp(SHEET_LINE_PIXELS / int_max(across / boards, down), 1, above);
}

static bool speaks_of(const LessonStep *step, const char *word) {
    return strstr(step->text, word) || strstr(step->task, word);
}

static bool shows_cursor(const Model *model, const LessonStep *step) {
    return model->view.inspecting || speaks_of(step, "cursor");
}

static Box board_box(const Model *model, int generation) {
    return space_room(model->state->work.puzzle.space, generation);
}

void step_figure_add_boards(Sheet *sheet, const Model *model, const LessonStep *step) {
    if (model->view.mode == MODE_WATCH) {
        Box box = parent_search_view(model->view.watched);
        figure_add_watched_boards(sheet, model,
                                  cell_pixels(2, 2 * box.width, box.height) *
                                      int_max(box.width, box.height));
        return;
    }
    int delta = model->state->work.puzzle.delta;
    int across = board_box(model, 0).width;
    for (int g = 1; g <= delta; g++)
        across += board_box(model, g).width;
    int pixels = cell_pixels(delta + 1, across, board_box(model, delta).height);
    for (int g = delta; g >= 0; g--) {
        Box box = board_box(model, g);
        char name[48];
        snprintf(name, sizeof name, "%s%s", generation_name(g).text,
                 g == model->view.focus && speaks_of(step, "focus") ? " (focus)"
                 : g == delta                                       ? " start"
                                                                    : "");
        char note[48] = "";
        const Chances *past = map_view_past(model, g);
        if (past)
            snprintf(note, sizeof note, "~%.0f wrong", chances_expected_wrong(past));
        SheetCell *cells =
            sheet_grid(sheet, name, note, box, pixels * int_max(box.width, box.height));
        BOX_EACH (at, box) {
            CellStyle style = cell_style_at(model, g, at, NULL);
            cells[box_index(box, at)] = cell_of(style);
            cells[box_index(box, at)].framed = style.cursor && shows_cursor(model, step);
        }
        if (g > 0)
            sheet_arrow(sheet);
    }
}

static void add_inspector(Sheet *sheet, const Model *model) {
    enum { CLAUSES_SHOWN = 3 };
    Inspection inspection = inspect_cursor(model);
    if (inspection.obstacle)
        return;
    if (model->view.inspecting == INSPECT_RULE) {
        sheet_text(sheet, TEXT_NOTE, "The inspector says: %s", inspection.fate);
        return;
    }
    ForbiddenPictures *pictures = memory_new(1, sizeof *pictures);
    forbidden_pictures(&model->state->work.puzzle.space.rule, inspection.live, pictures);
    int shown = int_min(pictures->count, CLAUSES_SHOWN);
    for (int i = 0; i < shown; i++) {
        char text[INSPECTION_TEXT];
        int place = i * (pictures->count - 1) / int_max(shown - 1, 1);
        inspection_clause(&inspection, pictures->items[place], text);
        sheet_text(sheet, TEXT_NOTE, "Clause %d of %d: %s.", place + 1, pictures->count,
                   prose_without_marks(text));
    }
    free(pictures);
}

void step_figure_add_notes(Sheet *sheet, const Model *model, const LessonStep *step) {
    if (model->view.mode == MODE_WATCH) {
        figure_add_watched_words(sheet, model, TEXT_NOTE,
                                 speaks_of(step, "trail") || speaks_of(step, "level"));
        return;
    }
    if (model->view.inspecting)
        add_inspector(sheet, model);
    bool seen[MARK_COUNT] = {false};
    for (int g = 0; g <= model->state->work.puzzle.delta; g++) {
        Box box = board_box(model, g);
        BOX_EACH (at, box)
            seen[cell_style_at(model, g, at, NULL).mark] = true;
    }
    char legend[1024] = "";
    for (Mark mark = MARK_COUNT; mark-- > 0;) {
        size_t used = strlen(legend);
        if (seen[mark] && PRINTED[mark].look)
            snprintf(legend + used, sizeof legend - used, "%s: %s. ", PRINTED[mark].look,
                     mark == MARK_LIKELY
                         ? "the darker, the likelier alive (small cells have no digits)"
                     : mark == MARK_WRONG ? "wrong"
                                          : mark_name(mark));
    }
    if (*legend || shows_cursor(model, step))
        sheet_text(sheet, TEXT_NOTE, "%s%s", legend,
                   shows_cursor(model, step) ? "Frame: the cursor." : "");
    const SearchStatus *status = &model->state->status;
    if (!search_is_pending(status) &&
        (outcome_is_proof(status->verdict.outcome) || speaks_of(step, "top right"))) {
        sheet_text(sheet, TEXT_NOTE, "The screen says \"%s\".",
                   verdict_describe(status->verdict, model->state->work.puzzle.space).text);
    }
}
