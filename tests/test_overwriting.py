"""Writing over files: inputs, rows that would be lost, locks, streams, links, owners and signals."""

import contextlib
import fcntl
import os
import pathlib
import re
import resource
import shutil
import signal
import subprocess
from unittest import mock

from support import (ANY_START, CROWDED, GLIDER, LONGEST_WAIT, PATIENT, RETROLIFE, SAMPLE, SANITIZED, Case,
                     kaggle_rows, kaggle_text, rle_cells, step, wait_until)

SIDE = 12


def open_locks():
    with open("/proc/locks", encoding="ascii") as locks:
        return locks.read()


class FinishedSubmission(Case):
    def setUp(self):
        super().setUp()
        self.puzzles = self.generate("p.csv", "--count", 6, "--delta", 2, "--size", SIDE, "--seed", 3)
        self.whole = self.output("solve", "p.csv", *PATIENT)
        self.write("s.csv", self.whole)

    def ids(self, name):
        return [row["id"] for row in kaggle_rows(self.read(name))]

    def kept(self):
        return sorted(path.name for path in self.folder.glob("*.old*"))

    def test_one_row_joins_a_batchs_submission(self):
        self.run_program("solve", "p.csv", "--ids", "0-3", "-o", "b.csv", *PATIENT)
        self.assertEqual(self.run_program("solve", "p.csv", "--id", 5, "-o", "b.csv", *ANY_START).stderr,
                         "solved\n")
        self.run_program("export", "p.csv", "--id", 4, "-o", "b.csv")
        self.run_program("solve", "p.csv", "--id", 0, "-o", "b.csv", "--time", "1e-9", status=4)
        self.assertRegex(self.output("score", "p.csv", "b.csv"), r"all +6 +6 ")
        self.assertEqual(self.kept(), [])

    def test_the_deepest_start_does_not_replace_a_batchs_submission(self):
        self.run_program("solve", "p.csv", "--ids", "0-3", "-o", "b.csv", *PATIENT)
        before = self.read("b.csv")
        for command in ("solve", "export"):
            said = self.run_program(command, "p.csv", "--id", 1, "--deepest", "--work", 1000, "-o", "b.csv",
                                    status=1).stderr
            self.assertIn("is for another delta", said)
        self.assertEqual((self.read("b.csv"), self.kept()), (before, []))

    def test_a_loop_over_ids_leaves_one_row_and_one_old_file(self):
        for number in range(4):
            self.run_program("solve", "p.csv", "--id", number, "-o", "row.csv", *ANY_START)
            self.assertEqual(self.ids("row.csv"), [number])
        self.assertEqual(self.kept(), ["row.csv.old"])

    def test_every_command_keeps_a_file_whose_rows_it_would_lose(self):
        self.write("part.csv", kaggle_text(kaggle_rows(self.whole)[:2], SIDE))
        self.write("worse.csv", kaggle_text([{"id": i, "start": set()} for i in range(6)], SIDE))
        self.generate("other.csv", "--count", 6, "--delta", 1, "--size", SIDE, "--seed", 4)
        self.write("all.pins", "dead 2 all all\n")
        for command, why in [("merge p.csv part.csv", "4 rows would be lost"),
                             ("merge p.csv worse.csv", "6 rows would be made worse"),
                             ("export p.csv --solution worse.csv", "made worse"),
                             ("solve p.csv --id 4", "5 rows would be lost"),
                             ("solve p.csv --id 1 --alternatives 2", "lost"),
                             ("export p.csv --id 1 --chain", "lost or made worse"),
                             ("step p.csv --id 1 --delta 1", "6 rows would be lost"),
                             ("generate --count 9", "6 rows would be lost"),
                             ("solve p.csv --pins all.pins --time 1e-9", "made worse"),
                             ("solve p.csv --delta 1 --time 600", "lost"),
                             ("solve other.csv --time 600", "lost")]:
            with self.subTest(command):
                for path in self.folder.glob("s.csv*"):
                    path.unlink()
                result = self.run_program(*command.split(), "-o", self.write("s.csv", self.whole))
                self.assertIn(f"{why}; the old file is backed up as s.csv.old\n", result.stderr)
                self.assertEqual((self.kept(), self.read("s.csv.old")), (["s.csv.old"], self.whole))

    def test_an_earlier_old_file_stays_and_a_gain_keeps_none(self):
        self.write("s.csv.old", self.whole)
        self.run_program("export", "p.csv", "--id", 1, "--solution", "s.csv.old", "-o", "s.csv")
        self.run_program("merge", "p.csv", "s.csv.old", "-o", "s.csv")
        self.assertEqual(self.kept(), ["s.csv.old", "s.csv.old2"])
        self.assertEqual([self.read(name) for name in ("s.csv", *self.kept())], [self.whole] * 3)

    def test_a_workspaces_puzzle_file_is_an_input(self):
        self.run_program("solve", "p.csv", "--id", 1, "-o", "w.rlw", *ANY_START)
        for command in (["export"], ["solve"], ["step", "--delta", 1]):
            self.assert_refused([*command, "w.rlw", "-o", "p.csv"], "this is an input")
        self.assertEqual(kaggle_rows(self.read("p.csv")), self.puzzles)

    def test_merge_waits_for_a_batch_and_then_reads_what_it_wrote(self):
        rows = kaggle_rows(self.whole)
        self.write("part.csv", kaggle_text(rows[:2], SIDE))
        self.write("s.csv", kaggle_text(rows[2:3], SIDE))
        for locked, lock in (("s.csv.journal", fcntl.flock), ("s.csv", fcntl.lockf)):
            with open(self.folder / locked, "a", encoding="ascii") as file:
                lock(file, fcntl.LOCK_EX)
                merge = self.start_program("merge", "p.csv", "s.csv", "part.csv", "-o", "s.csv")
                self.assertIn("waiting for it to end", merge.stderr.readline())
                os.replace(self.folder / self.write("new", kaggle_text(rows[2:], SIDE)),
                           self.folder / "s.csv")
            self.assertEqual((merge.wait(), self.read("s.csv")), (0, self.whole))

    def test_standard_output_and_error_by_any_name_are_streams(self):
        self.write("g.rle", GLIDER)
        for redirection in ("/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log", "log >>log"):
            self.write("log", "before\n")
            subprocess.run(["sh", "-c", f'"$0" step g.rle --delta 0 -o {redirection}', self.program],
                           cwd=self.folder, check=True)
            self.assertRegex(self.read("log"), r"(?s)\Abefore\n.*3o!\n\Z")
        subprocess.run(["sh", "-c", '"$0" solve p.csv --ids 0-1 -o /dev/stdout >t.csv', self.program],
                       cwd=self.folder, check=True, capture_output=True)
        self.assertEqual(self.ids("t.csv"), [0, 1])
        self.assertEqual(list(self.folder.glob("*.journal")), [])

    def test_the_folder_is_synced_before_a_run_is_marked_delivered(self):
        if SANITIZED or not shutil.which("strace"):
            self.skipTest("needs strace, and no sanitizer")
        subprocess.run(["strace", "-y", "-o", "calls", "-e", "trace=fsync,write,/^rename", self.program,
                        "solve", "p.csv", "-o", "s.csv"], cwd=self.folder, check=True, capture_output=True)
        folder = re.escape(str(self.folder.resolve()))
        self.assertRegex(self.read("calls"), rf'"s.csv"\) += 0\nfsync\(\d+<{folder}>\) += 0\n.*"delivered')


