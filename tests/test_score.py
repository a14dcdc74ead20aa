"""The score command."""

import json

from batch_case import SIDE, BatchCase
from support import PATIENT, SAMPLE, Case, kaggle_text


class Score(Case):
    def submission(self, rows, name="start_{}", first=0):
        header = ",".join(["id", *(name.format(i + first) for i in range(36))])
        return self.write("s.csv", header + "".join(f"\n{i}" + ",0" * 36 for i in rows))

    def test_an_empty_start_scores_the_density(self):
        puzzles = self.generate("p.csv", "--count", 30, "--size", 6)
        lines = self.output("score", "p.csv", self.submission(range(29, -1, -1))).splitlines()
        density = sum(len(row["stop"]) for row in puzzles) / 30 / 36
        self.assertEqual(lines[-1], f"mean absolute error {density:.6f}")
        self.assertEqual(lines[1].split()[:3],
                         ["1", str(sum(row["delta"] == 1 for row in puzzles)), "0"])

    def test_a_2014_training_file_is_scored_against_its_starts_too(self):
        puzzles = self.generate("p.csv", "--count", 9, "--size", 6, "--train", "--edges", "dead")
        lines = self.output("score", "p.csv", self.submission(range(9), "start.{}", 1)).splitlines()
        density = sum(len(row["start"]) for row in puzzles) / 9 / 36
        self.assertEqual(lines[:2], [f"error against the true starts {density:.6f}",
                                     f"an empty board would score    {density:.6f}"])
        self.assertTrue(self.output("score", "p.csv", "p.csv").endswith("error 0.000000\n"))

    def test_a_2020_training_file_leads_with_the_replay(self):
        puzzles = self.generate("p.csv", "--count", 9, "--size", 6, "--train")
        lines = self.output("score", "p.csv", "p.csv").splitlines()
        density = sum(len(row["start"]) for row in puzzles) / 9 / 36
        self.assertTrue(lines[0].startswith("delta"))
        self.assertEqual([line.split()[-1] for line in lines[-3:]],
                         ["0.000000", f"{density:.6f}", "0.000000"])

    def test_the_2014_score_is_unknown_without_true_starts(self):
        self.generate("p.csv", "--count", 3, "--size", 6, "--edges", "dead")
        arguments = ["score", "p.csv", self.submission(range(3), "start.{}", 1)]
        self.assertRegex(self.output(*arguments), "^The 2014 score cannot be known")
        self.assertIsNone(json.loads(self.output(*arguments, "--json"))["score_2014"])

    def test_rows_must_match(self):
        self.generate("p.csv", "--count", 3, "--size", 6)
        self.assert_refused(["score", "p.csv", self.submission([0, 2])], "s.csv: no row for id 1")
        self.assertIn("all        2", self.output("score", "p.csv", "s.csv", "--ids", "0,2"))
        self.assert_refused(["score", "s.csv", "p.csv"], "s.csv: this is a submission")
        self.assert_refused(["score", SAMPLE, "s.csv"], "6x6, but the puzzles' are 25x25")


class OfABatch(BatchCase):
    def test_score_suggests_ids_only_if_none_are_given(self):
        self.solve("--ids", "0-2", *PATIENT)
        self.assert_refused(["score", "p.csv", "s.csv"], "no row for id 3; to score only some")
        self.assert_refused(["score", "p.csv", "s.csv", "--ids", "2-3"], "no row for id 3\n")

    def test_score_counts_the_ids_that_the_puzzles_lack(self):
        self.solve(*PATIENT)
        self.write("p.csv", kaggle_text(self.puzzles[:5], SIDE))
        result = self.run_program("score", "p.csv", "s.csv")
        self.assertRegex(result.stdout, r"all +5 +5 ")
        self.assertIn("not scored: 3 ids that the puzzles lack", result.stderr)
        score = json.loads(self.output("score", "p.csv", "s.csv", "--ids", 1, "--json"))
        self.assertEqual((score["boards"], score["extra_ids"]), (1, 3))

    def test_score_counts_the_starts_that_break_the_pins(self):
        self.solve(*PATIENT)
        breaking = sum((3, 3) not in start for start in self.starts().values())
        result = self.run_program("score", "p.csv", "s.csv", "--json",
                                  "--pins", self.write("a.pins", "alive 2 3 3\n"))
        self.assertEqual(json.loads(result.stdout)["breaking_pins"], breaking)
        self.assertIn(f"{breaking} of these starts break", result.stderr)

    def test_the_score_as_json(self):
        self.write("s.csv", kaggle_text([{"id": i, "start": set()} for i in range(8)], SIDE))
        score = json.loads(self.output("score", "p.csv", "s.csv", "--json"))
        live = sum(len(row["stop"]) for row in self.puzzles)
        self.assertAlmostEqual(score.pop("mean_absolute_error"), live / 8 / SIDE ** 2)
        self.assertEqual(score.pop("by_delta")[0]["delta"], 2)
        self.assertEqual(score, {"boards": 8, "exact": 0, "wrong_cells": live})
