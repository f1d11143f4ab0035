"""Edits, runs and keeps cells under `serve`, in a chapter of three."""

import json
import sys
from pathlib import Path

from bench import Bench
from chromium import chromium, new_page
from playwright.sync_api import expect

ADDRESS, CHAPTER = sys.argv[1], Path(sys.argv[2])
BASE, SOURCE = ADDRESS.split("?")[0], CHAPTER.read_text()
PAGE = BASE + "one.html"

# Format version 1, as it was released. It must always open.
VERSION_1 = (
    '{"version":1,"index":1,"original":"n * 7","text":"n * 100","saved":1798156800000}'
)
STORED = """() => Object.entries(localStorage)
  .filter(([key]) => key.includes("/edit/")).map(([, value]) => value)"""


def visit(browser):
    page = new_page(browser)
    page.goto(ADDRESS)
    expect(page).to_have_url(BASE)
    return page, *(Bench(page, index) for index in range(3))


def running_marks_and_refreshes_outputs(browser):
    page, first, second, third = visit(browser)
    first.code.fill("let n = 10;")
    expect(page.locator(".stale-note:visible")).to_have_count(2)
    second.code.press("Control+Enter")
    expect(second.output).to_have_text("70")
    expect(second.stale).to_be_hidden()
    expect(third.stale).to_be_visible()
    first.click("Run all below")
    expect(third.output).to_have_text("11")
    first.click("Reset")
    expect(second.output).to_have_text("42")
    expect(page.locator(".stale-note:visible")).to_have_count(0)
    assert page.evaluate(STORED) == []
    first.click("Undo reset")
    expect(first.code).to_have_value("let n = 10;")


def trouble_is_shown_where_it_is(browser):
    page, first, second, third = visit(browser)
    second.run('println!("<img src=x>");\n"<b>".nope()')
    expect(second.trouble).to_contain_text('2 | "<b>".nope()')
    expect(second.cell.locator(".blamed")).to_have_text("2")
    third.click("Run")
    third.click("This is in a cell above. Go to it")
    expect(second.code).to_be_focused()
    second.run('println!("<img src=x>");')
    expect(second.output).to_have_text("<img src=x>")
    expect(page.locator("main img, main b")).to_have_count(0)

    third.code.fill("nope")
    first.code.fill("let n = 1;")
    second.code.fill("n * 5")
    first.click("Run all below")
    expect(third.trouble).to_contain_text("E0425")
    expect(second.output).to_have_text("5")

    second.run("loop {}")
    expect(second.status).to_have_text("Running…")
    second.click("Stop")
    expect(second.status).to_have_text("Stopped")
    second.run("n * 8")
    expect(second.output).to_have_text("8")


def the_keyboard_indents_and_can_leave(browser):
    page, first, _, _ = visit(browser)
    first.code.focus()
    page.keyboard.press("Tab")
    expect(first.button("Run")).to_be_focused()
    first.code.fill("")
    page.keyboard.type("if s {\na\n")
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("}")
    expect(first.code).to_have_value("if s {\n    a\n}")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(first.button("Run")).to_be_focused()


def running_needs_the_secret(browser):
    page = new_page(browser)
    page.goto(PAGE)
    second = Bench(page, 1)
    second.run("n * 2")
    expect(second.trouble).to_contain_text("open the whole address")
    page.context.new_page().goto(ADDRESS, wait_until="commit")
    expect(page.context.pages[1]).to_have_url(BASE)
    page.goto(PAGE + "?token=old")
    second.click("Run")
    expect(second.output).to_have_text("12")


def stored_edits_open_whatever_their_version(browser):
    page, _, second, third = visit(browser)
    later = json.dumps({"version": 2, "index": 2, "text": "n + 2", "more": 1})
    for name, value in [("a", VERSION_1), ("b", later), ("c", "{damaged")]:
        key = f"perfect-play/edit/one/{name}"
        page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, value])
    page.reload()
    expect(second.code).to_have_value("n * 100")
    expect(page.locator(".offer pre")).to_have_text(["{damaged", "n + 2"])
    third.click("Use my version")
    expect(third.code).to_have_value("n + 2")
    assert {later, "{damaged"} < set(page.evaluate(STORED))

    page.evaluate("() => { Storage.prototype.setItem = () => { throw 1 } }")
    second.code.fill("1")
    expect(second.cell.locator(".unsaved")).to_be_visible()


def two_tabs_lose_nothing(browser):
    page, _, second, _ = visit(browser)
    other = page.context.new_page()
    other.goto(PAGE)
    second.code.fill("n * 2")
    Bench(other, 1).code.fill("n * 3")
    page.reload()
    expect(second.code).to_have_value("n * 3")
    second.click("Use my version")
    expect(second.code).to_have_value("n * 2")
    expect(page.locator(".offer pre")).to_have_text("n * 3")
    second.click("Discard it")
    assert [json.loads(edit)["text"] for edit in page.evaluate(STORED)] == ["n * 2"]


def edits_outlast_a_reload_a_page_turn_and_the_author(browser):
    page, first, second, third = visit(browser)
    first.code.fill("let n = 2; // é </script>")
    second.code.fill("n * 9")
    page.reload()
    page.goto(BASE + "toc.html")
    page.goto(PAGE)
    expect(second.code).to_have_value("n * 9")
    expect(second.stale).to_be_visible()
    assert {json.loads(edit)["version"] for edit in page.evaluate(STORED)} == {1}

    # A new first cell moves the others down, and one of them changes.
    moved = SOURCE.replace("# One\n", "# One\n\n```rust\n0\n```\n")
    CHAPTER.write_text(moved.replace("n * 7", "n * 7 * 2"))
    expect(third.code).to_have_value("n * 7 * 2")
    expect(second.code).to_have_value("let n = 2; // é </script>")
    page.reload()
    expect(third.cell.locator(".offer")).to_contain_text("The book has changed")
    third.click("Use my version")
    third.click("Run")
    expect(third.output).to_have_text("18")
    page.reload()
    expect(third.code).to_have_value("n * 9")
    expect(page.locator(".offer")).to_have_count(0)


with chromium() as browser:
    running_marks_and_refreshes_outputs(browser)
    trouble_is_shown_where_it_is(browser)
    the_keyboard_indents_and_can_leave(browser)
    running_needs_the_secret(browser)
    stored_edits_open_whatever_their_version(browser)
    two_tabs_lose_nothing(browser)
    edits_outlast_a_reload_a_page_turn_and_the_author(browser)
