/* The values of the options that the explorer can change too, and how each is read and shown. */
#ifndef RETROLIFE_UI_OPTIONS_SETTINGS_H
#define RETROLIFE_UI_OPTIONS_SETTINGS_H

#include "pictures/picture_input.h"
#include "pictures/picture_style.h"
#include "solver/question.h"
#include "ui/options/option_table.h"

/* The values of all the settings. A plain value. */
typedef struct {
    Space space; /* its size is no setting */
    int delta;
    Method method;
    double seconds;
    PictureStyle style;
    PictureReading picture;
} Settings;

enum { VALUE_TEXT = STYLE_TITLE_TEXT };

/* Changes one setting. A switch takes "on" or "off". On failure nothing changes, and the error
 * calls the setting `subject`, as in "--margin takes ...". */
bool setting_parse(Settings *settings, OptionId id, const char *text, const char *subject,
                   Error *error);
/* The same for the text of a prompt. Spaces round the value do not count, and an empty text or the
 * row's `unset` word takes the value away. */
bool setting_parse_typed(Settings *settings, OptionId id, const char *text, const char *subject,
                         Error *error);
/* The value, as setting_parse_typed reads it. */
void setting_show(const Settings *settings, OptionId id, char text[VALUE_TEXT]);

static inline const char *on_or_off(bool on) {
    return on ? "on" : "off";
}

/* False unless the text is a number of seconds above 0. */
bool setting_parse_seconds(const char *text, double *seconds);

#endif
