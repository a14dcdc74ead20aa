"""The installed completion file, which loads what --completion writes, in an interactive bash."""

import os
import re
import subprocess

from support import LONGEST_WAIT, RETROLIFE, ROOT, Case


class Completion(Case):
    def typed(self, *lines):
        """Types each line, tabs and all, and returns the words that retrolife would have been given."""
        self.write("bashrc", (ROOT / "data" / "completion" / "retrolife").read_text())
        keys = 'source ./bashrc; retrolife() { echo "$*"; }\n' + "".join(
            f"retrolife {line}\n" for line in lines)
        result = subprocess.run(
            ["bash", "--norc", "-i"], input=keys, cwd=self.folder, text=True, capture_output=True,
            env={"PATH": os.path.dirname(RETROLIFE) + os.pathsep + os.environ["PATH"], "TERM": "vt100",
                 "INPUTRC": os.devnull, "HISTFILE": os.devnull},
            start_new_session=True, check=True, timeout=LONGEST_WAIT)
        return result.stdout.splitlines()

    def test_tab_completes_commands_options_values_and_files(self):
        for name in ("scene.rle", "my glider.rle", "torn.pins", "1.rle"):
            self.write(name, "")
        cases = {
            "so\t": "solve", "sc\t": "sc", "sce\t": "scene.rle", "solve my\t": "solve my glider.rle",
            "solve so\t": "solve so", "score --j\t": "score --json", "solve x --jo\t": "solve x --jobs",
            "solve x --j\t": "solve x --j", "--qu\tof\t": "--quiet-space off", "x --fp\t": "x --fps",
            "--edges t\t": "--edges torus", "--strategy=w\t": "--strategy=whole",
            "--vector=\tp\t": "--vector=portable", "--symmetry=\t": "--symmetry=",
            "--symmetry D2\\|\t": "--symmetry D2|", "--pins t\t": "--pins torn.pins",
            "--pins=t\t": "--pins=torn.pins", "solve -o sc\t": "solve -o scene.rle",
            "--delta 1\t": "--delta 1", "--crop sc\t": "--crop scene.rle",
        }
        self.assertEqual(dict(zip(cases, self.typed(*cases))), cases)

    def test_each_command_is_offered_just_the_options_of_its_help(self):
        commands = re.findall(r"^  ([a-z]+) ", self.output("--help"), re.M)
        self.assertIn("solve", commands)
        insert_all = "\x1b*"
        for command, line in zip(commands, self.typed(*(f"{name} -{insert_all}" for name in commands)),
                                 strict=True):
            self.assertCountEqual(line.split()[1:],
                                  re.findall(r"^  (--\S+)", self.output(command, "--help"), re.M))
