"""The explorer: exporting, saving, opening, and work that survives a crash."""

import shutil
import signal

from support import GLIDER, kaggle_rows, rle_cells, step, torus_rle, wait_until
from terminal import Terminal, TerminalCase


class FileCase(TerminalCase):
    def setUp(self):
        super().setUp()
        self.puzzles = self.generate("p.csv", "--count", 4, "--size", 12, "--delta", 2)

    def solves(self, start, row):
        return step(start, 2, (12, 12), True) == self.puzzles[row]["stop"]


class Exporting(FileCase):
    def test_the_start_as_rle_and_as_a_submission(self):
        terminal = self.open_solved("p.csv", "--id", 2)
        terminal.type("e\n")
        terminal.wait("wrote 2-start.rle")
        self.assertTrue(self.solves(rle_cells(self.read("2-start.rle")), 2))
        terminal.type("eout.csv\n")
        terminal.wait("wrote out.csv")
        self.assertEqual(kaggle_rows(self.read("out.csv")),
                         [{"id": 2, "start": rle_cells(self.read("2-start.rle"))}])

    def test_a_row_for_an_edited_puzzle_comes_with_a_warning(self):
        terminal = self.open_solved("p.csv")
        for keys, name in [("-", "shallower.csv"), ("u ", "toggled.csv")]:
            terminal.type(keys)
            terminal.settle()
            terminal.type(f"e{name}\n")
            terminal.wait(f"wrote {name}, but for the puzzle as edited")

    def test_tab_picks_the_focus_or_all_that_is_solved(self):
        terminal = self.open_solved("p.csv")
        terminal.type(",e\tparent.rle\n")
        terminal.wait("wrote parent.rle")
        self.assertEqual(rle_cells(self.read("parent.rle")), terminal.cells("-1", 12))
        for keys in ("/3\n", "/1\n", " "):
            terminal.type(keys)
            terminal.settle()
        terminal.type("e\t\t\t\t\n")
        terminal.wait("wrote submission.csv: 3 solved puzzles of 4")
        rows = kaggle_rows(self.read("submission.csv"))
        self.assertEqual([(row["id"], self.solves(row["start"], row["id"])) for row in rows],
                         [(0, True), (1, True), (2, False), (3, True)])

    def test_it_asks_before_overwriting_and_never_overwrites_its_input(self):
        self.write("old.rle", "precious")
        terminal = self.open_solved("p.csv")
        terminal.type("eold.rle\nn")
        terminal.wait("nothing was written")
        self.assertEqual(self.read("old.rle"), "precious")
        terminal.type("eold.rle\ny")
        terminal.wait("wrote old.rle")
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
        terminal.type("q")
        terminal.wait(r"unsaved edits.*\(y/n\)")
        terminal.type("nswork\nq")
        terminal.wait("ended 0")
        self.assertEqual(list((self.folder / "state" / "retrolife").glob("unsaved*")), [])
        self.assertEqual(self.boards(self.open("work.rlw")), boards)

    def test_edits_wait_while_another_puzzle_is_in_view(self):
        terminal = self.open_solved("p.csv")
        boards = self.edit(terminal)
        terminal.press("PgDn")
        self.assertNotEqual(self.boards(terminal), boards)
        terminal.press("PgUp")
        self.assertEqual(self.boards(terminal), boards)

    def test_unsaved_work_survives_a_hang_up_and_a_kill(self):
        terminal = self.open_solved("p.csv", "--id", 1)
        boards = self.edit(terminal)
        for number in (signal.SIGHUP, signal.SIGKILL):
            terminal.signal(number)
            terminal.wait(f"ended {128 + number}")
            terminal = self.open("p.csv")
            terminal.wait("Restore unsaved work on p.csv id 1")
            terminal.type("y")
            self.assertEqual(self.boards(terminal), boards)
        # It belongs to an explorer that is still running, so it is not offered to another.
        self.assertNotIn("Restore", self.open("p.csv").settle())

    def test_opening_another_file_and_a_blank_board(self):
        self.write("g.rle", GLIDER)
        terminal = self.open_solved("p.csv")
        terminal.type("Oabsent\n")
        terminal.wait("p.csv.*absent: No such file")
        terminal.press("C-u")
        terminal.type("g.rle\n")
        terminal.wait("g.rle  delta 1  plane.* solved")
        terminal.type("B7x5 dead\n" + "jl" * 9 + " ")
        terminal.wait(r"new board\*  delta 1  dead.*row 4 col 6")


class Copying(TerminalCase):
    def open_board(self, *wrapper, side=60, **environment):
        """A chessboard, whose RLE takes a byte for each cell. tmux keeps what is copied."""
        self.cells = {(r, c) for r in range(side) for c in range(side) if (r + c) % 2}
        self.write("a.rle", torus_rle(self.cells, side, side))
        terminal = Terminal(self.folder, [*wrapper, self.program, "a.rle", "--time", "1e-9"], (160, 40),
                            {"NO_COLOR": "1", **environment})
        self.addCleanup(terminal.close)
        terminal.tmux("set", "-g", "set-clipboard", "on")
        terminal.wait("delta 1")
        return terminal

    def test_y_gets_a_large_board_through_gnu_screen(self):
        if not shutil.which("screen"):
            self.skipTest("needs GNU screen")
        (self.folder / "screens").mkdir(0o700)
        self.write("screenrc", "autodetach off\n")
        terminal = self.open_board("env", "-u", "TMUX", "screen", "-c", "screenrc",
                                   SCREENDIR=self.folder / "screens", TERM="xterm")
        terminal.type("y")
        wait_until(lambda: terminal.tmux("list-buffers"), "the clipboard")
        self.assertEqual(rle_cells(terminal.tmux("show-buffer")), self.cells)
        self.assertNotRegex(terminal.tmux("capture-pane", "-p"), "[A-Za-z0-9]{40}")

    def test_y_refuses_what_tmux_would_drop(self):
        terminal = self.open_board(side=900)
        terminal.type("y")
        terminal.wait(r"not copied: \d+ bytes")

    def test_y_refuses_what_might_flood_a_screen_beyond_ssh(self):
        terminal = self.open_board("env", "-u", "TMUX", "-u", "STY", TERM="screen")
        terminal.type("y")
        terminal.wait("not copied.*takes 540")
