"""Builds the Python package. Its library comes from the project's own configure and make."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import ExecError
from wheel.bdist_wheel import bdist_wheel

ROOT = Path(__file__).resolve().parent
LIBRARY = "libretrolife.so.0"
NEEDS = "On Debian, install gcc g++ make autoconf automake pkgconf picosat libcadical-dev."
SOURCES = ["Makefile.am", "configure.ac", "build-aux", "data", "library", "solver", "src", "tests", "ui"]


class BuildLibrary(build_ext):  # type: ignore[misc]
    def get_ext_filename(self, name: str) -> str:
        return os.path.join(*name.split(".")[:-1], LIBRARY)

    def build_extension(self, extension: Extension) -> None:
        """In a copy of the sources, since the checkout may be read-only, or configured already."""
        with tempfile.TemporaryDirectory() as folder:
            for name in SOURCES:
                if (ROOT / name).is_dir():
                    shutil.copytree(ROOT / name, Path(folder, name),
                                    ignore=shutil.ignore_patterns("*.o", ".deps"))
                else:
                    shutil.copy(ROOT / name, folder)
            for command in (["autoreconf", "-i"],
                            ["./configure", "--disable-program", "--disable-dependency-tracking",
                             "CFLAGS=" + os.environ.get("CFLAGS", "-O2")],
                            ["make", f"-j{os.cpu_count() or 1}", LIBRARY]):
                try:
                    subprocess.run(command, cwd=folder, check=True)
                except (OSError, subprocess.CalledProcessError) as error:
                    raise ExecError(f"cannot build libretrolife: {error}\n{NEEDS}") from None
            built = Path(self.get_ext_fullpath(extension.name))
            built.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(Path(folder, LIBRARY), built)


class WheelForAnyPython(bdist_wheel):  # type: ignore[misc]
    """The library is loaded by ctypes, so the wheel depends on the platform alone."""

    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


setup(
    version=re.findall(r"AC_INIT\(\[retrolife\], \[(.*?)\]", (ROOT / "configure.ac").read_text())[0],
    package_dir={"": "python"},
    packages=["retrolife"],
    package_data={"retrolife": ["py.typed"]},
    include_package_data=False,
    ext_modules=[Extension("retrolife.library", sources=[])],
    cmdclass={"build_ext": BuildLibrary, "bdist_wheel": WheelForAnyPython},
    options={"build": {"build_base": "build/python"}},
)
