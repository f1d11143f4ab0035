//! `solve`: turns arguments into the library's questions, and prints their
//! answers.

mod chain;
mod juniper;
mod map_file;
mod numbers;
mod topic;
mod typed;
mod words;

use crate::bad_input::bad_input;
use crate::progress::Step;
use crate::terminal::printable;
use anyhow::Result;
use clap::{ArgMatches, Args};
use numbers::whole_numbers;
use perfect_play::games::impartial::Play;
use perfect_play::query::{
    Answer, DivisibleQuestion, EuclidQuestion, FractionQuestion, FrogQuestion,
    NimQuestion, PellQuestion, RouteQuestion, TreeQuestion,
};
use perfect_play::roads::Traffic;
use std::io::{Write, stdout};
use topic::Topic;

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    topic: Topic,
    /// Print one JSON object a line, instead of words
    #[arg(long, global = true)]
    json: bool,
}

pub fn run(options: &Options, matches: &ArgMatches) -> Result<()> {
    if let Some((_, solve)) = matches.subcommand()
        && let Some((_, topic)) = solve.subcommand()
    {
        words::check(topic)?;
    }
    let mut printer = Printer { json: options.json, is_abridged: false };
    match &options.topic {
        Topic::Juniper(options) => {
            juniper::run(options, |answer| printer.print(&answer))?
        }
        Topic::Chain { board, seconds, seed } => {
            printer.print(&chain::answer(board, *seconds, *seed)?)?
        }
        Topic::Nim { rows, misere } => {
            let play = if *misere { Play::Misere } else { Play::Normal };
            let question = NimQuestion::new(whole_numbers(rows)?, play);
            printer.solve(|| question.answer())?;
        }
        Topic::Euclid { numbers } => {
            let [a, b] = whole_numbers(numbers)?[..] else {
                bad_input!(
                    "Euclid's game starts from two numbers, like 40 12, but \
                     got {}.",
                    numbers.len()
                );
            };
            printer.solve(|| EuclidQuestion::new(a, b).answer())?;
        }
        Topic::Divisible { number, more, by, base } => {
            let (number, by) =
                (typed::number(number, &more.0)?, typed::value(by)?);
            let mut question = DivisibleQuestion::new(number, by);
            question.base = *base;
            printer.solve(|| question.answer())?;
        }
        Topic::Fraction { number, more, max_denominator } => {
            let mut question =
                FractionQuestion::new(typed::number(number, &more.0)?);
            question.max_denominator =
                max_denominator.as_deref().map(typed::value).transpose()?;
            printer.solve(|| question.answer())?;
        }
        Topic::Pell { number, more } => {
            let question = PellQuestion::new(typed::number(number, &more.0)?);
            printer.solve(|| question.answer())?;
        }
        Topic::Frog { number, more, jumps, missing, modulo } => {
            let mut question =
                FrogQuestion::new(typed::number(number, &more.0)?, jumps);
            question.missing = missing.clone().unwrap_or_default();
            question.modulo =
                modulo.as_deref().map(typed::value).transpose()?;
            printer.solve(|| question.answer())?;
        }
        Topic::Route { file, from, to, one_way, two_way } => {
            let traffic = one_way.then_some(Traffic::OneWay);
            let map =
                file.load(traffic.or(two_way.then_some(Traffic::TwoWay)))?;
            let [start, goal] = map.saved_ends();
            let (Some(from), Some(to)) =
                (from.as_deref().or(start), to.as_deref().or(goal))
            else {
                bad_input!("A route needs its two ends. Give --from and --to.");
            };
            let question = RouteQuestion::new(map.clone(), from, to);
            printer.solve(|| question.answer())?;
        }
        Topic::Tree { file } => {
            // A tree ignores direction, so there is nothing to ask about it.
            let question = TreeQuestion::new(file.load(Some(Traffic::TwoWay))?);
            printer.solve(|| question.answer())?;
        }
    }
    if printer.is_abridged {
        let advice = "Add --json to see long lists and numbers in full.";
        writeln!(stdout(), "{advice}")?;
    }
    Ok(())
}

struct Printer {
    json: bool,
    /// Whether any sentence has left something out.
    is_abridged: bool,
}

impl Printer {
    fn solve<A: Answer>(
        &mut self,
        work: impl FnOnce() -> perfect_play::Result<A>,
    ) -> Result<()> {
        let step = Step::delayed("Working it out");
        let answer = work()?;
        drop(step);
        self.print(&answer)
    }

    fn print(&mut self, answer: &impl Answer) -> Result<()> {
        let text = if self.json {
            serde_json::to_string(answer)?
        } else {
            self.is_abridged |= answer.is_abridged();
            answer.to_string()
        };
        Ok(writeln!(stdout(), "{}", printable(&text))?)
    }
}
