//! Text, from a file's bytes.

use std::borrow::Cow;

/// What Windows-1252 has from 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS: &str =
    "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-8, UTF-16 or Windows-1252, and drops a byte-order mark.
///
/// UTF-16 is known by its mark, or by the zero bytes of its first letters.
/// Whatever else is not valid UTF-8 is taken to be Windows-1252.
///
/// ```
/// use perfect_play::text::decode;
///
/// assert_eq!(decode(b"Z\xfcrich"), "Zürich");
/// assert_eq!(decode(b"\xff\xfe7\0"), "7");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let zeros = |parity: usize| {
        bytes
            .iter()
            .take(200)
            .skip(parity)
            .step_by(2)
            .filter(|&&b| b == 0)
            .count()
    };
    let many = bytes.len().min(200) / 8;
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > many.max(zeros(0)) => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > many.max(zeros(1)) => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            let legacy = |_| bytes.iter().map(windows).collect();
            str::from_utf8(bytes).map_or_else(legacy, Cow::Borrowed)
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    let letters = char::decode_utf16(units);
    letters
        .map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

fn windows(&byte: &u8) -> char {
    let special = usize::from(byte).checked_sub(0x80);
    special.and_then(|index| WINDOWS.chars().nth(index)).unwrap_or(byte.into())
}
