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
    expect(second.code).to_have_value("n + 7")
    page.get_by_role("button", name="Share my edits").click()
    link = page.locator(".work label input").input_value()
    assert link.startswith(BASE) and "token" not in link

    stranger = new_page(browser)
    stranger.goto(link)
    stranger.locator(".incoming").get_by_role("button", name="Run").click()
    expect(Bench(stranger, 1).trouble).to_contain_text("join code")
    friend, _, theirs, _ = join(browser, server, link.removeprefix(BASE))
    expect(theirs.output).to_have_text("42")
    friend.locator(".incoming").get_by_role("button", name="Run").click()
    expect(theirs.output).to_have_text("13")


def a_module_can_neither_script_the_page_nor_make_a_request(browser, server):
    page, _, second, _ = join(browser, server)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    second.run(f'crate::host::report("1.page", r##"{HOSTILE}"##);')
    expect(second.output).to_contain_text("shown")
    second.output.get_by_text("b", exact=True).click()
    assert "planted" not in second.output.inner_html()
    assert "fixed" not in second.output.inner_html()
    assert page.locator(".cell").count() == 3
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
        ('include_str!("a")', "may read no files"),
        ("(1..20usize).product::<usize>()", "usize has 32 bits"),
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
    a_module_can_neither_script_the_page_nor_make_a_request(browser, server)
    where_a_browser_differs_it_says_so(browser, server)
    a_student_who_waits_is_told_and_may_stop(browser, server)
    the_page_outlasts_the_server(browser, server)
