"""The explorer: watching the teaching solver, and its figures."""

import xml.etree.ElementTree

from support import step, torus_rle
from terminal import TerminalCase

TARGET = {(0, 3), (1, 1), (1, 4), (2, 2), (2, 4), (3, 0), (3, 1)}
SVG = "{http://www.w3.org/2000/svg}"


def parent(screen, rows, cols, marks="AD@Q&"):
    lines = screen.splitlines()[2:]
    return {(r, c) for r in range(rows) for c in range(cols) if lines[r].ljust(80)[1 + c] in marks}


class Watching(TerminalCase):
    def watch(self, keys=""):
        terminal = self.open_solved(self.write("t.rle", torus_rle(TARGET, 4, 5, "P")), size=(80, 24))
        terminal.type(keys + "W")
        terminal.wait("watching: step 0")
        return terminal

    def test_it_decides_propagates_learns_and_jumps_back_and_can_step_back(self):
        terminal = self.watch()
        terminal.type(" ")
        terminal.wait(r"decisions 1 .*1 a dead.*abcde.*pqrst.*the solver guesses that cell a is\s+dead")
        terminal.type(" " * 5)
        terminal.wait("propagations 1 .*Cell j must be alive: the target cell d is alive")
        terminal.type("\n")
        terminal.wait(r"step 15.*Conflict: the marked target cell m must be alive, but in the parent")
        terminal.wait_equal(lambda screen: len(parent(screen, 4, 5, "&")), 4)
        conflict = terminal.screen()
        terminal.type("r")
        terminal.wait(r"Cell l must be alive: the target cell p .*blame:\s+h,\s+i,\s+k\s+and\s+q\.")
        terminal.type("rrb")
        terminal.wait(r"step 16.*Cell l must be alive.*k\s+and\s+q\.")
        terminal.type("b ")
        terminal.wait("step 16.*learned 1\n.*learned clause 1 forbids.*h or i is dead, or k is alive")
        terminal.wait_equal(lambda screen: len(parent(screen, 4, 5, "X&")), 3)
        terminal.type(" ")
        terminal.wait("from level 7 to level 5")
        terminal.type("bb")
        terminal.wait_until(lambda screen: screen == conflict, "the conflict again")
        terminal.type("\n\n    ")
        terminal.wait(r"learned\s+clause 2\s+is false.\s+That\s+saves work")
        terminal.press("End")
        terminal.wait("a parent is found")
        terminal.wait_equal(lambda screen: step(parent(screen, 4, 5), 1, (4, 5)), TARGET)

    def test_the_student_decides_under_the_pins_and_asks_why(self):
        terminal = self.watch(",d.")
        terminal.type("a")
        terminal.wait("steps to make before the next decision")
        terminal.type("f")
        terminal.wait("must be dead: it is pinned")
        terminal.type("la")
        terminal.wait("you guess that cell b is alive")
        terminal.type("l")
        terminal.wait("Cell c is unset")
        terminal.type("p")
        terminal.wait("step [4-9]")
        terminal.type("pq")
        terminal.wait(r"t.rle \(edited\).* solved.*1 pin")

    def test_a_selection_and_a_board_that_is_too_large(self):
        self.write("big.rle", torus_rle(TARGET, 60, 60))
        terminal = self.open_solved("big.rle")
        terminal.type("W")
        terminal.wait("too large to watch")
        terminal.type("jlvjjlllW")
        terminal.wait("All 30 cells of the parent")

    def test_the_solver_the_map_and_the_inspector_export_as_figures(self):
        terminal = self.watch()
        terminal.type("\n e\n")
        terminal.wait("Wrote t-solver.svg")
        terminal.type("q:export the like\n\n")
        terminal.wait("no likelihood map yet")
        terminal.type("miI")
        terminal.wait("100% alive")
        terminal.settle()
        terminal.type("e" + "\t" * 5 + "\n")
        terminal.wait("Wrote t-map.svg")
        terminal.type("e" + "\t" * 6 + "\n")
        terminal.wait("Wrote t-cell.svg")
        for name, words in [("solver", "learned clause 1 forbids.*Conflicts: 1"),
                            ("map", "How likely.*target.*from 0% to 100%"),
                            ("cell", "In -1 it was.*The rule.*clauses that make it")]:
            figure = xml.etree.ElementTree.parse(self.folder / f"t-{name}.svg")
            texts = [text.text for text in figure.iter(SVG + "text")]
            self.assertRegex(" ".join(texts), words)
