//! Which column of a list holds what, and how a caller says so.

use super::Format;
use super::options::look_up;
use super::rows::Row;
use crate::Result;
use crate::error::refuse;
use crate::words::brief;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    From,
    To,
    Length,
    /// The length from `To` to `From`. A negative one is no road.
    Back,
    OneWay,
    TwoWay,
    Unit,
    Name,
    X,
    Y,
    Lat,
    Lon,
    /// It is left out on purpose, and so with no warning.
    Skip,
}

impl Role {
    pub const NAMES: [(&str, Self); 13] = [
        ("from", Self::From),
        ("to", Self::To),
        ("length", Self::Length),
        ("back", Self::Back),
        ("oneway", Self::OneWay),
        ("twoway", Self::TwoWay),
        ("unit", Self::Unit),
        ("name", Self::Name),
        ("x", Self::X),
        ("y", Self::Y),
        ("lat", Self::Lat),
        ("lon", Self::Lon),
        ("skip", Self::Skip),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// The kind of list that has such a column, if only one has.
    fn format(self) -> Option<Format> {
        match self {
            Self::Name | Self::Skip => None,
            Self::X | Self::Y => Some(Format::Places),
            Self::Lat | Self::Lon => Some(Format::Degrees),
            _ => Some(Format::Roads),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    None,
    /// Counted from 0.
    Position(usize),
    Heading(String),
}

/// What a caller has said of the columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    pub roles: Vec<(Role, Choice)>,
    /// The line that has the headings, or 0 if none has.
    pub header: Option<usize>,
}

/// The roles that a caller gave, each with its column if it has one.
pub(super) type Chosen = Vec<(Role, Option<usize>)>;

impl Choices {
    pub fn parse(text: &str) -> Result<Self> {
        let mut choices = Self::default();
        for item in text.split(',').filter(|item| !item.trim().is_empty()) {
            let Some((role, column)) = item.split_once('=') else {
                refuse!(
                    BadInput,
                    "{:?} needs a role and a column, as in length=km. Give a \
                     heading with a comma in it by its number.",
                    brief(item),
                );
            };
            let choice = match (column.trim(), column.trim().parse::<u32>()) {
                ("none", _) => Choice::None,
                (_, Ok(0)) => refuse!(BadInput, "Columns are counted from 1."),
                (_, Ok(number)) => Choice::Position(number as usize - 1),
                (heading, _) => Choice::Heading(heading.to_owned()),
            };
            match (role.trim(), choice) {
                ("header", Choice::None) => choices.header = Some(0),
                ("header", Choice::Position(n)) => choices.header = Some(n + 1),
                ("header", _) => {
                    refuse!(BadInput, "Give header a line's number, or none.")
                }
                (role, choice) => {
                    choices.add(look_up(&Role::NAMES, role, "role")?, choice)?
                }
            }
        }
        Ok(choices)
    }

    pub fn add(&mut self, role: Role, choice: Choice) -> Result<()> {
        if role != Role::Skip && self.get(role).is_some() {
            refuse!(BadInput, "Only one column can be {:?}.", role.name());
        }
        self.roles.push((role, choice));
        Ok(())
    }

    pub fn get(&self, role: Role) -> Option<&Choice> {
        self.roles.iter().find(|it| it.0 == role).map(|it| &it.1)
    }

    pub fn is_empty(&self) -> bool {
        self.roles.is_empty() && self.header.is_none()
    }

    pub(super) fn has_headings(&self) -> bool {
        self.roles.iter().any(|it| matches!(it.1, Choice::Heading(_)))
    }

    /// The format that was given, or else the one that these roles belong to.
    pub(super) fn format(
        &self,
        given: Option<Format>,
    ) -> Result<Option<Format>> {
        let mut format = given;
        for (role, _) in self.roles.iter().filter(|it| it.1 != Choice::None) {
            let own = role.format();
            if own.is_some_and(|own| *format.get_or_insert(own) != own) {
                refuse!(
                    BadInput,
                    "The role {:?} does not go with the rest. Roads have from, \
                     to and length. Places have name, x and y. Degrees have \
                     name, lat and lon.",
                    role.name(),
                );
            }
        }
        Ok(format)
    }

    /// The columns that are meant, under this header.
    pub(super) fn under(&self, header: Option<&Row>) -> Result<Chosen> {
        let cells = header.map_or(&[][..], |row| &row.cells);
        let find = |heading: &str| {
            let exact = cells.iter().position(|cell| cell == heading);
            let small = heading.to_lowercase();
            exact.or_else(|| {
                cells.iter().position(|c| c.to_lowercase() == small)
            })
        };
        let mut chosen = Chosen::new();
        for (role, choice) in &self.roles {
            let column = match choice {
                Choice::None => None,
                Choice::Position(column) => Some(*column),
                Choice::Heading(heading) => match find(heading) {
                    Some(column) => Some(column),
                    None => refuse!(
                        BadInput,
                        "No column is headed {:?}. Give a column's heading or \
                         its number{}.",
                        brief(heading),
                        header.map_or(String::new(), |row| format!(
                            ": line {} has {}",
                            row.line,
                            row.excerpt()
                        )),
                    ),
                },
            };
            if let Some(n) =
                column.filter(|_| chosen.iter().any(|c| c.1 == column))
            {
                refuse!(BadInput, "Column {} is given two roles.", n + 1);
            }
            chosen.push((*role, column));
        }
        Ok(chosen)
    }
}

/// The part that each column of a list plays.
#[derive(Clone, Debug)]
pub(crate) struct Columns {
    /// Roads, places or degrees.
    pub format: Format,
    pub roles: Vec<(Role, usize)>,
}

impl Columns {
    pub(super) fn new(format: Format, roles: Chosen) -> Self {
        let present = roles.into_iter().filter_map(|it| Some((it.0, it.1?)));
        Self { format, roles: present.collect() }
    }

    /// What was chosen, with the usual roles left over in the next free columns.
    pub(super) fn in_order(
        format: Format,
        mut chosen: Chosen,
        width: usize,
    ) -> Self {
        let (usual, optional) = match format {
            Format::Places => ([Role::Name, Role::X, Role::Y], Role::Name),
            Format::Degrees => ([Role::Name, Role::Lat, Role::Lon], Role::Name),
            _ => ([Role::From, Role::To, Role::Length], Role::Length),
        };
        for role in usual {
            if !chosen.iter().any(|it| it.0 == role) {
                let is_free =
                    |&n: &usize| chosen.iter().all(|it| it.1 != Some(n));
                let has_room = role != optional || width > 2;
                chosen.push((role, (0..).find(is_free).filter(|_| has_room)));
            }
        }
        Self::new(format, chosen)
    }

    pub fn get(&self, role: Role) -> Option<usize> {
        self.roles.iter().find(|it| it.0 == role).map(|it| it.1)
    }

    /// The last of the columns with these roles.
    pub(super) fn last_of(&self, roles: &[Role]) -> Option<usize> {
        roles.iter().filter_map(|&role| self.get(role)).max()
    }

    pub(super) fn last_number(&self) -> Option<usize> {
        self.last_of(&[Role::Length, Role::X, Role::Y, Role::Lat, Role::Lon])
    }
}
