"""No option is accepted and then ignored: every pair of them works together, or is refused by name."""

import functools
import itertools
import pathlib
import re
import tempfile
import zipfile

from support import (ANY_START, FORKER, GLIDER, PATIENT, Case, kaggle_rows, kaggle_text, rle_cells, step,
                     torus_rle, without_times)

BLOCK = {(1, 1), (1, 2), (2, 1), (2, 2)}
SIDE = 4

# A value for each option that takes one. A new option fails the tests until it is listed here.
VALUES = {
    "--alternatives": 2, "--blank": "free", "--budget": 600, "--cell": 3, "--colours": "#ff0000,#00ff00",
    "--count": 2, "--delta": 2, "--edges": "dead", "--fps": 3, "--generation": 0, "--id": 1, "--ids": "0-1",
    "--jobs": 1, "--known": "../known.csv", "--limit": 1, "--margin": 1, "--max-population": 3,
    "--member": "test.csv", "--pins": "../a.pins", "--play-on": 2, "--quiet-space": "off",
    "--rule": "B3/S12", "--seed": 4, "--shard": "0/2", "--size": 5, "--solution": "../start.rle",
    "--strategy": "whole", "--style": "plain", "--symmetry": "D2|", "--text": ".", "--time": 600,
    "--pin-dead": "../dead.cells", "--pin-start": "../start.cells",
    "--title": "Title", "--vector": "portable", "--width": 3,
    "--work": 10**12, "--set": "sweeps=140", "--max-wrong": 4, "--certificate": "out.cnf",
    "--find": "2x2", "--goal": "likeliest", "--probabilities": "chances.csv", "--warm-up": 1,
}
# The kind of input or output that an option is for. The first of a pair that needs one gets it.
INPUTS = {"--width": "a.pbm", "--dither": "a.pbm", "--invert": "a.pbm", "--blank": "patch.rle",
          "--id": "p.csv", "--ids": "p.csv", "--shard": "p.csv", "--known": "p.csv",
          "--no-shortcuts": "p.csv", "--warm-up": "p.csv", "--member": "p.zip", "--max-wrong": "a.pbm"}
OUTPUTS = {"--fps": "gif", "--play-on": "gif", "--cell": "svg", "--colours": "svg", "--style": "svg",
           "--title": "svg", "--ids": "csv", "--shard": "csv", "--known": "csv", "--no-shortcuts": "csv",
           "--warm-up": "csv", "--alternatives": "rle", "--sheet": "rle",
           "--generation": "rle", "--chain": "rle"}
# These set a limit, a method or a last resort. On an easy puzzle the result need not show them.
UNSEEN = {"--certificate", "--distinct", "--force-change",
          "--time", "--budget", "--jobs", "--vector", "--seed", "--strategy", "--quiet-space", "--known",
          "--no-shortcuts", "--no-catalogue", "--closest", "--member", "--work", "--set"}
# A start may happen to obey these, and only a workspace is sure to record them.
CONSTRAINTS = {"--pins", "--pin-start", "--pin-dead", "--soft", "--symmetry", "--max-population"}
# An inverted picture has nothing to crop. A few cells dither as they round, and the picture has no
# start within the limit either way.
ALIKE = ["--crop is ignored with --invert", "--dither is ignored with --(width|max-population)"]
# Counts up to the limit look alike, and a start that breaks two constraints is counted once.
# test_soft_pins.py counts under two kinds of pins together.
CONSTRAINED_TWICE = (r"--pin-\S+ is ignored with --(pin|symmetry|max-population)|"
                     r"--(pins|symmetry|max-population) is ignored with --pin-")


