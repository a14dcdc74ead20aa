"""Small tori, long strips, wide counts and long lists, with the methods for narrow boards and without."""

import random
import re

from measure import RETROLIFE, Timed, timed

SECONDS = 10
WITHOUT = [word for option in ("tree_share", "sample_share", "count_tree_work", "list_by_lines")
           for word in ("--set", f"{option}=0")]
WAYS: list[tuple[str, list[str]]] = [("with", []), ("without", WITHOUT)]


def empty(side: int) -> str:
    return ("." * side + "\n") * side


def evolved(height: int, width: int, delta: int, chance: random.Random) -> str:
    """Where a soup on a torus leads, unless it has nearly died out or has settled by then."""
    cells = [(row, col) for row in range(height) for col in range(width)]
    while True:
        boards = [{cell for cell in cells if chance.random() < 0.4}]
        for _ in range(delta + 4):
            sums = {(row, col): sum(((row + down) % height, (col + right) % width) in boards[-1]
                                    for down in (-1, 0, 1) for right in (-1, 0, 1)) for row, col in cells}
            boards.append({cell for cell in cells if sums[cell] in (3, 3 + (cell in boards[-1]))})
        if len(boards[delta]) > 3 and boards[delta] not in boards[delta + 1:]:
            return "".join("".join(".O"[(row, col) in boards[delta]] for col in range(width)) + "\n"
                           for row in range(height))


def ask(command: str, board: str, *flags: object) -> Timed:
    return timed(RETROLIFE, command, "-", "--time", SECONDS, *flags, text=board)


def compare_searches(height: int, width: int, delta: int, boards: int) -> None:
    chance = random.Random(1)
    targets = [evolved(height, width, delta, chance) for _ in range(boards)]
    for name, flags in WAYS:
        results = [ask("solve", target, "--edges", "torus", "--delta", delta, *flags) for target in targets]
        solved = sum(", solved" in result.output for result in results)
        print(f"a {width}x{height} torus at delta {delta}, {name}: {solved} of {boards} solved "
              f"in {SECONDS} s; {sum(result.cpu for result in results):.1f} CPU s in all", flush=True)


def run() -> None:
    for shape in [(5, 5, 20), (6, 6, 12), (5, 45, 3), (5, 45, 4), (4, 100, 5)]:
        compare_searches(*shape, boards=5)
    torus = evolved(5, 5, 20, random.Random(1))
    for name, flags in WAYS:
        count = ask("count", torus, "--edges", "torus", "--delta", 20, *flags)
        print(f"a 5x5 torus at delta 20, {name}: {count.output.strip()} starts in {count.cpu:.2f} CPU s")
    for side in (8, 9, 10):
        count = ask("count", empty(side), "--margin", 0)
        print(f"the parents of an empty {side}x{side} box: {count.output.strip()} in {count.cpu:.2f} CPU s")
    for name, flags in WAYS:
        for wanted in (7039, 28156):
            listed = ask("solve", empty(5), "--margin", 0, "--quiet-space", "off",
                         "--alternatives", wanted, *flags)
            found = len(re.findall("^x = ", listed.output, re.M))
            print(f"{found} parents of an empty 5x5 box, {name}: {1e6 * listed.cpu / found:.0f} CPU us each")
