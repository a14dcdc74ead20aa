"""The forced command."""

import itertools
import json

from support import CROWDED, GLIDER, SAMPLE, Case, catalogue_rows, drawn, step, torus_rle

BOX = list(itertools.product(range(3), range(4)))


def grid_by_brute_force(target):
    boards = ({cell for i, cell in enumerate(BOX) if bits >> i & 1} for bits in range(1 << len(BOX)))
    parents = [board for board in boards if step(board, size=(3, 4)) == target]
    always, ever = set.intersection(*parents), set.union(*parents)
    return ["".join("O" if (r, c) in always else "?" if (r, c) in ever else "." for c in range(4))
            for r in range(3)]


class Forced(Case):
    def test_the_grid_is_that_of_brute_force_in_every_form(self):
        target = drawn(["OO..", "O.O.", ".OO."])
        grid = grid_by_brute_force(target)
        self.assertIn("?", "".join(grid))
        self.write("a.rle", torus_rle(target, 3, 4, "P"))
        result = self.run_program("forced", "a.rle")
        self.assertEqual(result.stdout.splitlines()[:4], ["not self-forcing", *grid])
        self.assertIn("in every parent with dead edges", result.stderr)
        answer = json.loads(self.output("forced", "a.rle", "--json", "-o", "f.rle"))
        self.assertEqual((answer["cells"].split(), answer["terms"]["edges"], answer["undecided"]),
                         (grid, "dead", 0))
        self.assertIn("LifeHistory", self.read("f.rle"))
        self.write("f.txt", result.stdout)
        for name in ("f.rle", "f.txt"):
            self.run_program("export", name, "--generation", 0, "-o", "again.cells")
            self.assertEqual(self.read("again.cells").splitlines()[-3:], grid)
            self.assertIn("edges dead", self.read("again.cells"))

    def test_a_block_forces_itself_only_if_three_cells_cannot_make_it(self):
        self.write("block.cells", "OO\nOO\n")
        self.assertEqual(self.output("forced", "block.cells", "--margin", 0), "not self-forcing\n??\n??\n")
        self.assertEqual(self.output("forced", "block.cells", "--margin", 0, "--symmetry", "C4"),
                         "self-forcing\nOO\nOO\n")

    def test_no_parent_and_no_time(self):
        orphan = "\n".join(catalogue_rows("Flower of Eden"))
        self.assertEqual(self.output("forced", "-", input=orphan, status=3), "no predecessor\n")
        self.write("a.pins", "dead 1 all all\n")
        self.assertEqual(self.output("forced", "-", "--pins", "a.pins", input=GLIDER, status=3),
                         "impossible under pins\n")
        result = self.run_program("forced", SAMPLE, "--id", CROWDED, "--time", "1e-9", status=4)
        self.assertEqual(result.stdout.splitlines()[:2], ["undecided", "?" * 25])
        self.assertIn("time ran out before 625 of the cells", result.stderr)

    def test_a_format_without_free_cells_is_refused(self):
        self.assert_refused(["forced", "-", "-o", "a.csv"], "forced writes .rle", status=2, input=GLIDER)
