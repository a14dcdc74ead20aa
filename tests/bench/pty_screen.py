"""The explorer on a pseudo-terminal so simple that its screen can be followed without delay."""

import codecs
import fcntl
import os
import pathlib
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
import time

from measure import RETROLIFE

TERMINFO = r"""bench|only cursor addressing and colours,
    colors#256, pairs#32767, clear=\E[2J, cup=\E[%p1%d;%p2%dH, op=\E[m,
    setaf=\E[38;5;%p1%dm, setab=\E[48;5;%p1%dm, sgr0=\E[m, knp=\E[6~,
"""
TOKEN = re.compile(r"\x1b\[(\d+);(\d+)H|(\x1b\[2J)|\x1b\[[?\d;]*[mhl]|([^\x1b]+)")


class PtyScreen:
    def __init__(self, scratch: pathlib.Path, size: tuple[int, int], *arguments: object,
                 state: pathlib.Path | None = None) -> None:
        """Without a state folder, it gets a new one, so that nothing is remembered."""
        subprocess.run(["tic", "-o", str(scratch), "-"], input=TERMINFO, text=True, check=True)
        self.size = size
        self.cells = [[" "] * size[0] for _ in range(size[1])]
        self.row = self.col = 0
        self.unread = ""
        self.decoder = codecs.getincrementaldecoder("utf-8")()
        self.port, other = pty.openpty()
        fcntl.ioctl(other, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        environment = {"TERM": "bench", "TERMINFO": str(scratch), "LC_ALL": "C.UTF-8",
                       "XDG_STATE_HOME": str(state or tempfile.mkdtemp(dir=scratch))}
        self.began = time.perf_counter()
        self.process = subprocess.Popen([RETROLIFE, *map(str, arguments)], env=environment,
                                        stdin=other, stdout=other, stderr=other)
        os.close(other)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.port)

    def take(self, data: bytes) -> None:
        self.unread += self.decoder.decode(data)
        at = 0
        while token := TOKEN.match(self.unread, at):
            at = token.end()
            if token[1]:
                self.row, self.col = int(token[1]), int(token[2])
            elif token[3]:
                self.cells = [[" "] * self.size[0] for _ in range(self.size[1])]
                self.row = self.col = 0
            elif token[4]:
                self.cells[self.row][self.col:self.col + len(token[4])] = token[4]
                self.col += len(token[4])
        self.unread = self.unread[at:]

    def text(self) -> str:
        return "\n".join("".join(row) for row in self.cells)

    def wait(self, pattern: str) -> float:
        """Seconds from the start, or the last key, until the output that shows the pattern."""
        arrived = time.perf_counter()
        while not re.search(pattern, self.text(), re.S):
            if not select.select([self.port], [], [], 30)[0]:
                raise SystemExit(f"never saw {pattern}:\n{self.text()}")
            data = os.read(self.port, 1 << 16)
            arrived = time.perf_counter()
            self.take(data)
        return arrived - self.began

    def press(self, keys: str, pattern: str) -> float:
        self.began = time.perf_counter()
        os.write(self.port, keys.encode())
        return self.wait(pattern)

    def cpu_nanoseconds(self) -> int:
        tasks = pathlib.Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks)

    def peak_megabytes(self) -> float:
        status = pathlib.Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024
