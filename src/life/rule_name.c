#include "life/rule_name.h"

#include "life/ascii.h"
#include "life/box.h"

#include <ctype.h>

enum { NEIGHBOURS = 0757, CENTRE = 0020, MOST_LETTERS = 13 };

/* Each letter stands for one arrangement of so many neighbours, with its turns and mirror images.
 * With five or more, it is the dead neighbours that are so arranged. */
static const char LETTERS[] = "ceaiknjqrytwz";
static const struct {
    int count;
    unsigned windows[MOST_LETTERS];
} ARRANGEMENTS[] = {
    {1, {0}},
    {2, {0001, 0002}},
    {6, {0005, 0012, 0003, 0050, 0041, 0104}},
    {10, {0105, 0052, 0013, 0007, 0142, 0015, 0016, 0106, 0051, 0141}},
    {13, {0505, 0252, 0017, 0055, 0143, 0107, 0152, 0146, 0053, 0145, 0151, 0116, 0154}},
};

static int letter_count(int neighbours) {
    return ARRANGEMENTS[int_min(neighbours, 8 - neighbours)].count;
}

static unsigned arrangement(int neighbours, int letter) {
    return neighbours <= 4 ? ARRANGEMENTS[neighbours].windows[letter]
                           : ARRANGEMENTS[8 - neighbours].windows[letter] ^ NEIGHBOURS;
}

/* Takes numbers and their letters for as long as there are any. False if a letter does not go with
 * its number. */
static bool scan_counts(const char **at, unsigned centre, Rule *rule) {
    while (**at >= '0' && **at <= '8') {
        int neighbours = *(*at)++ - '0';
        bool all_but = **at == '-';
        *at += all_but;
        unsigned named = 0;
        for (const char *letter; **at && (letter = strchr(LETTERS, ascii_lower(**at))); ++*at)
            named |= 1U << (letter - LETTERS);
        if (named >> letter_count(neighbours) || (named && neighbours % 8 == 0) ||
            (all_but && !named))
            return false;
        for (int letter = 0; letter < letter_count(neighbours); letter++)
            for (int orientation = 0;
                 (!named || (named >> letter & 1) != all_but) && orientation < 8; orientation++)
                rule_set(rule, window_turn(arrangement(neighbours, letter) | centre, orientation),
                         true);
    }
    return true;
}

/* B and S in either order, as Golly reads them. A half with no letter is the other kind, and one
 * that is left out is empty. With neither letter, survivals come before births. */
static bool scan_halves(const char **at, Rule *rule) {
    char first = ascii_lower(**at);
    bool lettered = first == 'b' || first == 's';
    const char *slash = strchr(*at, '/');
    if (!lettered && !slash)
        return false;
    bool births_first = lettered ? first == 'b' : ascii_lower(slash[1]) == 's';
    *at += lettered;
    if (!scan_counts(at, births_first ? 0 : CENTRE, rule))
        return false;
    *at += **at == '/' || **at == '_';
    *at += ascii_lower(**at) == (births_first ? 's' : 'b');
    return scan_counts(at, births_first ? CENTRE : 0, rule);
}

static const char *spelling_of(const char *name) {
    static const char *const KNOWN[][2] = {
        {"Life", RULE_LIFE_NAME},
        {"Conway", RULE_LIFE_NAME},
        {"Conway'sLife", RULE_LIFE_NAME},
        {"LifeHistory", RULE_LIFE_NAME},
        {"B3/S23History", RULE_LIFE_NAME},
        {"HighLife", "B36/S23"},
        {"Seeds", "B2/S"},
        {"Day&Night", "B3678/S34678"},
    };
    for (size_t i = 0; i < sizeof KNOWN / sizeof *KNOWN; i++)
        if (ascii_equal(name, KNOWN[i][0]))
            return KNOWN[i][1];
    return name;
}

const char *rule_parse(const char *name, Rule *rule) {
    char bare[2 * RULE_TEXT] = "";
    for (size_t used = 0; *name && used + 1 < sizeof bare; name++)
        if (!isspace((unsigned char)*name))
            bare[used++] = *name;
    const char *at = spelling_of(bare);
    for (unsigned window = 0; window < WINDOW_STATES; window++)
        rule_set(rule, window, false);
    bool good = scan_halves(&at, rule);
    if (good && (*at == '/' || ascii_starts_with(at, "History")))
        return "has more than two states";
    if (good && (ascii_equal(at, "H") || ascii_equal(at, "V")))
        return "is not on the 3x3 neighbourhood";
    if (!good || *at || *name)
        return "is not one such as B36/S23 or B2-a/S12";
    return rule_lives(rule, 0) ? "has B0, which would fill all empty space" : NULL;
}

static char *write_counts(const Rule *rule, unsigned centre, char *text) {
    for (int neighbours = 0; neighbours <= 8; neighbours++) {
        int count = letter_count(neighbours);
        unsigned named = 0;
        for (int letter = 0; letter < count; letter++)
            named |= (unsigned)rule_lives(rule, arrangement(neighbours, letter) | centre) << letter;
        if (!named)
            continue;
        *text++ = (char)('0' + neighbours);
        bool all_but = 2 * __builtin_popcount(named) > count;
        if (all_but && __builtin_popcount(named) < count)
            *text++ = '-';
        for (const char *each = "aceijknqrtwyz"; *each; each++) {
            int letter = (int)(strchr(LETTERS, *each) - LETTERS);
            if (letter < count && (named >> letter & 1) != all_but)
                *text++ = *each;
        }
    }
    return text;
}

RuleName rule_name(const Rule *rule) {
    RuleName name = {"B"};
    write_counts(rule, CENTRE, stpcpy(write_counts(rule, 0, name.text + 1), "/S"));
    return name;
}
