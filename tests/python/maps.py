"""The map editor, as a new user meets it: by finger, mouse and keyboard."""

import json
import sys
from pathlib import Path

from chromium import chromium
from playwright.sync_api import expect
from static_site import run_each, serve
from widget import Widget, alone, has

CITY = Path(__file__).parents[2] / "src/roads/helsinki.geojson"
FRANCE = Path(__file__).parents[1] / "suite/web/towns.csv"


def spot(widget, town):
    box = widget.find(f".towns [value='{town}']").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def share(widget, across, down):
    widget.find(".viewport").evaluate("map => map.scrollIntoView({block: 'center'})")
    box = widget.find(".viewport").bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def tap(widget, point):
    widget.page.mouse.click(*point)
    widget.settle()


def touch(widget, *frames):
    """Each frame has a point for each finger."""
    screen = widget.page.context.new_cdp_session(widget.page)
    kinds = ["Start", *["Move"] * (len(frames) - 1), "End"]
    for kind, frame in zip(kinds, [*frames, []], strict=True):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(frame)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        screen.send("Input.dispatchTouchEvent", event)
    widget.settle()


def drag(widget, start, end):
    middle = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    touch(widget, [start], [middle], [end])


def is_near(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) < 3


def open_file(widget, name, data):
    widget.unfold()
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    widget.find("[type=file]").set_input_files(file)
    expect(widget.find(".preview")).to_be_visible()
    widget.settle()


def a_map_is_drawn_on_its_picture_and_the_result_is_in_sight(page):
    route = Widget(page, BASE, "route")
    route.click("Last")
    route.click("Edit")
    corner = share(route, 0.06, 0.08)
    before = spot(route, "D")
    page.mouse.dblclick(*corner)
    route.settle()
    expect(route.find(".towns button")).to_have_count(8)
    assert is_near(spot(route, "H"), corner)
    for other, length in [("A", "0,5"), ("G", "1")]:
        share(route, 0, 0)
        drag(route, spot(route, "H"), spot(route, other))
        expect(route.find("[name=length]").first).to_be_focused()
        page.keyboard.type(length)
        route.type("Enter")
    has(route.status(), "A, H, G, of length 1.5.")
    expect(route.find(".status, .echo:not(:empty)").last).to_be_in_viewport()

    goal = share(route, 0.93, 0.9)
    drag(route, spot(route, "F"), goal)
    assert is_near(spot(route, "F"), goal)
    assert is_near(spot(route, "D"), before)
    label = route.find(".sheet text").get_by_text("0.5", exact=True).bounding_box()
    tap(route, (label["x"] + 5, label["y"] + 5))
    route.set("Length of H–A", "7")
    has(route.status(), "of length 8.")
    route.button("Remove").dblclick()
    route.settle()
    has(route.status(), "H–A has gone.")
    route.click("Undo")
    has(route.status(), "of length 8.")


def the_keyboard_can_do_it_all(page):
    tree = Widget(page, BASE, "tree")
    tree.click("Edit")
    tree.unfold()
    tree.submit("Add road", a="A", b="Ash", length="2")
    tree.find(".towns [value=Ash]").focus()
    tree.type("Enter")
    tree.submit("Rename", name="Oak")
    expect(tree.problem).to_be_empty()
    tree.find(".towns [value=Oak]").focus()
    before = tree.find(".towns [value=Oak]").get_attribute("data-x")
    tree.type("ArrowRight")
    assert tree.find(".towns [value=Oak]").get_attribute("data-x") > before
    tree.set("Pick a town or a road", "C–D, 19")
    tree.set("Direction", "only D to C")
    has(tree.status(), "D to C (one way) is now 19.")
    tree.find(".viewport").focus()
    tree.type("Control+z")
    expect(tree.find("option", has_text="(one way)")).to_have_count(0)
    for key in "++":
        tree.type(key)
    assert tree.find(".towns button").count() < 11
    tree.type("ArrowRight")
    assert page.url.endswith("spanning-tree.html")


