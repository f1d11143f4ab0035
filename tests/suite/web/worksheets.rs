//! The worksheets. Their answers are checked by plainer means than made them.

use super::Page;
use crate::support::between;
use perfect_play::Budget;
use perfect_play::games::impartial::{Analysis, Play};
use perfect_play::games::juniper::{Board, minimax};
use perfect_play::games::nim;
use perfect_play::numbers::Number;
use perfect_play::petgraph::algo::{dijkstra, min_spanning_tree};
use perfect_play::petgraph::data::FromElements;
use perfect_play::petgraph::graph::UnGraph;
use std::collections::BTreeSet;

const VARIANTS: u32 = 60;

fn chapters() -> Vec<String> {
    let page = Page::open("worksheet");
    between(page.html(), "<option value=\"", "\"")
        .into_iter()
        .map(String::from)
        .collect()
}

/// The figure's description, and each question with its answer.
pub fn sheet(chapter: &str, variant: u32) -> (String, Vec<(String, String)>) {
    let mut page =
        Page::start(&format!("worksheet?chapter={chapter}&variant={variant}"));
    let all = |page: &Page, class| {
        let open = format!("class=\"{class}\">");
        let found = between(page.html(), &open, "<");
        Vec::from_iter(found.into_iter().map(String::from))
    };
    let questions = all(&page, "task");
    assert!(all(&page, "answer").is_empty());
    page.press("answers", "");
    assert_eq!(all(&page, "task"), questions);
    let figure =
        between(page.html(), "role=\"img\" aria-label=\"", "\"").concat();
    (figure, questions.into_iter().zip(all(&page, "answer")).collect())
}

