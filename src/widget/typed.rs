//! Answers as people type them: "take five", "3,025 routes", "Yes, I start".
//!
//! Each answer box lists the phrases that are ignored before or after its
//! answer. Any other word is quoted in an error, so "not 5", "5 or 6" and
//! "leave 5" are never read as 5.

use crate::error::refuse;
use crate::numbers::ranges::within;
use crate::numbers::{BigInt, Number, ToNumber};
use crate::words::brief;
use crate::{Error, ErrorKind, Result};
use text2num::LangInterpreter;
use text2num::lang::English;

/// Words or signs, in lower case and with single spaces.
pub type Phrases<'a> = &'a [&'a str];

/// Phrases ignored around any answer except yes or no. None of them can be
/// mistaken for a list of towns.
#[rustfmt::skip]
const FILLERS: Phrases = &[
    "the", "my", "answer", "ans", "is", "are", "it", "it's", "its", "that",
    "that's", "there", "there's", "they", "so", "will be", "would be",
    "must be", "should be", "i get", "i got", "exactly", "in all", "in total",
    "a total of", "total", "altogether", ",", ":", "=", "\"", "'",
];
#[rustfmt::skip]
const HEDGES: Phrases = &[
    "or", "either", "maybe", "perhaps", "probably", "think", "guess", "about",
    "around", "roughly", "ish", "?", "~", "≈", "…",
];
#[rustfmt::skip]
const NEGATIONS: Phrases = &[
    "not", "never", "isn't", "isnt", "don't", "dont", "doesn't", "doesnt",
    "won't", "wouldn't", "can't", "!=", "≠",
];
/// Allowed between the items of any list.
const COMMAS: Phrases = &[",", ";", "and", "&"];
/// The longest spelling of a number under a million has ten words.
const MAX_NUMBER_WORDS: usize = 10;

/// One number, or an equation such as "55 x 55 = 3025" whose sides agree.
pub fn number(typed: &str, around: Phrases) -> Result<Number> {
    let text = bare(typed, around);
    let mut sides = text.split('=').map(|side| value(side.trim(), &text));
    let first = sides.next().expect("`split` gives at least one part")?;
    for side in sides {
        if side? != first {
            refuse!(BadInput, "The sides of {:?} differ.", brief(&text));
        }
    }
    Ok(first)
}

/// Like [`number`], where only a whole number makes sense.
pub fn whole(typed: &str, around: Phrases) -> Result<BigInt> {
    let Ok(whole) = number(typed, around)?.to_integer() else {
        refuse!(BadInput, "{:?} is not a whole number.", brief(typed));
    };
    Ok(whole)
}

/// Evaluates one side of the equation `text`.
fn value(side: &str, text: &str) -> Result<Number> {
    let digits = in_digits(side);
    // "6 hundred" has become "6 100", which would be read as 6100.
    let is_numeral = |word: &str| word.parse::<u64>().is_ok();
    let words = Vec::from_iter(digits.split(' '));
    let is_mixed = digits != side
        && words.windows(2).any(|two| two.iter().all(|word| is_numeral(word)));
    let signs = [("x", "*"), ("times", "*"), ("squared", "^2"), ("minus", "-")];
    let sum = replaced(&digits, &signs);
    match sum.to_integer().map(Number::from).or_else(|_| sum.to_number()) {
        Ok(number) if !is_mixed => Ok(number),
        Err(error) if error.kind() == ErrorKind::TooLarge => Err(error),
        _ => Err(unreadable(text, &sum, "one number")),
    }
}

/// A fraction, a mixed number or a decimal.
pub fn fraction(typed: &str, around: Phrases) -> Result<Number> {
    let text = bare(typed, around);
    let signs = [("over", "/"), ("divided by", "/"), (":", "/"), ("and", "")];
    let mut plain = replaced(&in_digits(&text), &signs);
    if let Some(rest) = plain.strip_suffix("ths") {
        plain = match rest.rsplit_once(' ') {
            Some((top, bottom)) if !rest.contains('/') => {
                format!("{top}/{bottom}")
            }
            _ if rest.contains('/') => rest.to_owned(),
            _ => plain,
        };
    }
    // Reject nested fractions, or the parser would do the exercise for the
    // reader.
    let is_nested = plain.contains(['[', '(']);
    let number = plain.to_number().ok().filter(|_| !is_nested);
    number.ok_or_else(|| unreadable(&text, &plain, "one fraction"))
}

/// Small whole numbers, with commas, spaces or any of `between` between them.
pub fn numbers(
    typed: &str,
    around: Phrases,
    between: Phrases,
) -> Result<Vec<u32>> {
    Ok(groups(typed, around, between, &[])?.concat())
}

/// Pairs of numbers, as in "1-7, 2-4", "(1, 7) (2, 4)" or "1 7 2 4".
pub fn pairs(typed: &str, around: Phrases) -> Result<Vec<(u32, u32)>> {
    let between = ["(", ")", "[", "]", "{", "}", "then"];
    let links = ["-", "→", "↔", "+", "/", ":", "with", "to"];
    let mut ends = Vec::new();
    for group in groups(typed, around, &between, &links)? {
        if group.len() > 2 || (group.len() == 2 && ends.len() % 2 == 1) {
            refuse!(BadInput, "Each pair needs two numbers.");
        }
        ends.extend(group);
    }
    if ends.len() % 2 == 1 {
        refuse!(BadInput, "Each pair needs two numbers.");
    }
    Ok(ends.chunks(2).map(|pair| (pair[0], pair[1])).collect())
}

/// A list of numbers, in which those joined by one of `links` form a group.
fn groups(
    typed: &str,
    around: Phrases,
    between: Phrases,
    links: Phrases,
) -> Result<Vec<Vec<u32>>> {
    let text = in_digits(&bare(typed, around));
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (mut groups, mut is_linked) = (Vec::<Vec<u32>>::new(), false);
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let follows_digit = text[..text.len() - rest.len()].ends_with(is_digit);
        let digits =
            &rest[..rest.len() - rest.trim_start_matches(is_digit).len()];
        let starts_numeral = |sign| {
            rest.strip_prefix(sign).is_some_and(|s| s.starts_with(is_digit))
        };
        if starts_numeral('.') {
            refuse!(BadInput, "A point before a digit could make a decimal.");
        } else if starts_numeral('-') && !follows_digit {
            refuse!(BadInput, "A dash before a number could be a minus sign.");
        } else if !digits.is_empty() {
            let number = within(digits.to_integer()?, "A number", 0..=1000)?;
            match groups.last_mut() {
                Some(group) if is_linked => group.push(number),
                _ => groups.push(vec![number]),
            }
            (rest, is_linked) = (&rest[digits.len()..], false);
        } else if let Some(after) = after(rest, links) {
            (rest, is_linked) = (after, true);
        } else {
            rest = after(rest, &[COMMAS, between, &[" ", ". "]].concat())
                .ok_or_else(|| not_understood(&text, rest))?;
        }
    }
    if groups.is_empty() {
        return Err(not_understood(&text, typed));
    }
    Ok(groups)
}

