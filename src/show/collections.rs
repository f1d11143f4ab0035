//! How lists, sets and maps are shown.

use super::{Output, Show, Table};
use crate::words::{is_short, quantity, series_of};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

/// A list of sentences or figures stops after this many.
const MAX_STACKED: usize = 12;

pub(super) fn stack(outputs: impl IntoIterator<Item = Output>) -> Output {
    outputs.into_iter().fold(Output::default(), Output::then)
}

/// Plain values are joined on one line. Sentences and figures are stacked.
impl<T: Show> Show for [T] {
    fn show(&self) -> Output {
        let first: Vec<_> =
            self.iter().take(MAX_STACKED).map(T::show).collect();
        if self.is_empty() {
            return Output::text("none");
        }
        if first.iter().any(|output| output.as_item().is_none()) {
            let left = self.len() - first.len();
            let rest = Output::text(format!("… and {} more.", quantity(left)));
            return stack(first.into_iter().chain((left > 0).then_some(rest)));
        }
        let mut line = series_of(self, |item| {
            let output = item.show();
            output.as_item().unwrap_or_else(|| output.to_text())
        });
        if !is_short(self) {
            line += &format!(" ({} in all)", quantity(self.len()));
        }
        Output::list(line)
    }

    fn show_as_data(&self) -> Value {
        self.iter().map(T::show_as_data).collect()
    }
}

/// Shows a collection by way of a list of its items.
macro_rules! show_items {
    ([$($generics:tt)+] $kind:ty, $items:expr, $show:expr) => {
        impl<$($generics)+> Show for $kind {
            fn show(&self) -> Output {
                $show(&$items(self)[..])
            }

            fn show_as_data(&self) -> Value {
                $items(self)[..].show_as_data()
            }
        }
    };
}

show_items!([T: Show] Vec<T>, Vec::as_slice, Show::show);
show_items!([T: Show, const N: usize] [T; N], <[T; N]>::as_slice, Show::show);
show_items!([T: Show] VecDeque<T>, Vec::from_iter, Show::show);
show_items!([T: Show] BTreeSet<T>, Vec::from_iter, set);
show_items!([T: Show + Ord, S] HashSet<T, S>, sorted, set);
show_items!([K: Show, V: Show] BTreeMap<K, V>, Vec::from_iter, map);
show_items!([K: Show + Ord, V: Show, S] HashMap<K, V, S>, sorted_by_key, map);
show_items!([K: Show + Ord, V: Show, S] hashbrown::HashMap<K, V, S>, sorted_by_key, map);

/// Sorts a set, since a hash table's iteration order changes between runs.
fn sorted<T: Ord>(set: impl IntoIterator<Item = T>) -> Vec<T> {
    Vec::from_iter(BTreeSet::from_iter(set))
}

fn sorted_by_key<K: Ord, V>(
    map: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, V)> {
    Vec::from_iter(BTreeMap::from_iter(map))
}

fn set(members: &[impl Show]) -> Output {
    let mut table = Table::new(&["member"]);
    members.iter().for_each(|member| table.add_row(&[member]));
    table.into()
}

fn map(pairs: &[(impl Show, impl Show)]) -> Output {
    let mut table = Table::new(&["key", "value"]);
    pairs.iter().for_each(|(key, value)| table.add_row(&[key, value]));
    table.into()
}
