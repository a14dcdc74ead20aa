"""Runs the commands in the docs and in the manual's examples, page by page.

A comment "# prints: LINE" in a block names a line of its output, and "# exits with 3" after a command gives
its status. The commands are run as they stand, except that they are made small, and limited by work instead
of by the clock."""

import os
import re
import shlex
import shutil
import subprocess

from doc_blocks import PAGES, blocks, doc_block
from support import LONGEST_RUN, RETROLIFE, ROOT, SAMPLE
from terminal import ENDED, TerminalCase

WORK_FOR_A_SECOND, MOST_WORK = 1_000_000, 3_000_000
COMMAND = re.compile(r"^ *(\$ )?(\./|build/|(retrolife|make|pip|sudo|cc|python3|picosat|cadical) )", re.M)

# tests/slurm.py tries the script under the real Slurm.
SBATCH = """sbatch() {
    last=${2#--array=0-}
    shift 2
    for task in $(seq 0 "$last"); do
        SLURM_ARRAY_TASK_ID=$task SLURM_ARRAY_TASK_MIN=0 SLURM_ARRAY_TASK_MAX=$last \\
            SLURM_ARRAY_TASK_COUNT=$((last + 1)) SLURM_ARRAY_TASK_STEP=1 sh "$@"
    done
}
"""


def made_quick(script):
    script = re.sub(r"--count \d{3,}", "--count 4", script)
    return re.sub(r"--time ([\d.]+)",
                  lambda time: f"--work {min(int(float(time[1]) * WORK_FOR_A_SECOND), MOST_WORK)}", script)


def run_by_other_tests():
    """The blocks that build or install something are too slow for this file."""
    sources = "".join(path.read_text() for path in (ROOT / "tests").glob("*.py"))
    return {doc_block(*call) for call in re.findall(r'doc_block\("([^"]+)", "([^"]+)"\)', sources)}


def scripts(text):
    """The sh blocks, and then each command in the prose that has no placeholder such as FILE."""
    in_prose = [span for span in re.findall(r"`(retrolife [^`\n]+)`", text)
                if not re.search(r"[ \[][A-Z]{3,}|\.\.\.", span)]
    return [lines for language, lines in blocks(text) if language == "sh"] + list(dict.fromkeys(in_prose))


def blocks_not_run(text):
    """tests/package/test_examples.py runs the Python blocks."""
    return [lines for language, lines in blocks(text)
            if language not in ("sh", "python") and (language not in ("", "text") or COMMAND.search(lines))]


class Docs(TerminalCase):
    def setUp(self):
        super().setUp()
        self.write("test.csv", "".join(SAMPLE.read_text().splitlines(keepends=True)[:5]))
        shutil.copy(ROOT / "data" / "slurm-array.sh", self.folder)
        self.commands = set(re.findall(r"^  ([a-z]+) ", self.output("--help"), re.M)) - {"explore", "learn"}

    def opens_the_explorer(self, line):
        words = line.split()
        return words[:1] == ["retrolife"] and not {*self.commands, "--help", "--version"} & set(words)

    def follow(self, script):
        lines = re.sub(r"# exits with (\d+)", r"&& exit 1 || test $? = \1", made_quick(script)).splitlines()
        for optional_format in {"gif", "png", "pdf"} & set(re.findall(r"-o \S+\.(\w+)", script)):
            self.needs(optional_format)
        path = os.path.dirname(RETROLIFE) + os.pathsep + os.environ["PATH"]
        result = subprocess.run(
            ["sh", "-ec", SBATCH + "\n".join(line for line in lines if not self.opens_the_explorer(line))],
            cwd=self.folder, input="", capture_output=True, text=True, check=False, timeout=LONGEST_RUN,
            env={**os.environ, "PATH": path, "HOME": str(self.folder), "XDG_STATE_HOME": str(self.folder)})
        self.assertEqual(result.returncode, 0, script + result.stderr)
        for line in re.findall(r"^# prints: (.*)", script, re.M):
            self.assertIn(line, (result.stdout + result.stderr).splitlines())
        for line in filter(self.opens_the_explorer, lines):
            terminal = self.open(*shlex.split(line, comments=True)[1:])
            self.assertNotRegex(terminal.screen(), ENDED)

    def follow_page(self, page):
        text = (ROOT / page).read_text()
        self.assertEqual(blocks_not_run(text), [])
        elsewhere = run_by_other_tests()
        for script in scripts(text):
            if script not in elsewhere:
                self.follow(script)

    def test_the_examples_in_the_manual(self):
        examples = re.search(r"\.SH EXAMPLES\n\.nf\n(.+?)\.fi", (ROOT / "man/retrolife.1").read_text(), re.S)
        self.follow(examples[1].replace("\\-", "-"))

    def test_a_wrong_command_or_one_that_is_not_run_is_noticed(self):
        for wrong in ("```sh\nretrolife solve absent.rle\n```", "```sh\nretrolife absent.rle\n```",
                      "```sh\necho 1\n# prints: 2\n```", "```sh\ntrue  # exits with 3\n```",
                      "Try `retrolife count --absent`.", "```text\nretrolife count test.csv\n```",
                      "```console\nls\n```"):
            with self.assertRaises(AssertionError, msg=wrong):
                self.follow_page(self.folder / self.write("page.md", wrong))


for name in PAGES:
    setattr(Docs, "test_" + re.sub(r"\W", "_", name), lambda self, page=name: self.follow_page(page))
