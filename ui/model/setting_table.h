/* The table of settings: each one's names, help, values and parser. It knows nothing of the model,
 * so the command line can use it as well as the explorer. */
#ifndef RETROLIFE_UI_MODEL_SETTING_TABLE_H
#define RETROLIFE_UI_MODEL_SETTING_TABLE_H

#include "io/error.h"
#include "pictures/picture_input.h"
#include "pictures/picture_style.h"
#include "solver/question.h"

/* The values of all the settings. A plain value. */
typedef struct {
    Space space; /* its size is no setting */
    int delta;
    Method method;
    double seconds;
    PictureStyle style;
    PictureReading picture;
} Settings;

typedef enum {
    SETTING_DELTA,
    SETTING_EDGES,
    SETTING_MARGIN,
    SETTING_RULE,
    SETTING_SYMMETRY,
    SETTING_MAX_POPULATION,
    SETTING_STRATEGY,
    SETTING_QUIET_SPACE,
    SETTING_SEED,
    SETTING_JOBS,
    SETTING_TIME,
    SETTING_STYLE,
    SETTING_CELL,
    SETTING_COLOURS,
    SETTING_FPS,
    SETTING_PLAY_ON,
    SETTING_TITLE,
    SETTING_WIDTH,
    SETTING_DITHER,
    SETTING_INVERT,
    SETTING_COUNT
} Setting;

enum { VALUE_TEXT = STYLE_TITLE_TEXT };

typedef struct {
    const char *option; /* on the command line, such as "--max-population" */
    const char
        *placeholder; /* for its value in a usage line; NULL for a switch, which is on if given */
    const char *name; /* in a sentence, such as "population limit" */
    const char *help;
    const char *values; /* what it takes, in words; NULL if a style's parser says that */
    const char *unset;  /* the word for having no value, as an empty text has; or NULL */
} SettingSpec;

extern const SettingSpec SETTINGS[SETTING_COUNT];

/* Changes one setting to a value as it is typed. A switch takes "on" or "off". On failure nothing
 * changes, and the error calls the setting `subject`, as in "--margin takes ...". */
bool setting_parse(Settings *settings, Setting setting, const char *text, const char *subject,
                   Error *error);
/* The value, as setting_parse reads it. */
void setting_show(const Settings *settings, Setting setting, char text[VALUE_TEXT]);

#endif
