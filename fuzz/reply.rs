//! Any state and input get a page or a reason, in which text stays text.
//!
//! An input is a widget's name, its state, and then a line `name=value` for
//! each field. That spares the fuzzer from learning JSON inside JSON.

#![no_main]

use perfect_play::web::reply;
use serde_json::{Value, json};
use std::collections::BTreeMap;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let (widget, state) =
        (lines.next(), lines.next().filter(|s| !s.is_empty()));
    let input: BTreeMap<_, _> = lines.flat_map(|l| l.split_once('=')).collect();
    let request = json!({"widget": widget, "state": state, "input": input});
    let link = json!({"widget": widget, "link": state});
    for request in [&request.to_string(), &link.to_string(), text] {
        let answer: Value = serde_json::from_str(&reply(request)).unwrap();
        let keys = ["answer", "html", "link", "refusal"];
        assert!(keys.iter().any(|&key| !answer[key].is_null()));
        assert!(!answer["html"].as_str().unwrap_or("").contains("<script"));
    }
});
