"""The explorer's layout suits the terminal and the board."""

import re

from support import CROWDED, GLIDER, SAMPLE, kaggle_rows, soup, torus_rle, wait_until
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
        self.assertRegex(screen, "(?s)pins ─.*chains ─")
        self.assertGreaterEqual(screen.count("→"), 4)
        coloured = [line for line in terminal.screen("-e").splitlines() if "48;5;235" in line]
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
        terminal.wait("Each dot is 32x32")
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
        terminal.type("? ")
        terminal.wait("Getting about[^\n]*[A-Za-z]")

    def test_the_legend_has_just_the_marks_on_the_screen(self):
        terminal = self.open_solved(self.write("g.rle", GLIDER))
        self.assertRegex(terminal.settle(), r"\n \.O dead, live  'O margin\n")
        terminal.type(",hhhd")
        self.assertIn("x@ pinned here", terminal.settle())
        terminal.type("u")
        terminal.wait('Undid "pinned 1 cell dead in -1"')
        self.assertNotIn("pinned here", terminal.screen())


class Reading(TerminalCase):
    def test_changes_fade_v_holds_them_and_esc_clears_them(self):
        terminal = self.open_solved(self.write("g.rle", GLIDER))
        terminal.type("n")
        terminal.wait(r"-\+ changed.*which changed")
        terminal.wait_gone(r"-\+ changed")
        terminal.type("V")
        terminal.wait(r"-\+ changed")
        terminal.type("n")
        self.assertRegex(terminal.settle(), r"(?s)-\+ changed.*alternative 3")
        terminal.press("Escape")
        terminal.wait_gone(r"-\+ changed")

    def test_the_fixed_keys_hold_still_and_an_offered_key_takes_a_click(self):
        for cols in (80, 120):
            terminal = self.open_solved(self.write("g.rle", GLIDER), size=(cols, 24))
            bars = []
            for keys in ("", ",", "v", "jjjllld", "K", "F"):
                terminal.type(keys)
                if keys == "F":
                    terminal.wait("Only cells in the target's own box")
                else:
                    terminal.sync()
                bars.append(terminal.screen().splitlines()[-1])
            self.assertEqual(len({bar.partition("|")[0] for bar in bars}), 1, bars)
            self.assertGreater(len(set(bars)), 3)
            terminal.mouse(0, 23, bars[-1].index("| end target") + 2)
            terminal.wait(r"\[target\]")

    def test_rows_and_columns_are_numbered(self):
        terminal = self.open_solved(self.write("a.rle", torus_rle(set(), 12, 12)))
        top, left = terminal.place("-1")
        lines = terminal.screen().splitlines()
        self.assertEqual([lines[top + row][left - 3:left] for row in (0, 1, 5, 10)],
                         [" 0 ", "   ", " 5 ", "10 "])
        self.assertEqual(lines[top + 12][left:left + 12], "0    5    10")

    def test_the_target_stays_the_target_under_a_wrong_chain(self):
        blinker = {(2, 1), (2, 2), (2, 3)}
        self.write("a.rle", torus_rle(blinker, 6, 6))
        terminal = self.open("a.rle", "--solution", "a.rle")
        terminal.wait(r"\^! wrong: extra, missing")
        self.assertEqual([terminal.cells("target", 6, *marks) for marks in ([], ["^"], ["!"])],
                         [blinker, {(1, 2), (3, 2)}, {(2, 1), (2, 3)}])

    def test_the_export_prompt_offers_the_formats_that_suit(self):
        terminal = self.open_solved(SAMPLE)
        terminal.type("e")
        terminal.wait(r"\.rle .*\.csv .*\.svg .*\.cnf")
        for label, formats in [("generation in focus", r"(?![^\n]*(gif|cnf|rlw))[^\n]*\.rle"),
                               ("whole chain", r"(?![^\n]*cnf)[^\n]*\.svg"), ("only the start", ""),
                               ("every row", r"\.csv\n"), ("plain animation", r"\.svg[ .a-z]*\n")]:
            terminal.type("\t")
            terminal.wait(f"{label}.*esc cancel  {formats}")

    def test_the_score_is_for_the_list_and_counts_untried_rows(self):
        terminal = self.open_solved(SAMPLE, size=(200, 55))
        self.assertNotIn("score", terminal.settle())
        terminal.type("b")
        terminal.wait("score, with 199 untried rows")


