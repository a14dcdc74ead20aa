"""The explorer: pasting, copying and stamps."""

import base64
import re
import shutil

from puzzle_case import SIDE, PuzzleCase
from support import GLIDER, ROOT, rle_cells, step, torus_rle, wait_until
from terminal import Terminal, TerminalCase


class Clipboard(PuzzleCase):
    any_start = True

    def test_a_paste_is_previewed_and_then_stamped_or_opened(self):
        terminal = self.start()
        self.do("jjlll")
        terminal.paste("Look:\n[code]\n" + GLIDER + "[/code]\n")
        terminal.wait(r"Pasted: 3x3, 5 live.*\n \.O\.\n \.\.O\n OOO")
        terminal.type("s")
        terminal.sync()
        box = {(r, c) for r in (2, 3, 4) for c in (3, 4, 5)}
        self.assertEqual(self.board("target"),
                         self.target - box | {(r + 2, c + 3) for r, c in rle_cells(GLIDER)})
        terminal.paste(GLIDER)
        terminal.wait("Pasted")
        terminal.type("\n")
        terminal.wait("paste  delta 1  plane.* solved")

    def test_y_sends_the_board_in_focus_as_rle(self):
        terminal = self.start()
        terminal.tmux("pipe-pane", f"cat >'{self.folder}/sent'")
        self.do(",,y")
        sent = wait_until(lambda: re.search(rb"\x1b\]52;c;(.*?)\a", (self.folder / "sent").read_bytes()),
                          "OSC 52")
        self.assertEqual(rle_cells(base64.b64decode(sent[1]).decode()), self.exact_start())

    def test_the_common_stamps_are_what_they_are_called(self):
        entries = re.findall(r"pattern (.*)\nkind (\w+)\D*?(\d*)\n(?s:.*?)size.*\n([O.\n]+)",
                             (ROOT / "data" / "stamps.txt").read_text())
        self.assertEqual({entry[1] for entry in entries}, {"still", "oscillator", "spaceship", "gun"})
        for name, kind, period, rows in entries:
            cells = {(r, c) for r, row in enumerate(rows.split()) for c, x in enumerate(row) if x == "O"}
            later = step(cells, int(period or 1))
            down, across = (b - a for a, b in zip(min(cells), min(later)))
            if kind == "gun":
                self.assertEqual((cells - later, len(later - cells)), (set(), 5), name)
            else:
                self.assertEqual(later, {(r + down, c + across) for r, c in cells}, name)
                self.assertEqual(kind == "spaceship", later != cells, name)
        self.write("e.rle", torus_rle(set(), SIDE, SIDE))
        self.terminal = self.open_solved("e.rle")
        self.do("g" + "j" * 40 + "k" * 5 + "\n")
        self.assertEqual(self.board("target"), rle_cells(GLIDER))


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
        terminal.tmux("save-buffer", self.folder / "copied")
        self.assertEqual(rle_cells(self.read("copied")), self.cells)
        self.assertNotRegex(terminal.tmux("capture-pane", "-p"), "[A-Za-z0-9]{40}")

    def test_y_refuses_what_tmux_would_drop(self):
        terminal = self.open_board(side=900)
        terminal.type("y")
        terminal.wait(r"was not copied: it is \d+ bytes")

    def test_y_refuses_what_might_flood_a_screen_beyond_ssh(self):
        terminal = self.open_board("env", "-u", "TMUX", "-u", "STY", TERM="screen")
        terminal.type("y")
        terminal.wait("was not copied.*takes 540")
