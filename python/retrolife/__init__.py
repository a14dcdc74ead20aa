"""Conway's Game of Life, backwards.

>>> import retrolife
>>> target = [[0, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 1, 0], [0, 1, 1, 1, 0], [0, 0, 0, 0, 0]]
>>> result = retrolife.solve(target, delta=2)
>>> result.outcome, retrolife.step(result.start, 2).tolist() == target
('solved', True)

A board is anything that NumPy takes as a 2-D array of 0 and 1. help(retrolife.solve) explains the
keywords that the functions share. This package does not include the `retrolife` command.
"""

from ._handle import VERSION as __version__
from ._problem import FREE, Pin
from ._questions import (Interrupted, alternatives, count, find_orphan, forced, orphans, probabilities, solve,
                         solve_many, step)
from ._results import Count, Forced, Orphan, Orphans, Result, Terms

__all__ = [
    "FREE", "Count", "Forced", "Interrupted", "Orphan", "Orphans", "Pin", "Result", "Terms", "__version__",
    "alternatives", "count", "find_orphan", "forced", "orphans", "probabilities", "solve", "solve_many",
    "step",
]
