"""A file of eight small puzzles, for the tests of batches."""

import re

from support import Case, kaggle_rows, step

SIDE = 12


class BatchCase(Case):
    def setUp(self):
        super().setUp()
        self.puzzles = self.generate("p.csv", "--count", 8, "--delta", 2, "--size", SIDE, "--seed", 3)

    def solve(self, *options):
        return self.run_program("solve", "p.csv", "-o", "s.csv", *options)

    def starts(self, name="s.csv"):
        return {row["id"]: row["start"] for row in kaggle_rows(self.read(name))}

    def wrong(self, name="s.csv", side=SIDE):
        starts = self.starts(name)
        return {row["id"]: len(step(starts[row["id"]], row["delta"], (side, side), True) ^ row["stop"])
                for row in kaggle_rows(self.read("p.csv")) if row["id"] in starts}

    def journalled(self):
        journal = self.folder / "s.csv.journal"
        return re.findall(r"^(\d+) .*\n", journal.read_text(), re.M) if journal.exists() else []

    def begin(self, *options):
        return self.start_program("solve", "p.csv", "-o", "s.csv", *options)
