//! Continued fractions, best fractions and Pell's equation.

use crate::reading::{random_integer, random_number};
use crate::support::{assert_has, assert_refused};
use fastrand::Rng;
use perfect_play::ErrorKind::{BadInput, CheckFailed, OverBudget, TooLarge};
use perfect_play::figures::{Figure, fractions as draw};
use perfect_play::numbers::fractions::{
    ContinuedFraction, Convergents, Ladder, best, divide, evaluate, expand,
    pell, pi_terms, search_pell, terms,
};
use perfect_play::numbers::{BigInt, Number, pi};
use perfect_play::prelude::*;

pub fn gallery() -> Vec<Figure> {
    let mut figures = Vec::new();
    for number in [
        "0",
        "-9/4",
        "73/31",
        "1+1e-30",
        "-10^40/7",
        "3^500/2^790",
        "√61",
        "[123456789; 987654321, 555555555, 7777777777, 99999999, 2]",
    ] {
        let fraction = expand(number).unwrap();
        figures.push(draw::nested(&fraction));
        figures.extend(evaluate(&fraction).map(|work| draw::evaluation(&work)));
        figures.extend(divide(number).map(|ladder| draw::ladder(&ladder)));
        figures.push(draw::errors(&Convergents::of(number, 500).unwrap()));
    }
    figures
}

#[test]
fn the_chapters_numbers_have_their_terms() {
    for (number, terms) in [
        ("43/30", "[1; 2, 3, 4]"),
        ("73/31", "[2; 2, 1, 4, 2]"),
        ("-9/4", "[-3; 1, 3]"),
        ("3.43", "[3; 2, 3, 14]"),
        ("0", "[0]"),
        ("1", "[1]"),
        ("-1/2", "[-1; 2]"),
        ("sqrt(9)", "[3]"),
        ("1+1e-10", "[1; 10000000000]"),
        ("√61", "[7; (1, 4, 3, 1, 2, 2, 1, 3, 4, 1, 14)]"),
        ("(-5+√17)/4", "[-1; (1, 3, 1)]"),
        ("(1+√5)/2", "[1; (1)]"),
        ("-√2", "[-2; 1, 1, (2)]"),
    ] {
        assert_eq!(expand(number).unwrap().to_string(), terms);
        assert_eq!(Number::new(terms), Number::new(number));
    }
}

#[test]
fn the_quick_expansion_is_the_plain_one_and_leads_back() {
    let mut random = Rng::with_seed(1);
    for round in 0..1500 {
        let digits = [3, 40, 400][round % 3];
        let mut part = || random_integer(&mut random, digits);
        // Numbers near a power of two are the hard ones for leading bits.
        let near = BigInt::from(u8::from(round % 5 == 0)) << (8 * digits);
        let number =
            Number::from(part() - part() + &near).over(part() + 1 + near);
        let (number, ladder) =
            (number.clone().unwrap(), divide(number.unwrap()));
        let fraction = expand(&number).unwrap();
        assert_eq!(fraction.terms(), ladder.unwrap().quotients());
        assert_eq!(fraction.value().to_string(), number.to_string());
        assert_eq!(evaluate(&fraction).unwrap().value(), &number);
    }
}

#[test]
fn a_roots_period_is_right_and_the_shortest_and_the_earliest() {
    let mut random = Rng::with_seed(2);
    for _ in 0..400 {
        let d = random.choice([2, 3, 5, 8, 13, 17, 61]).unwrap();
        let number = random_number(&mut random, d);
        let fraction = expand(&number).unwrap();
        assert_eq!(fraction.value(), number);
        let mut rest = number.clone();
        for term in terms(&number).take(12) {
            assert_eq!(term, rest.floor(), "{number}");
            rest = rest.minus(term).unwrap().reciprocal().unwrap_or(rest);
        }
        let (before, period) = (fraction.terms(), fraction.period());
        for length in (1..period.len()).filter(|l| period.len() % l == 0) {
            assert!(
                period.chunks(length).any(|part| *part != period[..length])
            );
        }
        assert!(before.len() == 1 || before.last() != period.last());
    }
}

#[test]
fn a_ratio_of_hundred_thousand_digit_numbers_goes_there_and_back() {
    let number = Number::new("3^209590/(2^332192+1)").unwrap();
    let fraction = expand(&number).unwrap();
    assert!(fraction.terms().len() > 190_000);
    assert_eq!(fraction.value(), number);
    assert!(fraction.show().to_page_html().len() < 5000);
}

