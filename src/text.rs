//! Text, from a file's bytes.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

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
    let (encoding, bytes) = assumed_encoding(bytes);
    encoding.decode_without_bom_handling(bytes).0
}

/// The encoding that [`decode`] uses, and the bytes after any mark.
pub(crate) fn assumed_encoding(bytes: &[u8]) -> (&'static Encoding, &[u8]) {
    let (marked, length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let start = &bytes[..bytes.len().min(200)];
    let [even, odd] = [0, 1].map(|parity| {
        start.iter().skip(parity).step_by(2).filter(|&&b| b == 0).count()
    });
    let encoding = match marked {
        _ if marked != UTF_8 => marked,
        _ if odd > even.max(start.len() / 8) => UTF_16LE,
        _ if even > odd.max(start.len() / 8) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    (encoding, &bytes[length..])
}
