"""Runs commands through tests/forker.c, which saves loading the program's libraries for each."""

import atexit
import os
import pathlib
import subprocess
import tempfile


class Forker:
    def __init__(self, program, seconds):
        self.program, self.seconds = program, seconds
        self.path = pathlib.Path(program).parent / "tests" / "forker"
        self.environment = dict(os.environ)
        self.server = None

    def can_run(self, program, arguments):
        """A forked command prints to files, and has the environment that the tests began with."""
        return (program == self.program and os.environ == self.environment and self.path.exists()
                and not any(word == "-" or word.startswith("/dev/") for word in arguments))

    def start(self):
        scratch = tempfile.TemporaryDirectory()
        atexit.register(scratch.cleanup)
        self.outputs = [pathlib.Path(scratch.name, name) for name in ("stdout", "stderr")]
        self.server = subprocess.Popen([self.path, *self.outputs, str(self.seconds)],
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        atexit.register(self.server.communicate)

    def run(self, folder, arguments):
        if not self.server:
            self.start()
        words = [str(1 + len(arguments)), folder, *arguments]
        self.server.stdin.write(b"".join(os.fsencode(word) + b"\0" for word in words))
        self.server.stdin.flush()
        status = int(self.server.stdout.readline())
        printed = [path.read_text(errors="replace") for path in self.outputs]
        # Some file systems write a file out at once when it is cut to nothing and filled again.
        for path in self.outputs:
            path.unlink()
        return subprocess.CompletedProcess(arguments, status, *printed)
