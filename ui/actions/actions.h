/* Looks things up in ui/actions/action_table.def, which drives dispatch, the help screen, the key
 * bar, the finder and --help. */
#ifndef RETROLIFE_UI_ACTIONS_ACTIONS_H
#define RETROLIFE_UI_ACTIONS_ACTIONS_H

#include "ui/actions/export_subject.h"
#include "ui/actions/setting_values.h"

typedef void ActionHandler(Model *model, int argument);

#define ACTION(mode, keys, handler, ...) ActionHandler handler;
#define HELP_ONLY(keys, text)
#define HEADING(text)
#include "ui/actions/action_table.def"
#undef ACTION
#undef HELP_ONLY
#undef HEADING

/* An action's place in the key bar, from the front. Beside the boards, the first three ranks make
 * the bar's fixed part, as far as there is room. The rest of the bar is for the situation. */
typedef enum {
    BAR_FIRST,
    BAR_SECOND,
    BAR_STANDING,
    BAR_URGENT,
    BAR_USUAL,
    BAR_SPARE,
    BAR_HIDDEN
} BarRank;

typedef struct {
    Mode mode;
    int keys[3];
    ActionHandler *run;
    int argument;
    const char *shown_keys; /* with `help`; NULL if the line above covers it, empty for a heading */
    const char *help;
    const char *name;                    /* in the key bar, as "key what"; or NULL */
    BarRank (*rank)(const Model *model); /* NULL for BAR_SPARE */
    const char *title;                   /* in the finder, if that is not `help` */
    ActionValue *value;                  /* for the finder; or NULL */
} Action;

extern const Action ACTIONS[];
extern const size_t ACTION_COUNT;

/* NULL if the key does nothing in this mode. */
const Action *action_for(Mode mode, int key);

/* Whether the action would change what the step of a lesson is about, and the step does not ask for
 * it. Such an action is left out of the key bar. */
bool action_spoils_step(const Model *model, const Action *action);
/* Runs the action, but asks first if it would spoil a step. */
void action_run(Model *model, const Action *action);

typedef struct {
    const Action *action;
    int col, width;
    bool urgent;
} BarItem;

enum { BAR_MOST = 32 };

typedef struct {
    BarItem items[BAR_MOST];
    int count;
    int divider; /* the column after the fixed part; 0 if the bar has just one part */
} KeyBar;

/* The key bar for a screen this wide. `offered` are keys that the message calls for, or 0. */
KeyBar action_bar(const Model *model, const int offered[MOST_OFFERED], int width);

/* Such as "Ctrl-R"; empty for one that has no name. */
typedef struct {
    char text[16];
} KeyName;
KeyName name_of_key(int key);

/* For --help. */
void actions_print_keys(FILE *stream);

#endif
