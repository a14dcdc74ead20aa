"""RLE, macrocell and apgcodes: examples, seeded round trips, and files that are easy to misread."""

import gzip
import pathlib
import random
import re

from support import GLIDER, PATIENT, Case, drawn, rle_cells, soup, torus_rle

GLIDER_BOARD = (3, 3, rle_cells(GLIDER))


def apgcode(cells):
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    strips = ["".join(digits[sum(((top + i, c) in cells) << i for i in range(5))] for c in range(60))
              for top in range(0, max(r for r, _ in cells) + 1, 5)]
    code = re.sub("0{4,39}", lambda run: "y" + digits[len(run[0]) - 4].replace("0", "-"), "z".join(strips))
    return "xp2_" + code.replace("000", "x").replace("00", "w").replace("-", "0")


class Examples(Case):
    def test_rle_as_it_is_pasted(self):
        for text in ["Code: Select all\n\n" + GLIDER + "Nice, costs $3!", "[code]" + GLIDER + "[/code]",
                     "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", "x=3,y=3 bo$2b o$3o!", "```\nbo$2bo$3o!\n```",
                     "Try `x = 3, y = 3, rule = Life bo$2bo$3o!` now", "> x = 3, y = 3\n> bo$2bo$\n> 3o!",
                     "#N Glider #C small x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
                     "x=3, y=3, h=-1, color=(9,9,9), rule = B3/S23, v=0\nbx$2by$3o!"]:
            with self.subTest(text):
                self.assertEqual(self.board("-", input=text), GLIDER_BOARD)
        self.assertIn("B36/S23:T5,4", self.output("step", "-", "--delta", 0,
                                                  input="x = 3, y = 3, rule = B36/S23:T5,4 bo$2bo$3o!"))

    def test_rules_are_read_as_golly_reads_them(self):
        for rule, name in [("B2", "B2/S"), ("B234", "B234/S"), ("B3/23", "B3/S23"), ("23/B3", "B3/S23")]:
            self.assertIn(f"rule = {name}\n",
                          self.output("step", "-", "--delta", 0, input=f"x = 1, y = 1, rule = {rule}\no!"))
        for ending in ("/b36s23/", "/b36s23?a=1"):
            self.assertIn("B36/S23",
                          self.output("step", "-", "--delta", 0, input="a.org/object/xs4_33" + ending))

    def test_apgcodes_and_gollys_macrocells_give_the_cells_written(self):
        for seed in range(12):
            cells = soup(1 + 3 * seed, 60, random.Random(seed).random() ** 2, seed) | {(0, 0)}
            self.assertEqual(self.board("-", input=apgcode(cells))[2], cells)
            self.write("a.rle", torus_rle(cells, 40, 60).replace(":T60,40", ""))
            self.tool("bgolly", "-q", "-q", "-a", "HashLife", "-m", 0, "-o", "a.mc", "a.rle")
            self.assertEqual(rle_cells(self.output("step", "a.mc", "--delta", 0)), cells)
        self.assertIn("B36/S23", self.output("step", "-", "--delta", 0, input="a.org/object/xs4_33/b36s23"))

    def test_gollys_collection_has_its_populations_or_is_refused_by_name(self):
        files = sorted(path for path in pathlib.Path("/usr/share/golly/Patterns/Life").rglob("*.*"))
        if not files:
            self.skipTest("needs Golly's patterns")
        self.needs("gz")
        for path in files:
            result = self.run_program("step", path, "--delta", 0, "--crop", status=None)
            with self.subTest(path.name):
                if result.returncode:
                    self.assertRegex(result.stderr, r"is \d+x\d+, larger than|the surface|the rule|"
                                                    r"Lua script|in the zip|LifeHistory's boundary")
                    continue
                data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
                # LifeHistory's even states are dead, and bgolly counts them.
                data = re.sub(rb"(?s)rule = LifeHistory(.*)", lambda found: b"rule = B3/S23" +
                              found[1].translate(bytes.maketrans(b"ACEBD", b"ooobb")), data)
                golly = self.tool("bgolly", "-m", 0, self.write("golly" + path.suffix[:4], data)).split()[-1]
                self.assertEqual(len(rle_cells(result.stdout)), int(golly.replace(b",", b"")))

    def test_what_is_not_read_is_named(self):
        for data, name in [("#MCell 4.20\n#L .A$3A\n", "MCell"), ('{"cells": [[0, 1]]}', "JSON"),
                           ("0 1 0\n0 * 0\n", "write ? for"), ("<svg/>", "SVG"),
                           (b"BM:\0\0\0\0\0", "BMP"), (b"RIFF....WEBPVP8 ", "WebP"),
                           (b"\x93NUMPY\1\0", "savetxt"), (b"BZh91AY&SY", "bzip2"),
                           (b"\1\2\0\0\0", "binary")]:
            with self.subTest(name):
                self.assert_refused(["solve", self.write("a", data)], name)

    def test_crop(self):
        self.assertEqual(self.board("-", "--crop", input="x = 9000, y = 200\n100$100b3o!"),
                         (3, 1, drawn(["OOO"])))
        self.assertEqual(self.output("count", "-", "--crop", "--edges", "open", input="...\n.O?\n"), "1120\n")
        self.generate("p.csv", "--count", 1)
        self.assert_refused(["solve", "p.csv", "--crop"], "--crop is for patterns", status=2)


