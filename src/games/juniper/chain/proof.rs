//! Whether a chain of some length exists, by trying every way at once.
//!
//! Add an imaginary number, 0, that is linked to all. A chain then closes
//! into a loop, on which every number has two links. Decide the numbers one
//! at a time, choosing two of their links or none. What has been chosen is
//! some strands, and the future depends only on which undecided numbers they
//! touch, and how their ends pair up. So all the choices that agree on that
//! are merged, and only the one that has left out fewest numbers is kept.
//!
//! This is quick while few undecided numbers are linked to decided ones.
//! Those few are the *frontier*, and each has a slot in a state.

use crate::games::juniper::Board;

/// Past this, the frontier of a divisor graph outgrows its slots.
const LARGEST: u32 = 200;
const SLOTS: usize = 25;
/// A slot holds one of these, or the slot of its strand's other end.
const UNTOUCHED: u8 = 31;
const FULL: u8 = 30;
/// The most states at once, which take 32 bytes each.
const MAX_STATES: usize = 20_000_000;

#[derive(Clone, Copy)]
struct Strands([u8; SLOTS]);

impl Strands {
    fn pack(self) -> u128 {
        self.0.iter().fold(0, |bits, &slot| bits << 5 | u128::from(slot))
    }

    fn unpack(bits: u128) -> Self {
        Self(std::array::from_fn(|slot| {
            (bits >> (5 * (SLOTS - 1 - slot))) as u8 & 31
        }))
    }

    /// Links two slots that are not full. Returns whether that closes a loop.
    fn link(&mut self, a: u8, b: u8) -> bool {
        let far_end = |slot: u8| match self.0[slot as usize] {
            UNTOUCHED => slot,
            end => end,
        };
        let (x, y) = (far_end(a), far_end(b));
        (self.0[a as usize], self.0[b as usize]) = (FULL, FULL);
        if x != b {
            (self.0[x as usize], self.0[y as usize]) = (y, x);
        }
        x == b
    }

    /// How many real numbers are on the loop, if it is all that there is.
    fn lone_loop(self) -> Option<usize> {
        let is_closed = self.0.iter().all(|&slot| slot >= FULL);
        is_closed
            .then(|| self.0[1..].iter().filter(|&&slot| slot == FULL).count())
    }
}

/// A number's slot, and the slots of the undecided numbers that it may link to.
type Turn = (u8, Vec<u8>);

/// Each turn decides the number that adds least to the frontier. Slot 0 is
/// the imaginary number's.
fn plan(board: &Board) -> Option<Vec<Turn>> {
    let mut undecided: Vec<_> = (1..=board.size()).rev().collect();
    let mut slots = [None; SLOTS];
    slots[0] = Some(0);
    let mut turns = Vec::new();
    while !undecided.is_empty() {
        let near = |number: u32| {
            let linked =
                board.links_from(number).filter(|n| undecided.contains(n));
            [number].into_iter().chain(linked).collect::<Vec<_>>()
        };
        let growth = |&number: &u32| {
            near(number).iter().filter(|&&n| !slots.contains(&Some(n))).count()
        };
        let number = undecided.iter().copied().min_by_key(growth)?;
        let mut seat = |number: u32| {
            let find = |wanted| slots.iter().position(|&slot| slot == wanted);
            let slot = find(Some(number)).or(find(None))?;
            slots[slot] = Some(number);
            Some(slot as u8)
        };
        let mut seats = near(number)
            .into_iter()
            .map(&mut seat)
            .collect::<Option<Vec<_>>>()?;
        let own = std::mem::replace(&mut seats[0], 0);
        slots[own as usize] = None;
        undecided.retain(|&other| other != number);
        turns.push((own, seats));
    }
    Some(turns)
}

/// Whether some chain has at least `length` numbers, which must be 2 or more.
/// `None` means that it needed more than `most` states, or was told to stop.
pub(super) fn exists(
    board: &Board,
    length: usize,
    most: usize,
    mut spend: impl FnMut(u64) -> bool,
) -> Option<bool> {
    let Some(may_lose) = (board.size() as usize).checked_sub(length) else {
        return Some(false);
    };
    let turns = (board.size() <= LARGEST).then(|| plan(board))??;
    let mut states = vec![(Strands([UNTOUCHED; SLOTS]).pack(), 0)];
    for (decided, (own, others)) in turns.iter().enumerate() {
        let mut next = Vec::new();
        for batch in states.chunks(1000) {
            let before = next.len();
            for &(bits, lost) in batch {
                let mut found = false;
                choices(
                    Strands::unpack(bits),
                    *own,
                    others,
                    |mut strands, is_loop| {
                        if is_loop {
                            found |= strands.lone_loop().is_some_and(|on| {
                                decided - lost + on >= length
                            });
                            return;
                        }
                        let was = std::mem::replace(
                            &mut strands.0[*own as usize],
                            UNTOUCHED,
                        );
                        let lost = lost + usize::from(was == UNTOUCHED);
                        next.extend(
                            (lost <= may_lose).then(|| (strands.pack(), lost)),
                        );
                    },
                );
                if found {
                    return Some(true);
                }
            }
            if !spend((next.len() - before) as u64)
                || next.len() > most.min(MAX_STATES)
            {
                return None;
            }
        }
        next.sort_unstable();
        next.dedup_by_key(|state| state.0);
        states = next;
    }
    Some(false)
}

/// Every way to bring `own` to two links or none, and whether it closes a loop.
fn choices(
    strands: Strands,
    own: u8,
    others: &[u8],
    mut visit: impl FnMut(Strands, bool),
) {
    let with = |mut strands: Strands, other: u8| {
        let has_room = strands.0[other as usize] != FULL;
        has_room
            .then(|| strands.link(own, other))
            .map(|is_loop| (strands, is_loop))
    };
    let state = strands.0[own as usize];
    if state >= FULL {
        visit(strands, false);
    }
    for (index, &first) in others.iter().enumerate().filter(|_| state != FULL) {
        let Some((once, is_loop)) = with(strands, first) else { continue };
        if state != UNTOUCHED {
            visit(once, is_loop);
            continue;
        }
        for (twice, is_loop) in
            others[..index].iter().flat_map(|&second| with(once, second))
        {
            visit(twice, is_loop);
        }
    }
}
