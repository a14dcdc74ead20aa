"""Don't-care cells, symmetry, other rules, small starts, the closest board, and the deepest."""

import os
import random
import re
import shutil
import signal
import subprocess

from support import (FIXTURES, GLIDER, PATIENT, RETROLIFE, ROOT, Case, catalogue_rows, drawn, kaggle_rows,
                     rle_cells, step, torus_rle)
from terminal import TerminalCase

FRAME = ["OOOOO", "O...O", "O...O", "O...O", "OOOOO"]
RING = ["OOOO", "O..O", "O..O", "OOOO"]
BI_POND = [".OO....", "O..O...", "O..O...", ".OO.OO.", "...O..O", "...O..O", "....OO."]
FULL = "OOOO\n" * 4
HI = ["O.O.OOO", "OOO..O.", "O.O.OOO"]
LETTERS = ["", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz", "ceaiknjqry", "ceaikn", "ce", ""]


def text_of(rows):
    return "\n".join(rows) + "\n"


def random_rule(chance):
    def half(counts):
        return "".join(f"{n}{chance.choice(['', '-']) if some else ''}{some}" for n in counts
                       for some in ["".join(c for c in LETTERS[n] if chance.random() < 0.3)]
                       if chance.random() < 0.6)
    return f"B{half(range(1, 9))}/S{half(range(9))}"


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
        self.assertEqual(self.output("orphan", self.write("p.cells", text_of(rows)), *PATIENT),
                         "has a parent\n")


class Symmetry(Case):
    def test_every_kind_on_an_odd_and_an_even_box(self):
        moves = {"C2": "2", "C4": "4", "D2-": "-", "D2|": "|", "D2/": "/", "D2\\": "\\", "D4+": "-|",
                 "D4x": "/\\", "D8": "-/"}
        for rows in (FRAME, RING):
            for name, signs in moves.items():
                start = rle_cells(self.output("solve", self.write("p.cells", text_of(rows)), "--delta", 3,
                                              "--symmetry", name, *PATIENT))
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
        self.assertIn("pins in -1 break symmetry C2: row 0 col 0 is alive, and row 4 col 4", result.stderr)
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
        self.assertEqual(self.output("orphan", "p.cells", "--rule", "B/S012345678", *PATIENT),
                         "has a parent\n")

    def test_a_journal_under_one_rule_does_not_settle_another(self):
        self.generate("p.csv", "--count", 2, "--size", 8, "--delta", 1)
        self.run_program("solve", "p.csv", "--rule", "B/S", "-o", "s.csv", *PATIENT)
        self.run_program("solve", "p.csv", "-o", "s.csv", *PATIENT)
        self.assertIn("error 0.000000", self.output("score", "p.csv", "s.csv"))


class Starts(Case):
    def test_small_patterns_get_small_starts(self):
        self.assertEqual(len(rle_cells(self.output("solve", self.write("g.rle", GLIDER)))), 5)
        self.write("p.cells", text_of(BI_POND))
        small = rle_cells(self.output("solve", "p.cells", "--delta", 12, "--minimise", "--time", 0.5))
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

    def test_deepest_widens_the_margin_and_keeps_its_record_at_ctrl_c(self):
        process = self.start_program("solve", self.write("p.cells", text_of(HI)), "--deepest", *PATIENT)
        while not (line := process.stderr.readline()).startswith("delta 6:"):
            self.assertRegex(line, r"delta \d: \d+ live, margin \d")
        process.send_signal(signal.SIGINT)
        start, said = process.stdout.read(), process.stderr.read()
        self.assertEqual(step(rle_cells(start), int(re.search(r"solved at delta (\d+)\n$", said)[1])),
                         drawn(HI))
        self.assertNotIn("margin 3", line)

    def test_deepest_ends_at_a_proof_or_the_limit(self):
        said = self.run_program("solve", self.write("p.cells", "O.O\n"), "--deepest", "--margin", 1, *PATIENT)
        proof, record = re.search(r"no predecessor at delta (\d+) within margin 1\nsolved at delta (\d+)\n$",
                                  said.stderr).groups()
        self.assertEqual(int(proof), int(record) + 1)
        self.assertIn("solved at delta 32", self.run_program("solve", "-", "--deepest", input=GLIDER).stderr)
        self.run_program("solve", self.write("p.cells", FULL), "--edges", "dead", "--deepest", status=3)

    def test_a_workspace_is_written_as_it_was_read(self):
        self.assertEqual(self.run_program("export", FIXTURES / "version-2.rlw", "-o", "a.rlw").stderr,
                         "solved\n")
        stored = (FIXTURES / "version-2.rlw").read_text()
        self.assertEqual(re.sub(r"# state.*\n", "", self.read("a.rlw")), stored)

    def test_every_recipe_in_the_docs(self):
        recipes = re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "recipes.md").read_text(), re.S)
        self.assertGreaterEqual(len(recipes), 6)
        path = os.path.dirname(RETROLIFE) + os.pathsep + os.environ["PATH"]
        for recipe in recipes:
            result = subprocess.run(["sh", "-ec", recipe], cwd=self.folder, capture_output=True, text=True,
                                    env={**os.environ, "PATH": path}, check=False)
            self.assertEqual(result.returncode, 0, recipe + result.stderr)


