"""The explorer takes only keys as keys, and gives the terminal back however it ends."""

import resource
import signal

from support import CROWDED, PATIENT, SAMPLE, SANITIZED, torus_rle
from terminal import TerminalCase


class Input(TerminalCase):
    def test_a_paste_is_never_keys_but_is_text_in_a_prompt(self):
        terminal = self.open_solved(SAMPLE)
        terminal.paste("dear q, add one\n")
        terminal.wait("test.csv  id 0 .*The pasted text cannot be opened")
        terminal.type("/")
        terminal.paste(f"{CROWDED}\nq\n")
        terminal.wait(f"go to id: {CROWDED}\n")

    def test_the_keypad(self):
        terminal = self.open_solved(SAMPLE, "--delta", 1)
        terminal.press("KP+", "KP/", "KP3", "KPEnter", "KP+", "KP+", "KP-")
        terminal.wait(r"id 3 .*delta 2")

    def test_escdelay_is_honoured(self):
        terminal = self.open_solved(SAMPLE, ESCDELAY="600000")
        for byte in "\033[B":
            terminal.type(byte)
        terminal.wait("row 1 col 0\n")

    def test_mouse_events_in_one_write_all_count_in_order(self):
        terminal = self.open_solved(SAMPLE, "--delta", 1, TERM="xterm-256color")
        top, left = terminal.place("target")
        drag = [(0, 1, "M"), *((32, i, "M") for i in range(2, 14)), (0, 13, "m")]
        terminal.type("".join(f"\033[<{button};{left + i + 1};{top + i + 1}{end}" for button, i, end in drag))
        terminal.wait(r"row 13 col 13 \(13x13\)")


class Leaving(TerminalCase):
    def assert_clean(self, terminal, status):
        terminal.wait(f"ended {status}, modes same")
        flags = terminal.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}")
        self.assertEqual(flags, "001\n")

    def test_every_way_out_leaves_the_terminal_clean(self):
        for key, status in [("q", 0), ("C-c", 130)]:
            terminal = self.open(SAMPLE)
            terminal.press(key)
            self.assert_clean(terminal, status)
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGABRT):
            terminal = self.open(SAMPLE)
            terminal.signal(number)
            self.assert_clean(terminal, 128 + number)

    def test_a_fault_far_down_the_file_is_reported(self):
        self.run_program("generate", "--count", 9000, "-o", "p.csv")
        self.write("p.csv", self.read("p.csv") + "9000,1,0\n")
        terminal = self.open("p.csv")
        self.assert_clean(terminal, 1)
        terminal.wait("retrolife: p.csv:9002: the row is short")

    def test_an_unknown_terminal_is_refused(self):
        self.open(SAMPLE, TERM="dumb").wait(r"cannot draw on this terminal \(TERM=dumb\)\nended 1")


class Faults(TerminalCase):
    def test_running_out_of_memory_restores_the_terminal(self):
        if SANITIZED:
            self.skipTest("a sanitizer cannot work under a memory cap")
        terminal = self.open_solved(SAMPLE, "--delta", 1, MALLOC_ARENA_MAX="1")
        resource.prlimit(terminal.pid(), resource.RLIMIT_DATA, (40 << 20, 40 << 20))
        terminal.type("SS" + "+" * 31)
        terminal.wait("retrolife: out of memory.*ended 1, modes same")
        self.assertEqual(terminal.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}"), "00\n")

    def test_every_fatal_signal_restores_the_terminal(self):
        for number in (signal.SIGXCPU, signal.SIGUSR1, signal.SIGUSR2, signal.SIGALRM, signal.SIGPIPE,
                       signal.SIGTRAP, signal.SIGRTMIN):
            terminal = self.open_solved(SAMPLE, "--delta", 1)
            terminal.signal(number)
            terminal.wait(f"ended {128 + number}, modes same")
            self.assertEqual(terminal.tmux("display", "-p", "#{alternate_on}#{mouse_any_flag}"), "00\n")

    def test_a_formula_too_large_is_not_called_a_time_out(self):
        self.write("t.rle", torus_rle({(5, 5), (9, 9)}, 128, 128))
        question = ("t.rle", "--delta", 5, "--strategy", "whole", *PATIENT)
        self.assertIn("whole chain is too large", self.run_program("solve", *question, status=4).stderr)
        self.open(*question).wait("whole chain is too large.*S strategy")

    def test_a_terminals_padding_is_not_printed_after_a_fault(self):
        terminal = self.open_solved(SAMPLE, TERM="vt100")
        terminal.signal(6)
        terminal.wait("ended 134")
        self.assertNotIn("$<", terminal.screen())
