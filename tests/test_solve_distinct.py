"""--distinct and --force-change, and several starts as a sheet or a JSON list."""

import json
import re

from support import CROWDED, GLIDER, PATIENT, SAMPLE, Case, drawn, rle_cells, step

POND = ".OO.\nO..O\nO..O\n.OO.\n"


def images(cells):
    """The eight turns and mirror images of the cells, about the pond's centre."""
    flips = [{(a - r if a else r, b - c if b else c) for r, c in cells} for a in (0, 3) for b in (0, 3)]
    return {frozenset(each) for flip in flips for each in (flip, {(c, r) for r, c in flip})}


class Distinct(Case):
    def listing(self, *arguments, **options):
        answer = json.loads(self.output("solve", *arguments, "--json", *PATIENT, **options))
        return [rle_cells(text) for text in answer["starts"]], answer["complete"]

    def test_the_ponds_small_parents_are_three_up_to_symmetry(self):
        words = ("-", "--max-population", 7, "--alternatives", 99)
        every, complete = self.listing(*words, input=POND)
        self.assertEqual((len(every), complete), (16, True))
        few, complete = self.listing(*words, "--distinct", input=POND)
        self.assertEqual((len(few), complete), (3, True))
        self.assertEqual(set().union(*map(images, few)), set(map(frozenset, every)))

    def test_a_still_life_gets_twenty_different_parents(self):
        self.write("a.txt", "xs14_69bqic\n")
        starts, _ = self.listing("a.txt", "--delta", 3, "--alternatives", 20, "--distinct", "--force-change")
        still, = {frozenset(step(start, 3)) for start in starts}
        parents = [step(start, 2) for start in starts]
        self.assertEqual((len(still), len(parents)), (14, 20))
        self.assertNotIn(still, parents)
        self.assertEqual(sum(one <= other for one in parents for other in parents), 20)

    def test_a_kaggle_row_gets_different_parents(self):
        starts, _ = self.listing(SAMPLE, "--id", CROWDED, "--delta", 2, "--alternatives", 3, "--distinct")
        self.assertEqual(len({frozenset(step(start, 1, (25, 25), True)) for start in starts}), 3)
        self.assertEqual(len({frozenset(step(start, 2, (25, 25), True)) for start in starts}), 1)

    def test_the_own_cycle_is_named_and_can_be_avoided(self):
        cycle = self.run_program("solve", "-", input=GLIDER)
        self.assertIn("--force-change", cycle.stderr)
        other = self.run_program("solve", "-", "--force-change", *PATIENT, input=GLIDER)
        self.assertEqual(other.stderr, "solved\n")
        self.assertNotEqual(rle_cells(other.stdout), rle_cells(cycle.stdout))
        self.assertEqual(step(rle_cells(other.stdout)), rle_cells(GLIDER))

    def test_force_change_drops_just_the_one_parent(self):
        starts, complete = self.listing("-", "--margin", 0, "--alternatives", 9, "--force-change",
                                        input="OO\nOO\n")
        self.assertEqual(([len(start) for start in starts], complete), ([3] * 4, True))

    def test_it_may_be_proved_that_only_the_cycle_is_left(self):
        words = ("solve", "-", "--margin", 0, "--delta", 2, "--force-change")
        self.assertEqual(self.output(*words, input="OO\nOO\n", status=3), "no predecessor at delta 2 "
                         "within margin 0, except through the pattern's own cycle\n")
        answer = json.loads(self.output(*words, "--json", input="OO\nOO\n", status=3))
        self.assertEqual((answer["outcome"], answer["terms"]["force_change"]), ("no predecessor", True))

    def test_a_sheet_is_one_pattern_that_plays_into_copies_of_the_target(self):
        sheet = self.output("solve", "-", "--delta", 2, "--alternatives", 12, "--sheet", *PATIENT, input=POND)
        self.assertEqual(sheet.count("!"), 1)
        across, down = map(int, re.search(r"(\d+) columns and (\d+) rows apart", sheet).groups())
        ponds = [drawn(POND.split(), i // 10 * down, i % 10 * across) for i in range(12)]
        self.assertEqual(step(rle_cells(sheet), 2), set().union(*ponds))
        self.assert_refused(["solve", "-", "--alternatives", 2, "--sheet", "-o", "a.cells"], "--sheet",
                            status=2, input=POND)

    def test_a_long_list_has_every_parent_once(self):
        starts, complete = self.listing("-", "--margin", 0, "--quiet-space", "off", "--alternatives", 30000,
                                        input="x = 5, y = 5\n!\n")
        self.assertEqual((len(starts), len(set(map(frozenset, starts))), complete), (28156, 28156, True))
