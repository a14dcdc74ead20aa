"""What the command-line and terminal tests share: a scratch folder, and Life written afresh."""

import csv
import io
import os
import pathlib
import random
import re
import subprocess
import tempfile
import time
import unittest

from forking import Forker

ROOT = pathlib.Path(__file__).resolve().parent.parent
RETROLIFE = os.environ.get("RETROLIFE", str(ROOT / "build" / "retrolife"))
# A sanitizer's reports go to files, since a test may not see how the program ends.
SANITIZED = "SANITIZER_REPORTS" in os.environ
FIXTURES = ROOT / "tests" / "fixtures"
SAMPLE = ROOT / "data" / "test.csv"
CROWDED = 5  # the id, and the place, of a crowded puzzle in the sample

# No test comes near this limit, so the clock decides nothing.
PATIENT = ("--time", "600")
# Making a small pattern's start smaller takes most of its search. This leaves that out.
ANY_START = ("--set", "tidy_patience=0")
LONGEST_WAIT = int(os.environ.get("LONGEST_WAIT", 120))
LONGEST_RUN = 2 * LONGEST_WAIT
FIRST_POLL, SLOWEST_POLL = 0.001, 0.02
FORKER = Forker(RETROLIFE, LONGEST_RUN)

GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"


def step(cells, times=1, size=None, wrap=False):
    """A set of (row, column), played forward on the plane or on a board of (rows, columns)."""
    for _ in range(times):
        counts = {}
        for row, col in cells:
            for near in [(row + i, col + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]:
                near = (near[0] % size[0], near[1] % size[1]) if wrap else near
                counts[near] = counts.get(near, 0) + 1
        cells = {cell for cell, n in counts.items() if n == 3 or (n == 2 and cell in cells)}
        if size:
            cells = {(r, c) for r, c in cells if 0 <= r < size[0] and 0 <= c < size[1]}
    return cells


def drawn(rows, top=0, left=0):
    return {(top + r, left + c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "O"}


def rle_cells(text):
    """The live cells of the first pattern in an RLE text, moved by its Pos= if it has one."""
    text = text[:text.index("!")]
    position = re.search(r"Pos=(-?\d+),(-?\d+)", text)
    left, row = map(int, position.groups()) if position else (0, 0)
    col, cells = left, set()
    body = "".join(line for line in text.splitlines() if line[:1] not in "#x")
    for count, tag in re.findall(r"(\d*)([bo$])", body):
        count = int(count or 1)
        if tag == "o":
            cells |= {(row, col + i) for i in range(count)}
        row, col = (row + count, left) if tag == "$" else (row, col + count)
    return cells


def torus_rle(cells, rows, cols, surface="T"):
    body = "$".join("".join("bo"[(r, c) in cells] for c in range(cols)) for r in range(rows))
    return f"x = {cols}, y = {rows}, rule = B3/S23:{surface}{cols},{rows}\n{body}!\n"


def kaggle_rows(text):
    """Each row of a 2020 or 2014 file, with its boards as sets under "start" and "stop"."""
    rows = []
    for fields in csv.DictReader(io.StringIO(text)):
        row = {name: int(fields[name]) for name in ("id", "delta") if name in fields}
        for kind in ("start", "stop"):
            names = [name for name in fields if name.startswith(kind)]
            side = round(len(names) ** 0.5)
            live = [divmod(i, side) for i, name in enumerate(names) if fields[name] == "1"]
            if names:
                row[kind] = {cell[::-1] if "." in names[0] else cell for cell in live}
        rows.append(row)
    return rows


def kaggle_text(rows, side):
    """The reverse of kaggle_rows, for a 2020 file of puzzles or of starts."""
    kind, numbers = ("stop", ["id", "delta"]) if "stop" in rows[0] else ("start", ["id"])
    lines = [numbers + [f"{kind}_{i}" for i in range(side * side)]]
    lines += [[row[name] for name in numbers] + [int(divmod(i, side) in row[kind]) for i in range(side ** 2)]
              for row in rows]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def without_times(messages):
    """What a command said, without its seconds or a batch's lines of progress."""
    messages = re.sub(r"^\d+ of \d+ (done, .*error [\d.]+(, [\d:]+ left)?|exact, .* going on .*)\n", "",
                      messages, flags=re.M)
    return re.sub(r"[\d.]+ s$", "", messages, flags=re.M)


def wait_until(condition, what):
    """Returns what the condition does. `what` may be a function, to be called on giving up."""
    give_up = time.monotonic() + LONGEST_WAIT
    pause = FIRST_POLL
    while not (result := condition()):
        if time.monotonic() > give_up:
            raise AssertionError(f"never saw {what() if callable(what) else what}")
        time.sleep(pause)
        pause = min(2 * pause, SLOWEST_POLL)
    return result


def soup(rows, cols, density, seed):
    draw = random.Random(seed).random
    return {(r, c) for r in range(rows) for c in range(cols) if draw() < density}


def catalogue_rows(name):
    text = (ROOT / "data" / "orphans.txt").read_text()
    return re.search(rf" {name}\n.*\n.*\n.*\n([O.?\n]+)", text)[1].split()


class Case(unittest.TestCase):
    program = RETROLIFE

    def formats(self):
        return self.output("--version").partition("optional formats:")[2].split()

    def needs(self, optional_format):
        if optional_format not in self.formats():
            self.skipTest(f"built without {optional_format}")

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = pathlib.Path(scratch.name)

    def write(self, name, text):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return name

    def read(self, name):
        return (self.folder / name).read_text()

    def run_program(self, *arguments, status=0, **options):
        """`options` are for subprocess.run. A plain command is forked instead, which is quicker."""
        arguments = list(map(str, arguments))
        if FORKER.can_run(self.program, arguments, options):
            result = FORKER.run(self.folder, arguments, options.get("input", ""))
        else:
            options = {"input": "", "timeout": LONGEST_RUN, **options}
            result = subprocess.run([self.program, *arguments], cwd=self.folder, text=True,
                                    capture_output=True, errors="replace", check=False, **options)
        self.assertIn(result.returncode, (0, 1, 3) if status is None else (status,), result.stderr)
        return result

    def output(self, *arguments, **options):
        return self.run_program(*arguments, **options).stdout

    def board(self, *arguments, **options):
        """A file's width, height and live cells, counted from its top left."""
        rle = self.output("step", *arguments, "--delta", 0, **options)
        return (*map(int, re.search(r"x = (\d+), y = (\d+)", rle).groups()),
                rle_cells(rle.replace("Pos=", "")))

    def tool(self, *command, **options):
        return subprocess.run(list(map(str, command)), cwd=self.folder, check=True, capture_output=True,
                              **options).stdout

    def pixels(self, name):
        """A PNG's rows of "#rrggbb"."""
        plain = self.tool("ppmtoppm", input=self.tool("pngtopnm", name))
        _, size, _, data = plain.split(b"\n", 3)
        width = 3 * int(size.split()[0])
        return [["#" + data[at:at + 3].hex() for at in range(row, row + width, 3)]
                for row in range(0, len(data), width)]

    def assert_refused(self, arguments, message, status=1, **options):
        """The program prints one line, which holds `message`, and no result."""
        result = self.run_program(*arguments, status=status, **options)
        self.assertEqual(result.stdout, "")
        self.assertRegex(result.stderr, r"\Aretrolife: [^\n]*\n\Z")
        self.assertIn(message, result.stderr)

    def start_program(self, *arguments):
        process = subprocess.Popen([self.program, *map(str, arguments)], cwd=self.folder, text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def temporary_files(self):
        return list(self.folder.glob(".retrolife-*"))

    def generate(self, name, *options):
        self.run_program("generate", "-o", name, *options)
        return kaggle_rows(self.read(name))
