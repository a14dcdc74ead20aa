"""Files as people save them read like the clean file, and bad ones get one clear line."""

import zipfile

from support import FIXTURES, PATIENT, Case, rle_cells, step

HEADER = ["id", "delta", *(f"stop_{i}" for i in range(16))]
ROWS = [["100000", "2", *"0110011000000000"], ["7", "1", *"0100010001000000"]]


def table(rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows)


def changed(change):
    return table([HEADER, *([change(field) for field in row] for row in ROWS)])


CLEAN = table([HEADER, *ROWS])
SAVED_OTHERWISE = {
    "byte order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no final newline": CLEAN.rstrip(),
    "quotes": table([[f'"{field}"' for field in row] for row in [HEADER, *ROWS]]),
    "spaces": CLEAN.replace(",", ", "),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "upper case": CLEAN.upper(),
    "reversed columns": table([row[::-1] for row in [HEADER, *ROWS]]),
    "index column": table([["", *HEADER], ["0", *ROWS[0]], ["1", *ROWS[1]]]),
    "R": table([['""', *HEADER], ['"1"', "1e+05", *ROWS[0][1:]], ['"2"', *ROWS[1]]]),
    "NumPy": "# " + changed(lambda field: f"{int(field):.18e}"),
    "decimals": changed(lambda field: field + ".0"),
    "decimal commas": changed(lambda field: field + ".0").replace(",", ";").replace(".", ","),
    "booleans": table([HEADER, *(row[:2] + [str(x == "1") for x in row[2:]] for row in ROWS)]),
    "empty rows": "\n" + CLEAN.replace("\n", "\n\n" + "," * 17 + "\n"),
    "title": 'Puzzles; the "hard" ones, by id\n\n' + CLEAN,
    "trailing commas": CLEAN.replace("\n", ",\n"),
    "notes": table([[*HEADER, "note"], [*ROWS[0], '"two\nlines, ""quoted"""'], ROWS[1]]),
}


class Tables(Case):
    def test_every_way_of_saving_gives_the_same_result(self):
        expected = self.output("solve", self.write("a.csv", CLEAN))
        self.assertEqual(expected.count("\n"), 3)
        for name, text in SAVED_OTHERWISE.items():
            result = self.run_program("solve", self.write(f"{name}.csv", text))
            self.assertEqual(result.stdout, expected, name)

    def test_faults_name_the_file_the_line_and_the_cause(self):
        first, second = ROWS
        for rows, message in [
            ([HEADER, first, second[:-3]], "a.csv:3: the row is short: 15 fields where the header"),
            ([HEADER, first + ["1"]], "a.csv:2: the row is long"),
            ([HEADER, [], first[:5] + ["2"] + first[6:]], 'a.csv:3: stop_3 is "2", but a cell must'),
            ([HEADER, first[:5] + [""] + first[6:]], 'a.csv:2: stop_3 is ""'),
            ([HEADER, first[:-1] + [""]], 'a.csv:2: stop_15 is ""'),
            ([HEADER, first[:5] + ["0.5"] + first[6:]], 'stop_3 is "0.5"'),
            ([HEADER, first, second, first], "a.csv:4: id 100000 is repeated; it was first on line 2"),
            ([HEADER, ["50.000"] + first[1:]], 'a.csv:2: id "50.000" is ambiguous'),
            ([HEADER, ["\033[2J"] + first[1:]], 'id is "?[2J"'),
            ([HEADER, ["1", "33"] + first[2:]], "limits of 1 to 32"),
            ([HEADER, ['"1'] + first[1:]], "a.csv:2: a quote is opened and never closed"),
            ([HEADER, ['1"'] + first[1:]], "a.csv:2: a stray quote"),
            ([HEADER, ["1" * 9999]], "limit of 4096 bytes"),
            ([HEADER[:-1], first], "a.csv:1: the header has no column stop_15"),
            ([HEADER + ["stop_3"], first], "two columns named stop_3"),
            ([HEADER[1:], first[1:]], "no id column"),
            ([HEADER[:1] + HEADER[2:], first[1:]], "no delta column"),
            ([HEADER + ["stop_99999999999"]], "limit of 1024x1024"),
            ([HEADER], "no rows below the header"),
            ([], "a.csv: the file is empty"),
        ]:
            for end in ("\n", "\r\n"):
                self.assert_refused(["solve", self.write("a.csv", table(rows, end=end))], message)

    def test_what_is_no_text_at_all(self):
        self.assert_refused(["solve", "absent.csv"], "absent.csv: No such file")
        self.assert_refused(["solve", "."], "Is a directory")
        self.assert_refused(["solve", "/dev/zero"], "binary")
        self.assert_refused(["solve", self.write("a.csv", CLEAN.encode("utf-16"))], "save it as UTF-8")
        self.assert_refused(["solve", self.write("a.csv", CLEAN.encode("utf-16-be"))], "save it as UTF-8")

    def test_the_explorer_needs_a_terminal(self):
        self.assert_refused([self.write("a.csv", CLEAN)], "needs a terminal")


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


