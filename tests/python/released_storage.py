"""Fills a browser's storage as a release left it, and opens today's pages."""

import json
import sys
from pathlib import Path

from bench import Bench
from chromium import chromium, new_page
from playwright.sync_api import expect
from static_site import serve, watch
from widget import Widget, has

BASE, STORED = serve(sys.argv[1]), json.loads(Path(sys.argv[2]).read_text("utf-8"))

RESTORE = """async (stored) => {
  Object.assign(localStorage, stored.localStorage);
  Object.assign(sessionStorage, stored.sessionStorage);
  const request = indexedDB.open("perfect-play/maps", 1);
  request.onupgradeneeded = () => {
    const entries = request.result.createObjectStore("entries", { keyPath: "id" });
    const texts = request.result.createObjectStore("texts");
    stored.entries.forEach((entry) => entries.put(entry));
    Object.entries(stored.texts).forEach(([id, text]) => texts.put(text, id));
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}"""


def widget(page, chapter, name):
    page.goto(f"{BASE}{chapter}.html")
    return Widget.within(page.locator(f"[data-play={name}]"))


def assert_has_the_edits(page):
    expect(Bench(page, "solve(&board").output).to_contain_text("board of 12")
    expect(page.locator(".own .preview")).to_have_text("1 + 1 // é")


with chromium() as browser:
    page = new_page(browser)
    problems = watch(page, BASE)
    page.goto(BASE + "credits.html")
    page.evaluate(RESTORE, STORED)

    page.goto(BASE + "introduction.html")
    assert_has_the_edits(page)
    expect(page.locator(".earlier pre")).to_contain_text("Board::new(9)")
    page.goto(BASE + "frog.html")
    expect(Bench(page, "0 | 1 => 2").output).to_contain_text("Not yet. For pad 1")

    game = widget(page, "juniper", "juniper")
    expect(page.get_by_role("button", name="The story", pressed=True)).to_be_visible()
    has(game.status(), "You took 58. The computer took 29.")
    game.click("Bring back")
    has(game.status(), "You took 34. The computer took 17.")

    route = widget(page, "shortest-path", "route")
    has(route.status(), "Kraków, Łódź, Gdańsk, of length 15.5")
    route.click("Undo")
    expect(route.find("[name=to]")).to_have_value("G")
    tree = widget(page, "spanning-tree", "tree")
    has(tree.find("[name=kept]").text_content(), "trip.csv: 3 towns")
    tree.unfold()
    tree.click("Open")
    tree.click("Last")
    has(tree.status(), "total length 15.5")
    assert not problems, problems

    # The link and the file, on another computer.
    page = new_page(browser)
    page.goto(BASE + "introduction.html" + STORED["link"])
    page.locator(".incoming").get_by_role("button", name="Run").click()
    assert_has_the_edits(page)
    tree = widget(page, "spanning-tree", "tree")
    tree.unfold()
    saved = STORED["savedMap"].encode()
    file = {"name": "map.json", "mimeType": "application/json", "buffer": saved}
    tree.find("[type=file]").set_input_files(file)
    tree.click("Use this map")
    tree.click("Last")
    has(tree.status(), "total length 15.5")
