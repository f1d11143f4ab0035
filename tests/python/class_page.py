"""A student in a class, on plain http, in the chapter that class/pages.rs writes."""

import json
import sys
from pathlib import Path

from bench import Bench
from chromium import chromium, new_page
from classes import free_port, teaching
from faults import faults
from playwright.sync_api import expect

PROGRAM, AXE, PORT = sys.argv[1], Path(sys.argv[2]).read_text(), free_port()
BASE = f"http://class.test:{PORT}/"
ENDLESS = "#[allow(long_running_const_eval)] const N: u8 = loop {};\nN"

# Each would run a script or fetch /planted, at once or when it is touched.
HOSTILE = """<p class="value">shown</p><script>window.planted = 1</script>
<img src=/planted onerror="window.planted = 1"><a href=/planted>a</a>
<p onclick="window.planted = 1" style="background:url(/planted)">b</p>
<style>@import "/planted";</style><link rel=stylesheet href=/planted>
<meta http-equiv=refresh content="0;url=/planted"><iframe src=/planted></iframe>
<form action=/planted><button>c</button></form><video poster=/planted></video>
<table background=/planted><tr><td>d</td></tr></table><math href=/planted><mi>e</mi></math>
<svg onload="window.planted = 1"><image href=/planted /><use href=/planted#a />
<path d="M0 0h9v9z" fill="url(/planted#a)" style="fill:url(/planted#a)"/>
<path d="M0 0h9v9z" style="fill:\\75rl(/planted#a)" mask="url(/planted)"/></svg>
<div class="bench cell" id=planted style="position:fixed">f</div>"""


def join(browser, server, path="one.html"):
    page = new_page(browser)
    page.goto(server.address.replace("127.0.0.1", "class.test"))
    page.wait_for_url(BASE)
    page.goto(BASE + path)
    return page, *(Bench(page, index) for index in range(3))


def new_code_runs_is_kept_and_is_shared(browser, server):
    page, first, second, _ = join(browser, server)
    assert not page.evaluate("isSecureContext")
    second.run("n + 7")
    expect(second.output).to_have_text("13")
    expect(second.needs_compiler).to_be_hidden()
    first.run("let n = 6.5;")
    expect(first.status).to_contain_text("Ran in")
    second.click("Run")
    expect(second.trouble).to_contain_text("E0277")
    assert not faults(page, "main", AXE)
    first.click("Reset")
    page.reload()
    second.code.holds("n + 7")
    page.get_by_role("button", name="Share my edits").click()
    link = page.locator(".work label input").input_value()
    assert link.startswith(BASE) and "token" not in link

    friend, _, theirs, _ = join(browser, server, link.removeprefix(BASE))
    expect(theirs.output).to_have_text("42")
    friend.locator(".incoming").get_by_role("button", name="Run").click()
    expect(theirs.output).to_have_text("13")


def a_mistyped_address_is_mended_in_the_page(browser, server):
    page, code = new_page(browser), server.address.split("=")[1]
    page.goto(f"{BASE}token={code}")
    page.get_by_role("link", name="its cover").click()
    form = page.locator(".join")
    expect(form).to_contain_text("type the join code")
    page.goto(f"{BASE}one.html?token={code}.")
    expect(form).to_contain_text("is wrong")
    assert not faults(page, "main", AXE)
    form.get_by_role("button", name="Later").click()
    second = Bench(page, 1)
    second.run("n + 9")
    expect(second.trouble).to_contain_text("join code")
    page.set_viewport_size({"width": 1280, "height": 300})
    second.trouble.scroll_into_view_if_needed()
    expect(form).to_be_in_viewport(ratio=1)
    form.get_by_label("Join code").fill(f" {code.upper()} ")
    page.keyboard.press("Enter")
    expect(second.output).to_have_text("15")
    expect(form).to_have_count(0)
    assert "token" not in page.url


def a_verdict_belongs_to_its_text(browser, server):
    page, first, _, _ = join(browser, server)
    exercise = Bench(page, 3)
    exercise.change("check::squares(f)", "")
    exercise.click("Run")
    expect(exercise.output).to_contain_text("put back the last line: check::squares(f)")
    exercise.click("Reset")
    exercise.change("a / b", "if b == 0 { return 0 }\na / b + f(b, a % b) // recurse")
    exercise.click("Run")
    expect(exercise.output).to_contain_text("Correct")
    expect(exercise.output).not_to_contain_text("comment")
    first.change("6", "3 + 3")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my notebook").click()
    cells = json.loads(download.value.path().read_text())["cells"]
    text = [cell for cell in cells if "outputs" in cell][-1]["outputs"][0]["text"]
    assert text.startswith("Correct") and "has been changed since" in text
    page.emulate_media(media="print")
    expect(exercise.output).to_be_visible()
    page.emulate_media(media="screen")
    exercise.click("Reset")
    expect(exercise.output).not_to_contain_text("Correct")