class Pins(Case):
    def count(self, pins):
        return self.output("count", "-", "--edges", "open", "--pins", self.write("a.pins", pins),
                           input="o!")

    def test_ways_of_typing_one_pin(self):
        # With the top row dead, a live cell has C(5,3) + C(5,2) + C(5,3) parents.
        for text in ["dead 1 -1 -1-1", "\ufeffDEAD\tall\t-1\t-1 - 1\r\n", "dead, 1, -1, all # top",
                     "dead 1 -1--1 -1\u20131", "dead 1 all all\nfree 1 0-1 all",
                     "alive 2-5 0 0\ndead 1 -1 -1..1"]:
            self.assertEqual(self.count(text), "30\n", text)

    def test_faults(self):
        self.write("a.rle", "o!")
        for text, message in [("#\ndaed 1 0 0", 'a.pins:2: a pin starts with dead, alive, free'),
                              ("dead 0 0 0", "from 1 to 32"), ("dead 1 0", "expected columns"),
                              ("dead 1 0 4", "off the board, which has columns -3 to 3"),
                              ("dead 1 1-0 0", "only a torus wraps"), ("dead 1 0.5 0", "expected rows"),
                              ("dead 1 0 0 0", "follows the four fields")]:
            self.assert_refused(["solve", "a.rle", "--pins", self.write("a.pins", text)], message)


class Workspaces(Case):
    def test_other_edges_are_refused_if_its_pins_would_not_fit(self):
        self.write("a.pins", "dead all -3 all\n")
        self.run_program("export", self.write("a.rle", "3o!"), "--pins", "a.pins", "-o", "a.rlw")
        for options in (["--margin", 2], ["--edges", "dead"]):
            self.assert_refused(["solve", "a.rlw", *options], "do not fit these edges")

    def test_it_may_hold_more_pins_than_a_pins_file(self):
        pins = "dead 1 0 0\n" * 20001
        self.write("a.rlw", (FIXTURES / "version-1.rlw").read_text().replace("end\n", pins + "end\n"))
        self.run_program("export", "a.rlw", "-o", "a.pins")
        self.assert_refused(["solve", "a.rlw", "--pins", "a.pins"], "limit of 20000")

    def test_a_version_1_file_opens_whole(self):
        fixture = FIXTURES / "version-1.rlw"
        start = rle_cells(self.output("solve", fixture, "-o", "-", *PATIENT, "--edges", "plane"))
        self.assertEqual(step(start, 2), {(3, 2), (3, 3), (3, 4)})
        self.run_program("export", fixture, "-o", "again.rlw")
        self.assertEqual(self.read("again.rlw"), fixture.read_text().replace("workspace 1", "workspace 2"))
