"""The orphan command."""

import json

from support import CROWDED, PATIENT, SAMPLE, Case, catalogue_rows, drawn, step, torus_rle


class Orphan(Case):
    def test_a_published_orphan_is_named_across_the_seams(self):
        rows = catalogue_rows("Garden of Eden 6")
        self.write("a.rle", torus_rle({(r % 25, c % 25) for r, c in drawn(rows, 20, 18)}, 25, 25))
        lines = self.output("orphan", "a.rle").splitlines()
        self.assertEqual(lines[0], "orphan")
        self.assertRegex(lines[1], r"Garden of Eden 6 \(Marijn Heule.*2011\)")
        self.assertEqual(lines[2:], ["rows 20-4, columns 18-2", *rows])

    def test_without_the_catalogue_it_is_found_and_shrunk(self):
        text = "\n".join(catalogue_rows("Flower of Eden"))
        lines = self.output("orphan", "-", "--no-catalogue", *PATIENT, input=text).splitlines()
        self.assertEqual(lines[0], "orphan")
        self.assertRegex(lines[1], r"rows 0-10, columns 0-10; 1\d\d cells, minimal")
        self.assertIn("?", "".join(lines[2:]))

    def test_the_other_three_answers(self):
        full = torus_rle({(r, c) for r in range(2) for c in range(2)}, 2, 2)
        self.assertTrue(self.output("orphan", "-", input=full).startswith("garden of eden\n"))
        self.assertEqual(self.output("orphan", "-", input="o!").splitlines()[0], "has a parent")
        self.assertEqual(self.output("orphan", SAMPLE, "--id", CROWDED, "--time", "1e-9", status=4),
                         "undecided\n")

    def test_the_parent_that_is_shown_leads_to_the_board(self):
        rows = [".....", ".OOO.", ".O...", "..O.O", "....."]
        for edges, size in [("plane", None), ("torus", (5, 5)), ("dead", (5, 5)), ("open", None)]:
            words = ["orphan", self.write("a.cells", "\n".join(rows)), "--edges", edges]
            parent = json.loads(self.output(*words, "--json"))["parent"]
            self.assertIn(parent["cells"], self.output(*words))
            child = step(drawn(parent["cells"].split(), parent["row"], parent["column"]), size=size,
                         wrap=edges == "torus")
            self.assertEqual({(r, c) for r, c in child if edges != "open" or 0 <= r < 5 and 0 <= c < 5},
                             drawn(rows))
