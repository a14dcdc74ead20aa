"""Grids of cells, as people type and save them."""

import json
import re

from support import GLIDER, Case, drawn, rle_cells, soup

GLIDER_BOARD = (3, 3, rle_cells(GLIDER))


def joined(bits, separator, marks="01"):
    return "".join(separator.join(marks[bit] for bit in row) + "\n" for row in bits)


SPELLINGS = {
    "run together": lambda bits: joined(bits, ""),
    "spaces": lambda bits: joined(bits, " "),
    "tabs and CRLF": lambda bits: joined(bits, "\t").replace("\n", "\r\n"),
    "commas": lambda bits: "\ufeff" + joined(bits, ", "),
    "Excel's first line": lambda bits: "sep=;\n" + joined(bits, ";"),
    "decimal commas": lambda bits: joined(bits, ";", ["0,0", "1,0"]),
    "savetxt": lambda bits: "# a header\n" + joined(bits, " ", [f"{0:.18e}", f"{1:.18e}"]),
    "marks": lambda bits: joined(bits, " ", ".#"),
    "marks and commas": lambda bits: joined(bits, ",", ".X"),
    "rows first": lambda bits: f"{len(bits)} {len(bits[0])}\n" + joined(bits, " "),
    "columns first": lambda bits: f"{len(bits[0])}x{len(bits)}\n" + joined(bits, "", ".*"),
    "double spaced": lambda bits: joined(bits, "").replace("\n", "\n\n"),
    "list": str,
    "JSON list": lambda bits: json.dumps(bits, indent=2),
    "booleans": lambda bits: "grid = " + str([[bit == 1 for bit in row] for row in bits]),
    "strings": lambda bits: str(joined(bits, "", ".O").split()),
    "NumPy's print": lambda bits: str(bits).replace("], ", "]\n ").replace(",", ""),
    "NumPy's repr": lambda bits: f"array({bits}, dtype=uint8)".replace("], ", "],\n       "),
    "pandas": lambda bits: "".join(f",{i}" for i in range(len(bits[0]))) + "\n" + "".join(
        f"{i},{line}\n" for i, line in enumerate(joined(bits, ",").split())),
    "code fence": lambda bits: "See:\n```text\n" + joined(bits, " ") + "```\nThanks",
}


