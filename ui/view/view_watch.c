/* The teaching solver at work: the parent so far, its child, the trail, and the last step in words.
 */
#include "solver/teach/narration.h"
#include "ui/terminal/prose.h"
#include "ui/view/view.h"

#include <stdlib.h>

enum { TRAIL_LEAST_COLS = 26, TRAIL_MOST_COLS = 40, WORDS_COLS = 78, WIDEST_WORDS = 120 };

typedef struct {
    const ParentSearch *search;
    Cell cursor;
    int clause;
    Mark clause_mark;
    bool shows_cursor;
    MarksSeen seen;
} Scene;

static CellStyle parent_style(void *context, Box cells) {
    static const Mark MARKS[] = {[CELL_UNSET] = MARK_UNSET,
                                 [CELL_DECIDED] = MARK_DECIDED,
                                 [CELL_PINNED] = MARK_PINNED,
                                 [CELL_FORCED] = MARK_FORCED};
    Scene *scene = context;
    Cell cell = box_cell(cells, 0);
    CellStyle style = {0};
    CellStanding standing = parent_search_standing(scene->search, cell, &style.live);
    style.absent = standing == CELL_OUTSIDE;
    style.letter = parent_search_letter(scene->search, cell);
    style.cursor = cell_equal(cell, scene->cursor) && scene->shows_cursor;
    bool in_clause = standing != CELL_UNSET && !style.cursor &&
                     parent_search_marks(scene->search, scene->clause, cell);
    style.mark = in_clause ? scene->clause_mark : MARKS[standing];
    return marks_seen_add(&scene->seen, style);
}

static CellStyle child_style(void *context, Box cells) {
    Scene *scene = context;
    Cell cell = box_cell(cells, 0);
    CellStyle style = {!box_holds(scene->search->area, cell),
                       .live = board_get(&scene->search->child.live, cell)};
    style.letter = parent_search_letter(scene->search, cell);
    if (!target_matters(&scene->search->child, cell))
        style.mark = MARK_DONT_CARE;
    else if (parent_search_clause_is_for(scene->search, scene->clause, cell))
        style.mark = scene->shows_cursor ? MARK_CONE : MARK_BLAMED;
    return marks_seen_add(&scene->seen, style);
}

static CellScale largest_scale(Screen screen, Box cells, int rows, int cols, int most_dots) {
    CellScale scale = {screen.blocks ? most_dots : 1, 1, screen.blocks};
    while (scale.dots > 1 &&
           (scale_rows(scale, cells.height) > rows || scale_cols(scale, cells.width) > cols))
        scale.dots--;
    return scale;
}

/* For cells that are too small to show their own letters. */
static void draw_letters(const ParentSearch *search, Box area) {
    for (int row = 0; row < int_min(search->frame.height, area.height); row++) {
        Pen pen = canvas_row_of(area, row);
        for (int col = 0; col < search->frame.width; col++) {
            char letter =
                parent_search_letter(search, cell_offset(box_cell(search->frame, 0), row, col));
            canvas_print(&pen, STYLE_FAINT, "%c", letter ? letter : ' ');
        }
    }
}