def a_file_is_previewed_kept_saved_and_opened_again(page):
    loaded = []
    page.context.on("request", lambda request: loaded.append(request.url))
    route = Widget(page, BASE, "route")
    assert not any("import.wasm" in url for url in loaded)
    name = "<img src=x onerror=alert(1)>"
    text = f"from,to,km,miles\n{name},Łódź,8,5\nŁódź,Gdańsk,16,10\n"
    open_file(route, f"{name}.csv", text.encode("cp1250"))
    expect(route.button("Use this map")).to_be_disabled()
    route.find("[name=encoding]").select_option("windows-1250")
    for column, role in enumerate(["from", "to", "skip", "length"]):
        route.find(f"[name=column{column}]").select_option(role)
        route.settle()
    route.find("[name=column2]").select_option("length")
    route.find("[name=column3]").select_option("length")
    expect(route.find("[name=column2]")).to_have_value("skip")
    expect(route.find("[name=to]")).to_have_value("G")
    route.click("Use this map")
    route.click("Last")
    has(route.status(), "Settle Gdańsk, at 15.")
    page.reload()
    has(route.attach(route.figure).status(), "Settle Gdańsk, at 15.")
    with page.expect_download() as download:
        route.click("Save file")
    saved = Path(download.value.path()).read_bytes()
    assert json.loads(saved)["version"] == 2
    route.click("Start again")
    expect(route.find("[name=to]")).to_have_value("G")
    route.click("Undo")
    link = route.link()

    # Another tab, and another chapter, as on another day.
    tree = Widget(page.context.new_page(), BASE, "tree")
    has(tree.find("[name=kept]").inner_text(), f"{name}.csv: 3 towns")
    tree.click("Open")
    tree.click("Last")
    has(tree.status(), "total length 15.")
    tree.click("Take off the list")
    expect(tree.find(".shelf")).to_be_hidden()
    tree.click("Put it back on the list")
    expect(tree.find("[name=kept] option")).to_have_count(1)
    tree.click("Start again")
    open_file(tree, "map.json", saved)
    tree.click("Use this map")
    tree.click("Last")
    has(tree.status(), "total length 15.")
    shared = Widget(page, BASE, "route", link)
    expect(shared.find("[name=from]")).to_have_value(name)
    expect(page.locator(".play img")).to_have_count(0)


def a_paste_replaces_nothing_and_outlasts_a_reload(page):
    tree = Widget(page, BASE, "tree")
    tree.unfold()
    tree.find("textarea").fill("P,Q,1")
    tree.click("Preview")
    expect(tree.find(".towns button")).to_have_count(10)
    tree.find("textarea").fill("P,Q,2")
    expect(tree.find(".preview")).to_have_count(0)
    page.reload()
    expect(tree.attach(tree.figure).find("textarea")).to_have_value("P,Q,2")


def two_taps_flood_a_town_of_ones_own(page):
    route = alone(page, BASE, "game=route")
    open_file(route, "export.geojson", CITY.read_bytes())
    route.click("Use this map")
    tap(route, share(route, 0.3, 0.6))
    tap(route, share(route, 0.7, 0.3))
    expect(route.button("Pause")).to_be_visible()
    expect(route.find(".status")).to_contain_text("The route by car is")
    expect(route.button("Play")).to_be_visible()
    route.click("On foot")
    has(route.status(), "The route on foot is")


def the_preview_asks_and_a_map_keeps_its_name_and_ends(page):
    route = alone(page, BASE, "game=route")
    open_file(route, "roads.csv", b"from;to;km\nAsh;Bay;1,500\nBAY;Cove;2\nCove;Dale;1")
    for answer in ["Decimals follow a comma (1.500)", "Such names are one town"]:
        expect(route.button("Use this map")).to_be_disabled()
        route.click(answer)
    route.click("Use this map")
    route.find("[name=to]").fill("Cove")
    route.type("Enter")
    route.find("[name=title]").fill("Our walk")
    with page.expect_download() as download:
        route.click("Save file")
    assert download.value.suggested_filename == "Our walk.json"
    saved = Path(download.value.path()).read_bytes()

    later = alone(page.context.new_page(), BASE, "game=route")
    has(later.find("[name=kept]").inner_text(), "Our walk: 4 towns")
    later.click("Open")
    later.click("Last")
    has(later.status(), "From Ash to Cove the route is Ash, Bay, Cove, of length 3.5")
    later.click("Start again")
    open_file(later, "copy.json", saved)
    later.click("Use this map")
    expect(later.find("[name=to]")).to_have_value("Cove")
    expect(later.find("[name=title]")).to_have_value("Our walk")


