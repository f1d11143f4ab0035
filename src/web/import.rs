//! A reader's file: its first rows, a choice for each column, and the map that
//! those would give. It is a module of its own in the page, loaded on demand.

use super::html::{
    Html, button, div, form, labelled, menu, paragraph, tag, tick_box,
};
use super::input::Input;
use super::{Reply, Request, from_json, kept, to_json};
use crate::Result;
use crate::error::refuse;
use crate::roads::read::columns::{Choice, Choices, Role};
use crate::roads::read::preview::Preview;
use crate::roads::{Format, Map, ReadOptions, Traffic};
use crate::show::roads::reading;
use crate::words::{brief_by, count, quantity, series_by};
use base64::prelude::{BASE64_STANDARD, Engine};

/// book/play/maps/own.js sends one byte more, at most.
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
    let view = from_json(request).and_then(|it: Request| view(&it.input));
    let (html, refusal) = match view {
        Ok(html) => (Some(html.to_string()), None),
        Err(error) => (None, Some(error.to_string())),
    };
    to_json(&Reply {
        html,
        refusal,
        errands: kept::take_errands(),
        ..Reply::default()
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

/// Whether the reader's choices of columns hold. A new format or header starts
/// from a new guess.
fn is_chosen(input: &Input) -> bool {
    input.verb() == "recolumn"
        || input.verb() == "recode" && !input.text("chosen").is_empty()
}

fn column_name(column: usize) -> String {
    format!("column{column}")
}

/// All the options but the columns.
fn options(input: &Input) -> Result<ReadOptions> {
    let is_one_way = !input.text("one_way").is_empty();
    let traffic = if is_one_way { Traffic::OneWay } else { Traffic::TwoWay };
    let mut options = ReadOptions::new().traffic(traffic);
    if !input.text("encoding").is_empty() {
        options = options.encoding(input.text("encoding"))?;
    }
    options.format = input.text("format").parse().ok();
    options.choices.header = input.text("header").parse().ok();
    if !input.text("name").is_empty() {
        options.choices.roles = Choices::parse(input.text("name"))?.roles;
    }
    Ok(options)
}

fn with_columns(
    mut options: ReadOptions,
    input: &Input,
    header: Option<usize>,
) -> Result<ReadOptions> {
    let mut choices = Choices { header, ..Choices::default() };
    for column in 0..MAX_COLUMNS {
        let role = Role::NAMES
            .iter()
            .find(|it| it.0 == input.text(&column_name(column)));
        role.map(|it| choices.add(it.1, Choice::Position(column)))
            .transpose()?;
    }
    let pairs =
        [[Role::From, Role::To], [Role::X, Role::Y], [Role::Lat, Role::Lon]];
    if !pairs
        .iter()
        .any(|pair| pair.iter().all(|&it| choices.get(it).is_some()))
    {
        refuse!(
            BadInput,
            "Choose columns for from and to, or x and y, or lat and lon."
        );
    }
    for (_, role) in Role::NAMES {
        if choices.get(role).is_none() {
            choices.add(role, Choice::None)?;
        }
    }
    (options.format, options.choices) = (None, choices);
    Ok(options)
}

fn view(input: &Input) -> Result<Html> {
    let (bytes, options) = (bytes(input)?, options(input)?);
    let preview = options.preview(&bytes);
    let header = options.choices.header.or(preview.header);
    let options = if is_chosen(input) {
        with_columns(options, input, header)
    } else {
        Ok(options)
    };
    let read =
        options.and_then(|it| it.read(&bytes[..])).and_then(|map| offer(&map));
    let accept = button("accept", "Use this map").usable(read.is_ok());
    let (verdict, warning) = match read {
        Ok((summary, warning)) => (paragraph("verdict", summary), warning),
        Err(error) => {
            (paragraph("verdict wrong", plain(error.to_string())), None)
        }
    };
    let warning = warning.map(|text| paragraph("verdict doubt", plain(text)));
    let choices =
        form().with(settings(input, &preview)).with(table(input, &preview));
    Ok(div("preview")
        .with(choices)
        .with(
            div("outcome")
                .set("role", "status")
                .with(verdict)
                .with_all(warning),
        )
        .with(div("row").with(accept).with(button("discard", "Cancel"))))
}

/// A message of the library's, with menus in place of its flags.
fn plain(message: String) -> String {
    let text = message
        .replace("--columns name=none", "Names: none")
        .replace("--columns name=1", "Names: in the first column")
        .replace("--format", "the format")
        .replace("--encoding", "the encoding")
        .replace("--one-way", "a tick for one way");
    let Some((before, after)) = text.split_once("--columns") else {
        return text;
    };
    let rest = after.split_once(". ").map_or("", |it| it.1);
    format!("{before}the menus above. {}", plain(rest.to_owned()))
}

/// Hands the page the map. Returns how it was read, and any warning.
fn offer(map: &Map) -> Result<(String, Option<String>)> {
    kept::check_size(map)?;
    // With their places fixed, the towns stay put when a road is changed.
    let is_placed = map.towns().all(|town| map.place(town).is_some());
    let placed = if is_placed {
        map.clone()
    } else {
        map.with_towns(|_, it| Some(it), None)?
    };
    kept::keep(&placed, None)?;
    let mut summary = map
        .format()
        .map(|it| reading(it, map.town_count()))
        .unwrap_or_default();
    let one_way = map.roads().filter(|road| road.one_way).count();
    if map.is_complete() {
        summary += " Every two have a straight road.";
    } else if map.road_count() > 0 {
        let roads = count(map.road_count(), "road");
        summary +=
            &format!(" It has {roads}, {} of them one-way.", quantity(one_way));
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
    let choose = |label, name, verb, options: Vec<(String, String)>| {
        labelled(
            label,
            menu(name, input.text(name), options).set("data-do", verb),
        )
    };
    let owned =
        |(value, text): (&str, &str)| (value.to_owned(), text.to_owned());
    let formats =
        [("", "guess")].into_iter().chain(Format::NAMES.map(|it| (it.0, it.0)));
    let lines = preview
        .rows
        .iter()
        .map(|it| (it.0.to_string(), format!("line {}", it.0)));
    let headers =
        [("", "guess"), ("0", "none")].map(owned).into_iter().chain(lines);
    let names = [
        ("", "guess"),
        ("name=1", "in the first column"),
        ("name=none", "none"),
    ];
    let (is_table, is_list) =
        (!preview.rows.is_empty(), preview.columns.is_some());
    let is_distances = is_table && !is_list || !input.text("name").is_empty();
    let chosen = if is_chosen(input) { "yes" } else { "" };
    div("row")
        .with(choose(
            "Format",
            "format",
            "reread",
            formats.map(owned).collect(),
        ))
        .with(choose(
            "Encoding",
            "encoding",
            "recode",
            ENCODINGS.map(owned).into(),
        ))
        .with(
            choose("Header", "header", "reread", headers.collect())
                .flag("hidden", !is_table),
        )
        .with(
            choose("Names", "name", "reread", names.map(owned).into())
                .flag("hidden", !is_distances),
        )
        .with(tick_box(
            "roads are one way",
            !input.text("one_way").is_empty(),
            Some("recode"),
        ))
        .with(
            tag("input")
                .set("type", "hidden")
                .set("name", "chosen")
                .set("value", chosen),
        )
}

fn table(input: &Input, preview: &Preview) -> Html {
    let width = preview
        .rows
        .iter()
        .map(|it| it.1.len())
        .max()
        .unwrap_or(0)
        .min(MAX_COLUMNS);
    let choice = |column| {
        let roles = preview.columns.iter().flat_map(|it| &it.roles);
        let guess = roles
            .into_iter()
            .find(|it| it.1 == column)
            .map_or(Role::Skip, |it| it.0);
        let name = column_name(column);
        let role =
            if is_chosen(input) { input.text(&name) } else { guess.name() };
        let roles = Role::NAMES.map(|(name, role)| {
            (name, if role == Role::Skip { "not used" } else { name })
        });
        let menu = menu(&name, role, roles).set("data-do", "recolumn");
        tag("td").with(menu.set("aria-label", format!("Column {}", column + 1)))
    };
    let menus = tag("tr").with(tag("td")).with_all((0..width).map(choice));
    let row = |(line, cells): &(usize, Vec<String>)| {
        let cell = |text: &String| tag("td").text(brief_by(text, 24));
        tag("tr")
            .flag("data-is-header", preview.header == Some(*line))
            .with(tag("th").set("scope", "row").text(line))
            .with_all(cells.iter().take(width).map(cell))
    };
    let body =
        tag("tbody").with_all(preview.columns.is_some().then_some(menus));
    div("first-rows table-wrapper")
        .set("tabindex", 0)
        .set("role", "group")
        .set("aria-label", "The first rows")
        .flag("hidden", width == 0)
        .with(tag("table").with(body.with_all(preview.rows.iter().map(row))))
}
