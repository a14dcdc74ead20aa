"""The explorer's gallery of chains, and the search for a different one."""

import re

from puzzle_case import PuzzleCase
from support import FIXTURES, rle_cells


class Chains(PuzzleCase):
    def test_r_goes_much_further_than_n_under_the_same_pins(self):
        self.start()
        self.do("D")
        first = self.exact_start()
        self.do("n")
        near = len(first ^ self.exact_start())
        self.do("N")
        said = int(re.search(r"Found a start at least (\d+) cells away", self.do("r"))[1])
        self.assertGreaterEqual(len(first ^ self.exact_start()), said)
        self.assertGreater(said, len(first) // 2)
        self.assertGreaterEqual(said, 2 * near)
        self.assertEqual(self.board("-2", "z"), {(0, 0)})

    def test_kept_chains_are_compared_exported_saved_and_shown(self):
        terminal = self.start()
        self.do("*")
        first = self.exact_start()
        self.do("r")
        self.do("*")
        second = self.exact_start()
        distance = len(first ^ second)
        terminal.type("G")
        terminal.wait(rf"\* kept 1 +\* kept 2.*"
                      f"{len(first)} live, {distance} away +{len(second)} live, 0 away")
        terminal.type("eall.svg\n")
        terminal.wait("Wrote all.svg")
        terminal.type("eall.rle\n")
        terminal.wait("Wrote all.rle")
        self.assertEqual(len(rle_cells(self.read("all.rle"))), len(first) + len(second))
        terminal.type("hc")
        terminal.wait(f"where they differ.*{distance} cells differ")
        terminal.type("etwo.svg\n")
        terminal.wait("Wrote two.svg")
        for name in ("all.svg", "two.svg"):
            self.assertIn(f"{len(first)} live, {distance} away", self.read(name))
        terminal.type("qqsw\n")
        terminal.wait("Saved w.rlw")
        self.terminal = self.open_solved("w.rlw")
        self.assertIn("Went to kept 1", self.do("Gh\n"))
        self.assertEqual(self.exact_start(), first)
        self.do(" ")
        self.terminal.type("G")
        self.terminal.wait("1 wrong +1 wrong")

    def test_a_stored_workspace_with_a_kept_chain_and_a_pin_that_is_off(self):
        self.run_program("export", FIXTURES / "version-2-kept.rlw", "-o", "again.rlw")
        self.assertEqual(self.read("again.rlw"), (FIXTURES / "version-2-kept.rlw").read_text())
        terminal = self.open_solved("again.rlw")
        terminal.type("Gh\n")
        terminal.wait("delta 2.* solved.*1 off")
