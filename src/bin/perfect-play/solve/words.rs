//! A number that the shell has split into words, like `1 000 000` or `1 -√2`.

use crate::bad_input::bad_input;
use anyhow::Result;
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

/// In clap, a multi-value argument that allows hyphens swallows later flags,
/// but a single-value one does not. So the first few words are single
/// arguments.
const SINGLE: [&str; 7] = ["2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const REST: &str = "rest";

/// The words after the argument called `number`.
pub struct More(pub Vec<String>);

/// Accepts `-9/4` and `-sqrt(2)`, but not `-j`.
pub fn not_a_flag(word: &str) -> Result<String, &'static str> {
    let is_flag = word.strip_prefix('-').is_some_and(|rest| {
        rest.starts_with(|c: char| c == '-' || c.is_ascii_alphabetic())
            && !rest.to_lowercase().starts_with("sqrt")
    });
    if is_flag { Err("there is no such flag") } else { Ok(word.to_owned()) }
}

impl Args for More {
    fn augment_args(command: Command) -> Command {
        let word = |id| {
            Arg::new(id).value_name("WORD").hide(true).value_parser(not_a_flag)
        };
        command
            .args(SINGLE.map(|id| word(id).allow_hyphen_values(true)))
            .arg(word(REST).num_args(1..).allow_negative_numbers(true))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for More {
    fn from_arg_matches(topic: &ArgMatches) -> Result<Self, clap::Error> {
        let words =
            SINGLE.into_iter().chain([REST]).flat_map(|id| typed(topic, id));
        Ok(Self(words.map(|(_, word)| word).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        topic: &ArgMatches,
    ) -> Result<(), clap::Error> {
        Self::from_arg_matches(topic).map(|more| *self = more)
    }
}

/// The words that were typed for an argument, each with its place in the line.
fn typed(topic: &ArgMatches, id: &str) -> Vec<(usize, String)> {
    let is_typed = topic.ids().any(|known| known == id)
        && topic.value_source(id) == Some(ValueSource::CommandLine);
    let found = || topic.indices_of(id).zip(topic.get_raw(id));
    let words =
        is_typed.then(found).flatten().into_iter().flat_map(|(i, w)| i.zip(w));
    words
        .map(|(place, word)| (place, word.to_string_lossy().into_owned()))
        .collect()
}

/// A word after a flag's value is taken for part of the number. This refuses
/// one that may have been meant for the flag, as in `frog 500 --missing 100 200`.
pub fn check(topic: &ArgMatches) -> Result<()> {
    let ids = ["number"].into_iter().chain(SINGLE).chain([REST]);
    let words: Vec<_> = ids.flat_map(|id| typed(topic, id)).collect();
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_item =
        |(_, word): &(_, String)| is_digits(word) && !word.starts_with('0');
    for flag in ["base", "by", "jumps", "max_denominator", "missing", "modulo"]
    {
        let Some((place, value)) = typed(topic, flag).pop() else { continue };
        let Some(index) = words.iter().position(|word| word.0 == place + 1)
        else {
            continue;
        };
        let (word, is_list) =
            (&words[index].1, ["jumps", "missing"].contains(&flag));
        let may_be_thousands = word.len() == 3
            && is_digits(word)
            && (words.len() > 1 || word.starts_with('0'));
        let may_be_items = is_list
            && (value.ends_with(',')
                || words.len() > 1 && words.iter().all(is_item));
        if index > 0 || may_be_thousands || may_be_items {
            let advice = match is_list {
                true => "Write its list with commas and no spaces, like 5,7",
                false => "Put a number that has spaces in quotes",
            };
            bad_input!(
                "--{} takes one word, and {word} follows its {value}. {advice}.",
                flag.replace('_', "-")
            );
        }
    }
    Ok(())
}
