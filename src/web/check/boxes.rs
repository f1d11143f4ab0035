//! Each box's question, and the words in which it may be answered.
//!
//! No answer is written here. Each is worked out by the library, or tried by
//! the rules where several are right.

use super::read::{self, Phrases, Replies};
use crate::error::refuse;
use crate::games::impartial::Play;
use crate::games::juniper::{
    self, Board, Decomposition, Matching, Opening, Rules,
};
use crate::games::{Player, euclid, nim};
use crate::numbers::ToNumber;
use crate::numbers::divisibility::{Rule, test};
use crate::numbers::fractions::{ContinuedFraction, best, expand};
use crate::numbers::frog::{Pond, count, list_routes};
use crate::roads::shortest_path::dijkstra;
use crate::roads::spanning_tree::{Detour, kruskal};
use crate::roads::{Length, Map};
use crate::web::input::within;
use crate::web::roads::maps;
use crate::{Budget, Result};

pub struct AnswerBox {
    /// Its name in the chapter.
    pub name: &'static str,
    pub label: &'static str,
    /// It follows "Type" when an answer cannot be read.
    pub wanted: &'static str,
    /// Whether what was typed is right. It refuses what it cannot read.
    pub judge: fn(&str) -> Result<bool>,
}

pub const BOXES: [AnswerBox; 20] = [
    AnswerBox {
        name: "three-moves",
        label: "The three moves",
        wanted: "the three numbers in order, with commas between them",
        judge: three_moves,
    },
    AnswerBox {
        name: "after-34",
        label: "A reply to 34 that wins",
        wanted: "the one number that you take",
        judge: |typed| {
            let reply = read::whole(typed, &[MOVES, REPLY].concat())?;
            let reply = within(reply, "A reply", 1..=40)?;
            let at = Board::new(40)?.after(&[34, reply])?;
            Ok(juniper::solve(&at)?.winner() == Player::Second)
        },
    },
    AnswerBox {
        name: "without-6",
        label: "The pairs, such as 1-7, 2-4",
        wanted: "only the pairs, such as 1-7, 2-4",
        judge: without_6,
    },
    AnswerBox {
        name: "nim-normal",
        label: "In ordinary Nim, take from the row of 6",
        wanted: "how many matches you take",
        judge: |typed| wins(typed, Play::Normal),
    },
    AnswerBox {
        name: "nim-misere",
        label: "In misère play, take from that row",
        wanted: "how many matches you take",
        judge: |typed| wins(typed, Play::Misere),
    },
    AnswerBox {
        name: "91-start",
        label: "Do you start? Yes or no",
        wanted: "yes if you start, or no if the computer does",
        judge: |typed| {
            let starts = euclid::solve(91, 35)?.winner() == Player::First;
            Ok(read::yes(typed, &WHO_STARTS)? == starts)
        },
    },
    AnswerBox {
        name: "91-moves",
        label: "Moves in all",
        wanted: "the number of moves",
        judge: |typed| {
            let around = ["moves", "move", "turns", "game", "lasts", "has"];
            is(typed, &around, euclid::solve(91, 35)?.move_count())
        },
    },
    AnswerBox {
        name: "270102",
        label: "Your answer: yes or no",
        wanted: "yes or no",
        judge: |typed| divides(typed, 7, 270_102),
    },
    AnswerBox {
        name: "86415",
        label: "86415: yes or no",
        wanted: "yes or no",
        judge: |typed| divides(typed, 7, 86_415),
    },
    AnswerBox {
        name: "918082",
        label: "918082: yes or no",
        wanted: "yes or no",
        judge: |typed| divides(typed, 11, 918_082),
    },
    AnswerBox {
        name: "staircase",
        label: "The ordinary fraction",
        wanted: "one fraction, such as 7/5",
        judge: |typed| {
            let right = ContinuedFraction::new([1, 2, 3, 4])?.value();
            Ok(read::fraction(typed, &["fraction", "equals", "x ="])? == right)
        },
    },
    AnswerBox {
        name: "upside-down",
        label: "The terms",
        wanted: "all the terms in order, such as [1; 2, 3]",
        judge: |typed| {
            // Round brackets inside would mean terms that repeat.
            let between = ["[", "]", ":", "-", "then"];
            let terms = read::numbers(typed, &["terms", "31/73"], &between)?;
            let given = ContinuedFraction::new(terms)?;
            Ok(expand(given.value())? == expand("31/73")?)
        },
    },
    AnswerBox {
        name: "calculator",
        label: "The fraction",
        wanted: "one fraction, such as 7/5",
        judge: calculator,
    },
    AnswerBox {
        name: "sunk",
        label: "Routes left",
        wanted: "the number of routes",
        judge: |typed| {
            let around = [ROUTES, &["left", "remain", "remaining"]].concat();
            is(typed, &around, count(&Pond::new(20, 1..=2)?.without([10])?)?)
        },
    },
    AnswerBox {
        name: "long-jumps",
        label: "Routes with three long jumps",
        wanted: "the number of routes",
        judge: |typed| {
            let mut routes =
                list_routes(&Pond::new(20, 1..=2)?, &mut Budget::default())?;
            routes.retain(|route| {
                route.jumps().iter().filter(|&&jump| jump == 2).count() == 3
            });
            is(typed, &[ROUTES, LONG_JUMPS].concat(), routes.len())
        },
    },
    AnswerBox {
        name: "from-g",
        label: "The towns, in order",
        wanted: "only the letters of the towns, such as A, B",
        judge: |typed| {
            let map = maps::seven();
            let settled = dijkstra(&map, "G", None)?.settled();
            let order: String =
                settled.iter().map(|&town| map.name(town)).collect();
            let around = ["order", "in order", "towns", "from", "[", "]"];
            let given = read::towns(typed, &around)?;
            Ok(given == order || given == order[1..])
        },
    },
    AnswerBox {
        name: "cure",
        label: "The route that wins after adding 2",
        wanted: "the letters of the towns on the route, in order",
        judge: cure,
    },
    AnswerBox {
        name: "along-tree",
        label: "The length from A to G along your tree",
        wanted: "the length of the route along your tree",
        judge: |typed| {
            let tree = kruskal(&maps::seven()).to_map()?;
            let route = dijkstra(&tree, "A", "G")?.route();
            let right = route.expect("a tree joins every town").length();
            is_length(typed, ALONG_TREE, right)
        },
    },
    AnswerBox {
        name: "cheaper",
        label: "B–C must cost less than",
        wanted: "the cost that it must go below",
        judge: cheaper,
    },
    AnswerBox {
        name: "replaced",
        label: "The road that it replaces",
        wanted: "the letters at the two ends of the road, such as A-B",
        judge: |typed| {
            let (ends, name) = (read::towns(typed, REPLACES)?, replaced()?.0);
            Ok(ends == name || ends.chars().rev().eq(name.chars()))
        },
    },
];