class Written(Case):
    def test_each_format_reads_back(self):
        names = ["a.grid", "a.lif", "a.cells"] + ["a.pbm"] * ("pbm" in self.formats())
        names += [name + ".gz" for name in names if "gz" in self.formats()]
        for seed, (rows, cols) in enumerate([(1, 1), (2, 2), (3, 2), (1, 9), (9, 1), (12, 75)]):
            cells = soup(rows, cols, 0.4, seed) | {(0, 0), (rows - 1, cols - 1)}
            for name in names:
                with self.subTest(name, rows=rows, cols=cols):
                    self.run_program("step", "-", "--delta", 0, "-o", name,
                                     input=torus_rle(cells, rows, cols))
                    self.assertEqual(self.board(name), (cols, rows, cells))

    def test_golly_opens_our_rle_whatever_its_terms(self):
        self.write("a.cells", ".O.?\n..O?\nOOO.\n")
        history = ["-a", "RuleLoader", "-s", "/usr/share/golly/Rules/"]
        # bgolly counts the five D cells too.
        for terms, golly, population in [(["--edges", "open", "--delta", 3], history, 10),
                                         (["--edges", "torus"], history, 10),
                                         (["--rule", "B36/S23", "--symmetry", "C2", "--margin", 1], [], 5)]:
            self.run_program("export", "a.cells", *terms, "--generation", 0, "-o", "a.rle")
            self.assertEqual(int(self.tool("bgolly", *golly, "-m", 0, "a.rle").split()[-1]), population)

    def test_a_grid_is_nothing_but_numbers(self):
        self.run_program("export", self.write("a.rle", GLIDER), "--generation", 0, "-o", "a.txt")
        self.assertEqual(self.read("a.txt"), "0 1 0\n0 0 1\n1 1 1\n")


class EasyToMisread(Case):
    def converted(self, text):
        """The size, the surface and the live cells."""
        rle = self.output("step", "-", "--delta", 0, input=text)
        return (*re.search(r"x = (\d+), y = (\d+), rule = B3/S23(.*)", rle).groups(), rle_cells(rle))

    def test_what_could_drop_or_shift_cells_is_refused(self):
        for text, message in [(".O.\n#.#\n", "2: this line could be a row or a comment"),
                              ("# a note\n#\n.#.\n", "2: this line could be a row or a comment"),
                              ("* * *\n  *\n", "dead cells or gaps"),
                              ("O.O\n O\n", "2: this row is indented"),
                              ("#Life 1.05\n*\n *\n", "3: this row is indented"),
                              ("x = 3, y = 2, rule = LifeHistory\n.F$3A!\n",
                               "'F' is LifeHistory's boundary")]:
            with self.subTest(text):
                self.assert_refused(["step", "-", "--delta", 0], message, input=text)

    def test_surfaces_place_cells_as_golly_does(self):
        row = drawn(["OOO"])
        for text, surface, cells in [("x = 0, y = 0, rule = B3/S23:P8,8\n3o!\n", ":P8,8", row),
                                     ("x = 9, y = 1, rule = B3/S23:T8,8\n3o!\n", ":T8,8", row),
                                     ("x = 3, y = 1, rule = B3/S23:P8,8\n3o!\n", ":P8,8",
                                      drawn(["OOO"], 4, 3)),
                                     ("x = 3, y = 1, rule = B3/S23,\n3o!\n", "", row),
                                     ("x = 3, y = 1, rule = B3/S23:T0,0\n3o!\n", "", row),
                                     ("#Life 1.05\n#R 23/3:P8,8\n#P -1 0\n**\n\n*\n", ":P8,8",
                                      drawn(["OO", "O"], 4, 3))]:
            with self.subTest(text):
                self.assertEqual(self.converted(text)[2:], (surface, cells))


