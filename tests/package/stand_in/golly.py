"""Stands in for the module that Golly gives its scripts, with only the calls that the example makes."""

cells = set()  # of (x, y)
selection = []
rule = "B3/S23"
status = ""


class Exit(Exception):
    pass


def _inside(rect):
    x, y, width, height = rect
    return {(column, row) for column, row in cells if x <= column < x + width and y <= row < y + height}


def getselrect():
    return list(selection)


def select(rect):
    selection[:] = rect


def getrule():
    return rule


def numstates():
    return 2


def getcells(rect):
    return [number for cell in sorted(_inside(rect), key=lambda cell: cell[::-1]) for number in cell]


def clear(where):
    assert where == 0, "1 would clear all that is outside the selection"
    cells.difference_update(_inside(selection))


def setcell(x, y, state):
    assert type(x) is int and type(y) is int
    (cells.add if state else cells.discard)((x, y))


def show(message):
    global status
    status = message


def exit(message):
    raise Exit(message)
