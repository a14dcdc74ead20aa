"""Checks what the user gives, and hands it to the library."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._handle import (ALIVE_CELL, DEAD_CELL, EVERY_GENERATION, FREE_CELL, START, Cells, Handle, Mask,
                      board_for_c)

FREE = -1
"""In `pin_start`, a cell that may be either dead or alive."""

SWITCHES = {"quiet_space", "minimise", "closest", "certificate", "distinct", "force_change",
            "no_catalogue", "no_shortcuts"}
BOARD_KEYWORDS = {"dont_care", "dead", "alive", "pin_dead", "pin_start", "soft", "pins"}


@dataclass(frozen=True, eq=False)
class Pin:
    """Cells that must be dead, and cells that must be alive, as masks of the target's shape.

    `generation` is "all" for every generation before the target, "start" for the oldest, or a number
    of generations back: 1 (or -1) is the target's parent. A soft pin is only preferred.
    """

    dead: ArrayLike | None = field(default=None, repr=False)
    alive: ArrayLike | None = field(default=None, repr=False)
    generation: int | str = "all"
    soft: bool = False


def as_array(name: str, given: object) -> NDArray[Any]:
    try:
        array = np.asarray(given)
    except ValueError:
        raise ValueError(f"{name} is not an array: its rows differ in length") from None
    if array.dtype.kind in "US":
        raise ValueError(f"{name} holds text, and needs numbers")
    if array.dtype.kind in "biuf":
        return array
    if array.dtype.kind == "O" and array.ndim > 0:
        for place, value in np.ndenumerate(array):
            if not isinstance(value, (int, float, np.integer, np.floating, np.bool_)):
                raise ValueError(f"{name} needs numbers, but has {value!r:.40} at {list(place)}")
        return array.astype(float)
    raise ValueError(f"{name} needs an array of numbers, not {given!r:.40}")


def as_cells(name: str, given: object, *, free: bool = False) -> Cells:
    """A board, with the library's codes. The masked cells of a masked array are free."""
    array = as_array(name, given)
    if array.ndim != 2:
        advice = "; reshape it to rows and columns" if array.ndim == 1 and array.size else ""
        raise ValueError(f"{name} needs 2 dimensions, but its shape is {array.shape}{advice}")
    unknown = getattr(given, "mask", False) if isinstance(given, np.ma.MaskedArray) else False
    if free:
        unknown = unknown | (array == FREE)
    wrong = ~((array == 0) | (array == 1) | unknown)
    if wrong.any():
        row, column = np.argwhere(wrong)[0]
        raise ValueError(f"{name} has {array[row, column]} at row {row}, column {column}; "
                         f"a cell is 0 or 1{', or -1 for free' if free else ''}")
    return np.where(unknown, FREE_CELL, array == 1).astype(np.uint8)


def as_mask(name: str, given: object) -> Mask:
    mask: Mask = as_cells(name, given) == ALIVE_CELL
    return mask


def as_target(name: str, given: object, dont_care: object) -> Cells:
    cells = as_cells(name, given)
    if dont_care is not None:
        mask = as_mask("dont_care", dont_care)
        if mask.shape != cells.shape:
            raise ValueError(f"dont_care has shape {mask.shape}, but {name} has shape {cells.shape}")
        cells[mask] = FREE_CELL
    return cells


def as_whole_number(name: str, given: object) -> int:
    """pandas often turns whole numbers into floats, so 3.0 counts."""
    array = as_array(name, given)
    if array.ndim > 0 or array.dtype.kind == "b" or not float(array).is_integer():
        raise ValueError(f"{name} takes a whole number, not {given!r:.40}")
    if abs(int(array)) >= 2**31:
        raise ValueError(f"{name} is far past its limit: {given}")
    return int(array)


def _option_text(name: str, value: object) -> str:
    if name in SWITCHES and not isinstance(value, str):
        return "on" if value else "off"
    if isinstance(value, (float, np.floating)) and float(value).is_integer():
        return str(int(value))
    return str(value)


def _pin_cells(name: str, pin: Pin) -> Cells:
    dead = None if pin.dead is None else as_mask(f"{name}.dead", pin.dead)
    alive = None if pin.alive is None else as_mask(f"{name}.alive", pin.alive)
    if dead is not None and alive is not None:
        if dead.shape != alive.shape:
            raise ValueError(f"{name}.dead has shape {dead.shape}, but {name}.alive has shape {alive.shape}")
        _refuse_overlap(f"{name}.dead", dead, f"{name}.alive", alive)
        return np.where(alive, ALIVE_CELL, _cells_of(dead, DEAD_CELL)).astype(np.uint8)
    if dead is not None:
        return _cells_of(dead, DEAD_CELL)
    if alive is not None:
        return _cells_of(alive, ALIVE_CELL)
    raise ValueError(f"{name} has no mask; give it dead or alive")


