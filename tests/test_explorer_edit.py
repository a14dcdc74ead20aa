"""The explorer: toggles, pins, alternatives, orphans and undo."""

import re

from support import PATIENT, SAMPLE, SANITIZED, catalogue_rows, drawn, step, torus_rle
from terminal import TerminalCase

SIDE = 14
SHAPE = {(3, 4), (4, 5), (5, 3), (5, 4), (5, 5), (9, 9), (9, 10), (10, 9), (10, 10)}


def forward(cells, times=1):
    return step(cells, times, (SIDE, SIDE), True)


class EditCase(TerminalCase):
    def start(self, *options, target=SHAPE, delta=2):
        self.write("a.rle", torus_rle(target, SIDE, SIDE))
        self.terminal = self.open("a.rle", "--delta", delta, "--time", 600, *options)
        self.terminal.settle()
        return self.terminal

    def do(self, keys):
        self.terminal.type(keys)
        return self.terminal.settle()

    def go(self, cell):
        self.terminal.type("k" * SIDE + "h" * SIDE + "j" * cell[0] + "l" * cell[1])

    def board(self, back, *marks):
        return self.terminal.cells(f"-{back}" if back else "target", SIDE, *marks)


class Toggling(EditCase):
    def test_on_the_target_it_mends_the_chain_and_undo_restores_it(self):
        self.start()
        before = self.board(2)
        self.go((11, 11))
        self.assertIn("solved", self.do("V "))
        after = self.board(2)
        self.assertEqual(forward(after, 2), SHAPE | {(11, 11)})
        self.assertEqual(self.board(2, "+-"), before ^ after)
        self.assertIn("row 11 col 11", self.do("u"))
        self.assertEqual((self.board(2), self.board(0)), (before, SHAPE))
        self.do("\x12")
        self.assertEqual(self.board(2), after)

    def test_on_a_predecessor_it_is_played_forward_and_enter_pins_it(self):
        self.start()
        cell = min(self.board(2))
        edited = self.board(2) - {cell}
        self.go(cell)
        screen = self.do(",, ")
        wrong = forward(edited, 2) ^ SHAPE
        self.assertIn(f"After this edit, the chain gets {len(wrong)} cells", screen)
        self.assertEqual(self.board(0, "^!"), wrong)
        self.assertRegex(self.do("\n"), r"(?s)solved.*1 pin")
        self.assertEqual(self.board(2, "x"), {cell})
        self.assertEqual(forward(self.board(2), 2), SHAPE)

    def test_playing_over_newer_toggles_says_so(self):
        self.start().type(", , ")
        self.terminal.wait("replaced the cells that you toggled in -1")

    def test_going_deeper_builds_on_the_chain(self):
        self.start()
        before = self.board(2)
        self.assertRegex(self.do("+"), r"delta 3.* solved")
        self.assertEqual((self.board(2), forward(self.board(3))), (before, before))
        self.assertRegex(self.do("--"), r"delta 1.* solved")
        self.assertEqual(self.board(1), forward(before))


class Pinning(EditCase):
    def test_a_rectangle_in_every_generation(self):
        self.start()
        self.go((0, 0))
        self.assertRegex(self.do("vj" + "l" * 13 + "d"), r"(?s)solved.*1 pin")
        band = {(r, c) for r in (0, 1) for c in range(SIDE)}
        self.assertEqual((self.board(1, "z"), self.board(2, "z")), (band, band))
        self.assertEqual(forward(self.board(2), 2), SHAPE)
        self.do(",x")
        self.assertEqual((self.board(1, "z"), self.board(2, "z")), (band - {(1, 13)}, band))

    def test_by_mouse(self):
        terminal = self.start()
        top, left = terminal.place("-2")
        terminal.mouse(0, top + 12, left + 1)
        terminal.mouse(32, top + 13, left + 2)
        terminal.mouse(0, top + 13, left + 3, released=True)
        terminal.wait(r"\[-2\].*\(3x2\)")
        terminal.mouse(2, top + 13, left + 2)
        terminal.mouse(2, top + 13, left + 2, released=True)
        terminal.settle()
        self.assertEqual(self.board(2, "x"), {(r, c) for r in (12, 13) for c in (1, 2, 3)})
        self.assertEqual(self.board(1, "x"), set())

    def test_a_conflict_is_shown_and_one_key_lifts_it(self):
        self.start("--pins", self.write("a.pins", "alive 2 0 0\n"))
        self.assertEqual(self.board(2, "@"), {(0, 0)})
        self.go((8, 8))
        screen = self.do(",vjjjllld")
        self.assertRegex(screen, r"(?s)impossible under pins.*2 pins +1 pin to blame(?!,)")
        self.assertTrue(self.board(1, "X") and self.board(0, "&") <= SHAPE and self.board(0, "&"))
        self.assertRegex(self.do("L"), r"(?s)solved.* 1 pin\n")


