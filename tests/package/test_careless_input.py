"""A wrong shape or value raises ValueError with the cause."""

import unittest

import numpy as np
import pandas as pd

from boards import GLIDER
from retrolife import Pin, alternatives, count, forced, solve, solve_many, step

ALL = np.ones((6, 6))
TWO = np.array([GLIDER, GLIDER])

CASES = [
    (lambda: solve(GLIDER.ravel()), r"shape is \(36,\); reshape"),
    (lambda: solve(TWO), r"needs 2 dimensions, but its shape is \(2, 6, 6\)"),
    (lambda: solve([[0, 1], [1]]), "rows differ in length"),
    (lambda: solve([[]]), "1 rows and 0 columns"),
    (lambda: solve(np.zeros((2, 1025))), "limits are 1 to 1024"),
    (lambda: solve(GLIDER * 255), "255 at row 1, column 2"),
    (lambda: solve(GLIDER * 256.0), "256.0 at row 1, column 2"),
    (lambda: solve(GLIDER * 2), "2 at row 1, column 2"),
    (lambda: solve(GLIDER * 2.0 - 1), "-1.0 at row 0, column 0"),
    (lambda: solve(GLIDER / 2), "0.5 at row 1"),
    (lambda: solve([[0, np.nan]]), "nan at row 0, column 1"),
    (lambda: solve(pd.DataFrame([[0, None]], dtype="Int64")), r"<NA> at \[0, 1\]"),
    (lambda: solve("bo$2bo$3o!"), "holds text"),
    (lambda: solve(None), "not None"),
    (lambda: solve(GLIDER, 0), "delta takes a whole number from 1 to 32"),
    (lambda: solve(GLIDER, 1.5), 'not "1.5"'),
    (lambda: solve(GLIDER, edges="wrap"), "torus, dead, plane or open"),
    (lambda: solve(GLIDER, margin=2), 'margin needs edges "plane"'),
    (lambda: solve(GLIDER, rule="B0/S23"), "the rule B0/S23"),
    (lambda: solve(GLIDER[1:], symmetry="C4"), "needs a square target"),
    (lambda: solve(GLIDER, time=-1), "seconds above 0"),
    (lambda: solve(GLIDER, quiet_space="maybe"), "on or off"),
    (lambda: solve(GLIDER, set={"speed": 9}), 'no option "speed"'),
    (lambda: solve(GLIDER, dont_care=ALL[1:]), r"dont_care has shape \(5, 6\)"),
    (lambda: solve(GLIDER, dead=np.ones((8, 8))), r"dead has shape \(8, 8\), but the target has shape"),
    (lambda: solve(GLIDER, edges="plane", margin=0, dead=np.ones((8, 8))), "only rows 0 to 5"),
    (lambda: solve(GLIDER, dead=ALL, pin_start=GLIDER), "dead and pin_start disagree: .* row 1, column 2"),
    (lambda: solve(GLIDER, soft=True), "none of them is given"),
    (lambda: solve(GLIDER, pins=ALL), "list of retrolife.Pin"),
    (lambda: solve(GLIDER, pins=[Pin()]), "has no mask"),
    (lambda: solve(GLIDER, pins=[Pin(ALL, GLIDER)]), "cannot be both"),
    (lambda: solve(GLIDER, pins=[Pin(ALL, generation=2)]), "2 back, but the delta is 1"),
    (lambda: solve(GLIDER, pins=[Pin(ALL, generation="first")]), '"all", "start" or a number'),
    (lambda: alternatives(GLIDER, edges=5), 'not "5"'),
    (lambda: count(GLIDER, limit=0), "limit takes"),
    (lambda: forced(np.zeros((1024, 1024))), "too large"),
    (lambda: step(GLIDER, -1), "not -1"),
    (lambda: step(GLIDER, 2**32 + 1), "far past its limit"),
    (lambda: step(GLIDER, 3, edges="open"), "nothing is left"),
    (lambda: step(GLIDER, 10**9, edges="plane"), "grows past the limit"),
    (lambda: solve_many(TWO.reshape(2, 36)), r"\(targets, rows, columns\), but its shape is \(2, 36\)"),
    (lambda: solve_many([GLIDER, GLIDER * 3]), "target 1 has 3"),
    (lambda: solve_many(TWO, [1]), "number of targets is 2"),
    (lambda: solve_many(TWO, [1, 33]), "target 1 has delta 33"),
    (lambda: solve_many(TWO, [1, 33], edges="plane"), "33"),
    (lambda: solve_many(TWO, [1, np.nan]), "delta of target 1"),
    (lambda: solve_many(TWO, progress=True), "function of"),
    (lambda: solve_many(TWO, edges="plane", budget=1), "budget needs"),
    (lambda: solve_many(TWO, edges="plane", warm_up=1), "warm_up needs"),
    (lambda: solve_many(TWO, minimise=True, warm_up=1), "a warm-up does not go with minimising"),
    (lambda: solve_many(TWO, [1, 30], warm_up=5), "id 1 has delta 30"),
]


class CarelessInput(unittest.TestCase):
    def test_each_mistake_is_named(self):
        for call, cause in CASES:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                call()
