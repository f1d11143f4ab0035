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
    NimQuestion, PellQuestion, Question, RouteQuestion, TreeQuestion,
};
use perfect_play::roads::Traffic;
use std::io::Write;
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
    let mut stdout = std::io::stdout().lock();
    let mut is_abridged = false;
    let mut print = |answer: Answer| {
        let text = if options.json {
            serde_json::to_string(&answer)?
        } else {
            is_abridged |= answer.is_abridged();
            answer.to_string()
        };
        Ok(writeln!(stdout, "{}", printable(&text))?)
    };
    // The question is read first, since that may be waiting for a person.
    let answer = |question: Question| {
        let _step = Step::delayed("Working it out");
        question.answer()
    };
    match &options.topic {
        Topic::Juniper(options) => juniper::run(options, print)?,
        Topic::Chain { board, seconds, seed } => {
            print(chain::answer(board, *seconds, *seed)?)?
        }
        Topic::Nim { rows, misere } => {
            let play = if *misere { Play::Misere } else { Play::Normal };
            let question = NimQuestion::new(whole_numbers(rows)?, play);
            print(answer(Question::Nim(question))?)?;
        }
        Topic::Euclid { numbers } => {
            let [a, b] = whole_numbers(numbers)?[..] else {
                bad_input!(
                    "Euclid's game starts from two numbers, like 40 12, but \
                     got {}.",
                    numbers.len()
                );
            };
            print(answer(Question::Euclid(EuclidQuestion::new(a, b)))?)?;
        }
        Topic::Divisible { number, more, by, base } => {
            let (number, by) =
                (typed::number(number, &more.0)?, typed::value(by)?);
            let mut question = DivisibleQuestion::new(number, by);
            question.base = *base;
            print(answer(Question::Divisible(question))?)?;
        }
        Topic::Fraction { number, more, max_denominator } => {
            let mut question =
                FractionQuestion::new(typed::number(number, &more.0)?);
            question.max_denominator =
                max_denominator.as_deref().map(typed::value).transpose()?;
            print(answer(Question::Fraction(question))?)?;
        }
        Topic::Pell { number, more } => {
            let question = PellQuestion::new(typed::number(number, &more.0)?);
            print(answer(Question::Pell(question))?)?;
        }
        Topic::Frog { number, more, jumps, missing, modulo } => {
            let mut question =
                FrogQuestion::new(typed::number(number, &more.0)?, jumps);
            question.missing = missing.clone().unwrap_or_default();
            question.modulo =
                modulo.as_deref().map(typed::value).transpose()?;
            print(answer(Question::Frog(question))?)?;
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
            print(answer(Question::Route(question))?)?;
        }
        Topic::Tree { file } => {
            // A tree ignores direction, so there is nothing to ask about it.
            let question = TreeQuestion::new(file.load(Some(Traffic::TwoWay))?);
            print(answer(Question::Tree(question))?)?;
        }
    }
    if is_abridged {
        writeln!(stdout, "Add --json to see long lists and numbers in full.")?;
    }
    Ok(())
}