/// The letters of some towns, as capitals.
pub fn towns(typed: &str, around: Phrases) -> Result<String> {
    let text = bare(typed, around);
    let between = [" ", ".", "-", "→", "↔", ">", "to", "then", "finally"];
    let (mut rest, mut letters) = (text.as_str(), String::new());
    while !rest.is_empty() {
        let word = pieces(rest).next().unwrap_or_default();
        if let Some(after) = after(rest, &[COMMAS, &between].concat()) {
            rest = after;
        } else if word.chars().all(|letter| matches!(letter, 'a'..='j')) {
            letters += word;
            rest = &rest[word.len()..];
        } else {
            return Err(not_understood(&text, rest));
        }
    }
    if letters.is_empty() {
        return Err(not_understood(&text, typed));
    }
    Ok(letters.to_uppercase())
}

/// The phrases in which one question can be answered, besides yes and no.
pub struct Replies<'a> {
    pub yes: Phrases<'a>,
    pub no: Phrases<'a>,
    /// Phrases that are allowed, but mean neither yes nor no.
    pub neutral: Phrases<'a>,
}

/// Yes or no, a statement that means one of them, or both if they agree.
pub fn yes(typed: &str, replies: &Replies) -> Result<bool> {
    #[derive(Clone, Copy, PartialEq)]
    enum Part {
        Word(bool),
        Statement(bool),
        Negation,
        Neutral,
    }
    let kinds: [(Part, Phrases); 7] = [
        (Part::Word(true), &["yes", "y", "yeah", "yep", "yup", "true"]),
        (Part::Word(false), &["no", "n", "nope", "nah", "false"]),
        (Part::Statement(true), replies.yes),
        (Part::Statement(false), replies.no),
        (Part::Negation, NEGATIONS),
        (Part::Neutral, replies.neutral),
        (Part::Neutral, &[",", "-", ":", ";", ".", "!", "the", "answer", "is"]),
    ];
    let text = without_ends(&normalize(typed), &["\"", "'"]).to_owned();
    let (mut rest, mut parts) = (text.as_str(), Vec::new());
    while !rest.is_empty() {
        let matches = (kinds.iter())
            .filter_map(|&(part, phrases)| Some((part, after(rest, phrases)?)));
        let Some((part, after)) = matches.min_by_key(|found| found.1.len())
        else {
            return Err(not_understood(&text, rest));
        };
        parts.push(part);
        rest = after.trim_start();
    }
    let said = |part| parts.contains(&part);
    let negation = parts.iter().position(|&part| part == Part::Negation);
    if let Some(first) = negation {
        let is_negative =
            |part: &Part| matches!(part, Part::Word(_) | Part::Negation);
        if said(Part::Statement(false))
            || parts[first + 1..].iter().any(is_negative)
        {
            return Err(not_understood(&text, &text));
        }
    }
    let is_yes = said(Part::Word(true))
        || (said(Part::Statement(true)) && negation.is_none());
    let is_no = said(Part::Word(false))
        || said(Part::Statement(false))
        || negation.is_some();
    match (is_yes, is_no) {
        (true, true) => {
            refuse!(BadInput, "{:?} says both yes and no.", brief(typed))
        }
        (false, false) => Err(not_understood(&text, typed)),
        _ => Ok(is_yes),
    }
}

