"""solve on a table: stopping and carrying on, budgets, shortcuts and shards."""

import csv
import fcntl
import io
import os
import pty
import re
import select
import shutil
import signal
import subprocess
import time

from batch_case import SIDE, BatchCase
from support import (CROWDED, PATIENT, RETROLIFE, ROOT, SAMPLE, SANITIZED, kaggle_rows, kaggle_text,
                     rle_cells, step, wait_until)

NO_TIME = ("--time", "1e-9")


class Resuming(BatchCase):
    def stop_at_the_last_row(self, number):
        """The last row is one that no search gets through."""
        rows = self.generate("p.csv", "--count", 4, "--delta", 1)
        rows.append({**kaggle_rows(SAMPLE.read_text())[CROWDED], "id": 4, "delta": 32})
        self.write("p.csv", kaggle_text(rows, 25))
        process = self.begin("--jobs", 1, *PATIENT)
        wait_until(lambda: len(self.journalled()) == 4, "four rows in the journal")
        process.send_signal(number)
        self.assertEqual(process.wait(), -number)
        return process.stderr.read()

    def test_after_kill_9_finished_rows_are_not_solved_again(self):
        self.stop_at_the_last_row(signal.SIGKILL)
        with open(self.folder / "s.csv.journal", "a", encoding="ascii") as journal:
            journal.write("3 00")
        self.solve(*NO_TIME)
        self.assertEqual(self.journalled(), ["0", "1", "2", "3", "3", "4"])
        self.assertEqual([wrong == 0 for wrong in self.wrong(side=25).values()], [True] * 4 + [False])

    def test_ctrl_c_leaves_a_row_for_every_id(self):
        self.assertIn("the same command carries on", self.stop_at_the_last_row(signal.SIGINT))
        self.assertEqual([wrong == 0 for wrong in self.wrong(side=25).values()], [True] * 4 + [False])
        self.assertRegex(self.read("s.csv.report"), r"\n4,32,\d+,0.00,untried\n")

    def test_more_time_mends_inexact_rows_and_less_time_harms_none(self):
        self.solve("--ids", "2-3", *PATIENT)
        first = self.starts()
        self.solve(*NO_TIME, "--no-shortcuts")
        report = {int(row["id"]): int(row["wrong_cells"])
                  for row in csv.DictReader(io.StringIO(self.read("s.csv.report")))}
        self.assertEqual(report, {key: wrong for key, wrong in self.wrong().items() if wrong})
        self.assertTrue(report)
        self.solve("--seed", 9, *PATIENT)
        self.assertEqual(list(self.wrong().items()), [(i, 0) for i in range(8)])
        self.assertEqual({key: self.starts()[key] for key in first}, first)
        whole = self.read("s.csv")
        for options in (NO_TIME, ("--ids", 5), ("--shard", "0/3")):
            self.solve(*options)
            self.assertEqual(self.read("s.csv"), whole)
        self.assertEqual(self.read("s.csv.report").count("\n"), 1)

    def test_old_rows_are_checked_against_the_present_puzzles_and_pins(self):
        self.solve(*PATIENT)
        self.generate("p.csv", "--count", 6, "--delta", 1, "--size", SIDE, "--seed", 4)
        self.assertIn("keeping 2 rows with no puzzle", self.solve(*PATIENT).stderr)
        self.assertEqual((set(self.wrong().values()), list(self.starts())), ({0}, list(range(8))))
        row, col = min(self.starts()[0])
        self.solve("--pins", self.write("a.pins", f"dead 1 {row} {col}\n"), *PATIENT)
        self.assertNotIn((row, col), self.starts()[0])

    def test_deleting_a_finished_output_starts_afresh(self):
        self.solve(*PATIENT)
        (self.folder / "s.csv").unlink()
        self.solve(*NO_TIME, "--no-shortcuts")
        self.assertTrue(any(self.wrong().values()))

    def test_a_second_run_waits_for_the_first(self):
        with open(self.folder / "s.csv.journal", "w", encoding="ascii") as journal:
            fcntl.flock(journal, fcntl.LOCK_EX)
            runs = [self.begin("--shard", f"{i}/2", *PATIENT) for i in range(2)]
            for run in runs:
                self.assertIn("another run is writing this", run.stderr.readline())
            self.assertFalse((self.folder / "s.csv").exists())
        self.assertEqual([run.wait() for run in runs], [0, 0])
        self.assertEqual(list(self.wrong().items()), [(i, 0) for i in range(8)])

    def test_other_peoples_files_are_not_lost(self):
        self.write("s.csv", "notes\n")
        self.assertIn("backed up as s.csv.old", self.solve(*PATIENT).stderr)
        self.assertEqual(self.read("s.csv.old"), "notes\n")
        self.write("s.csv.journal", "Dear diary\n")
        self.assert_refused(["solve", "p.csv", "-o", "s.csv"], "s.csv.journal:1: not a journal")
        self.assertEqual(self.read("s.csv.journal"), "Dear diary\n")
        self.write("s.csv.journal", "retrolife journal 1\rdelivered\r")
        self.assert_refused(["solve", "p.csv", "-o", "s.csv"], "s.csv.journal:1: not a journal")

    def test_a_version_1_journal_is_taken_up(self):
        self.write("p.csv", kaggle_text([{"id": 7, "delta": 1, "stop": {(2, 2)}}], 6))
        self.write("s.csv.journal", (ROOT / "tests" / "fixtures" / "version-1.journal").read_text())
        self.solve("--ids", 7, *NO_TIME)
        self.assertEqual(self.starts(), {7: {(1, 1), (2, 2), (3, 3)}})


