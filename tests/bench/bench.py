"""Measures retrolife. Run it when nothing else is running, and compare only within one run."""

import argparse
import pathlib
import tempfile
from collections.abc import Callable

import explorer
import proofs
import solving
from measure import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="./bootstrap bench", description=__doc__)
    parser.add_argument("file", nargs="?", type=pathlib.Path, default=ROOT / "data" / "test.csv",
                        help="Kaggle puzzles (default: the sample)")
    parser.add_argument("--only", action="append", choices=["solve", "explorer", "natural", "proofs"],
                        help="run just this benchmark; may be repeated")
    parser.add_argument("--against", metavar="COMMAND",
                        help="another solver to compare with: a shell command that prints a "
                             "submission, with {} for the file")
    options = parser.parse_args()
    puzzles = options.file.resolve()
    with tempfile.TemporaryDirectory() as name:
        scratch = pathlib.Path(name)
        benchmarks: dict[str, Callable[[], None]] = {
            "solve": lambda: solving.run(puzzles, scratch, options.against),
            "explorer": lambda: explorer.run(puzzles, scratch),
            "natural": lambda: explorer.run_natural(puzzles, scratch),
            "proofs": lambda: proofs.run(puzzles),
        }
        for chosen in options.only or benchmarks:
            print(f"== {chosen}", flush=True)
            benchmarks[chosen]()


if __name__ == "__main__":
    main()
