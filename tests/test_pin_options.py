"""Soft pins, pins on the start, and pins that are taken from board files, in the commands."""

import itertools
import json
import re

from support import PATIENT, Case, drawn, kaggle_rows, kaggle_text, rle_cells, soup, step, torus_rle

BLOCK = {(2, 2), (2, 3), (3, 2), (3, 3)}
BLINKER = {(2, 1), (2, 2), (2, 3)}
# Enough for any of these small puzzles. A search that cannot meet every cell may use all of it.
BRIEF = ("--work", 5_000_000)


def square(top, left, side):
    return set(itertools.product(range(top, top + side), range(left, left + side)))


def grid(cells, rows, cols, blank="."):
    return "".join("".join("O" if (r, c) in cells else blank for c in range(cols)) + "\n"
                   for r in range(rows))


class BoardFiles(Case):
    def setUp(self):
        super().setUp()
        self.write("t.cells", grid({(1, 0), (1, 1), (1, 2)}, 3, 3))

    def count(self, *options):
        return int(self.output("count", "t.cells", "--edges", "dead", *options))

    def test_counts_agree_with_brute_force(self):
        self.write("t.cells", grid({(1, 1)}, 3, 3))
        parents = [cells for bits in range(512)
                   for cells in [{divmod(i, 3) for i in range(9) if bits >> i & 1}]
                   if step(cells, 1, (3, 3)) == {(1, 1)}]
        self.write("known.txt", "O??\n?.?\n???\n")
        self.write("dead.cells", "..O\n...\n.O.\n")
        known = [cells for cells in parents if (0, 0) in cells and (1, 1) not in cells]
        self.assertEqual(self.count("--pin-start", "known.txt"), len(known))
        self.assertEqual(self.count("--pin-start", "known.txt", "--pin-dead", "dead.cells"),
                         sum(not cells & {(0, 2), (2, 1)} for cells in known))
        self.assertEqual(self.count("--pin-start", "known.txt", "--soft"), len(parents))
        self.assertLess(len(known), len(parents))

    def test_one_known_cell_settles_a_blinkers_parent(self):
        self.write("t.cells", grid({(2, 1), (3, 1), (4, 1)}, 7, 7))
        self.write("hint.txt", ".......\n" * 3 + "?O?....\n" + ".......\n" * 3)
        self.assertEqual(self.count("--pin-start", "hint.txt"), 1)

    def test_a_dead_window_under_a_live_cell_is_named(self):
        self.write("t.rle", torus_rle({(5, 2)} | square(12, 12, 2), 25, 25))
        text = self.output("solve", "t.rle", "--delta", 2, "--pins",
                           self.write("a.pins", "dead all 0-7 0-7"), status=3)
        self.assertEqual(text.splitlines()[-1], "the target's cell at row 5, column 2 is alive, "
                         "and all nine cells of its window in generation -1 are pinned dead")

    def test_a_file_is_placed_as_a_solution_is(self):
        def pin_of(name, text):
            self.run_program("export", "t.cells", "--margin", 1, "--pin-start", self.write(name, text), "-o",
                             "a.pins")
            return self.read("a.pins").split("columns\n")[1].split()
        self.assertEqual(pin_of("room.cells", "O.???\n" + "?????\n" * 4),
                         ["drawn", "start", "-1", "-1", "O."])
        self.assertEqual(pin_of("small.cells", "O.\n"), ["drawn", "start", "0", "0", "O."])
        self.assertEqual(pin_of("at.rle", "#CXRLE Pos=2,1\nx = 2, y = 1\nob!"),
                         ["drawn", "start", "1", "2", "O."])

    def test_pin_dead_holds_in_every_generation(self):
        self.write("dead.cells", ".O.\n")
        start = rle_cells(self.output("solve", "t.cells", "--delta", 3, "--pin-dead", "dead.cells", *PATIENT))
        self.assertFalse([g for g in range(3) if (0, 1) in step(start, g)])
        self.assertEqual(step(start, 3), {(1, 0), (1, 1), (1, 2)})

    def test_refusals(self):
        self.write("one.cells", "O.\n")
        self.write("wide.cells", "O" * 20)
        self.write("none.cells", "...\n...\n")
        self.write("two.rle", "x = 1, y = 1\no!\nx = 1, y = 1\no!\n")
        self.write("p.csv", kaggle_text([{"id": 1, "delta": 1, "stop": BLOCK}], 6))
        for words, message, status in [
            ("--soft", "--soft needs --pin-start or --pin-dead", 2),
            ("--pin-dead none.cells", "none.cells: it has no live cells, so it pins nothing", 1),
            ("--pin-start wide.cells", "wide.cells: the pattern does not fit the start's 9x9 cells", 1),
            ("--pin-dead wide.cells", "it is 20x1, and lies at row 0, column 0; a wider margin", 1),
            ("--pin-dead two.rle", "it has 2 patterns", 1),
            ("--pin-dead p.csv", "not from a table", 1),
            ("--pin-start one.cells --pin-dead one.cells",
             "row 0, column 0 is alive, but one.cells keeps it dead", 1),
            ("--pin-start one.cells -o one.cells", "one.cells", 1),
            ("--pin-dead one.cells -o one.cells", "one.cells", 1),
        ]:
            with self.subTest(words):
                self.assert_refused(["solve", "t.cells", *words.split()], message, status=status)
        self.assertEqual(self.read("one.cells"), "O.\n")

    def test_a_conflict_names_the_option_and_is_put_into_words(self):
        command = ("solve", "t.cells", "--pin-dead", self.write("dead.cells", "OOO\nOOO\nOOO\n"))
        answer = json.loads(self.output(*command, "--json", status=3))
        self.assertRegex(answer["explanation"],
                         r"^the target's cell at row 1, column \d is alive, and .* pinned dead")
        text = self.output(*command, status=3)
        self.assertRegex(text, r"dead +all +0-2 +0-2 +# --pin-dead\n")
        self.assertEqual(text.splitlines()[-1], answer["explanation"])