class OtherTerms(BatchCase):
    def backups(self):
        return sorted(path.name for path in self.folder.glob("*.old*"))

    def test_rows_made_under_other_terms_are_kept(self):
        self.solve(*PATIENT)
        exact, journal = self.read("s.csv"), self.read("s.csv.journal")
        row, col = min(self.starts()[1])
        self.write("a.pins", f"dead 2 {row} {col}\n")
        released = re.sub(r" for \w+", "", journal)
        for terms in ("--id 1 --edges dead --closest", "--id 1 --rule B38/S238 --closest",
                      "--ids 1 --pins a.pins", "--edges dead"):
            for old_journal in (journal, released):
                with self.subTest(terms):
                    self.write("s.csv", exact)
                    self.write("s.csv.journal", old_journal)
                    self.run_program("solve", "p.csv", "-o", "s.csv", *terms.split(), *PATIENT, status=None)
                    self.assertNotEqual(self.read("s.csv"), exact)
                    self.assertEqual((self.backups(), self.read("s.csv.old")), (["s.csv.old"], exact))
                    (self.folder / "s.csv.old").unlink()

    def test_a_run_that_finds_nothing_does_not_make_the_rows_its_own(self):
        self.solve(*PATIENT)
        exact = self.read("s.csv")
        self.solve("--rule", "B38/S238", "--no-shortcuts", "--ids", 1, *NO_TIME)
        self.assertEqual(self.read("s.csv"), exact)
        self.solve("--rule", "B38/S238", "--ids", 1, *PATIENT)
        self.assertEqual(self.read("s.csv.old"), exact)

    def test_changing_the_terms_of_one_row_after_another_leaves_one_backup(self):
        self.solve(*PATIENT)
        exact = self.starts()
        for number in range(4):
            self.solve("--ids", number, "--edges", "dead", *PATIENT)
        self.assertGreater(sum(self.starts()[key] != exact[key] for key in exact), 1)
        self.assertEqual((self.backups(), self.starts("s.csv.old")), (["s.csv.old"], exact))

    def test_rows_made_for_the_same_puzzle_give_way_without_a_backup(self):
        self.write("p.csv", kaggle_text([{"id": i, "delta": 1, "stop": {(2, 2)}} for i in (0, 1)], 6))
        self.solve("--ids", 0, "--quiet-space", "off", "--strategy", "whole", "--pins",
                   self.write("a.pins", "alive 1 5 5\n"), *PATIENT)
        self.solve("--id", 1, "--pins", "a.pins", "--seed", 2, *PATIENT)
        self.write("s.csv.journal", re.sub(r"(?m)^(\d \w+ \S+ \S+) (\w+) for",
                                           r"\1 01c004021 for", self.read("s.csv.journal")))
        larger = {divmod(i, 6) for i in range(36) if 0x01c004021 >> (35 - i) & 1}
        self.write("s.csv", kaggle_text([{"id": i, "start": larger} for i in (0, 1)], 6))
        self.solve("--pins", "a.pins", "--seed", 5, *PATIENT)
        self.assertEqual((self.wrong(side=6), self.backups()), ({0: 0, 1: 0}, []))
        self.assertNotIn(larger, self.starts().values())

    def test_a_report_of_inexact_rows_is_replaced_in_silence(self):
        for _ in range(3):
            self.assertNotIn("retrolife: ", self.solve(*NO_TIME, "--no-shortcuts").stderr)
        self.assertGreater(self.read("s.csv.report").count("\n"), 1)
        self.assertEqual(list(self.folder.glob("*.report.old*")), [])


