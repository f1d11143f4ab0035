//! Pictures of any game that has been analysed.

use crate::draw::axes::{Axis, plot};
use crate::draw::canvas::{LabelStyle, Panel, Point};
use crate::draw::ink::Ink;
use crate::draw::legend::{Legend, Swatch};
use crate::draw::mark::{Mark, Size, Token};
use crate::draw::{Chart, Figure, WIDTH};
use crate::games::impartial::{Analysis, Game, Play};
use crate::words::{count, series_of};
use petgraph::graph::NodeIndex;

const MAX_LAYERS: usize = 18;
const LAYER: f64 = 50.0;
const MAX_LABELLED: usize = 120;

/// The game graph in layers, with the start at the top and every move
/// leading down. A game too large for that is charted layer by layer.
pub fn graph<G: Game>(analysis: &Analysis<G>, play: Play) -> Figure {
    let graph = analysis.borrow_graph();
    let is_lost = |node: &NodeIndex| !analysis.facts(*node).mover_wins(play);
    let mut layers: Vec<Vec<NodeIndex>> = Vec::new();
    for node in graph.node_indices() {
        let height = analysis.facts(node).height as usize;
        layers.resize(layers.len().max(height + 1), Vec::new());
        layers[height].push(node);
    }
    let widest = layers.iter().map(Vec::len).max().unwrap_or(1) as f64;
    let size = label_width(analysis)
        .map(|width| Size { width: width + 14.0, ..Size::fitting(0) });
    let fits = |size: &Size| {
        layers.len() <= MAX_LAYERS && widest * (size.width + 6.0) <= WIDTH
    };
    let Some(size) = size.filter(fits) else {
        return layer_counts(&layers, is_lost);
    };

    let mut places = vec![(0.0, 0.0); graph.node_count()];
    for (depth, layer) in layers.iter().rev().enumerate() {
        for (index, node) in layer.iter().enumerate() {
            let across = (index as f64 + 0.5) / layer.len() as f64;
            // A lone position steps aside, to let longer moves pass it.
            let aside = match layer.len() {
                1 => [-0.3, 0.3][depth % 2] * (WIDTH - size.width) * 0.6,
                _ => 0.0,
            };
            places[node.index()] =
                (across * WIDTH + aside, 14.0 + depth as f64 * LAYER);
        }
    }
    let height = 28.0 + (layers.len() - 1) as f64 * LAYER;
    let panel = Panel::draw(WIDTH, height, |canvas| {
        for (wins, ink, weight) in
            [(false, Ink::LINE, 0.75), (true, Ink::CHOSEN, 2.0)]
        {
            for edge in graph
                .raw_edges()
                .iter()
                .filter(|e| is_lost(&e.target()) == wins)
            {
                let [from, to] =
                    [edge.source(), edge.target()].map(|n| places[n.index()]);
                canvas.curve(
                    from,
                    bend(from, to, &places, size),
                    to,
                    ink,
                    weight,
                );
            }
        }
        let token = |node: NodeIndex| {
            let mark = if is_lost(&node) { Mark::Chosen } else { Mark::Plain };
            Token::new(places[node.index()], mark, graph[node].label())
        };
        canvas.tokens(graph.node_indices().map(token).collect(), size);
    });
    let mut legend = outcomes();
    legend.key(Swatch::Line(Ink::CHOSEN, 2.0), "a winning move");
    legend.key(Swatch::Line(Ink::LINE, 1.0), "a losing move");
    let lost: Vec<_> = graph.node_indices().filter(is_lost).collect();
    let description = format!(
        "The game graph from ({}), in {}, with {}. These are lost for the \
         player to move: {}.",
        analysis.start().label(),
        play.description(),
        count(graph.node_count(), "position"),
        series_of(&lost, |&node| format!("({})", graph[node].label())),
    );
    Figure::new(description, vec![panel], &legend)
}

