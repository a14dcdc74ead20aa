"""What a user gets for a square that is drawn at random on a solved puzzle, and pinned dead."""

import json
import pathlib
import random
import statistics
from dataclasses import dataclass

from measure import RETROLIFE, timed
from steering import BOARD, SECONDS, SIDE, Cells, Known, chain_of, known_puzzles, lines, square


@dataclass
class Drawn:
    outcome: str
    old: Cells  # the start before the pin,
    new: Cells  # and after it
    pinned: Cells
    wrong: int
    erased: int  # wrong cells if the square were only erased from the old start


def played(cells: Cells, steps: int) -> Cells:
    for _ in range(steps):
        counts = {(row, col): sum(((row + down) % SIDE, (col + across) % SIDE) in cells
                                  for down in (-1, 0, 1) for across in (-1, 0, 1)) for row, col in BOARD}
        cells = {cell for cell, count in counts.items() if count == 3 or (count == 4 and cell in cells)}
    return cells


def draw(program: str, known: Known, state: str, pinned: Cells, scratch: pathlib.Path) -> Drawn:
    pins, answer = scratch / "drawn.pins", scratch / "drawn.csv"
    pins.write_text(lines(state, known.delta, pinned))
    answer.unlink(missing_ok=True)
    said = timed(program, "solve", known.file, "--pins", pins, "--time", SECONDS, "--json", "-o", answer)
    bits = answer.read_text().split()[-1].split(",")[1:] if answer.exists() else []
    new = {divmod(place, SIDE) for place, bit in enumerate(bits) if bit == "1"}
    target, old = known.generations[0], known.generations[-1]
    return Drawn(json.loads(said.output)["outcome"], old, new, pinned, len(played(new, known.delta) ^ target),
                 len(played(old - pinned, known.delta) ^ target))


def report_hard(results: list[Drawn]) -> str:
    closest = [result for result in results if result.outcome in ("closest", "undecided")]
    mends = [len(result.old ^ result.new) for result in results
             if result.outcome == "solved" and result.old & result.pinned]
    return (f"{len(results) - len(closest)} of {len(results)} decided; the rest have "
            f"{sum(result.wrong for result in closest)} wrong cells, against "
            f"{sum(result.erased for result in closest)} by erasing; "
            f"a mend changes {statistics.median(mends or [0]):.0f} cells at the median")


def report_soft(results: list[Drawn]) -> str:
    return (f"{sum(result.wrong == 0 for result in results)} of {len(results)} exact; "
            f"{sum(len(result.new & result.pinned) for result in results)} of the squares' "
            f"{sum(len(result.old & result.pinned) for result in results)} live cells are left")


def run(scratch: pathlib.Path, programs: dict[str, str]) -> None:
    """The workspaces come from the earliest program, since every later one can open them."""
    solved = []
    for known in (known for delta in (2, 3, 5) for known in known_puzzles(delta, 2, scratch)):
        file = known.file.with_suffix(".rlw")
        timed(next(iter(programs.values())), "solve", known.file, "-o", file)
        solved.append(Known(file, chain_of(file, scratch)))
    for label, program in programs.items():
        kinds = [("dead", 4, report_hard), ("dead", 8, report_hard)]
        for state, side, report in kinds + [("prefer dead", 8, report_soft)] * (program == RETROLIFE):
            chance = random.Random(side)
            results = [draw(program, known, state, square(chance, side), scratch) for known in solved]
            print(f"{label}, {state} {side}x{side}: {report(results)}", flush=True)
