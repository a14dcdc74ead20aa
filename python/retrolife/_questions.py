"""The questions that the package answers.

Each function spells out its keywords, so that help, completion and type checkers show them. It then
passes them all on as one dict.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._handle import FREE_CELL, IMPOSSIBLE, OK, Cells, board_for_c
from ._problem import Pin, Problem, as_array, as_cells, as_target, as_whole_number, pose
from ._results import (Count, Forced, Orphans, Result, read_count, read_forced, read_orphans, read_result,
                       read_terms)

BATCH_USUAL_SECONDS = 2


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped solve_many or find_orphan. After find_orphan, `orphans` is its result so far."""

    def __init__(self, unread: Iterable[Result], orphans: Orphans | None = None) -> None:
        super().__init__()
        self.orphans = orphans
        self._unread = unread  # reading 50,000 rows takes seconds, which Ctrl-C should not wait for

    @functools.cached_property
    def results(self) -> list[Result]:
        """The best that was found by then, in order. The last targets may have no result yet."""
        return list(self._unread)


def _keywords(arguments: Mapping[str, Any], *others: str) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if name not in others}


def solve(
    target: ArrayLike, delta: int = 1, *, edges: str = "torus", margin: int | None = None,
    rule: str | None = None, symmetry: str | None = None, max_population: int | None = None,
    dont_care: ArrayLike | None = None, dead: ArrayLike | None = None, alive: ArrayLike | None = None,
    pin_dead: ArrayLike | None = None, pin_start: ArrayLike | None = None, soft: bool = False,
    pins: Sequence[Pin] | None = None, time: float | None = None, work: int | None = None,
    jobs: int | None = None, seed: int = 0, strategy: str | None = None, quiet_space: bool = True,
    minimise: bool = False, closest: bool = False, certificate: bool = False, no_catalogue: bool = False,
    force_change: bool = False, set: Mapping[str, float] | None = None, goal: str = "exact",
) -> Result:
    """Finds a start that turns into `target` after `delta` generations.

    The terms:
        edges: "torus", "dead", "plane" or "open". On the plane every board of the chain has `margin`
            more cells on each side (3 unless given). With open edges each step back adds a cell.
        rule: such as "B36/S23". symmetry: such as "C2" or "D4+". max_population: of the start.
        dont_care: a mask of the target's cells that may come out either way. The masked cells of a
            masked array count too.

    The pins, as arrays of the target's shape, or of the start's:
        dead, alive: masks of the cells that are so in every generation before the target.
        pin_dead: the command line's name for `dead`.
        pin_start: what is known of the start: 0, 1, and retrolife.FREE (-1) for any other cell.
        soft: those keywords' cells are only preferred. An exact chain meets as many as it can.
        pins: a list of retrolife.Pin. A later pin overrides an earlier one.

    The search:
        goal: "likeliest" gives each cell of the start its more probable state; see `probabilities`.
            That start is nearer the true one than an exact start is, but it seldom replays.
        time: in seconds; 30 unless `work` is given. work: a limit that is the same on any machine.
        jobs: threads; all cores unless given. seed: another seed gives another start.
        strategy: "guided" unless given. quiet_space: prefer dead cells far from the pattern.
        minimise: spend the time on lowering the start's population.
        closest: find the closest chain even if it is proved that none is exact.
        force_change: the parent is not the pattern's own previous phase.
        certificate: after a proof, give a formula in DIMACS CNF that any SAT solver can refute.
        no_catalogue: do not look for published orphans. set: the solver's own options, by name.

    Raises ValueError for a wrong shape or value.
    """
    return _solve(target, _keywords(locals(), "target"))


def _solve(target: object, keywords: Mapping[str, Any]) -> Result:
    problem = pose(target, keywords)
    problem.ask("solve")
    return read_result(problem)


