//! What a header's words say about its columns.

use super::Format;
use super::columns::{Chosen, Columns, Role};
use super::numerals::{is_numeral, is_placeholder};
use super::rows::Row;
use crate::Result;
use crate::error::refuse;
use crate::words::brief;

const FROM: &str =
    "from source src start origin von de desde origen van da départ";
const TO: &str =
    "to target dst dest destination end nach à hasta destino naar arrivée ziel";
/// If a file has several of these, the earliest list wins.
const LENGTH: [&str; 3] = [
    "length distance dist len länge laenge entfernung distanz longueur \
     distancia longitud afstand",
    "weight cost km kilometres kilometers miles mi metres meters",
    "time minutes min duration price",
];
/// A heading with one of these words is about something else.
const NOT_LENGTH: &str = "speed max maximum limit per";
const NAME: &str = "name town city place label";
const SERIAL: &str = "id no nr index row number";
const LATITUDE: &str = "lat latitude breite breitengrad";
const LONGITUDE: &str = "lon lng long longitude längengrad";

/// A row that may be a header, with what the caller says of its columns.
pub(super) struct Header<'a> {
    row: &'a Row<'a>,
    /// The row below it.
    first: Option<&'a Row<'a>>,
    chosen: Chosen,
    /// Each heading as a list of words. One that has a role already has none.
    words: Vec<Vec<String>>,
}

