"""Whether --time, keys and Esc hold with 20,000 pins, during a large export, and on a busy machine."""

import os
import pathlib
import random
import subprocess
import time

from explorer import SMALL, cursor_times, spread
from measure import RETROLIFE, timed
from pty_screen import PtyScreen
from solving import summary

MOST_PINS = 20000


def overlapping(side: int, delta: int, states: list[str], generations: bool) -> str:
    chance = random.Random(1)

    def span(least: int, most: int) -> str:
        return "-".join(map(str, sorted(chance.randint(least, most) for _ in range(2))))

    return "".join(f"{chance.choice(states)} {span(1, delta) if generations else 'all'} "
                   f"{span(0, side - 1)} {span(0, side - 1)}\n" for _ in range(MOST_PINS))


CASES = {
    "25x25, delta 5, overlapping": (25, 5, overlapping(25, 5, ["dead"], False)),
    "128x128, delta 1, one a cell": (128, 1, "".join(f"dead 1 {i // 128} {i % 128}\n" for i in range(16384))),
    "128x128, delta 3, overlapping": (128, 3, overlapping(128, 3, ["dead", "alive", "free"], True)),
    "128x128, delta 32, overlapping": (128, 32, overlapping(128, 32, ["dead", "alive", "free"], True)),
}


def under_pins(scratch: pathlib.Path, name: str) -> None:
    side, delta, lines = CASES[name]
    puzzle, pins = scratch / f"{side}-{delta}.csv", scratch / "many.pins"
    timed(RETROLIFE, "generate", "--count", 1, "--size", side, "--delta", delta, "--seed", 2, "-o", puzzle)
    pins.write_text(lines)
    commands = [["solve", "--strategy", name] for name in ("guided", "stepwise", "whole")] + [["count"]]
    worst = max(timed(RETROLIFE, *command, puzzle, "--pins", pins, "--time", 1).wall for command in commands)
    print(f"{name}: --time 1 takes at most {worst:.2f} s")

    screen = PtyScreen(scratch / name, SMALL, puzzle, "--pins", pins, "--time", 600)
    screen.wait("row 0 col 0")
    moves = cursor_times(screen)
    edits, undos = [], []
    for _ in range(10):
        time.sleep(0.2)
        edits.append(screen.press("a", r"csv\*"))
        time.sleep(0.2)
        undos.append(screen.press("u", "csv "))
    stop = screen.press("a\x1b\x1b/", "go to id")
    print(f"  a move: {spread(moves)}\n  a pin: {spread(edits)}\n  undo: {spread(undos)}\n"
          f"  a pin, Esc and another key: {stop * 1e3:.0f} ms", flush=True)
    screen.close()


def during_export(scratch: pathlib.Path) -> None:
    empty = scratch / "empty.rle"
    empty.write_text("x = 128, y = 128\n!\n")
    screen = PtyScreen(scratch, SMALL, empty, "--edges", "open", "--delta", 32, "--solution", empty)
    screen.wait(" solved")
    idle = cursor_times(screen)
    screen.press(f"e{scratch}/x.cnf\ny", "Esc stops")
    busy = cursor_times(screen)
    stop = screen.press("\x1b", "stopped")
    print(f"a key during a large export: {spread(busy)} (idle: {spread(idle)}); Esc {stop * 1e3:.0f} ms")
    screen.close()


def busy_machine(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    print(f"idle: {summary(timed(RETROLIFE, 'solve', puzzles), puzzles, scratch)}", flush=True)
    hogs = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(2 * (os.cpu_count() or 1))]
    try:
        print(f"busy: {summary(timed(RETROLIFE, 'solve', puzzles), puzzles, scratch)}", flush=True)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()


def run(scratch: pathlib.Path) -> None:
    for name in CASES:
        (scratch / name).mkdir()
        under_pins(scratch, name)
    during_export(scratch)
