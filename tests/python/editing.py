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
    first.click("Undo reset")
    first.code.holds("let n = 10;")
    first.drag("10", 9)
    expect(third.output).to_have_text("12")


def trouble_is_shown_where_it_is(browser):
    page, first, second, third = visit(browser)
    second.run('println!("<img src=x>");\n"<b>".nope()')
    expect(second.trouble).to_contain_text('2 | "<b>".nope()')
    expect(second.code.faults).to_have_text(["nope"])
    first.code.fill("let n = nope;")
    third.click("Run")
    third.click("This is in a cell above. Go to it")
    expect(first.code.box).to_be_focused()
    first.click("Reset")
    expect(third.trouble).to_be_empty()
    second.run('println!("<img src=x>");')
    expect(second.output).to_have_text("<img src=x>")
    expect(page.locator("main img, main b")).to_have_count(0)

    second.code.fill("nope")
    first.code.fill("let n = 1;")
    third.code.fill("n * 5")
    first.click("Run all below")
    expect(second.trouble).to_contain_text("E0425")
    expect(third.output).to_have_text("5")

    mark = CHAPTER.parent.parent / "target/looping"
    mark.unlink(missing_ok=True)
    second.run('println!("so far"); std::fs::write("target/looping", "")?; loop {}')
    expect(second.status).to_have_text("Running…")
    while not mark.exists():
        expect(second.trouble).to_be_empty()
    second.click("Stop")
    expect(second.status).to_have_text("Stopped")
    expect(second.output).to_have_text("so far")
    second.run("n * 8")
    expect(second.output).to_have_text("8")


def stepping_a_value_writes_no_file(browser):
    _, first, second, third = visit(browser)
    file = CHAPTER.parent.parent / "target/stepped.json"
    file.write_text("precious")
    second.code.fill('perfect_play::show::Show::save_as(&n, "target/stepped.json")?')
    third.code.fill('std::fs::write("target/stepped.json", n.to_string())?')
    first.drag("6", 9)
    expect(second.output).to_contain_text("is not saved yet")
    expect(third.stale).to_contain_text("Run this cell")
    assert file.read_text() == "precious"
    second.click("Run")
    expect(second.output).to_contain_text("and replaced the file")
    assert file.read_text() == "7\n"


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
    first.code.holds("if s {\n    a\n}")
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
    second.code.holds("n * 100")
    expect(page.locator(".offer pre")).to_have_text(["{damaged", "n + 2"])
    third.click("Use my version")
    third.code.holds("n + 2")
    assert {later, "{damaged"} < set(page.evaluate(STORED))

    page.evaluate("() => { Storage.prototype.setItem = () => { throw 1 } }")
    second.code.fill("1")
    expect(second.cell.locator(".unsaved")).to_be_visible()


FILL_STORAGE = """() => {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.junk = (localStorage.junk ?? "") + "x".repeat(size); } catch {}
  }
}"""
ASKS_BEFORE_LEAVING = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"


def a_reset_with_full_storage_keeps_its_warning(browser):
    page, _, second, third = visit(browser)
    third.code.fill("n + 1 // " + "room " * 100)
    page.evaluate(FILL_STORAGE)
    second.code.fill("n * n")
    second.click("Reset")
    second.code.holds("n * 7")
    expect(second.cell.locator(".unsaved")).to_be_visible()
    expect(second.cell.get_by_text("Not saved. This will be gone")).to_be_visible()
    assert page.evaluate(ASKS_BEFORE_LEAVING)

    # As soon as there is room, it is stored after all.
    third.code.fill("n + 1")
    expect(page.locator(".unsaved:visible, .lost")).to_have_count(0)
    assert not page.evaluate(ASKS_BEFORE_LEAVING)
    page.reload()
    expect(second.cell.locator(".earlier pre")).to_have_text("n * n")


def two_tabs_lose_nothing(browser):
    page, _, second, _ = visit(browser)
    other = page.context.new_page()
    other.goto(PAGE)
    second.code.fill("n * 2")
    twin = Bench(other, 1)
    twin.code.holds("n * 2")
    twin.button("Reset").dblclick()
    second.code.holds("n * 7")
    expect(second.button("Undo reset")).to_be_visible()
    second.code.fill("n + 3")
    twin.code.holds("n + 3")
    page.reload()
    second.cell.get_by_text("Your earlier versions (1)").click()
    second.click("Use my version")
    twin.code.holds("n * 2")
    expect(page.locator(".offer pre")).to_have_text("n + 3")
    second.cell.get_by_text("Your earlier versions (1)").click()
    second.click("Discard it")
    assert [json.loads(edit)["text"] for edit in page.evaluate(STORED)] == ["n * 2"]


def code_from_a_link_waits_to_be_read(browser):
    page, _, second, _ = visit(browser)
    page.get_by_role("button", name="Add a cell").click()
    expect(page.locator(".own .cm-content").last).to_be_focused()
    page.keyboard.insert_text("n - 1")
    second.code.fill("n * n")
    page.get_by_role("button", name="Share my edits").click()
    link = page.locator(".work input[readonly]").input_value()
    assert "token" not in link

    page, _, second, _ = visit(browser)
    runs = []
    page.on("request", lambda request: request.method == "POST" and runs.append(1))
    page.goto(link)
    page.reload()
    expect(page.locator(".incoming")).to_contain_text("would run on this computer")
    expect(page.locator(".incoming pre")).to_have_text(["n * n", "n - 1"])
    assert not runs and not page.evaluate(STORED)
    page.locator(".incoming").get_by_role("button", name="Run").click()
    expect(second.output).to_have_text("36")
    expect(Bench(page, 3).output).to_have_text("5")


def edits_outlast_a_reload_a_page_turn_and_the_author(browser):
    page, first, second, third = visit(browser)
    first.code.fill("let n = 2; // é </script>")
    second.code.fill("n * 9")
    page.reload()
    page.goto(BASE + "toc.html")
    page.goto(PAGE)
    second.code.holds("n * 9")
    expect(second.stale).to_be_visible()
    assert {json.loads(edit)["version"] for edit in page.evaluate(STORED)} == {1}

    # A new first cell moves the others down, and one of them changes.
    moved = SOURCE.replace("# One\n", "# One\n\n```rust\n0\n```\n")
    CHAPTER.write_text(moved.replace("n * 7", "n * 7 * 2"))
    third.code.holds("n * 7 * 2")
    second.code.holds("let n = 2; // é </script>")
    page.reload()
    expect(third.cell.locator(".offer")).to_contain_text("The book has changed")
    third.click("Use my version")
    third.click("Run")
    expect(third.output).to_have_text("18")
    page.reload()
    third.code.holds("n * 9")
    expect(page.locator(".offer")).to_have_count(0)


with chromium() as browser:
    running_marks_and_refreshes_outputs(browser)
    trouble_is_shown_where_it_is(browser)
    stepping_a_value_writes_no_file(browser)
    the_keyboard_indents_and_can_leave(browser)
    running_needs_the_secret(browser)
    stored_edits_open_whatever_their_version(browser)
    a_reset_with_full_storage_keeps_its_warning(browser)
    two_tabs_lose_nothing(browser)
    code_from_a_link_waits_to_be_read(browser)
    edits_outlast_a_reload_a_page_turn_and_the_author(browser)
