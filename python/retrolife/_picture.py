"""Draws boards for a notebook. A board's cells are numbers in the palette."""

from __future__ import annotations

import base64
import html
import struct
import zlib
from collections.abc import Sequence

import numpy as np

from ._handle import Cells

PALETTE = bytes.fromhex("f2f2ee" "1c2430" "a9c4e0" "d62828" "f6b0b0" "ffffff")
DEAD, ALIVE, FREE, WRONGLY_ALIVE, WRONGLY_DEAD, PAPER = range(6)
USUAL_PIXELS, MOST_PIXELS_A_CELL, GAP_PIXELS = 160, 16, 8


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def _encode(pixels: Cells) -> bytes:
    height, width = pixels.shape
    rows = np.pad(pixels, ((0, 0), (1, 0)))  # each row begins with its filter, which is none
    header = struct.pack(">II5B", width, height, 8, 3, 0, 0, 0)  # a byte a pixel, from a palette
    return b"".join([b"\x89PNG\r\n\x1a\n", _chunk(b"IHDR", header), _chunk(b"PLTE", PALETTE),
                     _chunk(b"IDAT", zlib.compress(rows.tobytes())), _chunk(b"IEND", b"")])


def _enlarged(boards: Sequence[Cells]) -> list[Cells]:
    """All at one scale and in one size, since open edges give boards of several sizes."""
    height, width = (max(board.shape[axis] for board in boards) for axis in (0, 1))
    scale = min(max(USUAL_PIXELS // max(height, width), 1), MOST_PIXELS_A_CELL)
    return [np.pad(board, (height - len(board)) // 2, constant_values=PAPER).repeat(scale, 0).repeat(scale, 1)
            for board in boards]


def as_png(boards: Sequence[Cells]) -> bytes:
    """The boards side by side."""
    spaced = [np.pad(pixels, GAP_PIXELS // 2, constant_values=PAPER) for pixels in _enlarged(boards)]
    return _encode(np.hstack(spaced))


def as_html(words: str, boards: Sequence[Cells], captions: Sequence[str]) -> str:
    figures = "".join(
        f'<div style="display:inline-block;margin:0 {GAP_PIXELS}px {GAP_PIXELS}px 0;text-align:center">'
        f'<img alt="{html.escape(caption)}" style="image-rendering:pixelated" '
        f'src="data:image/png;base64,{base64.b64encode(_encode(pixels)).decode()}">'
        f"<br>{html.escape(caption)}</div>"
        for pixels, caption in zip(_enlarged(boards) if boards else [], captions))
    return f"<div><p>{html.escape(words)}</p>{figures}</div>"