class OptionsCase(Case):
    def setUp(self):
        super().setUp()
        targets = [BLOCK, *({(0, 0), (0, 1), (1, 0), (2, i)} for i in (1, 2, 3))]
        self.write("p.csv", kaggle_text([{"id": i, "delta": 1, "stop": cells}
                                         for i, cells in enumerate(targets)], SIDE))
        # One start breaks only the symmetry, one only the pins and one only the limit.
        starts = [{(0, 0), (0, 3), (3, 0)}, {(0, 0), (0, 1), (0, 2), (1, 1), (1, 3), (3, 0)},
                  {(1, 1), (1, 2)}, {(0, 1), (0, 2), (3, 1), (3, 2)}]
        self.write("s.csv", kaggle_text([{"id": i, "start": cells} for i, cells in enumerate(starts)], SIDE))
        self.write("a.rle", "x = 4, y = 4\n$b2o$b2o!\n")
        self.write("start.rle", "x = 4, y = 4\no$b2o$b2o!\n")
        self.write("patch.rle", "x = 5, y = 5, rule = LifeHistory\nC.DC$.2CD$.2CD$.3D!\n")
        self.write("a.pbm", "P2 4 4 9\n9 9 9 9\n9 0 5 5\n9 5 5 5\n9 5 5 4\n")
        self.write("a.pins", "dead all 1 1\n")
        self.write("dead.cells", "O.\n")
        self.write("start.cells", "..\n")
        self.generate("known.csv", "--count", 1, "--size", SIDE, "--train")
        with zipfile.ZipFile(self.folder / "p.zip", "w") as archive:
            archive.writestr("test.csv", self.read("p.csv"))

    def options_of(self, command):
        """Each option of a command, and whether it takes a value."""
        lines = re.findall(r"^  (--\S+)( \S+)?  ?", self.output(command, "--help"), re.M)
        return {name: name in VALUES or (value and self.fail(f"{name} needs a value in VALUES"))
                for name, value in lines if name not in ("--help", "--version", "--output")}


