//! Numbers as people type them, and exact arithmetic on them.

use crate::support::assert_refused;
use fastrand::Rng;
use perfect_play::ErrorKind::{BadInput, TooLarge};
use perfect_play::numbers::{BigInt, Number, ToNumber, pi};

pub fn random_integer(random: &mut Rng, most_digits: usize) -> BigInt {
    let length = random.usize(1..=most_digits);
    (0..length).map(|_| random.digit(10)).collect::<String>().parse().unwrap()
}

pub fn random_number(random: &mut Rng, d: u32) -> Number {
    let [p, q] = [0; 2].map(|_| random.i32(-60..=60));
    Number::new(format!("({p}+{q}*sqrt({d}))/{}", random.u32(1..40))).unwrap()
}

#[test]
fn numbers_are_read_as_people_type_them() {
    for (typed, value) in [
        ("20", "20"),
        (" +20\n", "20"),
        ("007", "7"),
        ("-0", "0"),
        ("73 / 31", "73/31"),
        ("−9/4", "-9/4"),
        ("9/-4", "-9/4"),
        ("6⁄8", "3/4"),
        ("1_000", "1000"),
        ("1 000 000", "1000000"),
        ("1\u{202f}000\u{a0}000", "1000000"),
        ("1'000", "1000"),
        ("1,000,000", "1000000"),
        ("1.000.000", "1000000"),
        ("1,000.5", "2001/2"),
        ("1 000/3", "1000/3"),
        ("1 234/5", "1234/5"),
        ("1 500/2 000", "3/4"),
        ("3.43", "343/100"),
        ("3.141 592", "392699/125000"),
        (".5", "1/2"),
        ("-.5", "-1/2"),
        ("5.", "5"),
        ("1.5/2.5", "3/5"),
        ("1e-3", "1/1000"),
        ("2.5E+3", "2500"),
        ("2 3/4", "11/4"),
        ("-2 3 / 4", "-11/4"),
        ("1 000 1/2", "2001/2"),
        ("2¾", "11/4"),
        ("-½", "-1/2"),
        ("2 ¾", "11/4"),
        ("2 100½", "4201/2"),
        ("√½", "√2/2"),
        ("√¼", "1/2"),
        ("¾^2", "9/16"),
        ("1/½", "2"),
        ("½√2", "√2/2"),
        ("2+100/300", "7/3"),
        ("0.(142857)", "1/7"),
        ("-1.1(6)", "-7/6"),
        (".(9)", "1"),
        ("0.(3)e2", "100/3"),
        ("√2", "√2"),
        ("sqrt(8)", "2√2"),
        ("SQRT 9", "3"),
        ("sqrt(0)", "0"),
        ("sqrt(9/4)", "3/2"),
        ("sqrt(2/3)", "√6/3"),
        ("1/√2", "√2/2"),
        ("-3*sqrt(2)/4", "-3√2/4"),
        ("(-5+sqrt(17))/4", "(-5+√17)/4"),
        ("(1 − √5) / 2", "(1-√5)/2"),
        ("√8 - 2√2", "0"),
        ("√(2*1009^2) + √2", "1010√2036162/1009"),
        ("2^61 - 1", "2305843009213693951"),
        ("-2^2", "-4"),
        ("10**-2", "1/100"),
        ("[2; 2, 1, 4, 2]", "73/31"),
        ("[2,2,1,4,1,1]", "73/31"),
        ("[−3; 1, 3]", "-9/4"),
        ("[5]", "5"),
        ("[1; (2)]", "√2"),
        ("[(1)]", "(1+√5)/2"),
        ("[-1; period 1, 3, 1]", "(-5+√17)/4"),
    ] {
        assert_eq!(
            typed.to_number().map(|n| n.to_string()),
            Ok(value.into()),
            "{typed}"
        );
    }
}

#[test]
fn what_has_two_readings_or_none_is_refused_with_the_cause() {
    for (typed, saying) in [
        ("", "no number"),
        ("1,5", "1,5 is ambiguous"),
        ("1,000", "Write 1.000 or 1000"),
        ("1,000/3", "ambiguous"),
        ("2 100/300", "Write 2100/300, or 2+100/300"),
        ("1/2/3", "ambiguous"),
        ("1/2√3", "ambiguous"),
        ("2-3/4", "dash"),
        ("12 34", "not one number"),
        ("1,00,000", "not one number"),
        ("1.2.3", "not one number"),
        ("1.5 2.5", "not one number"),
        ("12\n345", "goes wrong"),
        ("2 5/4", "goes wrong"),
        ("seven", "not a number"),
        ("Pi", "its decimals"),
        ("2^0.5", "sqrt(2)"),
        ("9^½", "A power must be whole"),
        ("½3", "goes wrong at \"3\""),
        ("2¾5", "goes wrong at \"5\""),
        ("½.5", "goes wrong"),
        ("½e3", "goes wrong"),
        ("½½", "goes wrong"),
        ("1.5½", "goes wrong"),
        ("√2¼", "goes wrong"),
        ("0,125", "write 0.125"),
        ("1/", "stops too soon"),
        ("(1", "stops too soon"),
        (".", "needs a digit"),
        ("1e", "power of ten"),
        ("0.()", "digits that repeat"),
        ("0.333…", "round brackets"),
        ("1/0", "denominator is 0"),
        ("2 3/0", "denominator is 0"),
        ("1/(√4-2)", "denominator is 0"),
        ("0^0", "no agreed value"),
        ("sqrt(-2)", "negative"),
        ("√√2", "nest"),
        ("√2+√3", "different roots"),
        ("[]", "needs a first term"),
        ("[1; 0, 2]", "1 or more"),
        ("[1; 2.5]", "not a continued fraction"),
        ("[1; ()]", "not a continued fraction"),
        ("[1; 2", "not a continued fraction"),
    ] {
        assert_refused(typed.to_number(), BadInput, saying);
    }
}

