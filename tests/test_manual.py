"""The manual page, the completion script and the README against the program's own tables."""

import re
import subprocess

from support import RETROLIFE, ROOT, Case


class Manual(Case):
    def setUp(self):
        super().setUp()
        self.manual = re.sub(r"\\&|\\f[BIR]|\\(?=-)", "", (ROOT / "man" / "retrolife.1").read_text())
        self.general = self.output("--help")
        self.commands = re.findall(r"^  ([a-z]+) +[A-Z]", self.general.partition("Options:")[0], re.M)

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
        for words, expected in [(["s"], "solve score step"), (["score", "--j"], "--json"),
                                (["solve", "x", "--j"], "--jobs"), (["--edges", "t"], "torus"),
                                (["--strategy", "=", "w"], "whole"), (["solve", "te"], "")]:
            self.assertEqual(subprocess.check_output(
                ["bash", "-c", script, "-", ROOT / "data/bash-completion/retrolife", RETROLIFE, *words],
                text=True).strip(), expected)

    def test_every_link_in_the_docs_leads_somewhere(self):
        links = [(page, link) for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
                 for link in re.findall(r"\]\(([^)#]+)", page.read_text())]
        self.assertTrue(links)
        self.assertEqual([link for page, link in links if not (page.parent / link).exists()], [])