class Start(Case):
    def test_each_row_of_a_batch_has_its_own_start(self):
        self.write("p.csv", kaggle_text([{"id": d, "delta": d, "stop": BLOCK} for d in (1, 2, 3)], 9))
        self.write("a.pins", "alive start 7 7\n")
        self.run_program("solve", "p.csv", "--pins", "a.pins", "-o", "s.csv", *PATIENT)
        for row in kaggle_rows(self.read("s.csv")):
            self.assertIn((7, 7), row["start"])
            self.assertEqual(step(row["start"], row["id"], (9, 9), wrap=True), BLOCK)
        self.write("blocks.csv", kaggle_text([{"id": d, "start": BLOCK} for d in (1, 2, 3)], 9))
        for name, breaking in (("s.csv", 0), ("blocks.csv", 3)):
            score = json.loads(self.output("score", "p.csv", name, "--pins", "a.pins", "--json"))
            self.assertEqual(score.get("breaking_pins", 0), breaking)

    def test_a_proof_holds_for_one_delta_and_deepest_goes_past_it(self):
        """The start is pinned to the blinker's own phase, which leads to it at even deltas only."""
        self.write("t.rle", torus_rle(BLINKER, 5, 5))
        command = ("solve", "t.rle", "--pin-start", self.write("s.cells", grid(BLINKER, 5, 5)), "--json",
                   *PATIENT)
        for delta in (1, 3):
            terms = json.loads(self.output(*command, "--delta", delta, status=3))["terms"]
            self.assertEqual((terms["first_delta"], terms["last_delta"]), (delta, delta))
        answer = json.loads(self.output(*command, "--deepest"))
        self.assertEqual((answer["delta"], rle_cells(answer["start"])), (32, BLINKER))

    def test_a_start_pin_that_overrides_another_limits_a_shallow_proof(self):
        self.write("t.rle", torus_rle(BLINKER, 5, 5))
        command = ("solve", "t.rle", "--pins", self.write("a.pins", "dead 1 all all\nfree start all all\n"))
        self.assertIn("impossible under pins at delta 2", self.output(*command, "--delta", 2, status=3))
        self.run_program(*command, "--delta", 1, *PATIENT)