#[rustfmt::skip]
const MOVES: Phrases = &[
    "i", "i'd", "i'll", "you", "they", "would", "will", "should", "take",
    "takes", "taking", "play", "plays", "pick", "choose", "remove",
    "cross out", "move", "moves", "wins", "to win", "and win",
];
#[rustfmt::skip]
const REPLY: Phrases = &[
    "reply", "with", "number", "winning", "after 34", "reply to 34",
];
#[rustfmt::skip]
const MATCHES: Phrases = &[
    "match", "matches", "matchsticks", "sticks", "away", "of them", "from 6",
    "from the 6", "of the 6", "from the row", "from that row", "from row 4",
    "from the row of 6", "from the row of six", "from the last row",
    "from the long row", "from the big row",
];
#[rustfmt::skip]
const WHOLE_ROW: Phrases = &[
    "all", "all 6", "all six", "them all", "everything", "lot", "whole row",
    "entire row", "whole row of 6",
];
#[rustfmt::skip]
const WHO_STARTS: Replies = Replies {
    yes: &["start", "first", "1st", "me", "myself", "i do"],
    no: &[
        "second", "2nd", "computer", "computer starts", "computer start",
        "computer should start", "computer first", "computer goes first",
    ],
    neutral: &[
        "i", "i'd", "i'll", "would", "will", "should", "want to", "go", "play",
        "move", "player", "let", "do", "does",
    ],
};
#[rustfmt::skip]
const ROUTES: Phrases = &[
    "routes", "route", "ways", "paths", "different", "possible", "of them",
    "to pad 20",
];
#[rustfmt::skip]
const LONG_JUMPS: Phrases = &[
    "of 10946", "out of 10946", "of the 10946", "with three long jumps",
    "with 3 long jumps", "have three long jumps", "have 3 long jumps",
];
#[rustfmt::skip]
const ALONG_TREE: Phrases = &[
    "length", "distance", "long", "units", "km", "miles", "route", "a to g",
    "from a to g", "along the tree", "along my tree",
];
#[rustfmt::skip]
const BELOW: Phrases = &[
    "less than", "lower than", "cheaper than", "below", "under", "b-c",
    "bc", "cost", "costs", "must", "must go", "anything", "units", "km",
];
#[rustfmt::skip]
const REPLACES: Phrases = &[
    "road", "edge", "one", "from", "between", "replaces", "b-c replaces",
    "bc replaces",
];