class Alternatives(EditCase):
    def test_n_never_repeats_and_big_n_goes_back(self):
        self.start()
        seen, parent = [self.board(2)], self.board(1)
        for number in range(2, 7):
            self.assertIn(f"alternative {number}", self.do("n"))
            self.assertNotIn(self.board(2), seen)
            self.assertEqual((forward(self.board(2)), self.board(1)), (parent, parent))
            self.assertEqual(self.board(2, "+-"), self.board(2) ^ seen[-1])
            seen.append(self.board(2))
        self.do("NN")
        self.assertEqual(self.board(2), seen[3])
        self.do("u")
        self.assertEqual(self.board(2), seen[4])

    def test_older_generations_are_rebuilt_behind_it(self):
        self.start()
        parent = self.board(1)
        self.assertRegex(self.do(",n"), r"(?s)solved.*\[-1\].*alternative 2")
        self.assertNotEqual(self.board(1), parent)
        self.assertEqual(forward(self.board(2), 2), SHAPE)

    def test_big_n_returns_to_the_alternative_just_left(self):
        self.start()
        self.do("nn")
        self.do("N")
        start = self.board(2)
        self.assertIn("alternative 4", self.do(",n"))
        self.assertIn("alternative 2", self.do("N"))
        self.assertEqual(self.board(2), start)

    def test_running_out_gives_the_count(self):
        terminal = self.open_solved(self.write("a.rle", "o!"), "--margin", 1)
        terminal.type("n" * 22)
        terminal.wait("alternative 22.*no more alternatives: exactly 22 starts")
        terminal.type("c")
        terminal.wait(r"\n The target has exactly 22 starts")

    def test_one_without_ancestors_is_a_dead_end(self):
        terminal = self.open_solved(self.write("a.rle", "3o!"), "--margin", 1, "--delta", 2)
        terminal.type(",")
        for _ in range(30):
            terminal.type("n")
            if "dead end" in terminal.settle():
                break
        terminal.wait(r"undecided \(dead end\).*-1 has no ancestors back to -2")


class Insight(EditCase):
    def test_forced_cells(self):
        self.start("--pins", self.write("a.pins", "dead 1 all all\nfree 1 3-5 4\n"),
                   target={(4, 3), (4, 4), (4, 5)}, delta=1)
        self.assertIn("Forced in -1: 3 alive, 193 dead, 0 free", self.do("f"))
        self.assertEqual(self.board(1, "A"), {(3, 4), (4, 4), (5, 4)})

    def test_minimising_quiet_space_and_strategies(self):
        self.start(target={(4, 4), (4, 5), (5, 4), (5, 5)}, delta=1)
        self.assertIn("3 live cells, which is proved minimal", self.do("M"))
        self.assertRegex(self.do("S"), r"(?s)solved.*stepwise")
        self.assertRegex(self.do("SQ"), r"(?s)solved.*whole  quiet space off")

    def test_drawing_the_last_cell_of_an_orphan_names_it(self):
        flower = drawn(catalogue_rows("Flower of Eden"))
        self.assertNotIn("holds an orphan", self.start(target=flower - {(5, 5)}, delta=1).screen())
        self.go((5, 5))
        self.terminal.type(" ")
        self.terminal.wait(r"The target holds an orphan \(Flower of Eden, by Nicolay Beluchenko, 2009\)")
        self.assertIn("no predecessor at delta 1", self.terminal.settle())
        self.assertEqual(self.board(0, "#"), flower)

    def test_a_stamped_orphan_is_found_without_the_catalogue(self):
        self.start("--no-catalogue", target=set(), delta=1)
        self.assertIn("Generation -1 has a parent", self.do("o"))
        screen = self.do("gjjjjjj\n")
        cells = int(re.search(r"target holds an orphan \((\d+) cells, minimal", screen)[1])
        self.assertEqual(len(self.board(0, "#:")), cells)

    def test_a_start_that_holds_an_orphan_is_a_dead_end_and_enter_avoids_it(self):
        flower = drawn(catalogue_rows("Flower of Eden"), 1, 1)
        self.write("start.rle", torus_rle(flower, SIDE, SIDE))
        self.start("--solution", "start.rle", target=forward(flower), delta=1)
        self.assertRegex(self.do("+"), r"(?s)dead end, .*-1 holds an orphan \(Flower.*enter search")
        self.assertEqual(self.board(1, "#"), flower)
        self.assertIn(" solved", self.do("\n"))
        self.assertEqual(forward(self.board(2), 2), forward(flower))

    def test_a_garden_of_eden_by_its_edges_is_not_called_an_orphan(self):
        terminal = self.open(self.write("a.rle", torus_rle({(0, 0)}, 1, 1, "P")))
        terminal.wait("no predecessor.*Garden of Eden with dead edges: .* holds no orphan")


class Claims(TerminalCase):
    def test_a_pin_under_another_is_blamed_and_lifted_alone(self):
        self.write("t.rle", torus_rle({(4, 4)}, 9, 9))
        self.write("a.pins", "dead 1 3-5 3-5\ndead 1 3 3-5\n")
        self.assertRegex(self.output("solve", "t.rle", "--pins", "a.pins", status=3),
                         r"\(a minimal set\):\n[^\n]*# line 1\ncells")
        terminal = self.open("t.rle", "--pins", "a.pins")
        terminal.wait(r"1 pin to blame(?!,)")
        terminal.type("L")
        terminal.wait(" solved")
        terminal.sync()
        self.assertEqual(terminal.cells("-1", 9, "x"), {(3, 3), (3, 4), (3, 5)})

    def test_going_deeper_after_the_search_has_left_the_kept_generations(self):
        if SANITIZED:
            self.skipTest("it takes minutes there, and the monkey checks the same")
        self.run_program("export", SAMPLE, "--id", 3, "--delta", 3, "-o", "c.rlw", *PATIENT)
        terminal = self.open_solved("c.rlw", "--strategy", "stepwise",
                                    "--pins", self.write("a.pins", "dead 4 all all\n"))
        terminal.type("+")
        terminal.wait("-4 start")
        terminal.wait_gone(r"-3  \d+ live")
        terminal.type("+")
        terminal.wait(r"delta 5[^\n]*(searching (0\.[3-9]|[1-9])|impossible)")
