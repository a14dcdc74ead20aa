"""Large boards and pictures: time, memory, and how promptly the explorer answers. Needs Linux's /proc."""

import math
import os
import pathlib
import random
import re
import statistics
import subprocess
import time

from explorer import cursor_times, spread
from measure import RETROLIFE, timed
from pty_screen import PtyScreen

SETTLING = 100  # generations
PHOTO_SIDE = 300


def settled_soup(side: int, seed: int, scratch: pathlib.Path) -> pathlib.Path:
    draw = random.Random(seed).random
    grid = "".join("".join(".O"[draw() < 0.4] for _ in range(side)) + "\n" for _ in range(side))
    path = scratch / f"soup-{side}-{seed}.rle"
    timed(RETROLIFE, "step", "-", "--edges", "torus", "--delta", SETTLING, "-o", path, text=grid)
    return path


def solve(*flags: object, program: str = RETROLIFE) -> tuple[str, float, float, float]:
    """What it says, and its wall seconds, CPU seconds and peak megabytes."""
    began = time.perf_counter()
    with subprocess.Popen([program, "solve", "--time", "60", *map(str, flags)], text=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        assert process.stderr
        said = process.stderr.read()
        usage = os.wait4(process.pid, 0)[2]
    return said, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def soups(scratch: pathlib.Path) -> None:
    a_cell = {}
    for side, delta, count in [(128, 3, 5), (512, 2, 2), (1024, 1, 1)]:
        for seed in range(count):
            said, wall, cpu, megabytes = solve(settled_soup(side, seed, scratch), "--delta", delta)
            a_cell[side] = cpu / side ** 2
            print(f"{side}x{side} at delta {delta}: {said.splitlines()[-1]}, {wall:.1f} s, {cpu:.1f} CPU s, "
                  f"{megabytes:.0f} MB", flush=True)
    small = scratch / "small.csv"
    rows = []
    for seed in range(200):
        timed(RETROLIFE, "step", settled_soup(25, seed, scratch), "--delta", 0, "-o", small)
        header, row = small.read_text().splitlines()
        rows.append(f"{seed},{row.partition(',')[2]}")
        small.unlink()
    small.write_text("\n".join([header, *rows]))
    cpu = timed(RETROLIFE, "solve", small, "--delta", 2, "--no-shortcuts").cpu / len(rows) / 25 ** 2
    print(f"a cell at delta 2 takes {a_cell[512] / cpu:.2f} times as long at 512x512 as at 25x25", flush=True)


def shade(x: float, y: float) -> float:
    """A lit face on a graded ground, from 0 (black) to 1. Both coordinates go from -1 to 1."""
    if (x / 0.62) ** 2 + (y / 0.8) ** 2 > 1:
        return 0.55 + 0.35 * y * x + 0.08 * math.sin(9 * x)
    eyes = math.hypot(abs(x) - 0.25, (y + 0.15) * 1.6) < 0.1
    mouth = abs(y - 0.45 + 0.9 * x * x) < 0.04 and abs(x) < 0.28
    hair = y < -0.45 + 0.08 * math.sin(14 * x)
    return 0.1 if eyes or mouth else 0.25 if hair else 0.9 - 0.5 * math.hypot(x + 0.25, y + 0.1) ** 2


def photograph(scratch: pathlib.Path) -> None:
    path = scratch / "face.pgm"
    places = [2 * i / PHOTO_SIDE - 1 for i in range(PHOTO_SIDE)]
    path.write_bytes(f"P5 {PHOTO_SIDE} {PHOTO_SIDE} 255\n".encode() +
                     bytes(int(255 * min(max(shade(x, y), 0), 1)) for y in places for x in places))
    said, wall, _, _ = solve(path, "--dither", "--closest", "--time", 30)
    wrong = int((re.findall(r"(\d+) (?:cells )?wrong", said) or ["0"])[-1])
    print(f"a dithered picture: {wrong / PHOTO_SIDE ** 2:.2%} wrong after {wall:.0f} s")


def keys(scratch: pathlib.Path) -> None:
    board = settled_soup(1024, 0, scratch)
    screen = PtyScreen(scratch, (200, 60), board, "--delta", 4, "--time", 600)
    screen.wait("searching")
    print(f"1024x1024 during a search, at 200x60: the cursor, {spread(cursor_times(screen))}")
    pins = []
    for count in range(1, 21):
        time.sleep(0.1)
        pins.append(screen.press("ld", f"col {count} +{count} pin"))
    print(f"  a pin, {spread(pins)}")
    screen.press("h" * 20 + "ZZZZ", "16x16")
    moves = [screen.press("lh"[i % 2], f"row 0 col {16 - i % 2 * 16} ") for i in range(50)]
    print(f"  the cursor, zoomed out, {spread(moves)}")
    screen.close()


def run(scratch: pathlib.Path, programs: dict[str, str]) -> None:
    soups(scratch)
    photograph(scratch)
    keys(scratch)
    for label, program in programs.items():
        seconds = statistics.median(timed(program, "--version").wall for _ in range(51))
        print(f"{label} starts in {seconds * 1e3:.1f} ms")
