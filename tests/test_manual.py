"""The manual page and the README against the program's own tables."""

import re
import subprocess
import sys

from doc_blocks import PAGES
from support import ROOT, Case

GENERAL = {"--completion", "--help", "--version"}


class Manual(Case):
    def setUp(self):
        super().setUp()
        self.manual = re.sub(r"\\&|\\f[BIR]|\\(?=-)", "", (ROOT / "man" / "retrolife.1").read_text())
        self.commands = re.findall(r"^  ([a-z]+) ", self.output("--help"), re.M)

    def section(self, name):
        return self.manual.split(f".SH {name}\n")[1].split(".SH")[0]

    def test_it_has_just_the_programs_commands_and_keys(self):
        self.assertIn("solve", self.commands)
        self.assertEqual(re.findall(r"\.SS (\w+)", self.section("COMMANDS")), self.commands)
        keys = re.findall(r"^  (.{21}) (.*)", self.output("explore", "--help").partition("Keys:")[2], re.M)
        self.assertEqual(re.findall(r"\.TP\n(.*)\n(.*)", self.section("KEYS")),
                         [(key.strip(), text) for key, text in keys])

    def test_it_has_just_the_programs_options_with_their_values_and_commands(self):
        """An option's paragraph ends with a line such as "For the explorer, solve, export."."""
        offered = {(usage, command) for command in self.commands
                   for usage in re.findall(r"^  (--\S+(?: \S+)?) ", self.output(command, "--help"), re.M)
                   if usage not in GENERAL}
        entries = [entry.splitlines() for entry in self.section("OPTIONS").split(".TP\n")[1:]]
        documented = {(lines[0], command.replace("the explorer", "explore"))
                      for lines in entries if lines[0] not in GENERAL
                      for command in lines[-1].removeprefix("For ").removesuffix(".").split(", ")}
        self.assertEqual(documented, offered)
        names = [lines[0].split()[0] for lines in entries]
        self.assertEqual(names, sorted(names))
        self.assertLessEqual(GENERAL, set(names))

    def test_the_manual_and_the_news_have_the_programs_version(self):
        version = self.output("--version").splitlines()[0]
        for path in [ROOT / "NEWS", *ROOT.glob("man/retrolife.?")]:
            self.assertIn(version, path.read_text().splitlines()[0])

    def test_each_figure_in_the_readme_has_its_command(self):
        rows = re.findall(r"^\|.*\d%.*", (ROOT / "README.md").read_text(), re.M)
        self.assertTrue(rows)
        self.assertEqual([row for row in rows if "`retrolife solve " not in row], [])

    def test_the_test_runner_fails_when_a_test_does_or_none_matches(self):
        self.write("test_x.py", "import unittest\nclass X(unittest.TestCase):\n"
                                "    def test_good(self): pass\n    def test_bad(self): self.fail()\n")
        statuses = [subprocess.run([sys.executable, ROOT / "tests" / "tap.py", self.folder / "test_x.py",
                                    name],
                                   capture_output=True, check=False).returncode
                    for name in ("good", "bad", "absent")]
        self.assertEqual(statuses, [0, 1, 1])

    def test_every_link_in_the_docs_leads_somewhere(self):
        links = [(page, path, heading) for page in PAGES for path, heading in
                 re.findall(r"\]\((?!https://)([^)#]*)#?([^)]*)\)", (ROOT / page).read_text())]
        self.assertTrue(links)
        for page, path, heading in links:
            target = (ROOT / page).parent / path if path else ROOT / page
            self.assertTrue(target.exists(), f"{page}: {path}")
            if heading:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                self.assertIn(heading, [re.sub(r"[^\w -]", "", name).replace(" ", "-") for name in headings])
