#include "formats/rule_string.h"

#include "life/ascii.h"

#include <ctype.h>
#include <string.h>

enum { RULE_TEXT = 64 };

static bool is_life(const char *rule, size_t length) {
    static const char *const SPELLINGS[] = {
        "B3/S23", "S23/B3", "B3S23",  "S23B3",        "B3/S32",      "S32/B3",        "23/3",
        "32/3",   "Life",   "Conway", "Conway'sLife", "LifeHistory", "B3/S23History",
    };
    char bare[RULE_TEXT] = "";
    for (size_t i = 0, used = 0; i < length && used + 1 < sizeof bare; i++)
        if (!isspace((unsigned char)rule[i]))
            bare[used++] = rule[i];
    if (*bare && bare[strlen(bare) - 1] == ',')
        bare[strlen(bare) - 1] = '\0';
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++)
        if (ascii_equal(bare, SPELLINGS[i]))
            return true;
    return false;
}

static const char *surface_name(char kind, bool unbounded) {
    switch (ascii_lower(kind)) {
    case 'k':
        return "a Klein bottle";
    case 'c':
        return "a cross-surface";
    case 's':
        return "a sphere";
    case 't':
        return unbounded ? "a cylinder" : "a shifted torus";
    case 'p':
        return "an endless strip";
    default:
        return "unknown";
    }
}

static bool read_surface(Text *text, const char *surface, Space *space) {
    scan_spaces(&surface);
    const char *at = surface;
    bool torus = scan_literal(&at, "T");
    int64_t width = 0;
    int64_t height = 0;
    bool plain = (torus || scan_literal(&at, "P")) && scan_number(&at, &width);
    height = width;
    plain = plain && (!scan_literal(&at, ",") || scan_end(&at) || scan_number(&at, &height));
    scan_literal(&at, ",");
    plain = plain && scan_end(&at);
    if (plain && width == 0 && height == 0)
        return true; /* Golly's way to say unbounded */
    if (!plain || width < 1 || height < 1)
        return TEXT_ERROR(text,
                          "the surface :%.40s is %s; only a finite torus (:Tw,h), dead edges "
                          "(:Pw,h) and the plane are supported",
                          surface, surface_name(*surface, plain));
    if (width > TARGET_MAX_SIDE || height > TARGET_MAX_SIDE)
        return TEXT_ERROR(text, "the surface :%.40s is larger than the limit of %dx%d", surface,
                          TARGET_MAX_SIDE, TARGET_MAX_SIDE);
    *space = (Space){torus ? EDGES_TORUS : EDGES_DEAD, (int)height, (int)width, .margin = 0};
    return true;
}

bool rule_string_read(Text *text, const char *rule, Space *space) {
    scan_spaces(&rule);
    size_t length = strcspn(rule, ":");
    if (length > 0 && !is_life(rule, length))
        return TEXT_ERROR(text, "the rule %.*s is not Life (B3/S23)",
                          (int)(length < RULE_TEXT ? length : RULE_TEXT), rule);
    space->edges = EDGES_PLANE;
    return !rule[length] || read_surface(text, rule + length + 1, space);
}
