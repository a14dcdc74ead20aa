"""Runs one file of unittest cases and reports them as TAP: tap.py FILE [NAME-PATTERN]"""

import pathlib
import signal
import sys
import unittest


def cases(suite):
    for item in suite:
        yield from cases(item) if isinstance(item, unittest.TestSuite) else [item]


def main():
    # nohup and a shell's & ignore these, and the program would inherit that.
    for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(ending, signal.SIG_DFL)
    path = pathlib.Path(sys.argv[1])
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{pattern}*" for pattern in sys.argv[2:]] or None
    found = list(cases(loader.discover(str(path.parent), pattern=path.name)))
    if not found:
        sys.exit(f"Bail out! No test of {path} matches")
    print(f"1..{len(found)}")
    failed = False
    for number, case in enumerate(found, 1):
        result = unittest.TestResult()
        case.run(result)
        failed |= not result.wasSuccessful()
        skipped = "".join(f" # SKIP {reason}" for _, reason in result.skipped)
        print(f"{'ok' if result.wasSuccessful() else 'not ok'} {number} - {case.id()}{skipped}")
        for _, trace in result.errors + result.failures:
            print("".join(f"# {line}\n" for line in trace.splitlines()), end="")
        sys.stdout.flush()
    sys.exit(failed)


if __name__ == "__main__":
    main()
