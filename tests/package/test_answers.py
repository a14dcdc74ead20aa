"""What the package answers, checked against Life in NumPy and against brute force."""

import base64
import doctest
import pickle
import re
import struct
import unittest
import zlib

import numpy as np
import pandas as pd

import retrolife
from boards import BLOCK, GLIDER, board, every_board, life, published_orphan, soup
from retrolife import Pin

ALL_4X4 = every_board(4)
NO_PARENT = board("OOOO/OOOO/OOOO/OOOO")  # with dead edges


def starts_of(target, delta=1, matters=True):
    return ALL_4X4[((life(ALL_4X4, delta, "dead") == target) | ~np.array(matters)).all((1, 2))]


class Solving(unittest.TestCase):
    def assert_solves(self, result, target, edges="torus", **rule):
        self.assertEqual((result.outcome, result.wrong), ("solved", 0))
        self.assertEqual(len(result.chain), result.delta + 1)
        for older, newer in zip(result.chain, result.chain[1:]):
            np.testing.assert_array_equal(life(older, 1, edges, **rule), newer)
        np.testing.assert_array_equal(result.chain[-1], target)

    def test_distinct_parents_and_a_forced_change(self):
        block = np.ones((2, 2))
        terms = {"edges": "plane", "margin": 0, "force_change": True}
        self.assertEqual([r.start.sum() for r in retrolife.alternatives(block, **terms)], [3] * 4)
        self.assertEqual(len(list(retrolife.alternatives(block, distinct=True, **terms))), 1)
        self.assertEqual(retrolife.solve(block, 2, **terms).outcome, "no predecessor")

    def test_each_kind_of_edges(self):
        for edges, side in (("torus", 6), ("dead", 6), ("plane", 12), ("open", 10)):
            result = retrolife.solve(GLIDER, delta=2, edges=edges)
            self.assertEqual((result.start.shape, result.terms.edges), ((side, side), edges))
            self.assert_solves(result, np.pad(GLIDER, 3 * (edges == "plane")), edges)
            np.testing.assert_array_equal(retrolife.step(result.start, 2, edges=edges), result.chain[-1])

    def test_a_rule_a_symmetry_and_a_limit(self):
        target = np.pad(BLOCK, 2)
        result = retrolife.solve(target, 2, rule="B36/S23", symmetry="C2", max_population=9, seed=3)
        self.assert_solves(result, target, births=(3, 6))
        np.testing.assert_array_equal(result.start, result.start[::-1, ::-1])
        self.assertLessEqual(result.start.sum(), 9)
        self.assertEqual(str(result.terms), "at delta 2 in rule B36/S23 with symmetry C2 "
                         "and at most 9 live cells and torus edges")

    def test_anything_array_like_gives_the_same_start(self):
        target = soup(1, (7, 9))
        start = retrolife.solve(target).start
        for given in (target.tolist(), target.astype(bool), target.astype(float), target.astype(object),
                      pd.DataFrame(target), pd.DataFrame(target, dtype="Int64"), np.asfortranarray(target),
                      target.astype(">i4"), np.repeat(target, 2, 1)[:, ::2], np.ma.array(target)):
            np.testing.assert_array_equal(retrolife.solve(given, np.float64(1)).start, start)

    def test_hard_pins(self):
        truth = soup(2)
        target = life(truth, 2)
        dead = (truth | life(truth)) == 0
        dead[:, 5:] = False
        known = np.full(truth.shape, retrolife.FREE)
        known[:3] = truth[:3]
        parent = life(truth) * (np.arange(12) > 8)
        result = retrolife.solve(target, 2, dead=dead, pin_start=known,
                                 pins=[Pin(alive=parent, generation=-1)])
        self.assert_solves(result, target)
        self.assertFalse((result.chain[0] | result.chain[1])[dead].any())
        self.assertTrue(result.chain[1][parent == 1].all())
        np.testing.assert_array_equal(result.start[:3], truth[:3])
        self.assertTrue(result.terms.pinned)

    def test_a_mask_may_be_as_large_as_the_start(self):
        corner = np.zeros((10, 10), bool)
        corner[0, 0] = True
        result = retrolife.solve(GLIDER, edges="plane", margin=2, alive=corner)
        self.assert_solves(result, np.pad(GLIDER, 2), "plane")
        self.assertEqual(result.start[0, 0], 1)

    def test_impossible_pins_are_named_and_soft_ones_give_way(self):
        everywhere = np.ones((4, 4))
        result = retrolife.solve(BLOCK, edges="dead", dead=everywhere, pins=[Pin(dead=np.zeros((4, 4)))])
        self.assertEqual((result.outcome, result.blamed, result.start),
                         ("impossible under pins", ["dead"], None))
        self.assertRegex(str(result), "at delta 1 with dead edges; .* pinned dead")

        result = retrolife.solve(BLOCK, edges="dead", pin_dead=everywhere, soft=True)
        self.assert_solves(result, BLOCK, "dead")
        self.assertEqual((result.preferred, result.unmet), (16, result.start.sum()))
        self.assertFalse(result.terms.pinned)

    def test_a_proof_and_the_closest_chain(self):
        self.assertEqual(len(starts_of(NO_PARENT)), 0)
        result = retrolife.solve(NO_PARENT, 2, edges="dead", closest=True)
        self.assertEqual(result.outcome, "no predecessor")
        self.assertIn("with dead edges", result.message)
        np.testing.assert_array_equal(result.misses, life(result.start, 2, "dead") != NO_PARENT)
        self.assertEqual(result.wrong, result.misses.sum())

    def test_a_search_that_is_cut_short_proves_nothing(self):
        self.assertIn(retrolife.solve(soup(3, (25, 25), 9), 5, work=1000).outcome, ("closest", "undecided"))
        with self.assertRaises(TimeoutError):
            next(retrolife.alternatives(soup(3, (25, 25), 9), 5, work=1000))

    def test_minimise(self):
        result = retrolife.solve(BLOCK, edges="dead", minimise=True)
        self.assertEqual((result.start.sum(), result.minimal), (starts_of(BLOCK).sum((1, 2)).min(), True))

    def test_a_batch_of_mixed_deltas_under_a_pin(self):
        deltas = pd.Series([1, 2, 3, 1], index=[7, 5, 3, 1])
        for edges, shape in (("torus", (12, 12)), ("dead", (9, 12))):
            truths = [soup(seed, shape, edges=edges) for seed in range(4)]
            targets = np.array([life(truth, delta, edges) for truth, delta in zip(truths, deltas)])
            known = np.ma.array(np.zeros(shape), mask=np.any(truths, 0) | (np.arange(12) > 3))
            heard = []
            results = retrolife.solve_many(targets, deltas, edges=edges, pin_start=known, time=100,
                                           progress=lambda *counts: heard.append(counts))
            self.assertEqual(heard[-1], (4, 4))
            self.assertEqual([result.delta for result in results], list(deltas))
            for result, target in zip(results, targets):
                self.assert_solves(result, target, edges)
                self.assertFalse(result.start[~known.mask].any())

    def test_a_batch_gives_each_row_its_own_outcome(self):
        results = retrolife.solve_many([BLOCK, NO_PARENT], edges="dead", time=100)
        self.assertEqual([result.message for result in results],
                         ["solved", "no predecessor at delta 1 with dead edges"])
        self.assertEqual(results[1].wrong, (life(results[1].start, 1, "dead") != NO_PARENT).sum())
        self.assertEqual(retrolife.solve_many([]), [])

    def test_a_warm_up_gives_each_start_an_ancestor(self):
        results = retrolife.solve_many([GLIDER, GLIDER], [1, 2], warm_up=2, time=100)
        for result, delta in zip(results, (1, 2)):
            self.assertEqual((result.outcome, result.delta, result.warm_up), ("solved", delta, 2))
            self.assertTrue((life(result.ancestor, 2, "torus") == result.start).all())

    def test_a_batch_of_several_shapes_on_the_plane(self):
        results = retrolife.solve_many([BLOCK, GLIDER], delta=2, edges="plane", margin=1, time=100)
        for result, target in zip(results, (BLOCK, GLIDER)):
            self.assert_solves(result, np.pad(target, 1), "plane")


