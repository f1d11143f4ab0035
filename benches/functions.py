"""Times live functions in Chromium, from the Playground's reply to the result.

Usage: target/tmp/python/bin/python benches/functions.py target/book

It uses the tests' stand-in for the Playground. docs/testing.md says what that needs.
"""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/python"))

from bench import Bench
from chromium import chromium, new_page
from playground import Playground
from playwright.sync_api import Browser, Page
from static_site import serve

RUNS = 7
RULE = "next.is_multiple_of(last)"
# Resolves to the time at which a cell's output is next replaced.
WATCH = """(output) => void (window.shown = new Promise((resolve) =>
  new MutationObserver(() => resolve(Date.now())).observe(output, { childList: true })))"""

service = Playground()
BASE = serve(sys.argv[1], service)


def visit(browser: Browser, name: str) -> Page:
    page = new_page(browser)
    page.goto(BASE + name)
    consent = f'{{"version":1,"address":"{service.address}"}}'
    page.evaluate("it => localStorage['perfect-play/playground'] = it", consent)
    return page


def seconds(edited: Bench, watched: Bench, old: str, new: str) -> float:
    edited.change(old, new)
    time.sleep(1)
    watched.output.evaluate(WATCH)
    edited.click("Run")
    watched.cell.scroll_into_view_if_needed()
    return watched.cell.page.evaluate("shown") / 1000 - service.replied_at


def verdict(browser: Browser) -> float:
    page = visit(browser, "juniper.html")
    cell = Bench(page, "fn my_replies")
    right = page.locator(".solution code", has_text="fn my_replies").text_content()
    return seconds(cell, cell, cell.code.text(), right)


def atlas(browser: Browser) -> float:
    page = visit(browser, "juniper-solved.html")
    rules, cell = Bench(page, "fn may_follow"), Bench(page, "1..=1000")
    return seconds(rules, cell, RULE, RULE + " || last + next == 50")


with chromium() as browser:
    for measure in [verdict, atlas]:
        times = [measure(browser) for _ in range(RUNS)]
        median, slowest = statistics.median(times), max(times)
        print(f"{measure.__name__}: median {median:.2f} s, slowest {slowest:.2f} s")