class Soft(Case):
    def solve(self, target, pins, *options):
        answer = json.loads(self.output("solve", target, "--pins", self.write("a.pins", pins), "--json",
                                        *options))
        self.assertEqual(answer["outcome"], "solved")
        return answer, rle_cells(answer["start"])

    def test_a_hard_pin_outranks_a_soft_one_in_either_order(self):
        self.write("t.rle", torus_rle(BLOCK, 8, 8))
        for pins in ("alive 1 6 6\nprefer dead 1 6-7 6-7", "prefer dead 1 6-7 6-7\nalive 1 6 6"):
            answer, start = self.solve("t.rle", pins, *PATIENT)
            self.assertEqual((answer["preferred"], answer["unmet"], start & square(6, 6, 2)),
                             (3, 0, {(6, 6)}))

    def test_what_cannot_be_met_is_counted(self):
        """A block's parent has at least three live cells."""
        self.write("t.rle", torus_rle(BLOCK, 6, 6))
        result = self.run_program("solve", "t.rle", "--pins", self.write("a.pins", "prefer dead 1 all all"),
                                  *BRIEF)
        self.assertEqual(result.stderr, "solved\n33 of 36 preferred cells are met\n")
        self.assertEqual(step(rle_cells(result.stdout), 1, (6, 6), wrap=True), BLOCK)
        self.assertEqual(len(rle_cells(result.stdout)), 3)

    def test_with_a_symmetry(self):
        self.write("t.rle", torus_rle(square(4, 4, 2), 10, 10))
        answer, start = self.solve("t.rle", "prefer alive start 1 2", "--symmetry", "C4", "--delta", 2,
                                   *PATIENT)
        self.assertEqual((answer["preferred"], answer["unmet"]), (4, 0))
        self.assertLessEqual({(1, 2), (2, 8), (8, 7), (7, 1)}, start)

    def test_in_another_rule(self):
        self.write("t.rle", torus_rle(BLOCK, 8, 8))
        answer, start = self.solve("t.rle", "prefer alive start 6 5-6", "--rule", "B36/S23", "--delta", 2,
                                   *PATIENT)
        self.assertEqual((answer["unmet"], {(6, 5), (6, 6)} <= start), (0, True))

    def test_on_a_board_that_is_searched_in_tiles(self):
        truth = step(soup(24, 24, 0.3, 1), 3)
        truth = {(r + top, c + left) for r, c in truth for top in (10, 100) for left in (10, 100)}
        self.write("t.rle", torus_rle(step(truth), 140, 140))
        answer, start = self.solve("t.rle", "prefer alive 1 70 70\nprefer drawn 1 130 5\nO.O\n", *PATIENT)
        self.assertEqual((answer["unmet"], step(start, 1, (140, 140), wrap=True)), (0, step(truth)))
        self.assertLessEqual({(70, 70), (130, 5), (130, 7)}, start)

    def test_minimise_and_alternatives_keep_the_cells_that_are_met(self):
        self.write("t.rle", torus_rle(BLOCK, 7, 7))
        answer, start = self.solve("t.rle", "prefer alive 1 6 6", "--minimise", *PATIENT)
        self.assertEqual((len(start), (6, 6) in start, answer["minimal"]), (4, True, False))
        text = self.output("solve", "t.rle", "--pins", "a.pins", "--alternatives", 5, *PATIENT)
        self.assertEqual([(6, 6) in rle_cells(one) for one in re.findall(r"(?s).*?!\n", text)], [True] * 5)

    def test_deepest_goes_deep_first_and_then_meets_them(self):
        self.write("t.rle", torus_rle(BLOCK, 9, 9))
        answer, start = self.solve("t.rle", "prefer alive start 7 7", "--deepest", *PATIENT)
        self.assertEqual((answer["delta"], answer["unmet"], (7, 7) in start), (32, 0, True))

    def test_a_workspace_is_searched_again_for_new_soft_pins_and_keeps_them(self):
        self.run_program("solve", self.write("t.rle", torus_rle(BLOCK, 8, 8)), "-o", "old.rlw")
        self.write("dot.cells", grid({(6, 6)}, 8, 8, "?"))
        result = self.run_program("export", "old.rlw", "--pin-start", "dot.cells", "--soft", "-o", "new.rlw",
                                  *PATIENT)
        self.assertEqual(result.stderr, "solved\n1 of 1 preferred cell is met\n")
        self.assertRegex(self.read("new.rlw"), r"prefer alive +start +6 +6\n")
        self.assertEqual(self.run_program("export", "new.rlw", "-o", "s.rle").stderr, result.stderr)
        self.assertIn((6, 6), rle_cells(self.read("s.rle")))

    def test_a_figure_marks_the_cells_that_are_not_met(self):
        self.write("t.rle", torus_rle(BLOCK, 6, 6))
        for pins, marked in (("prefer dead 1 0 0", False), ("prefer dead 1 2 2", True)):
            self.write("a.pins", pins)
            self.run_program("export", "t.rle", "--solution", "t.rle", "--pins", "a.pins", "-o", "a.svg")
            self.assertIn(">not as preferred<" if marked else ">as preferred<", self.read("a.svg"))
            self.assertEqual("#e8590c" in self.read("a.svg"), marked)


