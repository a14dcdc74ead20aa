"""How soon input past a limit is refused, under a memory cap."""

import time

from hostile import CASES, run_hostile
from measure import RETROLIFE


def run() -> None:
    for name, case in CASES.items():
        began = time.perf_counter()
        status, _ = run_hostile(RETROLIFE, case)
        print(f"{name}: status {status} after {time.perf_counter() - began:.2f} s", flush=True)
