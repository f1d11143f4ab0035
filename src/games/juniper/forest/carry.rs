//! Carrying a forest from one position to the next.
//!
//! A move takes one number away, and the next board adds one. Either changes
//! the matching by at most one path, and most trees never hear of it.

use super::Forest;
use crate::games::juniper::Position;
use crate::games::juniper::matching::NOBODY;
use crate::games::juniper::trees::Label;

impl Forest {
    /// Turns a fully grown forest for `old` into one for `new`, yet to grow.
    pub fn carry(&mut self, old: &Position, new: &Position) {
        let sizes = [old, new].map(|position| position.board().size());
        let (smaller, larger) =
            (sizes[0].min(sizes[1]), sizes[0].max(sizes[1]));
        self.resize(larger);
        let taken = old.moves().iter().chain(new.moves()).copied();
        let mut changed: Vec<_> = taken.chain(smaller + 1..=larger).collect();
        changed.retain(|&number| old.is_free(number) != new.is_free(number));
        for &number in &changed {
            if old.is_free(number) {
                self.remove(number);
            } else {
                // Every tree has passed it over, while it was absent.
                self.is_wanted[number] = true;
                self.add_tree(number);
            }
        }
        self.resize(new.board().size());
        self.queue.forget_above(self.size);
    }

    fn resize(&mut self, size: u32) {
        self.size = size;
        self.trees.resize(size);
        self.tree_of.resize(size, 0);
        self.is_wanted.resize(size, false);
    }

    fn remove(&mut self, number: u32) {
        let is_in_tree = self.trees.label(number) != Label::Unreached;
        let root = is_in_tree.then(|| self.remove_tree(self.tree_of[number]));
        let partner = self.trees.partner(number);
        self.trees.set_label(number, Label::Absent);
        if partner != NOBODY {
            self.trees.set_partner(number, NOBODY);
            self.trees.set_partner(partner, NOBODY);
            self.pair_count -= 1;
            self.add_tree(partner);
        }
        if let Some(root) = root.filter(|&root| root != number) {
            self.add_tree(root);
        }
    }
}