class Pairs(OptionsCase):
    def attempt(self, command, source, extension, any_start, options):
        """The status, what was printed, and the files that were written."""
        words = {"score": [source, "../s.csv"], "merge": [source, "../s.csv"], "generate": [],
                 "worksheet": []}.get(command, [] if {"--text", "--find"} & set(options) else [source])
        words += ["-o", f"out.{extension}"] if extension else []
        words += {"step": ["--delta", 1], "generate": ["--count", 9], "count": ["--limit", 9],
                  "worksheet": ["--count", 1, "--size", 4]}.get(command, [])
        on_plane = "--edges" not in options and ("--text" in options or not source.startswith("../p."))
        # A margin of 0 keeps a count quick. A cropped box needs more, to hold the pinned cells.
        words += ["--margin", 2 if "--crop" in options else 0] if command == "count" and on_plane else []
        for name in options:
            value = "../s.csv" if name == "--solution" and source.startswith("../p.") else VALUES.get(name)
            words += [name] if value is None else [name, value]
        words += ["--work", 200_000] if {"--deepest", "--find"} & set(options) else []
        words += ANY_START if any_start and command in ("solve", "export") else []
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            folder = pathlib.Path(name)
            result = FORKER.run(folder, [command, *map(str, words)])
            files = [path.read_bytes() for path in sorted(folder.glob("out*." + extension))]
            files += [path.read_bytes() for path in folder.glob("chances.csv")]
            return result.returncode, without_times(result.stderr), result.stdout, files

    def faults_of(self, attempt, pair, usual_input, usual_output):
        source = "../" + next((INPUTS[name] for name in pair if name in INPUTS), usual_input)
        wanted = {OUTPUTS.get(name) for name in pair}
        extension = usual_output and next((kind for kind in ("gif", "csv", "svg", "rle") if kind in wanted),
                                          usual_output)
        any_start = not {"--solution", "--generation", "--goal", "--set"} & set(pair)
        both = attempt(source, extension, any_start, pair)
        self.assertFalse(any_start and "--set" in both[1], f"{pair} refuse ANY_START")

        def alone(name):
            return attempt(source, extension, any_start, (name,))

        if both[0] in (1, 2):
            named = {name for name in pair if re.search(rf"{name}\b", both[1])}
            # One of the two may not suit the input or the output that the other is for.
            rightly = (both[0], named) == (2, set(pair)) or any(alone(name)[0] in (1, 2) for name in pair)
            return [] if rightly else [f"{pair}: {both[1]}"]
        if both[0] not in (0, 3, 4):
            return [f"{pair}: status {both[0]}"]
        unseen = UNSEEN | (CONSTRAINTS if usual_output == "rlw" != extension else set())
        return [f"{name} is ignored with {other}" for name, other in (pair, pair[::-1])
                if name not in unseen and both == alone(other)]

    def walk(self, command, usual_input, usual_output, alike=()):
        """`alike` lists options that rightly change nothing for this puzzle, beside another."""
        formats = self.formats()
        options = [name for name in self.options_of(command)
                   if {"--member": "zip", "--fps": "gif", "--play-on": "gif"}.get(name, "") in ["", *formats]
                   and (INPUTS.get(name) != "a.pbm" or "pbm" in formats)]
        attempt = functools.cache(functools.partial(self.attempt, command))
        self.assertGreater(len(options), 3)
        faults = [fault for pair in itertools.combinations(options, 2)
                  for fault in self.faults_of(attempt, pair, usual_input, usual_output)
                  if not any(re.match(pattern, fault) for pattern in [*ALIKE, *alike])]
        self.assertFalse(len(faults), "; ".join(faults))

    def test_solve(self):
        """The table's starts are the smallest already; another test minimises a batch."""
        self.walk("solve", "a.rle", "rlw",
                  alike=["--minimise is ignored with --(ids|shard|known|no-shortcuts)"])

    def test_export(self):
        """A picture has the whole chain anyway, and a plain one may show the target alone."""
        self.walk("export", "a.rle", "rlw",
                  alike=["--chain is ignored with --(cell|colours|fps|play-on|title)",
                         "--(delta|edges|margin|rule) is ignored with --style"])

    def test_count(self):
        """Counts up to the limit look alike. The other commands show how a file is read."""
        self.walk("count", "a.rle", "", alike=["--(text|crop|width|dither|invert|limit) is ignored",
                                               CONSTRAINED_TWICE])

    def test_orphan(self):
        """Nearly every board has a parent, so only the refusals can be told apart."""
        self.walk("orphan", "a.rle", "", alike=[".* is ignored"])

    def test_step(self):
        self.walk("step", "a.rle", "rle")

    def test_score(self):
        self.walk("score", "p.csv", "", alike=[CONSTRAINED_TWICE])

    def test_merge(self):
        """For the likeliest past, the terms only choose between two rows for one id."""
        self.walk("merge", "p.csv", "csv", alike=[CONSTRAINED_TWICE, ".* is ignored with --goal"])

    def test_generate(self):
        self.walk("generate", "", "csv")

    def test_worksheet(self):
        self.walk("worksheet", "", "svg")


