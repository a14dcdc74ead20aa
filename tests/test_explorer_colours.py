"""Light means alive under every mark, and marks that can meet on a board stay apart: with 8 colours,
and for colour-blind people."""

import colorsys
import itertools
import math
import re

from support import SAMPLE
from terminal import TerminalCase

# As the help screen describes them. An undecided cell is neither alive nor dead, so it is left out.
MARKS = ["a dead and a live cell", "the cursor", "selected", "pinned dead or alive", "pinned in every",
         "preferred dead", "unmet:", "don't care", "toggled by hand", "changed by", "wrong:", "to blame:",
         "part of an orphan", "forced: the same", "free: dead", "died, born", "causes:", "unlikely, likely",
         "decided: its guess", "in the margin", "stale:"]
PINS = ["a dead and a live cell", "selected", "pinned dead or alive", "pinned in every"]
# Those that can be on one board at once. The cursor also has its cross of lines, or its brackets.
MEETINGS = [PINS + ["preferred dead", "unmet:", "toggled by hand", "wrong:", "part of an orphan"],
            PINS + ["don't care", "to blame:", "part of an orphan"],
            PINS + ["don't care", "wrong:"],
            PINS + ["changed by"],
            PINS + ["forced: the same", "free: dead"],
            ["pinned dead or alive", "forced: the same", "decided: its guess", "to blame:"]]

# On linear RGB, at full severity: Machado, Oliveira and Fernandes, 2009.
VISION = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
XYZ = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]  # white is 1, 1, 1
LEAST_DISTANCE = 10  # in CIELAB, where about 2 can just be seen


def times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector)), 0), 1) for row in matrix]


def rgb(number):
    """Of one of a terminal's 256 colours."""
    return [8 + 10 * (number - 232)] * 3 if number >= 232 else \
        [level and 55 + 40 * level for level in ((number - 16) // d % 6 for d in (36, 6, 1))]


def lab(number, vision):
    linear = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in rgb(number)]
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116
               for v in times(XYZ, times(VISION[vision], linear)))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


class Colours(TerminalCase):
    def swatches(self, term):
        """For each mark and state, its character with the text's colour and the ground's."""
        terminal = self.open(SAMPLE, size=(110, 190), plain=False, TERM=term)
        terminal.type("? ")
        terminal.wait("part of an orphan")
        cells, text, ground = [], None, None
        for codes, character in re.findall(r"\x1b\[([\d;]*)m|(.)", terminal.screen("-e")):
            for layer, colour in re.findall(r"(?:^|;)([34])(8;5;\d+|\d)", codes):
                number = int(colour.split(";")[-1])
                text, ground = (number, ground) if layer == "3" else (text, number)
            cells += [(character, text, ground)] if character else []
        screen = "".join(cell[0] for cell in cells)
        column = screen.index(MARKS[0]) - screen.rindex("█", 0, screen.index(MARKS[0])) + 1
        return {(mark, live): cells[screen.index(mark, screen.index("Marks")) - column + live]
                for mark in MARKS for live in (0, 1)}

    def colours(self):
        return {key: ground if character == " " else text
                for key, (character, text, ground) in self.swatches("tmux-256color").items()}

    def test_with_8_colours_no_two_that_meet_look_the_same_and_light_means_alive(self):
        looks = {key: ("█", ground if character == " " else text) if character in " █" else (character, text)
                 for key, (character, text, ground) in self.swatches("xterm").items()}
        for marks in MEETINGS:
            met = [looks[mark, live] for mark in ["the cursor", *marks] for live in (0, 1)]
            self.assertEqual(len(set(met)), len(met), marks)
        light = {key for key, (character, colour) in looks.items()
                 if colour in (2, 3, 6, 7) and character != "="}  # green, yellow, cyan, white; no thin line
        self.assertEqual(light, {(mark, 1) for mark in MARKS})

    def test_with_256_colours_they_stay_apart_for_every_kind_of_colour_vision(self):
        colours = self.colours()
        pairs = {((a, live), (b, live)) for marks in MEETINGS for a, b in itertools.combinations(marks, 2)
                 for live in (0, 1)}
        self.assertEqual([(vision, a, b) for vision in VISION for a, b in sorted(pairs)
                          if math.dist(lab(colours[a], vision), lab(colours[b], vision)) < LEAST_DISTANCE],
                         [])

    def test_under_every_mark_a_live_cell_is_light_and_a_dead_one_dark_in_the_same_hue(self):
        colours = self.colours()
        for mark in MARKS:
            with self.subTest(mark):
                for vision in VISION:
                    self.assertLess(lab(colours[mark, 0], vision)[0], 42)
                    self.assertGreater(lab(colours[mark, 1], vision)[0], 62)
                dead, live = (colorsys.rgb_to_hsv(*rgb(colours[mark, state])) for state in (0, 1))
                if mark != "unlikely, likely":  # which is a scale
                    self.assertEqual(dead[1] == 0, live[1] == 0)
                    self.assertLess(abs((dead[0] - live[0] + 0.5) % 1 - 0.5) * 360, 45)
