"""The generate command."""

import re

from support import ROOT, SAMPLE, Case, step


class Generate(Case):
    def test_training_rows_step_from_start_to_stop(self):
        for edges in ("torus", "dead"):
            rows = self.generate("a.csv", "--count", 40, "--train", "--size", 12, "--edges", edges)
            self.assertEqual([row["id"] for row in rows], list(range(40)))
            self.assertEqual({row["delta"] for row in rows}, {1, 2, 3, 4, 5})
            for row in rows:
                self.assertTrue(row["stop"])
                self.assertEqual(step(row["start"], row["delta"], (12, 12), edges == "torus"),
                                 row["stop"])

    def test_the_sample_is_what_its_label_says(self):
        command = re.search(r"`retrolife (generate [^`]*)`", (ROOT / "data/README.md").read_text())
        self.assertEqual(self.output(*command[1].split()), SAMPLE.read_text())
