"""Grids, pasted RLE, macrocell, apgcodes and compressed files: examples, and seeded round trips."""

import gzip
import json
import lzma
import pathlib
import random
import re

from support import GLIDER, PATIENT, Case, drawn, kaggle_rows, rle_cells, soup, step, torus_rle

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


def apgcode(cells):
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    strips = ["".join(digits[sum(((top + i, c) in cells) << i for i in range(5))] for c in range(60))
              for top in range(0, max(r for r, _ in cells) + 1, 5)]
    code = re.sub("0{4,39}", lambda run: "y" + digits[len(run[0]) - 4].replace("0", "-"), "z".join(strips))
    return "xp2_" + code.replace("000", "x").replace("00", "w").replace("-", "0")


class Others(Case):
    def test_rle_as_it_is_pasted(self):
        for text in ["Code: Select all\n\n" + GLIDER + "Nice, costs $3!", "[code]" + GLIDER + "[/code]",
                     "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!", "x=3,y=3 bo$2b o$3o!", "```\nbo$2bo$3o!\n```",
                     "Try `x = 3, y = 3, rule = Life bo$2bo$3o!` now", "> x = 3, y = 3\n> bo$2bo$\n> 3o!",
                     "#N Glider #C small x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
                     "x=3, y=3, h=-1, color=(9,9,9), rule = B3/S23, v=0\nbx$2by$3o!"]:
            with self.subTest(text):
                self.assertEqual(self.board("-", input=text), GLIDER_BOARD)
        self.assertIn("B36/S23:T5,4", self.output("step", "-", "--delta", 0,
                                                  input="x = 3, y = 3, rule = B36/S23:T5,4 bo$2bo$3o!"))

    def test_rules_are_read_as_golly_reads_them(self):
        for rule, name in [("B2", "B2/S"), ("B234", "B234/S"), ("B3/23", "B3/S23"), ("23/B3", "B3/S23")]:
            self.assertIn(f"rule = {name}\n",
                          self.output("step", "-", "--delta", 0, input=f"x = 1, y = 1, rule = {rule}\no!"))
        for ending in ("/b36s23/", "/b36s23?a=1"):
            self.assertIn("B36/S23",
                          self.output("step", "-", "--delta", 0, input="a.org/object/xs4_33" + ending))

    def test_apgcodes_and_gollys_macrocells_give_the_cells_written(self):
        for seed in range(12):
            cells = soup(1 + 3 * seed, 60, random.Random(seed).random() ** 2, seed) | {(0, 0)}
            self.assertEqual(self.board("-", input=apgcode(cells))[2], cells)
            self.write("a.rle", torus_rle(cells, 40, 60).replace(":T60,40", ""))
            self.tool("bgolly", "-q", "-q", "-a", "HashLife", "-m", 0, "-o", "a.mc", "a.rle")
            self.assertEqual(rle_cells(self.output("step", "a.mc", "--delta", 0)), cells)
        self.assertIn("B36/S23", self.output("step", "-", "--delta", 0, input="a.org/object/xs4_33/b36s23"))

    def test_gollys_collection_has_its_populations_or_is_refused_by_name(self):
        files = sorted(path for path in pathlib.Path("/usr/share/golly/Patterns/Life").rglob("*.*"))
        if not files:
            self.skipTest("needs Golly's patterns")
        self.needs("gz")
        for path in files:
            result = self.run_program("step", path, "--delta", 0, "--crop", status=None)
            with self.subTest(path.name):
                if result.returncode:
                    self.assertRegex(result.stderr, r"is \d+x\d+, larger than|the surface|the rule|"
                                                    r"Lua script|in the zip|LifeHistory's boundary")
                    continue
                data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
                # LifeHistory's even states are dead, and bgolly counts them.
                data = re.sub(rb"(?s)rule = LifeHistory(.*)", lambda found: b"rule = B3/S23" +
                              found[1].translate(bytes.maketrans(b"ACEBD", b"ooobb")), data)
                golly = self.tool("bgolly", "-m", 0, self.write("golly" + path.suffix[:4], data)).split()[-1]
                self.assertEqual(len(rle_cells(result.stdout)), int(golly.replace(b",", b"")))

    def test_what_is_not_read_is_named(self):
        for data, name in [("#MCell 4.20\n#L .A$3A\n", "MCell"), ('{"cells": [[0, 1]]}', "JSON"),
                           ("0 1 0\n0 * 0\n", "write ? for"), ("<svg/>", "SVG"),
                           (b"BM:\0\0\0\0\0", "BMP"), (b"RIFF....WEBPVP8 ", "WebP"),
                           (b"\x93NUMPY\1\0", "savetxt"), (b"BZh91AY&SY", "bzip2"),
                           (b"\1\2\0\0\0", "binary")]:
            with self.subTest(name):
                self.assert_refused(["solve", self.write("a", data)], name)

    def test_crop(self):
        self.assertEqual(self.board("-", "--crop", input="x = 9000, y = 200\n100$100b3o!"),
                         (3, 1, drawn(["OOO"])))
        self.assertEqual(self.output("count", "-", "--crop", "--edges", "open", input="...\n.O?\n"), "1120\n")
        self.generate("p.csv", "--count", 1)
        self.assert_refused(["solve", "p.csv", "--crop"], "--crop is for patterns")


