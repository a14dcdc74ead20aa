/* What the explorer shows of the solver, and the poses behind the shortcuts. */
#include "support.h"

#include "solver/batch/island.h"
#include "solver/batch/pose.h"
#include "solver/sat/clauses.h"

TEST(a_cells_clauses_allow_just_its_parents) {
    for (int i = 0; i < 8; i++) {
        Clauses clauses;
        bool live = i & 1;
        clauses_of_cell((Space){EDGES_TORUS, 5, 5, .margin = 0}, 0,
                        (Cell){3 + (i >> 1 & 1), i >> 2}, live, &clauses);
        for (unsigned window = 0; window < 512; window++) {
            bool allowed = true;
            for (int k = 0; k < clauses.count; k++)
                allowed &= clause_holds(&clauses.items[k], window);
            int neighbours = __builtin_popcount(window & ~16U);
            assert_int_equal(allowed,
                             live == (neighbours == 3 || (neighbours == 2 && window & 16)));
        }
    }
}

TEST(the_true_window_meets_the_clauses_on_the_smallest_boards) {
    for (int i = 0; i < EDGES_COUNT * 9 * 8; i++) {
        Space space = {(Edges)(i % EDGES_COUNT), 1 + i / EDGES_COUNT % 3,
                       1 + i / EDGES_COUNT / 3 % 3, .margin = 0};
        LOCAL_BOARD(parent);
        LOCAL_BOARD(child);
        naive_board(space, 1, (uint32_t)random_scramble((uint64_t)i), &parent);
        space_step(space, &parent, &child);
        Box box = space_target_box(space);
        BOX_EACH (cell, box) {
            Clauses clauses;
            clauses_of_cell(space, 0, cell, board_get(&child, cell), &clauses);
            unsigned window = 0;
            for (int k = 0; k < 9; k++)
                window |= (unsigned)board_get(&parent,
                                              space_wrap(space, box_cell(box_around(cell, 1), k)))
                          << k;
            for (int k = 0; k < clauses.count; k++)
                assert_true(clause_holds(&clauses.items[k], window));
        }
    }
}

TEST(every_pose_of_a_board_has_one_standard_form) {
    LOCAL_BOARD(board);
    LOCAL_BOARD(standard);
    board_from_rows(&board, "OO...../.OO..../.O...../......./....O../......./.......");
    pose_to_standard(pose_find(&board), &board, &standard);
    for (int i = 0; i < 8; i++) {
        LOCAL_BOARD(moved);
        LOCAL_BOARD(back);
        board_init(&moved, board.box);
        BOARD_EACH (cell, &board) {
            int row = int_wrap((i & 1 ? -cell.row : cell.row) + i, 7);
            int col = int_wrap((i & 2 ? -cell.col : cell.col) + 3, 7);
            board_set(&moved, i & 4 ? (Cell){col, row} : (Cell){row, col}, true);
        }
        pose_from_standard(pose_find(&moved), &standard, &back);
        assert_same_board(&back, &moved);
    }
}

TEST(islands_join_across_a_seam_only_on_a_torus) {
    for (Edges edges = EDGES_TORUS; edges <= EDGES_DEAD; edges++) {
        LOCAL_BOARD(rest);
        LOCAL_BOARD(island);
        board_from_rows(&rest,
                        "O...O..O/......../......../......../......../......../......../........");
        int count = 0;
        while (island_take((Space){edges, 8, 8, .margin = 0}, &rest, &island))
            count++;
        assert_int_equal(count, edges == EDGES_TORUS ? 2 : 3);
    }
}
