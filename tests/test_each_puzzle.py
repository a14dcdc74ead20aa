"""count, orphan, step and export --chain on several puzzles, and what a batch says of each row."""

import csv
import json
import re

from support import PATIENT, Case, kaggle_rows, kaggle_text, rle_cells, step, torus_rle

SIDE = 4
BLOCK = {(1, 1), (1, 2), (2, 1), (2, 2)}
FULL = {(r, c) for r in range(SIDE) for c in range(SIDE)}  # with dead edges it has no parent
PUZZLES = [{"id": 3, "delta": 2, "stop": BLOCK}, {"id": 5, "delta": 1, "stop": FULL},
           {"id": 6, "delta": 1, "stop": {(0, 0)}}, {"id": 9, "delta": 1, "stop": {(1, 0), (1, 1), (1, 2)}}]
DEAD = ("--edges", "dead")
CHOSEN = (3, 5, 9)
IDS = ("--ids", "9,3-5")


def patterns(text):
    return [rle_cells(each + "!") for each in text.split("!")[:-1]]


class EachPuzzle(Case):
    def setUp(self):
        super().setUp()
        self.write("p.csv", kaggle_text(PUZZLES, SIDE))

    def test_count_and_orphan_say_of_each_what_they_say_of_one(self):
        for command in ("count", "orphan"):
            words = (command, "p.csv", *DEAD, *PATIENT)
            self.assertEqual(self.output(*words, *IDS),
                             "".join(f"id {i}: " + self.output(*words, "--id", i) for i in CHOSEN))
            rows = [{"id": i, **json.loads(self.output(*words, "--id", i, "--json"))} for i in CHOSEN]
            self.assertEqual(json.loads(self.output(*words, *IDS, "--json")), {"rows": rows})
            self.assertEqual(json.loads(self.output(*words, "--shard", "0/7", "--json")), {"rows": []})
            self.assert_refused([*words, "--ids", "3,4"], "no puzzle has id 4")

    def test_forced_says_of_each_what_it_says_of_one(self):
        words = ("forced", "p.csv", *DEAD, *PATIENT)
        statuses = {3: 0, 5: 3, 9: 0}
        self.assertEqual(self.output(*words, *IDS, status=3),
                         "".join(f"id {i}: " + self.output(*words, "--id", i, status=status)
                                 for i, status in statuses.items()))
        rows = [{"id": i, **json.loads(self.output(*words, "--id", i, "--json", status=status))}
                for i, status in statuses.items()]
        self.assertEqual(json.loads(self.output(*words, *IDS, "--json", status=3)), {"rows": rows})
        self.assert_refused([*words, *IDS, "-o", "f.rle"], "one puzzle's forced cells", status=2)

    def test_a_puzzle_that_is_cut_short_sets_the_status(self):
        self.assertRegex(self.output("count", "p.csv", *IDS, "--time", "1e-9", status=4), "id 3: at least")

    def test_step_turns_a_submission_back_into_its_puzzles(self):
        self.run_program("solve", "p.csv", "--ids", "6,9", "-o", "s.csv", *PATIENT)
        self.run_program("step", "s.csv", "--ids", "0-99", "--delta", 1, "-o", "back.csv")
        self.assertEqual(kaggle_rows(self.read("back.csv")), PUZZLES[2:])

    def test_step_writes_a_list_that_reads_back(self):
        expected = [step(row["stop"], 1, (SIDE, SIDE), True) for row in PUZZLES if row["id"] in CHOSEN]
        for name in ("a.rle", "a.cells", "a.grid"):
            self.run_program("step", "p.csv", *IDS, "--delta", 1, "-o", name)
            self.assertEqual(re.findall(r"\bid (\d)", self.read(name)), ["3", "5", "9"])
            self.assertEqual(patterns(self.output("step", name, "--ids", "0-2", "--delta", 0)), expected)

    def test_patterns_of_two_sizes_make_no_table(self):
        self.write("two.rle", torus_rle(BLOCK, 4, 4) + "\n" + torus_rle(BLOCK, 5, 5))
        for command in (["step", "--delta", 1], ["export", "--chain"]):
            self.assert_refused([*command, "two.rle", "--ids", "0-1", "-o", "a.csv"], "differ in size")

    def test_export_writes_each_chain_and_leaves_out_a_puzzle_that_has_none(self):
        said = self.run_program("export", "p.csv", *DEAD, *IDS, "--chain", "-o", "a.rle", *PATIENT, status=3)
        self.assertRegex(said.stderr, "id 3: solved\nid 5: no predecessor.*\nid 9: solved")
        self.assertEqual(re.findall(r"generation (\S+) of id (\d)", self.read("a.rle")),
                         [("-2", "3"), ("-1", "3"), ("0", "3"), ("-1", "9"), ("0", "9")])
        boards = patterns(self.read("a.rle"))
        self.assertEqual([step(boards[i], 1, (SIDE, SIDE)) for i in (0, 1, 3)],
                         [boards[1], BLOCK, PUZZLES[3]["stop"]])

    def test_export_takes_the_chains_of_a_submission_to_a_table(self):
        self.run_program("solve", "p.csv", "-o", "s.csv", *PATIENT)
        words = ("export", "p.csv", "--solution", "s.csv", "--ids", "3,9", "--chain")
        self.run_program(*words, "-o", "a.csv")
        rows = list(csv.reader(self.read("a.csv").splitlines()))
        self.assertEqual([row[:2] for row in rows], [["id", "delta"], ["3", "2"], ["3", "1"], ["9", "1"]])
        self.assertEqual(rows[1][2:2 + SIDE * SIDE], self.read("s.csv").splitlines()[1].split(",")[1:])
        self.assertIn("--id picks one", self.run_program(*words, "-o", "a.svg", status=2).stderr)

    def test_a_batch_lists_its_rows_and_names_its_report(self):
        said = self.run_program("solve", "p.csv", *DEAD, *IDS, "-o", "s.csv", "--json", *PATIENT)
        answer = json.loads(said.stdout)
        self.assertEqual([(row["id"], row["delta"], row["outcome"]) for row in answer["rows"]],
                         [(3, 2, "solved"), (5, 1, "no predecessor"), (9, 1, "solved")])
        self.assertEqual((answer["rows"][1]["terms"]["edges"], answer["rows"][1]["wrong"]),
                         ("dead", answer["wrong"]))
        self.assertIn("s.csv.report lists the 1 row that is not exact", said.stderr)
        self.assertRegex(self.read(answer["report"]), r"\n5,1,")

        said = self.run_program("solve", "p.csv", *DEAD, "--ids", "3,9", "-o", "t.csv", "--json", *PATIENT)
        self.assertNotIn("report", said.stdout + said.stderr)
