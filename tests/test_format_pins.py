"""Pins files, and the pins in a workspace."""

import re

from support import FIXTURES, PATIENT, Case, drawn, rle_cells, step, torus_rle

BLINKER = {(2, 1), (2, 2), (2, 3)}


class Typing(Case):
    def count(self, pins):
        return self.output("count", "-", "--edges", "open", "--pins", self.write("a.pins", pins),
                           input="o!")

    def test_ways_of_typing_one_pin(self):
        # With the top row dead, a live cell has C(5,3) + C(5,2) + C(5,3) parents.
        for text in ["dead 1 -1 -1-1", "\ufeffDEAD\tall\t-1\t-1 - 1\r\n", "dead, 1, -1, all # top",
                     "dead 1 -1--1 -1\u20131", "dead 1 all all\nfree 1 0-1 all",
                     "alive 2-5 0 0\ndead 1 -1 -1..1"]:
            self.assertEqual(self.count(text), "30\n", text)

    def test_faults(self):
        self.write("a.rle", "o!")
        for text, message in [("#\ndaed 1 0 0", 'a.pins:2: a pin starts with dead, alive, free'),
                              ("dead 0 0 0", "from 1 to 32"), ("dead 1 0", "expected columns"),
                              ("dead 1 0 4", "off the board, which has columns -3 to 3"),
                              ("dead 1 1-0 0", "only a torus wraps"), ("dead 1 0.5 0", "expected rows"),
                              ("dead 1 0 0 0", "follows the four fields")]:
            self.assert_refused(["solve", "a.rle", "--pins", self.write("a.pins", text)], message)


class PinsFile(Case):
    def setUp(self):
        super().setUp()
        self.write("t.rle", torus_rle(BLINKER, 6, 7))

    def written_again(self, text, *options):
        self.run_program("export", "t.rle", "--pins", self.write("a.pins", text), *options, "-o", "b.pins")
        return re.sub(" +", " ", self.read("b.pins").partition("\n")[2])

    def test_every_form_is_written_as_it_was_read(self):
        text = ("prefer dead start 0-2 all\noff prefer alive 2-3 5 6-1\nfree start 0 0\n"
                "drawn all 5 6\nO.?\n?.O\noff drawn 1 0 0\nO\nprefer drawn start 1 1\n.\n?\n")
        self.assertEqual(self.written_again(text), text)

    def test_a_drawing_may_be_typed_loosely(self):
        for grid in ("  O . ?\n  ? . O  # the second row\n", "1,0,?\n\n# a comment\n?,0,1\n", "*.?\r\n?.x"):
            with self.subTest(grid):
                self.assertEqual(self.written_again("Drawn 1 2-3 4-6\n" + grid), "drawn 1 2 4\nO.?\n?.O\n")

    def test_faults_name_their_line_and_cause(self):
        for text, message in [
            ("prefer free 1 0 0", "1: after prefer comes dead, alive or drawn"),
            ("prefer dead 0 0 0", "1: generations back are all, start,"),
            ("drawn 1 0 0\ndead 1 0 0", "1: a drawn pin's rows must follow"),
            ("drawn 1 0 0\nO.O\nO.", "3: this row has 2 cells, and the drawn pin's first row has 3"),
            ("drawn 1 0 0\nO.O\n#.#", "3: # starts a comment; draw a live cell as O"),
            ("drawn 1 0 0\nO.O\nO-O",
             '3: a drawn pin\'s cells are O (alive), . (dead) and ? (free), not "-O'),
            ("drawn 1 0-2 0\nO\nO", "1: the pin names 3 rows, but its drawing has 2"),
            ("drawn 1 0 5\nOOO", "1: the drawing's 3 columns reach off the board"),
        ]:
            with self.subTest(text):
                self.write("a.pins", text)
                self.assert_refused(["solve", "t.rle", "--edges", "dead", "--pins", "a.pins"],
                                    "a.pins:" + message)

    def test_a_drawn_pin_wraps_round_the_torus_and_is_obeyed(self):
        self.write("a.pins", "drawn start 5 6\nO?.\n?O.\n")
        start = rle_cells(self.output("solve", "t.rle", "--delta", 2, "--pins", "a.pins", *PATIENT))
        self.assertEqual(start & {(5, 6), (0, 0), (5, 1), (0, 1)}, {(5, 6), (0, 0)})
        self.assertEqual(step(start, 2, (6, 7), wrap=True), BLINKER)

    def test_a_drawn_pin_is_blamed_as_one(self):
        self.write("a.pins", "alive 1 5 5\nprefer dead 1 all all\ndrawn 1 1 1\n...?\n.O.?\n...O\n")
        output = self.output("solve", "t.rle", "--pins", "a.pins", status=3)
        self.assertRegex(output, r"a minimal set\):\n  drawn +1 +1-3 +1-4 +# line 3\ncells")

    def test_a_workspace_keeps_all_three(self):
        stored = FIXTURES / "version-2-pins.rlw"
        self.run_program("export", stored, "-o", "again.rlw")
        self.assertEqual(self.read("again.rlw"), stored.read_text())

    def test_a_drawing_that_wrapped_is_cut_in_four_for_other_edges(self):
        self.run_program("export", FIXTURES / "version-2-pins.rlw", "--edges", "dead", "-o", "b.pins")
        dead = set()
        for row, col, grid in re.findall(r"^drawn +1 +(\d) +(\d)\n([.?\n]+)", self.read("b.pins"), re.M):
            dead |= drawn(grid.replace(".", "O").split(), int(row), int(col))
        self.assertEqual(dead, {(4, 5), (4, 1), (0, 1), (1, 0)})
