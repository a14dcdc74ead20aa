"""The Python package: solve_many beside the command, and how soon Ctrl-C stops a search."""

import os
import pathlib
import shutil
import signal
import subprocess
import time

from measure import RETROLIFE, ROOT, timed

PYTHON = "/usr/bin/python3"  # Debian's, which has NumPy
REPEATS = 3

SOLVE_MANY = """
import sys, time, numpy, retrolife
rows = numpy.loadtxt(sys.argv[1], int, delimiter=",", skiprows=1)
side = round((rows.shape[1] - 2) ** 0.5)
wall, cpu = time.perf_counter(), time.process_time()
results = retrolife.solve_many(rows[:, 2:].reshape(-1, side, side), rows[:, 1])
print(time.perf_counter() - wall, time.process_time() - cpu, sum(each.wrong == 0 for each in results))
"""

INTERRUPTED = """
import signal, numpy, retrolife
signal.signal(signal.SIGINT, signal.default_int_handler)
def noise(side):
    return numpy.random.default_rng(1).random((side, side)) < 0.5
def soup(side):
    return retrolife.step(noise(side), 10)
small, medium, large = soup(25), soup(128), soup(1024)
print(flush=True)
try:
    retrolife.{}
except KeyboardInterrupt:
    print("stopped", flush=True)
"""
SEARCHES = ["solve(noise(25), 5)", "solve(large, 3)", "solve(medium, 4, strategy='whole')",
            "solve_many([large] * 4, 2, time=99)", "count(small, 2)", "forced(medium)", "orphans(noise(256))",
            "step(large, 10**9)"]


def install(scratch: pathlib.Path) -> dict[str, str]:
    """The package with the library of this build, which has the command's compiler flags."""
    shutil.copytree(ROOT / "python", scratch / "python", ignore=shutil.ignore_patterns("*.so.0"))
    shutil.copy(pathlib.Path(RETROLIFE).with_name("libretrolife.so.0"), scratch / "python" / "retrolife")
    return {**os.environ, "PYTHONPATH": str(scratch / "python")}


def compare_with_command(puzzles: pathlib.Path, environment: dict[str, str]) -> None:
    command, package = [], []
    for _ in range(REPEATS):
        ran = timed(RETROLIFE, "solve", puzzles)
        command.append((ran.wall, ran.cpu))
        output = subprocess.check_output([PYTHON, "-c", SOLVE_MANY, puzzles], env=environment)
        wall, cpu, exact = output.split()
        package.append((float(wall), float(cpu)))
    print(f"solve_many makes {int(exact)} rows exact; each time is the least of {REPEATS}")
    for column, name in enumerate(("wall", "CPU")):
        ours, commands = (min(times[column] for times in side) for side in (package, command))
        print(f"{name} s: solve_many {ours:.2f}, the command {commands:.2f}, ratio {ours / commands:.2f}")


def interrupt(search: str, environment: dict[str, str]) -> None:
    with subprocess.Popen([PYTHON, "-c", INTERRUPTED.format(search)], env=environment,
                          stdout=subprocess.PIPE) as process:
        assert process.stdout
        process.stdout.readline()
        time.sleep(2)
        process.send_signal(signal.SIGINT)
        began = time.perf_counter()
        stopped = process.stdout.readline()
        seconds = time.perf_counter() - began
        print(f"{search:40}", f"stops {seconds:.2f} s after Ctrl-C" if stopped else "had ended", flush=True)


def run(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    environment = install(scratch)
    compare_with_command(puzzles, environment)
    for search in SEARCHES:
        interrupt(search, environment)