#[test]
fn a_whole_number_may_have_one_comma_but_no_doubtful_point() {
    assert_eq!("1,000".to_integer(), Ok(1000.into()));
    assert_eq!("6.0".to_integer(), Ok(6.into()));
    assert_refused("1.000".to_integer(), BadInput, "Write 1 or 1000");
    assert_refused("1,5".to_integer(), BadInput, "ambiguous");
    assert_refused("2.5".to_integer(), BadInput, "2.5 is not a whole number");
}

#[test]
fn a_float_stands_for_what_was_typed_or_is_refused() {
    assert_eq!(3.43.to_number(), "343/100".to_number());
    assert_eq!((-1e-7).to_number(), "-1/10000000".to_number());
    assert_refused((0.1 + 0.2).to_number(), BadInput, "in quotes");
    assert_refused(f64::NAN.to_number(), BadInput, "NaN");
}

#[test]
fn numbers_past_the_limit_are_refused() {
    let long = "1".repeat(500_001);
    for typed in [
        "1e999999999",
        "1e-999999999",
        "1e99999999999999999999",
        "1e500000",
        "10^500000",
        "-10^499999*10",
        "10^-500000",
        "1e-500000",
        "9^9^9",
        "2^(10^30)",
        "(1+√2)^99999999",
        "1e400000*1e400000",
        &long,
        &format!("[{long}]"),
    ] {
        assert_refused(typed.to_number(), TooLarge, "500,000 digits");
    }
    for longest in ["1e499999", "10^499999*9", "9/10^499999"] {
        assert!(longest.to_number().is_ok(), "{longest}");
    }
    for deep in ["(", "√", "2^"] {
        assert_refused(deep.repeat(100_000).to_number(), TooLarge, "parts");
    }
}

#[test]
fn any_text_is_read_or_refused_and_what_is_read_prints_back() {
    let pieces = [
        "0", "1", "2", "37", "000", "500", " ", " ", "/", "-", "−", "+", ".",
        ",", "_", "(", ")", "[", "]", ";", "e", "√", "sqrt", "^", "*", "½",
        "é", "\n",
    ];
    let (mut random, mut accepted) = (Rng::with_seed(1), 0);
    for _ in 0..100_000 {
        let text: String = (0..random.usize(..7))
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect();
        match text.to_number() {
            Ok(number) => {
                assert_eq!(
                    number.to_string().to_number(),
                    Ok(number),
                    "{text}"
                );
                accepted += 1;
            }
            Err(error) => assert!(error.to_string().ends_with('.'), "{error}"),
        }
    }
    assert!(accepted > 5000);
}

#[test]
fn every_spelling_of_a_random_number_has_its_value() {
    let mut random = Rng::with_seed(2);
    for _ in 0..500 {
        let whole = random.u64(1_000_000..u64::MAX).to_string();
        let groups: Vec<_> = whole
            .as_bytes()
            .rchunks(3)
            .rev()
            .map(String::from_utf8_lossy)
            .collect();
        for mark in [",", " ", "_", ".", "\u{2009}"] {
            assert_eq!(
                groups.join(mark).to_integer(),
                Ok(whole.parse().unwrap())
            );
        }
        let (a, b) = (random.u32(..1000), random.u32(..99));
        let repeating = Number::new(format!("{a}.({b:02})")).unwrap();
        assert_eq!(repeating.times(99), Number::new(a * 99 + b));
        let mixed = Number::new(format!("−{a} {b}/99")).unwrap();
        assert_eq!(mixed.plus(repeating), Number::new(0));
    }
}

#[test]
fn arithmetic_undoes_itself_and_agrees_with_floats() {
    let mut random = Rng::with_seed(3);
    for _ in 0..3000 {
        let d = random.u32(..30);
        let (a, b) =
            (random_number(&mut random, d), random_number(&mut random, d));
        assert_eq!(a.plus(&b).unwrap().minus(&b).unwrap(), a);
        let (x, y, product) =
            (a.approximate(), b.approximate(), a.times(&b).unwrap());
        assert!((product.approximate() - x * y).abs() < 1e-8);
        assert_eq!(a.floor(), BigInt::from((x + 1e-9).floor() as i64), "{a}");
        assert_eq!(a.is_negative(), x < 0.0);
        if y != 0.0 {
            assert_eq!(product.over(&b).unwrap(), a);
        }
    }
}

#[test]
fn decimals_are_cut_off_and_say_so() {
    let decimal =
        |text: &str, places| Number::new(text).unwrap().decimal(places);
    assert_eq!(decimal("-1/8", 5).unwrap(), "-0.125");
    assert_eq!(decimal("-1/800", 3).unwrap(), "-0.001…");
    assert_eq!(decimal("100", 2).unwrap(), "100");
    assert_eq!(decimal("√2", 0).unwrap(), "1…");
    assert_refused(decimal("1/3", usize::MAX), TooLarge, "places");
}

#[test]
fn pi_is_cut_off_and_not_rounded_even_at_its_six_nines() {
    assert_eq!(pi(0), Number::new(3));
    assert_eq!(pi(20), "3.14159265358979323846".to_number());
    let long = pi(800).unwrap().decimal(800).unwrap();
    assert_eq!(&long[760..771], "13499999983");
    for places in 755..770 {
        assert_eq!(pi(places), long[..places + 2].to_number());
    }
    assert_refused(pi(usize::MAX), TooLarge, "places");
}
