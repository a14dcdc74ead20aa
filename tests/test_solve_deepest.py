"""solve --deepest."""

import json
import pathlib
import re
import resource
import signal

from support import GLIDER, PATIENT, SANITIZED, Case, drawn, rle_cells, soup, step, torus_rle

FULL = "OOOO\n" * 4
NOISE = soup(10, 10, 0.6, 1)
HI = ["O.O.OOO", "OOO..O.", "O.O.OOO"]
WORD = ["OOO.O.O...OOO", "O...O.O...O..", "OO..O.O...OO.", "O...O.O...O..", "O...O.OOO.OOO"]


def text_of(rows):
    return "\n".join(rows) + "\n"


# No parent has only 4 cells, but a grandparent does.
SPARSE = "x = 3, y = 4\n3o2$obo$bo!\n"


class Deepest(Case):
    def test_deepest_widens_the_margin_and_keeps_its_record_at_ctrl_c(self):
        process = self.start_program("solve", self.write("p.cells", text_of(HI)), "--deepest", *PATIENT)
        while not (line := process.stderr.readline()).startswith("delta 6:"):
            self.assertRegex(line, r"delta \d: \d+ live, margin \d")
        process.send_signal(signal.SIGINT)
        start, said = process.stdout.read(), process.stderr.read()
        self.assertEqual(step(rle_cells(start), int(re.search(r"solved at delta (\d+)\n$", said)[1])),
                         drawn(HI))
        self.assertNotIn("margin 3", line)

    def test_a_stalled_climb_begins_again_and_gets_deeper(self):
        word = self.write("p.cells", text_of(WORD))

        def deepest(*flags):
            answer = json.loads(self.run_program("solve", word, "--deepest", "--work", 4 * 10**6, "--json",
                                                 *flags).stdout)
            self.assertEqual(step(rle_cells(answer["start"]), answer["delta"]), drawn(WORD))
            return answer["delta"]
        self.assertGreater(deepest(), deepest("--set", "beam_cells=0"))

    def test_deepest_ends_at_a_proof_or_the_limit(self):
        said = self.run_program("solve", self.write("p.cells", "O.O\n"), "--deepest", "--margin", 1, *PATIENT)
        proof, record = re.search(r"no predecessor at delta (\d+) within margin 1\nsolved at delta (\d+)\n$",
                                  said.stderr).groups()
        self.assertEqual(int(proof), int(record) + 1)
        self.assertIn("solved at delta 32", self.run_program("solve", "-", "--deepest", input=GLIDER).stderr)
        self.run_program("solve", self.write("p.cells", FULL), "--edges", "dead", "--deepest", status=3)