def solve_many(
    targets: ArrayLike | Iterable[ArrayLike], deltas: ArrayLike | None = None, *, delta: int | None = None,
    progress: Callable[[int, int], object] | None = None, edges: str = "torus", margin: int | None = None,
    rule: str | None = None, symmetry: str | None = None, max_population: int | None = None,
    dont_care: ArrayLike | None = None, dead: ArrayLike | None = None, alive: ArrayLike | None = None,
    pin_dead: ArrayLike | None = None, pin_start: ArrayLike | None = None, soft: bool = False,
    pins: Sequence[Pin] | None = None, time: float | None = None, work: int | None = None,
    budget: float | None = None, jobs: int | None = None, seed: int = 0, strategy: str | None = None,
    quiet_space: bool = True, minimise: bool = False, no_shortcuts: bool = False,
    set: Mapping[str, float] | None = None, goal: str = "exact", warm_up: int | None = None,
) -> list[Result]:
    """Solves many targets on all cores, and returns a result for each, in order.

    `targets` is a 3-D array or a list of boards. `deltas` has a number for each target, or is one
    number for all, as `delta` is. The other keywords are those of `solve`, and apply to every target.
    A target that has no exact start gets the closest one.

    With no limits, a first pass gives each target up to 2 CPU seconds. The inexact targets then share
    as much time again as the first pass took, or 30 CPU seconds if that is more. `budget` is another
    bound on the CPU seconds for all the targets. `time` or `work` alone gives each target one search.

    `warm_up=5` asks for starts that have 5 more generations behind them. A target whose deeper search
    fails still gets an exact start, and its result's `warm_up` says how many generations were found.

    `progress(done, total)` is called on this thread as targets have their first search.
    Ctrl-C raises retrolife.Interrupted, which holds the results so far.
    """
    keywords = _keywords(locals(), "targets", "deltas", "delta", "progress")
    if deltas is not None and delta is not None:
        raise ValueError("give deltas or delta, but not both")
    if progress is not None and not callable(progress):
        raise ValueError(f"progress takes a function of (done, total), not {progress!r:.40}")
    boards = _as_targets(targets, dont_care)
    depths = _as_deltas(delta if deltas is None else deltas, len(boards))
    reported = -1

    def report(done: int) -> None:
        nonlocal reported
        if progress and done != reported:
            reported = done
            progress(done, len(boards))

    if boards and str(edges).lower() not in ("plane", "open") and all(
            np.array_equal(board == FREE_CELL, boards[0] == FREE_CELL) for board in boards):
        return _solve_batch(boards, depths, keywords, report)
    return _solve_in_turn(boards, depths, keywords, report)


def _as_targets(targets: Any, dont_care: object) -> list[Cells]:
    shape = getattr(targets, "shape", ())
    if len(shape) == 2 or len(shape) > 3:
        raise ValueError(f"targets needs the shape (targets, rows, columns), but its shape is {shape}")
    if not isinstance(targets, Iterable) or isinstance(targets, (str, Mapping)):
        raise ValueError(f"targets takes a 3-D array or a list of boards, not {targets!r:.40}")
    return [as_target(f"target {index}", target, dont_care) for index, target in enumerate(targets)]


def _as_deltas(deltas: object, targets: int) -> list[int]:
    array = as_array("deltas", 1 if deltas is None else deltas)
    if array.ndim == 0:
        return [as_whole_number("delta", array[()])] * targets
    if array.shape != (targets,):
        raise ValueError(f"deltas has shape {array.shape}, but the number of targets is {targets}")
    return [as_whole_number(f"the delta of target {index}", each) for index, each in enumerate(array)]


def _solve_batch(boards: list[Cells], deltas: list[int], keywords: Mapping[str, Any],
                 report: Callable[[int], None]) -> list[Result]:
    problem = Problem(boards[0].shape, keywords)
    cells, depths = np.ascontiguousarray(boards, np.uint8), np.array(deltas, np.intc)

    def read_rows() -> Iterator[Result]:
        for row in range(len(boards)):
            problem.call("row", row)
            yield read_result(problem)

    try:
        problem.ask("solve_many", *cells.shape, cells.ctypes, depths.ctypes, report=report)
    except KeyboardInterrupt:
        raise Interrupted(read_rows() if problem.answered else []) from None
    return list(read_rows())


