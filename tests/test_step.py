"""The step command."""

import re

from support import GLIDER, Case, drawn, kaggle_rows, rle_cells, step, torus_rle

BLINKER = {(4, 3), (4, 4), (4, 5)}


class Step(Case):
    def test_each_kind_of_edges(self):
        glider = rle_cells(GLIDER)
        self.write("g.rle", torus_rle(glider, 6, 7))
        for edges, expected in [("torus", step(glider, 20, (6, 7), True)),
                                ("dead", step(glider, 20, (6, 7))), ("plane", step(glider, 20))]:
            text = self.output("step", "g.rle", "--delta", 20, "--edges", edges)
            self.assertEqual(rle_cells(text), expected)
        text = self.output("step", "g.rle", "--delta", 1, "--edges", "open")
        self.assertIn("x = 5, y = 4", text)
        self.assertEqual(rle_cells(text), {(r, c) for r, c in step(glider) if r > 0 and c > 0})

    def test_delta_0_converts(self):
        self.write("b.rle", torus_rle(BLINKER, 9, 9))
        self.assertIn("cannot hold edges",
                      self.run_program("step", "b.rle", "--delta", 0, "-o", "b.lif").stderr)
        self.run_program("step", "b.rle", "--delta", 0, "-o", "b.cells")
        self.assertEqual(drawn(re.findall(r"(?m)^[.O]+$", self.read("b.cells"))), BLINKER)
        self.run_program("step", "b.rle", "--delta", 0, "-o", "b.csv")
        self.assertEqual(kaggle_rows(self.read("b.csv")), [{"id": 0, "delta": 1, "stop": BLINKER}])

    def test_a_converted_puzzle_keeps_its_terms(self):
        self.run_program("export", self.write("g.rle", GLIDER), "--delta", 2, "--margin", 1,
                         "--symmetry", "C2", "--generation", 0, "-o", "a.rle")
        self.run_program("step", "a.rle", "--delta", 0, "-o", "b.cells")
        for term in ("delta 2", "margin 1", "symmetry C2"):
            self.assertIn(term, self.read("b.cells"))
