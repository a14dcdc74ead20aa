/* All that the explorer knows, as plain values. Views draw it and handlers change it; neither it
 * nor they know curses or the worker. It belongs to the main thread. */
#ifndef RETROLIFE_UI_MODEL_MODEL_H
#define RETROLIFE_UI_MODEL_MODEL_H

#include "pins/preferences.h"
#include "solver/analysis/clash.h"
#include "solver/analysis/forced.h"
#include "solver/analysis/stuck.h"
#include "solver/likeliest/chances.h"
#include "solver/orphan/orphan.h"
#include "solver/teach/parent_search.h"
#include "ui/jobs/edit_store.h"
#include "ui/jobs/export_job.h"
#include "ui/jobs/likeliest_rows.h"
#include "ui/jobs/result_store.h"
#include "ui/jobs/solve_all.h"
#include "ui/model/config.h"
#include "ui/model/edit_list.h"
#include "ui/model/gallery.h"
#include "ui/model/history.h"
#include "ui/model/insight.h"
#include "ui/model/listing.h"
#include "ui/model/prompt.h"

typedef enum {
    MODE_BOARDS,
    MODE_LIST,
    MODE_HELP,
    MODE_STAMPS,
    MODE_LESSONS,
    MODE_PINS,
    MODE_MOVING, /* the chosen pin */
    MODE_GALLERY,
    MODE_PASTE,
    MODE_FINDER,
    MODE_WATCH,
    MODE_EDITS,
    MODE_COUNT
} Mode;
typedef enum { ZOOM_AUTOMATIC, ZOOM_SMALL, ZOOM_LARGE } Zoom;

/* The cells that the last step changed are marked for a moment, or for as long as the user wants.
 */
typedef enum { CHANGES_HIDDEN, CHANGES_FRESH, CHANGES_HELD } ChangesShown;

typedef enum { INSPECT_NOTHING, INSPECT_RULE, INSPECT_CLAUSES, INSPECT_ENCODING } Inspecting;

/* A board in view that has no parent in view: only such a board can hold an orphan. */
typedef struct {
    int generation;
    Board board, dont_care;
    Orphans orphans;
    bool hunted; /* PicoSAT has had its turn, as well as the catalogue */
} ChainEnd;

enum { MOST_ENDS = 3, MOST_OFFERED = 2 };

/* What follows from the state; every transition brings it up to date. */
typedef struct {
    PinMap pins, soft;   /* the hard pins, and the soft ones */
    Board pinned_always; /* the cells whose pins hold in every generation */
    Pins pins_resolved;  /* the list that those were worked out from */
    int unbroken;        /* every generation up to this one leads to the next */
    int sound;           /* and up to this one, also to the target and within the pins */
    int broken_pins;
    Preferences preferences;
    ClashText clash; /* under OUTCOME_IMPOSSIBLE */
    Marks orphan_marks;
    ChainEnd ends[MOST_ENDS];
    int end_count;
    Stuck stuck; /* under OUTCOME_CLOSEST; otherwise it has no pins */
} Findings;

typedef struct {
    bool shown;
    int revision, generation; /* that the cells are for */
    bool finished;
    SatResult result;
    Forced cells;
} ForcedView;

typedef struct {
    bool shown;
    int surveyed; /* the revision that the maps are settled for */
    Maps maps;
} MapView;

/* The likeliest past; see ui/model/map_view.h. */
typedef struct {
    bool shown;
    int question, delta;        /* that it is settled for */
    bool known;                 /* false if it was stopped */
    Chances chances[MAX_DELTA]; /* from generation 1 */
} PastView;

typedef struct {
    int tried; /* the question that this is for */
    Lift lift;
    int wider_margin; /* with which an exact chain was found; or 0 */
} RemediesView;

/* How far the state folder has kept up; see ui/model/remembered.h. */
typedef struct {
    int question, revision; /* of the model, when the puzzle in view was last stored, */
    double time;            /* and the clock then */
    size_t place;           /* the row that is stored as the last in view */
    size_t rows_recalled;   /* the edits of this many rows have been looked for */
    bool failure_shown;
} Remembering;

