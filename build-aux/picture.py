"""Runs the real program in tmux, presses keys, and saves its screen as a PNG."""

import argparse
import os
import pathlib
import re
import subprocess
import tempfile
import time
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, ...]

WIDTH, HEIGHT, BORDER = 9, 18, 10
DARK, LIGHT = (22, 24, 29), (250, 250, 247)
BASIC: list[Colour] = [(0, 0, 0), (205, 0, 0), (0, 205, 0), (205, 205, 0), (0, 0, 238), (205, 0, 205),
                       (0, 205, 205), (229, 229, 229)]
# The left, top, right and bottom of each, in eighths of a character.
BLOCKS = {"▀": (0, 0, 8, 4), "▄": (0, 4, 8, 8), "█": (0, 0, 8, 8), "▘": (0, 0, 4, 4), "▖": (0, 4, 4, 8),
          "▌": (0, 0, 4, 8), "▝": (4, 0, 8, 4), "▗": (4, 4, 8, 8), "▐": (4, 0, 8, 8), "▔": (0, 0, 8, 1),
          "▁": (0, 7, 8, 8)}
BRAILLE = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
SWITCHES = {1: "bold", 4: "underline", 7: "reverse"}


@dataclass(frozen=True)
class Pen:
    text: Colour | None = None
    ground: Colour | None = None
    switches: frozenset[str] = frozenset()


def palette(number: int) -> Colour:
    if number < 16:
        return BASIC[number % 8]
    if number >= 232:
        return (8 + 10 * (number - 232),) * 3
    return tuple(level and 55 + 40 * level for level in ((number - 16) // d % 6 for d in (36, 6, 1)))


def restyle(pen: Pen, codes: list[int]) -> Pen:
    while codes:
        code = codes.pop(0)
        colour = BASIC[code % 10] if code % 10 < 8 else None
        if code in (38, 48):
            colour, codes = palette(codes[1]), codes[2:]
        if code == 0:
            pen = Pen()
        elif code in SWITCHES:
            pen = replace(pen, switches=pen.switches | {SWITCHES[code]})
        elif code // 10 in (3, 4):
            pen = replace(pen, text=colour) if code < 40 else replace(pen, ground=colour)
    return pen


def paint(screen: str, cols: int, rows: int, light: bool) -> Image.Image:
    paper, ink = (LIGHT, DARK) if light else (DARK, BASIC[7])
    image = Image.new("RGB", (cols * WIDTH + 2 * BORDER, rows * HEIGHT + 2 * BORDER), paper)
    draw = ImageDraw.Draw(image)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
    pen, x, y = Pen(), BORDER, BORDER
    for token in re.finditer(r"\x1b\[([\d;]*)m|([^\x0e\x0f])", screen):
        if token[2] is None:
            pen = restyle(pen, [int(code or 0) for code in token[1].split(";")])
            continue
        if token[2] == "\n":
            x, y = BORDER, y + HEIGHT
            continue
        text, ground = pen.text or ink, pen.ground or paper
        if "reverse" in pen.switches:
            text, ground = ground, text
        draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), ground)
        if token[2] in BLOCKS:
            left, top, right, bottom = BLOCKS[token[2]]
            draw.rectangle((x + left * WIDTH // 8, y + top * HEIGHT // 8,
                            x + right * WIDTH // 8 - 1, y + bottom * HEIGHT // 8 - 1), text)
        elif ord(token[2]) >> 8 == 0x28:
            for bit, (across, down) in enumerate(BRAILLE):
                left, top = x + 1 + 4 * across, y + 1 + down * HEIGHT // 4
                if ord(token[2]) >> bit & 1:
                    draw.rectangle((left, top, left + 2, top + 2), text)
        else:
            draw.text((x, y), token[2], text, fonts["bold" in pen.switches])
        if "underline" in pen.switches:
            draw.line((x, y + HEIGHT - 1, x + WIDTH - 1, y + HEIGHT - 1), text)
        x += WIDTH
    return image


def stack(screens: list[Image.Image]) -> Image.Image:
    pitch = screens[0].height + HEIGHT
    image = Image.new("RGB", (screens[0].width, len(screens) * pitch - HEIGHT), "white")
    for place, screen in enumerate(screens):
        image.paste(screen, (0, place * pitch))
    return image


def capture(command: list[str], cols: int, rows: int, steps: list[str]) -> list[str]:
    """The screen at each step "snap", and at the end."""
    screens = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        def tmux(*words: object) -> str:
            return subprocess.check_output(
                ["tmux", "-u", "-f", os.devnull, "-S", f"{scratch}/socket", *map(str, words)], text=True)

        tmux("start-server", ";", "set", "-g", "status", "off", ";", "new-session", "-d", "-x", cols,
             "-y", rows, "env", "TERM=tmux-256color", "LC_ALL=C.UTF-8", f"XDG_STATE_HOME={scratch}", *command)
        try:
            for step in ["~delta|small|[Ll]esson", *steps]:
                if step == "snap":
                    screens.append(tmux("capture-pane", "-p", "-e", "-N"))
                    continue
                give_up = time.monotonic() + 20
                if not step.startswith("~"):
                    tmux("send-keys", "--", *step.split())
                while step.startswith("~") and not re.search(step[1:], tmux("capture-pane", "-p")):
                    if time.monotonic() > give_up:
                        raise SystemExit(f"never saw {step}:\n{tmux('capture-pane', '-p')}")
                    time.sleep(0.05)
                time.sleep(0.2)
            return [*screens, tmux("capture-pane", "-p", "-e", "-N")]
        finally:
            tmux("kill-server")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="80x24", metavar="COLSxROWS")
    parser.add_argument("--light", action="store_true", help="as a terminal with a light background")
    parser.add_argument("--step", action="append", default=[],
                        help="keys, by tmux's names; ~ and a pattern to wait for; or snap, to add a screen")
    parser.add_argument("output", type=pathlib.Path)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="any NAME=VALUE, then the program")
    options = parser.parse_args()
    cols, rows = map(int, options.size.split("x"))
    screens = capture(options.command, cols, rows, options.step)
    image = stack([paint(screen, cols, rows, options.light) for screen in screens])
    image.save(options.output, optimize=True)


if __name__ == "__main__":
    main()