/// The answer itself, in lower case, without the phrases `around` it.
pub fn bare(typed: &str, around: Phrases) -> String {
    without_ends(&normalize(typed), &[FILLERS, around].concat()).to_owned()
}

fn without_ends<'a>(mut text: &'a str, phrases: Phrases) -> &'a str {
    loop {
        let inside = (text.strip_prefix('('))
            .and_then(|rest| rest.strip_suffix(')'))
            .filter(|inside| !inside.contains(['(', ')']));
        let shorter = after(text, phrases)
            .or_else(|| before(text, phrases))
            .or_else(|| text.strip_suffix(['.', '!']))
            .or(inside);
        match shorter {
            Some(shorter) => text = shorter.trim(),
            None => return text,
        }
    }
}

/// Converts to lower case, collapses spaces, and unifies variants of symbols.
fn normalize(typed: &str) -> String {
    let mut plain = String::new();
    for letter in typed.to_lowercase().chars() {
        match letter {
            '‐'..='―' | '−' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '²' => plain += "^2",
            // Full-width forms, from Chinese and Japanese keyboards.
            '！'..='～' => {
                plain.extend(char::from_u32(letter as u32 - 0xfee0))
            }
            _ => plain.push(letter),
        }
    }
    let words = Vec::from_iter(plain.split_whitespace());
    words.join(" ").replace("<->", "↔").replace("->", "→").replace("...", "…")
}

/// Whether two neighbouring characters belong to one word or one numeral.
fn is_joined(left: char, right: char) -> bool {
    (left.is_alphabetic() && right.is_alphabetic())
        || (left.is_ascii_digit() && right.is_ascii_digit())
}

/// Whether cutting `text` at this byte leaves each word and numeral whole.
fn is_boundary(text: &str, at: usize) -> bool {
    let neighbours =
        text[..at].chars().next_back().zip(text[at..].chars().next());
    !neighbours.is_some_and(|(left, right)| is_joined(left, right))
}

/// The words, numerals and single other characters that make up `text`.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut ends = text.char_indices().map(|(at, c)| at + c.len_utf8());
        let end = ends.find(|&end| is_boundary(text, end))?;
        let piece;
        (piece, text) = text.split_at(end);
        Some(piece)
    })
}

