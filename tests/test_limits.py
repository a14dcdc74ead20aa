"""Hostile input, memory that runs out, and failing output. tests/bench/limits.py times the same inputs."""

import os
import re
import resource
import subprocess

from hostile import CASES, run_hostile
from support import (CROWDED, GLIDER, PATIENT, RETROLIFE, SAMPLE, SANITIZED, Case, kaggle_rows, kaggle_text,
                     step)

# Enough address space for the program and its libraries, before any search.
IDLE_MEGABYTES = 80


class Hostile(Case):
    def test_each_is_refused_under_a_memory_cap_and_names_the_limit(self):
        for name, case in CASES.items():
            if "zip" in name and "zip" not in self.formats():
                continue
            with self.subTest(name):
                status, message = run_hostile(RETROLIFE, case, capped=not SANITIZED)
                self.assertEqual(status, 1, message)
                self.assertRegex(message, rf"\Aretrolife: [^\n]*{case.message}[^\n]*\n\Z")

    def test_a_long_list_of_alternatives_never_repeats(self):
        self.generate("p.csv", "--count", 1, "--delta", 1, "--size", 32, "--seed", 5)
        rows = kaggle_rows(self.output("solve", "p.csv", "--alternatives", 450, "--time", 600))
        self.assertEqual(len({frozenset(row["start"]) for row in rows}), 450)


class Memory(Case):
    def capped(self, megabytes):
        if SANITIZED:
            self.skipTest("a sanitizer cannot work under a memory cap")
        return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)}

    def test_running_out_is_one_line_and_keeps_the_finished_rows(self):
        easy = {"id": 0, "delta": 1, "stop": {(2, 2), (2, 3), (3, 2), (3, 3)}}
        self.write("p.csv",
                   kaggle_text([easy, {**kaggle_rows(SAMPLE.read_text())[CROWDED], "delta": 32}], 25))
        command = ("solve", "p.csv", "--strategy", "whole", "--jobs", 1, *PATIENT)
        for output in ([], ["-o", "s.csv"]):
            result = self.run_program(*command, *output, status=1, **self.capped(100))
            self.assertEqual(re.findall("retrolife:.*", result.stderr), ["retrolife: out of memory"])
            rows = kaggle_rows(self.read("s.csv") if output else result.stdout)
            self.assertEqual((len(rows), step(rows[0]["start"], 1, (25, 25), True)), (2, easy["stop"]))

    def test_a_deep_stepwise_search_stays_under_512_megabytes(self):
        """With an eighth of the cells that it may keep formulas for, and an eighth of the memory."""
        most = int(re.search(r"stepwise_most_cells=(\d+)", self.output("solve", "--set", "list"))[1])
        self.write("e.rle", "x = 28, y = 28\n!\n")
        self.run_program("solve", "e.rle", "--edges", "open", "--delta", 14, "--strategy", "stepwise",
                         "--set", f"stepwise_most_cells={most // 8}", "--jobs", 1, *PATIENT,
                         **self.capped(IDLE_MEGABYTES + (512 - IDLE_MEGABYTES) // 8))


class Output(Case):
    def commands(self):
        glider = self.write("g.rle", GLIDER)
        self.generate("p.csv", "--count", 2, "--size", 6, "--train", "--delta", 1)
        return [["--help"], ["generate", "--count", "900"], ["solve", glider], ["solve", "p.csv"],
                ["count", glider, "--limit", "2"], ["orphan", glider], ["step", glider, "--delta", "1"],
                ["score", "p.csv", "p.csv"], ["merge", "p.csv", "p.csv"]]

    def run_into(self, command, descriptor):
        """The caller here ignores SIGPIPE, as some service managers do."""
        return subprocess.run([RETROLIFE, *command], cwd=self.folder, stdout=descriptor, text=True,
                              stderr=subprocess.PIPE, restore_signals=False, check=False)

    def test_a_closed_pipe_ends_a_command_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for command in self.commands():
            result = self.run_into(command, writer)
            self.assertEqual(result.returncode, -13, command)
            self.assertNotIn("retrolife:", result.stderr)

    def test_a_failed_write_is_an_error(self):
        with open("/dev/full", "wb") as full:
            for command in self.commands():
                result = self.run_into(command, full)
                self.assertEqual(result.returncode, 1, command)
                self.assertIn("standard output: cannot write: No space left", result.stderr)
