"""Kaggle's tables read the same however they were saved, and bad ones get one clear line."""

from support import Case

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