/// What follows the longest of the `phrases` that `text` starts with.
fn after<'a>(text: &'a str, phrases: Phrases) -> Option<&'a str> {
    let rests = phrases.iter().filter_map(|phrase| text.strip_prefix(phrase));
    rests
        .filter(|rest| is_boundary(text, text.len() - rest.len()))
        .min_by_key(|rest| rest.len())
}

/// What precedes the longest of the `phrases` that `text` ends with.
fn before<'a>(text: &'a str, phrases: Phrases) -> Option<&'a str> {
    let rests = phrases.iter().filter_map(|phrase| text.strip_suffix(phrase));
    rests
        .filter(|rest| is_boundary(text, rest.len()))
        .min_by_key(|rest| rest.len())
}

/// Whether `phrase` is in `text`, and not merely as part of a longer word.
fn has(text: &str, phrase: &str) -> bool {
    text.match_indices(phrase).any(|(at, _)| {
        is_boundary(text, at) && is_boundary(text, at + phrase.len())
    })
}

/// Replaces each phrase in `text` with its symbol from `signs`.
fn replaced(mut text: &str, signs: &[(&str, &str)]) -> String {
    let mut plain = String::new();
    while let Some(piece) = pieces(text).next() {
        let found = (signs.iter())
            .find_map(|&(phrase, sign)| Some((sign, after(text, &[phrase])?)));
        let (next, rest) = found.unwrap_or((piece, &text[piece.len()..]));
        plain += next;
        text = rest;
    }
    plain
}

/// Turns "thirty-seven" into "37", and "thirtieths" into "30ths".
///
/// It does not use text2num's `replace_numbers_in_text`, which overflows on
/// twenty words after "point".
fn in_digits(text: &str) -> String {
    let english = English::new();
    let pieces = Vec::from_iter(pieces(text));
    // In `run`, words are at even indexes and separators at odd ones.
    let numeral = |run: &[&str]| {
        let mut gaps = run.iter().skip(1).step_by(2);
        let number = english.exec_group(run.iter().copied().step_by(2)).ok()?;
        let digits = number.to_string();
        let is_sound = gaps.all(|gap| [" ", "-"].contains(gap))
            && (digits == "0" || !digits.starts_with('0'));
        match number.is_ordinal() {
            _ if !is_sound => None,
            true => run.last()?.ends_with("ths").then(|| digits + "ths"),
            false => Some(digits),
        }
    };
    let (mut rest, mut plain) = (&pieces[..], String::new());
    while let Some(first) = rest.first() {
        let lengths = (1..=rest.len().min(2 * MAX_NUMBER_WORDS)).step_by(2);
        let runs = lengths.filter_map(|n| Some((n, numeral(&rest[..n])?)));
        let longest = runs.max_by_key(|run| run.0);
        let (length, next) = longest.unwrap_or((1, (*first).to_owned()));
        plain += &next;
        rest = &rest[length..];
    }
    plain
}

/// The error for `text`, normalised to `plain`, that does not parse as
/// `wanted`.
fn unreadable(text: &str, plain: &str, wanted: &str) -> Error {
    let is_word = |piece: &&str| piece.starts_with(char::is_alphabetic);
    let stray = pieces(plain).filter(is_word).find(|&word| word != "and");
    evasion(text).unwrap_or_else(|| match stray {
        Some(word) => not_understood(text, word),
        None if text.is_empty() => not_understood(text, text),
        None => bad_input(format!("{:?} is not {wanted}.", brief(text))),
    })
}

/// The error for `text` whose parsing stopped at `rest`.
fn not_understood(text: &str, rest: &str) -> Error {
    evasion(text).unwrap_or_else(|| match text {
        "" => bad_input("That gives no answer.".to_owned()),
        _ => bad_input(format!("{:?} is not understood here.", brief(rest))),
    })
}

/// An error if `text` contains a hedge or a negation.
fn evasion(text: &str) -> Option<Error> {
    let find =
        |phrases: Phrases<'static>| phrases.iter().find(|p| has(text, p));
    let message = match (find(HEDGES), find(NEGATIONS)) {
        (Some(hedge), _) => format!("{hedge:?} leaves the answer open."),
        (_, Some(not)) => format!("{not:?} says only what the answer is not."),
        _ => return None,
    };
    Some(bad_input(message))
}

fn bad_input(message: String) -> Error {
    Error::new(ErrorKind::BadInput, message)
}