class SoftBatch(Case):
    def setUp(self):
        super().setUp()
        self.write("p.csv", kaggle_text([{"id": d, "delta": d, "stop": BLOCK} for d in (1, 2)], 9))

    def starts(self, name):
        return [row["start"] for row in kaggle_rows(self.read(name))]

    def test_neither_a_shortcut_nor_an_earlier_run_bypasses_them(self):
        self.run_program("solve", "p.csv", "-o", "s.csv")
        self.assertEqual(self.starts("s.csv"), [BLOCK, BLOCK])  # a still life is its own start
        for cell, name in (((7, 7), "s.csv"), ((6, 7), "s.csv"), ((7, 6), "fresh.csv")):
            self.write("dot.cells", grid({cell}, 9, 9, "?"))
            answer = json.loads(self.output("solve", "p.csv", "--pin-start", "dot.cells", "--soft", "-o",
                                            name,
                                            "--json", *PATIENT))
            self.assertEqual((answer["exact"], answer["preferred"], answer["unmet"]), (2, 2, 0))
            self.assertEqual([cell in start for start in self.starts(name)], [True, True])

    def test_a_budget_makes_every_row_exact_before_it_goes_to_them(self):
        self.write("a.pins", "prefer alive start 7 7")
        self.run_program("solve", "p.csv", "--pins", "a.pins", "--budget", 600, "--jobs", 1, "-o", "s.csv")
        self.assertEqual([(7, 7) in start for start in self.starts("s.csv")], [True, True])
        ids = [line.split()[0] for line in self.read("s.csv.journal").splitlines()[1:5]]
        self.assertEqual([sorted(ids[:2]), sorted(ids[2:])], [["1", "2"], ["1", "2"]])

    def test_journals_tell_questions_apart(self):
        hashes = set()
        kinds = ["dead 1 7 7", "prefer dead 1 7 7", "dead all 7 7", "dead start 7 7", "prefer dead start 7 7",
                 "drawn 1 7 6\n.?.", "drawn 1 7 6\n..?"]
        for i, pins in enumerate(kinds):
            self.run_program("solve", "p.csv", "--ids", 1, "--pins", self.write("a.pins", pins), "-o",
                             f"{i}.csv")
            hashes.add(self.read(f"{i}.csv.journal").splitlines()[1].split()[1])
        self.assertEqual(len(hashes), len(kinds))

    def test_merge_ranks_exactness_first_and_then_the_cells_met(self):
        dot = drawn(["O"], 7, 7)
        for name, starts in (("a.csv", [BLOCK, BLOCK]), ("b.csv", [BLOCK | dot, dot])):
            self.write(name,
                       kaggle_text([{"id": i + 1, "start": cells} for i, cells in enumerate(starts)], 9))
        self.write("a.pins", "prefer alive start 7 7")
        result = self.run_program("merge", "p.csv", "a.csv", "b.csv", "--pins", "a.pins", "-o", "m.csv")
        self.assertEqual(self.starts("m.csv"), [BLOCK | dot, BLOCK])
        self.assertIn("1 of 2 preferred cells are met", result.stderr)
