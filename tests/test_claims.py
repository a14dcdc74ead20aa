"""A claim names its terms, and pins and don't-care cells survive a change of terms."""

import json
import pathlib
import re
import resource

from support import GLIDER, PATIENT, SANITIZED, Case, drawn, rle_cells, step
from terminal import TerminalCase

HI = ["O.O.OOO", "OOO..O.", "O.O.OOO"]
HI_TEXT = "\n".join(HI) + "\n"
NOTHING_ABOVE = "dead all -3--1 all\n"
# No parent has only 4 cells, but a grandparent does.
SPARSE = "x = 3, y = 4\n3o2$obo$bo!\n"
R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!\n"
FRAMED_BLINKER = ".......\n.......\n.......\n..OOO..\n.......\n.......\n"


def pin_lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if re.match("dead|alive|free", line)]


class Terms(Case):
    def json(self, *arguments, **options):
        return json.loads(self.output(*arguments, "--json", *PATIENT, **options))

    def test_a_proof_under_a_limit_is_for_one_delta(self):
        terms = [self.write("p.rle", SPARSE), "--max-population", 4, "--margin", 1]
        self.assertEqual(self.json("solve", *terms, status=3)["terms"],
                         {"edges": "plane", "margin": 1, "rule": "B3/S23", "symmetry": "C1",
                          "max_population": 4, "pinned": False, "first_delta": 1, "last_delta": 1})
        self.assertIn("for one delta only", self.run_program("solve", *terms, status=3).stderr)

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
                                  "--deepest", "--closest", "--time", 1, status=3)
        wrong = step(rle_cells(result.stdout.replace("Pos=", "")), 1, (4, 4)) ^ drawn(["OOOO"] * 4)
        self.assertIn(f"gets {len(wrong)} cells wrong", result.stderr)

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
        margin = int(re.search(r"in the way: an exact chain was found with --margin (\d+)", advice)[1])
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


