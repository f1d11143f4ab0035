"""A static site on one origin, and two services behind nginx on another."""

import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from bench import Bench
from chromium import chromium, new_page
from classes import free_port, started, teaching
from playwright.sync_api import expect
from static_site import serve

PROGRAM, NGINX, CONFIGURATION = sys.argv[1], sys.argv[2], Path(sys.argv[3]).read_text()
PORT, PORTS = free_port(), [free_port(), free_port()]
LIMIT = int(re.search(r"limit_conn \w+ (\d+)", CONFIGURATION)[1])


def proxy(folder):
    """The documented configuration, with our own ports and no certificate."""
    lines = [line for line in CONFIGURATION.splitlines() if "ssl_cert" not in line]
    site = "\n".join(lines).replace("443 ssl", f"127.0.0.1:{PORT}")
    site = site.replace(":3301", f":{PORTS[0]}").replace(":3302", f":{PORTS[1]}")
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log off; {paths}\n{site}\n}}"
    )
    return started([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])


@contextmanager
def unfinished_request():
    with socket.create_connection(("127.0.0.1", PORT)) as connection:
        connection.sendall(b"POST /compile HTTP/1.0\r\nContent-Length: 9\r\n\r\n{")
        yield


def the_service_is_told_each_clients_own_address(folder):
    """A stand-in takes the services' place, and repeats what it was told."""

    class Echo(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Told", self.headers["X-Forwarded-For"])
            self.end_headers()

    with HTTPServer(("127.0.0.1", PORTS[0]), Echo) as echo, proxy(folder):
        threading.Thread(target=echo.serve_forever, daemon=True).start()
        while not (folder / "pid").exists():
            time.sleep(0.05)
        for own in ["127.0.0.2", "127.0.0.3"]:
            client = HTTPConnection("127.0.0.1", PORT, source_address=(own, 0))
            client.request("GET", "/compile", headers={"X-Forwarded-For": "127.0.0.9"})
            assert client.getresponse().getheader("Told") == own
        echo.shutdown()


def student(browser, address):
    page = new_page(browser)
    page.goto(address + "one.html")
    return Bench(page, 1)


def busy(folder):
    return any(Path(f"target/class/{folder}/scratch").iterdir())


with ExitStack() as stack:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    the_service_is_told_each_clients_own_address(folder)
    build = [PROGRAM, "build", "--compiler", f"http://compiler.test:{PORT}"]
    subprocess.run([*build, "--out", folder / "site"], check=True)
    elsewhere = serve(folder / "site")
    site = elsewhere.replace("127.0.0.1", "book.test")
    flags = ["--public", "--allow-origin", site]
    services = [stack.enter_context(teaching(PROGRAM, p, *flags)) for p in PORTS]
    stack.enter_context(proxy(folder))
    browser = stack.enter_context(chromium())

    students = [student(browser, site) for _ in range(4)]
    for number, bench in enumerate(students):
        bench.run(f"n + {number}")
    for number, bench in enumerate(students):
        expect(bench.output).to_have_text(str(6 + number))

    # Whichever service has this compile is killed in the middle of it.
    students[0].run("""#[allow(long_running_const_eval)]
        const N: u32 = { let mut n = 0; while n < 400_000 { n += 1 } n };
        N""")
    while not (working := [index for index in (0, 1) if busy(index + 1)]):
        assert students[0].output.text_content() == "6"
    services[working[0]].kill()
    expect(students[0].output).to_have_text("400000")
    for number, bench in enumerate(students):
        bench.run(f"n - {number}")
        expect(bench.output).to_have_text(str(6 - number))

    # A school that has used up nginx's connections is told to wait.
    with ExitStack() as held:
        for _ in range(LIMIT):
            held.enter_context(unfinished_request())
        students[1].run("n * 10 + n")
        expect(students[1].status).to_contain_text("the compiler is busy")
        expect(students[1].trouble).to_be_empty()
    expect(students[1].output).to_have_text("66")

    other = student(browser, elsewhere)
    other.run("n + 1")
    expect(other.trouble).to_contain_text("--allow-origin http://127.0.0.1")

    services[1 - working[0]].kill()
    students[0].run("n * 50 * 2")
    expect(students[0].trouble).to_contain_text("does not answer")
    page = folder / "site/one.html"
    page.write_text(page.read_text().replace('"edition":"', '"edition":"0'))
    with teaching(PROGRAM, PORTS[0], *flags):
        expect(students[0].output).to_have_text("600")
        late = student(browser, site)
        late.run("n + 1")
        expect(late.trouble).to_contain_text("different editions")
