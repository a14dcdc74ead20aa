"""solve on one puzzle or a few, as a script would use it."""

import re

from support import CROWDED, GLIDER, PATIENT, SAMPLE, Case, drawn, kaggle_rows, rle_cells, step, torus_rle

BLINKER = {(4, 3), (4, 4), (4, 5)}
BI_POND = [".OO....", "O..O...", "O..O...", ".OO.OO.", "...O..O", "...O..O", "....OO."]
FULL = "OOOO\n" * 4


def text_of(rows):
    return "\n".join(rows) + "\n"


class Solve(Case):
    def test_a_batch_is_exact_and_the_same_on_any_number_of_threads(self):
        puzzles = self.generate("p.csv", "--count", 12, "--delta", 2)
        text = self.output("solve", "p.csv", "--jobs", 1, *PATIENT)
        self.assertEqual(self.output("solve", "p.csv", "--jobs", 3, *PATIENT), text)
        self.assertTrue(text.startswith("id,start_0,start_1,"))
        for puzzle, row in zip(puzzles, kaggle_rows(text), strict=True):
            self.assertEqual(row["id"], puzzle["id"])
            self.assertEqual(step(row["start"], 2, (25, 25), True), puzzle["stop"])

    def test_a_2014_file_gives_a_2014_submission(self):
        puzzles = self.generate("p.csv", "--count", 5, "--delta", 2, "--size", 20, "--edges", "dead")
        text = self.output("solve", "p.csv", "--goal", "exact", *PATIENT)
        self.assertTrue(text.startswith("id,start.1,start.2,"))
        for puzzle, row in zip(puzzles, kaggle_rows(text), strict=True):
            self.assertEqual(step(row["start"], 2, (20, 20)), puzzle["stop"])

    def test_ids_and_shards_pick_rows(self):
        self.generate("p.csv", "--count", 12, "--delta", 1, "--size", 8)
        for options, ids in [(["--ids", "5,7-9"], [5, 7, 8, 9]), (["--shard", "1/4"], [1, 5, 9]),
                             (["--id", "3"], [3])]:
            rows = kaggle_rows(self.output("solve", "p.csv", *options))
            self.assertEqual([row["id"] for row in rows], ids)
        self.assert_refused(["solve", "p.csv", "--ids", "3,99"], "no puzzle has id 99")

    def test_every_strategy_solves_a_pattern_on_the_plane(self):
        for strategy in ("guided", "stepwise", "whole", "sat"):
            result = self.run_program("solve", "-", "--delta", 3, "--strategy", strategy, *PATIENT,
                                      input=GLIDER)
            self.assertEqual(result.stderr.splitlines()[0], "solved")
            self.assertEqual(step(rle_cells(result.stdout), 3), rle_cells(GLIDER))

    def test_pins_hold_for_every_row_even_an_impossible_one(self):
        puzzles = self.generate("p.csv", "--count", 8, "--delta", 2, "--size", 12)
        self.write("a.pins", "dead all 10-1 0-11\nalive 2 5 5  # and one alive\n")
        result = self.run_program("solve", "p.csv", "--pins", "a.pins", "--work", 50_000_000)
        self.assertIn("proved impossible", result.stderr)
        for _, row in zip(puzzles, kaggle_rows(result.stdout), strict=True):
            self.assertIn((5, 5), row["start"])
            both = row["start"] | step(row["start"], 1, (12, 12), True)
            self.assertFalse({r for r, _ in both} & {10, 11, 0, 1})

    def test_a_conflict_names_only_the_pins_to_blame(self):
        self.write("b.rle", torus_rle({(4, 4)}, 12, 12))
        self.write("a.pins", "dead 1 9 9\ndead 1 3-5 3-4\ndead 2 0 0\ndead 1 3-4 5\n")
        result = self.run_program("solve", "b.rle", "--delta", 2, "--pins", "a.pins", "-o", "s.rle",
                                  *PATIENT, status=3)
        self.assertRegex(result.stdout, r"\Aimpossible under pins.*\npins to blame \(a minimal")
        self.assertEqual(re.findall(r"# line (\d)", result.stdout), ["2", "4"])
        self.assertIn("  target: 4,4\n", result.stdout)
        self.assertFalse((self.folder / "s.rle").exists())

    def test_a_proof_names_its_terms(self):
        result = self.run_program("solve", "-", "--margin", 0, "--delta", 2, input="o!", status=3)
        self.assertRegex(result.stdout, r"\Ano predecessor at delta [12] within margin 0\n")

    def test_running_out_of_time_is_not_a_proof(self):
        result = self.run_program("solve", SAMPLE, "--id", CROWDED, "--time", "1e-9", status=4)
        wrong = int(re.fullmatch(r"closest: (\d+) wrong\n", result.stderr)[1])
        puzzle, start = kaggle_rows(SAMPLE.read_text())[CROWDED], kaggle_rows(result.stdout)[0]["start"]
        self.assertEqual(len(step(start, puzzle["delta"], (25, 25), True) ^ puzzle["stop"]), wrong)

    def test_alternatives_are_distinct_and_end_when_proved(self):
        result = self.run_program("solve", "-", "--margin", 1, "--alternatives", 30, input="o!")
        starts = {frozenset(rle_cells(text + "!")) for text in result.stdout.split("!")[:-1]}
        self.assertEqual((result.stdout.count("!"), len(starts)), (22, 22))
        self.assertEqual([step(start) for start in starts], [{(0, 0)}] * 22)
        self.assertIn("22 starts: there are no more", result.stderr)

    def test_minimise_says_when_it_is_proved(self):
        result = self.run_program("solve", "-", "--minimise", *PATIENT, input="2o$2o!")
        self.assertIn("population 3: proved minimal", result.stderr)
        self.assertEqual(len(rle_cells(result.stdout)), 3)

    def test_quiet_space_off_allows_isolated_cells(self):
        self.write("b.rle", torus_rle(BLINKER, 25, 25))
        quiet, noisy = (len(rle_cells(self.output("solve", "b.rle", "--quiet-space", setting)))
                        for setting in ("on", "off"))
        self.assertLess(quiet, 30)
        self.assertGreater(noisy, 100)


