//! The dialog that imports a reader's file: its first rows, a menu for each
//! column, and the resulting map. An ambiguous file gets a button for each
//! interpretation. This is a separate WebAssembly module, loaded on demand.

use super::effects::{Details, Effects};
use super::map_cache;
use crate::error::{Reading, refuse};
use crate::roads::presentation::show::{reading, travel};
use crate::roads::read::Preview;
use crate::roads::read::columns::Role;
use crate::roads::{Format, Map, ReadOptions, Traffic};
use crate::widget::action::actions;
use crate::widget::html::{
    Html, button, div, key, labelled, menu, paragraph, tag, tick_box,
};
use crate::widget::input::Input;
use crate::widget::protocol::respond;
use crate::widget::protocol::{Reply, from_json, to_json};
use crate::words::{brief_by, count, quantity, series_by};
use crate::{Error, Result};
use base64::prelude::{BASE64_STANDARD, Engine};

actions! {
    enum Action { Answer, Recolumn, Recode, Reread, Accept, Discard }
}

/// Also in book/play/maps/own.js. The page sends at most one byte more.
const MAX_BYTES: usize = 60_000_000;
const MAX_COLUMNS: usize = 100;

const ENCODINGS: [(&str, &str); 14] = [
    ("", "guess"),
    ("utf-8", "utf-8"),
    ("utf-16le", "utf-16le"),
    ("windows-1252", "windows-1252, Western"),
    ("windows-1250", "windows-1250, Central European"),
    ("windows-1251", "windows-1251, Cyrillic"),
    ("windows-1253", "windows-1253, Greek"),
    ("windows-1254", "windows-1254, Turkish"),
    ("windows-1257", "windows-1257, Baltic"),
    ("iso-8859-2", "iso-8859-2, Central European"),
    ("macintosh", "macintosh"),
    ("shift_jis", "shift_jis, Japanese"),
    ("gb18030", "gb18030, Chinese"),
    ("euc-kr", "euc-kr, Korean"),
];

/// Answers one request. The reply has a map to `keep` if the file can be read.
pub fn import(request: &str) -> String {
    respond(request, |request| {
        let mut effects = Effects::default();
        let html = Some(view(&request.input, &mut effects)?.to_string());
        Ok(Reply { html, effects: Some(effects.to_json()), ..Reply::default() })
    })
}

fn bytes(input: &Input) -> Result<Vec<u8>> {
    let bytes = match input.text("text") {
        "" => BASE64_STANDARD.decode(input.text("file")).unwrap_or_default(),
        _ => input.verbatim("text").into(),
    };
    if bytes.is_empty() {
        refuse!(BadInput, "The map is missing, or its file is empty.");
    }
    if bytes.len() > MAX_BYTES {
        refuse!(
            TooLarge,
            "The page takes files of up to {} bytes. The command \
             `perfect-play solve` takes larger ones.",
            quantity(MAX_BYTES),
        );
    }
    Ok(bytes)
}

/// A command-line option: the flag without its dashes, and its value.
type Setting = (String, String);

fn column_name(column: usize) -> String {
    format!("column{column}")
}

/// The options that come from the reader's answers and from the columns' menus.
/// Changing the format, header or sheet resets them.
fn answers(input: &Input) -> Vec<Setting> {
    let mut answers: Vec<Setting> =
        from_json(input.text("answers")).unwrap_or_default();
    match input.action() {
        Action::Answer => {
            answers.extend(from_json::<Setting>(input.text("value")))
        }
        Action::Recolumn => {
            let roles = Vec::from_iter(
                (0..MAX_COLUMNS).map(|it| input.text(&column_name(it))),
            );
            let chosen = (1..).zip(&roles).filter(|it| !it.1.is_empty());
            let chosen =
                chosen.map(|(number, role)| format!("{role}={number}"));
            let others = Role::NAMES.iter().filter(|it| !roles.contains(&it.0));
            let mut items = Vec::from_iter(
                chosen.chain(others.map(|it| format!("{}=none", it.0))),
            );
            items.extend(
                input
                    .text("found")
                    .parse()
                    .map(|line: usize| format!("header={line}")),
            );
            let formats = [("lat", "degrees"), ("x", "places")];
            let format = formats.iter().find(|it| roles.contains(&it.0));
            answers.retain(|it| !["columns", "format"].contains(&&*it.0));
            answers.push((
                "format".into(),
                format.map_or("roads", |it| it.1).into(),
            ));
            answers.push(("columns".into(), items.join(",")));
        }
        Action::Recode => {}
        _ => answers.clear(),
    }
    answers
}

