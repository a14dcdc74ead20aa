#include "pins/preferences.h"

#include <inttypes.h>
#include <stdio.h>

int preferences_unmet(const PinMap *soft, int generation, const Board *board, Board *unmet) {
    LOCAL_BOARD(missing);
    board_copy(&missing, &soft->alive.at[generation]);
    board_reframe(unmet, missing.box, board);
    board_subtract(&missing, unmet);
    board_and(unmet, &soft->dead.at[generation]);
    board_or(unmet, &missing);
    return board_population(unmet);
}

Preferences preferences_count(const PinMap *soft, const Chain *chain) {
    Preferences count = {0};
    LOCAL_BOARD(unmet);
    for (int g = 1; soft && soft->any && g <= int_min(chain->depth, soft->dead.depth); g++) {
        count.cells += board_population(&soft->dead.at[g]) + board_population(&soft->alive.at[g]);
        count.unmet += preferences_unmet(soft, g, &chain->board[g], &unmet);
    }
    return count;
}

void preferences_hold(PinMap *hard, const PinMap *soft, const Chain *chain) {
    LOCAL_BOARD(met);
    for (int g = 1; g <= chain->depth; g++) {
        board_copy(&met, &soft->dead.at[g]);
        board_subtract(&met, &chain->board[g]);
        board_or(&hard->dead.at[g], &met);
        board_copy(&met, &soft->alive.at[g]);
        board_and(&met, &chain->board[g]);
        board_or(&hard->alive.at[g], &met);
    }
    hard->any = pin_map_demands(hard, chain->depth);
}

PreferencesText preferences_describe(Preferences preferences) {
    PreferencesText words;
    snprintf(words.text, sizeof words.text, "%" PRId64 " of %" PRId64 " preferred %s met",
             preferences.cells - preferences.unmet, preferences.cells,
             preferences.cells == 1 ? "cell is" : "cells are");
    return words;
}
