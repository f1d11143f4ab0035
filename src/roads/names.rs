//! Town names: when two are the same, and when they only look it.

use super::{Map, Town};
use crate::Result;
use crate::error::refuse;
use crate::words::{brief, brief_by};
use std::borrow::Cow;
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

/// What is left of a name without its capitals, accents and stray punctuation, or of
/// a number however it is written.
pub(super) fn comparison_key(name: &str) -> String {
    let name = &*normalize(name);
    // Unicode's whole table of such twins would swell the page's module.
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xFEE0) as u8),
        _ => letter,
    };
    let letters = name.nfd().filter(|it| !('\u{300}'..='\u{36f}').contains(it));
    let plain = letters.map(narrow).collect::<String>().to_lowercase();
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
    /// streets, `LAT,LON` names the nearest listed point of the main network, or
    /// the point that [`Map::with_ends`] has made for it.
    pub fn town(&self, name: &str) -> Result<Town> {
        let end = self.0.ends.iter().find(|it| it.0 == name.trim());
        if let Some(town) = end.map(|it| it.1).or_else(|| self.named(name)) {
            return Ok(town);
        }
        if self.is_streets() {
            return self.nearest_town(name);
        }
        let numbered = |number| format!("{} ({number})", name.trim());
        if let [Some(a), Some(b)] = [1, 2].map(|it| self.named(&numbered(it))) {
            let [name, a, b] = [name, self.name(a), self.name(b)].map(brief);
            refuse!(
                BadInput,
                "Several towns are called {name:?}. They are numbered in the \
                 file's order, so say {a:?} or {b:?}."
            );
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

    /// What a reader may like to know of how the file was read, such as a
    /// column that was not used. A doubt that could change an answer is an error.
    pub fn warning(&self) -> Option<String> {
        self.0.notes.iter().cloned().reduce(|a, b| a + " " + &b)
    }

    /// Adds to [`Map::warning`].
    pub(super) fn note(&mut self, note: Option<impl Into<String>>) {
        if let Some(note) = note {
            self.edit().notes.push(note.into());
        }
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
}
