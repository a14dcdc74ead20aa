"""Runs a command and times it."""

import os
import pathlib
import resource
import subprocess
import time
from dataclasses import dataclass

ROOT = pathlib.Path(__file__).resolve().parents[2]
RETROLIFE = os.environ.get("RETROLIFE", str(ROOT / "build" / "retrolife"))


@dataclass
class Timed:
    output: str
    wall: float
    cpu: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(*command: object, text: str = "") -> Timed:
    cpu, wall = children_cpu(), time.perf_counter()
    result = subprocess.run([str(word) for word in command], input=text, text=True,
                            capture_output=True, check=False)
    if result.returncode not in (0, 3, 4):
        raise SystemExit(result.stderr)
    return Timed(result.stdout, time.perf_counter() - wall, children_cpu() - cpu)


def row_ids(puzzles: pathlib.Path) -> list[str]:
    """Of a file as Kaggle serves it, with the id first."""
    return [line.partition(",")[0] for line in puzzles.read_text().splitlines()[1:]]


def rows_of_delta(puzzles: pathlib.Path, scratch: pathlib.Path,
                  most: int | None = None) -> dict[int, pathlib.Path]:
    """Splits a file as Kaggle serves it into one for each delta."""
    header, *rows = puzzles.read_text().splitlines()
    files = {}
    for delta in sorted({int(row.split(",")[1]) for row in rows}):
        files[delta] = scratch / f"delta-{delta}.csv"
        chosen = [row for row in rows if int(row.split(",")[1]) == delta]
        files[delta].write_text("\n".join([header, *chosen[:most]]))
    return files
