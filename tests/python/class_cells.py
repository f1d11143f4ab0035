"""Has a class compile each case in a file, runs it, and compares the result."""

import json
import sys
from itertools import groupby
from pathlib import Path

from chromium import chromium, new_page

BASE, CASES = (
    f"http://class.test:{sys.argv[1]}/",
    json.loads(Path(sys.argv[2]).read_text()),
)

COMPARE = """async (cases) => {
  const load = (name) => import(new URL(`cells/${name}.js`, location.href));
  const [{ Browser }, { Service }] = [await load("browser"), await load("service")];
  const data = JSON.parse(document.querySelector("script.cells").text);
  const valid = data.cells.filter(({ aside }) => !aside);
  const limits = { ...data, seconds: 600 };
  const browser = new Browser(null, limits, new Service(data.compiler));
  const parsed = (innerHTML) => {
    const output = Object.assign(document.createElement("div"), { innerHTML });
    // A file that a computer would have written.
    output.querySelector("[data-file]")?.remove();
    return output.innerHTML;
  };
  const faults = [];
  for (const { codes, ...expected } of cases) {
    const inputs = codes.map((code, at) => {
      return { code, wanted: at === codes.length - 1, source: valid[at], values: null };
    });
    let html = null;
    const [stop, abort] = [new AbortController().signal, new AbortController().signal];
    const job = { inputs, isAsked: true, say() {}, show: (_, h) => (html = h), stop, abort };
    const problem = await browser.run(job);
    const [ours, theirs] = [{ html, problem }, expected].map(({ html, problem }) =>
      JSON.stringify([problem?.cell, problem?.lines, problem?.text, parsed(html)]));
    if (ours === theirs) continue;
    const from = Math.max(0, ours.split("").findIndex((c, at) => c !== theirs[at]) - 100);
    faults.push([codes.at(-1), ...[ours, theirs].map((s) => s.slice(from, from + 400))]);
  }
  return faults;
}"""

with chromium() as browser:
    page, faults = new_page(browser), []
    for chapter, cases in groupby(CASES, lambda case: case["chapter"]):
        page.goto(f"{BASE}{chapter}.html")
        faults += page.evaluate(COMPARE, list(cases))
    assert not faults, "\n\n".join("\n".join(fault) for fault in faults[:8])
