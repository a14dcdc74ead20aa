"""Quality and CPU time of solve with its defaults, beside another solver's."""

import pathlib
import shlex

from measure import RETROLIFE, Timed, timed


def report(name: str, result: Timed, puzzles: pathlib.Path, scratch: pathlib.Path) -> None:
    (scratch / "submission.csv").write_text(result.output)
    print(f"{name}: {result.cpu:.1f} CPU s, {result.wall:.1f} s")
    print(timed(RETROLIFE, "score", puzzles, scratch / "submission.csv").output, flush=True)


def run(puzzles: pathlib.Path, scratch: pathlib.Path, against: str | None) -> None:
    ours = timed(RETROLIFE, "solve", puzzles)
    report("retrolife", ours, puzzles, scratch)
    if against:
        theirs = timed("sh", "-c", against.replace("{}", shlex.quote(str(puzzles))))
        report("the other solver", theirs, puzzles, scratch)
        print(f"CPU time, ours to theirs: {ours.cpu / theirs.cpu:.3f}")
