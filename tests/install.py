"""Installing from the release tarball and from a clone: ./bootstrap check-install"""

import os
import shutil
import subprocess

from doc_blocks import doc_block
from support import GLIDER, ROOT
from terminal import TerminalCase

NOBODY = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}


class Installing(TerminalCase):
    def shell(self, script, status=0):
        """In the source folder, and never as root."""
        result = subprocess.run(["sh", "-ec", script], cwd=self.folder / "source", text=True, check=False,
                                capture_output=True, env={"PATH": os.defpath + ":/usr/local/bin"}, **NOBODY)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def hand_over(self):
        for path in [self.folder, *self.folder.rglob("*")] if NOBODY else []:
            os.chown(path, NOBODY["user"], NOBODY["group"], follow_symlinks=False)

    def assert_stands_alone(self, prefix):
        shutil.rmtree(self.folder / "source")
        self.program = str(prefix / "bin" / "retrolife")
        for name in ("man/man1/retrolife.1", "bash-completion/completions/retrolife", "doc/retrolife/LICENSE",
                     "doc/retrolife/docs/tour.md", "retrolife/slurm-array.sh", "retrolife/lessons",
                     "man/man3/retrolife.3", "man/man5/retrolife.5"):
            self.assertTrue((prefix / "share" / name).exists(), name)
        terminal = self.open()
        terminal.wait("generated sample.* solved")
        terminal.press("g")
        terminal.wait("Flower of Eden")
        terminal.press("q", "t", "Enter")
        terminal.wait("The rule, forwards.*next")

    def assert_c_example_runs(self, prefix):
        """pkg-config quotes the spaces in a path for a shell, hence the eval."""
        command = doc_block("docs/python.md", "cc ").strip()
        start = self.shell(f"""
            export PKG_CONFIG_PATH='{prefix}/lib/pkgconfig' LD_LIBRARY_PATH='{prefix}/lib'
            cp '{prefix}/share/doc/retrolife/examples/grandparent.c' examples
            eval "{command} -Wall -Werror"
            ./grandparent | '{prefix}/bin/retrolife' step - --edges torus --delta 2""")
        self.assertRegex(start, r"\n\$2bo\$3bo\$b3o!")

    def assert_old_libraries_are_left_out(self):
        for name, version in (("libturbojpeg", "2.0.6"), ("pangocairo", "1.42.4")):
            self.write(f"{name}.pc", f"Name: {name}\nDescription: old\nVersion: {version}\n")
        output = self.shell(f"PKG_CONFIG_PATH='{self.folder}' ./configure; cat config.h")
        for library in ("turbojpeg", "cairo"):
            self.assertIn(f"{library} is missing or too old", output)
            self.assertIn(f"#define HAVE_{library.upper()} 0", output)

    def test_the_tarball_with_gcc_a_destdir_and_no_optional_library(self):
        subprocess.run(["make", "-s", "-C", ROOT / "build", "dist"], check=True)
        shutil.unpack_archive(max((ROOT / "build").glob("retrolife-*.tar.gz")), self.folder)
        next(self.folder.glob("retrolife-*")).rename(self.folder / "source")
        self.hand_over()
        self.assertIn("install libncurses-dev", self.shell("PKG_CONFIG_LIBDIR=/none ./configure", status=1))
        self.assert_old_libraries_are_left_out()
        self.shell("./configure CC=gcc CFLAGS=-O0 --enable-werror --prefix=/opt/life --without-libarchive "
                   '--without-libpng --without-giflib --without-cairo --without-turbojpeg '
                   '--without-netpbm --without-cadical; '
                   'make -j2 install DESTDIR="$PWD/../stage"')
        self.assert_stands_alone(self.folder / "stage" / "opt" / "life")
        self.write("g.rle", GLIDER)
        self.run_program("export", "g.rle", "-o", "g.svg")
        self.assert_refused(["export", "g.rle", "-o", "g.pdf"], "built without cairo")
        self.assert_refused(["solve", self.write("a.png", b"\x89PNG")], "built without libpng")
        self.assert_refused(["solve", "g.rle", "-o", "g.rle.gz"], "built without libarchive")
        self.assert_refused(["export", "g.rle", "-o", "g.gif"], "built without giflib")
        self.assert_refused(["solve", self.write("a.zip", "PK\3\4")], "built without libarchive")

    def test_a_clone_with_clang_and_a_prefix(self):
        if not (ROOT / ".git").exists():
            self.skipTest("this tree is not a git repository")
        subprocess.run(["git", "clone", "-q", ROOT.as_uri(), self.folder / "source"], check=True)
        self.hand_over()
        home = self.folder / "my home"
        self.shell(f"export HOME='{home}' CC=clang CFLAGS=-O0 MAKEFLAGS=-j2\n" +
                   doc_block("README.md", "autoreconf"))
        self.assert_c_example_runs(home / ".local")
        self.assert_stands_alone(home / ".local")

    def test_the_first_commands_of_the_readme(self):
        """The second runs all the other tests, so .ci/run is what runs it."""
        lines = doc_block("README.md", "./bootstrap").splitlines()
        run, check = [line.split("#")[0].split() for line in lines]
        self.assertEqual(check, ["./bootstrap", "check"])
        self.program = ROOT / run[0]
        self.open(*run[1:]).wait("generated sample.*1 of 200")