class Starts(Case):
    def test_small_patterns_get_small_starts(self):
        self.assertEqual(len(rle_cells(self.output("solve", self.write("g.rle", GLIDER)))), 5)
        self.write("p.cells", text_of(BI_POND))
        small = rle_cells(self.output("solve", "p.cells", "--delta", 12, "--minimise", "--work", 1_000_000))
        self.assertLessEqual(len(small), 16)
        self.assertEqual(step(small, 12), drawn(BI_POND))

    def test_a_limit_on_population_is_met_or_refuted(self):
        self.write("g.rle", GLIDER)
        start = rle_cells(self.output("solve", "g.rle", "--seed", 1, "--max-population", 5, *PATIENT))
        self.assertEqual((len(start), step(start)), (5, rle_cells(GLIDER)))
        self.assertEqual(self.output("solve", "g.rle", "--max-population", 4, *PATIENT, status=3),
                         "no predecessor at delta 1 with at most 4 live cells within margin 3\n")

    def test_closest_writes_a_board_and_keeps_the_outcome(self):
        result = self.run_program("solve", self.write("p.cells", FULL), "--edges", "dead", "--closest",
                                  status=3)
        wrong = 16 - len(step(rle_cells(result.stdout), 1, (4, 4)))
        self.assertIn(f"gets {wrong} cells wrong\nno predecessor at delta 1 with dead edges\n", result.stderr)
        self.assertLessEqual(wrong, 4)

    def test_a_margin_that_is_in_the_way_is_named(self):
        said = self.run_program("solve", self.write("p.cells", FULL), "--margin", 0, *PATIENT,
                                status=3).stderr
        self.assertIn("an exact chain was found with --margin 1", said)
