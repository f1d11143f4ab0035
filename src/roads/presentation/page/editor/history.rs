//! Undo and redo. Versions refer to stored maps by id, so the history is small.

use super::Editor;
use super::state::Version;
use crate::Result;
use crate::error::refuse;
use std::mem::swap;

const MAX_UNDOS: usize = 100;

impl Editor {
    /// A version for an edit of the current map. The caller fills in the map.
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

    /// Makes `version` current, and returns the previous one.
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

    /// Makes `version` current, as a step that can be undone.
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

    /// Inherits the history of `earlier`, so that opening a link can be undone.
    pub fn follow(&mut self, mut earlier: Self) {
        earlier.advance(Version::default());
        (self.past, self.home) = (earlier.past, earlier.home);
    }

    /// The version that *Start again* restores, unless its map is the current
    /// one.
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
