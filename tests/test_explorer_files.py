"""The explorer: exporting, saving and opening."""

import fcntl
import signal

from support import GLIDER, PATIENT, kaggle_rows, rle_cells, step, wait_until
from terminal import TerminalCase


class FileCase(TerminalCase):
    any_start = True

    def setUp(self):
        super().setUp()
        self.puzzles = self.generate("p.csv", "--count", 4, "--size", 12, "--delta", 2)

    def solves(self, start, row):
        return step(start, 2, (12, 12), True) == self.puzzles[row]["stop"]


class Exporting(FileCase):
    def test_the_start_as_rle_and_as_a_submission(self):
        terminal = self.open_solved("p.csv", "--id", 2)
        terminal.type("e\n")
        terminal.wait("Wrote 2-start.rle")
        self.assertTrue(self.solves(rle_cells(self.read("2-start.rle")), 2))
        terminal.type("eout.csv\n")
        terminal.wait("Wrote out.csv")
        self.assertEqual(kaggle_rows(self.read("out.csv")),
                         [{"id": 2, "start": rle_cells(self.read("2-start.rle"))}])

    def test_a_row_for_an_edited_puzzle_comes_with_a_warning(self):
        terminal = self.open_solved("p.csv")
        for keys, name in [("-", "shallower.csv"), ("u ", "toggled.csv")]:
            terminal.type(keys)
            terminal.settle()
            terminal.type(f"e{name}\n")
            terminal.wait(f"Wrote {name}, but for the puzzle as edited")

    def test_tab_picks_the_focus_or_all_that_is_solved(self):
        terminal = self.open_solved("p.csv")
        terminal.type(",e\tparent.rle\n")
        terminal.wait("Wrote parent.rle")
        self.assertEqual(rle_cells(self.read("parent.rle")), terminal.cells("-1", 12))
        for keys in ("/3\n", "/1\n", " "):
            terminal.type(keys)
            terminal.settle()
        terminal.type("e\t\t\t\t\n")
        terminal.wait("Wrote submission.csv: 3 solved puzzles of 4")
        rows = kaggle_rows(self.read("submission.csv"))
        self.assertEqual([(row["id"], self.solves(row["start"], row["id"])) for row in rows],
                         [(0, True), (1, True), (2, False), (3, True)])

    def test_it_asks_before_overwriting_and_never_overwrites_its_input(self):
        self.write("old.rle", "precious")
        terminal = self.open_solved("p.csv")
        terminal.type("eold.rle\nn")
        terminal.wait("Nothing was written")
        self.assertEqual(self.read("old.rle"), "precious")
        terminal.type("eold.rle\ny")
        terminal.wait("Wrote old.rle")
        terminal.type("ep.csv\n")
        terminal.wait("p.csv: this is an input")
        terminal.type("enowhere/a.rle\n")
        terminal.wait("cannot write: No such file")


class Keeping(FileCase):
    def edit(self, terminal):
        """Edits the target, pins a cell and toggles one in the start. Returns the boards' text."""
        terminal.type("jjl ")
        terminal.settle()
        terminal.type(",,jd")
        terminal.settle()
        terminal.type("l ")
        return self.boards(terminal)

    def boards(self, terminal):
        terminal.settle()
        return [terminal.cells(title, 12, *marks) for title in ("-2", "-1", "target")
                for marks in ((), ("x",), ("=*",))]

    def test_a_workspace_restores_everything(self):
        terminal = self.open_solved("p.csv")
        boards = self.edit(terminal)
        terminal.type("swork\nq")
        terminal.wait("ended 0")
        self.assertEqual(self.boards(self.open("work.rlw")), boards)

    def test_edits_wait_while_another_puzzle_is_in_view(self):
        terminal = self.open_solved("p.csv")
        boards = self.edit(terminal)
        terminal.press("PgDn")
        self.assertNotEqual(self.boards(terminal), boards)
        terminal.press("PgUp")
        self.assertEqual(self.boards(terminal), boards)

    def test_opening_another_file_and_a_blank_board(self):
        self.write("g.rle", GLIDER)
        terminal = self.open_solved("p.csv")
        terminal.type("Oabsent\n")
        terminal.wait("p.csv.*absent: No such file")
        terminal.press("C-u")
        terminal.type("g.rle\n")
        terminal.wait("g.rle  delta 1  plane.* solved")
        terminal.type("B7x5 dead\n" + "jl" * 9 + " ")
        terminal.wait(r"new board \(edited\)  delta 1  dead.*row 4 col 6")


class LosingNothing(TerminalCase):
    any_start = True

    def setUp(self):
        super().setUp()
        self.generate("p.csv", "--count", 4, "--size", 12, "--delta", 2)

    def test_a_submission_over_a_fuller_one_keeps_that(self):
        whole = self.output("solve", "p.csv", *PATIENT)
        self.write("submission.csv", whole)
        terminal = self.open_solved("p.csv")
        terminal.type("be\ny")
        terminal.wait(r"3 rows would (get|be made) worse.*submission.csv.old")
        self.assertEqual(self.read("submission.csv.old"), whole)

    def test_an_export_waits_for_a_batch_and_q_for_the_export(self):
        terminal = self.open_solved("p.csv")
        with open(self.folder / "submission.csv.journal", "w", encoding="ascii") as journal:
            fcntl.flock(journal, fcntl.LOCK_EX)
            terminal.type("be\nb")
            terminal.wait("Another run is writing submission.csv")
            terminal.type("q")
            terminal.wait("Quitting once the export is written")
        terminal.wait("ended 0")
        self.assertEqual(len(kaggle_rows(self.read("submission.csv"))), 4)

    def test_starts_that_break_the_pins_are_not_exported_as_solved(self):
        self.write("s.csv", self.output("solve", "p.csv", *PATIENT))
        terminal = self.open("p.csv", "--solution", "s.csv", "--pins",
                             self.write("a.pins", "dead all all all"))
        terminal.type("be\n")
        terminal.wait("0 solved puzzles of 4")
        self.assertEqual([row["start"] for row in kaggle_rows(self.read("submission.csv"))], [set()] * 4)

    def test_solve_alls_starts_are_written_on_a_hang_up(self):
        terminal = self.open_solved("p.csv")
        terminal.type("ba")
        terminal.wait(r"Solved \d of the 4")
        terminal.signal(signal.SIGHUP)
        terminal.wait("ended 129")
        terminal = self.open("p.csv")
        terminal.type("bfsolved\n")
        terminal.wait("4 of 4 puzzles")

    def test_a_huge_export_states_its_size_and_can_be_stopped(self):
        self.write("e.rle", "x = 128, y = 128\n!\n")
        terminal = self.open("e.rle", "--edges", "open", "--delta", 32, "--solution", "e.rle")
        for stop in ("Escape", "C-c"):
            terminal.type("ex.cnf\n")
            terminal.wait(r"about \d\.\d GB\. Write x.cnf")
            terminal.type("yl")
            terminal.wait(r"col [12].*Writing x.cnf.*esc cancel")
            wait_until(self.temporary_files, "the export begin")
            terminal.press(stop)
            terminal.wait("Stopped|ended 130")
            wait_until(lambda: not self.temporary_files(), "the temporary file go")
            self.assertFalse((self.folder / "x.cnf").exists())
