"""Thirty students on `perfect-play class`, on loopback: waits, memory and disk.

Usage, in the book's folder, on Linux, with no other class running:
    target/tmp/python/bin/python benches/compiler.py target/release/perfect-play MINUTES
"""

import itertools
import json
import random
import statistics
import sys
import time
import urllib.request
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests/python"))
from bench import Bench
from chromium import chromium, new_page
from classes import free_port, teaching

STUDENTS, HOME = 30, Path("target/class/1")
numbers = itertools.count()


def exercises() -> list[dict]:
    """What the page sends for each of the book's exercises."""
    requests = []
    for page in sorted(HOME.glob("site/*.html")):
        data = page.read_text().partition('class="cells">')[2].partition("</script>")[0]
        if not data or page.stem == "print":
            continue
        cells = [cell for cell in json.loads(data)["cells"] if not cell["aside"]]
        places = [at for at, cell in enumerate(cells) if cell["exercise"]]
        for count, last in enumerate(places, 1):
            codes = [cell["code"] for cell in cells[: last + 1]]
            requests.append({"cells": codes, "exercises": places[:count]})
    return requests


def compile_edit(address: str, student: int, request: dict) -> float:
    """The seconds that it takes, for an edit that nobody has sent before."""
    *above, last = request["cells"]
    cells = [*above, f"let _edit = {next(numbers)};\n{last}"]
    body = json.dumps({**request, "version": 1, "prune": True, "cells": cells})
    began = time.monotonic()
    url = f"{address}compile?client={student}"
    with urllib.request.urlopen(url, body.encode()) as reply:
        assert reply.read().startswith(b"\0asm")
    return time.monotonic() - began


def megabytes(process: int, with_children: bool = True) -> float:
    """Its share of the memory in use, by the kernel's Pss."""
    total = 0.0
    with suppress(OSError, IndexError):
        rollup = Path(f"/proc/{process}/smaps_rollup").read_text()
        total = int(rollup.split("Pss:")[1].split()[0]) * 1024 / 1e6
        tasks = Path(f"/proc/{process}/task").iterdir() if with_children else []
        children = [c for t in tasks for c in (t / "children").read_text().split()]
        total += sum(megabytes(int(child)) for child in children)
    return total


def peak_until(futures: list[Future], process: int) -> float:
    peak = 0.0
    while not all(future.done() for future in futures):
        peak = max(peak, megabytes(process))
        time.sleep(0.1)
    return peak


def lone_runs(address: str) -> list[float]:
    """From Run to the picture, in Chromium, for each new edit of a cell."""
    times = []
    with chromium() as browser:
        page = new_page(browser)
        page.goto(address + "juniper.html")
        bench = Bench(page, "board.after(&[20])")
        for n in range(2, 24, 2):
            bench.code.fill(f"board.after(&[{n} + 0])?")
            times.append(
                bench.cell.evaluate("""async (cell) => {
              const began = performance.now();
              cell.querySelector("[name=run]").click();
              do await new Promise(requestAnimationFrame);
              while (cell.querySelector(".running"));
              if (!cell.querySelector(":not(.stale) > .picture")) throw "no picture";
              return (performance.now() - began) / 1000;
            }""")
            )
    return times


def lesson(address: str, student: int, requests: list[dict], end: float) -> list[float]:
    chance, waits = random.Random(student), []
    while time.monotonic() < end:
        time.sleep(chance.uniform(0, 20))
        waits.append(compile_edit(address, student, chance.choice(requests)))
    return waits


def disk() -> float:
    files = [file for file in HOME.rglob("*") if "scratch" not in file.parts]
    return sum(file.stat().st_size for file in files) / 1e6


with (
    teaching(sys.argv[1], free_port(), "--public") as server,
    ThreadPoolExecutor(STUDENTS) as pool,
):
    address, requests = server.address, exercises()
    times = lone_runs(address)
    print(f"alone: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")

    students = list(zip(range(STUDENTS), itertools.cycle(requests)))
    rush = [pool.submit(compile_edit, address, *student) for student in students]
    peak = peak_until(rush, server.pid)
    times = [future.result() for future in rush]
    print(f"at once: median {statistics.median(times):.1f} s, last {max(times):.1f} s")
    print(f"memory at its peak: {peak:.0f} MB")

    minutes = int(sys.argv[2])
    end = time.monotonic() + 60 * minutes
    busy = [pool.submit(lesson, address, n, requests, end) for n in range(STUDENTS)]
    for minute in range(1, minutes + 1):
        time.sleep(60)
        memory = megabytes(server.pid, with_children=False)
        print(
            f"minute {minute}: server {memory:.0f} MB, disk {disk():.0f} MB", flush=True
        )
    times = sorted(wait for future in busy for wait in future.result())
    if times:
        print(
            f"{len(times)} compiles: median {statistics.median(times):.1f} s,", end=" "
        )
        print(f"nine in ten under {times[len(times) * 9 // 10]:.1f} s")
    print(f"scratch folders left: {len(list((HOME / 'scratch').iterdir()))}")
