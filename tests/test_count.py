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

    def test_an_empty_box_has_its_published_number_of_parents(self):
        """OEIS A134963."""
        self.assertEqual(self.output("count", "-", "--margin", 0, *PATIENT, input=("." * 9 + "\n") * 9),
                         "6858741615699\n")

    def test_a_small_torus_is_counted_and_listed_at_any_delta(self):
        """Playing all 2^25 boards forward gives 246."""
        board = "..O..\n.....\n.O.O.\nO....\n.O.O.\n"
        terms = ["-", "--edges", "torus", "--delta", 20, *PATIENT]
        self.assertEqual(self.output("count", *terms, input=board), "246\n")
        starts = self.output("solve", *terms, "--alternatives", 300, input=board).split("#C")[1:]
        self.assertEqual((len(starts), len(set(starts))), (246, 246))
