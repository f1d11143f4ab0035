"""A stand-in for the Rust Playground, on loopback.

As the service's own source does, it builds the code with cargo as a crate with
no dependencies, and prints the module with `wasm-tools demangle`. It can also
fail in each way that the real one, or a network in front of it, might.
"""

import json
import os
import subprocess
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

TARGET = "wasm32-unknown-unknown"
MANIFEST = """[package]
name = "playground"
version = "0.0.1"
edition = "2024"
[lib]
crate-type = ["cdylib"]
[profile.dev]
codegen-units = 1
incremental = false
[workspace]
"""
OPTIONS = {
    "target": "wasm",
    "channel": "stable",
    "mode": "debug",
    "edition": "2024",
    "crateType": "cdylib",
    "tests": False,
}


def answer(success, code="", stderr=""):
    return {
        "success": success,
        "exitDetail": f"Exited with status {0 if success else 101}",
        "code": code,
        "stdout": "",
        "stderr": stderr,
    }


# Each is a status and a body.
FAILURES = {
    "timeout": (500, {"error": "The operation timed out: deadline has elapsed"}),
    "crowded": (429, "Too many requests"),
    "down": (502, "<html>Bad gateway</html>"),
    "killed": (200, answer(False, stderr="error: could not compile (signal: 9, KILL)")),
    "filtered": (200, "<html>This site is blocked by your school</html>"),
    "moved": (404, "Not found"),
    "strict": (500, {"error": "Unable to deserialize request: unknown field"}),
    "reshaped": (200, {"ok": True, "wasm": "AGFzbQ=="}),
    "garbled": (200, answer(True, code="(module (func")),
    "newer": (200, answer(False, stderr="error[E0658]: gone\n --> src/lib.rs:3:1")),
}


class Playground:
    def __init__(self):
        self.sent, self.at_once, self.most_at_once = [], 0, 0
        # A key of FAILURES, "dropped", or a status and a body.
        self.failure = None
        # Replies wait while this is clear.
        self.gate = threading.Event()
        self.gate.set()
        self.replied_at = 0
        self._folder = tempfile.TemporaryDirectory()
        self._lock = threading.Lock()
        server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.address = f"http://127.0.0.1:{server.server_port}"

    def build(self, code):
        root = Path(self._folder.name)
        (root / "src").mkdir(exist_ok=True)
        (root / "Cargo.toml").write_text(MANIFEST)
        (root / "src/lib.rs").write_text(code, encoding="utf-8")
        env = {k: v for k, v in os.environ.items() if not k.startswith("CARGO_")}
        if folder := os.environ.get("WASM_RUST_BIN"):
            env["PATH"] = folder + os.pathsep + env["PATH"]
            env["RUSTC"] = str(Path(folder, "rustc"))
        options = {"cwd": root, "env": env, "capture_output": True, "encoding": "utf-8"}
        cargo = subprocess.run(
            ["cargo", "build", f"--target={TARGET}"], check=False, **options
        )
        if cargo.returncode != 0:
            return answer(False, stderr=cargo.stderr)
        module = f"target/{TARGET}/debug/playground.wasm"
        demangle = [os.environ["WASM_TOOLS"], "demangle", module, "-t"]
        text = subprocess.run(demangle, check=True, **options).stdout
        return answer(True, text, cargo.stderr)

    def _reply(self, request):
        self.sent.append(request["code"])
        self.at_once += 1
        self.most_at_once = max(self.most_at_once, self.at_once)
        try:
            self.gate.wait()
            if self.failure:
                return FAILURES.get(str(self.failure), self.failure)
            if request != {**OPTIONS, "code": request["code"]}:
                return FAILURES["strict"]
            with self._lock:
                return 200, self.build(request["code"])
        finally:
            self.at_once -= 1

    def _handler(playground):
        class Handler(BaseHTTPRequestHandler):
            def send(self, status, body=""):
                text = body if isinstance(body, str) else json.dumps(body)
                self.send_response(status)
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Access-Control-Allow-Headers", "content-type")
                self.send_header("Content-Length", str(len(text.encode())))
                self.end_headers()
                playground.replied_at = time.time()
                self.wfile.write(text.encode())

            def do_OPTIONS(self):
                self.send(200)

            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                if self.path != "/compile":
                    return self.send(404)
                reply = playground._reply(json.loads(body))
                if reply != "dropped":
                    self.send(*reply)

            def log_message(self, *args):
                pass

        return Handler
