"""Saves an edit with a release's own scripts, and opens it with today's."""

import sys
from pathlib import Path

from bench import Bench
from chromium import chromium, new_page
from playwright.sync_api import expect

ADDRESS, SCRIPTS = sys.argv[1], Path(sys.argv[2])

SAVE = """async (text) => {
  const { newKey, saveEdit } = await import("/released/edits.js");
  return saveEdit(newKey("one"), { index: 1, original: "n * 7", text });
}"""
TEXT = "// é </script>\nn * 100"

with chromium() as browser:
    page = new_page(browser)
    page.route(
        "**/released/*",
        lambda route: route.fulfill(path=SCRIPTS / Path(route.request.url).name),
    )
    page.goto(ADDRESS)
    assert page.evaluate(SAVE, TEXT)
    page.reload()
    cell = Bench(page, 1)
    cell.click("Run")
    expect(cell.output).to_have_text("600")
    cell.code.holds(TEXT)
