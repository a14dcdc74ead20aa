"""The explorer: changing a puzzle's terms, and what survives the change."""

import re

from support import GLIDER, PATIENT
from terminal import TerminalCase

FRAME = ["OOOOO", "O...O", "O...O", "O...O", "OOOOO"]
FULL = "OOOO\n" * 4
HI = ["O.O.OOO", "OOO..O.", "O.O.OOO"]


def text_of(rows):
    return "\n".join(rows) + "\n"


HI_TEXT = "\n".join(HI) + "\n"
NOTHING_ABOVE = "dead all -3--1 all\n"

# No parent has only 4 cells, but a grandparent does.
SPARSE = "x = 3, y = 4\n3o2$obo$bo!\n"
FRAMED_BLINKER = ".......\n.......\n.......\n..OOO..\n.......\n.......\n"


def pin_lines(text):
    return [" ".join(line.split()) for line in text.splitlines() if re.match("dead|alive|free", line)]


class Typing(TerminalCase):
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
        terminal.wait(r"no predecessor.*the closest one found gets \d+ cells wrong")
        terminal.press("}", "}")
        terminal.wait(" solved")

    def test_a_climb_shows_its_records_and_is_one_undo_step(self):
        terminal = self.open_solved(self.write("p.cells", text_of(HI)))
        terminal.press(">")
        terminal.wait(r"delta ([5-9]|\d\d) .*Going as deep as possible")
        terminal.press("Escape")
        self.assertRegex(terminal.wait(" solved").string, r"margin \d")
        terminal.press("u")
        self.assertNotRegex(terminal.wait("delta 1 .* solved").string, r"margin \d")


class Changing(TerminalCase):
    any_start = True

    def saved(self, terminal, name="w.rlw"):
        terminal.settle()
        terminal.type(f"s{name}\n")
        terminal.wait(f"Saved {name}")
        return self.read(name)

    def set_edges(self, terminal, edges):
        terminal.find("edges")
        terminal.type(f"{edges}\n")

    def test_counts_minima_and_forced_cells_name_their_terms(self):
        terminal = self.open_solved(self.write("p.cells", "OOO\n"), "--margin", 1, "--pins",
                                    self.write("p.pins", "dead 1 -1 -1\n"))
        for key, claim in [("c", r"exactly \d+ starts?"), ("M", "3 live cells, which is proved minimal"),
                           ("f", "free")]:
            terminal.press(key)
            terminal.wait(f"{claim} within margin 1 under the pins")

    def test_the_climb_passes_over_a_delta_that_the_limit_rules_out(self):
        terminal = self.open(self.write("p.rle", SPARSE), "--max-population", 4, "--margin", 1, *PATIENT)
        terminal.wait("no predecessor at delta 1 with at most 4 live cells within margin 1")
        terminal.press(">")
        terminal.wait(r"p.rle \(edited\)  delta (?!1 )")

    def test_all_columns_grow_with_the_margin(self):
        terminal = self.open_solved(self.write("p.cells", "OO\nOO\n"), "--margin", 1, "--pins",
                                    self.write("p.pins", "dead all -1 all\n"))
        terminal.press("}")
        terminal.wait("Set the margin to 2")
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
        terminal.wait("Cropped to 4x3")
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
        terminal.wait(r"1 pin to blame(?!,)")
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
        terminal.wait(r"\(1 of 2\) \(edited\)  delta 1  open")
        terminal.press("NPage")
        terminal.wait(r"\(2 of 2\)  delta 1  plane")
