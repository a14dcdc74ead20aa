"""Another rule, and a symmetric start."""

import pathlib

from explorer import spread
from measure import RETROLIFE, timed
from solving import summary

PULSAR = ("2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
          "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!")


def run(scratch: pathlib.Path) -> None:
    puzzles, rule = scratch / "highlife.csv", ("--rule", "B36/S23")
    timed(RETROLIFE, "generate", "--count", 300, "--seed", 9, *rule, "-o", puzzles)
    print(f"HighLife: {summary(timed(RETROLIFE, 'solve', puzzles, *rule), puzzles, scratch, *rule)}")
    for how, seeds in [("from its own cycle", [0]), ("by search", list(range(1, 31)))]:
        for symmetry in ("D8", "C1"):
            results = [timed(RETROLIFE, "solve", "-", "--symmetry", symmetry, "--delta", 4, "--seed", seed,
                             text=PULSAR) for seed in seeds]
            print(f"the pulsar at delta 4, {symmetry}, {how}: {spread([result.wall for result in results])}; "
                  f"{sum(', solved' in result.output for result in results)} of {len(seeds)} solved")
