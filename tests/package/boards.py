"""Boards for the package's tests, and Life in plain NumPy to check the answers with."""

import itertools
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]


def board(rows):
    return np.array([[cell == "O" for cell in row] for row in rows.split("/")], np.uint8)


GLIDER = board("....../..O.../...O../.OOO../....../......")
BLOCK = board("..../.OO./.OO./....")


def life(cells, steps=1, edges="torus", births=(3,)):
    """The last two axes are the board's. The plane is played as dead edges."""
    for _ in range(steps):
        padding = [(0, 0)] * (cells.ndim - 2) + [(1, 1)] * 2
        beyond = "wrap" if edges == "torus" else "constant"
        padded = cells if edges == "open" else np.pad(cells, padding, beyond)
        centre = padded[..., 1:-1, 1:-1]
        height, width = centre.shape[-2:]
        near = sum(padded[..., row:row + height, column:column + width]
                   for row, column in itertools.product(range(3), repeat=2)) - centre
        cells = np.where(centre, np.isin(near, (2, 3)), np.isin(near, births)).astype(np.uint8)
    return cells


def soup(seed, shape=(12, 12), steps=4, edges="torus"):
    return life((np.random.default_rng(seed).random(shape) < 0.4).astype(np.uint8), steps, edges)


def every_board(side):
    bits = np.arange(2 ** (side * side))[:, None] >> np.arange(side * side) & 1
    return bits.astype(np.uint8).reshape(-1, side, side)


def published_orphan():
    """The first one of the catalogue, with its name."""
    entry = (ROOT / "data" / "orphans.txt").read_text().split("\norphan ")[1].splitlines()
    return entry[0], board("/".join(line for line in entry if line and set(line) <= set("O.?")))
