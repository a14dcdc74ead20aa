"""The explorer loses no work, claims nothing untrue, and takes only keys as keys."""

import fcntl
import resource
import signal

from support import CROWDED, PATIENT, SAMPLE, SANITIZED, kaggle_rows, torus_rle, wait_until
from terminal import TerminalCase


class Work(TerminalCase):
    def setUp(self):
        super().setUp()
        self.generate("p.csv", "--count", 4, "--size", 12, "--delta", 2)

    def copies(self):
        return list(self.folder.glob("state/retrolife/*/*.rlw"))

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
            terminal.wait("another run is writing submission.csv")
            terminal.type("q")
            terminal.wait("quitting once the export is written")
        terminal.wait("ended 0")
        self.assertEqual(len(kaggle_rows(self.read("submission.csv"))), 4)

    def test_starts_that_break_the_pins_are_not_exported_as_solved(self):
        self.write("s.csv", self.output("solve", "p.csv", *PATIENT))
        terminal = self.open("p.csv", "--solution", "s.csv", "--pins",
                             self.write("a.pins", "dead all all all"))
        terminal.type("be\n")
        terminal.wait("0 solved puzzles of 4")
        self.assertEqual([row["start"] for row in kaggle_rows(self.read("submission.csv"))], [set()] * 4)

    def test_a_search_that_was_asked_for_counts_as_unsaved_work(self):
        for key in "+nM":
            terminal = self.open_solved("p.csv", "--delta", 1)
            terminal.type(key)
            terminal.wait(r"p.csv\*")
            terminal.type("q")
            terminal.wait("unsaved edits.*Quit anyway")
            terminal.type("y")
            terminal.wait("ended 0")

    def test_a_crash_copy_stays_though_no_new_one_can_be_written(self):
        terminal = self.open_solved("p.csv")
        terminal.type("d")
        terminal.settle()
        terminal.signal(signal.SIGKILL)
        saved = self.copies()[0].read_text()
        terminal = self.open("p.csv")
        terminal.wait("Restore unsaved work")
        resource.prlimit(terminal.pid(), resource.RLIMIT_FSIZE, (0, 0))
        terminal.type("y")
        terminal.wait("no crash copy")
        self.assertEqual([path.read_text() for path in self.copies()], [saved])

    def test_solve_alls_starts_are_written_on_a_hang_up(self):
        terminal = self.open_solved("p.csv")
        terminal.type("ba")
        terminal.wait(r"solve all: \d of 4")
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
            terminal.wait(r"col [12].*writing x.cnf; Esc stops")
            wait_until(self.temporary_files, "the export begin")
            terminal.press(stop)
            terminal.wait("stopped|ended 130")
            wait_until(lambda: not self.temporary_files(), "the temporary file go")
            self.assertFalse((self.folder / "x.cnf").exists())


class Claims(TerminalCase):
    def test_a_pin_under_another_is_blamed_and_lifted_alone(self):
        self.write("t.rle", torus_rle({(4, 4)}, 9, 9))
        self.write("a.pins", "dead 1 3-5 3-5\ndead 1 3 3-5\n")
        self.assertRegex(self.output("solve", "t.rle", "--pins", "a.pins", status=3),
                         r"\(a minimal set\):\n[^\n]*# line 1\ncells")
        terminal = self.open("t.rle", "--pins", "a.pins")
        terminal.wait(r"1 pin to blame \(minimal\)")
        terminal.type("L")
        terminal.wait(" solved")
        terminal.sync()
        self.assertEqual(terminal.cells("-1", 9, "x"), {(3, 3), (3, 4), (3, 5)})

    def test_going_deeper_after_the_search_has_left_the_kept_generations(self):
        if SANITIZED:
            self.skipTest("it takes minutes there, and the monkey checks the same")
        self.run_program("export", SAMPLE, "--id", 3, "--delta", 3, "-o", "c.rlw", *PATIENT)
        terminal = self.open_solved("c.rlw", "--strategy", "stepwise",
                                    "--pins", self.write("a.pins", "dead 4 all all\n"))
        terminal.type("+")
        terminal.wait("-4 start")
        terminal.wait_gone(r"-3  \d+ live")
        terminal.type("+")
        terminal.wait(r"delta 5[^\n]*(searching (0\.[3-9]|[1-9])|impossible)")


class Input(TerminalCase):
    def test_a_paste_is_never_keys_but_is_text_in_a_prompt(self):
        terminal = self.open_solved(SAMPLE)
        terminal.paste("dear q, add one\n")
        terminal.wait("test.csv  id 0 .*a paste is not taken as keys")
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
