"""Naming, finding and shrinking orphans, and counting parents."""

import collections
import pathlib
import random
import re
import statistics

from measure import RETROLIFE, ROOT, row_ids, timed

INVADER = """..O.....O..\n...O...O...\n..OOOOOOO..\n.OO.OOO.OO.
OOOOOOOOOOO\nO.OOOOOOO.O\nO.O.....O.O\n...OO.OO...\n"""


def placed(rows: list[str], chance: random.Random) -> str:
    """The orphan, turned at random, anywhere on an otherwise empty torus."""
    side = max(25, len(rows[0]) + 2)
    rows = rows[::chance.choice([1, -1])]
    if chance.random() < 0.5:
        rows = [row[::-1] for row in rows]
    if chance.random() < 0.5:
        rows = ["".join(column) for column in zip(*rows)]
    top, left = chance.randrange(side), chance.randrange(side)
    live = {((top + r) % side, (left + c) % side)
            for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "O"}
    return "\n".join("".join(".O"[(r, c) in live] for c in range(side)) for r in range(side))


def run(puzzles: pathlib.Path) -> None:
    chance = random.Random(1)
    idle = statistics.median(timed(RETROLIFE, "--version").wall for _ in range(20))
    print(f"starting the program, which every time below includes: {idle * 1e3:.1f} ms")
    catalogue = (ROOT / "data" / "orphans.txt").read_text()
    command = (RETROLIFE, "orphan", "-", "--edges", "torus")
    for name, drawing in re.findall(r"^orphan (.*)\n.*\n.*\n.*\n([O.?\n]+)", catalogue, re.M):
        rows = drawing.split()
        named = [timed(*command, text=placed(rows, chance)) for _ in range(8)]
        assert all(name in result.output for result in named)
        wall = statistics.median(result.wall for result in named)
        print(f"{name}: named in {wall * 1e3:.1f} ms ({wall / idle:.1f} starts)", end="")
        if len(rows[0]) <= 14:
            found = [timed(*command, "--no-catalogue", text=placed(rows, chance)) for _ in range(3)]
            assert all(", minimal" in result.output for result in found)
            print("; found and shrunk in", ", ".join(f"{r.wall:.1f}" for r in found), "s", end="")
        print(flush=True)

    count = timed(RETROLIFE, "count", "-", "--margin", 1, text=INVADER)
    print(f"the invader's {count.output.strip()} parents: {count.wall:.2f} s")
    answers = collections.Counter(timed(RETROLIFE, "orphan", puzzles, "--id", row).output.strip()
                                  for row in row_ids(puzzles))
    print("the file's targets:", dict(answers))
