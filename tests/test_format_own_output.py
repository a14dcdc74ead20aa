"""What the program writes, it reads back with the same meaning."""

import os
import subprocess

from support import GLIDER, PATIENT, Case, kaggle_text, rle_cells


class OwnFiles(Case):
    def test_capitals_are_read_in_a_turkish_locale(self):
        if subprocess.run(["sh", "-c", "localedef -i tr_TR -f ISO-8859-9 ./tr_TR"], cwd=self.folder,
                          capture_output=True, check=False).returncode:
            self.skipTest("needs the locales package")
        turkish = {"env": {**os.environ, "LOCPATH": str(self.folder), "LC_ALL": "tr_TR"}}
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
