"""--help, --version, and mistakes on the command line."""

import re

from support import Case


class Usage(Case):
    def test_version_and_help(self):
        self.assertRegex(self.output("--version"), r"\Aretrolife \d+\.\d+\.\d+\n")
        self.assertIn("--alternatives N", self.output("solve", "--help"))

    def test_the_overview_fits_one_screen_and_a_commands_options_are_in_groups(self):
        overview = self.output("--help")
        self.assertLess(overview.count("\n"), 24)
        commands = re.findall(r"^  ([a-z]+) ", overview, re.M)
        for text in [overview, *(self.output(name, "--help").partition("Keys:")[0] for name in commands)]:
            self.assertEqual([line for line in text.splitlines() if len(line) > 80], [])
            headings = re.findall(r"^\w.*:$", text, re.M)
            self.assertCountEqual(headings, set(headings))
        self.assertRegex(self.output("solve", "--help"), r"\nLimits:\n  --time .*\n  --work ")

    def test_mistakes_exit_2(self):
        for arguments, message in [
            (["solve"], "usage: retrolife solve FILE"),
            (["slove", "x"], '"slove" is not a command'),
            (["solve", "x", "--tim", "1"], "unknown option --tim"),
            (["solve", "x", "--time"], "--time needs SECONDS"),
            (["solve", "x", "--time", "nan"], "seconds above 0"),
            (["solve", "x", "--delta", "33"], "a whole number from 1 to 32"),
            (["solve", "x", "--max-population", ""], "takes a whole number from 1, not"),
            (["solve", "x", "--max-population", "3000000000"], "up to 2147483647"),
            (["solve", "x", "--strategy", "who"], "stepwise"),
            (["solve", "x", "--blank", ""], "takes free or dead"),
            (["solve", "x", "--work", "0"], "takes a whole number from 1"),
            (["solve", "x", "--ids", "9-7"], "such as 5,7-9"),
            (["solve", "x", "--shard", "2/2"], "I from 0 to N-1"),
            (["score", "x", "y", "--train"], "does not go with this command"),
            (["step", "x"], "needs --delta"),
            (["generate", "--count", "1", "--size", "1025"], "a whole number from 3 to 1024"),
            (["export", "x", "-o", "x.doc"], ".rle .cells"),
        ]:
            self.assert_refused(arguments, message, status=2)
