//! The module, in real Chromium.

use super::{ask, links::kept_links};
use crate::support::python::{axe, browser_script};
use crate::support::{run, scratch, site, write};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use std::io::Write;

#[test]
fn each_module_is_at_most_700_kb_gzipped() {
    for name in ["play/library.wasm", "play/import.wasm"] {
        let module = std::fs::read(site().join(name)).unwrap();
        let mut zip = GzEncoder::new(Vec::new(), Compression::default());
        zip.write_all(&module).unwrap();
        let size = zip.finish().unwrap().len();
        assert!(size <= 700_000, "{name}: {size}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn every_game_can_be_played_on_a_plain_file_server() {
    run(browser_script("play.py").arg(site())).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn ordinary_slips_lose_no_game_and_make_no_move() {
    run(browser_script("slips.py").arg(site())).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn a_map_of_ones_own_is_drawn_opened_and_kept() {
    run(browser_script("maps.py").arg(site())).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn whatever_looks_playable_is() {
    run(browser_script("pictures.py").arg(site())).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn each_lesson_can_be_followed_word_for_word() {
    run(browser_script("lessons.py").arg(site())).succeeds();
}

#[test]
#[ignore = "needs Chromium"]
fn the_story_can_be_read_alone_and_sheets_print_as_they_should() {
    run(browser_script("reading.py").arg(site())).succeeds();
}

#[test]
#[ignore = "needs Chromium and npm"]
fn axe_finds_no_violation_in_any_theme() {
    run(browser_script("access.py").arg(site()).arg(axe())).succeeds();
}

/// One question on each topic. Some are bad, and must be refused alike.
fn questions(random: &mut fastrand::Rng) -> [Value; 10] {
    let mut below = |most: u64| random.u64(..most);
    let digits = format!("{}{}", below(u64::MAX), below(u64::MAX));
    let towns: Vec<_> = (0..2 + below(40))
        .map(|n| json!({"name": n.to_string(), "place": [below(999), below(999)]}))
        .collect();
    let roads: Vec<_> = (0..below(40))
        .map(|_| [9, 9, 99].map(|most| below(most).to_string()))
        .map(
            |[from, to, n]| json!({"from": from, "to": to, "length": n + ".5"}),
        )
        .collect();
    let opening = ["even", "any"][below(2) as usize];
    [
        json!({"topic": "juniper", "board": below(3000), "opening": opening,
               "verify": true}),
        json!({"topic": "chain", "board": below(60), "seed": below(99)}),
        json!({"topic": "nim", "rows": [below(1 << 40), below(9), below(9)]}),
        json!({"topic": "euclid", "a": below(1 << 40), "b": below(9999)}),
        json!({"topic": "divisible", "number": digits,
               "by": below(40).to_string()}),
        json!({"topic": "fraction",
               "number": format!("{digits}/{}", below(1 << 50))}),
        json!({"topic": "pell", "d": below(2000).to_string()}),
        json!({"topic": "frog", "pads": below(5000).to_string(),
               "jumps": format!("1,{}", below(9))}),
        json!({"topic": "route", "map": {"roads": roads}, "from": "0",
               "to": "1"}),
        json!({"topic": "tree", "map": {"towns": towns, "straight": "plain"}}),
    ]
}

#[test]
#[ignore = "needs Chromium"]
fn native_and_browser_answers_agree() {
    let mut random = fastrand::Rng::with_seed(7);
    let asked = (0..40).flat_map(|_| questions(&mut random));
    let opened = kept_links().map(
        |(link, _)| json!({"widget": link.split('.').nth(1), "link": link}),
    );
    let requests: Vec<_> =
        asked.map(|q| json!({"question": q})).chain(opened).collect();
    let file = scratch("requests.json");
    write(&file, json!(requests).to_string());
    let ran = run(browser_script("ask.py").arg(site()).arg(file)).succeeds();
    let replies: Vec<Value> = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(replies.len(), requests.len());

    let mut topics = std::collections::BTreeSet::new();
    for (request, reply) in requests.iter().zip(replies) {
        assert_eq!(reply, ask(request.clone()), "{request}");
        if !reply["answer"].is_null() {
            topics.insert(request["question"]["topic"].to_string());
        }
    }
    assert_eq!(topics.len(), 10, "only these were answered: {topics:?}");
}
