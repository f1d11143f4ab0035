//! How the analysis of any game is shown.

use crate::games::impartial::{Analysis, Game, Play};
use crate::show::{Output, Show, Table};

/// A row for each position, in the order of their labels.
impl<G: Game> Show for Analysis<G> {
    fn show(&self) -> Output {
        let graph = self.borrow_graph();
        let mut table =
            Table::new(&["position", "normal", "misère", "Grundy value"]);
        for node in self.reading_order() {
            let facts = self.facts(node);
            let [normal, misere] = [Play::Normal, Play::Misere].map(|play| {
                if facts.mover_wins(play) { "won" } else { "lost" }
            });
            table.add_row(&[
                &graph[node].label(),
                &normal,
                &misere,
                &facts.grundy,
            ]);
        }
        table.into()
    }
}

impl Show for Play {
    fn show(&self) -> Output {
        Output::text(self.description())
    }
}