class Circumstances(OptionsCase):
    def test_an_option_that_does_not_suit_the_input_or_the_output_is_refused(self):
        self.run_program("solve", "a.rle", "-o", "w.rlw")
        self.write("free.pins", "free 0 0 0\n")
        for words, message in [
            ("solve a.rle --known known.csv", "--known does not go with a single puzzle"),
            ("solve a.rle --no-shortcuts", "--no-shortcuts does not go with a single puzzle"),
            ("solve p.csv --deepest", "--deepest does not go with several puzzles"),
            ("solve p.csv --alternatives 2", "--alternatives does not go with several puzzles"),
            ("solve p.csv --margin 2", "--margin does not go with this file's edges"),
            ("solve p.csv --known known.csv --pins free.pins", "--known does not go with don't-care"),
            ("solve p.csv --ids 1 -o x.rle", "--ids does not go with --output x.rle"),
            ("solve a.rle --alternatives 2 -o x.rlw", "--alternatives does not go with --output x.rlw"),
            ("solve a.rle --json -o -", "--json does not go with --output -"),
            ("solve a.rle --pins a.pins --pins free.pins", "--pins is given twice"),
            ("export p.csv --ids 1 -o x.svg", "--ids does not go with --output x.svg"),
            ("export p.csv --deepest -o x.csv", "--deepest does not go with several puzzles"),
            ("export a.rle --closest -o x.cnf", "--closest does not go with --output x.cnf"),
            ("export a.rle --solution start.rle -o x.cnf", "--solution does not go with --output x.cnf"),
            ("export a.rle --rule B36/S23 -o x.pins", "--rule does not go with --output x.pins"),
            ("export a.rle --generation 1 -o x.rlw", "--generation does not go with --output x.rlw"),
            ("export a.rle --chain", "--chain needs --output"),
            ("export a.rle --generation 0 --seed 1 -o x.rle", "--seed does not go with --generation 0"),
            ("export a.rle --statistics -o x.cnf", "--statistics does not go with --output x.cnf"),
            ("export w.rlw --set sweeps=9 -o x.rle", "--set does not go with a workspace that holds"),
            ("export a.rle --cell 2 -o x.rle", "--cell does not go with --output x.rle"),
            ("export w.rlw --seed 1 -o x.rle", "--seed does not go with a workspace that holds its chain"),
            ("orphan a.rle --margin 1", "--margin does not go with this command"),
            ("worksheet 3 --seed 1 -o x.svg", "--seed does not go with a named lesson"),
            ("--member test.csv", "--member does not go with the default file"),
            ("--text a --id 1", "--id does not go with --text"),
        ]:
            with self.subTest(words):
                self.assert_refused(words.split(), message, status=2)
        self.assertEqual(list(self.folder.glob("x.*")), [])

    def test_an_option_that_does_not_suit_the_kind_of_file_is_a_usage_error(self):
        self.run_program("solve", "a.rle", "-o", "w.rlw")
        commands = ["", "solve", "count", "orphan", "step --delta 1", "export -o x.rle"]
        cases = ["a.rle --dither", "p.csv --invert", "w.rlw --width 3", "p.csv --crop", "w.rlw --crop",
                 "a.rle --member test.csv", "a.rle --blank free", "p.csv --blank free"]
        for words in [*(f"{command} {case}" for command in commands for case in cases),
                      "score p.csv s.csv --member test.csv", "merge p.csv s.csv -o x.csv --member test.csv"]:
            with self.subTest(words):
                self.assert_refused(words.split(), re.findall(r"--\w+", words)[-1], status=2)
        self.assert_refused(["solve", "absent.rle", "--dither"], "absent.rle", status=1)

    def test_a_table_of_one_row_takes_a_batchs_options(self):
        self.write("one.csv", kaggle_text([{"id": 5, "delta": 1, "stop": BLOCK}], SIDE))
        self.assertIn("1 of 1 done, 1 exact",
                      self.run_program("solve", "one.csv", "--known", "known.csv").stderr)


