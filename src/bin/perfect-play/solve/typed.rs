//! Collects a number's text from arguments or stdin, for the library to parse.

use crate::bad_input::bad_input;
use anyhow::Result;
use std::io::Read;

/// More than the library will read as one number.
const MAX_BYTES: u64 = 16 << 20;

/// One number, from words that the shell has split, like `2 3/4`. A lone `-`
/// stands for standard input.
pub fn number(first: &str, more: &[String]) -> Result<String> {
    let words = [&[first.to_owned()], more].concat();
    let is_digits = |word: &String| word.chars().all(|c| c.is_ascii_digit());
    match &words[..] {
        [dash] if dash == "-" => from_stdin(),
        // 1 000 000 is one number, but 355 113 is more likely two.
        [_, rest @ ..]
            if words.iter().all(is_digits)
                && rest.len() == 1
                && !rest[0].starts_with('0') =>
        {
            bad_input!(
                "{} and {} look like two numbers. Give one, in quotes if it \
                 has spaces.",
                words[0],
                words[1],
            )
        }
        _ => Ok(words.join(" ")),
    }
}

/// Like [`number`], for the value of a flag.
pub fn value(word: &str) -> Result<String> {
    number(word, &[])
}

fn from_stdin() -> Result<String> {
    let mut bytes = Vec::new();
    std::io::stdin().take(MAX_BYTES).read_to_end(&mut bytes)?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    let lines: Vec<_> =
        text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let Some((last, full)) = lines.split_last() else {
        bad_input!(
            "Standard input is empty, but - says to read a number there."
        );
    };
    // Editors and calculators such as bc wrap a long number at one width.
    let width = lines[0].len();
    if !full.is_empty()
        && (width < 40
            || last.len() > width
            || full.iter().any(|line| line.len() != width))
    {
        bad_input!(
            "Standard input has {} lines, and should hold one number. Join \
             them, or wrap them all at one width.",
            lines.len(),
        );
    }
    Ok(lines.iter().map(|line| line.trim_end_matches('\\')).collect())
}
