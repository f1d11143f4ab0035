"""A student writes Rust on the published site, with a stand-in for the Playground."""

import os
import subprocess
import sys
from pathlib import Path

from bench import Bench
from chromium import chromium, new_page
from faults import faults
from playground import Playground, answer
from playwright.sync_api import expect
from static_site import serve

SITE, AXE, PROGRAM = sys.argv[1], Path(sys.argv[2]).read_text(), sys.argv[3]
service = Playground()
BASE = serve(SITE, service)
RULE = "next.is_multiple_of(last)"
TYPES = """struct A; impl A { fn one() -> u8 { 1 } }
struct B; impl B { fn get() -> u8 { A::one() } }"""


def visit(browser, name, agrees=True):
    service.sent.clear()
    page = new_page(browser)
    page.goto(BASE + name)
    if agrees:
        consent = f'{{"version":1,"address":"{service.address}"}}'
        page.evaluate("it => localStorage['perfect-play/playground'] = it", consent)
    return page


def a_rule_is_sent_once_with_consent_and_carries_down(browser):
    page = visit(browser, "juniper-solved.html", agrees=False)
    rules, atlas = Bench(page, "fn may_follow"), Bench(page, "1..=1000")
    expect(rules.scope).to_have_text("You can rewrite may_follow and may_open")
    expect(atlas.scope).to_have_text("Only values can change")
    before = atlas.output.inner_text()
    rules.change(RULE, RULE + " || last.abs_diff(next) == 3")
    rules.click("Run all below")
    rules.click("Not now")
    expect(page.locator(".trouble:visible")).to_have_count(0)
    # Agreeing for one cell does not send another, whose question was ignored.
    ignored = Bench(page, "fn my_can_win")
    ignored.change("return true", "return next > 1")
    ignored.click("Run")
    expect(ignored.button("Send and run")).to_be_visible()
    rules.click("Run")
    expect(rules.trouble).to_contain_text(service.address.removeprefix("http://"))
    assert not (found := faults(page, ".bench:has(.question)", AXE)), found
    expect(rules.button("Send and run")).to_be_in_viewport()
    assert not service.sent

    rules.click("Send and run")
    atlas.cell.scroll_into_view_if_needed()
    expect(atlas.output).not_to_have_text(before, use_inner_text=True)
    expect(atlas.output).to_contain_text("1000")
    [source] = service.sent
    assert "abs_diff(next) == 3" in source and "Rules::new" not in source

    atlas.change("1000", "30")
    expect(atlas.output).not_to_contain_text("1000")
    after = atlas.output.inner_text()
    page.reload()
    atlas.cell.scroll_into_view_if_needed()
    expect(atlas.output).to_have_text(after, use_inner_text=True)
    rules.click("Run")
    expect(rules.status).to_contain_text("Ran in")
    assert len(service.sent) == 1

    page.get_by_role("button", name="Stop sending my code").click()
    rules.change("== 3", "!= next")
    rules.click("Run")
    expect(rules.button("Send and run")).to_be_visible()
    assert len(service.sent) == 1


def what_needs_the_library_is_named_and_not_sent(browser):
    page = visit(browser, "juniper.html")
    replies, corridors = Bench(page, "fn my_replies"), Bench(page, "fn my_corridors")
    original = replies.code.text()
    for old, new, saying in [
        ("1..=size", "primes_up_to(size).unwrap()", "`primes_up_to` is part of"),
        ("1..=size", "forcing_openings()", "`forcing_openings` needs the book's"),
        ("fn my_replies", "fn mine", "has to define it"),
        ("check::replies(my_replies)", "check::replies(mine)", "`check` needs the"),
        ("replies(my_replies)", "replies(my_replies);", "Take away the semicolon"),
    ]:
        replies.code.fill(original.replace(old, new))
        expect(replies.needs_compiler).to_contain_text(saying)
        replies.click("Run")
        expect(replies.trouble).to_contain_text(saying)
    corridors.change("2 * primes[0]", "primes[0] * 2")
    expect(corridors.needs_compiler).to_contain_text("`Position` is part of")
    primes, user = Bench(page, "fn three_primes"), Bench(page, "let large")
    primes.change("pub fn three_primes", "fn primes_up_to() {}\npub fn three_primes")
    user.click("Run")
    expect(user.trouble).to_contain_text("uses the name `primes_up_to` too")
    assert not service.sent

    # None of them holds up a cell that does not need it.
    other = Bench(page, "board.after(&[20])")
    other.change("[20]", "[34]")
    expect(other.output).to_contain_text("34")


