"""The count command."""

from support import CROWDED, PATIENT, SAMPLE, Case

# Neil Bickford counted its 2,680 parents in 2012.
INVADER = """..O.....O..\n...O...O...\n..OOOOOOO..\n.OO.OOO.OO.
OOOOOOOOOOO\nO.OOOOOOO.O\nO.O.....O.O\n...OO.OO...\n"""


class Count(Case):
    def test_known_counts(self):
        for pattern, options, count in [("o!", ["--edges", "open"], 140),
                                        ("b!", ["--edges", "open"], 372),
                                        ("o!", ["--margin", 1], 22), (INVADER, ["--margin", 1], 2680)]:
            self.assertEqual(self.output("count", "-", *options, input=pattern), f"{count}\n")

    def test_a_count_cut_short_says_so(self):
        self.assertEqual(self.output("count", "-", "--limit", 9, input="o!"), "at least 9\n")
        self.assertEqual(self.output("count", SAMPLE, "--id", CROWDED, "--limit", 50, *PATIENT),
                         "at least 50\n")
        self.assertEqual(self.output("count", SAMPLE, "--id", CROWDED, "--time", "1e-9", status=4),
                         "at least 0\n")
