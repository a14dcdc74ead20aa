"""How promptly the explorer answers, and how natural its starts are. Needs Linux's /proc."""

import pathlib
import re
import statistics
import time

from measure import RETROLIFE, row_ids, timed
from pty_screen import PtyScreen

SMALL, LARGE = (80, 24), (200, 60)
NEXT_PUZZLE = "\x1b[6~"


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times) * 1e3:.1f} ms, worst {max(times) * 1e3:.1f} ms"


def loading(big: pathlib.Path, scratch: pathlib.Path) -> None:
    screen = PtyScreen(scratch, SMALL, big)
    first, whole = screen.wait(r"target  \d+ live"), screen.wait(r"of 50000\)")
    words = timed("wc", "-w", big).wall
    print(f"50,000 rows: first board {first * 1e3:.0f} ms, whole file {whole:.2f} s "
          f"({whole / words:.1f} times wc -w), {screen.peak_megabytes():.0f} MB")
    screen.wait(" solved")
    time.sleep(0.2)
    before = screen.cpu_nanoseconds()
    time.sleep(3)
    print(f"idle for 3 s: {(screen.cpu_nanoseconds() - before) / 1e6:.2f} ms of CPU")
    screen.close()


def loading_stored(big: pathlib.Path, scratch: pathlib.Path) -> None:
    """The results are the true starts of the same puzzles, merged from a training file."""
    starts, state = scratch / "starts.csv", scratch / "stored"
    timed(RETROLIFE, "generate", "--count", 50000, "--seed", 2, "--train", "-o", scratch / "train.csv")
    timed(RETROLIFE, "merge", big, scratch / "train.csv", "-o", starts)
    screen = PtyScreen(scratch, SMALL, big, state=state)
    screen.wait("target")
    merged = screen.press(f"O{starts}\n", "new or better")
    screen.close()
    screen = PtyScreen(scratch, SMALL, big, state=state)
    first = screen.wait(r"target  \d+ live.*an earlier search found")
    whole = screen.press("b", "50000/50000")
    print(f"with 50,000 stored results: first board {first * 1e3:.0f} ms, "
          f"the whole score {whole:.1f} s later, {screen.peak_megabytes():.0f} MB; "
          f"merging them took {merged:.1f} s")
    screen.close()


def different(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    screen = PtyScreen(scratch, SMALL, puzzles, "--time", 5)
    shares, times = [], []
    for place in range(1, min(40, len(row_ids(puzzles)))):
        screen.press(NEXT_PUZZLE, rf"\({place + 1} of[^\n]*(solved|closest)")
        screen.press("/", "go to id")
        screen.press("\n", r"\? help")
        if " solved" in screen.text():
            population = int(re.findall(r"start  (\d+) live", screen.text())[0])
            times.append(screen.press("r", "nearest seen|no different chain"))
            shares.append(int((re.findall(r"a start (\d+) cell", screen.text()) or ["0"])[0]) / population)
    print(f"r: {spread(times)}; median distance {statistics.median(shares):.2f} times the population, "
          f"under half of it in {sum(share < 0.5 for share in shares)} of {len(shares)}")
    screen.close()


def cursor_times(screen: PtyScreen) -> list[float]:
    return [screen.press("lh"[i % 2], f"row 0 col {1 - i % 2}") for i in range(100)]


def keys(big: pathlib.Path, scratch: pathlib.Path, size: tuple[int, int]) -> None:
    screen = PtyScreen(scratch, size, big, "--id", 49999, "--delta", 20, "--time", 600)
    screen.wait("searching")
    busy = cursor_times(screen)
    stops, cools = [], []
    for _ in range(20):
        time.sleep(0.3)
        stops.append(screen.press("\x1b", "was stopped"))
        used = -1
        while used != (used := screen.cpu_nanoseconds()):
            time.sleep(0.005)
        cools.append(time.perf_counter() - screen.began)
        screen.press("\n", "searching(?!.*stopped)")
    screen.press("\x1b", "was stopped")
    ratio = statistics.median(busy) / statistics.median(cursor_times(screen))
    print(f"{size[0]}x{size[1]}: a key during a search: {spread(busy)} ({ratio:.1f} times idle)")
    print(f"  Esc shown: {spread(stops)}; search ended: {spread(cools)}")
    screen.close()


def alternatives(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    screen = PtyScreen(scratch, SMALL, puzzles, "--delta", 1)
    firsts, others = [], []
    for place in range(1, min(40, len(row_ids(puzzles)))):
        screen.press(NEXT_PUZZLE, rf"\({place + 1} of.* solved.*col 0 *\n")
        times = [screen.press("n", f"alternative {number}") for number in range(2, 10)]
        firsts.append(times[0])
        others += times[1:]
    print(f"a delta-1 alternative: the first, {spread(firsts)}; later ones, {spread(others)}")
    screen.close()


def run(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    big = scratch / "big.csv"
    timed(RETROLIFE, "generate", "--count", 50000, "--seed", 2, "-o", big)
    loading(big, scratch)
    loading_stored(big, scratch)
    for size in (SMALL, LARGE):
        keys(big, scratch, size)
    alternatives(puzzles, scratch)
    different(puzzles, scratch)


def run_natural(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    """A row that is not solved in 3 s counts as infinitely crowded."""
    screen = PtyScreen(scratch, LARGE, puzzles, "--time", 3)
    ratios, times = [], []
    for place in range(1, len(row_ids(puzzles)) + 1):
        times.append(screen.wait(rf"\({place} of[^\n]*(solved|closest|undecided)"))
        screen.press("/", "go to id")
        text = screen.text()
        start, target = re.findall(r"(?:start|target)  (\d+) live", text)
        ratios.append(int(start) / int(target) if " solved" in text else float("inf"))
        screen.press("\n" + NEXT_PUZZLE, "")
    solved = sum(ratio != float("inf") for ratio in ratios)
    print(f"{solved} of {len(ratios)} solved, median {statistics.median(times):.2f} s; "
          f"median start {statistics.median(ratios):.2f} times its target's population")
    screen.close()
