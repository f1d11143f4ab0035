"""Runs each cell of a static site, or seeded edits, and prints what they gave."""

import json
import sys
from pathlib import Path

from chromium import chromium, new_page
from static_site import serve

BASE, EDITS, NOTEBOOKS = serve(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]
RUN = (Path(__file__).parent / "run_values.js").read_text()

with chromium() as browser:
    page, runs = new_page(browser), []
    for notebook in NOTEBOOKS:
        page.goto(BASE + notebook.replace(".ipynb", ".html"))
        runs += page.evaluate(RUN, EDITS)
    print(json.dumps(runs))
