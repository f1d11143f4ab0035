//! Turns cargo's output from the Playground into errors about the reader's own
//! lines. The Playground offers no JSON diagnostics, so this parses the text.

use super::hints;
use super::problem::{MAX_ERRORS, Mark, Problem};
use super::unit::{Origin, Unit};

const FILE: &str = "src/lib.rs";
/// Parts of notes that are about the wrapper, or that a reader cannot act on.
const USELESS: [&str; 4] =
    ["originates in", "#[deny(", "cargo add", "method is available for"];

/// Removes the generated program's names from a compiler message, including the
/// location in a closure's type, `{closure@FILE:1:2: 1:9}`.
pub fn without_harness(text: &str, file: &str) -> String {
    let file = format!("@{file}:");
    let mut pieces = text.split(&file);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    let is_position = |c: char| c.is_ascii_digit() || c == ':' || c == ' ';
    plain.extend(pieces.map(|piece| piece.trim_start_matches(is_position)));
    let plain = plain.replace("__cells::", "").replace("__cells0::", "");
    plain.replace("shared::Failure", "Error")
}

/// One error: its message, and the lines that follow it.
struct Block<'a> {
    headline: String,
    body: Vec<&'a str>,
}

fn blocks(stderr: &str) -> Vec<Block<'_>> {
    let (mut all, mut is_open) = (Vec::<Block>::new(), false);
    for line in stderr.lines() {
        let error =
            line.strip_prefix("error").and_then(|it| it.split_once(": "));
        if let Some((code, message)) = error {
            let headline = format!("{code} {message}").trim().to_owned();
            all.push(Block { headline, body: Vec::new() });
            is_open = true;
        } else if line.is_empty() {
            is_open = false;
        } else if let Some(block) = all.last_mut().filter(|_| is_open) {
            block.body.push(line);
        }
    }
    all
}

/// The line and column of a row such as ` --> src/lib.rs:4:9`. The outer `None`
/// is for any other row, and the inner one for another file.
fn location(row: &str) -> Option<Option<(usize, usize)>> {
    let row = row.trim_start();
    let place = row.strip_prefix("--> ").or(row.strip_prefix("::: "))?;
    let numbers =
        place.strip_prefix(FILE).and_then(|it| it[1..].split_once(':'));
    Some(
        numbers.and_then(|(line, column)| {
            line.parse().ok().zip(column.parse().ok())
        }),
    )
}

/// Splits a row such as `12 | code` into its number, its sign and the rest.
fn gutter(row: &str) -> Option<(Option<usize>, char, &str)> {
    let rest = row.trim_start();
    let (digits, rest) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.trim_start();
    let sign = rest.chars().next().filter(|&sign| "|+-~=".contains(sign))?;
    (sign == '|' || sign == '=' || !digits.is_empty())
        .then(|| (digits.parse().ok(), sign, &rest[1..]))
}

struct Reader<'a> {
    unit: &'a Unit,
    codes: &'a [String],
}