def two_fingers_zoom_and_one_then_pans(page):
    tree = alone(page, BASE, "game=tree")
    share(tree, 0, 0)
    (x, y), before = spot(tree, "B"), spot(tree, "J")
    touch(tree, *([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    assert is_near(spot(tree, "B"), (x, y))
    assert is_near(spot(tree, "J"), (2 * before[0] - x, 2 * before[1] - y))
    drag(tree, (x + 40, y + 40), (x + 10, y + 80))
    assert is_near(spot(tree, "B"), (x - 30, y + 40))
    expect(tree.button("Undo")).to_be_disabled()
    tree.click("Fit")
    assert is_near(spot(tree, "J"), before)


def with_no_database_the_reader_is_told_and_can_go_on(page):
    page.add_init_script("indexedDB.open = () => { throw new Error('denied') }")
    tree = alone(page, BASE, "game=tree")
    open_file(tree, "map.csv", b"P,Q,2")
    tree.click("Use this map")
    expect(tree.find(".unstored")).to_be_visible()
    tree.click("Last")
    has(tree.status(), "total length 2.")
    page.reload()
    expect(tree.attach(tree.figure).problem).to_contain_text("no longer has")


def outside_edit_no_swipe_or_arrow_moves_a_town(page):
    for name in ["route", "tree"]:
        widget = alone(page, BASE, f"game={name}")
        share(widget, 0, 0)
        x, y = spot(widget, "B")
        drag(widget, (x, y), (x + 60, y + 10))
        widget.find(".towns [value=B]").focus()
        widget.type("ArrowDown")
        assert "has moved" not in widget.status()
        expect(widget.button("Undo")).to_be_disabled()


def a_town_is_tapped_and_dragged_by_its_name(page):
    tree = alone(page, BASE, "game=tree")
    open_file(tree, "towns.csv", FRANCE.read_bytes())
    tree.click("Use this map")
    tree.click("Edit")

    def name_of(town):
        share(tree, 0, 0)
        box = tree.find(".sheet text").get_by_text(town, exact=True).bounding_box()
        return box["x"] + box["width"] - 3, box["y"] + box["height"] / 2

    for town in ["Strasbourg", "Bordeaux", "Paris"]:
        tap(tree, name_of(town))
        assert tree.status() == f"That is {town}."
    drag(tree, name_of("Bordeaux"), share(tree, 0.1, 0.9))
    has(tree.status(), "Bordeaux has moved")


def a_link_opens_where_it_was_made_and_leaves_a_way_back(page):
    def game(name):
        return Widget.within(page.locator(f"[data-play{name}]"))

    page.goto(BASE + "shortest-path.html")
    link = game("^='route?map=helsinki'").link()
    seven = Widget(page, BASE, "route", link)
    expect(seven.find(".towns button")).to_have_count(7)
    city = game("^='route?map=helsinki'")
    expect(city.button("Undo")).to_be_enabled()
    page.goto(BASE + "play.html" + link)
    has(Widget.within(page.locator(".stage")).status(), "m long.")

    # The first links had only the name.
    older = "#play=1.route." + link.split(".")[2]
    seven = Widget(page, BASE, "route", older)
    has(seven.status(), "m long.")
    page.reload()
    seven.attach(seven.figure).click("Start again")
    seven.tap("A")
    has(seven.status(), "Right. Settle A")


def asks_before_leaving(page):
    return not page.evaluate(
        "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    )


def a_map_that_is_not_stored_is_not_left_without_asking(page):
    tree = alone(page, BASE, "game=tree")
    tree.click("Edit")
    tap(tree, share(tree, 0.05, 0.05))
    assert not asks_before_leaving(page)
    page.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
          throw new DOMException("full", "QuotaExceededError");
        } }"""
    )
    for corner in [(0.95, 0.05), (0.95, 0.95)]:
        tap(tree, share(tree, *corner))
        assert asks_before_leaving(page)
    tree.click("Undo")
    expect(tree.find(".unstored")).to_be_visible()
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    tree.click("Save file")
    assert not asks_before_leaving(page)
    open_file(tree, "towns.csv", FRANCE.read_bytes())
    tree.click("Use this map")
    assert asks_before_leaving(page)
    tree.click("Save file")
    assert not asks_before_leaving(page)


def nor_is_a_game_or_pasted_text(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('no') }")
    game = alone(page, BASE, "game=juniper")
    assert not asks_before_leaving(page)
    game.tap(22)
    assert asks_before_leaving(page)
    game.click("Undo")
    assert not asks_before_leaving(page)
    tree = alone(page, BASE, "game=tree")
    tree.unfold()
    for text in ["P,Q,1", ""]:
        tree.find("textarea").fill(text)
        assert asks_before_leaving(page) == bool(text)


BASE = serve(sys.argv[1])
with chromium() as browser:
    tests = [
        a_map_is_drawn_on_its_picture_and_the_result_is_in_sight,
        the_keyboard_can_do_it_all,
        a_file_is_previewed_kept_saved_and_opened_again,
        a_paste_replaces_nothing_and_outlasts_a_reload,
        two_taps_flood_a_town_of_ones_own,
        the_preview_asks_and_a_map_keeps_its_name_and_ends,
        two_fingers_zoom_and_one_then_pans,
        with_no_database_the_reader_is_told_and_can_go_on,
        outside_edit_no_swipe_or_arrow_moves_a_town,
        a_town_is_tapped_and_dragged_by_its_name,
        a_link_opens_where_it_was_made_and_leaves_a_way_back,
        a_map_that_is_not_stored_is_not_left_without_asking,
        nor_is_a_game_or_pasted_text,
    ]
    phone = {"width": 375, "height": 667}
    run_each(browser, BASE, tests, viewport=phone, has_touch=True)
