"""A plain file server that holds the site under a sub-path, and checks on it."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from chromium import new_page

PREFIX = "/some/where/"
REAL_PLAYGROUND = b'"address":"https://play.rust-lang.org"'

# Anything that pokes out of the column, unless it scrolls in its own box or is
# a town's unseen handle, and anything that makes the page scroll sideways.
OVERFLOW = """() => {
  const edge = document.querySelector("main").getBoundingClientRect().right;
  const exempt = "pre *, .cm-tooltip *, .table-wrapper *, math *, svg *, .towns *";
  const outside = [...document.querySelectorAll("main *")]
    .filter((e) => !e.matches(exempt) && e.getBoundingClientRect().right > edge + 1);
  const scrolling = [...document.querySelectorAll("html, .content")]
    .filter((e) => e.scrollWidth > e.clientWidth);
  return [...outside, ...scrolling].map((e) => e.outerHTML.slice(0, 80));
}"""


def serve(site, playground=None):
    """Returns the site's address. Its pages use `playground` for the real one."""

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *args):
            super().__init__(*args, directory=site)

        def translate_path(self, path):
            inside = path.startswith(PREFIX)
            return super().translate_path(path[len(PREFIX) :] if inside else "/no")

        def do_GET(self):
            path = Path(self.translate_path(self.path))
            if not (playground and path.suffix == ".html" and path.is_file()):
                return super().do_GET()
            ours = f'"address":"{playground.address}"'.encode()
            page = path.read_bytes().replace(REAL_PLAYGROUND, ours)
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page)

        def log_message(self, *args):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}{PREFIX}"


def watch(page, base):
    """A list that grows by each error, and each request that leaves the site."""
    problems = []

    def on_request(request):
        if not request.url.startswith((base, "data:", "blob:")):
            problems.append(f"asked for {request.url}")

    page.on("request", on_request)
    page.on("response", lambda r: r.status < 400 or problems.append(r.url))
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on("console", lambda m: m.type != "error" or problems.append(m.text))
    return problems


def run_each(browser, base, tests, **options):
    """Each test gets a new reader, and must leave no error behind."""
    for test in tests:
        page = new_page(browser, is_new_reader=True, **options)
        problems = watch(page, base)
        test(page)
        assert not problems, (test.__name__, problems)
        page.context.close()
