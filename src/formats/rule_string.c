#include "formats/rule_string.h"

#include "life/ascii.h"
#include "life/rule_name.h"

#include <stdio.h>
#include <string.h>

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
    *space =
        (Space){torus ? EDGES_TORUS : EDGES_DEAD, (int)height, (int)width, .rule = space->rule};
    return true;
}

bool rule_string_read(Text *text, const char *rule, Space *space) {
    scan_spaces(&rule);
    size_t length = strcspn(rule, ":");
    char name[2 * RULE_TEXT];
    size_t used = length > 0 && rule[length - 1] == ',' ? length - 1 : length;
    snprintf(name, sizeof name, "%.*s", (int)(used < sizeof name ? used : sizeof name), rule);
    const char *fault = *name ? rule_parse(name, &space->rule) : NULL;
    if (fault)
        return TEXT_ERROR(text, "the rule %.60s %s", name, fault);
    space->edges = EDGES_PLANE;
    return !rule[length] || read_surface(text, rule + length + 1, space);
}
