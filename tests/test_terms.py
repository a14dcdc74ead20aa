"""Don't-care cells, symmetry and other rules, and that a claim names its terms."""

import json
import random
import re
import shutil
import subprocess

from support import GLIDER, PATIENT, Case, catalogue_rows, drawn, kaggle_rows, rle_cells, step, torus_rle

FRAME = ["OOOOO", "O...O", "O...O", "O...O", "OOOOO"]
RING = ["OOOO", "O..O", "O..O", "OOOO"]
LETTERS = ["", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz", "ceaiknjqry", "ceaikn", "ce", ""]


def text_of(rows):
    return "\n".join(rows) + "\n"


def random_rule(chance):
    def half(counts):
        return "".join(f"{n}{chance.choice(['', '-']) if some else ''}{some}" for n in counts
                       for some in ["".join(c for c in LETTERS[n] if chance.random() < 0.3)]
                       if chance.random() < 0.6)
    return f"B{half(range(1, 9))}/S{half(range(9))}"


HI = ["O.O.OOO", "OOO..O.", "O.O.OOO"]
HI_TEXT = "\n".join(HI) + "\n"
NOTHING_ABOVE = "dead all -3--1 all\n"

# No parent has only 4 cells, but a grandparent does.
SPARSE = "x = 3, y = 4\n3o2$obo$bo!\n"
R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!\n"


def pin_lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if re.match("dead|alive|free", line)]


class DontCare(Case):
    def test_they_multiply_the_parents_and_are_wrong_nowhere(self):
        self.assertEqual(self.output("count", self.write("p.cells", "O?\n"), "--edges", "open"), "1120\n")
        start = rle_cells(self.output("solve", self.write("q.cells", "O???O\n"), "--delta", 3, *PATIENT))
        self.assertEqual(step(start, 3) - {(0, 1), (0, 2), (0, 3)}, {(0, 0), (0, 4)})

    def test_a_pins_file_frees_them_in_every_row_of_a_batch(self):
        rows = self.generate("p.csv", "--count", 3, "--size", 10, "--delta", 2)
        self.write("p.pins", "free 0 0-4 all\ndead all 2 all\n")
        self.run_program("solve", "p.csv", "--pins", "p.pins", "-o", "s.csv", *PATIENT)
        for row, answer in zip(rows, kaggle_rows(self.read("s.csv")), strict=True):
            reached = step(answer["start"], 2, (10, 10), wrap=True)
            self.assertEqual({cell for cell in reached ^ row["stop"] if cell[0] > 4}, set())
        self.assertIn("error 0.000000", self.output("score", "p.csv", "s.csv", "--pins", "p.pins"))
        self.write("p.pins", "dead 0 1 1\n")
        self.assert_refused(["solve", "p.csv", "--pins", "p.pins"], "only free takes 0")

    def test_formats_keep_them_or_warn(self):
        self.write("p.cells", "O??\n.O?\n")
        for name, *options in [("a.cells", "--generation", 0), ("a.rlw",)]:
            self.assertNotIn("retrolife:", self.run_program("export", "p.cells", *options, "-o", name).stderr)
            self.run_program("step", name, "--delta", 0, "-o", "b.cells")
            self.assertTrue(self.read("b.cells").endswith("\nO??\n.O?\n"))
        self.run_program("export", "p.cells", "-o", "a.pins")
        self.assertRegex(self.read("a.pins"), r"free +0 +0 +1-2\nfree +0 +1 +2\n")
        self.assertIn("cannot hold don't-care",
                      self.run_program("export", "p.cells", "--generation", 0, "-o", "a.lif").stderr)

    def test_what_orphan_prints_opens_again_and_a_freed_cell_unnames_it(self):
        rows = catalogue_rows("Flower of Eden")
        printed = self.output("orphan", self.write("p.cells", text_of(rows)), *PATIENT)
        self.assertEqual(self.output("orphan", self.write("o.txt", printed), *PATIENT).splitlines()[:2],
                         printed.splitlines()[:2])
        rows[3:8] = ["?" * len(rows[0])] * 5
        self.assertEqual(self.output("orphan", self.write("p.cells", text_of(rows)), *PATIENT)[:13],
                         "has a parent\n")


