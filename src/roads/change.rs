//! Changing a map's towns, for the editor in the page.

use super::{Map, Place, Road, Town};
use crate::Result;

impl Map {
    /// The same map with each town's name and place passed through `change`,
    /// and perhaps one more town. A town for which it gives `None` goes, with
    /// its roads. Only on a complete map does any length change.
    pub(crate) fn with_towns<'a>(
        &'a self,
        change: impl Fn(Town, (&'a str, Place)) -> Option<(&'a str, Place)>,
        more: Option<(&str, Place)>,
    ) -> Result<Self> {
        let mut map = Self::new();
        map.edit().is_in_degrees = self.is_in_degrees();
        let mut add = |(name, place), streets: &[String]| {
            let town = map.add_new_town(name)?;
            if !streets.is_empty() {
                map.edit().streets.insert(town, streets.to_vec());
            }
            map.set_place(town, place).map(|()| town)
        };
        let mut towns = Vec::new();
        for (town, &place) in self.towns().zip(self.layout()) {
            let kept = change(town, (self.name(town), place));
            towns.push(
                kept.map(|it| add(it, self.streets_at(town))).transpose()?,
            );
        }
        more.map(|town| add(town, &[])).transpose()?;
        if let Some(ruler) = self.0.ruler {
            return map.joined(ruler.metric);
        }
        for road in self.roads() {
            let ends = towns[road.from.index()].zip(towns[road.to.index()]);
            if let Some((from, to)) = ends {
                map.link(Road { from, to, ..road })?;
            }
        }
        Ok(map)
    }
}
