"""The layout suits the terminal and the board."""

import re

from support import GLIDER, SAMPLE, soup, torus_rle, wait_until
from terminal import TerminalCase

DELTA_5 = (SAMPLE, "--id", 24)


def titles(screen):
    """The boards' names, line by line."""
    lines = [re.findall(r"(-\d+|target)(?: start)?  \d+ live", line) for line in screen.splitlines()]
    return [line for line in lines if line]


class Frames(TerminalCase):
    def test_the_cursor_is_visible_only_where_text_is_typed(self):
        terminal = self.open_solved(self.write("g.rle", GLIDER), size=(80, 24))
        cursor = ("display", "-p", "#{cursor_flag} #{cursor_y} #{cursor_x}")
        wait_until(lambda: terminal.tmux(*cursor) == "0 23 79\n", "the cursor hidden in the last corner")
        terminal.type("/12")
        lines = terminal.wait("go to id: 12").string.splitlines()
        row = next(row for row, line in enumerate(lines) if "go to id" in line)
        wait_until(lambda: terminal.tmux(*cursor) == f"1 {row} {len(lines[row])}\n", "the cursor at the text")

    def test_a_half_drawn_frame_is_not_read(self):
        self.program = "sh"
        script = (r"echo delta; read -r key; printf '\033[?25ltop'; "
                  r"read -r key; printf 'bottom\033[99;999H'; cat")
        terminal = self.open("-c", script)
        terminal.press("Enter")
        wait_until(lambda: "top" in terminal.tmux("capture-pane", "-p"), "the top half")
        self.assertIsNone(terminal.complete_frame())
        terminal.press("Enter")
        self.assertIn("bottom", terminal.screen())


class Layout(TerminalCase):
    def test_a_large_terminal_is_filled_with_boards_and_panels(self):
        terminal = self.open_solved(*DELTA_5, size=(200, 55), plain=False)
        screen = terminal.settle()
        self.assertEqual(titles(screen), [["-5", "-4", "-3"], ["-2", "-1", "target"]])
        self.assertRegex(screen, "(?s)score ─.*pins ─.*chains ─")
        self.assertEqual(screen.count("→"), 5)
        coloured = [line for line in terminal.screen("-e").splitlines() if "48;5;237" in line]
        self.assertGreater(len(coloured), 55 * 3 / 4)

    def test_a_small_one_shows_the_start_and_the_target_and_follows_the_focus(self):
        terminal = self.open_solved(*DELTA_5, size=(80, 24), plain=False)
        for keys, shown in [("", ["-5", "-1", "target"]), (",,,", ["-5", "-3", "target"]),
                            ("i", ["-4", "-3", "target"])]:
            terminal.type(keys + "l")
            screen = terminal.settle()
            self.assertEqual(titles(screen), [shown])
            self.assertIn(".. 3 generations hidden", screen)

    def test_wide_boards_are_stacked(self):
        screen = self.open_solved("--text", "HAPPY 2027", size=(80, 24), plain=False).settle()
        self.assertEqual(titles(screen), [["-1"], ["target"]])
        self.assertNotIn("in view", screen)

    def test_a_window_of_nine_cells_is_large_and_takes_clicks(self):
        terminal = self.open_solved(self.write("a.rle", "o!"), "--edges", "open", size=(80, 24), plain=False)
        top, left = terminal.place("-1")
        for rows, cols, cell in [(1, 9, "row -1 col -1"), (15, 24, "row 1 col 1")]:
            terminal.mouse(0, top + rows, left + cols)
            terminal.mouse(0, top + rows, left + cols, released=True)
            terminal.wait(cell)

    def test_a_large_board_has_an_overview_and_zooms_out(self):
        cells = {(r + 500, c + 900) for r, c in soup(40, 40, 0.5, 1)}
        self.write("a.rle", torus_rle(cells, 600, 1000))
        terminal = self.open("a.rle", "--solution", "a.rle", size=(120, 36))
        terminal.wait("overview.*rows 0 to .*Z zoom out")
        terminal.type("ZZZZZ")
        terminal.wait("each dot is 32x32")
        terminal.sync()
        self.assertNotIn("in view  ", terminal.screen())
        self.assertLessEqual({(15, 28), (16, 28), (16, 29)}, {
            (r, c) for r, line in enumerate(terminal.screen().splitlines()[terminal.place("target")[0]:])
            for c, x in enumerate(line[terminal.place("target")[1]:]) if x in "^!"})
        terminal.type("jjlz")
        terminal.wait("overview.*row 64 col 32")

    def test_the_key_bar_offers_pinning_at_any_width_and_help_has_columns(self):
        for cols in (40, 80, 200):
            terminal = self.open(SAMPLE, size=(cols, 24))
            terminal.wait(r"\? help.*d pin dead")
        terminal.type("?")
        terminal.wait("Getting about[^\n]*[A-Za-z]")

    def test_the_legend_has_just_the_marks_on_the_screen(self):
        terminal = self.open_solved(self.write("g.rle", GLIDER))
        self.assertRegex(terminal.settle(), r"\n \.O dead, live  'O margin\n")
        terminal.type(",hhhd")
        self.assertIn("x@ pinned here", terminal.settle())
        terminal.type("u")
        terminal.wait('undid "pinned 1 cell dead in -1"')
        self.assertNotIn("pinned here", terminal.screen())
