"""Installing the Python package with Debian's packages alone: ./bootstrap check-python"""

import os
import pathlib
import subprocess
import tempfile
import unittest

from doc_blocks import doc_block

ROOT = pathlib.Path(__file__).resolve().parents[1]
OFFLINE = ["--no-index", "--no-build-isolation"]


class InstallingWithPip(unittest.TestCase):
    def setUp(self):
        """A fresh virtual environment, outside the checkout."""
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" with a space")))
        self.command("/usr/bin/python3", "-m", "venv", "--system-site-packages", "venv")

    def command(self, *words, **variables):
        environment = {"PATH": os.defpath, "HOME": str(self.folder), **variables}
        ran = subprocess.run(words, cwd=self.folder, env=environment, text=True, capture_output=True,
                             check=False)
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)
        return ran.stdout + ran.stderr

    def python(self, *words, **variables):
        return self.command(self.folder / "venv" / "bin" / "python", "-B", *words, **variables)

    def test_from_the_checkout(self):
        install = doc_block("docs/python.md", "pip install").split()
        self.python("-m", *[ROOT if word == "." else word for word in install], *OFFLINE)
        report = self.python("-m", "unittest", "discover", ROOT / "tests" / "package")
        self.assertRegex(report, r"Ran [1-9]\d* tests")

    def test_a_wheel_from_a_git_url(self):
        if not (ROOT / ".git").exists():
            self.skipTest("this tree is not a git repository")
        self.python("-m", "pip", "wheel", "--no-deps", *OFFLINE, f"git+{ROOT.as_uri()}", CFLAGS="-O0")
        (wheel,) = self.folder.glob("retrolife-*-py3-none-linux_*.whl")
        self.python("-m", "pip", "install", "--no-index", wheel)
        script = "import retrolife; print(retrolife.solve([[0, 1, 1, 0]] * 4).outcome, retrolife.__file__)"
        outcome, path = self.python("-c", script).strip().split(" ", 1)
        self.assertEqual(outcome, "solved")
        self.assertTrue(pathlib.Path(path).is_relative_to(self.folder / "venv"))
        self.assertTrue(pathlib.Path(path).with_name("py.typed").exists())
