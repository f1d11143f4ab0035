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
        let id = reply["keep"]["id"].as_str();
        let id = id.unwrap_or_else(|| panic!("{reply}"));
        let details = reply["keep"]["details"].to_string();
        self.submit("take", &[("value", id), ("details", &details)])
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
    assert_has(guessed["html"].as_str().unwrap(), "The column \"Type\"");
    let mut input = json!({"do": "recolumn", "text": text, "column0": "from", "column1": "to", "column2": "oneway", "column3": "length"});
    let chosen = import(input.clone());
    assert_eq!(
        map_of(&chosen)["roads"],
        json!([{"from": "B", "to": "A", "length": 1, "one_way": true}])
    );
    assert!(!chosen["html"].as_str().unwrap().contains("warning"));
    // Half way through a swap, the menus keep what was chosen.
    input["column0"] = "to".into();
    let clash = import(input);
    assert_eq!(
        (roles(&clash), &clash["keep"]),
        ("to, to, oneway, length".into(), &Value::Null)
    );
}

#[test]
fn the_preview_asks_and_each_button_gives_its_reading() {
    // The value of the button with this label, and the answers so far.
    let press = |text: &str, reply: &Value, label: &str| {
        let html = reply["html"].as_str().unwrap();
        assert!(!html.contains("--") && reply["keep"].is_null(), "{html}");
        let value = |mark: &str| {
            let tag = html.split('<').find(|it| it.contains(mark));
            let tag = tag.unwrap_or_else(|| panic!("{mark} in {html}"));
            let value = between(tag, "value=\"", "\"")[0];
            html_escape::decode_html_entities(value).into_owned()
        };
        let (value, answers) = (value(label), value("name=\"answers\""));
        import(
            json!({"do": "answer", "text": text, "value": value, "answers": answers}),
        )
    };
    for (text, labels, towns, length) in [
        ("1,565,575\n2,25,185", &["They are roads"][..], 4, json!(575)),
        ("-,1,2\n1,-,5\n2,5,-", &["They are distances"], 3, json!(1)),
        ("from,to,km,miles\nA,B,8,5", &["It is \"miles\""], 2, json!(5)),
        (
            "from;to;km\nA;B;1,500\nb;C;4",
            &["Decimals follow a comma", "Such names are one town"],
            3,
            json!(1.5),
        ),
    ] {
        let first = import(json!({"text": text}));
        let map = map_of(
            &labels.iter().fold(first, |reply, it| press(text, &reply, it)),
        );
        assert_eq!(map["towns"].as_array().unwrap().len(), towns);
        assert_eq!(map["roads"][0]["length"], length);
    }
    let numbered = json!({"text": "0,1,2\nA,B,4", "header": "header=1"});
    assert_eq!(map_of(&import(numbered))["roads"][0]["from"], "A");
}

#[test]
fn the_reader_chooses_the_sheet() {
    let sheet = |length| [("A1", "A"), ("B1", "B"), ("C1", length)];
    let file = BASE64_STANDARD.encode(workbook(&[&sheet("1"), &sheet("2")]));
    let asked = import(json!({"file": file}));
    assert_has(asked["html"].as_str().unwrap(), "The map is on \"S2\"");
    let chosen = import(json!({"file": file, "sheet": "S2"}));
    assert_eq!(map_of(&chosen)["roads"][0]["length"], 2);
}

#[test]
fn a_file_that_is_empty_or_too_large_is_refused() {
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
