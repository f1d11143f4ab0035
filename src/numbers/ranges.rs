//! Sizes and lists of them, as a person types them: `1..3, 10` or `1 to 6`.

use super::ToNumber;
use crate::Result;
use crate::error::refuse;
use crate::words::{brief, quantity};
use num_traits::Signed;
use std::ops::RangeInclusive;

/// `what` names the size, to start a sentence if it is refused.
pub(crate) fn size(text: &str, what: &str) -> Result<u64> {
    let number = text.to_integer()?;
    if number.is_negative() {
        refuse!(
            BadInput,
            "{what} cannot be negative, as {} is.",
            brief(number)
        );
    }
    let Ok(size) = u64::try_from(&number) else {
        let (most, number) = (u64::MAX, brief(number));
        refuse!(TooLarge, "{what} can be at most {most}, not {number}.");
    };
    Ok(size)
}

pub(crate) fn ranges(
    text: &str,
    what: &str,
) -> Result<Vec<RangeInclusive<u64>>> {
    let spellings = [
        (" to ", ".."),
        (" or ", ","),
        (" and ", ","),
        (" - ", ".."),
        (" – ", ".."),
        ("..=", ".."),
        (" ..", ".."),
        (".. ", ".."),
    ];
    let words = Vec::from_iter(text.split_whitespace());
    let respell = |text: String, &(from, to): &_| text.replace(from, to);
    // In 2^31 - 1 the dash is a minus sign.
    let applies = |(from, _): &&(&str, &str)| {
        !text.contains('^') || !from.contains(['-', '–'])
    };
    let plain = words.join(" ").to_lowercase();
    let text = spellings.iter().filter(applies).fold(plain, respell);
    let range = |item: &str| {
        if item.len() > 1 && item.starts_with('0') && !item.contains('.') {
            refuse!(
                BadInput,
                "{:?} is a list, so a number in it takes no separator. Write \
                 1000 for a thousand.",
                brief(&text),
            );
        }
        if !item.contains(|letter: char| letter.is_ascii_digit()) {
            refuse!(
                BadInput,
                "{:?} is not a number. Write a list like 1, 3, 4 or a range \
                 like 1 to 6.",
                brief(item),
            );
        }
        let dash = item
            .split_once(['-', '–'])
            .filter(|(a, _)| !a.is_empty() && !item.contains('^'));
        let (first, last) =
            item.split_once("..").or(dash).unwrap_or((item, item));
        if [first, last]
            .iter()
            .any(|end| end.is_empty() || end.starts_with('.'))
        {
            refuse!(BadInput, "{:?} is not a range. Write 1..6.", brief(item));
        }
        let (first, last) = (size(first, what)?, size(last, what)?);
        if first > last {
            refuse!(BadInput, "{item} runs backwards. Write {last}..{first}.");
        }
        Ok(first..=last)
    };
    text.split([',', ' ']).filter(|item| !item.is_empty()).map(range).collect()
}

/// Refuses a number that is outside the range. `what` starts a sentence.
pub(crate) fn within(
    number: impl TryInto<u32> + Clone + std::fmt::Display,
    what: &str,
    range: RangeInclusive<u32>,
) -> Result<u32> {
    match number.clone().try_into() {
        Ok(small) if range.contains(&small) => Ok(small),
        _ => refuse!(
            BadInput,
            "{what} must be from {} to {} here, not {}.",
            range.start(),
            quantity(range.end()),
            brief(number),
        ),
    }
}
