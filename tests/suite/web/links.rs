//! Shared links, which must open in every later edition.

use super::Page;
use crate::support::{assert_has, between};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use perfect_play::web::widget_names;
use serde_json::Value;

/// Links as they were made, each with a tab and part of what it shows. Lines
/// may be added, but a link must never be changed.
pub fn kept_links() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("links.tsv").lines();
    lines.map(|line| line.split_once('\t').unwrap())
}

fn widget_of(link: &'static str) -> &'static str {
    link.split('.').nth(1).unwrap()
}

#[test]
fn links_of_version_1_still_open() {
    for (link, shown) in kept_links() {
        let mut page = Page::follow(widget_of(link), link);
        assert_eq!(page.shown["refusal"], Value::Null, "{link}");
        assert_has(page.status(), shown);
        let again = Page::follow(page.widget, &page.link());
        assert_eq!(again.shown, page.shown);
    }
    for widget in widget_names() {
        let has_link = kept_links().any(|(link, _)| widget_of(link) == widget);
        assert!(has_link, "links.tsv needs a link to {widget}");
    }
}

#[test]
fn a_damaged_link_gives_its_reason_and_the_usual_start() {
    let good = Page::open("juniper").link();
    let with = |state: &str| format!("play=1.juniper.{}", BASE64.encode(state));
    let game = |board: u32, moves: &str| {
        with(&format!(
            r#"{{"table":{{"board":{board},"opening":"even"}},
                "computer":null,"moves":{moves}}}"#
        ))
    };
    for (link, reason) in [
        ("play=".to_owned(), "damaged"),
        (good[..good.len() - 9].to_owned(), "damaged"),
        (good.replace("=1.", "=2."), "later edition"),
        (Page::open("nim").link(), "another page"),
        (good.clone() + &"A".repeat(30_000), "longer than any"),
        (with(&"[".repeat(10_000)), "damaged"),
        (game(4_000_000_000, "[]"), "from 1 to 1000"),
        (game(40, "[22,22]"), "22"),
    ] {
        let page = Page::follow("juniper", &link);
        let refusal = page.shown["refusal"].as_str().unwrap();
        assert_has(refusal, "here is the usual start");
        assert_has(refusal, reason);
        assert_eq!(page.html(), Page::open("juniper").html());
    }
}

/// Each copy of `value` in which one part has been replaced by `odd`.
fn with_one_change(value: &Value, odd: &Value) -> Vec<Value> {
    let mut copies = vec![odd.clone()];
    let keys: Vec<String> = match value {
        Value::Array(all) => (0..all.len()).map(|i| i.to_string()).collect(),
        Value::Object(all) => all.keys().cloned().collect(),
        _ => Vec::new(),
    };
    for path in keys.iter().map(|key| format!("/{key}")) {
        for part in with_one_change(value.pointer(&path).unwrap(), odd) {
            let mut copy = value.clone();
            *copy.pointer_mut(&path).unwrap() = part;
            copies.push(copy);
        }
    }
    copies
}

#[test]
fn whatever_a_link_holds_it_opens_and_its_buttons_answer() {
    let odd: Vec<Value> = serde_json::from_str(
        r#"[0, 1, 99, -1, 4294967295, 18446744073709551615, 1e308, null, true,
            "", "0", "<b>", "1e999999999", [], [0, 0], {}]"#,
    )
    .unwrap();
    for (link, _) in kept_links() {
        let (widget, state) = (widget_of(link), link.rsplit('.').next());
        let state = BASE64.decode(state.unwrap()).unwrap();
        let state = serde_json::from_slice(&state).unwrap();
        for copy in odd.iter().flat_map(|odd| with_one_change(&state, odd)) {
            let state = BASE64.encode(copy.to_string());
            let mut page =
                Page::follow(widget, &format!("play=1.{widget}.{state}"));
            let is_new = page.shown["refusal"].is_null();
            for (verb, value) in page.buttons("").iter().rev().take(12) {
                if is_new {
                    page.send(verb, &[("value", value)]);
                }
                assert!(between(page.html(), "<b>", "<").is_empty(), "{copy}");
            }
        }
    }
}

#[test]
fn a_link_with_no_hints_puts_away_the_answers_that_were_on_show() {
    for (game, verb, secret) in [
        ("worksheet", "answers", "class=\"answer\""),
        ("juniper", "hint", "You can win"),
        ("nim", "binary", "<svg"),
        ("pairs", "walk", "joins two singles"),
        ("drive", "best", "length 10"),
        ("network", "best", "only in the best"),
        ("tree", "last", "83"),
    ] {
        let mut page = Page::open(game);
        page.press(verb, "");
        let link = page.link();
        for conceals in [false, true] {
            let request = serde_json::json!({"widget": game, "link": link, "conceals": conceals});
            let reply = super::ask(request);
            let shown = reply[if game == "tree" { "status" } else { "html" }]
                .as_str()
                .unwrap();
            assert_eq!(shown.contains(secret), !conceals, "{game}");
        }
    }
}

/// The reply to `input` on a page whose address turns off the hints.
fn without_hints(page: &Page, input: Value) -> Value {
    let (widget, state) = (page.widget, &page.shown["state"]);
    super::ask(serde_json::json!({
        "widget": widget, "state": state, "input": input, "conceals": true,
    }))
}

#[test]
fn with_no_hints_a_kept_game_loses_its_aids_but_not_its_place() {
    let nothing = serde_json::json!({});
    let mut nim = Page::open("nim");
    let plain = nim.shown.clone();
    nim.press("binary", "");
    assert_eq!(without_hints(&nim, nothing.clone()), plain);
    let mut tree = Page::open("tree");
    tree.press("last", "");
    assert_eq!(without_hints(&tree, nothing), tree.shown);
}

#[test]
fn with_no_hints_nothing_else_gives_the_answer_away() {
    let mut pairs = Page::open("pairs");
    for verb in ["walk", "swap"] {
        assert_eq!(pairs.buttons("class=\"help\"")[0].0, verb);
        pairs.press(verb, "");
    }

    let new_number = serde_json::json!({"do": "set", "number": "73/31"});
    let reply = without_hints(&Page::open("fraction"), new_number);
    assert_has(reply["html"].as_str().unwrap(), "Step 0 of 5");

    let mut network = Page::open("network");
    for town in "ABBCCDDEEFFGGHHIIJ".chars() {
        network.press("tap", &town.to_string());
    }
    assert_has(network.status(), "does it for 80.");
    let reply = without_hints(&network, serde_json::json!({}));
    let status = reply["status"].as_str().unwrap();
    assert!(status.ends_with("There is a cheaper way."), "{status}");
}

#[test]
fn a_link_names_the_settings_that_tell_its_game_from_a_twin() {
    let page = Page::start("drive?towns=4");
    for (settings, name) in
        [("towns=4", "drive?towns=4"), ("", "drive"), ("a=1.5", "drive")]
    {
        let reply = super::ask(serde_json::json!({
            "widget": "drive", "settings": settings,
            "state": page.shown["state"], "input": {"do": "share"},
        }));
        let link = reply["link"].as_str().unwrap();
        assert_eq!(link.split('.').nth(1), Some(name));
        assert_eq!(Page::follow("drive", link).shown, page.shown);
    }
}