class Screen(TerminalCase):
    def test_half_blocks_fit_three_boards_in_80x24_and_six_in_160x24(self):
        puzzle = kaggle_rows(SAMPLE.read_text())[CROWDED]
        terminal = self.open_solved(SAMPLE, "--id", CROWDED, "--delta", 1, size=(80, 24), plain=False)
        terminal.sync()
        top, left = terminal.place("target")
        lines = [line.ljust(80) for line in terminal.screen().splitlines()]
        shown = {(r, c) for r in range(2, 24) for c in range(1, 25)
                 if lines[top + r // 2][left + c] in ("█▀", "█▄")[r % 2]}
        self.assertEqual({cell for cell in shown if cell in puzzle["stop"]},
                         {(r, c) for r, c in puzzle["stop"] if 1 < r < 24 and c > 0})
        self.assertEqual(len(shown - puzzle["stop"]), 0)
        terminal.type("++++")
        terminal.wait(r"\n *-5 start .* -1 .* target .*3 generations hidden.*-5  -4")
        terminal.tmux("resize-window", "-x", 160, "-y", 24)
        terminal.wait(r"\n *-5 start[^\n]*-4[^\n]*target")

    def test_a_terminal_too_small_says_so_and_recovers(self):
        terminal = self.open(SAMPLE, size=(30, 8), LINES="8", COLUMNS="30")
        terminal.wait("too small")
        terminal.tmux("resize-window", "-x", 80, "-y", 24)
        terminal.wait(r"rows 0 to 17 in view.*\? help")
        terminal.type("j" * 24)
        terminal.wait("rows 7 to 24 in view")

    def test_without_utf8_the_screen_is_ascii(self):
        terminal = self.open_solved(self.write("é\033[31m.rle", GLIDER), plain=False, LC_ALL="C")
        self.assertTrue(terminal.settle().isascii())
        terminal.wait(r"\?\[31m\.rle")

    def test_an_unknown_keys_letters_are_not_obeyed(self):
        terminal = self.open_solved(SAMPLE)
        terminal.type("\033[99;9dl")
        terminal.wait("row 0 col 1\n")

    def test_ctrl_z_gives_the_terminal_back_and_ctrl_l_redraws(self):
        program, self.program = self.program, "sh"
        terminal = self.open("-i", PS1="delta$ ")
        terminal.type(f"'{program}' '{SAMPLE}'\n")
        terminal.wait(" solved")
        terminal.press("C-z")
        terminal.wait("Stopped")
        self.assertEqual(terminal.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}"), "00\n")
        terminal.type("fg\n")
        terminal.wait(r" solved.*\[target\]")
        with open(terminal.tmux("display", "-p", "#{pane_tty}").strip(), "w", encoding="ascii") as tty:
            tty.write("\0337\033[5;1Hgraffiti\0338")  # the cursor is put back
        terminal.wait("graffiti")
        terminal.press("C-l")
        terminal.wait_gone("graffiti")

    def test_help_scrolls_to_its_end(self):
        terminal = self.open(SAMPLE, size=(80, 24))
        terminal.press("?")
        terminal.wait(r"runs Conway's Life backwards.*pin those cells dead.*; quit\n.*page 1 of")
        terminal.press("PgDn")
        terminal.wait("Getting about")
        terminal.press(*["PgDn"] * 9)
        terminal.wait("no longer leads")
        terminal.press("q")
        terminal.wait(r"\[target\]")