class FileSystems(BatchCase):
    def traced(self, *options):
        if SANITIZED or not shutil.which("strace"):
            self.skipTest("needs strace, and no sanitizer")
        return subprocess.run(["strace", "-f", "-o", "calls", *options, self.program, "solve", "p.csv",
                               "-o", "s.csv", *PATIENT], cwd=self.folder, check=True, capture_output=True,
                              text=True)

    def test_without_flock_a_batch_runs_and_says_so_once(self):
        for failure in ("ENOSYS", "ENOLCK"):
            result = self.traced("-e", "trace=flock", "-e", f"inject=flock:error={failure}")
            self.assertEqual(result.stderr.count("cannot lock"), 1)
            self.assertEqual(list(self.wrong().items()), [(i, 0) for i in range(8)])

    def test_nothing_that_is_locked_is_used_through_another_open_file(self):
        """On SMB a lock forbids that."""
        self.solve("--ids", 0, *PATIENT)
        self.traced("-y", "-e", "trace=/^open,flock,fcntl")
        calls = self.read("calls")
        self.assertEqual(len(re.findall(r'open.*"s.csv.journal"', calls)), 1)
        self.assertEqual({name.rpartition("/")[2] for name in re.findall(r"flock\(\d+<(.*?)>", calls)},
                         {"s.csv.journal"})
        self.assertEqual(set(re.findall(r"SETLK.*l_start=(\d+)", calls)), {str(1 << 62)})


