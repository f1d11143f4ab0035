//! Infers the roles of columns from the words in their headings.

use super::columns::{Columns, Role};
use super::format::Format;
use super::numerals::{is_numeral, is_placeholder};
use super::refusal::{ask, by_columns};
use super::row::Row;
use crate::Result;
use crate::words::brief;

const FROM: &str =
    "from source src start origin von de desde origen van da départ";
const TO: &str =
    "to target dst dest destination end nach à hasta destino naar arrivée ziel";
/// Words for a length column. If several columns match, the earliest list wins.
const LENGTH: [&str; 3] = [
    "length distance dist len länge laenge entfernung distanz longueur \
     distancia longitud afstand",
    "weight cost km kilometres kilometers miles mi metres meters",
    "time minutes min duration price",
];
/// A heading with one of these words is not a length.
const NOT_LENGTH: &str = "speed max maximum limit per";
pub(super) const SERIAL: &str = "id no nr index row number";

/// Splits a heading into lower-case words. `Length (km)` and `fromTown` have
/// two each.
pub(super) fn words(cell: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in cell.chars().take(200) {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let words = spaced.split(|c: char| !c.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Whether any of `words` is in the space-separated `list`.
pub(super) fn has_any(words: &[String], list: &str) -> bool {
    words.iter().any(|word| list.split(' ').any(|it| it == word))
}

pub(super) fn is_all_words(row: &Row) -> bool {
    !row.filled().any(|cell| is_numeral(cell) || is_placeholder(cell))
}

pub(super) fn names_a_length(heading: &str) -> bool {
    LENGTH.iter().any(|list| has_any(&words(heading), list))
}

/// Whether a row has no numbers, and has headings for from and to, or for two
/// coordinates.
pub(super) fn names_a_pair(row: &Row) -> bool {
    let header = Header::new(row, row, Columns::default());
    let pairs =
        [[Role::From, Role::To], [Role::X, Role::Y], [Role::Lat, Role::Lon]];
    is_all_words(row) && pairs.into_iter().any(|pair| header.has(pair))
}

/// Whether a row has no numbers, and words that a header would have.
pub(super) fn is_header(row: &Row) -> bool {
    names_a_pair(row) || is_all_words(row) && row.cells().any(names_a_length)
}

/// A candidate header row, with the roles that are decided so far.
pub(super) struct Header<'a> {
    row: &'a Row,
    /// The row below it.
    first: &'a Row,
    columns: Columns,
    words: Vec<Vec<String>>,
}

impl<'a> Header<'a> {
    pub fn new(row: &'a Row, first: &'a Row, columns: Columns) -> Self {
        Self { row, first, columns, words: row.cells().map(words).collect() }
    }

    /// The list's format and columns, if enough headings are recognised.
    pub fn read(
        mut self,
        wanted: Option<Format>,
    ) -> Result<Option<(Format, Columns)>> {
        let allows = |format| wanted.is_none_or(|wanted| wanted == format);
        let (flat, round) = ([Role::X, Role::Y], [Role::Lat, Role::Lon]);
        let lengths = self.found(Role::Length);
        // A list of roads may head its ends x and y, or include coordinates.
        let may_be_roads = wanted.is_none() && !lengths.is_empty();
        let has_two_towns = may_be_roads && self.others().len() > 4;
        let is_length = |&column: &usize| {
            self.holds_number(column)
                && !self.row.cell(column).contains(char::is_numeric)
        };
        let (format, [a, b]) = if allows(Format::Roads)
            && self.has([Role::From, Role::To])
        {
            return self.roads();
        } else if allows(Format::Places)
            && self.has(flat)
            && !(may_be_roads && self.row.len() <= 3)
        {
            (Format::Places, flat.map(|role| (role, role)))
        } else if allows(Format::Degrees) && self.has(round) && !has_two_towns {
            (Format::Degrees, round.map(|role| (role, role)))
        } else if wanted == Some(Format::Degrees) && self.has(flat) {
            (Format::Degrees, [(Role::Lon, Role::X), (Role::Lat, Role::Y)])
        } else if allows(Format::Roads) && lengths.iter().any(is_length) {
            return self.roads_by_length();
        } else {
            return Ok(None);
        };
        self.take(a.0, self.found(a.1))?;
        self.take(b.0, self.found(b.1))?;
        let before = self
            .others()
            .into_iter()
            .filter(|&n| Some(n) < self.columns.get(a.0));
        let spare = self.matching(|it| !has_any(it, HEIGHT));
        let names = [
            self.find("name town city place label"),
            before.collect(),
            self.find(SERIAL),
            spare,
        ];
        self.take(Role::Name, names.concat().into_iter().take(1).collect())?;
        Ok(Some((format, self.columns)))
    }

    fn matching(&self, test: impl Fn(&[String]) -> bool) -> Vec<usize> {
        let is_it =
            |&n: &usize| self.columns.is_free(n) && test(&self.words[n]);
        (0..self.words.len()).filter(is_it).collect()
    }

    /// The free columns whose heading has a word from `list`. If any heading is
    /// just that word, longer headings are ignored.
    fn find(&self, list: &str) -> Vec<usize> {
        let within =
            |most| self.matching(|it| it.len() <= most && has_any(it, list));
        Some(within(1)).filter(|it| !it.is_empty()).unwrap_or_else(|| within(6))
    }

    /// The column assigned to a role, or else those whose headings match it.
    fn found(&self, role: Role) -> Vec<usize> {
        let joined = |test: &dyn Fn(&str) -> bool| {
            self.matching(|it| test(&it.concat()))
        };
        let first = |lists: &[Vec<usize>]| {
            lists.iter().find(|it| !it.is_empty()).cloned().unwrap_or_default()
        };
        let end = |list| {
            // Prefer "from" and "to", since "source" may be where the data came
            // from.
            let (found, mut plain) = (self.find(list), self.find(role.name()));
            plain.retain(|it| found.contains(it));
            let (mut ends, lengths) =
                (first(&[plain, found]), self.found(Role::Length));
            ends.retain(|it| !lengths.contains(it));
            ends
        };
        match role {
            _ if self.columns.choice(role).is_some() => {
                self.columns.get(role).into_iter().collect()
            }
            Role::From => end(FROM),
            Role::To => end(TO),
            Role::Length => first(&LENGTH.map(|list| {
                let is_length =
                    |&n: &usize| !has_any(&self.words[n], NOT_LENGTH);
                self.find(list).into_iter().filter(is_length).collect()
            })),
            Role::Back => {
                let length = self.columns.get(Role::Length);
                let there = length.and_then(|n| self.words.get(n));
                let back = there.map(|it| format!("reverse{}", it.concat()));
                joined(&|it| Some(it) == back.as_deref())
            }
            Role::OneWay => {
                joined(&|it| it.contains("oneway") || it == "directed")
            }
            Role::TwoWay => {
                joined(&|it| it.contains("twoway") || it == "bidirectional")
            }
            Role::Unit => joined(&|it| it == "unit" || it == "units"),
            Role::X => self.find("x easting"),
            Role::Y => self.find("y northing"),
            Role::Lat => self.find("lat latitude breite breitengrad"),
            // In German, "Länge" is also a length.
            Role::Lon => first(&[
                self.find("lon lng long longitude längengrad"),
                self.find("länge"),
            ]),
            Role::Name | Role::Skip => Vec::new(),
        }
    }

    fn has(&self, pair: [Role; 2]) -> bool {
        let [a, b] = pair.map(|role| self.found(role));
        !a.is_empty() && !b.is_empty() && a != b
    }

    /// Assigns a role its column, unless it is already decided. Several
    /// candidates give an ambiguity error.
    fn take(&mut self, role: Role, found: Vec<usize>) -> Result<()> {
        let heading = |column| format!("{:?}", brief(self.row.cell(column)));
        let name = role.name();
        let reading = |&n: &usize| {
            let meaning = format!("it is {}, in column {}", heading(n), n + 1);
            by_columns(meaning, format!("{name}={}", n + 1))
        };
        match found[..] {
            _ if self.columns.choice(role).is_some() => {}
            [a, b, ..] => {
                let [a, b] = [a, b].map(heading);
                let question = format!("Both {a} and {b} could be {name:?}.");
                return ask(question, found.iter().take(6).map(reading));
            }
            _ => self.columns.0.push((role, found.first().copied())),
        }
        Ok(())
    }

    fn holds_number(&self, column: usize) -> bool {
        self.row.len() == 3 || is_numeral(self.first.cell(column))
    }

    /// The free columns that have a heading, except id columns in a wide table.
    fn others(&self) -> Vec<usize> {
        let serial =
            if self.row.len() > 3 { self.find(SERIAL) } else { Vec::new() };
        let is_other = |n: &usize| {
            !["", "#"].contains(&self.row.cell(*n)) && !serial.contains(n)
        };
        self.matching(|_| true).into_iter().filter(is_other).collect()
    }

    fn roads(mut self) -> Result<Option<(Format, Columns)>> {
        for role in
            [Role::From, Role::To, Role::OneWay, Role::TwoWay, Role::Unit]
        {
            self.take(role, self.found(role))?;
        }
        let mut lengths = self.found(Role::Length);
        if lengths.is_empty() {
            let is_length = |&n: &usize| {
                self.holds_number(n) && !has_any(&self.words[n], REMARK)
            };
            lengths.extend(self.others().into_iter().filter(is_length));
        }
        self.take(Role::Length, lengths)?;
        self.take(Role::Back, self.found(Role::Back))?;
        Ok(Some((Format::Roads, self.columns)))
    }

    /// Reads a header in which only the length column is recognised. The towns
    /// are taken from the remaining columns.
    fn roads_by_length(mut self) -> Result<Option<(Format, Columns)>> {
        self.take(Role::Length, self.found(Role::Length))?;
        let length = self.columns.get(Role::Length);
        let mut towns = ["u", "v"]
            .map(|letter| self.matching(|it| it == [letter]))
            .concat();
        if towns.len() != 2 {
            towns = self.others();
            towns.retain(|&n| !names_a_length(self.row.cell(n)));
        }
        let ends = [Role::From, Role::To].into_iter();
        let ends = Vec::from_iter(
            ends.filter(|&it| self.columns.choice(it).is_none()),
        );
        if towns.len() < ends.len() {
            return Ok(None);
        }
        let is_spare =
            |&it: &usize| Some(it) < length || length < Some(towns[1]);
        if !ends.is_empty() && towns.get(ends.len()).is_some_and(is_spare) {
            return ask(
                "It is not clear which columns hold the towns. Call them from \
                 and to, or give their numbers.",
                [by_columns("they are the first two", "from=1,to=2")],
            );
        }
        let towns = towns.into_iter().map(Some);
        self.columns.0.extend(ends.into_iter().zip(towns));
        self.roads()
    }
}

pub(super) const HEIGHT: &str = "z height elevation altitude alt depth";
pub(super) const REMARK: &str =
    "note notes remark remarks comment comments description bemerkung";
