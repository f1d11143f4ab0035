"""The editor on the published site: loading, undo, completion, and a phone."""

import sys
from pathlib import Path

from bench import Bench
from chromium import chromium, new_page
from faults import faults
from playwright.sync_api import expect
from static_site import OVERFLOW, run_each, serve

BASE, AXE = serve(sys.argv[1]), Path(sys.argv[2]).read_text()


def it_loads_at_the_first_touch_and_undoes_a_drag(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(BASE + "scratch.html")
    cell = Bench(page, "let without")
    original = cell.code.text()
    assert not [url for url in asked if url.endswith(("codemirror.js", ".wasm"))]
    # The first drag comes before CodeMirror, and the second does not.
    cell.drag("5", 28)
    expect(cell.code.box).to_be_focused()
    once = cell.code.text()
    cell.drag("5", 40)
    assert len({original, once, cell.code.text()}) == 3
    for text in [once, original]:
        page.keyboard.press("ControlOrMeta+z")
        cell.code.holds(text)
    expect(cell.output).to_contain_text("1, 2, 3, 4, 5")


def it_completes_with_signatures_and_matches_brackets(page):
    page.goto(BASE + "nim.html")
    cell = Bench(page, "fn my_is_lost")
    start = "fn half(whole: u64) -> u64 { 1 }\nfn f(rows: &[u64]) {\n    "
    for typed, offered, completed in [
        ("ha", "half(whole: u64) -> u64", "half"),
        ("ro", "rows: &[u64]", "rows"),
        ("nim_s", "nim_sum(rows: &[u64]) -> u64", "nim_sum"),
        ("rows.pus", "push(&mut self, value: T)", "rows.push"),
        ("Position::ne", "new(rows: &[u64])", "Position::new"),
    ]:
        cell.code.fill(start)
        page.keyboard.type(typed)
        expect(cell.cell.get_by_role("option").first).to_contain_text(offered)
        # A key that comes just as the list does is not taken as a choice.
        page.wait_for_timeout(200)
        page.keyboard.press("Tab")
        cell.code.holds(start + completed)
    page.keyboard.type("(ro")
    expect(cell.cell.get_by_role("option").first).to_be_visible()
    assert not (found := faults(page, ".editor:focus-within", AXE)), found
    page.keyboard.type("\n1\n)")
    cell.code.holds(start + "Position::new(ro\n        1\n    )")
    expect(cell.cell.locator(".cm-matchingBracket")).to_have_text(["(", ")"])


def look_up_knows_python_and_prefers_the_topic(page):
    for name, topic in [("nim", "games::nim"), ("euclid", "games::euclid")]:
        page.goto(f"{BASE}{name}.html")
        cell = Bench(page, "check::")
        cell.click("Look up")
        first = cell.cell.locator(".lookup li").first
        for word, found in [("append", "Vec::push"), ("solve", topic)]:
            cell.cell.get_by_role("searchbox").fill(word)
            expect(first).to_contain_text(found)


def an_exercise_has_a_link_and_hints_in_steps(page):
    page.goto(BASE + "euclid.html#exercise-4")
    expect(page.locator("li:has(:target)")).to_be_in_viewport()
    page.goto(BASE + "warm-ups.html")
    first, second = page.locator(".hint-fold").all()[:2]
    expect(second).to_be_hidden()
    first.get_by_text("Hint 1").click()
    expect(second).to_be_visible()


def on_a_phone(browser):
    size = {"width": 375, "height": 700}
    page = new_page(browser, viewport=size, has_touch=True, is_mobile=True)
    page.goto(BASE + "scratch.html")
    cell = Bench(page, "1..=1000")
    thousand = cell.code.numbers.filter(has_text="1000")
    thousand.scroll_into_view_if_needed()
    expect(thousand).to_be_in_viewport(ratio=1)
    thousand.tap()
    expect(cell.code.box).to_be_focused()
    page.keyboard.type("50")
    expect(cell.output).to_contain_text("Of these 50 boards")
    expect(cell.code.box).to_have_css("font-size", "16px")
    for name in ["autocorrect", "autocapitalize"]:
        expect(cell.code.box).to_have_attribute(name, "off")
    expect(page.get_by_role("textbox", name="Code of cell 2")).to_have_count(1)
    assert not page.evaluate(OVERFLOW)


with chromium() as browser:
    tests = [
        it_loads_at_the_first_touch_and_undoes_a_drag,
        it_completes_with_signatures_and_matches_brackets,
        look_up_knows_python_and_prefers_the_topic,
        an_exercise_has_a_link_and_hints_in_steps,
    ]
    run_each(browser, BASE, tests)
    on_a_phone(browser)
