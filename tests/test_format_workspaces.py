"""Workspace files."""

import re

from support import FIXTURES, PATIENT, Case, rle_cells, step


class Workspaces(Case):
    def test_other_edges_are_refused_if_its_pins_would_not_fit(self):
        self.write("a.pins", "dead all -3 all\n")
        self.run_program("export", self.write("a.rle", "3o!"), "--pins", "a.pins", "-o", "a.rlw")
        for options in (["--margin", 2], ["--edges", "dead"]):
            self.assert_refused(["solve", "a.rlw", *options], "do not fit these edges")

    def test_it_may_hold_more_pins_than_a_pins_file(self):
        pins = "dead 1 0 0\n" * 20001
        self.write("a.rlw", (FIXTURES / "version-1.rlw").read_text().replace("end\n", pins + "end\n"))
        self.run_program("export", "a.rlw", "-o", "a.pins")
        self.assert_refused(["solve", "a.rlw", "--pins", "a.pins"], "limit of 20000")

    def test_a_version_1_file_opens_whole(self):
        fixture = FIXTURES / "version-1.rlw"
        start = rle_cells(self.output("solve", fixture, "-o", "-", *PATIENT, "--edges", "plane"))
        self.assertEqual(step(start, 2), {(3, 2), (3, 3), (3, 4)})
        self.run_program("export", fixture, "-o", "again.rlw")
        self.assertEqual(self.read("again.rlw"), fixture.read_text().replace("workspace 1", "workspace 2"))

    def test_a_workspace_is_written_as_it_was_read(self):
        self.assertEqual(self.run_program("export", FIXTURES / "version-2.rlw", "-o", "a.rlw").stderr,
                         "solved\n")
        stored = (FIXTURES / "version-2.rlw").read_text()
        self.assertEqual(re.sub(r"# state.*\n", "", self.read("a.rlw")), stored)
