"""The explorer's list of pins."""

from puzzle_case import PuzzleCase


class Pins(PuzzleCase):
    any_start = True

    def pinned(self):
        return [self.board(title, marks) for title in ("-1", "-2") for marks in ("x", "z")]

    def test_each_can_be_found_switched_moved_and_deleted_with_undo(self):
        terminal = self.start()
        self.assertIn("Pinned 1 cell dead in every generation", self.do("d"))
        self.assertIn("Pinned 2 cells dead in -1", self.do(",jjjlvld"))
        one, two, none = {(0, 0)}, {(3, 1), (3, 2)}, set()
        self.assertEqual(self.pinned(), [two, one, none, one])
        for keys, expected in [("P q", [two, none, none, none]), ("P j,q", [none, one, two, one]),
                               ("Pg1-2\nq", [two, one, two, one]),
                               ("Pgall\nq", [none, one | two, none, one | two]),
                               ("Pkxq", [none, two, none, two]), ("uuuuuu", [two, one, none, one])]:
            self.do(keys)
            self.assertEqual(self.pinned(), expected, keys)
            self.exact_start()
        terminal.type("jjjPj\n")
        terminal.wait(r"row 3 col 1 \(2x1\)")
        terminal.type("Pg99\n")
        terminal.wait("give a number from 1 to 32")

    def test_a_pin_that_is_off_keeps_its_place_and_is_saved(self):
        self.start()
        self.do(",vld")
        self.do("aPj q")
        self.assertEqual(self.board("-1", "x"), {(0, 0), (0, 1)})
        self.terminal.type("sw\neo.pins\n")
        self.terminal.wait("Wrote o.pins")
        self.assertRegex(self.read("o.pins"), r"\ndead +1 +0 +0-1\noff alive +1 +0 +1\n")
        self.assertEqual(self.output("count", "p.csv", "--delta", 1, "--pins", "o.pins", "--limit", 1),
                         "at least 1\n")
        self.terminal = self.open_solved("w.rlw")
        self.do("Pj q")
        self.assertEqual((self.board("-1", "x"), self.board("-1", "@")), ({(0, 0)}, {(0, 1)}))
