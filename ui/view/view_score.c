/* The score that a submission would get now, by delta. */
#include "ui/view/view.h"

typedef struct {
    char name[16], exact[48], error[16];
} ScoreText;

static int gather_likeliest(const Model *model, ScoreText texts[MAX_DELTA + 1]) {
    LikeliestScore lines[MAX_DELTA + 1] = {0};
    if (model->document.likeliest)
        likeliest_rows_score(model->document.likeliest, lines);
    int cells = box_area(space_target_box(model_set(model)->space));
    int count = 0;
    for (int delta = 0; delta <= MAX_DELTA; delta++) {
        const LikeliestScore *line = &lines[delta];
        if (line->boards == 0)
            continue;
        ScoreText *text = &texts[count++];
        snprintf(text->name, sizeof text->name, delta ? "delta %d" : "all", delta);
        snprintf(text->exact, sizeof text->exact, "%zu/%zu", line->done, line->boards);
        snprintf(text->error, sizeof text->error, line->judged ? "%.6f" : "-",
                 line->judged ? line->wrong / (double)line->judged / cells : 0);
    }
    return count;
}

/* All the deltas together come first. Returns how many there are; 0 until the file is loaded. */
static int gather(const Model *model, ScoreText texts[MAX_DELTA + 1]) {
    Score score;
    int count = 0;
    if (model_scores_likeliest(model))
        return gather_likeliest(model, texts);
    if (!result_store_score(model->document.store, &score))
        return 0;
    for (int delta = 0; delta <= MAX_DELTA; delta++) {
        const ScoreLine *line = delta ? &score.by_delta[delta] : &score.all;
        if (line->boards == 0)
            continue;
        ScoreText *text = &texts[count++];
        snprintf(text->name, sizeof text->name, delta ? "delta %d" : "all", delta);
        snprintf(text->exact, sizeof text->exact, "%zu/%zu", line->exact, line->boards);
        snprintf(text->error, sizeof text->error, "%.6f",
                 score_error(line->wrong_cells, line->boards, score.cells));
    }
    return count;
}

static Box draw_heading(const Canvas *canvas, const Model *model, Box area) {
    Score score;
    char text[96] = "score";
    if (result_store_busy(model->document.store))
        snprintf(text, sizeof text, "score (reading results)");
    else if (model_scores_likeliest(model))
        snprintf(text, sizeof text, "%s",
                 model_set(model)->has[LAYER_START]
                     ? "2014 score: the likeliest past against the true starts"
                     : "2014 score: only an estimate, since the file has no true starts");
    else if (result_store_score(model->document.store, &score) && score.untried > 0)
        snprintf(text, sizeof text,
                 area.width < 60 ? "score, %zu untried"
                                 : "score, with %zu untried row%s counted as empty starts",
                 score.untried, plural(score.untried));
    return canvas_heading(canvas, area, text);
}

void view_score_across(const Canvas *canvas, const Model *model, Box area) {
    enum { COLUMN_COLS = 12 };
    ScoreText texts[MAX_DELTA + 1];
    int count = gather(model, texts);
    area = draw_heading(canvas, model, area);
    Pen pens[] = {canvas_row_of(area, 0), canvas_row_of(area, 1), canvas_row_of(area, 2)};
    pens[0].col += 5;
    canvas_print(&pens[1], STYLE_FAINT, model_scores_likeliest(model) ? " done" : "exact");
    canvas_print(&pens[2], STYLE_FAINT, "error");
    for (int i = 0; i < count && pens[0].col + COLUMN_COLS <= pens[0].limit; i++) {
        canvas_print(&pens[0], STYLE_FAINT, "%*s", COLUMN_COLS, texts[i].name);
        canvas_print(&pens[1], i ? STYLE_PLAIN : STYLE_STRONG, "%*s", COLUMN_COLS, texts[i].exact);
        canvas_print(&pens[2], i ? STYLE_PLAIN : STYLE_STRONG, "%*s", COLUMN_COLS, texts[i].error);
    }
}

int view_score_down(const Canvas *canvas, const Model *model, Box area) {
    ScoreText texts[MAX_DELTA + 1];
    int count = int_min(gather(model, texts), area.height - 3);
    if (count <= 0)
        return 0;
    area = draw_heading(canvas, model, area);
    int exact_cols = int_min(area.width - 17, 14);
    Pen pen = canvas_row_of(area, 0);
    canvas_print(&pen, STYLE_FAINT, "%*s %8s", 8 + exact_cols, "exact", "error");
    for (int i = 0; i < count; i++) {
        pen = canvas_row_of(area, i + 1);
        canvas_print(&pen, i ? STYLE_PLAIN : STYLE_STRONG, "%-8s%*s %s", texts[i].name, exact_cols,
                     texts[i].exact, texts[i].error);
    }
    return count + 3;
}
