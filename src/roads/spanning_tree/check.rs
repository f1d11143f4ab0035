//! A verifier for a forest, which neither sorts nor uses groups.
//!
//! A forest is the shortest exactly when no swap improves it: every other
//! road is at least as long as each built road on the loop that it closes.
//!
//! To find the longest road on a loop, hang each tree from one town, and
//! climb from both ends until they meet. Each town also keeps one longer
//! leap upwards, of 1, 3, 7, 15, … roads, so that a climb takes few steps.

use super::Forest;
use crate::Result;
use crate::error::refuse;
use crate::roads::{Length, Map, Road, Town};

/// On a complete map of up to this many towns, every pair is tried.
const MAX_PAIRED: usize = 1500;

/// What [`Forest::verify`] looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForestReport {
    /// How many roads were built.
    pub road_count: usize,
    /// How many others were tried as a swap.
    pub swap_count: usize,
}

/// A way up a tree, and the longest road on it.
#[derive(Clone, Copy)]
struct Jump {
    to: Town,
    longest: (Length, Town),
}

#[derive(Clone, Copy)]
struct TreeNode {
    root: Town,
    depth: usize,
    step: Jump,
    leap: Jump,
}

impl Forest {
    /// Certifies that the built roads are the map's own, close no loop, join
    /// all that can be joined, and are as short as possible.
    ///
    /// On a complete map of over 1500 towns, only the roads that
    /// [`Map::roads`] lists are tried as swaps.
    pub fn verify(&self) -> Result<ForestReport> {
        let (map, tree) = (self.map(), self.to_map()?);
        let nodes = root_trees(&tree)?;
        let mut is_real = vec![false; map.town_count()];
        let mut tried = 0;
        let mut try_swap = |road: Road| {
            tried += 1;
            let name = || map.road_name(&road);
            if nodes[road.from.index()].root != nodes[road.to.index()].root {
                refuse!(
                    CheckFailed,
                    "The road {} would join two pieces.",
                    name()
                );
            }
            let (length, lower) = longest_between(&nodes, road.from, road.to);
            let upper = nodes[lower.index()].step.to;
            if road.length < length {
                refuse!(
                    CheckFailed,
                    "Swapping {}, of length {length}, for {}, of length {}, \
                     gives a shorter tree.",
                    map.road_name(&Road {
                        from: upper.min(lower),
                        to: upper.max(lower),
                        ..road
                    }),
                    name(),
                    road.length,
                );
            }
            is_real[lower.index()] |= road.length == length
                && road.ends() == (upper.min(lower), upper.max(lower));
            Ok(())
        };
        if map.is_complete() && map.town_count() <= MAX_PAIRED {
            let all = map.towns().flat_map(|town| map.roads_from(town));
            all.filter(|road| road.from < road.to)
                .try_for_each(&mut try_swap)?;
        } else {
            map.roads().try_for_each(&mut try_swap)?;
        }
        for road in tree.roads() {
            let depth = |town: &Town| nodes[town.index()].depth;
            let lower = std::cmp::max_by_key(road.from, road.to, depth);
            let is_straight =
                map.is_complete() && map.road(road.from, road.to) == Some(road);
            // A road of length 0 is never the longest, so look it up.
            let is_known =
                || map.between(map.name(road.from), map.name(road.to));
            if !is_real[lower.index()]
                && !is_straight
                && !is_known().is_ok_and(|r| r.length == road.length)
            {
                refuse!(
                    CheckFailed,
                    "The road {} is not on the map.",
                    map.road_name(&road)
                );
            }
        }
        let built = tree.road_count();
        Ok(ForestReport { road_count: built, swap_count: tried - built })
    }
}

fn root_trees(tree: &Map) -> Result<Vec<TreeNode>> {
    let alone = |town: Town| {
        let stay = Jump { to: town, longest: (Length::ZERO, town) };
        TreeNode { root: town, depth: 0, step: stay, leap: stay }
    };
    let mut nodes: Vec<_> = tree.towns().map(alone).collect();
    let mut is_seen = vec![false; tree.town_count()];
    for root in tree.towns() {
        if std::mem::replace(&mut is_seen[root.index()], true) {
            continue;
        }
        let mut waiting = vec![root];
        while let Some(town) = waiting.pop() {
            let above = nodes[town.index()];
            let mut way_up = (town != root).then_some(above.step.to);
            for road in tree.roads_from(town) {
                if way_up.take_if(|&mut up| up == road.to).is_some() {
                    continue;
                }
                if std::mem::replace(&mut is_seen[road.to.index()], true) {
                    refuse!(
                        CheckFailed,
                        "The road {} is on a loop.",
                        tree.road_name(&road)
                    );
                }
                let step = Jump { to: town, longest: (road.length, road.to) };
                // Two leaps of one size, and a step, make a leap of the next.
                let middle = nodes[above.leap.to.index()];
                let top = nodes[middle.leap.to.index()];
                let mut leap = step;
                if above.depth - middle.depth == middle.depth - top.depth
                    && town != root
                {
                    let longest = step
                        .longest
                        .max(above.leap.longest)
                        .max(middle.leap.longest);
                    leap = Jump { to: middle.leap.to, longest };
                }
                nodes[road.to.index()] =
                    TreeNode { root, depth: above.depth + 1, step, leap };
                waiting.push(road.to);
            }
        }
    }
    Ok(nodes)
}

/// The longest road between two towns of one tree: its length and lower end.
fn longest_between(
    nodes: &[TreeNode],
    mut a: Town,
    mut b: Town,
) -> (Length, Town) {
    let mut longest = None;
    while a != b {
        if nodes[a.index()].depth < nodes[b.index()].depth {
            (a, b) = (b, a);
        }
        let (low, high) = (nodes[a.index()], nodes[b.index()]);
        if low.depth > high.depth {
            let fits = nodes[low.leap.to.index()].depth >= high.depth;
            let jump = if fits { low.leap } else { low.step };
            (a, longest) = (jump.to, longest.max(Some(jump.longest)));
        } else {
            let apart = low.leap.to != high.leap.to;
            let (x, y) = if apart {
                (low.leap, high.leap)
            } else {
                (low.step, high.step)
            };
            (a, b, longest) =
                (x.to, y.to, longest.max(Some(x.longest.max(y.longest))));
        }
    }
    longest.unwrap_or((Length::ZERO, a))
}