def _cells_of(mask: Mask, state: int) -> Cells:
    return np.where(mask, state, FREE_CELL).astype(np.uint8)


def _generation_code(name: str, generation: object) -> int:
    if not isinstance(generation, str):
        return abs(as_whole_number(f"{name}.generation", generation))
    if generation not in ("all", "start"):
        raise ValueError(f'{name}.generation is "all", "start" or a number, not {generation!r}')
    return START if generation == "start" else EVERY_GENERATION


def _refuse_overlap(name: str, mask: Mask, other_name: str, other: Mask) -> None:
    """The masks have the same centre, and the cell is named by its place in the smaller one."""
    if mask.size > other.size:
        name, mask, other_name, other = other_name, other, name, mask
    by = (len(other) - len(mask)) // 2
    for row, column in np.argwhere(mask & other[by:by + mask.shape[0], by:by + mask.shape[1]])[:1]:
        raise ValueError(f"{name} and {other_name} disagree: the cell at row {row}, column {column} "
                         "cannot be both dead and alive")


@dataclass(frozen=True)
class _GivenPin:
    name: str
    generation: int
    cells: Cells
    soft: bool


def _keyword_pins(keywords: Mapping[str, Any]) -> Iterator[_GivenPin]:
    soft = bool(keywords.get("soft"))
    for name, state in (("dead", DEAD_CELL), ("pin_dead", DEAD_CELL), ("alive", ALIVE_CELL)):
        if keywords.get(name) is not None:
            yield _GivenPin(name, EVERY_GENERATION, _cells_of(as_mask(name, keywords[name]), state), soft)
    if keywords.get("pin_start") is not None:
        yield _GivenPin("pin_start", START, as_cells("pin_start", keywords["pin_start"], free=True), soft)


def _listed_pins(pins: Any) -> Iterator[_GivenPin]:
    for index, pin in enumerate(pins if isinstance(pins, (list, tuple)) else [pins]):
        name = f"pins[{index}]"
        if not isinstance(pin, Pin):
            raise ValueError(f"pins takes a list of retrolife.Pin, and {name} is a {type(pin).__name__}")
        yield _GivenPin(name, _generation_code(name, pin.generation), _pin_cells(name, pin), pin.soft)


def _overhang(pin: _GivenPin, shape: tuple[int, ...], edges: object) -> int:
    """With some edges a start is larger than the target, and a mask may be as large."""
    rows, columns = (pin.cells.shape[axis] - shape[axis] for axis in (0, 1))
    may_overhang = str(edges).lower() in ("plane", "open")
    if rows != columns or rows < 0 or rows % 2 or (rows and not may_overhang):
        raise ValueError(f"{pin.name} has shape {pin.cells.shape}, but the target has shape {shape}")
    return rows // 2


class Problem(Handle):
    """A handle that has the options and pins of a function's keywords, for targets of one shape."""

    def __init__(self, shape: tuple[int, ...], keywords: Mapping[str, Any]) -> None:
        super().__init__()
        for name, value in keywords.items():
            if name == "set" and value is not None:
                self._set_solver_options(value)
            elif name not in BOARD_KEYWORDS and value is not None:
                self.call("set", name.replace("_", "-").encode(), _option_text(name, value).encode())

        listed = [] if keywords.get("pins") is None else list(_listed_pins(keywords["pins"]))
        named = list(_keyword_pins(keywords))
        if keywords.get("soft") and not named:
            raise ValueError("soft applies to dead, alive and pin_start, and none of them is given; "
                             "a Pin has a soft of its own")
        self.pin_names = [pin.name for pin in listed + named]
        for pin in listed + named:
            board = board_for_c(pin.cells, _overhang(pin, shape, keywords["edges"]))
            self.call("prefer" if pin.soft else "pin", pin.generation, board)
        # The later pin would silently override the earlier, and both were demanded.
        for pin in named:
            for other in named:
                if not pin.soft:
                    _refuse_overlap(pin.name, pin.cells == DEAD_CELL, other.name, other.cells == ALIVE_CELL)

    def _set_solver_options(self, options: object) -> None:
        if not isinstance(options, Mapping):
            raise ValueError(f'set takes a dict, such as {{"most_rounds": 1}}, not {options!r:.40}')
        for name, value in options.items():
            self.call("set", b"set", f"{name}={int(value) if isinstance(value, bool) else value}".encode())


def pose(target: object, keywords: Mapping[str, Any]) -> Problem:
    cells = as_target("the target", target, keywords.get("dont_care"))
    problem = Problem(cells.shape, keywords)
    problem.call("target", board_for_c(cells))
    return problem