#[test]
fn the_best_fractions_are_the_known_ones() {
    let pi = pi(50).unwrap().to_string();
    for (number, limit, nearest) in [
        (&*pi, 10, "22/7"),
        (&pi, 16_603, "355/113"),
        (&pi, 16_604, "52163/16604"),
        ("3.43", 51, "175/51"),
        ("3.43", 50, "24/7"),
        ("0.2422", 33, "8/33"),
        ("√2", 100, "140/99"),
        ("1/4", 2, "0"),
        ("-1/2", 1, "-1"),
    ] {
        assert_eq!(best(number, limit).unwrap().to_string(), nearest);
    }
    assert_refused(best(1, 0), BadInput, "1 or more");
}

#[test]
fn the_best_fraction_is_what_trying_every_denominator_finds() {
    for (top, bottom) in
        (-30..=30i64).flat_map(|a| (1..=24).map(move |b| (a, b)))
    {
        let (mut p, mut q) = (top.div_euclid(bottom), 1);
        for limit in 1..=25 {
            let below = (top * limit).div_euclid(bottom);
            for rival in [below, below + 1] {
                let miss = |p: i64, q: i64| (top * q - p * bottom).abs();
                if miss(rival, limit) * q < miss(p, q) * limit {
                    (p, q) = (rival, limit);
                }
            }
            assert_eq!(
                best(format!("{top}/{bottom}"), limit),
                Number::new(format!("{p}/{q}")),
            );
        }
    }
}

#[test]
fn pell_agrees_with_the_search_and_with_trying_every_y() {
    let solution = pell(61).unwrap();
    assert_eq!((solution.x, solution.y), (1766319049.into(), 226153980.into()));
    for d in (2..1000u64).filter(|d| d.isqrt().pow(2) != *d) {
        let solution = pell(d).unwrap();
        assert_eq!(search_pell(d, &mut Budget::default()).unwrap(), solution);
        let solves = |y: &u64| (d * y * y + 1).isqrt().pow(2) == d * y * y + 1;
        let small = u64::try_from(solution.y).ok().filter(|&y| y < 2000);
        assert_eq!((1..2000).find(solves), small);
    }
}

#[test]
fn what_cannot_be_expanded_or_solved_is_refused() {
    for square in [0, 1, 49] {
        assert_refused(pell(square), BadInput, "is a square");
    }
    assert_refused(pell(-2), BadInput, "above 0");
    assert_refused(search_pell(61, &mut Budget::new(9)), OverBudget, "`pell`");
    assert_refused(expand("√(10^30+57)"), TooLarge, "too long to hold");
    assert_refused(pell("10^5000+3"), TooLarge, "too long to hold");
    assert_refused(divide("√2"), BadInput, "not a fraction");
    assert_refused(evaluate(&expand("√2").unwrap()), BadInput, "never ends");
    assert_refused(ContinuedFraction::new([1, -2]), BadInput, "one is -2");
    assert_refused(Convergents::of("√2", usize::MAX), TooLarge, "10,000");
}

#[test]
fn a_ladder_refuses_a_wrong_line_and_an_endless_one() {
    let mut ladder = Ladder::new(&73.into(), &31.into());
    assert_refused(
        ladder.push(2.into(), &10.into()),
        CheckFailed,
        "2 × 31 + 10",
    );
    let mut swap =
        [73, 31].into_iter().cycle().map(|r| ladder.push(0.into(), &r.into()));
    assert_refused(swap.find(Result::is_err).unwrap(), OverBudget, "smaller");
}

#[test]
fn results_show_as_mathematics_with_the_full_value_at_hand() {
    let short = expand("73/31").show();
    assert_eq!(short.to_text(), "[2; 2, 1, 4, 2]");
    assert_eq!(short.to_page_html().matches("<mfrac>").count(), 4);
    assert_has(&short.to_notebook_html(), "2+ \\cfrac{1}{2+ \\cfrac{1}{1+ ");
    assert!(!short.to_page_html().contains("<details"));

    let long = pi_terms(500).unwrap();
    assert_has(&long.show().to_text(), "…");
    for html in [long.show().to_page_html(), long.show().to_notebook_html()] {
        assert_has(&html, &long.to_string());
    }
    let root = Number::new("(-5-2√17)/4").show();
    assert_has(&root.to_notebook_html(), "\\cfrac{- 5- 2\\sqrt{17}}{4}");
    assert_has(
        &Number::new("10^99999").show().to_page_html(),
        "100,000 digits",
    );
}
