/* All that the explorer knows, as plain values. Views draw it; handlers change it; neither it nor
 * they know curses or the worker. It belongs to the main thread. */
#ifndef RETROLIFE_UI_MODEL_MODEL_H
#define RETROLIFE_UI_MODEL_MODEL_H

#include "solver/analysis/forced.h"
#include "solver/orphan/orphan.h"
#include "ui/explorer/explorer.h"
#include "ui/jobs/export_job.h"
#include "ui/jobs/solve_all.h"
#include "ui/model/history.h"
#include "ui/model/insight.h"
#include "ui/model/listing.h"
#include "ui/model/prompt.h"

typedef enum { MODE_BOARDS, MODE_LIST, MODE_HELP, MODE_STAMPS, MODE_LESSONS, MODE_COUNT } Mode;
typedef enum { ZOOM_AUTOMATIC, ZOOM_SMALL, ZOOM_LARGE } Zoom;

/* A board in view that has no parent in view: only such a board can hold an orphan. */
typedef struct {
    int generation;
    Board board;
    Orphans orphans;
    bool hunted; /* PicoSAT has had its turn, as well as the catalogue */
} ChainEnd;

enum { MOST_ENDS = 3 };

/* What follows from the state; kept up to date by model_commit and model_amend. */
typedef struct {
    PinMap pins;
    Pins pins_resolved; /* the list that those were worked out from */
    int unbroken;       /* every generation up to this one leads to the next */
    int sound;          /* and up to this one, also to the target and within the pins */
    int broken_pins;
    Marks orphan_marks;
    ChainEnd ends[MOST_ENDS];
    int end_count;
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

typedef struct Model {
    ExplorerConfig *config;
    struct Course *course;
    ExportJobs *exports;       /* shared with the lessons' model */
    struct Recovery *recovery; /* NULL if no crash copies are kept */
    struct RowVerdicts *row_verdicts;
    History **histories; /* by row of the document; NULL for one never opened */
    size_t history_count, history_capacity;
    size_t index;
    State state;
    Findings findings;
    int question;    /* changes when the state becomes another, */
    int revision;    /* and this also when it is amended */
    int last_number; /* given to an edit or a sequence */

    Mode mode;
    Prompt prompt;
    Listing listing;
    SolveAll *solve_all; /* NULL until it is asked for */
    int focus;
    Cell cursor;
    bool selecting;
    Cell anchor;
    Cell scroll;      /* the top left cell in view */
    int newest_shown; /* beside the target, when the chain does not fit */
    Zoom zoom;
    int page;      /* lines of a list that fit the screen */
    int help_line; /* the first in view */
    int stamp, stamp_orientation;
    bool playing, played, show_orphans, show_truth, show_births;
    bool inspecting;
    int first_clause; /* in the inspector's view */
    MapView map;
    StepwiseProgress stepwise;
    ForcedView forced;

    int alternatives_wanted; /* presses of n not yet answered */
    bool count_wanted;
    int starts_counted;  /* -1 unless the count is exact, fits, and is of this question */
    double busy_seconds; /* of the work in hand; negative when there is none */

    Error message; /* shown until the next key */
    bool message_is_warning;
    Error load_error;    /* empty unless the document stopped loading at a fault */
    bool opened_another; /* the document is no longer the one on the command line */
    bool leaving, wants_repaint;
    bool leaving_once_written; /* q was pressed during an export, and nothing since */
} Model;

/* Borrows the opening, and goes to its puzzle. */
Model *model_new(ExplorerConfig *config);
void model_free(Model *model);

static inline const PuzzleSet *model_set(const Model *model) {
    return &model->config->document->set;
}

static inline History *model_history(const Model *model, size_t index) {
    return index < model->history_count ? model->histories[index] : NULL;
}

void model_open_puzzle(Model *model, size_t index);
/* Takes the document, and forgets the one before. */
void model_open_document(Model *model, Document *document);
/* Loads for about `seconds`, or to the end. */
void model_load(Model *model, double seconds);
/* Loads as far as the row with this id. False if there is none. */
bool model_find(Model *model, int64_t id, size_t *index);
int model_unsaved_count(const Model *model);

/* The state has been changed: as a new undo step, or in correction of the present one. */
void model_commit(Model *model);
void model_amend(Model *model);
/* Undoes (-1) or redoes (+1). */
void model_travel(Model *model, int direction);
/* Forgets what was asked of the state that is being left. */
void model_drop_requests(Model *model);

#define MODEL_SAY(model, ...)                                                                      \
    ((model)->message_is_warning = false, error_format(&(model)->message, NULL, 0, __VA_ARGS__))
#define MODEL_WARN(model, ...)                                                                     \
    ((model)->message_is_warning = true, error_format(&(model)->message, NULL, 0, __VA_ARGS__))

/* In ui/model/findings.c. */
/* The state's pins, which may have just been changed. */
const PinMap *findings_pins(Model *model);
void findings_update(Model *model);
void findings_mark_orphans(Model *model);

#endif