class Names(Case):
    def setUp(self):
        super().setUp()
        self.write("g.rle", GLIDER)

    def test_a_dangling_link_is_followed(self):
        (self.folder / "sub").mkdir()
        (self.folder / "sub" / "link.rle").symlink_to("real.rle")
        self.run_program("step", "g.rle", "--delta", 0, "-o", "sub/link.rle")
        self.assertTrue((self.folder / "sub" / "link.rle").is_symlink())
        self.assertEqual(rle_cells(self.read("sub/real.rle")), rle_cells(GLIDER))

    def test_the_owner_and_group_stay(self):
        if os.geteuid() != 0:
            self.skipTest("only root can write another user's file")
        path = self.folder / self.write("theirs.rle", "")
        os.chown(path, 1234, 5678)
        self.run_program("step", "g.rle", "--delta", 0, "-o", path)
        self.assertEqual((path.stat().st_uid, path.stat().st_gid), (1234, 5678))

    def test_an_extension_gets_its_format_or_a_refusal(self):
        self.generate("p.csv", "--count", 2, "--size", 6)
        for command in ("solve g.rle", "step g.rle --delta 1", "export g.rle", "generate --count 1",
                        "solve p.csv", "merge p.csv p.csv"):
            for name in ("x.mc", "x.jpg", "x.JSON", "x.rle.xz", "x.png.gz"):
                self.assert_refused([*command.split(), "-o", name], "", status=2)
        self.assert_refused(["generate", "--count", 1, "-o", "x.rle"], "generate writes a .csv", status=2)
        self.assertEqual(list(self.folder.glob("x.*")), [])
        self.run_program("solve", "g.rle", "-o", "x.out")
        self.assertEqual(step(rle_cells(self.read("x.out"))), rle_cells(GLIDER))


