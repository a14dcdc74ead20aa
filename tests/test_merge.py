"""The merge command."""

from batch_case import SIDE, BatchCase
from support import PATIENT, kaggle_rows, kaggle_text


class Merging(BatchCase):
    def test_each_id_gets_the_row_with_the_fewest_wrong_cells(self):
        self.solve(*PATIENT)
        good = kaggle_rows(self.read("s.csv"))
        for name, parity in (("a.csv", 0), ("b.csv", 1)):
            self.write(name, kaggle_text([row if row["id"] % 2 == parity else {**row, "start": set()}
                                          for row in reversed(good)], SIDE))
        result = self.run_program("merge", "p.csv", "a.csv", "b.csv", "-o", "a.csv")
        self.assertEqual(result.stderr, "8 of 8 merged, 8 exact, error 0.000000\n")
        self.assertEqual(self.read("a.csv"), self.read("s.csv"))

    def test_missing_and_foreign_rows_are_named(self):
        self.solve("--ids", "0-2", *PATIENT)
        self.assertIn("for 5 of the puzzles, beginning with id 3",
                      self.run_program("merge", "p.csv", "s.csv").stderr)
        self.write("x.csv", kaggle_text([{"id": 99, "start": set()}], SIDE))
        merged = self.run_program("merge", "p.csv", "s.csv", "x.csv")
        self.assertIn("x.csv: keeping 1 row that the puzzles lack", merged.stderr)
        self.assertEqual([row["id"] for row in kaggle_rows(merged.stdout)], [0, 1, 2, 99])
