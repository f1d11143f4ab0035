//! A table that a cell fills row by row.

use crate::words::count;
use html_escape::encode_text;
use serde_json::Value;

/// A longer table has its middle rows elided.
const MAX_ROWS: usize = 40;
/// Rows under headings. End a cell with one to show it, or give it to
/// [`save_as`](super::Show::save_as) for a CSV or JSON file with every entry whole.
///
/// ```
/// use perfect_play::prelude::*;
///
/// let mut table = Table::new(&["n", "square"]);
/// for n in 9..=10 {
///     table.add_row(&[&n, &(n * n)]);
/// }
/// assert_eq!(table.show().to_text(), " n  square\n 9      81\n10     100");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "DataFrame")]
pub struct Table {
    pub(crate) headings: Vec<String>,
    /// The entries as displayed, which may be shortened.
    pub(super) rows: Vec<Vec<String>>,
    /// The unshortened entries, or `None` if some rows were never computed.
    pub(crate) data: Option<Vec<Vec<Value>>>,
}

impl Table {
    /// A table with these headings and no rows.
    pub fn new(headings: &[&str]) -> Self {
        let headings = headings.iter().map(|&text| text.to_owned()).collect();
        Self { headings, rows: Vec::new(), data: Some(Vec::new()) }
    }

    /// Whether row `index` will be seen, in a table of `total` rows.
    pub(crate) fn shows_row(index: usize, total: usize) -> bool {
        total <= MAX_ROWS || index.min(total - 1 - index) < MAX_ROWS / 4
    }

    /// The rows before the elided middle, a note about it, and the rows after
    /// it.
    fn parts(&self) -> (&[Vec<String>], Option<String>, &[Vec<String>]) {
        let (total, end) = (self.rows.len(), MAX_ROWS / 4);
        if total <= MAX_ROWS {
            return (&self.rows, None, &[]);
        }
        let remark = format!("… {} …", count(total - 2 * end, "more row"));
        (&self.rows[..end], Some(remark), &self.rows[total - end..])
    }

    /// Each column's width, and whether it holds only numbers.
    fn columns(&self) -> Vec<(usize, bool)> {
        let (head, _, tail) = self.parts();
        let measure = |(index, heading): (usize, &String)| {
            let entries =
                || head.iter().chain(tail).filter_map(|r| r.get(index));
            let widths = entries().chain([heading]).map(|e| e.chars().count());
            let numeric = entries().all(|entry| entry.parse::<f64>().is_ok());
            (widths.max().unwrap_or(0), numeric)
        };
        self.headings.iter().enumerate().map(measure).collect()
    }

    pub(crate) fn to_text(&self) -> String {
        let columns = self.columns();
        let line = |row: &Vec<String>| {
            let pad = |(entry, &(width, numeric))| {
                if numeric {
                    format!("{entry:>width$}")
                } else {
                    format!("{entry:<width$}")
                }
            };
            let entries: Vec<_> = row.iter().zip(&columns).map(pad).collect();
            entries.join("  ").trim_end().to_owned()
        };
        let (head, cut, tail) = self.parts();
        let head = [&self.headings].into_iter().chain(head).map(line);
        let lines: Vec<_> =
            head.chain(cut).chain(tail.iter().map(line)).collect();
        lines.join("\n")
    }

    pub(crate) fn to_html(&self) -> String {
        let columns = self.columns();
        let row = |tag: &str, row: &[String]| {
            let cell = |(index, &(_, numeric)): (usize, &(usize, bool))| {
                let side = if numeric { "right" } else { "left" };
                let text =
                    encode_text(row.get(index).map_or("", String::as_str));
                format!("<{tag} style=\"text-align:{side}\">{text}</{tag}>")
            };
            let cells: String = columns.iter().enumerate().map(cell).collect();
            format!("<tr>{cells}</tr>")
        };
        let body = |rows: &[Vec<String>]| -> String {
            rows.iter().map(|entries| row("td", entries)).collect()
        };
        let (head, cut, tail) = self.parts();
        let cut = cut.map_or(String::new(), |remark| {
            format!(
                "<tr><td colspan=\"{}\" style=\"text-align:center\">{remark}\
                 </td></tr>",
                columns.len()
            )
        });
        format!(
            "<table><thead>{}</thead><tbody>{}{cut}{}</tbody></table>",
            row("th", &self.headings),
            body(head),
            body(tail),
        )
    }
}

/// An entry as one piece of text, with commas between the items of a list.
pub(crate) fn flat(entry: &Value) -> String {
    let item = |item: &Value| match item {
        Value::Array(_) => format!("[{}]", flat(item)),
        _ => flat(item),
    };
    match entry {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            Vec::from_iter(items.iter().map(item)).join(", ")
        }
        other => other.to_string(),
    }
}