class Signals(Case):
    def stop(self, process, number, ready):
        wait_until(ready, "the program get under way")
        process.send_signal(number)
        self.assertEqual(process.wait(), -number)

    def writing(self):
        with contextlib.suppress(FileNotFoundError):
            return any(path.stat().st_size for path in self.temporary_files())
        return False

    def test_the_alternatives_found_are_written(self):
        self.write("g.rle", GLIDER)
        for number in (signal.SIGINT, signal.SIGHUP):
            self.stop(self.start_program("solve", "g.rle", "--alternatives", 1000000, "-o", f"{number}.rle",
                                         *PATIENT), number, self.writing)
            starts = re.findall(r"(?s).*?!\n", self.read(f"{number}.rle"))
            self.assertGreater(len(starts), 1)
            self.assertEqual(step(rle_cells(starts[-1])), rle_cells(GLIDER))
            self.assertEqual(self.temporary_files(), [])

    def test_the_smallest_start_so_far_is_written(self):
        process = self.start_program("solve", SAMPLE, "--id", CROWDED, "--delta", 1, "--minimise",
                                     "-o", "m.csv", *PATIENT)
        self.stop(process, signal.SIGINT, lambda: process.stderr.readline() == "solved\n")
        self.assertIn("not proved minimal before it was stopped", process.stderr.read())
        self.assertEqual(step(kaggle_rows(self.read("m.csv"))[0]["start"], 1, (25, 25), True),
                         kaggle_rows(SAMPLE.read_text())[CROWDED]["stop"])

    def test_a_search_stopped_short_replaces_nothing(self):
        path = self.folder / self.write("good.rle", GLIDER)
        process = self.start_program("solve", SAMPLE, "--id", CROWDED, "--delta", 32, "-o", path, *PATIENT)
        self.stop(process, signal.SIGINT, lambda: f":{path.stat().st_ino} " in open_locks())
        self.assertEqual(self.read("good.rle"), GLIDER)

    def test_a_long_write_that_is_stopped_leaves_nothing(self):
        self.write("e.rle", "x = 128, y = 128\n!\n")
        for command in ("generate --count 1000000 -o big.csv", "export e.rle --delta 32 -o big.cnf"):
            process = self.start_program(*command.split())
            self.stop(process, signal.SIGINT, self.writing)
            self.assertEqual([path.name for path in self.folder.iterdir()], ["e.rle"])
        self.assertRegex(process.stderr.read(), r"the formula will take about \d\.\d GB")

    def test_the_next_run_removes_what_a_killed_one_left_but_not_a_running_ones(self):
        process = self.start_program("generate", "--count", 1000000, "-o", "big.csv")
        wait_until(self.writing, "a temporary file")
        process.send_signal(signal.SIGSTOP)
        self.generate("small.csv", "--count", 1)
        self.stop(process, signal.SIGKILL, self.writing)
        self.generate("small.csv", "--count", 1)
        self.assertEqual(self.temporary_files(), [])


