//! What each of the editor's actions does to a map.

use super::Action;
use super::thin::short_roads;
use super::{road_words, town_words};
use crate::Result;
use crate::error::refuse;
use crate::roads::presentation::figures::Window;
use crate::roads::read::numerals::typed_length;
use crate::roads::{Length, Map, Place, Road, Town, globe};
use crate::widget::chart::drop_point;
use crate::widget::input::Input;
use crate::words::brief;
use std::f64::consts::TAU;

#[derive(Default)]
pub struct Changed {
    pub map: Map,
    /// What to tell the reader.
    pub news: String,
    /// The town or road that is selected afterwards.
    pub town: Option<String>,
    pub road: Option<usize>,
    /// A town's old name, and its new one.
    pub renamed: Option<(String, String)>,
    /// Focus the selection's text box, whose value is a guess to type over.
    pub is_asking: bool,
    /// A town was placed automatically, and may be outside the current view.
    pub is_wider: bool,
}

impl Changed {
    fn new(map: Map, mut news: String) -> Self {
        // Capitalise "a stretch of…" on streets, but never a town's name.
        if let Some(first) = news.get_mut(..1).filter(|_| map.is_streets()) {
            first.make_ascii_uppercase();
        }
        Self { map, news, ..Self::default() }
    }
}

pub fn apply(map: &Map, input: &Input, window: &Window) -> Result<Changed> {
    // Clicking a button blurs the name box, which may have renamed the town.
    let renamed = || map.named(input.text("name"));
    let town = || {
        map.town(input.text("value")).or_else(|error| renamed().ok_or(error))
    };
    match input.action() {
        Action::Drag => {
            // Clamp a drop past the edge, so that the town stays in view.
            let (x, y) = drop_point(input)?;
            let point = (x.clamp(0.02, 0.98), y.clamp(0.02, 0.98));
            move_town(map, town()?, window.place(map, point))
        }
        Action::Rename => {
            rename(map, town()?, input.required("name", "The name")?)
        }
        Action::Delete => delete(map, town()?),
        Action::Thin => {
            let news =
                "Only near neighbours have roads now, and they can be changed.";
            Ok(Changed::new(map.keeping(short_roads(map))?, news.to_owned()))
        }
        Action::Recost | Action::Demolish | Action::Join | Action::Add
            if map.is_complete() =>
        {
            refuse!(
                BadInput,
                "Every two of these towns have a straight road, whose length comes \
             from their places. To change roads, first press Edit, and then \
             Keep only short roads."
            )
        }
        Action::Recost | Action::Demolish => change_road(map, input),
        Action::Join => join(map, town()?, map.town(input.text("other"))?),
        Action::Add => add_by_name(map, input),
        _ => refuse!(BadInput, "A map cannot do that."),
    }
}

fn typed(input: &Input) -> Result<Length> {
    typed_length(input.required("length", "The length")?)
}

/// Rejects a new name that is too similar to another town's.
fn check_is_distinct(map: &Map, name: &str, own: Option<Town>) -> Result<()> {
    if let Some(other) = map.lookalike(name).filter(|&it| Some(it) != own) {
        let [name, other] = [name, map.name(other)].map(brief);
        refuse!(
            BadInput,
            "There is no {name:?}, but there is {other:?}. Spell it so, or give \
             a new town a name that differs more."
        );
    }
    Ok(())
}

pub fn add_town(map: &Map, place: Place) -> Result<Changed> {
    let letters = ('A'..='Z').map(String::from);
    let mut names = letters.chain((1..).map(|number| format!("T{number}")));
    let is_free = |name: &String| {
        map.named(name).or_else(|| map.lookalike(name)).is_none()
    };
    let name = match map.is_streets() {
        true => globe::point_name(place),
        false => names.find(is_free).unwrap_or_default(),
    };
    let news = format!("{name} is a new {}.", map.town_noun());
    let map = map.with_towns(|_, it| Some(it), Some((&name, place)))?;
    Ok(Changed { town: Some(name), ..Changed::new(map, news) })
}

fn move_town(map: &Map, town: Town, to: Place) -> Result<Changed> {
    let moved = map.with_towns(
        |it, (name, at)| Some((name, if it == town { to } else { at })),
        None,
    )?;
    let cost = if map.is_complete() {
        ", and its own roads are measured again"
    } else {
        ""
    };
    let news = format!("{} has moved{cost}.", town_words(map, town));
    Ok(Changed {
        town: Some(map.name(town).to_owned()),
        ..Changed::new(moved, news)
    })
}

fn rename(map: &Map, town: Town, name: &str) -> Result<Changed> {
    check_is_distinct(map, name, Some(town))?;
    let renamed = map.with_towns(
        |it, (old, at)| Some((if it == town { name } else { old }, at)),
        None,
    )?;
    let names = (map.name(town).to_owned(), renamed.name(town).to_owned());
    let news = match names.0 == names.1 {
        true => format!("It is called {}.", brief(name)),
        false => format!("{} is now called {}.", brief(&names.0), brief(name)),
    };
    Ok(Changed {
        town: Some(names.1.clone()),
        renamed: Some(names),
        ..Changed::new(renamed, news)
    })
}

