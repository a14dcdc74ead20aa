"""The search for a new orphan: orphan --find, and the explorer's action."""

import json
import re
import signal
import subprocess

from support import Case, drawn, torus_rle
from terminal import TerminalCase

UNSATISFIABLE = 20
# Seeds has orphans of 3x3, which small patches are enough to find.
QUICK = ("--set", "find_patch_rows=3", "--set", "find_sweeps=20")
SEEDS = ("--rule", "B2/S", *QUICK)
FIND = ("orphan", "--find", "6x5", *SEEDS, "--work", 300_000)


def grid(output):
    return re.findall(r"(?m)^[O.?]+$", output)


class Command(Case):
    def refutes(self, name):
        return subprocess.run(["picosat", self.folder / name], capture_output=True,
                              check=False).returncode == UNSATISFIABLE

    def test_an_orphan_of_life_is_found_with_its_symmetry_and_another_solver_agrees(self):
        output = self.output("orphan", "--find", "12x12", "--symmetry", "C4", "--set", "find_patch_rows=4",
                             "--set", "find_sweeps=100", "--seed", 2, "--work", 3_000_000,
                             "--certificate", "p.cnf")
        self.assertEqual(output.splitlines()[:2],
                         ["orphan", "not in the catalogue, in any rotation or reflection"])
        self.assertTrue(self.refutes("p.cnf"))
        top, left = map(int, re.search(r"rows (\d+)-\d+, columns (\d+)", output).groups())
        cells = {(top + r, left + c): cell for r, row in enumerate(grid(output))
                 for c, cell in enumerate(row) if cell != "?"}
        self.assertEqual(cells, {(r, c): cells.get((c, 11 - r), cell) for (r, c), cell in cells.items()})

    def test_the_text_the_json_and_the_files_hold_the_same_orphan(self):
        result = self.run_program(*FIND, "-o", "a.rle", "--certificate", "p.cnf")
        rows = grid(result.stdout)
        size = sum(len(row) - row.count("?") for row in rows)
        self.assertIn(f"; {size} cells, minimal\n", result.stdout)
        self.assertRegex(result.stderr,
                         rf"(?s)an orphan of 30 cells, in 6x5\n.*minimal orphan of {size} cells")
        self.assertTrue(self.refutes("p.cnf"))
        found = json.loads(self.output(*FIND, "--json"))
        self.assertEqual((found["outcome"], found["size"], found["minimal"], found["orphans"][0]["name"],
                          found["orphans"][0]["cells"].split()), ("orphan", size, True, None, rows))
        for name in ("a.rle", self.write("a.txt", result.stdout),
                     self.write("b.rle", self.output(*FIND, "-o", "-"))):
            self.assertEqual(grid(self.output("orphan", name, "--work", 10**9)), rows, name)

    def test_the_engine_for_large_candidates_proves_and_shrinks_too(self):
        output = self.output(*FIND, "--set", "find_long_cells=0", "--work", 1_000_000,
                             "--certificate", "p.cnf")
        self.assertIn(" cells, minimal", output)
        self.assertTrue(self.refutes("p.cnf"))

    def test_a_seed_and_a_limit_on_work_fix_the_result_on_any_number_of_threads(self):
        def result(*options):
            return self.output("orphan", "--find", "9x9", *SEEDS, "--work", 150_000, "--json", *options)

        self.assertEqual(result("--jobs", 1), result("--jobs", 3))
        self.assertGreater(len({result("--seed", seed) for seed in range(4)}), 1)

    def test_finding_none_is_undecided_and_writes_nothing(self):
        result = self.run_program("orphan", "--find", "4x4", *QUICK, "--work", 100_000, "-o", "a.rle",
                                  "--certificate", "p.cnf", status=4)
        self.assertEqual(result.stdout, "undecided\n")
        self.assertIn("the box may still hold one", result.stderr)
        self.assertEqual([*self.folder.glob("a.rle"), *self.folder.glob("p.cnf")], [])

    def test_ctrl_c_keeps_the_best(self):
        process = self.start_program("orphan", "--find", "6x6", *SEEDS, "--time", 1e6, "--jobs", 2,
                                     "-o", "a.cells")
        next(line for line in process.stderr if "an orphan of" in line)
        process.send_signal(signal.SIGINT)
        output = process.stdout.read()
        self.assertEqual((process.wait(), output.splitlines()[0]), (-signal.SIGINT, "orphan"))
        self.assertEqual(grid(self.read("a.cells")), grid(output))

    def test_careless_input_is_refused(self):
        for box in ("12", "12x", "x12", "0x5", "-3x4", "65x5", "12x12x12", "12 by 12", "1e1x5", "",
                    "9" * 30 + "x1"):
            self.assert_refused(["orphan", "--find", box], "such as 12x12", status=2)
        self.write("a.rle", "o!")
        for words, message in [("--find 9x9 a.rle", "--find takes the place of FILE"),
                               ("--find 9x8 --symmetry C4", "needs a square box, and this one is 9x8"),
                               ("--find 9x9 -o a.png", "writes .rle"),
                               ("a.rle -o b.rle", "--output needs --find")]:
            self.assert_refused(["orphan", *words.split()], message, status=2)


class Explorer(TerminalCase):
    def test_esc_keeps_the_best_orphan_and_undo_brings_the_target_back(self):
        cells = drawn(["OO", "OO"], 2, 2)
        terminal = self.open(self.write("a.rle", torus_rle(cells, 10, 10)), *SEEDS, "--time", 1e6)
        terminal.type("o")
        terminal.find("new orphan")
        terminal.wait(r"This orphan has \d+ cells; looking for a smaller one.*esc keep")
        terminal.press("Escape")
        size = int(terminal.wait(r"no predecessor.*Found [a-z ]+ orphan of (\d+) cells, which is not")[1])
        terminal.type("eo.cells\n")
        terminal.wait("Wrote o.cells")
        self.assertEqual(sum(len(row) - row.count("?") for row in grid(self.read("o.cells"))), size)
        self.assertTrue(self.output("orphan", "o.cells", "--rule", "B2/S").startswith("orphan\n"))
        terminal.type("u")
        terminal.wait_equal(lambda _: terminal.cells("target", 10), cells)
        terminal.press("C-r")
        terminal.wait("no predecessor.*holds an orphan")

    def test_a_small_pattern_gets_room_and_a_search_that_finds_nothing_claims_nothing(self):
        terminal = self.open(self.write("a.rle", "3o!"), "--work", 100_000, *QUICK,
                             "--set", "find_patch_rows=1")
        terminal.settle()
        terminal.type(":new-orphan\n")
        terminal.wait("undecided.*No orphan was found, but the box may still hold one")
        self.assertGreater(len(terminal.cells("target", 16)), 50)
        terminal.type("u")
        terminal.wait("solved.*target  3 live")
