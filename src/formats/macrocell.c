/* Golly's macrocell files: a quadtree, a node to a line. A few lines can stand for a vast pattern,
 * so its size is worked out before any cell is. */
#include "formats/pattern_file.h"
#include "formats/rule_string.h"
#include "life/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LEAF_LEVEL = 3, LEAF_SIDE = 8, MOST_LEVEL = 62, MOST_NODES = 500000, QUARTERS = 4 };

/* Rows and columns from a node's top left. The ends are exclusive, and 0 if it is empty. */
typedef struct {
    int64_t first[2], end[2];
} Extent;

typedef struct {
    int level; /* its side is 2 to this power */
    bool is_leaf;
    uint64_t cells;         /* of a leaf, eight bits a row */
    int quarters[QUARTERS]; /* of any other: north-west, north-east, south-west, south-east */
    Extent live;
} Node;

typedef struct {
    Node *nodes; /* from 1; node 0 is empty, at any level */
    size_t count, capacity;
} Tree;

static void extend(Extent *extent, const Extent *part, const int64_t offset[2]) {
    bool empty = extent->end[0] == 0;
    for (int axis = 0; part->end[0] > 0 && axis < 2; axis++) {
        if (empty || part->first[axis] + offset[axis] < extent->first[axis])
            extent->first[axis] = part->first[axis] + offset[axis];
        if (part->end[axis] + offset[axis] > extent->end[axis])
            extent->end[axis] = part->end[axis] + offset[axis];
    }
}

static void set_leaf_cell(Node *node, int row, int col) {
    node->is_leaf = true;
    node->cells |= UINT64_C(1) << (LEAF_SIDE * row + col);
    extend(&node->live, &(Extent){.end = {1, 1}}, (int64_t[]){row, col});
}

static bool read_leaf(Text *text, const char *line, Node *node) {
    node->level = LEAF_LEVEL;
    for (Cell next = {0, 0}; *line; line++) {
        if (!strchr(".*$", *line) || (*line != '$' && int_max(next.row, next.col) >= LEAF_SIDE))
            return TEXT_ERROR(text,
                              "a macrocell leaf is up to 8 rows of . and *, each ending in $");
        if (*line == '*')
            set_leaf_cell(node, next.row, next.col);
        next = *line == '$' ? (Cell){next.row + 1, 0} : cell_offset(next, 0, 1);
    }
    return true;
}

/* At level 1 the four numbers are states, of which the odd ones are alive, as in LifeHistory. */
static bool read_branch(Text *text, const char *line, const Tree *tree, Node *node) {
    enum { LAST_STATE = 5 };
    bool good = scan_int(&line, 1, MOST_LEVEL, &node->level);
    for (int i = 0; good && i < QUARTERS; i++) {
        int *quarter = &node->quarters[i];
        good = scan_int(&line, 0, node->level == 1 ? LAST_STATE : (int)tree->count - 1, quarter);
        if (good && node->level == 1 && *quarter % 2 == 1)
            set_leaf_cell(node, i / 2, i % 2);
        if (!good || node->level == 1 || *quarter == 0)
            continue;
        int64_t half = INT64_C(1) << (node->level - 1);
        good = tree->nodes[*quarter].level == node->level - 1;
        extend(&node->live, &tree->nodes[*quarter].live, (int64_t[]){i / 2 * half, i % 2 * half});
    }
    return (good && scan_end(&line)) ||
           TEXT_ERROR(
               text,
               "a macrocell node is a level up to %d, and four earlier nodes of the level below",
               MOST_LEVEL);
}

/* `top` and `left` are the node's, counted from the top left of the pattern's live cells. */
/* NOLINTNEXTLINE(misc-no-recursion): it goes down one level at a time */
static void put_cells(const Tree *tree, const Node *node, int64_t top, int64_t left,
                      Pattern *pattern) {
    for (uint64_t cells = node->cells; cells; cells &= cells - 1) {
        int bit = __builtin_ctzll(cells);
        pattern_add(pattern, (Cell){(int)(top + bit / LEAF_SIDE), (int)(left + bit % LEAF_SIDE)});
    }
    for (int i = 0; !node->is_leaf && node->live.end[0] > 0 && i < QUARTERS; i++) {
        int64_t half = INT64_C(1) << (node->level - 1);
        put_cells(tree, &tree->nodes[node->quarters[i]], top + i / 2 * half, left + i % 2 * half,
                  pattern);
    }
}

/* Golly centres the last node on 0,0, one row down. */
static bool unfold(Text *text, const Tree *tree, Space surface, Pattern *pattern) {
    const Node *root = &tree->nodes[tree->count - 1];
    Extent live = root->live;
    int64_t height = live.end[0] - live.first[0];
    int64_t width = live.end[1] - live.first[1];
    if (height > BOARD_MAX_SIDE || width > BOARD_MAX_SIDE)
        return ERROR_AT(text->error, text->name, 0,
                        "the pattern is %" PRId64 "x%" PRId64 ", larger than the limit of %dx%d",
                        width, height, TARGET_MAX_SIDE, TARGET_MAX_SIDE);
    put_cells(tree, root, -live.first[0], -live.first[1], pattern);
    int64_t half = (INT64_C(1) << root->level) / 2;
    int64_t top = live.first[0] - half + 1;
    int64_t left = live.first[1] - half;
    bool near = llabs(top) <= PATTERN_FURTHEST && llabs(left) <= PATTERN_FURTHEST;
    return pattern_file_place(text, pattern, surface,
                              near ? (Cell){(int)top, (int)left} : (Cell){0, 0});
}

static bool add_node(Text *text, const char *line, Tree *tree) {
    Node node = {0};
    if (line && !(strchr(".*$", *line) ? read_leaf(text, line, &node)
                                       : read_branch(text, line, tree, &node)))
        return false;
    if (tree->count > MOST_NODES)
        return TEXT_ERROR(text, "more nodes than the limit of %d", MOST_NODES);
    tree->nodes = memory_reserve(tree->nodes, &tree->capacity, tree->count + 1, sizeof node);
    tree->nodes[tree->count++] = node;
    return true;
}

static bool macrocell_read(Text *text, Pattern *pattern) {
    Tree tree = {0};
    Space surface = {.edges = EDGES_PLANE};
    bool good = add_node(text, NULL, &tree);
    for (const char *line; good && (line = text_line(text));)
        if (strncmp(line, "#R ", 3) == 0)
            good = rule_string_read(text, line + 3, &surface);
        else if (*line && !strchr("#[", *line))
            good = add_node(text, line, &tree);
    good = good && unfold(text, &tree, surface, pattern);
    free(tree.nodes);
    return good;
}

static bool recognise(const TextHead *head) {
    const char *line = head->first_row;
    return line && scan_literal(&line, "[M2]");
}

const FormatSpec FORMAT_SPEC_MACROCELL = {
    "macrocell", {".mc"}, HOLDS_BOARDS, .recognise = recognise, .read_pattern = macrocell_read};
