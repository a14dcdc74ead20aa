"""A tmux server with one window, and one client in control mode that takes all its commands.

A test reads the screen hundreds of times, and starting a client for each would cost more than the
program under test does.
"""

import os
import subprocess


def quoted(word):
    """For tmux's parser. A lone semicolon still separates commands."""
    if word == ";":
        return b";"
    return b'"%s"' % b"".join(b"\\%03o" % byte for byte in os.fsencode(str(word)))


class Tmux:
    def __init__(self, socket, size, folder, script):
        command = ["tmux", "-C", "-u", "-f", "/dev/null", "-S", socket, "set", "-g", "status", "off", ";",
                   "new-session", "-f", "no-output", "-x", size[0], "-y", size[1], "-c", folder,
                   "sh", "-c", script]
        environment = {name: value for name, value in os.environ.items() if name != "TMUX"}
        self.client = subprocess.Popen(list(map(str, command)), env=environment,
                                       stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.reply()
        self.reply()

    def __call__(self, *words):
        """What the commands print."""
        self.send(words)
        return "".join(self.reply() for _ in range(1 + words.count(";")))

    def send(self, words):
        self.client.stdin.write(b" ".join(map(quoted, words)) + b"\n")
        self.client.stdin.flush()

    def line(self):
        line = self.client.stdout.readline().decode()
        if not line:
            raise EOFError("tmux has ended")
        return line

    def reply(self):
        """The lines between %begin and the %end that has the same number. Notices come between replies."""
        while not (line := self.line()).startswith("%begin "):
            pass
        number = line.removeprefix("%begin ")
        lines = []
        while (line := self.line()) != f"%end {number}":
            if line == f"%error {number}":
                raise RuntimeError("tmux: " + "".join(lines))
            lines.append(line)
        return "".join(lines)

    def close(self):
        self.send(["kill-server"])
        self.client.communicate()
