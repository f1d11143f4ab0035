"""Times the page on a city of 100,000 points: python benches/city.py target/book

The city is a bent grid, written as overpass turbo writes GeoJSON.
"""

import json
import math
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/python"))

from chromium import chromium, new_page
from static_site import serve
from widget import alone

SIDE = 190


def corner(i: float, j: float) -> list[float]:
    east = 0.0016 * i + 0.01 * math.sin(j / 25)
    north = 0.001 * j + 0.006 * math.sin(i / 30)
    return [round(east, 7), round(51 + north, 7)]


def streets() -> Iterator[dict]:
    chance = random.Random(1)
    for i in range(SIDE):
        for j in range(SIDE):
            for di, dj, name in [(1, 0, f"Street {j}"), (0, 1, f"Avenue {i}")]:
                if chance.random() < 0.9:
                    line = [corner(i + t * di, j + t * dj) for t in (0, 0.5, 1)]
                    one_way = "yes" if chance.random() < 0.1 else "no"
                    yield {
                        "type": "Feature",
                        "properties": {"name": name, "oneway": one_way},
                        "geometry": {"type": "LineString", "coordinates": line},
                    }


with chromium() as browser, tempfile.TemporaryDirectory() as folder:
    file = Path(folder) / "city.geojson"
    city = {"type": "FeatureCollection", "features": list(streets())}
    file.write_text(json.dumps(city, indent=2))
    page = new_page(browser)
    game = alone(page, serve(sys.argv[1]), "game=route")

    def timed(name: str, act: Callable[[], object], times: int = 1) -> None:
        seconds = []
        for _ in range(times):
            start = time.perf_counter()
            act()
            game.settle()
            seconds.append(time.perf_counter() - start)
        print(f"{name}: {statistics.median(seconds):.2f} s")

    def tap(x: int, y: int) -> None:
        game.find(".viewport").click(position={"x": x, "y": y})

    game.unfold()
    timed("preview", lambda: game.find("[type=file]").set_input_files(file))
    print(f"{file.stat().st_size:,} bytes.", game.find(".outcome").inner_text())
    timed("open", lambda: game.click("Use this map"))
    timed("tap", lambda: tap(420, 380))
    tap(700, 60)
    timed("flood", game.find(".status", has_text="The route by car is").wait_for)
    timed("step", lambda: game.click("Back"), 9)
    timed("zoom", lambda: game.click("Zoom in"), 5)
    game.click("Edit")
    tap(300, 200)
    remove = game.find("[data-do=demolish], [data-do=delete]")
    timed("edit", lambda: game.click(remove))
    timed("reload", lambda: (page.reload(), game.attach(game.figure)))
