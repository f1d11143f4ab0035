//! The three classes of a decomposition, as three bands.

use super::board::marked_board;
use super::captions::setting;
use crate::draw::canvas::{Canvas, LabelStyle, Panel, Point};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Figure, WIDTH};
use crate::games::juniper::presentation::playable::invitation;
use crate::games::juniper::{Class, Decomposition};
use crate::games::playable::{Offer, beside};
use crate::words::list;
use std::collections::BTreeMap;

const TOKEN: Size = Size { width: 21.0, height: 21.0, font: 11.5 };
/// The most numbers that fit across a band.
const ACROSS: usize = 12;
const LARGEST_BANDED: u32 = 99;

const SPARE_Y: f64 = 36.0;
const BARRIER_Y: f64 = 128.0;
const SETTLED_Y: f64 = 206.0;
const SETTLED_ROW: f64 = 66.0;

/// The spare numbers, the barrier that they compete for, and the settled
/// numbers. If the spare numbers are many, or linked to each other, the
/// classes colour the board instead.
pub fn classes(parts: &Decomposition) -> Figure {
    let position = parts.position();
    let [spare, barrier, settled] =
        [Class::Spare, Class::Barrier, Class::Settled]
            .map(|c| parts.members(c));
    let name = |numbers: &[u32]| match numbers {
        [] => "none".to_owned(),
        _ => list(numbers, "and"),
    };
    let description = format!(
        "The classes of {}. Spare: {}. Barrier: {}. Settled: {}.",
        setting(position),
        name(&spare),
        name(&barrier),
        name(&settled),
    );
    let mark = |number| match parts.class(number) {
        Some(Class::Spare) => Mark::Chosen,
        Some(Class::Barrier) => Mark::Dark,
        _ => Mark::Plain,
    };
    let board = position.board();
    let is_lone = |&n: &u32| spare.iter().all(|&m| !board.has_link(n, m));
    let fits = board.size() <= LARGEST_BANDED
        && !barrier.is_empty()
        && spare.len() <= ACROSS
        && spare.iter().all(is_lone);
    if !fits {
        let keys = [
            (Mark::Chosen, "spare"),
            (Mark::Dark, "barrier"),
            (Mark::Plain, "settled"),
        ];
        return marked_board(description, position, mark, &keys);
    }

    let places = arrange(parts, &spare, &barrier);
    let lowest = places.values().map(|at| at.1).fold(BARRIER_Y, f64::max);
    let panel = Panel::draw(WIDTH, lowest + 26.0, |canvas| {
        let bands = [
            ("spare", &spare, SPARE_Y - 26.0),
            ("barrier", &barrier, BARRIER_Y + 22.0),
            ("settled", &settled, SETTLED_Y - 22.0),
        ];
        for (name, _, y) in bands.iter().filter(|band| !band.1.is_empty()) {
            let heading = LabelStyle { bold: true, ..LabelStyle::LABEL };
            canvas.text((WIDTH / 2.0, *y), name, heading);
        }
        draw_links(canvas, parts, &places);
        let token = |(&number, &at)| Token::new(at, mark(number), number);
        canvas.tokens(places.iter().map(token).collect(), TOKEN);
    });
    let mut legend = Legend::default();
    legend.key(Swatch::Line(Ink::CHOSEN, 3.0), "a pair");
    legend.key(Swatch::Line(Ink::LINE, 1.0), "another link of a spare number");
    Figure::new(description, vec![panel], &legend)
        .inviting(beside(invitation(position, Offer::PlayOn)))
}

/// The middle of place `index`, when `count` share the width.
fn spread(index: usize, count: usize) -> f64 {
    (index as f64 + 0.5) * WIDTH / count as f64
}

fn arrange(
    parts: &Decomposition,
    spare: &[u32],
    barrier: &[u32],
) -> BTreeMap<u32, Point> {
    let mut places = BTreeMap::new();
    for (index, &number) in barrier.iter().enumerate() {
        places.insert(number, (spread(index, barrier.len()), BARRIER_Y));
    }
    // Each spare number stands near the last barrier number it is linked to.
    let board = parts.position().board();
    let mut spare = spare.to_vec();
    spare.sort_by_key(|&n| barrier.iter().rposition(|&b| board.has_link(n, b)));
    for (index, &number) in spare.iter().enumerate() {
        places.insert(number, (spread(index, spare.len()), SPARE_Y));
    }
    let mut pairs = parts.matching().pairs();
    pairs.retain(|&(a, _)| parts.class(a) == Some(Class::Settled));
    for (index, &(a, b)) in pairs.iter().enumerate() {
        let x = spread(index % ACROSS, pairs.len().min(ACROSS));
        let y = SETTLED_Y + (index / ACROSS) as f64 * SETTLED_ROW;
        places.extend([(a, (x, y)), (b, (x, y + 32.0))]);
    }
    places
}

fn draw_links(
    canvas: &Canvas,
    parts: &Decomposition,
    places: &BTreeMap<u32, Point>,
) {
    let link = |a: u32, b: u32, ink, weight| {
        if let (Some(&from), Some(&to)) = (places.get(&a), places.get(&b)) {
            canvas.line(&[from, to], ink, weight);
        }
    };
    for number in parts.members(Class::Spare) {
        for other in parts.position().board().links_from(number) {
            link(number, other, Ink::LINE, 0.75);
        }
    }
    for (a, b) in parts.matching().pairs() {
        link(a, b, Ink::CHOSEN, 2.75);
    }
}
