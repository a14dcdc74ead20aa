"""The pages of the documentation, and the blocks of code in them."""

import re

from support import ROOT

PAGES = sorted(str(path.relative_to(ROOT)) for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(text):
    """The language and the lines of each fenced block."""
    return re.findall(r"^ *```(\w*)\n(.*?)^ *```", text, re.M | re.S)


def doc_block(page, beginning):
    """The block of commands that begins so. test_docs.py leaves it to the test that calls this."""
    (block,) = [lines for _, lines in blocks((ROOT / page).read_text()) if lines.startswith(beginning)]
    return block