def errors_and_endless_runs_name_the_line_or_the_case(browser):
    page = visit(browser, "warm-ups.html")
    digits = Bench(page, "fn digit_sum")
    original = digits.code.text()
    line = "total += number % 10;"

    def run(new, old=line):
        digits.run(original.replace(old, new))

    run("total += nomber % 10;")
    expect(digits.trouble).to_contain_text("3 |     total += nomber % 10;")
    expect(digits.code.faults).to_have_text(["nomber"])
    run("number: u32", "number: u64")
    expect(digits.trouble).to_contain_text("[E0308]")
    run("(number: u8) -> u8", "(mut number: u64) -> u64")
    expect(digits.trouble).to_contain_text("keep its types: fn digit_sum(number: u64)")

    run("for i in range(len(xs)):\n        total = total + i ** 2")
    for phrase in ["1..10", "xs.len()", "n * n", "in braces"]:
        expect(digits.trouble).to_contain_text(phrase)
    assert "check_digit_sum" not in service.sent[-1]
    with page.context.expect_page() as opened:
        digits.trouble.get_by_role("link", name="len").click()
    expect(opened.value.locator("tr:has(:target)")).to_contain_text("xs.len()")

    run("total += digit_sum(number) + 1;")
    expect(digits.output).to_contain_text("digit_sum(0), your function overflowed")
    run("let mut all = vec![]; while number > 0 { all.push([7u8; 1 << 16]); }")
    expect(digits.output).to_contain_text("digit_sum(7), your function asked for more")
    run('println!("at {number}"); while number > 0 { total = 1; }')
    expect(digits.status).to_have_text("Running…")
    while digits.output.locator(".printed").count() == 0:
        # It may be stopped before it has reached the loop.
        page.wait_for_timeout(3000)
        digits.click("Stop")
        expect(digits.status).to_have_text("Stopped")
        if digits.output.locator(".printed").count() == 0:
            digits.click("Run")
    expect(digits.output).to_contain_text(
        "digit_sum(7), your function had not finished"
    )
    expect(digits.output.locator(".printed")).to_have_text("at 0\nat 7")

    solution = page.locator(".solution code", has_text="fn digit_sum").text_content()
    digits.run(solution + 'println!("{}", digit_sum(99));\ncheck_digit_sum(digit_sum)')
    expect(digits.output).to_have_text("18Correct. It passes on all 9 cases.")
    expect(page.locator(".sidebar .done")).to_have_text("✓ 1 of 20")


def a_fault_in_a_function_above_is_traced_to_it(browser):
    page = visit(browser, "warm-ups.html")
    prime = Bench(page, "fn is_prime")
    prime.change("number % 2 == 1", "factor_count(number) == 2")
    prime.click("Run")
    expect(prime.output).to_contain_text("factor_count, from an exercise that is not")
    # A verdict is out of date when anything that it rests on changes.
    factors, count = Bench(page, "fn factors"), Bench(page, "fn factor_count")
    count.code.fill(
        "use std::cmp::*;\n" + count.code.text().replace("1;", "max(1, 1);")
    )
    factors.change("found.push(1);", "found.push(is_prime(number) as u64);")
    factors.click("Run")
    expect(factors.output).to_contain_text("your function gives [0]")
    count.change("max(1, 1)", "min(1, 1)")
    expect(factors.stale).to_be_visible()

    page.goto(BASE + "juniper-solved.html")
    rules, atlas = Bench(page, "fn may_follow"), Bench(page, "1..=1000")
    rules.change(RULE, "next - last == 1")
    rules.click("Run")
    atlas.cell.scroll_into_view_if_needed()
    expect(atlas.trouble).to_contain_text("subtract with overflow")
    expect(rules.code.editor.locator(".cm-line:has(.fault)")).to_contain_text("== 1")


