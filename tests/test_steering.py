"""What the program says while it searches under pins, and when it finds no answer."""

from support import SAMPLE, CROWDED
from terminal import TerminalCase

# No search empties so large a square of a crowded start with so little work, or proves that it cannot.
SQUARE = "dead 5 20-27 20-27"
BRIEF = ("--work", 8_000_000)


class Steering(TerminalCase):
    def crowded_workspace(self):
        self.run_program("generate", "--count", 1, "--size", 50, "--delta", 5, "--train", "--seed", 3,
                         "-o", "p.csv")
        self.run_program("export", "p.csv", "--solution", "p.csv", "-o", "p.rlw")

    def test_solve_says_where_it_is_stuck_and_which_pin_lies_behind(self):
        self.crowded_workspace()
        self.write("p.pins", f"free 1 0 0\n{SQUARE}\n")
        said = self.run_program("solve", "p.rlw", "--pins", "p.pins", *BRIEF, status=4).stderr
        self.assertRegex(said, r"^the search failed near row \d+, column \d+; .*\n"
                               r"pins in the past of the wrong cells:\n"
                               r"  dead +5 +20-27 +20-27 +# line 2\n")
        self.assertRegex(said, r"closest: \d+ wrong\n$")

    def test_l_lifts_the_pin_that_is_in_the_way(self):
        self.crowded_workspace()
        terminal = self.open("p.rlw", *BRIEF)
        terminal.press("Home", "d", *"j" * 20, *"l" * 20, "v", *"j" * 7, *"l" * 7, "d")
        terminal.wait("closest.*but one was found without the 8x8 pin at row 20, column 20.*L lift pins")
        terminal.press("L")
        terminal.wait(" solved.* 1 pin\n")
        terminal.press("u")
        terminal.wait("closest.*2 pins")

    def test_a_search_shows_how_it_is_getting_on(self):
        terminal = self.open(SAMPLE, "--id", CROWDED, "--delta", 12, "--time", 600, "--jobs", 2)
        terminal.wait(r"Trying guided.* with (600|[45]\d\d) s left: (one chain is exact|the best chain has)")

    def test_a_mend_says_what_it_changed(self):
        self.write("p.cells", "OOO\n")
        terminal = self.open_solved("p.cells", "--delta", 2)
        terminal.press("Home", "k", "k", "a")
        terminal.wait(r" solved.*which changed \d+ cells? in -[12]")
