"""The speed of parts: one step back, one step forward, two cores, and large boards."""

import pathlib

from measure import RETROLIFE, rows_of_delta, timed

INNER = pathlib.Path(RETROLIFE).parent / "tests" / "bench" / "inner"


def run(puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    by_delta = rows_of_delta(puzzles, scratch)
    ours, plain = timed(RETROLIFE, "solve", by_delta[1]), timed(INNER, "direct", by_delta[1])
    print(f"delta 1: {ours.cpu:.2f} CPU s, and one PicoSAT call a board on the direct encoding "
          f"{plain.cpu:.2f} ({plain.cpu / ours.cpu:.1f} times)", flush=True)
    batch = scratch / "batch.csv"
    timed(RETROLIFE, "generate", "--count", 500, "--delta", 2, "--seed", 2, "-o", batch)
    one, two = (timed(RETROLIFE, "solve", batch, "--jobs", jobs) for jobs in (1, 2))
    print(f"delta 2: {one.wall:.2f} s on one core, {two.wall:.2f} on two ({one.wall / two.wall:.2f} times)")
    print(f"a forward step, 25x25: {timed(INNER, 'step').output.strip()} ns", flush=True)
    small, large = map(float, timed(INNER, "size").output.split())
    print(f"an attempt at delta 3: {small:.3f} s at 25x25, {large:.3f} s at 100x100 "
          f"({large / small:.1f} times)")
