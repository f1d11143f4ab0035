//! Town names: when two are the same, and when they only look it.

use super::globe::named_point;
use super::{Format, Map, Town};
use crate::Result;
use crate::error::refuse;
use crate::words::{brief, brief_by};
use std::borrow::Cow;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// A name as it is kept: trimmed, with plain spaces, and with each accent
/// joined to its letter, since systems differ in that.
pub(super) fn normalize(name: &str) -> Cow<'_, str> {
    let name = name.trim();
    if name.is_ascii() && !name.contains('\t') {
        return name.into();
    }
    name.nfc().map(|c| if c.is_whitespace() { ' ' } else { c }).collect()
}

/// What is left of a name without its capitals and stray punctuation, or of
/// a number however it is written.
fn comparison_key(name: &str) -> String {
    // Unicode's whole table of such twins would swell the page's module.
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    };
    let plain = name.chars().map(narrow).collect::<String>().to_lowercase();
    let words: Vec<_> =
        plain.trim_end_matches(['.', ',']).split_whitespace().collect();
    let plain = words.join(" ");
    match plain.parse::<f64>() {
        Ok(number)
            if number.abs() < 1e15
                && !name.bytes().all(|b| b.is_ascii_digit()) =>
        {
            number.to_string()
        }
        _ if plain.len() > 1 && plain.bytes().all(|b| b.is_ascii_digit()) => {
            plain[..plain.len() - 1].trim_start_matches('0').to_owned()
                + &plain[plain.len() - 1..]
        }
        _ => plain,
    }
}

impl Map {
    /// The town of this name. If there is none, the error suggests one. On
    /// streets, `LAT,LON` names the point that is nearest to that place.
    pub fn town(&self, name: &str) -> Result<Town> {
        if let Some(town) = self.named(name) {
            return Ok(town);
        }
        if self.is_streets() {
            let is_on_it = |&town: &Town| {
                self.streets_at(town).iter().any(|it| it == name.trim())
            };
            return match named_point(name) {
                Some(place) => self.nearest(place),
                None => refuse!(
                    BadInput,
                    "{:?} is no point. On streets, give one as LAT,LON, such as {}.",
                    brief(name),
                    self.name(self.towns().find(is_on_it).unwrap_or(Town(0))),
                ),
            };
        }
        let simple = |name: &str| brief_by(name.to_lowercase(), 60);
        let wanted = simple(&normalize(name));
        let unlikeness = |&town: &Town| {
            strsim::osa_distance(&wanted, &simple(self.name(town)))
        };
        let name = brief(name);
        match self.towns().min_by_key(unlikeness) {
            Some(near) => refuse!(
                BadInput,
                "There is no town called {name:?}. The nearest name is {:?}.",
                brief(self.name(near)),
            ),
            None => {
                refuse!(BadInput, "There is no {name:?}: the map is empty.")
            }
        }
    }

    /// What a reader should check, though it is no error: a choice made in
    /// reading the file, or one name that may have been typed in two ways.
    pub fn warning(&self) -> Option<String> {
        let names = self.lookalikes().map(|(a, b)| {
            let [a, b] = [a, b].map(|town| brief(self.name(town)));
            format!(
                "{a:?} and {b:?} are taken as two towns. If they are one, \
                 spell them alike."
            )
        });
        self.0.doubts.iter().cloned().chain(names).reduce(|a, b| a + " " + &b)
    }

    /// Adds to [`Map::warning`].
    pub(super) fn doubt(&mut self, doubt: impl Into<String>) {
        self.edit().doubts.push(doubt.into());
    }

    /// Another town whose name only looks like this one.
    #[cfg(feature = "web")]
    pub(crate) fn lookalike(&self, name: &str) -> Option<Town> {
        let name = normalize(name);
        let key = comparison_key(&name);
        let is_alike = |&town: &Town| comparison_key(self.name(town)) == key;
        self.towns().find(is_alike).filter(|_| self.named(&name).is_none())
    }

    /// The town of just this name.
    pub(crate) fn named(&self, name: &str) -> Option<Town> {
        self.0.towns.get(&*normalize(name)).copied()
    }

    /// The first two names such as `Bern` and `bern.`, or `7` and `7.0`.
    fn lookalikes(&self) -> Option<(Town, Town)> {
        // There nobody typed the names.
        if matches!(self.format(), Some(Format::Algs4 | Format::Dimacs)) {
            return None;
        }
        let mut seen = HashMap::with_capacity(self.town_count());
        self.towns().find_map(|town| {
            Some((seen.insert(comparison_key(self.name(town)), town)?, town))
        })
    }
}