fn options(input: &Input, answers: &[Setting]) -> Result<ReadOptions> {
    let menus = [
        ("format", input.text("format")),
        ("encoding", input.text("encoding")),
        ("sheet", input.text("sheet")),
        ("columns", input.text("header")),
        ("columns", input.text("name")),
        ("one-way", input.text("one_way")),
    ];
    let menus = menus.into_iter().filter(|it| !it.1.is_empty());
    let mut settings = menus.chain(answers.iter().map(|it| (&*it.0, &*it.1)));
    settings.try_fold(ReadOptions::new(), |options, (flag, value)| match flag {
        "format" => Ok(options.format(value.parse()?)),
        "encoding" => options.encoding(value),
        "sheet" => Ok(options.sheet(value)),
        "columns" => options.columns(value),
        "assume" => options.assume(value),
        "by" => Ok(options.by(value.parse()?)),
        "one-way" => Ok(options.traffic(Traffic::OneWay)),
        "two-way" => Ok(options.traffic(Traffic::TwoWay)),
        _ => refuse!(BadInput, "That is no option."),
    })
}

fn view(input: &Input, effects: &mut Effects) -> Result<Html> {
    let (bytes, answers, mut preview) =
        (bytes(input)?, answers(input), Preview::default());
    let mut read = |options: Result<ReadOptions>| {
        options?.read_bytes(&bytes, &mut preview)
    };
    let read = match options(input, &answers) {
        // The column menus may conflict mid-edit. Still fill in the preview.
        Err(clash) => {
            read(options(input, &[])).ok();
            Err(clash)
        }
        options => read(options),
    };
    let read = read.and_then(|map| offer(&map, effects));
    let accept = button(Action::Accept, "Use this map").usable(read.is_ok());
    let question = question(read.as_ref().err(), &answers);
    let (verdict, warning) = match read {
        Ok((summary, warning)) => (paragraph("verdict", summary), warning),
        Err(error) => (paragraph("verdict wrong", error.message()), None),
    };
    let warning = warning.map(|text| paragraph("verdict warning", text));
    let outcome =
        div("outcome").set("role", "status").with(verdict).with_all(warning);
    let hidden = |name, value| {
        tag("input").set("type", "hidden").set("name", name).set("value", value)
    };
    let choices = tag("form")
        .with(settings(input, &preview))
        .with(table(input, &preview))
        .with(outcome)
        .with(question)
        .with(hidden("answers", to_json(&answers)))
        .with(hidden(
            "found",
            preview.header.map_or(String::new(), |it| it.to_string()),
        ));
    Ok(div("preview")
        .with(choices)
        .with(div("row").with(accept).with(button(Action::Discard, "Cancel"))))
}

/// A button for each interpretation of an ambiguous file, and one to reset.
fn question(error: Option<&Error>, answers: &[Setting]) -> Html {
    let answer = |Reading { meaning, flag, value }: &Reading| {
        let mut text = meaning.clone();
        text[..1].make_ascii_uppercase();
        key(Action::Answer, to_json(&(flag, value)), text)
    };
    div("row readings")
        .with_all(error.into_iter().flat_map(Error::readings).map(answer))
        .with_all(
            (!answers.is_empty())
                .then(|| button(Action::Reread, "Take back my choices")),
        )
}

/// Asks the page to store the map. Returns a summary, and any warning.
fn offer(map: &Map, effects: &mut Effects) -> Result<(String, Option<String>)> {
    map_cache::check_size(map)?;
    // Fix the towns' positions, so that editing a road does not move them.
    let is_placed = map.towns().all(|town| map.place(town).is_some());
    let placed = if is_placed {
        map.clone()
    } else {
        map.with_towns(|_, it| Some(it), None)?
    };
    let (id, label) = (effects.store(&placed, None)?, map.label().clone());
    if label != Default::default() {
        effects.describe(id, Details { label, by: None });
    }
    let mut summary = map
        .format()
        .map(|it| reading(it, map.town_count()))
        .unwrap_or_default();
    let one_way = map.roads().filter(|road| road.one_way).count();
    if map.is_complete() {
        summary += " Every two have a straight road.";
    } else if map.road_count() > 0 {
        let roads = count(map.road_count(), "road");
        summary += &format!(
            " It has {roads}{}, {} of them one-way.",
            travel(map.travel()),
            quantity(one_way)
        );
        let first =
            Vec::from_iter(map.roads().take(3).filter(|_| !map.is_streets()));
        let first = series_by(&first, 3, |it| {
            format!("{} {}", map.road_name(it), it.length)
        });
        if !first.is_empty() {
            summary += &format!(" The first: {first}.");
        }
    }
    Ok((summary, map.warning()))
}

