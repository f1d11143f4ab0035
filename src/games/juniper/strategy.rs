//! A strategy written out in full, and the verifier that tests one.
//!
//! A strategy is a tree: a number to take, and for each reply the strategy
//! to follow next. The verifier knows only the rules. It plays the tree
//! against every legal reply, so it does not matter who made the tree, or
//! how.

use super::Position;
use crate::Result;
use crate::error::refuse;
use crate::words::{quantity, series};
use std::collections::BTreeMap;

/// The tree is as deep as its longest line, and must fit on the stack.
const MAX_LINE_LENGTH: usize = 1000;

/// A number to take, and an answer to each reply.
///
/// ```
/// use perfect_play::games::juniper::{Board, Strategy};
///
/// // On a board of 3: take 2, and if the reply is 1, take 3.
/// let mut strategy = Strategy::new(2);
/// strategy.set_answer(1, Strategy::new(3));
/// assert_eq!(strategy.verify(&Board::new(3)?.start())?.game_count, 1);
///
/// // On a board of 4 it has overlooked a reply.
/// assert!(strategy.verify(&Board::new(4)?.start()).is_err());
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    number: u32,
    answers: BTreeMap<u32, Strategy>,
}

/// What the verifier saw while a strategy won every game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrategyReport {
    /// How many different games the opponent can choose between.
    pub game_count: usize,
    /// The number of moves in the longest of them.
    pub longest_game: usize,
    /// Whether, 1 aside, the opponent had at most two replies to the
    /// opening and at most one from then on.
    pub is_forcing: bool,
}

impl Strategy {
    /// The strategy that takes `number`, with no answers yet.
    pub fn new(number: u32) -> Self {
        Self { number, answers: BTreeMap::new() }
    }

    /// The strategy that these games spell out. Each line holds both
    /// players' moves, and starts and ends with one of ours.
    ///
    /// If a line ends with 1 and our answer to it, we give the same answer
    /// when 1 is taken earlier in that line. Lines of more than 1000 moves
    /// are refused, and so are lines that disagree about our move.
    pub fn from_lines(lines: &[&[u32]]) -> Result<Self> {
        let Some(&[opening, ..]) = lines.first().copied() else {
            refuse!(BadInput, "A strategy needs a line with an opening.");
        };
        let mut strategy = Self::new(opening);
        lines.iter().try_for_each(|line| strategy.add_line(line))?;
        for line in lines {
            if let [earlier @ .., 1, finish] = line {
                strategy.answer_early_ones(earlier, *finish);
            }
        }
        Ok(strategy)
    }

    fn add_line(&mut self, line: &[u32]) -> Result<()> {
        if line.len() > MAX_LINE_LENGTH {
            let most = quantity(MAX_LINE_LENGTH);
            refuse!(TooLarge, "A line may have at most {most} moves.");
        }
        if line.len().is_multiple_of(2) {
            let line = series(line);
            refuse!(BadInput, "The line [{line}] must end with our move.");
        }
        let mut node = self;
        for (turn, &ours) in line.iter().enumerate().step_by(2) {
            if turn > 0 {
                let answer = node.answers.entry(line[turn - 1]);
                node = answer.or_insert_with(|| Self::new(ours));
            }
            if node.number != ours {
                let (turn, other) = (turn + 1, node.number);
                refuse!(
                    BadInput,
                    "The lines disagree at move {turn}: one takes {other} \
                     and another takes {ours}."
                );
            }
        }
        Ok(())
    }

    fn answer_early_ones(&mut self, line: &[u32], finish: u32) {
        self.answers.entry(1).or_insert_with(|| Self::new(finish));
        if let [_, reply, rest @ ..] = line
            && let Some(next) = self.answers.get_mut(reply)
        {
            next.answer_early_ones(rest, finish);
        }
    }

    /// The number that this strategy takes now.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Decides that `reply` will be met by `answer`.
    pub fn set_answer(&mut self, reply: u32, answer: Strategy) {
        self.answers.insert(reply, answer);
    }

    /// The strategy to follow after `reply`, if it was foreseen.
    pub fn answer(&self, reply: u32) -> Option<&Strategy> {
        self.answers.get(&reply)
    }

    /// The replies that were foreseen, ascending.
    pub fn replies(&self) -> Vec<u32> {
        self.answers.keys().copied().collect()
    }

    pub(crate) fn answers(&self) -> impl Iterator<Item = (u32, &Strategy)> {
        self.answers.iter().map(|(&reply, answer)| (reply, answer))
    }

    /// Plays the strategy, for the player to move in `position`, against
    /// every possible reply. The error tells of a game that it fails to win.
    pub fn verify(&self, position: &Position) -> Result<StrategyReport> {
        let mut report =
            StrategyReport { game_count: 0, longest_game: 0, is_forcing: true };
        let mut waiting = vec![(self, position.clone())];
        while let Some((strategy, mut position)) = waiting.pop() {
            let allowed = if position.moves().is_empty() { 2 } else { 1 };
            if let Err(reason) = position.play(strategy.number) {
                let error_context = error_context(&position);
                refuse!(
                    CheckFailed,
                    "{error_context} breaks the rules. {reason}"
                );
            }
            let replies = position.legal_moves();
            let choices = replies.iter().filter(|&&reply| reply != 1).count();
            report.is_forcing &= choices <= allowed;
            report.game_count += usize::from(replies.is_empty());
            report.longest_game =
                report.longest_game.max(position.moves().len());
            for reply in replies {
                let Some(answer) = strategy.answer(reply) else {
                    let error_context = error_context(&position);
                    refuse!(
                        CheckFailed,
                        "{error_context} has no answer to {reply}."
                    );
                };
                waiting.push((answer, position.after(reply)?));
            }
        }
        Ok(report)
    }
}

/// The start of a sentence about where a strategy went wrong.
fn error_context(position: &Position) -> String {
    match position.moves() {
        [] => "The strategy's opening".to_owned(),
        moves => format!("After {} the strategy", series(moves)),
    }
}
