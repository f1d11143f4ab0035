//! The steppers for numbers.

use super::Page;
use crate::support::assert_has;

/// What is said at each step, from the first to the last.
pub fn steps(page: &mut Page) -> Vec<String> {
    let mut said = vec![page.press("first", "").to_owned()];
    while page.buttons("\"next\" aria-disabled").is_empty() {
        said.push(page.press("next", "").to_owned());
    }
    assert_eq!(page.press("next", ""), said[said.len() - 1]);
    for earlier in said.iter().rev().skip(1) {
        assert_eq!(page.press("back", ""), earlier);
    }
    said
}

#[test]
fn pop_and_subtract_shows_each_round() {
    let mut page = Page::open("divisible");
    page.submit("set", &[("number", "1001"), ("by", "7")]);
    let said = steps(&mut page);
    assert_has(&said[1], "100 − 2 × 1 = 98.");
    assert_has(said.last().unwrap(), "1001 is divisible by 7");
    page.refuses("set", &[("number", "12"), ("by", "0")], "0");
    page.refuses("set", &[("number", "1.5"), ("by", "7")], "whole");
    let long = "7".repeat(1001);
    page.refuses("set", &[("number", &long), ("by", "7")], "1000");
}

#[test]
fn a_continued_fraction_shows_each_term() {
    let mut page = Page::open("fraction");
    let said = steps(&mut page);
    assert_eq!(said[1], "355/113 is 3 with 16/113 left.");
    assert_has(&said[3], "[3; 7, 16]");
    page.submit("set", &[("number", "sqrt(61)")]);
    let said = steps(&mut page);
    assert_eq!(said.len(), 1 + 12);
    assert_has(&said[12], "the terms repeat");
    page.refuses("set", &[("number", "1/0")], "divides by 0");
}

#[test]
fn the_frog_shows_each_pad() {
    let mut page = Page::open("frog");
    page.submit("set", &[("pads", "10"), ("jumps", "1,2"), ("missing", "")]);
    let said = steps(&mut page);
    assert_has(&said[10], "= 89.");
    page.submit("set", &[("pads", "4"), ("jumps", "1,2"), ("missing", "2")]);
    assert_eq!(steps(&mut page)[2], "Pad 2 is missing.");
    page.refuses("set", &[("pads", "1001"), ("jumps", "1")], "0 to 1000");
    page.refuses("set", &[("pads", "5"), ("jumps", "0")], "jump");
}

#[test]
fn a_number_to_test_may_be_typed_as_people_write_it() {
    for (typed, read) in [
        ("07700 900123", "7700900123"),
        ("+44 (0)20 7946-0123", "4402079460123"),
        ("555-0123", "5550123"),
        ("+1-555-123-4567", "15551234567"),
        ("1-800-555-0199", "18005550199"),
        ("555.123.4567", "5551234567"),
        ("(555) 123.4567", "5551234567"),
        ("+1 (555) 123–4567", "15551234567"),
        ("555 - 123 - 4567", "5551234567"),
        ("01.23.45.67.89", "123456789"),
        ("+33.1.23.45.67.89", "33123456789"),
        ("+81-3-1234-5678", "81312345678"),
        ("+91-9876543210", "919876543210"),
        ("(+44) 20 7946 0123", "442079460123"),
        ("+447700900123", "447700900123"),
        ("07700.900123", "7700900123"),
        ("030/1234567", "301234567"),
        ("030 123456-0", "301234560"),
        ("\u{202a}+44\u{a0}7700\u{2011}900123\u{202c}", "447700900123"),
        ("\u{202d}+447700900123\u{202c}", "447700900123"),
        ("1.234.567", "1234567"),
        ("1 234 567.00", "1234567"),
        ("1000000+10", "1000010"),
        ("283,010", "283010"),
        ("1 000 001", "1000001"),
        ("2^31-1", "2147483647"),
    ] {
        let mut page = Page::open("divisible");
        page.submit("set", &[("number", typed)]);
        assert_has(page.press("last", ""), &format!(" {read} is "));
    }
    for sum in ["1000000-1", "1000000 - 10"] {
        Page::open("divisible").refuses("set", &[("number", sum)], "a dash");
    }
}

