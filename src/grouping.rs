//! Digits in groups of three, as people write long numbers.

/// Whether the marks in `whole` stand between groups of three digits.
pub(crate) fn is_grouped(whole: &str, is_mark: impl Fn(char) -> bool) -> bool {
    let mut groups = whole.split(is_mark);
    let first = groups.next().unwrap_or_default();
    let is_digits =
        |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && is_digits(first)
        && groups.all(|group| group.len() == 3 && is_digits(group))
}