/* What has been done with the open file. */
typedef struct {
    size_t index;        /* of the row in view */
    History **histories; /* by row; NULL for one never opened */
    size_t history_count, history_capacity;
    int last_number; /* given to an edit or a sequence of alternatives */
    Pins pins;       /* that every row opens with: a workspace's own, and then those of --pins */
    struct RowVerdicts *row_verdicts;
    ResultStore *store;  /* or NULL */
    int stored_revision; /* of the model, when its chain was last offered to the store */
    Remembering remembering;
    SolveAll *solve_all;                     /* NULL until it is asked for */
    LikeliestRows *likeliest;                /* for a 2014 file, once it has loaded; else NULL */
    size_t likeliest_wanted, likeliest_done; /* rows, in its last run */
    Error load_error;                        /* empty unless the file stopped loading at a fault */
    bool opened_another;                     /* it is no longer the file on the command line */
} DocumentState;

/* What is shown, and where. Undo leaves all this alone. */
typedef struct {
    Mode mode, before_help;
    Prompt prompt;
    Listing listing;
    Error message; /* shown until the next key */
    Error notice;  /* likewise, but after the message or the advice, and not in its place */
    bool message_is_warning;
    int offered[MOST_OFFERED]; /* keys that the bar puts first while that message shows; 0 for none
                                */
    int focus;
    Cell cursor;
    bool selecting;
    Cell anchor;      /* the selection's other corner */
    Cell scroll;      /* the top left cell in view */
    int newest_shown; /* beside the target, when the chain does not fit */
    Zoom zoom;
    int zoomed_out; /* how many times the cells to a half block have been doubled, each way */
    bool whole_board_in_view;
    int page; /* lines of a list that fit the screen */
    int help_page;
    int stamp, stamp_orientation;
    Document *pasted;  /* or NULL */
    Document *to_open; /* if the user agrees; or NULL */
    int chosen_pin;
    Cell moved_by; /* how far that pin has been carried, in MODE_MOVING */
    Gallery gallery;
    EditList edit_list;
    char finder_text[FILTER_TEXT];
    int finder_line;
    ParentSearch *watched; /* or NULL */
    int watched_edit;      /* of the state that it is for */
    bool hurrying;         /* playing it, as fast as can be */
    char
        undone[HAPPENED_TEXT + 16]; /* said in place of what led to the state, until the next key */
    bool playing, played, show_orphans, show_truth, show_births;
    ChangesShown changes;
    Inspecting inspecting;
    int first_clause; /* in the inspector's view */
    MapView map;
    PastView past;
    ForcedView forced;
    StepwiseProgress stepwise;
    SearchProgress progress;
    RemediesView remedies;
    int starts_counted; /* -1 unless the count is exact, fits, and is of this question */
} ViewState;

/* How the chain that the user has asked for must differ from those seen. */
typedef enum {
    DIFFERENT_NONE,
    DIFFERENT_START,     /* far from every other start */
    DIFFERENT_PARENT,    /* as --distinct */
    DIFFERENT_FROM_CYCLE /* as --force-change */
} Different;

/* What the user has asked for and not yet had. */
typedef struct {
    int alternatives_wanted; /* presses of n not yet answered */
    bool count_wanted;
    Different different_wanted;
    int different_tries; /* added to the seed */
    char *clipboard;     /* text to be copied; or NULL */
    bool wants_repaint;
    bool leaving;
    bool leaving_once_written; /* q was pressed during an export, and nothing since */
    double busy_seconds; /* that the worker has spent on its task; negative when it has none */
    double time_limit;   /* of that task */
    int worker_sequence; /* the sequence of alternatives that the worker holds, */
    size_t worker_knows; /* and how many of them it is known to have seen */
} Requests;

typedef struct Model {
    ExplorerConfig *config;
    struct Course *course;
    ExportJobs *exports; /* shared with the lessons' model */
    EditStore *edits;    /* NULL unless the config remembers */

    const State *state; /* only ui/model/transition.c changes it */
    Findings findings;
    int question; /* changes when the state becomes another, */
    int revision; /* and this also when it is amended */

    DocumentState document;
    ViewState view;
    Requests requests;
} Model;

static inline const PuzzleSet *model_set(const Model *model) {
    return &model->config->document->set;
}

