"""Long chains: back to Kaggle's first soup, and words as deep as possible."""

import pathlib
import re
import statistics

from large import solve
from measure import rows_of_delta, timed
from solving import summary

SECONDS = 30
WORDS = ["LIFE", "HELLO", "CONWAY", "EDEN", "CHAOS", "WORLD", "NOISE", "ANCHOR"]


def run_soups(puzzles: pathlib.Path, scratch: pathlib.Path, programs: dict[str, str]) -> None:
    """Five steps lie between a soup and Kaggle's start, so each delta-5 row has an answer at delta 10."""
    rows = rows_of_delta(puzzles, scratch, most=100)[5]
    for label, program in programs.items():
        result = timed(program, "solve", rows, "--delta", 10, "--time", 2)
        print(f"{label[-12:]:12} {summary(result, rows, scratch, '--delta', '10')}", flush=True)


def run_words(programs: dict[str, str]) -> None:
    for label, program in programs.items():
        runs = [solve("--text", word, "--deepest", "--time", SECONDS, program=program) for word in WORDS]
        depths = [int(re.findall(r"solved at delta (\d+)", said)[-1]) for said, *_ in runs]
        print(f"{label[-12:]:12} {dict(zip(WORDS, depths))}; median {statistics.median(depths)}, "
              f"at most {max(megabytes for *_, megabytes in runs):.0f} MB", flush=True)
