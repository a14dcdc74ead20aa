"""The explorer: opening a file and browsing its puzzles."""

import re

from support import CROWDED, GLIDER, SAMPLE, catalogue_rows, kaggle_rows, step
from terminal import TerminalCase


def listed(screen):
    return [tuple(map(int, row)) for row in re.findall(r"^ +(\d+) +(\d+) +(\d+) ", screen, re.M)]


class Browsing(TerminalCase):
    def test_the_target_stands_beside_an_exact_chain(self):
        puzzle = self.generate("p.csv", "--count", 1, "--delta", 3, "--seed", 5)[0]
        terminal = self.open_solved("p.csv")
        terminal.sync()
        chain = [terminal.cells(title, 25) for title in ("-3", "-2", "-1", "target")]
        self.assertEqual(chain[3], puzzle["stop"])
        self.assertEqual([step(chain[0], i, (25, 25), True) for i in range(4)], chain)

    def test_without_a_file_it_opens_test_csv_or_else_the_sample(self):
        self.open().wait(r"generated sample  id 0 \(1 of 200\)")
        self.generate("test.csv", "--count", 3)
        self.open().wait(r"test.csv  id 0 \(1 of 3\)")

    def test_next_previous_and_going_to_an_id(self):
        terminal = self.open(SAMPLE)
        terminal.press("PgUp")
        terminal.wait("This is the first puzzle")
        terminal.press("PgDn", "PgDn", "PgUp")
        terminal.wait(r"id 1 \(2 of")
        terminal.type("/177\n")
        terminal.wait(r"id 177 \(178 of")
        terminal.type("/999\n")
        terminal.wait(r"id 177 .*No puzzle has id 999")

    def test_the_list_sorts_and_filters(self):
        rows = [(row["id"], row["delta"], len(row["stop"]))
                for row in self.generate("p.csv", "--count", 20, "--size", 10)]
        terminal = self.open_solved("p.csv")
        for keys, expected in [
            ("b", rows),
            ("3", sorted(rows, key=lambda row: row[2])),
            ("r", sorted(rows, key=lambda row: -row[2])),
            ("1fdelta>=2 pop<20\n", [row for row in rows if row[1] >= 2 and row[2] < 20]),
            ("fsolved\n", rows[:1]),
            ("fid=4-6 untried\n", rows[4:7]),
        ]:
            terminal.type(keys)
            terminal.wait_equal(listed, expected)
        terminal.press("Down", "Enter")
        terminal.wait(r"id 5 .*\[target\]")

    def test_solve_all_works_through_the_listed_puzzles(self):
        puzzles = self.generate("p.csv", "--count", 9, "--size", 10, "--delta", 1)
        terminal = self.open_solved("p.csv")
        terminal.type("bfid=3-7\na")
        terminal.wait("Solved 5 of the 5 listed")
        terminal.type("fsolved\n")
        terminal.wait("6 of 9 puzzles")
        terminal.type("e\n")
        terminal.wait("Wrote submission.csv: 6 solved puzzles of 9")
        self.assertEqual([row["id"] for row in kaggle_rows(self.read("submission.csv"))
                          if step(row["start"], 1, (10, 10), True) == puzzles[row["id"]]["stop"]],
                         [0, 3, 4, 5, 6, 7])
        terminal.type("qq")
        terminal.wait("ended 0")

    def test_a_typo_leaves_the_prompt_open_to_be_corrected(self):
        terminal = self.open(SAMPLE)
        terminal.type("bfdelta>4x\n")
        terminal.wait(r'filter.*: delta>4x\n "delta>4x" is no filter')
        terminal.press("BSpace", "Enter")
        terminal.wait("puzzles  filter: delta>4\n")
        for keys, shown in [("/7x\n", "id: 7x\n an id is"), ("qefoo\n", "to: foo\n end the name"),
                            ("Onone\n", "file: none\n none: No such"), ("B9y\n", ": 9y\n give a size")]:
            terminal.type(keys)
            terminal.wait(shown)
            terminal.press("Escape")
            terminal.wait_gone(shown.partition("\n")[0])

    def test_focus_and_play_keep_the_cursor(self):
        terminal = self.open_solved(self.write("g.rle", GLIDER), "--delta", 3)
        terminal.wait(r"\[target\]  row 0 col 0")
        terminal.press("j", "Down", "h", ",", ",")
        terminal.wait(r"\[-2\].*row 2 col -1")
        terminal.press("p")
        terminal.wait(r"\[target\]  row 2 col -1")

    def test_keys_work_during_a_search_and_esc_stops_it(self):
        self.write("a.cells", "\n".join(catalogue_rows("Grandfather pattern")))
        terminal = self.open("a.cells", "--delta", 9, "--time", 600, "--strategy", "whole")
        terminal.press("j", "l")
        terminal.wait(r"searching.*row 1 col 1")
        terminal.press("Escape")
        terminal.wait(r"(undecided|closest).*search was stopped.*enter search")

    def test_running_out_of_time_says_closest(self):
        terminal = self.open(SAMPLE, "--id", CROWDED, "--time", "1e-9")
        terminal.wait(r"closest: \d+ wrong.*No exact chain was found in .*enter try longer")

    def test_a_training_files_true_start(self):
        row = self.generate("p.csv", "--count", 1, "--train", "--delta", 2, "--size", 12)[0]
        terminal = self.open_solved("p.csv")
        terminal.press("T")
        terminal.sync()
        self.assertEqual(terminal.cells("true start", 12), row["start"])

    def test_a_submission_is_shown_with_its_wrong_cells(self):
        puzzle = self.generate("p.csv", "--count", 2, "--size", 12)[0]
        other = self.generate("other.csv", "--count", 2, "--size", 12, "--train", "--seed", 1)[0]
        wrong = step(other["start"], puzzle["delta"], (12, 12), True) ^ puzzle["stop"]
        terminal = self.open("p.csv", "--solution", "other.csv")
        terminal.wait(f"closest: {len(wrong)} wrong")
        terminal.sync()
        self.assertEqual(terminal.cells("target", 12, "^!"), wrong)
        terminal.press("b")
        terminal.wait(r"\n +1 +\d +\d+ +closest")
