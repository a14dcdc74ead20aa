"""solve, score, step, generate, count and orphan, as a script would use them."""

import re

from support import (CROWDED, GLIDER, PATIENT, ROOT, SAMPLE, Case, catalogue_rows, drawn,
                     kaggle_rows, rle_cells, step, torus_rle)

# Neil Bickford counted its 2,680 parents in 2012.
INVADER = """..O.....O..\n...O...O...\n..OOOOOOO..\n.OO.OOO.OO.
OOOOOOOOOOO\nO.OOOOOOO.O\nO.O.....O.O\n...OO.OO...\n"""
BLINKER = {(4, 3), (4, 4), (4, 5)}


class Usage(Case):
    def test_version_and_help(self):
        self.assertRegex(self.output("--version"), r"\Aretrolife \d+\.\d+\.\d+\n")
        self.assertIn("--alternatives N", self.output("solve", "--help"))

    def test_mistakes_exit_2(self):
        for arguments, message in [
            (["solve"], "usage: retrolife solve FILE"),
            (["slove", "x"], '"slove" is not a command'),
            (["solve", "x", "--tim", "1"], "unknown option --tim"),
            (["solve", "x", "--time"], "--time needs SECONDS"),
            (["solve", "x", "--time", "nan"], "seconds above 0"),
            (["solve", "x", "--delta", "33"], "limits of 1 to 32"),
            (["solve", "x", "--ids", "9-7"], "such as 5,7-9"),
            (["solve", "x", "--shard", "2/2"], "I from 0 to N-1"),
            (["score", "x", "y", "--train"], "does not go with this command"),
            (["step", "x"], "needs --delta"),
            (["generate", "--count", "1", "--size", "1025"], "limits of 3 to 1024"),
            (["export", "x", "-o", "x.doc"], ".rle .cells"),
        ]:
            self.assert_refused(arguments, message, status=2)


class Generate(Case):
    def test_training_rows_step_from_start_to_stop(self):
        for edges in ("torus", "dead"):
            rows = self.generate("a.csv", "--count", 40, "--train", "--size", 12, "--edges", edges)
            self.assertEqual([row["id"] for row in rows], list(range(40)))
            self.assertEqual({row["delta"] for row in rows}, {1, 2, 3, 4, 5})
            for row in rows:
                self.assertTrue(row["stop"])
                self.assertEqual(step(row["start"], row["delta"], (12, 12), edges == "torus"),
                                 row["stop"])

    def test_the_sample_is_what_its_label_says(self):
        command = re.search(r"`retrolife (generate [^`]*)`", (ROOT / "data/README.md").read_text())
        self.assertEqual(self.output(*command[1].split()), SAMPLE.read_text())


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
        text = self.output("solve", "p.csv", *PATIENT)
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
        for strategy in ("guided", "stepwise", "whole"):
            result = self.run_program("solve", "-", "--delta", 3, "--strategy", strategy, *PATIENT,
                                      input=GLIDER)
            self.assertEqual(result.stderr, "solved\n")
            self.assertEqual(step(rle_cells(result.stdout), 3), rle_cells(GLIDER))

    def test_pins_hold_for_every_row_even_an_impossible_one(self):
        puzzles = self.generate("p.csv", "--count", 8, "--delta", 2, "--size", 12)
        self.write("a.pins", "dead all 10-1 0-11\nalive 2 5 5  # and one alive\n")
        result = self.run_program("solve", "p.csv", "--pins", "a.pins", "--time", 5)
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
        self.assertEqual(lines[-2], f"error against the true starts {density:.6f}")
        self.assertTrue(self.output("score", "p.csv", "p.csv").endswith("error 0.000000\n"))

    def test_rows_must_match(self):
        self.generate("p.csv", "--count", 3, "--size", 6)
        self.assert_refused(["score", "p.csv", self.submission([0, 2])], "s.csv: no row for id 1")
        self.assertIn("all        2", self.output("score", "p.csv", "s.csv", "--ids", "0,2"))
        self.assert_refused(["score", "s.csv", "p.csv"], "s.csv: a submission")
        self.assert_refused(["score", SAMPLE, "s.csv"], "6x6, but the puzzles' are 25x25")