class Spending(BatchCase):
    def test_a_budget_ends_when_every_row_is_exact(self):
        self.assertIn("8 of 8 done, 8 exact", self.solve("--budget", 6000).stderr)
        self.assertEqual(set(self.wrong().values()), {0})

    def test_with_no_limits_rows_go_on_from_where_they_stopped_on_any_number_of_threads(self):
        """With hardly any sweeps, repairs or reworks, a first round often fails."""
        weak = ("--set", "rework_tries=1", "--set", "repair_decisions=0", "--set", "provable_cells=0",
                "--set", "sweeps=10", "--set", "rework_sweeps=10", "--set", "least_later_seconds=6000",
                "--no-shortcuts")
        self.solve("--jobs", 1, *weak)
        self.assertEqual(set(self.wrong().values()), {0})
        attempts = self.journalled()
        self.assertEqual(attempts[:8], [str(i) for i in range(8)])
        self.assertGreater(len(attempts), 8)
        self.assertEqual(self.output("solve", "p.csv", "--jobs", 8, *weak), self.read("s.csv"))

    def test_a_row_that_is_proved_impossible_gets_one_attempt(self):
        self.write("p.csv", kaggle_text([{"id": 0, "delta": 1, "stop": {(2, 2), (2, 3), (5, 5)}}], SIDE))
        self.write("a.pins", "dead 1 4-6 4-6\n")
        self.assertIn("1 proved impossible", self.solve("--ids", 0, "--pins", "a.pins").stderr)
        self.assertEqual((self.journalled(), self.wrong()), (["0"], {0: 1}))

    def test_time_spent_off_the_processor_does_not_count_against_a_row(self):
        """The row's search is held up for longer than its 2 s, and must still get all of them."""
        self.write("p.csv", kaggle_text([{"id": 0, "delta": 1, "stop": {(2, 2)}},
                                         {**kaggle_rows(SAMPLE.read_text())[CROWDED], "delta": 32}], 25))
        process = self.begin("--jobs", 1, "--set", "later_share=0", "--set", "least_later_seconds=0")
        wait_until(self.journalled, "the first row in the journal")
        process.send_signal(signal.SIGSTOP)
        due = time.monotonic() + 2
        wait_until(lambda: time.monotonic() > due, "the row's 2 s pass on the wall clock")
        process.send_signal(signal.SIGCONT)
        self.assertEqual(process.wait(), 0)
        self.assertGreaterEqual(float(self.read("s.csv.report").splitlines()[1].split(",")[3]), 1.97)

    def test_a_budget_too_small_still_gives_every_row(self):
        self.solve("--budget", "1e-9")
        self.assertEqual(list(self.starts()), list(range(8)))
        self.assertIn(",untried\n", self.read("s.csv.report"))

    def test_a_row_that_its_pins_make_impossible_gets_a_close_start(self):
        target = kaggle_rows(SAMPLE.read_text())[CROWDED]["stop"]
        self.write("q.csv", kaggle_text([{"id": 0, "delta": 2, "stop": target}], 25))
        self.write("a.pins", "dead all 9-15 9-15\n")
        self.run_program("solve", "q.csv", "--id", 0, "--pins", "a.pins", *PATIENT, status=3)
        row, = kaggle_rows(self.output("solve", "q.csv", "--ids", 0, "--pins", "a.pins", "--work", 4 * 10**6))
        self.assertLess(len(step(row["start"], 2, (25, 25), wrap=True) ^ target), len(target) / 4)

    def test_it_shows_what_remains_and_ctrl_c_keeps_every_row(self):
        target = kaggle_rows(SAMPLE.read_text())[CROWDED]["stop"]
        self.write("p.csv", kaggle_text([{"id": 0, "delta": 1, "stop": {(2, 2)}},
                                         {"id": 1, "delta": 32, "stop": target}], 25))
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen([RETROLIFE, "solve", "p.csv", "-o", "s.csv", "--jobs", "1", "--set", "sweeps=5",
                               "--set", "sweeps_rough=5", "--set", "least_later_seconds=6000"],
                              cwd=self.folder, stderr=theirs) as process:
            os.close(theirs)
            try:
                self.read_until(ours, rb"\r1 of 2 exact, error [\d.]+, going on with 1, up to [\d:]+ left")
            finally:
                process.send_signal(signal.SIGINT)
        self.assertEqual(self.wrong(side=25)[0], 0)
        self.assertRegex(self.read("s.csv.report"), r"\n1,32,\d+,[\d.]+,closest\n")

    def read_until(self, terminal, pattern):
        seen = bytearray()

        def is_shown():
            if select.select([terminal], [], [], 0)[0]:
                seen.extend(os.read(terminal, 4096))
            return re.search(pattern, seen)

        wait_until(is_shown, lambda: f"{pattern} in {seen}")
        return bytes(seen)

    def test_progress_is_one_line_on_a_terminal_and_plain_in_a_log(self):
        self.assertRegex(self.run_program("solve", "p.csv", *PATIENT).stderr,
                         r"\A[^\r\x1b]*8 of 8 done, 8 exact \(100.0%\), error 0.000000, in .* s\n\Z")
        self.write("p.csv", kaggle_text([{"id": 0, "delta": 1, "stop": {(2, 2)}},
                                         {**kaggle_rows(SAMPLE.read_text())[CROWDED], "delta": 32}], 25))
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen([RETROLIFE, "solve", "p.csv", "-o", "s.csv", "--jobs", "1", *PATIENT],
                              cwd=self.folder, stderr=theirs) as process:
            os.close(theirs)
            try:
                seen = self.read_until(ours, b"left")
            finally:
                process.kill()
        self.assertRegex(seen, rb"\A[^\n]*\r1 of 2 done, 1 exact \(100.0%\), error 0.000000, \d+:\d\d:\d\d l")