class AllTheAncestors(unittest.TestCase):
    def test_alternatives_and_counts(self):
        target = board("..../OO../OO.O/....")
        for delta, dont_care in ((1, None), (2, None), (1, board("..../..../..OO/...."))):
            expected = starts_of(target, delta, True if dont_care is None else dont_care == 0)
            terms = {"delta": delta, "edges": "dead", "dont_care": dont_care}
            listed = list(retrolife.alternatives(target, **terms))
            self.assertCountEqual([each.start.tolist() for each in listed], expected.tolist())
            for each in listed:
                np.testing.assert_array_equal(life(each.start, delta, "dead"), each.chain[-1])
            self.assertEqual(retrolife.count(target, **terms), len(expected))
        self.assertGreater(len(expected), 1)

    def test_a_masked_cell_is_a_dont_care_cell(self):
        mask = np.eye(4, dtype=bool)
        target = np.ma.masked_invalid(np.where(mask, np.nan, BLOCK))
        self.assertEqual(retrolife.count(target, edges="dead"), len(starts_of(BLOCK, matters=~mask)))

    def test_a_count_that_stops_early_says_so(self):
        counted = retrolife.count(BLOCK, 2, edges="dead", limit=5)
        self.assertEqual(str(counted), "at least 5 starts at delta 2 with dead edges")
        self.assertNotEqual(counted, 5)

    def test_forced_cells(self):
        dead = board("OOOO/O.../O.../O..O")
        parents = np.array([start for start in starts_of(BLOCK) if not (start & dead).any()])
        forced = retrolife.forced(BLOCK, edges="dead", dead=dead)
        np.testing.assert_array_equal([forced.alive, forced.dead, forced.free],
                                      [parents.all(0), ~parents.any(0), parents.any(0) & ~parents.all(0)])
        self.assertEqual(forced.outcome, "not self-forcing")
        self.assertEqual(retrolife.forced(BLOCK, edges="dead", pin_start=BLOCK).outcome, "self-forcing")
        self.assertEqual(str(retrolife.forced(NO_PARENT, edges="dead")),
                         "no predecessor at delta 1 with dead edges")

    def test_orphans(self):
        name, cells = published_orphan()
        found = retrolife.orphans(np.pad(cells, ((2, 1), (3, 1))), edges="dead", work=1)
        self.assertEqual((found.outcome, found[0].name, found[0].row, found[0].column),
                         ("orphan", name, 2, 3))
        np.testing.assert_array_equal(found[0].cells, cells)
        self.assertEqual(retrolife.orphans(GLIDER).outcome, "has a parent")
        for ask in (retrolife.orphans, retrolife.solve):
            self.assertIn("p cnf 8 ", ask(np.ones((2, 2)), certificate=True).certificate)
            self.assertIsNone(ask(GLIDER, certificate=True).certificate)
        self.assertEqual(retrolife.step(retrolife.orphans(GLIDER).parent).tolist(), np.array(GLIDER).tolist())

    def test_a_new_orphan(self):
        quick = {"work": 200_000, "set": {"find_patch_rows": 3, "find_sweeps": 20}}
        found = retrolife.find_orphan((5, 6), rule="B2/S", certificate=True, **quick)
        self.assertEqual((found.outcome, len(found), found[0].name), ("orphan", 1, None))
        self.assertIn("p cnf ", found.certificate)
        again = retrolife.solve(found[0].cells, dont_care=found[0].dont_care, edges="open", rule="B2/S")
        self.assertEqual(again.outcome, "no predecessor")
        self.assertEqual(retrolife.find_orphan((3, 3), **quick).outcome, "undecided")
        for shape in (12, (12,), "12x12", (0, 5), (5, 2.5), (2**32 + 5, 5)):
            self.assertRaises(ValueError, retrolife.find_orphan, shape, **quick)