class Written(Case):
    def test_each_format_reads_back(self):
        names = ["a.grid", "a.lif", "a.cells"] + ["a.pbm"] * ("pbm" in self.formats())
        names += [name + ".gz" for name in names if "gz" in self.formats()]
        for seed, (rows, cols) in enumerate([(1, 1), (2, 2), (3, 2), (1, 9), (9, 1), (12, 75)]):
            cells = soup(rows, cols, 0.4, seed) | {(0, 0), (rows - 1, cols - 1)}
            for name in names:
                with self.subTest(name, rows=rows, cols=cols):
                    self.run_program("step", "-", "--delta", 0, "-o", name,
                                     input=torus_rle(cells, rows, cols))
                    self.assertEqual(self.board(name), (cols, rows, cells))

    def test_golly_opens_our_rle_whatever_its_terms(self):
        self.write("a.cells", ".O.?\n..O?\nOOO.\n")
        history = ["-a", "RuleLoader", "-s", "/usr/share/golly/Rules/"]
        # bgolly counts the five D cells too.
        for terms, golly, population in [(["--edges", "open", "--delta", 3], history, 10),
                                         (["--edges", "torus"], history, 10),
                                         (["--rule", "B36/S23", "--symmetry", "C2", "--margin", 1], [], 5)]:
            self.run_program("export", "a.cells", *terms, "--generation", 0, "-o", "a.rle")
            self.assertEqual(int(self.tool("bgolly", *golly, "-m", 0, "a.rle").split()[-1]), population)

    def test_a_grid_is_nothing_but_numbers(self):
        self.run_program("export", self.write("a.rle", GLIDER), "--generation", 0, "-o", "a.txt")
        self.assertEqual(self.read("a.txt"), "0 1 0\n0 0 1\n1 1 1\n")

    def test_compressed_tables_go_in_and_out(self):
        self.needs("gz")
        puzzles = self.generate("p.csv", "--count", 4, "--size", 8)
        plain = self.output("solve", "p.csv", *PATIENT)
        for name, module in (("p.csv.gz", gzip), ("p.csv.xz", lzma)):
            self.write(name, module.compress(self.read("p.csv").encode()))
            self.run_program("solve", name, "-o", "s.csv.gz", *PATIENT)
            self.assertEqual(gzip.decompress((self.folder / "s.csv.gz").read_bytes()).decode(), plain)
        self.assertEqual(len(kaggle_rows(plain)), len(puzzles))
        self.assertIn("error 0.000000", self.output("score", "p.csv.xz", "s.csv.gz"))
        self.assert_refused(["solve", self.write("cut.gz", (self.folder / "p.csv.gz").read_bytes()[:-30])],
                            "cannot unpack")
        self.assert_refused(["step", "p.csv", "--delta", 0, "-o", "a.png.gz"], ".png.gz files are not",
                            status=2)


class Damaged(Case):
    def test_a_compressed_file_is_whole_or_refused(self):
        self.needs("gz")
        first, second = (gzip.compress(rows, compresslevel=0) for rows in (b".O.\n..O\n", b"OOO\n"))
        self.assertEqual(self.board(self.write("a.gz", first + second + bytes(9))), GLIDER_BOARD)
        streams = lzma.compress(b".O.\n..O\n") + lzma.compress(b"OOO\n")[:5]
        for data in [first.replace(b".O.", b"OO.") + second, first + b"?" + second[1:], streams,
                     *(first + second[:size] for size in (1, 5, 12, len(second) - 1))]:
            self.assert_refused(["step", self.write("a.gz", data), "--delta", 0], "cannot unpack")


class Json(Case):
    def answer(self, *arguments, **options):
        return json.loads(self.output(*arguments, "--json", **options))

    def test_solve(self):
        answer = self.answer("solve", self.write("a.rle", GLIDER), "--delta", 2, "-o", "s.rle")
        start = rle_cells(answer["start"])
        self.assertEqual((answer["outcome"], answer["delta"], answer["wrong"], answer["population"]),
                         ("solved", 2, 0, len(start)))
        self.assertEqual((step(start, 2), rle_cells(self.read("s.rle"))), (rle_cells(GLIDER), start))
        answer = self.answer("solve", "a.rle", "--pins", self.write("a.pins", "\ndead 1 all all"), status=3)
        self.assertEqual((answer["outcome"], answer["blamed"][0]["line"]), ("impossible under pins", 2))
        self.assertNotIn("start", answer)
        self.generate("p.csv", "--count", 3, "--size", 6, "--delta", 1)
        self.assertEqual(self.answer("solve", "p.csv", "-o", "s.csv")["exact"], 3)
        self.assert_refused(["solve", "p.csv", "--json"], "need -o OUT", status=2)

    def test_count_and_orphan(self):
        answer = self.answer("count", "-", "--edges", "open", input="o!")
        self.assertEqual((answer["outcome"], answer["delta"], answer["count"]), ("exact", 1, 140))
        self.assertEqual(self.answer("count", "-", "--edges", "open", input="?" * 24)["count"], str(2 ** 78))
        answer = self.answer("orphan", "-", input=GLIDER)
        self.assertEqual((answer["outcome"], answer["orphans"]), ("has a parent", []))
