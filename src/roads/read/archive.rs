//! Scans a workbook's XML for what calamine does not report: its unpacked size,
//! whether its declared counts are plausible, which rows are hidden, and which
//! units its number formats show.

use super::numerals::unit_in_format;
use super::refusal::check_limit;
use crate::words::brief_by;
use crate::{Error, ErrorKind, Result};
use quick_xml::events::{BytesStart, Event};
use std::collections::{BTreeSet, HashMap};
use std::io::{BufReader, Cursor, Read};

const MAX_UNPACKED_BYTES: usize = 250_000_000;

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    let message = format!(
        "This is an archive, but no .xlsx spreadsheet that can be read ({}). \
         Unpack it, or save the map as CSV.",
        brief_by(cause, 80),
    );
    Error::new(ErrorKind::BadInput, message)
}

/// A sheet's formatting, where it affects what the values mean.
#[derive(Clone, Default)]
pub(super) struct Looks {
    /// The numbers of the hidden rows.
    pub hidden: BTreeSet<usize>,
    /// The unit of each cell that is formatted with one, by column and row.
    pub units: HashMap<String, HashMap<usize, &'static str>>,
}

/// Checks a workbook's size, and returns each sheet's formatting by name.
pub(super) fn inspect(bytes: &[u8]) -> Result<HashMap<String, Looks>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut total, mut looks) = (0, HashMap::<_, Looks>::new());
    let (mut formats, mut styles) = (HashMap::new(), Vec::new());
    let (mut sheets, mut targets) = (Vec::new(), HashMap::new());
    for index in 0..zip.len() {
        let size = zip.by_index_raw(index).map_err(damaged)?.size();
        total =
            usize::try_from(size).unwrap_or(usize::MAX).saturating_add(total);
        check_limit(
            total,
            MAX_UNPACKED_BYTES,
            "bytes in a workbook, unpacked",
        )?;
    }
    let mut order = Vec::from_iter(0..zip.len());
    order.sort_by_key(|&it| zip.name_for_index(it) != Some("xl/styles.xml"));
    for index in order {
        let part = zip.by_index(index).map_err(damaged)?;
        let (path, size) = (part.name().to_lowercase(), part.size());
        let mut xml =
            quick_xml::Reader::from_reader(BufReader::new(part.take(size + 1)));
        let (mut buffer, mut row) = (Vec::new(), 0);
        xml.config_mut().check_end_names = false;
        loop {
            buffer.clear();
            let tag = match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(tag) | Event::Empty(tag)) => tag,
                // A part need not be XML. Calamine validates the parts that it
                // reads.
                Ok(Event::Eof) | Err(_) => break,
                _ => continue,
            };
            let get = |name| attribute(&tag, name);
            match tag.local_name().as_ref() {
                // Calamine preallocates this many shared strings.
                b"sst"
                    if get("uniqueCount").parse().unwrap_or(0)
                        > size / 5 + 1_000_000 =>
                {
                    return Err(damaged("it counts more texts than it holds"));
                }
                b"sheet" => sheets.push((get("name"), get("id"))),
                b"Relationship" if path.ends_with("workbook.xml.rels") => {
                    targets.insert(get("Id"), get("Target").to_lowercase());
                }
                b"row" => {
                    row = get("r")
                        .parse::<u32>()
                        .map_or(row + 1, |it| it as usize);
                    if ["1", "true"].contains(&&*get("hidden")) {
                        looks
                            .entry(path.clone())
                            .or_default()
                            .hidden
                            .insert(row);
                    }
                }
                b"numFmt" => {
                    formats.insert(
                        get("numFmtId"),
                        unit_in_format(&get("formatCode")),
                    );
                }
                b"cellXfs" => styles.clear(),
                b"xf" => styles
                    .push(formats.get(&get("numFmtId")).copied().flatten()),
                b"c" => {
                    let style = get("s")
                        .parse()
                        .ok()
                        .and_then(|n: usize| styles.get(n));
                    if let Some(&Some(unit)) = style {
                        let column = get("r").replace(char::is_numeric, "");
                        let sheet = looks.entry(path.clone()).or_default();
                        sheet
                            .units
                            .entry(column)
                            .or_default()
                            .insert(row, unit);
                    }
                }
                _ => {}
            }
        }
        let mut rest = xml.into_inner();
        std::io::copy(&mut rest, &mut std::io::sink()).map_err(damaged)?;
        if rest.into_inner().limit() == 0 {
            return Err(damaged("a part is larger than it says"));
        }
    }
    let named = |(name, id): (String, String)| {
        let target = targets.get(&id)?.trim_start_matches('/');
        Some((name, looks.iter().find(|it| it.0.ends_with(target))?.1.clone()))
    };
    Ok(sheets.into_iter().filter_map(named).collect())
}

/// An attribute's value, or "" if it is missing.
fn attribute(tag: &BytesStart, name: &str) -> String {
    let mut all = tag.attributes().flatten();
    let found = all.find(|it| it.key.local_name().as_ref() == name.as_bytes());
    let text = found.as_ref().and_then(|it| str::from_utf8(&it.value).ok());
    quick_xml::escape::unescape(text.unwrap_or("")).unwrap_or_default().into()
}
