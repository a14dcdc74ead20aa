"""Zips and compressed files."""

import gzip
import io
import lzma
import os
import subprocess
import zipfile

from support import GLIDER, PATIENT, Case, kaggle_rows, kaggle_text, rle_cells

HEADER = ["id", "delta", *(f"stop_{i}" for i in range(16))]
ROWS = [["100000", "2", *"0110011000000000"], ["7", "1", *"0100010001000000"]]


def table(rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows)


CLEAN = table([HEADER, *ROWS])
GLIDER_BOARD = (3, 3, rle_cells(GLIDER))


class Zips(Case):
    def setUp(self):
        super().setUp()
        self.needs("zip")
        with zipfile.ZipFile(self.folder / "data.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("train.csv", table([HEADER, ROWS[1]]))
            archive.writestr("data/test.csv", CLEAN)

    def test_test_csv_or_the_member_named(self):
        self.assertEqual(self.output("solve", "data.zip"), self.output("solve", "-", input=CLEAN))
        self.assertEqual(self.output("solve", "data.zip", "--member", "train.csv").count("\n"), 2)

    def test_faults(self):
        self.assert_refused(["solve", "data.zip", "--member", "x"], "holds train.csv, data/test.csv")
        self.write("cut.zip", (self.folder / "data.zip").read_bytes()[:220])
        self.assert_refused(["solve", "cut.zip"], "cannot unpack the zip")


class ZipMembers(Case):
    def zipped(self, *names):
        """Each file's one puzzle has its place in the zip as its id."""
        self.needs("zip")
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, name in enumerate(names):
                archive.writestr(name, kaggle_text([{"id": number, "delta": 1, "stop": set()}], 3))
        return self.write("a.zip", data.getvalue())

    def chosen(self, name, *options, **keywords):
        return kaggle_rows(self.output("solve", name, *options, **keywords))[0]["id"]

    def test_an_exact_path_wins_and_then_the_shallowest(self):
        self.assertEqual(self.chosen(self.zipped("old/test.csv", "test.csv")), 1)
        self.assertEqual(self.chosen("a.zip", "--member", "test.csv"), 1)
        self.assertEqual(self.chosen("a.zip", "--member", "old/test.csv"), 0)
        self.assertEqual(self.chosen(self.zipped("a/b/test.csv", "a/test.csv", "c/d/test.csv")), 1)
        with subprocess.Popen(["cat", self.folder / "a.zip"], stdout=subprocess.PIPE) as pipe:
            self.assertEqual(self.chosen("-", input=None, stdin=pipe.stdout), 1)
        self.assert_refused(["solve", self.zipped("a/test.csv", "b/test.csv")],
                            "both a/test.csv and b/test.csv")

    def test_names_are_read_in_any_locale(self):
        self.zipped("données/test.csv")
        for options in ([], ["--member", "données/test.csv"]):
            self.assertEqual(self.chosen("a.zip", *options, env={**os.environ, "LC_ALL": "C"}), 0)


class Compressed(Case):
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