class Explorer(TerminalCase):
    def answer(self, terminal, key, text):
        terminal.press(key)
        terminal.type(text)
        terminal.press("Enter")
        return terminal.settle()

    def test_each_term_can_be_changed_saved_and_undone(self):
        terminal = self.open_solved(self.write("p.cells", text_of(FRAME)), "--delta", 2)
        self.assertRegex(self.answer(terminal, "Y", "D8"), "(?s) solved.*symmetry D8")
        self.assertRegex(self.answer(terminal, "R", "HighLife"), "(?s) solved.*B36/S23  symmetry D8")
        terminal.press("}", "j", "l", "F")
        self.assertRegex(terminal.settle(), "(?s) solved.*don't care.*margin 4")
        self.assertEqual(terminal.cells("target", 13, "?%"), {(5, 5)})
        self.assertIn("no predecessor at delta 2 in rule B36/S23 with symmetry D8 and at most 1 live cell "
                      "within margin 4", self.answer(terminal, "<", "1"))
        self.answer(terminal, "s", "w.rlw")
        self.assertRegex(self.read("w.rlw"), r"(?s)workspace 2.*margin 4\nrule B36/S23\nsymmetry D8\n.*O\?")
        terminal.press(*"uuuuu")
        screen = terminal.settle()
        self.assertIn(" solved", screen)
        self.assertNotRegex(screen, "symmetry|B36|margin 4|at most|don't care")

    def test_a_proof_names_the_cell_or_the_margin_and_offers_the_closest(self):
        terminal = self.open_solved(self.write("g.rle", GLIDER))
        self.assertIn("row 1 col 2 is alive, and row 1 col 0 is dead", self.answer(terminal, "Y", "D2|"))
        terminal = self.open(self.write("p.cells", FULL), "--margin", 0, *PATIENT)
        terminal.wait("an exact chain was found with margin 1.*C closest")
        terminal.press("C")
        terminal.wait(r"no predecessor.*the closest found gets \d+ cells wrong")
        terminal.press("}", "}")
        terminal.wait(" solved")

    def test_a_climb_shows_its_records_and_is_one_undo_step(self):
        terminal = self.open_solved(self.write("p.cells", text_of(HI)))
        terminal.press(">")
        terminal.wait(r"delta ([5-9]|\d\d) .*going as deep as possible")
        terminal.press("Escape")
        self.assertRegex(terminal.wait(" solved").string, r"margin \d")
        terminal.press("u")
        self.assertNotRegex(terminal.wait("delta 1 .* solved").string, r"margin \d")
