"""Builds an earlier commit, and runs the same work on it and on this tree, turn about."""

import operator
import pathlib
import subprocess

from measure import RETROLIFE, ROOT, timed
from solving import summary

TURNS = 2


def build(commit: str) -> str:
    """`commit` may also name a program that is built already."""
    if pathlib.Path(commit).is_file():
        return str(pathlib.Path(commit).resolve())
    folder = ROOT / "build" / f"commit-{commit}"
    if not folder.exists():
        tree = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
        folder.mkdir()
        subprocess.run(["tar", "x"], cwd=folder, input=tree, check=True)
    subprocess.run([folder / "bootstrap", "build"], capture_output=True, check=True)
    return str(folder / "build" / "retrolife")


def programs(commit: str) -> dict[str, str]:
    return {**({} if commit == "none" else {commit: build(commit)}), "this tree": RETROLIFE}


def run(puzzles: pathlib.Path, scratch: pathlib.Path, commit: str) -> None:
    both = programs(commit)
    large, invader = scratch / "large.csv", scratch / "invader.rle"
    timed(RETROLIFE, "generate", "--count", 2000, "--delta", 1, "--seed", 5, "-o", large)
    invader.write_text("2bo5bo$3bo3bo$2b7o$b2ob3ob2o$11o$ob7obo$obo5bobo$3b2ob2o!\n")
    work: dict[str, list[object]] = {
        "solve FILE": ["solve", puzzles],
        "solve 2,000 rows at delta 1": ["solve", large],
        "generate 50,000 rows": ["generate", "--count", 50000, "-o", "/dev/null"],
        "2,000 alternatives": ["solve", large, "--id", 3, "--alternatives", 2000, "--jobs", 1],
        "count an invader's parents": ["count", invader, "--margin", 1],
    }
    for name, words in work.items():
        turns = [[timed(program, *words) for program in both.values()] for _ in range(TURNS)]
        best = [min(results, key=operator.attrgetter("cpu")) for results in zip(*turns)]
        print(f"{name}: {best[-1].cpu:.2f} CPU s, {best[-1].cpu / best[0].cpu:.3f} of {commit}'s", flush=True)
        for label, result in zip(both, best) if puzzles in words else []:
            print(f"  {label:10} {summary(result, puzzles, scratch)}", flush=True)