fn delete(map: &Map, town: Town) -> Result<Changed> {
    if map.town_count() == 1 {
        refuse!(
            BadInput,
            "A map needs a town. Add another before you delete this."
        );
    }
    let rest = map.with_towns(|it, kept| (it != town).then_some(kept), None)?;
    Ok(Changed::new(
        rest,
        format!("{} has gone, with its roads.", town_words(map, town)),
    ))
}

fn with_road(map: &Map, roads: Vec<Road>, index: usize) -> Result<Changed> {
    let (words, length) =
        (road_words(map, &roads[index]), map.length_text(roads[index].length));
    let changed =
        Changed::new(map.keeping(roads)?, format!("{words} is now {length}."));
    Ok(Changed { road: Some(index), ..changed })
}

fn change_road(map: &Map, input: &Input) -> Result<Changed> {
    let mut roads = Vec::from_iter(map.roads());
    let index = input.text("value").parse().unwrap_or(usize::MAX);
    let Some(road) = roads.get_mut(index) else {
        refuse!(BadInput, "That road is no longer on the map.");
    };
    if input.is(Action::Demolish) {
        let news =
            format!("{} has gone.", road_words(map, &roads.remove(index)));
        return Ok(Changed::new(map.keeping(roads)?, news));
    }
    // The box shows a rounded length, so keep the exact one unless edited.
    if input.text("length") != super::view::in_box(map, road.length) {
        road.length = typed(input)?;
    }
    let ways = [
        ("both", (*road, false)),
        ("on", (*road, true)),
        ("back", (road.reversed(), true)),
    ];
    let (turned, one_way) =
        input.choice("way", &ways, (*road, road.one_way))?;
    (*road, road.one_way) = (turned, one_way);
    with_road(map, roads, index)
}

/// A default length for a new road, on the same scale as the existing roads.
fn likely_length(map: &Map, from: Town, to: Town) -> Result<Length> {
    let place = |town: Town| map.layout()[town.index()];
    if map.is_in_degrees() {
        return Ok(globe::length_between(place(from), place(to)));
    }
    let flight = |from, to| map.flight(place(from), place(to));
    let flights: f64 = map.roads().map(|road| flight(road.from, road.to)).sum();
    let length = flight(from, to) * map.length().approximate() / flights;
    match length {
        1.0..1e15 => Length::new(length.round()),
        1e-15..1.0 => Length::new(format!("{length:.1e}")),
        _ => Length::new(1),
    }
}

fn join(map: &Map, from: Town, to: Town) -> Result<Changed> {
    let road = Road::new(from, to, likely_length(map, from, to)?, false);
    let changed =
        match map.roads().enumerate().find(|it| it.1.ends() == road.ends()) {
            Some((index, old)) => {
                let news = format!(
                    "There is a road already: {}.",
                    road_words(map, &old)
                );
                Changed { road: Some(index), ..Changed::new(map.clone(), news) }
            }
            None => add_road(map, road)?,
        };
    Ok(Changed { is_asking: true, ..changed })
}

/// Adds a road, replacing any other between the same towns. A one-way road
/// keeps any one-way road in the opposite direction.
fn add_road(map: &Map, road: Road) -> Result<Changed> {
    if road.from == road.to {
        refuse!(BadInput, "A road needs two different towns.");
    }
    let is_opposite =
        |old: &Road| old.one_way && road.one_way && old.from != road.from;
    let others =
        map.roads().filter(|old| old.ends() != road.ends() || is_opposite(old));
    let roads = Vec::from_iter(others.chain([road]));
    let index = roads.len() - 1;
    with_road(map, roads, index)
}

fn add_by_name(old: &Map, input: &Input) -> Result<Changed> {
    let names =
        [input.required("a", "A town")?, input.required("b", "A town")?];
    let (length, mut map, mut news) =
        (typed(input)?, old.clone(), String::new());
    for name in names {
        if map.named(name).is_none() && !map.is_streets() {
            check_is_distinct(&map, name, None)?;
            let neighbour = names.iter().find_map(|name| map.named(name));
            let near = map.layout()[neighbour.map_or(0, Town::index)];
            let place = free_place_near(near, map.layout());
            map = map.with_towns(|_, it| Some(it), Some((name, place)))?;
            news += &format!("{} is a new town. ", brief(name));
        }
    }
    let (from, to) = (map.town(names[0])?, map.town(names[1])?);
    let one_way = !input.text("one_way").is_empty();
    let changed = add_road(&map, Road::new(from, to, length, one_way))?;
    Ok(Changed {
        is_wider: !news.is_empty(),
        news: news + &changed.news,
        ..changed
    })
}

/// Of twelve points on a circle around a town, the farthest from any town.
fn free_place_near((x, y): Place, places: &[Place]) -> Place {
    let distances =
        |(x, y): Place| places.iter().map(move |p| (p.0 - x).hypot(p.1 - y));
    let farthest = distances((x, y)).fold(0.0, f64::max);
    let radius = if farthest > 0.0 { farthest / 3.0 } else { 1.0 };
    let around = (0..12).map(|hour| {
        let (sin, cos) = (TAU * f64::from(hour) / 12.0).sin_cos();
        (x + radius * cos, y + radius * sin)
    });
    let room = |&place: &Place| distances(place).fold(f64::MAX, f64::min);
    around.max_by(|a, b| room(a).total_cmp(&room(b))).expect("there are twelve")
}
