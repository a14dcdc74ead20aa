"""The explorer: why pins clash, soft pins, drawn pins, and pins on the start."""

import re

from support import SAMPLE, catalogue_rows, drawn, torus_rle
from test_explorer_edit import SHAPE, SIDE, EditCase, forward

SQUARE = {(r, c) for r in range(8, 12) for c in range(8, 12)}  # round the block of SHAPE
LETTER_T = {(0, c) for c in range(5)} | {(r, 2) for r in range(7)}

# Proving that the soft cells cannot all be met may take minutes.
LIMITED = ("--work", 20_000_000)


def words(screen):
    return " ".join(screen.split())


def moved(cells, rows, columns):
    return {((r + rows) % SIDE, (c + columns) % SIDE) for r, c in cells}


class SayingWhy(EditCase):
    def test_the_sentence_leaves_the_legend_and_the_keys_in_view(self):
        self.write("a.rle", torus_rle({(5, 2)}, SIDE, SIDE))
        self.write("a.pins", "dead all 0-7 0-7\n")
        self.terminal = self.open("a.rle", "--pins", "a.pins", "--time", 600, size=(80, 24))
        screen = self.terminal.settle()
        self.assertIn("No chain with torus edges obeys this pin: "
                      "the target's cell at row 5, column 2 is alive, and all nine "
                      "cells of its window in generation -1 are pinned dead.", words(screen))
        self.assertRegex(screen, r"(?s)X& to blame.*1 pin to blame.*K keep what fits  L lift pins")
        self.assertEqual(self.board(0, "&X"), {(5, 2)})
        self.assertEqual(self.board(1, "X"), {(r, c) for r in (4, 5, 6) for c in (1, 2, 3)})

    def test_an_orphan_is_explained_and_t_offers_its_lesson(self):
        screen = self.start(target=drawn(catalogue_rows("Flower of Eden")), delta=1).screen()
        self.assertRegex(words(screen), "no board can produce.*t orphan lesson")
        self.terminal.type("t\n")
        self.terminal.wait("lesson 9 .*Why some boards have no parent")


class Softening(EditCase):
    def assert_counted(self, screen, generation=1, cells=SQUARE):
        """For a soft pin that wants these cells dead. Returns how many are unmet."""
        unmet = self.board(generation) & cells
        self.assertIn(" solved", screen)
        self.assertIn(f"{len(cells - unmet)} of {len(cells)} preferred cells are met", screen)
        self.assertEqual((self.board(generation, "M"), self.board(generation, ";")), (unmet, cells - unmet))
        self.assertEqual(forward(self.board(2), 2), SHAPE)
        return len(unmet)

    def soften_the_square(self):
        self.start(*LIMITED)
        self.go((8, 8))
        self.assertIn("impossible under pins", self.do(",vjjjllld"))
        return self.do("K")

    def test_after_a_proof_k_keeps_what_fits_and_undo_takes_it_back(self):
        self.assertGreaterEqual(self.assert_counted(self.soften_the_square()), 3)
        self.assertIn("impossible under pins", self.do("u"))
        self.assert_counted(self.do("\x12"))

    def test_a_soft_search_improves_in_view_and_esc_keeps_the_best(self):
        pins = self.write("a.pins", "prefer dead start 6-21 3-18\n")
        terminal = self.open(SAMPLE, "--id", 24, "--pins", pins, "--time", 600, "--set", "soft_patience=1000")

        def met(screen):
            return int((re.search(r"(\d+) of 256 preferred cells are met", screen) or [0, 0])[1])

        first = terminal.wait_until(met, "an exact chain")
        better = terminal.wait_until(lambda screen: met(screen) > first and met(screen), "a better one")
        terminal.wait("esc keep this chain")
        terminal.press("Escape")
        self.assertGreaterEqual(met(terminal.wait(" solved.*enter search").string), better)

    def test_only_the_pins_to_blame_are_softened(self):
        self.start("--pins", self.write("a.pins", "alive 2 0 0\ndead 1 8-11 8-11\n"))
        self.assertIn("1 pin  1 soft pin", self.do("K"))
        self.assertEqual(self.board(2, "@"), {(0, 0)})
        self.terminal.type("K")
        self.terminal.wait("No hard pin is in the way")

    def test_the_list_switches_between_hard_and_soft(self):
        self.soften_the_square()
        self.terminal.type("P")
        self.terminal.wait(r"dead +1 +8-11 +8-11 +soft")
        self.assertIn("impossible under pins", self.do("Kq"))
        self.assert_counted(self.do("PKq"))
        self.go((8, 8))
        self.assertNotIn("preferred", self.do("vjjjlllx"))

    def test_the_count_stays_true_of_other_chains_and_in_a_workspace(self):
        self.soften_the_square()
        for keys in ("n", "r", "+", "-"):
            self.assert_counted(self.do(keys))
        start = self.board(2)
        self.do("sw.rlw\n")
        self.terminal = self.open("w.rlw", *LIMITED)
        self.assert_counted(self.terminal.settle())
        self.assertEqual(self.board(2), start)


class Drawing(EditCase):
    def pinned(self, generation):
        return self.board(generation, "@"), self.board(generation, "x")

    def test_toggled_cells_become_one_pin_that_moves_and_goes_as_one(self):
        self.start(target=set())
        self.go((1, 1))
        self.assertRegex(self.do(",, lll jj \n"), r"(?s)solved.* 1 pin\n")
        cells = {(1, 1), (1, 4), (3, 4)}
        self.assertEqual(self.pinned(2), (cells, set()))
        self.do("Pmkkl\nq")
        self.assertEqual(self.pinned(2), (moved(cells, -2, 1), set()))
        self.do("Pmjjjqq")
        self.assertEqual(self.pinned(2), (moved(cells, -2, 1), set()))
        self.do("Pxq")
        self.assertEqual(self.pinned(2), (set(), set()))

    def test_a_paste_becomes_one_pin(self):
        self.start(target=set())
        self.go((2, 3))
        self.do(",,")
        self.terminal.paste("x = 3, y = 2\no$2bo!")
        self.assertRegex(self.do("s\n"), r"(?s)solved.* 1 pin\n")
        self.assertEqual(self.pinned(2), ({(2, 3), (3, 5)}, {(2, 4), (2, 5), (3, 3), (3, 4)}))

    def test_words_are_pinned_in_the_generation_in_focus(self):
        letter = moved(LETTER_T, 3, 4)
        self.start(target=forward(letter), delta=1)
        self.go((3, 4))
        self.terminal.type(',"WIDE\n')
        self.terminal.wait("words to pin in -1: WIDE.*that is 23x7, and the board is only 14x14")
        self.assertRegex(self.do("\x7f" * 4 + "T\n"), r"(?s)solved.* 1 pin\n")
        box = {(r, c) for r in range(3, 10) for c in range(4, 9)}
        self.assertEqual(self.pinned(1), (letter, box - letter))

    def test_a_pin_on_the_start_follows_the_delta(self):
        self.start()
        self.go((0, 12))
        self.do(",aPgstart\nq")
        self.assertEqual([self.board(g, "@") for g in (1, 2)], [set(), {(0, 12)}])
        self.assertIn(" solved", self.do("+"))
        self.assertEqual([self.board(g, "@") for g in (1, 2, 3)], [set(), set(), {(0, 12)}])
        self.assertEqual(forward(self.board(3), 3), SHAPE)
        self.do("Pg2\nq")
        self.assertEqual([self.board(g, "@") for g in (2, 3)], [{(0, 12)}, set()])
