"""Boards that are solved in tiles, and boards at the size limit."""

from support import GLIDER, PATIENT, Case, rle_cells, soup, step, torus_rle


def settled(rows, cols, wrap=True):
    return step(soup(rows, cols, 0.25, rows), 12, (rows, cols), wrap)


class Tiles(Case):
    def test_every_kind_of_edge_gives_an_exact_start_on_any_number_of_threads(self):
        for rows, cols, edges in [(70, 100, "torus"), (9, 800, "torus"), (100, 70, "dead"),
                                  (80, 80, "plane")]:
            with self.subTest(edges, rows=rows):
                target = settled(rows, cols, edges == "torus")
                self.write("a.rle", torus_rle(target, rows, cols))
                starts = {self.output("solve", "a.rle", "--edges", edges, "--delta", 2, "--jobs", jobs,
                                      *PATIENT)
                          for jobs in (1, 3)}
                self.assertEqual(len(starts), 1)
                size = None if edges == "plane" else (rows, cols)
                self.assertEqual(step(rle_cells(starts.pop()), 2, size, edges == "torus"), target)

    def test_pins_hold_across_tiles_and_seams(self):
        known = settled(90, 90)
        target = step(known, 2, (90, 90), True)
        pinned = [(r % 90, c) for r in range(-2, 2) for c in range(42, 48)]
        self.write("a.pins", "".join(f"{'alive' if cell in known else 'dead'} 2 {cell[0]} {cell[1]}\n"
                                     for cell in pinned))
        start = rle_cells(self.output("solve", "-", "--delta", 2, "--pins", "a.pins", *PATIENT,
                                      input=torus_rle(target, 90, 90)))
        self.assertEqual((step(start, 2, (90, 90), True), start & set(pinned)), (target, known & set(pinned)))


class AtTheLimit(Case):
    CORNERS = "x = 1024, y = 1024\n3o1023$1021b3o!\n"

    def test_step_and_export_read_whatever_solve_writes(self):
        self.write("a.rle", self.CORNERS)
        for name in ("s.rle", "s.cells"):
            self.run_program("solve", "a.rle", "--delta", 2, "--margin", 24, "-o", name, *PATIENT)
            self.assertEqual(self.run_program("export", "a.rle", "--solution", name, "-o", "w.rlw").stderr,
                             "solved\n")
        self.assertEqual(rle_cells(self.output("step", "s.rle", "--delta", 2)), rle_cells(self.CORNERS))
        self.assertEqual(self.board("w.rlw"), (1024, 1024, rle_cells(self.CORNERS)))
        self.assert_refused(["solve", "s.rle"], "1072x1072, larger than the limit of 1024x1024")

    def test_a_table(self):
        self.run_program("step", "-", "--delta", 1, "--edges", "torus", "-o", "p.csv", input=self.CORNERS)
        self.run_program("solve", "p.csv", "--ids", 0, "-o", "s.csv", *PATIENT)
        self.assertIn("error 0.000000", self.output("score", "p.csv", "s.csv"))

    def test_what_cannot_scale_says_so(self):
        self.write("a.rle", GLIDER.replace("x = 3, y = 3", "x = 1000, y = 1000"))
        self.assertIn("too large", self.run_program("count", "a.rle", *PATIENT, status=4).stderr)
        self.write("b.rle", torus_rle(settled(200, 200), 200, 200))
        self.assertIn("too large", self.run_program("solve", "b.rle", "--strategy", "whole", "--delta", 32,
                                                    status=4).stderr)
        self.assert_refused(["solve", "a.rle", "--alternatives", 2], "too large", status=2)
