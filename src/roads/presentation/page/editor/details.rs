//! A map's name, its ends and its traveller, which are kept and saved with it.

use super::Editor;
use super::state::Version;
use crate::Result;
use crate::error::refuse;
use crate::roads::map::Label;
use crate::roads::presentation::page::effects::Details;
use crate::roads::presentation::page::map_cache;

const MAX_NAME_LENGTH: usize = 80;

impl Editor {
    /// A tree has no ends of its own, and passes on those that the map came with.
    pub fn label(&self) -> Label {
        let (from, to) = (self.from.clone(), self.to.clone());
        let label = self.label.clone();
        if from.is_empty() { label } else { Label { from, to, ..label } }
    }

    /// The reader's own map, if this is one, and what is kept beside it.
    pub fn details(&self) -> Option<(String, Details)> {
        let id = self.kept.clone().filter(|id| id != map_cache::CITY)?;
        Some((id, Details { label: self.label(), by: self.by }))
    }

    /// Has the page keep the details, if they are not what they were.
    pub fn keep_details(&mut self, before: Option<(String, Details)>) {
        if let Some((id, details)) =
            self.details().filter(|it| Some(it) != before.as_ref())
        {
            self.effects.describe(id, details);
        }
    }

    /// With a name, even the chapter's map becomes one of the reader's own.
    pub(super) fn set_name(&mut self, name: &str) -> Result<String> {
        if name.chars().count() > MAX_NAME_LENGTH
            || name.contains(char::is_control)
        {
            refuse!(
                BadInput,
                "A map's name is one line, of up to {MAX_NAME_LENGTH} letters."
            );
        }
        if self.details().is_none() && !name.is_empty() {
            let map = self.map()?;
            let kept = Some(self.effects.store(&map, None)?);
            self.advance(Version { kept, ..self.related() });
        }
        self.label.name = name.to_owned();
        Ok(String::new())
    }
}
