"""What the questions answer. Each is a plain value, which can be pickled."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from . import _picture
from ._handle import ALIVE_CELL, DEAD_CELL, FREE_CELL, Cells, Handle, Mask
from ._problem import Problem


@dataclass(frozen=True)
class Terms:
    """The terms that a result holds under. A proof covers each delta from the first to the last."""

    edges: str
    margin: int | None
    rule: str
    symmetry: str
    max_population: int | None
    pinned: bool
    first_delta: int
    last_delta: int
    words: str

    def __str__(self) -> str:
        return self.words


def read_terms(handle: Handle) -> Terms:
    return Terms(handle.word("edges"), handle.number("margin"), handle.word("rule"), handle.word("symmetry"),
                 handle.number("max-population"), bool(handle.number("pinned")),
                 int(handle.word("first-delta")), int(handle.word("last-delta")), handle.word("terms"))


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """How a search ended.

    outcome: "solved", "closest", "impossible under pins", "no predecessor" or "undecided".
    message: the outcome in words, with the terms of a proof.
    chain: the boards from the start to where it leads, which is the target if solved; or empty.
    wrong, misses: how many cells of the target the chain gets wrong, and a mask of them; or None.
    preferred, unmet: how many cells the soft pins prefer, and how many of them the chain does not meet.
    blamed: the keywords of the pins that make it impossible, such as "dead" or "pins[0]".
    minimal: proved: no start is smaller (with `minimise`), or no blamed pin can be left out.
    explanation: why there is no chain, if that can be put in a sentence.
    wider_margin: on the plane, a margin with which an exact chain was found after this one failed.
    certificate: if it was asked for, the formula that a proof refuted, as DIMACS text; or None.
    warm_up, ancestor: after solve_many with `warm_up`, `ancestor` turns into the start in so many
        generations. They are 0 and None if no ancestor was found.
    """

    outcome: str
    message: str
    delta: int
    terms: Terms
    chain: list[Cells]
    wrong: int | None
    misses: Mask | None
    preferred: int
    unmet: int
    blamed: list[str]
    minimal: bool
    explanation: str | None
    wider_margin: int | None
    certificate: str | None = None
    warm_up: int = 0
    ancestor: Cells | None = None

    @property
    def start(self) -> Cells | None:
        """The oldest board of the chain, if there is a chain."""
        return self.chain[0] if self.chain else None

    def __str__(self) -> str:
        parts = [self.message]
        if self.outcome in ("solved", "closest", "undecided"):
            parts = [f"{self.message} {self.terms}"]
        if self.outcome == "solved" and self.preferred:
            parts.append(f"{self.preferred - self.unmet} of {self.preferred} preferred cells are met")
        if self.outcome == "solved" and self.minimal:
            parts.append(f"population {self.chain[0].sum()} is proved minimal")
        if self.outcome != "closest" and self.wrong:
            parts.append(f"the closest chain has {self.wrong} wrong")
        if self.explanation:
            parts.append(self.explanation)
        if self.wider_margin:
            parts.append(f"an exact chain was found with margin={self.wider_margin}")
        return "; ".join(parts)

    def __repr__(self) -> str:
        return f"<Result: {self}>"

    def _drawn(self) -> list[Cells]:
        if self.misses is None:
            return []
        last = self.chain[-1].copy()
        last[self.misses] = np.where(last[self.misses], _picture.WRONGLY_ALIVE, _picture.WRONGLY_DEAD)
        return [*self.chain[:-1], last]

    def _repr_html_(self) -> str:
        captions = ["start", *(f"-{back}" for back in range(self.delta - 1, 0, -1)),
                    f"{self.wrong} wrong, in red" if self.wrong else "target"]
        return _picture.as_html(str(self), self._drawn(), captions)

    def _repr_png_(self) -> bytes | None:
        return _picture.as_png(self._drawn()) if self.chain else None


def read_result(problem: Problem) -> Result:
    delta, wrong = int(problem.word("delta")), problem.number("wrong")
    blamed = itertools.takewhile(lambda place: place is not None,
                                 (problem.number("blamed", index) for index in itertools.count()))
    warm_up = problem.number("warm-up") or 0
    return Result(
        problem.word("outcome"), problem.word("message"), delta, read_terms(problem),
        chain=[] if wrong is None else [problem.board("chain", back) for back in range(delta, -1, -1)],
        wrong=wrong, misses=None if wrong is None else problem.board("misses") == ALIVE_CELL,
        preferred=problem.number("preferred") or 0, unmet=problem.number("unmet") or 0,
        blamed=[problem.pin_names[place or 0] for place in blamed], minimal=bool(problem.number("minimal")),
        explanation=problem.text("explanation"), wider_margin=problem.number("wider-margin"),
        certificate=problem.text("certificate"), warm_up=warm_up,
        ancestor=problem.board("ancestor") if warm_up else None)


@dataclass(frozen=True, eq=False, repr=False)
class Count:
    """The number of starts. The outcome is "exact" or "at least". Only an exact count equals an int."""

    outcome: str
    count: int
    terms: Terms
    explanation: str | None

    @property
    def exact(self) -> bool:
        return self.outcome == "exact"

    def __int__(self) -> int:
        return self.count

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Count):
            return (self.outcome, self.count, self.terms) == (other.outcome, other.count, other.terms)
        return self.exact and self.count == other

    def __hash__(self) -> int:
        return hash(self.count)

    def __str__(self) -> str:
        starts = f"{self.count} start{'' if self.count == 1 else 's'} {self.terms}"
        return "; ".join(filter(None, [starts if self.exact else f"at least {starts}", self.explanation]))

    def __repr__(self) -> str:
        return f"<Count: {self}>"


def read_count(handle: Handle) -> Count:
    return Count(handle.word("outcome"), int(handle.word("count")), read_terms(handle),
                 handle.text("explanation"))


@dataclass(frozen=True, eq=False, repr=False)
class Forced:
    """The cells that are the same in every parent, as masks. They are None if there is no parent.

    outcome: "self-forcing" if every parent holds the target's own cells, or else "not self-forcing",
        "no predecessor", "impossible under pins" or "undecided".
    alive, dead: the cells that are proved to be so in every parent.
    free: the cells that were seen both ways. A cell in none of the masks is undecided.
    """

    outcome: str
    terms: Terms
    alive: Mask | None
    dead: Mask | None
    free: Mask | None

    def __str__(self) -> str:
        if self.alive is None or self.dead is None:
            return f"{self.outcome} {self.terms}".removesuffix(" under the pins")  # the outcome says so
        return f"{self.outcome} {self.terms}; cells forced: {self.alive.sum()} alive, {self.dead.sum()} dead"

    def __repr__(self) -> str:
        return f"<Forced: {self}>"

    def _repr_html_(self) -> str:
        boards = [] if self.alive is None or self.dead is None else [_three_states(self.alive, self.dead)]
        return _picture.as_html(str(self), boards, ["blue is not forced"])


def _three_states(alive: Mask, dead: Mask) -> Cells:
    return np.where(alive | dead, alive, _picture.FREE).astype(np.uint8)


def read_forced(handle: Handle) -> Forced:
    if handle.placed_board("forced") is None:
        return Forced(handle.word("outcome"), read_terms(handle), None, None, None)
    cells = handle.board("forced")
    return Forced(handle.word("outcome"), read_terms(handle), cells == ALIVE_CELL, cells == DEAD_CELL,
                  handle.board("free") == ALIVE_CELL)


@dataclass(frozen=True, eq=False)
class Orphan:
    """Cells that have no parent, whatever lies round them.

    row, column: where the first cell lies on the board. On a torus the cells may wrap round.
    cells, dont_care: a target and its mask, which `solve` takes with edges="open".
    name: that of a published orphan, or None.
    minimal: proved: with any one cell left out, the others have a parent.
    """

    name: str | None
    row: int
    column: int
    cells: Cells
    dont_care: Mask
    minimal: bool


@dataclass(frozen=True, eq=False, repr=False)
class Orphans:
    """The orphans on a board. The outcome is "orphan", "garden of eden" (there is no parent, but no
    orphan was found), "has a parent" or "undecided".

    parent: a parent, if one was found. parent_place: the row and column of its first cell.
    certificate: if it was asked for, the formula for the first orphan, as DIMACS text; or None.
    """

    outcome: str
    terms: Terms
    orphans: list[Orphan]
    explanation: str | None
    parent: Cells | None = None
    parent_place: tuple[int, int] | None = None
    certificate: str | None = None

    def __iter__(self) -> Iterator[Orphan]:
        return iter(self.orphans)

    def __len__(self) -> int:
        return len(self.orphans)

    def __getitem__(self, index: int) -> Orphan:
        return self.orphans[index]

    def _captions(self) -> list[str]:
        return [f"{each.name or 'an orphan'} at row {each.row}, column {each.column}" for each in self]

    def __str__(self) -> str:
        return "; ".join(filter(None, [f"{self.outcome} {self.terms}", self.explanation, *self._captions()]))

    def __repr__(self) -> str:
        return f"<Orphans: {self}>"

    def _repr_html_(self) -> str:
        drawn = (np.where(each.dont_care, _picture.FREE, each.cells).astype(np.uint8) for each in self)
        return _picture.as_html(str(self), [], []) + "".join(
            _picture.as_html("", [board], [caption]) for board, caption in zip(drawn, self._captions()))


def read_orphans(handle: Handle) -> Orphans:
    found: list[Orphan] = []
    while placed := handle.placed_board("orphan", len(found)):
        cells, row, column = placed
        alive = (cells == ALIVE_CELL).astype(np.uint8)
        found.append(Orphan(handle.text("name", len(found)), row, column, alive,
                            cells == FREE_CELL, bool(handle.number("minimal", len(found)))))
    parent = handle.placed_board("parent")
    return Orphans(handle.word("outcome"), read_terms(handle), found, handle.text("explanation"),
                   parent[0] if parent else None, parent[1:] if parent else None, handle.text("certificate"))
