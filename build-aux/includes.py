"""Checks the project's includes. Run it from the top of the tree.

A folder may include only from itself and from those that Makefile.am lists before it, no modules
(a .c file with its .h) may include each other in a circle, and no folder may grow too large.
"""

import graphlib
import pathlib
import re
import sys
from collections.abc import Iterator

MOST_C_FILES = 20
FILE_FOLDERS = {"src/io", "src/pictures", "src/workspace", "src/formats", "src/files"}
SOLVER_FOLDERS_WITH_FILES = {"solver/exchange", "solver/batch"}


def included(source: pathlib.Path) -> Iterator[pathlib.Path]:
    for name in re.findall(r'^#include "(.*)"', source.read_text(), re.MULTILINE):
        if name != "config.h":
            yield pathlib.Path(name if name.startswith(("solver/", "library/", "ui/")) else f"src/{name}")


def may_use(folder: str, earlier: list[str]) -> set[str]:
    if folder.startswith("solver") and folder not in SOLVER_FOLDERS_WITH_FILES:
        return {folder, *earlier} - FILE_FOLDERS
    return {folder, *earlier}


def faults() -> Iterator[str]:
    folders = re.findall(r"^include \$\(srcdir\)/(.*)/local\.mk", pathlib.Path("Makefile.am").read_text(),
                         re.MULTILINE)
    uses: dict[str, set[str]] = {}
    tops = ("src", "solver", "library", "ui")
    sources = [path for top in tops for path in pathlib.Path(top).rglob("*.[ch]")]
    for source in sorted(sources):
        folder, module = str(source.parent), str(source.with_suffix(""))
        allowed = may_use(folder, folders[:folders.index(folder)])
        for header in included(source):
            if str(header.parent) not in allowed:
                yield f"{source} may not include {header}"
            uses.setdefault(module, set()).update({str(header.with_suffix(""))} - {module})
    for folder in folders:
        if len(list(pathlib.Path(folder).glob("*.c"))) > MOST_C_FILES:
            yield f"{folder} has more than {MOST_C_FILES} C files"
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as circle:
        yield "these include each other in a circle: " + ", ".join(circle.args[1])


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
