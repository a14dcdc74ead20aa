"""The explorer's gallery of chains, and the search for a different one."""

import json
import re

from puzzle_case import PuzzleCase
from support import FIXTURES, drawn, rle_cells, step
from terminal import TerminalCase

POND = [".OO.", "O..O", "O..O", ".OO."]


def shape(cells):
    top, left = map(min, zip(*cells))
    return {(r - top, c - left) for r, c in cells}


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


class Parents(TerminalCase):
    def open_pond(self, *options):
        self.write("pond.cells", "\n".join(POND))
        return self.open_solved("pond.cells", *options)

    def test_the_ponds_three_distinct_parents_are_listed_as_json(self):
        terminal = self.open_pond("--max-population", 7)
        for _ in range(2):
            terminal.type("U")
            self.assertIn("Found a distinct parent", terminal.settle())
        terminal.type("U")
        terminal.wait("no more distinct chains with at most 7 live cells")
        terminal.type("Geall.json\n")
        terminal.wait("Wrote all.json")
        listed = json.loads(self.read("all.json"))
        self.assertEqual(listed["terms"]["max_population"], 7)
        self.assertEqual([(chain["outcome"], chain["population"]) for chain in listed["chains"]],
                         [("solved", len(rle_cells(start))) for start in listed["starts"]])
        self.assertEqual(len(set(listed["starts"])), 3)
        for start in listed["starts"]:
            self.assertEqual(shape(step(rle_cells(start))), drawn(POND))

    def test_the_own_cycle_is_named_and_force_change_leaves_it(self):
        terminal = self.open_pond()
        terminal.wait("by the pattern's own cycle.*! force change")
        terminal.type("!")
        terminal.wait("Found a parent outside the pattern's cycle")
        terminal.type("eparent.rle\n")
        terminal.wait("Wrote parent.rle")
        parent = rle_cells(self.read("parent.rle"))
        self.assertNotEqual(shape(parent), drawn(POND))
        self.assertEqual(shape(step(parent)), drawn(POND))
        terminal.type("!")
        terminal.wait("This parent is not the pattern's own previous phase")

    def test_force_change_can_be_proved_impossible(self):
        self.write("block.cells", "OO\nOO\n")
        terminal = self.open_solved("block.cells", "--margin", 0, "--symmetry", "C4")
        terminal.type("!")
        terminal.wait("Every chain .* goes through the pattern's own cycle")