class Stepping(unittest.TestCase):
    def test_on_the_plane_the_array_grows_round_its_centre(self):
        np.testing.assert_array_equal(retrolife.step([[1, 1, 1]], edges="plane"), board("..O../..O../..O.."))
        np.testing.assert_array_equal(retrolife.step(GLIDER, 16, edges="plane"),
                                      life(np.pad(GLIDER, 2), 16, "dead"))

    def test_no_steps_and_very_many(self):
        np.testing.assert_array_equal(retrolife.step(GLIDER, 0), GLIDER)
        np.testing.assert_array_equal(retrolife.step(GLIDER, 10**9), life(GLIDER, 10**9 % 24))


class TheLikeliestPast(unittest.TestCase):
    def setUp(self):
        self.start = life(np.random.default_rng(1).random((24, 24)) < 0.4, 5)
        self.target = life(self.start, 2)

    def test_probabilities_are_nearer_the_truth_than_an_empty_board(self):
        for generation, truth in ((None, self.start), (1, life(self.start))):
            chances = retrolife.probabilities(self.target, 2, generation=generation)
            self.assertLess(((chances > 0.5) != truth).sum(), 0.9 * truth.sum())
            self.assertAlmostEqual(chances.sum() / truth.sum(), 1, delta=0.15)

    def test_the_goal_gives_the_more_probable_states(self):
        likeliest = retrolife.probabilities(self.target, 2) > 0.5
        for result in (retrolife.solve(self.target, 2, goal="likeliest"),
                       *retrolife.solve_many([self.target] * 2, 2, goal="likeliest")):
            np.testing.assert_array_equal(result.start, likeliest)
            self.assertEqual((result.outcome, result.wrong),
                             ("closest", (life(likeliest, 2) != self.target).sum()))

    def test_pins_edges_and_limits(self):
        chances = retrolife.probabilities(GLIDER, edges="plane", margin=1, dead=GLIDER == 0)
        np.testing.assert_array_equal(chances == 0, np.pad(GLIDER == 0, 1))
        self.assertRaises(TimeoutError, retrolife.probabilities, self.target, 2, work=1)
        self.assertRaises(ValueError, retrolife.probabilities, self.target, 2, generation=3)


def pixels_of(png):
    width, height = struct.unpack(">II", png[16:24])
    rows = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4:])
    return np.frombuffer(rows, np.uint8).reshape(height, width + 1)[:, 1:]


class InANotebook(unittest.TestCase):
    def test_a_result_is_a_picture_of_its_chain(self):
        result = pickle.loads(pickle.dumps(retrolife.solve(GLIDER, 2)))
        pictures = re.findall(r"image/png;base64,([^\"]*)", result._repr_html_())
        np.testing.assert_array_equal([pixels_of(base64.b64decode(each))[::16, ::16] for each in pictures],
                                      result.chain)
        self.assertEqual((pixels_of(result._repr_png_()) == 1).sum(), np.sum(result.chain) * 16 * 16)

    def test_a_result_with_no_chain_is_its_words(self):
        result = retrolife.solve(NO_PARENT, edges="dead")
        self.assertIn("no predecessor at delta 1 with dead edges", result._repr_html_())
        self.assertIsNone(result._repr_png_())

    def test_the_example_in_the_help(self):
        self.assertEqual(doctest.testmod(retrolife), (0, 4))
