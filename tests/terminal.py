"""Drives the real explorer in a tmux server of its own."""

import contextlib
import itertools
import os
import re
import shlex
import signal

from support import ANY_START, Case, wait_until
from tmux import Tmux

# With NO_COLOR a cell is one character. These are the live ones, whatever their mark.
LIVE = "Oo+A@$*#!&SM"
NUMBERS = itertools.count()
ENDED = r"ended \d+, modes"
# A frame arrives in pieces. After the last, the cursor is visible or in the last corner.
CURSOR = "#{cursor_flag} #{cursor_y} #{cursor_x} #{pane_height} #{pane_width}"


class Terminal:
    def __init__(self, folder, arguments, size, environment):
        self.folder = folder
        self.name = next(NUMBERS)
        settings = {"TERM": "tmux-256color", "LC_ALL": "C.UTF-8", "NO_COLOR": "",
                    "XDG_STATE_HOME": str(folder / "state"), **environment}
        program = shlex.join(["env", *(f"{k}={v}" for k, v in settings.items()),
                              *map(str, arguments)])
        # The shell outlives the program, to show how it ended and what it left the terminal like.
        script = ("trap : INT QUIT; ulimit -c 0; before=$(stty -g); "
                  f"sh -c {shlex.quote(f'echo $$ >pid-{self.name}; exec {program}')}; ended=$?; "
                  '[ "$before" = "$(stty -g)" ] && modes=same; '
                  'echo "ended $ended, modes $modes"; exec cat')
        self.tmux = Tmux(folder / f"tmux-{self.name}", size, folder, script)

    def close(self):
        """A program that is only hung up on would still be writing while its folder is removed."""
        if not re.search(ENDED, self.tmux("capture-pane", "-p")):
            with contextlib.suppress(ProcessLookupError):
                self.signal(signal.SIGKILL)
        self.tmux.close()

    def complete_frame(self, *flags):
        """What the screen shows, or None while a frame is being drawn."""
        both = self.tmux("display", "-p", CURSOR, ";", "capture-pane", "-p", *flags)
        cursor, _, screen = both.partition("\n")
        visible, row, col, rows, cols = map(int, cursor.split())
        complete = visible or (row == rows - 1 and col >= cols - 1) or re.search(ENDED, screen)
        return screen if complete else None

    def screen(self, *flags):
        return wait_until(lambda: self.complete_frame(*flags),
                          lambda: "a complete frame:\n" + self.tmux("capture-pane", "-p"))

    def wait_until(self, condition, what):
        return wait_until(lambda: condition(self.screen()), lambda: f"{what}:\n{self.screen()}")

    def wait(self, pattern):
        return self.wait_until(lambda screen: re.search(pattern, screen, re.S), pattern)

    def wait_equal(self, read, wanted):
        self.wait_until(lambda screen: read(screen) == wanted, wanted)

    def wait_gone(self, pattern):
        self.wait_until(lambda screen: not re.search(pattern, screen), f"the end of {pattern}")

    def press(self, *keys):
        self.tmux("send-keys", "--", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def paste(self, text):
        self.tmux("set-buffer", "--", text, ";", "paste-buffer", "-p")

    def find(self, name):
        """Runs the action that has this name."""
        self.type(f":{name}\n")

    def mouse(self, button, row, col, released=False):
        """In the form that the program asked tmux for."""
        if self.tmux("display", "-p", "#{mouse_sgr_flag}") == "1\n":
            self.type(f"\033[<{button};{col + 1};{row + 1}{'m' if released else 'M'}")
        else:
            report = [27, 91, 77, 32 + (3 if released else button), 33 + col, 33 + row]
            self.tmux("send-keys", "-H", *(f"{byte:x}" for byte in report))

    def sync(self):
        """Returns once every key so far has been handled and drawn."""
        self.press("/")
        self.wait("go to id:")
        self.press("Enter")
        self.wait_gone("go to id:")

    def settle(self):
        self.sync()
        self.wait_gone("searching|esc cancel|esc keep")
        self.sync()
        return self.screen()

    def pid(self):
        return int((self.folder / f"pid-{self.name}").read_text())

    def signal(self, number):
        os.kill(self.pid(), number)

    def place(self, title):
        """Where the board under a title starts, as (row, column) on the screen."""
        for row, line in enumerate(self.screen().splitlines()[1:], 2):
            found = re.search(rf"(?<![\w\[-]){title}( start)?(  \d+ live| ~\d+ wrong|(?<=start))", line)
            if found:
                return row, found.start()
        raise AssertionError(f"no board is titled {title}:\n{self.screen()}")

    def cells(self, title, side, marks=LIVE):
        """With NO_COLOR: the cells of a board that show one of these characters."""
        top, left = self.place(title)
        lines = [line.ljust(left + side) for line in self.screen().splitlines()]
        return {(r, c) for r in range(side) for c in range(side) if lines[top + r][left + c] in marks}


class TerminalCase(Case):
    # For a file of tests to which the size of a start, and so the time to polish it, does not matter.
    any_start = False

    def open(self, *arguments, size=(160, 40), plain=True, **environment):
        if plain:
            environment["NO_COLOR"] = "1"
        if self.any_start and "learn" not in arguments:
            arguments += ANY_START
        terminal = Terminal(self.folder, [self.program, *arguments], size, environment)
        self.addCleanup(terminal.close)
        terminal.wait("delta|ended|too small|[Ll]esson")
        return terminal

    def open_solved(self, *arguments, **options):
        terminal = self.open(*arguments, "--time", 600, **options)
        terminal.wait(r" solved")
        return terminal
