"""Follows each lesson plan. Every step quotes the plan, and presses nothing else."""

import random
import sys

from chromium import chromium, new_page
from playwright.sync_api import expect
from static_site import serve, watch
from widget import Widget, has

random.seed(1)


class Lesson:
    def __init__(self, page):
        self.page, self.quoted, self.game = page, "", None
        page.goto(BASE + "lessons.html")
        self.plan = page.locator("main").inner_text()
        self.controls = page.locator("main em").all_inner_texts()

    def says(self, words):
        has(self.plan, words)
        self.quoted += words

    def open(self, link):
        self.page.goto(BASE + "lessons.html")
        plan = self.page.locator("main")
        plan.get_by_role("link", name=link, exact=True).click()
        self.game = Widget.within(self.page.locator(".stage"))
        return self.game

    def set(self, label, value):
        self.says(f"{label} to {value}")
        self.game.set(label, value)

    def press(self, name):
        self.says(name)
        self.game.click(name)


def games(lesson):
    game = lesson.open("Juniper Green")
    lesson.set("Against", "a friend")
    has(game.play_out(), "player wins.")
    lesson.press("New game")
    has(game.status(), "It is the first player's move.")
    game.tap(20)
    lesson.set("Against", "the perfect computer")
    lesson.press("New game")
    lesson.says("34 loses on 40 to the reply 17, which leaves only 1")
    game.tap(34, 1)
    expect(game.find(".listing")).to_contain_text("The computer took 17.")
    lesson.says("it says which move threw the game away. They go back to it")
    note = game.find(".note")
    expect(note).to_contain_text("Move 1 threw the game away.")
    expect(note).not_to_contain_text("22")
    game.click("Go back to move 1")
    lesson.press("Hint")
    lesson.says("its first answer is only a nudge")
    expect(note).not_to_contain_text("22")
    game.tap(22)
    expect(game.find(".listing li")).to_have_count(2)

    lesson.set("Board", "100")
    lesson.says("On 100, the opening 22 still wins with perfect play")
    game.tap(22)
    game.click("Hint")
    expect(note).to_contain_text("You can win from here.")
    game.set("Against", "a friend")
    game.click("New game")
    lesson.says("can also reply with 44, 66 or 88")
    game.tap(22)
    assert game.find(".legal").all_inner_texts() == ["1", "2", "11", "44", "66", "88"]

    lesson.set("Against", "a beginner computer")
    lesson.set("Board", "8")
    lesson.set("Legal moves", "unmarked")
    expect(game.find(".legal")).to_have_count(0)
    game.tap(2)
    has(game.status(), "You took 2. The computer took")
    has(lesson.open("the longest chain").status(), "Start with any number")


def routes(last, longest, at=0):
    if at == last:
        yield []
    for pad in range(at + 1, min(at + longest, last) + 1):
        yield from ([pad, *rest] for rest in routes(last, longest, pad))


def numbers(lesson):
    def find_every_route(last, longest, total):
        for route in routes(last, longest):
            assert "no more" not in game.status()
            game.tap(*route)
        has(game.status(), f"{total} routes, and there are no more.")

    game = lesson.open("the frog")
    game.tap(*range(2, 21, 2))
    has(game.status(), "A new route!")
    lesson.says("set Last pad to 3, and find every route")
    lesson.says("The counts for 3, 4 and 5 are 3, 5 and 8")
    for last, total in [(3, 3), (4, 5), (5, 8)]:
        game.set("Last pad", str(last))
        find_every_route(last, 2, total)
    expect(game.find(".picture")).to_be_visible()
    lesson.set("Last pad", "20")
    lesson.press("How many are there?")
    lesson.says("10,946")
    has(game.status(), "10,946")
    lesson.set("Jumps", "1 to 3")
    lesson.set("Last pad", "4")
    lesson.says("7 routes to pad 4, and 274 to pad 10")
    find_every_route(4, 3, 7)

    game = lesson.open("the table of counts")
    assert "274" not in game.root.inner_text()
    for _ in range(10):
        lesson.press("Next")
    has(game.status(), "= 274.")
    lesson.set("Missing pads", "5")
    assert "274" not in game.status()


def roads(lesson):
    game = lesson.open("find a route")
    lesson.says("A, B, C, D, G, of length 10")
    game.tap(*"BCDG")
    has(game.status(), "of length 10. No route is shorter!")
    lesson.set("Towns", "18")
    has(game.status(), "from A to R")
    lesson.set("Towns", "4")
    lesson.says("greed pays 7 where 6 is possible")
    game.tap(*"BD")
    lesson.press("Show the shortest")
    has(game.status(), "of length 6. Yours has length 7.")

    game = lesson.open("the search")
    lesson.says("The search settles A, B, C, E, D, F and G")
    for town in "ABCEDFG":
        game.tap(town)
        has(game.status(), f"Right. Settle {town}")

    game = lesson.open("build a network")
    game.tap(*"ADCD")
    lesson.press("Reset")
    lesson.says("The cheapest network costs 83")
    game.tap(*"AJIJBJHIGIFIEHADCE")
    has(game.status(), "for 83. Kruskal's algorithm can do no better!")
    lesson.press("Another map")
    roads = game.find(".picture").get_attribute("aria-label").split(": ")[1]
    roads = [road.split() for road in roads.split(".")[0].split(", ")]
    pieces = {town: {town} for name, _ in roads for town in name[::2]}
    for name, _ in sorted(roads, key=lambda road: int(road[1])):
        a, b = name[::2]
        if b not in pieces[a]:
            joined = pieces[a] | pieces[b]
            pieces.update(dict.fromkeys(joined, joined))
            game.tap(a, b)
    has(game.status(), "can do no better!")
    has(lesson.open("Dijkstra beside A*").status(), "Both find a route")


BASE = serve(sys.argv[1])
with chromium() as browser:
    page = new_page(browser, viewport={"width": 1366, "height": 657})
    problems, lesson = watch(page, BASE), Lesson(page)
    for follow in [games, numbers, roads]:
        follow(lesson)
    unused = {name for name in lesson.controls if name not in lesson.quoted}
    assert not problems and not unused, (problems, unused)
