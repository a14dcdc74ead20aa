"""How soon `orphan --find` finds its first orphan."""

import signal
import statistics
import subprocess
import time

from measure import RETROLIFE, children_cpu

# The options, the seeds to try, and the seconds within which an orphan is wanted.
CASES = [("--find 12x12 --symmetry C4", 10, 20), ("--find 12x12", 5, 20),
         ("--find 16x16 --rule B36/S23", 3, 60)]


def first_orphan(options: str, seed: int, limit: int) -> tuple[float, float] | None:
    """Wall and CPU seconds, or None if time ran out."""
    cpu, began = children_cpu(), time.perf_counter()
    with subprocess.Popen([RETROLIFE, "orphan", *options.split(), "--seed", str(seed), "--time", str(limit)],
                          text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        if any("an orphan of" in line for line in process.stderr or ()):
            process.send_signal(signal.SIGINT)
        wall = time.perf_counter() - began
        verdict = process.communicate()[0].partition("\n")[0]
    if verdict not in ("orphan", "undecided"):
        raise SystemExit(f"orphan {options} failed")
    return (wall, children_cpu() - cpu) if verdict == "orphan" else None


def run() -> None:
    for options, seeds, limit in CASES:
        found = [times for seed in range(seeds) if (times := first_orphan(options, seed, limit))]
        print(f"{options}: an orphan within {limit} s on {len(found)} of {seeds} seeds", end="")
        for name, seconds in zip(("wall", "CPU"), zip(*found)):
            print(f"; {name} median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s", end="")
        print(flush=True)
