"""The manual page, the completion script and the README against the program's own tables."""

import os
import re
import subprocess
import sys

from support import RETROLIFE, ROOT, Case


class Manual(Case):
    def setUp(self):
        super().setUp()
        self.manual = re.sub(r"\\&|\\f[BIR]|\\(?=-)", "", (ROOT / "man" / "retrolife.1").read_text())
        self.general = self.output("--help")
        self.commands = re.findall(r"^  ([a-z]+) +[A-Z]", self.general.partition("Input:")[0], re.M)

    def section(self, name):
        return self.manual.split(f".SH {name}\n")[1].split(".SH")[0]

    def options(self, *command):
        return set(re.findall(r"^  (--\S+)", self.output(*command, "--help"), re.M))

    def test_it_has_just_the_programs_commands_options_and_keys(self):
        self.assertIn("solve", self.commands)
        self.assertEqual(re.findall(r"\.SS (\w+)", self.section("COMMANDS")), self.commands)
        self.assertEqual(set(re.findall(r"\.TP\n(--\S+)", self.section("OPTIONS"))),
                         self.options().union(*map(self.options, self.commands)))
        keys = re.findall(r"^  (.{21}) (.*)", self.general.partition("Keys:")[2], re.M)
        self.assertEqual(re.findall(r"\.TP\n(.*)\n(.*)", self.section("KEYS")),
                         [(key.strip(), text) for key, text in keys])

    def test_bash_completes_commands_options_and_values(self):
        script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_retrolife "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        (self.folder / "bin").mkdir()
        (self.folder / "bin" / "retrolife").symlink_to(RETROLIFE)
        self.write("scene.rle", "o!")
        for words, expected in [(["so"], "solve"), (["score", "--j"], "--json"),
                                (["solve", "x", "--jo"], "--jobs"), (["--edges", "t"], "torus"),
                                (["--strategy", "=", "w"], "whole"), (["solve", "te"], ""),
                                (["sc"], "score scene.rle")]:
            self.assertEqual(subprocess.check_output(
                ["bash", "-c", script, "-", ROOT / "data/bash-completion/retrolife", "~/bin/retrolife",
                 *words], text=True, cwd=self.folder, env={**os.environ, "HOME": str(self.folder)}
            ).strip(), expected)

    def test_each_figure_in_the_readme_has_its_command(self):
        figures = (ROOT / "README.md").read_text().split("## Figures")[1].split("##")[0]
        rows = [line for line in figures.splitlines() if "%" in line]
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
        links = [(page, link) for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
                 for link in re.findall(r"\]\(([^)#]+)", page.read_text())]
        self.assertTrue(links)
        self.assertEqual([link for page, link in links if not (page.parent / link).exists()], [])