class Symmetry(Case):
    def test_every_kind_on_an_odd_and_an_even_box(self):
        moves = {"C2": "2", "C4": "4", "D2-": "-", "D2|": "|", "D2/": "/", "D2\\": "\\", "D4+": "-|",
                 "D4x": "/\\", "D8": "-/"}
        for rows in (FRAME, RING):
            for name, signs in moves.items():
                start = rle_cells(self.output("solve", self.write("p.cells", text_of(rows)), "--delta", 3,
                                              "--symmetry", name, "--set", "tidy_patience=1", *PATIENT))
                self.assertEqual(step(start, 3), drawn(rows))
                n = len(rows) - 1
                for sign in signs:
                    self.assertEqual(start, {{"2": (n - r, n - c), "4": (c, n - r), "-": (n - r, c),
                                              "|": (r, n - c), "/": (n - c, n - r), "\\": (c, r)}[sign]
                                             for r, c in start})

    def test_what_breaks_it_is_named(self):
        result = self.run_program("solve", self.write("g.rle", GLIDER), "--symmetry", "D2|", status=3)
        self.assertEqual(result.stdout, "no predecessor at delta 1 with symmetry D2| within margin 3\n")
        self.assertIn("target breaks symmetry D2|: row 1 col 2 is alive, and row 1 col 0 is dead",
                      result.stderr)
        self.write("p.pins", "alive 1 0 0\ndead 1 2 2\ndead 1 4 4\n")
        result = self.run_program("solve", self.write("p.cells", text_of(FRAME)), "--symmetry", "C2",
                                  "--pins", "p.pins", status=3)
        self.assertIn("pins in -1 break symmetry C2: row 0 col 0 is alive, and row 4 col 4", result.stdout)
        self.assertEqual(re.findall(r"line (\d)", result.stdout), ["1", "3"])
        self.assert_refused(["solve", self.write("p.cells", "OOO\n"), "--symmetry", "C4"], "this one is 3x1")

    def test_the_formula_that_is_exported_has_every_term(self):
        if not shutil.which("picosat"):
            self.skipTest("picosat's command is not installed")
        terms = [self.write("p.cells", "O?O\n"), "--margin", 1, "--symmetry", "D2|", "--rule", "B36/S23",
                 "--max-population", 6]
        self.run_program("export", *terms, "-o", "q.cnf")
        models = subprocess.run(["picosat", "--all", self.folder / "q.cnf"], capture_output=True, text=True,
                                check=False).stdout
        starts = {" ".join(model.replace("v",
                                         "").split()[:16]) for model in models.split("s SATISFIABLE")[1:]}
        self.assertEqual(f"{len(starts)}\n", self.output("count", *terms))
        self.assertTrue(starts)