def a_cell_is_done_while_those_below_it_run(browser, server):
    _, _, second, third = join(browser, server)
    second.change("*", "-")
    third.change("false", "!false")
    second.click("Run all below")
    expect(second.status).to_contain_text("Ran in")
    expect(second.stale).to_be_hidden()
    second.click("Stop")
    expect(third.status).to_have_text("Stopped")


def a_module_can_neither_script_the_page_nor_make_a_request(browser, server):
    page, _, second, _ = join(browser, server)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    second.run(f'crate::page::report("1.page", r##"{HOSTILE}"##);')
    expect(second.output).to_contain_text("shown")
    second.output.get_by_text("b", exact=True).click()
    assert "planted" not in second.output.inner_html()
    assert "fixed" not in second.output.inner_html()
    assert page.locator(".cell").count() == 4
    second.run("""#[link(wasm_import_module = "constructor")]
        unsafe extern "C" { safe fn constructor(); }
        constructor();""")
    expect(second.trouble).to_contain_text("that a browser does not have")
    assert not page.evaluate("window.planted")
    assert not [url for url in asked if "planted" in url]


def where_a_browser_differs_it_says_so(browser, server):
    _, _, second, _ = join(browser, server)
    for code, saying in [
        ('perfect_play::roads::Map::load("a.csv")?', "has no files"),
        ("std::time::Instant::now()", "has no clock"),
        ('std::fs::read("a")', "has no files"),
        ("std::thread::spawn(|| 1).join().is_ok()", "has no threads"),
        ("usize::MAX", "usize has 32 bits"),
        ("5_000_000_000_u64 as usize", "another number here than on a computer"),
        ("1;\nvec![0; -1_i32 as usize]", "2 | vec![0; -1_i32 as usize]"),
        ("const N: isize = 1e10 as isize;\nN", "another number here than on a"),
        ('include_str!("a")', "may read no files"),
        ("(1..20usize).product::<usize>()", "usize has 32 bits"),
        ("let n = 4_000_000_000_usize * 2;\nn", "In a browser, a usize has 32"),
        ("let n = 1_usize << 40;\nn", "usize has 32 bits"),
        ("std::process::exit(0);", "ended the program"),
        (
            "fn f(n: u64) -> u64 { std::hint::black_box(f(n + 1)) + 1 }\nf(0)",
            "some thousands deep",
        ),
    ]:
        second.run(code)
        expect(second.cell).to_contain_text(saying)


def a_student_who_waits_is_told_and_may_stop(browser, server):
    page, _, second, _ = join(browser, server)
    with page.expect_response(
        lambda r: r.request.method == "GET" and "client" in r.url
    ):
        second.run(ENDLESS)
    second.click("Stop")
    expect(second.status).to_have_text("Stopped")
    # That compile goes on, and a browser has only one at a time.
    second.run("n + 100")
    expect(second.status).to_contain_text("ahead of you")
    expect(second.output).to_have_text("106")

    busy = {"status": 429, "headers": {"Retry-After": "1"}}
    page.route("**/compile?*", lambda route: route.fulfill(**busy), times=1)
    second.run("n + 200")
    expect(second.status).to_contain_text("the compiler is busy")
    expect(second.output).to_have_text("206")


def the_page_outlasts_the_server(browser, server):
    page, first, second, third = join(browser, server)
    with page.expect_response("**/handouts/*") as handout:
        first.change("6", "5")
    handout.value.finished()
    expect(second.output).to_have_text("35")
    server.kill()
    third.change("false", "true")
    third.click("Run")
    third.click("Stop")
    third.run("n - 1")
    expect(third.trouble).to_contain_text("does not answer")
    first.change("5", "10")
    expect(second.output).to_have_text("70")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my notebook").click()
    assert download.value.suggested_filename == "one-my-work.ipynb"
    assert "n - 1" in download.value.path().read_text()
    with teaching(PROGRAM, PORT):
        expect(third.output).to_have_text("9")
        expect(third.trouble).to_be_hidden()
    saved = page.evaluate("Object.values(localStorage)")
    assert "n - 1" in [json.loads(edit)["text"] for edit in saved if "{" in edit]


with chromium() as browser, teaching(PROGRAM, PORT) as server:
    new_code_runs_is_kept_and_is_shared(browser, server)
    a_mistyped_address_is_mended_in_the_page(browser, server)
    a_verdict_belongs_to_its_text(browser, server)
    a_cell_is_done_while_those_below_it_run(browser, server)
    a_module_can_neither_script_the_page_nor_make_a_request(browser, server)
    where_a_browser_differs_it_says_so(browser, server)
    a_student_who_waits_is_told_and_may_stop(browser, server)
    the_page_outlasts_the_server(browser, server)