/* Returns the columns that they take. */
static int draw_boards(const Canvas *canvas, Scene *scene, Box area) {
    enum { LEAST_COLS = 8 };
    Box frame = parent_search_view(scene->search);
    int room = (area.width - BOARD_GAP) / 2;
    CellScale scale = largest_scale(canvas->screen, frame, area.height - 1, room, MOST_DOTS);
    Box view = {0, 0, int_clamp(scale_cells_down(scale, area.height - 1), 1, frame.height),
                int_clamp(scale_cells_across(scale, room), 1, frame.width)};
    view.top = layout_scroll(scene->cursor.row - view.height / 2, scene->cursor.row, view.height,
                             frame.top, frame.height);
    view.left = layout_scroll(scene->cursor.col - view.width / 2, scene->cursor.col, view.width,
                              frame.left, frame.width);
    int cols = int_max(scale_cols(scale, view.width), int_min(LEAST_COLS, room));
    int gap = int_clamp(area.width - 2 * cols, BOARD_GAP, 2 * BOARD_GAP + 1);
    Cell at = {area.top + 1, area.left};
    canvas_print(&(Pen){area.top, at.col, at.col + cols}, STYLE_STRONG, "parent");
    canvas_board(canvas, at, view, scale, parent_style, scene);
    if (scale.dots == 1)
        draw_letters(scene->search, canvas_below(area, scale_rows(scale, view.height) + 2));
    at.col += cols + gap;
    canvas_print(
        &(Pen){at.row + (scale_rows(scale, view.height) - 1) / 2, at.col - gap / 2 - 1, at.col},
        STYLE_FAINT, scale.blocks ? "\u2192" : ">");
    canvas_print(&(Pen){area.top, at.col, at.col + cols}, STYLE_STRONG, "%s",
                 generation_name(scene->search->generation - 1).text);
    canvas_board(canvas, at, view, scale, child_style, scene);
    return 2 * cols + gap;
}

typedef struct {
    const ParentSearch *search;
    Board cells, live;
    Mark mark; /* as on the board */
} Picture;

static CellStyle picture_style(void *context, Box cells) {
    const Picture *picture = context;
    Cell cell = box_cell(cells, 0);
    return (CellStyle){!board_get(&picture->cells, cell), .live = board_get(&picture->live, cell),
                       .mark = picture->mark,
                       .letter = parent_search_letter(picture->search, cell)};
}

/* At the bottom of the area. Returns the rows that it takes. */
static int draw_learned(const Canvas *canvas, const Scene *scene, Box area) {
    enum { PICTURE_DOTS = 5 };
    Picture picture = {scene->search, .mark = scene->clause_mark};
    parent_search_picture(scene->search, scene->clause, &picture.cells, &picture.live);
    Box view = picture.cells.box;
    Narration words = narrate_clause(scene->search, scene->clause);
    int word_rows = *words.text ? prose_rows(words.text, area.width) : 0;
    word_rows = 3 * word_rows < area.height ? word_rows : 0;
    int most_rows = area.height - 2 - word_rows;
    CellScale scale = largest_scale(canvas->screen, view, (area.height - word_rows) / 2, area.width,
                                    PICTURE_DOTS);
    view.height = int_min(view.height, scale_cells_down(scale, most_rows));
    view.width = int_min(view.width, scale_cells_across(scale, area.width));
    int rows = most_rows > 0 ? scale_rows(scale, view.height) + 1 + word_rows : 0;
    char heading[48];
    snprintf(heading, sizeof heading,
             box_equal(view, picture.cells.box) ? "learned clause %d forbids"
                                                : "part of learned clause %d",
             scene->clause - scene->search->cdcl.given_count + 1);
    area = canvas_heading(canvas, canvas_below(area, area.height - rows), heading);
    if (rows > 0)
        canvas_board(canvas, (Cell){area.top, area.left}, view, scale, picture_style, &picture);
    if (word_rows > 0)
        canvas_prose(canvas_below(area, area.height - word_rows), STYLE_STRONG, words.text);
    board_free(&picture.cells);
    board_free(&picture.live);
    return rows;
}

/* A line for each level: its decision, and how many cells that forced. The newest are shown. */
static void draw_trail(const Canvas *canvas, const ParentSearch *search, Box area) {
    const Cdcl *cdcl = &search->cdcl;
    area = canvas_heading(canvas, area, "trail, by level");
    int first = int_max(0, cdcl->level + 1 - area.height);
    size_t place = 0;
    for (int level = 0; level <= cdcl->level; level++) {
        int decision = level ? cdcl->trail.items[place++] : 0;
        int forced = 0;
        for (; place < cdcl->trail.count &&
               cdcl->assignments[abs(cdcl->trail.items[place])].level == level;
             place++)
            forced++;
        if (level < first)
            continue;
        Cell cell = search->cells[abs(decision)];
        Pen pen = canvas_row_of(area, level - first);
        canvas_print(&pen, STYLE_KEY, "%d ", level);
        canvas_print(&pen, STYLE_PLAIN, level ? "%s %s" : "no guess",
                     narration_cell_name(search, cell).text, decision > 0 ? "alive" : "dead");
        canvas_print(&pen, STYLE_FAINT, forced ? ", %d forced" : "%.0d", forced);
    }
}

