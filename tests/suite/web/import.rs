//! A reader's file, on its way into the page.

use super::Page;
use crate::roads::workbook;
use crate::support::{assert_has, between};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

fn import(input: Value) -> Value {
    let request = json!({"input": input}).to_string();
    serde_json::from_str(&perfect_play::web::import(&request)).unwrap()
}

fn map_of(reply: &Value) -> Value {
    let text =
        reply["keep"]["new"][0].as_str().unwrap_or_else(|| panic!("{reply}"));
    serde_json::from_str::<Value>(text).unwrap()["map"].take()
}

impl Page {
    /// Pastes a map, and accepts it.
    pub fn paste(&mut self, text: &str) -> &str {
        let reply = import(json!({"text": text}));
        self.keep(&reply);
        self.press(
            "take",
            reply["keep"]["id"].as_str().unwrap_or_else(|| panic!("{reply}")),
        )
    }
}

#[test]
fn text_a_file_and_a_workbook_give_one_map_whose_names_stay_text() {
    let text = "from,to,length\n<img src=x>,\"\"\"><b>\",4\n";
    let wide = Vec::from_iter(
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes),
    );
    let cells = [("A1", "&lt;img src=x>"), ("B1", "\">&lt;b>"), ("C1", "4")];
    let pasted = import(json!({"text": text}));
    for bytes in [wide, workbook(&[&cells])] {
        let opened = import(json!({"file": BASE64_STANDARD.encode(bytes)}));
        assert_eq!(opened["keep"], pasted["keep"]);
    }
    let mut shown = vec![pasted["html"].as_str().unwrap().to_owned()];
    for widget in ["route", "tree"] {
        let mut page = Page::open(widget);
        page.paste(text);
        page.press("tool", "edit");
        page.press("tap", "<img src=x>");
        assert_has(page.press("last", ""), "4");
        shown.push(Page::follow(widget, &page.link()).html().to_owned());
    }
    for html in shown {
        assert_has(&html, "&lt;img src=x&gt;");
        assert!(!html.contains("<img") && !html.contains("<b>"));
    }
}

#[test]
fn the_preview_shows_each_columns_role_and_a_choice_overrules_it() {
    let text = "Source,Target,Type,Weight\nB,A,Directed,1";
    let roles = |reply: &Value| {
        let table =
            between(reply["html"].as_str().unwrap(), "<table>", "</tr>")[0];
        between(table, "selected=\"\">", "<").join(", ")
    };
    let guessed = import(json!({"do": "paste", "text": text}));
    assert_eq!(roles(&guessed), "from, to, not used, length");
    assert_has(guessed["html"].as_str().unwrap(), "Not used: \"Type\"");
    let mut input = json!({"do": "recolumn", "text": text, "column0": "from", "column1": "to", "column2": "oneway", "column3": "length"});
    let chosen = import(input.clone());
    assert_eq!(
        map_of(&chosen)["roads"],
        json!([{"from": "B", "to": "A", "length": 1, "one_way": true}])
    );
    assert!(!chosen["html"].as_str().unwrap().contains("doubt"));
    // Half way through a swap, the menus keep what was chosen.
    input["column0"] = "to".into();
    let clash = import(input);
    assert_eq!(
        (roles(&clash), &clash["keep"]),
        ("to, to, oneway, length".into(), &Value::Null)
    );
}

#[test]
fn a_refused_file_still_has_its_preview_and_a_way_through() {
    for (text, saying, mut cure, towns) in [
        (
            "1,565,575\n2,25,185",
            "the format places",
            json!({"format": "places"}),
            2,
        ),
        (
            "-,7,9\n7,-,5\n9,5,-",
            "Names: in the first column",
            json!({"name": "name=1"}),
            2,
        ),
        ("0,1,2\nA,B,4", "0–1", json!({"header": "1"}), 2),
        (
            "from,to,km,miles\nA,B,8,5",
            "menus above",
            json!({"do": "recolumn", "column0": "from", "column1": "to", "column2": "skip", "column3": "length"}),
            2,
        ),
    ] {
        let html = import(json!({"text": text}))["html"].to_string();
        assert_has(&html, saying);
        assert!(!html.contains("--"), "{html}");
        cure["text"] = text.into();
        assert_eq!(
            map_of(&import(cure))["towns"].as_array().unwrap().len(),
            towns
        );
    }
    assert_has(
        import(json!({"text": " "}))["refusal"].as_str().unwrap(),
        "missing",
    );
    let huge = import(json!({"text": "a,b,1\n".repeat(10_000_001)}));
    assert_has(huge["refusal"].as_str().unwrap(), "60,000,000 bytes");
    assert_has(
        import(json!({"text": "p sp 250001 0"}))["html"].as_str().unwrap(),
        "250,000",
    );
}