class Together(Case):
    def test_a_workspace_is_solved_again_under_new_terms(self):
        blinker = {(2, 1), (2, 2), (2, 3)}
        self.write("t.rle", "x = 5, y = 5\n2$b3o!\n")
        # The lone cell in the margin dies in Life, and in no way suits the other terms.
        self.write("s.rle", "#CXRLE Pos=-3,1\nx = 6, y = 3\n5bo$o4bo$5bo!\n")
        self.run_program("export", "t.rle", "--solution", "s.rle", "-o", "w.rlw")
        self.write("a.pins", "dead 1 2 -3\n")
        for terms in ("--symmetry C2", "--max-population 3", "--pins a.pins", "--rule B3/S023"):
            with self.subTest(terms):
                result = self.run_program("export", "w.rlw", *terms.split(), "-o", "x.rle", *PATIENT)
                self.assertEqual(result.stderr, "solved\n")
                self.assertNotEqual(rle_cells(self.read("x.rle")), rle_cells(self.read("s.rle")))
        self.run_program("export", "w.rlw", "-o", "x.rle")
        self.assertIn((2, -3), rle_cells(self.read("x.rle")))
        self.assertEqual(step(rle_cells(self.read("x.rle"))), blinker)

    def test_a_workspace_is_solved_again_under_new_edges_or_a_new_margin(self):
        top_row = {(0, 1), (0, 2), (0, 3)}
        self.write("t.rle", "x = 5, y = 5\nb3o!\n")
        self.write("s.rle", "#CXRLE Pos=2,-1\nx = 1, y = 3\no$o$o!\n")
        self.run_program("export", "t.rle", "--solution", "s.rle", "-o", "w.rlw")
        for terms, size in (("--edges dead", (5, 5)), ("--margin 0", None)):
            self.run_program("export", "w.rlw", *terms.split(), "-o", "x.rle", *PATIENT)
            start = rle_cells(self.read("x.rle"))
            self.assertEqual((step(start, 1, size), min(start)[0] >= 0), (top_row, True))

    def test_deepest_with_closest_writes_the_closest_chain(self):
        self.write("t.rle", torus_rle({(r, c) for r in range(3) for c in range(3)}, 3, 3, "P"))
        self.write("a.pins", "dead 1 all all\n")
        for name in ("x.rle", "x.svg"):
            self.run_program("export", "t.rle", "--pins", "a.pins", "--deepest", "--closest", "-o", name,
                             *(["--style", "plain"] if "svg" in name else []), status=3)
            self.assertTrue(self.read(name))

    def test_a_batch_is_minimised(self):
        self.write("p.csv", kaggle_text([{"id": i, "delta": 1, "stop": BLOCK} for i in range(2)], 6))
        for options, population in (((), 4), (("--minimise",), 3)):
            rows = kaggle_rows(self.output("solve", "p.csv", "--ids", 1, *options, *PATIENT))
            self.assertEqual([len(row["start"]) for row in rows], [population])

    def test_a_given_submission_is_replayed_under_the_terms(self):
        self.write("p.csv", kaggle_text([{"id": i, "delta": 1, "stop": BLOCK} for i in range(2)], 6))
        self.write("s.csv", kaggle_text([{"id": i, "start": BLOCK} for i in range(2)], 6))
        command = ("export", "p.csv", "--solution", "s.csv", "-o", "x.csv")
        self.assertEqual(self.run_program(*command).stderr, "2 of 2 exact\n")
        self.assertIn("0 of 2 exact", self.run_program(*command, "--rule", "B3/S2").stderr)
        self.assertIn("2 of these starts break", self.run_program(*command, "--max-population", 3).stderr)
        self.assertEqual(kaggle_rows(self.read("x.csv")), kaggle_rows(self.read("s.csv")))


class Lists(Case):
    def test_each_pattern_of_a_list_gets_its_start(self):
        self.write("list.rle", GLIDER + "x = 3, y = 1\n3o!\n")
        result = self.run_program("solve", "list.rle", "--minimise", "--margin", 1, *PATIENT)
        starts = [rle_cells(text) for text in re.findall(r"(?s).*?!\n", result.stdout)]
        self.assertEqual([step(start) for start in starts], [rle_cells(GLIDER), rle_cells("3o!")])
        self.assertRegex(result.stderr, r"id 0: solved\n.*\nid 1: solved\npopulation 3: proved")
        self.assertEqual(self.output("solve", "list.rle", "--ids", 1).count("!"), 1)

    def test_patterns_that_differ_make_no_submission(self):
        self.write("list.rle", torus_rle(BLOCK, 6, 6) + torus_rle(BLOCK, 5, 5))
        for words in ("solve list.rle -o s.csv", "export list.rle -o s.csv", "score list.rle s.csv",
                      "merge list.rle s.csv"):
            self.assert_refused(words.split(), "differ in size or terms")
        self.assert_refused(["solve", "list.rle", "--budget", 1], "a list of patterns", status=2)
