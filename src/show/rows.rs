//! Turns the values in a row of a table into its text and its data.

use super::output::Block;
use super::table::flat;
use super::{Show, Table};
use crate::words::shorten;
use serde_json::Value;

const MAX_ENTRY_LENGTH: usize = 400;

impl Table {
    /// Adds a row of anything that can be shown. A short row ends in
    /// blanks, and a long one adds columns without a heading.
    pub fn add_row(&mut self, entries: &[&dyn Show]) {
        let data = Vec::from_iter(entries.iter().map(Show::show_as_data));
        let to_text = |(entry, data): (&&dyn Show, &Value)| {
            let output = entry.show();
            // A set or a map is shown as a table, so flatten it to one line.
            let text = match output.blocks[..] {
                [Block::Table(_)] => flat(data),
                _ => output.to_text(),
            };
            shorten(text, MAX_ENTRY_LENGTH)
        };
        self.rows.push(entries.iter().zip(&data).map(to_text).collect());
        if let Some(rows) = &mut self.data {
            rows.push(data);
        }
        let columns = self.headings.len().max(entries.len());
        self.headings.resize(columns, String::new());
    }
}