class Explorer(TerminalCase):
    def saved(self, terminal, name="w.rlw"):
        terminal.settle()
        terminal.type(f"s{name}\n")
        terminal.wait(f"saved {name}")
        return self.read(name)

    def set_edges(self, terminal, edges):
        terminal.find("edges")
        terminal.type(f"{edges}\n")

    def test_counts_minima_and_forced_cells_name_their_terms(self):
        terminal = self.open_solved(self.write("p.cells", "OOO\n"), "--margin", 1, "--pins",
                                    self.write("p.pins", "dead 1 -1 -1\n"))
        for key, claim in [("c", r"exactly \d+ starts?"), ("M", "3 live: proved minimal"), ("f", "free")]:
            terminal.press(key)
            terminal.wait(f"{claim} within margin 1 under the pins")

    def test_the_climb_passes_over_a_delta_that_the_limit_rules_out(self):
        terminal = self.open(self.write("p.rle", SPARSE), "--max-population", 4, "--margin", 1, *PATIENT)
        terminal.wait("no predecessor at delta 1 with at most 4 live cells within margin 1")
        terminal.press(">")
        terminal.wait(r"p.rle\*  delta (?!1 )")

    def test_all_columns_grow_with_the_margin(self):
        terminal = self.open_solved(self.write("p.cells", "OO\nOO\n"), "--margin", 1, "--pins",
                                    self.write("p.pins", "dead all -1 all\n"))
        terminal.press("}")
        terminal.wait("set the margin to 2")
        self.assertEqual(terminal.cells("-1", 6, marks="z"), {(1, col) for col in range(6)})
        self.assertEqual(pin_lines(self.saved(terminal)), ["dead all -1 all"])

    def test_pins_and_free_cells_stay_through_every_term_that_is_typed(self):
        terminal = self.open_solved(self.write("p.cells", "O?\nOO\n"), "--pins",
                                    self.write("p.pins", "dead all -2 all\nalive 1 1 1\n"))
        for name, value in [("margin", 5), ("delta", 2), ("rule", "B36/S23"), ("max pop", 9),
                            ("edges", "open")]:
            terminal.find(name)
            terminal.type(f"{value}\n")
        saved = self.saved(terminal)
        self.assertRegex(saved, r"(?s)delta 2\n.*edges open\nrule B36/S23\nmax-population 9\n.*\nO\?\nOO\n")
        self.assertEqual(pin_lines(saved), ["dead all -2 all", "alive 1 1 1"])

    def test_pins_and_free_cells_stay_under_other_edges_and_undo_takes_that_back(self):
        terminal = self.open_solved(self.write("hi.cells", HI_TEXT), "--pins",
                                    self.write("p.pins", "free 0 0-1 all\ndead 1 0 all\n"))
        self.set_edges(terminal, "dead")
        saved = self.saved(terminal)
        self.assertRegex(saved, r"(?s)edges dead\n.*target\n\?{7}\n\?{7}\nO.O.OOO\n")
        self.assertEqual(pin_lines(saved), ["dead 1 0 all"])
        terminal.press("u")
        terminal.wait("delta 1  plane")

    def test_edges_that_leave_a_pin_no_room_are_refused(self):
        terminal = self.open_solved(self.write("hi.cells", HI_TEXT), "--pins",
                                    self.write("p.pins", NOTHING_ABOVE))
        self.set_edges(terminal, "dead")
        terminal.wait('plane.*no room for the pin "dead all -3--1 all"')

    def test_a_table_keeps_its_row_its_pins_and_its_free_cells_under_other_edges(self):
        rows = self.generate("k.csv", "--count", 2, "--size", 6, "--delta", 1)
        terminal = self.open("k.csv", "--id", rows[1]["id"], "--pins",
                             self.write("p.pins", "free 0 0 all\ndead 1 5-0 2\n"), *PATIENT)
        self.set_edges(terminal, "dead")
        terminal.wait(r"\(2 of 2\)  delta 1  dead")
        saved = self.saved(terminal)
        self.assertIn("target\n??????\n", saved)
        self.assertEqual(pin_lines(saved), ["dead 1 5 2", "dead 1 0 2"])

    def test_a_crop_keeps_pins_and_free_cells_on_the_same_cells(self):
        terminal = self.open_solved(self.write("p.cells", FRAMED_BLINKER), "--margin", 1, "--pins",
                                    self.write("p.pins", "free 0 3 5\ndead 1 0 all\nalive 1 3 3\n"))
        terminal.find("crop")
        terminal.wait("cropped to 4x3")
        saved = self.saved(terminal)
        self.assertEqual(pin_lines(saved), ["dead 1 -1 all", "alive 1 2 1"])
        self.assertRegex(saved, r"(?s)origin 1 2\n.*\n\.\.OOO\?\.\.\n")

    def test_pins_stay_when_a_picture_is_inverted(self):
        self.needs("pbm")
        terminal = self.open(self.write("p.pbm", "P1 5 3\n0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 1\n"), "--pins",
                             self.write("p.pins", "dead 1 0 0\n"), *PATIENT)
        terminal.find("invert")
        terminal.wait("target  12 live")
        self.assertEqual(pin_lines(self.saved(terminal)), ["dead 1 0 0"])

    def test_a_saved_row_counts_in_the_score(self):
        self.generate("k.csv", "--count", 1, "--size", 8, "--delta", 1)
        self.write("p.pins", "dead 2 0 0\n")
        self.run_program("solve", "k.csv", "--pins", "p.pins", "-o", "w.rlw", *PATIENT)
        terminal = self.open_solved("w.rlw")
        terminal.press("b")
        terminal.wait(r"exact +1/1")

    def test_solve_all_obeys_the_pins_of_a_workspace(self):
        self.write("w.rlw", "retrolife workspace 1\ndelta 1\nsize 4x4\nedges torus\nkaggle 2020\ntarget\n"
                   "OO..\nOO..\n....\n....\ndead 1 all all\nend\n")
        terminal = self.open("w.rlw", *PATIENT)
        terminal.wait("impossible under pins")
        terminal.press("b", "a")
        terminal.wait(r"error +0\.250000")
        terminal.wait_gone("solving")
        self.assertRegex(terminal.screen(), r"exact +0/1")

    def test_the_inspector_explains_a_conflict(self):
        terminal = self.open_solved(self.write("p.cells", "O\n"), "--edges", "open")
        terminal.press(",", "k", "h", "v", "j", "j", "l", "l", "d")
        terminal.wait(r"1 pin to blame \(minimal\)")
        terminal.press("k", "h", ".", "i")
        terminal.wait("It must be alive. But in -1, 9 cells of its window must be dead and 0 alive")
        terminal.press(",", "j", "l")
        terminal.wait('It is pinned dead by "dead 1 -1-1 -1-1". The cell at row 0, column 0 must be alive')

    def test_it_asks_what_the_blanks_of_a_patch_mean(self):
        self.write("p.rle", "x = 3, y = 1, rule = LifeHistory\nC.D!\n")
        for answer, row in [("free", "O?."), ("dead", "O..")]:
            terminal = self.open("p.rle", *PATIENT)
            terminal.wait(r"undecided.*blank cells are \(free or dead\)")
            terminal.type(f"{answer}\n")
            terminal.wait(" solved")
            self.assertRegex(self.saved(terminal, f"{answer}.rlw").partition("generation")[0],
                             rf"\n\.*{re.escape(row)}\.*\n")

    def test_it_asks_that_before_it_stamps_a_pasted_patch(self):
        terminal = self.open_solved(self.write("p.cells", "OOO\n"))
        terminal.paste("x = 3, y = 1, rule = LifeHistory\nC.D!\n")
        terminal.wait("Pasted")
        terminal.press("s")
        terminal.wait(r"blank cells are \(free or dead\)")
        terminal.press("Enter")
        terminal.wait("target  2 live")

    def test_other_edges_in_a_list_of_patterns_are_for_the_one_in_view(self):
        terminal = self.open_solved(self.write("two.rle", GLIDER + "x = 2, y = 2\n2o$2o!\n"))
        self.set_edges(terminal, "open")
        terminal.wait(r"\(1 of 2\)  delta 1  open")
        terminal.press("NPage")
        terminal.wait(r"\(2 of 2\)  delta 1  plane")
