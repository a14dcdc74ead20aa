"""Watching the teaching solver, its figures, and the pages for a class."""

import re
import xml.etree.ElementTree

from support import SAMPLE, Case, step, torus_rle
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
        terminal.wait(r"decisions 1 .*1 (\(0,0\)|row 0 col 0) dead.*"
                      r"the solver guesses that this cell is\s+dead")
        terminal.type(" " * 5)
        terminal.wait("propagations 1 .*This cell must be alive: the target cell above it to the left")
        terminal.type("\n")
        terminal.wait("step 15.*Conflict: the target cell at row 2, column 2 is alive")
        terminal.wait_equal(lambda screen: len(parent(screen, 4, 5, "&")), 4)
        conflict = terminal.screen()
        terminal.type(" ")
        terminal.wait("learned 1\n.*learned clause 1 forbids")
        terminal.wait_equal(lambda screen: len(parent(screen, 4, 5, "X&")), 3)
        terminal.type(" ")
        terminal.wait("from level 7 to level 5")
        terminal.type("bb")
        terminal.wait_until(lambda screen: screen == conflict, "the conflict again")
        terminal.type("\n\n    ")
        terminal.wait(r"learned\s+clause 2\s+would be complete. That saves work")
        terminal.press("End")
        terminal.wait("a parent is found")
        terminal.wait_equal(lambda screen: step(parent(screen, 4, 5), 1, (4, 5)), TARGET)

    def test_the_student_decides_under_the_pins_and_asks_why(self):
        terminal = self.watch(",d.")
        terminal.type("a")
        terminal.wait("f makes them")
        terminal.type("f")
        terminal.wait("must be dead: it is pinned")
        terminal.type("la")
        terminal.wait("you guess that this cell is alive")
        terminal.type("l")
        terminal.wait("This cell is undecided")
        terminal.type("p")
        terminal.wait("step [4-9]")
        terminal.type("pq")
        terminal.wait(r"t.rle\*.* solved.*1 pin")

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
        terminal.wait("wrote t-solver.svg")
        terminal.type("q:export the like\n\n")
        terminal.wait("no likelihood map yet")
        terminal.type("miI")
        terminal.wait("100% alive")
        terminal.settle()
        terminal.type("e" + "\t" * 5 + "\n")
        terminal.wait("wrote t-map.svg")
        terminal.type("e" + "\t" * 6 + "\n")
        terminal.wait("wrote t-cell.svg")
        for name, words in [("solver", "learned clause 1 forbids.*Conflicts: 1"),
                            ("map", "How likely.*target.*from 0% to 100%"),
                            ("cell", "In -1 it was.*The rule.*clauses that make it")]:
            figure = xml.etree.ElementTree.parse(self.folder / f"t-{name}.svg")
            texts = [text.text for text in figure.iter(SVG + "text")]
            self.assertRegex(" ".join(texts), words)


class Printing(Case):
    def grids(self, name, side):
        """The boards of an SVG sheet: a square of the grid's colour, and then its cells."""
        fills = [rect.get("fill")
                 for rect in xml.etree.ElementTree.parse(self.folder / name).iter(SVG + "rect")]
        return [{divmod(i, side) for i in range(side * side) if fills[at + 1 + i] == "#1f2430"}
                for at, fill in enumerate(fills) if fill == "#d9dce3"]

    def test_the_key_solves_the_worksheet_whose_grids_are_blank(self):
        self.run_program("worksheet", "--count", 7, "--size", 7, "--delta", 2, "--seed", 5, "-o", "w.svg")
        tasks, key = self.grids("w.svg", 7), self.grids("w-key.svg", 7)
        self.assertEqual((len(tasks), tasks[0::3], tasks[1::3]), (21, [set()] * 7, [set()] * 7))
        self.assertEqual([step(start, 2, (7, 7)) for start in key[0::3]], tasks[2::3])
        self.assertEqual(len({frozenset(target) for target in tasks[2::3] if target}), 7)

    def test_from_a_lesson_it_tells_a_proof_from_an_answer(self):
        self.run_program("worksheet", 8, "--title", "<Klasse 7ü>", "-o", "w.svg")
        self.assertRegex(self.read("w-key.svg"),
                         r"(?s)&#60;Klasse 7&#252;.*the only answer.*proved: there is none")
        self.assertNotIn("proved", self.read("w.svg"))

    def test_pages_to_print(self):
        self.needs("pdf")
        self.run_program("handout", "-o", "all.pdf")
        text = self.tool("pdftotext", "all.pdf", "-").decode()
        self.assertRegex(text, r"(?s)1\. The rule.*eight neighbours.*Task: Press \[p\].*19\. Challenge 6")
        self.assertIn("(A4)", self.tool("pdfinfo", "all.pdf").decode())
        page = self.tool("pdftotext", "-bbox", "all.pdf", "-").decode()
        self.assertLess(max(map(float, re.findall(r'xMax="(.*?)"', page))), 570)
        self.assertLess(max(map(float, re.findall(r'yMax="(.*?)"', page))), 810)

    def test_refusals(self):
        for words, message in [("worksheet", "give -o OUT"), ("handout -o a.rle", ".pdf, .svg"),
                               ("worksheet 3 --count 2 -o a.svg", "has its own boards"),
                               ("worksheet --size 3 --count 99 -o a.svg", "try a larger --size"),
                               ("handout 3-99 -o a.svg", "from 1 to 19")]:
            self.assert_refused(words.split(), message, status=2)
        self.assert_refused(["handout", SAMPLE, "-o", "a.svg"], "the first line should read")
        self.assertEqual(list(self.folder.iterdir()), [])
