"""The error, calibration and speed of the likeliest past, on rows that the weights were not fitted to."""

import csv
import json
import pathlib

from measure import RETROLIFE, timed

ROWS = 5000
SEED = 2014
TEST_SET_ROWS = 50000


def start_cells(table: pathlib.Path) -> list[float]:
    with table.open() as stream:
        return [float(value) for row in csv.DictReader(stream)
                for name, value in row.items() if name.startswith("start")]


def print_calibration(truth: pathlib.Path, chances: pathlib.Path) -> None:
    cells, given, alive = [0] * 10, [0.0] * 10, [0.0] * 10
    for chance, state in zip(start_cells(chances), start_cells(truth), strict=True):
        tenth = min(int(10 * chance), 9)
        cells[tenth] += 1
        given[tenth] += chance
        alive[tenth] += state
    for tenth, count in enumerate(cells):
        if count:
            print(f"  from {tenth / 10:.1f}: {count:8} cells, given {given[tenth] / count:.3f}, "
                  f"alive {alive[tenth] / count:.3f}")


def measure(scratch: pathlib.Path, rows: int, *terms: object, size: int = 20) -> float:
    """Returns the CPU seconds a row."""
    truth, starts, chances = (scratch / f"{name}-{rows}.csv" for name in ("truth", "likeliest", "chances"))
    timed(RETROLIFE, "generate", "--count", rows, "--size", size, "--train", "--seed", SEED, "-o", truth,
          *terms)
    cpu = timed(RETROLIFE, "solve", truth, "--goal", "likeliest", "-o", starts, "--probabilities", chances,
                *terms).cpu
    score = json.loads(timed(RETROLIFE, "score", truth, starts, "--json", *terms).output)
    print(f"{rows} rows of {size}x{size}, {' '.join(map(str, terms))}: {1e3 * cpu / rows:.1f} CPU ms a row")
    for line in [*score["by_delta"], score]:
        print(f"  delta {line.get('delta', 'all'):>3}: error {line['start_error']:.4f}, empty board "
              f"{line['empty_error']:.4f}, ratio {line['start_error'] / line['empty_error']:.3f}")
    print_calibration(truth, chances)
    return cpu / rows


def run(scratch: pathlib.Path) -> None:
    seconds = measure(scratch, ROWS, "--edges", "dead")
    print(f"the 2014 test set would take {TEST_SET_ROWS * seconds / 60:.0f} CPU minutes", flush=True)
    measure(scratch, 300, "--edges", "torus", size=25)
    measure(scratch, 200, "--edges", "dead", "--rule", "B36/S23")
