"""The explorer's list of pins, gallery, clipboard, finder, words and settings."""

import base64
import re

from support import FIXTURES, GLIDER, ROOT, rle_cells, step, torus_rle, wait_until
from terminal import TerminalCase

SIDE = 12


class WorkbenchCase(TerminalCase):
    def start(self, *options, **environment):
        self.target = self.generate("p.csv", "--count", 1, "--size", SIDE, "--delta", 2, "--seed",
                                    4)[0]["stop"]
        self.terminal = self.open_solved("p.csv", *options, **environment)
        return self.terminal

    def do(self, keys):
        self.terminal.type(keys)
        return self.terminal.settle()

    def board(self, title, *marks):
        return self.terminal.cells(title, SIDE, *marks)

    def exact_start(self):
        start = self.board("-2")
        self.assertEqual(step(start, 2, (SIDE, SIDE), True), self.target)
        return start


class Pins(WorkbenchCase):
    def pinned(self):
        return [self.board(title, marks) for title in ("-1", "-2") for marks in ("x", "z")]

    def test_each_can_be_found_switched_moved_and_deleted_with_undo(self):
        terminal = self.start()
        self.assertIn("pinned 1 cell dead in every generation", self.do("d"))
        self.assertIn("pinned 2 cells dead in -1", self.do(",jjjlvld"))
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
        self.terminal.wait("wrote o.pins")
        self.assertRegex(self.read("o.pins"), r"\ndead +1 +0 +0-1\noff alive +1 +0 +1\n")
        self.assertEqual(self.output("count", "p.csv", "--delta", 1, "--pins", "o.pins", "--limit", 1),
                         "at least 1\n")
        self.terminal = self.open_solved("w.rlw")
        self.do("Pj q")
        self.assertEqual((self.board("-1", "x"), self.board("-1", "@")), ({(0, 0)}, {(0, 1)}))


