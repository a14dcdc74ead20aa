"""The default strategy on two cores, against CaDiCaL alone on the exported formula."""

import pathlib
import re
import statistics
import subprocess
import time

from measure import RETROLIFE, ROOT, timed

SEEDS = range(1, 6)
SATISFIABLE, UNSATISFIABLE = 10, 20
LETTERS = {"F": "OOO O.. OO. O.. O..", "I": "O O O O O", "L": "O.. O.. O.. O.. OOO",
           "E": "OOO O.. OO. O.. OOO"}
FACE = "..OOO..\n.O...O.\nO.O.O.O\nO.....O\nO.OOO.O\n.O...O.\n..OOO..\n"


def boxed(word: str) -> str:
    """In letters five cells high, with one dead cell all round."""
    rows = ["." + ".".join(parts) + "." for parts in zip(*(LETTERS[letter].split() for letter in word))]
    return "\n".join(["." * len(rows[0]), *rows, "." * len(rows[0])]) + "\n"


def grandfather() -> str:
    catalogue = (ROOT / "data" / "orphans.txt").read_text()
    return "".join(re.findall(r"^[O.]+\n", catalogue.partition("pattern Grandfather pattern")[2], re.M))


def cadical_seconds(formula: pathlib.Path, seed: int, status: int) -> float:
    began = time.perf_counter()
    result = subprocess.run(["cadical", "-q", "-n", f"--seed={seed}", formula], capture_output=True,
                            check=False)
    assert result.returncode == status, result
    return time.perf_counter() - began


def race(name: str, question: list[object], answer: str, formula: pathlib.Path) -> None:
    ours, theirs = [], []
    for seed in SEEDS:
        result = timed(RETROLIFE, "solve", *question, "--seed", seed, "--jobs", 2, "--time", 120, "--json")
        assert answer in result.output, result.output
        ours.append(result)
        theirs.append(cadical_seconds(formula, seed, SATISFIABLE if answer == "solved" else UNSATISFIABLE))
    walls = [result.wall for result in ours]
    print(f"{name}: {statistics.median(walls) / statistics.median(theirs):.2f} of CaDiCaL's median wall time")
    for who, seconds in (("retrolife", walls), ("its CPU time", [result.cpu for result in ours]),
                         ("CaDiCaL", theirs)):
        print(f"  {who:12}  median {statistics.median(seconds):5.2f} s, of",
              *(f"{each:.2f}" for each in seconds), flush=True)


def run(scratch: pathlib.Path) -> None:
    word, pattern, face = (scratch / f"{name}.cells" for name in ("word", "grandfather", "face"))
    formula = scratch / "race.cnf"
    word.write_text(boxed("FILE"))
    pattern.write_text(grandfather())
    face.write_text(FACE)
    questions: list[tuple[str, list[object], str]] = [
        ("a 15x7 word in its box, delta 3", [word, "--margin", 0, "--delta", 3], "solved"),
        ("that word at delta 4", [word, "--margin", 0, "--delta", 4], "no predecessor"),
        ("the grandfather pattern, delta 2", [pattern, "--edges", "open", "--delta", 2], "no predecessor"),
    ]
    for name, question, answer in questions:
        timed(RETROLIFE, "export", *question, "-o", formula)
        race(name, question, answer, formula)

    # CaDiCaL is told the minimum, and has only to refute one cell fewer.
    question = [face, "--margin", 4, "--minimise"]
    least = re.findall(r'"population": (\d+)', timed(RETROLIFE, "solve", *question, "--json").output)[0]
    timed(RETROLIFE, "export", face, "--margin", 4, "--max-population", int(least) - 1, "-o", formula)
    race("the smallest parent on a 15x15 board", question, '"minimal": true', formula)