class Rules(Case):
    def test_stepping_agrees_with_golly_on_random_rules(self):
        if not shutil.which("bgolly"):
            self.skipTest("Golly is not installed")
        chance = random.Random(1)
        for _ in range(25):
            soup = {(r, c) for r in range(24) for c in range(24) if chance.random() < 0.5}
            self.write("a.rle", torus_rle(soup, 24, 24).replace("B3/S23", random_rule(chance)))
            self.run_program("step", "a.rle", "--delta", 0, "-o", "named.rle")
            for name in ("a.rle", "named.rle"):
                subprocess.run(["bgolly", "-m", "2", "-o", "golly.rle", name], cwd=self.folder, check=True,
                               capture_output=True)
                ours = rle_cells(self.output("step", "a.rle", "--delta", 2))
                golly = rle_cells(self.read("golly.rle"))
                top, left = min(r for r, _ in ours), min(c for _, c in ours)
                self.assertEqual({(r - top, c - left) for r, c in ours}, golly)

    def test_a_start_records_its_rule_and_a_proof_names_it(self):
        self.write("p.cells", text_of(FRAME))
        self.run_program("solve", "p.cells", "--delta", 2, "--rule", "23/36", "-o", "s.rle", *PATIENT)
        self.assertIn("rule = B36/S23", self.read("s.rle"))
        self.assertEqual(rle_cells(self.output("step", "s.rle", "--delta", 2)), drawn(FRAME))
        self.assertEqual(self.output("solve", "p.cells", "--rule", "B/S", "--max-population", 9, status=3),
                         "no predecessor at delta 1 in rule B/S with at most 9 live cells within margin 3\n")

    def test_other_kinds_of_rule_are_refused_by_name(self):
        for rule, why in [("B03/S23", "has B0"), ("B2/S/3", "more than two states"), ("B2/S34H", "3x3"),
                          ("B2z/S", "is not one such as"), ("", "is not one such as")]:
            self.assert_refused(["solve", "x", "--rule", rule], why, status=2)
        self.assert_refused(["generate", "--count", 1, "--rule", "B/S", "-o", "p.csv"], "died out")

    def test_the_catalogue_is_for_life_alone(self):
        self.write("p.cells", text_of(catalogue_rows("Flower of Eden")))
        self.assertEqual(self.output("orphan", "p.cells", "--rule", "B/S012345678", *PATIENT)[:13],
                         "has a parent\n")

    def test_a_journal_under_one_rule_does_not_settle_another(self):
        self.generate("p.csv", "--count", 2, "--size", 8, "--delta", 1)
        self.run_program("solve", "p.csv", "--rule", "B/S", "-o", "s.csv", *PATIENT)
        self.run_program("solve", "p.csv", "-o", "s.csv", *PATIENT)
        self.assertIn("error 0.000000", self.output("score", "p.csv", "s.csv"))


