"""The explorer with one small puzzle, solved."""

from support import step
from terminal import TerminalCase

SIDE = 12


class PuzzleCase(TerminalCase):
    def start(self, *options, **environment):
        self.target = self.generate("p.csv", "--count", 1, "--size", SIDE, "--delta", 2, "--seed",
                                    4)[0]["stop"]
        self.terminal = self.open_solved("p.csv", *options, **environment)
        return self.terminal

    def do(self, keys):
        self.terminal.type(keys)
        return self.terminal.settle()

    def board(self, title, *marks):
        return self.terminal.cells(title, SIDE, *marks)

    def exact_start(self):
        start = self.board("-2")
        self.assertEqual(step(start, 2, (SIDE, SIDE), True), self.target)
        return start
