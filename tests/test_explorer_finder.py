"""The explorer's finder, settings and prompts."""

import re

from puzzle_case import PuzzleCase
from support import GLIDER
from terminal import TerminalCase


class Finding(PuzzleCase):
    def test_the_finder_shows_keys_and_values_and_runs_what_it_finds(self):
        terminal = self.start("--seed", 7)
        for typed, line in [("strat", "S +strategy.* guided"), ("SEED", "  seed +7"),
                            ("redo", "Ctrl-R +redo"),
                            ("all solve", "b a +solve all"), ("zzz", "nothing has that")]:
            terminal.type(f":{typed}")
            terminal.wait(line)
            terminal.press("Escape")
            terminal.wait("help")
        terminal.find("deeper")
        terminal.wait("delta 3")

    def test_every_action_in_the_help_can_be_found(self):
        keys = self.output("explore", "--help").partition("Keys:")[2].partition("In the list")[0]
        terminal = self.start(size=(160, 120))
        terminal.type(":")
        terminal.wait("type part of a name")
        wanted = {key for shown in re.findall(r"(?m)^  (.{21}) ", keys) for key in shown.split()}
        terminal.wait_equal(lambda screen: wanted - set(re.findall(r"(?m)^  (\S+) ", screen)),
                            {"arrows", "h", "j", "k", "l", "Ctrl-L", "Ctrl-Z", "paste",
                             ":revert", ":edits", ":new-orphan"})

    def test_the_edges_of_a_file_and_of_words_can_be_changed(self):
        terminal = self.start()
        terminal.type(":edges\ndead\n")
        terminal.wait("p.csv .* dead")
        terminal.type('"I\n:edges\nopen\n')
        terminal.wait(r"delta 1  open.* solved.*target  1\d live")

    def test_an_unknown_key_says_so(self):
        terminal = self.start()
        for key, name in [("~", "~"), ("C-t", "Ctrl-T"), ("F5", "That key")]:
            terminal.press(key)
            terminal.wait(f"{name} does nothing here")

    def test_words_become_a_plain_animation_in_chosen_colours(self):
        self.needs("png")
        terminal = self.start()
        terminal.type('"\U0010fffd\n')
        terminal.wait("open a picture")
        terminal.press("C-u")
        terminal.type("Hi\tyou\n")
        terminal.wait("words  delta 1.* solved")
        terminal.type(":colours\nred\n")
        terminal.wait("that takes")
        terminal.press("C-u")
        terminal.type("#ff0000,#000000\n:cell size of\n1\ne\t\t\t\tw.png\n")
        terminal.wait("Wrote w.png")
        lit = {(r, c) for r, row in enumerate(self.pixels("w.png"))
               for c, x in enumerate(row) if x == "#ff0000"}
        words = self.board_of_words("Hi\nyou")
        down, across = (a - b for a, b in zip(min(lit), min(words)))
        self.assertEqual(lit, {(r + down, c + across) for r, c in words})

    def board_of_words(self, words):
        return TerminalCase.board(self, "--text", words)[2]

    def test_a_picture_is_read_again_when_its_settings_change(self):
        self.needs("pbm")
        self.write("a.pbm", "P1 4 2 1 0 0 0 0 0 0 0")
        terminal = self.start()
        terminal.type("Oa.pbm\n")
        terminal.wait("a.pbm.*target  1 live")
        terminal.find("invert")
        terminal.wait("target  7 live")
        terminal.type(":width\n8\n")
        terminal.wait("target  28 live")


class Prompts(PuzzleCase):
    def test_file_prompts_complete_names(self):
        (self.folder / "pé").mkdir()
        self.write("pé/glider one.rle", GLIDER)
        self.write("pé/glider two.rle", GLIDER)
        terminal = self.start()
        terminal.type("epé")
        terminal.press("Right", "Right")
        terminal.wait("to: pé/glider\n 2 names:  glider one.rle  glider two.rle")
        terminal.press("Escape")
        terminal.wait("help")
        terminal.type("Opé\t\tt\t\n")
        terminal.wait("glider two.rle  delta 1")
