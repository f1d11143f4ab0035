//! The worksheets of Part I.

use super::{Sheet, pick};
use crate::Budget;
use crate::Result;
use crate::figures::juniper as draw;
use crate::games::impartial::Play;
use crate::games::juniper::{
    Board, Decomposition, Matching, Position, forcing_openings, solve,
};
use crate::games::{Player, euclid, nim};
use crate::numbers::primes_up_to;
use crate::words::{count, joined, list, series, series_of};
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
    Ok(Sheet { rules, figure: Some(draw::sheet(&board)), tasks })
}

/// Pairs to which no pair can be added, though more are possible.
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
    Ok(Sheet { rules, figure: Some(draw::graph(&start)), tasks })
}

pub fn nim(random: &mut Rng) -> Result<Sheet> {
    let mut rows = |amount, sizes: std::ops::Range<u32>| {
        Vec::from_iter(
            (0..amount).map(|_| u64::from(random.u32(sizes.clone()))),
        )
    };
    let task = |rows: Vec<u64>, play| -> Result<_> {
        let moves =
            nim::solve(&nim::Position::new(&rows)?, play).winning_moves();
        let take =
            |step: &nim::Move| format!("{} from row {}", step.take, step.row);
        let rule = if play == Play::Normal { "wins" } else { "loses" };
        Ok((
            format!(
                "The rows are {}, and the last match {rule}. Find every \
                 winning move, or say that there is none.",
                series(&rows)
            ),
            match moves.len() {
                0 => "There is none.".to_owned(),
                _ => format!("Take {}.", joined(&moves, 9, ", or ", take)),
            },
        ))
    };
    let (three, two) =
        (rows(3, 3..16), [rows(1, 4..8), rows(1, 8..16)].concat());
    let binary = series_of(&three, |size| format!("{size:b}"));
    let singles = vec![1; rows(1, 2..6)[0] as usize];
    let tasks = vec![
        task([rows(1, 3..8), rows(1, 8..13)].concat(), Play::Normal)?,
        (
            format!(
                "Write {} in binary, and find their nim-sum.",
                list(&three, "and")
            ),
            format!("{binary}. The nim-sum is {}.", nim::nim_sum(&three)),
        ),
        task(three, Play::Normal)?,
        (
            format!(
                "Add a third row to {}, so that the player to move loses when \
                 the last match wins.",
                list(&two, "and")
            ),
            format!("A row of {}.", nim::nim_sum(&two)),
        ),
        task(rows(4, 2..12), Play::Misere)?,
        task([singles, rows(1, 3..10)].concat(), Play::Misere)?,
    ];
    let rules = "On your turn, take one or more matches from a single row. \
                 Rows are counted from the left. For the nim-sum, write the \
                 rows in binary, one under another, and put a 1 under each \
                 column that has an odd number of 1s.";
    Ok(Sheet { rules, figure: None, tasks })
}

pub fn euclid(random: &mut Rng) -> Result<Sheet> {
    // The larger is at most `most` times the gcd, which is one of `divisors`.
    let mut pair = |divisors: std::ops::Range<u32>, most: u32| loop {
        let (gcd, a, b) = (
            random.u32(divisors.clone()),
            random.u32(5..=most),
            random.u32(2..most),
        );
        if b < a && euclid::gcd(a.into(), b.into()) == 1 {
            break (u64::from(a * gcd), u64::from(b * gcd));
        }
    };
    let trace = |(a, b)| -> Result<_> {
        let steps = euclid::Steps::by_remainders(a, b)?.pairs();
        let steps =
            joined(&steps, 20, ", then ", |(a, b)| format!("{a} and {b}"));
        Ok((
            format!("Find the gcd of {a} and {b} by remainders."),
            format!("{steps}. The gcd is {}.", euclid::gcd(a, b)),
        ))
    };
    let choose = |(a, b)| -> Result<_> {
        let solution = euclid::solve(a, b)?;
        let side =
            if solution.winner() == Player::First { "first" } else { "second" };
        Ok((
            format!(
                "The game starts from {a} and {b}. How many moves will it \
                 last? Would you go first or second?"
            ),
            format!(
                "The gcd is {}, so {}. Go {side}.",
                solution.gcd(),
                count(solution.move_count() as usize, "move")
            ),
        ))
    };
    let (a, b) = pair(3..8, 9);
    let mut game = euclid::Position::new(a, b)?;
    while let Some(step) = game.best_move() {
        game.play(step)?;
    }
    let tasks = vec![
        (
            format!(
                "Play the game from {a} and {b}. Which numbers are marked at \
                 the end?"
            ),
            format!("{}.", list(&game.marked(), "and")),
        ),
        trace(pair(3..10, 15))?,
        trace(pair(11..30, 40))?,
        choose(pair(4..9, 12))?,
        choose(pair(6..15, 20))?,
        choose(pair(13..40, 60))?,
    ];
    let rules = "Two numbers are marked. On your turn, pick two marked \
                 numbers and mark their difference, which must be new. If you \
                 cannot, you lose. To find a greatest common divisor (gcd), \
                 divide the larger number by the smaller and keep the \
                 remainder in its place, until one of them is 0.";
    Ok(Sheet { rules, figure: None, tasks })
}
