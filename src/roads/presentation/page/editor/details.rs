//! A map's name, endpoints and travel mode, which are stored and saved with it.

use super::Editor;
use super::state::Version;
use crate::Result;
use crate::error::refuse;
use crate::roads::map::Label;
use crate::roads::presentation::page::effects::Details;
use crate::roads::presentation::page::map_cache;

const MAX_NAME_LENGTH: usize = 80;

impl Editor {
    /// The map's name and endpoints. The tree widget has no endpoints, so it
    /// passes on those that the map was loaded with.
    pub fn label(&self) -> Label {
        let (from, to) = (self.from.clone(), self.to.clone());
        let label = self.label.clone();
        if from.is_empty() { label } else { Label { from, to, ..label } }
    }

    /// The map's id and details, if it is one of the reader's stored maps.
    pub fn details(&self) -> Option<(String, Details)> {
        let id = self.kept.clone().filter(|id| id != map_cache::CITY)?;
        Some((id, Details { label: self.label(), by: self.by }))
    }

    /// Asks the page to store the details, if they differ from `before`.
    pub fn keep_details(&mut self, before: Option<(String, Details)>) {
        if let Some((id, details)) =
            self.details().filter(|it| Some(it) != before.as_ref())
        {
            self.effects.describe(id, details);
        }
    }

    /// Sets the name. Naming a built-in map stores it as one of the reader's
    /// own.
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
