//! The role of each column of a list, and the option that assigns roles.

use super::format::Format;
use super::refusal::look_up;
use super::row::Row;
use crate::Result;
use crate::error::refuse;
use crate::words::brief;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    From,
    To,
    Length,
    /// The length from `To` to `From`. A negative value means no such road.
    Back,
    OneWay,
    TwoWay,
    Unit,
    Name,
    X,
    Y,
    Lat,
    Lon,
    /// A column that is deliberately ignored, and so causes no ambiguity error.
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

    /// The format that this role implies, if only one format has it.
    fn format(self) -> Option<Format> {
        match self {
            Self::Name | Self::Skip => None,
            Self::X | Self::Y => Some(Format::Places),
            Self::Lat | Self::Lon => Some(Format::Degrees),
            _ => Some(Format::Roads),
        }
    }
}

/// The caller's choices of columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// Each role's heading or number. `None` says that no column has the role.
    pub roles: Vec<(Role, Option<String>)>,
    /// The line number of the header, or 0 for no header.
    pub header: Option<usize>,
}

impl Choices {
    pub(super) fn add(&mut self, text: &str) -> Result<()> {
        let mut roles: Vec<(Role, _)> = Vec::new();
        for item in text.split(',').filter(|item| !item.trim().is_empty()) {
            let Some((role, column)) = item.split_once('=') else {
                refuse!(
                    BadInput,
                    "{:?} needs a role and a column, as in length=km. Give a \
                     heading with a comma in it by its number.",
                    brief(item),
                );
            };
            let column = Some(column.trim()).filter(|&it| it != "none");
            if role.trim() == "header" {
                let Ok(line) = column.unwrap_or("0").parse() else {
                    refuse!(BadInput, "Give header a line's number, or none.");
                };
                self.header = Some(line);
                continue;
            }
            let role = look_up(&Role::NAMES, role, "role")?;
            if role != Role::Skip && roles.iter().any(|it| it.0 == role) {
                refuse!(BadInput, "Only one column can be {:?}.", role.name());
            }
            self.roles.retain(|it| it.0 != role || role == Role::Skip);
            roles.push((role, column.map(str::to_owned)));
        }
        self.roles.extend(roles);
        Ok(())
    }

    pub(super) fn has_headings(&self) -> bool {
        self.roles
            .iter()
            .flat_map(|it| &it.1)
            .any(|it| it.parse::<u32>().is_err())
    }

    /// The format that was given, or else the one that these roles belong to.
    pub(super) fn format(
        &self,
        mut format: Option<Format>,
    ) -> Result<Option<Format>> {
        for (role, _) in self.roles.iter().filter(|it| it.1.is_some()) {
            if role
                .format()
                .is_some_and(|own| *format.get_or_insert(own) != own)
            {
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

    /// Resolves the chosen headings and numbers to column indexes in `header`.
    pub(super) fn under(&self, header: &Row) -> Result<Columns> {
        let find = |name: &String| {
            let small = name.to_lowercase();
            let exact = header.cells().position(|cell| cell == name);
            let alike =
                header.cells().position(|it| it.to_lowercase() == small);
            match (name.parse::<u32>(), exact.or(alike)) {
                (Ok(0), _) => refuse!(BadInput, "Columns are counted from 1."),
                (Ok(number), _) => Ok(number as usize - 1),
                (_, Some(column)) => Ok(column),
                _ => refuse!(
                    BadInput,
                    "No column is headed {:?}. Give a column's heading or its \
                     number: line {} has {}.",
                    brief(name),
                    header.line,
                    header.excerpt(),
                ),
            }
        };
        let mut columns = Columns::default();
        for (role, name) in &self.roles {
            let column = name.as_ref().map(find).transpose()?;
            if let Some(n) = column.filter(|&n| !columns.is_free(n)) {
                refuse!(BadInput, "Column {} is given two roles.", n + 1);
            }
            columns.0.push((*role, column));
        }
        Ok(columns)
    }
}

/// The roles that are decided, each with its column if it has one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Columns(pub Vec<(Role, Option<usize>)>);

impl Columns {
    pub fn get(&self, role: Role) -> Option<usize> {
        self.choice(role).flatten()
    }

    /// A role's column. `None` if undecided, and `Some(None)` if it has no
    /// column.
    pub(super) fn choice(&self, role: Role) -> Option<Option<usize>> {
        self.0.iter().find(|it| it.0 == role).map(|it| it.1)
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        self.0.iter().find(|it| it.1 == Some(column)).map(|it| it.0)
    }

    pub(super) fn is_free(&self, column: usize) -> bool {
        self.role(column).is_none()
    }

    /// Assigns the format's undecided default roles to the next free columns.
    pub(super) fn in_order(mut self, format: Format, width: usize) -> Self {
        let (usual, optional) = match format {
            Format::Places => ([Role::Name, Role::X, Role::Y], Role::Name),
            Format::Degrees => ([Role::Name, Role::Lat, Role::Lon], Role::Name),
            _ => ([Role::From, Role::To, Role::Length], Role::Length),
        };
        let skipped = self.0.iter().filter(|it| it.0 == Role::Skip).count();
        for role in usual {
            if self.choice(role).is_none() {
                let has_room = role != optional || width > 2 + skipped;
                let column = (0..).find(|&n| self.is_free(n));
                self.0.push((role, column.filter(|_| has_room)));
            }
        }
        self
    }

    /// The last column that holds a length or a coordinate.
    pub(super) fn last_number(&self) -> Option<usize> {
        let roles = [Role::Length, Role::X, Role::Y, Role::Lat, Role::Lon];
        roles.into_iter().filter_map(|role| self.get(role)).max()
    }
}
