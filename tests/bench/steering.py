"""How often, and how soon, solve answers under pins."""

import pathlib
import random
import statistics
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass

from measure import RETROLIFE, row_ids, timed

SIDE = 25
SECONDS = 5
CASES = 8
Cells = set[tuple[int, int]]
BOARD = {divmod(place, SIDE) for place in range(SIDE * SIDE)}


@dataclass
class Known:
    """A puzzle with a chain that solves it; generations[0] is the target."""
    file: pathlib.Path
    generations: list[Cells]

    @property
    def delta(self) -> int:
        return len(self.generations) - 1


def chain_of(source: pathlib.Path, scratch: pathlib.Path, *flags: object) -> list[Cells]:
    timed(RETROLIFE, "export", source, *flags, "--chain", "-o", scratch / "chain.csv")
    rows = [line.split(",")[2:] for line in (scratch / "chain.csv").read_text().splitlines()[:0:-1]]
    (scratch / "chain.csv").unlink()
    boards = [rows[0][len(BOARD):]] + [row[:len(BOARD)] for row in rows]
    return [{divmod(place, SIDE) for place, bit in enumerate(board) if bit == "1"} for board in boards]


def known_puzzles(delta: int, seed: int, scratch: pathlib.Path) -> list[Known]:
    found: list[Known] = []
    while len(found) < CASES:
        file = scratch / f"known-{delta}-{len(found)}.csv"
        seed += 1000
        file.write_text(timed(RETROLIFE, "generate", "--count", 1, "--train", "--delta", delta,
                              "--seed", seed + delta).output)
        known = Known(file, chain_of(file, scratch, "--solution", file))
        found += [known] if len(known.generations[0]) >= 40 else []
    return found


def lines(state: str, generations: object, cells: Cells) -> str:
    return "".join(f"{state} {generations} {row} {col}\n" for row, col in sorted(cells))


def square(chance: random.Random, side: int) -> Cells:
    top, left = chance.randrange(SIDE - side), chance.randrange(SIDE - side)
    return {(row + top, col + left) for row, col in BOARD if max(row, col) < side}


def unused(known: Known, chance: random.Random) -> str:
    return lines("dead", "all", BOARD.difference(*known.generations))


def patch(known: Known, chance: random.Random) -> str:
    cells, start = square(chance, 6), known.generations[-1]
    return lines("alive", known.delta, cells & start) + lines("dead", known.delta, cells - start)


def band(known: Known, chance: random.Random) -> str:
    top = chance.randrange(SIDE - 8)
    rows = {cell for cell in BOARD if top <= cell[0] < top + 8}
    return lines("dead", known.delta, rows - known.generations[-1])


def emptied(known: Known, chance: random.Random) -> str:
    """The chain does not obey this one, so a proof is an answer too."""
    generation = chance.randint(1, known.delta)
    tries = [square(chance, 4) for _ in range(100)]
    lively = (cells for cells in tries if len(cells & known.generations[generation]) > 2)
    top, left = min(next(lively, tries[0]))
    return f"dead {generation} {top}-{top + 3} {left}-{left + 3}\n"


KINDS: dict[str, Callable[[Known, random.Random], str]] = {
    "every cell that a known chain never uses": unused,
    "a 6x6 patch of a known start": patch,
    "the dead cells in 8 rows of a known start": band,
    "a 4x4 square with life in it, dead in one generation": emptied,
}


def answer_time(program: str, file: pathlib.Path, pins: str, scratch: pathlib.Path) -> float:
    """Infinite if there is no answer."""
    (scratch / "case.pins").write_text(pins)
    began = time.perf_counter()
    status = subprocess.run([program, "solve", file, "--pins", scratch / "case.pins", "--time", str(SECONDS)],
                            capture_output=True, check=False).returncode
    if status not in (0, 3, 4):
        raise SystemExit(f"solve ended with status {status}")
    return float("inf") if status == 4 else time.perf_counter() - began


def run(puzzles: pathlib.Path, scratch: pathlib.Path, programs: dict[str, str]) -> None:
    by_delta = {delta: known_puzzles(delta, 1, scratch) for delta in (2, 3, 5)}
    solved = []
    for row in row_ids(puzzles)[:40]:
        file = scratch / f"{row}.rlw"
        timed(RETROLIFE, "export", puzzles, "--id", row, "--time", SECONDS, "-o", file)
        solved.append(Known(file, chain_of(file, scratch)))
    for label, program in programs.items():
        print(f"{label}: answered within {SECONDS} s, of {CASES} at each of delta 2, 3 and 5")
        for name, make in KINDS.items():
            chance = random.Random(name)
            counts = [sum(answer_time(program, known.file, make(known, chance), scratch) < float("inf")
                          for known in cases) for cases in by_delta.values()]
            print(f"  {name}: {counts}", flush=True)
        chance = random.Random(1)
        times = [answer_time(program, known.file, emptied(known, chance), scratch) for known in solved]
        print(f"  one 4x4 pin on each of {len(times)} solved puzzles: "
              f"median {statistics.median(times):.2f} s, {times.count(float('inf'))} unanswered", flush=True)