/* The 2014 competition scored the likeliest past, so the list and its submission use that. */
static inline bool model_scores_likeliest(const Model *model) {
    const Document *document = model->config->document;
    return model->document.store && document->from.kaggle && document->from.edition == EDITION_2014;
}

/* NULL for a row that has never been opened. */
static inline History *model_history_of(const Model *model, size_t index) {
    return index < model->document.history_count ? model->document.histories[index] : NULL;
}

/* That of the puzzle in view. */
static inline History *model_history(const Model *model) {
    return model->document.histories[model->document.index];
}

/* The selection, or else the cursor's cell. */
static inline Box model_selection(const Model *model) {
    const ViewState *view = &model->view;
    return box_between(view->selecting ? view->anchor : view->cursor, view->cursor);
}

/* A pin without which an exact chain has been found, with that chain; or NULL. */
static inline const Lift *model_lift(const Model *model) {
    const RemediesView *remedies = &model->view.remedies;
    return remedies->tried == model->question && remedies->lift.found ? &remedies->lift : NULL;
}

/* A margin with which an exact chain has been found; or 0. */
static inline int model_wider_margin(const Model *model) {
    return model->view.remedies.tried == model->question ? model->view.remedies.wider_margin : 0;
}

/* The terms of a count or a minimum of the starts of the puzzle in view. */
static inline Claim model_claim(const Model *model) {
    return claim_of_starts(&model->state->work.puzzle, &model->findings.pins);
}

/* The catalogue, if its orphans may be taken as proved; else NULL. */
static inline const Catalogue *model_catalogue(const Model *model) {
    return model->config->match_catalogue ? model->config->catalogue : NULL;
}

static inline bool model_lists_pins(const Model *model) {
    return model->view.mode == MODE_PINS || model->view.mode == MODE_MOVING;
}

static inline bool model_shows_boards(const Model *model) {
    return model->view.mode == MODE_BOARDS || model_lists_pins(model);
}

/* The one that the list of pins is on; or NULL. */
static inline const Pin *model_chosen_pin(const Model *model) {
    const Pins *pins = &model->state->work.pins;
    return model_lists_pins(model) && pins->count > 0
               ? &pins->items[int_min(model->view.chosen_pin, (int)pins->count - 1)]
               : NULL;
}

/* The chosen pin, which there must be, in the place where it is shown. */
static inline Pin model_carried_pin(const Model *model) {
    Cell by = model->view.mode == MODE_MOVING ? model->view.moved_by : (Cell){0, 0};
    return pin_moved(model_chosen_pin(model), model->state->work.puzzle.space, by.row, by.col);
}

/* Whether a board in view is known to hold an orphan. */
static inline bool model_shows_orphan(const Model *model) {
    for (int i = 0; i < model->findings.end_count; i++)
        if (model->findings.ends[i].orphans.count > 0)
            return true;
    return false;
}

static inline void model_offer(Model *model, int key, int other_key) {
    model->view.offered[0] = key;
    model->view.offered[1] = other_key;
}

/* A message is one sentence on what happened; the view adds its capital and its full stop. It names
 * no keys. To say what to press next, use the forms with OFFERING, which take two keys or 0. */
#define MODEL_TELL(model, warning, key, other_key, ...)                                            \
    ((model)->view.message_is_warning = (warning), model_offer(model, key, other_key),             \
     error_format(&(model)->view.message, NULL, 0, __VA_ARGS__))
#define MODEL_SAY(model, ...) MODEL_TELL(model, false, 0, 0, __VA_ARGS__)
#define MODEL_WARN(model, ...) MODEL_TELL(model, true, 0, 0, __VA_ARGS__)
#define MODEL_SAY_OFFERING(model, ...) MODEL_TELL(model, false, __VA_ARGS__)
#define MODEL_WARN_OFFERING(model, ...) MODEL_TELL(model, true, __VA_ARGS__)
/* The prompt stays open, for its text to be corrected. */
#define MODEL_REFUSE_TEXT(model, ...)                                                              \
    (MODEL_WARN(model, __VA_ARGS__), (model)->view.prompt.refused = true)
#define MODEL_REFUSE_FOR_TOGGLES(model)                                                            \
    MODEL_WARN_OFFERING(model, 'u', 0, "the toggled cells must be pinned or undone first")

#endif
