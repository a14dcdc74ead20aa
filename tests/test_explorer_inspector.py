"""The explorer's views that explain a chain: the inspector, births and deaths, and the map."""

from support import GLIDER, rle_cells, step, torus_rle
from terminal import TerminalCase

STEPWISE = 12  # the lesson whose first task is to wait


class Tools(TerminalCase):
    def open_glider(self):
        start = {(r + 3, c + 3) for r, c in rle_cells(GLIDER)}
        self.write("s.rle", torus_rle(start, 9, 9))
        self.write("t.rle", torus_rle(step(start, 2), 9, 9))
        return self.open_solved("t.rle", "--delta", 2, "--solution", "s.rle"), start

    def test_the_inspector_gives_the_rule_the_cone_and_the_clauses(self):
        terminal, _ = self.open_glider()
        terminal.press("i")
        terminal.wait(r"In -1 it was dead with 0 live neighbours, so it stays dead\..*The rule: a live cell")
        self.assertNotIn("lause", terminal.screen())
        for title, near in (("-1", (8, 0, 1)), ("-2", (7, 8, 0, 1, 2))):
            self.assertEqual(terminal.cells(title, 9, ",Q"), {(r, c) for r in near for c in near})
        terminal.type("jjjjjlll")
        terminal.wait(r" a  B  c +In -1 it was dead with 3 live neighbours, so it is born")
        terminal.type("I")
        terminal.wait(r"Clauses 1-\d+ of 106.* [a-i], [a-i], [a-i] or [a-i] is dead\n")
        terminal.type("I")
        terminal.wait(r"Encoding: clauses 1-.*\(ab<2 or gh<2\)")
        terminal.type("l")
        terminal.wait("alive with 4 live neighbours, so it dies of crowding")
        terminal.type("]")
        terminal.wait("clauses 2-")

    def test_births_and_deaths(self):
        terminal, start = self.open_glider()
        terminal.press("w")
        terminal.wait("died, born")
        terminal.sync()
        self.assertEqual(terminal.cells("-1", 9, "B"), step(start) - start)
        self.assertEqual(terminal.cells("target", 9, "d"), step(start) - step(start, 2))

    def test_the_map_puts_the_odds_near_the_targets_life(self):
        terminal, start = self.open_glider()
        terminal.press("m", "m")
        terminal.wait(r"0% \.123456789 100%")
        terminal.settle()
        near = {(r + i, c + j) for r, c in step(start, 2) for i in (-1, 0, 1) for j in (-1, 0, 1)}
        likely = terminal.cells("-1", 9, "456789")
        self.assertTrue(likely and likely <= near, terminal.screen())
        self.assertTrue(terminal.cells("-1", 9, "2345678"))

    def test_a_stepwise_search_shows_its_dead_ends(self):
        self.open("learn",
                  STEPWISE).wait(r"live  dead end.*to blame.*Dead end \d+: the marked cells of -\d have no")
