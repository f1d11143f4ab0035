//! A file as text, with plain line ends.

use super::foreign;
use crate::Result;
use crate::error::refuse;
use crate::text::assumed_encoding;
use encoding_rs::{Encoding, WINDOWS_1252};
use std::borrow::Cow;

pub(super) struct Source<'a> {
    pub text: Cow<'a, str>,
    /// It was made from a workbook, so its separator is known to be a comma.
    pub is_sheet: bool,
    pub doubt: Option<String>,
}

impl<'a> Source<'a> {
    pub fn of_text(mut text: Cow<'a, str>) -> Result<Self> {
        // Old programs pad a file, or mark its end with Ctrl+Z. In UTF-16
        // that may be half a letter.
        let trimmed = text.trim_start_matches('\u{feff}');
        let trimmed = trimmed.trim_end_matches(['\0', '\u{1a}', '\u{fffd}']);
        if trimmed.len() < text.len() || text.contains('\r') {
            text = trimmed.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        foreign::check_signature(text.as_bytes())?;
        if text.contains('\0') {
            refuse!(
                BadInput,
                "This is not text, or it needs --encoding utf-16le. Save the \
                 map as CSV."
            );
        }
        Ok(Self { text, is_sheet: false, doubt: None })
    }

    pub fn of_bytes(
        bytes: &'a [u8],
        given: Option<&'static Encoding>,
    ) -> Result<Self> {
        #[cfg(feature = "xlsx")]
        if bytes.starts_with(b"PK\x03\x04") {
            return super::xlsx::read(bytes);
        }
        foreign::check_signature(bytes)?;
        let (encoding, bytes) =
            given.map_or_else(|| assumed_encoding(bytes), |it| (it, bytes));
        let (text, encoding, is_faulty) = encoding.decode(bytes);
        let mut source = Self::of_text(text)?;
        let mut lines = (1..).zip(source.text.lines());
        if is_faulty && given.is_some() {
            let faulty = lines.find(|(_, line)| line.contains('\u{fffd}'));
            refuse!(
                BadInput,
                "On line {}: This is not {}. Try another --encoding.",
                faulty.map_or(1, |(number, _)| number),
                encoding.name(),
            );
        }
        if given.is_none() && encoding == WINDOWS_1252 {
            let odd = lines.find(|(_, line)| !line.is_ascii());
            source.doubt = odd.map(|(number, line)| {
                format!(
                    "The file is not UTF-8, so it is read as windows-1252, in \
                     which line {number} is {:?}. If that is wrong, give its \
                     own, as in --encoding windows-1250. A file that mixes two \
                     must be retyped there.",
                    crate::words::brief(line),
                )
            });
        }
        Ok(source)
    }
}
