"""The explorer remembers each row's best start from one run to the next, and lists them."""

import os
import re
import signal

from support import PATIENT, kaggle_rows, kaggle_text, step
from terminal import TerminalCase

NO_TIME = ("--time", "1e-9")


class StoredCase(TerminalCase):
    any_start = True

    def setUp(self):
        super().setUp()
        self.puzzles = self.generate("p.csv", "--count", 6, "--size", 12, "--delta", 2, "--seed", 3)

    def journals(self):
        return list((self.folder / "state" / "retrolife" / "results").glob("*"))

    def leave(self, terminal):
        terminal.press("Escape")
        terminal.wait("target.*col")
        terminal.type("q")
        terminal.wait("ended 0")

    def solve_all(self):
        terminal = self.open_solved("p.csv")
        terminal.type("ba")
        terminal.wait("Solved 6 of the 6 listed")
        self.leave(terminal)

    def listed(self, *arguments, exact):
        """Opens the list, and waits for its score."""
        terminal = self.open(*arguments)
        terminal.type("b")
        terminal.wait(rf"score[^\n]* [-─].*exact +{exact}/6 ")
        return terminal


class Remembering(StoredCase):
    def test_results_outlive_a_kill_and_need_no_search(self):
        terminal = self.open_solved("p.csv", "--id", 4)
        terminal.sync()
        start = terminal.cells("-2", 12)
        terminal.signal(signal.SIGKILL)
        terminal = self.open("p.csv", "--id", 4, *NO_TIME)
        terminal.wait(" solved.*an earlier search found")
        self.assertEqual(terminal.cells("-2", 12), start)

    def test_a_changed_row_other_pins_or_another_delta_inherit_nothing(self):
        self.solve_all()
        self.puzzles[3]["stop"] ^= {(0, 0)}
        self.write("p.csv", kaggle_text(self.puzzles, 12))
        self.listed("p.csv", exact=5).wait(r"\n +3 +2 +\d+ +-")
        for options in (("--pins", self.write("a.pins", "dead 1 0 0")), ("--delta", 3),
                        ("--rule", "B36/S23")):
            terminal = self.listed("p.csv", *options, *NO_TIME, exact="[01]")
            terminal.wait_equal(lambda screen: len(re.findall(r"\n +[1-5] +\d +\d+ +-", screen)), 5)

    def test_an_edited_target_is_not_stored_and_no_row_gets_worse(self):
        self.solve_all()
        before = self.journals()[0].read_text()
        terminal = self.open_solved("p.csv")
        terminal.type("jl ")
        terminal.settle()
        self.write("bad.csv", kaggle_text([{"id": row["id"], "start": {(1, 1)}} for row in self.puzzles], 12))
        terminal.type("Obad.csv\n")
        terminal.wait("exact +6/6.*0 of its 6 rows are new or better")
        self.assertEqual(self.journals()[0].read_text(), before)

    def test_a_stored_start_is_replayed_and_a_stored_proof_is_not_believed(self):
        self.solve_all()
        journal = self.journals()[0]
        journal.write_text(re.sub(r"(?m)^(2 \S+ \S+ \S+) \S+.*$", r"\1 impossible " + "0" * 36,
                                  journal.read_text()))
        self.listed("p.csv", exact=5).wait(rf"\n +2 +2 +\d+ +closest: {len(self.puzzles[2]['stop'])} wrong")

    def test_a_submission_is_merged_and_exported_with_every_row_and_the_score_that_is_shown(self):
        self.run_program("solve", "p.csv", "--ids", "2-4", "-o", "part.csv", *PATIENT)
        terminal = self.open_solved("p.csv")
        terminal.type("Opart.csv\n")
        error = terminal.wait(r"exact +4/6 .*error +(\S+).*3 of its 3 rows are new or better")[1]
        self.leave(terminal)
        terminal = self.listed("p.csv", exact=4)
        terminal.type("e\n")
        terminal.wait(f"4 solved puzzles of 6; mean absolute error {error}")
        self.assertIn(f"mean absolute error {error}", self.output("score", "p.csv", "submission.csv"))
        self.assertEqual([step(row["start"], 2, (12, 12), True) == self.puzzles[row["id"]]["stop"]
                          for row in kaggle_rows(self.read("submission.csv"))], [1, 0, 1, 1, 1, 0])

    def test_it_says_where_they_are_and_forgets_them(self):
        self.solve_all()
        terminal = self.open("p.csv")
        terminal.type(":forget this")
        terminal.wait(re.escape(str(self.journals()[0])[-30:]))
        terminal.type("\ny")
        terminal.wait("Forgot")
        self.assertEqual(self.journals(), [])
        self.solve_all()
        state = {**os.environ, "XDG_STATE_HOME": str(self.folder / "state")}
        self.write("other.csv", "")
        self.assertIn("removed 0 journals", self.run_program("forget", "other.csv", env=state).stderr)
        self.assertIn("removed 1 journal ", self.run_program("forget", "p.csv", env=state).stderr)
        self.assertEqual(self.journals(), [])
        self.assert_refused(["forget"], "or give --all", status=2)

    def test_the_folder_stays_bounded(self):
        self.solve_all()
        journal = self.journals()[0]
        journal.write_text(journal.read_text() + f"9 0 0 0 {'0' * 36}\n" * 2000)
        for age, name in enumerate(("old.journal", "newer.journal")):
            with open(journal.parent / name, "wb") as file:
                file.truncate(200 << 20)
            os.utime(journal.parent / name, (age, age))
        self.leave(self.listed("p.csv", exact=6))
        self.assertEqual(set(self.journals()), {journal, journal.parent / "newer.journal"})
        self.assertEqual(len(journal.read_text().splitlines()), 7)
        self.listed("p.csv", exact=6)

    def test_with_nowhere_to_store_them_it_says_so_and_asks_before_quitting(self):
        terminal = self.open("p.csv", XDG_STATE_HOME=str(self.folder / "p.csv"))
        terminal.wait("Results are not being stored")
        terminal.type("ba")
        terminal.wait("Solved 6 of the 6")
        terminal.type("qq")
        terminal.wait("not exported.*Quit anyway")


class Listing(StoredCase):
    def test_the_preview_and_the_columns(self):
        self.solve_all()
        terminal = self.listed("p.csv", exact=6)
        terminal.type("jjj")
        lines = terminal.wait("outcome +wrong +time +start").string.splitlines()
        self.assertRegex(lines[1], "outcome +wrong +time +start")
        left = lines[1].index("start")

        def shown(screen, top):
            rows = [line.ljust(200)[left:left + 12] for line in screen.splitlines()[top:top + 12]]
            return {(r, c) for r in range(12) for c in range(12) if rows[r][c] == "O"}
        terminal.wait_equal(lambda screen: shown(screen, 15), self.puzzles[3]["stop"])
        self.assertEqual(step(shown(terminal.screen(), 2), 2, (12, 12), True),
                         self.puzzles[3]["stop"])
        terminal.wait(r"\n +3 +2 +\d+ +solved +0 +\d\.\d\d s")

    def test_page_keys_follow_the_filter_and_the_order_even_as_rows_are_solved(self):
        order = sorted(range(1, 6), key=lambda i: -len(self.puzzles[i]["stop"]))
        terminal = self.open_solved("p.csv")
        terminal.type("b3rfuntried\n\n")
        for row in order:
            terminal.wait(f"id {row} .* solved")
            terminal.press("PgDn")
        terminal.wait("This is the last puzzle in the list")
        terminal.press("PgUp")
        terminal.wait(f"id {order[-2]} ")
