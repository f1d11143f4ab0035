"""Times each cell of a static site in Chromium, once its module has loaded.

Usage: target/tmp/python/bin/python benches/live.py target/book
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

site = Path(sys.argv[1])
script = Path(__file__).parent.parent / "tests/python/run_values.py"
notebooks = sorted(path.name for path in site.glob("notebooks/*.ipynb"))
printed = subprocess.check_output([sys.executable, "-B", script, site, "0", *notebooks])
runs = json.loads(printed)
times = sorted(run["milliseconds"] for run in runs)
atlas = next(run for run in runs if "1..=1000, solve" in run["codes"][-1])
print(f"{len(times)} cells: median {statistics.median(times):.0f} ms")
print(f"nine in ten under {times[len(times) * 9 // 10]:.0f} ms")
print(f"slowest {times[-1]:.0f} ms, the atlas {atlas['milliseconds']:.0f} ms")
