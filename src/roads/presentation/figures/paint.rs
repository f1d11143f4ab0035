//! Draws a scene: its roads, then its towns, then what labels there is room for.

use super::crowd;
use super::labels::{Labels, Rect, length_label};
use super::pen::Pen;
use super::scene::Scene;
use super::view::View;
use crate::draw::WIDTH;
use crate::draw::canvas::{Canvas, Panel, Point};
use crate::draw::frames::{FRAME_WIDTH, TOP, frame};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, clip};
use crate::draw::mark::{Mark, Size, Token};
use crate::roads::{Road, Town};
use crate::words::count;
use std::collections::BTreeSet;

/// Up to this many roads are drawn with their arrows, crosses and lengths.
pub(super) const FEW_ROADS: usize = 130;

/// What a painting leaves to its caller.
#[derive(Default)]
pub(super) struct Painted {
    /// One on each thing that did not fit.
    pub notes: Vec<String>,
    /// In a window, each road's line, and the point where its length is.
    pub courses: Vec<(Road, Point, Point)>,
    /// Each name that is written outside its town.
    #[cfg_attr(not(feature = "web"), expect(dead_code))]
    pub names: Vec<(Town, Rect)>,
}

impl Scene<'_> {
    /// At full width. The legend is told of anything that did not fit.
    pub fn whole(&self, legend: &mut Legend) -> Panel {
        let view = self.whole_view();
        let mut notes = Vec::new();
        let panel = Panel::draw(WIDTH, view.height, |canvas| {
            notes = self.paint(canvas, &view, crowd::MAX_LINES).notes;
        });
        for note in notes {
            legend.note(&note);
        }
        panel
    }

    /// As one of `among` frames.
    pub fn frame(&self, title: &str, among: usize) -> Panel {
        let view = self.view(FRAME_WIDTH, TOP, 10.5);
        let most = crowd::MAX_LINES / among.max(1);
        frame(title, view.height, |canvas| {
            drop(self.paint(canvas, &view, most))
        })
    }

    /// Of several roads between two towns, the one that matters most. Roads
    /// that run opposite ways with one length become one two-way road.
    fn distinct_roads(&self, view: &View) -> Vec<(Road, Pen)> {
        let mut roads = self.roads.clone();
        roads.retain(|&(road, _)| {
            road.from != road.to && view.clipped(road).is_some()
        });
        roads.sort_by_key(|(road, pen)| {
            (road.ends(), std::cmp::Reverse(*pen), road.length)
        });
        let mut distinct = Vec::new();
        for rivals in roads.chunk_by(|a, b| a.0.ends() == b.0.ends()) {
            let (road, pen) = rivals[0];
            let is_back = |(other, _): &&(Road, Pen)| {
                !other.one_way || other.from == road.to
            };
            match rivals.iter().find(is_back).filter(|_| road.one_way) {
                Some(&(back, other))
                    if (back.length, other) == (road.length, pen) =>
                {
                    distinct.push((road.two_way(), pen));
                }
                Some(&back) => distinct.extend([(road, pen), back]),
                None => distinct.push((road, pen)),
            }
        }
        distinct.sort_by_key(|&(_, pen)| pen);
        distinct
    }

    pub fn paint(
        &self,
        canvas: &Canvas,
        view: &View,
        most_lines: usize,
    ) -> Painted {
        let few = if view.is_window { 2 * FEW_ROADS } else { FEW_ROADS };
        let roads = view.is_small.then(|| self.distinct_roads(view));
        let roads =
            roads.filter(|roads| roads.len() <= few.min(most_lines / 5));
        let (mut labels, mut painted) = (Labels::new(view), Painted::default());
        if roads.is_none() {
            painted.notes.extend(crowd::draw(
                canvas,
                view,
                &self.roads,
                most_lines,
            ));
            let all = self.map.roads().filter(|_| view.is_window);
            painted.courses.extend(all.filter_map(|road| {
                view.clipped(road).map(|(from, to)| (road, from, to))
            }));
        }
        let roads = roads.unwrap_or_default();
        let draw =
            |&(road, pen): &(Road, Pen)| view.road(canvas, &roads, road, pen);
        let lines = Vec::from_iter(roads.iter().map(draw));
        let unnamed = self.towns(canvas, view, &mut labels, &roads);
        // Among many loose names, a length would be taken for one.
        let is_clear = view.token.is_some() || view.shown.len() <= 25;
        let mut unmeasured = 0;
        for (&(road, pen), (from, to)) in roads.iter().zip(lines).rev() {
            painted.courses.push((road, from, to));
            if self.measured.as_ref().is_none_or(|it| it.contains(&road.ends()))
            {
                let is_wanted = is_clear || view.is_window && pen > Pen::Plain;
                match is_wanted
                    .then(|| labels.length(canvas, from, to, road, pen))
                {
                    Some(Some(at)) => painted.courses.push((road, at, at)),
                    _ => unmeasured += 1,
                }
            }
        }
        let missing = [(unnamed, "name"), (unmeasured, "length")].into_iter();
        let missing = missing.filter(|it| view.is_small && it.0 > 0);
        let missing = Vec::from_iter(missing.map(|it| count(it.0, it.1)));
        if !missing.is_empty() {
            let note =
                format!("There is no room for {}.", missing.join(" and "));
            painted.notes.push(note);
        }
        Painted { names: labels.names, ..painted }
    }

    /// Draws the towns, and returns how many could not be named.
    pub fn towns(
        &self,
        canvas: &Canvas,
        view: &View,
        labels: &mut Labels,
        roads: &[(Road, Pen)],
    ) -> usize {
        let mark =
            |town: &Town| self.marks.get(town).copied().unwrap_or(Mark::Node);
        let name = |town: Town| match self.values.get(&town) {
            Some(&value) => {
                format!(
                    "{} {}",
                    clip(self.name(town), 70.0),
                    length_label(value)
                )
            }
            None => self.name(town).to_owned(),
        };
        let mut towns = match view.is_small {
            true => view.shown.clone(),
            false => self.marks.keys().copied().chain(self.picked).collect(),
        };
        towns.retain(|&town| view.holds(view.at(town)));
        // These are named first, and from a distance if need be.
        let route = self.roads.iter().filter(|it| it.1 == Pen::Route);
        let route =
            BTreeSet::from_iter(route.flat_map(|it| [it.0.from, it.0.to]));
        let is_vital = |town: &Town| {
            self.picked == Some(*town)
                || mark(town) >= Mark::First
                || route.contains(town)
        };
        towns.sort_by_key(|town| {
            std::cmp::Reverse((
                self.picked == Some(*town),
                is_vital(town),
                mark(town),
            ))
        });
        towns.dedup();
        let size = view.token.unwrap_or(Size::square(
            if view.top > 0.0 { 6.0 } else { 8.0 },
            0.0,
        ));
        let token = |town: &Town| {
            let mark = mark(town);
            match view.token {
                Some(_) => Token::new(view.at(*town), mark, name(*town)),
                // A tint is too pale for so small a dot.
                None if mark == Mark::FirstFaint => {
                    Token::new(view.at(*town), Mark::First, "")
                }
                None => Token::new(view.at(*town), mark, ""),
            }
        };
        towns.iter().for_each(|&town| {
            labels.reserve(view.at(town), size.width, size.height)
        });
        if let Some(town) = self.picked.filter(|_| !view.is_small) {
            canvas.disc(view.at(town), 6.0, Ink::SECOND);
        }
        if view.token.is_some() {
            canvas.tokens(towns.iter().map(token).collect(), size);
            return 0;
        }
        let (plain, marked): (Vec<_>, Vec<_>) =
            towns.iter().partition(|town| mark(town) == Mark::Node);
        plain.into_iter().for_each(|town| {
            canvas.disc(view.at(town), size.height / 3.0, Ink::TEXT)
        });
        canvas.tokens(marked.iter().map(token).collect(), size);
        // A frame has room to name only the town that it is about.
        towns.retain(|town| view.top == 0.0 || mark(town) == Mark::First);
        let lines: Vec<_> = roads
            .iter()
            .map(|(road, _)| (view.at(road.from), view.at(road.to)))
            .collect();
        towns.retain(|&town| !self.name(town).is_empty());
        // A town in a cluster goes before its neighbours' names can wall it in.
        let crowding = |town: &Town| {
            let (x, y) = view.at(*town);
            let is_near = |other: &&Town| {
                let other = view.at(**other);
                (other.0 - x).hypot(other.1 - y) < 20.0
            };
            view.shown.iter().filter(is_near).count()
        };
        let vital = towns.partition_point(is_vital);
        if view.is_small && view.top == 0.0 {
            towns[..vital]
                .sort_by_cached_key(|town| std::cmp::Reverse(crowding(town)));
        }
        let is_named = |&town: &Town| {
            // Where its label does not fit, the name alone may.
            let texts = [&*name(town), self.name(town)].map(str::to_owned);
            let may_lead = view.top == 0.0 && is_vital(&town);
            texts.iter().any(|text| labels.name(canvas, town, text, &lines))
                || may_lead
                    && labels.name_with_leader(canvas, town, self.name(town))
        };
        towns.iter().map(is_named).filter(|is_named| !is_named).count()
    }
}