/// The control point of the gentlest curve that passes behind no other
/// position, or else of the one that passes behind fewest.
fn bend(from: Point, to: Point, places: &[Point], size: Size) -> Point {
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    let bows = (0..=20)
        .flat_map(|step| [1.0, -1.0].map(|side| side * 12.0 * f64::from(step)));
    let controls =
        bows.map(|bow| ((middle.0 + bow).clamp(0.0, WIDTH), middle.1));
    let collisions = |control: &Point| {
        let is_hit = |&&(x, y): &&Point| {
            let crosses = |level: f64| {
                let t = (level - from.1) / (to.1 - from.1);
                (crate::draw::canvas::along(from.0, control.0, to.0, t) - x)
                    .abs()
                    < size.width / 2.0 + 4.0
            };
            from.1 < y
                && y < to.1
                && [y - 12.0, y, y + 12.0].into_iter().any(crosses)
        };
        places.iter().filter(is_hit).count()
    };
    controls.min_by_key(collisions).unwrap_or(middle)
}

/// How many positions each layer has, and how many of them are lost.
fn layer_counts(
    layers: &[Vec<NodeIndex>],
    is_lost: impl Fn(&NodeIndex) -> bool,
) -> Figure {
    let line = |counted: &dyn Fn(&&NodeIndex) -> bool| -> Vec<Point> {
        let sizes = layers
            .iter()
            .map(|layer| layer.iter().filter(counted).count() as f64);
        (0..).map(f64::from).zip(sizes).collect()
    };
    Chart::new("most moves left", "positions (there is no room to draw each)")
        .curve("all", line(&|_| true))
        .curve("lost for the player to move", line(&|node| is_lost(node)))
        .figure()
}

/// The Grundy value of each position, in the order of their labels.
pub fn grundy<G: Game>(analysis: &Analysis<G>) -> Figure {
    let graph = analysis.borrow_graph();
    let nodes = analysis.reading_order();
    let values: Vec<_> =
        nodes.iter().map(|&n| analysis.facts(n).grundy).collect();
    let description = format!(
        "The Grundy values of {} reached from ({}), in order: {}.",
        count(values.len(), "position"),
        analysis.start().label(),
        series_of(&values, u32::to_string),
    );
    let highest = values.iter().copied().max().unwrap_or(0);
    let Some(width) = label_width(analysis) else {
        let x =
            Axis::counting("positions, in order", 0, values.len() as u32 - 1);
        let y = Axis::counting("Grundy value", 0, highest);
        let points =
            (0..).map(f64::from).zip(values.iter().map(|&v| f64::from(v)));
        let panel =
            plot(&x, &y, 200.0, |plot| plot.scatter(points, Ink::CHOSEN));
        return Figure::new(description, vec![panel], &Legend::default());
    };
    let size = Size::fitting(highest);
    let columns = ((WIDTH / (width.max(size.width) + 8.0)) as usize).min(10);
    let pitch = WIDTH / columns as f64;
    let height = values.len().div_ceil(columns) as f64 * LAYER;
    let panel = Panel::draw(
        pitch * columns.min(values.len()) as f64,
        height,
        |canvas| {
            let mut tokens = Vec::new();
            for (index, (&node, value)) in nodes.iter().zip(&values).enumerate()
            {
                let x = ((index % columns) as f64 + 0.5) * pitch;
                let y = (index / columns) as f64 * LAYER;
                canvas.text(
                    (x, y + 9.0),
                    &graph[node].label(),
                    LabelStyle::NOTE,
                );
                let mark = if *value == 0 { Mark::Chosen } else { Mark::Plain };
                tokens.push(Token::new((x, y + 30.0), mark, value));
            }
            canvas.tokens(tokens, size);
        },
    );
    let mut legend = outcomes();
    legend.note("Each position is written above its Grundy value.");
    Figure::new(description, vec![panel], &legend)
}

fn outcomes() -> Legend {
    let mut legend = Legend::default();
    legend.token(Mark::Chosen, "lost for the player to move");
    legend.token(Mark::Plain, "won");
    legend
}

/// The widest label, if there are few enough and all are short enough.
fn label_width<G: Game>(analysis: &Analysis<G>) -> Option<f64> {
    let graph = analysis.borrow_graph();
    if graph.node_count() > MAX_LABELLED {
        return None;
    }
    let widths =
        graph.node_weights().map(|p| LabelStyle::LABEL.width(&p.label()));
    Some(widths.fold(10.0, f64::max)).filter(|&width| width < WIDTH / 2.0)
}
