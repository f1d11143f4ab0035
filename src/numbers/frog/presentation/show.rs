//! How the frog's pond, counts and routes are shown.

use super::figures;
use crate::numbers::frog::{Counts, Pond, Route};
use crate::show::numbers::{digits, has_few_digits};
use crate::show::{Output, Show};
use crate::words::{
    MAX_LIST_LENGTH, brief, is_short, joined, list, quantity, series_by, spans,
    spans_of,
};

/// "in jumps of 1 or 2, with pad 5 missing"
fn conditions(pond: &Pond) -> String {
    let jumps = list(&spans_of(pond.jump_ranges()), "or");
    let gaps = match pond.missing() {
        [] => String::new(),
        [pad] => format!(", with pad {pad} missing"),
        pads => format!(", with pads {} missing", list(&spans(pads), "and")),
    };
    format!("in jumps of {jumps}{gaps}")
}

/// How many routes there are, in a sentence. The command line says the same.
pub(crate) fn verdict(pond: &Pond, routes: &str) -> String {
    let journey =
        format!("to pad {}, {}", quantity(pond.pads()), conditions(pond));
    match routes {
        "0" => format!("There is no route {journey}."),
        "1" => format!("There is 1 route {journey}."),
        _ => format!("There are {} routes {journey}.", digits(routes)),
    }
}

/// The same, when only a remainder was asked for.
pub(crate) fn remainder(pond: &Pond, modulus: &str, routes: &str) -> String {
    format!(
        "Modulo {}, the number of routes to pad {} {} is {}.",
        brief(modulus),
        quantity(pond.pads()),
        conditions(pond),
        brief(routes),
    )
}

impl Show for Pond {
    fn show(&self) -> Output {
        figures::routes(self, &[]).into()
    }
}

impl Show for Counts {
    fn show(&self) -> Output {
        let pads: Vec<_> = (0..=self.pond().pads()).collect();
        let counts = series_by(&pads, 30, |&pad| brief(self.to(pad)));
        let total = self.total().to_string();
        Output::text(verdict(self.pond(), &total))
            .in_full_unless(has_few_digits(&total), &total)
            .then(Output::text(format!("From the shore on: {counts}.")))
    }
}

impl Show for Route {
    fn show(&self) -> Output {
        let jumps = self.jumps();
        let sum = joined(&jumps, MAX_LIST_LENGTH, " + ", u64::to_string);
        let shown =
            Output::text(if jumps.is_empty() { "no jumps" } else { &sum });
        if is_short(&jumps) {
            return shown;
        }
        let all: Vec<_> = jumps.iter().map(u64::to_string).collect();
        shown.in_full(all.join(" + "))
    }
}
