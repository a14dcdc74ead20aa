"""Measures retrolife. Run it when nothing else is running, and compare only within one run."""

import argparse
import pathlib
import tempfile
from collections.abc import Callable

import batches
import deep
import discovery
import drawn
import earlier
import explorer
import growth
import large
import likeliest
import limits
import narrow
import package
import pins
import proofs
import questions
import race
import solving
import speed
import steering
from measure import ROOT

NAMES = ["solve", "earlier", "methods", "shortcuts", "speed", "explorer", "natural", "proofs", "growth",
         "limits", "pins", "busy", "steering", "drawn", "questions", "budgets", "batches", "warm-up",
         "likeliest", "large", "package", "discovery", "race", "narrow", "soups", "words"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="./bootstrap bench", description=__doc__)
    parser.add_argument("file", nargs="?", type=pathlib.Path, default=ROOT / "data" / "test.csv",
                        help="Kaggle puzzles (default: the sample)")
    parser.add_argument("--only", action="append", choices=NAMES,
                        help="run just this benchmark; may be repeated")
    parser.add_argument("--commit", default="41fc4c1",
                        help="the earlier commit to compare with, or a program built from it, or none")
    parser.add_argument("--rows", type=int, default=5000, help="how many to generate for --only batches")
    options = parser.parse_args()
    puzzles = options.file.resolve()
    with tempfile.TemporaryDirectory() as name:
        scratch = pathlib.Path(name)
        benchmarks: dict[str, Callable[[], None]] = {
            "solve": lambda: solving.run(puzzles, scratch),
            "earlier": lambda: earlier.run(puzzles, scratch, options.commit),
            "methods": lambda: solving.run_methods(puzzles, scratch),
            "shortcuts": lambda: solving.run_shortcuts(scratch),
            "speed": lambda: speed.run(puzzles, scratch),
            "steering": lambda: steering.run(puzzles, scratch, earlier.programs(options.commit)),
            "drawn": lambda: drawn.run(scratch, earlier.programs(options.commit)),
            "questions": lambda: questions.run(scratch),
            "soups": lambda: deep.run_soups(puzzles, scratch, earlier.programs(options.commit)),
            "words": lambda: deep.run_words(earlier.programs(options.commit)),
            "budgets": lambda: batches.run_budgets(puzzles, scratch),
            "batches": lambda: batches.run(puzzles, scratch, earlier.programs(options.commit), options.rows),
            "warm-up": lambda: batches.run_warm_up(puzzles, scratch),
            "large": lambda: large.run(scratch, earlier.programs(options.commit)),
            "package": lambda: package.run(puzzles, scratch),
            "likeliest": lambda: likeliest.run(scratch),
            "discovery": discovery.run,
            "race": lambda: race.run(scratch),
            "narrow": narrow.run,
            "limits": limits.run,
            "pins": lambda: pins.run(scratch),
            "busy": lambda: pins.busy_machine(puzzles, scratch),
            "growth": lambda: growth.run(scratch),
            "explorer": lambda: explorer.run(puzzles, scratch),
            "natural": lambda: explorer.run_natural(puzzles, scratch),
            "proofs": lambda: proofs.run(puzzles),
        }
        for chosen in options.only or NAMES:
            print(f"== {chosen}", flush=True)
            benchmarks[chosen]()


if __name__ == "__main__":
    main()
