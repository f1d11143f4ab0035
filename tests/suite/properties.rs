//! Facts that hold for any input. Proptest shrinks a failure to a small case.
//! The seed is fixed, unless `PROPTEST_RNG_SEED` names another.

use perfect_play::Budget;
use perfect_play::games::impartial::{Analysis, Play};
use perfect_play::games::juniper::{Board, minimax, solve};
use perfect_play::games::{Player, nim};
use perfect_play::numbers::fractions::{ContinuedFraction, best, expand};
use perfect_play::numbers::frog::{Pond, count};
use perfect_play::numbers::{BigInt, Number};
use perfect_play::query::{
    Answer, FractionQuestion, FrogQuestion, JuniperQuestion, NimQuestion,
    PellQuestion, TreeQuestion,
};
use perfect_play::roads::shortest_path::dijkstra;
use perfect_play::roads::spanning_tree::kruskal;
use perfect_play::roads::{Map, ReadOptions, Traffic};
use perfect_play::show::Show;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;

fn config() -> ProptestConfig {
    let mut config =
        ProptestConfig { failure_persistence: None, ..Default::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Terms that are mostly small, as a real number's are.
fn terms(most: usize) -> impl Strategy<Value = Vec<u128>> {
    vec(prop_oneof![40 => 1..4u128, 1 => 1..u128::MAX], 0..most)
}

fn number() -> impl Strategy<Value = Number> {
    (-9..9i32, terms(60), terms(3)).prop_map(|(whole, terms, period)| {
        let all = [BigInt::from(whole)]
            .into_iter()
            .chain(terms.into_iter().map(BigInt::from));
        ContinuedFraction::periodic(all, period).unwrap().value()
    })
}

fn digits(most: usize) -> impl Strategy<Value = String> {
    (1..most)
        .prop_flat_map(|length| vec(1..=9u8, length))
        .prop_map(|digits| digits.iter().map(u8::to_string).collect())
}

/// Rows of a from, a to and a length in tenths.
fn roads() -> impl Strategy<Value = Vec<(String, String, u32)>> {
    let town = || "[A-F]( [a-b])?|\"?[é,;]x";
    vec((town(), town(), 0..500u32), 1..80)
}

fn map_of(roads: &[(String, String, u32)]) -> Map {
    let mut map = Map::new();
    for (from, to, tenths) in roads {
        map.add_road(from, to, f64::from(*tenths) / 10.0).unwrap();
    }
    map
}

/// An answer's sentence, and whether it says that it is shortened.
fn answer() -> impl Strategy<Value = Option<(String, bool)>> {
    fn said(
        answer: perfect_play::Result<impl Answer>,
    ) -> Option<(String, bool)> {
        answer.ok().map(|it| (it.to_string(), it.is_abridged()))
    }
    prop_oneof![
        (1..400u32).prop_map(|n| said(JuniperQuestion::new(n).answer())),
        vec(0..9u64, 1..90).prop_map(|rows| said(
            NimQuestion::new(rows, Play::Normal).answer()
        )),
        (number(), digits(60)).prop_map(|(n, limit)| {
            let mut question = FractionQuestion::new(n.to_string());
            question.max_denominator = Some(limit);
            said(question.answer())
        }),
        (1..30_000u32)
            .prop_map(|d: u32| said(PellQuestion::new(d.to_string()).answer())),
        (0..900u32, proptest::option::of(digits(60))).prop_map(
            |(n, modulo): (u32, _)| {
                let question = FrogQuestion::new(n.to_string(), "1..2");
                said(FrogQuestion { modulo, ..question }.answer())
            }
        ),
        roads()
            .prop_map(|roads| said(TreeQuestion::new(map_of(&roads)).answer())),
    ]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_number_reads_back_from_its_text_and_from_its_terms(number in number()) {
        prop_assert_eq!(&Number::new(number.to_string())?, &number);
        prop_assert_eq!(&Number::new(expand(&number)?.to_string())?, &number);
    }

    #[test]
    fn a_sign_such_as_a_half_means_its_fraction_in_brackets(
        before in "(|-|√|[1-9][-+*/^])",
        (sign, fraction) in select(&[("½", "(1/2)"), ("¼", "(1/4)"), ("⅝", "(5/8)")]),
        after in "(|[-+*/^]?[1-9]|√2)",
    ) {
        let read = |middle| Number::new(format!("{before}{middle}{after}")).ok();
        prop_assert_eq!(read(sign), read(fraction));
    }

    #[test]
    fn the_best_fraction_by_blocks_is_the_plain_one(
        number in number(),
        limit in prop_oneof![digits(3), digits(70)],
    ) {
        let mut question = FractionQuestion::new(number.to_string());
        question.max_denominator = Some(limit.clone());
        let (top, bottom) = best(&number, limit)?.as_ratio()?;
        prop_assert_eq!(question.answer()?.best, Some(format!("{top}/{bottom}")));
    }

    #[test]
    fn typed_ranges_of_jumps_are_answered_as_their_list_is(
        pads in 0..30u64,
        ranges in vec((1..40u64, 0..9u64), 1..5),
    ) {
        let typed: Vec<_> = ranges.iter().map(|(a, more)| format!("{a}..{}", a + more)).collect();
        let answer = FrogQuestion::new(pads.to_string(), typed.join(",")).answer()?;
        let pond = Pond::new(pads, ranges.iter().flat_map(|&(a, more)| a..=a + more))?;
        let listed: Vec<_> = pond.jumps().iter().map(u64::to_string).collect();
        prop_assert_eq!(&answer.routes, &count(&pond)?.to_string());
        prop_assert_eq!(answer, FrogQuestion::new(pads.to_string(), listed.join(",")).answer()?);
    }

    #[test]
    fn an_answer_knows_whether_its_sentence_is_shortened(answer in answer()) {
        if let Some((sentence, is_abridged)) = answer {
            prop_assert_eq!(is_abridged, sentence.contains('…'), "{}", sentence);
        }
    }

    #[test]
    fn a_value_that_loses_its_middle_is_also_shown_in_full(number in number()) {
        for output in [number.show(), expand(&number)?.show()] {
            let html = output.to_page_html();
            prop_assert!(!html.contains('…') || html.contains("In full"), "{}", html);
        }
    }

    #[test]
    fn matching_finds_the_moves_that_minimax_does(
        size in 1..22u32,
        choices in vec(any::<Index>(), 0..8),
    ) {
        let mut position = Board::new(size)?.start();
        for choice in choices {
            let moves = position.legal_moves();
            if !moves.is_empty() {
                position.play(*choice.get(&moves))?;
            }
        }
        let (fast, plain) = (solve(&position)?, minimax(&position, &mut Budget::default())?);
        prop_assert_eq!(fast.winning_moves(), plain.winning_moves());
        fast.verify()?;
    }

    #[test]
    fn the_rule_for_nim_agrees_with_trying_every_game(
        rows in vec(0..6u64, 1..5),
        play in select(&[Play::Normal, Play::Misere]),
    ) {
        let position = nim::Position::new(&rows)?;
        let is_won = nim::solve(&position, play).winner() == Player::First;
        prop_assert_eq!(is_won, Analysis::of(&position)?.mover_wins(&position, play)?);
    }

    #[test]
    fn a_map_is_the_same_from_csv_and_from_json(roads in roads()) {
        let map = map_of(&roads);
        let quote = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
        let mut csv = "from,to,length\n".to_owned();
        for (from, to, tenths) in &roads {
            csv += &format!("{},{},{}\n", quote(from), quote(to), f64::from(*tenths) / 10.0);
        }
        let two_way = ReadOptions::new().traffic(Traffic::TwoWay);
        prop_assert_eq!(&two_way.parse(&csv)?, &map);
        prop_assert_eq!(&serde_json::from_value::<Map>(json!(map))?, &map);
    }

    #[test]
    fn every_tree_and_search_passes_its_verifier(roads in roads()) {
        let map = map_of(&roads);
        kruskal(&map).verify()?;
        dijkstra(&map, &roads[0].0, &*roads[roads.len() - 1].1)?.verify()?;
    }
}
