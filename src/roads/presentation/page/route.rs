//! Dijkstra's algorithm, a town at a time.

use super::controls::guesses;
use super::editor::Action;
use super::editor::{Editor, Tool, town_words};
use super::maps;
use crate::Result;
use crate::error::refuse;
use crate::roads::presentation::figures::search_subject;
use crate::roads::presentation::show::{about_streets, travel};
use crate::roads::shortest_path::{Search, dijkstra};
use crate::roads::{Length, Town};
use crate::show::Show;
use crate::widget::Document;
use crate::widget::chart::drop_point;
use crate::widget::html::{Html, button, div, labelled, settings, text_box};
use crate::widget::input::Input;
use crate::widget::stepper::{END, Process};
use crate::words::{brief, count, series_by};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The most towns on a complete map. The search is rerun for each step, and
/// takes quadratic time on such a map.
const MAX_COMPLETE: usize = 2000;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Route(Editor);

impl Default for Route {
    fn default() -> Self {
        Self(Editor::new(maps::seven(), "A", "G"))
    }
}

/// The towns with a tentative distance after this many steps.
fn waiting(search: &Search, step: usize) -> BTreeMap<Town, Length> {
    let mut labels = BTreeMap::from([(search.start(), Length::ZERO)]);
    for turn in search.steps().take(step) {
        labels.remove(&turn.town);
        labels
            .extend(turn.labels.iter().map(|(road, label)| (road.to, *label)));
    }
    labels
}

impl Route {
    fn guess(search: &Search, guess: Town, step: &mut usize) -> Result<String> {
        let Some(next) = search.steps().nth(*step).map(|turn| turn.town) else {
            refuse!(IllegalMove, "The search is over. Step back to guess.");
        };
        let (labels, name) =
            (waiting(search, *step), brief(search.map().name(guess)));
        let least = labels[&next];
        let verdict = match labels.get(&guess) {
            _ if guess == next => "Right.".to_owned(),
            Some(&label) if label == least => {
                format!("{name} would do too, but the older label goes first.")
            }
            Some(label) => {
                let label = search.map().length_text(*label);
                return Ok(format!(
                    "Not {name}: some label is below its {label}."
                ));
            }
            None if search.settled()[..*step].contains(&guess) => {
                return Ok(format!("Not {name}: it is settled already."));
            }
            None => return Ok(format!("Not {name}: it has no label yet.")),
        };
        *step += 1;
        Ok(verdict)
    }

    fn use_editor(
        &mut self,
        search: &Search,
        input: &Input,
        step: &mut usize,
    ) -> Result<String> {
        let editor = &mut self.0;
        let (map, is_over) = (search.map(), *step >= search.steps().len());
        let shown = |it: &Editor| it.draw(map, search_subject(search, *step));
        let is_taken =
            editor.tool == Tool::Ends || editor.is_guessing(map) && !is_over;
        let town = match input.action() {
            Action::Guess => {
                return Self::guess(
                    search,
                    map.town(input.text("value"))?,
                    step,
                );
            }
            Action::Tap if is_taken => Some(input.text("value").to_owned()),
            Action::Point if is_taken && map.is_streets() => {
                Some(editor.place_name(map, drop_point(input)?))
            }
            Action::Point if is_taken => {
                let nearest = shown(editor).nearest_town(drop_point(input)?);
                nearest.map(|it| map.name(it.0).to_owned())
            }
            _ => None,
        };
        match town {
            Some(name) if editor.tool == Tool::Ends => {
                *step = 0;
                editor.pick_end(&name)
            }
            Some(name) => Self::guess(search, map.town(&name)?, step),
            None => {
                let news = editor.act(input, shown)?;
                *step = match input.action() {
                    Action::Again => 0,
                    _ if is_over => END,
                    _ => *step,
                };
                Ok(news)
            }
        }
    }

    /// Reads the start and the goal from their text boxes, or a page's
    /// settings.
    fn set_up(&mut self, input: &Input) -> Result<()> {
        let editor = &mut self.0;
        editor.set_up(input, true)?;
        let map = editor.map()?;
        let exact = |name: String| match map.is_streets() {
            true => Ok(name),
            false => map.town(&name).map(|it| map.name(it).to_owned()),
        };
        editor.from =
            exact(input.required_or("from", "The start", &editor.from)?)?;
        let goal =
            Some(input.text_or("to", &editor.to)).filter(|it| !it.is_empty());
        editor.to = goal.map(exact).transpose()?.unwrap_or_default();
        Ok(())
    }
}

