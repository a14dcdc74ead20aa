#include "ui/options/option_table.h"

#include "io/text.h"
#include "life/ascii.h"
#include "life/forward.h"
#include "life/puzzle_set.h"
#include "life/symmetry.h"
#include "pictures/picture_style.h"
#include "solver/question.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SOME_SECONDS "a number of seconds above 0"
#define STRATEGY_WORD(NAME, name) #name " "

static const char GROUP_INPUT[] = "Input", GROUP_PUZZLE[] = "The puzzle", GROUP_PINS[] = "Pins",
                  GROUP_GOAL[] = "What to find", GROUP_LIMITS[] = "Limits",
                  GROUP_METHOD[] = "Method", GROUP_OUTPUT[] = "Output",
                  GROUP_PICTURES[] = "Pictures that are written",
                  GROUP_TUNING[] = "For work on the solver", GROUP_OTHER[] = "Other";

const OptionSpec OPTIONS[OPTION_END] = {
#define OPTION(id, name, value, group, takers, ...)                                                \
    [OPTION_##id] = {name, value, GROUP_##group, .commands = (takers), .help = __VA_ARGS__},
#include "ui/options/option_table.def"
#undef OPTION
};

static const char *next_word(const char *word) {
    word += strcspn(word, " ");
    return word + strspn(word, " ");
}

static void list_choices(const char *choices, char text[TAKES_TEXT]) {
    *text = '\0';
    for (const char *word = choices; *word; word = next_word(word)) {
        const char *joint = *next_word(word) ? ", " : " or ";
        text_append(text, TAKES_TEXT, "%s%.*s", *text ? joint : "", (int)strcspn(word, " "), word);
    }
}

void option_takes(OptionId id, char text[TAKES_TEXT]) {
    const OptionSpec *spec = &OPTIONS[id];
    if (spec->takes)
        snprintf(text, TAKES_TEXT, "%s", spec->takes);
    else if (spec->choices)
        list_choices(spec->choices, text);
    else if (spec->least == spec->most)
        snprintf(text, TAKES_TEXT, "a name");
    else if (spec->least == -LARGEST_NUMBER)
        snprintf(text, TAKES_TEXT, "a whole number");
    else if (spec->most >= INT32_MAX)
        snprintf(text, TAKES_TEXT, "a whole number from %" PRId64, spec->least);
    else
        snprintf(text, TAKES_TEXT, "a whole number from %" PRId64 " to %" PRId64, spec->least,
                 spec->most);
}

bool option_number(OptionId id, const char *text, int64_t *number) {
    const OptionSpec *spec = &OPTIONS[id];
    *number = 0;
    if (!spec->choices)
        return spec->least < spec->most && scan_number(&text, number) && scan_end(&text) &&
               *number >= spec->least && *number <= spec->most;
    for (const char *word = spec->choices; *word; word = next_word(word), ++*number)
        if (strlen(text) == strcspn(word, " ") && ascii_starts_with(word, text))
            return true;
    return false;
}

bool option_refuse(OptionId id, const char *subject, const char *text, Error *error) {
    char takes[TAKES_TEXT];
    option_takes(id, takes);
    /* option_takes leaves out a limit that hardly anyone meets. */
    if (OPTIONS[id].most >= INT32_MAX && strtoll(text, NULL, 10) > OPTIONS[id].most)
        snprintf(takes, sizeof takes, "a whole number up to %" PRId64, OPTIONS[id].most);
    return ERROR_AT(error, NULL, 0, "%s takes %s, not \"%.60s\"", subject, takes, text);
}

void option_table_print(FILE *stream, Commands command) {
    const char *group = NULL;
    for (const OptionSpec *spec = OPTIONS; spec < OPTIONS + OPTION_END; spec++) {
        if (!(spec->commands & command))
            continue;
        if (spec->group != group)
            fprintf(stream, "\n%s:\n", spec->group);
        group = spec->group;
        char usage[40];
        snprintf(usage, sizeof usage, "%s %s", spec->name, spec->value ? spec->value : "");
        fprintf(stream, "  %-21s %s\n", usage, spec->help);
    }
}
