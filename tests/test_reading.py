"""Files that are easy to misread: each gives the right cells, or a refusal that says why."""

import io
import os
import re
import subprocess
import zipfile

from support import GLIDER, PATIENT, Case, drawn, kaggle_rows, kaggle_text, rle_cells


class Patterns(Case):
    def converted(self, text):
        """The size, the surface and the live cells."""
        rle = self.output("step", "-", "--delta", 0, input=text)
        return (*re.search(r"x = (\d+), y = (\d+), rule = B3/S23(.*)", rle).groups(), rle_cells(rle))

    def test_grids_with_hashes_and_spaces(self):
        glider = rle_cells(GLIDER)
        for text, expected in [(".....\n#####\n.....\n", ("5", "3", "", drawn([".....", "OOOOO"]))),
                               ("#.#\n##.\n", ("3", "2", "", drawn(["O.O", "OO"]))),
                               ("# a note\n.#.\n..#\n###\n", ("3", "3", "", glider)),
                               ("#####\n# a note\n.O.\n..O\nOOO\n", ("3", "3", "", glider)),
                               (" * \n  *\n***\n", ("3", "3", "", glider)),
                               (" o\n  o\nooo\n", ("3", "3", "", glider)),
                               (" #\n  #\n###\n", ("3", "3", "", glider)),
                               (".O.\n    ..O\n    OOO\n", ("3", "3", "", glider)),
                               ("o\no\no\n", ("1", "3", "", drawn("OOO")))]:
            with self.subTest(text):
                self.assertEqual(self.converted(text), expected)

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
        self.assert_refused(["solve", "-", "--blank", "free"], "is for a LifeHistory", input=GLIDER)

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


class Zips(Case):
    def zipped(self, *names):
        """Each file's one puzzle has its place in the zip as its id."""
        self.needs("zip")
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, name in enumerate(names):
                archive.writestr(name, kaggle_text([{"id": number, "delta": 1, "stop": set()}], 3))
        return self.write("a.zip", data.getvalue())

    def chosen(self, name, *options, **keywords):
        return kaggle_rows(self.output("solve", name, *options, **keywords))[0]["id"]

    def test_an_exact_path_wins_and_then_the_shallowest(self):
        self.assertEqual(self.chosen(self.zipped("old/test.csv", "test.csv")), 1)
        self.assertEqual(self.chosen("a.zip", "--member", "test.csv"), 1)
        self.assertEqual(self.chosen("a.zip", "--member", "old/test.csv"), 0)
        self.assertEqual(self.chosen(self.zipped("a/b/test.csv", "a/test.csv", "c/d/test.csv")), 1)
        with subprocess.Popen(["cat", self.folder / "a.zip"], stdout=subprocess.PIPE) as pipe:
            self.assertEqual(self.chosen("-", input=None, stdin=pipe.stdout), 1)
        self.assert_refused(["solve", self.zipped("a/test.csv", "b/test.csv")],
                            "both a/test.csv and b/test.csv")

    def test_names_are_read_in_any_locale(self):
        self.zipped("données/test.csv")
        for options in ([], ["--member", "données/test.csv"]):
            self.assertEqual(self.chosen("a.zip", *options, env={**os.environ, "LC_ALL": "C"}), 0)


class OwnFiles(Case):
    def test_capitals_are_read_in_a_turkish_locale(self):
        if subprocess.run(["sh", "-c", "localedef -i tr_TR -f UTF-8 ./tr_TR.UTF-8"], cwd=self.folder,
                          capture_output=True, check=False).returncode:
            self.skipTest("needs the locales package")
        turkish = {"env": {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "tr_TR.UTF-8"}}
        self.write("p.csv", kaggle_text([{"id": 7, "delta": 1, "stop": set()}], 3).replace("id", "Id"))
        self.run_program("export", "p.csv", "-o", "a.PINS", **turkish)
        self.run_program("solve", "-", "--strategy", "GUIDED", input="x = 1, y = 1, rule = LIFE\no!",
                         **turkish)

    def test_pins_exported_at_the_limit_read_back_and_more_get_a_warning(self):
        self.write("g.rle", GLIDER)
        self.write("a.pins", "dead 9 0 0\n" * 20000)
        self.run_program("export", "g.rle", "--pins", "a.pins", "-o", "b.pins")
        self.run_program("solve", "g.rle", "--pins", "b.pins", "-o", "w.rlw")
        self.assertIn("more pins than --pins reads",
                      self.run_program("export", "w.rlw", "--pins", "a.pins", "-o", "c.pins").stderr)

    def test_a_puzzle_files_columns_follow_its_edges(self):
        self.generate("p.csv", "--count", 1, "--size", 6)
        for source in (self.write("e.rle", GLIDER), "p.csv"):
            self.run_program("export", source, "--edges", "dead", "--generation", 0, "-o", "e.csv")
            self.assertIn(":P", self.output("step", "e.csv", "--delta", 0))
        self.assert_refused(["export", "e.rle", "--margin", 0, "--generation", 0, "-o", "e.csv"],
                            "torus or dead")

    def test_our_own_start_brings_its_delta_and_margin(self):
        self.write("g.cells", ".O.\n..O\nOOO\n")
        for name in ("deep.rle", "deep.cells"):
            self.run_program("solve", "g.cells", "--delta", 3, "--margin", 5, "-o", name, *PATIENT)
            result = self.run_program("export", "g.cells", "--solution", name, "-o", "w.rlw")
            self.assertEqual(result.stderr, "solved\n")
            self.assertRegex(self.read("w.rlw"), r"(?s)delta 3\n.*margin 5\n")
        self.run_program("export", "g.cells", "--solution", "deep.rle", "--delta", 2, "-o", "w.rlw")
        self.assertIn("delta 2\n", self.read("w.rlw"))

    def test_our_own_start_brings_its_rule(self):
        self.run_program("solve", self.write("g.rle", GLIDER), "--rule", "B2/S", "--edges", "open", "-o",
                         "s.cells", *PATIENT)
        self.assertEqual(self.run_program("export", "g.rle", "--solution", "s.cells", "-o", "w.rlw").stderr,
                         "solved\n")
        self.assertEqual(self.board("-", input=self.output("step", "s.cells", "--delta", 1))[2],
                         rle_cells(GLIDER))

    def test_a_faulty_comment_of_terms_is_refused(self):
        for text, message in [("!retrolife: edges round\nO\n", '1: "edges round" is not a setting'),
                              ("!retrolife: free 3 0-0\nO\n", "1: expected a row and columns"),
                              ("#C retrolife: edges open\nx = 1, y = 1, rule = B3/S23:T4,4\no!",
                               "says edges open, but the rule's surface says torus")]:
            self.assert_refused(["solve", "-"], message, input=text)

    def test_cadical_giving_up_is_named(self):
        self.assert_refused(["export", self.write("g.rle", GLIDER), "--solution", "-", "-o", "a.rle"],
                            "the solver gave up", input="c reading\nc UNKNOWN\n")