fn settings(input: &Input, preview: &Preview) -> Html {
    let choose =
        |label, name, action: Action, options: Vec<(String, String)>| {
            let sheet =
                preview.sheets.chosen.as_deref().filter(|_| name == "sheet");
            let chosen = sheet.unwrap_or(input.text(name));
            labelled(label, menu(name, chosen, options).set("data-do", action))
        };
    let owned =
        |(value, text): (&str, &str)| (value.to_owned(), text.to_owned());
    let formats =
        [("", "guess")].into_iter().chain(Format::NAMES.map(|it| (it.0, it.0)));
    let lines = preview
        .rows
        .iter()
        .map(|it| (format!("header={}", it.line), format!("line {}", it.line)));
    let sheets =
        (preview.sheets.names.iter()).map(|it| (it.clone(), brief_by(it, 31)));
    let sheets = [owned(("", "guess"))].into_iter().chain(sheets);
    let headers = [("", "guess"), ("header=none", "none")]
        .map(owned)
        .into_iter()
        .chain(lines);
    let names = [
        ("", "guess"),
        ("name=1", "in the first column"),
        ("name=2", "in the second column"),
        ("name=none", "none"),
    ];
    let (is_table, is_list) =
        (!preview.rows.is_empty(), preview.columns.is_some());
    let is_distances = is_table && !is_list || !input.text("name").is_empty();
    div("row")
        .with(
            choose("Sheet", "sheet", Action::Reread, sheets.collect())
                .flag("hidden", preview.sheets.names.len() < 2),
        )
        .with(choose(
            "Format",
            "format",
            Action::Reread,
            formats.map(owned).collect(),
        ))
        .with(choose(
            "Encoding",
            "encoding",
            Action::Recode,
            ENCODINGS.map(owned).into(),
        ))
        .with(
            choose("Header", "header", Action::Reread, headers.collect())
                .flag("hidden", !is_table),
        )
        .with(
            choose("Names", "name", Action::Reread, names.map(owned).into())
                .flag("hidden", !is_distances),
        )
        .with(tick_box(
            "roads are one way",
            !input.text("one_way").is_empty(),
            Some(Action::Recode),
        ))
}

fn table(input: &Input, preview: &Preview) -> Html {
    let width = preview
        .rows
        .iter()
        .map(|row| row.cells().count())
        .max()
        .unwrap_or(0)
        .min(MAX_COLUMNS);
    let choice = |column| {
        let found = preview.columns.as_ref().and_then(|it| it.role(column));
        let name = column_name(column);
        // Keep the reader's choice, since mid-edit the menus may give no map.
        let role = match input.action() {
            Action::Recolumn => input.text(&name),
            _ => found.unwrap_or(Role::Skip).name(),
        };
        let roles = Role::NAMES.map(|(name, role)| {
            (name, if role == Role::Skip { "not used" } else { name })
        });
        let menu = menu(&name, role, roles).set("data-do", Action::Recolumn);
        tag("td").with(menu.set("aria-label", format!("Column {}", column + 1)))
    };
    let menus = tag("tr").with(tag("td")).with_all((0..width).map(choice));
    let rows = preview.rows.iter().map(|row| {
        let cell = |text| tag("td").text(brief_by(text, 24));
        tag("tr")
            .flag("data-is-header", preview.header == Some(row.line))
            .with(tag("th").set("scope", "row").text(row.line))
            .with_all(row.cells().take(width).map(cell))
    });
    let body =
        tag("tbody").with_all(preview.columns.is_some().then_some(menus));
    div("first-rows table-wrapper")
        .set("tabindex", 0)
        .set("role", "group")
        .set("aria-label", "The first rows")
        .flag("hidden", width == 0)
        .with(tag("table").with(body.with_all(rows)))
}