fn sheets(
    chapter: &str,
) -> impl Iterator<Item = (String, Vec<(String, String)>)> {
    (1..=VARIANTS).map(move |variant| sheet(chapter, variant))
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

#[test]
fn variants_differ_and_none_changes_between_editions() {
    let mut text = String::new();
    assert_eq!(chapters().len(), 9);
    for chapter in chapters() {
        let different = BTreeSet::from_iter(sheets(&chapter));
        assert!(different.len() as u32 > VARIANTS * 9 / 10, "{chapter}");
        for variant in [1, 9999] {
            let (figure, tasks) = sheet(&chapter, variant);
            text += &format!("== {chapter} {variant}\n{figure}\n");
            text.extend(
                tasks
                    .iter()
                    .map(|(ask, answer)| format!("{ask}\n    {answer}\n")),
            );
        }
    }
    expect_test::expect_file!["worksheets.txt"].assert_eq(&text);
}

#[test]
fn the_games_answers_agree_with_a_search() {
    let small = |text: &str| {
        Vec::from_iter(numbers(text).into_iter().map(|n| n as u32))
    };
    for (figure, tasks) in sheets("juniper") {
        let board = Board::new(small(&figure)[1]).unwrap();
        let mut trap = small(&tasks[3].0);
        trap.pop();
        trap.extend(small(&tasks[3].1));
        let blunder = [small(&tasks[4].0)[0], small(&tasks[4].1)[0]];
        for game in [&trap[..], &blunder] {
            assert_eq!(board.after(game).unwrap().legal_moves(), [1]);
        }
        assert_eq!(small(&tasks[5].1), [22, 26]);
    }
    for (figure, tasks) in sheets("juniper-solved").take(12) {
        let start = Board::new(small(&figure)[0]).unwrap().start();
        let wins =
            minimax(&start, &mut Budget::default()).unwrap().winning_moves();
        assert_eq!(small(&tasks[5].1), wins);
        assert_eq!(small(&tasks[2].1).len(), small(&tasks[1].0).len() + 2);
    }
    for (ask, answer) in sheets("nim").take(20).flat_map(|sheet| sheet.1) {
        let play = if ask.contains("match loses") {
            Play::Misere
        } else {
            Play::Normal
        };
        if ask.starts_with("The rows") {
            let start = nim::Position::new(&numbers(&ask)).unwrap();
            let analysis = Analysis::of(&start).unwrap();
            let wins = |&step: &_| {
                analysis.mover_wins(&start.after(step).unwrap().sorted(), play)
                    == Ok(false)
            };
            let moves = start
                .legal_moves()
                .filter(wins)
                .flat_map(|step| [step.take, step.row as u64]);
            assert_eq!(numbers(&answer), Vec::from_iter(moves), "{ask}");
        }
    }
    for (ask, answer) in sheets("euclid").flat_map(|sheet| sheet.1) {
        let [a, b] = numbers(&ask)[..] else { panic!("{ask}") };
        let gcd = (1..=b).rfind(|d| a % d == 0 && b % d == 0).unwrap();
        match numbers(&answer)[..] {
            [given, moves] => {
                assert_eq!((given, moves), (gcd, a / gcd - 2));
                assert_eq!(answer.ends_with("first."), moves % 2 == 1);
            }
            [.., given] if ask.contains("gcd") => assert_eq!(given, gcd),
            ref all => {
                assert_eq!(all, Vec::from_iter((1..=a / gcd).map(|k| k * gcd)))
            }
        }
    }
}

#[test]
fn the_numbers_answers_agree_with_plain_arithmetic() {
    for (ask, answer) in sheets("divisibility").flat_map(|sheet| sheet.1) {
        let (given, found) = (numbers(&ask), numbers(&answer));
        match ask.starts_with("Is") {
            true => {
                assert_eq!(answer.starts_with("Yes"), given[0] % given[1] == 0)
            }
            false => assert!(
                found[0] % given[0] == 0 && found[0] == 10 * found[1] + 1
            ),
        }
    }
    for (_, tasks) in sheets("fractions") {
        let read =
            |text: &str| Number::new(text.trim_end_matches('.')).unwrap();
        for (ask, answer) in &tasks[..2] {
            assert_eq!(
                read(between(ask, "Write ", " as")[0]),
                read(answer.split('.').next().unwrap())
            );
        }
        for (ask, answer) in &tasks[2..5] {
            assert_eq!(read(ask.rsplit(' ').next().unwrap()), read(answer));
        }
    }
    fn routes(left: u64, jumps: &[u64], sunk: &[u64]) -> u64 {
        let onward = jumps.iter().filter_map(|jump| left.checked_sub(*jump));
        let onward = onward.filter(|pad| !sunk.contains(pad));
        u64::from(left == 0)
            + onward.map(|pad| routes(pad, jumps, sunk)).sum::<u64>()
    }
    for (ask, answer) in sheets("frog").flat_map(|sheet| sheet.1) {
        let (jumps, rest) = ask.split_once('.').unwrap();
        let (mut jumps, mut sunk) = (numbers(jumps), numbers(rest));
        let last = sunk.pop().unwrap();
        if jumps.is_empty() {
            jumps.extend(1..=last);
        }
        assert_eq!(numbers(&answer)[0], routes(last, &jumps, &sunk), "{ask}");
    }
}

/// The map that a figure describes, without any road that `closed` names.
fn graph(figure: &str, closed: &str) -> UnGraph<(), u64> {
    let roads = figure.split_once(": ").unwrap().1.split(", ");
    let road = |text: &str| {
        let (name, length) = text.split_once(' ').unwrap();
        let ends = Vec::from_iter(
            name.split('–').map(|town| u32::from(town.as_bytes()[0] - b'A')),
        );
        let back: String = name.chars().rev().collect();
        (!closed.contains(name) && !closed.contains(&back))
            .then(|| (ends[0], ends[1], numbers(length)[0]))
    };
    UnGraph::from_edges(roads.filter_map(road))
}

#[test]
fn the_roads_answers_agree_with_petgraph() {
    for (figure, tasks) in sheets("shortest-path") {
        for (task, from, to) in [(2, 0, 8), (3, 0, 8), (4, 2, 6)] {
            let (ask, answer) = &tasks[task];
            let found =
                dijkstra(&graph(&figure, ask), from.into(), None, |road| {
                    *road.weight()
                });
            assert_eq!(
                numbers(answer)[0],
                found[&perfect_play::petgraph::graph::NodeIndex::new(to)]
            );
        }
    }
    for (figure, tasks) in sheets("spanning-tree") {
        for (ask, answer) in [&tasks[2], &tasks[4]] {
            let tree = UnGraph::<(), u64>::from_elements(min_spanning_tree(
                &graph(&figure, ask),
            ));
            assert_eq!(numbers(answer)[0], tree.edge_weights().sum::<u64>());
        }
    }
}