def _solve_in_turn(boards: list[Cells], deltas: list[int], keywords: Mapping[str, Any],
                   report: Callable[[int], None]) -> list[Result]:
    """For targets that the library cannot take as one batch. Each has all the cores."""
    for name in ("budget", "warm_up"):
        if keywords[name] and boards:
            raise ValueError(f"{name} needs targets of one shape, with torus or dead edges and the same "
                             "don't-care cells")
    usual = {"time": BATCH_USUAL_SECONDS} if keywords["time"] is None and keywords["work"] is None else {}
    results: list[Result] = []
    try:
        for board, delta in zip(boards, deltas):
            results.append(_solve(board == 1, {**keywords, **usual, "delta": delta, "closest": True,
                                               "dont_care": board == FREE_CELL}))
            report(len(results))
    except KeyboardInterrupt:
        raise Interrupted(results) from None
    return results


def alternatives(
    target: ArrayLike, delta: int = 1, *, edges: str = "torus", margin: int | None = None,
    rule: str | None = None, symmetry: str | None = None, max_population: int | None = None,
    dont_care: ArrayLike | None = None, dead: ArrayLike | None = None, alive: ArrayLike | None = None,
    pin_dead: ArrayLike | None = None, pin_start: ArrayLike | None = None, soft: bool = False,
    pins: Sequence[Pin] | None = None, time: float | None = None, work: int | None = None,
    jobs: int | None = None, seed: int = 0, strategy: str | None = None, quiet_space: bool = True,
    distinct: bool = False, force_change: bool = False, no_catalogue: bool = False,
    set: Mapping[str, float] | None = None,
) -> Iterator[Result]:
    """Yields exact chains, each with a new start. The keywords are those of `solve`.

    Most targets have more starts than could ever be listed, so take some with itertools.islice. The
    loop ends only when it is proved that there are no more. `time` is for each start, and TimeoutError
    is raised if it runs out. Under soft pins, every start meets the preferred cells that the first met.
    With `distinct`, the chains' parents differ by more than stray cells or a symmetry of the target.
    """
    return _alternatives(pose(target, _keywords(locals(), "target")))


def _alternatives(problem: Problem) -> Iterator[Result]:
    status = problem.ask("solve")
    while status == OK:
        yield read_result(problem)
        status = problem.ask("alternative")
    if status != IMPOSSIBLE:
        raise TimeoutError(f"time ran out before the next start was found {read_terms(problem)}")


def count(
    target: ArrayLike, delta: int = 1, *, limit: int | None = None, edges: str = "torus",
    margin: int | None = None, rule: str | None = None, symmetry: str | None = None,
    max_population: int | None = None, dont_care: ArrayLike | None = None, dead: ArrayLike | None = None,
    alive: ArrayLike | None = None, pin_dead: ArrayLike | None = None, pin_start: ArrayLike | None = None,
    pins: Sequence[Pin] | None = None, time: float | None = None, work: int | None = None,
    jobs: int | None = None, seed: int = 0, no_catalogue: bool = False,
    set: Mapping[str, float] | None = None,
) -> Count:
    """Counts the starts of `target`, and stops on finding more than `limit`.

    The other keywords are those of `solve`. Soft pins play no part.
    """
    problem = pose(target, _keywords(locals(), "target"))
    problem.ask("count")
    return read_count(problem)


def forced(
    target: ArrayLike, *, edges: str = "torus", margin: int | None = None, rule: str | None = None,
    symmetry: str | None = None, max_population: int | None = None, dont_care: ArrayLike | None = None,
    dead: ArrayLike | None = None, alive: ArrayLike | None = None, pin_dead: ArrayLike | None = None,
    pin_start: ArrayLike | None = None, pins: Sequence[Pin] | None = None, time: float | None = None,
    work: int | None = None, jobs: int | None = None, seed: int = 0, no_catalogue: bool = False,
    set: Mapping[str, float] | None = None,
) -> Forced:
    """Finds the cells that are the same in every parent of `target`.

    The keywords are those of `solve`. Soft pins play no part.
    """
    problem = pose(target, _keywords(locals(), "target"))
    problem.ask("forced")
    return read_forced(problem)