class Chains(WorkbenchCase):
    def test_r_goes_much_further_than_n_under_the_same_pins(self):
        self.start()
        self.do("D")
        first = self.exact_start()
        self.do("n")
        near = len(first ^ self.exact_start())
        self.do("N")
        said = int(re.search(r"found a start (\d+) cells from the nearest", self.do("r"))[1])
        self.assertGreaterEqual(len(first ^ self.exact_start()), said)
        self.assertGreater(said, len(first) // 2)
        self.assertGreaterEqual(said, 2 * near)
        self.assertEqual(self.board("-2", "z"), {(0, 0)})

    def test_kept_chains_are_compared_exported_saved_and_shown(self):
        terminal = self.start()
        self.do("*")
        first = self.exact_start()
        self.do("r")
        self.do("*")
        second = self.exact_start()
        distance = len(first ^ second)
        terminal.type("G")
        terminal.wait(rf"\* kept 1 +\* kept 2.*"
                      f"{len(first)} live, {distance} away +{len(second)} live, 0 away")
        terminal.type("eall.svg\n")
        terminal.wait("wrote all.svg")
        terminal.type("hc")
        terminal.wait(f"where they differ.*{distance} cells differ")
        terminal.type("etwo.svg\n")
        terminal.wait("wrote two.svg")
        for name in ("all.svg", "two.svg"):
            self.assertIn(f"{len(first)} live, {distance} away", self.read(name))
        terminal.type("qqsw\n")
        terminal.wait("saved w.rlw")
        self.terminal = self.open_solved("w.rlw")
        self.assertIn("went to kept 1", self.do("Gh\n"))
        self.assertEqual(self.exact_start(), first)
        self.do(" ")
        self.terminal.type("G")
        self.terminal.wait("1 wrong +1 wrong")

    def test_a_stored_workspace_with_a_kept_chain_and_a_pin_that_is_off(self):
        self.run_program("export", FIXTURES / "version-2-kept.rlw", "-o", "again.rlw")
        self.assertEqual(self.read("again.rlw"), (FIXTURES / "version-2-kept.rlw").read_text())
        terminal = self.open_solved("again.rlw")
        terminal.type("Gh\n")
        terminal.wait("delta 2.* solved.*1 off")


class Clipboard(WorkbenchCase):
    def test_a_paste_is_previewed_and_then_stamped_or_opened(self):
        terminal = self.start()
        self.do("jjlll")
        terminal.paste("Look:\n[code]\n" + GLIDER + "[/code]\n")
        terminal.wait(r"Pasted: 3x3, 5 live.*\n \.O\.\n \.\.O\n OOO")
        terminal.type("s")
        terminal.sync()
        box = {(r, c) for r in (2, 3, 4) for c in (3, 4, 5)}
        self.assertEqual(self.board("target"),
                         self.target - box | {(r + 2, c + 3) for r, c in rle_cells(GLIDER)})
        terminal.paste(GLIDER)
        terminal.wait("Pasted")
        terminal.type("\n")
        terminal.wait("unsaved edits")
        terminal.type("y")
        terminal.wait("paste  delta 1  plane.* solved")

    def test_y_sends_the_board_in_focus_as_rle(self):
        terminal = self.start()
        terminal.tmux("pipe-pane", f"cat >'{self.folder}/sent'")
        self.do(",,y")
        sent = wait_until(lambda: re.search(rb"\x1b\]52;c;(.*?)\a", (self.folder / "sent").read_bytes()),
                          "OSC 52")
        self.assertEqual(rle_cells(base64.b64decode(sent[1]).decode()), self.exact_start())

    def test_the_common_stamps_are_what_they_are_called(self):
        entries = re.findall(r"pattern (.*)\nkind (\w+)\D*?(\d*)\n(?s:.*?)size.*\n([O.\n]+)",
                             (ROOT / "data" / "stamps.txt").read_text())
        self.assertEqual({entry[1] for entry in entries}, {"still", "oscillator", "spaceship", "gun"})
        for name, kind, period, rows in entries:
            cells = {(r, c) for r, row in enumerate(rows.split()) for c, x in enumerate(row) if x == "O"}
            later = step(cells, int(period or 1))
            down, across = (b - a for a, b in zip(min(cells), min(later)))
            if kind == "gun":
                self.assertEqual((cells - later, len(later - cells)), (set(), 5), name)
            else:
                self.assertEqual(later, {(r + down, c + across) for r, c in cells}, name)
                self.assertEqual(kind == "spaceship", later != cells, name)
        self.write("e.rle", torus_rle(set(), SIDE, SIDE))
        self.terminal = self.open_solved("e.rle")
        self.do("g" + "j" * 40 + "k" * 5 + "\n")
        self.assertEqual(self.board("target"), rle_cells(GLIDER))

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


class Finding(WorkbenchCase):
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
        keys = self.output("--help").partition("Keys:")[2].partition("In the list")[0]
        terminal = self.start(size=(160, 120))
        terminal.type(":")
        terminal.wait("type part of a name")
        wanted = {key for shown in re.findall(r"(?m)^  (.{21}) ", keys) for key in shown.split()}
        terminal.wait_equal(lambda screen: wanted - set(re.findall(r"(?m)^  (\S+) ", screen)),
                            {"arrows", "h", "j", "k", "l", "Ctrl-L", "Ctrl-Z", "paste"})

    def test_the_edges_of_a_file_and_of_words_can_be_changed(self):
        terminal = self.start()
        terminal.type(":edges\ndead\n")
        terminal.wait("p.csv .* dead")
        terminal.type('"I\n:edges\nopen\n')
        terminal.wait(r"delta 1  open.* solved.*target  1\d live")

    def test_an_unknown_key_says_so(self):
        terminal = self.start()
        for key, name in [("~", "~"), ("C-t", "Ctrl-T"), ("F5", "that key")]:
            terminal.press(key)
            terminal.wait(f"{name} does nothing here")

    def test_words_become_a_plain_animation_in_chosen_colours(self):
        self.needs("png")
        terminal = self.start()
        terminal.type('"é\n')
        terminal.wait("printable ASCII")
        terminal.press("C-u")
        terminal.type("Hi\tyou\n")
        terminal.wait("words  delta 1.* solved")
        terminal.type(":colours\nred\n")
        terminal.wait("that takes")
        terminal.press("C-u")
        terminal.type("#ff0000,#000000\n:cell size of\n1\ne\t\t\t\tw.png\n")
        terminal.wait("wrote w.png")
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
