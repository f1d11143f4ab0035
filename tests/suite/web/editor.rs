//! The map editor that the two steppers share.

use super::Page;
use crate::support::{assert_has, between};
use perfect_play::roads::Map;
use perfect_play::roads::shortest_path::dijkstra;
use perfect_play::roads::spanning_tree::kruskal;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const PLACES: &str = "name,x,y\nA,0,0\nB,10,1\nC,20,0\nD,10,-9";
/// Thirty towns, at roughly their real places.
const FRANCE: &str = include_str!("towns.csv");

impl Page {
    fn editing(widget: &'static str) -> Self {
        let mut page = Self::open(widget);
        page.press("tool", "edit");
        page
    }

    /// Where each town in sight is drawn.
    fn spots(&self) -> BTreeMap<String, (f64, f64)> {
        let spot = |tag: &str| {
            let first = |open| between(tag, open, "\"").concat();
            let point = first(" data-x=\"")
                .parse()
                .ok()
                .zip(first(" data-y=\"").parse().ok());
            Some((first(" value=\""), point?))
        };
        between(self.html(), "<button", ">")
            .into_iter()
            .filter_map(spot)
            .collect()
    }

    /// The middle of each town's name, where the picture has written it.
    fn names(&self) -> BTreeMap<String, (f64, f64)> {
        let (svg, towns) =
            (between(self.html(), "<svg", "</svg>")[0], self.spots());
        let size =
            between(svg, "viewBox=\"0 0 ", "\"")[0].split_once(' ').unwrap();
        let name = |text: &str| {
            let share = |open, whole: &str| {
                let part: f64 = between(text, open, "\"")[0].parse().unwrap();
                part / whole.parse::<f64>().unwrap()
            };
            // A long name may be cut short, and a label may follow it.
            let words = text.rsplit('>').next()?;
            let is_it = |town: &&String| match words.split_once('…') {
                Some((start, _)) => town.starts_with(start),
                None => format!("{words} ").starts_with(&format!("{town} ")),
            };
            let town = towns.keys().find(is_it)?;
            Some((
                town.clone(),
                (share(" x=\"", size.0), share(" y=\"", size.1)),
            ))
        };
        between(svg, "<text", "</text>").into_iter().filter_map(name).collect()
    }

    fn at(&mut self, verb: &str, value: &str, (x, y): (f64, f64)) -> &str {
        self.submit(
            verb,
            &[("value", value), ("x", &x.to_string()), ("y", &y.to_string())],
        )
    }

    fn file(&mut self) -> String {
        self.send("save", &[])["download"]["text"].as_str().unwrap().to_owned()
    }
}

fn road<'a>(
    a: &'a str,
    b: &'a str,
    length: &'a str,
) -> [(&'a str, &'a str); 3] {
    [("a", a), ("b", b), ("length", length)]
}

#[test]
fn a_map_is_drawn_by_taps_and_drags() {
    let mut page = Page::editing("route");
    page.press("last", "");
    assert_has(page.at("point", "", (0.05, 0.05)), "H is a new town.");
    page.submit("rename", &[("value", "H"), ("name", "Hill")]);
    for (other, length, index) in [("A", "0,25", "11"), ("G", "1,5", "12")] {
        page.submit("join", &[("value", "Hill"), ("other", other)]);
        assert_has(page.html(), "data-asks");
        page.submit("recost", &[("value", index), ("length", length)]);
    }
    assert_has(page.status(), "A, Hill, G, of length 1.75.");
    let way = [("value", "12"), ("length", "1.5"), ("way", "back")];
    assert_has(page.submit("recost", &way), "G to Hill (one way) is now 1.5.");
    assert_has(page.status(), "of length 10.");

    let (a, b) = (page.spots()["A"], page.spots()["B"]);
    assert_eq!(
        page.at("point", "", ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0)),
        "That is A–B."
    );
    assert_has(page.press("demolish", "0"), "A–B has gone.");
    assert!(
        page.buttons("demolish").is_empty(),
        "a second tap has nothing to hit"
    );
    assert_has(
        page.submit("rename", &[("value", "G"), ("name", "Goal")]),
        "From A to Goal",
    );
    assert_has(page.press("delete", "Goal"), "From A to Hill");
}