impl Process for Route {
    type Run = Search;

    const FIRST_SHOWN: usize = 0;
    const ASKS_FIRST: bool = false;

    const PLAYS: bool = true;

    fn prepare(&mut self, input: &Input) {
        self.0.measure(input);
    }

    fn is_starting(&self) -> bool {
        self.0.is_starting
    }

    fn follow(&mut self, earlier: Self) {
        self.0.follow(earlier.0);
    }

    fn document(&mut self) -> Option<&mut dyn Document> {
        Some(&mut self.0)
    }

    fn run(&self) -> Result<Search> {
        let map = self.0.map_with_ends()?;
        if map.is_complete() && map.town_count() > MAX_COMPLETE {
            refuse!(
                TooLarge,
                "Every pair of these towns has a road, and the page searches \
                 such a map only up to {MAX_COMPLETE} towns. The command \
                 `perfect-play solve route` goes further."
            );
        }
        dijkstra(&map, &self.0.from, self.0.goal())
    }

    fn step_count(search: &Search) -> usize {
        search.steps().len()
    }

    fn describe(search: &Search, step: usize) -> String {
        let map = search.map();
        let name = |town| town_words(map, town);
        let Some(turn) = step.checked_sub(1).map(|index| search.step(index))
        else {
            return format!("Only {} has a label, of 0.", name(search.start()));
        };
        let label =
            map.length_text(search.label(turn.town).unwrap_or_default());
        let settled = format!("Settle {}, at {label}.", name(turn.town));
        let offers = series_by(turn.labels, 8, |(road, label)| {
            format!("{} {}", name(road.to), map.length_text(*label))
        });
        match turn.labels.len() {
            _ if map.is_streets() => settled,
            0 => settled,
            1 => format!("{settled} New label: {offers}."),
            _ => format!("{settled} New labels: {offers}."),
        }
    }

    fn conclusion(search: &Search) -> String {
        let map = search.map();
        let (route, (from, to), by) =
            (search.route(), search.names(), travel(map.travel()));
        if !map.is_streets() || to.is_none() {
            return search.show().to_text();
        }
        let note = about_streets(map, from, to, route.is_none());
        let verdict =
            route.map_or(format!("There is no route{by}."), |route| {
                format!(
                    "The route{by} is {} long.",
                    map.length_text(route.length())
                )
            });
        let note = note.map_or(String::new(), |it| it + " ");
        let settled = count(search.steps().len(), "point");
        format!("{verdict} {note}The search settled {settled}.")
    }

    fn picture(&self, search: &Search, step: usize) -> Result<Html> {
        let (map, is_over) = (search.map(), step == search.steps().len());
        let is_guessing = self.0.is_guessing(map) && !is_over;
        let mut towns = Vec::new();
        if is_guessing {
            towns.extend(waiting(search, step));
        }
        towns.sort_by_key(|&(_, label)| label);
        let option =
            |(town, _)| (map.name(town).to_owned(), map.name(town).to_owned());
        let options = towns.into_iter().map(option).collect();
        let route = search.route().filter(|_| is_over);
        let answer = route.as_ref().map_or(&[][..], |route| route.roads());
        let editor = self.0.view(map, search_subject(search, step), answer);
        Ok(editor.with(guesses("Which town is settled next?", options)))
    }

    fn form(&self) -> Html {
        let size = self.0.from.len().clamp(8, 20) as u32;
        let ends = settings()
            .with(labelled("From", text_box("from", &self.0.from, size)))
            .with(labelled("To", text_box("to", &self.0.to, size)))
            .with(button(Action::Set, "Search"));
        div("ends").with(ends).with(self.0.saving())
    }

    fn edit(
        &mut self,
        input: &Input,
        step: &mut usize,
        run: &mut Option<Search>,
    ) -> Result<String> {
        let (details, mut news) = (self.0.details(), String::new());
        match input.action() {
            Action::Set => self.set_up(input).map(|()| *step = 0)?,
            Action::Take => self.0.take(input, true).map(|()| *step = 0)?,
            _ => {
                let (question, search) = (self.0.question(), self.run()?);
                news = self.use_editor(&search, input, step)?;
                *run = (self.0.question() == question).then_some(search);
            }
        }
        self.0.keep_details(details);
        Ok(news)
    }
}
