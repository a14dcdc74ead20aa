"""How time and memory grow: with the size of a file, and with long use of the explorer."""

import pathlib

from measure import RETROLIFE, timed
from pty_screen import PtyScreen

SIZE = (80, 24)


def loading(scratch: pathlib.Path, count: int) -> tuple[float, float]:
    big = scratch / "big.csv"
    timed(RETROLIFE, "generate", "--count", count, "--seed", 2, "-o", big)
    screen = PtyScreen(scratch, SIZE, big)
    figures = screen.wait(rf"of {count}\)"), screen.peak_megabytes()
    screen.close()
    big.unlink()
    print(f"{count} rows: {figures[0]:.2f} s, {figures[1]:.0f} MB", flush=True)
    return figures


def alternatives(scratch: pathlib.Path, puzzles: pathlib.Path) -> None:
    screen = PtyScreen(scratch, SIZE, puzzles)
    screen.wait(" solved")
    for number in range(2, 10001):
        screen.press("n", f"alternative {number}")
        if number in (1000, 5000, 10000):
            print(f"{number} alternatives: {screen.peak_megabytes():.1f} MB", flush=True)
    screen.close()


def walk(scratch: pathlib.Path, puzzles: pathlib.Path) -> None:
    screen = PtyScreen(scratch, SIZE, puzzles)
    for place in range(2, 1001):
        screen.press("\x1b[6~", rf"\({place} of[^\n]* solved")
        if place in (100, 500, 1000):
            print(f"{place} puzzles: {screen.peak_megabytes():.1f} MB", flush=True)
    screen.close()


def run(scratch: pathlib.Path) -> None:
    small, large = loading(scratch, 50000), loading(scratch, 500000)
    print(f"ten times the rows: {large[0] / small[0]:.1f} times the time, "
          f"{large[1] / small[1]:.1f} times the memory")
    puzzles = scratch / "walk.csv"
    timed(RETROLIFE, "generate", "--count", 1000, "--delta", 1, "--seed", 2, "-o", puzzles)
    alternatives(scratch, puzzles)
    walk(scratch, puzzles)