class Step(Case):
    def test_each_kind_of_edges(self):
        glider = rle_cells(GLIDER)
        self.write("g.rle", torus_rle(glider, 6, 7))
        for edges, expected in [("torus", step(glider, 20, (6, 7), True)),
                                ("dead", step(glider, 20, (6, 7))), ("plane", step(glider, 20))]:
            text = self.output("step", "g.rle", "--delta", 20, "--edges", edges)
            self.assertEqual(rle_cells(text), expected)
        text = self.output("step", "g.rle", "--delta", 1, "--edges", "open")
        self.assertIn("x = 5, y = 4", text)
        self.assertEqual(rle_cells(text), {(r, c) for r, c in step(glider) if r > 0 and c > 0})

    def test_delta_0_converts(self):
        self.write("b.rle", torus_rle(BLINKER, 9, 9))
        self.assertIn("cannot hold edges",
                      self.run_program("step", "b.rle", "--delta", 0, "-o", "b.lif").stderr)
        self.run_program("step", "b.rle", "--delta", 0, "-o", "b.cells")
        self.assertEqual(drawn(re.findall(r"(?m)^[.O]+$", self.read("b.cells"))), BLINKER)
        self.run_program("step", "b.rle", "--delta", 0, "-o", "b.csv")
        self.assertEqual(kaggle_rows(self.read("b.csv")), [{"id": 0, "delta": 1, "stop": BLINKER}])

    def test_a_converted_puzzle_keeps_its_terms(self):
        self.run_program("export", self.write("g.rle", GLIDER), "--delta", 2, "--margin", 1,
                         "--symmetry", "C2", "--generation", 0, "-o", "a.rle")
        self.run_program("step", "a.rle", "--delta", 0, "-o", "b.cells")
        for term in ("delta 2", "margin 1", "symmetry C2"):
            self.assertIn(term, self.read("b.cells"))


class Count(Case):
    def test_known_counts(self):
        for pattern, options, count in [("o!", ["--edges", "open"], 140),
                                        ("b!", ["--edges", "open"], 372),
                                        ("o!", ["--margin", 1], 22), (INVADER, ["--margin", 1], 2680)]:
            self.assertEqual(self.output("count", "-", *options, input=pattern), f"{count}\n")

    def test_a_count_cut_short_says_so(self):
        self.assertEqual(self.output("count", "-", "--limit", 9, input="o!"), "at least 9\n")
        self.assertEqual(self.output("count", SAMPLE, "--id", CROWDED, "--limit", 50, *PATIENT),
                         "at least 50\n")
        self.assertEqual(self.output("count", SAMPLE, "--id", CROWDED, "--time", "1e-9", status=4),
                         "at least 0\n")


class Orphan(Case):
    def test_a_published_orphan_is_named_across_the_seams(self):
        rows = catalogue_rows("Garden of Eden 6")
        self.write("a.rle", torus_rle({(r % 25, c % 25) for r, c in drawn(rows, 20, 18)}, 25, 25))
        lines = self.output("orphan", "a.rle").splitlines()
        self.assertEqual(lines[0], "orphan")
        self.assertRegex(lines[1], r"Garden of Eden 6 \(Marijn Heule.*2011\)")
        self.assertEqual(lines[2:], ["rows 20-4, columns 18-2", *rows])

    def test_without_the_catalogue_it_is_found_and_shrunk(self):
        text = "\n".join(catalogue_rows("Flower of Eden"))
        lines = self.output("orphan", "-", "--no-catalogue", *PATIENT, input=text).splitlines()
        self.assertEqual(lines[0], "orphan")
        self.assertRegex(lines[1], r"rows 0-10, columns 0-10; 1\d\d cells, minimal")
        self.assertIn("?", "".join(lines[2:]))

    def test_the_other_three_answers(self):
        full = torus_rle({(r, c) for r in range(2) for c in range(2)}, 2, 2)
        self.assertTrue(self.output("orphan", "-", input=full).startswith("garden of eden\n"))
        self.assertEqual(self.output("orphan", "-", input="o!"), "has a parent\n")
        self.assertEqual(self.output("orphan", SAMPLE, "--id", CROWDED, "--time", "1e-9", status=4),
                         "undecided\n")