class Memory(Case):
    """Once a command has found something, it may take no more memory."""

    def starve(self, process):
        pages = int(pathlib.Path(f"/proc/{process.pid}/statm").read_text().split()[0])
        resource.prlimit(process.pid, resource.RLIMIT_AS, (pages * resource.getpagesize(),) * 2)
        self.assertEqual(process.wait(LONGEST_WAIT), 1)
        self.assertEqual(process.stderr.read().splitlines()[-1], "retrolife: out of memory")

    def setUp(self):
        super().setUp()
        if SANITIZED:
            self.skipTest("a sanitizer cannot work under a memory cap")
        self.target = kaggle_rows(SAMPLE.read_text())[CROWDED]["stop"]
        self.question = (SAMPLE, "--id", CROWDED, "--delta", 1, "--jobs", 1, "-o", "x.csv", *PATIENT)

    def test_the_smallest_start_so_far_is_written(self):
        process = self.start_program("solve", *self.question, "--minimise")
        self.assertEqual(process.stderr.readline(), "solved\n")
        self.starve(process)
        self.assertEqual(step(kaggle_rows(self.read("x.csv"))[0]["start"], 1, (25, 25), True), self.target)

    def test_the_alternatives_so_far_are_written(self):
        process = self.start_program("solve", *self.question, "--alternatives", 1000000)
        self.assertEqual(process.stderr.readline(), "solved\n")
        wait_until(lambda: any(path.stat().st_size for path in self.temporary_files()), "some starts")
        self.starve(process)
        rows = kaggle_rows(self.read("x.csv"))
        self.assertEqual(step(rows[-1]["start"], 1, (25, 25), True), self.target)

    def test_export_writes_the_deepest_chain_so_far(self):
        process = self.start_program("export", "--text", "HAPPY 2027", "--deepest", "--jobs", 1,
                                     "-o", "x.rle", *PATIENT)
        self.assertRegex(process.stderr.readline(), "^delta 1")
        self.starve(process)
        rle = self.read("x.rle")
        self.assertEqual(step(rle_cells(rle), int(re.search(r"delta (\d+)", rle)[1])),
                         self.board("--text", "HAPPY 2027")[2])

    def test_a_picture_is_written_without_its_labels(self):
        self.needs("gif")
        process = self.start_program("export", "--text", "HAPPY 2027", "--deepest", "--jobs", 1,
                                     "-o", "x.gif", *PATIENT)
        self.assertRegex(process.stderr.readline(), "^delta 1")
        self.starve(process)
        self.assertRegex((self.folder / "x.gif").read_bytes(), rb"(?s)\AGIF89a.*;\Z")


class NothingIsLost(Case):
    def test_no_command_overwrites_its_input(self):
        self.write("a.rle", GLIDER)
        self.write("a.pins", "")
        (self.folder / "link.rle").symlink_to("a.rle")
        for arguments in (["solve", "a.rle", "-o", "./a.rle"],
                          ["step", "a.rle", "--delta", 1, "-o", "link.rle"],
                          ["export", "a.rle", "--pins", "a.pins", "-o", "a.pins"]):
            self.assert_refused(arguments, "this is an input")
        self.assertEqual(self.read("a.rle"), GLIDER)

    def test_a_full_disk_leaves_the_old_file_whole(self):
        # The size limit would cut a coverage build's own records short.
        self.enterContext(mock.patch.dict(os.environ, GCOV_PREFIX=os.devnull))
        names = {f"old.{kind}" for kind in {"csv", "png", "gif"} & {"csv", *self.formats()}}
        for name in names:
            self.write(name, "precious")
            result = self.run_program(
                "export", SAMPLE, "--id", 0, "--generation", 0, "-o", name, status=1,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
            # Before that, Fontconfig may say that it could not write its own cache.
            self.assertRegex(result.stderr.splitlines()[-1], rf"\Aretrolife: {name}: cannot write")
            self.assertEqual(self.read(name), "precious")
        self.assertEqual(set(os.listdir(self.folder)), names)

    def test_a_read_only_folder_leaves_the_old_file_whole(self):
        self.write("old.csv", "precious")
        self.folder.chmod(0o555)
        # Root may write anywhere, unless it gives that up.
        humble = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
        result = subprocess.run([*humble, RETROLIFE, "solve", SAMPLE, "-o", "old.csv"],
                                cwd=self.folder, capture_output=True, text=True, check=False)
        self.folder.chmod(0o755)
        self.assertEqual((result.returncode, result.stderr),
                         (1, "retrolife: old.csv: cannot write: Permission denied\n"))
        self.assertEqual(self.read("old.csv"), "precious")

    def test_a_link_and_the_files_mode_are_kept(self):
        (self.folder / self.write("real.csv", "")).chmod(0o640)
        (self.folder / "link.csv").symlink_to("real.csv")
        self.run_program("generate", "--count", 1, "-o", "link.csv")
        self.assertTrue(self.read("real.csv").startswith("id,delta"))
        self.assertEqual((self.folder / "real.csv").stat().st_mode & 0o777, 0o640)

    def test_a_failed_write_to_standard_output_is_an_error(self):
        with open("/dev/full", "wb") as full:
            result = subprocess.run([RETROLIFE, "count", "-"], input="o!", text=True, stdout=full,
                                    stderr=subprocess.PIPE, check=False)
        self.assertEqual(result.returncode, 1)
        self.assertIn("standard output: cannot write", result.stderr)
