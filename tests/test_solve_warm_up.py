"""solve --warm-up: starts that have more generations behind them."""

import json
import re

from batch_case import SIDE, BatchCase
from support import PATIENT, kaggle_rows, kaggle_text, step

ENOUGH = ("--set", "least_later_seconds=6000")


class WarmUp(BatchCase):
    def pasts(self, side=SIDE):
        """How many generations the journal has behind each start of the output, replayed here."""
        starts = self.starts()
        pasts = dict.fromkeys(starts, 0)
        for key, digits, back in re.findall(r"(?m)^(\d+) \w+ \S+ \S+ (\w+) .*before (\d+)$",
                                            self.read("s.csv.journal")):
            bits = f"{int(digits, 16):0{4 * len(digits)}b}"
            ancestor = {divmod(i, side) for i, bit in enumerate(bits) if bit == "1"}
            if step(ancestor, int(back), (side, side), True) == starts[int(key)]:
                pasts[int(key)] = max(pasts[int(key)], int(back))
        return pasts

    def test_each_start_is_at_its_own_delta_and_has_the_warm_up_behind_it(self):
        self.write("p.csv", kaggle_text([{**row, "delta": 1 + row["id"] % 2} for row in self.puzzles[:4]],
                                        SIDE))
        for limit in (ENOUGH, PATIENT, ("--budget", 6000)):
            with self.subTest(limit):
                result = self.solve("--warm-up", 2, "--json", *limit)
                self.assertEqual((set(self.wrong().values()), set(self.pasts().values())), ({0}, {2}))
                self.assertIn("4 of 4 starts have the whole warm-up of 2", result.stderr)
                answer = json.loads(result.stdout)
                self.assertEqual((answer["warm_up"], answer["warmed_up"]), (2, 4))
                self.assertEqual([(row["delta"], row["warm_up"]) for row in answer["rows"]],
                                 [(1, 2), (2, 2)] * 2)
                for name in ("s.csv", "s.csv.journal"):
                    (self.folder / name).unlink()

    def test_a_row_whose_deeper_search_fails_is_exact_and_goes_as_far_back_as_was_reached(self):
        result = self.solve("--ids", 1, "--warm-up", 30, "--work", 3 * 10**6, "--json")
        reached = self.pasts()[1]
        self.assertEqual(self.wrong(), {1: 0})
        self.assertIn(reached, range(1, 30))
        self.assertIn("0 of 1 starts have the whole warm-up of 30", result.stderr)
        self.assertEqual(json.loads(result.stdout)["rows"][0]["warm_up"], reached)
        self.assertRegex(self.read("s.csv.report"), rf",outcome,warm_up\n1,2,0,[\d.]+,solved,{reached}\n\Z")

    def test_a_proof_that_there_is_no_longer_past_ends_the_row_and_leaves_it_solved(self):
        """On a 4x4 torus, these pins force a start that has a parent and no grandparent."""
        start = {(0, 0), (0, 2), (2, 0)}
        self.write("p.csv", kaggle_text([{"id": 0, "delta": 1, "stop": step(start, 1, (4, 4), True)}], 4))
        self.write("a.pins", "dead start 0-3 0-3\n" + "".join(f"alive start {r} {c}\n" for r, c in start))
        for limit in (ENOUGH, PATIENT):
            result = self.solve("--ids", 0, "--pins", "a.pins", "--warm-up", 4, "--json", *limit)
            row, = json.loads(result.stdout)["rows"]
            self.assertEqual((row["outcome"], row["warm_up"], self.pasts(4)), ("solved", 1, {0: 1}))
            self.assertEqual(self.starts(), {0: start})
            for name in ("s.csv", "s.csv.journal"):
                (self.folder / name).unlink()

    def test_it_deepens_an_earlier_submission_and_later_runs_keep_the_pasts(self):
        self.solve("--ids", "0-3", *PATIENT)
        self.solve("--ids", "0-3", "--warm-up", 1, *ENOUGH)
        self.assertEqual(self.pasts(), dict.fromkeys(range(4), 1))
        self.assertEqual(list(self.folder.glob("*.old*")), [])
        warm, attempts = self.read("s.csv"), self.journalled()
        self.solve("--ids", "0-3", *PATIENT)
        self.assertIn("4 of 4 starts", self.solve("--ids", "0-3", "--warm-up", 1, *ENOUGH).stderr)
        self.assertEqual((self.read("s.csv"), self.journalled()), (warm, attempts))

    def test_after_a_crash_the_journal_gives_the_starts_but_deleting_a_finished_output_starts_afresh(self):
        words = ("--ids", "0-3", "--warm-up", 1)
        self.solve(*words, *PATIENT)
        warm, journal = self.read("s.csv"), self.read("s.csv.journal")
        (self.folder / "s.csv").unlink()
        self.assertIn("0 of 4 starts", self.solve(*words, "--budget", "1e-9", "--no-shortcuts").stderr)
        (self.folder / "s.csv").unlink()
        damaged = f"0 0 0 0 {'0' * 36} before 99\n"
        self.write("s.csv.journal", journal.replace("delivered\n", damaged))
        self.assertIn("4 of 4 starts", self.solve(*words, "--budget", "1e-9").stderr)
        self.assertEqual(self.read("s.csv"), warm)

    def test_merged_shards_are_the_starts_of_one_run(self):
        self.write("p.csv", kaggle_text(self.puzzles[:4], SIDE))
        for shard in range(2):
            self.run_program("solve", "p.csv", "--shard", f"{shard}/2", "--warm-up", 1, "-o", f"{shard}.csv",
                             *PATIENT)
        self.assertEqual(kaggle_rows(self.output("merge", "p.csv", "0.csv", "1.csv")),
                         kaggle_rows(self.output("solve", "p.csv", "--warm-up", 1, *PATIENT)))

    def test_what_it_cannot_do_is_refused_before_anything_is_written(self):
        self.write("a.pins", "prefer dead start 1 1\n")
        words = ["solve", "p.csv", "-o", "s.csv", "--warm-up"]
        self.assert_refused([*words, 31], "id 0 has delta 2, so a warm-up of 31 would pass the limit of 32")
        self.assert_refused([*words, 1, "--pins", "a.pins"], "a warm-up does not go with soft pins")
        self.assert_refused([*words, 1, "--id", 1], "--warm-up does not go with --id", status=2)
        self.assertEqual(list(self.folder.glob("s.csv*")), [])