class Patches(Case):
    PATCH = "x = 3, y = 1, rule = LifeHistory\nC.D!\n"

    def test_a_search_must_be_told_what_the_blanks_mean(self):
        self.write("a.rle", self.PATCH)
        for command in ("solve", "count", "orphan"):
            self.assert_refused([command, "a.rle"], "--blank free or --blank dead")
        for meaning, count in (("free", "5818"), ("dead", "3813")):
            self.assertEqual(self.output("count", "a.rle", "--edges", "open", "--blank", meaning).split()[0],
                             count)
        self.assertEqual(self.board("a.rle"), (3, 1, {(0, 0)}))

    def test_other_patterns_have_no_free_blanks(self):
        self.run_program("solve", "-", input="x = 4, y = 1, rule = LifeHistory\nA.BD!\n")
        self.assert_refused(["solve", "-", "--blank", "free"], "is for a LifeHistory", status=2,
                            input=GLIDER)

    def test_cropping_keeps_the_dead_cells_that_are_drawn(self):
        for body, rows in (("$.2CD$.2CD$.3D!", ["OO.", "OO.", "..."]), ("$.C$2.D!", ["O?", "?."])):
            self.run_program("export", "-", "--blank", "free", "--crop", "--generation", 0, "-o", "a.cells",
                             input="x = 4, y = 4, rule = LifeHistory\n" + body)
            self.assertEqual(self.read("a.cells").splitlines()[1:], rows)

    def test_blanks_move_with_the_cells_on_a_surface(self):
        self.run_program("export", "-", "--blank", "free", "--generation", 0, "-o", "a.cells",
                         input=self.PATCH.replace("History", "History:T5,3"))
        self.assertEqual(self.read("a.cells").split()[-3:], ["?????", "?O?.?", "?????"])


class Lists(Case):
    def test_each_pattern_is_a_puzzle_of_its_own_size(self):
        block = "x = 2, y = 2\n2o$2o!\n"
        for text in [f"#N one\n{GLIDER}\nAnd another:\n#N two\n{block}", "bo$2bo$3o!\n2o$2o!\n",
                     f"[code]{GLIDER}[/code] and [code]{block}[/code]", "xq4_567\n\n# a block\nxs4_33\n",
                     "!Name: one\n.O.\n..O\nOOO\n\n!Name: two\nOO\nOO\n",
                     "#Life 1.06\n0 0\n2 2\n#Life 1.06\n0 0\n0 1\n1 0\n1 1\n"]:
            with self.subTest(text):
                self.assertEqual(self.board("-", "--id", 0, input=text)[:2], (3, 3))
                self.assertEqual(self.board("-", "--id", 1, input=text), (2, 2, drawn(["OO", "OO"])))
                self.assertIn("first of 2", self.run_program("step", "-", "--delta", 0, input=text).stderr)

    def test_words_after_a_pattern_are_no_second_one(self):
        result = self.run_program("step", "-", "--delta", 0, input=GLIDER + "At x = 5, y = 9\nNeat!\n")
        self.assertEqual((rle_cells(result.stdout), result.stderr), (rle_cells(GLIDER), ""))

    def test_what_would_be_dropped_is_refused(self):
        for text, message in [("xs4_33\nyl144_1_16\n", "2: expected another apgcode"),
                              ("x = 1, y = 1\no! x = 1, y = 1 o!\n", "start it on a new line"),
                              ("```\nOO\n```\nand\n```\nOO\n```\n", "several code blocks")]:
            self.assert_refused(["solve", "-"], message, input=text)

    def test_a_chains_first_board_is_its_start(self):
        self.write("g.rle", GLIDER)
        for name in ("c.rle", "c.cells", "c.grid", "c.lif"):
            self.run_program("export", "g.rle", "--delta", 2, "--chain", "-o", name, *PATIENT)
            result = self.run_program("export", "g.rle", "--delta", 2, "--solution", name, "-o", "w.rlw")
            self.assertEqual(result.stderr, "solved\n")
            self.assertEqual(self.board(name, "--id", 2), (3, 3, rle_cells(GLIDER)))
        self.needs("pbm")
        self.run_program("export", "g.rle", "--delta", 2, "--chain", "-o", "c.pbm", *PATIENT)
        self.assertEqual(self.run_program("export", "g.rle", "--solution", "c.pbm", "-o", "w.rlw").stderr,
                         "solved\n")
