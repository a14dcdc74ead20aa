"""A handle of libretrolife, through ctypes. No other module calls C."""

from __future__ import annotations

import ctypes
import threading
import weakref
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_float, c_int, c_size_t, c_void_p
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.uint8]
Mask = NDArray[np.bool_]

# The constants of retrolife.h.
ERROR, OK, IMPOSSIBLE, UNFINISHED = -1, 0, 1, 2
DEAD_CELL, ALIVE_CELL, FREE_CELL = 0, 1, 2
EVERY_GENERATION, START = -1, -2

SECONDS_BETWEEN_REPORTS = 0.1


class Board(ctypes.Structure):
    _fields_ = [("height", c_int), ("width", c_int), ("cells", c_void_p), ("top", c_int), ("left", c_int)]


Callback = ctypes.CFUNCTYPE(c_int, c_void_p, c_size_t)


def _load() -> ctypes.CDLL:
    try:
        return ctypes.CDLL(str(Path(__file__).with_name("libretrolife.so.0")))
    except OSError as error:
        raise ImportError(f"retrolife cannot load its library: {error}. The package must be installed with "
                          "pip, and needs PicoSAT (on Debian, the package picosat).") from None


_library = _load()


def _declare(name: str, returns: type | None, *arguments: type) -> None:
    function = getattr(_library, f"retrolife_{name}")
    function.restype = returns
    function.argtypes = arguments


_declare("version", c_char_p)
_declare("new", c_void_p)
_declare("free", None, c_void_p)
_declare("error", c_char_p, c_void_p)
_declare("set", c_int, c_void_p, c_char_p, c_char_p)
_declare("target", c_int, c_void_p, POINTER(Board))
_declare("pin", c_int, c_void_p, c_int, POINTER(Board))
_declare("prefer", c_int, c_void_p, c_int, POINTER(Board))
_declare("watch", None, c_void_p, Callback, c_void_p)
for _question in ("solve", "alternative", "count", "forced", "orphans", "probabilities"):
    _declare(_question, c_int, c_void_p)
_declare("find_orphan", c_int, c_void_p, c_int, c_int)
_declare("step", c_int, c_void_p, POINTER(Board), c_int)
_declare("solve_many", c_int, c_void_p, c_size_t, c_int, c_int, c_void_p, c_void_p)
_declare("row", c_int, c_void_p, c_size_t)
_declare("get", c_char_p, c_void_p, c_char_p, c_int)
_declare("get_board", POINTER(Board), c_void_p, c_char_p, c_int)
_declare("get_probabilities", POINTER(c_float), c_void_p, c_int)

VERSION: str = _library.retrolife_version().decode()


def board_for_c(cells: Cells, overhang: int = 0) -> Board:
    """The board reaches `overhang` cells past the target on every side."""
    contiguous = np.ascontiguousarray(cells, np.uint8)
    board = Board(*cells.shape, contiguous.ctypes.data, -overhang, -overhang)
    board.keep_alive = contiguous
    return board


class Handle:
    def __init__(self) -> None:
        self._pointer = _library.retrolife_new()
        self.answered = False  # after a second Ctrl-C the search may still be running
        weakref.finalize(self, _library.retrolife_free, self._pointer).atexit = False

    def _check(self, status: int) -> int:
        if status == ERROR:
            raise ValueError(_library.retrolife_error(self._pointer).decode(errors="replace"))
        return status

    def call(self, name: str, *arguments: object) -> int:
        """For a function that returns at once."""
        return self._check(getattr(_library, f"retrolife_{name}")(self._pointer, *arguments))

    def ask(self, name: str, *arguments: object, report: Callable[[int], None] | None = None) -> int:
        """For a question. `report` hears how many rows are done. Any exception stops the search.

        The question runs on another thread, without the GIL. Python handles signals on the main
        thread, and ctypes would swallow a KeyboardInterrupt that was raised in a callback there.
        """
        status, done, stop = ERROR, 0, False
        over = threading.Event()
        self.answered = False

        def watch(_context: object, rows: int) -> bool:
            nonlocal done
            done = rows
            return stop

        def run() -> None:
            nonlocal status
            try:
                callback = Callback(watch)
                _library.retrolife_watch(self._pointer, callback, None)
                status = getattr(_library, f"retrolife_{name}")(self._pointer, *arguments)
            finally:
                over.set()

        thread = threading.Thread(target=run, name="retrolife")
        try:
            thread.start()
            while not over.wait(SECONDS_BETWEEN_REPORTS):
                if report:
                    report(done)
        finally:
            stop = True
            if thread.ident is not None:
                thread.join()
                self.answered = status != ERROR
        self._check(status)
        if report:
            report(done)
        return status

    def text(self, name: str, index: int = 0) -> str | None:
        text: bytes | None = _library.retrolife_get(self._pointer, name.encode(), index)
        return None if text is None else text.decode()

    def word(self, name: str) -> str:
        """A text that every result of this kind has."""
        return self.text(name) or ""

    def number(self, name: str, index: int = 0) -> int | None:
        text = self.text(name, index)
        return None if text is None else int(text)

    def placed_board(self, name: str, index: int = 0) -> tuple[Cells, int, int] | None:
        """A copy of the cells, and the row and column of the first one."""
        found = _library.retrolife_get_board(self._pointer, name.encode(), index)
        if not found:
            return None
        board = found.contents
        cells = np.frombuffer(ctypes.string_at(board.cells, board.height * board.width), np.uint8)
        return cells.reshape(board.height, board.width).copy(), board.top, board.left

    def board(self, name: str, index: int = 0) -> Cells:
        placed = self.placed_board(name, index)
        if placed is None:
            raise KeyError(name)
        return placed[0]

    def probabilities(self, generation: int) -> NDArray[np.float64]:
        shape = self.board("likeliest", generation).shape
        found = _library.retrolife_get_probabilities(self._pointer, generation)
        return np.ctypeslib.as_array(found, shape).astype(np.float64)
