#include "workspace/workspace_hash.h"

#include "life/rule_name.h"

static uint64_t mix(uint64_t hash, int64_t value) {
    return random_scramble(hash + 1 + (uint64_t)value);
}

uint64_t workspace_hash_board(uint64_t hash, const Board *board) {
    for (int i = 0, count = board_word_count(board); i < count; i++)
        if (board->words[i])
            hash = random_scramble(mix(hash, i) + board->words[i]);
    return mix(hash, -2);
}

static uint64_t hash_space(uint64_t hash, const Space *space) {
    const int values[] = {(int)space->edges,    space->height,
                          space->width,         space->edges == EDGES_PLANE ? space->margin : 0,
                          (int)space->symmetry, space->max_population};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        hash = mix(hash, values[i]);
    RuleName rule = rule_name(&space->rule);
    for (const char *c = rule.text; *c; c++)
        hash = mix(hash, *c);
    return hash;
}

/* Of the pins as they are written: a pin of all rows has no numbers for them. */
static uint64_t hash_pins(uint64_t hash, const Pins *pins) {
    for (size_t i = 0; i < pins->count; i++) {
        Pin pin = pins->items[i];
        hash = mix(hash, pin.off + 2 * pin.all_rows + 4 * pin.all_columns);
        pin.off = false;
        if (pin.all_rows)
            pin.first.row = pin.last.row = 0;
        if (pin.all_columns)
            pin.first.col = pin.last.col = 0;
        hash = pins_hash(&(Pins){&pin, 1, 1}, hash);
    }
    return hash;
}

uint64_t workspace_hash(const Workspace *workspace) {
    const Puzzle *puzzle = &workspace->puzzle;
    uint64_t hash = hash_space(mix(mix(0, puzzle->id), puzzle->delta), &puzzle->space);
    hash = mix(mix(hash, workspace->from.origin.row), workspace->from.origin.col);
    LOCAL_BOARD(live); /* a saved workspace does not say whether a don't-care cell is alive */
    target_cells(&puzzle->target, true, &live);
    hash = workspace_hash_board(hash, &live);
    hash = workspace_hash_board(hash, &puzzle->target.dont_care);
    hash = hash_pins(hash, &workspace->pins);
    for (int g = 1; g <= workspace->chain.depth; g++) {
        hash = workspace_hash_board(hash, &workspace->chain.board[g]);
        hash = workspace_hash_board(hash, g <= workspace->toggled.depth ? &workspace->toggled.at[g]
                                                                        : &(Board){0});
    }
    for (int i = 0; i < workspace->kept.count; i++) {
        const KeptChain *kept = &workspace->kept.items[i];
        hash = workspace_hash_board(mix(hash, kept->delta), &kept->start);
    }
    return hash;
}
