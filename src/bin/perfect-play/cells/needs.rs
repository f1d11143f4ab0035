//! Works out which earlier cells a cell depends on.
//!
//! A run keeps no state, and running a whole chapter may take seconds. So a run
//! skips cells that only draw or check something. The analysis is conservative:
//! a cell that might matter is kept.

use super::usage::{Names, Usage};

/// For each cell, whether it must run if those that are `wanted` do.
pub fn needed(cells: &[Usage], wanted: impl Fn(usize) -> bool) -> Vec<bool> {
    let Some(last) = (0..cells.len()).rfind(|&index| wanted(index)) else {
        return vec![false; cells.len()];
    };
    let is_story = |index: usize| index <= last && !cells[index].is_exercise;
    let needed = by_name(cells, &wanted);
    if (0..=last).any(|i| cells[i].is_opaque && (needed[i] || is_story(i))) {
        return by_name(cells, |index| wanted(index) || is_story(index));
    }
    needed
}

fn by_name(cells: &[Usage], wanted: impl Fn(usize) -> bool) -> Vec<bool> {
    let (mut needed, touches_state) =
        (vec![false; cells.len()], touches_state(cells));
    let (mut variables, mut items) = (Names::new(), Names::new());
    let (mut is_any_needed, mut is_state_needed) = (false, false);
    for (index, cell) in cells.iter().enumerate().rev() {
        needed[index] = wanted(index)
            || is_any_needed && cell.has_unnamed_item && !cell.is_exercise
            || !cell.items.is_disjoint(&items)
            || !cell.variables.is_disjoint(&variables)
            || is_state_needed && touches_state[index];
        if needed[index] {
            variables.retain(|name| !cell.shadows.contains(name));
            variables.extend(cell.reads.iter().cloned());
            items.extend(cell.names.iter().cloned());
            if cell.is_exercise {
                items.retain(|name| !cell.items.contains(name));
            }
            is_any_needed = true;
            is_state_needed |= touches_state[index];
        }
    }
    needed
}

/// For each cell, whether it uses a mutable variable from an earlier cell. Any
/// variable derived from one counts as mutable too, since it may borrow it.
fn touches_state(cells: &[Usage]) -> Vec<bool> {
    let mut state = Names::new();
    let touches = |cell: &Usage| {
        let touches = !cell.reads.is_disjoint(&state);
        state.retain(|name| !cell.shadows.contains(name));
        if touches || cell.declares_mut {
            state.extend(cell.variables.iter().cloned());
        }
        touches
    };
    cells.iter().map(touches).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use syn::parse::Parser;

    fn needed_by_last(codes: &[&str]) -> Vec<usize> {
        let read = |code| {
            Usage::of(&syn::Block::parse_within.parse_str(code).unwrap())
        };
        let cells: Vec<_> = codes.iter().copied().map(read).collect();
        let needed = needed(&cells, |index| index == codes.len() - 1);
        (0..codes.len()).filter(|&index| needed[index]).collect()
    }

    #[test]
    fn a_cell_that_only_looks_is_left_out() {
        assert_eq!(needed_by_last(&["let a = 1;", "draw(a)", "a"]), [0, 2]);
        assert_eq!(needed_by_last(&["let a = 1;", "let a = 2;", "a"]), [1, 2]);
        assert_eq!(needed_by_last(&["let a = 1;", "let a = 2; a"]), [1]);
        assert_eq!(needed_by_last(&["let a = 1;", "fn f(a: u8) {}"]), [1]);
        let pure = "use std::{cmp::max, collections::{HashMap, HashSet}};
                    let a: &'static str = if !(true) { format!(\"static\") };";
        let generic = "fn f(g: impl Fn()) {}";
        assert_eq!(needed_by_last(&[pure, "draw(a)", generic, "a"]), [0, 3]);
        let fresh = "let mut a = 2; a += 1; a";
        assert_eq!(needed_by_last(&["let mut a = 1;", "a += 1;", fresh]), [2]);
    }

    #[test]
    fn a_cell_that_could_matter_is_kept() {
        for codes in [
            ["let a = 1;", "let a = a + 1;", "a"],
            ["let mut a = vec![];", "a.push(1);", "a"],
            ["let a = &mut vec![];", "a.push(1);", "a"],
            ["let mut a = 1; let r = &mut a;", "*r = 2;", "a"],
            ["let a;", "a = 1;", "a"],
            ["let (é, b) = (1, 2);", "let c: u8 = é;", "format!(\"{c}\")"],
            ["let a = 1;", "let P { a: b } = p();", "a + b"],
            ["fn f() {}", "fn g() { f() }", "g()"],
            ["use a::B;", "impl B for u8 {}", "1.b()"],
            ["struct S;", "fn f() { impl S { fn g() {} } }", "S::g()"],
            ["let a = std::cell::OnceCell::new();", "a.set(2);", "a"],
            ["use std::{fmt, cell::*}; let a = b();", "a.set(2);", "a"],
            ["use core as c; let a = c::cell::Cell::new(1);", "a.set(2);", "a"],
            ["thread_local!(static A: B = b());", "A.set(2);", "A.get()"],
            ["let a = Box::leak(Box::new(1));", "*a = 2;", "a"],
            ["let mut a = 1; let mut f = || a += 1;", "f();", "a"],
            ["let mut a = 1; let pair = (&mut a, 0);", "*pair.0 = 2;", "a"],
            ["let mut a = m(); let e = a.entry(1);", "e.or_insert(2);", "a"],
            ["let a = 1;", "include!(\"more.rs\");", "a"],
            ["std::fs::write(p, 1);", "1", "load()"],
        ] {
            assert_eq!(needed_by_last(&codes), [0, 1, 2], "{codes:?}");
        }
    }
}