static void draw_counts(const Cdcl *cdcl, Box area) {
    static const struct {
        const char *name;
        StepKind kind;
    } COUNTS[] = {{"decisions", STEP_DECISION},
                  {"conflicts", STEP_CONFLICT},
                  {"propagations", STEP_PROPAGATION},
                  {"learned", STEP_LEARNING}};
    Pen pen = {0};
    for (int i = 0; i < 4; i++) {
        pen = area.height == 4 || i % 2 == 0 ? canvas_row_of(area, area.height == 4 ? i : i / 2)
                                             : pen;
        canvas_print(&pen, STYLE_FAINT, "%s ", COUNTS[i].name);
        canvas_print(&pen, STYLE_STRONG, "%d ", cdcl->counts[COUNTS[i].kind]);
    }
}

void view_watch(const Canvas *canvas, const Model *model) {
    Screen screen = canvas->screen;
    const ParentSearch *search = model->view.watched;
    const Cdcl *cdcl = &search->cdcl;
    StepKind last = cdcl_last_step(cdcl)->kind;
    bool in_conflict = last >= STEP_CONFLICT && last != STEP_SATISFIED;
    Scene scene = {search, model->view.cursor,
                   parent_search_clause_in_view(search, model->view.cursor),
                   .clause_mark = in_conflict ? MARK_BLAMED : MARK_CONE,
                   .shows_cursor = !in_conflict || last == STEP_TRACING};
    Box lesson = layout_lesson(model, screen);
    if (lesson.height > 0)
        view_lesson(canvas, model, lesson);
    Box body = {1 + lesson.height, 1, screen.rows - 1 - lesson.height - SHORT_FOOTER_ROWS,
                screen.cols - 1};
    Box words = {0, 1,
                 int_min(body.width >= WIDEST_WORDS ? 2
                         : body.width >= WORDS_COLS ? 3
                                                    : 5,
                         body.height / 2),
                 int_min(body.width - 1, WIDEST_WORDS)};
    body.height -= words.height;
    words.top = body.top + body.height;

    int trail_cols = body.width >= 2 * TRAIL_LEAST_COLS ? TRAIL_LEAST_COLS + 1 : 0;
    int taken = draw_boards(canvas, &scene,
                            (Box){body.top, body.left, body.height, body.width - trail_cols});
    int left = int_min(body.left + taken + 2 * BOARD_GAP, screen.cols - TRAIL_LEAST_COLS);
    Box panel = {body.top, left, trail_cols ? body.height : 0,
                 int_min(screen.cols - left, TRAIL_MOST_COLS)};
    int count_rows = cdcl->counts[STEP_PROPAGATION] > 99 && panel.width < 34 ? 4 : 2;
    draw_counts(cdcl, (Box){panel.top, panel.left, int_min(count_rows, panel.height), panel.width});
    panel = canvas_below(panel, count_rows);
    if (scene.clause >= cdcl->given_count)
        panel.height -= draw_learned(canvas, &scene, panel);
    draw_trail(canvas, search, panel);

    canvas_prose(words, last == STEP_CONFLICT ? STYLE_WARNING : STYLE_PLAIN,
                 narrate(search, scene.cursor).text);
    if (!*model->view.message.text && !prompt_is_open(&model->view.prompt))
        view_legend(canvas, (Box){screen.rows - 2, 1, 1, screen.cols - 1}, &scene.seen);
}
