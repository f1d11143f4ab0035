"""Reads the built site from a plain file server, under a sub-path."""

import itertools
import sys
from pathlib import Path

from chromium import FIGURE_FAULTS, chromium, new_page
from playwright.sync_api import expect
from static_site import OVERFLOW, serve, watch

SITE = Path(sys.argv[1])
PAGES = sorted({page.name for page in SITE.glob("*.html")} - {"toc.html"})

# The brightness of a figure's text and of the page behind it, from 0 to 1.
BRIGHTNESS = """() => [
  getComputedStyle(document.querySelector('.picture g[style*="ink-text"]')).fill,
  getComputedStyle(document.documentElement).backgroundColor,
].map((c) => c.match(/\\d+/g).slice(0, 3).reduce((a, b) => a + +b, 0) / 765)"""


def read(browser, base, width, scheme, scripts):
    page = new_page(
        browser,
        viewport={"width": width, "height": 800},
        color_scheme=scheme,
        java_script_enabled=scripts,
    )
    problems = watch(page, base)
    page.add_init_script("window.print = () => {}")
    for name in PAGES:
        page.goto(base + name)
        page.evaluate(
            "document.querySelectorAll('details').forEach(d => d.open = true)"
        )
        page.evaluate("document.fonts.ready.then(() => {})" if scripts else "0")
        expect(page.locator("main h1").first).to_be_in_viewport()
        problems += page.evaluate(OVERFLOW) + page.evaluate(FIGURE_FAULTS)
        assert not problems, (name, width, scheme, scripts, problems)

    page.goto(base + "juniper.html")
    expect(page.locator("figure").first).to_be_in_viewport()
    if width < 600:
        for contents in page.locator(".sidebar, .sidebar iframe").all():
            expect(contents).not_to_be_in_viewport()
    ink, paper = page.evaluate(BRIGHTNESS)
    assert (ink - paper if scheme == "dark" else paper - ink) > 0.6

    proof = page.locator("details", has_text="Call the primes")
    expect(proof.locator("math").first).to_be_hidden()
    proof.locator("summary").click()
    expect(proof.locator("math").first).to_be_visible()
    with page.expect_download() as download:
        page.get_by_text("Download as a Jupyter notebook").click()
    assert download.value.suggested_filename == "juniper.ipynb"
    page.locator("a[rel~=next]:visible").click()
    expect(page.locator("main h1")).to_have_text("Every board, solved")
    page.context.close()


def try_themes_and_search(browser, base):
    page = new_page(browser)
    page.goto(base + "juniper.html")
    page.click("#mdbook-theme-toggle")
    for theme in ["rust", "coal", "navy", "ayu", "light"]:
        page.click(f"#mdbook-theme-{theme}")
        expect(page.locator(f"html.{theme}")).to_be_attached()
        ink, paper = page.evaluate(BRIGHTNESS)
        assert abs(ink - paper) > 0.6, theme
    page.click("#mdbook-search-toggle")
    page.locator("#mdbook-searchbar").press_sequentially("barrier", delay=100)
    expect(page.locator("#mdbook-searchresults")).to_contain_text("Every board")


def open_from_a_folder(browser):
    page = new_page(browser)
    page.goto((SITE / "juniper-solved.html").as_uri())
    games = page.locator("figure[data-play]")
    expect(games.locator(".unserved:visible")).to_have_count(games.count())
    expect(games.first).to_contain_text("python3 -m http.server")
    expect(games.first.locator(".still")).to_be_visible()


address = serve(SITE)
with chromium() as browser:
    for setting in itertools.product([375, 1280], ["light", "dark"], [True, False]):
        read(browser, address, *setting)
    try_themes_and_search(browser, address)
    open_from_a_folder(browser)
