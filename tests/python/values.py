"""Changes values on a plain file server, in the chapter that live.rs writes."""

import sys

from bench import Bench
from chromium import chromium, new_page
from playwright.sync_api import expect
from static_site import serve

PAGE = serve(sys.argv[1]) + "one.html"


def visit(browser):
    page = new_page(browser)
    page.goto(PAGE)
    return page, *(Bench(page, index) for index in range(5))


def an_edit_runs_at_once_and_carries_down(browser):
    page, modules = new_page(browser), []
    page.on("request", lambda r: r.url.endswith(".wasm") and modules.append(r.url))
    page.goto(PAGE)
    first, second, third = (Bench(page, index) for index in range(3))
    expect(third.code.editor).to_be_visible()
    assert not modules
    first.change("6", "0x0_a /* ten */")
    expect(second.output).to_have_text("70")
    expect(page.locator(".stale")).to_have_count(0)
    assert len(modules) == 1
    page.reload()
    expect(second.output).to_have_text("70")
    first.click("Reset")
    expect(second.output).to_have_text("42")

    third.change('("a", 1.5, true)', r'("<b>\u{e9}", -2e1, false), (r"\", 0., true),')
    expect(third.output).to_have_text(r'[("<b>é", -20.0, false), ("\\", 0.0, true)] 8')


def a_value_is_tapped_stepped_and_dragged(browser):
    page, first, second, *_ = visit(browser)
    first.code.numbers.click()
    expect(first.code.box).to_be_focused()
    page.keyboard.press("ArrowUp")
    expect(second.output).to_have_text("49")
    page.keyboard.press("Shift+ArrowUp")
    expect(second.output).to_have_text("119")
    page.keyboard.type("3")
    expect(second.output).to_have_text("21")
    first.drag("3", 19)
    expect(second.output).to_have_text("42")
    first.drag("6", -300)
    expect(second.output).to_have_text("7")


def what_does_not_fit_is_refused(browser):
    page, first, second, third, *_ = visit(browser)
    for value in ["256", "-1", "6.0", '"6"', "true"]:
        first.code.fill(first.code.text().split("=")[0] + f"= {value};")
        expect(first.trouble).to_contain_text(f"{value} does not fit here")
        expect(first.trouble).to_contain_text("from 0 to 255 (u8)")
        expect(second.output).to_have_text("")
    first.click("Reset")
    expect(second.output).to_have_text("42")
    expect(page.locator(".trouble:visible")).to_have_count(0)

    # Each of these would mean something else if it were taken for a value.
    original = third.code.text()
    for old, new in [
        ("2u32", "-2u32"),
        ("2u32", "2"),
        ("1.5", "1.5, 2"),
        ('"a"', r'"\q"'),
    ]:
        third.code.fill(original)
        expect(third.needs_compiler).to_be_hidden()
        third.change(old, new)
        expect(third.needs_compiler).to_be_visible()


def new_code_is_kept_and_says_what_would_run_it(browser):
    page, _, second, third, *_ = visit(browser)
    second.change("k * 7", "k + 7")
    page.reload()
    second.code.holds("let k = u32::from(n);\nk + 7")
    expect(second.needs_compiler).to_contain_text("Only changed values")
    expect(second.stale).to_contain_text("before the code was changed")
    third.click("Run")
    expect(third.trouble).to_contain_text("A cell above has new code")


def trouble_gets_a_plain_message_and_the_next_run_works(browser):
    _, _, second, _, fourth, exercise = visit(browser)
    second.change("k * 7", "\n\nk * 4_000_000_000")
    expect(second.trouble).to_contain_text("multiply with overflow")
    expect(second.code.editor.locator(".cm-line:has(.fault)")).to_contain_text("k * 4_")

    original = fourth.code.text()
    for values, saying in [
        ("true, false, 9, 0", "stopped after 8 s"),
        ("false, true, 9, 0", "printing more than 1 MB"),
        ("false, false, 90_000_000, 0", "overflowed its stack"),
        ("false, false, 9, 1500", "more memory"),
    ]:
        fourth.change("false, false, 9, 0", values)
        expect(fourth.trouble).to_contain_text(saying)
        fourth.code.fill(original.replace("9, 0)", "5, 0)"))
        expect(fourth.output).to_have_text("so far5")
        fourth.code.fill(original)
    fourth.change("false, false", "true, false")
    fourth.click("Run")
    fourth.cell.page.wait_for_timeout(2000)
    fourth.click("Stop")
    expect(fourth.trouble).to_contain_text("You stopped")
    expect(fourth.output).to_have_text("so far")

    exercise.change("- 0", "- 2")
    expect(exercise.output).to_contain_text("For pad 1, your function panics")
    expect(exercise.output).to_contain_text("That was at line 3.")
    exercise.change("- 2", "- 0")
    exercise.change("99", "2")
    expect(exercise.output).to_contain_text("For pad 2, your function had not finished")
    expect(exercise.output).to_contain_text("at 2")


with chromium() as browser:
    an_edit_runs_at_once_and_carries_down(browser)
    a_value_is_tapped_stepped_and_dragged(browser)
    what_does_not_fit_is_refused(browser)
    new_code_is_kept_and_says_what_would_run_it(browser)
    trouble_gets_a_plain_message_and_the_next_run_works(browser)
