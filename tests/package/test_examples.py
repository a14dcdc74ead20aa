"""The examples that are shipped, and the Python in the README and the docs."""

import re
import runpy
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd

from boards import GLIDER, ROOT, life, published_orphan
from stand_in import golly


class Kaggle(unittest.TestCase):
    def test_from_test_csv_to_a_submission(self):
        test = pd.read_csv(ROOT / "data" / "test.csv").query("delta <= 2").iloc[:12]
        with tempfile.TemporaryDirectory() as folder:
            test.to_csv(Path(folder, "test.csv"), index=False)
            subprocess.run([sys.executable, ROOT / "examples" / "kaggle_submission.py", "test.csv",
                            "out.csv"], cwd=folder, check=True, capture_output=True)
            submission = pd.read_csv(Path(folder, "out.csv"))
        self.assertEqual(list(submission), ["id"] + [f"start_{i}" for i in range(625)])
        self.assertEqual(len(submission), 12)
        for row, puzzle in zip(submission.to_numpy(), test.to_numpy()):
            self.assertEqual(row[0], puzzle[0])
            np.testing.assert_array_equal(life(row[1:].reshape(25, 25), puzzle[1]).ravel(), puzzle[2:])


def cells_of(board, x, y):
    return {(x + column, y + row) for row, column in np.argwhere(board).tolist()}


class Golly(unittest.TestCase):
    def run_script(self, cells, selection, rule="B3/S23"):
        golly.cells, golly.selection, golly.rule = set(cells), selection, rule
        with mock.patch.dict(sys.modules, golly=golly):
            runpy.run_path(str(ROOT / "examples" / "golly_predecessor.py"))

    def test_the_selection_becomes_its_predecessor(self):
        far_block = cells_of(np.ones((2, 2)), 15, -15)
        pattern = cells_of(GLIDER[1:4, 1:5].T, -7, 5) | cells_of([[1]], -5, 9) | far_block
        self.run_script(pattern, [-7, 5, 3, 5], "B36/S23")
        self.assertNotEqual(golly.cells, pattern)
        universe = np.zeros((40, 40), np.uint8)
        for x, y in golly.cells:
            universe[y + 20, x + 20] = 1
        self.assertEqual(cells_of(life(universe, births=(3, 6)), -20, -20), pattern)

    def test_what_cannot_be_done_changes_nothing(self):
        glider, orphan = cells_of(GLIDER, 0, 0), published_orphan()[1]
        for cells, selection, rule, cause in (
                (glider, [], "B3/S23", "Select a pattern"),
                (glider, [0, 0, 6, 6], "B3/S23:T20,20", "unbounded"),
                (glider, [0, 0, 6, 6], "B2/S34H", "the rule B2/S34H"),
                (glider | {(10, 0)}, [0, 0, 6, 6], "B3/S23", "Other live cells"),
                (cells_of(orphan, 0, 0), [0, 0, *orphan.shape[::-1]], "B3/S23", "no predecessor")):
            with self.assertRaisesRegex(golly.Exit, cause):
                self.run_script(cells, selection, rule)
            self.assertEqual(golly.cells, cells)


class Docs(unittest.TestCase):
    def test_the_python_in_the_docs_runs(self):
        programs = ["".join(re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
                    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]]
        self.assertTrue(any(programs))
        for program in filter(None, programs):
            subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.DEVNULL)
