"""On a static host: saves tables and figures, and finds names in the library."""

import csv
import io
import json
import sys
from pathlib import Path
from xml.etree import ElementTree

from bench import Bench
from chromium import chromium, new_page
from faults import faults
from playwright.sync_api import expect
from static_site import serve, watch

BASE, AXE = serve(sys.argv[1]), Path(sys.argv[2]).read_text()


def saved(bench, label):
    with bench.cell.page.expect_download() as download:
        bench.cell.get_by_role("button", name=label, exact=True).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def save_files(page):
    table = Bench(page, "let atlas =")
    name, first = saved(table, "Save CSV")
    rows = list(csv.reader(io.StringIO(first.decode())))
    assert (name, len(rows), rows[-1]) == (
        "projects-2.csv",
        1001,
        ["1000", "500", "42"],
    )

    code = Bench(page, "save_as(")
    expect(code.output).to_contain_text("is not saved yet")
    code.click("Run")
    expect(code.output).to_contain_text("is ready. Press Download")
    assert saved(code, "Download openings.csv") == ("openings.csv", first)
    table.change('"that win"', '"=é\\r\\n"')
    expect(table.output).to_contain_text("=é")
    assert json.loads(saved(table, "Save JSON")[1])[99]["=é\r\n"] == 38
    start = '\ufeffboard,openings,"\'=é\r\n"\n1,0,0\n'
    assert saved(table, "Save CSV")[1].decode().startswith(start)
    table.click("Reset")

    for code, label in [("let counts", "a board"), ("evcxr_figure", "spiral")]:
        svg = saved(Bench(page, code), "Save SVG")[1].decode()
        root = ElementTree.fromstring(svg)
        assert label in "".join(root.itertext()) and "var(" not in svg
        for panel in root.findall("{*}svg"):
            bottom = float(panel.get("y")) + float(panel.get("height"))
            assert bottom < float(root.get("height"))


def look_up(page):
    bench = Bench(page, "changed.push")
    bench.code.fill("primes_up_to")
    bench.click("Look up")
    first = bench.cell.locator(".lookup li").first
    expect(first).to_contain_text("fn primes_up_to(")
    assert not faults(page, "main", AXE)
    for _ in range(2):
        first.get_by_role("button", name="Add this line").click()
    line = "use perfect_play::numbers::primes_up_to;"
    bench.code.holds(f"{line}\nprimes_up_to")

    box = bench.cell.get_by_role("searchbox")
    for query, found in [
        ("Board::new", "fn new(size: u32)"),
        ("nim solve", "games::nim::solve;"),
        ("scatter", "Chart::points"),
    ]:
        box.fill(query)
        expect(first).to_contain_text(found)
    with page.expect_popup() as popup:
        first.get_by_role("link").click()
    expect(popup.value.locator(":target")).to_contain_text("pub fn points")
    box.fill("<nothing>zz")
    expect(bench.cell.locator(".lookup")).to_contain_text("Nothing has that name")
    box.press("Escape")
    expect(bench.code.box).to_be_focused()


def search(page):
    page.goto(f"{BASE}scratch.html")
    page.click("#mdbook-search-toggle")
    for word, found in [("primes_up_to", "primes_up_to"), ("heatmap", "Chart")]:
        page.fill("#mdbook-searchbar", "")
        page.locator("#mdbook-searchbar").press_sequentially(word, delay=50)
        links = page.locator("#mdbook-searchresults a[href*='library.html']")
        expect(links.first).to_contain_text(found)
    links.first.click()
    page.locator(":target ~ p a").first.click()
    expect(page.locator("h1")).to_contain_text("Struct Chart")


with chromium() as browser:
    page = new_page(browser, viewport={"width": 375, "height": 800})
    problems = watch(page, BASE)
    page.goto(f"{BASE}projects.html")
    for step in [save_files, look_up, search]:
        step(page)
    assert not problems, problems
