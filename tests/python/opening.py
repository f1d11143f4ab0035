"""A teacher, with work of her own, opens one student's work after another's."""

import json
import sys

from bench import Bench, codes
from chromium import chromium, new_page
from playwright.sync_api import expect

ADDRESS = sys.argv[1]
STARTER, RIGHT = "a / b", "if b == 0 { 0 } else { a / b + f(b, a % b) }"
STORED = "() => Object.entries(localStorage).filter(([k]) => k.includes('/edit/'))"


def press(page, name):
    panels = page.locator(".work, .incoming, .visit")
    panels.get_by_role("button", name=name, exact=True).click()


def reader(browser, number=None, answer=None, own=None):
    page = new_page(browser)
    page.goto(ADDRESS)
    exercise = Bench(page, "check::squares")
    if number:
        Bench(page, 0).change("6", number)
    if answer:
        exercise.change(STARTER, answer)
        exercise.click("Run")
        expect(exercise.output).to_contain_text("Correct.")
    if own:
        press(page, "Add a cell")
        expect(page.locator(".own .cm-content").last).to_be_focused()
        page.keyboard.insert_text(own)
    return page


def file_of(page, name):
    with page.expect_download() as download:
        press(page, "Download my notebook")
    text = download.value.path().read_bytes()
    return {"name": name, "mimeType": "application/json", "buffer": text}


def link_of(page):
    press(page, "Share my edits")
    return page.locator(".work input[readonly]").input_value()


def choose(page, file):
    page.locator(".work input[type=file]").set_input_files(file)


with chromium() as browser:
    solved = reader(browser, "1", RIGHT, "n + 100")
    untouched = reader(browser, own="n + 200")
    blank = file_of(reader(browser), "blank.ipynb")
    page = reader(browser, "3", f"{RIGHT} // Mine", "n + 300")
    product, exercise, added = Bench(page, 1), Bench(page, 3), Bench(page, 4)
    own_codes, stored = codes(page), sorted(page.evaluate(STORED))

    def assert_shows(student, answer, verdict):
        press(page, "Run")
        expect(added.output).to_have_text(answer)
        assert codes(page) == codes(student)
        expect(exercise.output).to_contain_text(verdict)
        expect(page.locator(".offer")).to_have_count(0)
        assert sorted(page.evaluate(STORED)) == stored

    choose(page, file_of(solved, "<b>first.ipynb"))
    assert_shows(solved, "101", "Correct.")
    expect(page.locator(".visit")).to_contain_text("<b>first.ipynb")
    product.click("Run")
    expect(product.output).to_have_text("7")
    choose(page, file_of(untouched, "second.ipynb"))
    assert_shows(untouched, "206", "Not yet.")
    expect(product.output).to_have_text("42")

    page.goto(link_of(solved))
    assert_shows(solved, "101", "Correct.")
    page.goto(link_of(untouched))
    assert_shows(untouched, "206", "Not yet.")

    choose(page, blank)
    expect(page.locator(".incoming")).to_contain_text("Nothing in blank.ipynb differs")
    expect(page.locator(".cell")).to_have_count(4)
    expect(exercise.output).to_contain_text("Not yet.")
    press(page, "Back to my work")
    assert codes(page) == own_codes
    expect(exercise.output).to_contain_text("Correct.")

    # In Jupyter, a student has put a function in a new cell above the exercise.
    notebook = json.loads(blank["buffer"])
    last = [c for c in notebook["cells"] if c["cell_type"] == "code"][-1]
    last["source"] = "".join(last["source"]).replace(STARTER, "g(a, b)")
    helper = f"fn g(a: u64, b: u64) -> u64 {{ {RIGHT.replace('f(', 'g(')} }}\ng(3, 2)"
    new = {**last, "id": "9f3c", "source": helper}
    notebook["cells"].insert(notebook["cells"].index(last), new)
    choose(page, {**blank, "buffer": json.dumps(notebook).encode()})
    press(page, "Run")
    expect(exercise.output).to_contain_text("Correct.")
    with page.expect_download() as download:
        press(page, "Download my notebook")
    assert download.value.suggested_filename == "one-opened-work.ipynb"

    # A cell that was emptied is empty, and what she types there outlasts a reload.
    notebook = json.loads(blank["buffer"])
    [c for c in notebook["cells"] if c["cell_type"] == "code"][1]["source"] = ""
    choose(page, {**blank, "buffer": json.dumps(notebook).encode()})
    press(page, "Run")
    product.code.holds("")
    product.code.fill("n * n")
    page.reload()
    expect(product.cell.locator(".offer")).to_contain_text("while blank.ipynb was open")
    assert codes(page) == own_codes
    product.click("Use my version")
    product.code.holds("n * n")

    choose(page, file_of(solved, "first.ipynb"))
    press(page, "Run")
    expect(added.output).to_have_text("101")
    press(page, "Add to my work")
    page.reload()
    expect(exercise.cell.locator(".earlier pre")).to_contain_text("// Mine")
    expect(exercise.output).to_contain_text("Correct.")
    theirs = codes(solved)
    assert codes(page) == [theirs[0], "n * n", *theirs[2:4], "n + 300", "n + 100"]
