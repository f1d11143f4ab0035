//! The worksheets for Juniper Green.

use crate::games::juniper::presentation::figures;
use crate::games::juniper::{
    Board, Decomposition, Matching, Position, forcing_openings, solve,
};
use crate::numbers::primes_up_to;
use crate::widget::worksheet::{Sheet, pick};
use crate::words::{list, series, series_of};
use crate::{Budget, Result};
use fastrand::Rng;

fn any_of(numbers: &[u32]) -> String {
    format!("{}.", list(numbers, "or"))
}

/// A game in which the mover has a choice, and just one move wins: it leaves
/// the opponent nothing but 1.
fn trap(board: &Board, random: &mut Rng) -> Result<(Position, u32)> {
    let mut at = board.start();
    loop {
        let mut moves = at.legal_moves();
        moves.retain(|&number| number != 1);
        if moves.is_empty() || at.moves().len() > 5 {
            at = board.start();
            continue;
        }
        let is_trap = |&&number: &&u32| {
            at.after(number).is_ok_and(|next| next.legal_moves() == [1])
        };
        if let [&only] = Vec::from_iter(moves.iter().filter(is_trap))[..]
            && moves.len() > 2
            && at.moves().len() > 2
        {
            return Ok((at, only));
        }
        at.play(pick(random, &moves))?;
    }
}

pub fn juniper(random: &mut Rng) -> Result<Sheet> {
    let size = pick(random, &[39, 40, 41]);
    let board = Board::new(size)?;
    let opening = pick(random, &[12, 16, 18, 20, 24, 28, 30, 36]);
    let first = board.after(&[opening])?;
    let second = first.after(pick(random, &first.legal_moves()[1..]))?;
    let (before_trap, trap) = trap(&board, random)?;
    let bad = pick(random, &[34, 38]);
    let forcing = forcing_openings(&board, &mut Budget::default())?;
    let winning = solve(&board.start())?.winning_moves();
    let large = random.u32(200..=400);
    let mut primes = primes_up_to(large / 3)?;
    primes.retain(|&prime| prime > large / 4);
    let mut endings = second.after(1)?.legal_moves();
    endings.retain(|&last| board.followers(last) == [1]);
    let tasks = vec![
        (
            format!(
                "The game opens with {opening}. List every possible reply."
            ),
            any_of(&first.legal_moves()),
        ),
        (
            format!(
                "The game begins {}. List every possible third move.",
                series(second.moves())
            ),
            any_of(&second.legal_moves()),
        ),
        (
            "The third move is 1. Which primes now end the game at once?"
                .to_owned(),
            any_of(&endings),
        ),
        (
            format!(
                "Another game begins {}. Find the move that leaves your \
                 opponent nothing but 1.",
                series(before_trap.moves())
            ),
            format!("{trap}."),
        ),
        (
            format!(
                "Your opponent opens with {bad}. Find a reply that wins, and \
                 say why it does."
            ),
            format!(
                "{}, since it leaves only 1. Then a large prime ends the game.",
                bad / 2
            ),
        ),
        (
            "Find an opening that wins whatever the reply. Draw every game as \
             a tree, leaving out an early 1."
                .to_owned(),
            format!(
                "{} The chapter's section \"Leave no choice\" has the method, \
                 which gives a small tree for {}",
                any_of(&winning),
                any_of(&forcing)
            ),
        ),
        (
            format!(
                "On a board of {large}, find three primes whose only other \
                 multiples are their double and their triple."
            ),
            format!(
                "Any three of {}. They are the primes above {} and no larger \
                 than {}.",
                list(&primes, "and"),
                large / 4,
                large / 3
            ),
        ),
    ];
    let rules = "Two players take turns to cross out a number. The first must \
                 be even. Each after that must be a factor or a multiple of \
                 the one before. If you cannot move, you lose.";
    Ok(Sheet { rules, figure: Some(figures::sheet(&board)), tasks })
}

/// A matching that is maximal but not maximum, and an augmenting path for it.
fn stuck(
    best: &Decomposition,
    random: &mut Rng,
) -> Result<(Matching, Vec<u32>)> {
    let board = best.position().board();
    loop {
        let (mut singles, mut pairs) =
            (Vec::from_iter(1..=board.size()), Vec::new());
        loop {
            let links = singles
                .iter()
                .flat_map(|&a| singles.iter().map(move |&b| (a, b)));
            let links: Vec<_> =
                links.filter(|&(a, b)| a < b && board.has_link(a, b)).collect();
            if links.is_empty() {
                break;
            }
            let (a, b) = pick(random, &links);
            singles.retain(|&number| number != a && number != b);
            pairs.push((a, b));
        }
        let matching = Matching::of_pairs(board, &pairs)?;
        if let Some(walk) = matching.gaining_walk(best) {
            return Ok((matching, walk));
        }
    }
}

pub fn matchings(random: &mut Rng) -> Result<Sheet> {
    let start = Board::new(pick(random, &[13, 14, 16, 17, 20]))?.start();
    let best = Decomposition::of(&start)?;
    let dashed =
        |pairs: &[(u32, u32)]| series_of(pairs, |(a, b)| format!("{a}–{b}"));
    let (matching, walk) = stuck(&best, random)?;
    let (number, wins) = (random.u32(2..=6), solve(&start)?.winning_moves());
    let opening = pick(random, &wins);
    let plan = best.matching_without(opening)?;
    let answer = |reply| Some(format!("{reply} with {}", plan.partner(reply)?));
    let answers = Vec::from_iter(
        start.after(opening)?.legal_moves().into_iter().flat_map(answer),
    );
    let tasks = vec![
        (
            format!("Which numbers are linked to {number}?"),
            format!("{}.", list(&start.board().followers(number), "and")),
        ),
        (
            format!(
                "Mark the pairs {}. Find a walk between two single numbers \
                 that goes by a link, a pair, a link, and so on.",
                dashed(&matching.pairs())
            ),
            format!("One is {}.", series(&walk)),
        ),
        (
            "Swap links and pairs along your walk. What are the pairs now?"
                .to_owned(),
            format!("For that walk, {}.", dashed(&matching.swapped(&walk))),
        ),
        (
            "Go on until there is no such walk. How many pairs have you?"
                .to_owned(),
            format!("{}.", plan.pair_count()),
        ),
        (
            format!(
                "Find that many pairs without using {opening}. If you open \
                 with {opening}, how do you answer each reply?"
            ),
            format!(
                "One way is {}. Answer {}.",
                dashed(&plan.pairs()),
                list(&answers, "and")
            ),
        ),
        (
            "Which even numbers win as the opening?".to_owned(),
            format!("{}.", list(&wins, "and")),
        ),
    ];
    let rules = "Two numbers are linked if one divides the other. A matching \
                 is a set of linked pairs, with no number in two of them. An \
                 opening in Juniper Green wins exactly when some matching \
                 with as many pairs as possible leaves it single.";
    Ok(Sheet { rules, figure: Some(figures::graph(&start)), tasks })
}