def a_plain_cell_of_ones_own_runs(browser):
    page = visit(browser, "euclid.html")
    # As in a browser that blocks the site's storage.
    page.evaluate("navigator.locks.request = () => Promise.reject(new Error()); 0")
    count = page.locator(".cell").count()
    for index, (code, shown) in enumerate(
        [
            (f"let big = 5_000_000_000; {TYPES} gcd(big, 12)", "4"),
            ("const n: u64 = 1;\n(big + 1, B::get())", "(5000000001, 1)"),
            ("let mut all = vec![gcd(40, 12)];\nall.push(1);\nall.len()", "2"),
            ('all.push(gcd(9, 6));\nprint!("<b>");\nall', "<b>[4, 1, 3]"),
        ]
    ):
        page.get_by_role("button", name="Add a cell").click()
        own = Bench(page, count + index)
        own.run(code)
        expect(own.output).to_have_text(shown)
    own.run("\nlet k = all[5];")
    expect(own.trouble).to_contain_text("index out of bounds")
    expect(own.code.faults).to_have_text(["let k = all[5];"])


def each_failure_is_named_and_loses_nothing(browser):
    page = visit(browser, "euclid.html")
    squares, other = Bench(page, "fn my_squares"), Bench(page, "solve(40, 12)")
    squares.change("a.max(b) /", "a.min(b) /")
    text = squares.code.text()
    for failure, saying in {
        "timeout": "too slow",
        "crowded": "is busy",
        "filtered": "may block it",
        "down": "is busy",
        "moved": "has changed",
        "killed": "is busy",
        "strict": "has changed",
        "dropped": "may block it",
        "reshaped": "has changed",
        "garbled": "has changed",
        "newer": "has changed",
    }.items():
        service.failure = failure
        service.sent.clear()
        squares.button("Run").evaluate("it => it.click()")
        expect(squares.trouble).to_contain_text(saying)
        assert service.sent, failure
    service.failure = None
    page.context.set_offline(True)
    squares.click("Run")
    expect(squares.trouble).to_contain_text("is offline")
    page.context.set_offline(False)
    other.change("solve(40, 12)", "solve(35, 14)")
    expect(other.output).to_contain_text("35")
    squares.code.holds(text)

    # A stopped request is not repeated, and the next one waits its turn.
    service.sent.clear()
    service.gate.clear()
    squares.click("Run")
    expect(squares.status).to_contain_text("is slow")
    squares.click("Stop")
    expect(squares.status).to_have_text("Stopped")
    squares.run(text.replace("a.min(b) /", "a + b /"))
    expect(squares.status).to_contain_text("is slow")
    service.gate.set()
    expect(squares.output).to_contain_text("Not yet.")
    squares.run(text)
    expect(squares.output).to_contain_text("your function gives 1")
    assert len(service.sent) == 2 and service.most_at_once == 1


FORGER = """(module
  (import "page" "send" (func $send (param i32 i32 i32 i32)))
  (memory (export "memory") 1)
  (data (i32.const 0) "1.page<p class=value>forged</p>finished")
  (func (export "__start")
    (call $send (i32.const 0) (i32.const 6) (i32.const 6) (i32.const 25))
    (call $send (i32.const 31) (i32.const 8) (i32.const 0) (i32.const 0))))"""


def a_module_cannot_put_html_in_the_page(browser):
    page = visit(browser, "rust.html")
    service.failure = (200, answer(True, FORGER))
    cell = Bench(page, 1)
    cell.run("1 + 1")
    expect(cell.status).to_contain_text("Ran in")
    expect(cell.output).to_have_text("")
    service.failure = None


def an_author_tries_the_service_with_one_command():
    def doctor():
        env = {**os.environ, "MDBOOK_PREPROCESSOR__CELLS__PLAYGROUND": service.address}
        command = [PROGRAM, "doctor", "--playground"]
        return subprocess.run(
            command, env=env, capture_output=True, text=True, check=False
        )

    ran = doctor()
    assert ran.returncode == 0 and ran.stdout.count("ok ") == 3, ran
    for failure, saying in [("garbled", "assemble"), ("down", "did not answer")]:
        service.failure = failure
        ran = doctor()
        assert ran.returncode == 1 and saying in ran.stderr, ran
    service.failure = None


with chromium() as browser:
    a_rule_is_sent_once_with_consent_and_carries_down(browser)
    what_needs_the_library_is_named_and_not_sent(browser)
    errors_and_endless_runs_name_the_line_or_the_case(browser)
    a_fault_in_a_function_above_is_traced_to_it(browser)
    a_plain_cell_of_ones_own_runs(browser)
    each_failure_is_named_and_loses_nothing(browser)
    a_module_cannot_put_html_in_the_page(browser)
an_author_tries_the_service_with_one_command()
