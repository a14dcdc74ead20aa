"""How well a batch spends its time: with no limits, under a budget, and on a warm-up."""

import json
import pathlib

from measure import RETROLIFE, timed
from solving import summary


def run(puzzles: pathlib.Path, scratch: pathlib.Path, programs: dict[str, str], rows: int) -> None:
    """Each program with no options, and then this tree with the first program's CPU time as its budget."""
    generated = scratch / "generated.csv"
    timed(RETROLIFE, "generate", "--count", rows, "--seed", 2020, "-o", generated)
    for file in (puzzles, generated):
        print(file.name)
        seconds: list[float] = []
        for label, program in programs.items():
            result = timed(program, "solve", file)
            seconds.append(result.cpu)
            print(f"  {label[-12:]:12} {summary(result, file, scratch)}, "
                  f"{result.cpu / seconds[0]:.2f} of the first's time", flush=True)
        if file == generated:
            result = timed(RETROLIFE, "solve", file, "--budget", f"{seconds[0]:.2f}")
            print(f"  {'--budget':12} {summary(result, file, scratch)}", flush=True)


def run_budgets(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    """Each limit on a row, against a budget of the CPU time that it took."""
    for flags in ("--work 60000", "--work 150000", "--work 400000", "--time 2"):
        limited = timed(RETROLIFE, "solve", puzzles, *flags.split())
        print(f"{flags:14} {summary(limited, puzzles, scratch)}")
        budgeted = timed(RETROLIFE, "solve", puzzles, "--budget", f"{limited.cpu:.2f}")
        print(f"{'  --budget':14} {summary(budgeted, puzzles, scratch)}", flush=True)


def run_warm_up(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    result = timed(RETROLIFE, "solve", puzzles, "--warm-up", 5, "--json", "-o", scratch / "warm.csv")
    answer = json.loads(result.output)
    reached = [row["warm_up"] for row in answer["rows"]]
    print(f"{answer['exact']} of {answer['boards']} exact, {result.cpu:.1f} CPU s; rows by warm-up reached: "
          + ", ".join(f"{back}: {reached.count(back)}" for back in range(6)), flush=True)
