"""The likeliest past on the command line: --goal, --probabilities, and what merge and score make of it."""

import csv
import io
import json
import signal

from support import PATIENT, Case, kaggle_rows, kaggle_text, step, wait_until

SIDE = 10
GLIDER = ".O.\n..O\nOOO\n"


class LikeliestCase(Case):
    def setUp(self):
        super().setUp()
        self.puzzles = self.generate("p.csv", "--count", 6, "--size", SIDE, "--delta", 2, "--train",
                                     "--edges", "dead")

    def solve(self, *options, out="s.csv", **keywords):
        return self.run_program("solve", "p.csv", "-o", out, *options, **keywords)

    def starts(self, name="s.csv"):
        return {row["id"]: row["start"] for row in kaggle_rows(self.read(name))}

    def chances(self, name="c.csv"):
        """By id and cell. The 2014 columns run down the board."""
        return {int(row[0]): {(i % SIDE, i // SIDE): float(value) for i, value in enumerate(row[1:])}
                for row in list(csv.reader(io.StringIO(self.read(name))))[1:]}

    def attempts(self, name="s.csv"):
        return sum(line[0].isdigit() for line in self.read(f"{name}.journal").splitlines())

    def backups(self):
        return sorted(path.name for path in self.folder.glob("*.old*"))


class Batches(LikeliestCase):
    def test_2014_rows_get_the_likeliest_past_and_it_beats_an_exact_one(self):
        self.assertRegex(self.solve().stderr, r"6 of 6 likeliest pasts done, expected error 0\.\d+, in")
        self.solve("--goal", "exact", *PATIENT, out="exact.csv")
        likeliest, exact = (json.loads(self.output("score", "p.csv", name, "--json"))
                            for name in ("s.csv", "exact.csv"))
        self.assertEqual(exact["exact"], 6)
        self.assertLess(likeliest["score_2014"], min(exact["score_2014"], likeliest["empty_error"]))

    def test_the_start_is_the_cells_above_one_half_on_any_number_of_threads(self):
        self.solve("--probabilities", "c.csv", "--jobs", 1)
        self.solve("--probabilities", "c3.csv", "--jobs", 3, out="s3.csv")
        self.assertEqual(self.read("c.csv"), self.read("c3.csv"))
        self.assertEqual(self.read("c.csv").splitlines()[0], self.read("s.csv").splitlines()[0])
        self.assertEqual(self.starts(), {key: {cell for cell, chance in cells.items() if chance > 0.5}
                                         for key, cells in self.chances().items()})

    def test_probabilities_go_with_exact_starts_too(self):
        self.solve("--probabilities", "c.csv")
        self.assertIn("6 exact", self.solve("--goal", "exact", "--probabilities", "d.csv", *PATIENT,
                                            out="e.csv").stderr)
        self.assertEqual(self.read("c.csv"), self.read("d.csv"))

    def test_json_counts_only_replayed_rows_as_exact(self):
        totals = json.loads(self.solve("--json").stdout)
        wrong = [len(step(self.starts()[row["id"]], 2, (SIDE, SIDE), False) ^ row["stop"])
                 for row in self.puzzles]
        self.assertEqual([row["wrong"] for row in totals.pop("rows")], wrong)
        self.assertEqual(totals, {"outcome": "closest", "goal": "likeliest", "boards": 6, "estimated": 6,
                                  "exact": wrong.count(0), "wrong": sum(wrong)})

    def test_a_batch_carries_on_and_does_no_row_twice(self):
        self.solve("--probabilities", "whole-c.csv", out="whole.csv")
        self.solve("--probabilities", "c.csv", "--ids", "3-4")
        self.solve("--probabilities", "c.csv")
        self.assertEqual((self.attempts(), self.attempts("c.csv"), self.backups()), (6, 6, []))
        self.assertEqual((self.read("s.csv"), self.read("c.csv")),
                         (self.read("whole.csv"), self.read("whole-c.csv")))
        for lost in ("s.csv", "c.csv"):
            (self.folder / lost).unlink()
            self.solve("--probabilities", "c.csv")
        self.assertEqual((self.attempts(), self.attempts("c.csv")), (12, 12))
        self.assertEqual((self.read("s.csv"), self.read("c.csv")),
                         (self.read("whole.csv"), self.read("whole-c.csv")))

    def test_a_signal_leaves_a_whole_submission_and_the_rows_so_far(self):
        self.generate("p.csv", "--count", 3000, "--size", SIDE, "--edges", "dead", "--delta", 5, "--seed", 1)
        process = self.start_program("solve", "p.csv", "-o", "s.csv", "--probabilities", "c.csv")
        wait_until(lambda: (self.folder / "s.csv.journal").exists() and self.attempts() >= 2,
                   "two rows")
        process.send_signal(signal.SIGINT)
        self.assertIn("the same command carries on", process.communicate()[1])
        self.assertEqual((len(self.starts()), len(self.chances())), (3000, self.attempts()))

    def test_a_limit_says_which_rows_are_left(self):
        self.assertIn("6 rows have no estimate", self.solve("--work", 1).stderr)
        self.solve()
        self.assertEqual((self.attempts(), self.backups()), (6, []))

    def test_each_goal_keeps_the_other_goals_file(self):
        self.solve("--goal", "exact", *PATIENT)
        exact = self.read("s.csv")
        self.assertNotIn("worse", self.solve().stderr)
        likeliest = self.read("s.csv")
        self.assertEqual((self.read("s.csv.old"), likeliest), (exact, self.solve(out="-").stdout))
        self.solve("--goal", "exact", *PATIENT)
        self.assertEqual(self.read("s.csv.old2"), likeliest)

    def test_other_probabilities_and_other_files_are_kept(self):
        self.solve("--probabilities", "c.csv")
        before = self.read("c.csv")
        self.solve("--probabilities", "c.csv", "--delta", 1, out="t.csv")
        self.solve("--probabilities", self.write("notes.csv", "my,notes\n"))
        self.assertEqual((self.read("c.csv.old"), self.read("notes.csv.old")), (before, "my,notes\n"))

    def test_one_row_joins_the_files_of_a_batch(self):
        self.solve("--probabilities", "whole-c.csv", out="whole.csv")
        self.solve("--probabilities", "c.csv", "--ids", "1-5")
        self.solve("--probabilities", "c.csv", "--id", 0, "--goal", "likeliest")
        self.assertEqual((self.read("s.csv"), self.read("c.csv")),
                         (self.read("whole.csv"), self.read("whole-c.csv")))

    def test_pins_decide_their_cells(self):
        pins = self.write("a.pins", "alive start 2 3\ndead all 7 7\n")
        self.solve("--probabilities", "c.csv", "--pins", pins)
        for cells in self.chances().values():
            self.assertEqual({cell: chance for cell, chance in cells.items() if chance in (0, 1)},
                             {(2, 3): 1, (7, 7): 0})

    def test_what_cannot_be_done_is_refused(self):
        for options, status, words in ((["--minimise"], 2, "give --goal exact"),
                                       (["--goal", "best"], 2, "exact or likeliest"),
                                       (["--probabilities", "c.png"], 2, "writes a .csv"),
                                       (["--probabilities", "./s.csv"], 1, "-o names this file too"),
                                       (["--probabilities", "p.csv"], 1, "this is an input")):
            self.assertIn(words, self.solve(*options, status=status).stderr)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["p.csv"])


class Merging(LikeliestCase):
    def test_shards_of_starts_and_of_probabilities(self):
        self.solve("--probabilities", "c.csv")
        for shard in range(2):
            self.solve("--shard", f"{shard}/2", "--probabilities", f"c{shard}.csv", out=f"s{shard}.csv")
        self.assertEqual(self.output("merge", "p.csv", "s1.csv", "s0.csv"), self.read("s.csv"))
        self.assertEqual(self.output("merge", "p.csv", "c1.csv", "c0.csv"), self.read("c.csv"))

    def test_probabilities_as_a_spreadsheet_saves_them(self):
        self.solve("--probabilities", "c.csv")
        self.write("saved.csv", "\ufeff" + self.read("c.csv").replace(",", ";").replace(";0.", ";0,")
                   .replace("\n", "\r\n"))
        self.assertEqual(self.output("merge", "p.csv", "saved.csv"), self.read("c.csv"))
        self.write("bad.csv", self.read("c.csv").replace(",0.", ",7.", 1))
        self.assert_refused(["merge", "p.csv", "c.csv", "bad.csv"], "a probability must be from 0 to 1")

    def test_a_likeliest_row_beats_an_exact_one_and_an_empty_one(self):
        self.solve()
        self.solve("--goal", "exact", *PATIENT, out="exact.csv")
        self.write("empty.csv", kaggle_text([{"id": i, "start": set()} for i in range(6)], SIDE))
        self.assertEqual(self.output("merge", "p.csv", "empty.csv", "exact.csv", "s.csv"), self.read("s.csv"))
        merged = self.run_program("merge", "p.csv", "s.csv", "exact.csv", "--goal", "exact")
        self.assertIn("6 exact", merged.stderr)


class OnePuzzle(Case):
    def test_it_is_called_solved_only_if_it_replays(self):
        block = self.write("block.cells", "....\n.OO.\n.OO.\n....\n")
        answer = json.loads(self.output("solve", block, "--goal", "likeliest", "--json"))
        self.assertEqual((answer["outcome"], answer["population"]), ("solved", 4))
        word = self.run_program("solve", "--text", "HI", "--delta", 4, "--goal", "likeliest")
        self.assertRegex(word.stderr, r"^likeliest start: .*\nplayed forward, it misses \d+ cells")
        self.assertNotIn("solved", word.stderr + word.stdout)

    def test_a_board_that_no_submission_holds_gets_a_grid(self):
        self.run_program("solve", self.write("g.cells", GLIDER), "--margin", 2, "--probabilities", "c.csv")
        rows = [[float(value) for value in line.split(",")] for line in self.read("c.csv").splitlines()]
        self.assertEqual([len(row) for row in rows], [7] * 7)
        self.assertAlmostEqual(sum(map(sum, rows)), 6, delta=3)

    def test_a_limit_ends_undecided(self):
        result = self.run_program("solve", self.write("g.cells", GLIDER), "--goal", "likeliest", "--work", 1,
                                  status=4)
        self.assertEqual((result.stdout, result.stderr[:10]), ("", "undecided:"))