class Shortcuts(BatchCase):
    def assert_needs_no_search(self, rows, *options):
        self.write("p.csv", kaggle_text(rows, 25))
        self.run_program("solve", "p.csv", "-o", "full.csv", *NO_TIME, "--no-shortcuts")
        self.assertNotIn(0, self.wrong("full.csv", 25).values())
        self.solve(*NO_TIME, *options)
        self.assertEqual(set(self.wrong(side=25).values()), {0})

    def test_oscillators_and_spaceships_are_rewound(self):
        glider, blinker = rle_cells("bo$2bo$3o!"), {(12, 12), (12, 13), (12, 14)}
        self.assert_needs_no_search([{"id": i, "delta": 3, "stop": cells}
                                     for i, cells in enumerate([glider, blinker, glider | blinker])])

    def test_known_starts_serve_in_any_pose(self):
        rows = self.generate("train.csv", "--count", 5, "--delta", 4, "--train", "--seed", 8)
        self.assert_needs_no_search(
            [{**row, "stop": {((c + 7) % 25, (3 - r) % 25) for r, c in row["stop"]}}
             for row in rows if len(row["stop"]) > 30], "--known", "train.csv")
        self.assert_refused(["solve", "p.csv", "--known", SAMPLE], "not a training file")


class Clusters(BatchCase):
    def test_the_gnu_parallel_recipe_in_the_docs(self):
        recipe = re.search(r"```sh\n(parallel .*?)```", (ROOT / "docs" / "clusters.md").read_text(), re.S)
        self.write("test.csv", self.read("p.csv"))
        path = os.path.dirname(RETROLIFE) + os.pathsep + os.environ["PATH"]
        subprocess.run(["sh", "-ec", recipe[1]], cwd=self.folder, check=True, capture_output=True,
                       env={**os.environ, "PATH": path, "HOME": str(self.folder)})
        self.assertEqual(list(self.wrong("submission.csv").items()), [(i, 0) for i in range(8)])

    def test_the_slurm_script_covers_each_shard_once_or_refuses(self):
        def shards(tasks, stride):
            array = {"COUNT": len(tasks), "MIN": min(tasks), "MAX": max(tasks), "STEP": stride}
            return [re.findall(r"--shard (\S+)", subprocess.run(
                ["sh", ROOT / "data" / "slurm-array.sh", "p.csv", "out"], cwd=self.folder, text=True,
                capture_output=True, check=False, env={"PATH": os.environ["PATH"], "RETROLIFE": "echo", **{
                    f"SLURM_ARRAY_TASK_{name}": str(value) for name, value in {**array, "ID": task}.items()
                }}).stdout) for task in tasks]

        self.assertEqual(shards([0, 2, 4, 6], 2), [["0/4"], ["1/4"], ["2/4"], ["3/4"]])
        self.assertEqual(shards([1, 2, 3], 1), [["1/3"], ["2/3"], ["0/3"]])
        self.assertEqual(shards([0, 1, 4], 1), [[], [], []])
