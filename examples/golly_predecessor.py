"""A Golly script: replaces the selection with a predecessor, which is one generation older.

Install retrolife for the Python that Golly uses, select a pattern, and choose File > Run Script.
The predecessor may reach MARGIN cells past the selection, so leave empty space round it.
"""

import golly as g
import numpy as np

import retrolife

MARGIN = 3
SECONDS = 10

if not g.getselrect():
    g.exit("Select a pattern first.")
x, y, width, height = g.getselrect()
rule, _, bounded_grid = g.getrule().partition(":")
if bounded_grid or g.numstates() > 2:
    g.exit("This script needs a rule with two states, on an unbounded grid.")
if max(width, height) > 1024:
    g.exit("The selection is larger than 1024x1024.")

cells = g.getcells([x, y, width, height])
reach = MARGIN + 2  # two cells further out, life could still share a neighbour with the predecessor
if len(g.getcells([x - reach, y - reach, width + 2 * reach, height + 2 * reach])) > len(cells):
    g.exit(f"Other live cells lie within {reach} of the selection. Select them too, or move them.")
target = np.zeros((height, width), np.uint8)
for column, row in zip(cells[0::2], cells[1::2]):
    target[row - y, column - x] = 1

g.show("Searching for a predecessor...")
try:
    result = retrolife.solve(target, edges="plane", margin=MARGIN, rule=rule, time=SECONDS)
except ValueError as error:
    g.exit(str(error))
if result.outcome != "solved":
    g.exit(f"The selection is unchanged: {result}")

g.clear(0)
x, y = x - MARGIN, y - MARGIN
for row, column in np.argwhere(result.chain[0]).tolist():
    g.setcell(x + column, y + row, 1)
g.select([x, y, width + 2 * MARGIN, height + 2 * MARGIN])
g.show(f"The predecessor has {result.chain[0].sum()} live cells.")
