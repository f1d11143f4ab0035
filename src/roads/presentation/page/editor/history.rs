//! Undo and redo. A version only names its map, so a long history is small.

use super::Editor;
use super::state::Version;
use crate::Result;
use crate::error::refuse;
use std::mem::swap;

const MAX_UNDOS: usize = 100;

impl Editor {
    /// A version for this same map once it is changed, which has no map yet.
    pub(super) fn related(&self) -> Version {
        Version {
            map: None,
            kept: None,
            from: self.from.clone(),
            to: self.to.clone(),
            label: self.label.clone(),
            by: self.by,
            window: self.window,
            is_related: true,
        }
    }

    /// Puts `version` in force, and returns the one that was.
    fn exchange(&mut self, mut version: Version) -> Version {
        swap(&mut self.map, &mut version.map);
        swap(&mut self.kept, &mut version.kept);
        swap(&mut self.from, &mut version.from);
        swap(&mut self.to, &mut version.to);
        swap(&mut self.label, &mut version.label);
        swap(&mut self.by, &mut version.by);
        swap(&mut self.window, &mut version.window);
        (self.picked, self.picked_road) = (None, None);
        version
    }

    /// The same, as a step that can be undone.
    pub(super) fn advance(&mut self, version: Version) {
        let old = self.exchange(version);
        self.home.get_or_insert_with(|| Version {
            window: None,
            is_related: false,
            ..old.clone()
        });
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDOS - 1));
        self.past.push(old);
        self.future.clear();
    }

    /// Makes a link's map the next step in the history that it replaces.
    pub fn follow(&mut self, mut earlier: Self) {
        earlier.advance(Version::default());
        (self.past, self.home) = (earlier.past, earlier.home);
    }

    /// What *Start again* would go back to, unless that is in force.
    pub(super) fn way_home(&self) -> Option<&Version> {
        self.home
            .as_ref()
            .filter(|it| (&it.kept, &it.map) != (&self.kept, &self.map))
    }

    pub(super) fn travel(&mut self, is_back: bool) -> Result<String> {
        let Some(version) =
            if is_back { &mut self.past } else { &mut self.future }.pop()
        else {
            refuse!(IllegalMove, "There is nothing to go back to.");
        };
        let left = self.exchange(version);
        if let Some(id) = self.kept.clone() {
            self.effects
                .return_to(id, left.kept.clone().filter(|_| left.is_related));
        }
        if is_back { &mut self.future } else { &mut self.past }.push(left);
        Ok(if is_back { "Undone." } else { "Redone." }.to_owned())
    }
}