class Grids(Case):
    def test_every_spelling_gives_the_same_board(self):
        for seed, (rows, cols) in enumerate([(3, 3), (4, 11), (10, 10), (11, 5), (5, 70)]):
            cells = soup(rows, cols, 0.4, seed)
            bits = [[int((r, c) in cells) for c in range(cols)] for r in range(rows)]
            for name, spell in SPELLINGS.items():
                with self.subTest(name, rows=rows):
                    self.assertEqual(self.board("-", input=spell(bits)), (cols, rows, cells))

    def test_small_and_sparse_ones(self):
        for text, expected in [("000\n000\n", (3, 2, set())), ("1\n0\n1\n", (1, 3, drawn("O.O"))),
                               (",X,\n,,X\nX,X,X\n", GLIDER_BOARD), ("3\n010\n001\n111\n", GLIDER_BOARD),
                               ("0 1\n0 1\n1 0\n", (2, 3, drawn([".O", ".O", "O."]))),
                               ("4 3\n *\n  *\n***\n", (4, 3, GLIDER_BOARD[2]))]:
            with self.subTest(text):
                self.assertEqual(self.board("-", input=text), expected)
        self.assertEqual(self.output("count", "-", "--edges", "open", input="1,?\n"), "1120\n")

    def test_empty_fields_and_spaces_are_cells_to_the_edge_of_the_box(self):
        for separator in ",;\t":
            for seed, density in enumerate([0.1, 0.2, 0.5, 0.9]):
                cells = soup(4, 5, density, seed) | {(1, 1)}
                bits = [[int((r, c) in cells) for c in range(6)] for r in range(-1, 5)]
                for text in (joined(bits, separator, ["", "1"]), joined(bits, separator, ["", "X"])):
                    with self.subTest(text):
                        self.assertEqual(self.board("-", input=text), (6, 6, {(r + 1, c) for r, c in cells}))
        for text, expected in [("1,1,1\n,,\n1,1,1\n", (3, 3, drawn(["OOO", "", "OOO"]))),
                               (",1,\n,,1\n1,1,1\n", GLIDER_BOARD),
                               ("0,1,0,\n0,0,1,\n1,1,1,\n,,,\n", GLIDER_BOARD),
                               ("     \r\n  XX \r\n     \r\n     ", (5, 4, drawn(["OO"], 1, 2))),
                               ("  \n X\nXXX  \n \n", (3, 4, drawn([".O", "OOO"], 1))),
                               (".O.  \n..O\nOOO \n   \n", GLIDER_BOARD)]:
            with self.subTest(text):
                self.assertEqual(self.board("-", input=text), expected)

    def test_as_people_type_them(self):
        for text, expected in [("-*-\n--*\n***\n", GLIDER_BOARD), ("_X_\n__X\nXXX\n", GLIDER_BOARD),
                               ("- # -\n- - #\n# # #\n", GLIDER_BOARD),
                               ("% a note\n0 1 0\n0 0 1\n1 1 1\n", GLIDER_BOARD),
                               ("% a note\n.O.\n..O\nOOO\n", GLIDER_BOARD),
                               ("% a note\nbo$2bo$3o!\n", GLIDER_BOARD),
                               ("....\n. #.\n.# .\n....\n", (4, 4, {(1, 2), (2, 1)})),
                               ("[[7, 1], [7, 2], [7, 3]]", (1, 3, drawn("OOO"))),
                               ("cells = [(1, 0), (2, 1),\n (0, 2), (1, 2), (2, 2)]", GLIDER_BOARD),
                               ("# a grid\n2 3\n0 1\n1 1\n1 0\n", (2, 3, drawn([".O", "OO", "O."])))]:
            with self.subTest(text):
                self.assertEqual(self.board("-", input=text), expected)

    def test_a_kaggle_table_without_its_header_is_told_which_to_add(self):
        bits = [[(r + c) % 2 for c in range(625)] for r in range(4)]
        for rows in (bits, [[50000 + i, 3, *row] for i, row in enumerate(bits)],
                     [[i, *row] for i, row in enumerate(bits)]):
            self.assert_refused(["solve", "-"], "id,delta,stop_0",
                                input="".join(",".join(map(str, row)) + "\n" for row in rows))
        self.assertEqual(self.board("-", input="# a grid\n" + joined(bits, ","))[:2], (625, 4))

    def test_an_ambiguous_or_faulty_one_names_the_cause(self):
        for text, message in [("0 1\n1 0\n", "a grid or coordinates"),
                              ("3 2\n1 1\n0 1\n1 0\n", "1: these pairs could be a grid or coordinates"),
                              ("2 1101\n", "a grid on one line"), ("010 001\n", "a grid on one line"),
                              ("2 3 9\n.*.\n.*.\n", "1: this looks like a size line"),
                              ("0,1,0\n,,\n0,1,0\n", "3: an empty line splits the rows"),
                              ("-----\nXX\n-----\n", "dead cells or a frame"),
                              ("010\n01\n", "2: this row has 2 cells, and those above have 3"),
                              ("4 5\n010\n001\n111\n", "1: the size line says 4 by 5"),
                              ("010\n001\n\n111\n", "4: an empty line splits the rows"),
                              ("0,1,0\n0,2,0\n", '2: "2" is not a cell'),
                              ("#N/A,1,0\n0,1,0\n", '1: "#N/A" is not a cell'),
                              ("nan,1,0\n0,1,0\n", '1: "nan" is not a cell'),
                              ("0,1,0\n.,O,.\n", "2: the grid mixes"),
                              ("[[0, 1],\n [1, 0],\n ...\n]", "3: expected a row"),
                              ("[[0, 1], [1, 0]", "cut short")]:
            with self.subTest(text):
                self.assert_refused(["step", "-", "--delta", 0], message, input=text)


class Marks(Case):
    def converted(self, text):
        """The size, the surface and the live cells."""
        rle = self.output("step", "-", "--delta", 0, input=text)
        return (*re.search(r"x = (\d+), y = (\d+), rule = B3/S23(.*)", rle).groups(), rle_cells(rle))

    def test_grids_with_hashes_and_spaces(self):
        glider = rle_cells(GLIDER)
        for text, expected in [(".....\n#####\n.....\n", ("5", "3", "", drawn([".....", "OOOOO"]))),
                               ("#.#\n##.\n", ("3", "2", "", drawn(["O.O", "OO"]))),
                               ("# a note\n.#.\n..#\n###\n", ("3", "3", "", glider)),
                               ("#####\n# a note\n.O.\n..O\nOOO\n", ("3", "3", "", glider)),
                               (" * \n  *\n***\n", ("3", "3", "", glider)),
                               (" o\n  o\nooo\n", ("3", "3", "", glider)),
                               (" #\n  #\n###\n", ("3", "3", "", glider)),
                               (".O.\n    ..O\n    OOO\n", ("3", "3", "", glider)),
                               ("o\no\no\n", ("1", "3", "", drawn("OOO")))]:
            with self.subTest(text):
                self.assertEqual(self.converted(text), expected)