class WithWrongCells(Case):
    def climb(self, most, *flags, status=0):
        return self.run_program("solve", self.write("p.rle", torus_rle(NOISE, 10, 10, "P")),
                                "--deepest", "--max-wrong", most, "--work", 3 * 10**6, *flags, status=status)

    def test_it_goes_past_the_last_exact_start_and_keeps_to_the_limit(self):
        self.run_program("solve", self.write("p.rle", torus_rle(NOISE, 10, 10, "P")),
                         "--delta", 2, *PATIENT, status=3)
        for most, cells in [(25, 25), ("30%", 30)]:
            answer = json.loads(self.climb(most, "--json").stdout)
            reached = step(rle_cells(answer["start"]), answer["delta"], (10, 10))
            self.assertEqual((answer["outcome"], answer["wrong"]), ("closest", len(reached ^ NOISE)))
            self.assertLessEqual(answer["wrong"], cells)
            self.assertGreaterEqual(answer["delta"], 2)

    def test_the_pins_hold_and_the_start_is_not_called_solved(self):
        result = self.climb(40, "--pins", self.write("a.pins", "dead all 0-3 0-3\n"))
        said = re.search(r"reached delta (\d+) with \d+ cells wrong, of the 40 allowed\n$", result.stderr)
        self.assertNotIn("solved", result.stdout + result.stderr)
        for steps in range(int(said[1])):
            self.assertGreater(min(map(max, step(rle_cells(result.stdout), steps, (10, 10)))), 3)

    def test_a_limit_that_cannot_be_met_is_no_proof(self):
        pins = self.write("a.pins", "dead all all all\n")
        result = self.climb(1, "--pins", pins, status=4)
        self.assertEqual(result.stdout, "")
        self.assertIn("no start with at most 1 wrong cell was found before the work limit", result.stderr)

    def test_a_limit_that_is_missed_leaves_time_for_the_closest_start(self):
        self.write("logo.cells", text_of(["OOOOOOO", "OOOOOOO", "OOO....", "OOOOOOO", "OOOOOOO"]))
        said = self.run_program("solve", "logo.cells", "--edges", "dead", "--deepest", "--closest",
                                "--max-wrong", 1, "--work", 3 * 10**6, status=3).stderr
        self.assertLessEqual(int(re.search(r"closest start found gets (\d+) cells wrong", said)[1]), 5)

    def test_bad_limits_are_refused(self):
        for most in ["-1", "1.5", "101%", "%", "5%%", "nan", "many"]:
            self.assertIn("--max-wrong takes a number of cells", self.climb(most, status=2).stderr)
        self.assert_refused(["solve", "p.rle", "--max-wrong", 3], "--max-wrong needs --deepest", status=2)


class UnderALimit(Case):
    def test_the_deepest_passes_over_a_delta_that_the_limit_rules_out(self):
        climb = self.start_program("solve", self.write("p.rle", SPARSE), "--max-population", 4, "--margin", 1,
                                   "--deepest", *PATIENT)
        self.assertRegex(climb.stderr.readline(), r"\Adelta 2: 4 live")

    def test_the_deepest_is_impossible_only_if_every_delta_is(self):
        result = self.run_program("solve", self.write("p.cells", "OO\nOO\n"), "--edges", "dead",
                                  "--max-population", 2, "--deepest", *PATIENT, status=3)
        self.assertIn("no predecessor at delta 1 to 32 with at most 2 live cells and dead edges",
                      result.stderr)

    def test_the_deepest_gives_the_closest_when_there_is_no_parent(self):
        result = self.run_program("solve", self.write("p.cells", "OOOO\n" * 4), "--edges", "dead",
                                  "--deepest", "--closest", "--work", 2_000_000, status=3)
        wrong = step(rle_cells(result.stdout.replace("Pos=", "")), 1, (4, 4)) ^ drawn(["OOOO"] * 4)
        self.assertIn(f"gets {len(wrong)} cells wrong", result.stderr)


class OutOfMemory(Case):
    def climb_until_memory_ends(self, command, output):
        """After its first record, the program gets no more address space. Returns the last record's delta."""
        if SANITIZED:
            self.skipTest("a sanitizer needs more address space than this allows")
        climb = self.start_program(command, "--text", "HAPPY 2027", "--deepest", "--jobs", 1, *PATIENT,
                                   "-o", output)
        messages = climb.stderr.readline()
        pages = int(pathlib.Path(f"/proc/{climb.pid}/statm").read_text().split()[0])
        resource.prlimit(climb.pid, resource.RLIMIT_AS, (pages * resource.getpagesize(),) * 2)
        messages += climb.stderr.read()
        self.assertEqual((climb.wait(), messages.splitlines()[-1]), (1, "retrolife: out of memory"))
        return int(re.findall(r"(?m)^delta (\d+):", messages)[-1])

    def test_the_deepest_record_is_written(self):
        delta = self.climb_until_memory_ends("solve", "d.rle")
        self.assertEqual(step(rle_cells(self.read("d.rle")), delta), self.board("--text", "HAPPY 2027")[2])

    def test_it_is_written_as_a_picture_too(self):
        self.needs("gif")
        self.climb_until_memory_ends("export", "d.gif")
        self.assertRegex((self.folder / "d.gif").read_bytes(), rb"(?s)\AGIF89a.*;\Z")
