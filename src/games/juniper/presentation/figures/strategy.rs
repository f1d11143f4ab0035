//! A strategy as a tree, which grows downwards a round at a time.

use crate::draw::canvas::{Panel, Point};
use crate::draw::ink::Ink;
use crate::draw::legend::Legend;
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Figure, WIDTH};
use crate::games::juniper::Strategy;
use crate::words::{list, series};

const MAX_ROWS: usize = 16;
const ROW: f64 = 36.0;

/// The tree of a strategy: each reply, with the answer beside it.
///
/// An early reply of 1 would add the same twig to every branch, so it is
/// drawn only where there is no other.
pub fn strategy(strategy: &Strategy) -> Figure {
    let size = Size::fitting(largest(strategy));
    let column = 2.0 * size.width + 36.0;
    let mut tree = Tree { size, column, ..Tree::default() };
    tree.place(None, strategy, 0);

    let (width, height) = (tree.leaves as f64 * column, tree.rows as f64 * ROW);
    let panel = Panel::draw(width, height, |canvas| {
        for branch in &tree.branches {
            canvas.line(branch, Ink::QUIET, 1.0);
        }
        canvas.tokens(tree.tokens.clone(), size);
    });
    let mut legend = Legend::default();
    legend.token(Mark::First, "our move").token(Mark::Second, "their reply");
    if tree.skipped_ones {
        legend.note("An earlier reply of 1 is answered too, but not drawn.");
    }
    if tree.pruned {
        legend.note("The tree is too large to draw in full.");
    }
    let lines: Vec<_> =
        tree.lines.iter().map(|line| format!("({line})")).collect();
    let description = format!("A tree of the games {}.", list(&lines, "and"));
    Figure::new(description, vec![panel], &legend)
}

fn largest(strategy: &Strategy) -> u32 {
    let below = strategy.answers().map(|(n, rest)| n.max(largest(rest)));
    below.fold(strategy.number(), u32::max)
}

#[derive(Default)]
struct Tree {
    size: Size,
    /// The width that each leaf is given.
    column: f64,
    tokens: Vec<Token>,
    branches: Vec<Vec<Point>>,
    leaves: usize,
    rows: usize,
    /// The moves down to the node being placed, and down to each leaf.
    path: Vec<u32>,
    lines: Vec<String>,
    skipped_ones: bool,
    pruned: bool,
}

impl Tree {
    /// Places a reply, our answer and all below. Returns the reply's centre.
    fn place(
        &mut self,
        reply: Option<u32>,
        node: &Strategy,
        row: usize,
    ) -> Point {
        let moves_above = self.path.len();
        self.path.extend(reply.into_iter().chain([node.number()]));
        let mut answers: Vec<_> = node.answers().collect();
        if answers.len() > 1 && answers[0].0 == 1 {
            answers.remove(0);
            self.skipped_ones = true;
        }
        let first_leaf = self.leaves;
        let mut children = Vec::new();
        for (reply, answer) in answers {
            let has_room = (self.leaves + 1) as f64 * self.column <= WIDTH;
            if has_room && row + 1 < MAX_ROWS {
                children.push(self.place(Some(reply), answer, row + 1));
            } else {
                self.pruned = true;
            }
        }
        if children.is_empty() {
            self.leaves += 1;
            self.lines.push(series(&self.path));
        }
        self.path.truncate(moves_above);
        self.rows = self.rows.max(row + 1);

        let x = (first_leaf + self.leaves) as f64 / 2.0 * self.column;
        let y = (row as f64 + 0.5) * ROW;
        let reach =
            if reply.is_some() { self.size.width / 2.0 + 5.0 } else { 0.0 };
        let (theirs, ours) = ((x - reach, y), (x + reach, y));
        self.tokens.push(Token::new(ours, Mark::First, node.number()));
        if let Some(reply) = reply {
            self.tokens.push(Token::new(theirs, Mark::Second, reply));
            self.branches.push(vec![theirs, ours]);
        }
        let between = y + ROW / 2.0;
        for child in children {
            let elbows = [(ours.0, between), (child.0, between)];
            self.branches.push(vec![ours, elbows[0], elbows[1], child]);
        }
        theirs
    }
}
