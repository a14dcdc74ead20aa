"""Quality and CPU time of solve: with its defaults, and by method."""

import json
import pathlib
import re
import subprocess

from measure import RETROLIFE, Timed, rows_of_delta, timed

SLOW_STRATEGY_ROWS = 4
FAST_STRATEGY_ROWS = 20


def summary(result: Timed, puzzles: pathlib.Path, scratch: pathlib.Path, *flags: str) -> str:
    (scratch / "submission.csv").write_text(result.output)
    scored = timed(RETROLIFE, "score", puzzles, scratch / "submission.csv", "--json", *flags)
    score = json.loads(scored.output)
    return (f"{score['exact']:4} of {score['boards']:4} exact, error {score['mean_absolute_error']:.6f}, "
            f"{result.cpu:6.1f} CPU s, {result.cpu / score['boards'] * 1e3:6.1f} ms a board")


def run(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    for delta, rows in rows_of_delta(puzzles, scratch).items():
        print(f"delta {delta}: {summary(timed(RETROLIFE, 'solve', rows), rows, scratch)}", flush=True)
    patient = timed(RETROLIFE, "solve", puzzles, "--time", 60)
    print(f"--time 60: {summary(patient, puzzles, scratch)}", flush=True)


def vector_paths() -> list[str]:
    return [name for name in ("avx512", "avx2", "portable")
            if subprocess.run([RETROLIFE, "solve", "--vector", name, "--help"], capture_output=True,
                              check=False).returncode == 0]


def run_methods(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    """The strategies that have no vector code get fewer rows, since most use all their time."""
    methods = [(f"--vector {name}", FAST_STRATEGY_ROWS) for name in vector_paths()]
    methods += [(f"--strategy {name}", SLOW_STRATEGY_ROWS) for name in ("stepwise", "whole")]
    for flags, most in methods:
        for delta, rows in rows_of_delta(puzzles, scratch, most).items():
            result = timed(RETROLIFE, "solve", rows, *flags.split())
            print(f"{flags:20} delta {delta}: {summary(result, rows, scratch)}", flush=True)


def run_shortcuts(scratch: pathlib.Path) -> None:
    """On the sparse rows of a generated set, which is where the shortcuts apply."""
    known, sparse = scratch / "known.csv", scratch / "sparse.csv"
    timed(RETROLIFE, "generate", "--count", 50000, "--train", "--seed", 4, "-o", known)
    header, *rows = timed(RETROLIFE, "generate", "--count", 8000, "--seed", 3).output.splitlines()
    rows = [row for row in rows if len(re.findall(r",1(?=,|$)", row)) <= 30]
    sparse.write_text("\n".join([header, *rows]))
    ways: dict[str, list[object]] = {"none": ["--no-shortcuts"], "usual": [], "--known": ["--known", known]}
    for name, flags in ways.items():
        result = timed(RETROLIFE, "solve", sparse, *flags)
        print(f"{name:8} {summary(result, sparse, scratch)}", flush=True)
