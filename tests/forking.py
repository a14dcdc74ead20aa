"""Runs commands through tests/forker.c, which saves loading the program's libraries for each."""

import atexit
import os
import pathlib
import select
import subprocess
import tempfile


class Forker:
    def __init__(self, program, seconds):
        self.program, self.seconds = program, seconds
        self.path = pathlib.Path(program).parent / "tests" / "forker"
        self.environment = dict(os.environ)
        self.server = None

    def can_run(self, program, arguments, options):
        """A forked command has the environment that the tests began with, and prints to files."""
        text = options.get("input", "")
        return (program == self.program and os.environ == self.environment and self.path.exists()
                and set(options) <= {"input"} and "\0" not in text and len(text.encode()) <= select.PIPE_BUF
                and not any("/dev/" in word for word in arguments))

    def start(self):
        scratch = tempfile.TemporaryDirectory()
        atexit.register(scratch.cleanup)
        self.outputs = [pathlib.Path(scratch.name, name) for name in ("stdout", "stderr")]
        # Otherwise each command would look up the libraries' functions again.
        bound = {**os.environ, "LD_BIND_NOW": "1"}
        self.server = subprocess.Popen([self.path, *self.outputs, str(self.seconds)], env=bound,
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        atexit.register(self.server.communicate)

    def run(self, folder, arguments, text=""):
        if not self.server:
            self.start()
        words = [str(2 + len(arguments)), text, folder, *arguments]
        self.server.stdin.write(b"".join(os.fsencode(word) + b"\0" for word in words))
        self.server.stdin.flush()
        status = int(self.server.stdout.readline())
        printed = [path.read_text(errors="replace") for path in self.outputs]
        # Some file systems write a file out at once when it is cut to nothing and filled again.
        for path in self.outputs:
            path.unlink()
        return subprocess.CompletedProcess(arguments, status, *printed)