impl Reader<'_> {
    fn origin(&self, number: usize) -> Option<&Origin> {
        self.unit.origins.iter().find(|it| it.0 == number).map(|it| &it.1)
    }

    /// Where the error is: its primary span, or else the first line that it
    /// quotes from a cell. The column is known only for the primary span.
    fn home(&self, block: &Block) -> Option<(&Origin, usize, Option<usize>)> {
        let mut is_ours = true;
        let mut quoted = block.body.iter().filter_map(|row| {
            is_ours = location(row).map_or(is_ours, |it| it.is_some());
            Some((gutter(row)?.0.filter(|_| is_ours)?, None))
        });
        let primary = block.body.iter().find_map(|row| location(row)).flatten();
        let located =
            |(number, column)| Some((self.origin(number)?, number, column));
        let primary = primary
            .and_then(|(number, column)| located((number, Some(column))));
        primary.or_else(|| quoted.find_map(located))
    }

    /// The error as text, with the lines of the cell `home` under their own numbers.
    fn render(&self, block: &Block, home: usize) -> String {
        let mut text = block.headline.clone();
        let (mut is_ours, mut is_shown, mut in_note) = (true, false, false);
        for &row in &block.body {
            if let Some(place) = location(row) {
                is_ours = place.is_some();
                continue;
            }
            let shown = match gutter(row) {
                Some((_, '=', note)) => {
                    let is_useless = USELESS.iter().any(|it| note.contains(it));
                    (!is_useless).then(|| note.trim_start().to_owned())
                }
                Some((_, '+', import))
                    if import.trim_start().starts_with("use ") =>
                {
                    is_shown = false;
                    Some(format!("    {}", import.trim()))
                }
                Some((Some(number), sign, code)) => {
                    let label = match self.origin(number) {
                        Some(&Origin::Typed { cell, line })
                            if is_ours && !in_note && sign != '-' =>
                        {
                            Some(if cell == home {
                                line.to_string()
                            } else {
                                "↑".to_owned()
                            })
                        }
                        _ => None,
                    };
                    let is_harness =
                        code.contains("host::Value") || code.contains("__emit");
                    is_shown = label.is_some() && !is_harness;
                    label
                        .filter(|_| is_shown)
                        .map(|it| format!("{it:>4} |{code}"))
                }
                Some((None, _, marks)) => (is_shown
                    && !marks.trim().is_empty())
                .then(|| format!("     |{marks}")),
                None if row.starts_with("...") => None,
                // A note at the margin is about code that is not quoted here. Help
                // with a Python builtin misleads, and the hints cover that.
                None => {
                    if !row.starts_with(' ') {
                        is_shown = false;
                        in_note = row.starts_with("note: ")
                            || hints::is_about_builtin(&block.headline);
                    }
                    is_ours |= row.starts_with("help: ");
                    let is_import = row.starts_with("help: consider importing");
                    let row = if is_import {
                        "help: add this at the top of the cell:"
                    } else {
                        row
                    };
                    (!in_note).then(|| row.to_owned())
                }
            };
            text.extend(shown.iter().flat_map(|row| ["\n", row]));
        }
        without_harness(&text, FILE)
    }

    fn problem(&self, block: &Block) -> Option<(Rank, Problem)> {
        let (origin, number, column) = self.home(block)?;
        let at = |cell: usize, line, message: &str| {
            Problem::at(cell, &self.codes[cell], line, message)
        };
        let headline = without_harness(&block.headline, FILE);
        Some(match *origin {
            Origin::Checked { cell, line } => {
                (Rank::Checked, at(cell, line, &headline))
            }
            Origin::Call { line, ref declaration } => {
                let message = format!(
                    "The book calls this function, so it has to keep its types: {declaration}"
                );
                (Rank::Call, at(self.unit.cell, line, &message))
            }
            Origin::Typed { cell, line } => {
                let is_quote = |row: &&&str| {
                    gutter(row).is_some_and(|it| it.0 == Some(number))
                };
                let carets =
                    block.body.iter().skip_while(|row| !is_quote(row)).nth(1);
                let carets =
                    carets.and_then(|row| gutter(row)).map_or("", |it| it.2);
                // An error inside a macro marks the call, and with dashes.
                let sign = if column.is_some() { '^' } else { '-' };
                let marks = Vec::from_iter(column.or(carets.find(sign)).map(
                    |column| {
                        Mark::new(
                            line,
                            column,
                            carets.matches(sign).count(),
                            &headline,
                        )
                    },
                ));
                let (lines, text) = (vec![line], self.render(block, cell));
                (
                    Rank::Typed,
                    Problem { cell, lines, marks, text, ..Problem::default() },
                )
            }
        })
    }
}

/// Errors of a later rank are shown only if there are none of an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Typed,
    Call,
    Checked,
}

/// The errors of the first cell that has any. `None` if no error is the reader's.
pub fn for_reader(
    stderr: &str,
    unit: &Unit,
    codes: &[String],
) -> Option<Problem> {
    let reader = Reader { unit, codes };
    let all = Vec::from_iter(
        blocks(stderr).iter().filter_map(|it| reader.problem(it)),
    );
    let first = all.iter().map(|(rank, it)| (*rank, it.cell)).min()?;
    let mut joined = Problem { cell: first.1, ..Problem::default() };
    let chosen = all.into_iter().filter(|(rank, it)| (*rank, it.cell) == first);
    for (_, problem) in chosen.take(MAX_ERRORS) {
        joined.lines.extend(problem.lines);
        joined.marks.extend(problem.marks);
        joined.text = format!("{}\n\n{}", joined.text, problem.text)
            .trim_start()
            .to_owned();
    }
    Some(hints::added_to(joined, &codes[first.1]))
}