class Claims(Case):
    def json(self, *arguments, **options):
        return json.loads(self.output(*arguments, "--json", *PATIENT, **options))

    def test_a_proof_under_a_limit_is_for_one_delta(self):
        terms = [self.write("p.rle", SPARSE), "--max-population", 4, "--margin", 1]
        self.assertEqual(self.json("solve", *terms, status=3)["terms"],
                         {"edges": "plane", "margin": 1, "rule": "B3/S23", "symmetry": "C1",
                          "max_population": 4, "pinned": False, "first_delta": 1, "last_delta": 1})
        self.assertIn("for one delta only", self.run_program("solve", *terms, status=3).stderr)

    def test_a_proof_names_its_pins_and_covers_deeper_deltas(self):
        answer = self.json("solve", self.write("g.rle", GLIDER), "--edges", "open", "--delta", 2, "--pins",
                           self.write("p.pins", "dead 1 all all\n"), status=3)
        terms = answer["terms"]
        self.assertEqual(answer["message"],
                         f"impossible under pins at delta {terms['first_delta']} with open edges")
        self.assertEqual((terms["pinned"], terms["last_delta"]), (True, 32))
        self.assertEqual(answer["blamed"][0]["pin"], "dead 1 all all")

    def test_a_minimum_names_its_margin(self):
        terms = [self.write("r.rle", R_PENTOMINO), "--delta", 3, "--minimise", "--margin", 1]
        self.assertIn("population 7: proved minimal within margin 1\n",
                      self.run_program("solve", *terms, *PATIENT).stderr)
        answer = self.json("solve", *terms)
        self.assertEqual((answer["population"], answer["minimal"], answer["terms"]["margin"],
                          answer["terms"]["last_delta"]), (7, True, 1, 3))

    def test_a_count_names_its_terms_beside_the_bare_number(self):
        terms = [self.write("p.cells", "O\n"), "--edges", "open", "--rule", "B36/S23", "--pins",
                 self.write("p.pins", "dead 1 0 0\n")]
        result = self.run_program("count", *terms)
        self.assertEqual(result.stdout, f"{56 + 28}\n")  # three of its eight neighbours, or six
        self.assertIn("at delta 1 in rule B36/S23 with open edges under the pins", result.stderr)
        self.assertEqual(self.json("count", *terms)["terms"]["rule"], "B36/S23")

    def test_a_garden_of_eden_names_its_rule(self):
        terms = [self.write("p.cells", "O\n"), "--edges", "dead", "--rule", "B36/S23"]
        self.assertIn("no parent in rule B36/S23 with dead edges;", self.output("orphan", *terms, *PATIENT))
        self.assertEqual(self.json("orphan", *terms)["terms"]["edges"], "dead")

    def test_an_orphan_of_another_rule_opens_again_in_that_rule(self):
        printed = self.output("orphan", self.write("p.cells", "O\n"), "--rule", "B/S", *PATIENT)
        self.assertEqual(printed.splitlines()[:2], ["orphan", "# retrolife: rule B/S"])
        again = self.json("orphan", self.write("o.txt", printed))
        self.assertEqual((again["outcome"], again["terms"]["rule"]), ("orphan", "B/S"))

    def test_the_margin_that_is_advised_is_needed_and_enough(self):
        terms = [self.write("g.rle", GLIDER), "--delta", 3, "--max-population", 5, *PATIENT]
        advice = self.run_program("solve", *terms, "--margin", 0, status=3).stderr
        margin = int(re.search(r"too narrow: an exact chain was found with --margin (\d+)", advice)[1])
        self.run_program("solve", *terms, "--margin", margin)
        self.run_program("solve", *terms, "--margin", margin - 1, status=3)


class AllMeansAll(Case):
    def assert_nothing_above(self, start, delta):
        for _ in range(delta):
            self.assertEqual({cell for cell in start if -3 <= cell[0] <= -1}, set())
            start = step(start)

    def test_the_deepest_obeys_it_as_the_margin_grows(self):
        climb = self.start_program("solve", self.write("hi.cells", HI_TEXT), "--pins",
                                   self.write("p.pins", NOTHING_ABOVE), "--deepest", *PATIENT)
        while int(re.search(r"margin (\d+)", climb.stderr.readline())[1]) < 6:
            pass
        climb.terminate()
        rle, messages = climb.communicate()
        self.assert_nothing_above(rle_cells(rle), int(re.search(r"solved at delta (\d+)", messages)[1]))

    def test_it_is_saved_and_opened_again_at_another_margin(self):
        self.run_program("export", self.write("p.cells", "O\n"), "--margin", 0, "--pins",
                         self.write("p.pins", "dead all 0 all\n"), "-o", "w.rlw", status=None)
        self.run_program("export", "w.rlw", "--margin", 1, "-o", "again.pins", status=None)
        self.assertEqual(pin_lines(self.read("again.pins")), ["dead all 0 all"])
        self.write("row.pins", "dead all 0 -1-1\n")
        self.assertEqual(self.output("count", "w.rlw", "--margin", 1),
                         self.output("count", "p.cells", "--margin", 1, "--pins", "row.pins"))

    def test_a_pin_that_wraps_keeps_its_cells_without_the_torus(self):
        self.write("w.rlw", "retrolife workspace 1\ndelta 1\nsize 4x4\nedges torus\ntarget\n" + "....\n" * 4
                   + "dead 1 3-0 3-1\nend\n")
        self.run_program("export", "w.rlw", "--edges", "dead", "-o", "p.pins")
        self.assertEqual(pin_lines(self.read("p.pins")),
                         ["dead 1 3 3", "dead 1 3 0-1", "dead 1 0 3", "dead 1 0 0-1"])
