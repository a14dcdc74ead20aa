#include "ui/options/options.h"

#include "solver/batch/cores.h"
#include "solver/orphan/discovery.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

OptionId options_first_given(const Options *options, const OptionId *ids) {
    while (*ids && !options->given[*ids])
        ids++;
    return *ids;
}

static bool spelt(const char *word, size_t length, const char *name) {
    return name && strlen(name) == length && strncmp(word, name, length) == 0;
}

/* Abbreviations are not accepted, since a later option could make one ambiguous. */
static bool find_option(const char *word, size_t length, Commands command, OptionId *id,
                        Error *error) {
    bool exists = false;
    for (*id = 0; *id < OPTION_END; ++*id)
        if (spelt(word, length, OPTIONS[*id].name) || spelt(word, length, OPTIONS[*id].also)) {
            if (OPTIONS[*id].commands & command)
                return true;
            exists = true;
        }
    return ERROR_AT(error, NULL, 0,
                    exists ? "%.*s does not go with this command" : "unknown option %.*s",
                    (int)length, word);
}

static bool parse_most_wrong(Options *options, const char *text) {
    char *end;
    double value = strtod(text, &end);
    bool percent = *end == '%';
    if (end == text || end[percent] || !(value >= 0 && value <= (percent ? 100 : INT32_MAX)))
        return false;
    options->wrong_percent = percent ? value : 0;
    options->number[OPTION_MAX_WRONG] = percent ? 0 : (int64_t)value;
    return percent || value == floor(value);
}

static bool parse_side(const char **text, int *side) {
    char *end;
    long number = strtol(*text, &end, 10);
    bool good = number >= 1 && number <= DISCOVERY_MOST_SIDE;
    *side = (int)number;
    *text = end;
    return good;
}

static bool parse_box(const char *text, Box *box) {
    if (!parse_side(&text, &box->width) || (*text != 'x' && *text != 'X'))
        return false;
    text++;
    return parse_side(&text, &box->height) && !*text;
}

/* For an option that is no setting. False if the text is not what the option takes. `in_table`
 * says that the text is within the range or among the choices of its row. */
static bool interpret(Options *options, OptionId id, const char *text, bool in_table) {
    switch (id) {
    case OPTION_IDS:
        options->selection.ids = text;
        return selection_valid_ids(text);
    case OPTION_SHARD:
        return selection_parse_shard(text, &options->selection);
    case OPTION_BUDGET:
        return setting_parse_seconds(text, &options->budget);
    case OPTION_MAX_WRONG:
        return parse_most_wrong(options, text);
    case OPTION_FIND:
        return parse_box(text, &options->find_box);
    case OPTION_VECTOR:
        return kernel_parse(text, &options->kernel);
    default:
        return OPTIONS[id].choices || OPTIONS[id].least < OPTIONS[id].most ? in_table : *text != 0;
    }
}

static bool take_value(Options *options, Settings *settings, OptionId id, const char *text,
                       Error *error) {
    const char *name = OPTIONS[id].name;
    options->text[id] = text;
    bool in_table = option_number(id, text, &options->number[id]);
    if (OPTIONS[id].setting)
        return setting_parse(settings, id, text, name, error);
    if (id != OPTION_SET)
        return interpret(options, id, text, in_table) || option_refuse(id, name, text, error);
    char fault[POLICY_FAULT_TEXT];
    bool lists = strcmp(text, "list") == 0;
    options->lists_policy |= lists;
    return lists || policy_changes_parse(&options->changes, text, fault) ||
           ERROR_AT(error, NULL, 0, "--set: %s; --set list shows the options", fault);
}

/* Takes the option at `*next`, and moves on past its value if that is the next word. */
static bool take_option(Options *options, Settings *settings, char *const **next, Error *error) {
    const char *word = **next;
    size_t length = word[1] == '-' ? strcspn(word, "=") : 2;
    OptionId id;
    if (!find_option(word, length, options->command, &id, error))
        return false;
    const OptionSpec *spec = &OPTIONS[id];
    if (spec->once && options->given[id])
        return ERROR_AT(error, NULL, 0, "%s is given twice, and only one can be used", spec->name);
    options->given[id] = true;
    if (!spec->value && word[length])
        return ERROR_AT(error, NULL, 0, "%s takes no value", spec->name);
    if (!spec->value)
        return !spec->setting || setting_parse(settings, id, "on", spec->name, error);
    if (word[length])
        return take_value(options, settings, id, word + length + (word[1] == '-'), error);
    if (!(*next)[1])
        return ERROR_AT(error, NULL, 0, "%s needs %s after it", word, spec->value);
    return take_value(options, settings, id, *++*next, error);
}

static Overrides overrides_of(const Options *options, const Settings *settings) {
    const bool *given = options->given;
    BlankMeaning blank = options->number[OPTION_BLANK] == 0 ? BLANK_FREE : BLANK_DEAD;
    return (Overrides){
        .member = options->text[OPTION_MEMBER],
        .delta = settings->delta,
        .has_edges = given[OPTION_EDGES],
        .has_margin = given[OPTION_MARGIN],
        .has_rule = given[OPTION_RULE],
        .has_symmetry = given[OPTION_SYMMETRY],
        .edges = settings->space.edges,
        .margin = settings->space.margin,
        .rule = settings->space.rule,
        .symmetry = settings->space.symmetry,
        .max_population = settings->space.max_population,
        .blank = given[OPTION_BLANK] ? blank : BLANK_UNSAID,
        .crop = given[OPTION_CROP],
        .picture = settings->picture,
    };
}

bool options_parse(Options *options, char **arguments, Commands command, Error *error) {
    *options = (Options){.command = command, .operands = arguments, .kernel = kernel_fastest()};
    Settings settings = {.method = {.threads = cores_usable(), .changes = &options->changes}};
    bool only_operands = false;
    for (char *const *next = arguments; *next; next++) {
        const char *word = *next;
        if (only_operands || word[0] != '-' || !word[1]) {
            arguments[options->operand_count++] = *next;
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (!take_option(options, &settings, &next, error)) {
            return false;
        }
    }
    arguments[options->operand_count] = NULL;
    options->overrides = overrides_of(options, &settings);
    options->method = settings.method;
    options->style = settings.style;
    options->seconds = settings.seconds;
    return true;
}
