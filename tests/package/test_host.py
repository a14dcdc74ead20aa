"""How the library behaves in the process that has loaded it."""

import re
import signal
import subprocess
import sys
import threading
import unittest
from pathlib import Path

import numpy as np

import retrolife
from boards import BLOCK, ROOT, soup

LIBRARY = Path(retrolife.__file__).with_name("libretrolife.so.0")
ENDLESS = {"target": soup(1, (25, 25)), "delta": 2, "time": 1e9}  # to count

# It uses CaDiCaL, if the library has it.
QUIET_SCRIPT = """
import ctypes, retrolife
def handlers():
    actions = [ctypes.create_string_buffer(512) for _ in range(32)]
    for number, action in enumerate(actions):
        ctypes.CDLL(None).sigaction(number, None, action)
    return [action.raw[:8] for action in actions], ctypes.CDLL("libstdc++.so.6")._ZSt15get_new_handlerv()
before = handlers()
for target in ([[1] * 4] * 4, [[0, 1, 1, 0]] * 4):
    retrolife.solve(target, 2, edges="dead", strategy="whole")
    retrolife.count(target, 2, edges="dead"), retrolife.orphans(target), retrolife.solve_many([target])
assert handlers() == before
"""


def output_of(*command):
    return subprocess.run(command, check=True, text=True, capture_output=True).stdout


class TheHost(unittest.TestCase):
    def test_the_library_exports_its_header_and_no_more(self):
        header = (ROOT / "library" / "retrolife.h").read_text()
        declared = set(re.findall(r"(retrolife_\w+)\(", header)) - {"retrolife_callback"}
        self.assertCountEqual(output_of("nm", "-D", "--defined-only", "-j", LIBRARY).split(), declared)

    def test_it_needs_no_curses_or_pictures(self):
        needed = set(re.findall(r"NEEDED.*\[(lib[^.]*)", output_of("readelf", "-d", LIBRARY)))
        self.assertEqual(needed - {"libc", "libm", "libstdc++", "libgcc_s"}, {"libpicosat"})
        self.assertNotIn("undefined symbol", output_of("ldd", "-r", LIBRARY))

    def test_it_prints_nothing_and_changes_no_handler(self):
        ran = subprocess.run([sys.executable, "-c", QUIET_SCRIPT], capture_output=True,
                             text=True, check=False)
        self.assertEqual((ran.returncode, ran.stdout, ran.stderr), (0, "", ""))

    def test_other_threads_run_during_a_search_and_ctrl_c_stops_it(self):
        def solve_then_interrupt():
            while not any(thread.name == "retrolife" for thread in threading.enumerate()):
                pass
            outcomes.append(retrolife.solve(BLOCK).outcome)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

        outcomes = []
        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        other = threading.Thread(target=solve_then_interrupt)
        other.start()
        with self.assertRaises(KeyboardInterrupt):
            retrolife.count(**ENDLESS)
        other.join()
        self.assertEqual(outcomes, ["solved"])

    def test_an_interrupted_batch_keeps_its_results(self):
        def interrupt(done, total):
            if done == 1:
                raise KeyboardInterrupt

        targets = [np.zeros((25, 25)), ENDLESS["target"]]
        with self.assertRaises(retrolife.Interrupted) as caught:
            retrolife.solve_many(targets, 3, minimise=True, time=1e9, progress=interrupt)
        self.assertEqual(len(caught.exception.results), 2)
        self.assertEqual(caught.exception.results[0].outcome, "solved")
