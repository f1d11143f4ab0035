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
        let (new, old) = (map.edit(), &self.0);
        (new.is_in_degrees, new.travel) = (old.is_in_degrees, old.travel);
        (new.streets, new.closed) = (old.streets.clone(), old.closed.clone());
        let mut add = |(name, place)| {
            let town = map.add_new_town(name)?;
            map.set_place(town, place).map(|()| town)
        };
        let mut towns = Vec::new();
        for (town, &place) in self.towns().zip(self.layout()) {
            let kept = change(town, (self.name(town), place));
            towns.push(kept.map(&mut add).transpose()?);
        }
        more.map(add).transpose()?;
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
