"""--help, --version, and mistakes on the command line."""

from support import Case


class Usage(Case):
    def test_version_and_help(self):
        self.assertRegex(self.output("--version"), r"\Aretrolife \d+\.\d+\.\d+\n")
        self.assertIn("--alternatives N", self.output("solve", "--help"))

    def test_mistakes_exit_2(self):
        for arguments, message in [
            (["solve"], "usage: retrolife solve FILE"),
            (["slove", "x"], '"slove" is not a command'),
            (["solve", "x", "--tim", "1"], "unknown option --tim"),
            (["solve", "x", "--time"], "--time needs SECONDS"),
            (["solve", "x", "--time", "nan"], "seconds above 0"),
            (["solve", "x", "--delta", "33"], "a whole number from 1 to 32"),
            (["solve", "x", "--ids", "9-7"], "such as 5,7-9"),
            (["solve", "x", "--shard", "2/2"], "I from 0 to N-1"),
            (["score", "x", "y", "--train"], "does not go with this command"),
            (["step", "x"], "needs --delta"),
            (["generate", "--count", "1", "--size", "1025"], "a whole number from 3 to 1024"),
            (["export", "x", "-o", "x.doc"], ".rle .cells"),
        ]:
            self.assert_refused(arguments, message, status=2)
