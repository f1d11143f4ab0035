//! The options with which a caller resolves an ambiguous file.

use super::columns::Choices;
use super::format::Format;
use super::refusal::look_up;
use crate::Result;
use crate::error::{Reading, refuse};
use crate::roads::streets::Travel;
use crate::words::brief;
use encoding_rs::Encoding;

/// The direction of roads for which the file gives none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Traffic {
    /// In both directions.
    TwoWay,
    /// Only from the first town to the second, or from row to column.
    OneWay,
}

/// A question about a table that has two answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ambiguity {
    Decimals,
    Zeros,
    Spellings,
    OddRows,
    HiddenRows,
}

/// The values of `--assume`: for each ambiguity, "yes" and then "no".
const ASSUMPTIONS: [(&str, (Ambiguity, bool)); 10] = [
    ("decimal-point", (Ambiguity::Decimals, true)),
    ("decimal-comma", (Ambiguity::Decimals, false)),
    ("zero-is-road", (Ambiguity::Zeros, true)),
    ("zero-is-no-road", (Ambiguity::Zeros, false)),
    ("same-town", (Ambiguity::Spellings, true)),
    ("different-towns", (Ambiguity::Spellings, false)),
    ("odd-row-is-town", (Ambiguity::OddRows, true)),
    ("odd-row-is-remark", (Ambiguity::OddRows, false)),
    ("with-hidden-rows", (Ambiguity::HiddenRows, true)),
    ("without-hidden-rows", (Ambiguity::HiddenRows, false)),
];

impl Ambiguity {
    /// The two interpretations, given descriptions of "yes" and of "no".
    pub fn readings(self, meanings: [&str; 2]) -> Vec<Reading> {
        let own = ASSUMPTIONS.iter().filter(|it| it.1.0 == self).zip(meanings);
        own.map(|(it, meaning)| Reading::new(meaning, "assume", it.0)).collect()
    }
}

/// How to read a map's file, where the file itself is ambiguous.
///
/// Errors call these options by the command's names for them. Each flag is the
/// method of the same name, and `--one-way` and `--two-way` are
/// [`traffic`](Self::traffic).
///
/// ```
/// use perfect_play::roads::ReadOptions;
///
/// let options = ReadOptions::new().columns("length=miles")?;
/// let map = options.parse("from,to,km,miles \n A,B,8,5")?;
/// assert_eq!(map.length().to_string(), "5");
/// # Ok::<(), perfect_play::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) choices: Choices,
    #[cfg_attr(not(feature = "xlsx"), expect(dead_code))]
    pub(super) sheet: Option<String>,
    pub(super) traffic: Option<Traffic>,
    pub(super) encoding: Option<&'static Encoding>,
    pub(super) travel: Option<Travel>,
    assumed: Vec<(Ambiguity, bool)>,
}

impl ReadOptions {
    /// No options, as for `Map::load`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says which kind of file it is.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Says which columns hold what, as in `from=u,to=v,length=3`. It adds to
    /// any earlier call.
    ///
    /// A column is given by its heading, by its number from 1, or as `none`.
    /// The roles are `from`, `to`, `length`, `back` (the length the other way),
    /// `oneway`, `twoway`, `unit`, `name`, `x`, `y`, `lat`, `lon` and `skip`.
    /// `header` takes the number of the line that has the headings, or `none`.
    /// In GeoJSON, `name`, `oneway` and `skip` take the name of a property.
    pub fn columns(mut self, columns: &str) -> Result<Self> {
        self.choices.add(columns).map(|()| self)
    }

    /// Resolves an ambiguity with the word that its error suggested, such as
    /// `decimal-comma` or `same-town`. Separate several words with commas.
    pub fn assume(mut self, words: &str) -> Result<Self> {
        for word in words.split(',') {
            self.assumed.push(look_up(&ASSUMPTIONS, word, "assumption")?);
        }
        Ok(self)
    }

    /// Sets the text encoding, by a label such as `windows-1250` from the
    /// [Encoding Standard](https://encoding.spec.whatwg.org/#names-and-labels).
    pub fn encoding(self, label: &str) -> Result<Self> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes());
        if encoding.is_none() {
            refuse!(
                BadInput,
                "{:?} is no encoding. Some that are: utf-8, utf-16le, \
                 windows-1250, iso-8859-2, macintosh and shift_jis.",
                brief(label),
            );
        }
        Ok(Self { encoding, ..self })
    }

    /// Chooses a workbook's sheet, by its name or by its number from 1.
    pub fn sheet(self, sheet: &str) -> Self {
        Self { sheet: Some(sheet.to_owned()), ..self }
    }

    /// Says which ways a road runs, where the file does not.
    pub fn traffic(self, traffic: Traffic) -> Self {
        Self { traffic: Some(traffic), ..self }
    }

    /// Sets the travel mode for streets. The default is by car.
    pub fn by(self, travel: Travel) -> Self {
        Self { travel: Some(travel), ..self }
    }

    pub(super) fn assumed(&self, kind: Ambiguity) -> Option<bool> {
        self.assumed.iter().rfind(|it| it.0 == kind).map(|it| it.1)
    }

    pub(super) fn is_one_way(&self) -> bool {
        self.traffic == Some(Traffic::OneWay)
    }
}