def probabilities(
    target: ArrayLike, delta: int = 1, *, generation: int | None = None, edges: str = "torus",
    margin: int | None = None, rule: str | None = None, symmetry: str | None = None,
    max_population: int | None = None, dont_care: ArrayLike | None = None, dead: ArrayLike | None = None,
    alive: ArrayLike | None = None, pin_dead: ArrayLike | None = None, pin_start: ArrayLike | None = None,
    pins: Sequence[Pin] | None = None, time: float | None = None, work: int | None = None,
    jobs: int | None = None, seed: int = 0,
) -> NDArray[np.float64]:
    """Estimates each cell's chance of having been alive `delta` generations before `target`.

    It assumes that the board came from a random soup. Of the cells that are given 0.8, about 80% were
    alive. `generation` picks a newer board than the start: 1 (or -1) is the target's parent.

    The other keywords are those of `solve`. Soft pins play no part. There is no time limit unless one
    is given, and TimeoutError is raised if that runs out.
    """
    problem = pose(target, _keywords(locals(), "target", "generation"))
    depth = as_whole_number("delta", delta)
    back = depth if generation is None else abs(as_whole_number("generation", generation))
    if not 1 <= back <= depth:
        raise ValueError(f"generation counts back from 1 to the delta, which is {depth}, and is not {back}")
    if problem.ask("probabilities") != OK:
        raise TimeoutError("a limit was reached before the probabilities were estimated")
    return problem.probabilities(back)


def orphans(
    board: ArrayLike, *, edges: str = "torus", rule: str | None = None, dont_care: ArrayLike | None = None,
    time: float | None = None, work: int | None = None, jobs: int | None = None, seed: int = 0,
    certificate: bool = False, no_catalogue: bool = False, set: Mapping[str, float] | None = None,
) -> Orphans:
    """Finds the parts of `board` that have no parent, whatever lies round them.

    The keywords are those of `solve`.
    """
    problem = pose(board, _keywords(locals(), "board"))
    problem.ask("orphans")
    return read_orphans(problem)


def find_orphan(
    shape: tuple[int, int], *, symmetry: str | None = None, rule: str | None = None,
    time: float | None = None, work: int | None = None, jobs: int | None = None, seed: int = 0,
    certificate: bool = False, no_catalogue: bool = False, set: Mapping[str, float] | None = None,
) -> Orphans:
    """Searches a box of (rows, columns) for a new orphan, and then for smaller ones until time is up.

    The result holds the smallest orphan, which has a name if it is a published one. If none was
    found, the outcome is "undecided". `symmetry` is that of the patterns that are tried. The other
    keywords are those of `solve`. Ctrl-C raises Interrupted, whose `orphans` is the result so far.
    """
    keywords = _keywords(locals(), "shape")
    if not isinstance(shape, (tuple, list)) or len(shape) != 2:
        raise ValueError(f"shape is (rows, columns), such as (12, 12), and not {shape!r}")
    rows, columns = (as_whole_number("each side of shape", side) for side in shape)
    problem = Problem((rows, columns), keywords)
    try:
        problem.ask("find_orphan", rows, columns)
    except KeyboardInterrupt:
        raise Interrupted([], read_orphans(problem) if problem.answered else None) from None
    return read_orphans(problem)


def step(board: ArrayLike, delta: int = 1, *, edges: str = "torus", rule: str | None = None) -> Cells:
    """Plays `board` forward `delta` generations.

    On the plane the array grows equally on every side if life leaves it. With open edges it loses a
    cell on every side at each step.
    """
    cells = as_cells("the board", board)
    problem = Problem(cells.shape, {"edges": edges, "rule": rule})
    problem.ask("step", board_for_c(cells), as_whole_number("delta", delta))
    return problem.board("board")
