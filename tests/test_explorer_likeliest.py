"""The likeliest past in the explorer: the map, the true start, and the list of a 2014 file."""

import json

from support import kaggle_rows
from terminal import TerminalCase

SIDE = 10


class TrainingFile(TerminalCase):
    def setUp(self):
        super().setUp()
        self.rows = self.generate("p.csv", "--count", 4, "--size", SIDE, "--delta", 2, "--train",
                                  "--edges", "dead")
        self.run_program("solve", "p.csv", "-o", "s.csv", "--probabilities", "c.csv")
        self.likeliest = kaggle_rows(self.read("s.csv"))[0]["start"]

    def test_m_shows_the_commands_probabilities_and_then_the_other_map(self):
        terminal = self.open("p.csv")
        terminal.press("m")
        terminal.wait(r"~\d+ wrong.*given only the target")
        terminal.wait(r"0% \.123456789 100%")
        self.assertEqual(terminal.cells("-2", SIDE, "56789"), self.likeliest)
        terminal.press("m")
        terminal.wait("given the next board")

    def test_the_map_is_exported_as_numbers(self):
        terminal = self.open("p.csv")
        terminal.press("m")
        terminal.wait(r"~\d+ wrong")
        terminal.find("as numbers")
        terminal.press("C-u")
        terminal.type("map.csv")
        terminal.press("Enter")
        terminal.wait("probabilities of generation -2 to map.csv")
        by_column = zip(*(line.split(",") for line in self.read("map.csv").splitlines()))
        self.assertEqual([value for column in by_column for value in column],
                         self.read("c.csv").splitlines()[1].split(",")[1:])

    def test_the_true_start_marks_and_counts_the_cells_that_differ(self):
        truth = self.rows[0]["start"]
        terminal = self.open("p.csv")
        terminal.wait("solved")
        terminal.settle()
        start = terminal.cells("-2", SIDE)
        terminal.press("T")
        terminal.wait(f"true start  {len(start ^ truth)} differ")
        terminal.press(".")
        terminal.sync()
        self.assertEqual(terminal.cells("-2", SIDE, "^!"), start ^ truth)
        terminal.press("m")
        terminal.wait(rf"true start  {len(self.likeliest ^ truth)} differ.*~\d+ wrong")
        self.assertEqual(terminal.cells("true start", SIDE, "^!"), self.likeliest ^ truth)

    def test_the_lists_score_is_the_2014_score_and_is_remembered(self):
        score = json.loads(self.output("score", "p.csv", "s.csv", "--json"))
        terminal = self.open("p.csv")
        terminal.press("b")
        terminal.wait(rf"2014 score.*done +0/4.*error +{score['empty_error']:.6f}")
        terminal.press("a")
        scored = rf"done +4/4.*error +{score['score_2014']:.6f}"
        terminal.wait(scored)
        again = self.open("p.csv")
        again.press("b")
        again.wait(scored)

    def test_the_submission_is_the_likeliest_past_even_if_no_row_was_asked_for(self):
        terminal = self.open("p.csv")
        terminal.press("b", "e", "Enter")
        terminal.wait("the likeliest past of 4 puzzles")
        self.assertEqual(self.read("submission.csv"), self.read("s.csv"))
