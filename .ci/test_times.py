"""Passes on the output of `cargo test`, and writes each test's seconds to a file.

Stable Rust does not report them. But its tests start in the order of their names,
each as soon as a thread is free, so the times follow from when each one ends.
"""

import os
import re
import sys
import time
from pathlib import Path

THREADS = int(os.environ.get("RUST_TEST_THREADS", len(os.sched_getaffinity(0))))

times: list[tuple[float, str]] = []
starts: list[float] = []
ends: dict[str, float] = {}
for line in sys.stdin:
    print(line, end="", flush=True)
    if re.match(r"running \d+ tests?$", line):
        starts, ends = [time.monotonic()] * THREADS, {}
    elif ended := re.match(r"test (.+) \.\.\. \w+", line):
        ends[ended[1]] = time.monotonic()
        starts.append(time.monotonic())
    elif line.startswith("test result:"):
        began = zip(sorted(ends), starts, strict=False)
        times += [(ends[name] - start, name) for name, start in began]

rows = (f"{seconds:.1f}\t{name}\n" for seconds, name in sorted(times, reverse=True))
Path(sys.argv[1]).write_text("".join(rows), "utf-8")