#[test]
fn a_sum_or_a_decimal_is_never_silently_read_as_a_phone_number() {
    for (typed, cause) in [
        ("2-3", "a subtraction or a phone number"),
        ("1000000-10", "a subtraction or a phone number"),
        ("100000 - 1000", "a subtraction or a phone number"),
        ("1000000-10-5", "a subtraction or a phone number"),
        ("555.0123", "the digits alone: 5550123"),
        ("555.0000", "a decimal or a phone number"),
        ("3.1415926", "a decimal or a phone number"),
        ("3.5", "not a whole number"),
        ("1 234 567.5", "not a whole number"),
    ] {
        Page::open("divisible").refuses("set", &[("number", typed)], cause);
    }
    let mut page = Page::open("divisible");
    let said = page.submit("set", &[("number", "555-1234")]);
    assert_has(said, "Read as 5551234.");
}

#[test]
fn a_round_is_guessed_in_the_same_words_as_an_exercise() {
    for guess in ["it is 8", "eight", "minus 8", "−8."] {
        let mut page = Page::start("divisible?number=109");
        assert_has(page.submit("guess", &[("guess", guess)]), "Right.");
    }
    let advice = "leaves the answer open. Type what the next round gives.";
    Page::open("divisible").refuses("guess", &[("guess", "8 or 9")], advice);
}

#[test]
fn each_round_is_hidden_until_it_is_guessed_or_asked_for() {
    let mut page = Page::start("divisible?number=270102");
    assert!(!page.html().contains("27006"));
    assert_has(page.submit("guess", &[("guess", "27008")]), "Not 27008.");
    assert_has(page.submit("guess", &[("guess", "27006")]), "Right. Pop the 2");
}

#[test]
fn jumps_may_be_typed_in_words() {
    for jumps in ["1 to 6", "1 To  6", "1 - 6", "1–6", "1 or 2, 3 and 4 to 6"]
    {
        let mut page = Page::open("frog");
        assert_has(
            page.submit("set", &[("jumps", jumps), ("missing", "")]),
            "463968",
        );
    }
    Page::open("frog").refuses("set", &[("jumps", "1 till 6")], "like 1 to 6");
}

#[test]
fn a_shortened_fraction_keeps_its_slash() {
    for (top, bottom) in [(60, 3), (3, 60), (60, 30), (25, 70)] {
        let number = format!("{}/{}3", "1".repeat(top), "2".repeat(bottom));
        let mut page = Page::open("fraction");
        page.submit("set", &[("number", &number)]);
        let first = steps(&mut page).remove(1);
        assert!(
            first.contains('…') && first.matches('/').count() == 2,
            "{first}"
        );
    }
}

#[test]
fn the_frog_collects_each_route_once_and_knows_when_it_has_all() {
    let mut page = Page::start("hop?pads=3");
    page.refuses("hop", &[("value", "3")], "jumps forwards by 1 or 2");
    for (route, said) in [
        ("1 3", "A new route! You have found 1 route."),
        ("1 3", "You had that one already. You have found 1 route."),
        ("2 3", "2 routes. Can you find another?"),
        ("1 2 3", "3 routes, and there are no more."),
    ] {
        route.split(' ').for_each(|pad| _ = page.press("hop", pad));
        assert_has(page.status(), said);
    }
    assert_has(Page::start("hop?pads=7&jumps=3,5").status(), "No route");
}

#[test]
fn the_frogs_legend_calls_only_the_last_pad_the_last() {
    let mut page = Page::open("frog");
    assert_has(page.html(), ">the last pad</text>");
    page.press("back", "");
    assert!(!page.html().contains("the last pad"));
    assert_has(page.html(), "s pad</text>");
}
