"""A class on a real JupyterHub, on loopback: each student's waits and memory.

    python benches/classroom.py PREFIX NOTEBOOK STUDENTS

Run it as root on Linux, after `lab --install-kernel --prefix PREFIX`. It needs
configurable-http-proxy on PATH, and a Python that every user can read, with
jupyterhub, jupyterlab, psutil, requests and websocket-client. Each student is a
user id with no account, an empty home and no Rust.
"""

import itertools
import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import requests
import websocket

FIRST_ID = 61000

CONFIG = """
import os
from jupyterhub.spawner import SimpleLocalProcessSpawner

class Student(SimpleLocalProcessSpawner):
    def make_preexec_fn(self, name):
        def become():
            number = int(name)
            os.makedirs(self.home_dir, 0o700)
            os.chown(self.home_dir, number, number)
            os.chdir(self.home_dir)
            os.setgroups([]), os.setgid(number), os.setuid(number)
        return become

c.JupyterHub.spawner_class = Student
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.services = [dict(name="class", api_token="{token}", admin=True)]
c.Student.home_dir_template = "{folder}/{{username}}"
c.Student.cmd = ["{python}", "-m", "jupyterhub.singleuser"]
c.Student.http_timeout = c.Student.start_timeout = 300
c.Student.env_keep = []
c.Student.environment = dict(PATH="/usr/bin:/bin", JUPYTER_PATH="{prefix}/share/jupyter")
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Student:
    def __init__(self, hub: str, token: str, number: int) -> None:
        self.hub, self.number, self.peak, self.resting = hub, number, 0, 0
        self.web = requests.Session()
        self.web.trust_env = False
        self.web.headers["Authorization"] = f"token {token}"

    def sign_in(self) -> None:
        user = f"http://{self.hub}/hub/api/users/{self.number}"
        self.web.post(user).raise_for_status()
        self.web.post(f"{user}/server").raise_for_status()
        while not self.web.get(user).json()["servers"][""]["ready"]:
            time.sleep(0.5)

    def start_kernel(self) -> None:
        kernels = f"{self.hub}/user/{self.number}/api/kernels"
        kernel = self.web.post(f"http://{kernels}", json={"name": "perfect-play"})
        self.line = websocket.create_connection(
            f"ws://{kernels}/{kernel.json()['id']}/channels",
            header={"Authorization": self.web.headers["Authorization"]},
            http_no_proxy=["127.0.0.1"],
        )

    def run(self, code: str) -> str:
        """The text of the cell's value, with that of any error."""
        name = uuid.uuid4().hex
        header = {"msg_id": name, "msg_type": "execute_request", "version": "5.3"}
        content = {"code": code, "silent": False}
        message = {"header": header, "content": content, "channel": "shell"}
        self.line.send(json.dumps({**message, "parent_header": {}, "metadata": {}}))
        shown = ""
        while True:
            reply = json.loads(self.line.recv())
            content = reply["content"]
            if reply["parent_header"].get("msg_id") != name:
                continue
            if content.get("execution_state") == "idle":
                return shown
            shown += content.get("data", {}).get("text/plain", "")
            shown += content.get("evalue", "")

    def memory(self) -> int:
        """Megabytes, with shared pages divided among those who share them."""
        total = 0
        for process in psutil.process_iter(["uids"]):
            if process.info["uids"].real == self.number:
                try:
                    total += process.memory_full_info().pss
                except psutil.Error:
                    pass
        return total // 1_000_000

    def attend(self, cells: list[dict], together: threading.Barrier) -> dict:
        self.sign_in()
        together.wait()
        began, finished = time.monotonic(), []
        self.start_kernel()
        for cell in cells:
            outputs = [output.get("data", {}) for output in cell["outputs"]]
            right = "".join("".join(data.get("text/plain", "")) for data in outputs)
            shown = self.run("".join(cell["source"]))
            assert shown == right, (cell["source"], shown)
            finished.append(time.monotonic() - began)
        waits = sorted(b - a for a, b in itertools.pairwise(finished[1:]))

        # All use one name for different values, and then the first crashes.
        self.run(f"let mine: u32 = {self.number};")
        together.wait()
        if self.number == FIRST_ID:
            self.run("std::process::abort();")
        together.wait()
        assert self.number == FIRST_ID or self.run("mine") == str(self.number)
        return {
            "first picture, s": round(finished[1]),
            "median cell, s": round(waits[len(waits) // 2], 1),
            "whole notebook, s": round(finished[-1]),
            "peak MB": self.peak,
            "resting MB": self.memory(),
        }


def lesson(hub: str, token: str, notebook: Path, size: int) -> None:
    cells = [c for c in json.loads(notebook.read_text())["cells"] if "outputs" in c]
    students = [Student(hub, token, FIRST_ID + index) for index in range(size)]
    together = threading.Barrier(size, timeout=1800)
    with ThreadPoolExecutor(size) as pool:
        reports = [pool.submit(s.attend, cells, together) for s in students]
        while not all(report.done() for report in reports):
            if any(report.done() and report.exception() for report in reports):
                together.abort()
            for student in students:
                student.peak = max(student.peak, student.memory())
            time.sleep(1)
    for report in reports:
        print(report.exception() or report.result())
    assert not any(report.exception() for report in reports)


def main(prefix: str, notebook: str, size: str) -> None:
    ports, token = [free_port() for _ in range(3)], secrets.token_hex()
    python, prefix = sys.executable, os.path.abspath(prefix)
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o711)
        config = Path(folder, "jupyterhub_config.py")
        config.touch(0o600)
        config.write_text(CONFIG.format(**locals()))
        hub = subprocess.Popen(
            [python, "-m", "jupyterhub"],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        try:
            assert any("is now running" in line for line in hub.stderr)
            threading.Thread(target=hub.stderr.read, daemon=True).start()
            lesson(f"127.0.0.1:{ports[0]}", token, Path(notebook), int(size))
        finally:
            hub.terminate()
            hub.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