fn three_moves(typed: &str) -> Result<bool> {
    #[rustfmt::skip]
    let steps = [
        "-", "→", ">", "/", "[", "]", "then", "finally", "open with",
        "start with", "must", "opponent", "reply", "with",
    ];
    let phrases = [MOVES, &steps].concat();
    let moves = read::numbers(typed, &[], &phrases)?;
    if moves.len() != 3 {
        refuse!(CheckFailed, "Give three moves: yours, the reply, and yours.");
    }
    let board = Rules::standard().with_opening(Opening::Any).board(40)?;
    if !board.after(&moves)?.legal_moves().is_empty() {
        return Ok(false);
    }
    if board.after(&moves[..1])?.legal_moves().len() > 1 {
        let (opening, reply) = (moves[0], moves[1]);
        refuse!(
            CheckFailed,
            "After {opening}, your opponent need not take {reply}."
        );
    }
    Ok(true)
}

fn without_6(typed: &str) -> Result<bool> {
    let pairs = read::pairs(typed, &["pair", "pairs", "match", "matching"])?;
    let board = Board::new(12)?;
    let most = Decomposition::of(&board.start())?.matching().pair_count();
    if Matching::of_pairs(&board, &pairs)?.partner(6).is_some() {
        refuse!(CheckFailed, "6 must be left single.");
    }
    if pairs.len() < most {
        refuse!(CheckFailed, "More pairs are possible.");
    }
    Ok(true)
}

fn wins(typed: &str, play: Play) -> Result<bool> {
    let around = [MOVES, MATCHES].concat();
    let take = match WHOLE_ROW.contains(&&*read::bare(typed, &around)) {
        true => 6,
        false => {
            within(read::whole(typed, &around)?, "The number taken", 1..=6)?
        }
    };
    let solution = nim::solve(&nim::Position::new(&[1, 1, 1, 6])?, play);
    Ok(solution.winning_moves().contains(&nim::Move::new(4, take.into())))
}

fn divides(typed: &str, divisor: u32, number: u32) -> Result<bool> {
    let (of, by) = (format!("of {divisor}"), format!("by {divisor}"));
    let replies = Replies {
        yes: &["it is", "multiple", "divisible"],
        no: &[],
        neutral: &["it", "it's", "its", "a", &number.to_string(), &of, &by],
    };
    let is_multiple = test(number, &Rule::new(divisor)?)?.is_divisible();
    Ok(read::yes(typed, &replies)? == is_multiple)
}

/// The exercise asks for two numbers, so "17 and 6" answers it too.
fn calculator(typed: &str) -> Result<bool> {
    let around = ["fraction", "numbers", "0.3529412 =", "= 0.3529412"];
    let right = best("0.3529412", 1000)?;
    if let Ok(&[a, b]) = read::numbers(typed, &around, &[]).as_deref() {
        let (top, bottom) = right.as_ratio()?;
        return Ok(a.min(b) > 0 && top * a.max(b) == bottom * a.min(b));
    }
    Ok(read::fraction(typed, &around)? == right)
}

fn cure(typed: &str) -> Result<bool> {
    let direct = ["direct", "directly", "straight"];
    let around = ["route", "road", "path", "one", "from", "go", "wins"];
    let given = match direct.contains(&&*read::bare(typed, &around)) {
        true => "AB".to_owned(),
        false => read::towns(typed, &[&around[..], &direct].concat())?,
    };
    let map = Map::from_roads([("A", "B", 4), ("A", "C", 5), ("C", "B", 0)])?;
    let route = dijkstra(&map, "A", "B")?.route();
    Ok(route.is_some_and(|route| route.names().concat() == given))
}

fn cheaper(typed: &str) -> Result<bool> {
    // Only "< 9" and "cost < 9" mean "less than 9":
    // "9 < cost" and "<= 9" do not.
    let limit = typed.split_once('<').filter(|(left, right)| {
        read::bare(left, BELOW).is_empty() && !right.contains('=')
    });
    is_length(limit.map_or(typed, |sides| sides.1), BELOW, replaced()?.1)
}

fn is(typed: &str, around: Phrases, right: impl ToNumber) -> Result<bool> {
    Ok(read::whole(typed, around)? == right.to_integer()?)
}

fn is_length(typed: &str, around: Phrases, right: Length) -> Result<bool> {
    Ok(read::number(typed, around)? == right.to_string().to_number()?)
}

/// The longest road of the tree between B and C: its ends, and its length.
fn replaced() -> Result<(String, Length)> {
    let map = maps::ten();
    let detour = Detour::between(&kruskal(&map).to_map()?, &map, "B", "C")?;
    let roads = detour.route().into_iter().flat_map(|route| route.roads());
    let longest =
        roads.max_by_key(|road| road.length).expect("a tree joins every town");
    Ok((
        [longest.from, longest.to].map(|town| map.name(town)).concat(),
        longest.length,
    ))
}