#[test]
fn a_slip_is_refused_and_changes_nothing() {
    let mut page = Page::editing("route");
    page.refuses("add", &road("a", "G", "1"), "but there is \"A\"");
    page.refuses("add", &road("A", "A", "1"), "two different towns");
    page.refuses("add", &road("A", "B", "-1"), "negative");
    page.refuses("add", &road("A", "B", "250 m"), "one unit");
    page.refuses("add", &road("A", "B", "1,500"), "ambiguous");
    page.refuses("rename", &[("value", "A"), ("name", "B")], "both called");
    page.refuses(
        "rename",
        &[("value", "A"), ("name", "b")],
        "but there is \"B\"",
    );
    page.refuses(
        "drag",
        &[("value", "A"), ("x", "NaN")],
        "no place on the picture",
    );
    assert_has(
        page.submit("add", &road("A", "Hill", "2")),
        "Hill is a new town.",
    );
    page.refuses("set", &[("from", "Hil")], "Hill");
    page.press("blank", "");
    page.refuses("delete", &[("value", "A")], "needs a town");
}

#[test]
fn every_change_can_be_undone_and_redone_even_after_a_reload() {
    for widget in ["route", "tree"] {
        let mut page = Page::editing(widget);
        let mut files = vec![page.file()];
        for change in [
            (|page| page.submit("add", &road("A", "Z", "2")))
                as fn(&mut Page) -> &str,
            |page| page.at("drag", "B", (0.3, 0.3)),
            |page| page.press("delete", "A"),
            |page| page.paste(PLACES),
            |page| page.submit("rename", &[("value", "A"), ("name", "Ash")]),
            |page| page.press("again", ""),
        ] {
            change(&mut page);
            files.push(page.file());
        }
        assert!(files.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(files[0], files[6]);
        // Another thread holds no map, like the worker of a new page.
        let reloaded = move || {
            for file in files[..6].iter().rev() {
                page.press("undo", "");
                assert_eq!(page.file(), *file);
            }
            for file in &files[1..] {
                page.press("redo", "");
                assert_eq!(page.file(), *file);
            }
            page.kept = json!({});
            page
        };
        let mut page = std::thread::spawn(reloaded).join().unwrap();
        std::thread::spawn(move || {
            let reply = page.send("undo", &[]);
            assert!(reply["needs"].is_string() && reply["state"].is_null());
        })
        .join()
        .unwrap();
    }
}

#[test]
fn the_list_of_maps_follows_an_undo_but_keeps_what_a_file_replaced() {
    let mut page = Page::editing("tree");
    let first = page.send("delete", &[("value", "A")])["keep"].take();
    let second = page.send("delete", &[("value", "B")])["keep"].take();
    assert_eq!(second["replaces"], first["id"]);
    page.paste(PLACES);
    assert_eq!(
        page.send("undo", &[])["keep"],
        json!({"id": second["id"], "new": null, "replaces": null, "details": {}})
    );
    assert_eq!(page.send("undo", &[])["keep"]["replaces"], second["id"]);
}

#[test]
fn a_saved_file_and_a_link_open_as_the_same_map() {
    for text in [
        PLACES,
        "name,lat,lon\nA,1,179\nB,2,-179",
        "from,to,km,oneway\nA,B,0.1234567890123456,yes",
    ] {
        let mut page = Page::open("route");
        page.paste(text);
        let file = page.file();
        assert!(file.starts_with("{\"version\":2,"));
        assert!(
            Map::parse(&file)
                .unwrap()
                .roads()
                .eq(Map::parse(text).unwrap().roads())
        );
        let mut other = Page::follow("route", &page.link());
        assert_eq!(other.state()["process"]["kept"], Value::Null);
        assert_eq!(other.press("last", ""), page.press("last", ""));
    }
    let row = |town| format!("t{town},t{},1\n", town + 1);
    let mut page = Page::open("tree");
    page.paste(&String::from_iter((0..3000).map(row)));
    page.refuses("share", &[], "too large for a link");
    assert_has(page.press("last", ""), "3000");
    assert!(page.shown["state"].as_str().unwrap().len() < 3000);
}

#[test]
fn a_dragged_town_moves_alone_and_no_other_route_changes() {
    for text in [PLACES, "A,B,3\nB,C,4\nC,D,1"] {
        let mut page = Page::open("route");
        page.paste(text);
        page.submit("set", &[("to", "C")]);
        let length = |page: &mut Page| {
            between(page.press("last", ""), "route is ", " The").concat()
        };
        let (before, mut spots) = (length(&mut page), page.spots());
        page.at("drag", "D", (0.97, 0.05));
        let (mut after, _) = (page.spots(), spots.remove("D"));
        let (x, y) = after.remove("D").unwrap();
        assert!((x - 0.97).hypot(y - 0.05) < 0.01);
        assert_eq!((after, length(&mut page)), (spots, before));
    }
}

#[test]
fn roads_between_places_change_only_once_the_reader_has_asked() {
    let mut page = Page::editing("tree");
    page.paste(PLACES);
    page.refuses("add", &road("A", "B", "1"), "Keep only short roads");
    page.press("thin", "");
    assert_has(page.submit("add", &road("A", "B", "1")), "A–B is now 1.");
}

#[test]
fn zooming_in_names_towns_and_a_tap_goes_to_the_nearest() {
    let row = |n: u32| {
        format!(
            "Town {n},{},{}\n",
            50.0 + f64::from(n / 20) / 7.0,
            f64::from(n % 20) / 3.0
        )
    };
    let mut page = Page::open("tree");
    page.paste(
        &("name,lat,lon\n".to_owned() + &String::from_iter((0..400).map(row))),
    );
    assert!(page.spots().is_empty());
    assert_eq!(page.at("point", "", (0.0, 1.0)), "That is Town 0.");
    assert_has(page.html(), ">Town 0</text>");
    page.press("zoom", "4");
    let spots = page.spots();
    assert!((4..60).contains(&spots.len()));
    let lacks = |name: &&String| !page.html().contains(&format!(">{name}</t"));
    let unnamed = spots.keys().filter(lacks).count();
    assert!(4 * unnamed < spots.len(), "{unnamed} of {}", spots.len());
    if unnamed > 0 {
        assert_has(page.html(), &format!("no room for {unnamed} name"));
    }
    for (name, (x, y)) in spots {
        assert_eq!(
            page.at("point", "", (x + 0.03, y - 0.03)),
            format!("That is {name}.")
        );
        assert_has(page.html(), &format!(">{name}</text>"));
    }
    assert_has(page.press("last", ""), "of length 22.454 km");
    assert_has(page.html(), "<li>Town 0–Town 20, 15.885 km</li>");
    page.press("fit", "");
    assert!(page.spots().is_empty());
}

#[test]
fn two_taps_on_a_city_start_the_flood() {
    let mut page = Page::start("route?map=helsinki");
    assert_has(page.at("point", "", (0.3, 0.6)), "Now tap the goal.");
    assert!(!page.html().contains("data-flow"));
    assert_has(page.at("point", "", (0.7, 0.5)), "The goal is");
    assert_has(page.html(), "data-flow");
    let ending = page.press("last", "").to_owned();
    assert_has(&ending, "m long.");
    assert_eq!(Page::follow("route", &page.link()).status(), ending);
    // Near the edge, some streets lead only in or only out.
    for step in 0..20 {
        let along = f64::from(step) / 19.0;
        page.at("point", "", (0.0, along));
        page.at("point", "", (1.0, 1.0 - along));
        assert_has(page.press("last", ""), " long.");
    }
    page.refuses("set", &[("from", "24.94,60.17")], "latitude comes first");
    let has_credit =
        |page: &Page| !between(page.html(), "<a ", ">")[0].contains("hidden");
    page.submit("demolish", &[("value", "0")]);
    assert!(has_credit(&page));
    page.paste(PLACES);
    assert!(!has_credit(&page));
}

#[test]
fn short_roads_join_near_neighbours_and_hold_the_shortest_tree() {
    let thinned = |text: &str| {
        let mut page = Page::open("tree");
        page.paste(text);
        page.press("thin", "");
        let (all, few) =
            (Map::parse(text).unwrap(), Map::parse(&page.file()).unwrap());
        assert_eq!(kruskal(&few).roads(), kruskal(&all).roads());
        few
    };
    let france = thinned(FRANCE);
    let longest = france.roads().map(|road| road.length).max().unwrap();
    assert!(longest.approximate() < 250.0, "{longest}");
    assert!(france.road_count() > france.town_count(), "routes have a choice");

    // On so small a grid, many lengths tie and many towns are in line.
    let mut random = fastrand::Rng::with_seed(1);
    for towns in 2..40 {
        let row = |n| format!("t{n},{},{}\n", random.u8(..9), random.u8(..9));
        thinned(&format!(
            "name,x,y\n{}",
            String::from_iter((0..towns).map(row))
        ));
    }
}

#[test]
fn a_tap_on_a_name_is_a_tap_on_its_town() {
    for (widget, tool) in [
        ("route", "guess"),
        ("route", "ends"),
        ("route", "edit"),
        ("tree", "guess"),
        ("tree", "edit"),
    ] {
        let mut page = Page::open(widget);
        page.paste(FRANCE);
        page.press("tool", tool);
        let (before, names) = (page.shown.clone(), page.names());
        assert!(names.len() > 15, "{names:?}");
        for (town, (x, y)) in names {
            page.shown = before.clone();
            let wanted = page.press("tap", &town).to_owned();
            for along in [-0.025, 0.0, 0.025] {
                page.shown = before.clone();
                assert_eq!(
                    page.at("point", "", (x + along, y)),
                    wanted,
                    "{tool}"
                );
            }
        }
    }
}

#[test]
fn every_town_of_the_route_is_named() {
    let mut page = Page::open("route");
    page.paste(FRANCE);
    page.press("thin", "");
    let map = Map::parse(&page.file()).unwrap();
    let towns = Vec::from_iter(map.towns().map(|town| map.name(town)));
    for (index, &from) in towns.iter().enumerate() {
        for &to in towns.iter().skip(index % 3).step_by(3) {
            page.submit("set", &[("from", from), ("to", to), ("step", "99")]);
            let (names, route) = (
                page.names(),
                dijkstra(&map, from, to).unwrap().route().unwrap(),
            );
            let still = perfect_play::figures::roads::route(&route).to_svg();
            for town in route.names() {
                assert!(
                    names.contains_key(&town),
                    "{town}, from {from} to {to}"
                );
                assert_has(&still, &format!(">{town}</text>"));
            }
        }
    }
}

#[test]
fn the_map_that_a_link_replaced_and_the_chapters_can_both_be_had_back() {
    for widget in ["route", "tree"] {
        let mut page = Page::open(widget);
        let chapters = page.file();
        page.press("delete", "B");
        let own = page.file();
        let mut other = Page::open(widget);
        other.paste(PLACES);
        let shared = other.file();
        page.shown = super::ask(json!({
            "widget": widget, "state": page.shown["state"], "link": other.link(),
        }));
        assert_eq!(page.file(), shared);
        for (verb, file) in
            [("undo", &own), ("redo", &shared), ("again", &chapters)]
        {
            assert!(
                page.buttons("aria-disabled").iter().all(|it| it.0 != verb)
            );
            page.press(verb, "");
            assert_eq!(page.file(), *file, "{verb}");
        }
    }
}
