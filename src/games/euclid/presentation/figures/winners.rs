//! Who wins, for every pair of starting numbers.

use crate::draw::Figure;
use crate::draw::axes::{Axis, plot};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::games::Player;
use crate::words::{count, quantity};

/// Only this corner is drawn: further out, a square would be under 3 pixels.
const MAX_ACROSS: u64 = 100;

/// A square for each `(a, b, winner)`, at a across and b up. It serves for
/// any game that starts from two numbers.
pub fn winners(games: &[(u64, u64, Player)]) -> Figure {
    let fits = |&&(a, b, _): &&(u64, u64, Player)| a.max(b) <= MAX_ACROSS;
    let shown: Vec<_> = games.iter().filter(fits).collect();
    let first = shown.iter().map(|(a, b, _)| *a.min(b)).min().unwrap_or(1);
    let last = shown.iter().map(|(a, b, _)| *a.max(b)).max().unwrap_or(1);
    let won_by = |player| shown.iter().filter(move |game| game.2 == player);

    let mut legend = Legend::default();
    let axis = |title| Axis::counting(title, first as u32, last as u32);
    let panel = plot(&axis("one number"), &axis("the other"), 360.0, |plot| {
        for (player, ink) in
            [(Player::First, Ink::FIRST_TINT), (Player::Second, Ink::SECOND)]
        {
            plot.scatter(
                won_by(player).map(|game| (game.0 as f64, game.1 as f64)),
                ink,
            );
            legend.key(Swatch::Tile(ink), format!("{player} wins"));
        }
    });
    if shown.len() < games.len() {
        legend.note(&format!("Only numbers up to {MAX_ACROSS} are drawn."));
    }
    let description = format!(
        "A table of {}, from {first} to {last}. The first player wins {} of \
         them.",
        count(shown.len(), "starting pair"),
        quantity(won_by(Player::First).count()),
    );
    Figure::new(description, vec![panel], &legend)
}