/// `Length (km)` and `fromTown` are two words each.
fn words(cell: &str) -> Vec<String> {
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

/// Whether a row has no numbers, and words that a header would have.
pub(super) fn is_header(row: &Row) -> bool {
    let header = Header::new(row, None, Chosen::new());
    let has = |list: &str| !header.find(list).is_empty();
    is_all_words(row)
        && (has(FROM) && has(TO)
            || has("x") && has("y") && has(NAME)
            || has(LATITUDE) && has(LONGITUDE)
            || LENGTH.into_iter().any(has))
}

pub(super) fn is_all_words(row: &Row) -> bool {
    !row.filled().any(|cell| is_numeral(cell) || is_placeholder(cell))
}

/// Whether a heading is for a count of the rows, which changes no answer.
pub(super) fn is_serial(heading: &str) -> bool {
    heading == "#" || SERIAL.split(' ').any(|word| words(heading) == [word])
}

impl<'a> Header<'a> {
    pub fn new(row: &'a Row, first: Option<&'a Row>, chosen: Chosen) -> Self {
        let mut words =
            Vec::from_iter(row.cells.iter().map(|cell| words(cell)));
        for column in chosen.iter().filter_map(|it| it.1) {
            words.get_mut(column).into_iter().for_each(Vec::clear);
        }
        Self { row, first, chosen, words }
    }

    /// The columns, if we know enough of the words.
    pub fn columns(&self, wanted: Option<Format>) -> Result<Option<Columns>> {
        let allows = |format| wanted.is_none_or(|wanted| wanted == format);
        let [from, to] = self.ends();
        if allows(Format::Roads) && are_two(&from, &to) {
            return self.roads(&from, &to).map(Some);
        }
        let [x, y] = [
            self.given(Role::X, "x easting"),
            self.given(Role::Y, "y northing"),
        ];
        let is_road = !self.lengths().is_empty() && self.words.len() <= 3;
        if allows(Format::Places) && are_two(&x, &y) && !is_road {
            return self.places(Format::Places, [(Role::X, x), (Role::Y, y)]);
        }
        let mut lat = self.given(Role::Lat, LATITUDE);
        let mut lon = self.given(Role::Lon, LONGITUDE);
        if lon.is_empty() {
            lon = self.find("länge"); // In German, that is also "length".
        }
        if wanted == Some(Format::Degrees) && !are_two(&lat, &lon) {
            (lat, lon) = (y, x);
        }
        // A road may come with the place of one of its ends.
        let taken = [lat.clone(), lon.clone(), self.lengths()].concat();
        let is_road = wanted.is_none()
            && !self.lengths().is_empty()
            && self.lengths() != lon
            && self.others(&taken).len() > 1;
        if allows(Format::Degrees) && are_two(&lat, &lon) && !is_road {
            let roles = [(Role::Lat, lat), (Role::Lon, lon)];
            return self.places(Format::Degrees, roles);
        }
        if allows(Format::Roads) { self.roads_by_length() } else { Ok(None) }
    }

    /// The columns with one of these words. Those that have no other word
    /// come first, and hide the rest.
    fn find(&self, list: &str) -> Vec<usize> {
        let is_listed = |word: &String| list.split(' ').any(|it| it == word);
        let within = |most: usize| {
            self.matching(|words| {
                words.len() <= most && words.iter().any(is_listed)
            })
        };
        Some(within(1)).filter(|it| !it.is_empty()).unwrap_or_else(|| within(6))
    }

    fn matching(&self, test: impl Fn(&[String]) -> bool) -> Vec<usize> {
        (0..self.words.len()).filter(|&n| test(&self.words[n])).collect()
    }

    fn choice(&self, role: Role) -> Option<Vec<usize>> {
        let &(_, column) = self.chosen.iter().find(|it| it.0 == role)?;
        Some(column.into_iter().collect())
    }

    /// The caller's choice, or else the columns with one of these words.
    fn given(&self, role: Role, list: &str) -> Vec<usize> {
        self.choice(role).unwrap_or_else(|| self.find(list))
    }

    fn only(
        &self,
        role: Role,
        found: &[usize],
    ) -> Result<(Role, Option<usize>)> {
        if let [a, b, ..] = *found {
            let [a, b] = [a, b].map(|column| brief(self.row.cell(column)));
            refuse!(
                BadInput,
                "Both {a:?} and {b:?} could be {role:?}. Rename one, or choose \
                 with --columns {role}={a}.",
                role = role.name(),
            );
        }
        Ok((role, found.first().copied()))
    }

    fn holds_number(&self, column: usize) -> bool {
        self.words.len() == 3
            || self.first.is_some_and(|row| is_numeral(row.cell(column)))
    }

    /// The headed columns that are left. Serial numbers come last.
    fn others(&self, taken: &[usize]) -> Vec<usize> {
        let is_free = |&column: &usize| {
            !taken.contains(&column)
                && !["", "#"].contains(&self.row.cell(column))
                && self.chosen.iter().all(|it| it.1 != Some(column))
        };
        let mut free = Vec::from_iter((0..self.words.len()).filter(is_free));
        if free.len() + taken.len() > 3 {
            let serial = self.find(SERIAL);
            free.retain(|column| !serial.contains(column));
        }
        free
    }

    fn lengths(&self) -> Vec<usize> {
        let is_length = |&column: &usize| {
            !NOT_LENGTH
                .split(' ')
                .any(|w| self.words[column].iter().any(|it| it == w))
        };
        let listed = |list| {
            Vec::from_iter(self.find(list).into_iter().filter(is_length))
        };
        let found = LENGTH.into_iter().map(listed).find(|it| !it.is_empty());
        self.choice(Role::Length).or(found).unwrap_or_default()
    }

    fn ends(&self) -> [Vec<usize>; 2] {
        let lengths = self.lengths();
        [(Role::From, FROM), (Role::To, TO)].map(|(role, list)| {
            let (mut found, plain) =
                (self.given(role, list), self.find(role.name()));
            found.retain(|column| !lengths.contains(column));
            // "Source" may be a note on where a row came from.
            if found.len() > 1 && plain.len() == 1 { plain } else { found }
        })
    }

    fn roads(&self, from: &[usize], to: &[usize]) -> Result<Columns> {
        let mut roles =
            vec![self.only(Role::From, from)?, self.only(Role::To, to)?];
        let joined =
            |test: fn(&str) -> bool| self.matching(|it| test(&it.concat()));
        for (role, found) in [
            (
                Role::OneWay,
                joined(|it| it.contains("oneway") || it == "directed"),
            ),
            (
                Role::TwoWay,
                joined(|it| it.contains("twoway") || it == "bidirectional"),
            ),
            (Role::Unit, joined(|it| it == "unit" || it == "units")),
        ] {
            roles.push((
                role,
                self.choice(role).unwrap_or(found).first().copied(),
            ));
        }
        let mut lengths = self.lengths();
        if lengths.is_empty() && self.choice(Role::Length).is_none() {
            lengths = self.others(&[from[0], to[0]]);
            lengths.retain(|&n| {
                self.holds_number(n) && roles.iter().all(|it| it.1 != Some(n))
            });
        }
        let length = self.only(Role::Length, &lengths)?;
        let reverse = length.1.map(|n| words(self.row.cell(n)).concat());
        let reverse = reverse.map(|heading| format!("reverse{heading}"));
        let back = self.matching(|it| Some(it.concat()) == reverse);
        let back = self.choice(Role::Back).unwrap_or(back).first().copied();
        roles.extend([length, (Role::Back, back)]);
        Ok(self.finish(Format::Roads, roles))
    }

    /// Where only the length's heading is known, the towns are what is left.
    fn roads_by_length(&self) -> Result<Option<Columns>> {
        let (_, length) = self.only(Role::Length, &self.lengths())?;
        let is_plausible =
            |&n: &usize| self.first.is_none() || self.holds_number(n);
        let Some(length) = length.filter(is_plausible) else { return Ok(None) };
        let [u, v] =
            ["u", "v"].map(|letter| self.matching(|it| it == [letter]));
        let towns = match are_two(&u, &v) {
            true => vec![u[0], v[0]],
            // The length that would have been guessed is no town.
            false if self.choice(Role::Length).is_some() => {
                let lengths = LENGTH.map(|list| self.find(list)).concat();
                self.others(&[&[length][..], &lengths].concat())
            }
            false => self.others(&[length]),
        };
        let chosen = [Role::From, Role::To].map(|role| self.choice(role));
        match (&towns[..], chosen) {
            (&[to], [Some(from), None]) if from.len() == 1 => {
                self.roads(&from, &[to]).map(Some)
            }
            (&[from], [None, Some(to)]) if to.len() == 1 => {
                self.roads(&[from], &to).map(Some)
            }
            (&[from, to, ref rest @ ..], [None, None])
                if rest
                    .first()
                    .is_none_or(|&next| to < length && next > length) =>
            {
                self.roads(&[from], &[to]).map(Some)
            }
            ([_, _, ..], _) => refuse!(
                BadInput,
                "It is not clear which columns hold the towns. Call them from \
                 and to, or give their numbers, as in --columns from=1,to=2. For latitudes and longitudes, use --format degrees."
            ),
            _ => Ok(None),
        }
    }

    fn places(
        &self,
        format: Format,
        [a, b]: [(Role, Vec<usize>); 2],
    ) -> Result<Option<Columns>> {
        let mut roles = vec![self.only(a.0, &a.1)?, self.only(b.0, &b.1)?];
        let taken = [a.1[0], b.1[0]];
        let is_spare = |n: &usize| {
            !taken.contains(n) && self.chosen.iter().all(|it| it.1 != Some(*n))
        };
        let names = self.choice(Role::Name).unwrap_or_else(|| {
            let before =
                self.others(&taken).into_iter().filter(|&n| n < taken[0]);
            // A column of heights names nothing.
            let is_height = |n: &usize| self.words[*n] == ["z"];
            let spare = (0..self.words.len())
                .filter(is_spare)
                .filter(|n| !is_height(n));
            let named = self.find(NAME).into_iter().chain(before);
            named.chain(self.find(SERIAL)).chain(spare).collect()
        });
        roles.push((Role::Name, names.first().copied()));
        Ok(Some(self.finish(format, roles)))
    }

    fn finish(&self, format: Format, mut roles: Chosen) -> Columns {
        roles.extend(self.chosen.iter().filter(|it| it.0 == Role::Skip));
        Columns::new(format, roles)
    }
}

fn are_two(a: &[usize], b: &[usize]) -> bool {
    !a.is_empty() && !b.is_empty() && a != b
}
