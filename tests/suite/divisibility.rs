//! Pop and subtract, against long division.

use crate::reading::random_integer;
use crate::support::{assert_has, assert_refused};
use fastrand::Rng;
use perfect_play::ErrorKind::{BadInput, CheckFailed, OverBudget, TooLarge};
use perfect_play::figures::{Figure, divisibility as draw};
use perfect_play::numbers::divisibility::{
    Rule, digits, multiplier, pop_and_subtract, test, walk,
};
use perfect_play::numbers::{BigInt, Integer};
use perfect_play::prelude::*;

pub fn gallery() -> Vec<Figure> {
    let mut figures = vec![
        draw::last_digits(&[]),
        draw::last_digits(&[0, 1, 97, 123, u32::MAX]),
        draw::last_digits(&(1..100).collect::<Vec<_>>()),
    ];
    for number in ["5", "-270102", "10^14+9", "7^40", "3^3000"] {
        for (divisor, base) in [
            (7, 10),
            (3, 2),
            (17, 16),
            (97, 36),
            (7, 60),
            (13, 1000),
            (1_000_003, 10),
        ] {
            let rule = Rule::in_base(divisor, base).unwrap();
            figures.push(draw::column(&test(number, &rule).unwrap()));
        }
    }
    for divisor in [1, 2, 7, 13, 26, 27, 200, u32::MAX] {
        for (number, base) in [("9058", 10), ("3^300", 1000)] {
            let walk = walk(number, divisor, base).unwrap();
            figures.extend([draw::graph(&walk), draw::frames(&walk)]);
        }
    }
    figures
}

fn steps(number: i64, divisor: u32) -> Vec<i64> {
    let column = test(number, &Rule::new(divisor).unwrap()).unwrap();
    column.steps().iter().map(|step| step.try_into().unwrap()).collect()
}

#[test]
fn the_chapters_examples_take_their_rounds() {
    assert_eq!(steps(270102, 7), [270102, 27006, 2688, 252, 21]);
    assert_eq!(steps(658, 7), [658, 49]);
    assert_eq!(steps(-658, 7), [-658, 49]);
    assert_eq!(steps(283010, 11), [283010, 28301, 2829, 273, 24]);
    assert_eq!(steps(283008, 11), [283008, 28292, 2827, 275, 22]);
    assert_eq!(steps(86415, 7), [86415, 8631, 861, 84, 0]);
    assert_eq!(steps(918082, 11), [918082, 91806, 9174, 913, 88]);
    // It stops before the cycle, and drops a sign.
    assert_eq!(steps(49, 7), [49]);
    assert_eq!(steps(79, 7), [79, 11]);
}

#[test]
fn every_small_case_in_every_small_base_agrees_with_division() {
    for (base, divisor) in (2..=16).flat_map(|b| (1..=50).map(move |d| (b, d)))
    {
        let rule = Rule::in_base(divisor, base).unwrap();
        let is_coprime = rule.ending_digits() == 0;
        assert_eq!(
            multiplier(divisor, base).map(BigInt::from),
            is_coprime.then(|| rule.multiplier().clone()),
        );
        for number in -20..=900i64 {
            let column = pop_and_subtract(number, &rule).unwrap();
            assert_eq!(column.is_divisible(), number % i64::from(divisor) == 0);
            assert!(column.steps()[1..].is_sorted_by(|a, b| a > b));
        }
    }
}

#[test]
fn the_quick_test_gives_the_plain_ones_column() {
    let mut random = Rng::with_seed(1);
    for _ in 0..150 {
        let divisor = random_integer(&mut random, 30) + 1;
        let number =
            random_integer(&mut random, 2500) * &divisor + random.u8(..2);
        let base = random.choice([2, 10, 10, 12, 1000, u32::MAX]).unwrap();
        let rule = Rule::in_base(&divisor, base).unwrap();
        let column = test(&number, &rule).unwrap();
        assert_eq!(column, pop_and_subtract(&number, &rule).unwrap());
        assert_eq!(
            column.is_divisible(),
            Integer::is_multiple_of(&number, &divisor)
        );
        column.verify().unwrap();
    }
}

#[test]
fn a_hundred_thousand_digits_keep_only_seventeen_steps() {
    for (number, is_divisible) in
        [("10^100002-1", true), ("10^100001-1", false)]
    {
        let column = test(number, &Rule::new(7).unwrap()).unwrap();
        assert_eq!(column.is_divisible(), is_divisible);
        assert!(column.round_count() > 99_990);
        assert_eq!(column.steps().len(), 17);
        assert!(column.show().to_page_html().len() < 40_000);
    }
}

#[test]
fn the_checker_catches_a_wrong_multiplier_and_allows_adding() {
    let with = |m: i32| Rule::new(13).unwrap().with_multiplier(m).unwrap();
    assert!(test(16042, &with(-4)).unwrap().verify().is_ok());
    let wrong = test(16042, &with(2)).unwrap();
    assert_refused(wrong.verify(), CheckFailed, "turns 16042 into 1600");
    assert_refused(
        test(12345, &with(1_000_001)),
        OverBudget,
        "does not shrink",
    );
}

#[test]
fn the_walk_ends_on_the_remainder() {
    let mut random = Rng::with_seed(2);
    for _ in 0..500 {
        let number = random_integer(&mut random, 200);
        let divisor = random.u32(1..) >> random.u32(..32) | 1;
        let base = random.choice([2, 10, 60, u32::MAX]).unwrap();
        let remainder = walk(&number, divisor, base).unwrap().remainder();
        assert_eq!(BigInt::from(remainder), &number % divisor);
        let written: String =
            digits(&number, 10).unwrap().iter().map(u32::to_string).collect();
        assert_eq!(written, number.to_string());
    }
}

#[test]
fn a_split_divisor_explains_both_its_parts() {
    let rule = Rule::new(-56).unwrap();
    assert_has(
        &rule.show().to_text(),
        "56 is 8 × 7. For 8, look at the last 3",
    );
    let said = test(270102, &rule).show().to_text();
    assert_has(&said, "make 102, which is not a multiple of 8, and 4 rounds");
}

#[test]
fn senseless_rules_are_refused() {
    assert_refused(Rule::new(0), BadInput, "divisor is 0");
    assert_refused(walk(5, 0, 10), BadInput, "divisor is 0");
    assert_refused(Rule::in_base(7, 1), BadInput, "base must be 2");
    assert_refused(Rule::new("10^1000"), TooLarge, "1000 digits");
    assert_refused(test(3.5, &Rule::new(7).unwrap()), BadInput, "not a whole");
}
