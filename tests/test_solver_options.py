"""--work, --set and --statistics."""

import random
import re
import subprocess

from support import GLIDER, LONGEST_WAIT, kaggle_rows, kaggle_text, step, without_times
from terminal import TerminalCase

WORK = 2_000_000


class SolverCase(TerminalCase):
    def setUp(self):
        super().setUp()
        chance = random.Random(1)
        noise = [{(row, col) for row in range(20) for col in range(20) if chance.random() < 0.3}
                 for _ in range(3)]
        self.write("hard.csv", kaggle_text([{"id": i, "delta": 6, "stop": cells}
                                            for i, cells in enumerate(noise)], 20))
        self.write("glider.rle", GLIDER)

    def attempt(self, *words):
        """The status, the output, and the messages without their times."""
        result = subprocess.run([self.program, *map(str, words)], cwd=self.folder, text=True,
                                capture_output=True, check=False, timeout=LONGEST_WAIT)
        self.assertIn(result.returncode, (0, 3, 4), result.stderr)
        return result.returncode, result.stdout, without_times(result.stderr)

    def counted(self, what, *words):
        """One line of the statistics."""
        messages = self.attempt(*words, "--statistics")[2]
        return int(re.search(rf"^ *(\d+) +(\d+%)? +{what}$", messages, re.M)[1])

    def undeliver(self):
        """Leaves the journal as it is when a batch is stopped after its last row."""
        self.write("s.csv.journal", self.read("s.csv.journal").replace("delivered\n", ""))


class Work(SolverCase):
    def test_one_puzzle_gives_the_same_output_on_any_number_of_threads(self):
        self.generate("large.csv", "--count", 1, "--size", 90, "--delta", 3)
        for words in ("hard.csv --id 0", "hard.csv --id 1 --strategy stepwise", "large.csv",
                      "hard.csv --id 2 --deepest", "glider.rle --delta 2 --minimise"):
            with self.subTest(words):
                command = ("solve", *words.split(), "--work", WORK, "--statistics")
                self.assertEqual(self.attempt(*command, "--jobs", 1), self.attempt(*command, "--jobs", 3))

    def test_a_row_of_a_batch_depends_on_no_other_row(self):
        """The rows share an island, whose start one row could take from another at no cost."""
        island = step({(1, 2), (1, 3), (2, 1), (2, 2), (3, 2)}, 3)
        rows = [{"id": i, "delta": 3, "stop": island | {(row + 9, col + 9 + i) for row, col in island}}
                for i in range(3)]
        self.write("p.csv", kaggle_text(rows, 20))
        words = ("solve", "p.csv", "--work", WORK)
        self.assertEqual(self.counted("units of work", *words, "--jobs", 1),
                         sum(self.counted("units of work", *words, "--ids", i) for i in range(3)))

    def test_a_batch_gives_the_same_output_on_any_number_of_threads_and_when_carried_on(self):
        words = ("solve", "hard.csv", "--work", WORK)
        one = self.attempt(*words, "--jobs", 1, "--statistics")
        self.assertEqual(one, self.attempt(*words, "--jobs", 3, "--statistics"))
        self.assertIn("3 of 3 done, 0 exact", one[2])
        self.run_program(*words, "-o", "s.csv")
        self.undeliver()
        self.assertEqual(self.counted("searches", *words, "-o", "s.csv"), 0)
        self.assertEqual(kaggle_rows(self.read("s.csv")), kaggle_rows(one[1]))

    def test_every_command_keeps_to_the_limit(self):
        for words in ("solve", "export -o x.rle", "count --delta 1", "orphan"):
            with self.subTest(words):
                command = (*words.split(), "hard.csv", "--id", 0, "--work")
                self.assertEqual(self.attempt(*command, 1000)[0], 4)
                self.assertLess(self.counted("units of work", *command, WORK), 1.1 * WORK)

    def test_a_message_names_the_limit_that_ended_the_search(self):
        for goal in ("--minimise", "--alternatives=1000000"):
            words = ("solve", "--text", "Hi", goal)
            for limits in (["--work", WORK], ["--work", WORK, "--time", 600]):
                self.assertIn("the work limit was reached", self.attempt(*words, *limits)[2])
        self.write("block.rle", "x = 2, y = 2\n2o$2o!\n")
        self.assertIn("time ran out", self.attempt("solve", "block.rle", "--alternatives", 1000000,
                                                   "--work", 10**15, "--time", 0.2)[2])

    def test_the_explorer_has_no_time_limit_under_a_work_limit(self):
        terminal = self.open("hard.csv", "--delta", 30, "--work", 10**18 - 1)
        terminal.wait("limited by --work")
        terminal.type(":time limit")
        terminal.wait("time limit.* none")


class Set(SolverCase):
    def test_the_list_gives_defaults_that_change_nothing(self):
        rows = re.findall(r"^(\w+=\S+) \(\S+ to \S+\): \w", self.output("solve", "--set", "list"), re.M)
        self.assertIn("sweeps=150", rows)
        words = ("solve", "hard.csv", "--id", 0, "--work", WORK, "--statistics")
        self.assertEqual(self.attempt(*words, "--set", "sweeps=150"), self.attempt(*words))
        self.assertNotEqual(self.attempt(*words, "--set", "sweeps=20"), self.attempt(*words))

    def test_it_may_be_given_several_times_and_the_last_value_counts(self):
        words = ("solve", "hard.csv", "--id", 0, "--set", "most_rounds=3", "--set", "closest=0",
                 "--set", "plain_share=0", "--work", 100 * WORK)
        self.assertEqual(self.counted("tries at improving a whole chain", *words), 0)
        self.assertEqual(self.counted("guided rounds", *words, "--set", "most_rounds=1"), 1)

    def test_it_outranks_the_presets_of_a_strategy_and_of_a_batch(self):
        words = ("solve", "hard.csv", "--id", 0, "--strategy", "whole", "--work", WORK)
        self.assertEqual(self.counted("guided rounds", *words), 0)
        self.assertGreater(self.counted("guided rounds", *words, "--set", "guided_share=100"), 0)
        words = ("solve", "hard.csv", "--ids", 0, "--work", WORK)
        self.assertNotEqual(self.attempt(*words, "--set", "last_share=0.06", "--statistics"),
                            self.attempt(*words, "--statistics"))

    def test_bad_names_and_values_are_refused(self):
        for value, message in [("sweep=1", 'no option "sweep"'), ("", 'no option ""'),
                               ("sweeps", "sweeps takes a whole number from 1 to 10000"),
                               *((f"sweeps={bad}", "from 1 to 10000")
                                 for bad in ("", 0, 10001, 1.5, "nan", "9x"))]:
            self.assert_refused(["solve", "glider.rle", "--set", value], message, status=2)
        self.assert_refused(["solve", "--set", "list", "--set", "sweep=1"], "no option", status=2)

    def test_a_batch_searches_again_under_other_values_or_another_limit(self):
        words = ("solve", "hard.csv", "--ids", 0, "-o", "s.csv", "--work", WORK // 10)
        searched = []
        for more in ("", "", "--set sweeps=90", "--set sweeps=90", "--set sweeps=91",
                     "--set rework_sweeps=91", "--work 1000"):
            searched.append(self.counted("searches", *words, *more.split()) > 0)
            self.undeliver()
        self.assertEqual(searched, [True, False, True, False, True, True, True])
